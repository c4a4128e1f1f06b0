/* Before the dice: each melee and shot that a side could make now against an adjacent enemy. */
#include "games/hex/state/battle.h"

static bool can_make(const struct unit *unit, int verb)
{
    const struct unit_state *state = &unit->states[VIEW_NOW];
    if (!unit_is_combat_unit(unit) || state->order == ORDER_ROUTED)
        return false;
    if (verb == VERB_MELEE)
        return unit->arm != ARM_ARTILLERY;
    return unit->arm != ARM_CAVALRY && state->formation != FORMATION_LIMBERED;
}

/* An officer in the hex is taken along, as a player would where the rules ask for one. */
static void gather_attackers(struct battle *battle, uint32_t index)
{
    const struct unit *units = battle->roster.units;
    const struct unit_state *state = &units[index].states[VIEW_NOW];
    struct event *event = &battle->event;
    event->actors.count = event->named.count = 0;
    index_list_add(&event->actors, battle->arena, index);
    for (uint32_t other = battle->board.cells[state->cell].first_unit[VIEW_NOW]; other != NOBODY;
         other = units[other].next_in_cell[VIEW_NOW]) {
        if (event->verb == VERB_MELEE && units[other].arm == ARM_OFFICER &&
            units[other].states[VIEW_NOW].side == state->side)
            index_list_add(&event->actors, battle->arena, other);
    }
    for (size_t i = 0; i < event->actors.count; i++)
        index_list_add(&event->named, battle->arena, event->actors.items[i]);
}

static void try_attack(struct battle *battle, uint32_t index, int verb, uint32_t target)
{
    struct event *event = &battle->event;
    event->verb = verb;
    event->hex = target;
    event->is_automatic = event->has_amount = false;
    gather_attackers(battle, index);
    battle->phase.kind = verb == VERB_MELEE ? PHASE_MELEE : PHASE_OFFENSIVE;
    if (battle->arena->failed || !battle_aim(battle))
        return;
    struct arena scratch = {0};
    const char *hex = board_spell_cell(&battle->board, target, &scratch);
    const struct message *thought = verb == VERB_MELEE ? MSG("A melee on %s", hex) : MSG("A shot at %s", hex);
    battle_fire_moment(battle, (struct moment){verb, MOMENT_IN_THOUGHT, .thought = thought});
    arena_free_scratch(&scratch, battle->arena);
}

void battle_try_attacks(struct battle *battle, uint32_t side)
{
    static const int verbs[] = {VERB_MELEE, VERB_FIRE};
    battle->phase = (struct phase){.is_open = true, .side = side, .at = battle->event.at};
    for (uint32_t index = 0; index < battle->roster.count; index++) {
        const struct unit *unit = &battle->roster.units[index];
        const struct unit_state *state = &unit->states[VIEW_NOW];
        for (int i = 0; i < HEX_SIDES * 2 && state->whereabouts == UNIT_ON_MAP && state->side == side; i++) {
            uint32_t target = board_neighbour(&battle->board, state->cell, i / 2);
            if (target != NOWHERE && can_make(unit, verbs[i % 2]))
                try_attack(battle, index, verbs[i % 2], target);
        }
    }
    battle->phase.is_open = false;
}
