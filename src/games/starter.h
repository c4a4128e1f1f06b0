/* A short record of a game, to be filled in. */
#ifndef HEXLINT_GAMES_STARTER_H
#define HEXLINT_GAMES_STARTER_H

#include "games/game.h"

/* The game file's <starter>, else the one that hexlint ships for the game, else one that is made from its board's.
 * `name` is what the record is to say after "game". The arena owns the text. NULL when memory runs out. */
const char *game_starter(const struct game_kind *kind, const char *name, struct arena *arena);

#endif
