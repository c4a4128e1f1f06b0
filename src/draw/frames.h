/* The course of a game as drawings: the ground once, and then what changes from frame to frame. */
#ifndef HEXLINT_DRAW_FRAMES_H
#define HEXLINT_DRAW_FRAMES_H

#include "draw/drawing.h"

struct piece_change {
    uint32_t number;
    const struct drawn_piece *piece; /* NULL if it has left */
};

struct drawn_frame {
    struct drawn_clock clock;
    const char *statement; /* that led here, as a line of a log; NULL if none did */
    const char *names;     /* of the pieces that it gives only by their ids; may be NULL */
    int line;              /* of that statement; 0 if it has none */
    struct drawn_shape *shapes;
    size_t shape_count;
    struct piece_change *changes;
    size_t change_count;
};

/* Set the ground's arena, which owns all of it. The first frame is the set-up. */
struct animation {
    struct drawing ground;
    struct drawn_frame *frames;
    size_t frame_count;
    const struct drawn_piece **pieces; /* by number, as of the last frame; NULL where there is none */
    size_t piece_count;
    bool skips_events; /* there were too many to give each a frame */
};

/* Adds a frame with a copy of what is new in the position. With `is_optional` it does so only if the clock or
 * a piece has changed. Returns the new frame, or NULL. `position`'s arena is used as scratch. */
struct drawn_frame *animation_add(struct animation *animation, const struct drawing *position, bool is_optional);

/* A frame with a cause, which may be NULL. The arena owns the picture. False when memory runs out. */
bool animation_picture(const struct animation *animation, size_t frame, const struct drawing *cause,
                       struct arena *arena, struct picture *picture);

#endif
