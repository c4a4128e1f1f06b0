/* The job "board": the boards of a VASSAL module, and what is needed to paint one.
 *
 * It takes the options of a check, "path" for a log or save, "choice", and the corners "from" and "to". With "pictures", a folder, it stores the
 * board's pictures there. */
#include "base/io/output_file.h"
#include "games/game_cache.h"
#include "web/check_request.h"

static void add_offers(struct json *json, const struct bare_board *board)
{
    json_open(json, "boards", '[', false);
    for (size_t i = 0; i < board->offer_count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "map", board->offers[i].map);
        json_text(json, "name", board->offers[i].boards);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* Those for which a mapping can be drafted, the default first. A game has no title but that of its rule set. */
static void add_games(struct web_call *call)
{
    struct json *json = &call->json;
    json_open(json, "games", '[', false);
    for (size_t i = 0; game_name_at(i); i++) {
        const struct grammar *grammar =
            game_find(call->run.games, (struct game_request){game_name_at(i)}, &call->errors).grammar;
        const struct ruleset *ruleset =
            grammar && grammar->hex && grammar->kind->default_ruleset
                ? user_ruleset(&call->run.rulesets, grammar->kind->default_ruleset, &call->errors)
                : NULL;
        if (!ruleset)
            continue;
        json_open(json, NULL, '{', true);
        json_text(json, "name", game_name_at(i));
        json_text(json, "title", ruleset->top->title);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static bool store_picture(struct web_call *call, const struct module_picture *picture, const char *path,
                          struct errors *errors)
{
    struct buffer bytes = {0};
    struct output_file *file = hexlint_read_picture(&call->run, picture, &bytes, errors)
                                   ? output_file_create(call->run.files, path, REPLACE_UNLESS_READ, errors)
                                   : NULL;
    if (file)
        output_file_write(file, &bytes);
    buffer_free(&bytes);
    return file && output_file_close(file, true);
}

/* A board can be painted without its picture, so what goes wrong here is no error of the call. Only a picture that has been
 * stored has a path, and only where it is first laid out. `folder` may be NULL. */
static void add_underlays(struct web_call *call, const struct paintable_board *result, const char *folder)
{
    struct json *json = &call->json;
    const struct bare_board *board = &result->board;
    struct errors problems = {&call->arena};
    bool stores = folder && output_make_folder(folder, &call->errors);
    json_open(json, "underlays", '[', false);
    for (size_t i = 0; i < board->picture_count; i++) {
        const struct module_picture *picture = &board->pictures[i].file;
        size_t first = 0;
        while (!text_equal(board->pictures[first].file.entry, picture->entry))
            first++;
        const char *path = stores && first == i ? arena_format(&call->arena, "%s/%zu", folder, i) : NULL;
        json_open(json, NULL, '{', true);
        json_text(json, "path", path && store_picture(call, picture, path, &problems) ? path : NULL);
        json_text(json, "name", picture->entry);
        json_text(json, "type", picture->type);
        json_number(json, "width", picture->extent.width);
        json_number(json, "height", picture->extent.height);
        json_text(json, "transform", result->transforms[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
    web_add_errors(call, "picture_errors", &problems);
}

static void run(struct web_call *call)
{
    struct json *json = &call->json;
    int choice = 0;
    if (web_value(call, "choice"))
        text_to_int(web_value(call, "choice"), 1, LIMIT_NUMBER, &choice);
    struct board_request request = {web_user_options(call),
                                    web_value(call, "path"),
                                    {(size_t)choice, {web_value(call, "from"), web_value(call, "to")}}};
    struct paintable_board result;
    if (!hexlint_open_board(&call->run, &request, &result))
        return;
    const struct bare_board *board = &result.board;
    json_text(json, "module", board->module);
    json_words(json, "module_files", board->files, true);
    json_text(json, "game", board->game.grammar->game);
    json_text(json, "game_file", board->game.path);
    json_truth(json, "has_mapping", board->has_mapping);
    if (!board->has_mapping)
        add_games(call);
    add_offers(json, board);
    json_open(json, "notes", '[', false);
    for (size_t i = 0; i < board->notes.count; i++)
        json_message(json, NULL, board->notes.items[i].message);
    json_close(json, ']');
    if (!board->chosen)
        return;
    json_text(json, "board", board->chosen->boards);
    json_number(json, "columns", board->columns);
    json_number(json, "rows", board->rows);
    json_text(json, "first_hex", board->first_name);
    json_text(json, "last_hex", board->last_name);
    json_truth(json, "can_be_cut", board->can_be_cut);
    json_text(json, "terrain", board->terrain);
    json_number(json, "unknown_hexes", (int64_t)board->unknown_hexes);
    json_text(json, "text", result.log);
    add_underlays(call, &result, web_value(call, "pictures"));
}

const struct web_job board_job = {"board", run};
