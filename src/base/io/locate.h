/* Finds the files that another file names. A submitted game is a stranger's file, so this is the only
 * way to them, and it leads nowhere outside a few trusted folders. */
#ifndef HEXLINT_BASE_IO_LOCATE_H
#define HEXLINT_BASE_IO_LOCATE_H

#include "base/io/files.h"
#include "base/text/errors.h"

enum { ALLOWED_ROOTS = 3 };

/* The folder trees that may be read. */
struct allowed_folders {
    struct files *files;
    const char *roots[ALLOWED_ROOTS]; /* real paths; NULL where unused */
    const char *game_folder;          /* as the user gave it, or NULL */
};

/* The folder of `path`, the game's folder if `path` lies in its Scenarios or Saves, and `game_folder`,
 * which may be NULL. Inside a ZIP archive: all of that, and what the archive itself would have. The arena owns the texts. */
struct allowed_folders allowed_folders_around(struct files *files, struct arena *arena, const char *path,
                                              const char *game_folder);

/* False for a path on any other machine than the trees' own, which a stranger's file must not make us call up. */
bool allowed_folders_may_look_for(const struct allowed_folders *allowed, const char *path);

/* Whether the file or folder exists and lies in one of the trees, with every link followed. */
bool allowed_folders_holds(const struct allowed_folders *allowed, struct arena *arena, const char *path);

/* Where a scenario or save has its companions: the game's folder if it lies in Scenarios or Saves, else its own. */
const char *game_folder_of(struct files *files, struct arena *arena, const char *path);

struct wanted_file {
    const char *name;           /* as for path_follow */
    const struct message *what; /* MSG("map") */
    const char *subfolder;      /* where a game's folder keeps such files, or NULL */
    struct position named_at;
    bool is_optional; /* if so, its absence is no error */
};

/* Looks beside the naming file and in the game's folders. Returns the path of a regular file, which
 * the errors' arena owns, or NULL after an error that names the places searched. */
const char *locate_file(const struct allowed_folders *allowed, struct wanted_file wanted, struct errors *errors);

/* Follows `name` from `folder`, with either kind of slash. Letter case does not matter, nor whether accents are
 * composed. NULL if it leads nowhere. Only locate_file keeps to the allowed folders. */
const char *path_follow(struct files *files, struct arena *arena, const char *folder, const char *name);

/* "." for a bare name. NULL when memory runs out. */
const char *path_folder(struct arena *arena, const char *path);
const char *path_join(struct arena *arena, const char *folder, const char *name);
const char *path_name(const char *path);

/* The way from a folder to a file or folder, both given as real paths: "../round2/a.hexlog", or ".".
 * To another drive there is none, and this gives the path itself. */
const char *path_between(struct arena *arena, const char *folder, const char *path);

/* How the record that is written to `output` names the file at `path`. A record may name only what lies in or below its
 * folder, so a file elsewhere gets its bare name, and is left to be copied there. `is_reached` may be NULL. */
const char *path_for_record(struct files *files, struct arena *arena, const char *output, const char *path,
                            bool *is_reached);

/* A key for a table in which letter case is to matter. */
const char *path_key(struct arena *arena, const char *path);

#endif
