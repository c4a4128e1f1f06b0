/* Before the dice: each attack that a side could make now against an adjacent enemy. */
#include "games/hex/state/battle.h"

static void gather_attackers(struct battle *battle, struct event *event, uint32_t unit, struct unit_test joined_by)
{
    const struct hex_tables *tables = battle->tables;
    event->actors.count = event->named.count = 0;
    index_list_add(&event->actors, battle->arena, unit);
    for (uint32_t other = first_unit_in(tables, unit_hex(tables, unit)); joined_by.count > 0 && other != NOBODY;
         other = unit_after(tables, other)) {
        if (unit_side(tables, other) == unit_side(tables, unit) && unit_passes(tables, other, joined_by))
            index_list_add_once(&event->actors, battle->arena, other);
    }
    for (size_t i = 0; i < event->actors.count; i++)
        index_list_add(&event->named, battle->arena, event->actors.items[i]);
}

/* For an attack that names its defenders: all enemies in the hex. */
static void gather_opponents(struct battle *battle, struct event *event, uint32_t target)
{
    const struct hex_tables *tables = battle->tables;
    for (uint32_t unit = first_unit_in(tables, target); unit != NOBODY; unit = unit_after(tables, unit)) {
        if (unit_side(tables, unit) != battle->phase.side && index_list_add(&event->opponents, battle->arena, unit))
            index_list_add(&event->named, battle->arena, unit);
    }
}

static void try_attack(struct battle *battle, uint32_t unit, const struct attack_in_thought *attack, uint32_t target)
{
    struct event *event = battle_edit_event(battle);
    event->form = &battle->form->events[attack->event];
    event->hex = event->form->defenders == UNSTATED ? target : NOWHERE;
    event->is_automatic = event->has_amount = false;
    event->opponents.count = 0;
    gather_attackers(battle, event, unit, attack->joined_by);
    if (event->form->defenders != UNSTATED)
        gather_opponents(battle, event, target);
    if (battle->arena->failed || !battle_aim(battle))
        return;
    battle->phase.kind = attack->phase;
    battle_set_phase(battle, battle->phase);
    battle_show_event(battle);
    battle_show_fields(battle, NULL);
    struct arena scratch = {0};
    const char *hex = board_spell_cell(battle->board, target, &scratch);
    const struct message *thought = MSG_FILLED(attack->thought, MSG_TEXT(hex));
    battle_fire_moment(battle, TRIGGER_OF_VERB, &(struct moment){attack->event, MOMENT_IN_THOUGHT, .thought = thought});
    arena_free_scratch(&scratch, battle->arena);
}

static void try_attacks_of(struct battle *battle, uint32_t unit)
{
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t target = board_neighbour(battle->board, unit_hex(battle->tables, unit), side);
        for (size_t i = 0; target != NOWHERE && i < battle->form->attack_ahead_count; i++) {
            if (unit_passes(battle->tables, unit, battle->form->attacks_ahead[i].by))
                try_attack(battle, unit, &battle->form->attacks_ahead[i], target);
        }
    }
}

void battle_try_attacks(struct battle *battle, uint32_t side)
{
    battle_set_phase(battle, (struct phase){.is_open = true, .side = side, .at = battle->event->at});
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        if (unit_is_on_map(battle->tables, unit) && unit_side(battle->tables, unit) == side)
            try_attacks_of(battle, unit);
    }
    battle->phase.is_open = false;
    battle_set_phase(battle, battle->phase);
}
