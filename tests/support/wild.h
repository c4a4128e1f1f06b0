/* Random games and conditions that make no sense, but use all that there is. */
#ifndef HEXLINT_TESTS_SUPPORT_WILD_H
#define HEXLINT_TESTS_SUPPORT_WILD_H

#include "support/bench.h"

/* An event log of the sides Blue and Red, with every verb and much that is impossible. An odd seed adds estimates and
 * unknown facts. */
const char *wild_game(struct bench *bench, int seed);

/* A condition on `unit`. It uses a remembered truth `marked(unit)` and a remembered number `tally(unit)`. */
const char *wild_condition(struct bench *bench, int seed);

#endif
