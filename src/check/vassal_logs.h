/* A game whose play is in VASSAL logs: one after another as a series, or under an event log that names them. */
#ifndef HEXLINT_CHECK_VASSAL_LOGS_H
#define HEXLINT_CHECK_VASSAL_LOGS_H

#include "check/replay.h"

/* Puts the files in order: each after the one that ends where it starts; failing that by the time at which they
 * were saved, and then as they are. What cannot be read is an error, and left out. */
void vassal_logs_arrange(struct word_list *paths, struct errors *errors);

/* Plays a log or takes a save, from where the game's last VASSAL file ended. `path` outlives the replay. */
void vassal_logs_follow(struct replay *replay, const char *path);

/* Before the replay ends: plays the log that an event log without play has named as its scenario, and hands the
 * reader's notes to the report. */
void vassal_logs_finish(struct replay *replay);

#endif
