/* Random games in which nothing is impossible, on a field so crowded that most house rules get broken. */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_RANDOM_GAME_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_RANDOM_GAME_H

#include "support/fixture.h"

enum { RANDOM_GAME_MOST_SHIFT = 12 };

enum blur { BLUR_NOTHING, BLUR_OMIT_MEN, BLUR_OMIT_FACING, BLUR_WIDEN_MEN, BLUR_ESTIMATE };

/* The seed settles what happens; this settles only how it is written down. */
struct telling {
    bool has_other_ids; /* which sort the other way round */
    int column_shift;   /* even; the play never comes near the map's border */
    enum blur blur;     /* done to about half of the values */
};

/* An event log, spelled as "convert" spells it. */
const char *random_game(struct fixture *fixture, int seed, struct telling telling);

/* The number of the unit with this id, which is the same in every telling. */
int random_game_unit(const char *id);

#endif
