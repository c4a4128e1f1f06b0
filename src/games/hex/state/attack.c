/* Who attacks whom. */
#include "games/hex/state/battle.h"

/* The acting side if any attacker is of it, so that one wrong unit does not turn the attack round. NOBODY for an event
 * without units outside a phase. */
uint32_t battle_attacking_side(const struct battle *battle)
{
    const struct index_list *actors = &battle->event->actors;
    for (size_t i = 0; battle->phase.is_open && i < actors->count; i++) {
        if (unit_side(battle->tables, actors->items[i]) == battle->phase.side)
            return battle->phase.side;
    }
    return actors->count > 0 ? unit_side(battle->tables, actors->items[0]) : index_in(battle->tables->acting_side, 0);
}

static uint32_t next_enemy(const struct hex_tables *tables, uint32_t unit, uint32_t side)
{
    while (unit != NOBODY && unit_side(tables, unit) == side)
        unit = unit_after(tables, unit);
    return unit;
}

static void show_target(const struct battle *battle)
{
    const struct attack *attack = battle->attack;
    column_set(battle->tables->target, 0, attack->targets.count > 0 ? (value_word)attack->targets.items[0] : WORD_NONE);
}

bool battle_aim(struct battle *battle)
{
    const struct hex_tables *tables = battle->tables;
    const struct event *event = battle->event;
    uint32_t side = battle_attacking_side(battle);
    bool is_on_hex = event->form->defenders == UNSTATED;
    uint32_t enemy = is_on_hex ? next_enemy(tables, first_unit_in(tables, event->hex), side) : NOBODY;
    bool has_defender = enemy != NOBODY || event->opponents.count > 0;
    if (!has_defender || event->is_automatic)
        return has_defender;
    struct attack *attack = block_edit(tables->attack);
    attack->attackers.count = attack->defenders.count = attack->targets.count = 0;
    for (; enemy != NOBODY; enemy = next_enemy(tables, unit_after(tables, enemy), side))
        index_list_add(&attack->defenders, battle->arena, enemy);
    for (size_t i = 0; i < event->opponents.count; i++)
        index_list_add(&attack->defenders, battle->arena, event->opponents.items[i]);
    for (size_t i = 0; i < attack->defenders.count; i++)
        index_list_add_once(&attack->targets, battle->arena, unit_hex(tables, attack->defenders.items[i]));
    for (size_t i = 0; i < event->actors.count; i++)
        index_list_add(&attack->attackers, battle->arena, event->actors.items[i]);
    show_target(battle);
    return true;
}

void battle_set_attack(struct battle *battle, struct attack attack)
{
    *(struct attack *)block_edit(battle->tables->attack) = attack;
    show_target(battle);
}

void battle_forget_attack(struct battle *battle)
{
    if (battle->attack->attackers.count == 0)
        return;
    struct attack *attack = block_edit(battle->tables->attack);
    attack->attackers.count = attack->defenders.count = attack->targets.count = 0;
    show_target(battle);
    for (int i = 0; i < battle->form->field_column_count; i++) {
        if (battle->form->field_columns[i].is_of_attack)
            column_set(battle->tables->fields[i], 0, battle->tables->fields[i]->form.blank);
    }
}
