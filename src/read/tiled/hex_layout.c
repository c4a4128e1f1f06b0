#include "read/tiled/hex_layout.h"

#include "base/limits.h"

#include <math.h>
#include <stdlib.h>

/* As parts of a tile: how far a box may stick out of it, and how far from its middle any shape of hex reaches. */
static const double overhang = 0.125;
static const double inner_radius = 0.35;

/* A box and a tile along one axis. */
struct extent {
    double middle, size, tile;
};

/* How far the box's middle is from that of the tile that begins at `start`, in tiles. */
static double distance_from(struct extent extent, double start)
{
    return fabs((extent.middle - start) / extent.tile - 0.5);
}

static bool stays_within(struct extent extent, double distance)
{
    return extent.size >= 0 && distance + extent.size / extent.tile / 2 <= 0.5 + overhang;
}

/* A line is a column of flat hexes or a row of pointed ones. Every other line is shifted by half a tile. Each test
 * is written so that NAN fails it. */
bool hex_layout_find(const struct hex_layout *layout, struct box box, int *column, int *row)
{
    /* Tiled rounds odd sizes down. */
    struct extent in_x = {box.left + box.width / 2, box.width, layout->tile_width & ~1};
    struct extent in_y = {box.top + box.height / 2, box.height, layout->tile_height & ~1};
    struct extent across = layout->is_pointy ? in_y : in_x;
    struct extent along = layout->is_pointy ? in_x : in_y;
    if (!(across.tile > 0 && along.tile > 0 && layout->side_length >= 0))
        return false;
    double pitch = trunc((across.tile - layout->side_length) / 2) + layout->side_length;
    double line = round((across.middle - across.tile / 2) / pitch);
    if (!(fabs(line) <= LIMIT_NUMBER))
        return false;
    double shift = (abs((int)line) % 2 == 1) == layout->is_odd_shifted ? along.tile / 2 : 0;
    double place = floor((along.middle - shift) / along.tile);
    double off_across = distance_from(across, line * pitch);
    double off_along = distance_from(along, place * along.tile + shift);
    if (!(fabs(place) <= LIMIT_NUMBER && hypot(off_across, off_along) <= inner_radius &&
          stays_within(across, off_across) && stays_within(along, off_along)))
        return false;
    *column = (int)(layout->is_pointy ? place : line);
    *row = (int)(layout->is_pointy ? line : place);
    return true;
}
