/* The sides of a game and who plays them, of any kind of game. */
#ifndef HEXLINT_REPLAY_PARTICIPANTS_H
#define HEXLINT_REPLAY_PARTICIPANTS_H

#include "record/statement.h"
#include "replay/outcome.h"

/* For a statement_sink whose user is the outcome. It takes the statements "side" and "player". */
void participants_take(void *outcome, const struct statement *statement);

/* Gives a side its player, in place of the record's. False if the game has no such side. */
bool participants_name_player(struct outcome *outcome, struct participant named);

#endif
