/* The two programs of the solo rules. Each builds the statements that a record needs next, and the sink must apply
 * each to the game at once. What is due is asked of the rule set, in the definitions by which it is audited.
 *
 * `game` is one of trench_board that has taken a whole record and is not finished, and `at` names its file.
 * The functions give false after an error. */
#ifndef HEXLINT_GAMES_TRENCH_REACT_H
#define HEXLINT_GAMES_TRENCH_REACT_H

#include "record/builder.h"

enum reaction_scope {
    REACT_SO_FAR,
    REACT_TO_PERIOD_END, /* and begin the next */
    REACT_TO_END,
};

/* The rule set is at hand only once a period has begun. So this first builds a deal without a seal and a period
 * with `trial`, whose sink applies them, and then those for the record with `out`, whose sink does not. */
bool trench_build_deal(void *game, uint64_t seed, struct position at, struct builder *trial, struct builder *out);

bool trench_build_reaction(void *game, enum reaction_scope scope, struct position at, struct builder *out);

#endif
