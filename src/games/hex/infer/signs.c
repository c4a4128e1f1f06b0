/* Saves hold no attacks, only their traces: what became of the enemy in a hex, and how the acting units fared. */
#include "games/hex/infer/inference.h"

/* The most that fire is taken to do: a tenth of the muskets hit at one hex, and a gun hits ten men there. */
enum { MUSKETS_PER_HIT = 10, HITS_PER_GUN = 10, LEAST_HITS_PER_GUN = 3, CANNON_RANGE = 16 };

static void add_to_fate(struct fate *fate, const struct change *change)
{
    fate->any = change;
    if (!change->saved) {
        fate->gone = change->family->has_losses ? change : fate->gone;
        fate->men_lost += change->family->has_losses ? change->before.men.least : 0;
        return;
    }
    int fall = change->before.men.least - change_after(change)->men.most;
    fate->displaced = change_moves(change) ? change : fate->displaced;
    fate->has_stayer = fate->has_stayer || !change_moves(change);
    if (change_weakens(change) || change_tires(change))
        fate->weakened = change;
    fate->men_lost += change_weakens(change) && fall > 0 ? fall : 0;
}

struct fate fate_of(const struct inference *inference, uint32_t cell)
{
    const struct battle *battle = inference->battle;
    struct fate fate = {0};
    for (uint32_t unit = cell == NOWHERE ? NOBODY : first_unit_in(battle->tables, cell); unit != NOBODY;
         unit = unit_after(battle->tables, unit)) {
        const struct change *change = change_of_unit(inference, unit);
        if (change && !change->is_settled && change->side != inference->acting &&
            unit_arm_form(battle->tables, unit)->fights)
            add_to_fate(&fate, change);
    }
    return fate;
}

bool can_fight(const struct inference *inference, const struct change *change)
{

    return change->side == inference->acting && change->unit != NOBODY && !change->is_settled &&
           is_combat_unit(inference, change) && arm_of(inference, change) != ARM_ARTILLERY;
}

bool faces(const struct board *board, uint32_t from, int facing, uint32_t cell)
{
    int side = board_side_toward(board, from, cell);
    return side >= 0 && facing != UNSTATED && grid_arc(board->grid, facing, side) == ARC_FRONT;
}

static bool ends_in_disorder(const struct change *change)
{
    return change_after(change)->likely_order != ORDER_GOOD;
}

bool falls_into_disorder(const struct change *change)
{
    return change->saved && ends_in_disorder(change) && change->before.likely_order == ORDER_GOOD;
}

/* An enemy in the fog may only have sent men out of sight. */
static bool has_bled(const struct inference *inference, const struct change *change)
{
    return change_weakens(change) && !battle_is_fogged(inference->battle, change->side);
}

bool has_suffered(const struct inference *inference, const struct change *change)
{
    return !change_appears(change) && (!change->saved || falls_into_disorder(change) || has_bled(inference, change));
}

bool knows_signs_of_melee(const struct inference *inference)
{
    return inference->battle->habits.disordered_winners > 0;
}

bool shows_melee(const struct inference *inference, const struct change *change)
{
    if (!has_suffered(inference, change) || !knows_signs_of_melee(inference))
        return has_suffered(inference, change);
    return change->saved && ends_in_disorder(change) &&
           (has_bled(inference, change) || battle_is_fogged(inference->battle, change->side));
}

void learn_habits(struct inference *inference)
{
    struct habits *habits = &inference->battle->habits;
    for (size_t i = 0; i < inference->changes.count && !inference->will_enemy_play; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change->is_settled || !change->saved || change_appears(change))
            continue;
        if (change->before.likely_order == ORDER_DISORDERED && !ends_in_disorder(change))
            habits->recoveries_in_own_turn += change->side == inference->acting ? 1 : -1;
        if (can_fight(inference, change) && change_moves(change) && has_suffered(inference, change) &&
            holds_enemy(inference->battle, change_after(change)->cell, side_of_change(inference, change)))
            habits->disordered_winners += falls_into_disorder(change) - !ends_in_disorder(change);
    }
}

bool may_have_recovered(const struct inference *inference)
{
    int recoveries = inference->battle->habits.recoveries_in_own_turn;
    return recoveries > 0 || (recoveries == 0 && knows_signs_of_melee(inference));
}

int most_hits(const struct inference *inference, const struct change *change, uint32_t target)
{
    if (change->side != inference->acting || change->unit == NOBODY || !change->saved)
        return 0;
    const struct counter_state *state = change_after(change);
    int range = board_distance(inference->battle->board, state->cell, target);
    range = range > 0 ? range : 1;
    if (change->saved->arm == ARM_ARTILLERY && !state->is_limbered && range <= CANNON_RANGE) {
        int guns = state->guns.least > 0 ? state->guns.least : 1;
        return guns * (range <= MUSKET_RANGE ? HITS_PER_GUN : LEAST_HITS_PER_GUN);
    }
    bool has_muskets = change->saved->arm == ARM_INFANTRY || change->saved->arm == ARM_SKIRMISHER;
    return has_muskets && range <= MUSKET_RANGE ? 1 + state->men.least / (MUSKETS_PER_HIT * range) : 0;
}

struct index_list find_shooters(const struct inference *inference, uint32_t target)
{
    struct index_list shooters = {0};
    nearby_list(&inference->actors, target, MUSKET_RANGE, &shooters);
    nearby_list(&inference->batteries, target, CANNON_RANGE, &shooters);
    size_t count = 0;
    for (size_t i = 0; i < shooters.count; i++) {
        if (count == 0 || shooters.items[i] != shooters.items[count - 1])
            shooters.items[count++] = shooters.items[i];
    }
    shooters.count = count;
    return shooters;
}

struct hit_count {
    const struct inference *inference;
    uint32_t target;
    int64_t hits, needed;
    bool is_of_batteries;
};

static bool completes_hits(void *user, const struct nearby_item *shooter)
{
    struct hit_count *count = user;
    const struct change *change = &count->inference->changes.items[shooter->number];
    if (change->saved && (change->saved->arm == ARM_ARTILLERY) == count->is_of_batteries)
        count->hits += most_hits(count->inference, change, count->target);
    return count->hits >= count->needed;
}

bool fire_explains(const struct inference *inference, uint32_t cell, struct fate fate)
{
    struct hit_count count = {inference, cell, .needed = fate.men_lost > 0 ? fate.men_lost : 1};
    if (nearby_any(&inference->actors, cell, MUSKET_RANGE, completes_hits, &count))
        return true;
    count.is_of_batteries = true;
    return nearby_any(&inference->batteries, cell, CANNON_RANGE, completes_hits, &count);
}

const struct message *name_sign(struct inference *inference, const struct change *change, const char *sign)
{
    const char *unit = change ? label_of(inference, change) : NULL;
    return unit ? message_keep(&inference->arena, MSG_FILLED(sign, MSG_TEXT(unit))) : NULL;
}

void for_each_enemy_hex(struct inference *inference, void (*infer)(struct inference *, uint32_t))
{
    uint64_t *done = arena_alloc(&inference->arena, bits_size(board_size(inference->battle->board)));
    for (size_t i = 0; done && i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting || change->is_settled || !is_on_map(inference, change))
            continue;
        uint32_t cell = cell_now(inference, change->unit);
        if (!bits_have(done, cell)) {
            bits_add(done, cell);
            infer(inference, cell);
        }
    }
}
