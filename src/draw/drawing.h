/* What a game looks like, in terms that suit every kind of game. A game says what things mean, and a report
 * chooses the colours. Lengths are in the game's own unit, with x to the right and y downward. Angles are
 * degrees clockwise from the top.
 *
 * The functions copy points and labels but no texts, which must last as long as the drawing's arena. When memory runs
 * out they add nothing, and the arena says so. */
#ifndef HEXLINT_DRAW_DRAWING_H
#define HEXLINT_DRAW_DRAWING_H

#include "base/limits.h"
#include "base/text/message.h"
#include "base/text/text.h"

struct drawn_point {
    double x, y;
};

enum drawn_style {
    /* Areas of the ground */
    DRAWN_OPEN,
    DRAWN_UNCHARTED, /* the record does not say what is there */
    DRAWN_FURROWS,
    DRAWN_ROCKS,
    DRAWN_REEDS,
    DRAWN_WAVES,
    DRAWN_HATCHING,
    DRAWN_HUT,
    DRAWN_YARD,
    DRAWN_STRONGHOLD,
    DRAWN_HOUSES,
    DRAWN_BLOCKS,
    DRAWN_SHRUBS,
    DRAWN_TREES,
    DRAWN_BOX, /* a sector, a place on a road map, a tray for cards */

    /* Lines of the ground */
    DRAWN_GRID,
    DRAWN_CONTOUR,
    DRAWN_ROAD,
    DRAWN_RAILWAY,
    DRAWN_STREAM,
    DRAWN_RIVER,
    DRAWN_HEDGE,
    DRAWN_WALL,
    DRAWN_EMBANKMENT,
    DRAWN_GATE,
    DRAWN_FORTIFICATION,
    DRAWN_BRIDGE,

    /* Of a position */
    DRAWN_HELD, /* an area, by `side` */
    DRAWN_BURNING,
    DRAWN_MOVE,
    DRAWN_ATTACK,
    DRAWN_SUPPOSED, /* an attack that has not happened */
    DRAWN_CHANGED,  /* around a piece to which an event does what no arrow shows */
    DRAWN_GONE,     /* across the last place of one that it takes away */

    /* Of a cause */
    DRAWN_MARKED,     /* an area that the rule points at */
    DRAWN_LIMIT,      /* what the rule allows: a range, a cone */
    DRAWN_MEASURE,    /* a line between two things, or the label on it */
    DRAWN_CLOSED,     /* an area that a unit cannot enter */
    DRAWN_ZONE,       /* the same, because it lies in a zone of control */
    DRAWN_ZONE_REACH, /* a line from a unit into its zone */
    DRAWN_FREE,       /* an area that it can enter */
    DRAWN_IN_DOUBT,   /* one of which the record does not say */
    DRAWN_TAG,        /* a circle, and the letter on it by which a text refers to the place */

    DRAWN_TEXT, /* for any other label */
    DRAWN_STYLES,
};

enum drawn_form { DRAWN_AREA, DRAWN_LINE, DRAWN_ARROW, DRAWN_CIRCLE, DRAWN_LABEL };

/* Later shapes cover earlier ones, and labels cover them all. */
struct drawn_shape {
    enum drawn_form form;
    enum drawn_style style;
    const char *text; /* its word in the key, or NULL to leave it out of that */
    int side;         /* with DRAWN_HELD */
    double radius;    /* of a circle */
    const struct drawn_point
        *points; /* a circle or label has one, its middle; a label with two may stand anywhere near that line */
    size_t point_count;
    const struct message *label;
    const char *colour; /* "#rrggbb" in place of its style's; or NULL */
    const char *ids[2]; /* of the pieces whose places it tells, such as the ends of an arrow; each may be NULL */
    bool rests_on_all;  /* where any piece stands may change it, as for a cheapest way */
};

enum drawn_body {
    DRAWN_COUNTER, /* stays upright, and a pointer shows its facing */
    DRAWN_BASE,    /* a rectangle that turns with its facing; `width` is its front */
    DRAWN_CARD,    /* has room for its name and traits: at a scale of 1, 4 by 1.5 suits four traits */
    DRAWN_MARKER,  /* round */
};

enum drawn_symbol {
    DRAWN_PLAIN,
    DRAWN_CROSS,
    DRAWN_DOTS,
    DRAWN_SLASH,
    DRAWN_DISC,
    DRAWN_FLAG,
    DRAWN_CART,
    DRAWN_OVAL,
    DRAWN_TRIANGLE, /* this and the following mean nothing of themselves */
    DRAWN_DIAMOND,
    DRAWN_RING,
    DRAWN_PLUS,
    DRAWN_CHEVRON,
    DRAWN_BARS,
    DRAWN_SYMBOLS,
};

/* As a game file and a style sheet name them. NULL-terminated. */
extern const char *const drawn_style_names[];
extern const char *const drawn_symbol_names[];

enum drawn_order { DRAWN_STEADY, DRAWN_SHAKEN, DRAWN_BROKEN, DRAWN_ORDER_UNKNOWN, DRAWN_ORDERS };

/* "strength" "450"; a flag such as "hidden" has no value. */
struct drawn_trait {
    const char *name, *value;
    const struct message *wording; /* in place of a value; may be NULL */
    const char *kind;              /* a literal: under which both are translated, if not under "drawn" and the name */
};

enum { DRAWN_TRAITS = 10, DRAWN_NO_SIDE = -1, DRAWN_ROW_LENGTH = 4, DRAWN_CORNERS = 4 };

struct drawn_room {
    struct drawn_point at;
    double width, height;
};

struct drawn_piece {
    uint32_t number;  /* the same in every position of a game; small, like a place in a roster */
    const char *id;   /* as findings name it */
    const char *name; /* may be NULL */
    int side;         /* a place in the drawing's sides, or DRAWN_NO_SIDE */
    enum drawn_body body;
    enum drawn_symbol symbol;
    const char *kind; /* the symbol's word in the key; may be NULL */
    enum drawn_order order;
    const char *order_word; /* for the key; NULL if there is nothing to say */
    bool is_hidden;
    uint32_t unseen_by; /* in a cause, if that was asked for: a bit for each side that probably cannot see it */
    bool has_facing;
    double facing;
    struct drawn_point at; /* its middle */
    double width, height;
    struct drawn_room alone; /* as the game drew it, before any other piece had a bearing. A game need not set it */
    int level;               /* a higher one covers a lower one */
    uint32_t group;          /* unless it is 0, the game arranges it together with the others of that number */
    bool is_restless;        /* the arrangement of its group depends on other pieces too */
    double row_pitch;        /* unless it is 0, the pieces that share its `at` stand in rows from there, so far apart */
    const char *caption;     /* a few characters on it; may be NULL */
    struct drawn_trait traits[DRAWN_TRAITS]; /* they end at the first without a name */
};

/* A spot with a name that is shown only from close by: a hex. */
struct drawn_place {
    struct drawn_point at;
    const char *name;
    const char *ground; /* may be NULL */
};

/* Any text may be NULL. */
struct drawn_clock {
    int turn;
    const struct message *time;
    const char *side; /* that acts */
    const struct message *phase;
    const struct message *turn_name; /* what the game calls the turn, if not "turn N" */
    int step;                        /* of a record that counts its steps, or 0. A game need not set it */
};

/* The ground, a position or a cause. Set `arena`. */
struct drawing {
    struct arena *arena;
    struct drawn_shape *shapes;
    size_t shape_count;

    /* Of the ground */
    bool is_bare; /* only the next two are wanted */
    double scale; /* the length that is drawn as wide as a hex; lines and lettering follow it */
    const char *sides[LIMIT_SIDES];
    struct drawn_place *places;
    size_t place_count;

    /* Of a position. In a cause, the pieces are those that it concerns, with the ones at fault first */
    struct drawn_clock clock;
    struct drawn_piece *pieces;
    size_t piece_count;
    size_t faulty_count;

    /* Of a position that a game is drawing: its pieces by number, with NULL where there is none */
    const struct drawn_piece *const *placed;
    size_t placed_count;
};

/* All that one map shows. */
struct picture {
    const struct drawing *ground;
    const struct drawing *position;
    const struct drawing *cause; /* may be NULL */
};

/* Empty while `left` is greater than `right`. */
struct drawn_bounds {
    double left, top, right, bottom;
};

void drawing_add_shape(struct drawing *drawing, struct drawn_shape shape);
void drawing_add_piece(struct drawing *drawing, const struct drawn_piece *piece);
void drawing_add_place(struct drawing *drawing, struct drawn_place place);

/* Of the position that is being drawn; or NULL. */
const struct drawn_piece *drawing_find_piece(const struct drawing *position, uint32_t number);

/* NULL if the piece belongs to no side. */
const char *drawing_side_name(const struct drawing *ground, const struct drawn_piece *piece);

/* Short ways to add a shape. `word` is for the key. */
void drawing_add_line(struct drawing *drawing, enum drawn_style style, const char *word, struct drawn_point from,
                      struct drawn_point to);
void drawing_add_rectangle(struct drawing *drawing, enum drawn_style style, const char *word,
                           struct drawn_bounds bounds);
void drawing_add_label(struct drawing *drawing, enum drawn_style style, const struct message *label,
                       struct drawn_point at);

/* One that a report may move along this line, or to its side. */
void drawing_add_label_along(struct drawing *drawing, enum drawn_style style, const struct message *label,
                             struct drawn_point from, struct drawn_point to);

/* A line with a label on its middle, such as "5 hexes". */
void drawing_add_measure(struct drawing *drawing, const struct message *label, struct drawn_point from,
                         struct drawn_point to);

/* A mark around a piece; or across its place, with DRAWN_GONE. */
void drawing_add_mark(struct drawing *drawing, enum drawn_style style, const char *word,
                      const struct drawn_piece *piece);

bool drawing_has_arrow(const struct drawing *drawing);

/* These do nothing if the piece has no room for more. */
void drawn_piece_add_worded(struct drawn_piece *piece, struct drawn_trait trait);
void drawn_piece_add_trait(struct drawn_piece *piece, const char *name, const char *value);

/* Moves a piece that stands in rows to its place among so many. The page's script does the same. */
void drawn_piece_line_up(struct drawn_piece *piece, size_t place, size_t count);

/* The corners of its body, with a margin around it. */
void drawn_piece_outline(const struct drawn_piece *piece, double margin, struct drawn_point corners[DRAWN_CORNERS]);

/* This share of the way from one to the other. */
struct drawn_point drawn_point_between(struct drawn_point from, struct drawn_point to, double share);

struct drawn_bounds drawn_bounds_empty(void);
void drawn_bounds_take_in(struct drawn_bounds *bounds, struct drawn_point point, double margin);
void drawn_bounds_take_in_bounds(struct drawn_bounds *bounds, struct drawn_bounds other);
void drawn_bounds_take_in_shape(struct drawn_bounds *bounds, const struct drawn_shape *shape);
void drawn_bounds_take_in_piece(struct drawn_bounds *bounds, const struct drawn_piece *piece);
void drawn_bounds_take_in_drawing(struct drawn_bounds *bounds, const struct drawing *drawing);
struct drawn_bounds drawn_bounds_widened(struct drawn_bounds bounds, double margin); /* empty counts as the origin */
bool drawn_bounds_overlap(struct drawn_bounds one, struct drawn_bounds other);
bool drawn_point_is_within(struct drawn_point point, struct drawn_bounds bounds);
bool drawn_shape_is_within(const struct drawn_shape *shape, struct drawn_bounds view); /* even in part */

#endif
