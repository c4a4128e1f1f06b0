/* Puts a new file in the place of an old one, with the old one's links and permissions. */

/* For flock on macOS. */
#define _DARWIN_C_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "base/os/platform_system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FOR_OWNER = S_IRUSR | S_IWUSR,
    FOR_ALL = FOR_OWNER | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH,
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
};

struct file_claim {
    int descriptor;
};

/* With its slash; 0 for a bare name. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

const char *platform_follow_links(struct arena *arena, const char *path)
{
    enum { MOST_LINKS = 40 };
    for (int count = 0; count < MOST_LINKS; count++) {
        if (!platform_is_link(path) || platform_is_device(path))
            return path;
        char target[FILENAME_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0 || (size_t)length == sizeof target) {
            errno = length < 0 ? errno : ENAMETOOLONG;
            return NULL;
        }
        path = arena_format(arena, "%.*s%.*s", *target == '/' ? 0 : folder_length(path), path, (int)length, target);
        if (!path) {
            errno = ENOMEM;
            return NULL;
        }
    }
    errno = ELOOP;
    return NULL;
}

FILE *system_create_like(const char *path, const char *model)
{
    struct stat old;
    bool has_model = stat(model, &old) == 0;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, has_model ? FOR_OWNER : FOR_ALL);
    if (descriptor < 0)
        return NULL;
    /* A file that cannot be given the old one's owner stays private, and is copied into the old one. */
    if (has_model && fchown(descriptor, old.st_uid, old.st_gid) == 0)
        (void)fchmod(descriptor, old.st_mode & PERMISSIONS);
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        platform_remove(path);
        errno = ENOMEM;
    }
    return file;
}

bool platform_must_overwrite(const char *temporary_path, const char *path)
{
    struct stat old;
    struct stat fresh;
    return stat(path, &old) == 0 && stat(temporary_path, &fresh) == 0 &&
           (old.st_nlink > 1 || old.st_uid != fresh.st_uid || old.st_gid != fresh.st_gid ||
            (old.st_mode & PERMISSIONS) != (fresh.st_mode & PERMISSIONS));
}

FILE *platform_open_to_overwrite(const char *path)
{
    return fopen(path, "r+b");
}

bool platform_cut_off(FILE *file)
{
    off_t length = fflush(file) == 0 ? ftello(file) : -1;
    return length >= 0 && ftruncate(fileno(file), length) == 0;
}

bool platform_move(const char *temporary_path, const char *path, bool may_replace)
{
    if (!may_replace && link(temporary_path, path) == 0) {
        platform_remove(temporary_path);
        return true;
    }
    /* Or the file system has no hard links. */
    if (!may_replace && platform_file_kind(path) != FILE_MISSING) {
        errno = EEXIST;
        return false;
    }
    return rename(temporary_path, path) == 0;
}

/* NFS locks only what is open for writing. */
static int open_to_lock(const char *path)
{
    int descriptor = open(path, O_RDWR);
    return descriptor >= 0 ? descriptor : open(path, O_RDONLY);
}

static bool is_still_at(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

/* The lock is on the file, or on its folder while there is none. Whoever had it before may have put another file
 * there, and then that must be locked. */
struct file_claim *platform_claim_file(struct arena *arena, const char *path)
{
    const char *target = platform_follow_links(arena, path);
    if (!target)
        return NULL;
    const char *folder = arena_format(arena, "%.*s.", folder_length(target), target);
    struct file_claim *claim = arena_alloc(arena, sizeof *claim);
    if (!folder || !claim) {
        errno = ENOMEM;
        return NULL;
    }
    for (;;) {
        bool is_missing = platform_file_kind(target) == FILE_MISSING;
        claim->descriptor = open_to_lock(is_missing ? folder : target);
        if (claim->descriptor < 0)
            return NULL;
        /* Any other failure means a file system without locks, on which one writer must still get through. */
        while (flock(claim->descriptor, LOCK_EX) != 0 && errno == EINTR)
            continue;
        if (is_missing ? platform_file_kind(target) == FILE_MISSING : is_still_at(claim->descriptor, target))
            return claim;
        close(claim->descriptor);
    }
}

void platform_release_file(struct file_claim *claim)
{
    close(claim->descriptor);
}

#endif
