/* What a position leaves unset although a verdict hangs on it, and where that is to be set. */
#ifndef HEXLINT_POSITION_UNSET_FACTS_H
#define HEXLINT_POSITION_UNSET_FACTS_H

#include "position/edit.h"
#include "position/play.h"

struct unset_fact {
    const struct message *fact; /* "the order of Fc1" */
    const struct rule *rule;    /* the first that needs it */

    /* The field of a unit, of a statement that paints a hex, of a line, or else of a line that is yet to be added. */
    const struct verb *verb; /* NULL if nothing can be set */
    int field;               /* UNSTATED for all */
    uint32_t unit, cell;     /* NOBODY, NOWHERE */
    size_t line;             /* or NO_LINE */
};

struct unset_facts {
    struct unset_fact *items;
    size_t count;
};

/* Of a game that has ended. The arena owns the list, whose messages last like the outcome. */
struct unset_facts unset_facts_find(const struct draft_game *game, struct arena *arena);

#endif
