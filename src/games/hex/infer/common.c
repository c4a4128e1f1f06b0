/* Questions about a change. */
#include "games/hex/infer/inference.h"

const struct unit *unit_of_change(const struct inference *inference, const struct change *change)
{
    return change->unit == NOBODY ? change->saved : &inference->battle->roster.units[change->unit];
}

const struct unit_state *state_now(const struct inference *inference, uint32_t unit)
{
    return battle_state_of(inference->battle, unit);
}

bool is_on_map(const struct inference *inference, const struct change *change)
{
    return change->unit != NOBODY && state_now(inference, change->unit)->whereabouts == UNIT_ON_MAP;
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
        int distance = board_distance(&battle->board, cell, battle_state_of(battle, unit)->cell);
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

uint32_t parent_in_save(const struct inference *inference, const struct change *change)
{
    const struct change *parent =
        change->saved->parent == NOBODY ? NULL : inference->changes.of_saved[change->saved->parent];
    return parent ? parent->unit : NOBODY;
}
