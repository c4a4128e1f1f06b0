#include "cli/check_request.h"

#include "base/os/platform.h"
#include "cli/pool.h"

const struct option option_turns = {"turn", {"N[-M]"}, N_("only the findings of these turns")};
const struct option option_fail_on = {"fail-on",
                                      {N_("VERDICT"), .words = verdict_names},
                                      N_("exit with 1 from violation (the default), review (with --side) or unknown"),
                                      .kind = "verdict"};
const struct option option_ahead = {"ahead", {0}, N_("also try each attack that --side could make now")};
const struct option option_players = {
    "players", {N_("SIDE=NAME")}, N_("who plays a side; may be repeated, or joined by commas")};
const struct option option_trust = {
    "trust", {0}, N_("accept the waivers, estimates and other terms that came with the games")};
const struct option option_config = {
    "config", {N_("FILE"), READ_FILE}, N_("use this file, and no hexlint.conf near the games")};
const struct option option_no_config = {"no-config", {0}, N_("use no hexlint.conf")};
const struct option option_rulings = {"rulings", {N_("FILE"), READ_FILE}, N_("the board's decisions on findings")};
const struct option option_baseline = {
    "baseline", {N_("FILE"), READ_FILE}, N_("fail only on what this file does not list")};
const struct option option_write_baseline = {
    "write-baseline",
    {N_("FILE"), WRITTEN_FILE},
    N_("list all findings, unreadable files and incomplete games for --baseline")};
const struct option option_statistics = {"statistics", {0}, N_("count the findings by rule, player and game")};
const struct option option_exclude = {
    "exclude", {N_("PATTERN")}, N_("leave out files and folders, such as 'old' or '*.bak'; may be repeated")};
const struct option option_files_from = {
    "files-from", {N_("FILE"), READ_FILE}, N_("also check the paths in this file, one a line; - is standard input")};
const struct option option_jobs = {
    "jobs", {"N"}, N_("check so many games at once; the default is one for each core"), 'j'};
const struct option option_keep = {
    "keep", {N_("DIR"), FOLDER}, N_("keep a copy of the save, and check it against the earlier ones")};

const struct option option_complaint_rule = {"rule", {N_("ID")}, N_("of a complaint: the rule that it names")};
const struct option option_complaint_unit = {"unit", {N_("ID|NAME")}, N_("of a complaint: the unit")};
const struct option option_complaint_turn = {"turn", {"N"}, N_("of a complaint: the turn")};

bool call_complaint(struct call *call, struct complaint *complaint)
{
    return complaint_read(call_value(call, &option_complaint_rule), call_value(call, &option_complaint_unit),
                          call_value(call, &option_complaint_turn), complaint, &call->errors);
}

static bool parse_turns(struct call *call, struct user_options *options)
{
    const char *text = call_value(call, &option_turns);
    const char *cursor = text;
    struct turn_range *turns = &options->turns;
    if (!text)
        return true;
    options->has_turns = text_scan_digits(&cursor, &turns->first);
    turns->last = turns->first;
    if (options->has_turns && *cursor)
        options->has_turns = *cursor == '-' && text_to_integer(cursor + 1, turns->first, LIMIT_NUMBER, &turns->last);
    return options->has_turns ||
           request_fail(&call->errors, MSG("--turn takes a turn such as 3 or a range such as 3-5, not \"%s\"", text));
}

bool call_check_request(struct call *call, struct check_request *request)
{
    *request = (struct check_request){.options = call_user_options(call),
                                      .paths = call->operands,
                                      .lists = call_values(call, &option_files_from),
                                      .excluded = call_values(call, &option_exclude),
                                      .is_series = call_has(call, &option_series),
                                      .copies = call_value(call, &option_keep),
                                      .baseline = call_value(call, &option_baseline),
                                      .new_baseline = call_value(call, &option_write_baseline),
                                      .wants_statistics = call_has(call, &option_statistics)};
    const char *jobs = call_value(call, &option_jobs);
    call->run.workers = (struct workers){platform_cores(), pool_run};
    if (jobs && !text_to_int(jobs, 1, LIMIT_JOBS, &call->run.workers.count))
        return request_fail(&call->errors, MSG("--jobs takes a number from 1 to %d, not \"%s\"", LIMIT_JOBS, jobs));
    if (request->baseline && request->new_baseline)
        return request_fail(&call->errors, MSG("give --baseline or --write-baseline, not both"));
    int failing_verdict = call_choice(call, &option_fail_on, VERDICT_VIOLATION);
    if (failing_verdict < 0)
        return false;
    struct user_options *options = &request->options;
    options->has_failing_verdict = call_has(call, &option_fail_on);
    options->failing_verdict = (enum verdict)failing_verdict;
    options->players = call_values(call, &option_players);
    options->rulings = call_value(call, &option_rulings);
    options->config = call_value(call, &option_config);
    options->uses_no_config = call_has(call, &option_no_config);
    options->looks_ahead = call_has(call, &option_ahead);
    options->is_trusting = call_has(call, &option_trust);
    return parse_turns(call, options);
}
