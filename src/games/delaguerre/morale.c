/* Routs, returns and orders. */
#include "games/delaguerre/skirmish.h"
#include "games/model/sheets.h"
#include "record/sheet_form.h"

static struct occasion now_about(const struct skirmish *skirmish, struct unit *unit)
{
    return (struct occasion){&unit->thing, skirmish->journal.now.at, skirmish->journal.now.turn};
}

static bool has_routed(const struct unit *unit)
{
    return get_choice(unit, UNIT_STATUS) == STATUS_ROUTED || get_choice(unit, UNIT_STATUS) == STATUS_WAITING;
}

static bool must_rout(struct skirmish *skirmish, const struct unit *unit)
{
    return get_choice(unit, UNIT_STATUS) == STATUS_FIGHTING && journal_affirms(&skirmish->journal, "must_rout", unit);
}

void unit_notes_breaking(struct skirmish *skirmish, struct unit *unit)
{
    if (get_optional(unit, UNIT_BROKE_AT) < 0 && must_rout(skirmish, unit))
        set_optional(unit, UNIT_BROKE_AT, skirmish_time(skirmish));
}

/* The minutes by which the present event's time may be off from the times on the unit's own sheet. */
static int slack_for(const struct skirmish *skirmish, const struct unit *unit)
{
    const char *sheet = get_text(unit, UNIT_OWN_SHEET);
    return sheet && !journal_sheets_include(&skirmish->journal, sheet) ? SHEET_CLOCK_SLACK : 0;
}

static int time_of_last_cause(const struct unit *unit)
{
    int broke_at = get_optional(unit, UNIT_BROKE_AT);
    return broke_at >= 0 ? broke_at : get_number(unit, UNIT_LAST_BLOW_TIME);
}

void unit_stands(struct skirmish *skirmish, struct unit *unit)
{
    if (get_choice(unit, UNIT_STATUS) != STATUS_FIGHTING || get_truth(unit, UNIT_IS_OVERDUE) || !unit->last_blow.actor)
        return;
    journal_fire_at(&skirmish->journal, TRIGGER_STAND, unit->last_blow);
    set_truth(unit, UNIT_IS_OVERDUE, must_rout(skirmish, unit));
}

void unit_acts(struct skirmish *skirmish, struct unit *unit)
{
    /* Within one minute, fire may be exchanged in any order. */
    if (has_routed(unit)) {
        if (skirmish_time(skirmish) > get_number(unit, UNIT_ROUTED_AT) + slack_for(skirmish, unit))
            unit_returns(skirmish, unit);
    } else if (skirmish_time(skirmish) > time_of_last_cause(unit) + slack_for(skirmish, unit)) {
        unit_stands(skirmish, unit);
    }
    journal_fire(&skirmish->journal, TRIGGER_ACT);
    set_truth(unit, UNIT_IS_BARRED, get_choice(unit, UNIT_STATUS) == STATUS_OUT);
    set_truth(unit, UNIT_HAS_FOUGHT, true);
    set_truth(unit, UNIT_MUST_RETIRE, false);
}

void unit_is_attacked(struct skirmish *skirmish, struct unit *unit, struct unit *attacker)
{
    if (skirmish_time(skirmish) - time_of_last_cause(unit) > SHEET_CLOCK_SLACK)
        unit_stands(skirmish, unit);
    /* What hits a unit that is running already does not rout it. */
    if (get_choice(unit, UNIT_STATUS) == STATUS_FIGHTING || get_optional(unit, UNIT_BROKE_AT) < 0)
        set_thing(unit, UNIT_LAST_ATTACKER, attacker);
    unit->last_blow = now_about(skirmish, unit);
    set_number(unit, UNIT_LAST_BLOW_TIME, skirmish_time(skirmish));
}

static void score_rout(struct skirmish *skirmish, const struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    const struct unit *victor = get_thing(unit, UNIT_LAST_ATTACKER);
    struct thing *side = victor ? get_side(victor) : side_opposing(journal, get_side(unit));
    const char *victim = thing_label(&unit->thing);
    bool is_platoon = journal_affirms(journal, "whole_platoon", unit);
    if (get_truth(unit, UNIT_RIDDEN_DOWN) && get_choice(unit, UNIT_KIND) != KIND_GUN)
        score_award(skirmish, get_side(unit), is_platoon ? DEED_PLATOON_RIDDEN_DOWN : DEED_SQUAD_RIDDEN_DOWN, true,
                    MSG("%s was routed by cavalry", victim));
    struct value scores = journal_ask(journal, "rout_scores", TYPE_TRUTH, unit);
    if (side && !value_is_false(scores))
        score_award(skirmish, side,
                    get_choice(unit, UNIT_KIND) == KIND_GUN ? DEED_CREW_ROUTED
                    : is_platoon                            ? DEED_PLATOON_ROUTED
                                                            : DEED_SQUAD_ROUTED,
                    value_is_true(scores), MSG("%s routed %s", thing_label(victor ? &victor->thing : side), victim));
}

static void close_rout(struct skirmish *skirmish, struct unit **link)
{
    struct journal *journal = &skirmish->journal;
    struct unit *unit = *link;
    struct occasion now = journal->now;
    struct event event = journal->event;
    *link = unit->rout.next;
    journal->now = unit->rout.occasion;
    journal->event = (struct event){.cap = unit->rout.cap};
    journal_fire(journal, VERB_ROUT);
    score_rout(skirmish, unit);
    unit->rout = (struct open_rout){0};
    journal->now = now;
    journal->event = event;
}

static bool may_bring_cause(const struct skirmish *skirmish, const struct unit *unit)
{
    if (get_truth(skirmish, GAME_IS_OVER))
        return false;
    int verb = skirmish->journal.event.statement->verb->code;
    bool is_own = event_thing(&skirmish->journal, "unit") == unit;
    if (is_own && (verb == VERB_RETURN || verb == VERB_SPLIT || verb == VERB_MERGE))
        return false;
    bool is_its_loss = is_own && (verb == VERB_LOSS || verb == VERB_DRAW);
    return skirmish_time(skirmish) <=
           get_number(unit, UNIT_ROUTED_AT) + (is_its_loss ? SHEET_CLOCK_SLACK : slack_for(skirmish, unit));
}

void skirmish_close_routs(struct skirmish *skirmish)
{
    for (struct unit **link = &skirmish->open_routs; *link;) {
        if (may_bring_cause(skirmish, *link))
            link = &(*link)->rout.next;
        else
            close_rout(skirmish, link);
    }
}

static void end_order(struct skirmish *skirmish, struct unit *unit)
{
    if (get_choice(unit, UNIT_TASK) >= 0)
        journal_fire_at(&skirmish->journal, TRIGGER_ORDER_END, unit->order);
    static const int of_order[] = {UNIT_TASK,      UNIT_CONTACT,    UNIT_MANNER,       UNIT_TARGET,
                                   UNIT_DISOBEYED, UNIT_MET_TARGET, UNIT_MELEES_BEGUN, UNIT_TIMES_FIRED};
    for (size_t i = 0; i < COUNT_OF(of_order); i++)
        reset_attribute(unit, of_order[i]);
}

void unit_routs(struct skirmish *skirmish, struct unit *unit)
{
    if (get_choice(unit, UNIT_STATUS) != STATUS_FIGHTING)
        return;
    if (get_choice(unit, UNIT_KIND) == KIND_CAVALRY) {
        journal_fire_at(&skirmish->journal, VERB_ROUT, now_about(skirmish, unit));
        return;
    }
    struct unit **end = &skirmish->open_routs;
    while (*end)
        end = &(*end)->rout.next;
    *end = unit;
    unit->rout = (struct open_rout){now_about(skirmish, unit), skirmish->journal.event.cap};
    set_choice(unit, UNIT_STATUS, STATUS_ROUTED);
    set_number(unit, UNIT_ROUTED_AT, skirmish_time(skirmish));
    set_optional(unit, UNIT_RALLIED_AT, -1);
    unit->lack_of_arrival =
        journal_doubt(&skirmish->journal, MSG("the time at which %s reached the rally point", unit->thing.id));
    set_truth(unit, UNIT_HAS_NEW_ORDER, false);
    set_truth(unit, UNIT_MUST_RETIRE, false);
    end_order(skirmish, unit);
}

void unit_rallies(struct skirmish *skirmish, struct unit *unit)
{
    /* A sheet may note only the arrival. */
    if (get_choice(unit, UNIT_KIND) != KIND_CAVALRY && must_rout(skirmish, unit)) {
        set_optional(unit, UNIT_BROKE_AT, -1);
        unit_routs(skirmish, unit);
    }
    journal_fire(&skirmish->journal, VERB_RALLY);
    set_truth(unit, UNIT_AWAY, false);
    set_truth(unit, UNIT_EVER_RALLIED, true);
    if (get_choice(unit, UNIT_STATUS) == STATUS_ROUTED) {
        set_choice(unit, UNIT_STATUS, STATUS_WAITING);
        set_optional(unit, UNIT_RALLIED_AT, skirmish_time(skirmish));
    }
}

static void send_off(struct skirmish *skirmish, struct unit *unit, bool is_sure)
{
    score_award(skirmish, get_side(unit), DEED_UNORDERED_RETURN, is_sure,
                MSG("%s came back without an order", thing_label(&unit->thing)));
    set_choice(unit, UNIT_STATUS, is_sure ? STATUS_OUT : STATUS_FIGHTING);
}

void unit_returns(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    tally_settle(skirmish, unit);
    if (must_rout(skirmish, unit)) {
        /* The rout that is missing from the sheet is the one finding. */
        unit_stands(skirmish, unit);
        score_rout(skirmish, unit);
    } else {
        journal_fire_at(journal, VERB_RETURN, now_about(skirmish, unit));
        set_truth(unit, UNIT_IS_BARRED, get_choice(unit, UNIT_STATUS) == STATUS_OUT);
        if (!has_routed(unit))
            return;
        set_choice(unit, UNIT_STATUS, STATUS_FIGHTING);
        if (!get_truth(unit, UNIT_HAS_NEW_ORDER))
            send_off(skirmish, unit, get_truth(unit, UNIT_EVER_ORDERED));
        set_truth(unit, UNIT_IS_BARRED, get_choice(unit, UNIT_STATUS) == STATUS_OUT);
    }
    set_truth(unit, UNIT_BEATEN, false);
    set_choice(unit, UNIT_GROUND, GROUND_CLEAR);
    if (get_choice(unit, UNIT_KIND) <= KIND_SQUAD)
        set_choice(unit, UNIT_FORMATION,
                   journal_affirms(journal, "whole_platoon", unit) ? FORMATION_LINE : FORMATION_OPEN);
    if (get_truth(unit, UNIT_HAS_SHEET))
        set_estimate(unit, 0);
    tally_reset(unit);
}

void unit_takes_order(struct skirmish *skirmish, struct unit *unit)
{
    end_order(skirmish, unit);
    unit->order = now_about(skirmish, unit);
    effects_judge(&skirmish->journal);
}

void unit_disobeys(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    effects_judge(journal);
    effects_take(journal);
    if (has_routed(unit) && !get_truth(unit, UNIT_HAS_NEW_ORDER))
        send_off(skirmish, unit, true);
    else if (get_choice(unit, UNIT_STATUS) != STATUS_OUT)
        score_award(skirmish, get_side(unit),
                    journal_affirms(journal, "french", unit) ? DEED_FRENCH_DISOBEDIENCE : DEED_DISOBEDIENCE, true,
                    MSG("%s disobeyed", thing_label(&unit->thing)));
}
