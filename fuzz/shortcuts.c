#include "shortcuts.h"

#include "read/vassal/module/mapping.h"
#include "record/sheet_form.h"

#define WRAP(function)                                                                                                 \
    __typeof__(function) real_##function __asm__("__real_" #function), shortcut_##function __asm__("__"                \
                                                                                                   "wrap_" #function)

WRAP(module_load);
WRAP(mapping_load);
WRAP(suggestion_offer);
WRAP(sheet_offer);

enum { INPUTS_PER_SUGGESTING_ONE = 8 };

/* The wrapped functions take no pointer of ours. Names are keys, so no two folders may share that of a file. */
static struct {
    struct arena arena;
    struct table modules, mappings;
    const struct seed *seed;
    bool suggests;
} kept;

void shortcuts_prepare(struct input input)
{
    kept.seed = input.seed;
    kept.suggests = input.length / MOST_READINGS % INPUTS_PER_SUGGESTING_ONE == 0;
}

/* Most mutants have an unknown word, and seeking the nearest known one costs more than reading them. */
void shortcut_suggestion_offer(struct suggestion *suggestion, const char *candidate)
{
    if (kept.suggests)
        real_suggestion_offer(suggestion, candidate);
}

void shortcut_sheet_offer(const struct sheet_form *form, const char *word, struct suggestion *suggestion,
                          struct arena *arena)
{
    if (kept.suggests)
        real_sheet_offer(form, word, suggestion, arena);
}

static void keep(struct table *table, const char *name, const void *thing)
{
    const void **place = arena_alloc(&kept.arena, sizeof *place);
    const char *key = arena_text(&kept.arena, name);
    REQUIRE(thing && place && key && table_put(table, &kept.arena, key, place), "load", name);
    *place = thing;
}

static const void *find(const struct table *table, const char *name)
{
    const void **place = table_find(table, name);
    return place ? *place : NULL;
}

static bool is_module_changed(void)
{
    return strstr(kept.seed->path, ".vmod") != NULL;
}

const struct module *shortcut_module_load(struct files *files, struct word_list paths, struct errors *errors)
{
    if (is_module_changed() || paths.count != 1 || !text_ends_with(paths.words[0], ".vmod"))
        return real_module_load(files, paths, errors);
    const char *path = paths.words[0];
    if (!find(&kept.modules, path)) {
        const char *lasting = arena_text(&kept.arena, path);
        REQUIRE(lasting != NULL, "load", path);
        keep(&kept.modules, path,
             real_module_load(kept.seed->folder->rulesets.files, (struct word_list){&lasting, 1},
                              &(struct errors){&kept.arena}));
    }
    return find(&kept.modules, path);
}

const struct mapping *shortcut_mapping_load(struct files *files, const char *name, const struct module *module,
                                            struct game_source *games, const char *encoding, bool *is_found,
                                            struct errors *errors)
{
    if (!name || is_module_changed() || text_ends_with(kept.seed->path, ".xml") ||
        text_ends_with(kept.seed->path, ".csv"))
        return real_mapping_load(files, name, module, games, encoding, is_found, errors);
    if (!find(&kept.mappings, name))
        keep(&kept.mappings, name,
             real_mapping_load(files, name, module, games, encoding, is_found, &(struct errors){&kept.arena}));
    *is_found = true;
    return find(&kept.mappings, name);
}
