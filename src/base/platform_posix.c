#include "base/platform.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum file_kind platform_file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    if (S_ISDIR(status.st_mode))
        return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

bool platform_same_file(const char *left, const char *right)
{
    struct stat first;
    struct stat second;
    return stat(left, &first) == 0 && stat(right, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool platform_is_absolute(const char *path)
{
    return path[0] == '/';
}

char *platform_real_path(struct arena *arena, const char *path)
{
    char *resolved = realpath(path, NULL);
    if (!resolved) {
        arena->failed = arena->failed || errno == ENOMEM;
        return NULL;
    }
    char *copy = arena_text(arena, resolved);
    free(resolved);
    return copy;
}

char *platform_find_entry(struct arena *arena, const char *folder, const char *name)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return NULL;
    char *found = NULL;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (text_same(entry->d_name, name) && (!found || strcmp(entry->d_name, found) < 0))
            found = arena_text(arena, entry->d_name);
    }
    closedir(entries);
    return found;
}

FILE *platform_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *platform_create_beside(struct arena *arena, const char *path, const char **temporary_path)
{
    enum { ATTEMPTS = 100 };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        *temporary_path = arena_format(arena, "%s.%ld-%d.tmp", path, (long)getpid(), attempt);
        if (!*temporary_path) {
            errno = ENOMEM;
            return NULL;
        }
        FILE *file = fopen(*temporary_path, "wbx");
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

bool platform_replace(const char *temporary_path, const char *path)
{
    return rename(temporary_path, path) == 0;
}

void platform_remove(const char *path)
{
    (void)remove(path);
}

bool platform_wants_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0);
}
