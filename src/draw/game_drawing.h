/* How a kind of game draws itself. Texts may be made in the drawing's arena. */
#ifndef HEXLINT_DRAW_GAME_DRAWING_H
#define HEXLINT_DRAW_GAME_DRAWING_H

#include "draw/drawing.h"
#include "record/statement.h"
#include "rules/vocabulary.h"

struct game_drawing {
    /* The scale, the sides, and the shapes and places that never change. Asked once, at the end. */
    void (*draw_ground)(const void *game, struct drawing *ground);

    /* The clock, the pieces, and the shapes that hold now. `cause` is the statement that is being applied or
     * has just been, for an arrow; or NULL. This is also asked whenever a finding is made. */
    void (*draw_position)(const void *game, const struct statement *cause, struct drawing *position);

    /* The shapes that explain a finding which has just been made. The pieces that the finding names are
     * singled out without this. May be NULL. */
    void (*draw_cause)(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause);
};

#endif
