/* Flank attacks and artillery fire, on a table with miniatures. */
#ifndef HEXLINT_GAMES_FLANK_FLANK_GAME_H
#define HEXLINT_GAMES_FLANK_FLANK_GAME_H

#include "games/game.h"

extern const struct game_kind flank_game;

#endif
