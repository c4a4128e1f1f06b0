/* What a watch has told of each game, so that it can tell only what is new. */
#ifndef HEXLINT_ARCHIVE_LAST_REPORTED_H
#define HEXLINT_ARCHIVE_LAST_REPORTED_H

#include "replay/outcome.h"

/* Set the arena, which owns the rest. */
struct told {
    struct arena *arena;
    struct table games; /* by title */
};

/* Marks the findings that the game's last save had too, and takes out the notes that have been told. */
void told_mark(struct told *told, struct outcome *outcome);

#endif
