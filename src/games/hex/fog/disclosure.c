#include "games/hex/fog/disclosure.h"

/* The hexes in sight are listed this far around each seen enemy. Beyond, the rules take them for unseen. */
enum { LISTED_REACH = 3, HEXES_IN_REACH = 3 * LISTED_REACH * (LISTED_REACH + 1) + 1 };

void begin_plain_event(struct builder *out, const struct battle *battle, enum plain_event event, const char *id,
                       struct position at)
{
    build_begin_event(out, battle->form->notation.events[event].verb->code, id, at);
}

enum cell_mark { CELL_ASKED = 1, CELL_IS_CENTRE = 2 };

/* Returns how many of them are on the map. */
static size_t list_reach(const struct board *board, uint32_t centre, uint32_t cells[HEXES_IN_REACH])
{
    struct hex middle = board_hex(board, centre);
    size_t count = 0;
    for (int q = -LISTED_REACH; q <= LISTED_REACH; q++) {
        for (int r = -LISTED_REACH - (q < 0 ? q : 0); r <= LISTED_REACH - (q > 0 ? q : 0); r++) {
            cells[count] = board_cell_at(board, grid_offset(board->grid, (struct hex){middle.q + q, middle.r + r}));
            count += cells[count] != NOWHERE;
        }
    }
    return count;
}

static void find_hexes_around(struct disclosure *disclosure, uint32_t centre, uint8_t *marks, struct index_list *cells)
{
    uint32_t around[HEXES_IN_REACH];
    for (size_t i = 0, count = list_reach(disclosure->whole->board, centre, around); i < count; i++) {
        if (marks[around[i]] & CELL_ASKED)
            continue;
        marks[around[i]] |= CELL_ASKED;
        if (sight_covers(&disclosure->look->sight, around[i]))
            index_list_add(cells, &disclosure->arena, around[i]);
    }
}

/* Around one seen enemy after the other, in the order of their cells. */
static void find_hexes_in_sight(struct disclosure *disclosure, struct index_list *cells)
{
    const struct look *look = disclosure->look;
    struct index_list centres = {0};
    uint8_t *marks = arena_alloc(&disclosure->arena, board_size(disclosure->whole->board));
    for (uint32_t unit = 0; marks && unit < look->unit_count; unit++) {
        uint32_t centre = unit_hex(disclosure->whole->tables, unit);
        if (look->units[unit].known != NOBODY && !marks[centre] && index_list_add(&centres, &disclosure->arena, centre))
            marks[centre] = CELL_IS_CENTRE;
    }
    index_list_sort(&centres);
    for (size_t i = 0; marks && i < centres.count; i++)
        find_hexes_around(disclosure, centres.items[i], marks, cells);
}

/* Unless the seen game has just these. */
void disclose_hexes(struct disclosure *disclosure)
{
    const struct battle *whole = disclosure->whole;
    const struct battle *seen = disclosure->seen;
    struct index_list cells = {0};
    find_hexes_in_sight(disclosure, &cells);
    bool is_known = index_in(seen->tables->disclosure, 0) > 0 && cells.count == seen->in_sight.count;
    for (size_t i = 0; is_known && i < cells.count; i++)
        is_known = cell_is_in_sight(seen->tables, cells.items[i]);
    if (is_known)
        return;
    build_begin_fog(disclosure->out, whole->sides[disclosure->look->sight.side].name, disclosure->at);
    for (size_t i = 0; i < cells.count; i++)
        build_seen_hex(disclosure->out, whole->board, cells.items[i]);
    build_end_list(disclosure->out, ROAD_FIELD_HEXES);
}

static bool is_near_seen_enemy(const struct disclosure *disclosure, uint32_t cell)
{
    const struct hex_tables *tables = disclosure->whole->tables;
    uint32_t around[HEXES_IN_REACH];
    for (size_t i = 0, count = list_reach(disclosure->whole->board, cell, around); i < count; i++) {
        for (uint32_t unit = first_unit_in(tables, around[i]); unit != NOBODY; unit = unit_after(tables, unit)) {
            if (disclosure->look->units[unit].known != NOBODY)
                return true;
        }
    }
    return false;
}

/* To grant a cell, or to take it back, changes the hexes in sight only within its reach. */
static bool changes_hexes_in_sight(const struct disclosure *disclosure, const struct index_list *granted)
{
    for (size_t i = 0; i < granted->count; i++) {
        uint32_t around[HEXES_IN_REACH];
        for (size_t j = 0, count = list_reach(disclosure->whole->board, granted->items[i], around); j < count; j++) {
            bool is_listed =
                is_near_seen_enemy(disclosure, around[j]) && sight_covers(&disclosure->look->sight, around[j]);
            if (is_listed != cell_is_in_sight(disclosure->seen->tables, around[j]))
                return true;
        }
    }
    return false;
}

/* With what only an event can set. */
static void declare_own_unit(struct disclosure *disclosure, uint32_t unit)
{
    const struct battle *whole = disclosure->whole;
    const struct hex_tables *tables = whole->tables;
    const struct unit_record *record = &whole->roster.units[unit];
    struct builder *out = disclosure->out;
    struct declaration declaration;
    uint32_t parent = unit_parent(tables, unit);
    declaration_of(whole, unit, &declaration);
    if (parent != NOBODY && unit_whereabouts(tables, parent) != UNIT_GONE)
        declaration_set_parent(&declaration, whole, unit, whole->roster.units[parent].id);
    build_begin(out, VERB_UNIT, record->declared_at);
    build_declaration(out, whole, &declaration);
    build_end(out);

    begin_plain_event(out, whole, PLAIN_SETTING, record->id, record->declared_at);
    for (int i = 0; i < whole->form->attribute_count && unit_is_on_map(tables, unit); i++) {
        const struct hex_attribute *attribute = &whole->form->attributes[i];
        if (attribute->declaring_field == UNSTATED && attribute->setting_field != UNSTATED)
            build_unit_value(out, attribute->setting_field, attribute_value(tables, i, unit));
    }
    if (build_has_keys(out))
        build_end(out);
}

static void declare_own_units(struct disclosure *disclosure)
{
    const struct roster *roster = &disclosure->whole->roster;
    const struct roster *seen = &disclosure->seen->roster;
    for (uint32_t unit = 0; unit < roster->count; unit++) {
        const struct unit_record *record = &roster->units[unit];
        if (unit_side(roster->tables, unit) != disclosure->look->sight.side)
            continue;
        struct looked_unit *looked = &disclosure->look->units[unit];
        looked->is_declared = looked->is_declared || roster_find_id(seen, record->id) != NOBODY;
        if (!looked->is_declared && unit_whereabouts(roster->tables, unit) != UNIT_GONE)
            declare_own_unit(disclosure, unit);
        uint32_t known = record->is_judged ? roster_find_id(seen, record->id) : NOBODY;
        if (known != NOBODY && !seen->units[known].is_judged) {
            build_begin_event(disclosure->out, VERB_JUDGE, record->id, disclosure->at);
            build_end(disclosure->out);
        }
    }
}

static void remove_if_unseen(struct disclosure *disclosure, uint32_t unit)
{
    const struct battle *seen = disclosure->seen;
    const char *id = seen->roster.units[unit].id;
    if (unit_is_on_map(seen->tables, unit) && unit_side(seen->tables, unit) != disclosure->look->sight.side &&
        !table_find(&disclosure->sightings.by_id, id)) {
        begin_plain_event(disclosure->out, seen, PLAIN_EXIT, id, disclosure->at);
        build_end_event(disclosure->out, NULL);
    }
}

/* `units` are of the whole game. If they are all, the seen game may have others that a save has brought. */
static void remove_the_unseen(struct disclosure *disclosure, const struct index_list *units)
{
    const struct look *look = disclosure->look;
    if (look->may_see_others) {
        for (uint32_t unit = 0; unit < disclosure->seen->roster.count; unit++)
            remove_if_unseen(disclosure, unit);
        return;
    }
    struct index_list doubles = {0};
    for (size_t i = 0; i < units->count; i++) {
        if (look->units[units->items[i]].known != NOBODY)
            index_list_add(&doubles, &disclosure->arena, look->units[units->items[i]].known);
    }
    index_list_sort(&doubles);
    for (size_t i = 0; i < doubles.count; i++)
        remove_if_unseen(disclosure, doubles.items[i]);
}

static void update_sighting(struct disclosure *disclosure, const struct sighting *sighting, uint32_t known)
{
    struct builder *out = disclosure->out;
    const struct hex_tables *whole = disclosure->whole->tables;
    const struct hex_tables *seen = disclosure->seen->tables;
    uint32_t unit = sighting->original;
    if (unit_side(seen, known) != unit_side(whole, unit))
        return;
    struct unit_values before;
    struct unit_values now;
    unit_values_of(seen, known, true, &before);
    sighting_values(sighting, true, &now);
    if (unit_hex(seen, known) != sighting->cell || unit_facing(seen, known) != unit_facing(whole, unit)) {
        build_begin_event(out, VERB_PLACE, sighting->id, disclosure->at);
        build_board_cell(out, PLACE_FIELD_HEX, disclosure->whole->board, sighting->cell);
        build_unit_value(out, PLACE_FIELD_FACING, attribute_value(whole, ATTRIBUTE_FACING, unit));
        build_flag(out, PLACE_FIELD_HIDDEN, truth_in(whole->at_start->hidden, unit));
        build_end_event(out, NULL);
    }
    begin_plain_event(out, disclosure->seen, PLAIN_SETTING, sighting->id, disclosure->at);
    build_unit_changes(out, whole->form, &before, &now);
    if (build_has_keys(out))
        build_end_event(out, NULL);
}

/* Returns the unit of the seen game; NOBODY after an error. */
static uint32_t show_sighting(struct disclosure *disclosure, const struct sighting *sighting)
{
    const struct roster *roster = &disclosure->seen->roster;
    struct builder *out = disclosure->out;
    const struct looked_unit *looked = &disclosure->look->units[sighting->original];
    bool has_same_id = looked->known != NOBODY && text_equal(roster->units[looked->known].id, sighting->id);
    uint32_t known = has_same_id ? looked->known : roster_find_id(roster, sighting->id);
    if (known != NOBODY && known == looked->known && !looked->has_changed)
        return known;
    if (known == NOBODY) {
        struct declaration declaration;
        sighting_declaration(sighting, disclosure->whole, &declaration);
        build_begin(out, VERB_UNIT, disclosure->at);
        build_declaration(out, disclosure->whole, &declaration);
        build_end(out);
        known = roster_find_id(roster, sighting->id);
    } else {
        update_sighting(disclosure, sighting, known);
    }
    if (known != NOBODY && truth_in(roster->tables->hidden, known) &&
        !truth_in(sighting->tables->hidden, sighting->original)) {
        begin_plain_event(out, disclosure->seen, PLAIN_REVEALING, sighting->id, disclosure->at);
        build_end_event(out, NULL);
    }
    return known;
}

static void show_units(struct disclosure *disclosure, const struct index_list *units)
{
    struct look *look = disclosure->look;
    const struct sightings *sightings = &disclosure->sightings;
    if (units->count == 0 && !look->may_see_others)
        return;
    uint32_t *shown = arena_array(&disclosure->arena, units->count, sizeof *shown);
    if (!shown || !sightings_gather(&disclosure->sightings, &look->sight, units, &disclosure->arena))
        return;
    remove_the_unseen(disclosure, units);
    for (size_t i = 0; i < sightings->count; i++)
        shown[i] = show_sighting(disclosure, &sightings->items[i]);
    for (size_t i = 0; i < units->count; i++)
        look->units[units->items[i]].known = NOBODY;
    for (size_t i = 0; i < sightings->count; i++)
        look->units[sightings->items[i].original].known = shown[i];
}

static void grant(struct disclosure *disclosure, uint32_t cell, struct index_list *granted)
{
    if (sight_gains(&disclosure->look->sight, cell) && index_list_add(granted, &disclosure->arena, cell))
        sight_grant(&disclosure->look->sight, cell);
}

void disclosure_run(struct disclosure *disclosure, struct viewpoint *view, bool with_own_units,
                    const struct event *attack)
{
    struct battle *whole = disclosure->whole;
    struct look *look = disclosure->look =
        look_begin(whole, disclosure->seen, battle_side_meant(whole, view->side), view->sight);
    struct index_list granted = {0};
    disclosure->at = disclosure_place(whole);
    view->is_stale = false;
    if (!look)
        return;
    if (attack)
        grant(disclosure, attack->hex, &granted);
    for (size_t i = 0; attack && i < attack->opponents.count; i++)
        grant(disclosure, unit_hex(whole->tables, attack->opponents.items[i]), &granted);
    if (with_own_units)
        declare_own_units(disclosure);
    struct index_list units = look_list_units(look, &granted, &disclosure->arena);
    show_units(disclosure, &units);
    if (!disclosure->arena.failed && (look->may_see_others || changes_hexes_in_sight(disclosure, &granted) ||
                                      changes_hexes_in_sight(disclosure, &look->granted)))
        disclose_hexes(disclosure);
    look_end(look, disclosure->seen, &granted);
    arena_free_scratch(&disclosure->arena, disclosure->out->errors->arena);
}

struct position disclosure_place(const struct battle *whole)
{
    return (struct position){.file = whole->event->at.file};
}
