/* What one side can see. The games do not say how they work it out, so this is an estimate from the map,
 * and errs toward unseen. It depends on that side's units alone, never on an enemy's. */
#ifndef HEXLINT_GAMES_HEX_FOG_SIGHT_H
#define HEXLINT_GAMES_HEX_FOG_SIGHT_H

#include "games/hex/state/battle.h"

struct sight {
    const struct battle *battle;
    uint32_t side;
    int range;
    struct index_list lookouts; /* the cells of the side's units */
    uint8_t *answers;           /* for each cell, as far as it has been asked about */
};

/* The arena owns the result. False when memory runs out. */
bool sight_prepare(struct sight *sight, const struct battle *battle, uint32_t side, int range, struct arena *arena);

bool sight_covers(const struct sight *sight, uint32_t cell);

/* Makes a cell seen whatever the map says. */
void sight_grant(struct sight *sight, uint32_t cell);

/* Whether a unit is an enemy on the map that the side can see. */
bool sight_shows(const struct sight *sight, uint32_t unit);

#endif
