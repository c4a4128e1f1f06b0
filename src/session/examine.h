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

/* Replays one entry with frames. NULL after errors of the run, which one side's view is, and any error of the game: what was not
 * read may be what a complaint is about. */
struct kept_game *examine_whole_game(struct batch *batch, size_t entry, struct trace_request trace);

/* Does so with the complaint's rule traced. False after errors of the run. */
bool examine_complaint(struct batch *batch, size_t entry, struct complaint typed, struct examination *examination);

#endif
