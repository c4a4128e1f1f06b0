/* What a tile, a layer or a map says about the ground, by its class, its name or its properties. */
#ifndef HEXLINT_READ_TILED_MEANING_H
#define HEXLINT_READ_TILED_MEANING_H

#include "base/xml/xml_parser.h"
#include "record/hex_fields.h"

enum road { ROAD_UNSAID, ROAD_ABSENT, ROAD_PRESENT };

/* Zeroed, it says nothing. */
struct meaning {
    int elevation;
    uint8_t terrain; /* its place among the terrains, plus 1 */
    uint8_t road;
    bool has_elevation;
    bool is_ignored;
};

bool meaning_is_empty(struct meaning meaning);

/* Whether it gives a terrain, an elevation or a road, and is not to be left out. */
bool meaning_is_ground(struct meaning meaning);

/* `upper`, and of `lower` what that leaves open. */
struct meaning meaning_over(struct meaning upper, struct meaning lower);

/* Of a class or a layer's name, which may be NULL.  */
struct meaning meaning_of_word(const struct terrain_words *terrains, const char *word);

/* Empty for a property that is not ours, and after an error. */
struct meaning meaning_of_property(const struct terrain_words *terrains, const struct xml_tag *property,
                                   struct errors *errors);

/* Whether a property of this name says if its owner is to be left out. */
bool meaning_is_ignoring_property(const char *name);

/* For a <property> in a place that is not read. False, after an error, if it would give ground. */
bool meaning_refuse_stray(const struct terrain_words *terrains, const struct xml_tag *property, struct errors *errors);

#endif
