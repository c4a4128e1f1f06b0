#include "support/memory_files.h"

#include "base/memory/word_list.h"

#include <errno.h>
#include <string.h>

/* Where a path leads: to a file, or to the folder that the first `length` bytes of a file's path name. */
struct place {
    enum file_kind kind;
    size_t file; /* the first that lies there */
    size_t length;
};

/* What follows the folder in the path of a file, or NULL if that lies elsewhere. */
static const char *part_below(const struct memory_files *memory, struct place folder, size_t file)
{
    const char *path = memory->items[file].path;
    if (folder.length == 0)
        return path;
    bool is_below = strncmp(path, memory->items[folder.file].path, folder.length) == 0 && path[folder.length] == '/';
    return is_below ? path + folder.length + 1 : NULL;
}

static struct place find_child(const struct memory_files *memory, struct place folder, const char *name, size_t length)
{
    for (size_t i = 0; i < memory->count; i++) {
        const char *below = part_below(memory, folder, i);
        if (below && strcspn(below, "/") == length && strncmp(below, name, length) == 0)
            return (struct place){below[length] ? FILE_FOLDER : FILE_REGULAR, i,
                                  (size_t)(below - memory->items[i].path) + length};
    }
    return (struct place){FILE_MISSING};
}

static struct place find_parent(const struct memory_files *memory, struct place folder)
{
    while (folder.length > 0 && memory->items[folder.file].path[--folder.length] != '/')
        continue;
    size_t first = 0;
    while (first < folder.file && !part_below(memory, folder, first))
        first++;
    return (struct place){FILE_FOLDER, first, folder.length};
}

static struct place find(const struct memory_files *memory, const char *path)
{
    struct place place = {*path ? FILE_FOLDER : FILE_MISSING};
    for (size_t length = 0; *path; path += length + (length == 0)) {
        length = strcspn(path, "/");
        if (place.kind != FILE_FOLDER)
            return (struct place){FILE_MISSING};
        if (length == strlen("..") && strncmp(path, "..", length) == 0)
            place = find_parent(memory, place);
        else if (length > 1 || (length == 1 && *path != '.'))
            place = find_child(memory, place, path, length);
    }
    return place;
}

static enum file_kind file_kind(void *user, const char *path)
{
    return find(user, path).kind;
}

static bool file_version(void *user, const char *path, struct file_version *version)
{
    const struct memory_files *memory = user;
    struct place place = find(memory, path);
    *version = (struct file_version){place.kind == FILE_REGULAR ? (int64_t)memory->items[place.file].length : 0};
    return place.kind != FILE_MISSING;
}

static const char **list_folder(void *user, struct arena *arena, const char *path)
{
    const struct memory_files *memory = user;
    struct place folder = find(memory, path);
    struct word_list names = {0};
    if (folder.kind != FILE_FOLDER)
        return NULL;
    for (size_t i = 0; i < memory->count; i++) {
        const char *below = part_below(memory, folder, i);
        size_t length = below ? strcspn(below, "/") : 0;
        if (below && find_child(memory, folder, below, length).file == i &&
            (below = arena_text_part(arena, below, length)))
            word_list_add(&names, arena, below);
    }
    word_list_sort(names);
    return word_list_end(names, arena);
}

static char *real_path(void *user, struct arena *arena, const char *path)
{
    const struct memory_files *memory = user;
    struct place place = find(memory, path);
    if (place.kind == FILE_MISSING)
        return NULL;
    const char *way = place.length > 0 ? arena_text_part(arena, memory->items[place.file].path, place.length) : "";
    return way ? arena_format(arena, "/%s", way) : NULL;
}

static bool identify(void *user, const char *path, struct file_identity *identity)
{
    struct place place = find(user, path);
    *identity = (struct file_identity){place.length, place.file};
    return place.kind != FILE_MISSING;
}

static void *open_file(void *user, const char *path, struct message *problem)
{
    struct memory_files *memory = user;
    struct place place = find(memory, path);
    if (place.kind == FILE_REGULAR)
        return &memory->items[place.file];
    problem->id = strerror(place.kind == FILE_FOLDER ? EISDIR : ENOENT);
    return NULL;
}

static size_t read_file(void *user, void *opened, int64_t offset, void *bytes, size_t capacity, struct message *problem)
{
    (void)user;
    (void)problem;
    const struct memory_file *file = opened;
    if ((uint64_t)offset >= file->length)
        return 0;
    size_t left = file->length - (size_t)offset;
    size_t length = left < capacity ? left : capacity;
    memcpy(bytes, file->bytes + offset, length);
    return length;
}

struct file_system memory_file_system(struct memory_files *memory)
{
    return (struct file_system){file_kind, file_version, list_folder, real_path,
                                identify,  open_file,    read_file,   .user = memory};
}
