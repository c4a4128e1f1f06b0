#include "base/os/platform.h"
#include "base/text/typed_word.h"
#include "cli/check_request.h"
#include "cli/output_set.h"
#include "cli/progress.h"

static const struct option option_by = {"by", {N_("NAME")}, N_("who decided")};
static const struct option option_why = {"why", {N_("TEXT")}, N_("the reason")};

static bool find(struct call *call, struct decision_search *search)
{
    struct decision_request request = {.by = call_value(call, &option_by), .why = call_value(call, &option_why)};
    if (!call_complaint(call, &request.complaint))
        return false;
    if (!request.complaint.rule && call->operands.count < 3) {
        call_fail_for_operands(call);
        return false;
    }
    request.fingerprint = request.complaint.rule ? NULL : call_take_operands(call, 1).words[0];
    int decision = typed_word_choose(&call->errors, request_position(), MSG("decision"), "decision",
                                     call_take_operands(call, 1).words[0], decision_names);
    struct check_request games;
    if (decision < 0 || !call_check_request(call, &games))
        return false;
    request.decision = (enum decision)decision;
    struct progress progress = {call};
    bool is_found =
        hexlint_decide(&call->run, &games, request, &(struct reporting){.advance = progress_advance, .user = &progress},
                       &call->messages, search);
    progress_hide(&progress);
    return is_found;
}

static bool record(struct call *call, struct decision_search *search)
{
    const char *path = search->rulings->path;
    struct file_claim *claim = output_file_claim(path, &call->errors);
    if (!claim)
        return false;
    struct output_set files = {call->run.files, &call->errors, REPLACE_TO_UPDATE};
    struct buffer text = {0};
    bool is_recorded = decision_write(search, &text) && output_set_store_one(&files, path, &text);
    buffer_free(&text);
    platform_release_file(claim);
    return is_recorded;
}

static enum exit_status run(struct call *call)
{
    struct decision_search search;
    if (!find(call, &search) || !record(call, &search))
        return EXIT_TROUBLE;
    const struct message *recorded =
        MSG("Recorded in %s as %s: %s, in %s.", search.rulings->path,
            MSG_WORD("decision", decision_names[search.ruling.decision]), search.heading, search.path);
    page_add_paragraphs(&call->out, 0,
                        !search.earlier ? recorded
                                        : MSG("%s It replaces the ruling of line %d, which stays in the file.",
                                              recorded, search.earlier->at.line));
    if (search.ruling.complaint.rule)
        page_add_paragraphs(&call->out, 0, MSG("Fingerprint %s.", search.ruling.fingerprint));
    return EXIT_CLEAN;
}

const struct command decide_command = {
    .name = "decide",
    .synopsis = N_("FINGERPRINT DECISION PATH..."),
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .operands = {{"FINGERPRINT"}, {"DECISION", .words = decision_names}, {"PATH", READ_FILE}},
    .summary = N_("record the board's ruling on a finding or a complaint"),
    .details =
        N_("Looks for the finding in the games, as \"check\" would, and adds a ruling to the file of --rulings or "
           "of the hexlint.conf. "
           "The DECISION is upheld, settled, dismissed, or waived (by the opponent). An upheld finding then fails "
           "every check, and the others fail none.\n"
           "For a complaint that gives no finding, leave out the FINGERPRINT and give --rule, --unit and --turn."),
    .options = {&option_by, &option_why, COMPLAINT_OPTIONS, &option_rulings, &option_ruleset, &option_set,
                &option_series, &option_exclude, &option_jobs, &option_config, &option_no_config, &option_players,
                &option_lang, INPUT_OPTIONS},
    .run = run,
};
