/* All that depends on the operating system. Paths are UTF-8, with "/" between their parts.
 * Returned texts belong to the arena. */
#ifndef HEXLINT_BASE_PLATFORM_H
#define HEXLINT_BASE_PLATFORM_H

#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>

enum file_kind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL };

enum file_kind platform_file_kind(const char *path);
bool platform_same_file(const char *left, const char *right);
bool platform_is_absolute(const char *path);

/* Tells one state of a file from the next. */
struct file_version {
    int64_t size;
    int64_t changed; /* in milliseconds, on the scale of platform_now */
};

bool platform_file_version(const char *path, struct file_version *version);

/* Milliseconds. */
int64_t platform_now(void);
void platform_sleep(int milliseconds);

/* The names in a folder but "." and "..", in byte order and NULL-terminated. NULL if it cannot be read. */
const char **platform_list_folder(struct arena *arena, const char *folder);

/* True also if it is there already. */
bool platform_create_folder(const char *path);

/* The absolute path with every link followed, or NULL if it leads nowhere. */
char *platform_real_path(struct arena *arena, const char *path);

/* These give NULL or false and set errno. The caller closes the file. */
FILE *platform_open(const char *path);
FILE *platform_create_beside(struct arena *arena, const char *path, const char **temporary_path);
bool platform_replace(const char *temporary_path, const char *path);
void platform_remove(const char *path);

/* Waits until what was written is on the disk, which may only now prove to be full. */
bool platform_flush(FILE *file);

/* A file without a name, which is gone when it is closed. */
FILE *platform_temporary_file(void);

/* Gives bytes as they are, with no change to line ends. */
FILE *platform_standard_input(void);

/* The columns of a terminal on which a line can be drawn again; 0 for any other stream. */
int platform_terminal_width(FILE *stream);

/* True for a terminal that shows colour, unless the user has set NO_COLOR. */
bool platform_wants_colour(FILE *stream);

#endif
