/* Carries out what the game file says that the present statement changes. */
#ifndef HEXLINT_GAMES_MODEL_EFFECTS_H
#define HEXLINT_GAMES_MODEL_EFFECTS_H

#include "games/model/journal.h"

/* Fills in the thing that the statement declares. */
void effects_fill_in(struct journal *journal);

/* Once for a statement: when the board's `apply` has succeeded, unless it has called for them sooner. */
void effects_take(struct journal *journal);

/* Fires the trigger of the statement, if it is an event: before its effects, unless its verb is judged after them. */
void effects_judge(struct journal *journal);

#endif
