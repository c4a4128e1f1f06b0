/* The steps of a game, each once, from files that may repeat each other in whole or in part. */
#ifndef HEXLINT_READ_VASSAL_FILE_TIMELINE_H
#define HEXLINT_READ_VASSAL_FILE_TIMELINE_H

#include "read/vassal/file/undo.h"

/* What one file adds. */
struct timeline_file {
    const char *path;
    size_t step_count;
    size_t repeated;     /* its first steps, which earlier files have */
    size_t record;       /* of the undo history, for the position after those */
    bool is_left_behind; /* it ends at a position from which earlier files have gone on, and adds nothing */
};

/* Starts zeroed. Files that are added before they are read let the reader know what they will undo. */
struct timeline {
    struct timeline_file *files;
    size_t file_count, taken_count;
    struct undo_history undo;
    struct hash_list positions;  /* without those that equal the one before */
    struct hash_list arrivals;   /* the record that leads to each */
    struct hash_list idle_steps; /* since the last of them */
    struct table places;         /* those of all positions, as a set */
    uint64_t last_places;
};

/* The arena owns what is added, but for `path`, which outlives the timeline. False when memory runs out. */
bool timeline_add(struct timeline *timeline, const char *path, const struct vassal_stamp *stamp, struct arena *arena);

/* Gives the reader the next file that was added under this path. False if there is none. */
bool timeline_take(struct timeline *timeline, const char *path, struct timeline_file *file);

/* Of the step with this number, which is `repeated` at least. */
enum step_fate timeline_fate(struct timeline *timeline, const struct timeline_file *file, size_t step);

#endif
