/* Turns, dates and nights. */
#include "base/text/calendar.h"
#include "games/hex/state/battle.h"

void clock_set(struct clock *clock, const struct item *date, int minutes)
{
    enum { MOST_DAYS_ELAPSED = 100000 };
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

static struct value night_value(const struct clock *clock)
{
    if (!clock->has_night_hours)
        return value_maybe(doubt_about(ASPECT_NIGHT, 0));
    return value_resting_on(value_truth(clock->is_night),
                            either_doubt(doubt_if(clock->is_night_estimated, ASPECT_NIGHT, 0),
                                         doubt_if(clock->is_time_estimated, ASPECT_TIME, 0)));
}

void clock_show(const struct clock *clock, const struct hex_tables *tables)
{
    bool has_previous = clock->previous_turn != UNSTATED;
    bool is_estimate = clock->is_time_estimated;
    column_set(tables->turn, 0, clock->turn);
    column_set(tables->previous_turn, 0, has_previous ? clock->previous_turn : WORD_NONE);
    column_state(tables->minutes_elapsed, 0, has_previous ? clock->elapsed : WORD_NONE, has_previous && is_estimate);
    column_state(tables->time, 0, clock->has_time ? clock->minutes : WORD_NONE, clock->has_time && is_estimate);
    column_state(tables->days_elapsed, 0, clock->day, is_estimate);
    column_put(tables->night, 0, night_value(clock));
    column_set(tables->night_number, 0, clock->night);
    column_set(tables->first_night, 0, clock->first_night);
}

const struct message *clock_message(const struct clock *clock, struct arena *arena)
{
    int date = clock->date_of_day_0 + clock->day;
    return clock->has_time ? calendar_message(arena, clock->has_date ? &date : NULL, clock->minutes) : NULL;
}
