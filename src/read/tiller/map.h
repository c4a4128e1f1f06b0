/* A .map file: a whole map, or a sub-map that is a window on one. */
#ifndef HEXLINT_READ_TILLER_MAP_H
#define HEXLINT_READ_TILLER_MAP_H

#include "base/io/locate.h"

/* In the order of the file. */
enum map_layer {
    LAYER_PATH,
    LAYER_ROAD,
    LAYER_PIKE,
    LAYER_RAILWAY,
    LAYER_STREAM,
    LAYER_CREEK,
    LAYER_HEDGE,
    LAYER_LOW_WALL,
    LAYER_EMBANKMENT,
    LAYER_HIGH_WALL,
    LAYER_GATE,
    LAYER_FORT,
    LAYER_COUNT,
};

/* Hexsides are numbered clockwise from north; a layer has bit 1 << side for each marked one. */
enum { MAP_SIDES = 6 };

struct map_hex {
    const char *terrain; /* in the log's words */
    int elevation;
    unsigned char layers[LAYER_COUNT];
};

struct map {
    const char *path;
    const char *full_path; /* of the map on which a sub-map is a window; else NULL */
    int width, height;
    struct map_hex *hexes; /* row after row */
};

struct map_point {
    int x, y;
};

/* The errors' arena owns what is read. Without allowed folders, a sub-map is refused. False after an error. */
bool map_read(struct files *files, struct map *map, const char *path, const char *encoding,
              const struct allowed_folders *allowed, struct errors *errors);

/* NULL off the map. */
const struct map_hex *map_at(const struct map *map, struct map_point point);
struct map_point map_neighbour(struct map_point point, int side);

#endif
