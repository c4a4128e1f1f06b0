#include "base/platform.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum file_kind platform_file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    if (S_ISDIR(status.st_mode))
        return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

bool platform_same_file(const char *left, const char *right)
{
    struct stat first;
    struct stat second;
    return stat(left, &first) == 0 && stat(right, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool platform_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool platform_is_absolute(const char *path)
{
    return path[0] == '/';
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

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

const char **platform_list_folder(struct arena *arena, const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return NULL;
    size_t count = 0;
    const char **names = arena_grow(arena, NULL, count, sizeof *names);
    for (const struct dirent *entry; names && (entry = readdir(entries));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        names[count] = arena_text(arena, entry->d_name);
        names = names[count] ? arena_grow(arena, names, ++count, sizeof *names) : NULL;
    }
    closedir(entries);
    if (names)
        qsort(names, count, sizeof *names, compare_names);
    return names;
}

bool platform_create_folder(const char *path)
{
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0 || platform_file_kind(path) == FILE_FOLDER;
}

FILE *platform_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *platform_create_beside(struct arena *arena, const char *path, const char **temporary_path)
{
    enum { ATTEMPTS = 100 };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        *temporary_path = arena_format(arena, "%s.%ld-%d.tmp", path, (long)getpid(), attempt);
        if (!*temporary_path) {
            errno = ENOMEM;
            return NULL;
        }
        FILE *file = fopen(*temporary_path, "wbx");
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

bool platform_replace(const char *temporary_path, const char *path)
{
    return rename(temporary_path, path) == 0;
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
    static const char *const streams[] = {"/dev/std", "/dev/fd/", "/proc/"};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        if (strncmp(path, streams[i], strlen(streams[i])) == 0)
            return true;
    }
    return platform_file_kind(path) == FILE_SPECIAL;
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

FILE *platform_standard_input(void)
{
    return stdin;
}

int platform_terminal_width(FILE *stream)
{
    enum { USUAL_WIDTH = 80 };
    const char *terminal = getenv("TERM");
    if (!isatty(fileno(stream)) || (terminal && strcmp(terminal, "dumb") == 0))
        return 0;
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : USUAL_WIDTH;
}

bool platform_wants_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR");
    return platform_terminal_width(stream) > 0 && !(no_colour && *no_colour);
}

/* As gettext: LANGUAGE counts only if there is a locale. That need not be installed. */
const char *platform_language(struct arena *arena)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *name = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    if (!name || !*name || strcmp(name, "POSIX") == 0 || (*name == 'C' && (!name[1] || name[1] == '.')))
        return NULL;
    const char *preferred = getenv("LANGUAGE");
    if (preferred && strcspn(preferred, ":") > 0)
        name = preferred;
    char *tag = arena_text_part(arena, name, strcspn(name, ".@:"));
    for (char *gap = tag; gap && (gap = strchr(gap, '_'));)
        *gap = '-';
    return tag;
}
