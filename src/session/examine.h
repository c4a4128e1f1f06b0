/* What "decide" and "letter" both do with a complaint. */
#ifndef HEXLINT_SESSION_EXAMINE_H
#define HEXLINT_SESSION_EXAMINE_H

#include "archive/rulings/complaint.h"
#include "archive/run/batch.h"

/* The run's arena owns what it points to. */
struct examination {
    struct complaint complaint; /* as the game spells it */
    struct kept_game *game;
    struct rulings *rulings; /* the user's own, which the game has been given; may be NULL */
    struct stand_in stand_in;
    struct standing standing; /* of that, with the ruling if there is one */
};

/* False, after an error, if the batch has more than one game. */
bool examine_needs_one_game(const struct batch *batch);

/* Replays one entry with the complaint's rule traced. False after errors of the run, which any of the game are: what was not
 * read may be what the complaint is about. */
bool examine_complaint(struct batch *batch, size_t entry, struct complaint typed, struct examination *examination);

#endif
