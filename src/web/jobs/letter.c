/* The job "letter": on each "fingerprint", and on the complaint of "rule", "unit" and "turn". The "disclosure" is for the
 * board, and the letter comes as "html" and as "text". */
#include "web/check_request.h"

static void add_page(struct web_call *call, const char *name, void (*write)(struct page *, const struct letter *),
                     const struct letter *letter)
{
    struct page page = {.language = call->run.language};
    write(&page, letter);
    web_move_text(call, name, &page.text);
}

static void run(struct web_call *call)
{
    struct check_request games;
    struct letter_request request = {web_values(call, "fingerprint")};
    struct letter letter;
    if (!web_check_request(call, &games) || !web_complaint(call, &request.complaint))
        return;
    if (request.fingerprints.count == 0 && !request.complaint.rule) {
        request_fail(&call->errors, MSG("a letter needs a finding or a complaint"));
        return;
    }
    if (!hexlint_draft_letter(&call->run, &games, request, &(struct reporting){.advance = web_advance, .user = call},
                              &call->messages, &letter))
        return;
    add_page(call, "disclosure", letter_write_disclosure, &letter);
    add_page(call, "html", letter_write_html, &letter);
    add_page(call, "text", letter_write_text, &letter);
}

const struct web_job letter_job = {"letter", run};
