/* A First World War assault on a trench line, whose defence is dealt from a seed for a lone player. */
#ifndef HEXLINT_GAMES_TRENCH_ASSAULT_GAME_H
#define HEXLINT_GAMES_TRENCH_ASSAULT_GAME_H

#include "games/game.h"

extern const struct game_kind trench_game;

#endif
