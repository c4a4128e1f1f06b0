/* The job "board": the boards of a VASSAL module, and what is needed to paint one.
 *
 * It takes the options of a check, "path" for a log or save, and "choice". With "pictures", a folder, it stores the
 * board's pictures there. */
#include "base/io/output_file.h"
#include "games/game_cache.h"
#include "record/hex_fields.h"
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

/* Those for which a mapping can be drafted. */
static void add_games(struct web_call *call)
{
    json_open(&call->json, "games", '[', true);
    for (size_t i = 0; game_name_at(i); i++) {
        const struct grammar *grammar =
            game_find(call->run.games, (struct game_request){game_name_at(i)}, &call->errors).grammar;
        if (grammar && grammar->hex)
            json_text(&call->json, NULL, game_name_at(i));
    }
    json_close(&call->json, ']');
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

/* A board can be painted without its picture, so what goes wrong here is no error of the call. A picture that is laid
 * out several times is stored once. */
static void add_underlays(struct web_call *call, const struct paintable_board *result, const char *folder)
{
    struct json *json = &call->json;
    const struct bare_board *board = &result->board;
    struct errors problems = {&call->arena};
    const char **paths = arena_array(&call->arena, board->picture_count, sizeof *paths);
    json_open(json, "underlays", '[', false);
    for (size_t i = 0; paths && i < board->picture_count && output_make_folder(folder, &call->errors); i++) {
        const struct module_picture *picture = &board->pictures[i].file;
        size_t first = 0;
        while (!text_equal(board->pictures[first].file.entry, picture->entry))
            first++;
        paths[i] = first < i ? paths[first] : arena_format(&call->arena, "%s/%zu", folder, i);
        if (first == i && paths[i] && !store_picture(call, picture, paths[i], &problems))
            paths[i] = NULL;
        if (!paths[i])
            continue;
        json_open(json, NULL, '{', true);
        json_text(json, "path", paths[i]);
        json_text(json, "name", path_name(picture->entry));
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
    struct board_request request = {web_user_options(call), web_value(call, "path"), (size_t)choice};
    struct paintable_board result;
    if (!hexlint_open_board(&call->run, &request, &result))
        return;
    const struct bare_board *board = &result.board;
    json_text(json, "module", board->module);
    json_open(json, "module_files", '[', true);
    for (size_t i = 0; i < board->files.count; i++)
        json_text(json, NULL, board->files.words[i]);
    json_close(json, ']');
    json_text(json, "game", board->game.grammar->game);
    json_text(json, "game_file", board->game.path);
    const char *off_board = board->game.grammar->hex->off_board;
    json_message(json, "off_board", off_board ? MSG_WORD("terrain", off_board) : NULL);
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
    json_text(json, "terrain", board->terrain);
    json_number(json, "unknown_hexes", (int64_t)board->unknown_hexes);
    json_text(json, "text", result.log);
    if (web_value(call, "pictures"))
        add_underlays(call, &result, web_value(call, "pictures"));
}

const struct web_job board_job = {"board", run};
