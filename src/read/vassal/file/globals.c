#include "read/vassal/file/globals.h"

#include <string.h>

const char module_as_owner[] = "Module";

const char *zone_as_owner(const char *map, const char *zone, struct arena *arena)
{
    return arena_format(arena, "%s:%s", map, zone);
}

void globals_put(struct globals *globals, const char *owner, const char *name, const char *value, struct arena *arena)
{
    struct table *values = table_find(&globals->by_owner, owner);
    if (!values) {
        const char *kept_owner = arena_text(arena, owner);
        values = arena_alloc(arena, sizeof *values);
        if (!kept_owner || !values || !table_put(&globals->by_owner, arena, kept_owner, values))
            return;
    }
    const char *before = table_find(values, name);
    if (before && strcmp(before, value) == 0)
        return;
    const char *kept_name = arena_text(arena, name);
    char *kept_value = arena_text(arena, value);
    if (kept_name && kept_value)
        table_put(values, arena, kept_name, kept_value);
}

const char *globals_find(const struct globals *globals, const char *owner, const char *name)
{
    const struct table *values = table_find(&globals->by_owner, owner);
    return values ? table_find(values, name) : NULL;
}
