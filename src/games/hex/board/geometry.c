#include "games/hex/board/geometry.h"

bool grid_points_at_side(struct grid grid, int direction)
{
    return (direction % 2 != 0) == grid.is_pointy;
}

enum arc grid_arc(struct grid grid, int direction, int side)
{
    enum { QUARTER_TURN = HEX_DIRECTIONS / 4 };
    int turn = abs(2 * side + grid.is_pointy - direction);
    turn = turn > HEX_DIRECTIONS / 2 ? HEX_DIRECTIONS - turn : turn;
    return turn < QUARTER_TURN ? ARC_FRONT : turn == QUARTER_TURN ? ARC_FLANK : ARC_REAR;
}

int hex_opposite(int side)
{
    return (side + HEX_SIDES / 2) % HEX_SIDES;
}

static long round_quotient(long dividend, long divisor)
{
    return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

/* The hex that holds the point (q, r) / scale. */
static struct hex round_to_hex(long q, long r, long scale)
{
    long whole_q = round_quotient(q, scale);
    long whole_r = round_quotient(r, scale);
    long whole_s = round_quotient(-q - r, scale);
    long off_q = labs(whole_q * scale - q);
    long off_r = labs(whole_r * scale - r);
    long off_s = labs(whole_s * scale + q + r);
    if (off_q > off_r && off_q > off_s)
        whole_q = -whole_r - whole_s;
    else if (off_r > off_s)
        whole_r = -whole_q - whole_s;
    return (struct hex){(int)whole_q, (int)whole_r};
}

void hex_line_step(struct hex from, struct hex to, int step, struct hex crossed[2])
{
    /* Whole numbers, so that every machine agrees. The nudge is too small to matter off an edge. */
    enum { FINENESS = 64 };
    long scale = (long)hex_distance(from, to) * FINENESS;
    for (int i = 0; i < 2; i++) {
        long nudge = i == 0 ? 1 : -1;
        struct hex step_hex = round_to_hex((long)(to.q - from.q) * step * FINENESS + nudge,
                                           (long)(to.r - from.r) * step * FINENESS + 2 * nudge, scale);
        crossed[i] = (struct hex){from.q + step_hex.q, from.r + step_hex.r};
    }
}
