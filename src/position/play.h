/* What the play in question has in it. */
#ifndef HEXLINT_POSITION_PLAY_H
#define HEXLINT_POSITION_PLAY_H

#include "position/draft_game.h"

/* The "turn" in which the play begins, or NO_LINE. */
size_t play_find_turn(const struct draft *draft);

/* A bit for each trigger that the play has fired. */
uint64_t play_triggers(const struct draft_game *game);

/* Whether a line of it names the unit. */
bool play_has_unit(const struct draft *draft, const char *id);

/* What the rule needs of a record, in those of its checks that the play calls for. */
uint64_t play_needs(const struct draft_game *game, const struct rule *rule);

/* Of a game that has ended: whether the finding stood before the play, in which none of its units takes part. */
bool play_leaves_alone(const struct draft_game *game, const struct finding *finding);

#endif
