/* The course of a game as drawings: the ground once, and then what changes from frame to frame. */
#ifndef HEXLINT_DRAW_FRAMES_H
#define HEXLINT_DRAW_FRAMES_H

#include "draw/pieces.h"

struct drawn_frame {
    struct drawn_clock clock;
    const char *statement;         /* that led here, as a line of a log; "" if that is of no use; NULL if none did */
    const struct message *caption; /* what has happened, in words; may be NULL */
    int line;                      /* of that statement; 0 if it has none */
    size_t events;                 /* how many of the game's have been applied */
    struct drawn_shape *shapes;
    size_t shape_count;
    struct piece_change *changes;
    size_t change_count;
};

/* Set the arena of the ground and of the pieces, which owns all of it. The first frame is the set-up. */
struct animation {
    struct drawing ground;
    struct drawing settled_ground; /* the same with its labels clear of the pieces, which so have a bearing on it */
    struct drawn_frame *frames;
    size_t frame_count;
    struct pieces pieces; /* as of the last frame */
    bool skips_events;    /* there were too many to give each a frame */
};

/* Adds a frame with these changes, and a copy of the position's clock and shapes. With `is_optional` it does so only if
 * the clock or a piece has changed. Returns the new frame, or NULL. */
struct drawn_frame *animation_add(struct animation *animation, struct piece_changes changes,
                                  const struct drawing *position, bool is_optional);

/* Makes the changes part of the last frame. */
void animation_amend(struct animation *animation, struct piece_changes changes);

/* The pieces as they were in a frame, to be read only. The scratch arena owns them; there are none if it fails. */
struct pieces animation_pieces_at(const struct animation *animation, size_t frame, struct arena *scratch);

/* Once the ground is drawn. */
void animation_settle_ground(struct animation *animation, struct arena *scratch);

/* Of all that is ever to be seen. */
struct drawn_bounds animation_bounds(const struct animation *animation, struct arena *scratch);

/* A frame with a cause, which may be NULL. The arena owns the picture. False when memory runs out. */
bool animation_picture(const struct animation *animation, size_t frame, const struct drawing *cause,
                       struct arena *arena, struct picture *picture);

#endif
