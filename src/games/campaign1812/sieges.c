/* Sieges and garrisons. */
#include "games/campaign1812/campaign.h"

int campaign_siege_day(const struct campaign *campaign, const struct town *town)
{
    int start = get_number(town, TOWN_SIEGE_START);
    return start ? campaign_day(campaign) - start + 1 : 0;
}

static void take_town(struct campaign *campaign, struct town *town, const struct thing *victor)
{
    for (struct unit *unit = things_first(&campaign->journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (get_choice(unit, UNIT_FATE) != FATE_ACTIVE)
            continue;
        if (get_side(unit) != victor && campaign_is_in(unit->spot, town))
            campaign_retire(campaign, unit, FATE_CAPTURED);
        if (get_thing(unit, UNIT_BESIEGED) == town) {
            set_thing(unit, UNIT_BESIEGED, NULL);
            campaign_put(campaign, unit, (struct spot){town});
        }
    }
    set_number(town, TOWN_SIEGE_START, 0);
    if (get_side(town) && get_side(town) != victor)
        campaign_forfeit_base(campaign, town);
    campaign_lose_hospital(town, victor);
}

bool campaign_siege(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct unit *unit = event_thing(journal, "unit");
    if (!get_number(town, TOWN_SIEGE_START)) {
        set_number(town, TOWN_SIEGE_START, campaign_day(campaign));
        town->siege_doubt = 0;
    }
    campaign_judge(campaign);
    effects_take(journal);
    if (get_thing(unit, UNIT_BESIEGED) != town)
        campaign_leave_siege(campaign, unit);
    set_thing(unit, UNIT_BESIEGED, town);
    if (journal_affirms(journal, "town_falls", NULL))
        take_town(campaign, town, get_side(unit));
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
