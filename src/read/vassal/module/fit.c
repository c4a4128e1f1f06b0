#include "read/vassal/module/fit.h"

#include "base/io/files.h"
#include "read/vassal/module/layout.h"

#include <string.h>

/* A later version of a module may have dropped a map on which nothing stands. */
static const char *find_lack(const struct module *module, const struct game_state *table, struct arena *arena)
{
    const char *harmless = NULL;
    bool has_any = false;
    for (size_t i = 0; i < table->choice_count; i++) {
        const char *lack = layout_misfit(module, table->choices[i], arena);
        if (lack && table_find(&table->maps, table->choices[i].map))
            return lack;
        harmless = harmless ? harmless : lack;
        has_any = has_any || !lack;
    }
    for (size_t i = 0; i < table->pieces.count; i++) {
        const char *map = table->pieces.items[i]->place.map;
        if (map && !module_find_map(module, map))
            return arena_format(arena, "no map \"%s\"", map);
    }
    return has_any ? NULL : harmless;
}

static const char *find_misfit(const struct module *module, const struct game_state *table,
                               struct provenance provenance, struct arena *arena)
{
    if (provenance.module_name && !module_names_agree(provenance.module_name, module->name))
        return arena_format(arena, "the game was made with \"%s\"", provenance.module_name);
    const char *lack = find_lack(module, table, arena);
    if (!lack)
        return NULL;
    struct buffer text = {0};
    buffer_format(&text, "it has %s", lack);
    for (size_t i = 0; i < table->extensions.count; i++) {
        buffer_add(&text, i == 0 ? "; the game was played with the extension " : "");
        buffer_add_separator(&text, i, table->extensions.count, "and");
        buffer_format(&text, "\"%s\"", table->extensions.items[i]);
    }
    return buffer_finish(&text, arena);
}

bool module_check_fit(const struct module *module, const struct game_state *table, struct provenance provenance)
{
    const char *misfit = find_misfit(module, table, provenance, table->errors->arena);
    return !misfit || errors_add(table->errors, (struct position){.file = table->path},
                                 "the module \"%s\" (%s) does not fit this game: %s", module->name,
                                 module->files.items[0], misfit);
}

/* 0 if it does not fit, and more the better it does. */
static int weigh(const char *path, const struct game_state *table, struct provenance provenance)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    const char *name = provenance_of(path, &arena).module_name;
    bool is_other = name && provenance.module_name && !module_names_agree(name, provenance.module_name);
    const struct module *module = is_other ? NULL : module_load((struct text_list){&path, 1}, &ignored);
    int weight = module && !find_misfit(module, table, provenance, &arena);
    if (weight && provenance.module_version && strcmp(provenance.module_version, module->version) == 0)
        weight++;
    arena_free(&arena);
    return weight;
}

const struct module *module_find_beside(const struct game_state *table, struct provenance provenance,
                                        const struct allowed_folders *allowed)
{
    static const char *const endings[] = {".vmod", ".mod", NULL};
    struct errors *errors = table->errors;
    struct position at = {.file = table->path};
    const char *folders[] = {path_folder(errors->arena, table->path), allowed->game_folder};
    const char *best = NULL;
    int most = 0;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char **names = folders[i] ? files_list(errors->arena, folders[i]) : NULL;
        for (size_t j = 0; names && names[j]; j++) {
            if (!text_ends_with_any(names[j], endings))
                continue;
            const char *path = locate_file(allowed, (struct wanted_file){names[j], "module", NULL, at, true}, errors);
            int weight = path ? weigh(path, table, provenance) : 0;
            best = weight > most ? path : best;
            most = weight > most ? weight : most;
        }
    }
    if (best)
        return module_load((struct text_list){&best, 1}, errors);
    errors_add(errors, at,
               "a VASSAL game needs its module%s%s%s, and none that fits lies beside it; give it with --module",
               provenance.module_name ? " \"" : "", provenance.module_name ? provenance.module_name : "",
               provenance.module_name ? "\"" : "");
    return NULL;
}
