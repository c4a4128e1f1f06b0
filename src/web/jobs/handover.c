/* The jobs around a check, which tell the script what was dropped, which earlier game it is, and what to ask for. */
#include "archive/player/handover.h"
#include "archive/player/needs.h"
#include "archive/player/player_files.h"
#include "base/io/output_file.h"
#include "position/draft.h"
#include "replay/series/save_copies.h"
#include "web/check_request.h"

#include <string.h>

enum { MOST_RELATED = 20 };

/* Whether the editor has saved it, and it names no scenario or save, whose units would come into view with it. */
static bool is_saved_position(struct web_call *call, const char *path)
{
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    struct files *files = call->run.files;
    /* A draft holds all its statements, which is too much for a look at any log. */
    struct text_stream *stream = text_stream_open(files, path, &ignored);
    const char *line = NULL;
    while (stream && (line = text_stream_line(stream)) && !strstr(line, draft_play_comment))
        continue;
    struct input_options input;
    bool is_saved =
        line && user_input_options(files, call->run.games, &(struct user_options){0}, false, &input, &ignored);
    text_stream_close(stream);
    if (is_saved) {
        struct read_context context = read_context_for(path, input, &ignored);
        struct draft draft = {&ignored, path};
        is_saved = draft_read(&draft, reader_open_stream(files, path, &ignored), &context) && draft.was_marked &&
                   draft_stands_alone(&draft);
    }
    arena_free_scratch(&scratch, &call->arena);
    return is_saved;
}

/* Gives the struct handover of the current folder. */
static void sort(struct web_call *call)
{
    static const char *const forms[] = {[HANDOVER_NO_GAME] = "none",
                                        [HANDOVER_ONE_GAME] = "game",
                                        [HANDOVER_SERIES] = "series",
                                        [HANDOVER_ARCHIVE] = "archive",
                                        [HANDOVER_SERIES_OR_ARCHIVE] = "either"};
    struct json *json = &call->json;
    struct handover handover;
    if (!handover_sort(&handover, &call->run))
        return;
    json_text(json, "form", forms[handover.form]);
    json_truth(json, "is_position",
               handover.form == HANDOVER_ONE_GAME && is_saved_position(call, handover.games.words[0]));
    json_words(json, "games", handover.games, false);
    json_words(json, "series", handover.series, false);
    json_words(json, "parts", handover.parts, false);
    json_text(json, "game_folder", handover.game_folder);
    json_text(json, "own_folder", handover.own_folder);
    json_words(json, "modules", handover.modules, false);
    json_words(json, "mappings", handover.mappings, false);
    json_words(json, "terrains", handover.terrains, false);
    json_words(json, "rulesets", handover.rulesets, false);
    json_words(json, "rulings", handover.rulings, false);
}

/* Each file that was checked before, the oldest first, is one text in each of the "seen-" arguments. */
static bool read_book(struct web_call *call, struct answer_book *book)
{
    enum { GAME, SIDE, NAME, SCENARIO, TURN, TO_MOVE, COLUMNS };
    static const char *const names[COLUMNS] = {"seen-game",     "seen-side", "seen-name",
                                               "seen-scenario", "seen-turn", "seen-to-move"};
    struct word_list columns[COLUMNS];
    *book = (struct answer_book){.errors = &call->errors};
    bool is_sound = true;
    for (size_t i = 0; i < COLUMNS; i++) {
        columns[i] = web_values(call, names[i]);
        is_sound = is_sound && columns[i].count == columns[GAME].count;
    }
    for (size_t i = 0; is_sound && i < columns[GAME].count; i++) {
        const char *scenario = columns[SCENARIO].words[i];
        struct opened_file file = {columns[NAME].words[i], *scenario ? scenario : NULL,
                                   .answers = {columns[SIDE].words[i], .copies = columns[GAME].words[i]}};
        is_sound = text_to_int(columns[TURN].words[i], 0, LIMIT_NUMBER, &file.turn) &&
                   text_to_int(columns[TO_MOVE].words[i], 0, LIMIT_NUMBER, &file.side_to_move);
        answer_book_add(book, file);
    }
    return is_sound || request_fail(&call->errors, MSG("what the browser remembers is damaged; have it forgotten"));
}

static void add_opened_files(struct json *json, const struct player_files *player)
{
    json_open(json, "seen", '[', false);
    for (const struct opened_file *file = player->files; file < player->files + player->paths.count; file++) {
        json_open(json, NULL, '{', true);
        json_text(json, "name", file->path);
        json_text(json, "scenario", file->scenario ? file->scenario : "");
        json_number(json, "turn", file->turn);
        json_number(json, "to_move", file->side_to_move);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* Which earlier games the files in "path" may belong to. A browser does not tell a file's folder, so they go by their names. */
static void recall(struct web_call *call)
{
    struct json *json = &call->json;
    struct player_files player;
    struct check_request request;
    if (!web_check_request(call, &request) || !player_files_identify(&player, &call->run, request.paths, NULL) ||
        !read_book(call, &player.book))
        return;
    for (size_t i = 0; i < player.paths.count; i++)
        player.files[i].path = path_name(player.files[i].path);
    const struct opened_file *leading = player_files_recall(&player, true);
    const struct opened_file *related[MOST_RELATED];
    size_t count = answer_book_related(&player.book, leading, related, MOST_RELATED);
    bool is_known = !player_files_recall(&player, false) && answer_book_expects(&player.book, leading);
    add_opened_files(json, &player);
    json_words(json, "positions", player.positions, false);
    json_truth(json, "is_series", player.is_series);
    json_text(json, "known", is_known ? player.answers.copies : NULL);
    json_truth(json, "is_likely", count == 1 && opened_file_follows(leading, related[0]));
    json_open(json, "related", '[', false);
    for (size_t i = 0; i < count; i++)
        json_text(json, NULL, related[i]->answers.copies);
    json_close(json, ']');
}

/* Copies each save in "path" into the folder "keep", as a check does with a single one. */
static void keep_saves(struct web_call *call)
{
    struct check_request request;
    struct input_options input;
    if (web_check_request(call, &request) && request.copies && output_make_folder(request.copies, &call->errors) &&
        user_input_options(call->run.files, call->run.games, &request.options, false, &input, &call->errors))
        save_copies_add_all(request.paths, request.copies, input, &call->errors);
}

static void add_rulesets(struct web_call *call, const struct needs *needs)
{
    struct json *json = &call->json;
    json_open(json, "rulesets", '[', false);
    for (const struct ruleset *const *next = ruleset_cache_load_shipped(&call->run.rulesets, &call->errors);
         next && *next; next++) {
        if (!needs_may_take(needs, *next))
            continue;
        json_open(json, NULL, '{', true);
        json_text(json, "name", (*next)->top->name);
        json_text(json, "title", (*next)->top->title);
        json_truth(json, "is_usual", text_equal(needs->usual_ruleset, (*next)->top->name));
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* Gives the struct needs of a check. The shipped "rulesets" take time to load, so they are listed only on request. */
static void find_needs(struct web_call *call)
{
    struct json *json = &call->json;
    struct check_request request;
    struct needs needs;
    struct night night;
    const char *typed = web_value(call, "night");
    if (typed && !text_same(typed, no_night) && !night_parse(&call->arena, typed, &night))
        request_fail(&call->errors, MSG("\"%s\" takes two times, such as 20:00 05:00, or \"%s\"", "night", no_night));
    if (!web_check_request(call, &request) || !needs_find(&needs, &call->run, &request))
        return;
    web_add_errors(call, "lacks", &needs.lacks);
    json_truth(json, "lacks_side", needs.lacks_side);
    json_truth(json, "lacks_ruleset", needs.lacks_ruleset);
    json_truth(json, "lacks_night", needs.lacks_night);
    json_text(json, "unmapped_module", needs.unmapped_module);
    json_open(json, "sides", '[', false);
    for (size_t i = 0; i < needs.sides.count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "name", needs.sides.words[i]);
        json_text(json, "title", language_word(call->run.language, "side", needs.sides.words[i]));
        json_close(json, '}');
    }
    json_close(json, ']');
    if (web_value(call, "rulesets"))
        add_rulesets(call, &needs);
}

const struct web_job sort_job = {"sort", sort};
const struct web_job recall_job = {"recall", recall};
const struct web_job keep_saves_job = {"keep-saves", keep_saves};
const struct web_job needs_job = {"needs", find_needs};
