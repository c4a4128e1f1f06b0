/* Global properties. Each belongs to the module, a map or a zone, and several of these may use one name. */
#ifndef HEXLINT_READ_VASSAL_FILE_GLOBALS_H
#define HEXLINT_READ_VASSAL_FILE_GLOBALS_H

#include "base/memory/table.h"

/* An owner is spelled as in the engine's commands: as below, as a map's name, or by zone_as_owner. */
extern const char module_as_owner[];

/* The arena owns it. */
const char *zone_as_owner(const char *map, const char *zone, struct arena *arena);

/* It starts zeroed. */
struct globals {
    struct table by_owner; /* of tables of values, by name */
};

/* The arena owns copies of the texts. A failure shows in the arena. */
void globals_put(struct globals *globals, const char *owner, const char *name, const char *value, struct arena *arena);

/* NULL if that owner has none of the name. */
const char *globals_find(const struct globals *globals, const char *owner, const char *name);

#endif
