#include "read/header.h"

static bool make(struct statement *statement, enum common_verb verb, struct item value, struct position at,
                 struct arena *arena)
{
    struct item *item = arena_alloc(arena, sizeof *item);
    if (!item)
        return false;
    *item = value;
    *statement = (struct statement){&common_verbs[verb], at, {[COMMON_FIELD] = {item, 1}}};
    return true;
}

bool header_make(struct statement *statement, struct position at, struct arena *arena)
{
    return make(statement, COMMON_HEADER, (struct item){.number = RECORD_VERSION}, at, arena);
}

bool header_make_game(struct statement *statement, const struct grammar *grammar, struct position at,
                      struct arena *arena)
{
    return make(statement, COMMON_GAME, (struct item){grammar->game}, at, arena);
}
