#include "read/vassal/file/globals.h"

const char module_as_owner[] = "Module";

const char *zone_as_owner(const char *map, const char *zone, struct arena *arena)
{
    return arena_format(arena, "%s:%s", map, zone);
}

void globals_put(struct globals *globals, const char *owner, const char *name, const char *value, struct arena *arena)
{
    struct table *values = table_obtain(&globals->by_owner, arena, owner, sizeof *values);
    if (values)
        table_put_text(values, arena, name, value);
}

const char *globals_find(const struct globals *globals, const char *owner, const char *name)
{
    const struct table *values = table_find(&globals->by_owner, owner);
    return values ? table_find(values, name) : NULL;
}
