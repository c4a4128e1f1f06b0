/* A game whose play is in VASSAL logs, one after another as a series. */
#ifndef HEXLINT_REPLAY_SERIES_VASSAL_LOGS_H
#define HEXLINT_REPLAY_SERIES_VASSAL_LOGS_H

#include "replay/replay.h"

/* Puts the files in order, as vassal_order_files does. What cannot be read is an error, and left out. Unless `last` is
 * NULL, so are the files that come after it; all of them, if it is not there.
 * The result tells the reader in one log what the next will undo, and serves one replay. The errors' arena owns it.
 * It is NULL for fewer than two files, and when memory runs out. */
struct timeline *vassal_logs_arrange(struct files *files, struct word_list *paths, const char *last,
                                     struct errors *errors);

/* As replay_file, for arranged files, of which there is one at least. `name` is what the report calls the game; NULL
 * takes its first file. */
void vassal_logs_replay(struct replay *replay, struct word_list paths, struct timeline *timeline, const char *name,
                        const struct replay_options *options, struct errors *errors);

#endif
