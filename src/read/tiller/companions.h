/* The map and order of battle that the saves of one game share, read once. */
#ifndef HEXLINT_READ_TILLER_COMPANIONS_H
#define HEXLINT_READ_TILLER_COMPANIONS_H

#include "base/memory/table.h"
#include "read/reader.h"
#include "read/tiller/map.h"
#include "read/tiller/scenario.h"

enum companion_kind { COMPANION_MAP, COMPANION_MEMBERS, COMPANION_PARAMETERS, COMPANION_KINDS };

/* A search that gave no error. */
struct companion_search {
    const char *question; /* all that the answer depends on; NULL before the first */
    const char *path;
};

/* Set `arena`, which owns the rest. It keeps the first file of each kind; any other is read each time. */
struct companions {
    struct arena *arena;
    struct companion_search last_searches[COMPANION_KINDS];
    bool has_tried_map, has_tried_members;
    struct map map; /* it has no path unless it was read */
    const char *members_path;
    struct table members;
    struct table stocked; /* the counters of those members, as they were last put in stock */
};

/* As locate_file. The parameter file is optional. */
const char *companions_find(const struct read_context *context, enum companion_kind kind, struct companion companion);

/* As map_read and order_of_battle_read, but through the context's companions, if it has any. */
bool companions_read_map(const struct read_context *context, const char *path, struct map *map);
bool companions_read_members(const struct read_context *context, const char *path, struct table *members);

bool companions_hold_map(const struct read_context *context, const struct map *map);
bool companions_hold_members(const struct read_context *context, const struct table *members);

#endif
