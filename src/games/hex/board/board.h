/* The map. A cell is a hex on it, numbered row after row. */
#ifndef HEXLINT_GAMES_HEX_BOARD_BOARD_H
#define HEXLINT_GAMES_HEX_BOARD_BOARD_H

#include "base/memory/table.h"
#include "base/text/buffer.h"
#include "games/hex/board/geometry.h"
#include "games/hex/state/doubts.h"
#include "games/hex/verbs.h"
#include "record/statement.h"

/* For a cell or a unit. */
#define NOWHERE UINT32_MAX
#define NOBODY UINT32_MAX

/* The rules ask both for the position now and for the one when the phase began. */
enum view { VIEW_NOW, VIEW_START, VIEW_COUNT };

enum fire { FIRE_NONE, FIRE_ON_FIRST_NIGHT, FIRE_ON_STATED_NIGHT };

struct cell {
    uint32_t first_unit[VIEW_COUNT];
    uint32_t doubtful_leaver; /* the last unit that is only estimated to have left */
    uint32_t doubtful_leaver_count;
    uint32_t seen_in; /* the last disclosure in which it was in sight */
    int elevation;
    int burning_night;
    estimates estimated;
    uint8_t terrain;
    uint8_t fire;
    uint8_t hexsides[HEXSIDE_KINDS]; /* a bit for each side */
    uint8_t bridged_sides;
    bool has_road;
    bool carries_bridge;
    bool is_uncharted; /* its terrain is unknown, and `terrain` says nothing */
};

struct bridge {
    uint32_t banks[2];
    bool is_estimated;
};

struct board {
    struct grid grid;
    int width, height;
    bool faces_sides;
    struct cell *cells; /* NULL until there is a map */
    struct bridge *bridges;
    size_t bridge_count;
    const char **names;   /* by cell, NULL where it has none; or NULL */
    struct table by_name; /* leads to a member of `names` */
    bool takes_overlay;   /* its terrain was unknown, so a second map may give it */
    estimates uncharted;  /* a bit for each aspect of the ground that the record says nothing of */
};

static inline uint32_t board_size(const struct board *board)
{
    return (uint32_t)(board->width * board->height);
}

static inline struct offset board_offset(const struct board *board, uint32_t cell)
{
    return (struct offset){(int)cell % board->width, (int)cell / board->width};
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
uint32_t board_neighbour(const struct board *board, uint32_t cell, int side);

/* The side of `from` that touches `to`, or -1. */
int board_side_toward(const struct board *board, uint32_t from, uint32_t to);

/* By its name, if it has one. The arena may own it; NULL when memory runs out. */
const char *board_spell_cell(const struct board *board, uint32_t cell, struct arena *arena);

/* The cell that a statement names; NOWHERE after an error. */
uint32_t board_find(const struct board *board, const struct statement *statement, const struct item *item,
                    struct errors *errors);

/* False, after an error, if a hex of the statement is off the map or its facing does not suit the map. */
bool board_check(const struct board *board, const struct statement *statement, struct errors *errors);

/* Declares one aspect of the ground unknown, until a statement gives some of it. */
void board_forget(struct board *board, enum aspect aspect);

/* Applies a checked statement from VERB_MAP to VERB_BRIDGE. False after an error. */
bool board_apply(struct board *board, const struct statement *statement, struct errors *errors);

/* hex_names.c: the names that a map gives its hexes, such as G7 or 0907. These give false after an error. The errors' arena owns the names. */

/* Applies a "names" statement, whose hex is `first`. */
bool board_name_row(struct board *board, uint32_t first, const struct statement *statement, struct errors *errors);

/* Names every hex after the pattern of `first`, which is the name of hex 0,0: "A1", "0101" or "01.01". */
bool board_name_all(struct board *board, const char *first, struct position at, struct errors *errors);

/* NOWHERE after an error. */
uint32_t board_find_named(const struct board *board, const char *name, struct position at, struct errors *errors);

#endif
