#include "cli/typed_paths.h"

#include "base/io/path_pattern.h"
#include "base/os/platform.h"

#include <string.h>

bool value_is_file(const char *name)
{
    static const char *const names[] = {"PATH", "GAME", "IN", "OUT", NULL};
    return strstr(name, "FILE") || text_index(names, name) >= 0;
}

bool value_is_folder(const char *name)
{
    return strcmp(name, "DIR") == 0 || strcmp(name, "FOLDER") == 0;
}

static bool tidy_all(struct arena *arena, struct word_list paths)
{
    for (size_t i = 0; i < paths.count && !arena->failed; i++)
        paths.words[i] = platform_tidy_path(arena, paths.words[i]);
    return !arena->failed;
}

static void expand_operands(struct call *call)
{
    struct word_list expanded = {0};
    for (size_t i = 0; i < call->operands.count; i++)
        path_pattern_expand(&expanded, &call->arena, call->operands.words[i]);
    call->operands = expanded;
}

bool typed_paths_adapt(struct call *call)
{
    for (size_t i = 0; i < MOST_OPTIONS && call->command->options[i]; i++) {
        const char *value = call->command->options[i]->value;
        if (value && (value_is_file(value) || value_is_folder(value)))
            tidy_all(&call->arena, call->values[i]);
    }
    if (tidy_all(&call->arena, call->operands) && platform_leaves_wildcards())
        expand_operands(call);
    return !call->arena.failed;
}
