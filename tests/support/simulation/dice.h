/* Random numbers that follow from a seed alone, on every machine (SplitMix64). */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_DICE_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_DICE_H

#include <stdbool.h>
#include <stdint.h>

struct dice {
    uint64_t state;
};

/* Both bounds may come up. Roll once to a statement: C leaves the order of arguments open. */
static inline int roll(struct dice *dice, int least, int most)
{
    uint64_t bits = dice->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return least + (int)((bits ^ bits >> 31) % (uint64_t)(most - least + 1));
}

static inline bool one_in(struct dice *dice, int count)
{
    return roll(dice, 1, count) == 1;
}

#endif
