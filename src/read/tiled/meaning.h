/* What a tile, a layer or a map says about the ground, by its class, its name or its properties. */
#ifndef HEXLINT_READ_TILED_MEANING_H
#define HEXLINT_READ_TILED_MEANING_H

#include "base/errors.h"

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

/* `upper`, and of `lower` what that leaves open. */
struct meaning meaning_over(struct meaning upper, struct meaning lower);

/* Of a class or a layer's name, which may be NULL. `terrains` is NULL-terminated. */
struct meaning meaning_of_word(const char *const *terrains, const char *word);

/* Empty for a property that is not ours, and after an error. */
struct meaning meaning_of_property(const char *const *terrains, const char *name, const char *value, struct position at,
                                   struct errors *errors);

#endif
