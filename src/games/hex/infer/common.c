/* Questions about a change. */
#include "games/hex/infer/inference.h"

const char *label_of(struct inference *inference, const struct change *change)
{
    return change->unit == NOBODY ? unit_label(inference->saved->tables, change->saved->unit, &inference->arena)
                                  : unit_label(inference->battle->tables, change->unit, &inference->arena);
}

struct counter_state state_now(const struct inference *inference, uint32_t unit)
{
    return counter_of(&inference->words, inference->battle, unit).state;
}

bool is_on_map(const struct inference *inference, const struct change *change)
{
    return change->unit != NOBODY && unit_is_on_map(inference->battle->tables, change->unit);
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

/* `side` is one of this battle's. */
static bool is_enemy(const struct hex_tables *tables, uint32_t unit, uint32_t side)
{
    return unit_side(tables, unit) != side && unit_arm_form(tables, unit)->fights;
}

bool holds_enemy(const struct battle *battle, uint32_t cell, const char *side)
{
    uint32_t unit = first_unit_in(battle->tables, cell);
    uint32_t own = unit == NOBODY ? NOBODY : battle_side_named(battle, side);
    while (unit != NOBODY && !is_enemy(battle->tables, unit, own))
        unit = unit_after(battle->tables, unit);
    return unit != NOBODY;
}

int distance_to_enemy(const struct battle *battle, uint32_t cell, const char *side)
{
    uint32_t own = battle_side_named(battle, side);
    int least = LIMIT_NUMBER;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        uint32_t other = unit_hex(battle->tables, unit);
        int distance = other == NOWHERE ? least : board_distance(battle->board, cell, other);
        least = distance < least && is_enemy(battle->tables, unit, own) ? distance : least;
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
