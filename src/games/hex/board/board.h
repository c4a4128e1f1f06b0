/* The shape of the map, its names and its bridges. A cell is a hex on it, numbered row after row. */
#ifndef HEXLINT_GAMES_HEX_BOARD_BOARD_H
#define HEXLINT_GAMES_HEX_BOARD_BOARD_H

#include "base/memory/table.h"
#include "base/text/buffer.h"
#include "games/hex/board/geometry.h"
#include "games/hex/form/form.h"
#include "record/statement.h"

/* For a cell, and for a unit or side: what a column holds for none. */
#define NOWHERE ((uint32_t)WORD_NONE)
#define NOBODY ((uint32_t)WORD_NONE)

/* What lies on the sides of one hex. */
struct cell_edges {
    uint64_t kinds[HEX_SIDES]; /* a bit for each kind of hexside */
    uint8_t bridged_sides;     /* a bit for each */
    bool carries_bridge;
    bool are_kinds_estimated, is_bridge_estimated;
};

struct edge_list {
    struct cell_edges *items;
    size_t count;
};

struct bridge {
    uint32_t banks[2];
    bool is_estimated;
};

struct board {
    struct grid grid;
    int width, height; /* 0 until there is a map */
    bool faces_sides;
    uint64_t row_scale;                /* see board_offset */
    struct offset steps[2][HEX_SIDES]; /* to each neighbour, from an even and from an odd line */
    uint8_t sides[2][3][3];            /* the other way round, with 1 added to a step's parts and its side */
    struct bridge *bridges;
    size_t bridge_count;
    const char **names;   /* by cell, NULL where it has none; or NULL */
    struct table by_name; /* leads to a member of `names` */
};

enum { ROW_SCALE_BITS = 40 };

/* A board with no names and no bridges. Its sides are from 1 to LIMIT_MAP_SIDE. */
struct board board_make(struct grid grid, int width, int height, bool faces_sides);

static inline uint32_t board_size(const struct board *board)
{
    return (uint32_t)(board->width * board->height);
}

/* It multiplies, since to divide would be most of the cost of finding a neighbour. */
static inline struct offset board_offset(const struct board *board, uint32_t cell)
{
    int row = (int)(cell * board->row_scale >> ROW_SCALE_BITS);
    return (struct offset){(int)cell - row * board->width, row};
}

static inline struct hex board_hex(const struct board *board, uint32_t cell)
{
    return grid_hex(board->grid, board_offset(board, cell));
}

static inline int board_distance(const struct board *board, uint32_t from, uint32_t to)
{
    return hex_distance(board_hex(board, from), board_hex(board, to));
}

/* These give NOWHERE off the map. */
static inline uint32_t board_cell_at(const struct board *board, struct offset offset)
{
    if (offset.column < 0 || offset.row < 0 || offset.column >= board->width || offset.row >= board->height)
        return NOWHERE;
    return (uint32_t)(offset.row * board->width + offset.column);
}

uint32_t board_cell(const struct board *board, struct hex hex);

static inline uint32_t board_neighbour(const struct board *board, uint32_t cell, int side)
{
    struct offset from = board_offset(board, cell);
    struct offset step = board->steps[(board->grid.is_pointy ? from.row : from.column) & 1][side];
    return board_cell_at(board, (struct offset){from.column + step.column, from.row + step.row});
}

/* The side of `from` that touches `to`, or -1. */
static inline int board_side_toward(const struct board *board, uint32_t from, uint32_t to)
{
    struct offset start = board_offset(board, from);
    struct offset end = board_offset(board, to);
    unsigned across = (unsigned)(end.column - start.column + 1);
    unsigned down = (unsigned)(end.row - start.row + 1);
    return across < 3 && down < 3
               ? board->sides[(board->grid.is_pointy ? start.row : start.column) & 1][across][down] - 1
               : -1;
}

/* By its name, if it has one. The arena may own it; NULL when memory runs out. */
const char *board_spell_cell(const struct board *board, uint32_t cell, struct arena *arena);

/* The cell of an item that board_check has passed. */
static inline uint32_t board_cell_of(const struct board *board, const struct item *item)
{
    if (item->text)
        return (uint32_t)((const char **)table_find(&board->by_name, item->text) - board->names);
    return (uint32_t)(item->y * board->width + item->x);
}

/* The cell that a statement names; NOWHERE after an error. */
uint32_t board_find(const struct board *board, const struct statement *statement, const struct item *item,
                    struct errors *errors);

/* False, after an error, if a hex of the statement is off the map or its facing does not suit the map. */
bool board_check(const struct board *board, const char *const *directions, const struct statement *statement,
                 struct errors *errors);

/* hex_names.c: the names that a map gives its hexes, such as G7 or 0907. These give false after an error. The errors' arena owns the names. */

/* Applies a "names" statement, whose hex is `first`. */
bool board_name_row(struct board *board, uint32_t first, const struct statement *statement, struct errors *errors);

/* Names every hex after the pattern of `first`, which is the name of hex 0,0: "A1", "0101" or "01.01". */
bool board_name_all(struct board *board, const char *first, struct position at, struct errors *errors);

/* NOWHERE after an error. */
uint32_t board_find_named(const struct board *board, const char *name, struct position at, struct errors *errors);

#endif
