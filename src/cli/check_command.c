#include "cli/command.h"
#include "report/report.h"

static const struct option option_turn = {"turn", "N[-M]", "only the findings of these turns"};
static const struct option option_fail_on = {"fail-on", "VERDICT",
                                             "exit with 1 from violation (the default), review or unknown"};
static const struct option option_format = {"format", "FORMAT", "text (the default), short or json"};

struct turn_range {
    int64_t first, last;
};

struct checker {
    struct replay_options options;
    struct turn_range turns;
    int failing_verdict;
    struct report report;
};

static bool parse_turns(struct call *call, struct turn_range *turns)
{
    const char *text = call_value(call, &option_turn);
    const char *cursor = text;
    *turns = (struct turn_range){0, LIMIT_NUMBER};
    if (!text)
        return true;
    bool is_valid = text_scan_digits(&cursor, &turns->first);
    turns->last = turns->first;
    if (is_valid && *cursor)
        is_valid = *cursor == '-' && text_to_integer(cursor + 1, turns->first, LIMIT_NUMBER, &turns->last);
    return is_valid || call_fail(call, "--turn takes a turn such as 3 or a range such as 3-5, not \"%s\"", text);
}

static bool choose_format(struct call *call, struct report *report)
{
    static const struct report_format *const formats[] = {&text_report, &short_report, &json_report};
    const char *names[COUNT_OF(formats) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        names[i] = formats[i]->name;
    int choice = call_choice(call, &option_format, names, 0);
    *report = (struct report){formats[choice < 0 ? 0 : choice], &call->out, &call->messages};
    return choice >= 0;
}

static bool prepare(struct call *call, struct checker *checker)
{
    struct replay_options *options = &checker->options;
    *checker =
        (struct checker){.options.library = &call->library,
                         .failing_verdict = call_choice(call, &option_fail_on, verdict_names, VERDICT_VIOLATION)};
    if (checker->failing_verdict < 0 || !choose_format(call, &checker->report) || !parse_turns(call, &checker->turns) ||
        !call_input_options(call, &options->input) || !call_rule_choices(call, &options->choices))
        return false;
    if (!call_value(call, &option_ruleset))
        return true;
    struct bound_choices trial;
    options->ruleset = call_ruleset(call);
    return options->ruleset &&
           choices_bind(options->ruleset, &options->choices, &trial, call_position(), &call->errors);
}

static void keep_turns(struct judgement *judgement, struct turn_range turns)
{
    size_t kept = 0;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].last_turn >= turns.first && judgement->findings[i].turn <= turns.last)
            judgement->findings[kept++] = judgement->findings[i];
    }
    judgement->finding_count = kept;
}

/* A "clean" must not be taken for more than it is. */
static void note_narrowing(const struct call *call, struct outcome *outcome, struct arena *arena)
{
    static const struct option *const narrowing[] = {&option_turn, &option_select, &option_ignore, &option_set};
    struct buffer note = {0};
    for (size_t i = 0; i < COUNT_OF(narrowing); i++) {
        struct word_list values = call_values(call, narrowing[i]);
        for (size_t j = 0; j < values.count; j++)
            buffer_format(&note, "%s --%s %s", note.length > 0 ? "" : "Checked with", narrowing[i]->name,
                          values.words[j]);
    }
    if (note.length == 0 && !note.failed)
        return;
    buffer_format(&note, ".%s%s", outcome->scope ? " " : "", outcome->scope ? outcome->scope : "");
    outcome->scope = buffer_finish(&note, arena);
}

static enum exit_status check_game(struct call *call, struct checker *checker, const char *path)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct replay replay;
    replay_file(&replay, path, &checker->options, &errors);
    struct judgement *judgement = &replay.outcome.judgement;
    keep_turns(judgement, checker->turns);
    note_narrowing(call, &replay.outcome, &arena);
    report_add(&checker->report, &replay.outcome);
    call_flush(call);
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if ((int)judgement->findings[i].verdict >= checker->failing_verdict)
            status = EXIT_FINDINGS;
    }
    if (errors_count(&errors) > 0)
        status = EXIT_TROUBLE;
    arena_free(&arena);
    return status;
}

static enum exit_status run(struct call *call)
{
    struct checker checker;
    if (!prepare(call, &checker))
        return EXIT_TROUBLE;
    enum exit_status worst = EXIT_CLEAN;
    report_begin(&checker.report);
    for (size_t i = 0; i < call->operands.count; i++) {
        enum exit_status status = check_game(call, &checker, call->operands.words[i]);
        worst = status > worst ? status : worst;
    }
    report_end(&checker.report);
    return worst;
}

const struct command check_command = {
    .name = "check",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "replay games and report each breach of the rules",
    .details = "Replays each event log, XML saved game or Tiller scenario, and reports each breach with its paragraph. "
               "The rule set is that of --ruleset, else the record's, else the default for its kind of game.\n"
               "The exit status is 0 with nothing at the failing level, 1 with findings at that level, and 2 if an "
               "input could not be read or the call was wrong.",
    .options = {&option_ruleset, &option_select, &option_ignore, &option_set, &option_turn, &option_fail_on,
                &option_format, &option_game_dir, &option_profile},
    .run = run,
};
