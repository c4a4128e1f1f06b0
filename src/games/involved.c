#include "games/involved.h"

#include "rules/eval/types.h"

bool involved_holds(struct value list, uint32_t thing)
{
    list.missing = 0;
    return !value_is_false(list_holds(list, thing));
}

void involved_name_units(const struct involvement *involved, unit_namer *name, const void *game,
                         struct finding *finding, struct arena *arena)
{
    struct value lists[] = {involved->culprits, involved->others};
    finding->units = arena_array(arena, lists[0].count + lists[1].count, sizeof *finding->units);
    for (size_t i = 0; finding->units && i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            if (i == 0 || !involved_holds(lists[0], lists[i].members[j].thing))
                finding->units[finding->unit_count++] = name(game, lists[i].members[j].thing);
        }
    }
}
