/* Consumption and rations. Who is in supply is the rule set's to say. */
#include "games/campaign1812/campaign.h"
#include "rules/eval/number.h"

bool campaign_consume(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct thing *corps = event_thing(journal, "corps");
    const struct item *amount = statement_item(journal->event.statement, "amount");
    if (amount && amount->number < 0)
        return journal_fail(journal, "amount", MSG("an amount cannot be negative"));
    journal->now.actor = get_side(corps);
    campaign_judge(campaign);

    ((struct side *)get_side(corps))->allotment = journal->now;
    return true;
}

void campaign_close_supply_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (get_choice(unit, UNIT_FATE) != FATE_ACTIVE || !campaign_is_division(unit))
            continue;
        struct value supplied = journal_ask(journal, "taken_as_supplied", TYPE_TRUTH, unit);
        set_value(unit, UNIT_EVENING_SUPPLY, supplied);
        /* A truth is the number 0 or 1, or both. */
        if (campaign_day(campaign) > 0)
            set_value(unit, UNIT_RATIONS,
                      number_max(value_number(0),
                                 number_add(get_value(unit, UNIT_RATIONS), number_negate(value_not(supplied)))));
    }
    for (const struct side *side = things_first(journal, TYPE_SIDE); side; side = side->thing.next) {
        if (side->allotment.actor && side->allotment.turn == campaign_day(campaign))
            journal_fire_at(journal, TRIGGER_ALLOT, side->allotment);
    }
}
