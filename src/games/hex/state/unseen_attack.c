/* A player who loses a unit often loses the sight of its hex with it. He cannot accuse anyone, but should know when to
 * ask the board: where an ordinary attack would break a rule, or a unit that he sees may have broken one. Likewise, no
 * save shows him an enemy that he came upon and destroyed in one turn. */
#include "games/hex/state/battle.h"

struct supposition {
    const struct message *thought, *evidence;
};

static void suppose(struct battle *battle, struct supposition supposed, bool was_judged)
{
    if (battle->event->actors.count == 0 || !battle_aim(battle))
        return;
    battle_show_event(battle);
    battle_show_fields(battle, NULL);
    battle_fire_moment(battle, TRIGGER_OF_VERB,
                       &(struct moment){battle->form->unseen_attack, MOMENT_IN_THOUGHT, .thought = supposed.thought,
                                        .evidence = supposed.evidence, .was_judged = was_judged});
}

static bool add_unseen_unit(struct battle *battle)
{
    if (battle->unseen_unit == NOBODY)
        battle->unseen_unit = roster_add_unlisted(&battle->roster, "?", battle->event->at, battle->errors);
    return battle->unseen_unit != NOBODY;
}

/* Even as the attacker it stands in the hex that is attacked, for nothing shows from where it came. */
static void suppose_with_unit(struct battle *battle, const struct unseen_unit *unseen, struct supposition supposed)
{
    const struct hex_tables *tables = battle->tables;
    uint32_t unit = battle->unseen_unit;
    column_put(tables->name, unit, value_text(language_text(judge_ruleset(battle->judge)->words, unseen->name)));
    column_set(tables->side, unit, column_word(tables->viewer, 0) == 0);
    unit_copy_attributes(tables, unit, NOBODY);
    for (size_t i = 0; i < unseen->value_count; i++)
        attribute_set(tables, unseen->values[i].attribute, unit, unseen->values[i].constant, false);
    unit_take_defaults(tables, unit);
    unit_derive_attributes(tables, unit);
    roster_relocate(&battle->roster, unit, UNIT_ON_MAP, battle->event->hex, false);
    unit_restart(tables, unit);
    suppose(battle, supposed, false);
    roster_relocate(&battle->roster, unit, UNIT_GONE, battle->event->hex, false);
    unit_restart(tables, unit);
}

static void suppose_with_unseen_units(struct battle *battle, bool are_defenders, struct supposition supposed)
{
    for (size_t i = 0; i < battle->form->unseen_unit_count; i++) {
        if (battle->form->unseen_units[i].is_defender == are_defenders)
            suppose_with_unit(battle, &battle->form->unseen_units[i], supposed);
    }
}

static void try_attackers(struct battle *battle, const struct attack *last, struct supposition supposed)
{
    struct event *event = battle_edit_event(battle);
    if (index_list_holds(&last->targets, event->hex)) {
        event->named = event->actors = last->attackers;
        suppose(battle, supposed, true);
    } else if (add_unseen_unit(battle)) {
        index_list_add(&event->actors, battle->arena, battle->unseen_unit);
        event->named = event->actors;
        suppose_with_unseen_units(battle, false, supposed);
    }
}

static const struct message *name_attack(const struct battle *battle, uint32_t cell)
{
    return message_keep(battle->arena, MSG("The attack on %s", board_spell_cell(battle->board, cell, battle->arena)));
}

/* The phase's last attack, while another is tried. */
struct shelved_attack {
    struct attack attack;
    struct field_values fields;
};

static void shelve_attack(struct battle *battle, struct shelved_attack *shelved)
{
    shelved->attack = *battle->attack;
    battle_keep_fields(battle, &shelved->fields);
    battle_set_attack(battle, (struct attack){0});
}

static void restore_attack(struct battle *battle, const struct shelved_attack *shelved)
{
    battle_restore_fields(battle, &shelved->fields);
    battle_set_attack(battle, shelved->attack);
}

void battle_try_unseen_attack(struct battle *battle, uint32_t victim)
{
    const struct hex_tables *tables = battle->tables;
    if (!battle->judge || !judges_through_fog(tables) || battle->form->unseen_attack == UNSTATED ||
        battle->phase.basis != BASIS_OBSERVED || battle->phase.is_estimated ||
        battle_is_fogged(battle, unit_side(tables, victim)) || !unit_arm_form(tables, victim)->fights)
        return;
    uint32_t cell = unit_cell(tables, victim);
    struct supposition supposed = {name_attack(battle, cell),
                                   MSG("%s is gone, and your side could not see all that happened; the board can",
                                       unit_label(tables, victim, battle->arena))};
    if (!supposed.thought)
        return;
    struct event event = *battle->event;
    struct shelved_attack last;
    shelve_attack(battle, &last);
    *battle_edit_event(battle) = (struct event){&battle->form->events[battle->form->unseen_attack],
                                                event.at,
                                                {.basis = event.marks.basis},
                                                .hex = cell,
                                                .other = NOBODY};
    try_attackers(battle, &last.attack, supposed);
    *battle_edit_event(battle) = event;
    battle_show_event(battle);
    restore_attack(battle, &last);
}

void battle_try_unseen_defender(struct battle *battle)
{
    const struct event *event = battle->event;
    if (!battle->judge || event->form->verb->code != battle->form->unseen_attack || !event->marks.evidence ||
        !battle->phase.is_open || !battle_is_fogged(battle, 1 - battle->phase.side))
        return;
    struct supposition supposed = {name_attack(battle, event->hex), event->marks.evidence};
    struct shelved_attack last;
    shelve_attack(battle, &last);
    if (supposed.thought && add_unseen_unit(battle))
        suppose_with_unseen_units(battle, true, supposed);
    restore_attack(battle, &last);
}
