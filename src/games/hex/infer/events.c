/* The events that bring one unit up to the save. */
#include "games/hex/infer/inference.h"

struct position position_of_change(const struct inference *inference, const struct change *change)
{
    int line = change->saved ? inference->saved->roster.units[change->saved->unit].declared_at.line : 0;
    return line > 0 ? (struct position){inference->at.file, line, 1} : inference->at;
}

int field_of(const struct inference *inference, enum tiller_verb verb, const char *name)
{
    return verb_find_field(verb_of(inference, verb)->verb, name);
}

void begin_event(struct inference *inference, enum tiller_verb verb, const struct change *change)
{
    build_begin_event(inference->out, verb_of(inference, verb)->verb->code, id_of(inference, change),
                      position_of_change(inference, change));
}

static struct unit_value saved_value(const struct inference *inference, const struct change *change, int attribute)
{
    return attribute_value(inference->saved->tables, attribute, change->saved->unit);
}

void emit_move(struct inference *inference, enum tiller_verb verb, const struct change *change, uint32_t cell,
               const struct message *evidence)
{
    begin_event(inference, verb, change);
    build_board_cell(inference->out, verb_of(inference, verb)->hexes, inference->battle->board, cell);
    if (change->saved)
        build_unit_value(inference->out, field_of(inference, verb, "facing"),
                         saved_value(inference, change, ATTRIBUTE_FACING));
    build_end_event(inference->out, evidence);
}

const char *free_id(struct inference *inference, const struct change *change)
{
    const char *id = NULL;
    for (int number = 1; number == 1 || (id && roster_find_id(&inference->battle->roster, id) != NOBODY); number++)
        id = id_of_counter(&inference->arena, change->saved->id, &inference->battle->form->arms[change->saved->arm],
                           number);
    return id;
}

static struct unit_value *value_in(const struct inference *inference, struct unit_values *values, int attribute)
{
    return &values->of[inference->battle->form->attributes[attribute].declaring_field];
}

/* Disorder is left until after the melee, which is its likelier cause. One that the unit had before stays, unless it
 * may have recovered and has fought since. */
static void defer_disorder(const struct inference *inference, struct unit_values *values, const struct change *change)
{
    const struct counter_state *known = &change->before;
    bool may_be_new = may_have_recovered(inference) &&
                      (change->family->has_losses || battle_is_fogged(inference->battle, change->side));
    if (change_after(change)->likely_order != ORDER_DISORDERED ||
        (known->whereabouts == UNIT_ON_MAP && known->likely_order != ORDER_GOOD && !may_be_new))
        return;
    struct unit_value *order = value_in(inference, values, inference->words.order);
    struct unit_value *presumed = value_in(inference, values, inference->words.presumed);
    (presumed->is_known ? presumed : order)->text = "good";
    order->is_estimate = known->is_order_estimated;
}

static void emit_return(struct inference *inference, const struct change *change, uint32_t cell)
{
    build_begin_event(inference->out, VERB_PLACE, id_of(inference, change), position_of_change(inference, change));
    build_board_cell(inference->out, PLACE_FIELD_HEX, inference->battle->board, cell);
    build_unit_value(inference->out, PLACE_FIELD_FACING, saved_value(inference, change, ATTRIBUTE_FACING));
    build_end_event(inference->out, MSG("it has come onto the map, or into sight"));
}

void emit_arrival(struct inference *inference, struct change *change, uint32_t cell)
{
    if (change->unit != NOBODY) {
        emit_return(inference, change, cell);
        return;
    }
    const char *id = free_id(inference, change);
    if (!id)
        return;
    struct declaration unit;
    declaration_of(inference->saved, change->saved->unit, &unit);
    unit.values.of[UNIT_FIELD_ID].text = id;
    unit.values.of[UNIT_FIELD_SIDE].text = side_of_change(inference, change);
    defer_disorder(inference, &unit.values, change);
    /* How the unit got here is not known. */
    unit.cell = cell;
    unit.is_cell_estimated = true;
    build_begin(inference->out, VERB_UNIT, position_of_change(inference, change));
    build_declaration(inference->out, inference->battle, &unit);
    build_end_event(inference->out, NULL);
    note_new_unit(inference, change, id);
}

static void emit_loss(struct inference *inference, const struct change *change)
{
    int strength = arm_of(inference, change) == ARM_ARTILLERY ? inference->words.guns : inference->words.men;
    value_word word = column_word(inference->battle->tables->attributes[strength].stated, change->unit);
    if (word <= WORD_UNKNOWN &&
        word == column_word(inference->saved->tables->attributes[strength].stated, change->saved->unit))
        return;
    int loss = unit_value_loss(attribute_value(inference->battle->tables, strength, change->unit),
                               saved_value(inference, change, strength));
    if (loss > 0) {
        begin_event(inference, VERB_LOSS, change);
        build_number(inference->out, verb_of(inference, VERB_LOSS)->amount, loss);
        build_end_event(inference->out, NULL);
    }
}

/* The parent is the nearest counter of its battalion. As the movement ended, that may have been another one,
 * which has advanced or fallen since. */
static bool has_rival_parent(const struct inference *inference, const struct change *change, uint32_t parent)
{
    for (const struct change *other = change->family->first; other; other = other->next_of_family) {
        bool is_known = other->unit != NOBODY;
        const struct hex_tables *tables = (is_known ? inference->battle : inference->saved)->tables;
        uint32_t unit = is_known ? other->unit : other->saved->unit;
        if (other->unit != parent && arm_of(inference, other) != ARM_SKIRMISHER && unit_is_on_map(tables, unit) &&
            (other->is_left_to_enemy || unit_cell_estimate(tables, unit)))
            return true;
    }
    return false;
}

static bool is_stated_alike(const struct inference *inference, const struct change *change, int attribute)
{
    const struct column *now = inference->battle->tables->attributes[attribute].stated;
    const struct column *after = inference->saved->tables->attributes[attribute].stated;
    value_word word = column_word(now, change->unit);
    if (word <= WORD_UNKNOWN && (now->form.kind != COLUMN_TEXT || !word_is_plain(word)))
        return word == column_word(after, change->saved->unit);
    struct unit_value one = attribute_value(inference->battle->tables, attribute, change->unit);
    struct unit_value other = saved_value(inference, change, attribute);
    return one.is_known && other.is_known && one.least == other.least && one.most == other.most &&
           one.is_estimate == other.is_estimate && text_equal(one.text, other.text);
}

bool list_compared_attributes(struct inference *inference)
{
    const struct hex_form *form = inference->battle->form;
    for (int i = 0; i < form->attribute_count; i++) {
        const struct hex_attribute *attribute = &form->attributes[i];
        if (attribute->owner == TYPE_UNIT && (attribute->can_change || attribute->is_tested))
            index_list_add(&inference->compared, &inference->arena, (uint32_t)i);
    }
    return !inference->arena.failed;
}

/* Of most units nothing has changed but the place, and that is soon seen. */
static bool has_same_values(const struct inference *inference, const struct change *change)
{
    for (size_t i = 0; i < inference->compared.count; i++) {
        if (!is_stated_alike(inference, change, (int)inference->compared.items[i]))
            return false;
    }
    return true;
}

static void add_new_values(struct inference *inference, const struct change *change, bool is_after_combat)
{
    const struct tiller_words *words = &inference->words;
    struct unit_values now;
    struct unit_values after;
    unit_values_of(inference->battle->tables, change->unit, true, &now);
    unit_values_of(inference->saved->tables, change->saved->unit, true, &after);
    if (!is_after_combat) {
        defer_disorder(inference, &after, change);
        *value_in(inference, &after, words->fatigue) = *value_in(inference, &now, words->fatigue);
    }
    /* A save that shows no extended line states none. */
    if (value_in(inference, &now, words->extended)->least && !value_in(inference, &after, words->extended)->is_known)
        *value_in(inference, &after, words->extended) = unit_value_amount(false, false, false);
    build_unit_changes(inference->out, inference->battle->form, &now, &after);
}

/* Not known if the game has it right. */
static struct unit_value find_new_parent(const struct inference *inference, const struct change *change,
                                         bool is_after_combat)
{
    const struct battle *battle = inference->battle;
    uint32_t parent = parent_in_save(inference, change);
    bool is_in_doubt = parent != NOBODY && !is_after_combat && has_rival_parent(inference, change, parent);
    bool is_new = parent != NOBODY && (parent != unit_parent(battle->tables, change->unit) ||
                                       is_in_doubt != column_is_estimate(battle->tables->parent, change->unit));
    return unit_value_text(is_new ? battle->roster.units[parent].id : NULL, is_in_doubt);
}

static void emit_setting(struct inference *inference, const struct change *change, bool is_after_combat)
{
    const struct hex_notation *notation = &inference->battle->form->notation;
    bool may_defer_disorder = !is_after_combat && change_after(change)->likely_order == ORDER_DISORDERED;
    bool may_have_new_values = may_defer_disorder || !has_same_values(inference, change);
    struct unit_value parent = find_new_parent(inference, change, is_after_combat);
    if (!may_have_new_values && !parent.is_known)
        return;
    begin_event(inference, VERB_SET, change);
    if (may_have_new_values)
        add_new_values(inference, change, is_after_combat);
    build_unit_value(inference->out, notation->setting_fields[notation->parent], parent);
    if (build_has_keys(inference->out))
        build_end_event(inference->out, NULL);
}

void emit_state(struct inference *inference, const struct change *change, bool is_after_combat)
{
    if (!is_on_map(inference, change))
        return;
    emit_loss(inference, change);
    emit_setting(inference, change, is_after_combat);
    if (!change_after(change)->is_fixed &&
        truth_in(inference->battle->tables->attributes[inference->words.fixed].stated, change->unit)) {
        begin_event(inference, VERB_RELEASE, change);
        build_end_event(inference->out, NULL);
    }
}

void emit_facing(struct inference *inference, const struct change *change)
{
    int facing = change_after(change)->facing;
    if (change->unit != NOBODY && facing != UNSTATED && facing != facing_now(inference, change->unit)) {
        begin_event(inference, VERB_FACE, change);
        build_choice(inference->out, field_of(inference, VERB_FACE, "facing"), facing);
        build_end_event(inference->out, NULL);
    }
}

void emit_departure(struct inference *inference, struct change *change)
{
    const struct board *board = inference->battle->board;
    bool has_left = battle_is_fogged(inference->battle, change->side);
    bool has_played = change->side == inference->acting || change->is_left_to_enemy;
    for (int side = 0; side < HEX_SIDES && has_played; side++)
        has_left = has_left || board_neighbour(board, change->before.cell, side) == NOWHERE;
    change->is_settled = true;
    if (!is_on_map(inference, change))
        return;
    struct builder *out = inference->out;
    if (inference->disclosures && battle_is_fogged(inference->battle, change->side))
        inference->out = inference->disclosures;
    begin_event(inference, has_left ? VERB_EXIT : VERB_ELIMINATE, change);
    build_end_event(inference->out, NULL);
    inference->out = out;
}

void settle_change(struct inference *inference, struct change *change)
{
    if (change->is_settled)
        return;
    change->is_settled = true;
    if (!change->saved) {
        emit_departure(inference, change);
        return;
    }
    uint32_t cell = change_after(change)->cell;
    if (!is_on_map(inference, change))
        emit_arrival(inference, change, cell);
    else if (cell_now(inference, change->unit) != cell && change->side == inference->acting)
        emit_move(inference, VERB_ADVANCE, change, cell, MSG("it changed its hex after its side's movement"));
    else if (cell_now(inference, change->unit) != cell)
        emit_move(inference, VERB_RETREAT, change, cell, MSG("it changed its hex in the enemy's turn"));
    emit_facing(inference, change);
    emit_state(inference, change, true);
}
