/* Hexes as signed axial pairs, and the grids that give them columns and rows. */
#ifndef HEXLINT_GAMES_HEX_GEOMETRY_H
#define HEXLINT_GAMES_HEX_GEOMETRY_H

#include <stdbool.h>

/* Sides count clockwise from north, or from north-east where tops are pointed. A direction is one of
 * twelve, clockwise from north: each points at a side or a corner. */
enum { HEX_SIDES = 6, HEX_DIRECTIONS = 12 };

struct hex {
    int q, r;
};

struct offset {
    int column, row;
};

/* Zeroed, it is the grid of the Tiller games: flat tops, and even columns half a hex lower. */
struct grid {
    bool is_pointy;      /* then rows are shifted to the right, not columns down */
    bool is_odd_shifted; /* and not the even ones */
};

enum arc { ARC_FRONT, ARC_FLANK, ARC_REAR };

struct hex grid_hex(struct grid grid, struct offset offset);
struct offset grid_offset(struct grid grid, struct hex hex);
bool grid_is_shifted(struct grid grid, struct offset offset);
bool grid_points_at_side(struct grid grid, int direction);

/* Where the neighbour beyond `side` lies for a unit that faces `direction`. */
enum arc grid_arc(struct grid grid, int direction, int side);

int hex_distance(struct hex from, struct hex to);
struct hex hex_neighbour(struct hex hex, int side);
int hex_opposite(int side);

/* The side of `from` that touches `to`, or -1. */
int hex_side_toward(struct hex from, struct hex to);

/* The hex that the straight line crosses `step` hexes from its start, twice; or, where the line runs
 * along an edge there, the two that share the edge. */
void hex_line_step(struct hex from, struct hex to, int step, struct hex crossed[2]);

#endif
