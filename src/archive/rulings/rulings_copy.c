#include "archive/rulings/rulings_copy.h"

#include "archive/rulings/game_name.h"
#include "archive/rulings/rulings_writer.h"
#include "archive/run_context.h"
#include "base/io/key_file.h"

#include <string.h>

/* A text that only grows, and how many lines it had when last counted. */
struct line_count {
    size_t length;
    int lines;
};

struct joining {
    const struct rulings *board;
    struct arena *arena;
    const char *here; /* what `joined->place` is among the copies */
    bool is_folder;
    struct joined_rulings *joined;
    const char *stand_in;
    struct line_count board_lines, copy_lines;
};

static int next_line(const struct buffer *text, struct line_count *count)
{
    for (; count->length < text->length; count->length++)
        count->lines += text->bytes[count->length] == '\n';
    return count->lines + 1;
}

static bool leads_outside(const char *path)
{
    return platform_is_absolute(path) || text_equal(path, "..") || text_starts_with(path, "../");
}

/* The name of a game once `from` is called `to`. NULL if that does not bear on it. A folder can name the series of a save. */
static const char *rename_game(struct arena *arena, const char *name, const char *from, const char *to)
{
    size_t length = strlen(from);
    if (text_equal(name, from))
        return to;
    if (text_equal(from, "."))
        return leads_outside(name) ? NULL : path_join(arena, to, name);
    if (strncmp(name, from, length) == 0 && name[length] == '/')
        return path_join(arena, to, name + length + 1);
    return text_equal(name, path_folder(arena, from)) ? path_folder(arena, to) : NULL;
}

/* As "decide" would store it, whichever slash was typed. NULL after an error. */
static const char *read_place(const struct joining *joining, const char *typed, struct errors *errors)
{
    struct arena *arena = joining->arena;
    const char *line = key_file_as_stored(arena, typed);
    char *rest = line ? arena_text(arena, line) : NULL;
    if (!rest || !*rest)
        return rest ? joining->here : NULL;
    if (strchr("/\\", *rest) || rest[1] == ':') {
        request_fail(errors, MSG("\"%s\" is a full path; give the way from the folder of the rulings file, such as "
                                 "\"finished/%s\"",
                                 line, joining->is_folder ? "" : joining->here));
        return NULL;
    }
    bool ends_in_folder = strchr("/\\.", rest[strlen(rest) - 1]) != NULL;
    const char *place = ".";
    for (const char *part; place && (part = text_cut_word(&rest, "/\\"));)
        place = text_equal(part, ".") ? place : path_join(arena, place, part);
    return place && ends_in_folder && !joining->is_folder ? path_join(arena, place, joining->here) : place;
}

/* NULL if no place would make it one of the copies. */
static const char *find_place(const struct joining *joining, const char *game)
{
    if (platform_is_absolute(game) || game_name_is_standard_input(game))
        return NULL;
    for (const char *rest = game; rest; rest = strchr(rest, '/') ? strchr(rest, '/') + 1 : NULL) {
        const char *copy = leads_outside(rest) ? NULL : path_join(joining->arena, joining->here, rest);
        if (copy && files_kind(joining->board->files, copy) != FILE_MISSING)
            return rest == game ? "." : arena_text_part(joining->arena, game, (size_t)(rest - game) - 1);
    }
    bool holds_files = !strchr(path_name(game), '.') || text_ends_with(game, ".zip");
    return !joining->is_folder || holds_files ? game : NULL;
}

static void note_foreign(struct joining *joining, const struct ruling *ruling)
{
    const char *place = find_place(joining, ruling->game);
    if (!place)
        return;
    struct foreign_ruling foreign = {ruling->fingerprint, place,
                                     text_equal(path_name(place), path_name(joining->here))};
    ARENA_APPEND(joining->arena, joining->joined->foreign, joining->joined->foreign_count, foreign);
}

/* A warning on it then gives the line that the board can look up. */
static void add_for_copies(struct joining *joining, struct ruling ruling, int line)
{
    struct buffer *out = &joining->joined->for_copies;
    while (!out->failed && next_line(out, &joining->copy_lines) < line)
        buffer_add_char(out, '\n');
    ruling.game = ruling.game && joining->stand_in ? joining->stand_in : ruling.game;
    ruling_write(&ruling, out);
    joining->joined->count++;
}

static void take_from_board(struct joining *joining, struct ruling ruling)
{
    const char *copy =
        ruling.game ? rename_game(joining->arena, ruling.game, joining->joined->place, joining->here) : NULL;
    if (ruling.game && !(copy && game_name_exists(joining->board->files, ".", copy))) {
        note_foreign(joining, &ruling);
        return;
    }
    ruling.game = copy;
    add_for_copies(joining, ruling, ruling.at.line);
}

static bool are_alike(const struct ruling *one, const struct ruling *other)
{
    return text_same(one->fingerprint, other->fingerprint) && one->decision == other->decision &&
           text_equal(one->by, other->by) && text_equal(one->why, other->why) && text_equal(one->date, other->date) &&
           text_equal(one->game, other->game);
}

/* Each ruling of the board's answers for one only, since a board may return to a ruling that it had replaced. */
static void take_recorded(struct joining *joining, const struct ruling *recorded, bool *is_matched)
{
    struct joined_rulings *joined = joining->joined;
    const char *original =
        recorded->game ? rename_game(joining->arena, recorded->game, joining->here, joined->place) : NULL;
    struct ruling renamed = *recorded;
    renamed.game = original ? original : recorded->game;
    for (size_t i = 0; i < joining->board->count; i++) {
        if (!is_matched[i] && are_alike(rulings_at(joining->board, i), &renamed)) {
            is_matched[i] = true;
            return;
        }
    }
    buffer_add_char(&joined->for_board, '\n');
    add_for_copies(joining, *recorded, next_line(&joined->for_board, &joining->board_lines));
    ruling_write(&renamed, &joined->for_board);
    joined->added_count++;
}

bool rulings_join(const struct rulings *board, const struct rulings *recorded, struct copied_games games,
                  struct joined_rulings *joined, struct errors *errors)
{
    struct arena *arena = errors->arena;
    const char *path = games.paths.count == 1 ? games.paths.words[0] : ".";
    struct joining joining = {board,
                              arena,
                              game_name_escape(arena, path),
                              files_kind(board->files, path) == FILE_FOLDER,
                              joined,
                              games.stand_in ? game_name_escape(arena, games.stand_in) : NULL};
    bool *is_matched = arena_array(arena, board->count, sizeof *is_matched);
    if (arena->failed || !(joined->place = read_place(&joining, games.place ? games.place : "", errors)) ||
        !rulings_write_present(board, &joined->for_board, errors))
        return false;
    buffer_format(&joined->for_copies, "version = %d\n", KEY_FILE_VERSION);
    for (size_t i = 0; i < board->count; i++)
        take_from_board(&joining, *rulings_at(board, i));
    for (size_t i = 0; i < recorded->count; i++)
        take_recorded(&joining, rulings_at(recorded, i), is_matched);
    return rulings_check_size(board, &joined->for_board, errors) &&
           rulings_check_size(board, &joined->for_copies, errors) && !arena->failed;
}
