/* A hex game as drawings. The middles of two neighbours are 1 apart. */
#ifndef HEXLINT_GAMES_HEX_DRAW_DRAW_H
#define HEXLINT_GAMES_HEX_DRAW_DRAW_H

#include "games/game.h"
#include "games/hex/state/battle.h"

extern const struct game_drawing hex_game_drawing;

/* draw_reasons.c */
void draw_reasons(const struct battle *battle, const struct involvement *involved, struct drawing *cause);

/* draw_map.c */
struct drawn_point board_middle(const struct board *board, uint32_t cell);
struct drawn_point board_point_toward(struct drawn_point from, int direction, double distance); /* one of the twelve */
void board_draw(const struct hex_tables *tables, struct drawing *ground);
void board_draw_places(const struct hex_tables *tables, const struct drawn_bounds *view,
                       struct drawing *ground); /* or all */
void board_draw_cell(const struct board *board, uint32_t cell, enum drawn_style style, const char *word,
                     struct drawing *drawing);

/* One outline around each group of touching cells. */
void board_draw_region(const struct board *board, struct value cells, enum drawn_style style, const char *word,
                       struct drawing *drawing);

#endif
