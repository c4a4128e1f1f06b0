/* The sheets of several umpires as one record, merged by the clock. An event that two of them tell becomes
 * one statement with the other sheet's row as its twin, and the game compares the two. */
#ifndef HEXLINT_REPLAY_SHEETS_SHEETS_H
#define HEXLINT_REPLAY_SHEETS_SHEETS_H

#include "replay/replay.h"

/* Whether the file is a record, in any spelling, of a game that has sheets. */
bool sheets_would_take(const char *path, struct input_options input);

/* Hands the merged record to the sink. What cannot be read is an error, and left out. The order of the paths
 * does not matter. */
void sheets_merge(struct word_list paths, struct input_options input, struct statement_sink sink,
                  struct errors *errors);

/* As replay_file. `name` is what the report calls the game; NULL takes the first sheet. */
void sheets_replay(struct replay *replay, struct word_list paths, const char *name,
                   const struct replay_options *options, struct errors *errors);

#endif
