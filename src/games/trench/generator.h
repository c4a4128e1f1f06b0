/* The chance of a solo game, as doc/trench.md specifies it. Records store only a seed, so nothing here may
 * change: another recipe needs another version. */
#ifndef HEXLINT_GAMES_TRENCH_GENERATOR_H
#define HEXLINT_GAMES_TRENCH_GENERATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DEAL_VERSION = 1, SEED_DIGITS = 18, SEAL_DIGITS = 16 };

enum purpose {
    PURPOSE_SECTOR = 1,
    PURPOSE_LINE,
    PURPOSE_STRENGTH,
    PURPOSE_ENTRY,
    PURPOSE_TARGET,
    PURPOSE_MODE,
    PURPOSE_MORALE,
    PURPOSE_SEAL,
};

/* Each draw stands alone, so none depends on which others were made. */
struct draw {
    uint64_t seed;
    enum purpose purpose;
    int unit;   /* its number among the dealt ones, from 1; or 0 */
    int period; /* or 0 */
};

/* One step of SplitMix64 from the state `state + word`. */
uint64_t trench_mix(uint64_t state, uint64_t word);

uint64_t trench_draw(struct draw draw);

/* From 1 to 6. */
int trench_roll(struct draw draw);

/* The place of one of the weights, from 1; 0 if they are all 0. */
int trench_pick(struct draw draw, const uint32_t *weights, size_t count);

/* False unless the text is 1 to SEED_DIGITS digits. */
bool trench_read_seed(const char *text, uint64_t *seed);

#endif
