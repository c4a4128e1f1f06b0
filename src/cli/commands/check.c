#include "base/io/files.h"
#include "cli/check_request.h"
#include "cli/outputs.h"
#include "cli/watch.h"

static const struct option option_format = {"format",
                                            {N_("FORMAT"), .word_at = report_format_name_at},
                                            N_("text (the default), short, json, sarif, junit, github, csv or html")};
static const struct option option_output = {
    "output",
    {N_("FORMAT=FILE"), CHOICE_AND_WRITTEN_FILE, .word_at = report_format_name_at},
    N_("also write a report to a file; may be repeated")};
static const struct option option_why = {
    "why", {N_("ID")}, N_("show each part of this rule's condition with its value")};
static const struct option option_unit = {"unit", {N_("ID|NAME")}, N_("with --why: only for this unit")};
static const struct option option_watch = {
    "watch", {N_("FOLDER"), FOLDER}, N_("check each save as the game writes it there")};

static bool names_one_file(const struct call *call)
{
    return call->operands.count == 1 && files_kind(call->run.files, call->operands.words[0]) == FILE_REGULAR &&
           !files_is_standard_input(call->operands.words[0]) && !call_value(call, &option_series) &&
           !call_value(call, &option_files_from);
}

static bool check_combination(struct call *call)
{
    static const struct option *const needing_an_end[] = {&option_output,     &option_write_baseline,
                                                          &option_statistics, &option_files_from,
                                                          &option_exclude,    &option_why,
                                                          &option_unit,       NULL};
    static const struct option *const needing_a_report[] = {
        &option_output,     &option_write_baseline, &option_baseline, &option_rulings,
        &option_statistics, &option_files_from,     &option_keep,     NULL};
    bool is_watching = call_has(call, &option_watch);
    if (call_value(call, &option_keep) && !is_watching && !names_one_file(call))
        return request_fail(&call->errors, MSG("--keep goes with --watch, or with one save"));
    if (is_watching && (call->operands.count > 0 || call_value(call, &option_series)))
        return request_fail(&call->errors,
                            MSG("--watch takes its saves from the folder, so it goes with no PATH and no --series"));
    if ((is_watching && !call_lacks(call, needing_an_end, &option_watch)) ||
        (call_has(call, &option_why) && !call_lacks(call, needing_a_report, &option_why)))
        return false;
    return is_watching || call->operands.count > 0 ||
           (call_value(call, &option_files_from) && !call_value(call, &option_series)) || call_fail_for_operands(call);
}

static enum exit_status answer_why(struct call *call, const struct check_request *request)
{
    const char *format = call_value(call, &option_format);
    struct why_request why = {call_value(call, &option_why), call_value(call, &option_unit),
                              format && text_same(format, "json")};
    if (!why.rule)
        request_fail(&call->errors, MSG("--unit goes with --why"));
    else if (format && !why.wants_json && !text_same(format, "text"))
        request_fail(&call->errors, MSG("with --why, the formats are text and json"));
    else
        return hexlint_why(&call->run, request, why, &call->out);
    return EXIT_TROUBLE;
}

static enum exit_status run(struct call *call)
{
    struct check_request request;
    struct outputs outputs;
    if (!check_combination(call) || !call_check_request(call, &request))
        return EXIT_TROUBLE;
    int format = call_choice(call, &option_format, 0);
    if (format < 0 ||
        !outputs_choose(&outputs, call, &request, call_has(call, &option_format) ? report_formats[format] : NULL,
                        call_values(call, &option_output)))
        return EXIT_TROUBLE;
    if (call_value(call, &option_watch)) {
        watch_folder(&outputs, call_value(call, &option_watch));
        return EXIT_TROUBLE;
    }
    if (call_value(call, &option_why) || call_value(call, &option_unit))
        return answer_why(call, &request);
    return outputs_judge(&outputs);
}

const struct command check_command = {
    .name = "check",
    .synopsis = N_("PATH..."),
    .most_operands = SIZE_MAX,
    .operands = {{"PATH", READ_FILE}},
    .summary = N_("replay games and report each breach of the rules"),
    .details =
        N_("Replays each game, and reports each breach with its paragraph. A PATH is a game, a folder or ZIP "
           "archive of games, or - for standard input. "
           "The rule set is that of --ruleset, else that of a hexlint.conf in the game's folder or above it, else "
           "the record's, else the default for its kind of game.\n"
           "The exit status is 2 if an input could not be read, no game was found or the call was wrong; else 1 "
           "with a finding at the failing level; else 3 if a game is incomplete: no rule could run, part of the "
           "input was not used, or terms that came with it hide a failing finding; else 0."),
    .options = {&option_ruleset,    &option_select,  &option_ignore,   &option_set,
                &option_turns,      &option_fail_on, &option_format,   &option_output,
                &option_statistics, &option_why,     &option_unit,     &option_series,
                &option_ahead,      &option_watch,   &option_keep,     &option_exclude,
                &option_files_from, &option_jobs,    &option_config,   &option_no_config,
                &option_players,    &option_rulings, &option_baseline, &option_write_baseline,
                &option_trust,      &option_lang,    INPUT_OPTIONS},
    .run = run,
};
