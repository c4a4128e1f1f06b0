/* The hexes of one map of a VASSAL game, as a rectangle of columns and rows. */
#ifndef HEXLINT_READ_VASSAL_MODULE_BATTLEFIELD_H
#define HEXLINT_READ_VASSAL_MODULE_BATTLEFIELD_H

#include "read/vassal/module/layout.h"

enum { OFF_FIELD = -1 };

struct field_cell {
    bool is_hex;      /* the rectangle's corners may lie outside the board's hexes */
    const char *name; /* the module's, or NULL */
};

/* A cell is known by its place, row after row. */
struct battlefield {
    const struct layout *layout;
    int columns, rows;
    bool is_pointy, is_odd_shifted;
    struct field_cell *cells;
    struct table by_name;
    bool has_stray_hexes; /* on a grid that does not line up with the others */

    /* In the map's pixels, with x and y swapped if it is pointy. */
    struct exact_point origin, pitch;
    struct point first; /* the line and the place along it of cell 0, counted from `origin` */
};

/* How much of the map lies under grids of hexes; 0 if none does. */
double layout_hex_area(const struct layout *layout);

/* The errors' arena owns the result. False after an error. */
bool battlefield_make(struct battlefield *field, const struct layout *layout, struct position at,
                      struct errors *errors);

/* These give OFF_FIELD where there is no hex. */
int battlefield_cell(const struct battlefield *field, struct point point);
int battlefield_named(const struct battlefield *field, const char *name);

/* In the map's pixels. The column and the row may lie outside the rectangle. */
struct exact_point battlefield_centre(const struct battlefield *field, struct point hex);

/* Of another map with the same tops, whose 0,0 lies on `origin`: the cell under one of its hexes. */
int battlefield_under(const struct battlefield *field, int origin, bool is_odd_shifted, struct point hex);

/* Leaves only the hexes under such a map, of this many columns and rows. False if its stagger is another, and when the
 * arena fails. */
bool battlefield_cut(struct battlefield *field, int origin, bool is_odd_shifted, struct point size,
                     struct arena *arena);

int battlefield_distance(const struct battlefield *field, int from, int to);

#endif
