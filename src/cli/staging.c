#include "cli/staging.h"

#include "base/os/platform.h"

#include <errno.h>
#include <string.h>

struct staged {
    struct output_file *file; /* NULL for a folder that was made */
    const char *path;
    struct staged *earlier;
};

/* The lock is kept, so that nothing more is made before the program ends. */
static void clean_up(void *user)
{
    struct staging *staging = user;
    platform_lock(staging->lock);
    for (const struct staged *staged = staging->latest; staged; staged = staged->earlier) {
        if (staged->file)
            output_file_abandon(staged->file);
        else
            platform_remove_folder(staged->path);
    }
}

static struct staged *prepare(struct staging *staging, const char *path)
{
    if (!staging->lock)
        staging->lock = platform_create_lock();
    if (staging->lock && !staging->guard)
        staging->guard = platform_begin_guard(clean_up, staging);
    struct staged *staged = arena_alloc(staging->errors->arena, sizeof *staged);
    if (!staging->guard || !staged) {
        errors_out_of_memory(staging->errors);
        return NULL;
    }
    *staged = (struct staged){NULL, path, staging->latest};
    return staged;
}

struct output_file *staging_create(struct staging *staging, const char *path)
{
    struct staged *staged = prepare(staging, path);
    if (!staged)
        return NULL;
    /* Opening a pipe waits for its reader, and Ctrl-C must work meanwhile. */
    bool is_device = platform_is_device(path);
    if (is_device)
        staged->file = output_file_create(path, staging->replacing, staging->errors);
    platform_lock(staging->lock);
    if (!is_device)
        staged->file = output_file_create(path, staging->replacing, staging->errors);
    if (staged->file)
        staging->latest = staged;
    platform_unlock(staging->lock);
    return staged->file;
}

bool staging_need_folder(struct staging *staging, const char *path)
{
    if (platform_file_kind(path) == FILE_FOLDER)
        return true;
    struct staged *staged = prepare(staging, path);
    if (!staged)
        return false;
    platform_lock(staging->lock);
    bool is_made = platform_create_folder(path);
    if (is_made)
        staging->latest = staged;
    else
        errors_add(staging->errors, (struct position){.file = path}, "cannot make the folder: %s", strerror(errno));
    platform_unlock(staging->lock);
    return is_made;
}

bool staging_end(struct staging *staging, bool keep)
{
    for (const struct staged *staged = staging->latest; staged; staged = staged->earlier)
        keep = keep && (!staged->file || output_file_finish(staged->file));
    if (!staging->lock)
        return keep;
    platform_lock(staging->lock);
    for (; staging->latest; staging->latest = staging->latest->earlier) {
        if (staging->latest->file)
            keep = output_file_close(staging->latest->file, keep);
        else if (!keep)
            platform_remove_folder(staging->latest->path);
    }
    platform_unlock(staging->lock);
    platform_end_guard(staging->guard);
    platform_free_lock(staging->lock);
    *staging = (struct staging){staging->errors, staging->replacing};
    return keep;
}
