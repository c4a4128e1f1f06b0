/* Which steps of a game stand. An undo erases nothing from a log: a later step reverses an earlier one, and may be
 * reversed in its turn. So the played steps form a tree, in which each has the one that stood last before it for its
 * parent, and an undo goes up or down one branch. What stands is the way from the root to where the game ends. */
#ifndef HEXLINT_READ_VASSAL_FILE_UNDO_H
#define HEXLINT_READ_VASSAL_FILE_UNDO_H

#include "read/vassal/file/stamp.h"

enum step_fate {
    STEP_PLAYED,
    STEP_DOUBTFUL, /* one of two single commands that cancel out, by an undo or by play */
    STEP_UNJUDGED, /* it leads back to the last step that stands, or undoes what the record does not hold */
    STEP_UNDONE,
    STEP_PASSED, /* another that leads to no position that stands */
};

/* Starts zeroed. Each record is known by its place. */
struct undo_history {
    struct undo_record *records;
    size_t count;
    size_t next;           /* the record that the engine would undo next */
    struct table branches; /* the undone steps, by the play that ends with them */
    bool has_fates;
};

/* Adds a record for a position that no step leads to: the first, and one after a break. No undo reaches past it.
 * This and the next give false when memory runs out. */
bool undo_take_start(struct undo_history *history, struct arena *arena);

struct undo_terms {
    bool is_marked;     /* the engine marks every undo, so nothing else is one */
    size_t first_guess; /* the first record that may be guessed to be undone */
};

bool undo_take(struct undo_history *history, const struct step_stamp *step, struct undo_terms terms,
               struct arena *arena);

/* By all that has been taken so far. */
enum step_fate undo_fate(struct undo_history *history, size_t record);

#endif
