#include "games/hex/fog/look.h"

void look_mark_changed(struct look *look, uint32_t unit)
{
    struct looked_unit *looked = look && unit < look->unit_count ? &look->units[unit] : NULL;
    if (!looked || looked->known == NOBODY || looked->has_changed)
        return;
    looked->has_changed = index_list_add(&look->changed, look->sight.battle->arena, unit);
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

/* Not before it is needed, for a save is looked at only once, and whole. */
static bool link_kin(struct look *look, struct arena *scratch)
{
    const struct battle *whole = look->sight.battle;
    for (; look->linked_count < look->unit_count; look->linked_count++) {
        uint32_t unit = look->linked_count;
        const char *id = whole->roster.units[unit].id;
        const char *stem = arena_text_part(scratch, id, (size_t)id_stem_length(id));
        size_t rings = look->kin_by_stem.count;
        uint32_t *first = stem ? table_obtain(&look->kin_by_stem, whole->arena, stem, sizeof *first) : NULL;
        if (!first)
            return false;
        if (look->kin_by_stem.count > rings)
            *first = unit;
        look->units[unit].next_kin = look->units[*first].next_kin;
        look->units[*first].next_kin = unit;
    }
    return true;
}

static void list_kin(struct look *look, uint32_t unit, struct index_list *units, struct arena *arena)
{
    while (unit != NOBODY && !look->units[unit].is_listed && index_list_add(units, arena, unit)) {
        look->units[unit].is_listed = true;
        unit = look->units[unit].next_kin;
    }
}

static void list_units_in(struct look *look, const struct index_list *cells, struct index_list *units,
                          struct arena *arena)
{
    const struct hex_tables *tables = look->sight.battle->tables;
    for (size_t i = 0; i < cells->count; i++) {
        for (uint32_t unit = first_unit_in(tables, cells->items[i]); unit != NOBODY; unit = unit_after(tables, unit))
            list_kin(look, unit, units, arena);
    }
}

struct index_list look_list_units(struct look *look, const struct index_list *granted, struct arena *arena)
{
    struct index_list units = {0};
    if (look->may_see_others)
        return sight_list_all_units(&look->sight, arena);
    if (!link_kin(look, arena))
        return units;
    for (size_t i = 0; i < look->changed.count; i++)
        list_kin(look, look->changed.items[i], &units, arena);
    list_units_in(look, &look->granted, &units, arena);
    list_units_in(look, granted, &units, arena);
    for (size_t i = 0; i < units.count; i++)
        list_kin(look, unit_parent(look->sight.battle->tables, units.items[i]), &units, arena);
    for (size_t i = 0; i < units.count; i++)
        look->units[units.items[i]].is_listed = false;
    index_list_sort(&units);
    return units;
}

void look_end(struct look *look, const struct battle *seen, const struct index_list *granted)
{
    look->granted.count = 0;
    for (size_t i = 0; i < granted->count; i++) {
        sight_take_back(&look->sight, granted->items[i]);
        index_list_add(&look->granted, look->sight.battle->arena, granted->items[i]);
    }
    for (size_t i = 0; i < look->changed.count; i++)
        look->units[look->changed.items[i]].has_changed = false;
    look->changed.count = 0;
    look->may_see_others = false;
    look->disclosure = index_in(seen->tables->disclosure, 0);
}
