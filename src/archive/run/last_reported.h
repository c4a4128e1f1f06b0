/* What a watch has reported of each game, so that it can report only what is new. */
#ifndef HEXLINT_ARCHIVE_RUN_LAST_REPORTED_H
#define HEXLINT_ARCHIVE_RUN_LAST_REPORTED_H

#include "replay/outcome.h"

/* Set the arena, which owns the rest. */
struct last_reported {
    struct arena *arena;
    struct table games; /* by title */
};

/* Marks the findings that the game's last save had too, and takes out the notes that have been reported. */
void last_reported_mark(struct last_reported *reported, struct outcome *outcome);

#endif
