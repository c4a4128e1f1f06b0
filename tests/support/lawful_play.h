/* Random play that keeps the house rules by being more careful than they ask. */
#ifndef HEXLINT_TESTS_SUPPORT_LAWFUL_PLAY_H
#define HEXLINT_TESTS_SUPPORT_LAWFUL_PLAY_H

#include "support/simulation.h"

/* Lawful play keeps further than this from the stage of a planted breach. */
enum { STAGE_RADIUS = 6 };

/* Of the side whose turn it is. */
void rally(struct simulation *game);
void move_lawfully(struct simulation *game);
void melee_lawfully(struct simulation *game);

void fire_lawfully(struct simulation *game, int side);

#endif
