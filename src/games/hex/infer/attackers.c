/* Which hexes each unit of the acting side may have attacked hand to hand. It is worked out before the movement is
 * emitted, for a unit that went on to take hexes did not end its movement where the save has it. */
#include "games/hex/infer/inference.h"

/* In hexes: the whole way of cavalry that overruns, and what it may add to the shortest where fire would do too. */
enum { LONGEST_RIDE = 12, SLIGHT_DETOUR = 1 };

static int distance(const struct inference *inference, uint32_t from, uint32_t to)
{
    return board_distance(inference->battle->board, from, to);
}

static uint32_t last_cell(const struct change *change)
{
    return change->saved ? change_after(change)->cell : change->before.cell;
}

struct index_list attackers_of(const struct inference *inference, uint32_t cell)
{
    const struct index_list *attackers = table_find_number(&inference->attackers, cell);
    return attackers ? *attackers : (struct index_list){0};
}

static void note_attacker(struct inference *inference, const struct change *change, uint32_t cell)
{
    struct index_list *attackers =
        table_obtain_number(&inference->attackers, &inference->arena, cell, sizeof *attackers);
    if (attackers && index_list_add_once(attackers, &inference->arena, (uint32_t)(change - inference->changes.items)))
        index_list_sort(attackers);
}

/* The places among the changes, in order, of the acting side's units that end so near. */
static struct index_list actors_within(const struct inference *inference, uint32_t cell, int radius)
{
    struct index_list actors = {0};
    nearby_list(&inference->actors, cell, radius, &actors);
    return actors;
}

/* Whether the cell is among the targets of a winner. */
static bool is_taken(const struct inference *inference, uint32_t cell)
{
    struct index_list attackers = attackers_of(inference, cell);
    for (size_t i = 0; i < attackers.count; i++) {
        const struct change *change = &inference->changes.items[attackers.items[i]];
        const struct fight *fight = fight_of(inference, change);
        for (size_t j = 0; j < fight->count && can_fight(inference, change); j++) {
            if (fight->targets[j] == cell)
                return true;
        }
    }
    return false;
}

bool is_attacked(const struct inference *inference, uint32_t cell)
{
    struct index_list attackers = attackers_of(inference, cell);
    for (size_t i = 0; i < attackers.count; i++) {
        if (inference->fights[attackers.items[i]].lost_against == cell)
            return true;
    }
    return is_taken(inference, cell);
}

/* A unit's targets lead toward the hex in which it ends. */
static void add_target(struct inference *inference, const struct change *change, uint32_t cell)
{
    struct fight *fight = fight_of(inference, change);
    if (fight->count == MOST_TARGETS)
        return;
    size_t place = fight->count++;
    for (; place > 0 && distance(inference, fight->targets[place - 1], last_cell(change)) <
                            distance(inference, cell, last_cell(change));
         place--)
        fight->targets[place] = fight->targets[place - 1];
    fight->targets[place] = cell;
    note_attacker(inference, change, cell);
}

/* An enemy that a unit came upon and destroyed is in neither save. What is left is a unit that shows a melee in a hex
 * that was out of sight, with no enemy near to explain that. */
static bool is_taken_from_unseen_enemy(const struct inference *inference, uint32_t cell)
{
    const struct battle *battle = inference->battle;
    if (!battle_is_fogged(battle, 1 - inference->acting) || inference->has_enemy_played || inference->will_enemy_play ||
        sight_covers(&inference->outlook, cell))
        return false;
    struct index_list actors = actors_within(inference, cell, 0);
    for (size_t i = 0; i < actors.count; i++) {
        const struct change *change = &inference->changes.items[actors.items[i]];
        if (can_fight(inference, change) && change_moves(change) && change->saved->arm != ARM_SKIRMISHER &&
            change_weakens(change) && falls_into_disorder(change))
            return !is_enemy_within(inference->saved, cell, side_of_change(inference, change), MUSKET_RANGE);
    }
    return false;
}

static void find_entrants(struct inference *inference)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting && change->unit != NOBODY && change->saved && !change->is_settled &&
            (change_moves(change) || change_appears(change)) &&
            (holds_enemy(inference->battle, last_cell(change), side_of_change(inference, change)) ||
             is_taken_from_unseen_enemy(inference, last_cell(change))))
            add_target(inference, change, last_cell(change));
    }
}

/* Whether the enemy is out of the hex, and neither a rout nor its own play can have taken it away. */
static bool is_cleared(const struct inference *inference, uint32_t cell, struct fate fate)
{
    const struct battle *saved = inference->saved;
    if (fate.has_stayer ||
        (index_in(saved->tables->disclosure, 0) > 0 && battle_is_fogged(inference->battle, 1 - inference->acting) &&
         !cell_is_in_sight(saved->tables, cell)))
        return false;
    return fate.gone || (fate.displaced && !inference->will_enemy_play && !may_have_routed(fate.displaced));
}

/* How unlikely it is that this cavalry took the hex and went on; INT32_MAX if it did not. One melee leads to the next
 * from hex to hex, while an overrun costs nothing and the ride goes on. */
static int oddness_of_ride(const struct inference *inference, const struct change *change, uint32_t cell,
                           struct fate fate)
{
    int onward = distance(inference, cell, last_cell(change));
    if (!can_fight(inference, change) || !change->saved || change->saved->arm != ARM_CAVALRY ||
        (!change_moves(change) && !change_appears(change)) || fight_of(inference, change)->count == MOST_TARGETS)
        return INT32_MAX;
    if (shows_melee(inference, change) && onward < MOST_TARGETS && fate.displaced)
        return onward;
    if (fate.displaced || change_appears(change))
        return INT32_MAX;
    int length = distance(inference, change->before.cell, cell) + onward;
    int detour = length - distance(inference, change->before.cell, last_cell(change));
    if (length > LONGEST_RIDE || (detour > SLIGHT_DETOUR && !(shows_melee(inference, change) && onward == 1) &&
                                  fire_explains(inference, cell, fate)))
        return INT32_MAX;
    return detour + onward;
}

static void find_rider(struct inference *inference, uint32_t cell)
{
    struct fate fate = fate_of(inference, cell);
    if (!fate.any || !is_cleared(inference, cell, fate) || is_taken(inference, cell))
        return;
    const struct change *rider = NULL;
    int least = INT32_MAX;
    struct index_list actors = actors_within(inference, cell, LONGEST_RIDE);
    for (size_t i = 0; i < actors.count; i++) {
        const struct change *change = &inference->changes.items[actors.items[i]];
        int oddness = oddness_of_ride(inference, change, cell, fate);
        rider = oddness < least ? change : rider;
        least = oddness < least ? oddness : least;
    }
    if (rider)
        add_target(inference, rider, cell);
}

/* A unit that shows a melee, and ends in a hex beside this one that no enemy is known to have held; or NULL. */
static const struct change *next_follower(const struct inference *inference, uint32_t cell, size_t *cursor)
{
    struct index_list actors = actors_within(inference, cell, 1);
    while (*cursor < actors.count) {
        const struct change *change = &inference->changes.items[actors.items[(*cursor)++]];
        if (can_fight(inference, change) && change_moves(change) && distance(inference, last_cell(change), cell) == 1 &&
            shows_melee(inference, change) &&
            !holds_enemy(inference->battle, last_cell(change), side_of_change(inference, change)))
            return change;
    }
    return NULL;
}

/* A melee drives the enemy back one hex. One that is further off was attacked again, by whoever stands in between. */
static void find_pursuer(struct inference *inference, const struct change *enemy)
{
    const struct change *follower = NULL;
    if (!change_moves(enemy) || inference->will_enemy_play || may_have_routed(enemy) ||
        distance(inference, enemy->before.cell, last_cell(enemy)) != 2 || !is_taken(inference, enemy->before.cell))
        return;
    for (size_t cursor = 0; (follower = next_follower(inference, last_cell(enemy), &cursor));) {
        uint32_t between = last_cell(follower);
        if (distance(inference, enemy->before.cell, between) != 1)
            continue;
        fight_of(inference, enemy)->driven_through = between;
        const struct fight *fight = fight_of(inference, follower);
        if (fight->count == 0 || fight->targets[fight->count - 1] != between)
            add_target(inference, follower, between);
        return;
    }
}

/* An enemy that has come into sight without playing was there to be attacked: where it stands, or in a hex out of
 * sight from which it was driven. */
static void find_hidden_hex(struct inference *inference, const struct change *enemy)
{
    struct fight *fight = fight_of(inference, enemy);
    bool has_come = sight_covers(&inference->outlook, last_cell(enemy));
    const struct change *follower = NULL;
    fight->has_come_later = has_come;
    for (size_t cursor = 0; (follower = next_follower(inference, last_cell(enemy), &cursor));) {
        uint32_t cell = last_cell(follower);
        if (sight_covers(&inference->outlook, cell) ||
            (!has_come && !ground_in(inference->battle->tables, cell)->gives_cover))
            continue;
        fight->hidden_in = cell;
        fight->has_come_later = false;
        if (fight_of(inference, follower)->count == 0)
            add_target(inference, follower, cell);
        return;
    }
}

static void trace_enemies(struct inference *inference)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *enemy = &inference->changes.items[i];
        if (enemy->side == inference->acting || enemy->is_settled || !enemy->saved)
            continue;
        if (!change_appears(enemy))
            find_pursuer(inference, enemy);
        else if (battle_is_fogged(inference->battle, enemy->side) && !inference->will_enemy_play)
            find_hidden_hex(inference, enemy);
    }
}

static void sort_by_place(struct inference *inference)
{
    inference->attackers = (struct table){0};
    inference->actors = inference->batteries = inference->leavers =
        (struct nearby){inference->battle->board, &inference->arena};
    for (uint32_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting)
            nearby_add(&inference->actors, i, last_cell(change));
        else if (!change_appears(change) && (!change->saved || change_moves(change)))
            nearby_add(&inference->leavers, i, change->before.cell);
        if (change->side == inference->acting && change->saved && change->saved->arm == ARM_ARTILLERY)
            nearby_add(&inference->batteries, i, last_cell(change));
    }
}

bool find_winners(struct inference *inference)
{
    inference->fights = arena_array(&inference->arena, inference->changes.count, sizeof *inference->fights);
    if (!inference->fights)
        return false;
    for (size_t i = 0; i < inference->changes.count; i++)
        inference->fights[i] = (struct fight){
            .approach = NOWHERE, .lost_against = NOWHERE, .driven_through = NOWHERE, .hidden_in = NOWHERE};
    sort_by_place(inference);
    learn_habits(inference);
    find_entrants(inference);
    for_each_enemy_hex(inference, find_rider);
    trace_enemies(inference);
    return true;
}

/* What speaks for a melee on a hex by a unit beside it that did not enter it. */
struct clues {
    struct fate fate;
    bool is_hurt;        /* the enemy */
    bool is_unexplained; /* by fire or another melee */
    bool is_in_front, is_taken, is_cleared, is_only_enemy;
};

/* Cavalry can only have fought hand to hand. Infantry may have fired, and suffered from fire in return, so it takes
 * more to suggest its melee. */
static bool fits_known_signs(const struct inference *inference, const struct change *change, struct clues clues)
{
    bool is_hurt = clues.is_hurt || battle_is_fogged(inference->battle, clues.fate.any->side);
    if (!shows_melee(inference, change) || !clues.is_in_front || !is_hurt)
        return false;
    if (fight_of(inference, change)->count > 0)
        return clues.is_hurt && !clues.is_taken;
    return change->saved->arm == ARM_CAVALRY || clues.is_unexplained ||
           (falls_into_disorder(change) && falls_into_disorder(clues.fate.any));
}

/* Until the game has shown what a melee does to an attacker, any harm counts. */
static bool fits_any_sign(const struct inference *inference, const struct change *change, struct clues clues)
{
    bool has_given_way = clues.is_hurt || clues.fate.displaced;
    if (fight_of(inference, change)->count > 0)
        return false;
    if (!has_suffered(inference, change))
        return clues.is_cleared && !clues.is_taken && (clues.fate.displaced || clues.is_unexplained) &&
               state_now(inference, change->unit).likely_order == ORDER_GOOD;
    return arm_of(inference, change) == ARM_CAVALRY ? has_given_way || clues.is_only_enemy
                                                    : has_given_way && !clues.is_taken;
}

/* 0 if too little speaks for a melee on this neighbour. */
static int weigh_target(const struct inference *inference, const struct change *change, int side, bool is_only_enemy)
{
    enum { POSSIBLE = 1, HURT = 2, DISORDERED = 2, NOT_TAKEN = 3, IN_FRONT = 4, UNEXPLAINED = 8 };
    const struct battle *battle = inference->battle;
    uint32_t cell = board_neighbour(battle->board, last_cell(change), side);
    struct fate fate = fate_of(inference, cell);
    /* An unseen unit may have taken the hex. */
    if (!fate.any || fight_of(inference, fate.any)->has_come_later ||
        (battle_is_fogged(battle, change->side) && !cell_is_in_sight(battle->tables, cell)))
        return 0;
    int facing = facing_now(inference, change->unit);
    struct clues clues = {fate,
                          fate.weakened || fate.gone,
                          .is_in_front = facing == UNSTATED || faces(battle->board, last_cell(change), facing, cell),
                          .is_taken = is_taken(inference, cell),
                          .is_cleared = is_cleared(inference, cell, fate),
                          .is_only_enemy = is_only_enemy};
    clues.is_unexplained = clues.is_hurt && !clues.is_taken && !fire_explains(inference, cell, fate);
    if (!(knows_signs_of_melee(inference) ? fits_known_signs : fits_any_sign)(inference, change, clues))
        return 0;
    return POSSIBLE + HURT * clues.is_hurt + DISORDERED * falls_into_disorder(fate.any) + NOT_TAKEN * !clues.is_taken +
           IN_FRONT * clues.is_in_front + UNEXPLAINED * clues.is_unexplained;
}

static uint32_t find_target(const struct inference *inference, const struct change *change)
{
    const struct battle *battle = inference->battle;
    uint32_t from = last_cell(change);
    size_t enemy_hexes = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        enemy_hexes += fate_of(inference, board_neighbour(battle->board, from, side)).any != NULL;
    uint32_t target = NOWHERE;
    for (int side = 0, most = 0; side < HEX_SIDES && enemy_hexes > 0; side++) {
        int weight = weigh_target(inference, change, side, enemy_hexes == 1);
        target = weight > most ? board_neighbour(battle->board, from, side) : target;
        most = weight > most ? weight : most;
    }
    return target;
}

void find_losers(struct inference *inference)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        struct fight *fight = fight_of(inference, change);
        enum arm arm = arm_of(inference, change);
        /* Only cavalry attacks again when it has won. */
        if (!can_fight(inference, change) || arm == ARM_SKIRMISHER || (fight->count > 0 && arm != ARM_CAVALRY))
            continue;
        struct counter_state now = state_now(inference, change->unit);
        bool has_stayed =
            now.whereabouts == UNIT_ON_MAP && (!change->saved || fight->count > 0 || last_cell(change) == now.cell);
        fight->lost_against = has_stayed && now.order != ORDER_ROUTED ? find_target(inference, change) : NOWHERE;
        if (fight->lost_against != NOWHERE)
            note_attacker(inference, change, fight->lost_against);
    }
}
