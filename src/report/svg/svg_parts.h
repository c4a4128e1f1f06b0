/* The parts from which both a picture and the HTML report's map are put together. */
#ifndef HEXLINT_REPORT_SVG_SVG_PARTS_H
#define HEXLINT_REPORT_SVG_SVG_PARTS_H

#include "base/text/sentence.h"
#include "draw/drawing.h"

/* The ground's scale becomes this many units. Only whole units are written, so no locale can change them. */
enum { SVG_UNITS = 100 };

/* A longer id is not written beside its piece. */
enum { SVG_LONGEST_TAG = 12 };

struct svg {
    struct buffer *out;
    const struct drawing *ground;
    const struct language *language;
    struct arena *scratch;
};

long svg_round(double number);
long svg_length(const struct svg *svg, double length);

/* "left top width height" */
void svg_write_box(const struct svg *svg, struct drawn_bounds bounds);

/* Attacks, the marks of an event and the labels of measures lie above the pieces, which would often hide them. */
enum svg_layer { SVG_BELOW_PIECES = 1, SVG_ABOVE_PIECES = 2, SVG_BOTH_LAYERS = 3 };

/* Leaves out what lies outside `view`, unless that is NULL. */
void svg_write_shapes(const struct svg *svg, const struct drawn_shape *shapes, size_t count, enum svg_layer layer,
                      const struct drawn_bounds *view);

/* A line of text of this class, whose style sheet has it at this size. */
struct svg_lettering {
    const char *class;
    long x, y;
    long size, most_width;
};

/* The share of its size down to which a line is shrunk to fit. Beyond that it is shortened. */
static const double svg_least_lettering = 0.65;

void svg_write_fitted(const struct svg *svg, struct svg_lettering lettering, const char *text);

/* A ground for lettering of this size, around its middle. */
void svg_write_plate(const struct svg *svg, const char *class, long x, long y, long width, long height);

/* Only the mark of its order, if that is not steady. */
void svg_write_badge(const struct svg *svg, const struct drawn_piece *piece);

/* A piece around the origin, and at its place. */
void svg_write_look(const struct svg *svg, const struct drawn_piece *piece);
void svg_write_piece(const struct svg *svg, const struct drawn_piece *piece);

/* The frame around a piece that a finding names, around the origin. */
void svg_write_ring(const struct svg *svg, const struct drawn_piece *piece, bool is_at_fault);

void svg_write_framed_pieces(const struct svg *svg, const struct drawing *cause);

/* The pieces of a cause belong to the upper layer, and so do the names of the places that it concerns. */
void svg_write_cause(const struct svg *svg, const struct drawing *cause, enum svg_layer layer);

/* What is worth showing of a cause; empty if it has nothing to draw. */
struct drawn_bounds svg_view_of_cause(const struct svg *svg, const struct drawing *cause);

/* So that its edge cuts no label of the ground, and none among these shapes. */
struct drawn_bounds svg_widen_view(const struct svg *svg, struct drawn_bounds view, const struct drawn_shape *shapes,
                                   size_t count);

/* "Turn 3 · 11:15 · French · movement", escaped. */
void svg_write_clock(const struct svg *svg, const struct drawn_clock *clock);

/* The key to a map. It starts zeroed, and takes note of all that is drawn. */
struct svg_key {
    struct svg_key_entry *entries;
    size_t count;
};

void svg_key_note_shapes(const struct svg *svg, struct svg_key *key, const struct drawn_shape *shapes, size_t count,
                         const struct drawn_bounds *view);
void svg_key_note_piece(const struct svg *svg, struct svg_key *key, const struct drawn_piece *piece);
void svg_key_note_cause(const struct svg *svg, struct svg_key *key, const struct drawing *cause);

/* Once all is noted: sides first, then pieces, causes and the ground. */
void svg_key_sort(struct svg_key *key);

/* An entry's sample, in a square of SVG_UNITS around the origin; and its word, not escaped. */
void svg_key_write_sample(const struct svg *svg, const struct svg_key *key, size_t index);
const char *svg_key_word(const struct svg_key *key, size_t index);

#endif
