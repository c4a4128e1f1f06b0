/* The calendar. Days that the journal skips pass like any other. */
#include "base/text/calendar.h"
#include "games/campaign1812/campaign.h"

static int day_of_date(const struct campaign *campaign, int date)
{
    return campaign_day(campaign) == 0 ? 1 : date - get_number(campaign, GAME_FIRST_DATE) + 1;
}

int campaign_date(const struct campaign *campaign)
{
    return get_number(campaign, GAME_FIRST_DATE) + (campaign_day(campaign) > 0 ? campaign_day(campaign) - 1 : 0);
}

const struct message *campaign_name_day(const struct journal *journal, int day, struct arena *arena)
{
    struct buffer date = {0};
    calendar_print_date(&date, get_number(journal, GAME_FIRST_DATE) + day - 1);
    return message_keep(arena, MSG("day %d, %s", day, buffer_finish(&date, arena)));
}

void campaign_close_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next)
        campaign_close_base_day(town);
    campaign_trace_lines(campaign);
    campaign_close_supply_day(campaign);
    if (campaign_day(campaign) > 0)
        journal_fire_at(journal, TRIGGER_EVENING, (struct occasion){NULL, campaign->day_at, campaign_day(campaign)});
}

static void pass_days(struct campaign *campaign, int last, struct position at)
{
    struct journal *journal = &campaign->journal;
    while (campaign_day(campaign) < last) {
        campaign_close_day(campaign);
        add_number(campaign, GAME_DAY, 1);
        journal->now.turn = campaign_day(campaign);
        campaign->day_at = at;
        campaign_open_hospital_day(campaign);
        journal_fire_at(journal, TRIGGER_MORNING, (struct occasion){NULL, at, campaign_day(campaign)});
    }
}

bool campaign_begin_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    int day = day_of_date(campaign, event_number(journal, "date", 0));
    if (campaign_day(campaign) == 0)
        set_number(campaign, GAME_FIRST_DATE, event_number(journal, "date", 0));
    if (day <= campaign_day(campaign))
        return journal_fail(journal, "date",
                            MSG("this date is not after that of the \"day\" on line %d", campaign->day_at.line));
    if (day - campaign_day(campaign) > LIMIT_SKIPPED_DAYS)
        return journal_fail(journal, "date",
                            MSG("this date is more than %d days after that of the \"day\" on line %d",
                                LIMIT_SKIPPED_DAYS, campaign->day_at.line));
    if (day > LIMIT_CAMPAIGN_DAYS)
        return journal_fail(journal, "date",
                            MSG("the campaign is longer than the limit of %d days", LIMIT_CAMPAIGN_DAYS));
    pass_days(campaign, day, journal->now.at);
    return true;
}

bool campaign_stops_before(void *game, const struct statement *statement, struct last_moment last)
{
    struct campaign *campaign = game;
    if (!game_is_past(statement, day_of_date(campaign, statement_item(statement, "date")->number), last))
        return false;
    int day = last.type == FIELD_DATE ? day_of_date(campaign, last.number) : last.number;
    if (campaign_day(campaign) > 0 && day <= campaign_day(campaign) + LIMIT_SKIPPED_DAYS)
        pass_days(campaign, day, campaign->day_at);
    return true;
}
