/* Questions about a change, and the events that bring one unit up to the save. */
#include "games/hex/infer/inference.h"
#include "games/hex/spelling.h"
#include "record/log_writer.h"

const struct unit *unit_of_change(const struct inference *inference, const struct change *change)
{
    return change->unit == NOBODY ? change->saved : &inference->battle->roster.units[change->unit];
}

const struct unit_state *state_now(const struct inference *inference, uint32_t unit)
{
    return &inference->battle->roster.units[unit].states[VIEW_NOW];
}

struct change *change_of_unit(const struct inference *inference, uint32_t unit)
{
    if (unit < inference->changes.unit_count)
        return inference->changes.of_unit[unit];
    for (size_t i = 0; i < inference->changes.count; i++) {
        if (inference->changes.items[i].unit == unit)
            return &inference->changes.items[i];
    }
    return NULL;
}

static bool is_enemy(const struct battle *battle, uint32_t index, const char *side)
{
    const struct unit *unit = &battle->roster.units[index];
    return unit->states[VIEW_NOW].whereabouts == UNIT_ON_MAP && unit_is_combat_unit(unit) &&
           !text_same(battle->sides[unit->states[VIEW_NOW].side].name, side);
}

bool holds_enemy(const struct battle *battle, uint32_t cell, const char *side)
{
    uint32_t unit = battle->board.cells[cell].first_unit[VIEW_NOW];
    while (unit != NOBODY && !is_enemy(battle, unit, side))
        unit = battle->roster.units[unit].next_in_cell[VIEW_NOW];
    return unit != NOBODY;
}

int distance_to_enemy(const struct battle *battle, uint32_t cell, const char *side)
{
    int least = LIMIT_NUMBER;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        int distance = board_distance(&battle->board, cell, battle->roster.units[unit].states[VIEW_NOW].cell);
        least = distance < least && is_enemy(battle, unit, side) ? distance : least;
    }
    return least;
}

const char *side_of_change(const struct inference *inference, const struct change *change)
{
    return inference->battle->sides[change->side].name;
}

bool may_have_routed(const struct change *change)
{
    return change->before.order >= ORDER_ROUTED || (change->saved && change_after(change)->order >= ORDER_ROUTED);
}

void begin_event(struct inference *inference, const char *verb, const struct change *change)
{
    spell_start(&inference->out->line, verb, unit_of_change(inference, change)->id);
}

void end_event(struct inference *inference, const struct change *change, const char *evidence)
{
    struct position at = inference->at;
    if (change->saved && change->saved->declared_at.line > 0)
        at = (struct position){at.file, change->saved->declared_at.line, 1};
    dictation_end_event(inference->out, at, evidence);
}

void dictate_move(struct inference *inference, const char *verb, const struct change *change, uint32_t cell,
                  const char *evidence)
{
    begin_event(inference, verb, change);
    spell_cell(&inference->out->line, &inference->battle->board, cell);
    if (change->saved)
        spell_facing(&inference->out->line, change_after(change));
    end_event(inference, change, evidence);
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

void dictate_arrival(struct inference *inference, struct change *change, uint32_t cell)
{
    if (change->unit != NOBODY) {
        dictate_move(inference, "place", change, cell, "it has come onto the map, or into sight");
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
    spell_unit(&inference->out->line, inference->battle, &unit, NULL);
    end_event(inference, change, NULL);
    change->unit = roster_find_id(&inference->battle->roster, unit.id);
}

static void dictate_loss(struct inference *inference, const struct change *change)
{
    const struct unit *unit = unit_of_change(inference, change);
    bool counts_guns = unit->arm == ARM_ARTILLERY;
    struct amount now = counts_guns ? unit->states[VIEW_NOW].guns : unit->states[VIEW_NOW].men;
    struct amount after = counts_guns ? change_after(change)->guns : change_after(change)->men;
    if (now.least == now.most && after.least == after.most && after.most < now.least) {
        begin_event(inference, "loss", change);
        buffer_format(&inference->out->line, " %d", now.least - after.most);
        end_event(inference, change, NULL);
    }
}

uint32_t parent_in_save(const struct inference *inference, const struct change *change)
{
    const struct change *parent =
        change->saved->parent == NOBODY ? NULL : inference->changes.of_saved[change->saved->parent];
    return parent ? parent->unit : NOBODY;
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

void dictate_state(struct inference *inference, const struct change *change, bool is_after_combat)
{
    struct buffer *line = &inference->out->line;
    if (change->unit == NOBODY || unit_of_change(inference, change)->states[VIEW_NOW].whereabouts != UNIT_ON_MAP)
        return;
    dictate_loss(inference, change);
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
    begin_event(inference, "set", change);
    size_t bare = line->length;
    spell_changes(line, &now, &after);
    uint32_t parent = parent_in_save(inference, change);
    bool is_parent_in_doubt = parent != NOBODY && !is_after_combat && has_rival_parent(inference, change, parent);
    if (parent != NOBODY &&
        (parent != unit->parent || is_parent_in_doubt != (estimate_of(now.estimated, ASPECT_PARENT, 0) != 0))) {
        buffer_add(line, is_parent_in_doubt ? " parent=~" : " parent=");
        log_write_word(line, inference->battle->roster.units[parent].id);
    }
    if (line->length > bare)
        end_event(inference, change, NULL);
    buffer_truncate(line, 0);
    if (now.is_fixed && !after.is_fixed) {
        begin_event(inference, "release", change);
        end_event(inference, change, NULL);
    }
}

void dictate_facing(struct inference *inference, const struct change *change)
{
    int facing = change_after(change)->facing;
    if (change->unit != NOBODY && facing != UNSTATED &&
        facing != unit_of_change(inference, change)->states[VIEW_NOW].facing) {
        begin_event(inference, "face", change);
        spell_word(&inference->out->line, direction_words[facing]);
        end_event(inference, change, NULL);
    }
}

void dictate_departure(struct inference *inference, struct change *change)
{
    const struct board *board = &inference->battle->board;
    bool has_left = battle_is_fogged(inference->battle, change->side);
    bool has_played = change->side == inference->acting || change->is_left_to_enemy;
    for (int side = 0; side < HEX_SIDES && has_played; side++)
        has_left = has_left || board_neighbour(board, change->before.cell, side) == NOWHERE;
    change->is_settled = true;
    if (unit_of_change(inference, change)->states[VIEW_NOW].whereabouts == UNIT_ON_MAP) {
        begin_event(inference, has_left ? "exit" : "eliminate", change);
        end_event(inference, change, NULL);
    }
}

void settle_change(struct inference *inference, struct change *change)
{
    if (change->is_settled)
        return;
    change->is_settled = true;
    if (!change->saved) {
        dictate_departure(inference, change);
        return;
    }
    const struct unit_state *now = &unit_of_change(inference, change)->states[VIEW_NOW];
    uint32_t cell = change_after(change)->cell;
    if (change->unit == NOBODY || now->whereabouts != UNIT_ON_MAP)
        dictate_arrival(inference, change, cell);
    else if (now->cell != cell && change->side == inference->acting)
        dictate_move(inference, "advance", change, cell, "it changed its hex after its side's movement");
    else if (now->cell != cell)
        dictate_move(inference, "retreat", change, cell, "it changed its hex in the enemy's turn");
    dictate_facing(inference, change);
    dictate_state(inference, change, true);
}
