#include "base/text/calendar.h"

#include "base/text/text.h"

#include <string.h>

enum { LAST_YEAR = 9999, YEAR_DIGITS = 4, MONTHS = 12 };

static int days_before_year(int year)
{
    int past = year - 1;
    return past * 365 + past / 4 - past / 100 + past / 400;
}

static int days_in_month(int year, int month)
{
    static const int days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = days_before_year(year + 1) - days_before_year(year) == 366;
    return days[(month - 1) % MONTHS] + (month == 2 && is_leap);
}

bool calendar_day(int year, int month, int day_of_month, int *day)
{
    if (year < 1 || year > LAST_YEAR || month < 1 || month > MONTHS || day_of_month < 1 ||
        day_of_month > days_in_month(year, month))
        return false;
    *day = days_before_year(year) + day_of_month - 1;
    for (int earlier = 1; earlier < month; earlier++)
        *day += days_in_month(year, earlier);
    return true;
}

/* Reads up to four digits, and returns how many there were. */
static int scan_part(const char **cursor, int *part)
{
    const char *start = *cursor;
    int64_t number = 0;
    if (!text_scan_digits(cursor, &number) || *cursor - start > YEAR_DIGITS)
        return 0;
    *part = (int)number;
    return (int)(*cursor - start);
}

enum date_reading calendar_parse_date(const char *text, int *day)
{
    int first = 0;
    int second = 0;
    int third = 0;
    int first_digits = scan_part(&text, &first);
    char separator = *text;
    if (first_digits == 0 || !separator || !strchr("-./", separator))
        return DATE_MALFORMED;
    text++;
    if (scan_part(&text, &second) == 0 || *text++ != separator)
        return DATE_MALFORMED;
    int third_digits = scan_part(&text, &third);
    if (third_digits == 0 || *text)
        return DATE_MALFORMED;
    if (first_digits == YEAR_DIGITS)
        return calendar_day(first, second, third, day) ? DATE_READ : DATE_IMPOSSIBLE;
    if (third_digits != YEAR_DIGITS)
        return DATE_MALFORMED;
    bool is_day_first = calendar_day(third, second, first, day);
    bool is_month_first = separator != '.' && calendar_day(third, first, second, day);
    if (is_day_first && is_month_first && first != second)
        return DATE_AMBIGUOUS;
    return is_day_first || is_month_first ? DATE_READ : DATE_IMPOSSIBLE;
}

static const char *const halves_of_day[] = {"am", "a.m.", "pm", "p.m.", NULL};

bool calendar_is_half_of_day(const char *word)
{
    return text_index(halves_of_day, word) >= 0;
}

bool calendar_parse_time(const char *text, int *minutes)
{
    int hour = 0;
    int minute = 0;
    if (scan_part(&text, &hour) == 0)
        return false;
    bool has_minutes = *text == ':' || *text == '.';
    if (has_minutes) {
        text++;
        if (scan_part(&text, &minute) != 2 || minute >= MINUTES_PER_HOUR)
            return false;
        /* A stopwatch's seconds are dropped. The same mark stands before them. */
        if ((*text == ':' || *text == text[-3]) && text[1] >= '0' && text[1] <= '5' && text_is_digit(text[2]))
            text += 3;
    }
    int half = text_index(halves_of_day, text + strspn(text, " "));
    if (half >= 0 && hour >= 1 && hour <= 12)
        hour = hour % 12 + half / 2 * 12;
    else if (*text || !has_minutes)
        return false;
    *minutes = hour * MINUTES_PER_HOUR + minute;
    return *minutes <= MINUTES_PER_DAY;
}

struct date {
    int year, month, day_of_month;
};

static struct date date_of_day(int day)
{
    int year = day / 366 + 1;
    while (days_before_year(year + 1) <= day)
        year++;
    day -= days_before_year(year);
    int month = 1;
    while (day >= days_in_month(year, month))
        day -= days_in_month(year, month++);
    return (struct date){year, month, day + 1};
}

int calendar_day_of_month(int day)
{
    return date_of_day(day).day_of_month;
}

void calendar_print_date(struct buffer *out, int day)
{
    struct date date = date_of_day(day);
    buffer_format(out, "%04d-%02d-%02d", date.year, date.month, date.day_of_month);
}

void calendar_print_time(struct buffer *out, int minutes)
{
    buffer_format(out, "%02d:%02d", minutes / MINUTES_PER_HOUR, minutes % MINUTES_PER_HOUR);
}

const struct message *calendar_message(struct arena *arena, const int *day, int minutes)
{
    int hour = minutes / MINUTES_PER_HOUR;
    minutes %= MINUTES_PER_HOUR;
    if (!day)
        return message_keep(arena, MSG_IN("time", "%02d:%02d", hour, minutes));
    struct date date = date_of_day(*day);
    return message_keep(
        arena, MSG_IN("time", "%04d-%02d-%02d %02d:%02d", date.year, date.month, date.day_of_month, hour, minutes));
}
