/* Numbers that stand in cells, kept by blocks of the map so that those near a cell are found without the others. */
#ifndef HEXLINT_GAMES_HEX_STATE_NEARBY_H
#define HEXLINT_GAMES_HEX_STATE_NEARBY_H

#include "games/hex/state/tables.h"

struct nearby_item {
    uint32_t number;
    uint32_t next; /* in its block, from 1 */
    struct hex hex;
};

/* Set the first two members. The arena owns the rest, and shows a failure. */
struct nearby {
    const struct board *board;
    struct arena *arena;
    uint32_t *blocks; /* the first item of each, from 1 */
    struct nearby_item *items;
    size_t count, capacity;
};

void nearby_add(struct nearby *nearby, uint32_t number, uint32_t cell);

/* Asks about the items within `radius` hexes of the cell, in no order, until the answer is true. */
bool nearby_any(const struct nearby *nearby, uint32_t cell, int radius,
                bool (*test)(void *user, const struct nearby_item *item), void *user);

/* Adds the numbers of those items to the list, and sorts that. */
void nearby_list(const struct nearby *nearby, uint32_t cell, int radius, struct index_list *numbers);

#endif
