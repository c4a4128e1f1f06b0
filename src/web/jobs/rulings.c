/* The job "rulings": joins the file of the "board" and that of the rulings "recorded" in the page, for the games of "path" whose
 * originals lie at "place", with any "stand-in". The script keeps both files apart from the games, so an error calls them by "name". */
#include "archive/rulings/rulings_copy.h"
#include "web/check_request.h"

static void add_joined(struct web_call *call, struct joined_rulings *joined)
{
    struct json *json = &call->json;
    json_text(json, "place", joined->place);
    web_move_text(call, "for_board", &joined->for_board);
    json_number(json, "added_count", (int64_t)joined->added_count);
    web_move_text(call, "for_copies", &joined->for_copies);
    json_number(json, "count", (int64_t)joined->count);
    json_open(json, "foreign", '[', false);
    for (size_t i = 0; i < joined->foreign_count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "fingerprint", joined->foreign[i].fingerprint);
        json_text(json, "place", joined->foreign[i].place);
        json_truth(json, "has_same_name", joined->foreign[i].has_same_name);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void run(struct web_call *call)
{
    struct errors *errors = &call->errors;
    struct check_request games;
    if (!web_check_request(call, &games))
        return;
    const struct rulings *board = rulings_load(call->run.files, web_text(call, "board"), true, errors);
    const struct rulings *recorded = rulings_load(call->run.files, web_text(call, "recorded"), true, errors);
    struct joined_rulings joined = {0};
    struct copied_games copied = {games.paths, web_value(call, "place"), web_value(call, "stand-in")};
    if (board && recorded && rulings_join(board, recorded, copied, &joined, errors))
        add_joined(call, &joined);
    buffer_free(&joined.for_board);
    buffer_free(&joined.for_copies);
    for (size_t i = 0; i < errors->count; i++) {
        if (!text_equal(errors->items[i].at.file, request_position().file))
            errors->items[i].at.file = web_text(call, "name");
    }
}

const struct web_job rulings_job = {"rulings", run};
