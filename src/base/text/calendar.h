/* Dates as days of the Gregorian calendar, and times of day as minutes. */
#ifndef HEXLINT_BASE_TEXT_CALENDAR_H
#define HEXLINT_BASE_TEXT_CALENDAR_H

#include "base/text/buffer.h"
#include "base/text/message.h"

enum { MINUTES_PER_HOUR = 60, MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR };

/* False if there is no such date. */
bool calendar_day(int year, int month, int day_of_month, int *day);

int calendar_day_of_month(int day);

enum date_reading { DATE_READ, DATE_AMBIGUOUS, DATE_IMPOSSIBLE, DATE_MALFORMED };

/* Reads 1815-06-18 and 18.06.1815, and 18/06/1815 or 06/18/1815 where only one reading is a date. */
enum date_reading calendar_parse_date(const char *text, int *day);

/* Reads 09:00, 9.00, 09:00:30, 9:00pm and 9 p.m.; 24:00 gives MINUTES_PER_DAY. */
bool calendar_parse_time(const char *text, int *minutes);

/* Whether a word is "am" or "pm" in one of its spellings. */
bool calendar_is_half_of_day(const char *word);

void calendar_print_date(struct buffer *out, int day);
void calendar_print_time(struct buffer *out, int minutes);

/* A time of day, on a day unless that is NULL. The arena owns it. */
const struct message *calendar_message(struct arena *arena, const int *day, int minutes);

#endif
