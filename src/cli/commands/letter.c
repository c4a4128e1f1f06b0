#include "cli/check_request.h"
#include "cli/output_set.h"
#include "cli/progress.h"

static const struct option option_output = {
    "output", {N_("FILE"), WRITTEN_FILE}, N_("the letter, which ends in .html or .txt"), 'o'};

/* The last operand is a path, whatever it looks like. Without a complaint the first is a fingerprint. */
static size_t count_fingerprints(struct word_list operands, bool has_complaint)
{
    size_t count = has_complaint ? 0 : 1;
    while (count + 1 < operands.count && fingerprint_may_be_typed(operands.words[count]))
        count++;
    return count;
}

static bool draft(struct call *call, struct letter *letter)
{
    struct letter_request request = {0};
    struct check_request games;
    if (!call_complaint(call, &request.complaint))
        return false;
    if (!request.complaint.rule && call->operands.count < 2)
        return call_fail_for_operands(call);
    request.fingerprints = call_take_operands(call, count_fingerprints(call->operands, request.complaint.rule != NULL));
    if (!call_check_request(call, &games))
        return false;
    struct progress progress = {call};
    bool is_drafted = hexlint_draft_letter(&call->run, &games, request,
                                           &(struct reporting){.advance = progress_advance, .user = &progress},
                                           &call->messages, letter);
    progress_hide(&progress);
    return is_drafted;
}

static enum exit_status run(struct call *call)
{
    const char *path = call_value(call, &option_output);
    bool is_html = path && (text_ends_with(path, ".html") || text_ends_with(path, ".htm"));
    if (path && !is_html && !text_ends_with(path, ".txt")) {
        request_fail(&call->errors, MSG("the name of a letter ends in .html or .txt, which \"%s\" does not", path));
        return EXIT_TROUBLE;
    }
    struct letter letter = {0};
    if (!draft(call, &letter))
        return EXIT_TROUBLE;
    letter_write_disclosure(&call->out, &letter);
    if (letter.lacks_ruling)
        page_add_paragraphs(&call->out, 0,
                            MSG("Record a ruling with \"hexlint decide\", and give this command the same --rulings."));
    if (!path) {
        page_add_paragraphs(&call->out, 0, MSG("Nothing was written. Give -o FILE to write the letter."));
        return EXIT_CLEAN;
    }
    call_flush(call);
    struct page page = {.language = call->out.language};
    (is_html ? letter_write_html : letter_write_text)(&page, &letter);
    struct output_set files = {call->run.files, &call->errors, call_replacing(call)};
    bool is_stored = !call->has_lost_output && output_set_store_one(&files, path, &page.text);
    buffer_free(&page.text);
    if (is_stored)
        page_add_paragraphs(&call->out, 0, MSG("Wrote %s. Read it before you send it.", path));
    return is_stored ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command letter_command = {
    .name = "letter",
    .synopsis = N_("FINGERPRINT... PATH... -o FILE"),
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = {{"FINGERPRINT"}, {"PATH", READ_FILE}},
    .summary = N_("write the board's letter to both players"),
    .details = N_(
        "Writes a letter on findings of one game: the event, the paragraph, what was measured, a small map and the "
        "ruling. It holds only the units that a finding names or rests on. The command first says what the letter "
        "discloses to each side, and without -o does no more.\n"
        "For a complaint that gives no finding, give --rule, --unit and --turn in place of a FINGERPRINT. The letter "
        "then shows which part of the rule was not met."),
    .options = {&option_output, &option_force, COMPLAINT_OPTIONS, &option_rulings, &option_ruleset, &option_set,
                &option_series, &option_exclude, &option_jobs, &option_config, &option_no_config, &option_players,
                &option_lang, INPUT_OPTIONS},
    .run = run,
};
