#include "replay/series/vassal_logs.h"

#include "base/io/files.h"
#include "read/vassal/file/timeline.h"
#include "replay/series/vassal_order.h"

static struct timeline *plan_timeline(const struct stamped_file *files, size_t count, struct arena *arena)
{
    struct timeline *timeline = count > 1 ? arena_alloc(arena, sizeof *timeline) : NULL;
    for (size_t i = 0; timeline && i < count; i++)
        timeline_add(timeline, files[i].path, &files[i].stamp, arena);
    return timeline;
}

struct timeline *vassal_logs_arrange(struct files *files, struct word_list *paths, const char *last,
                                     struct errors *errors)
{
    struct arena scratch = {0};
    struct stamped_file *stamped = arena_array(&scratch, paths->count, sizeof *stamped);
    size_t count = 0;
    for (size_t i = 0; stamped && i < paths->count; i++) {
        stamped[count].path = paths->words[i];
        /* The replay meets the errors in a file that it plays, and must know what they have cost. */
        struct errors own = {&scratch};
        if (vassal_read_stamp(files, paths->words[i], &stamped[count].stamp, &own))
            count++;
        else
            errors_copy(errors, &own);
    }
    count = stamped && !scratch.failed ? vassal_order_files(stamped, count, &scratch) : 0;
    while (last && count > 0 && !files_are_same(files, stamped[count - 1].path, last))
        count--;
    paths->count = count;
    for (size_t i = 0; i < count; i++)
        paths->words[i] = stamped[i].path;
    struct timeline *timeline = plan_timeline(stamped, count, errors->arena);
    arena_free_scratch(&scratch, errors->arena);
    return timeline;
}

void vassal_logs_replay(struct replay *replay, struct word_list paths, struct timeline *timeline, const char *name,
                        const struct replay_options *options, struct errors *errors)
{
    replay_begin(replay, paths.words[0], options, errors);
    replay->outcome.path = name ? name : paths.words[0];
    replay->harmless_errors = errors_count(errors);
    if (replay->context.vassal)
        replay->context.vassal->timeline = timeline;
    for (size_t i = 0; i < paths.count && !replay->has_stopped; i++) {
        /* Each log carries its own start, so one that fails takes no later one with it. */
        replay->is_over = replay->is_over && (!replay->is_started || replay->is_broken);
        if (!replay->is_over)
            replay_follow_log(replay, paths.words[i]);
    }
    replay_end(replay);
}
