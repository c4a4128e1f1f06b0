/* Foraging, consumption and rations. Who is in supply is the rule set's to say. */
#include "games/campaign1812/campaign.h"
#include "rules/eval/number.h"

bool campaign_forage(struct campaign *campaign)
{
    struct sector *sector = event_thing(&campaign->journal, "sector");
    struct unit *train = event_thing(&campaign->journal, "unit");
    campaign_judge(campaign);
    sector->forage_day = sector->forage_day ? sector->forage_day : campaign->day;
    train->forage_day = campaign->day;
    return true;
}

bool campaign_consume(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct corps *corps = event_thing(journal, "corps");
    const struct item *amount = statement_item(journal->event.statement, "amount");
    if (amount && amount->number < 0)
        return journal_fail(journal, "amount", MSG("an amount cannot be negative"));
    journal->now.actor = corps->thing.side;
    campaign_judge(campaign);
    corps->step = event_number(journal, "diet", 0);
    corps->amount = event_value(journal, "amount", value_none());
    corps->has_consumption = true;
    ((struct side *)corps->thing.side)->allotment = journal->now;
    return true;
}

bool campaign_supply(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = event_thing(journal, "unit");
    unit->rations = event_value(journal, "rations", unit->rations);
    if (event_states(journal, "supplied")) {
        unit->said_supplied = event_truth(journal, "supplied", false);
        unit->supply_day = campaign->day;
    }
    campaign_judge(campaign);
    return true;
}

bool campaign_emergency(struct campaign *campaign)
{
    struct side *side = event_thing(&campaign->journal, "side");
    side->emergency = !event_truth(&campaign->journal, "over", false);
    return true;
}

void campaign_close_supply_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (unit->fate != FATE_ACTIVE || !campaign_is_division(unit))
            continue;
        unit->evening_supply = journal_ask(journal, "taken_as_supplied", TYPE_TRUTH, unit);
        /* A truth is the number 0 or 1, or both. */
        if (campaign->day > 0)
            unit->rations =
                number_max(value_number(0), number_add(unit->rations, number_negate(value_not(unit->evening_supply))));
    }
    for (const struct side *side = things_first(journal, TYPE_SIDE); side; side = side->thing.next) {
        if (side->allotment.actor && side->allotment.turn == campaign->day)
            journal_fire_at(journal, TRIGGER_ALLOT, side->allotment);
    }
}
