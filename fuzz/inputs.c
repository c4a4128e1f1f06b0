#include "inputs.h"

#include "base/io/disk_files.h"
#include "base/text/wildcard.h"
#include "games/game_cache.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

/* On the disk, each of these may be an archive or a folder. In memory it is an archive. */
static const char *const archive_endings[] = {".vlog", ".vmod", NULL};

struct loader {
    struct seeds *seeds;
    struct arena *arena;
    struct files *disk;
};

_Noreturn void cannot(const char *what, const char *path)
{
    (void)fprintf(stderr, "cannot %s %s\n", what, path ? path : "");
    abort();
}

struct memory_file read_whole(struct files *files, struct arena *arena, const char *path)
{
    struct message problem = {0};
    struct input_file *file = files_open(files, path, &problem);
    REQUIRE(file != NULL, "open", path);
    problem.id = NULL;
    struct buffer whole = {0};
    char chunk[BUFSIZ];
    for (size_t length; (length = files_read(file, chunk, sizeof chunk, &problem)) > 0;)
        buffer_add_part(&whole, chunk, length);
    files_close(file);
    size_t length = whole.length;
    const char *bytes = buffer_finish(&whole, arena);
    REQUIRE(bytes && !problem.id, "read", path);
    return (struct memory_file){path, bytes, length};
}

/* A ZIP archive of the members, with `changed` in the place of its namesake. The arena owns the bytes. */
static struct memory_file pack(const char *path, struct memory_files members, const struct memory_file *changed,
                               struct arena *arena)
{
    enum { SOME_DAY = 1000000000 }; /* so that the bytes are the same on every run */
    zip_source_t *packed = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = packed ? zip_open_from_source(packed, ZIP_TRUNCATE, NULL) : NULL;
    REQUIRE(archive != NULL, "create", path);
    zip_source_keep(packed);
    for (size_t i = 0; i < members.count; i++) {
        const struct memory_file *file =
            changed && changed->path == members.items[i].path ? changed : &members.items[i];
        zip_source_t *source = zip_source_buffer(archive, file->bytes, file->length, 0);
        REQUIRE(source && zip_file_add(archive, file->path, source, 0) >= 0 &&
                    zip_file_set_mtime(archive, i, SOME_DAY, 0) == 0 &&
                    zip_set_file_compression(archive, i, ZIP_CM_STORE, 0) == 0,
                "add to", path);
    }
    zip_stat_t status;
    REQUIRE(zip_close(archive) == 0 && zip_source_stat(packed, &status) == 0, "pack", path);
    char *bytes = arena_alloc(arena, status.size);
    REQUIRE(bytes && zip_source_open(packed) == 0 &&
                zip_source_read(packed, bytes, status.size) == (zip_int64_t)status.size,
            "pack", path);
    zip_source_free(packed);
    return (struct memory_file){path, bytes, status.size};
}

static struct memory_files load_folder(const struct loader *loader, const char *root);

/* `name` is the way from `root`, or NULL for that itself. */
static void add_tree(const struct loader *loader, struct memory_files *memory, const char *root, const char *name)
{
    const char *path = name ? path_join(loader->arena, root, name) : root;
    REQUIRE(path != NULL, "look into", root);
    bool is_archive = name && text_ends_with_any(name, archive_endings);
    if (name && (is_archive || files_kind(loader->disk, path) != FILE_FOLDER)) {
        struct memory_file file = is_archive ? pack(name, load_folder(loader, path), NULL, loader->arena)
                                             : read_whole(loader->disk, loader->arena, path);
        memory->items = arena_grow(loader->arena, memory->items, memory->count, sizeof file);
        REQUIRE(memory->items != NULL, "keep", path);
        memory->items[memory->count++] = (struct memory_file){name, file.bytes, file.length};
        return;
    }
    const char **names = files_list(loader->disk, loader->arena, path);
    REQUIRE(names != NULL, "list", path);
    for (; *names; names++) {
        const char *below = name ? path_join(loader->arena, name, *names) : *names;
        REQUIRE(below != NULL, "list", path);
        add_tree(loader, memory, root, below);
    }
}

static struct memory_files load_folder(const struct loader *loader, const char *root)
{
    struct memory_files memory = {0};
    add_tree(loader, &memory, root, NULL);
    return memory;
}

static void add_seed_if_wanted(struct seeds *seeds, struct seed seed, const char *name)
{
    const struct seed_group *group = seed.folder->group;
    REQUIRE(name != NULL, "name a seed in", group->folder);
    if (!wildcard_fits(group->pattern, name))
        return;
    seed.path = path_join(&seeds->arena, group->folder, name);
    seeds->items = arena_grow(&seeds->arena, seeds->items, seeds->count, sizeof seed);
    REQUIRE(seed.path && seeds->items, "keep", name);
    seeds->items[seeds->count++] = seed;
}

static void add_seeds(const struct loader *loader, struct seed_folder *folder, const char *root)
{
    for (size_t i = 0; i < folder->memory.count; i++) {
        const struct memory_file *file = &folder->memory.items[i];
        add_seed_if_wanted(loader->seeds, (struct seed){NULL, folder, i, .original = file}, file->path);
        if (!text_ends_with_any(file->path, archive_endings))
            continue;
        struct memory_files members = load_folder(loader, path_join(loader->arena, root, file->path));
        for (const struct memory_file *member = members.items; member < members.items + members.count; member++)
            add_seed_if_wanted(loader->seeds, (struct seed){NULL, folder, i, members, member},
                               path_join(loader->arena, file->path, member->path));
    }
}

static void load_group(const struct loader *loader, const struct seed_group *group, const char *source)
{
    struct seeds *seeds = loader->seeds;
    const char *root = path_join(loader->arena, source, group->folder);
    struct seed_folder *folder = arena_alloc(loader->arena, sizeof *folder);
    REQUIRE(root && folder, "load", group->folder);
    *folder = (struct seed_folder){group, load_folder(loader, root), .next = seeds->folders};
    seeds->folders = folder;
    struct files *files = folder->rulesets.files = files_create(memory_file_system(&folder->memory));
    struct game_source *games = folder->rulesets.games = game_cache_create(files);
    struct errors errors = {loader->arena};
    for (size_t i = 0; i < count_readings(group); i++)
        REQUIRE(games &&
                    user_input_options(files, games, &group->readings[i].options, false, &folder->options[i], &errors),
                "follow the options for", group->pattern);
    size_t count = seeds->count;
    add_seeds(loader, folder, root);
    REQUIRE(seeds->count > count, "find seeds for", group->pattern);
}

void seeds_load(struct seeds *seeds, const char *source, const char *target)
{
    *seeds = (struct seeds){0};
    struct disk_files disk = {0};
    struct loader loader = {seeds, &seeds->arena, files_create(disk_file_system(&disk))};
    REQUIRE(loader.disk != NULL, "open", source);
    for (const struct seed_group *group = seed_groups; group->target; group++) {
        if (!target || strcmp(group->target, target) == 0)
            load_group(&loader, group, source);
    }
    files_free(loader.disk);
    disk_files_free(&disk);
    REQUIRE(seeds->count > 0, "find a target called", target);
}

void seeds_free(struct seeds *seeds)
{
    for (struct seed_folder *folder = seeds->folders; folder; folder = folder->next) {
        files_free(folder->rulesets.files);
        struct game_source *games = folder->rulesets.games;
        ruleset_cache_free(&folder->rulesets);
        game_cache_free(games);
    }
    arena_free(&seeds->arena);
}

struct input input_parse(const struct seeds *seeds, const char *bytes, size_t length)
{
    for (const struct seed *seed = seeds->items; seed < seeds->items + seeds->count; seed++) {
        size_t line = strlen(seed->path);
        if (length > line && bytes[line] == '\n' && count_readings(seed->folder->group) > 0 &&
            memcmp(bytes, seed->path, line) == 0)
            return (struct input){seed, bytes + line + 1, length - line - 1};
    }
    return (struct input){0};
}

bool input_try(struct input input, size_t reading, struct errors *errors)
{
    const struct seed *seed = input.seed;
    struct seed_folder *folder = seed->folder;
    struct memory_files memory = {arena_array(errors->arena, folder->memory.count, sizeof *memory.items),
                                  folder->memory.count};
    REQUIRE(memory.items != NULL, "copy", folder->group->folder);
    memcpy(memory.items, folder->memory.items, memory.count * sizeof *memory.items);
    struct memory_file *file = &memory.items[seed->file];
    struct memory_file changed = {seed->original->path, input.bytes, input.length};
    *file = seed->members.count > 0 ? pack(file->path, seed->members, &changed, errors->arena) : changed;

    const struct reading *way = &folder->group->readings[reading];
    struct attempt attempt = {way->path ? way->path : file->path, folder->options[reading], &folder->rulesets, errors};
    attempt.input.files = files_create(memory_file_system(&memory));
    REQUIRE(attempt.input.files != NULL, "open", folder->group->folder);
    way->read(&attempt);
    files_free(attempt.input.files);
    return !attempt.is_written_wrongly;
}
