/* A hexagonal TMX map, with its layers laid over each other. */
#ifndef HEXLINT_READ_TILED_TILED_MAP_H
#define HEXLINT_READ_TILED_TILED_MAP_H

#include "base/xml/xml_parser.h"
#include "read/reader.h"
#include "read/tiled/meaning.h"

struct map_property {
    const char *name, *value;
    struct position at;
};

/* Set `terrains`, and leave the rest zero. The caller frees `hexes`, even after an error; the errors' arena owns
 * the rest. */
struct tiled_map {
    const struct terrain_words *terrains;
    struct position at;
    int width, height;
    bool is_pointy, is_odd_shifted;
    struct meaning *hexes; /* each with a terrain */
    int hexes_per_row;
    struct map_property *properties; /* the map's own */
    size_t property_count;
};

/* False after an error. */
bool tiled_map_read(struct tiled_map *map, struct text_stream *stream, const struct read_context *context);

struct meaning *tiled_map_hex(const struct tiled_map *map, int column, int row);

#endif
