#include "session/board_transform.h"

#include "games/hex/draw/draw.h"
#include "report/svg/svg_parts.h"

/* Each axis is stretched by itself, for a module's hexes need not be regular. */
const char *board_transform(const struct bare_board *board, const struct board_picture *picture, struct arena *arena)
{
    struct board drawn = board_make((struct grid){board->is_pointy, board->is_odd_shifted}, PICTURE_FAR_HEX + 1,
                                    PICTURE_FAR_HEX + 1, false);
    struct drawn_point first = board_middle(&drawn, 0);
    struct drawn_point last = board_middle(&drawn, board_size(&drawn) - 1);
    double across = SVG_UNITS * (last.x - first.x) / (picture->far_hex.x - picture->first_hex.x);
    double down = SVG_UNITS * (last.y - first.y) / (picture->far_hex.y - picture->first_hex.y);
    return arena_format(arena, "matrix(%.8f 0 0 %.8f %.3f %.3f)", across, down,
                        SVG_UNITS * first.x - across * picture->first_hex.x,
                        SVG_UNITS * first.y - down * picture->first_hex.y);
}
