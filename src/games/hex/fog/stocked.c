/* Shows a side a save whose units came from a stock. A statement is built only for a unit that has changed. */
#include "games/hex/fog/disclosure.h"
#include "games/hex/state/stock.h"

struct showing {
    struct disclosure *disclosure;
    struct builder builder; /* leads to the stock */
    uint32_t unit;          /* of the whole game, whose statement that builds */
    struct stocked_unit *units;
    uint32_t count;
};

static void put_view(void *user, const struct statement *statement)
{
    const struct showing *showing = user;
    stock_put_view(showing->disclosure->whole, showing->unit, showing->disclosure->look->sight.side, statement);
}

/* `sighting` is NULL for one of the side's own. */
static void renew_view(struct showing *showing, uint32_t unit, const struct sighting *sighting)
{
    const struct battle *whole = showing->disclosure->whole;
    if (stock_has_view(whole, unit, showing->disclosure->look->sight.side))
        return;
    struct declaration declaration;
    if (sighting)
        sighting_declaration(sighting, whole, &declaration);
    else
        declaration_of(whole, unit, &declaration);
    showing->unit = unit;
    build_begin(&showing->builder, VERB_UNIT, showing->disclosure->at);
    build_declaration(&showing->builder, whole, &declaration);
    build_end(&showing->builder);
}

static void list_own_units(struct showing *showing)
{
    const struct battle *whole = showing->disclosure->whole;
    int *places = arena_array(&showing->disclosure->arena, whole->roster.count, sizeof *places);
    for (uint32_t unit = 0; places && unit < whole->roster.count; unit++) {
        if (unit_side(whole->tables, unit) != showing->disclosure->look->sight.side)
            continue;
        renew_view(showing, unit, NULL);
        places[unit] = (int)showing->count;
        showing->units[showing->count++] = whole->stocked[unit];
    }
    for (struct stocked_unit *unit = showing->units; places && unit < showing->units + showing->count; unit++)
        unit->parent = unit->parent < 0 ? -1 : places[unit->parent];
}

static void list_sightings(struct showing *showing, struct arena *arena)
{
    struct disclosure *disclosure = showing->disclosure;
    const struct sightings *sightings = &disclosure->sightings;
    int first = (int)showing->count;
    for (const struct sighting *seen = sightings->items; seen < sightings->items + sightings->count; seen++) {
        struct stocked_unit unit = disclosure->whole->stocked[seen->original];
        renew_view(showing, seen->original, seen);
        unit.id = arena_text(arena, seen->id);
        unit.parent = seen->parent ? first + (int)(seen->parent - sightings->items) : -1;
        unit.at = disclosure->at;
        disclosure->look->units[seen->original].known = showing->count;
        showing->units[showing->count++] = unit;
    }
}

void disclose_stocked(struct disclosure *disclosure, struct battle *seen, const struct viewpoint *view)
{
    struct battle *whole = disclosure->whole;
    struct builder *out = disclosure->out;
    struct showing showing = {disclosure,
                              {out->grammar, out->errors, {put_view, &showing}},
                              .units = arena_array(seen->arena, whole->roster.count, sizeof *showing.units)};
    struct look *look = disclosure->look = look_begin(whole, seen, battle_side_meant(whole, view->side), view->sight);
    if (!look || !showing.units)
        return;
    disclosure->at = disclosure_place(whole);
    struct index_list all = sight_list_all_units(&look->sight, &disclosure->arena);
    if (sightings_gather(&disclosure->sightings, &look->sight, &all, &disclosure->arena)) {
        list_own_units(&showing);
        list_sightings(&showing, seen->arena);
        battle_declare_views(seen, showing.units, showing.count);
        disclose_hexes(disclosure);
    }
    builder_free(&showing.builder);
    arena_free_scratch(&disclosure->arena, out->errors->arena);
}
