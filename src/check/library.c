#include "check/library.h"

#include "base/platform.h"
#include "base/shipped.h"
#include "games/game.h"

#include <libxml/parser.h>
#include <string.h>

struct shelved {
    const char *key;
    struct ruleset *ruleset;
    struct shelved *next;
};

/* What a file may extend depends on the territory, so that is part of its key. */
static const char *make_key(struct arena *arena, const char *name, const struct territory *territory)
{
    struct buffer key = {0};
    buffer_add(&key, name);
    for (size_t i = 0; shipped_name_is_path(name) && i < TERRITORY_ROOTS; i++)
        buffer_format(&key, "\n%s", territory->roots[i] ? territory->roots[i] : "");
    return buffer_finish(&key, arena);
}

static const struct ruleset *find(const struct library *library, const char *key)
{
    for (const struct shelved *shelved = library->first; shelved; shelved = shelved->next) {
        if (strcmp(shelved->key, key) == 0)
            return shelved->ruleset;
    }
    return NULL;
}

static const struct ruleset *find_or_compile(struct library *library, const char *key, struct ruleset_request request,
                                             struct errors *errors)
{
    const struct ruleset *found = find(library, key);
    struct ruleset *ruleset = found ? NULL : ruleset_load(request, errors);
    if (!ruleset)
        return found;
    struct shelved *shelved = arena_alloc(&library->arena, sizeof *shelved);
    key = arena_text(&library->arena, key);
    if (!shelved || !key) {
        errors_out_of_memory(errors);
        ruleset_free(ruleset);
        return NULL;
    }
    *shelved = (struct shelved){key, ruleset, library->first};
    library->first = shelved;
    library->file_count += shipped_name_is_path(request.name);
    return ruleset;
}

static struct ruleset_request request_for(const struct library *library, const char *name, struct position named_at,
                                          const struct territory *territory)
{
    return (struct ruleset_request){name, named_at, territory, game_vocabulary_at,
                                    (library->shared ? library->shared : library)->language};
}

static const struct ruleset *load(struct library *library, struct ruleset_request request, struct errors *errors)
{
    const char *key = make_key(errors->arena, request.name, request.territory);
    struct library *shared = library->shared;
    if (!key)
        return NULL;
    if (!shared)
        return find_or_compile(library, key, request, errors);
    platform_lock(shared->lock);
    bool has_room = !shipped_name_is_path(request.name) || shared->file_count < LIMIT_SHARED_RULESETS;
    const struct ruleset *ruleset = has_room ? find_or_compile(shared, key, request, errors) : find(shared, key);
    platform_unlock(shared->lock);
    return ruleset || has_room ? ruleset : find_or_compile(library, key, request, errors);
}

bool library_share(struct library *library)
{
    /* libxml2 must set itself up before a second thread uses it. */
    xmlInitParser();
    library->lock = library->lock ? library->lock : platform_create_lock();
    return library->lock != NULL;
}

struct ruleset_request library_request_for_user(const struct library *library, const char *name,
                                                struct territory *territory, struct arena *arena)
{
    if (!shipped_name_is_path(name) && !shipped_find("rulesets", name) && platform_file_kind(name) != FILE_MISSING)
        name = arena_format(arena, "./%s", name);
    *territory = territory_around(arena, name ? name : ".", ".");
    territory->game_folder = NULL;
    return request_for(library, name, (struct position){.file = "hexlint"}, territory);
}

const struct ruleset *library_load_for_user(struct library *library, const char *name, struct errors *errors)
{
    struct territory territory;
    struct ruleset_request request = library_request_for_user(library, name, &territory, errors->arena);
    return request.name ? load(library, request, errors) : NULL;
}

const struct ruleset *library_load_for_record(struct library *library, const char *name, struct position named_at,
                                              const struct territory *territory, struct errors *errors)
{
    if (shipped_name_is_path(name))
        name = locate_file(territory, (struct wanted_file){name, "rule set", NULL, named_at}, errors);
    return name ? load(library, request_for(library, name, named_at, territory), errors) : NULL;
}

const struct ruleset *library_load_default(struct library *library, const char *name, struct position named_at,
                                           struct errors *errors)
{
    struct territory territory =
        shipped_name_is_path(name) ? territory_around(errors->arena, name, NULL) : (struct territory){0};
    return load(library, request_for(library, name, named_at, &territory), errors);
}

void library_free(struct library *library)
{
    for (const struct shelved *shelved = library->first; shelved; shelved = shelved->next)
        ruleset_free(shelved->ruleset);
    arena_free(&library->arena);
    platform_free_lock(library->lock);
    *library = (struct library){0};
}
