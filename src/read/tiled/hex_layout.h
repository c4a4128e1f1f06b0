/* Where Tiled draws each hex, in pixels. */
#ifndef HEXLINT_READ_TILED_HEX_LAYOUT_H
#define HEXLINT_READ_TILED_HEX_LAYOUT_H

#include <stdbool.h>

struct hex_layout {
    int tile_width, tile_height; /* at least 1 */
    double side_length;          /* NAN if the map does not give it */
    bool is_pointy, is_odd_shifted;
};

struct box {
    double left, top, width, height;
};

/* The hex on which the box lies, which may be off the map. False if it reaches into another, or sits near an edge. */
bool hex_layout_find(const struct hex_layout *layout, struct box box, int *column, int *row);

#endif
