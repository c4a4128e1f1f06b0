#include "read/tiller/scenario.h"

#include "base/calendar.h"
#include "base/limits.h"
#include "read/tiller/lines.h"

#include <limits.h>
#include <string.h>

enum { RECORD_END = 0, RECORD_COUNTER = 1, RECORD_REINFORCEMENT = 2, RECORD_BRIDGE = 11 };

/* The lines before the file names, at most; and those between the names and the records. */
enum { LINES_BEFORE_NAMES = 8, LINES_AFTER_NAMES = 4, CLOCK_FIELDS = 9 };

static const char mail_header[] = "PEM Header";

/* How many integers make up the line; 0 if it holds anything else. */
static size_t count_integers(const char *line)
{
    size_t count = 0;
    for (; *(line += strspn(line, " \t")) && *line != '\n'; count++) {
        line += *line == '-';
        if (!text_is_digit(*line))
            return 0;
        line += strspn(line, "0123456789");
    }
    return count;
}

static bool is_mail_save(const char *text)
{
    const char *found = strstr(text, mail_header);
    return found && found < text + strcspn(text, "\n");
}

bool scenario_recognise(const char *text)
{
    const char *title = strchr(text, '\n');
    const char *clock = title ? strchr(title + 1, '\n') : NULL;
    return is_mail_save(text) || (clock && count_integers(text) == 1 && count_integers(clock + 1) >= CLOCK_FIELDS);
}

static void read_clock(struct scenario *scenario, struct lines *lines)
{
    lines_expect(lines, "its date");
    int year = lines_int(lines, "year", 1, 9999);
    int month = lines_int(lines, "month", 1, 12);
    int day = lines_int(lines, "day", 1, 31);
    if (!calendar_day(year, month, day, &scenario->day))
        lines_fail(lines, "there is no date %d-%02d-%02d", year, month, day);
    scenario->minutes = lines_int(lines, "hour", 0, 23) * MINUTES_PER_HOUR;
    scenario->minutes += lines_int(lines, "minute", 0, 59);
    scenario->side_to_move = lines_int(lines, "side to move", 0, 1);
    scenario->phase = lines_int(lines, "phase", 0, LIMIT_NUMBER);
    scenario->turn = lines_int(lines, "turn", 0, LIMIT_NUMBER);
    scenario->last_turn = lines_int(lines, "last turn", 0, LIMIT_NUMBER);
}

static struct companion read_companion(struct lines *lines)
{
    return (struct companion){arena_text(lines->errors->arena, lines_rest(lines)), lines_position(lines)};
}

/* Titles differ in how many lines precede the three file names, so the map's is found by its ending. */
static void read_companions(struct scenario *scenario, struct lines *lines)
{
    for (int i = 0; lines_expect(lines, "the name of its map") && !text_ends_with(lines_rest(lines), ".map"); i++) {
        if (i == LINES_BEFORE_NAMES)
            lines_fail(lines, "the header names no .map file");
    }
    scenario->map = read_companion(lines);
    lines_expect(lines, "the name of its order of battle");
    scenario->order_of_battle = read_companion(lines);
    lines_expect(lines, "the name of its parameter file");
    scenario->parameters = read_companion(lines);
}

/* path facing slot strength fatigue movement flags */
static struct counter *read_counter(struct scenario *scenario, struct lines *lines)
{
    struct arena *arena = lines->errors->arena;
    struct counter counter = {.path = arena_text(arena, lines_word(lines)), .at = lines_position(lines)};
    if (counter.path && (!text_is_digit(*counter.path) || counter.path[strspn(counter.path, "0123456789.")]))
        lines_fail(lines, "expected a unit's id such as 1.3.2, not \"%.40s\"", counter.path);
    counter.facing = lines_int(lines, "facing", 0, 63);
    lines_int(lines, "slot", INT_MIN, INT_MAX);
    counter.strength = lines_int(lines, "strength", 0, LIMIT_NUMBER);
    counter.fatigue = lines_int(lines, "fatigue", INT_MIN, INT_MAX);
    lines_int(lines, "movement", INT_MIN, INT_MAX);
    counter.flags = (uint32_t)lines_integer(lines, "flags", INT32_MIN, UINT32_MAX);
    if (scenario->counter_count == LIMIT_UNITS)
        lines_fail(lines, "more than the limit of %d counters", LIMIT_UNITS);
    struct counter *counters = arena_grow(arena, scenario->counters, scenario->counter_count, sizeof counter);
    lines->failed = lines->failed || arena->failed;
    if (lines->failed || !counters)
        return NULL;
    scenario->counters = counters;
    counters[scenario->counter_count] = counter;
    return &counters[scenario->counter_count++];
}

static void read_placed_counter(struct scenario *scenario, struct lines *lines)
{
    struct counter *counter = read_counter(scenario, lines);
    if (!counter)
        return;
    /* Other versions may have more fields; the hex is always last. */
    for (size_t left = lines_words_left(lines); left > 2; left--)
        lines_word(lines);
    counter->x = lines_int(lines, "column", -LIMIT_NUMBER, LIMIT_NUMBER);
    counter->y = lines_int(lines, "row", -LIMIT_NUMBER, LIMIT_NUMBER);
}

static void read_reinforcement(struct scenario *scenario, struct lines *lines, int group)
{
    enum { FIELDS_BEFORE_HEX = 7 };
    for (int i = 0; i < FIELDS_BEFORE_HEX; i++)
        lines_int(lines, "time of arrival", INT_MIN, INT_MAX);
    int x = lines_int(lines, "column", -LIMIT_NUMBER, LIMIT_NUMBER);
    int y = lines_int(lines, "row", -LIMIT_NUMBER, LIMIT_NUMBER);
    int count = lines_int(lines, "number of reinforcements", 0, LIMIT_UNITS);
    for (int i = 0; i < count && lines_expect(lines, "its reinforcements"); i++) {
        struct counter *counter = read_counter(scenario, lines);
        if (!counter)
            return;
        counter->x = x;
        counter->y = y;
        counter->arrival = group;
    }
    lines_expect(lines, "the end of a reinforcement");
    for (int left = lines_int(lines, "number of other entry hexes", 0, LIMIT_NUMBER); left > 0; left--)
        lines_expect(lines, "the end of a reinforcement");
}

static void read_bridge(struct scenario *scenario, struct lines *lines)
{
    struct scenario_bridge bridge = {.at = lines_position(lines)};
    bridge.x = lines_int(lines, "column", -LIMIT_NUMBER, LIMIT_NUMBER);
    bridge.y = lines_int(lines, "row", -LIMIT_NUMBER, LIMIT_NUMBER);
    bridge.axis = lines_int(lines, "axis", 0, 63);
    bridge.strength = lines_int(lines, "strength", INT_MIN, INT_MAX);
    scenario->bridges = arena_grow(lines->errors->arena, scenario->bridges, scenario->bridge_count, sizeof bridge);
    if (scenario->bridges)
        scenario->bridges[scenario->bridge_count++] = bridge;
    else
        lines->failed = true;
}

static void read_records(struct scenario *scenario, struct lines *lines)
{
    int groups = 0;
    while (lines_expect(lines, "the end of its counters")) {
        /* An indented line continues a record of a type that means nothing to us. */
        if (!text_is_digit(*lines->rest))
            continue;
        int type = lines_int(lines, "record type", 0, INT_MAX);
        if (type == RECORD_END && lines_words_left(lines) == 0)
            return;
        if (type == RECORD_COUNTER)
            read_placed_counter(scenario, lines);
        else if (type == RECORD_REINFORCEMENT)
            read_reinforcement(scenario, lines, ++groups);
        else if (type == RECORD_BRIDGE)
            read_bridge(scenario, lines);
    }
}

bool scenario_read(struct scenario *scenario, struct text_stream *stream, struct errors *errors)
{
    struct lines lines = {stream, errors, "scenario"};
    *scenario = (struct scenario){0};
    if (lines_expect(&lines, "its version") && is_mail_save(lines.rest))
        return lines_fail(&lines, "this is a mailed save, and hexlint reads only scenarios; type the event over "
                                  "the scenario");
    scenario->at = lines_position(&lines);
    scenario->version = lines_int(&lines, "version", 0, LIMIT_NUMBER);
    lines_expect(&lines, "its title");
    scenario->title = arena_text(errors->arena, lines_rest(&lines));
    read_clock(scenario, &lines);
    read_companions(scenario, &lines);
    for (int i = 0; i < LINES_AFTER_NAMES; i++)
        lines_expect(&lines, "the end of its header");
    read_records(scenario, &lines);
    return !lines.failed && !errors->arena->failed;
}
