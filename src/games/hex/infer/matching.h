/* Follows each counter from the present position to a save. Counters of one unit share a path and have
 * nothing else to tell them apart, so they are matched by nearness and strength. */
#ifndef HEXLINT_GAMES_HEX_INFER_MATCHING_H
#define HEXLINT_GAMES_HEX_INFER_MATCHING_H

#include "games/hex/infer/counters.h"

/* One counter in both positions. */
struct change {
    uint32_t unit;               /* in the game; NOBODY while it is not known there */
    const struct counter *saved; /* NULL if the save lacks it */
    struct counter_state before; /* off the map for one that appears */
    uint32_t side;
    struct family *family;
    struct change *next_of_family;
    bool has_losses;
    bool is_ambiguous;           /* another match is about as good */
    bool is_settled;             /* the game has caught up with it */
    bool is_left_to_enemy;       /* whose play in the same step is to account for it */
    const struct change *source; /* from which it was detached, or NULL */
};

/* The counters of one side that share a path. */
struct family {
    struct change *first;
    bool has_losses;
};

struct changes {
    struct change *items;
    size_t count;
    struct change **of_unit;  /* by the place in the game's roster, as long as it was then */
    struct change **of_saved; /* by the place in the save's */
    struct counter *known;    /* the game's units as they were then */
    uint32_t unit_count;
};

/* The arena owns the result. False when memory runs out. */
bool match_counters(struct changes *changes, const struct tiller_words *words, const struct battle *battle,
                    const struct battle *saved, struct arena *arena);

bool change_appears(const struct change *change);
bool change_moves(const struct change *change);
bool change_weakens(const struct change *change);
bool change_tires(const struct change *change);

/* Its state in the save, which it must have. */
const struct counter_state *change_after(const struct change *change);

#endif
