#include "base/os/platform_system.h"

#ifndef _WIN32

#include "base/text/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum file_kind platform_file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    if (S_ISDIR(status.st_mode))
        return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

bool platform_identify(const char *path, struct file_identity *identity)
{
    struct stat status;
    if ((path ? stat(path, &status) : fstat(STDIN_FILENO, &status)) != 0)
        return false;
    *identity = (struct file_identity){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return true;
}

bool platform_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

size_t platform_root_length(const char *path)
{
    return path[0] == '/';
}

bool platform_is_remote(const char *path)
{
    (void)path;
    return false;
}

char *platform_tidy_path(struct arena *arena, const char *path)
{
    return arena_text(arena, path);
}

char *platform_real_path(struct arena *arena, const char *path)
{
    char *resolved = realpath(path, NULL);
    if (!resolved) {
        arena->failed = arena->failed || errno == ENOMEM;
        return NULL;
    }
    char *copy = arena_text(arena, resolved);
    free(resolved);
    return copy;
}

static int64_t in_milliseconds(struct timespec time)
{
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

bool platform_file_version(const char *path, struct file_version *version)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *version = (struct file_version){status.st_size, in_milliseconds(status.st_mtim)};
    return true;
}

int64_t platform_now(void)
{
    struct timespec now = {0};
    return timespec_get(&now, TIME_UTC) ? in_milliseconds(now) : 0;
}

void platform_sleep(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

bool system_read_folder(const char *folder, struct word_list *names, struct arena *arena)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    for (const struct dirent *entry; (entry = readdir(entries));)
        folder_names_add(names, arena, arena_text(arena, entry->d_name));
    closedir(entries);
    return true;
}

bool platform_create_folder(const char *path)
{
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || platform_file_kind(path) == FILE_FOLDER;
}

FILE *platform_open(const char *path)
{
    return fopen(path, "rb");
}

bool platform_seek(FILE *file, int64_t offset)
{
    return fseeko(file, (off_t)offset, SEEK_SET) == 0;
}

unsigned long system_process_id(void)
{
    return (unsigned long)getpid();
}

void platform_remove(const char *path)
{
    (void)remove(path);
}

void platform_remove_folder(const char *path)
{
    rmdir(path);
}

bool platform_is_device(const char *path)
{
    /* These are links to wherever the stream leads, which may be an ordinary file. */
    bool is_stream = text_starts_with(path, "/dev/std") || text_starts_with(path, "/dev/fd/") ||
                     (text_starts_with(path, "/proc/") && strstr(path, "/fd/"));
    return is_stream || platform_file_kind(path) == FILE_SPECIAL;
}

FILE *platform_open_device(const char *path)
{
    return fopen(path, "ab");
}

bool platform_flush(FILE *file)
{
    /* Not every file system can wait. */
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

FILE *platform_temporary_file(void)
{
    return tmpfile();
}

#endif
