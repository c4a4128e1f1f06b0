/* Lines of free text that their dialect does not know. Any of them may be a move, or take one back, so a game
 * that has one neither proves a violation nor can be passed. */
#ifndef HEXLINT_REPLAY_UNMATCHED_H
#define HEXLINT_REPLAY_UNMATCHED_H

#include "replay/replay.h"

/* Takes an "unmatched" statement. */
void unmatched_count(struct replay *replay, const struct statement *statement);

/* Before the judge finishes: says how many there were, and that no rule is fully checked. */
void unmatched_declare(struct replay *replay);

/* After it has finished: makes each violation a review. */
void unmatched_soften(struct replay *replay);

#endif
