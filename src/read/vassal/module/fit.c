#include "read/vassal/module/module.h"

#include "base/io/files.h"
#include "read/vassal/module/layout.h"

#include <string.h>

/* A later version of a module may have dropped a map on which nothing stands. */
static const struct message *find_lack(const struct module *module, const struct game_state *state, struct arena *arena)
{
    const struct message *harmless = NULL;
    bool has_any = false;
    for (size_t i = 0; i < state->choice_count; i++) {
        const struct message *lack = layout_misfit(module, state->choices[i], arena);
        if (lack && table_find(&state->maps, state->choices[i].map))
            return lack;
        harmless = harmless ? harmless : lack;
        has_any = has_any || !lack;
    }
    for (size_t i = 0; i < state->pieces.count; i++) {
        const char *map = state->pieces.items[i]->place.map;
        if (map && !module_find_map(module, map))
            return message_keep(arena, MSG("no map \"%s\"", map));
    }
    return has_any ? NULL : harmless;
}

static const struct message *find_misfit(const struct module *module, const struct game_state *state,
                                         struct save_metadata metadata, struct arena *arena)
{
    if (metadata.module_name && !module_names_agree(metadata.module_name, module->name))
        return message_keep(arena, MSG("the game was made with \"%s\"", metadata.module_name));
    const struct message *lack = find_lack(module, state, arena);
    struct message_list extensions = {0};
    for (size_t i = 0; lack && i < state->extensions.count; i++)
        message_list_add(&extensions, arena, MSG("\"%s\"", state->extensions.words[i]));
    if (extensions.count > 0)
        return message_keep(arena,
                            MSG("it has %s; the game was played with the extension %s", lack, MSG_ALL_OF(extensions)));
    return lack ? message_keep(arena, MSG("it has %s", lack)) : NULL;
}

bool module_check_fit(const struct module *module, const struct game_state *state, struct save_metadata metadata)
{
    const struct message *misfit = find_misfit(module, state, metadata, state->errors->arena);
    if (!misfit)
        return true;
    errors_add(state->errors, (struct position){.file = state->path},
               MSG("the module \"%s\" (%s) does not fit this game: %s", module->name, module->files.words[0], misfit));
    return errors_lack(state->errors, LACKS_MODULE, metadata.module_name);
}

/* 0 if it does not fit, and more the better it does. */
static int rate_fit(const char *path, const struct game_state *state, struct save_metadata metadata)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct files *files = files_unnoted(state->files);
    const char *name = save_metadata_read(files, path, &arena).module_name;
    bool is_other = name && metadata.module_name && !module_names_agree(name, metadata.module_name);
    const struct module *module = is_other ? NULL : module_load(files, (struct word_list){&path, 1}, &ignored);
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
    errors_add(
        errors, at,
        metadata.module_name
            ? MSG("a VASSAL game needs its module \"%s\", and none that fits lies beside it; give it with --module",
                  metadata.module_name)
            : MSG("a VASSAL game needs its module, and none that fits lies beside it; give it with --module"));
    errors_lack(errors, LACKS_MODULE, metadata.module_name);
    return NULL;
}

const struct module *module_for_game(const struct game_state *state, struct save_metadata metadata,
                                     struct word_list given, const struct allowed_folders *allowed)
{
    const struct module *module =
        given.count > 0 ? module_load(allowed->files, given, state->errors) : find_beside(state, metadata, allowed);
    return module && module_check_fit(module, state, metadata) ? module : NULL;
}
