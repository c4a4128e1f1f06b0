#include "read/header.h"

bool header_make(struct statement *statement, struct position at, struct arena *arena)
{
    struct item *version = arena_alloc(arena, sizeof *version);
    if (!version)
        return false;
    version->number = RECORD_VERSION;
    *statement = (struct statement){.verb = &common_verbs[COMMON_HEADER], .at = at, .arguments = {{version, 1}}};
    return true;
}
