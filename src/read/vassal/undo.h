/* An undo erases nothing from a log: a later step reverses an earlier one. This pairs them. */
#ifndef HEXLINT_READ_VASSAL_UNDO_H
#define HEXLINT_READ_VASSAL_UNDO_H

#include "read/vassal/tabletop.h"

enum step_fate {
    STEP_PLAYED,
    STEP_UNDONE,
    STEP_UNDOES,      /* the last undone step that is still in effect */
    STEP_UNDOES_MORE, /* something that this log does not hold */
    STEP_DOUBTFUL,    /* one of two single commands that cancel out, by an undo or by play */
};

struct step_record {
    enum step_fate fate;
    uint64_t inverse;  /* the hash of the deeds that would undo it */
    uint64_t subjects; /* a bit for each, by its hash */
    int earlier;       /* the step that stood last before it, or 0 */
};

/* Starts zeroed. Step N is record N - 1. */
struct undo_history {
    struct step_record *records;
    size_t count;
    int last;       /* the last step that still stands */
    bool marks_all; /* the engine marks every undo, so nothing else is one */
};

/* Takes each step in order. False when memory runs out. */
bool undo_take(struct undo_history *history, const struct step *step, struct arena *arena);

/* Whether an engine of this version, which may be NULL, is known to mark each undo. */
bool engine_marks_undo(const char *version);

#endif
