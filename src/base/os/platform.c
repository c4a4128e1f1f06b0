/* What is the same on every system. */
#include "base/limits.h"
#include "base/os/platform_system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool platform_is_absolute(const char *path)
{
    return platform_root_length(path) > 0;
}

bool platform_same_file(const char *left, const char *right)
{
    struct file_identity first;
    struct file_identity second;
    return left && right && platform_identify(left, &first) && platform_identify(right, &second) &&
           first.volume == second.volume && first.number == second.number;
}

void folder_names_add(struct folder_names *names, const char *name)
{
    if (!name)
        names->names = NULL;
    if (!names->names || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    names->names[names->count++] = name;
    names->names = arena_grow(names->arena, names->names, names->count, sizeof *names->names);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

const char **platform_list_folder(struct arena *arena, const char *folder)
{
    struct folder_names found = {arena, arena_grow(arena, NULL, 0, sizeof *found.names)};
    if (!system_read_folder(folder, &found) || !found.names)
        return NULL;
    qsort(found.names, found.count, sizeof *found.names, compare_names);
    return found.names;
}

FILE *platform_create_beside(struct arena *arena, const char *path, const char **temporary_path)
{
    enum { ATTEMPTS = 100 };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        *temporary_path = arena_format(arena, "%s.%lu-%d.tmp", path, system_process_id(), attempt);
        if (!*temporary_path) {
            errno = ENOMEM;
            return NULL;
        }
        FILE *file = system_create_like(*temporary_path, path);
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

bool platform_wants_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && system_shows_colour(stream);
}

bool system_print_bytes(FILE *stream, const char *text, size_t length)
{
    return fwrite(text, 1, length, stream) == length && fflush(stream) == 0;
}

bool system_read_bytes(struct buffer *line)
{
    for (int byte; (byte = getchar()) != '\n';) {
        if (byte == EOF || line->failed || line->length > LIMIT_LINE_BYTES)
            return false;
        if (byte != '\r')
            buffer_add_char(line, (char)byte);
    }
    return true;
}
