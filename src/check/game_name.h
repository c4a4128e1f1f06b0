/* How a file of rulings or a baseline names a game: by its path from that file's folder. Two games of one scenario
 * can have a finding with the same fingerprint, and the name keeps them apart. */
#ifndef HEXLINT_CHECK_GAME_NAME_H
#define HEXLINT_CHECK_GAME_NAME_H

#include "base/arena.h"

/* `folder` is a real path. NULL when memory runs out. */
const char *game_name(struct arena *arena, const char *folder, const char *path);

/* The real path of the folder of a file that need not exist yet; NULL if there is no such folder. */
const char *game_name_base(struct arena *arena, const char *file);

bool game_name_exists(const char *folder, const char *name);

/* Whether what was stored under `stored` may be about the game called `name`: if that is the same file in another
 * format, if the stored one is gone, or if the game is checked by itself. */
bool game_name_may_mean(const char *folder, const char *stored, const char *name, bool is_archive);

#endif
