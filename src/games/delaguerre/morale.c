/* Routs, returns and orders. */
#include "games/delaguerre/skirmish.h"
#include "games/model/sheets.h"
#include "record/sheet_form.h"

static struct occasion now_about(const struct skirmish *skirmish, struct unit *unit)
{
    return (struct occasion){&unit->thing, skirmish->journal.now.at, skirmish->journal.now.turn};
}

static bool must_rout(struct skirmish *skirmish, const struct unit *unit)
{
    return unit->status == STATUS_FIGHTING && journal_affirms(&skirmish->journal, "must_rout", unit);
}

void unit_notes_breaking(struct skirmish *skirmish, struct unit *unit)
{
    if (unit->broke_at < 0 && must_rout(skirmish, unit))
        unit->broke_at = skirmish->time;
}

/* The minutes by which the present event's time may be off from the times on the unit's own sheet. */
static int slack_for(const struct skirmish *skirmish, const struct unit *unit)
{
    return unit->sheet && !journal_sheets_include(&skirmish->journal, unit->sheet) ? SHEET_CLOCK_SLACK : 0;
}

static int time_of_last_cause(const struct unit *unit)
{
    return unit->broke_at >= 0 ? unit->broke_at : unit->last_blow_time;
}

void unit_stands(struct skirmish *skirmish, struct unit *unit)
{
    if (unit->status != STATUS_FIGHTING || unit->is_overdue || !unit->last_blow.actor)
        return;
    journal_fire_at(&skirmish->journal, TRIGGER_STAND, unit->last_blow);
    unit->is_overdue = must_rout(skirmish, unit);
}

void unit_acts(struct skirmish *skirmish, struct unit *unit)
{
    /* Within one minute, fire may be exchanged in any order. */
    if (unit->status == STATUS_ROUTED || unit->status == STATUS_WAITING) {
        if (skirmish->time > unit->routed_at + slack_for(skirmish, unit))
            unit_returns(skirmish, unit);
    } else if (skirmish->time > time_of_last_cause(unit) + slack_for(skirmish, unit)) {
        unit_stands(skirmish, unit);
    }
    journal_fire(&skirmish->journal, TRIGGER_ACT);
    unit->is_barred = unit->status == STATUS_OUT;
    unit->has_fought = true;
    unit->must_retire = false;
}

void unit_is_attacked(struct skirmish *skirmish, struct unit *unit, struct unit *attacker)
{
    if (skirmish->time - time_of_last_cause(unit) > SHEET_CLOCK_SLACK)
        unit_stands(skirmish, unit);
    /* What hits a unit that is running already does not rout it. */
    if (unit->status == STATUS_FIGHTING || unit->broke_at < 0)
        unit->last_attacker = attacker;
    unit->last_blow = now_about(skirmish, unit);
    unit->last_blow_time = skirmish->time;
}

static void score_rout(struct skirmish *skirmish, const struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    const struct unit *victor = unit->last_attacker;
    struct thing *side = victor ? victor->thing.side : side_opposing(journal, unit->thing.side);
    const char *victim = thing_label(&unit->thing);
    bool is_platoon = journal_affirms(journal, "whole_platoon", unit);
    if (unit->ridden_down && unit->kind != KIND_GUN)
        score_award(skirmish, unit->thing.side, is_platoon ? DEED_PLATOON_RIDDEN_DOWN : DEED_SQUAD_RIDDEN_DOWN, true,
                    MSG("%s was routed by cavalry", victim));
    struct value scores = journal_ask(journal, "rout_scores", TYPE_TRUTH, unit);
    if (side && !value_is_false(scores))
        score_award(skirmish, side,
                    unit->kind == KIND_GUN ? DEED_CREW_ROUTED
                    : is_platoon           ? DEED_PLATOON_ROUTED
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
    if (skirmish->is_over)
        return false;
    int verb = skirmish->journal.event.statement->verb->code;
    bool is_own = event_thing(&skirmish->journal, "unit") == unit;
    if (is_own && (verb == VERB_RETURN || verb == VERB_SPLIT || verb == VERB_MERGE))
        return false;
    bool is_its_loss = is_own && (verb == VERB_LOSS || verb == VERB_DRAW);
    return skirmish->time <= unit->routed_at + (is_its_loss ? SHEET_CLOCK_SLACK : slack_for(skirmish, unit));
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
    if (unit->task >= 0)
        journal_fire_at(&skirmish->journal, TRIGGER_ORDER_END, unit->order);
    unit->task = unit->contact = unit->manner = -1;
    unit->target = NULL;
    unit->disobeyed = unit->met_target = false;
    unit->melees_begun = unit->times_fired = 0;
}

void unit_routs(struct skirmish *skirmish, struct unit *unit)
{
    if (unit->status != STATUS_FIGHTING)
        return;
    if (unit->kind == KIND_CAVALRY) {
        journal_fire_at(&skirmish->journal, VERB_ROUT, now_about(skirmish, unit));
        return;
    }
    struct unit **end = &skirmish->open_routs;
    while (*end)
        end = &(*end)->rout.next;
    *end = unit;
    unit->rout = (struct open_rout){now_about(skirmish, unit), skirmish->journal.event.cap};
    unit->status = STATUS_ROUTED;
    unit->routed_at = skirmish->time;
    unit->rallied_at = -1;
    unit->lack_of_arrival =
        journal_doubt(&skirmish->journal, MSG("the time at which %s reached the rally point", unit->thing.id));
    unit->has_new_order = unit->must_retire = false;
    end_order(skirmish, unit);
}

void unit_rallies(struct skirmish *skirmish, struct unit *unit)
{
    /* A sheet may note only the arrival. */
    if (unit->kind != KIND_CAVALRY && must_rout(skirmish, unit)) {
        unit->broke_at = -1;
        unit_routs(skirmish, unit);
    }
    journal_fire(&skirmish->journal, VERB_RALLY);
    unit->away = false;
    unit->ever_rallied = true;
    if (unit->status == STATUS_ROUTED) {
        unit->status = STATUS_WAITING;
        unit->rallied_at = skirmish->time;
    }
}

static void send_off(struct skirmish *skirmish, struct unit *unit, bool is_sure)
{
    score_award(skirmish, unit->thing.side, DEED_UNORDERED_RETURN, is_sure,
                MSG("%s came back without an order", thing_label(&unit->thing)));
    unit->status = is_sure ? STATUS_OUT : STATUS_FIGHTING;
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
        unit->is_barred = unit->status == STATUS_OUT;
        if (unit->status != STATUS_ROUTED && unit->status != STATUS_WAITING)
            return;
        unit->status = STATUS_FIGHTING;
        if (!unit->has_new_order)
            send_off(skirmish, unit, unit->ever_ordered);
        unit->is_barred = unit->status == STATUS_OUT;
    }
    unit->beaten = false;
    unit->ground = value_choice(GROUND_CLEAR);
    if (unit->kind <= KIND_SQUAD)
        unit->formation =
            value_choice(journal_affirms(journal, "whole_platoon", unit) ? FORMATION_LINE : FORMATION_OPEN);
    unit->thing.estimate = unit->has_sheet ? 0 : unit->thing.estimate;
    tally_reset(unit);
}

void unit_takes_order(struct skirmish *skirmish, struct unit *unit)
{
    end_order(skirmish, unit);
    things_fill(&skirmish->journal, unit);
    unit->order = now_about(skirmish, unit);
    unit->ever_ordered = unit->has_new_order = true;
    journal_fire(&skirmish->journal, VERB_ORDER);
}

void unit_disobeys(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    journal_fire(journal, VERB_DISOBEY);
    unit->disobeyed = true;
    if ((unit->status == STATUS_ROUTED || unit->status == STATUS_WAITING) && !unit->has_new_order)
        send_off(skirmish, unit, true);
    else if (unit->status != STATUS_OUT)
        score_award(skirmish, unit->thing.side,
                    journal_affirms(journal, "french", unit) ? DEED_FRENCH_DISOBEDIENCE : DEED_DISOBEDIENCE, true,
                    MSG("%s disobeyed", thing_label(&unit->thing)));
}
