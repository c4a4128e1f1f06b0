/* The wounded: their convoys, the hospitals, and the units that these give back. */
#include "games/campaign1812/campaign.h"

void campaign_lose_hospital(struct town *town, const struct thing *to_side)
{
    if (town->hospital_side == to_side)
        return;
    town->hospital_side = NULL;
    town->hospital = town->hospital_at_dawn = town->hospital_slip = town->unmustered = 0;
}

static void discharge(struct town *town, const struct unit *unit)
{
    int men = 0;
    if (town->hospital_side == unit->thing.side && value_as_int(unit->men, &men))
        town->hospital -= men < town->hospital ? men : town->hospital;
}

static struct unit *send_off(struct campaign *campaign, struct spot spot)
{
    struct unit *convoy = campaign_init_unit(campaign, KIND_WOUNDED, spot);
    convoy->destination = event_thing(&campaign->journal, "to");
    convoy->was_sent_to_base = convoy->destination->thing.side == convoy->thing.side;
    return convoy;
}

bool campaign_send_wounded(struct campaign *campaign)
{
    const struct unit *source = event_thing(&campaign->journal, "unit");
    const struct battle *battle = event_thing(&campaign->journal, "battle");
    send_off(campaign, battle ? battle->spot : source->spot);
    campaign_judge(campaign);
    return true;
}

bool campaign_evacuate(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct unit *convoy = send_off(campaign, (struct spot){town});
    convoy->men =
        event_value(journal, "men", value_number(town->hospital_side == convoy->thing.side ? town->hospital : 0));
    campaign_judge(campaign);
    discharge(town, convoy);
    if (town->hospital == 0)
        town->unmustered = 0;
    return true;
}

bool campaign_admit(struct campaign *campaign)
{
    struct unit *convoy = event_thing(&campaign->journal, "unit");
    struct town *town = event_thing(&campaign->journal, "town");
    int men = 0;
    if (!campaign_needs_kind(campaign, "unit", KIND_WOUNDED) || !campaign_bring(campaign))
        return false;
    campaign_judge(campaign);
    campaign_retire(campaign, convoy, FATE_ADMITTED);
    /* In the enemy's base they are lost, and the hospital there is not theirs to change. */
    if (town->thing.side && town->thing.side != convoy->thing.side)
        return true;
    value_as_int(convoy->men, &men);
    campaign_lose_hospital(town, convoy->thing.side);
    town->hospital_side = convoy->thing.side;
    town->hospital += town->hospital < INT32_MAX / 4 ? men : 0;
    return true;
}

bool campaign_muster(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct unit *unit = campaign_init_unit(campaign, KIND_INFANTRY, (struct spot){town});
    campaign_judge(campaign);
    unit->men = event_value(journal, "men", journal_ask(journal, "muster_due", TYPE_NUMBER, town));
    discharge(town, unit);
    town->muster_day = campaign->day;
    town->has_mustered_early = town->unmustered == 0 && !journal_affirms(journal, "muster_is_today", NULL);
    town->unmustered = 0;
    return true;
}

/* A missed muster waits until now, because one that is only late has a finding of its own. */
void campaign_close_month(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        campaign->subject_town = town;
        if (town->unmustered > 0)
            journal_fire_at(journal, TRIGGER_MONTH, town->month_start);
        town->unmustered = 0;
    }
    campaign->subject_town = NULL;
}

void campaign_open_hospital_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    bool is_muster_day = journal_affirms(journal, "muster_is_today", NULL);
    if (is_muster_day)
        campaign_close_month(campaign);
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        town->hospital_at_dawn = town->hospital;
        if (is_muster_day) {
            town->unmustered = town->has_mustered_early ? 0 : town->hospital;
            town->has_mustered_early = false;
            town->month_start = (struct occasion){town->hospital_side, campaign->day_at, campaign->day};
        }
    }
}
