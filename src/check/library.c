#include "check/library.h"

#include "base/platform.h"
#include "base/shipped.h"
#include "games/game.h"

#include <string.h>

struct shelved {
    const char *key;
    struct ruleset *ruleset;
    struct shelved *next;
};

static const struct ruleset *load(struct library *library, const char *name, struct position named_at,
                                  const struct territory *territory, struct errors *errors)
{
    /* What a file may extend depends on the territory, so that is part of its key. */
    const char *root = shipped_name_is_path(name) && territory->roots[0] ? territory->roots[0] : "";
    const char *key = arena_format(errors->arena, "%s\n%s", name, root);
    if (!key)
        return NULL;
    for (const struct shelved *shelved = library->first; shelved; shelved = shelved->next) {
        if (strcmp(shelved->key, key) == 0)
            return shelved->ruleset;
    }
    struct shelved *shelved = arena_alloc(&library->arena, sizeof *shelved);
    key = arena_text(&library->arena, key);
    if (!shelved || !key) {
        errors_out_of_memory(errors);
        return NULL;
    }
    struct ruleset *ruleset =
        ruleset_load((struct ruleset_request){name, named_at, territory, game_vocabulary_at}, errors);
    if (ruleset) {
        *shelved = (struct shelved){key, ruleset, library->first};
        library->first = shelved;
    }
    return ruleset;
}

const struct ruleset *library_load_for_user(struct library *library, const char *name, struct errors *errors)
{
    if (!shipped_name_is_path(name) && !shipped_find("rulesets", name) && platform_file_kind(name) != FILE_MISSING)
        name = arena_format(errors->arena, "./%s", name);
    if (!name)
        return NULL;
    struct territory territory = territory_around(errors->arena, name, ".");
    territory.game_folder = NULL;
    return load(library, name, (struct position){.file = "hexlint"}, &territory, errors);
}

const struct ruleset *library_load_for_record(struct library *library, const char *name, struct position named_at,
                                              const struct territory *territory, struct errors *errors)
{
    if (shipped_name_is_path(name))
        name = locate_file(territory, (struct wanted_file){name, "rule set", NULL, named_at}, errors);
    return name ? load(library, name, named_at, territory, errors) : NULL;
}

void library_free(struct library *library)
{
    for (const struct shelved *shelved = library->first; shelved; shelved = shelved->next)
        ruleset_free(shelved->ruleset);
    arena_free(&library->arena);
    library->first = NULL;
}
