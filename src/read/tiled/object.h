/* An object of an object layer: what it means, by itself or by its template, and where it lies. */
#ifndef HEXLINT_READ_TILED_OBJECT_H
#define HEXLINT_READ_TILED_OBJECT_H

#include "read/tiled/hex_layout.h"
#include "read/tiled/tileset.h"

/* Set `tilesets`, which are the map's, and leave the rest zero. Their errors' arena owns all. */
struct objects {
    const struct tilesets *tilesets;
    struct table templates; /* each is read once */
};

/* Starts with object_begin. */
struct object {
    struct position at;
    int depth;
    const char *class_name; /* or NULL */
    struct meaning of_properties;
    struct found_tile tile;
    double x, y, width, height, rotation;
    bool is_point, is_free_form;
};

/* These take an <object>, and then each element inside it. False after an error. */
bool object_begin(struct object *object, struct objects *objects, const struct xml_tag *tag);
bool object_describe(struct object *object, const struct tilesets *tilesets, const struct xml_tag *tag);

struct meaning object_meaning(const struct object *object, const struct terrain_words *terrains);

/* False for one that is turned, is a line, a polygon or a text, or is a tile of unknown size. */
bool object_box(const struct object *object, struct box *box);

#endif
