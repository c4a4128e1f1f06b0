/* Tells the judge of the moments at which rules are judged. */
#include "games/hex/state/battle.h"

void battle_fire_moment(struct battle *battle, struct moment moment)
{
    static const struct message marked = {N_("the record marks this as an estimate")};
    static const struct message of_log = {N_("the log only suggests this")};
    static const struct message of_saves = {N_("the saves only suggest this")};
    static const struct message of_phase = {N_("the record does not show this phase for certain")};
    static const struct message of_turn = {N_("a turn may have passed that the record does not show")};
    moment.turn = battle->clock.turn;
    moment.spares_record = battle->event.basis == BASIS_OBSERVED || battle->event.basis == BASIS_INFERRED;
    moment.needs_all_facts = battle_judges_through_fog(battle);
    if (moment.trigger >= TRIGGER_FIRE && moment.trigger <= TRIGGER_OVERRUN) {
        moment.attackers = battle->attack.attackers.items;
        moment.attacker_count = battle->attack.attackers.count;
    }
    if (!moment.cap && battle->event.is_estimated)
        moment.cap = !battle->event.evidence ? &marked : battle->event.at.step > 0 ? &of_log : &of_saves;
    /* An event that somebody states holds, whatever else of its phase is only inferred. */
    bool rests_on_phase = !battle->phase.evidence || moment.spares_record || moment.trigger >= TRIGGER_POSITION;
    if (!moment.cap && battle->phase.is_open && battle->phase.is_estimated && rests_on_phase)
        moment.cap = &of_phase;
    if (battle->clock.may_have_passed_turn) {
        moment.doubted_needs = NEED_TURNS | NEED_TURN_STARTS;
        moment.cap_of_needs = &of_turn;
    }
    battle->moment = moment;
    if (battle->judge)
        judge_fire(battle->judge, &moment);
}

void battle_fire(struct battle *battle, enum trigger trigger)
{
    battle_fire_moment(battle, (struct moment){.trigger = (int)trigger});
}

void event_forget_marks(struct event *event)
{
    event->is_estimated = false;
    event->basis = BASIS_STATED;
    event->evidence = NULL;
}

void battle_end_moves(struct battle *battle, const struct message *cap)
{
    if (battle->movers.count == 0)
        return;
    struct event next = battle->event;
    event_forget_marks(&battle->event);
    if (battle->phase.is_open)
        battle_fire_moment(battle, (struct moment){TRIGGER_MOVES_END, .cap = cap});
    battle->event = next;
    for (size_t i = 0; i < battle->movers.count; i++)
        battle->roster.units[battle->movers.items[i]].this_phase.is_on_the_move = false;
    battle->movers.count = 0;
}
