/* From where a unit attacked the hex that it took. The saves show only how it faces. */
#include "games/hex/infer/inference.h"

static bool is_impassable(const struct inference *inference, uint32_t cell)
{
    const struct hex_tables *tables = inference->battle->tables;
    int terrain = terrain_in(tables, cell);
    return terrain == inference->words.blocked ||
           (terrain == inference->words.water && !cell_carries_bridge(tables, cell));
}

/* Whether another unit of the acting side stands in the cell or has it in front, or is planned to. */
static bool is_closed(const struct inference *inference, uint32_t cell, const struct change *approaching)
{
    const struct board *board = inference->battle->board;
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change == approaching || change->side != inference->acting || !is_on_map(inference, change))
            continue;
        const struct fight *fight = fight_of(inference, change);
        bool is_on_its_way = fight->count > 0 && fight->done == 0;
        uint32_t place = is_on_its_way ? fight->approach : cell_now(inference, change->unit);
        int facing = is_on_its_way ? change_after(change)->facing : facing_now(inference, change->unit);
        if (place == cell ||
            (place != NOWHERE && is_combat_unit(inference, change) && faces(board, place, facing, cell)))
            return true;
    }
    return is_impassable(inference, cell);
}

static bool holds_only_noncombatants(const struct battle *battle, uint32_t cell)
{
    uint32_t unit = first_unit_in(battle->tables, cell);
    bool holds_any = unit != NOBODY;
    while (unit != NOBODY && !unit_arm_form(battle->tables, unit)->fights)
        unit = unit_after(battle->tables, unit);
    return holds_any && unit == NOBODY;
}

/* Defenders that were destroyed had no way out, and those that retreated had one. A wagon or officer beside them is
 * likelier to stand in a way that was otherwise open. */
static int oddness_for_retreat(const struct inference *inference, const struct change *change, uint32_t from,
                               uint32_t target)
{
    enum { CLOSES_TWICE = 4, LEAVES_WAY_OPEN = 8, CLOSES_RETREAT = 8 };
    const struct board *board = inference->battle->board;
    struct fate fate = fate_of(inference, target);
    int oddness = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t way = board_neighbour(board, target, side);
        if (way == NOWHERE)
            continue;
        bool closes = way == from || faces(board, from, change_after(change)->facing, way);
        if (fate.displaced)
            oddness += closes && way == change_after(fate.displaced)->cell ? CLOSES_RETREAT : 0;
        else if (fate.gone && !closes && !is_closed(inference, way, change))
            oddness += LEAVES_WAY_OPEN;
        else if (fate.gone && closes && holds_only_noncombatants(inference->battle, way))
            oddness += CLOSES_TWICE;
    }
    return oddness;
}

/* A battalion keeps near its skirmishers. */
static int distance_to_skirmishers(const struct inference *inference, const struct change *change, uint32_t from)
{
    int most = 0;
    for (const struct change *other = change->family->first; other; other = other->next_of_family) {
        if (!other->saved || other->saved->arm != ARM_SKIRMISHER || parent_in_save(inference, other) != change->unit)
            continue;
        int distance = board_distance(inference->battle->board, from, change_after(other)->cell);
        most = distance > most ? distance : most;
    }
    return most;
}

/* How unlikely it is that the unit attacked from this neighbour of its target. It kept its facing as it advanced. */
static int oddness_of(const struct inference *inference, const struct change *change, uint32_t from, uint32_t target)
{
    enum { CROWDED = 2, PER_HEX_OF_LEASH = 4, FACING_AWAY = 32, IMPOSSIBLE = LIMIT_NUMBER };
    const struct battle *battle = inference->battle;
    int facing = change_after(change)->facing;
    if (holds_enemy(battle, from, side_of_change(inference, change)) || is_impassable(inference, from))
        return IMPOSSIBLE;
    int distance = board_distance(battle->board, cell_now(inference, change->unit), from);
    bool is_facing_away = facing != UNSTATED && !faces(battle->board, from, facing, target);
    bool is_crowded = distance > 0 && first_unit_in(inference->saved->tables, from) != NOBODY;
    return distance + (is_facing_away ? FACING_AWAY : 0) + (is_crowded ? CROWDED : 0) +
           PER_HEX_OF_LEASH * distance_to_skirmishers(inference, change, from) +
           oddness_for_retreat(inference, change, from, target);
}

uint32_t find_approach(const struct inference *inference, const struct change *change, uint32_t target)
{
    uint32_t best = cell_now(inference, change->unit);
    for (int side = 0, least = INT32_MAX; side < HEX_SIDES; side++) {
        uint32_t from = board_neighbour(inference->battle->board, target, side);
        int oddness = from == NOWHERE ? INT32_MAX : oddness_of(inference, change, from, target);
        best = oddness < least ? from : best;
        least = oddness < least ? oddness : least;
    }
    return best;
}

/* An officer or wagon goes with the troops that take its hex. */
static uint32_t find_escort(const struct inference *inference, const struct change *escorted, uint32_t target)
{
    struct index_list attackers = attackers_of(inference, target);
    for (size_t i = 0; i < attackers.count; i++) {
        const struct change *change = &inference->changes.items[attackers.items[i]];
        const struct fight *fight = fight_of(inference, change);
        if (fight->count > 0 && fight->targets[0] == target && can_fight(inference, change))
            return fight->approach;
    }
    return find_approach(inference, escorted, target);
}

/* Where one attacker stood depends on where the others did, so each is placed again once all have a place. */
void plan_approaches(struct inference *inference)
{
    enum { ROUNDS = 3 };
    for (int round = 0; round <= ROUNDS; round++) {
        for (size_t i = 0; i < inference->changes.count; i++) {
            const struct change *change = &inference->changes.items[i];
            struct fight *fight = &inference->fights[i];
            if (fight->count > 0 && can_fight(inference, change) == (round < ROUNDS))
                fight->approach = (round < ROUNDS ? find_approach : find_escort)(inference, change, fight->targets[0]);
        }
    }
}

void emit_approach(struct inference *inference, enum tiller_verb verb, const struct change *change, uint32_t cell)
{
    emit_move(inference, verb, change, cell, MSG("it took a hex from the enemy, and the saves do not show from where"));
}
