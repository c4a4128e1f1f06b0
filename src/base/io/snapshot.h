/* State in memory as bytes, for the same build of the program to take up again.
 *
 * One function serves both ways: it hands each part of its state to the snapshot, which either copies it out or fills it
 * in. So writing and reading cannot disagree. Nothing is checked but the length; whoever stores the bytes must make sure
 * that they come back unchanged. */
#ifndef HEXLINT_BASE_IO_SNAPSHOT_H
#define HEXLINT_BASE_IO_SNAPSHOT_H

#include "base/memory/table.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"

/* To write, set `arena`; the caller frees `written`. To read, set the first four members. The arena then owns all that is
 * filled in, and must own the bytes too, since texts point into them. */
struct snapshot {
    struct arena *arena;
    bool is_reading;
    const char *unread;
    size_t unread_length;
    struct buffer written;
    bool has_run_short; /* of bytes to read; the rest is filled in with zeroes */

    struct table text_numbers; /* by address, so that a text is written once */
    const char **texts;
    size_t text_count;
};

void snapshot_bytes(struct snapshot *snapshot, void *bytes, size_t length);

/* A number, or a struct without pointers. */
#define SNAPSHOT(snapshot, object) snapshot_bytes(snapshot, &(object), sizeof(object))

/* Writes the number and gives it back, or gives the one that was written. */
size_t snapshot_number(struct snapshot *snapshot, size_t number);

/* Either may point to NULL. The message is one that was kept. */
void snapshot_text(struct snapshot *snapshot, const char **text);
void snapshot_message(struct snapshot *snapshot, const struct message **message);
void snapshot_position(struct snapshot *snapshot, struct position *at);

/* Zeroed room for what is to be read. NULL when memory runs out, and then nothing more can be read. */
void *snapshot_make(struct snapshot *snapshot, size_t count, size_t size);

/* Only the count. Reading makes so many zeroed items, as ARENA_APPEND would have; none when memory runs out. */
#define SNAPSHOT_ARRAY(snapshot, items, count) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */                        \
    snapshot_array(snapshot, (void *)&(items), &(count), sizeof *(items))
void snapshot_array(struct snapshot *snapshot, void *array, size_t *count, size_t size);

/* A table whose values have `size` bytes. `transfer` is NULL if they have no pointers. Reading empties it first. */
struct snapshot_of_value {
    size_t size;
    void (*transfer)(struct snapshot *snapshot, void *value, void *user);
    void *user;
};

void snapshot_table(struct snapshot *snapshot, struct table *table, struct snapshot_of_value values);

#endif
