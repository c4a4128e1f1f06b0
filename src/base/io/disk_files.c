#include "base/io/disk_files.h"

#include "base/limits.h"
#include "base/text/errors.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 16 << 10 };

struct disk_file {
    FILE *stream;
    bool is_shared; /* with all other readers of the standard input */
    int64_t offset;
};

static enum file_kind file_kind(void *user, const char *path)
{
    (void)user;
    return platform_file_kind(path);
}

static bool file_version(void *user, const char *path, struct file_version *version)
{
    (void)user;
    return platform_file_version(path, version);
}

static const char **list_folder(void *user, struct arena *arena, const char *folder)
{
    (void)user;
    return platform_list_folder(arena, folder);
}

static char *real_path(void *user, struct arena *arena, const char *path)
{
    (void)user;
    return platform_real_path(arena, path);
}

static bool identify(void *user, const char *path, struct file_identity *identity)
{
    (void)user;
    return platform_identify(strcmp(path, "-") == 0 ? NULL : path, identity);
}

static bool is_link(void *user, const char *path)
{
    (void)user;
    return platform_is_link(path);
}

static const char *follow_links(void *user, struct arena *arena, const char *path)
{
    (void)user;
    return platform_follow_links(arena, path);
}

/* It stops just beyond the limit, which the reader then reports. */
static FILE *copy_standard_input(void)
{
    FILE *copy = platform_temporary_file();
    char chunk[CHUNK_BYTES];
    bool is_whole = copy != NULL;
    for (size_t total = 0; is_whole && total <= LIMIT_FILE_BYTES && !feof(stdin);) {
        size_t length = fread(chunk, 1, sizeof chunk, stdin);
        is_whole = !ferror(stdin) && fwrite(chunk, 1, length, copy) == length;
        total += length;
    }
    if (is_whole && fflush(copy) == 0)
        return copy;
    int cause = errno;
    if (copy)
        (void)fclose(copy);
    errno = cause;
    return NULL;
}

static void *open_file(void *user, const char *path, struct message *problem)
{
    struct disk_files *disk = user;
    struct disk_file *file = calloc(1, sizeof *file);
    if (!file) {
        problem->id = errors_no_memory;
        return NULL;
    }
    file->is_shared = strcmp(path, "-") == 0;
    if (file->is_shared && !disk->standard_input)
        disk->standard_input = copy_standard_input();
    file->stream = file->is_shared ? disk->standard_input : platform_open(path);
    if (file->stream)
        return file;
    problem->id = strerror(errno);
    free(file);
    return NULL;
}

static size_t read_file(void *user, void *opened, int64_t offset, void *bytes, size_t capacity, struct message *problem)
{
    (void)user;
    struct disk_file *file = opened;
    bool is_placed = (!file->is_shared && offset == file->offset) || platform_seek(file->stream, offset);
    size_t length = is_placed ? fread(bytes, 1, capacity, file->stream) : 0;
    if (is_placed && !ferror(file->stream)) {
        file->offset = offset + (int64_t)length;
        return length;
    }
    file->offset = -1;
    problem->id = strerror(errno);
    return 0;
}

static void close_file(void *user, void *opened)
{
    (void)user;
    struct disk_file *file = opened;
    if (!file->is_shared)
        (void)fclose(file->stream);
    free(file);
}

struct file_system disk_file_system(struct disk_files *disk)
{
    return (struct file_system){file_kind, file_version, list_folder, real_path,    identify, open_file,
                                read_file, close_file,   is_link,     follow_links, disk};
}

void disk_files_free(struct disk_files *disk)
{
    if (disk->standard_input)
        (void)fclose(disk->standard_input);
    disk->standard_input = NULL;
}
