/* What is the same on every system. */
#include "base/os/platform_system.h"

#include <errno.h>
#include <stdlib.h>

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

const char **platform_list_folder(struct arena *arena, const char *folder)
{
    struct word_list names = {0};
    if (!system_read_folder(folder, &names, arena))
        return NULL;
    word_list_sort(names);
    return word_list_end(names, arena);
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
