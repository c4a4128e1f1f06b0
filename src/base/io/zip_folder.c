#include "base/io/zip_folder.h"

#include "base/io/ignored_files.h"
#include "base/io/zip_archive.h"
#include "base/memory/word_list.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"
#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

struct member {
    const char *name;
    zip_uint64_t index;
};

struct zip_folder {
    struct arena arena;
    const char *path;
    zip_t *archive;
    struct member *members; /* the files, in the order of compare_paths */
    size_t count;
    size_t users;
};

/* Byte order within each folder, so that all below a name follows it directly. */
static int compare_paths(const char *left, const char *right)
{
    while (*left && *left == *right)
        left++, right++;
    int first = *left == '/' ? 1 : *left ? (unsigned char)*left + 1 : 0;
    int second = *right == '/' ? 1 : *right ? (unsigned char)*right + 1 : 0;
    return first - second;
}

static int compare_members(const void *left, const void *right)
{
    return compare_paths(((const struct member *)left)->name, ((const struct member *)right)->name);
}

/* What follows `folder` in `name`, or NULL if that lies elsewhere. */
static const char *part_below(const char *name, const char *folder)
{
    size_t length = strlen(folder);
    if (length == 0)
        return name;
    return strncmp(name, folder, length) == 0 && name[length] == '/' ? name + length + 1 : NULL;
}

/* A name that tries to leave the archive stays inside it, where it is seen like any other. */
static const char *tidy_name(struct arena *arena, const char *name)
{
    struct buffer tidy = {0};
    char *rest = arena_text(arena, name);
    for (const char *part; rest && (part = text_cut_word(&rest, "/\\"));) {
        if (strcmp(part, ".") != 0)
            buffer_format(&tidy, "%s%s", tidy.length > 0 ? "/" : "", strcmp(part, "..") == 0 ? "__" : part);
    }
    return buffer_finish(&tidy, arena);
}

/* Gives the problem, or no id. */
static struct message index_members(struct zip_folder *folder)
{
    size_t count = (size_t)zip_get_num_entries(folder->archive, 0);
    folder->members = arena_array(&folder->arena, count, sizeof *folder->members);
    for (size_t i = 0; !folder->arena.failed && i < count; i++) {
        const char *name = zip_get_name(folder->archive, i, 0);
        if (!name)
            return (struct message){zip_archive_damaged};
        const char *tidy = tidy_name(&folder->arena, name);
        if (tidy && *tidy && !text_ends_with(name, "/") && !text_ends_with(name, "\\") && !is_ignored_file(tidy))
            folder->members[folder->count++] = (struct member){tidy, i};
    }
    if (folder->arena.failed)
        return (struct message){errors_no_memory};
    qsort(folder->members, folder->count, sizeof *folder->members, compare_members);
    for (size_t i = 1; i < folder->count; i++) {
        const char *earlier = folder->members[i - 1].name;
        if (strcmp(earlier, folder->members[i].name) == 0 || part_below(folder->members[i].name, earlier))
            return (struct message){N_("it holds two files of one name, and one would hide the other")};
    }
    return (struct message){0};
}

struct zip_folder *zip_folder_open(const struct file_system *system, const char *path, struct message *problem)
{
    struct zip_folder *folder = calloc(1, sizeof *folder);
    if (folder) {
        folder->users = 1;
        folder->path = arena_text(&folder->arena, path);
    }
    if (!folder || !folder->path)
        problem->id = errors_no_memory;
    else if ((folder->archive = zip_archive_open_file(system, path, problem)))
        *problem = index_members(folder);
    if (!problem->id)
        return folder;
    zip_folder_release(folder);
    return NULL;
}

void zip_folder_retain(struct zip_folder *folder)
{
    folder->users++;
}

void zip_folder_release(struct zip_folder *folder)
{
    if (!folder || --folder->users > 0)
        return;
    if (folder->archive)
        zip_discard(folder->archive);
    arena_free(&folder->arena);
    free(folder);
}

const char *zip_folder_path(const struct zip_folder *folder)
{
    return folder->path;
}

/* The place of the first member that does not come before `name`. */
static size_t find_place(const struct zip_folder *folder, const char *name)
{
    size_t low = 0;
    for (size_t high = folder->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare_paths(folder->members[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

enum file_kind zip_folder_kind(const struct zip_folder *folder, const char *name)
{
    size_t place = find_place(folder, name);
    if (place < folder->count && strcmp(folder->members[place].name, name) == 0)
        return FILE_REGULAR;
    return !*name || (place < folder->count && part_below(folder->members[place].name, name)) ? FILE_FOLDER
                                                                                              : FILE_MISSING;
}

const char **zip_folder_list(const struct zip_folder *folder, struct arena *arena, const char *name)
{
    if (zip_folder_kind(folder, name) != FILE_FOLDER)
        return NULL;
    struct word_list names = {0};
    for (size_t i = find_place(folder, name); !arena->failed && i < folder->count; i++) {
        const char *below = part_below(folder->members[i].name, name);
        if (!below)
            break;
        if (names.count == 0 || !part_below(below, names.words[names.count - 1]))
            word_list_add(&names, arena, arena_text_part(arena, below, strcspn(below, "/")));
    }
    return word_list_end(names, arena);
}

static bool find_status(const struct zip_folder *folder, const char *name, zip_stat_t *status)
{
    return zip_folder_kind(folder, name) == FILE_REGULAR &&
           zip_stat_index(folder->archive, folder->members[find_place(folder, name)].index, 0, status) == 0;
}

bool zip_folder_version(const struct zip_folder *folder, const char *name, struct file_version *version)
{
    zip_stat_t status;
    if (!find_status(folder, name, &status) || status.size > INT64_MAX)
        return false;
    *version = (struct file_version){(int64_t)status.size, (int64_t)status.mtime * 1000};
    return true;
}

zip_file_t *zip_folder_open_file(const struct zip_folder *folder, const char *name, zip_uint64_t *size,
                                 struct message *problem)
{
    zip_stat_t status;
    problem->id = N_("the ZIP archive holds no such file");
    if (!find_status(folder, name, &status))
        return NULL;
    problem->id = status.encryption_method != ZIP_EM_NONE ? N_("its ZIP archive needs a password; unpack that first")
                                                          : N_("its ZIP data is damaged, or packed in an unknown way");
    *size = status.size;
    return zip_fopen_index(folder->archive, status.index, 0);
}
