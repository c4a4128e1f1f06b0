/* The events that bring one unit up to the save. */
#include "games/hex/infer/inference.h"

struct position position_of_change(const struct inference *inference, const struct change *change)
{
    bool has_line = change->saved && change->saved->declared_at.line > 0;
    return has_line ? (struct position){inference->at.file, change->saved->declared_at.line, 1} : inference->at;
}

void begin_event(struct inference *inference, enum hex_verb verb, const struct change *change)
{
    build_begin_event(inference->out, verb, unit_of_change(inference, change)->id,
                      position_of_change(inference, change));
}

void emit_move(struct inference *inference, enum hex_verb verb, const struct change *change, uint32_t cell,
               const struct message *evidence)
{
    begin_event(inference, verb, change);
    build_board_cell(inference->out, verb == VERB_PLACE ? PLACE_FIELD_HEX : MOVE_FIELD_HEXES, &inference->battle->board,
                     cell);
    if (change->saved)
        build_unit_value(inference->out, verb == VERB_PLACE ? PLACE_FIELD_FACING : MOVE_FIELD_FACING,
                         facing_value(change_after(change)));
    build_end_event(inference->out, evidence);
}

const char *free_id(struct inference *inference, const struct change *change)
{
    const char *id = NULL;
    for (int number = 1; number == 1 || (id && roster_find_id(&inference->battle->roster, id) != NOBODY); number++)
        id = id_of_counter(&inference->arena, change->saved->id, change->saved->arm == ARM_SKIRMISHER, number);
    return id;
}

/* Disorder is left until after the melee, which is its likelier cause. One that the unit had before stays, unless it
 * may have recovered and has fought since. */
static void defer_disorder(const struct inference *inference, struct unit_state *state, const struct change *change)
{
    const struct unit_state *known = &change->before;
    bool may_be_new = may_have_recovered(inference) &&
                      (change->family->has_losses || battle_is_fogged(inference->battle, change->side));
    if (unit_likely_order(state) != ORDER_DISORDERED ||
        (known->whereabouts == UNIT_ON_MAP && unit_likely_order(known) != ORDER_GOOD && !may_be_new))
        return;
    *(state->presumed_order.is_stated ? &state->presumed_order.value : &state->order) = ORDER_GOOD;
    mark_estimate(&state->estimated, ASPECT_ORDER, estimate_of(known->estimated, ASPECT_ORDER, 0));
}

void emit_arrival(struct inference *inference, struct change *change, uint32_t cell)
{
    if (change->unit != NOBODY) {
        emit_move(inference, VERB_PLACE, change, cell, MSG("it has come onto the map, or into sight"));
        return;
    }
    /* The save may number the sides otherwise. How the unit got here is not known. */
    struct unit unit = *change->saved;
    unit.id = free_id(inference, change);
    unit.states[VIEW_NOW].side = change->side;
    unit.states[VIEW_NOW].cell = cell;
    defer_disorder(inference, &unit.states[VIEW_NOW], change);
    mark_estimate(&unit.states[VIEW_NOW].estimated, ASPECT_PLACE, true);
    if (!unit.id)
        return;
    build_begin(inference->out, VERB_UNIT, position_of_change(inference, change));
    build_declaration(inference->out, inference->battle, &unit, NULL);
    build_end_event(inference->out, NULL);
    change->unit = roster_find_id(&inference->battle->roster, unit.id);
}

static void emit_loss(struct inference *inference, const struct change *change)
{
    const struct unit *unit = unit_of_change(inference, change);
    struct unit_value (*strength)(const struct unit_state *) = unit->arm == ARM_ARTILLERY ? guns_value : men_value;
    int loss = unit_value_loss(strength(&unit->states[VIEW_NOW]), strength(change_after(change)));
    if (loss > 0) {
        begin_event(inference, VERB_LOSS, change);
        build_number(inference->out, LOSS_FIELD_AMOUNT, loss);
        build_end_event(inference->out, NULL);
    }
}

/* The parent is the nearest counter of its battalion. As the movement ended, that may have been another one,
 * which has advanced or fallen since. */
static bool has_rival_parent(const struct inference *inference, const struct change *change, uint32_t parent)
{
    for (const struct change *other = change->family->first; other; other = other->next_of_family) {
        const struct unit *unit = unit_of_change(inference, other);
        if (other->unit != parent && unit->arm != ARM_SKIRMISHER && unit->states[VIEW_NOW].whereabouts == UNIT_ON_MAP &&
            (other->is_left_to_enemy || estimate_of(unit->states[VIEW_NOW].estimated, ASPECT_PLACE, 0)))
            return true;
    }
    return false;
}

void emit_state(struct inference *inference, const struct change *change, bool is_after_combat)
{
    if (!is_on_map(inference, change))
        return;
    emit_loss(inference, change);
    const struct unit *unit = unit_of_change(inference, change);
    struct unit_state now = unit->states[VIEW_NOW];
    struct unit_state after = *change_after(change);
    if (!is_after_combat) {
        defer_disorder(inference, &after, change);
        after.fatigue = now.fatigue;
    }
    /* A save that shows no extended line states none. */
    if (now.extended.value == ANSWER_YES && !after.extended.is_stated)
        after.extended = (struct stated_number){true, ANSWER_NO};
    begin_event(inference, VERB_SET, change);
    build_state_changes(inference->out, &now, &after);
    uint32_t parent = parent_in_save(inference, change);
    bool is_parent_in_doubt = parent != NOBODY && !is_after_combat && has_rival_parent(inference, change, parent);
    if (parent != NOBODY &&
        (parent != unit->parent || is_parent_in_doubt != (estimate_of(now.estimated, ASPECT_PARENT, 0) != 0))) {
        build_unit(inference->out, SET_FIELD_PARENT, inference->battle->roster.units[parent].id);
        build_estimate(inference->out, SET_FIELD_PARENT, is_parent_in_doubt);
    }
    if (build_has_keys(inference->out))
        build_end_event(inference->out, NULL);
    if (now.is_fixed && !after.is_fixed) {
        begin_event(inference, VERB_RELEASE, change);
        build_end_event(inference->out, NULL);
    }
}

void emit_facing(struct inference *inference, const struct change *change)
{
    int facing = change_after(change)->facing;
    if (change->unit != NOBODY && facing != UNSTATED &&
        facing != unit_of_change(inference, change)->states[VIEW_NOW].facing) {
        begin_event(inference, VERB_FACE, change);
        build_choice(inference->out, FACE_FIELD_FACING, facing);
        build_end_event(inference->out, NULL);
    }
}

void emit_departure(struct inference *inference, struct change *change)
{
    const struct board *board = &inference->battle->board;
    bool has_left = battle_is_fogged(inference->battle, change->side);
    bool has_played = change->side == inference->acting || change->is_left_to_enemy;
    for (int side = 0; side < HEX_SIDES && has_played; side++)
        has_left = has_left || board_neighbour(board, change->before.cell, side) == NOWHERE;
    change->is_settled = true;
    if (is_on_map(inference, change)) {
        begin_event(inference, has_left ? VERB_EXIT : VERB_ELIMINATE, change);
        build_end_event(inference->out, NULL);
    }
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
    else if (state_now(inference, change->unit)->cell != cell && change->side == inference->acting)
        emit_move(inference, VERB_ADVANCE, change, cell, MSG("it changed its hex after its side's movement"));
    else if (state_now(inference, change->unit)->cell != cell)
        emit_move(inference, VERB_RETREAT, change, cell, MSG("it changed its hex in the enemy's turn"));
    emit_facing(inference, change);
    emit_state(inference, change, true);
}
