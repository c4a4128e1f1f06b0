/* Turn-based battles on a hex map. */
#ifndef HEXLINT_GAMES_HEX_HEX_GAME_H
#define HEXLINT_GAMES_HEX_HEX_GAME_H

#include "games/game.h"

extern const struct game_kind hex_game;

#endif
