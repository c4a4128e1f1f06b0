/* What a side saw of the whole game when it last looked, and what has changed there since. It only saves work: what is
 * disclosed never depends on it, or the number of statements would tell of the unseen. */
#ifndef HEXLINT_GAMES_HEX_FOG_LOOK_H
#define HEXLINT_GAMES_HEX_FOG_LOOK_H

#include "games/hex/fog/sight.h"

/* Of a unit of the whole game. */
struct looked_unit {
    uint32_t known; /* the unit of the seen game that it was shown as; NOBODY if it was not */
    uint32_t place; /* among the sightings */
    bool has_twin;
    bool has_changed;
};

/* The whole game's arena owns it. */
struct look {
    struct sight sight;
    struct looked_unit *units;
    size_t unit_count;
    struct index_list changed;
    uint32_t disclosure; /* the seen game's count of them */
    bool have_lookouts_moved;
    bool may_see_others; /* or the same units elsewhere, or under other ids */
};

/* Brings the sight up to date. NULL when memory runs out. */
struct look *look_begin(struct battle *whole, const struct battle *seen, uint32_t side, int range);

/* The unit is to be compared with its double in the seen game again. The look may be NULL. */
void look_mark_changed(struct look *look, uint32_t unit);
void look_mark_all_changed(struct look *look);

/* All changes have been disclosed. */
void look_end(struct look *look, const struct battle *seen);

#endif
