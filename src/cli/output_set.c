#include "cli/output_set.h"

#include "base/os/platform.h"

struct pending_output {
    struct output_file *file; /* NULL for a folder that was made */
    const char *path;
    struct pending_output *earlier;
};

/* The lock is kept, so that nothing more is made before the program ends. */
static void clean_up(void *user)
{
    struct output_set *set = user;
    platform_lock(set->lock);
    for (const struct pending_output *pending = set->latest; pending; pending = pending->earlier) {
        if (pending->file)
            output_file_abandon(pending->file);
        else
            platform_remove_folder(pending->path);
    }
}

static struct pending_output *prepare(struct output_set *set, const char *path)
{
    if (!set->lock)
        set->lock = platform_create_lock();
    if (set->lock && !set->guard)
        set->guard = platform_begin_guard(clean_up, set);
    struct pending_output *pending = arena_alloc(set->errors->arena, sizeof *pending);
    if (!set->guard || !pending) {
        errors_out_of_memory(set->errors);
        return NULL;
    }
    *pending = (struct pending_output){NULL, path, set->latest};
    return pending;
}

struct output_file *output_set_create(struct output_set *set, const char *path)
{
    struct pending_output *pending = prepare(set, path);
    if (!pending)
        return NULL;
    /* Opening a pipe waits for its reader, and Ctrl-C must work meanwhile. */
    bool is_device = platform_is_device(path);
    if (is_device)
        pending->file = output_file_create(set->files, path, set->replacing, set->errors);
    platform_lock(set->lock);
    if (!is_device)
        pending->file = output_file_create(set->files, path, set->replacing, set->errors);
    if (pending->file)
        set->latest = pending;
    platform_unlock(set->lock);
    return pending->file;
}

bool output_set_need_folder(struct output_set *set, const char *path)
{
    if (platform_file_kind(path) == FILE_FOLDER)
        return true;
    struct pending_output *pending = prepare(set, path);
    if (!pending)
        return false;
    platform_lock(set->lock);
    bool is_made = output_make_folder(path, set->errors);
    if (is_made)
        set->latest = pending;
    platform_unlock(set->lock);
    return is_made;
}

bool output_set_end(struct output_set *set, bool keep)
{
    for (const struct pending_output *pending = set->latest; pending; pending = pending->earlier)
        keep = keep && (!pending->file || output_file_finish(pending->file));
    platform_lock(set->lock);
    for (; set->latest; set->latest = set->latest->earlier) {
        if (set->latest->file)
            keep = output_file_close(set->latest->file, keep);
        else if (!keep)
            platform_remove_folder(set->latest->path);
    }
    platform_unlock(set->lock);
    platform_end_guard(set->guard);
    platform_free_lock(set->lock);
    *set = (struct output_set){set->files, set->errors, set->replacing};
    return keep;
}

bool output_set_store_one(struct output_set *set, const char *path, struct buffer *text)
{
    struct output_file *file = output_set_create(set, path);
    if (file)
        output_file_write(file, text);
    return output_set_end(set, file != NULL);
}
