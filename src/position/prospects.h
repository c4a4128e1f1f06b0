/* Where a unit may go or attack without breaking a rule. Each hex is tried out as the next event of the play. */
#ifndef HEXLINT_POSITION_PROSPECTS_H
#define HEXLINT_POSITION_PROSPECTS_H

#include "position/act.h"

/* A hex in which the event could happen at all. */
struct prospect {
    uint32_t cell;
    const struct rule *rule; /* of the gravest finding that it would give; NULL if there would be none */
    enum verdict verdict;
};

/* It goes outward in rings, a few hexes at a time. Zeroed, it is at its start. */
struct prospect_search {
    int ring;
    size_t place;             /* in that ring */
    bool has_way, has_breach; /* there */
    bool is_done;
};

struct prospects {
    struct prospect *items;
    size_t count;
};

/* Tries `most` further hexes for an event that has a target. The game is at the end of its play, and is left there.
 * The arena owns the list. False after an error. */
bool prospects_find(struct draft_game *game, uint32_t unit, const struct event_form *event, size_t most,
                    struct prospect_search *search, struct arena *arena, struct prospects *found);

#endif
