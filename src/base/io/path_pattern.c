#include "base/io/path_pattern.h"

#include "base/io/ignored_files.h"
#include "base/io/locate.h"
#include "base/os/platform.h"
#include "base/text/utf8.h"
#include "base/text/wildcard.h"

#include <string.h>

static const char *without_sets(struct arena *arena, const char *start, const char *end)
{
    struct buffer pattern = {0};
    for (; start < end; start++) {
        if (*start == '[')
            buffer_add(&pattern, "[[]");
        else
            buffer_add_char(&pattern, *start);
    }
    const char *text = buffer_finish(&pattern, arena);
    return text ? utf8_composed(arena, text) : NULL;
}

/* Wildcards count only from `from` on: what comes before it was found on the disk. */
static void expand(struct word_list *matches, struct arena *arena, const char *path, size_t from)
{
    const char *start = strpbrk(path + from, "*?");
    if (!start) {
        if (platform_file_kind(path) != FILE_MISSING)
            word_list_add(matches, arena, path);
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
        bool fits = !is_ignored_file(*names) && wildcard_fits(pattern, utf8_composed(arena, *names));
        const char *found = fits ? path_join(arena, folder, *names) : NULL;
        const char *whole = found ? arena_format(arena, "%s%s", found, end) : NULL;
        if (whole)
            expand(matches, arena, whole, strlen(found));
    }
}

void path_pattern_expand(struct word_list *paths, struct arena *arena, const char *pattern)
{
    size_t earlier = paths->count;
    expand(paths, arena, pattern, platform_root_length(pattern));
    if (paths->count == earlier)
        word_list_add(paths, arena, pattern);
}
