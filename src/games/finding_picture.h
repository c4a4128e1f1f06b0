/* The part of a finding's illustration that is the same in every kind of game. */
#ifndef HEXLINT_GAMES_FINDING_PICTURE_H
#define HEXLINT_GAMES_FINDING_PICTURE_H

#include "games/recorded_lines.h"

struct finding_picture {
    const struct game_drawing *drawing;
    const void *game;
    const struct animation *animation;
    const struct recorded_line *line; /* that the finding blames, or NULL */
};

/* Fills in the illustration, whose frame is set, as the finding is made. Nothing of it but `statement` and `whole_event` tells
 * of a unit that is neither the finding's nor a piece of the cause. The animation's arena owns all of it. */
void finding_picture_draw(struct finding_picture picture, const struct involvement *involved,
                          const struct finding *finding, struct illustration *illustration);

#endif
