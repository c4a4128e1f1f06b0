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
    unsigned char terrain; /* see map_terrain */
    unsigned char elevation;
    unsigned char marked_sides; /* in any layer from the streams on; the first three also by the hex beyond */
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

/* In the log's words. */
const char *map_terrain(const struct map_hex *hex);

/* NULL off the map. */
static inline const struct map_hex *map_at(const struct map *map, struct map_point point)
{
    if (point.x < 0 || point.y < 0 || point.x >= map->width || point.y >= map->height)
        return NULL;
    return &map->hexes[point.y * map->width + point.x];
}

static inline struct map_point map_neighbour(struct map_point point, int side)
{
    static const struct map_point from_even[MAP_SIDES] = {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}};
    struct map_point step = from_even[side % MAP_SIDES];
    bool is_raised = point.x % 2 != 0 && step.x != 0;
    return (struct map_point){point.x + step.x, point.y + step.y - is_raised};
}

#endif
