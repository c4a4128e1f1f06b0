/* What a side saw of the whole game when it last looked, and what has changed there since. It only saves work: what is
 * disclosed never depends on it, or the number of statements would tell of the unseen. */
#ifndef HEXLINT_GAMES_HEX_FOG_LOOK_H
#define HEXLINT_GAMES_HEX_FOG_LOOK_H

#include "games/hex/fog/sight.h"

/* Of a unit of the whole game. */
struct looked_unit {
    uint32_t known;    /* the unit of the seen game that it was shown as; NOBODY if it was not */
    uint32_t next_kin; /* in a ring of the units whose ids have one stem */
    bool is_listed;    /* only while look_list_units runs */
    bool has_changed;
    bool is_declared; /* the seen game has been found to have its id */
};

/* The whole game's arena owns it. */
struct look {
    struct sight sight;
    struct looked_unit *units;
    size_t unit_count;
    uint32_t linked_count;    /* of the units, the first so many are in their rings */
    struct table kin_by_stem; /* one unit of each ring */
    struct index_list changed;
    struct index_list granted; /* the cells that it saw only because it attacked them */
    uint32_t disclosure;       /* the seen game's count of them */
    bool have_lookouts_moved;
    bool may_see_others; /* or the same units elsewhere, or under other ids */
};

/* Brings the sight up to date. NULL when memory runs out. */
struct look *look_begin(struct battle *whole, const struct battle *seen, uint32_t side, int range);

/* The unit is to be compared with its double in the seen game again. The look may be NULL. */
void look_mark_changed(struct look *look, uint32_t unit);
void look_mark_all_changed(struct look *look);

/* The units that the side may see otherwise than it did, in the roster's order. With each come its kin, from whom its id
 * follows, and its parent. `granted` has the cells that are granted now. The arena owns the list. */
struct index_list look_list_units(struct look *look, const struct index_list *granted, struct arena *arena);

/* All changes have been disclosed. This takes the grants back. */
void look_end(struct look *look, const struct battle *seen, const struct index_list *granted);

#endif
