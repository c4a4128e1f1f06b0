/* The wounded: their convoys, the hospitals, and the units that these give back. */
#include "games/campaign1812/campaign.h"

void campaign_lose_hospital(struct town *town, const struct thing *to_side)
{
    if (get_thing(town, TOWN_HOSPITAL_SIDE) == to_side)
        return;
    set_thing(town, TOWN_HOSPITAL_SIDE, NULL);
    set_number(town, TOWN_HOSPITAL, 0);
    set_number(town, TOWN_HOSPITAL_AT_DAWN, 0);
    set_number(town, TOWN_HOSPITAL_SLIP, 0);
    set_number(town, TOWN_UNMUSTERED, 0);
}

static void discharge(struct town *town, const struct unit *unit)
{
    int men = 0;
    if (get_thing(town, TOWN_HOSPITAL_SIDE) == get_side(unit) && value_as_int(get_value(unit, UNIT_MEN), &men))
        add_number(town, TOWN_HOSPITAL,
                   -(men < get_number(town, TOWN_HOSPITAL) ? men : get_number(town, TOWN_HOSPITAL)));
}

static struct unit *send_off(struct campaign *campaign, struct spot spot)
{
    struct unit *convoy = campaign_init_unit(campaign, KIND_WOUNDED, spot);
    const struct town *destination = event_thing(&campaign->journal, "to");
    set_thing(convoy, UNIT_DESTINATION, destination);
    set_truth(convoy, UNIT_WAS_SENT_TO_BASE, get_side(destination) == get_side(convoy));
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
    set_value(convoy, UNIT_MEN,
              event_value(journal, "men",
                          value_number(get_thing(town, TOWN_HOSPITAL_SIDE) == get_side(convoy)
                                           ? get_number(town, TOWN_HOSPITAL)
                                           : 0)));
    campaign_judge(campaign);
    discharge(town, convoy);
    if (get_number(town, TOWN_HOSPITAL) == 0)
        set_number(town, TOWN_UNMUSTERED, 0);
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
    if (get_side(town) && get_side(town) != get_side(convoy))
        return true;
    value_as_int(get_value(convoy, UNIT_MEN), &men);
    campaign_lose_hospital(town, get_side(convoy));
    set_thing(town, TOWN_HOSPITAL_SIDE, get_side(convoy));
    add_number(town, TOWN_HOSPITAL, get_number(town, TOWN_HOSPITAL) < INT32_MAX / 4 ? men : 0);
    return true;
}

bool campaign_muster(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct unit *unit = campaign_init_unit(campaign, KIND_INFANTRY, (struct spot){town});
    campaign_judge(campaign);
    set_value(unit, UNIT_MEN, event_value(journal, "men", journal_ask(journal, "muster_due", TYPE_NUMBER, town)));
    discharge(town, unit);
    set_number(town, TOWN_MUSTER_DAY, campaign_day(campaign));
    set_truth(town, TOWN_HAS_MUSTERED_EARLY,
              get_number(town, TOWN_UNMUSTERED) == 0 && !journal_affirms(journal, "muster_is_today", NULL));
    set_number(town, TOWN_UNMUSTERED, 0);
    return true;
}

/* A missed muster waits until now, because one that is only late has a finding of its own. */
void campaign_close_month(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        set_thing(campaign, GAME_TOWN, town);
        if (get_number(town, TOWN_UNMUSTERED) > 0)
            journal_fire_at(journal, TRIGGER_MONTH, town->month_start);
        set_number(town, TOWN_UNMUSTERED, 0);
    }
    set_thing(campaign, GAME_TOWN, NULL);
}

void campaign_open_hospital_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    bool is_muster_day = journal_affirms(journal, "muster_is_today", NULL);
    if (is_muster_day)
        campaign_close_month(campaign);
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        set_number(town, TOWN_HOSPITAL_AT_DAWN, get_number(town, TOWN_HOSPITAL));
        if (is_muster_day) {
            set_number(town, TOWN_UNMUSTERED,
                       get_truth(town, TOWN_HAS_MUSTERED_EARLY) ? 0 : get_number(town, TOWN_HOSPITAL));
            set_truth(town, TOWN_HAS_MUSTERED_EARLY, false);
            town->month_start =
                (struct occasion){get_thing(town, TOWN_HOSPITAL_SIDE), campaign->day_at, campaign_day(campaign)};
        }
    }
}
