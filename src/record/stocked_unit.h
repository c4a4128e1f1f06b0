/* Most units of a save are as the save before had them, but for their places. So their "unit" statements are kept in a
 * stock, by number, and a save gives only those that differ. It then names all its units in this short form. */
#ifndef HEXLINT_RECORD_STOCKED_UNIT_H
#define HEXLINT_RECORD_STOCKED_UNIT_H

#include "base/text/errors.h"

#include <stdint.h>

/* It has the side, name and attributes of the statement in stock. If that is doubtful, so are its place and parent. */
struct stocked_unit {
    uint32_t number; /* in the stock */
    int parent;      /* its place in the same list, or -1. It is of the same side, and has none itself */
    int x, y;        /* on the map */
    bool is_expected;
    const char *id; /* no other has it */
    struct position at;
};

#endif
