/* How a file of rulings or a baseline names a game: by its path from that file's folder. Two games of one scenario
 * can have a finding with the same fingerprint, or be alike to the last byte, and only the name keeps them apart. */
#ifndef HEXLINT_ARCHIVE_RULINGS_GAME_NAME_H
#define HEXLINT_ARCHIVE_RULINGS_GAME_NAME_H

#include "base/memory/table.h"
#include "replay/outcome.h"

/* How well a stored name fits a game; a later one is better. */
enum name_fit {
    FITS_NOT,
    FITS_VAGUELY, /* it would fit other games too: a series' scenario, a bare "-", or a path that has lost a letter */
    FITS_AS_OTHER_FORMAT,
    FITS_AS_PART, /* a save, log or sheet of this series, or the folder of this game's saves */
    FITS_EXACTLY,
};

struct game_name {
    const char *text; /* to be stored; NULL for a pipe, which has no name, or when memory ran out */
    const char *folder;
    const char *path;
    struct arena *arena;
    const char *encoding;
    struct files *files;
    struct game_source *games;
    struct table fits; /* of the names that are known by now */
};

/* `folder` is a real path. The outcome's arena owns the result. */
struct game_name game_name_of(const char *folder, const struct outcome *outcome);

/* May read both files, to tell whether they hold the same record in two formats. */
enum name_fit game_name_fit(struct game_name *name, const char *stored);

/* The real path of the folder of a file that need not exist yet; NULL if there is no such folder. */
const char *game_name_base(struct files *files, struct arena *arena, const char *file);

/* The same for where its links end, since all that lead there must mean the same games. */
const char *game_name_shared_base(struct files *files, struct arena *arena, const char *file);

/* A path as it is stored. What a line of a key file would lose or hide is written as \xNN, so that no two paths get one
 * name. NULL when memory runs out. */
const char *game_name_escape(struct arena *arena, const char *way);

bool game_name_is_standard_input(const char *stored);

/* False only if it is sure to be gone. */
bool game_name_exists(struct files *files, const char *folder, const char *stored);

#endif
