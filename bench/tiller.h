/* The made-up battle as the files of a Tiller game. Its front runs down the middle of a much larger map. */
#ifndef HEXLINT_BENCH_TILLER_H
#define HEXLINT_BENCH_TILLER_H

#include "battle.h"

struct tiller_game {
    const struct battle *battle;
    int width, height; /* of the map, which must hold the battle */
};

/* Front.map, Front.oob and Front.pdt. */
void tiller_write_map(FILE *out, struct tiller_game game);
void tiller_write_order_of_battle(FILE *out, struct tiller_game game);
void tiller_write_parameters(FILE *out, struct tiller_game game);

/* The position as it is now. */
void tiller_write_scenario(FILE *out, struct tiller_game game);
void tiller_write_mailed_save(FILE *out, struct tiller_game game);

#endif
