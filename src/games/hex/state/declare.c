/* The statements "unit" and "place". */
#include "games/hex/state/battle.h"

static bool check_place(const struct battle *battle, const struct statement *statement)
{
    return item_at(statement, UNIT_FIELD_AT) || item_at(statement, battle->form->notation.expected) ||
           errors_add(battle->errors, statement->at, MSG("a unit needs at=HEX, unless it is expected"));
}

bool battle_declare_unit(struct battle *battle, const struct statement *statement)
{
    const struct hex_tables *tables = battle->tables;
    const struct hex_notation *notation = &battle->form->notation;
    uint32_t side = 0;
    if (!battle_find_side(battle, statement, UNIT_FIELD_SIDE, &side) || !check_place(battle, statement))
        return false;
    uint32_t unit = roster_add(&battle->roster, statement, item_at(statement, UNIT_FIELD_ID),
                               item_at(statement, notation->name), battle->errors);
    if (unit == NOBODY)
        return false;
    column_state(tables->side, unit, (value_word)side, battle->event->marks.is_estimated);
    unit_take_attributes(tables, unit, statement, battle->event->marks.is_estimated, battle->arena);
    if (!battle->roster.is_only_compared)
        unit_derive_attributes(tables, unit);
    if (item_at(statement, notation->hidden))
        column_state(tables->hidden, unit, true, battle_doubts(battle, statement, notation->hidden));
    bool is_adopted = battle_take_parent(battle, statement, notation->parent, unit);
    const struct item *at = item_at(statement, UNIT_FIELD_AT);
    roster_relocate(&battle->roster, unit, item_at(statement, notation->expected) ? UNIT_EXPECTED : UNIT_ON_MAP,
                    at ? board_cell_of(battle->board, at) : NOWHERE, battle_doubts(battle, statement, UNIT_FIELD_AT));
    if (item_at(statement, notation->expected))
        column_mark_estimate(tables->expected, unit, battle_doubts(battle, statement, notation->expected));
    /* The fog asks whether a unit began the phase hidden. */
    if (!battle->roster.is_only_compared || item_at(statement, notation->hidden))
        unit_restart(tables, unit);
    battle_activate(battle, unit)->last_order = statement->at;
    if (battle->is_setup_over)
        battle_enlist(battle, unit);
    if (battle->is_setup_over && unit_is_on_map(tables, unit))
        column_set(tables->arrived_turn, unit, battle->clock.turn);
    struct index_list *actors = &battle_edit_event(battle)->actors;
    actors->count = 0;
    return index_list_add(actors, battle->arena, unit) && is_adopted;
}

/* `tables` are those of now, or of the start of the phase. */
static void take_keys(struct battle *battle, const struct hex_tables *tables, const struct statement *statement,
                      uint32_t unit, bool has_moved)
{
    bool is_doubtful = battle->event->marks.is_estimated;
    if (has_moved)
        unit_release(tables, unit, is_doubtful);
    attribute_take_field(tables, ATTRIBUTE_FACING, unit, statement, PLACE_FIELD_FACING, UNSTATED, is_doubtful,
                         battle->arena);
    if (item_at(statement, PLACE_FIELD_HIDDEN))
        column_state(tables->hidden, unit, true, battle_doubts(battle, statement, PLACE_FIELD_HIDDEN));
}

static void place_unit(struct battle *battle, const struct statement *statement, uint32_t unit, uint32_t cell)
{
    const struct hex_tables *tables = battle->tables;
    const struct event_marks *marks = &battle->event->marks;
    enum whereabouts whereabouts = unit_whereabouts(tables, unit);
    bool is_elsewhere = unit_cell(tables, unit) != cell;
    bool was_on_map = unit_is_on_map(tables->at_start, unit);
    /* A piece that a log shows lifted off its hex and put back goes on with its phase. */
    bool is_put_back = statement->at.step > 0 && marks->basis == BASIS_INFERRED && was_on_map &&
                       whereabouts == UNIT_GONE && !is_elsewhere;
    if (battle->is_setup_over && whereabouts == UNIT_EXPECTED)
        column_set(tables->arrived_turn, unit, battle->clock.turn);
    /* A save that confirms where a unit stands leaves it true how the unit came there. */
    if (marks->basis != BASIS_OBSERVED || !was_on_map || is_elsewhere)
        column_set(tables->last_move, unit, WORD_NONE);
    take_keys(battle, tables, statement, unit, whereabouts == UNIT_ON_MAP && is_elsewhere);
    take_keys(battle, tables->at_start, statement, unit, whereabouts == UNIT_ON_MAP && is_elsewhere);
    unit_doubt_presence(tables, unit, false);
    roster_relocate(&battle->roster, unit, UNIT_ON_MAP, cell, marks->is_estimated);
    if (is_put_back)
        return;
    (was_on_map ? unit_restart_place : unit_restart)(tables, unit);
    column_set(tables->moved, unit, false);
    struct unit_record *record = battle_activate(battle, unit);
    record->was_given_move = false;
    record->evidence = marks->evidence;
    record->last_order = statement->at;
}

bool battle_place_units(struct battle *battle, const struct statement *statement)
{
    struct index_list *units = &battle_edit_event(battle)->actors;
    units->count = 0;
    if (!battle_find_units(battle, statement, PLACE_FIELD_UNITS, units))
        return false;
    uint32_t cell = board_cell_of(battle->board, item_at(statement, PLACE_FIELD_HEX));
    for (size_t i = 0; i < units->count; i++)
        place_unit(battle, statement, units->items[i], cell);
    return true;
}
