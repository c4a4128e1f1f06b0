#include "games/hex/fog/look.h"

void look_mark_changed(struct look *look, uint32_t unit)
{
    struct looked_unit *looked = look && unit < look->unit_count ? &look->units[unit] : NULL;
    if (!looked || looked->known == NOBODY || looked->has_changed)
        return;
    looked->has_changed = index_list_add(&look->changed, look->sight.battle->arena, unit);
    look->may_see_others |= looked->has_twin;
}

void look_mark_all_changed(struct look *look)
{
    if (!look)
        return;
    look->may_see_others = true;
    for (uint32_t unit = 0; unit < look->unit_count; unit++)
        look_mark_changed(look, unit);
}

static void note_change(void *listener, const struct column *column, uint32_t row)
{
    struct look *look = listener;
    const struct hex_tables *tables = look->sight.battle->tables;
    if (column->form.owner != TYPE_UNIT || column->now != column)
        return;
    look_mark_changed(look, row);
    if (column == tables->side || (column == tables->hex && unit_side(tables, row) == look->sight.side))
        look->have_lookouts_moved = true;
    look->may_see_others |=
        column == tables->hex || column == tables->hidden || column == tables->attributes[ATTRIBUTE_ARM].stated;
}

static struct look *create(struct battle *whole, uint32_t side, int range)
{
    struct look *look = arena_alloc(whole->arena, sizeof *look);
    if (!look || !sight_prepare(&look->sight, whole, side, range, whole->arena))
        return NULL;
    look->may_see_others = true;
    whole->store.on_change = note_change;
    whole->store.listener = look;
    return look;
}

struct look *look_begin(struct battle *whole, const struct battle *seen, uint32_t side, int range)
{
    if (!whole->look || whole->look->sight.side != side)
        whole->look = create(whole, side, range);
    struct look *look = whole->look;
    if (!look)
        return NULL;
    look->may_see_others |= sight_renew(&look->sight, range, look->have_lookouts_moved);
    look->have_lookouts_moved = false;
    /* A save has been taken in between. */
    if (look->disclosure != index_in(seen->tables->disclosure, 0))
        look_mark_all_changed(look);
    while (look->unit_count < whole->roster.count) {
        if (!ARENA_APPEND(whole->arena, look->units, look->unit_count, (struct looked_unit){NOBODY}))
            return NULL;
    }
    return look;
}

void look_end(struct look *look, const struct battle *seen)
{
    for (size_t i = 0; i < look->changed.count; i++)
        look->units[look->changed.items[i]].has_changed = false;
    look->changed.count = 0;
    look->may_see_others = false;
    look->disclosure = index_in(seen->tables->disclosure, 0);
}
