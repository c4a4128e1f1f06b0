/* The hexes and the ground of a module's board as a check has them, without any piece. */
#ifndef HEXLINT_READ_VASSAL_BARE_BOARD_H
#define HEXLINT_READ_VASSAL_BARE_BOARD_H

#include "read/reader.h"
#include "read/vassal/module/picture.h"

/* Boards of one map, laid out in a way in which a game may be played on them. */
struct board_offer {
    const char *map;
    const char *boards; /* as layout_title gives them */
    const struct layout *layout;
};

/* Zeroed, it chooses the whole of the only board, and none among several. */
struct board_wish {
    size_t offer;           /* its place, from 1 */
    const char *corners[2]; /* of the playing area, if the board `can_be_cut`; NULL is its own */
};

enum { PICTURE_FAR_HEX = 2 };

/* A picture, and where in its own pixels the middles of the hexes 0,0 and PICTURE_FAR_HEX,PICTURE_FAR_HEX lie. */
struct board_picture {
    struct module_picture file;
    struct {
        double x, y;
    } first_hex, far_hex;
};

/* The errors' arena owns it. */
struct bare_board {
    const char *module;
    struct word_list files; /* the module, and then its extensions */
    struct found_game game;
    bool has_mapping;
    struct board_offer *offers;
    size_t offer_count;
    struct message_list notes;

    /* Only if one is chosen: */
    const struct board_offer *chosen;
    bool is_pointy, is_odd_shifted;
    int columns, rows;
    const char *first_name, *last_name; /* of its hexes, row by row; NULL if they have none */
    bool can_be_cut;
    const char *terrain;  /* the file of the options that fits it, or NULL */
    size_t unknown_hexes; /* whose terrain nothing gives */
    struct board_picture *pictures;
    size_t picture_count;
};

/* The context's path is the first of its modules; or a log or save, whose board is then the only offer. The sink takes the
 * statements of the chosen board, from "map" on. False after an error. */
bool bare_board_read(struct bare_board *board, const struct read_context *context, struct board_wish wish,
                     struct statement_sink sink);

#endif
