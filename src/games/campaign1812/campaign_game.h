/* The map campaign of 1812: towns joined by roads and rivers, replayed day by day from the umpire's journal. */
#ifndef HEXLINT_GAMES_CAMPAIGN1812_CAMPAIGN_GAME_H
#define HEXLINT_GAMES_CAMPAIGN1812_CAMPAIGN_GAME_H

#include "games/game.h"

extern const struct game_kind campaign_game;

#endif
