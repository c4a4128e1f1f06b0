/* The names that a map gives its hexes, such as G7 or 0907. */
#ifndef HEXLINT_GAMES_HEX_BOARD_HEX_NAMES_H
#define HEXLINT_GAMES_HEX_BOARD_HEX_NAMES_H

#include "games/hex/board/board.h"

/* These give false after an error. The errors' arena owns the names. */

/* Applies a "names" statement, whose hex is `first`. */
bool board_name_row(struct board *board, uint32_t first, const struct statement *statement, struct errors *errors);

/* Names every hex after the pattern of `first`, which is the name of hex 0,0: "A1", "0101" or "01.01". */
bool board_name_all(struct board *board, const char *first, struct position at, struct errors *errors);

/* NOWHERE after an error. */
uint32_t board_find_named(const struct board *board, const char *name, struct position at, struct errors *errors);

#endif
