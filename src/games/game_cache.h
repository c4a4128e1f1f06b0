/* The games of one run: each is loaded when it is first named, and then shared by all threads. */
#ifndef HEXLINT_GAMES_GAME_CACHE_H
#define HEXLINT_GAMES_GAME_CACHE_H

#include "record/game_source.h"

/* NULL when memory runs out. The caller frees it, which ends all games that it gave. */
struct game_source *game_cache_create(struct files *files);
void game_cache_free(struct game_source *source);

/* The names of the shipped games, the default first. NULL after the last. */
const char *game_name_at(size_t index);

/* Whether this is the path of a file that starts like a game file, or the name of a shipped game and of no rule set. */
bool game_file_is_named(struct files *files, const char *name);

#endif
