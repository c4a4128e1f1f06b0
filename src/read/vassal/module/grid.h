/* A module's grids, and the names that they give to the points of a board. */
#ifndef HEXLINT_READ_VASSAL_MODULE_GRID_H
#define HEXLINT_READ_VASSAL_MODULE_GRID_H

#include "read/vassal/module/module.h"

enum ruling_kind { RULING_NONE, RULING_HEXES, RULING_SQUARES, RULING_REGIONS };

struct exact_point {
    double x, y;
};

struct ruling {
    enum ruling_kind kind;
    const struct xml_element *component;
    const struct xml_element *numbering; /* may be NULL */
    struct exact_point origin, pitch;    /* with x and y swapped if it is sideways */
    bool is_sideways;
    struct extent owner; /* the size of its board or zone, from which descending numbers count */
};

/* The grid among the children of a board, a zoned grid or a zone. */
struct ruling ruling_in(const struct xml_element *parent, struct extent owner);

/* The arena owns it. NULL if the grid names nothing. */
const char *ruling_name(const struct ruling *grid, struct point point, struct arena *arena);

/* Of the hex in which a point lies. */
struct exact_point ruling_centre(const struct ruling *grid, struct point point);

/* As the engine rounds: a half goes up, also below zero. */
int round_half_up(double value);

#endif
