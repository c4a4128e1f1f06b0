/* How the picture of a VASSAL board comes to lie under hexlint's drawing of its map. */
#ifndef HEXLINT_SESSION_BOARD_TRANSFORM_H
#define HEXLINT_SESSION_BOARD_TRANSFORM_H

#include "read/vassal/bare_board.h"

/* As SVG spells it. The arena owns it. */
const char *board_transform(const struct bare_board *board, const struct board_picture *picture, struct arena *arena);

#endif
