/* A player who loses a unit often loses the sight of its hex with it. He cannot accuse anyone, but should know when to
 * ask the board: where an ordinary attack would break a rule, or a unit that he sees may have broken one. Likewise, no
 * save shows him an enemy that he came upon and destroyed in one turn. */
#include "games/hex/state/battle.h"

/* Enough for no rule on weak attackers to apply, and too few for one on strong defenders. */
enum { MEN_OF_ATTACKER = 500, MEN_OF_DEFENDER = 1 };

struct supposition {
    const struct message *thought, *evidence;
};

static void suppose(struct battle *battle, struct supposition supposed, bool was_judged)
{
    battle->are_all_touched = true;
    if (battle->event.actors.count > 0 && battle_aim(battle))
        battle_fire_moment(battle, (struct moment){TRIGGER_MELEE, MOMENT_IN_THOUGHT, .thought = supposed.thought,
                                                   .evidence = supposed.evidence, .was_judged = was_judged});
}

static bool add_unseen_unit(struct battle *battle)
{
    if (battle->unseen_unit == NOBODY)
        battle->unseen_unit = roster_add_unlisted(&battle->roster, "?", battle->event.at, battle->errors);
    return battle->unseen_unit != NOBODY;
}

/* Even as the attacker it stands in the hex that is attacked, for nothing shows from where it came. */
static void suppose_with_unseen_unit(struct battle *battle, enum arm arm, int men, struct supposition supposed)
{
    struct unit *unit = &battle->roster.units[battle->unseen_unit];
    unit->arm = arm;
    const char *name = arm == ARM_CAVALRY ? N_("unseen cavalry") : N_("unseen infantry");
    unit->name = language_text(judge_ruleset(battle->judge)->words, name);
    unit->states[VIEW_NOW] = (struct unit_state){.whereabouts = UNIT_GONE,
                                                 .side = (uint8_t)(1 - battle->fog.side),
                                                 .men = {men, men},
                                                 .facing = UNSTATED,
                                                 .formation = UNSTATED,
                                                 .behind = UNSTATED};
    roster_relocate(&battle->roster, &battle->board, battle->unseen_unit, UNIT_ON_MAP, battle->event.hex, false);
    roster_restart(&battle->roster, &battle->board, battle->unseen_unit);
    suppose(battle, supposed, false);
    roster_relocate(&battle->roster, &battle->board, battle->unseen_unit, UNIT_GONE, battle->event.hex, false);
    roster_restart(&battle->roster, &battle->board, battle->unseen_unit);
}

static void try_attackers(struct battle *battle, const struct attack *last, struct supposition supposed)
{
    struct event *event = &battle->event;
    if (last->attackers.count > 0 && last->target == event->hex) {
        for (size_t i = 0; i < last->attackers.count; i++)
            index_list_add(&event->actors, battle->arena, last->attackers.items[i]);
        event->named = event->actors;
        suppose(battle, supposed, true);
    } else if (add_unseen_unit(battle)) {
        index_list_add(&event->actors, battle->arena, battle->unseen_unit);
        event->named = event->actors;
        suppose_with_unseen_unit(battle, ARM_INFANTRY, MEN_OF_ATTACKER, supposed);
        suppose_with_unseen_unit(battle, ARM_CAVALRY, MEN_OF_ATTACKER, supposed);
    }
}

static const struct message *name_attack(const struct battle *battle, uint32_t cell)
{
    return message_keep(battle->arena, MSG("The attack on %s", board_spell_cell(&battle->board, cell, battle->arena)));
}

void battle_try_unseen_attack(struct battle *battle, uint32_t victim)
{
    const struct unit *unit = &battle->roster.units[victim];
    uint32_t cell = unit->states[VIEW_NOW].cell;
    if (!battle->judge || !battle_judges_through_fog(battle) || battle->phase.basis != BASIS_OBSERVED ||
        battle->phase.is_estimated || battle_is_fogged(battle, unit->states[VIEW_NOW].side) ||
        !unit_is_combat_unit(unit))
        return;
    struct supposition supposed = {name_attack(battle, cell),
                                   MSG("%s is gone, and your side could not see all that happened; the board can",
                                       unit_label(unit, battle->arena))};
    if (!supposed.thought)
        return;
    struct event event = battle->event;
    struct attack attack = battle->attack;
    battle->event = (struct event){VERB_MELEE, event.at, .basis = event.basis, .hex = cell, .other = NOBODY};
    battle->attack = (struct attack){0};
    try_attackers(battle, &attack, supposed);
    battle->event = event;
    battle->attack = attack;
}

void battle_try_unseen_defender(struct battle *battle)
{
    const struct event *event = &battle->event;
    if (!battle->judge || event->verb != VERB_MELEE || !event->evidence || !battle->phase.is_open ||
        !battle_is_fogged(battle, 1 - battle->phase.side))
        return;
    struct supposition supposed = {name_attack(battle, event->hex), event->evidence};
    struct attack attack = battle->attack;
    battle->attack = (struct attack){0};
    if (supposed.thought && add_unseen_unit(battle))
        suppose_with_unseen_unit(battle, ARM_INFANTRY, MEN_OF_DEFENDER, supposed);
    battle->attack = attack;
}
