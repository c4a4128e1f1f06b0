/* The room that lettering takes, and places for the labels that may be moved. Sizes are those of data/report/map-style.css
 * in the widest of the usual fonts, so they err on the large side. */
#ifndef HEXLINT_DRAW_LABELS_H
#define HEXLINT_DRAW_LABELS_H

#include "base/memory/table.h"
#include "base/text/language.h"
#include "draw/drawing.h"

/* In bold letters, as a multiple of the size of the font. */
double lettering_width(const char *text);

/* What labels are to keep clear of. Set the first three; the language may be NULL. The scratch arena owns the rest. */
struct label_layout {
    struct arena *scratch;
    const struct language *language;
    double scale;
    struct drawn_bounds *taken;
    size_t count;
    struct table known;
};

/* The middle of a label that has not been settled. */
struct drawn_point label_middle(const struct drawn_shape *label);
struct drawn_bounds label_bounds(const struct label_layout *layout, const struct drawn_shape *label);

bool labels_may_move(const struct drawn_shape *shapes, size_t count);

void label_layout_avoid(struct label_layout *layout, struct drawn_bounds bounds);
void label_layout_avoid_piece(struct label_layout *layout, const struct drawn_piece *piece);

/* The labels among the shapes that cannot be moved. */
void label_layout_avoid_labels(struct label_layout *layout, const struct drawn_shape *shapes, size_t count);

/* A copy of the drawing, in which each label that may be moved has the place where it covers least. The arena owns it.
 * If that fails, the labels stay. */
struct drawing label_layout_settle(struct label_layout *layout, const struct drawing *drawing, struct arena *arena);

/* Widens the view until its edge cuts no label of the ground, and none among these shapes. */
struct drawn_bounds labels_widen_view(const struct label_layout *layout, struct drawn_bounds view,
                                      const struct drawing *ground, const struct drawn_shape *shapes, size_t count);

#endif
