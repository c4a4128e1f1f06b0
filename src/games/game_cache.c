#include "games/game_cache.h"

#include "base/io/shipped.h"
#include "base/io/text_stream.h"
#include "base/os/platform.h"
#include "games/game.h"

#include <stdlib.h>

/* A game is known by its text. So a player's copy of the club's file is the club's game, and a changed one is not. */
struct cached_game {
    struct arena arena;
    const char *text;
    const struct game_kind *kind;
    struct cached_game *next;
};

struct game_cache {
    struct game_source source;
    struct files *files;
    struct lock *lock;
    struct cached_game *first;
    size_t bytes; /* that users' games hold */
};

const char *game_name_at(size_t index)
{
    if (index == 0)
        return DEFAULT_GAME;
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, SHIPPED_GAMES) == 0 && strcmp(file->name, DEFAULT_GAME) != 0 && --index == 0)
            return file->name;
    }
    return NULL;
}

bool game_file_is_named(struct files *files, const char *name)
{
    if (!shipped_name_is_path(name))
        return shipped_find(SHIPPED_GAMES, name) && !shipped_find("rulesets", name);
    struct arena arena = {0};
    struct errors unheard = {.arena = &arena};
    struct text_stream *stream = text_stream_open(files, name, &unheard);
    bool is_game = stream && xml_has_root(text_stream_peek(stream), "game");
    text_stream_close(stream);
    arena_free(&arena);
    return is_game;
}

static void free_game(struct cached_game *game)
{
    arena_free(&game->arena);
    free(game);
}

static const struct game_kind *add_game(struct game_cache *cache, struct xml_source source, bool is_shipped,
                                        struct errors *errors)
{
    struct cached_game *game = calloc(1, sizeof *game);
    if (!game) {
        errors_out_of_memory(errors);
        return NULL;
    }
    struct errors own_errors = {.arena = &game->arena};
    if (!is_shipped)
        source = (struct xml_source){arena_text(&game->arena, source.file), arena_text(&game->arena, source.text)};
    game->text = source.text;
    game->kind = game->arena.failed ? NULL : game_kind_load(source, is_shipped, &own_errors);
    errors_copy(errors, &own_errors);
    if (!game->kind) {
        free_game(game);
        return NULL;
    }
    game->next = cache->first;
    cache->first = game;
    cache->bytes += is_shipped ? 0 : game->arena.held;
    return game->kind;
}

static const struct game_kind *find_or_add(struct game_cache *cache, struct xml_source source, bool is_shipped,
                                           struct errors *errors)
{
    for (const struct cached_game *game = cache->first; game; game = game->next) {
        if (game->text == source.text || strcmp(game->text, source.text) == 0)
            return game->kind;
    }
    if (is_shipped || cache->bytes < LIMIT_GAMES_BYTES)
        return add_game(cache, source, is_shipped, errors);
    errors_add(errors, (struct position){.file = source.file},
               MSG("the game files of this run pass the limit of %d MiB of memory", LIMIT_GAMES_BYTES >> 20));
    return NULL;
}

static struct found_game load(struct game_cache *cache, struct xml_source source, bool is_shipped,
                              struct errors *errors)
{
    platform_lock(cache->lock);
    const struct game_kind *kind = find_or_add(cache, source, is_shipped, errors);
    platform_unlock(cache->lock);
    return kind ? (struct found_game){kind->grammar, kind->vocabulary, is_shipped ? NULL : source.file}
                : (struct found_game){0};
}

static struct found_game load_shipped(struct game_cache *cache, const struct shipped_file *file, struct errors *errors)
{
    return load(cache, (struct xml_source){file->path, (const char *)file->bytes}, true, errors);
}

static struct found_game load_file(struct game_cache *cache, const char *path, struct errors *errors)
{
    const char *text = text_read_file(cache->files, path, errors);
    if (!text)
        return (struct found_game){0};
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, SHIPPED_GAMES) == 0 && strcmp((const char *)file->bytes, text) == 0)
            return load_shipped(cache, file, errors);
    }
    if (strlen(text) <= LIMIT_GAME_FILE_BYTES)
        return load(cache, (struct xml_source){path, text}, false, errors);
    errors_add(errors, (struct position){.file = path},
               MSG("the game file is longer than the limit of %d KiB", LIMIT_GAME_FILE_BYTES >> 10));
    return (struct found_game){0};
}

static void report_unknown(struct game_request request, const char *file_name, struct errors *errors)
{
    struct suggestion nearest = {.typed = request.name};
    for (size_t i = 0; game_name_at(i); i++)
        suggestion_offer(&nearest, game_name_at(i));
    errors_add_unknown(errors, request.named_at, MSG("kind of game"), nearest);
    errors_hint(errors, MSG("hexlint has no game of this name, and finds no game file \"%s\"", file_name));
}

/* NULL after an error. */
static const char *locate(const struct game_cache *cache, struct game_request request, struct errors *errors)
{
    bool is_bare = !shipped_name_is_path(request.name);
    const char *name = arena_format(errors->arena, "%s%s", request.name, is_bare ? ".xml" : "");
    const char *path = name;
    size_t known_errors = errors_count(errors);
    if (name && request.allowed)
        path = locate_file(request.allowed,
                           (struct wanted_file){name, MSG("game file"), NULL, request.named_at, is_bare}, errors);
    else if (name && is_bare && files_kind(cache->files, name) == FILE_MISSING)
        path = NULL;
    if (name && !path && is_bare && errors_count(errors) == known_errors)
        report_unknown(request, name, errors);
    return path;
}

static struct found_game find(struct game_source *source, struct game_request request, struct errors *errors)
{
    struct game_cache *cache = (struct game_cache *)source;
    const struct shipped_file *shipped = shipped_find(SHIPPED_GAMES, request.name);
    if (shipped)
        return load_shipped(cache, shipped, errors);
    const char *path = locate(cache, request, errors);
    return path ? load_file(cache, path, errors) : (struct found_game){0};
}

struct game_source *game_cache_create(struct files *files)
{
    struct game_cache *cache = files ? malloc(sizeof *cache) : NULL;
    struct lock *lock = cache ? platform_create_lock() : NULL;
    if (!lock) {
        free(cache);
        return NULL;
    }
    *cache = (struct game_cache){{find}, files, lock};
    return &cache->source;
}

void game_cache_free(struct game_source *source)
{
    struct game_cache *cache = (struct game_cache *)source;
    if (!cache)
        return;
    while (cache->first) {
        struct cached_game *game = cache->first;
        cache->first = game->next;
        free_game(game);
    }
    platform_free_lock(cache->lock);
    free(cache);
}
