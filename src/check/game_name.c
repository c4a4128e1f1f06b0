#include "check/game_name.h"

#include "base/buffer.h"
#include "base/files.h"
#include "base/locate.h"

#include <string.h>

const char *game_name_base(struct arena *arena, const char *file)
{
    const char *folder = path_folder(arena, file);
    return folder ? files_real_path(arena, folder) : NULL;
}

const char *game_name(struct arena *arena, const char *folder, const char *path)
{
    const char *real = files_is_standard_input(path) ? NULL : files_real_path(arena, path);
    const char *way = real ? path_between(arena, folder, real) : path;
    struct buffer name = {0};
    buffer_add_printable(&name, way ? way : "");
    return buffer_finish(&name, arena);
}

bool game_name_exists(const char *folder, const char *name)
{
    struct arena arena = {0};
    /* Only a game on another drive has an absolute name. */
    const char *path = platform_is_absolute(name) ? name : path_join(&arena, folder, name);
    bool exists = !path || platform_is_remote(name) || files_kind(path) != FILE_MISSING;
    arena_free(&arena);
    return exists;
}

static size_t length_without_format(const char *name)
{
    static const char *const endings[] = {".hexlog", ".hexlog.gz", ".xml", ".xml.gz"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_ends_with(name, endings[i]))
            return strlen(name) - strlen(endings[i]);
    }
    return strlen(name);
}

bool game_name_may_mean(const char *folder, const char *stored, const char *name, bool is_archive)
{
    size_t length = length_without_format(name);
    return !is_archive || (length == length_without_format(stored) && strncmp(stored, name, length) == 0) ||
           !game_name_exists(folder, stored);
}
