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
    return table_find_number(&inference->new_units, unit);
}

void note_new_unit(struct inference *inference, struct change *change, const char *id)
{
    change->unit = roster_find_id(&inference->battle->roster, id);
    if (change->unit != NOBODY)
        table_put_number(&inference->new_units, &inference->arena, change->unit, change);
}

/* `side` is one of this battle's. */
static bool is_enemy(const struct hex_tables *tables, uint32_t unit, uint32_t side)
{
    return unit_side(tables, unit) != side && unit_arm_form(tables, unit)->fights;
}

static bool has_enemy_of(const struct hex_tables *tables, uint32_t cell, uint32_t own)
{
    uint32_t unit = first_unit_in(tables, cell);
    while (unit != NOBODY && !is_enemy(tables, unit, own))
        unit = unit_after(tables, unit);
    return unit != NOBODY;
}

bool holds_enemy(const struct battle *battle, uint32_t cell, const char *side)
{
    return first_unit_in(battle->tables, cell) != NOBODY &&
           has_enemy_of(battle->tables, cell, battle_side_named(battle, side));
}

static bool has_enemy_in_ring(const struct battle *battle, uint32_t cell, uint32_t own, int radius)
{
    struct hex hex = board_hex(battle->board, cell);
    hex.r -= radius;
    for (int step = 0; step < HEX_SIDES * radius; step++) {
        uint32_t other = board_cell(battle->board, hex);
        if (other != NOWHERE && has_enemy_of(battle->tables, other, own))
            return true;
        hex = hex_neighbour(hex, (2 + step / radius) % HEX_SIDES);
    }
    return false;
}

static int distance_to_any_enemy(const struct battle *battle, uint32_t cell, uint32_t own)
{
    int least = LIMIT_NUMBER;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        uint32_t other = unit_hex(battle->tables, unit);
        int distance = other == NOWHERE ? least : board_distance(battle->board, cell, other);
        least = distance < least && is_enemy(battle->tables, unit, own) ? distance : least;
    }
    return least;
}

/* Ring by ring, until there have been about as many hexes as there are units. */
int distance_to_enemy(const struct battle *battle, uint32_t cell, const char *side, int most)
{
    uint32_t own = battle_side_named(battle, side);
    if (has_enemy_of(battle->tables, cell, own))
        return 0;
    for (int radius = 1; radius <= most; radius++) {
        if ((uint32_t)(3 * radius * (radius - 1)) > battle->roster.count) {
            int distance = distance_to_any_enemy(battle, cell, own);
            return distance <= most ? distance : LIMIT_NUMBER;
        }
        if (has_enemy_in_ring(battle, cell, own, radius))
            return radius;
    }
    return LIMIT_NUMBER;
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
