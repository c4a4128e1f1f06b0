/* The job "decide": a ruling on a "fingerprint", or on the complaint of "rule", "unit" and "turn". It writes no file. The
 * result's "recorded" is the file of that argument with the ruling at its end, for the job "rulings". If the "path" only
 * stands in for a dropped game, "stands-for" is that game. */
#include "archive/rulings/game_name.h"
#include "archive/rulings/rulings_writer.h"
#include "base/text/typed_word.h"
#include "web/check_request.h"

static bool read_request(struct web_call *call, struct decision_request *request)
{
    *request = (struct decision_request){.by = web_value(call, "by"), .why = web_value(call, "why")};
    if (!web_complaint(call, &request->complaint))
        return false;
    request->fingerprint = request->complaint.rule ? NULL : web_text(call, "fingerprint");
    int decision = typed_word_choose(&call->errors, request_position(), MSG("decision"), "decision",
                                     web_text(call, "decision"), decision_names);
    if (decision >= 0)
        request->decision = (enum decision)decision;
    return decision >= 0;
}

static void run(struct web_call *call)
{
    struct check_request games;
    struct decision_request request;
    struct decision_search search;
    if (!web_check_request(call, &games) || !read_request(call, &request) ||
        !hexlint_decide(&call->run, &games, request, &(struct reporting){.advance = web_advance, .user = call},
                        &call->messages, &search))
        return;
    const char *dropped = web_value(call, "stands-for");
    if (dropped && !(search.ruling.game = game_name_escape(&call->arena, dropped)))
        return;
    const struct rulings *recorded = rulings_load(call->run.files, web_text(call, "recorded"), true, &call->errors);
    struct buffer text = {0};
    if (recorded && rulings_write(recorded, &search.ruling, &text, &call->errors)) {
        web_move_text(call, "recorded", &text);
        json_text(&call->json, "fingerprint", search.ruling.fingerprint);
        json_message(&call->json, "heading", search.heading);
    }
    buffer_free(&text);
}

const struct web_job decide_job = {"decide", run};
