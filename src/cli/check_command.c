#include "check/series.h"
#include "cli/checker.h"

static const struct option option_turn = {"turn", "N[-M]", "only the findings of these turns"};
static const struct option option_fail_on = {
    "fail-on", "VERDICT", "exit with 1 from violation (the default), review (with --side) or unknown"};
static const struct option option_format = {"format", "FORMAT", "text (the default), short or json"};

static const struct option option_ahead = {"ahead", NULL, "also try each attack that --side could make now"};
static const struct option option_watch = {"watch", "FOLDER", "check each save as the game writes it there"};
static const struct option option_keep = {"keep", "DIR",
                                          "with --watch: keep a copy of each, and check it against the earlier ones"};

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

static bool choose_format(struct call *call, struct checker *checker)
{
    static const struct report_format *const formats[] = {&text_report, &short_report, &json_report};
    const char *names[COUNT_OF(formats) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        names[i] = formats[i]->name;
    int choice = call_choice(call, &option_format, names, 0);
    checker->summary.warning = call_warning(call);
    checker->report = (struct report){formats[choice < 0 ? 0 : choice], &call->out, &call->messages, &checker->summary};
    return choice >= 0;
}

/* A "clean" must not be taken for more than it is. */
static const char *describe_narrowing(struct call *call)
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
        return NULL;
    buffer_add_char(&note, '.');
    return buffer_finish(&note, &call->arena);
}

static bool check_combination(struct call *call)
{
    bool is_watching = call_value(call, &option_watch) != NULL;
    if (call_value(call, &option_ahead) && !call_value(call, &option_side))
        return call_fail(call, "--ahead needs --side, the side whose attacks are to be tried");
    if (call_value(call, &option_keep) && !is_watching)
        return call_fail(call, "--keep goes with --watch");
    if (is_watching && (call->operands.count > 0 || call_value(call, &option_series)))
        return call_fail(call, "--watch takes its saves from the folder, so it goes with no PATH and no --series");
    return is_watching || call->operands.count > 0 ||
           call_fail(call, "\"check\" needs PATH...; see \"hexlint check --help\"");
}

static bool prepare(struct call *call, struct checker *checker)
{
    struct replay_options *options = &checker->options;
    *checker = (struct checker){
        .call = call,
        .options = {.library = &call->library,
                    .looks_ahead = call_value(call, &option_ahead) != NULL,
                    .is_unfinished = call_value(call, &option_watch) != NULL},
        .narrowing = describe_narrowing(call),
        .failing_verdict = call_choice(call, &option_fail_on, verdict_names,
                                       call_value(call, &option_side) ? VERDICT_REVIEW : VERDICT_VIOLATION),
    };
    if (checker->failing_verdict < 0 || !check_combination(call) || !choose_format(call, checker) ||
        !parse_turns(call, &checker->turns) || !call_input_options(call, &options->input) ||
        !call_rule_choices(call, &options->choices))
        return false;
    if (!call_value(call, &option_ruleset))
        return true;
    struct bound_choices trial;
    options->ruleset = call_ruleset(call);
    return options->ruleset &&
           choices_bind(options->ruleset, &options->choices, &trial, call_position(), &call->errors);
}

static enum exit_status check_game(struct checker *checker, const char *path)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct replay replay;
    replay_file(&replay, path, &checker->options, &errors);
    enum exit_status status = checker_report(checker, &replay);
    arena_free(&arena);
    return status;
}

static enum exit_status check_series(struct checker *checker, struct word_list paths)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct series series = {checker->options.input, &errors};
    for (size_t i = 0; i < paths.count; i++)
        series_add(&series, paths.words[i]);
    series_arrange(&series);
    struct replay replay;
    series_replay(&replay, &series, paths.count == 1 || series.count == 0 ? paths.words[0] : NULL, &checker->options);
    enum exit_status status = checker_report(checker, &replay);
    arena_free(&arena);
    return status;
}

static enum exit_status run(struct call *call)
{
    struct checker checker;
    if (!prepare(call, &checker))
        return EXIT_TROUBLE;
    if (call_value(call, &option_watch)) {
        checker_watch(&checker, call_value(call, &option_watch), call_value(call, &option_keep));
        return EXIT_TROUBLE;
    }
    bool is_series = call_value(call, &option_series) != NULL;
    report_begin(&checker.report);
    call_flush(call);
    enum exit_status worst = is_series ? check_series(&checker, call->operands) : EXIT_CLEAN;
    for (size_t i = 0; !is_series && i < call->operands.count; i++) {
        enum exit_status status = check_game(&checker, call->operands.words[i]);
        worst = status > worst ? status : worst;
    }
    report_end(&checker.report);
    return worst;
}

const struct command check_command = {
    .name = "check",
    .operands = "PATH...",

    .most_operands = SIZE_MAX,
    .summary = "replay games and report each breach of the rules",
    .details =
        "Replays each event log, XML saved game, Tiller scenario or save, and reports each breach with its paragraph. "
        "The rule set is that of --ruleset, else the record's, else the default for its kind of game.\n"
        "The exit status is 0 with nothing at the failing level, 1 with findings at that level, and 2 if an "
        "input could not be read or the call was wrong.",
    .options = {&option_ruleset, &option_select, &option_ignore, &option_set, &option_turn, &option_fail_on,
                &option_format, &option_series, &option_ahead, &option_watch, &option_keep, INPUT_OPTIONS},
    .run = run,
};
