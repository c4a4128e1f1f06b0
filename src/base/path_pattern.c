#include "base/path_pattern.h"

#include "base/locate.h"
#include "base/platform.h"
#include "base/wildcard.h"

#include <string.h>

struct matches {
    struct arena *arena;
    const char **paths;
    size_t count;
};

static void add_match(struct matches *matches, const char *path)
{
    matches->paths = arena_grow(matches->arena, matches->paths, matches->count, sizeof path);
    if (matches->paths)
        matches->paths[matches->count++] = path;
}

static const char *without_sets(struct arena *arena, const char *start, const char *end)
{
    struct buffer pattern = {0};
    for (; start < end; start++) {
        if (*start == '[')
            buffer_add(&pattern, "[[]");
        else
            buffer_add_char(&pattern, *start);
    }
    return buffer_finish(&pattern, arena);
}

/* Wildcards count only from `from` on: what comes before it was found on the disk. */
static void expand(struct matches *matches, const char *path, size_t from)
{
    struct arena *arena = matches->arena;
    const char *start = strpbrk(path + from, "*?");
    if (!start) {
        if (platform_file_kind(path) != FILE_MISSING)
            add_match(matches, path);
        return;
    }
    const char *end = start + strcspn(start, "/");
    while (start > path && start[-1] != '/')
        start--;
    const char *before = arena_text_part(arena, path, (size_t)(start - path));
    const char *folder = before ? path_folder(arena, before) : NULL;
    const char *pattern = without_sets(arena, start, end);
    const char **names = folder && pattern ? platform_list_folder(arena, folder) : NULL;
    for (; names && *names && !arena->failed; names++) {
        const char *found = wildcard_fits(pattern, *names) ? path_join(arena, folder, *names) : NULL;
        const char *whole = found ? arena_format(arena, "%s%s", found, end) : NULL;
        if (whole)
            expand(matches, whole, strlen(found));
    }
}

const char **path_pattern_expand(struct arena *arena, const char *pattern)
{
    struct matches matches = {arena};
    expand(&matches, pattern, platform_root_length(pattern));
    if (matches.count == 0 && !arena->failed)
        add_match(&matches, pattern);
    if (!arena->failed)
        add_match(&matches, NULL);
    return arena->failed ? NULL : matches.paths;
}
