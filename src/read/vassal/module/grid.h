/* A module's grids, and the names that they give to the points of a board. */
#ifndef HEXLINT_READ_VASSAL_MODULE_GRID_H
#define HEXLINT_READ_VASSAL_MODULE_GRID_H

#include "read/vassal/file/traits.h"
#include "read/vassal/module/module.h"

enum grid_kind { GRID_NONE, GRID_HEXES, GRID_SQUARES, GRID_REGIONS };

struct exact_point {
    double x, y;
};

struct board_grid {
    enum grid_kind kind;
    const struct xml_element *component;
    const struct xml_element *numbering; /* may be NULL */
    struct exact_point origin, pitch;    /* with x and y swapped if it is sideways */
    bool is_sideways;
    struct extent owner; /* the size of its board or zone, from which descending numbers count */
};

/* The grid among the children of a board, a zoned grid or a zone. */
struct board_grid grid_in(const struct xml_element *parent, struct extent owner);

/* The arena owns it. NULL if the grid names nothing. */
const char *grid_name(const struct board_grid *grid, struct point point, struct arena *arena);

/* Of the hex in which a point lies. */
struct exact_point grid_centre(const struct board_grid *grid, struct point point);

/* As the engine rounds: a half goes up, also below zero. */
int round_half_up(double value);

/* name_format.c: the formats by which a module spells the name of a place. */

/* Replaces each $name$. Of scripts, those that only join texts and names, as {name + " " + row} does, are worked out;
 * any other gives the first of the values. The arena owns the result, which is NULL if there is no value to give. */
const char *format_fill(const char *format, struct properties values, struct arena *arena);

#endif
