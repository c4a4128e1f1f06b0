#include "read/vassal/module/fit.h"

#include "base/io/files.h"
#include "read/vassal/module/layout.h"

#include <string.h>

/* A later version of a module may have dropped a map on which nothing stands. */
static const char *find_lack(const struct module *module, const struct game_state *state, struct arena *arena)
{
    const char *harmless = NULL;
    bool has_any = false;
    for (size_t i = 0; i < state->choice_count; i++) {
        const char *lack = layout_misfit(module, state->choices[i], arena);
        if (lack && table_find(&state->maps, state->choices[i].map))
            return lack;
        harmless = harmless ? harmless : lack;
        has_any = has_any || !lack;
    }
    for (size_t i = 0; i < state->pieces.count; i++) {
        const char *map = state->pieces.items[i]->place.map;
        if (map && !module_find_map(module, map))
            return arena_format(arena, "no map \"%s\"", map);
    }
    return has_any ? NULL : harmless;
}

static const char *find_misfit(const struct module *module, const struct game_state *state,
                               struct save_metadata metadata, struct arena *arena)
{
    if (metadata.module_name && !module_names_agree(metadata.module_name, module->name))
        return arena_format(arena, "the game was made with \"%s\"", metadata.module_name);
    const char *lack = find_lack(module, state, arena);
    if (!lack)
        return NULL;
    struct buffer text = {0};
    buffer_format(&text, "it has %s", lack);
    for (size_t i = 0; i < state->extensions.count; i++) {
        buffer_add(&text, i == 0 ? "; the game was played with the extension " : "");
        buffer_add_separator(&text, i, state->extensions.count, "and");
        buffer_format(&text, "\"%s\"", state->extensions.words[i]);
    }
    return buffer_finish(&text, arena);
}

bool module_check_fit(const struct module *module, const struct game_state *state, struct save_metadata metadata)
{
    const char *misfit = find_misfit(module, state, metadata, state->errors->arena);
    return !misfit || errors_add(state->errors, (struct position){.file = state->path},
                                 MSG("the module \"%s\" (%s) does not fit this game: %s", module->name,
                                     module->files.words[0], misfit));
}

/* 0 if it does not fit, and more the better it does. */
static int rate_fit(const char *path, const struct game_state *state, struct save_metadata metadata)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    const char *name = save_metadata_read(state->files, path, &arena).module_name;
    bool is_other = name && metadata.module_name && !module_names_agree(name, metadata.module_name);
    const struct module *module = is_other ? NULL : module_load(state->files, (struct word_list){&path, 1}, &ignored);
    int rating = module && !find_misfit(module, state, metadata, &arena);
    if (rating && metadata.module_version && strcmp(metadata.module_version, module->version) == 0)
        rating++;
    arena_free(&arena);
    return rating;
}

static const struct module *find_beside(const struct game_state *state, struct save_metadata metadata,
                                        const struct allowed_folders *allowed)
{
    static const char *const endings[] = {".vmod", ".mod", NULL};
    struct errors *errors = state->errors;
    struct position at = {.file = state->path};
    const char *folders[] = {path_folder(errors->arena, state->path), allowed->game_folder};
    const char *best = NULL;
    int most = 0;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char **names = folders[i] ? files_list(allowed->files, errors->arena, folders[i]) : NULL;
        for (size_t j = 0; names && names[j]; j++) {
            if (!text_ends_with_any(names[j], endings))
                continue;
            const char *path =
                locate_file(allowed, (struct wanted_file){names[j], MSG("module"), NULL, at, true}, errors);
            int rating = path ? rate_fit(path, state, metadata) : 0;
            best = rating > most ? path : best;
            most = rating > most ? rating : most;
        }
    }
    if (best)
        return module_load(allowed->files, (struct word_list){&best, 1}, errors);
    errors_add(errors, at,
               MSG("a VASSAL game needs its module%s%s%s, and none that fits lies beside it; give it with --module",
                   metadata.module_name ? " \"" : "", metadata.module_name ? metadata.module_name : "",
                   metadata.module_name ? "\"" : ""));
    return NULL;
}

const struct module *module_for_game(const struct game_state *state, struct save_metadata metadata,
                                     struct word_list given, const struct allowed_folders *allowed)
{
    const struct module *module =
        given.count > 0 ? module_load(allowed->files, given, state->errors) : find_beside(state, metadata, allowed);
    return module && module_check_fit(module, state, metadata) ? module : NULL;
}
