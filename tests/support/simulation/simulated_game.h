/* A whole simulated game, written as its saves and as the log of what really happened. */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_SIMULATED_GAME_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_SIMULATED_GAME_H

#include "support/simulation/planted_breaches.h"

enum { TURNS_ON_THE_PLAIN = 16 };

/* Writes true.hexlog, and a save after each side's turn into Saves. At most 20 turns. */
void play_game(struct simulation *game, struct plot *plot, int turns);

/* The saves count from 0. Their names are not in the order of play. */
const char *save_name(struct fixture *fixture, int number);

#endif
