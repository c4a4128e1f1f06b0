/* De la Guerre: a skirmish that re-enactors fight on a real field, audited from the umpires' sheets. */
#ifndef HEXLINT_GAMES_DELAGUERRE_SKIRMISH_GAME_H
#define HEXLINT_GAMES_DELAGUERRE_SKIRMISH_GAME_H

#include "games/game.h"

extern const struct game_kind skirmish_game;

#endif
