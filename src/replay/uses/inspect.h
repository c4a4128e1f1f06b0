/* What another program's file holds, and what changed between two such files. */
#ifndef HEXLINT_REPLAY_USES_INSPECT_H
#define HEXLINT_REPLAY_USES_INSPECT_H

#include "replay/replay.h"

/* The errors' arena owns the listing. False after an error. */
bool inspect_file(const char *path, struct input_options input, struct listing *listing, struct errors *errors);

/* Whether two inspected files are of one game. */
bool inspections_are_comparable(const struct listing *older, const struct listing *newer);

/* One row for each field that changed, and for each counter that only one of them has. The arena owns the
 * result. False when memory runs out. */
bool inspections_compare(const struct listing *older, const struct listing *newer, struct listing *changes,
                         struct arena *arena);

#endif
