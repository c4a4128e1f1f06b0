/* Plays the typed log of a board game in a made-up VASSAL module, as players would who drag its pieces.
 *
 * The module has a board with a margin of hexes around the game's own, the maps "Reinforcements", "Eliminated" and
 * "Exited", a turn tracker and the dice button "1d6". A piece has a name and an image, and no property. */
#ifndef HEXLINT_TESTS_SUPPORT_VASSAL_BOARD_H
#define HEXLINT_TESTS_SUPPORT_VASSAL_BOARD_H

#include "support/simulation/dice.h"
#include "support/vassal_files.h"

/* What a mapping takes from the module, besides the drags. */
enum { SHOWS_TURN = 1, SHOWS_SIDE = 2, SHOWS_PHASE = 4, SHOWS_ALL_MARKERS = 7, SHOWS_ATTACKS = 8 };

struct board_unit {
    const char *id, *name, *image;
    const char *row;           /* of the table of pieces */
    const char *start, *place; /* a hex or a map */
};

struct board_module {
    struct fixture *fixture;
    const char *title, *game;
    const char *sides[2];
    int columns, rows;
    int first_column; /* of the grid, on which the game's first one lies */
    struct board_unit *units;
    size_t unit_count;
};

struct board_habits {
    bool reports_attacks; /* in the chat, with their dice and results */
    bool is_fussy;        /* a piece is first dropped in wrong hexes, and some drags are undone */
    bool mails_turns;     /* each side's turn is a log of its own */
};

/* `setup` is a log with the lines "game", "title", "map" and "side", and with units that have a name. Writes
 * board.vmod, pieces.csv and terrain.hexlog. The fixture owns the result. */
struct board_module *write_board_module(struct fixture *fixture, const char *setup);

/* An SVG picture of the board with the ground of `setup`, which the module lacks until it is put in as images/field.svg. */
const char *board_picture_of(const struct board_module *module, const char *setup);

/* Returns `path`. */
const char *write_board_mapping(const struct board_module *module, const char *path, unsigned shows);

/* Writes NAME.vlog or, for mailed turns, NAME-1.vlog and so on; and gives the number of files. Besides those of the
 * game, `play` may have these lines: "drag UNITS PLACE", "delete UNIT", "undo", "roll", "say TEXT", and "mail", which
 * begins the next file. */
int write_board_logs(struct board_module *module, const char *name, const char *play, struct board_habits habits);

#endif
