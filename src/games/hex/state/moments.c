/* Tells the judge of the moments at which rules are judged. */
#include "games/hex/state/battle.h"

/* Why nothing that is found now can be more than a review, or NULL. */
static const struct message *find_cap(const struct battle *battle, enum board_trigger trigger, bool is_derived)
{
    static const struct message marked = {N_("the record marks this as an estimate")};
    static const struct message of_log = {N_("the log only suggests this")};
    static const struct message of_saves = {N_("the saves only suggest this")};
    static const struct message of_phase = {N_("the record does not show this phase for certain")};
    static const struct message of_fog = {N_("the attack that this follows is not in the side's view")};
    const struct event *event = battle->event;
    if (event->marks.is_estimated)
        return !event->marks.evidence ? &marked : event->at.step > 0 ? &of_log : &of_saves;
    if (trigger == TRIGGER_OF_VERB && event->form->follows_attack && battle->attack->attackers.count == 0 &&
        judges_through_fog(battle->tables))
        return &of_fog;
    if (!battle->phase.is_open || !battle->phase.is_estimated)
        return NULL;
    /* An event that somebody states holds, whatever else of its phase is only inferred. */
    return !battle->phase.evidence || is_derived || trigger >= TRIGGER_POSITION ? &of_phase : NULL;
}

/* A side's view of a log keeps the enemy up to date with such events, which nobody has played. */
static bool only_updates_view(const struct battle *battle)
{
    static const enum plain_event kinds[] = {PLAIN_EXIT, PLAIN_RETREAT, PLAIN_SETTING, PLAIN_REVEALING};
    const struct event *event = battle->event;
    if (event->actors.count != 1 || infers_sightings(battle->tables) ||
        !battle_is_fogged(battle, unit_side(battle->tables, event->actors.items[0])))
        return false;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (battle->form->notation.events[kinds[i]].verb == event->form->verb)
            return true;
    }
    return false;
}

/* A VASSAL reader fills in turns and phases, and takes drags for the results of attacks that it has not seen. */
static bool is_only_surmised(const struct battle *battle, enum board_trigger trigger)
{
    const struct event *event = battle->event;
    if (event->marks.basis != BASIS_OBSERVED || !battle->form->notation.moves_by_ends)
        return false;
    return trigger == TRIGGER_TURN || trigger == TRIGGER_PHASE ||
           ((trigger == TRIGGER_OF_VERB || trigger == TRIGGER_EVENT) && event->form->follows_attack);
}

void battle_fire_moment(struct battle *battle, enum board_trigger trigger, struct moment *moment)
{
    static const struct message of_turn = {N_("a turn may have passed that the record does not show")};
    const struct event *event = battle->event;
    battle->trigger = trigger;
    column_set(battle->tables->doubts_actors, 0, trigger != TRIGGER_CHANGE && event->marks.is_estimated);
    column_set(battle->tables->is_moves_end, 0, trigger == TRIGGER_MOVES_END);
    battle->moment_kind = moment->kind;
    if (!battle->judge)
        return;
    if (trigger != TRIGGER_OF_VERB) {
        moment->trigger = form_trigger(battle->form, trigger);
    } else if (event_has(event->form, EFFECT_ATTACK) && !event->is_automatic) {
        moment->attackers = battle->attack->attackers.items;
        moment->attacker_count = battle->attack->attackers.count;
    }
    moment->turn = battle->clock.turn;
    moment->statement = trigger < TRIGGER_POSITION ? &event->at : NULL;
    moment->spares_record = event->marks.basis == BASIS_OBSERVED || event->marks.basis == BASIS_INFERRED;
    moment->spares_checks = index_in(battle->tables->viewer, 0) != NOBODY && trigger <= TRIGGER_EVENT &&
                            moment->kind == MOMENT_OF_PLAY && only_updates_view(battle);
    moment->spares_checks |= is_only_surmised(battle, trigger);
    moment->needs_all_facts = judges_through_fog(battle->tables);
    moment->cap = moment->cap ? moment->cap : find_cap(battle, trigger, moment->spares_record);
    if (battle->clock.may_have_passed_turn) {
        moment->doubted_needs = NEED_TURNS | NEED_TURN_STARTS;
        moment->cap_of_needs = &of_turn;
    }
    judge_fire(battle->judge, moment);
}

void battle_fire(struct battle *battle, enum board_trigger trigger)
{
    battle_fire_moment(battle, trigger, &(struct moment){0});
}

struct event_marks battle_swap_marks(struct battle *battle, struct event_marks marks)
{
    struct event_marks before = battle->event->marks;
    battle_edit_event(battle)->marks = marks;
    return before;
}

void battle_set_phase(struct battle *battle, struct phase phase)
{
    const struct hex_tables *tables = battle->tables;
    battle->phase = phase;
    column_set(tables->acting_side, 0, phase.is_open ? (value_word)phase.side : WORD_NONE);
    column_set(tables->phase, 0, phase.is_open ? phase.kind : WORD_NONE);
    column_set(tables->through_fog, 0, phase.is_open && side_is_fogged(tables, phase.side));
}

void battle_end_moves(struct battle *battle, const struct message *cap)
{
    if (((const struct index_list *)block_read(battle->tables->movers))->count == 0)
        return;
    struct event_marks marks = battle_swap_marks(battle, (struct event_marks){0});
    if (battle->phase.is_open)
        battle_fire_moment(battle, TRIGGER_MOVES_END, &(struct moment){.cap = cap});
    battle_swap_marks(battle, marks);
    struct index_list *movers = block_edit(battle->tables->movers);
    for (size_t i = 0; i < movers->count; i++)
        battle->roster.units[movers->items[i]].is_on_the_move = false;
    movers->count = 0;
}

void battle_end_attack(struct battle *battle, const struct message *cap)
{
    if (!battle->attack->is_open)
        return;
    struct event_marks marks = battle_swap_marks(battle, (struct event_marks){battle->attack->is_estimated});
    if (battle->phase.is_open)
        battle_fire_moment(battle, TRIGGER_ATTACK_END, &(struct moment){.cap = cap});
    battle_swap_marks(battle, marks);
    ((struct attack *)block_edit(battle->tables->attack))->is_open = false;
}
