/* What the effects of an event do to one unit. */
#include "games/hex/state/battle.h"

/* Returns the hexes that it takes at least. */
static int lay_trail(struct battle *battle, uint32_t from)
{
    const struct index_list *path = &battle->event->path;
    struct trail *trail = &battle_edit_event(battle)->trail;
    trail->is_whole = true;
    trail->origin = from;
    trail->hexes.count = trail->steps.count = 0;
    int length = 0;
    for (size_t i = 0; i < path->count; from = path->items[i++]) {
        uint32_t to = path->items[i];
        int side = board_side_toward(battle->board, to, from);
        if (side >= 0) {
            index_list_add(&trail->hexes, battle->arena, to);
            index_list_add(&trail->steps, battle->arena, step_into(to, side));
        }
        trail->is_whole = trail->is_whole && (side >= 0 || to == from);
        length += length >= LIMIT_NUMBER ? 0 : side >= 0 ? 1 : board_distance(battle->board, from, to);
    }
    return length;
}

/* The hexes are known only at least, once a path has skipped some. */
static void measure_move(struct battle *battle, uint32_t unit, uint32_t from, bool is_estimate)
{
    struct column *column = battle->tables->hexes_moved;
    struct amount moved = amount_in(column, unit);
    int length = lay_trail(battle, from);
    bool has_skipped = moved.most == AMOUNT_OPEN || !battle->event->trail.is_whole;
    moved.least = moved.least + length < LIMIT_NUMBER ? moved.least + length : LIMIT_NUMBER;
    is_estimate = is_estimate || column_is_estimate(column, unit);
    if (has_skipped)
        column_put(column, unit,
                   value_resting_on(value_range(moved.least, AMOUNT_OPEN, doubt_about(ASPECT_WAY, unit)),
                                    doubt_if(is_estimate, ASPECT_PLACE, unit)));
    else
        column_state(column, unit, moved.least, is_estimate);
}

static void move_unit(struct battle *battle, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    const struct event *event = battle->event;
    struct unit_record *record = &battle->roster.units[unit];
    uint32_t origin = unit_cell(tables, unit);
    bool is_origin_estimated = column_is_estimate(tables->hex, unit);
    if (!record->is_on_the_move)
        record->is_on_the_move = index_list_add(block_edit(tables->movers), battle->arena, unit);
    column_state(tables->origin, unit, (value_word)origin, is_origin_estimated);
    for (size_t i = 0; i < event->path.count; i++) {
        if (event->path.items[i] != origin) {
            column_set(tables->last_move, unit, event->form->verb->code);
            break;
        }
    }
    if (!event->form->is_forced) {
        measure_move(battle, unit, origin, event->marks.is_estimated || is_origin_estimated);
        record->was_given_move = true;
        unit_release(tables, unit, event->marks.is_estimated);
    }
    roster_relocate(&battle->roster, unit, UNIT_ON_MAP, event->hex, event->marks.is_estimated);
}

static void enter_map(struct battle *battle, uint32_t unit)
{
    const struct event *event = battle->event;
    if (!unit_is_on_map(battle->tables, unit))
        column_set(battle->tables->arrived_turn, unit, battle->clock.turn);
    column_set(battle->tables->last_move, unit, event->form->verb->code);
    unit_doubt_presence(battle->tables, unit, event->marks.is_estimated);
    roster_relocate(&battle->roster, unit, UNIT_ON_MAP, event->hex, event->marks.is_estimated);
}

static void remove_unit(struct battle *battle, uint32_t unit)
{
    roster_relocate(&battle->roster, unit, UNIT_GONE, unit_cell(battle->tables, unit),
                    battle->event->marks.is_estimated);
}

static struct amount amount_held(const struct battle *battle, int attribute, uint32_t unit)
{
    return amount_in(battle->tables->attributes[attribute].stated, unit);
}

static bool is_estimated(const struct battle *battle, int attribute, uint32_t unit)
{
    return column_is_estimate(battle->tables->attributes[attribute].stated, unit);
}

/* What was an estimate stays one. */
static void change_amount(struct battle *battle, int attribute, uint32_t unit, struct amount amount, bool is_estimate)
{
    attribute_set_amount(battle->tables, attribute, unit, amount, is_estimate || is_estimated(battle, attribute, unit));
}

static void add_or_subtract(struct battle *battle, const struct statement *statement, const struct effect *effect,
                            uint32_t unit)
{
    const struct arm_form *arm = unit_arm_form(battle->tables, unit);
    int attribute = effect->attribute != UNSTATED ? effect->attribute : arm->strength;
    struct amount part = effect->field != UNSTATED ? amount_of(item_at(statement, effect->field))
                                                   : (struct amount){effect->constant, effect->constant};
    if (attribute == UNSTATED)
        return;
    if (effect->is_loss && arm->fights)
        battle_count_loss(battle, unit, part,
                          effect->field != UNSTATED && statement->arguments[effect->field].is_estimated);
    change_amount(
        battle, attribute, unit,
        (effect->kind == EFFECT_ADD ? amount_add : amount_subtract)(amount_held(battle, attribute, unit), part),
        battle_doubts(battle, statement, effect->field));
}

/* Takes from the unit what went into the new one. */
static void divide_unit(struct battle *battle, const struct statement *statement, const struct effect *effect,
                        uint32_t unit)
{
    if (effect->attribute == UNSTATED)
        return;
    struct amount left = amount_subtract(amount_held(battle, effect->attribute, unit), battle->event->amount);
    change_amount(battle, effect->attribute, unit, left, battle_doubts(battle, statement, effect->field));
    if (left.most == 0)
        remove_unit(battle, unit);
    /* Until its next event shows otherwise, a parent that may have had no more may be gone. */
    if (left.least == 0 && (left.most > 0 || is_estimated(battle, effect->attribute, unit)))
        unit_doubt_presence(battle->tables, unit, true);
}

static void merge_unit(struct battle *battle, int attribute, uint32_t unit)
{
    uint32_t parent = unit_parent(battle->tables, unit);
    if (attribute != UNSTATED)
        change_amount(battle, attribute, parent,
                      amount_add(amount_held(battle, attribute, parent), amount_held(battle, attribute, unit)),
                      battle->event->marks.is_estimated || is_estimated(battle, attribute, unit));
    remove_unit(battle, unit);
}

static void change_side(struct battle *battle, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    bool is_estimate = battle->event->marks.is_estimated;
    battle_write_off(battle, unit);
    column_state(tables->side, unit, (value_word)unit_side(tables, battle->event->other), is_estimate);
    column_set(tables->captured, unit, true);
    attribute_set(tables, ATTRIBUTE_ARM, unit, attribute_word(tables, ATTRIBUTE_ARM, unit), is_estimate);
    unit_derive_attributes(tables, unit);
}

/* A new strength may be a correction, so what it takes away is only estimated to be a loss. */
static void note_new_strength(struct battle *battle, uint32_t unit, int most)
{
    int fall = unit_strength(battle->tables, unit).least - most;
    if (fall > 0 && battle->is_setup_over && unit_arm_form(battle->tables, unit)->fights)
        battle_count_loss(battle, unit, (struct amount){fall, fall}, true);
}

static void set_attribute(struct battle *battle, const struct statement *statement, const struct effect *effect,
                          uint32_t unit)
{
    const struct item *item = item_at(statement, effect->field);
    bool is_doubtful = battle->event->marks.is_estimated;
    if (!item && effect->field != UNSTATED)
        return;
    if (!effect->is_on_new_unit && effect->attribute == unit_arm_form(battle->tables, unit)->strength &&
        (item || word_is_plain(effect->constant)))
        note_new_strength(battle, unit, item ? amount_of(item).most : effect->constant);
    if (item) {
        attribute_take_field(battle->tables, effect->attribute, unit, statement, effect->field, effect->presumed_field,
                             is_doubtful, battle->arena);
        return;
    }
    /* A new unit is as sure as the one that it came from. */
    bool was_estimate = effect->attribute == ATTRIBUTE_ARM ? column_is_estimate(battle->tables->side, unit)
                                                           : is_estimated(battle, effect->attribute, unit);
    bool is_estimate = effect->is_on_new_unit ? was_estimate : is_doubtful;
    attribute_set(battle->tables, effect->attribute, unit, effect->constant,
                  is_estimate && word_is_plain(effect->constant));
}

static void set_hidden(struct battle *battle, uint32_t unit, bool is_hidden)
{
    column_state(battle->tables->hidden, unit, is_hidden, battle->event->marks.is_estimated);
    if (!is_hidden && battle->is_setup_over)
        column_set(battle->tables->revealed_turn, unit, battle->clock.turn);
}

static void apply_effect(struct battle *battle, const struct statement *statement, const struct effect *effect,
                         uint32_t unit)
{
    switch (effect->kind) {
    case EFFECT_MOVE:
        move_unit(battle, unit);
        break;
    case EFFECT_PLACE:
        enter_map(battle, unit);
        break;
    case EFFECT_REMOVE:
        if (effect->is_loss && unit_is_on_map(battle->tables, unit))
            battle_write_off(battle, unit);
        remove_unit(battle, unit);
        break;
    case EFFECT_ADD:
    case EFFECT_SUBTRACT:
        add_or_subtract(battle, statement, effect, unit);
        break;
    case EFFECT_SPAWN:
        divide_unit(battle, statement, effect, unit);
        break;
    case EFFECT_MERGE:
        merge_unit(battle, effect->attribute, unit);
        break;
    case EFFECT_CHANGE_SIDE:
        change_side(battle, unit);
        break;
    case EFFECT_TURN:
    case EFFECT_SET:
        set_attribute(battle, statement, effect, unit);
        break;
    case EFFECT_HIDE:
    case EFFECT_REVEAL:
        set_hidden(battle, unit, effect->kind == EFFECT_HIDE);
        break;
    case EFFECT_ADOPT:
        battle_take_parent(battle, statement, effect->field, unit);
        break;
    case EFFECT_ATTACK:
    case EFFECT_END_PHASE:
        break;
    }
}

/* For an effect that may or may not have taken place. A change of side has been refused if its condition failed. */
static void doubt_effect(struct battle *battle, const struct effect *effect, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    const struct arm_form *arm = unit_arm_form(tables, unit);
    int attribute = effect->attribute != UNSTATED ? effect->attribute : arm->strength;
    if (effect->is_loss && arm->fights)
        battle_count_loss(battle, unit, (struct amount){0, 0}, true);
    if (effect->kind == EFFECT_REMOVE)
        unit_doubt_presence(tables, unit, true);
    else if (effect->kind == EFFECT_HIDE || effect->kind == EFFECT_REVEAL)
        column_mark_estimate(tables->hidden, unit, true);
    else if (effect->kind != EFFECT_CHANGE_SIDE && effect->kind != EFFECT_ADOPT && attribute != UNSTATED)
        attribute_make_estimate(tables, attribute, unit);
}

/* The conditions are of the unit as the event finds it, so that one effect does not lead to the next. */
void battle_affect(struct battle *battle, const struct statement *statement, uint32_t unit)
{
    const struct event_form *form = battle->event->form;
    uint64_t due = 0;
    uint64_t doubted = 0;
    for (size_t i = 0; i < form->effect_count; i++) {
        const struct effect *effect = &form->effects[i];
        bool takes_field = effect->kind == EFFECT_SET || effect->kind == EFFECT_TURN;
        if (effect->is_on_new_unit || (takes_field && effect->field != UNSTATED && !item_at(statement, effect->field)))
            continue;
        due |= (uint64_t)(effect->when.count == 0 || unit_passes(battle->tables, unit, effect->when)) << i;
        doubted |= (uint64_t)(effect->when.count > 0 && unit_test_is_in_doubt(battle->tables, unit, effect->when)) << i;
    }
    for (const struct effect *effect = form->effects; due | doubted; effect++, due >>= 1, doubted >>= 1) {
        if (due & 1)
            apply_effect(battle, statement, effect, unit);
        if (doubted & 1)
            doubt_effect(battle, effect, unit);
    }
}

static void inherit(struct battle *battle, uint32_t child, uint32_t parent)
{
    const struct hex_tables *tables = battle->tables;
    struct column *const copied[] = {tables->side, tables->hidden, tables->arrived_turn, tables->revealed_turn};
    for (size_t i = 0; i < COUNT_OF(copied); i++)
        column_copy(copied[i], child, copied[i], parent);
    for (int i = 0; i < battle->form->counter_count; i++)
        column_copy(tables->counters[i], child, tables->counters[i], parent);
    unit_copy_attributes(tables, child, parent);
    column_state(tables->parent, child, (value_word)parent, column_is_estimate(tables->parent, parent));
    column_state(tables->lost, child, 0, column_is_estimate(tables->lost, parent));
    column_state(tables->other_hex, child, (value_word)unit_cell(tables, parent),
                 unit_cell_estimate(tables, parent) != 0);
}

void battle_spawn(struct battle *battle, const struct statement *statement)
{
    const struct hex_tables *tables = battle->tables;
    const struct event *event = battle->event;
    uint32_t parent = event->named.items[0];
    uint32_t child = event->other;
    inherit(battle, child, parent);
    column_set(tables->just_detached, child, true);
    battle_activate(battle, child)->last_order = statement->at;
    for (size_t i = 0; i < event->form->effect_count; i++) {
        const struct effect *effect = &event->form->effects[i];
        if (effect->kind == EFFECT_SPAWN && effect->attribute != UNSTATED)
            attribute_set_amount(tables, effect->attribute, child, event->amount,
                                 battle_doubts(battle, statement, effect->field));
        else if (effect->is_on_new_unit && unit_passes(tables, parent, effect->when))
            apply_effect(battle, statement, effect, child);
        if (effect->is_on_new_unit && unit_test_is_in_doubt(tables, parent, effect->when))
            doubt_effect(battle, effect, child);
    }
    if (event->actors.count > 0)
        roster_relocate(&battle->roster, child, UNIT_ON_MAP, unit_cell(tables, parent),
                        event->marks.is_estimated || unit_cell_estimate(tables, parent));
    unit_restart(tables, child);
    if (battle->judge)
        judge_copy_memory(battle->judge, TYPE_UNIT, parent, child);
}
