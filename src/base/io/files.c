#include "base/io/files.h"

#include "base/io/ignored_files.h"
#include "base/io/inputs.h"
#include "base/io/zip_folder.h"
#include "base/limits.h"
#include "base/text/buffer.h"
#include "base/text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 << 10 };

const char files_no_memory[] = "out of memory";

/* Readers open files by their paths alone. Without this, each look into an archive would read its whole
 * directory again, and the standard input could be read only once. */
static _Thread_local struct {
    struct zip_folder *zip;
    FILE *standard_input;
} kept;

struct input_file {
    FILE *file;
    long offset; /* in the copy of the standard input, which all its readers share */
    struct zip_folder *zip;
    zip_file_t *member;
    zip_uint64_t left; /* of the member's stated size */
};

/* A path that leads into an archive. Its owner frees `arena`. */
struct inside {
    struct arena arena;
    struct zip_folder *zip;
    const char *name;
};

void files_forget(void)
{
    zip_folder_release(kept.zip);
    if (kept.standard_input)
        (void)fclose(kept.standard_input);
    kept.zip = NULL;
    kept.standard_input = NULL;
}

const char *files_zip_problem(const char *path)
{
    if (kept.zip && strcmp(zip_folder_path(kept.zip), path) == 0)
        return NULL;
    const char *problem = NULL;
    struct zip_folder *zip = zip_folder_open(path, &problem);
    if (zip) {
        zip_folder_release(kept.zip);
        kept.zip = zip;
    }
    return problem;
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

/* The archive itself counts as its top folder. */
static bool look_inside(const char *path, struct inside *inside)
{
    *inside = (struct inside){0};
    char *outer = arena_text(&inside->arena, path);
    if (!outer)
        return false;
    enum file_kind kind = platform_file_kind(outer);
    for (char *slash; kind == FILE_MISSING && (slash = strrchr(outer, '/')); kind = platform_file_kind(outer))
        *slash = '\0';
    if (kind != FILE_REGULAR || files_zip_problem(outer))
        return false;
    inside->zip = kept.zip;
    inside->name = resolve(&inside->arena, path + strlen(outer));
    return inside->name != NULL;
}

bool files_is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

enum file_kind files_kind(const char *path)
{
    enum file_kind kind = files_is_standard_input(path) ? FILE_SPECIAL : platform_file_kind(path);
    struct inside inside = {0};
    if (kind == FILE_MISSING && look_inside(path, &inside))
        kind = zip_folder_kind(inside.zip, inside.name);
    /* In doubt it is there, so that it is opened, and not passed over. */
    kind = inside.arena.failed ? FILE_REGULAR : kind;
    arena_free(&inside.arena);
    return kind;
}

const char *files_enclosing_zip(struct arena *arena, const char *path)
{
    struct inside inside = {0};
    bool is_inside = platform_file_kind(path) == FILE_MISSING && look_inside(path, &inside);
    arena_free_scratch(&inside.arena, arena);
    return is_inside ? arena_text(arena, zip_folder_path(inside.zip)) : NULL;
}

char *files_real_path(struct arena *arena, const char *path)
{
    char *real = platform_real_path(arena, path);
    struct inside inside = {0};
    if (!real && look_inside(path, &inside) && zip_folder_kind(inside.zip, inside.name) != FILE_MISSING) {
        real = platform_real_path(arena, zip_folder_path(inside.zip));
        real = real && *inside.name ? arena_format(arena, "%s/%s", real, inside.name) : real;
    }
    arena_free_scratch(&inside.arena, arena);
    return real;
}

bool files_are_same(const char *left, const char *right)
{
    if (platform_file_kind(left) != FILE_MISSING)
        return platform_same_file(left, right);
    struct arena arena = {0};
    const char *first = files_real_path(&arena, left);
    const char *second = first ? files_real_path(&arena, right) : NULL;
    bool are_same = second && strcmp(first, second) == 0;
    arena_free(&arena);
    return are_same;
}

bool files_version(const char *path, struct file_version *version)
{
    *version = (struct file_version){0};
    struct inside inside = {0};
    bool is_known = files_is_standard_input(path) || platform_file_version(path, version) ||
                    (look_inside(path, &inside) && zip_folder_version(inside.zip, inside.name, version));
    arena_free(&inside.arena);
    return is_known;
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

const char **files_list(struct arena *arena, const char *folder)
{
    if (platform_file_kind(folder) == FILE_FOLDER)
        return without_ignored_files(platform_list_folder(arena, folder));
    struct inside inside;
    const char **names = look_inside(folder, &inside) ? zip_folder_list(inside.zip, arena, inside.name) : NULL;
    arena_free_scratch(&inside.arena, arena);
    return names;
}

/* It stops just beyond the limit, which the reader then reports. */
static FILE *copy_standard_input(void)
{
    FILE *input = platform_standard_input();
    FILE *copy = platform_temporary_file();
    char chunk[CHUNK_BYTES];
    bool is_whole = copy != NULL;
    uLong checksums[] = {crc32(0, NULL, 0), adler32(0, NULL, 0)};
    for (size_t total = 0; is_whole && total <= LIMIT_FILE_BYTES && !feof(input);) {
        size_t length = fread(chunk, 1, sizeof chunk, input);
        is_whole = !ferror(input) && fwrite(chunk, 1, length, copy) == length;
        total += length;
        checksums[0] = crc32(checksums[0], (const Bytef *)chunk, (uInt)length);
        checksums[1] = adler32(checksums[1], (const Bytef *)chunk, (uInt)length);
    }
    inputs_set_standard_input_hash((uint64_t)checksums[0] << 32 | checksums[1]);
    if (is_whole && fflush(copy) == 0)
        return copy;
    int cause = errno;
    if (copy)
        (void)fclose(copy);
    errno = cause;
    return NULL;
}

struct input_file *files_open(const char *path, const char **problem)
{
    struct input_file *file = inputs_note(path) ? calloc(1, sizeof *file) : NULL;
    if (!file) {
        *problem = files_no_memory;
        return NULL;
    }
    if (files_is_standard_input(path) && !kept.standard_input)
        kept.standard_input = copy_standard_input();
    file->file = files_is_standard_input(path) ? kept.standard_input : platform_open(path);
    if (file->file)
        return file;
    *problem = strerror(errno);
    struct inside inside;
    if (look_inside(path, &inside) && !inputs_note(zip_folder_path(inside.zip)))
        inside.arena.failed = true;
    else if (inside.name)
        file->member = zip_folder_open_file(inside.zip, inside.name, &file->left, problem);
    *problem = inside.arena.failed ? files_no_memory : *problem;
    arena_free(&inside.arena);
    if (!file->member) {
        free(file);
        return NULL;
    }
    file->zip = inside.zip;
    zip_folder_retain(file->zip);
    return file;
}

size_t files_read(struct input_file *file, void *bytes, size_t capacity, const char **problem)
{
    if (file->member)
        return zip_read_stated(file->member, &file->left, bytes, capacity, problem);
    bool is_placed = file->file != kept.standard_input || fseek(file->file, file->offset, SEEK_SET) == 0;
    size_t length = is_placed ? fread(bytes, 1, capacity, file->file) : 0;
    file->offset += (long)length;
    if (is_placed && !ferror(file->file))
        return length;
    *problem = strerror(errno);
    return 0;
}

void files_close(struct input_file *file)
{
    if (!file)
        return;
    if (file->member)
        zip_fclose(file->member);
    else if (file->file != kept.standard_input)
        (void)fclose(file->file);
    zip_folder_release(file->zip);
    free(file);
}
