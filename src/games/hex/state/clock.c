/* Turns, dates and nights. */
#include "base/text/calendar.h"
#include "games/hex/state/battle.h"

void clock_set(struct clock *clock, const struct statement *statement)
{
    enum { MOST_DAYS_ELAPSED = 100000 };
    const struct item *date = statement_item(statement, "date");
    int minutes = statement_item(statement, "time")->number;
    int day = clock->day + (clock->has_time && minutes < clock->minutes);
    if (date && clock->has_date) {
        day = date->number - clock->date_of_day_0;
    } else if (date) {
        clock->date_of_day_0 = date->number - day;
        clock->has_date = true;
    }
    day += minutes / MINUTES_PER_DAY;
    minutes %= MINUTES_PER_DAY;
    int days = day - clock->day;
    days = days > MOST_DAYS_ELAPSED ? MOST_DAYS_ELAPSED : days < -MOST_DAYS_ELAPSED ? -MOST_DAYS_ELAPSED : days;
    clock->elapsed = days * MINUTES_PER_DAY + minutes - clock->minutes;
    clock->day = day;
    clock->minutes = minutes;
    clock->has_time = true;
}

void clock_find_night(struct clock *clock)
{
    bool is_after_dusk = clock->minutes >= clock->dusk;
    bool is_before_dawn = clock->minutes < clock->dawn;
    bool starts_after_midnight = clock->dusk < clock->dawn;
    clock->is_night = clock->has_night_hours &&
                      (starts_after_midnight ? is_after_dusk && is_before_dawn : is_after_dusk || is_before_dawn);
    clock->night = clock->day + !is_before_dawn;
}

const struct message *clock_message(const struct clock *clock, struct arena *arena)
{
    int date = clock->date_of_day_0 + clock->day;
    return clock->has_time ? calendar_message(arena, clock->has_date ? &date : NULL, clock->minutes) : NULL;
}
