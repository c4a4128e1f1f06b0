#include "read/vassal/file/timeline.h"

#include <string.h>

static bool is_idle(const struct vassal_stamp *stamp, size_t step)
{
    return step <= stamp->step_count && stamp->steps[step].position == stamp->steps[step - 1].position;
}

static uint64_t hash_idle_step(const struct step_stamp *step)
{
    return hash_mix(step->effects, step->chat);
}

/* The step that leads to the last of a file's first `count` positions. */
static size_t find_arrival(const struct vassal_stamp *stamp, size_t count)
{
    size_t step = 0;
    for (size_t reached = 1; reached < count;)
        reached += !is_idle(stamp, ++step);
    return step;
}

/* How many of the steps after `arrival` change nothing, and are those with which the timeline ends. They matter,
 * for an attack may be only a line of chat. */
static size_t count_repeated_idle(const struct timeline *timeline, const struct vassal_stamp *stamp, size_t arrival,
                                  struct arena *arena)
{
    struct hash_list known = timeline->idle_steps;
    struct hash_list own = {0};
    struct arena scratch = {0};
    for (size_t step = arrival + 1; is_idle(stamp, step); step++)
        hash_list_add(&own, &scratch, hash_idle_step(&stamp->steps[step]));
    size_t count = hash_list_find_start(known, own, &scratch).length;
    if (count < own.count)
        count = hash_list_overlap(known, own, &scratch);
    /* One who steps through a log may put in remarks. */
    for (size_t i = 0, matched = 0; arrival > 0 && i < own.count && matched < known.count; i++) {
        if (own.items[i] == known.items[matched]) {
            matched++;
            count = count > i ? count : i + 1;
        }
    }
    arena_free_scratch(&scratch, arena);
    return count;
}

/* A save's pieces may have been refreshed, so their places will do. At the end, what else differs is reported. */
static bool is_earlier_save(const struct timeline *timeline, const struct vassal_stamp *stamp)
{
    uint64_t places = stamp->steps[0].places;
    return stamp->step_count == 0 && places != timeline->last_places && table_find_number(&timeline->places, places);
}

static void arrive(struct timeline *timeline, const struct step_stamp *step, struct arena *arena)
{
    hash_list_add(&timeline->positions, arena, step->position);
    hash_list_add(&timeline->arrivals, arena, timeline->undo.count - 1);
    table_put_number(&timeline->places, arena, step->places, timeline);
    timeline->last_places = step->places;
    timeline->idle_steps.count = 0;
}

static void add_steps(struct timeline *timeline, const struct vassal_stamp *stamp, size_t first,
                      struct undo_terms terms, struct arena *arena)
{
    for (size_t step = first;
         step <= stamp->step_count && undo_take(&timeline->undo, &stamp->steps[step], terms, arena); step++) {
        if (is_idle(stamp, step))
            hash_list_add(&timeline->idle_steps, arena, hash_idle_step(&stamp->steps[step]));
        else
            arrive(timeline, &stamp->steps[step], arena);
    }
}

/* The file's first `shared` positions are the timeline's last. */
static void go_on(struct timeline *timeline, struct timeline_file *file, const struct vassal_stamp *stamp,
                  size_t shared, struct arena *arena)
{
    size_t arrival = find_arrival(stamp, shared);
    file->repeated = arrival + count_repeated_idle(timeline, stamp, arrival, arena);
    file->record = timeline->undo.count - 1;
    /* The engine undoes nothing from before the start of its log. */
    size_t start = shared > 1 ? (size_t)timeline->arrivals.items[timeline->arrivals.count - shared] : file->record;
    add_steps(timeline, stamp, file->repeated + 1, (struct undo_terms){stamp->marks_undo, start + 1}, arena);
}

/* The file starts elsewhere, or parts from the timeline after its first `shared` positions. */
static void begin_anew(struct timeline *timeline, struct timeline_file *file, const struct vassal_stamp *stamp,
                       size_t shared, struct arena *arena)
{
    file->repeated = find_arrival(stamp, shared);
    while (shared > 1 && is_idle(stamp, file->repeated + 1))
        file->repeated++;
    file->record = timeline->undo.count;
    if (!undo_take_start(&timeline->undo, arena))
        return;
    /* With the shared positions again, so that a copy of this file is known for one. */
    for (size_t step = 0; step <= file->repeated; step++) {
        if (step == 0 || !is_idle(stamp, step))
            arrive(timeline, &stamp->steps[step], arena);
    }
    add_steps(timeline, stamp, file->repeated + 1, (struct undo_terms){stamp->marks_undo, file->record + 1}, arena);
}

bool timeline_add(struct timeline *timeline, const char *path, const struct vassal_stamp *stamp, struct arena *arena)
{
    if (arena->failed ||
        !ARENA_APPEND(arena, timeline->files, timeline->file_count, (struct timeline_file){path, stamp->step_count}))
        return false;
    struct timeline_file *file = &timeline->files[timeline->file_count - 1];
    size_t overlap = hash_list_overlap(timeline->positions, stamp->positions, arena);
    size_t shared = overlap > 0 ? overlap : hash_list_find_start(timeline->positions, stamp->positions, arena).length;
    if (overlap > 0) {
        go_on(timeline, file, stamp, overlap, arena);
    } else if (shared == stamp->positions.count || is_earlier_save(timeline, stamp)) {
        file->is_left_behind = true;
        file->repeated = stamp->step_count;
    } else {
        begin_anew(timeline, file, stamp, shared, arena);
    }
    return !arena->failed;
}

bool timeline_take(struct timeline *timeline, const char *path, struct timeline_file *file)
{
    while (timeline->taken_count < timeline->file_count) {
        *file = timeline->files[timeline->taken_count++];
        if (strcmp(file->path, path) == 0)
            return true;
    }
    return false;
}

enum step_fate timeline_fate(struct timeline *timeline, const struct timeline_file *file, size_t step)
{
    /* The file may have grown since it was added. */
    return step > file->step_count ? STEP_PLAYED : undo_fate(&timeline->undo, file->record + step - file->repeated);
}
