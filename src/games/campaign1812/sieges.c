/* Sieges and garrisons. */
#include "games/campaign1812/campaign.h"

int campaign_siege_day(const struct campaign *campaign, const struct town *town)
{
    return town->siege_start ? campaign->day - town->siege_start + 1 : 0;
}

bool campaign_order(struct campaign *campaign)
{
    struct unit *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(&campaign->journal, "unit", i)); i++) {
        unit->ordered_siege = event_thing(&campaign->journal, "besiege");
        unit->order_day = campaign->day;
    }
    return true;
}

static void take_town(struct campaign *campaign, struct town *town, const struct thing *victor)
{
    for (struct unit *unit = things_first(&campaign->journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (unit->fate != FATE_ACTIVE)
            continue;
        if (unit->thing.side != victor && campaign_is_in(unit->spot, town))
            campaign_retire(campaign, unit, FATE_CAPTURED);
        if (unit->besieged == town) {
            unit->besieged = NULL;
            campaign_put(campaign, unit, (struct spot){town});
        }
    }
    town->siege_start = 0;
    if (town->thing.side && town->thing.side != victor)
        campaign_forfeit_base(campaign, town);
    campaign_lose_hospital(town, victor);
}

bool campaign_siege(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct unit *unit = event_thing(journal, "unit");
    if (!town->siege_start) {
        town->siege_start = campaign->day;
        town->siege_doubt = 0;
    }
    campaign_judge(campaign);
    unit->throw_day = event_states(journal, "die") ? campaign->day : unit->throw_day;
    if (unit->besieged != town)
        campaign_leave_siege(campaign, unit);
    unit->besieged = town;
    if (journal_affirms(journal, "town_falls", NULL))
        take_town(campaign, town, unit->thing.side);
    return true;
}

bool campaign_garrison(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *parent = event_thing(journal, "unit");
    campaign_init_unit(campaign, KIND_GARRISON, (struct spot){event_thing(journal, "town")});
    journal->now.actor = &parent->thing;
    campaign_judge(campaign);
    parent->unsettled =
        journal_doubt(journal, MSG("how the garrison is taken off the strength of %s", parent->thing.id));
    return true;
}
