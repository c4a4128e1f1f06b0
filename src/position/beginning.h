/* The text with which a position begins. */
#ifndef HEXLINT_POSITION_BEGINNING_H
#define HEXLINT_POSITION_BEGINNING_H

#include "position/draft_game.h"

/* The map and sides of the game's starter, with nothing on them and no time of day. `name` is what follows "game".
 * False after an error. */
bool beginning_write_empty(struct found_game game, const char *name, const struct input_options *input,
                           struct errors *errors, struct buffer *out);

/* The record that "hexlint new" writes, which shows what is usual in the game. False after an error. */
bool beginning_read_starter(struct draft *starter, struct found_game game, const struct input_options *input);

/* Gives play that has no turn yet the one in which the set-up stands. The game is at the end of its play, and must be
 * replayed if the draft then has more lines. False after an error. */
bool beginning_add_turn(struct draft_game *game);

/* Gathers a game from the recorder of its replay. It starts zeroed, and its owner frees the text. */
struct recorded_game {
    struct buffer text; /* without its head */
    bool has_play;
    bool names_ruleset;
};

struct statement_sink recorded_game_sink(struct recorded_game *recorded);

/* A file that a position names, and that must lie beside it. */
struct companion_file {
    const char *path;
    const char *name; /* from the position's folder */
};

struct companion_list {
    struct companion_file *items;
    size_t count;
};

/* The game file and the rule-set files by which a game was judged. The arena owns the list. */
struct companion_list beginning_list_companions(struct files *files, struct found_game game,
                                                const struct ruleset *ruleset, struct arena *arena);

/* In place of the one that it names. False after an error. */
bool beginning_name_ruleset(struct draft *draft, const struct ruleset *ruleset, struct companion_list companions);

/* A position that stands alone, and is judged as the outcome was. */
void beginning_write_recorded(const struct recorded_game *recorded, const struct outcome *outcome,
                              struct companion_list companions, struct buffer *out);

#endif
