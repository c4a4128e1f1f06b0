/* All that depends on the operating system. Paths are UTF-8, with "/" between their parts.
 * Returned texts belong to the arena. */
#ifndef HEXLINT_BASE_PLATFORM_H
#define HEXLINT_BASE_PLATFORM_H

#include "base/arena.h"

#include <stdio.h>

enum file_kind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL };

enum file_kind platform_file_kind(const char *path);
bool platform_same_file(const char *left, const char *right);
bool platform_is_absolute(const char *path);

/* The absolute path with every link followed, or NULL if it leads nowhere. */
char *platform_real_path(struct arena *arena, const char *path);

/* The name of the folder's entry that is `name` in some letter case, or NULL. Of several it is
 * the first in byte order. */
char *platform_find_entry(struct arena *arena, const char *folder, const char *name);

/* These give NULL or false and set errno. The caller closes the file. */
FILE *platform_open(const char *path);
FILE *platform_create_beside(struct arena *arena, const char *path, const char **temporary_path);
bool platform_replace(const char *temporary_path, const char *path);
void platform_remove(const char *path);

/* True for a terminal that shows colour, unless the user has set NO_COLOR. */
bool platform_wants_colour(FILE *stream);

#endif
