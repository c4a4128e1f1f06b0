#include "base/io/files.h"

#include "base/hash.h"
#include "base/io/ignored_files.h"
#include "base/io/zip_archive.h"
#include "base/io/zip_folder.h"
#include "base/limits.h"
#include "base/memory/table.h"
#include "base/text/errors.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 << 10 };

struct files {
    struct store *store;
    bool is_noting;
    uint64_t *hash_of_opened; /* may be NULL */
};

/* The locks are NULL while there is one thread. */
struct store {
    struct files noting, unnoted;
    struct file_system system;

    struct lock *notes_lock;
    struct arena arena;
    struct table noted; /* by identity */

    /* For the standard input and all use of a zip_folder. */
    struct lock *reading_lock;
    struct zip_folder *zip; /* the last, or else each look into an archive would read its whole directory again */
};

struct input_file {
    struct store *store;
    struct lock *lock; /* if other threads may read from the same source */
    void *file;
    int64_t offset;
    struct zip_folder *zip; /* with the next two, in place of `file` */
    zip_file_t *member;
    zip_uint64_t left; /* of the member's stated size */
};

/* A path that leads into an archive. */
struct inside {
    struct arena arena;
    struct lock *held;
    struct zip_folder *zip;
    const char *name;
};

struct identity_key {
    char text[sizeof "ffffffffffffffff:ffffffffffffffff"];
};

struct files *files_create(struct file_system system)
{
    struct store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    *store = (struct store){{store, true}, {store, false}, system};
    return &store->noting;
}

void files_free(struct files *files)
{
    if (!files)
        return;
    struct store *store = files->store;
    zip_folder_release(store->zip);
    platform_free_lock(store->notes_lock);
    platform_free_lock(store->reading_lock);
    arena_free(&store->arena);
    free(store);
}

bool files_share(struct files *files)
{
    struct store *store = files->store;
    store->notes_lock = store->notes_lock ? store->notes_lock : platform_create_lock();
    store->reading_lock = store->reading_lock ? store->reading_lock : platform_create_lock();
    return store->notes_lock && store->reading_lock;
}

struct files *files_unnoted(struct files *files)
{
    return &files->store->unnoted;
}

struct files *files_hashed(const struct files *files, struct arena *arena, uint64_t *hash)
{
    struct files *hashed = arena_alloc(arena, sizeof *hashed);
    if (hashed) {
        *hashed = *files;
        hashed->hash_of_opened = hash;
    }
    return hashed;
}

const struct file_system *files_system(const struct files *files)
{
    return &files->store->system;
}

/* Without a look into any archive. */
static enum file_kind outer_kind(const struct store *store, const char *path)
{
    return store->system.file_kind(store->system.user, path);
}

static bool make_key(const struct store *store, const char *path, struct identity_key *key)
{
    struct file_identity file;
    return store->system.identify(store->system.user, path, &file) &&
           snprintf(key->text, sizeof key->text, "%" PRIx64 ":%" PRIx64, file.volume, file.number) > 0;
}

bool files_note(struct files *files, const char *path)
{
    struct store *store = files->store;
    struct identity_key key;
    if (!files->is_noting || !make_key(store, path, &key))
        return true;
    platform_lock(store->notes_lock);
    bool is_noted = table_obtain(&store->noted, &store->arena, key.text, 1) != NULL;
    platform_unlock(store->notes_lock);
    return is_noted;
}

bool files_note_all(struct files *files, struct word_list paths)
{
    for (size_t i = 0; i < paths.count; i++) {
        if (!files_note(files, paths.words[i]))
            return false;
    }
    return true;
}

bool files_is_noted(struct files *files, const char *path)
{
    struct store *store = files->store;
    struct identity_key key;
    /* A terminal is both read and written. A file that is to be written as "-" is not the standard input. */
    if (outer_kind(store, path) != FILE_REGULAR || !make_key(store, files_is_standard_input(path) ? "./-" : path, &key))
        return false;
    platform_lock(store->notes_lock);
    bool is_noted = table_find(&store->noted, key.text) != NULL;
    platform_unlock(store->notes_lock);
    return is_noted;
}

/* Makes it the store's archive, under the reading lock. */
static bool open_zip(struct store *store, const char *path, struct message *problem)
{
    if (store->zip && strcmp(zip_folder_path(store->zip), path) == 0)
        return true;
    struct zip_folder *zip = zip_folder_open(&store->system, path, problem);
    if (zip) {
        zip_folder_release(store->zip);
        store->zip = zip;
    }
    return zip != NULL;
}

bool files_can_list_zip(struct files *files, const char *path, struct message *problem)
{
    platform_lock(files->store->reading_lock);
    bool is_open = open_zip(files->store, path, problem);
    platform_unlock(files->store->reading_lock);
    return is_open;
}

/* Without "." and "..". NULL if it would leave the archive. */
static const char *resolve(struct arena *arena, const char *name)
{
    struct buffer resolved = {0};
    char *rest = arena_text(arena, name);
    for (const char *part; rest && (part = text_cut_word(&rest, "/"));) {
        const char *slash = strrchr(buffer_text(&resolved), '/');
        if (strcmp(part, "..") == 0 && resolved.length == 0)
            rest = NULL;
        else if (strcmp(part, "..") == 0)
            buffer_truncate(&resolved, slash ? (size_t)(slash - resolved.bytes) : 0);
        else if (strcmp(part, ".") != 0)
            buffer_format(&resolved, "%s%s", resolved.length > 0 ? "/" : "", part);
    }
    const char *text = buffer_finish(&resolved, arena);
    return rest ? text : NULL;
}

/* The archive itself counts as its top folder. `inside` starts zeroed, and must be left whatever the result. */
static bool look_inside(struct store *store, const char *path, struct inside *inside)
{
    char *outer = arena_text(&inside->arena, path);
    if (!outer)
        return false;
    enum file_kind kind = outer_kind(store, outer);
    for (char *slash; kind == FILE_MISSING && (slash = strrchr(outer, '/')); kind = outer_kind(store, outer))
        *slash = '\0';
    if (kind != FILE_REGULAR)
        return false;
    inside->held = store->reading_lock;
    platform_lock(inside->held);
    if (!open_zip(store, outer, &(struct message){0}))
        return false;
    inside->zip = store->zip;
    inside->name = resolve(&inside->arena, path + strlen(outer));
    return inside->name != NULL;
}

/* False if memory ran out, and `owner` then fails unless it is NULL. */
static bool leave(struct inside *inside, struct arena *owner)
{
    bool has_failed = inside->arena.failed;
    platform_unlock(inside->held);
    arena_free(&inside->arena);
    if (owner && has_failed)
        owner->failed = true;
    return !has_failed;
}

bool files_is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

enum file_kind files_kind(struct files *files, const char *path)
{
    enum file_kind kind = files_is_standard_input(path) ? FILE_SPECIAL : outer_kind(files->store, path);
    struct inside inside = {0};
    if (kind == FILE_MISSING && look_inside(files->store, path, &inside))
        kind = zip_folder_kind(inside.zip, inside.name);
    /* In doubt it is there, so that it is opened, and not passed over. */
    return leave(&inside, NULL) ? kind : FILE_REGULAR;
}

const char *files_enclosing_zip(struct files *files, struct arena *arena, const char *path)
{
    struct inside inside = {0};
    bool is_inside = outer_kind(files->store, path) == FILE_MISSING && look_inside(files->store, path, &inside);
    const char *zip = is_inside ? arena_text(arena, zip_folder_path(inside.zip)) : NULL;
    leave(&inside, arena);
    return zip;
}

char *files_real_path(struct files *files, struct arena *arena, const char *path)
{
    const struct file_system *system = &files->store->system;
    char *real = system->real_path(system->user, arena, path);
    struct inside inside = {0};
    if (!real && look_inside(files->store, path, &inside) && zip_folder_kind(inside.zip, inside.name) != FILE_MISSING) {
        real = system->real_path(system->user, arena, zip_folder_path(inside.zip));
        real = real && *inside.name ? arena_format(arena, "%s/%s", real, inside.name) : real;
    }
    leave(&inside, arena);
    return real;
}

bool files_is_link(struct files *files, const char *path)
{
    const struct file_system *system = &files->store->system;
    return system->is_link && system->is_link(system->user, path);
}

const char *files_follow_links(struct files *files, struct arena *arena, const char *path)
{
    const struct file_system *system = &files->store->system;
    return system->follow_links ? system->follow_links(system->user, arena, path) : path;
}

bool files_are_same(struct files *files, const char *left, const char *right)
{
    struct identity_key keys[2];
    if (outer_kind(files->store, left) != FILE_MISSING)
        return make_key(files->store, left, &keys[0]) && make_key(files->store, right, &keys[1]) &&
               strcmp(keys[0].text, keys[1].text) == 0;
    struct arena arena = {0};
    const char *first = files_real_path(files, &arena, left);
    const char *second = first ? files_real_path(files, &arena, right) : NULL;
    bool are_same = second && strcmp(first, second) == 0;
    arena_free(&arena);
    return are_same;
}

bool files_version(struct files *files, const char *path, struct file_version *version)
{
    const struct file_system *system = &files->store->system;
    *version = (struct file_version){0};
    struct inside inside = {0};
    bool is_known = files_is_standard_input(path) || system->file_version(system->user, path, version) ||
                    (look_inside(files->store, path, &inside) && zip_folder_version(inside.zip, inside.name, version));
    leave(&inside, NULL);
    return is_known;
}

uint64_t files_hash_identity(struct files *files, const char *path, uint64_t hash)
{
    const struct file_system *system = &files->store->system;
    struct file_identity identity = {0};
    hash = hash_number(hash_text(hash, path), system->identify(system->user, path, &identity));
    return hash_bytes(hash, &identity, sizeof identity);
}

uint64_t files_hash(struct files *files, const char *path, uint64_t hash)
{
    struct file_version version;
    hash = hash_number(files_hash_identity(files, path, hash), files_version(files, path, &version));
    return hash_bytes(hash, &version, sizeof version);
}

static const char **without_ignored_files(const char **names)
{
    size_t count = 0;
    for (const char **name = names; name && *name; name++) {
        if (!is_ignored_file(*name))
            names[count++] = *name;
    }
    if (names)
        names[count] = NULL;
    return names;
}

const char **files_list(struct files *files, struct arena *arena, const char *folder)
{
    struct store *store = files->store;
    if (outer_kind(store, folder) == FILE_FOLDER)
        return without_ignored_files(store->system.list_folder(store->system.user, arena, folder));
    struct inside inside = {0};
    const char **names = look_inside(store, folder, &inside) ? zip_folder_list(inside.zip, arena, inside.name) : NULL;
    leave(&inside, arena);
    return names;
}

/* Leaves `*problem` as it is if the path leads into no archive. */
static void open_member(struct files *files, const char *path, struct input_file *file, struct message *problem)
{
    struct inside inside = {0};
    if (look_inside(files->store, path, &inside) && !files_note(files, zip_folder_path(inside.zip)))
        inside.arena.failed = true;
    else if (inside.name)
        file->member = zip_folder_open_file(inside.zip, inside.name, &file->left, problem);
    if (file->member) {
        file->lock = inside.held;
        file->zip = inside.zip;
        zip_folder_retain(file->zip);
    }
    if (!leave(&inside, NULL))
        problem->id = errors_no_memory;
}

struct input_file *files_open(struct files *files, const char *path, struct message *problem)
{
    struct store *store = files->store;
    struct input_file *file = files_note(files, path) ? calloc(1, sizeof *file) : NULL;
    if (!file) {
        problem->id = errors_no_memory;
        return NULL;
    }
    if (files->hash_of_opened)
        *files->hash_of_opened = files_hash(files, path, *files->hash_of_opened);
    *file = (struct input_file){store, files_is_standard_input(path) ? store->reading_lock : NULL};
    platform_lock(file->lock);
    file->file = store->system.open(store->system.user, path, problem);
    platform_unlock(file->lock);
    if (!file->file && problem->id != errors_no_memory)
        open_member(files, path, file, problem);
    if (!file->file && !file->member) {
        free(file);
        return NULL;
    }
    problem->id = NULL;
    return file;
}

size_t files_read(struct input_file *file, void *bytes, size_t capacity, struct message *problem)
{
    const struct file_system *system = &file->store->system;
    platform_lock(file->lock);
    size_t length = file->member ? zip_read_stated(file->member, &file->left, bytes, capacity, problem)
                                 : system->read(system->user, file->file, file->offset, bytes, capacity, problem);
    platform_unlock(file->lock);
    file->offset += (int64_t)length;
    return length;
}

void files_close(struct input_file *file)
{
    if (!file)
        return;
    const struct file_system *system = &file->store->system;
    platform_lock(file->lock);
    if (file->member)
        zip_fclose(file->member);
    else if (system->close)
        system->close(system->user, file->file);
    zip_folder_release(file->zip);
    platform_unlock(file->lock);
    free(file);
}

bool files_read_all(struct files *files, const char *path, struct buffer *bytes, struct message *problem)
{
    struct input_file *file = files_open(files, path, problem);
    char chunk[CHUNK_BYTES];
    for (size_t length; file && !problem->id && (length = files_read(file, chunk, sizeof chunk, problem)) > 0;) {
        buffer_add_part(bytes, chunk, length);
        problem->id = bytes->length > LIMIT_FILE_BYTES ? strerror(EFBIG) : problem->id;
    }
    files_close(file);
    return !problem->id;
}

uint64_t files_standard_input_hash(struct files *files, struct arena *arena)
{
    struct message problem = {0};
    struct input_file *file = files_open(files, "-", &problem);
    unsigned char chunk[CHUNK_BYTES];
    uLong checksums[] = {crc32(0, NULL, 0), adler32(0, NULL, 0)};
    for (size_t length; file && (length = files_read(file, chunk, sizeof chunk, &problem)) > 0;) {
        checksums[0] = crc32(checksums[0], chunk, (uInt)length);
        checksums[1] = adler32(checksums[1], chunk, (uInt)length);
    }
    files_close(file);
    arena->failed = arena->failed || problem.id == errors_no_memory;
    return (uint64_t)checksums[0] << 32 | checksums[1];
}
