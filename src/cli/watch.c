/* The folder is polled: that works on every system and on network drives. */
#include "cli/watch.h"

#include "base/io/ignored_files.h"
#include "base/os/platform.h"
#include "cli/audit.h"
#include "cli/keeping.h"
#include "replay/saves.h"
#include "replay/series/series.h"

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
    struct audit audit;
    struct told told;
    struct config config;
    struct check_options unconfigured, check;
};

static bool can_be_read(const struct watch *watch, const char *path)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct read_context context = read_context_for(path, watch->check.options.input, &ignored);
    struct stamp stamp;
    bool is_whole = read_stamp(path, &context, &stamp);
    arena_free(&arena);
    return is_whole;
}

static void check_save(struct watch *watch, const char *path)
{
    struct check_options check = watch->check;
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct replay replay;
    struct call *call = watch->audit.call;
    keeping_check(path, call_value(call, &option_keep),
                  (struct replayable){NULL, NULL, call, &watch->unconfigured, &watch->config}, &check, &replay,
                  &errors);
    check_options_conclude(&check, &replay.outcome);
    if (audit_begin(&watch->audit)) {
        audit_add(&watch->audit, &check, &watch->config, &replay.outcome);
        audit_end(&watch->audit);
    }
    arena_free(&arena);
}

static void track(struct watch *watch, const char *name, struct file_version version)
{
    struct arena *arena = &watch->audit.call->arena;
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
        bool is_whole = can_be_read(watch, file->path);
        file->is_done = is_whole || platform_now() - file->unchanged_since > PATIENCE_MILLISECONDS;
        if (file->is_done && (is_whole || series_would_take(file->path)))
            check_save(watch, file->path);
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
    return is_listed || call_fail(watch->audit.call, "--watch: cannot read the folder \"%s\"", watch->folder);
}

static void keep_watch(struct watch *watch)
{
    struct call *call = watch->audit.call;
    if (!poll_folder(watch) || !keeping_prepare(call, watch->folder))
        return;
    page_say(&call->messages, INK_PLAIN, "Watching %s for saves. Ctrl-C stops.", watch->folder);
    buffer_add_char(&call->messages.text, '\n');
    call_flush(call);
    while (!call->has_lost_output && errors_count(&call->errors) == 0 && poll_folder(watch))
        platform_sleep(POLL_MILLISECONDS);
}

void watch_folder(struct call *call, const char *folder)
{
    struct watch watch = {folder, .told.arena = &call->arena, .started = platform_now(), .is_first_look = true};
    struct config_finder finder;
    if (!audit_prepare(&watch.audit, call) || !config_begin(&finder, call, &watch.audit.notices))
        return;
    if (watch.audit.outputs.wants_drawing) {
        call_fail(call, "--format html makes one page, so it does not go with --watch");
        return;
    }
    watch.audit.told = &watch.told;
    watch.config = config_find(&finder, folder, true);
    call->may_get_side = config_line_for(&watch.config, "side") != NULL;
    if (!audit_expect(&watch.audit, &watch.config) || !check_options_prepare(&watch.check, call))
        return;
    watch.check.options.is_unfinished = true;
    watch.unconfigured = watch.check;
    struct call configured = {0};
    if (check_options_configure(&watch.check, call, &watch.config, &configured))
        keep_watch(&watch);
    errors_copy(&call->errors, &configured.errors);
    ruleset_cache_free(&configured.rulesets);
    arena_free(&configured.arena);
}
