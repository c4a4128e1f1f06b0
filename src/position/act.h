/* An event that a user makes by pointing at a unit and at hexes, with the phases that must begin before it. */
#ifndef HEXLINT_POSITION_ACT_H
#define HEXLINT_POSITION_ACT_H

#include "position/edit.h"

enum act_target {
    TARGET_NONE,
    TARGET_HEX,   /* to go to, or of any other event that is no attack */
    TARGET_PATH,  /* one hex or more */
    TARGET_ENEMY, /* the hex that it attacks, or that holds its defenders */
};

enum act_target act_target_of(const struct event_form *event);

/* Whether pointing gives this field, or hexlint makes it up. */
bool act_fills(const struct event_form *event, int field);

/* These need the game at the end of its play, and leave it there. The draft owns what they make. False after an error. */

/* Fills those fields of a statement that has its verb. `cells` suit the target. */
bool act_point(const struct draft_game *game, uint32_t unit, const struct index_list *cells, struct statement *event);

struct statement_list {
    struct statement *items;
    size_t count;
};

/* The turn and phases that lead to a complete statement. `unit` acts in it, or is NOBODY. */
bool act_find_lead_in(struct draft_game *game, uint32_t unit, const struct statement *event,
                      struct statement_list *lead_in);

/* The turn that follows the present one, with its time if the game has a clock. */
bool act_next_turn(const struct draft_game *game, struct statement *turn);

#endif
