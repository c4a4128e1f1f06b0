/* The calendar. Days that the journal skips pass like any other. */
#include "base/text/calendar.h"
#include "games/campaign1812/campaign.h"

static int day_of_date(const struct campaign *campaign, int date)
{
    return campaign->day == 0 ? 1 : date - campaign->first_date + 1;
}

int campaign_turn_of(const void *game, const struct statement *statement)
{
    const struct campaign *campaign = game;
    const struct item *date = statement_item(statement, "date");
    return date ? day_of_date(campaign, date->number) : campaign->day;
}

int campaign_date(const struct campaign *campaign)
{
    return campaign->first_date + (campaign->day > 0 ? campaign->day - 1 : 0);
}

const struct message *campaign_name_day(const struct journal *journal, int day, struct arena *arena)
{
    struct buffer date = {0};
    calendar_print_date(&date, ((const struct campaign *)journal)->first_date + day - 1);
    return message_keep(arena, MSG("day %d, %s", day, buffer_finish(&date, arena)));
}

void campaign_close_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next)
        campaign_close_base_day(town);
    campaign_trace_lines(campaign);
    campaign_close_supply_day(campaign);
    if (campaign->day > 0)
        journal_fire_at(journal, TRIGGER_EVENING, (struct occasion){NULL, campaign->day_at, campaign->day});
}

static void pass_days(struct campaign *campaign, int last, struct position at)
{
    struct journal *journal = &campaign->journal;
    while (campaign->day < last) {
        campaign_close_day(campaign);
        journal->now.turn = ++campaign->day;
        campaign->day_at = at;
        campaign_open_hospital_day(campaign);
        journal_fire_at(journal, TRIGGER_MORNING, (struct occasion){NULL, at, campaign->day});
    }
}

bool campaign_begin_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    int day = journal->now.turn;
    journal->now.turn = campaign->day;
    if (campaign->day == 0)
        campaign->first_date = event_number(journal, "date", 0);
    if (day <= campaign->day)
        return journal_fail(journal, "date",
                            MSG("this date is not after that of the \"day\" on line %d", campaign->day_at.line));
    if (day - campaign->day > LIMIT_SKIPPED_DAYS)
        return journal_fail(journal, "date",
                            MSG("this date is more than %d days after that of the \"day\" on line %d",
                                LIMIT_SKIPPED_DAYS, campaign->day_at.line));
    if (day > LIMIT_CAMPAIGN_DAYS)
        return journal_fail(journal, "date",
                            MSG("the campaign is longer than the limit of %d days", LIMIT_CAMPAIGN_DAYS));
    pass_days(campaign, day, journal->now.at);
    return true;
}

void campaign_run_until(void *game, enum field_type type, int moment)
{
    struct campaign *campaign = game;
    int day = type == FIELD_DATE ? day_of_date(campaign, moment) : moment;
    if (campaign->day > 0 && type != FIELD_TIME && day <= campaign->day + LIMIT_SKIPPED_DAYS)
        pass_days(campaign, day, campaign->day_at);
}
