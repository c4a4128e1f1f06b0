/* The folder is polled: that works on every system and on network drives. */
#include "cli/watch.h"

#include "archive/run/save_check.h"
#include "base/io/ignored_files.h"
#include "base/os/platform.h"

enum {
    POLL_MILLISECONDS = 200,
    /* A file that was written this shortly before the start still counts as new. Older ones are left alone:
     * in another game the player may have the other side. */
    RECENT_MILLISECONDS = 2000,
    /* A file that cannot be read is taken for half-written until it has rested this long. */
    PATIENCE_MILLISECONDS = 10000,
};

struct watched_file {
    const char *path;
    struct file_version version;
    int64_t unchanged_since;
    bool is_done;
};

struct watch {
    const char *folder;
    struct table files; /* in the call's arena */
    int64_t started;
    bool is_first_look;
    struct call *call;
    struct save_watch *saves;
};

static void track(struct watch *watch, const char *name, struct file_version version)
{
    struct arena *arena = &watch->call->arena;
    struct watched_file *file = arena_alloc(arena, sizeof *file);
    const char *path = path_join(arena, watch->folder, name);
    if (file && path && table_put(&watch->files, arena, path_name(path), file))
        *file = (struct watched_file){path, version, platform_now(),
                                      watch->is_first_look && version.changed < watch->started - RECENT_MILLISECONDS};
}

static void look_at(struct watch *watch, const char *name, struct file_version version)
{
    struct watched_file *file = table_find(&watch->files, name);
    if (!file) {
        track(watch, name, version);
    } else if (version.size != file->version.size || version.changed != file->version.changed) {
        *file = (struct watched_file){file->path, version, platform_now()};
    } else if (!file->is_done) {
        file->is_done = hexlint_judge_save(watch->saves, file->path,
                                           platform_now() - file->unchanged_since <= PATIENCE_MILLISECONDS);
        call_flush(watch->call);
    }
}

static bool poll_folder(struct watch *watch)
{
    struct arena arena = {0};
    const char **names = platform_list_folder(&arena, watch->folder);
    bool is_listed = names != NULL;
    for (; names && *names; names++) {
        const char *path = path_join(&arena, watch->folder, *names);
        struct file_version version;
        if (path && !is_ignored_file(*names) &&
            (text_ends_with_any(path, save_endings) || text_ends_with(path, ".zip")) &&
            platform_file_kind(path) == FILE_REGULAR && platform_file_version(path, &version))
            look_at(watch, *names, version);
    }
    arena_free(&arena);
    watch->is_first_look = false;
    return is_listed ||
           request_fail(&watch->call->errors, MSG("--watch: cannot read the folder \"%s\"", watch->folder));
}

void watch_folder(struct outputs *outputs, const char *folder)
{
    struct call *call = outputs->call;
    struct watch watch = {folder, .started = platform_now(), .is_first_look = true, .call = call};
    watch.saves = hexlint_watch(&call->run, outputs->request, folder, &outputs->reporting);
    if (!watch.saves || !poll_folder(&watch) ||
        !save_check_prepare(call->run.files, outputs->request->copies, folder, &call->errors))
        return;
    page_write(&call->messages, "%s\n", MSG("Watching %s for saves. Ctrl-C stops.", folder));
    call_flush(call);
    while (!call->has_lost_output && errors_count(&call->errors) == 0 && poll_folder(&watch))
        platform_sleep(POLL_MILLISECONDS);
}
