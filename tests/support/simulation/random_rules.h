/* Random games and conditions that make no sense, but use all that there is. */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_RANDOM_RULES_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_RANDOM_RULES_H

#include "support/fixture.h"

/* An event log of the sides Blue and Red, with every verb and much that is impossible. An odd seed adds estimates and
 * unknown facts. */
const char *senseless_game(struct fixture *fixture, int seed);

/* A condition on `unit`. It uses a remembered truth `marked(unit)` and a remembered number `tally(unit)`. */
const char *senseless_condition(struct fixture *fixture, int seed);

#endif
