/* Hexes as signed axial pairs, and the grids that give them columns and rows. */
#ifndef HEXLINT_GAMES_HEX_BOARD_GEOMETRY_H
#define HEXLINT_GAMES_HEX_BOARD_GEOMETRY_H

#include <stdbool.h>
#include <stdlib.h>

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

struct stretch {
    int first, last;
};

enum arc { ARC_FRONT, ARC_FLANK, ARC_REAR };

/* In half hexes: how far line `number` is shifted against line 0. */
static inline int grid_shift(struct grid grid, int number)
{
    return number % 2 == 0 ? 0 : grid.is_odd_shifted ? 1 : -1;
}

static inline struct hex grid_hex(struct grid grid, struct offset offset)
{
    if (!grid.is_pointy)
        return (struct hex){offset.column, (2 * offset.row + grid_shift(grid, offset.column) - offset.column) / 2};
    int across = 2 * offset.column + grid_shift(grid, offset.row);
    return (struct hex){(offset.row + across) / 2, (offset.row - across) / 2};
}

static inline struct offset grid_offset(struct grid grid, struct hex hex)
{
    if (!grid.is_pointy)
        return (struct offset){hex.q, (2 * hex.r + hex.q - grid_shift(grid, hex.q)) / 2};
    return (struct offset){(hex.q - hex.r - grid_shift(grid, hex.q + hex.r)) / 2, hex.q + hex.r};
}

static inline bool grid_is_shifted(struct grid grid, struct offset offset)
{
    return ((grid.is_pointy ? offset.row : offset.column) % 2 != 0) == grid.is_odd_shifted;
}

/* The columns in which a row has hexes within `radius` of `centre`. The row must be no further away than that. */
static inline struct stretch grid_columns_within(struct grid grid, struct offset centre, int radius, int row)
{
    int rows = abs(row - centre.row);
    bool is_shifted = grid_is_shifted(grid, centre);
    if (grid.is_pointy)
        return (struct stretch){centre.column - radius + (rows + is_shifted) / 2,
                                centre.column + radius - (rows + !is_shifted) / 2};
    int reach = 2 * (radius - rows) + (rows > 0 && (row > centre.row) == is_shifted);
    reach = reach < radius ? reach : radius;
    return (struct stretch){centre.column - reach, centre.column + reach};
}

bool grid_points_at_side(struct grid grid, int direction);

/* Where the neighbour beyond `side` lies for a unit that faces `direction`. */
enum arc grid_arc(struct grid grid, int direction, int side);

static inline int hex_distance(struct hex from, struct hex to)
{
    int q = to.q - from.q;
    int r = to.r - from.r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

static inline struct hex hex_neighbour(struct hex hex, int side)
{
    static const struct hex steps[HEX_SIDES] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}};
    return (struct hex){hex.q + steps[side].q, hex.r + steps[side].r};
}

int hex_opposite(int side);

/* The hex that the straight line crosses `step` hexes from its start, twice; or, where the line runs
 * along an edge there, the two that share the edge. */
void hex_line_step(struct hex from, struct hex to, int step, struct hex crossed[2]);

#endif
