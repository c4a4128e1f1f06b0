/* What another program's file holds, and what changed between two such files. */
#ifndef HEXLINT_REPLAY_USES_INSPECT_H
#define HEXLINT_REPLAY_USES_INSPECT_H

#include "replay/replay.h"

/* The errors' arena owns the listing. False after an error. */
bool inspect_file(const char *path, struct input_options input, struct listing *listing, struct errors *errors);

/* One row for each field that changed, and for each counter that only one of them has. The arena owns the result.
 * False if they are no two readable files of one game, and when memory runs out. */
bool inspect_changes(const char *older, const char *newer, struct input_options input, struct listing *changes,
                     struct arena *arena);

#endif
