/* The tilesets of a map, embedded or in files of their own, and what their tiles mean. */
#ifndef HEXLINT_READ_TILED_TILESET_H
#define HEXLINT_READ_TILED_TILESET_H

#include "base/io/locate.h"
#include "base/memory/table.h"
#include "base/xml/xml_parser.h"
#include "read/tiled/meaning.h"

struct tile {
    struct meaning meaning;
    const char *class_name; /* or NULL */
};

struct tileset {
    int first; /* the number that the map gives to its tile 0 */
    const char *name;
    struct meaning meaning; /* of all its tiles */
    struct table tiles;
    double anchor_x, anchor_y; /* the point of a tile that an object's place gives, from 0 at the top left to 1 */
    double shift_x, shift_y;   /* of each tile's picture, in pixels */
};

/* Set the first three members, and leave the rest zero. The errors' arena owns all. */
struct tilesets {
    const struct terrain_words *terrains;
    const struct allowed_folders *allowed;
    struct errors *errors;
    struct tileset *sets; /* in the order of `first` */
    size_t count;
    int depth;             /* of the <tileset> being read */
    struct tile *open;     /* the <tile> being read, or NULL */
    bool is_in_properties; /* of the <tileset> */
};

/* Takes a map's <tileset>, and reads the file that it names, if any. False after an error. */
bool tilesets_add(struct tilesets *tilesets, const struct xml_tag *tag);

/* Takes any element inside that <tileset>. */
void tilesets_describe(struct tilesets *tilesets, const struct xml_tag *tag);

struct found_tile {
    const struct tileset *set; /* NULL if no tileset has the number */
    uint32_t id;
    struct tile tile;
};

/* The number without the bits that flip or turn the picture; 0 for an empty hex. */
uint32_t tile_unflipped(uint32_t number);

struct found_tile tilesets_find(const struct tilesets *tilesets, uint32_t unflipped);

#endif
