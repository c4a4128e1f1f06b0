#include "replay/ruleset_cache.h"

#include "base/io/shipped.h"
#include "base/os/platform.h"
#include "games/game.h"

#include <libxml/parser.h>
#include <string.h>

struct cached_ruleset {
    const char *key;
    struct ruleset *ruleset;
    struct cached_ruleset *next;
};

/* What a file may extend depends on the allowed folders, so that is part of its key. */
static const char *make_key(struct arena *arena, struct ruleset_request request)
{
    struct buffer key = {0};
    buffer_format(&key, "%s\n%p", request.name ? request.name : "", (const void *)request.game.vocabulary);
    for (size_t i = 0; request.name && shipped_name_is_path(request.name) && i < ALLOWED_ROOTS; i++)
        buffer_format(&key, "\n%s", request.allowed->roots[i] ? request.allowed->roots[i] : "");
    return buffer_finish(&key, arena);
}

static bool is_shipped(struct ruleset_request request)
{
    return request.name && !shipped_name_is_path(request.name);
}

static const struct ruleset *find(const struct ruleset_cache *rulesets, const char *key)
{
    for (const struct cached_ruleset *cached = rulesets->first; cached; cached = cached->next) {
        if (strcmp(cached->key, key) == 0)
            return cached->ruleset;
    }
    return NULL;
}

static const struct ruleset *find_or_compile(struct ruleset_cache *rulesets, const char *key,
                                             struct ruleset_request request, struct errors *errors)
{
    const struct ruleset *found = find(rulesets, key);
    struct ruleset *ruleset = found ? NULL : ruleset_load(request, errors);
    if (!ruleset)
        return found;
    struct cached_ruleset *cached = arena_alloc(&rulesets->arena, sizeof *cached);
    key = arena_text(&rulesets->arena, key);
    if (!cached || !key) {
        errors_out_of_memory(errors);
        ruleset_free(ruleset);
        return NULL;
    }
    *cached = (struct cached_ruleset){key, ruleset, rulesets->first};
    rulesets->first = cached;
    rulesets->file_count += !is_shipped(request);
    return ruleset;
}

static struct ruleset_request request_for(const struct ruleset_cache *rulesets, const char *name,
                                          struct position named_at, const struct allowed_folders *allowed)
{
    const struct ruleset_cache *of_run = rulesets->shared ? rulesets->shared : rulesets;
    return (struct ruleset_request){name, named_at, allowed, of_run->games, of_run->language};
}

static const struct ruleset *load(struct ruleset_cache *rulesets, struct ruleset_request request, struct errors *errors)
{
    const char *key = make_key(errors->arena, request);
    struct ruleset_cache *shared = rulesets->shared;
    if (!key)
        return NULL;
    if (!shared)
        return find_or_compile(rulesets, key, request, errors);
    platform_lock(shared->lock);
    bool has_room = is_shipped(request) || shared->file_count < LIMIT_SHARED_RULESETS;
    const struct ruleset *ruleset = has_room ? find_or_compile(shared, key, request, errors) : find(shared, key);
    platform_unlock(shared->lock);
    return ruleset || has_room ? ruleset : find_or_compile(rulesets, key, request, errors);
}

bool ruleset_cache_share(struct ruleset_cache *rulesets)
{
    /* libxml2 must set itself up before a second thread uses it. */
    xmlInitParser();
    rulesets->lock = rulesets->lock ? rulesets->lock : platform_create_lock();
    return rulesets->lock != NULL;
}

struct ruleset_request ruleset_cache_request_for_user(const struct ruleset_cache *rulesets, const char *name,
                                                      struct allowed_folders *allowed, struct arena *arena)
{
    if (!shipped_name_is_path(name) && !shipped_find("rulesets", name) &&
        files_kind(rulesets->files, name) != FILE_MISSING)
        name = arena_format(arena, "./%s", name);
    *allowed = allowed_folders_around(rulesets->files, arena, name ? name : ".", ".");
    allowed->game_folder = NULL;
    return request_for(rulesets, name, request_position(), allowed);
}

const struct ruleset *ruleset_cache_load_for_user(struct ruleset_cache *rulesets, const char *name,
                                                  struct errors *errors)
{
    struct allowed_folders allowed;
    struct ruleset_request request = ruleset_cache_request_for_user(rulesets, name, &allowed, errors->arena);
    return request.name ? load(rulesets, request, errors) : NULL;
}

const struct ruleset *ruleset_cache_load_for_record(struct ruleset_cache *rulesets, const char *name,
                                                    struct position named_at, const struct allowed_folders *allowed,
                                                    struct errors *errors)
{
    if (shipped_name_is_path(name))
        name = locate_file(allowed, (struct wanted_file){name, MSG("rule set"), NULL, named_at}, errors);
    return name ? load(rulesets, request_for(rulesets, name, named_at, allowed), errors) : NULL;
}

const struct ruleset *ruleset_cache_load_default(struct ruleset_cache *rulesets, const char *name,
                                                 struct position named_at, struct errors *errors)
{
    struct allowed_folders allowed = shipped_name_is_path(name)
                                         ? allowed_folders_around(rulesets->files, errors->arena, name, NULL)
                                         : (struct allowed_folders){rulesets->files};
    return load(rulesets, request_for(rulesets, name, named_at, &allowed), errors);
}

const struct ruleset *ruleset_cache_load_of_game(struct ruleset_cache *rulesets, struct found_game game,
                                                 const struct allowed_folders *allowed, struct errors *errors)
{
    struct xml_text name = game.grammar->kind->file->ruleset;
    if (!name.text) {
        struct ruleset_request request = request_for(rulesets, NULL, request_position(), allowed);
        request.game = game;
        return load(rulesets, request, errors);
    }
    /* The game may have been loaded from a copy in another folder. */
    struct position named_at = xml_position(name);
    named_at.file = game.path ? game.path : named_at.file;
    return ruleset_cache_load_for_record(rulesets, name.text, named_at, allowed, errors);
}

const struct ruleset *ruleset_cache_load_widened(struct ruleset_cache *rulesets, const struct ruleset *ruleset,
                                                 struct found_game game, struct errors *errors)
{
    const struct layer *top = ruleset->top;
    struct allowed_folders allowed = ruleset->allowed;
    allowed.files = rulesets->files;
    struct ruleset_request request = request_for(
        rulesets, top->is_shipped ? top->identity : top->root->tag.source->file, request_position(), &allowed);
    request.game = game;
    return load(rulesets, request, errors);
}

const struct ruleset *const *ruleset_cache_load_shipped(struct ruleset_cache *rulesets, struct errors *errors)
{
    size_t count = 0;
    while (shipped_files[count].name)
        count++;
    const struct ruleset **all = arena_array(errors->arena, count + 1, sizeof(struct ruleset *));
    for (size_t i = 0, taken = 0; all && i < 2 * count; i++) {
        const struct shipped_file *file = &shipped_files[i % count];
        const struct ruleset *ruleset =
            strcmp(file->folder, "rulesets") == 0 ? ruleset_cache_load_for_user(rulesets, file->name, errors) : NULL;
        if (ruleset && ruleset->top->is_partial == (i >= count))
            all[taken++] = ruleset;
    }
    return all;
}

void ruleset_cache_free(struct ruleset_cache *rulesets)
{
    for (const struct cached_ruleset *cached = rulesets->first; cached; cached = cached->next)
        ruleset_free(cached->ruleset);
    arena_free(&rulesets->arena);
    platform_free_lock(rulesets->lock);
    *rulesets = (struct ruleset_cache){0};
}
