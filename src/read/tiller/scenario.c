#include "read/tiller/scenario.h"

#include "base/limits.h"
#include "base/text/calendar.h"
#include "read/tiller/lines.h"
#include "read/tiller/profile.h"

#include <limits.h>
#include <string.h>

enum { RECORD_END = 0, RECORD_COUNTER = 1, RECORD_REINFORCEMENT = 2, RECORD_OBJECTIVE = 7, RECORD_BRIDGE = 11 };

/* The lines before the file names, at most; and those between the names and the records. */
enum { LINES_BEFORE_NAMES = 8, LINES_AFTER_NAMES = 4, CLOCK_FIELDS = 9, COUNTER_FIELDS = 7, BRIDGE_FIELDS = 4 };

/* After the file names. */
enum { LINES_BEFORE_LOSSES = 2 };

static const char mail_header[] = "PEM Header";
static const char mail_middle[] = "PEM Middle";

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

/* The start of the line that lies `count` further on, or NULL. */
static const char *skip_lines(const char *text, int count)
{
    for (; text && count > 0; count--) {
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
    return text;
}

static bool starts_like_scenario(const char *text)
{
    const char *clock = skip_lines(text, 2);
    return clock && count_integers(text) == 1 && count_integers(clock) >= CLOCK_FIELDS;
}

bool scenario_recognise(const char *text)
{
    return is_mail_save(text) || starts_like_scenario(text);
}

static bool refuse_encrypted(struct lines *lines)
{
    lines->failed = true;
    errors_add(lines->errors, (struct position){.file = lines_position(lines).file},
               MSG("this save is encrypted (or damaged), and hexlint never decrypts. It reads saves made with the "
                   "game's option \"PBEM Encryption\" off. But a plain save shows both armies, so both players must "
                   "agree to that. Otherwise, type the event in question into a log over the scenario; see hexlog(5)"));
    return errors_lack(lines->errors, LACKS_PLAIN_SAVE, NULL);
}

/* No encryption leaves the name of the map, or whole lines of numbers, to be read. */
static bool shows_plain_text(const char *text)
{
    enum { NUMBERS_IN_A_ROW = 4, ROWS_OF_NUMBERS = 2 };
    size_t rows = 0;
    for (const char *line = text; line && *line; line = skip_lines(line, 1)) {
        const char *end = line + strcspn(line, "\n");
        while (end > line && strchr(" \t\r", end[-1]))
            end--;
        if (end - line > (ptrdiff_t)strlen(".map") && text_starts_with(end - strlen(".map"), ".map"))
            return true;
        rows += count_integers(line) >= NUMBERS_IN_A_ROW;
    }
    return rows >= ROWS_OF_NUMBERS;
}

/* Refuses a save whose start, after any mail header, is neither the known header nor a piece of it. */
static bool check_layout(struct lines *lines, const char *start, int lines_skipped)
{
    bool is_binary = text_stream_meets_binary(lines->stream);
    if ((start && starts_like_scenario(start)) ||
        (!is_binary && (!start || !*start || (count_integers(start) == 1 && !skip_lines(start, 3)))))
        return true;
    if (!start || !shows_plain_text(start))
        return refuse_encrypted(lines);
    bool has_version = count_integers(start) == 1;
    struct position at = {lines_position(lines).file, lines_skipped + (has_version ? 3 : 1), 1};
    errors_add(lines->errors, at,
               MSG("this save is plain text, but in a layout that hexlint does not know: %s",
                   has_version ? MSG("this line should hold the date, the time, the side to move, the phase, the turn "
                                     "and the last turn")
                               : MSG("this line should hold the number of the version")));
    return errors_hint(lines->errors, MSG("type the event in question into a log over the scenario; see hexlog(5)"));
}

static void read_clock(struct scenario *scenario, struct lines *lines)
{
    lines_expect(lines, MSG("its date"));
    int year = lines_int(lines, N_IN("number", "year"), 1, 9999);
    int month = lines_int(lines, N_IN("number", "month"), 1, 12);
    int day = lines_int(lines, N_IN("number", "day"), 1, 31);
    if (!calendar_day(year, month, day, &scenario->day))
        lines_fail(lines, MSG("there is no date %d-%02d-%02d", year, month, day));
    scenario->minutes = lines_int(lines, N_IN("number", "hour"), 0, 23) * MINUTES_PER_HOUR;
    scenario->minutes += lines_int(lines, N_IN("number", "minute"), 0, 59);
    scenario->side_to_move = lines_int(lines, N_IN("number", "side to move"), 0, 1);
    scenario->phase = lines_int(lines, N_IN("number", "phase"), 0, LIMIT_NUMBER);
    scenario->turn = lines_int(lines, N_IN("number", "turn"), 0, LIMIT_NUMBER);
    scenario->last_turn = lines_int(lines, N_IN("number", "last turn"), 0, LIMIT_NUMBER);
}

/* The name is quoted and listed, so it must not be a counter's line that has slipped into the header. */
static struct companion read_companion(struct lines *lines, const char *ending)
{
    const char *name = lines_rest(lines);
    if (lines->hides_values && strpbrk(name, " \t") && !text_ends_with(name, ending))
        lines_fail(lines, MSG("the header names no %s file", ending));
    return (struct companion){arena_text(lines->errors->arena, name), lines_position(lines)};
}

/* Titles differ in how many lines precede the three file names, so the map's is found by its ending. */
static void read_companions(struct scenario *scenario, struct lines *lines)
{
    for (int i = 0; lines_expect(lines, MSG("the name of its map")) && !text_ends_with(lines_rest(lines), ".map");
         i++) {
        if (i == LINES_BEFORE_NAMES)
            lines_fail(lines, MSG("the header names no .map file"));
    }
    scenario->map = read_companion(lines, ".map");
    lines_expect(lines, MSG("the name of its order of battle"));
    scenario->order_of_battle = read_companion(lines, ".oob");
    lines_expect(lines, MSG("the name of its parameter file"));
    scenario->parameters = read_companion(lines, ".pdt");
}

static bool is_path(const char *word)
{
    bool begins_well = text_is_digit(*word);
    while (text_is_digit(*word) || *word == '.')
        word++;
    return begins_well && !*word;
}

/* path facing slot strength fatigue movement flags. Its path lasts as long as the line. */
static struct counter read_counter(const struct scenario *scenario, struct lines *lines)
{
    struct counter counter = {.path = lines_word(lines), .at = lines_position(lines)};
    if (!is_path(counter.path))
        lines_fail(lines, MSG("expected a unit's id such as 1.3.2, not \"%.40s\"",
                              lines->hides_values ? "..." : counter.path));
    counter.facing = lines_int(lines, N_IN("number", "facing"), 0, 63);
    counter.slot = lines_int(lines, N_IN("number", "slot"), INT_MIN, INT_MAX);
    counter.strength = lines_int(lines, N_IN("number", "strength"), 0, LIMIT_NUMBER);
    counter.fatigue = lines_int(lines, N_IN("number", "fatigue"), INT_MIN, INT_MAX);
    counter.movement = lines_int(lines, N_IN("number", "movement"), INT_MIN, INT_MAX);
    counter.flags = (uint32_t)lines_integer(lines, N_IN("number", "flags"), INT32_MIN, UINT32_MAX);
    if (scenario->counter_count == LIMIT_UNITS)
        lines_fail(lines, MSG("more than the limit of %d counters", LIMIT_UNITS));
    return counter;
}

static void add_counter(struct scenario *scenario, struct lines *lines, struct counter *counter)
{
    struct arena *arena = lines->errors->arena;
    if (lines->failed)
        return;
    if (scenario->skips_counters)
        scenario->counter_count++;
    else
        lines->failed = !(counter->path = arena_text(arena, counter->path)) ||
                        !ARENA_APPEND(arena, scenario->counters, scenario->counter_count, *counter);
}

static void read_placed_counter(struct scenario *scenario, struct lines *lines)
{
    struct counter counter = read_counter(scenario, lines);
    /* Other versions may have more fields; the hex is always last. */
    struct buffer extra = {0};
    for (size_t left = lines_words_left(lines); left > 2; left--)
        buffer_format(&extra, "%s%s", lines_word(lines), left > 3 ? " " : "");
    if (scenario->skips_counters)
        buffer_free(&extra);
    if (extra.length > 0 || extra.failed)
        counter.extra = buffer_finish(&extra, lines->errors->arena);
    counter.x = lines_int(lines, N_IN("number", "column"), -LIMIT_NUMBER, LIMIT_NUMBER);
    counter.y = lines_int(lines, N_IN("number", "row"), -LIMIT_NUMBER, LIMIT_NUMBER);
    add_counter(scenario, lines, &counter);
}

/* Where the indented counters after a record of reinforcements enter. */
struct arrival {
    int group;
    bool is_open;
    int x, y;
};

static void read_arrival(struct arrival *arrival, struct lines *lines)
{
    enum { FIELDS_BEFORE_HEX = 7 };
    if (lines_words_left(lines) < FIELDS_BEFORE_HEX + 2)
        return;
    for (int i = 0; i < FIELDS_BEFORE_HEX; i++)
        lines_word(lines);
    arrival->x = lines_int(lines, N_IN("number", "column"), -LIMIT_NUMBER, LIMIT_NUMBER);
    arrival->y = lines_int(lines, N_IN("number", "row"), -LIMIT_NUMBER, LIMIT_NUMBER);
    arrival->group++;
    arrival->is_open = true;
}

static void read_reinforcement(struct scenario *scenario, struct lines *lines, struct arrival *arrival)
{
    /* The counters are followed by shorter lines, with other hexes of entry. */
    arrival->is_open = lines_words_left(lines) >= COUNTER_FIELDS;
    if (!arrival->is_open)
        return;
    struct counter counter = read_counter(scenario, lines);
    counter.x = arrival->x;
    counter.y = arrival->y;
    counter.arrival = arrival->group;
    add_counter(scenario, lines, &counter);
}

static void read_bridge(struct scenario *scenario, struct lines *lines)
{
    struct scenario_bridge bridge = {.at = lines_position(lines)};
    bridge.x = lines_int(lines, N_IN("number", "column"), -LIMIT_NUMBER, LIMIT_NUMBER);
    bridge.y = lines_int(lines, N_IN("number", "row"), -LIMIT_NUMBER, LIMIT_NUMBER);
    bridge.axis = lines_int(lines, N_IN("number", "axis"), 0, 63);
    bridge.strength = lines_int(lines, N_IN("number", "strength"), INT_MIN, INT_MAX);
    if (!ARENA_APPEND(lines->errors->arena, scenario->bridges, scenario->bridge_count, bridge))
        lines->failed = true;
}

/* No rule needs these to be whole, so a record of another shape is passed over. */
static void read_objective(struct scenario *scenario, struct lines *lines)
{
    struct scenario_objective objective = {.at = lines_position(lines)};
    if (!text_to_int(lines_word(lines), 0, LIMIT_NUMBER, &objective.x) ||
        !text_to_int(lines_word(lines), 0, LIMIT_NUMBER, &objective.y))
        return;
    if (!text_to_int(lines_word(lines), -1, LIMIT_NUMBER, &objective.points))
        objective.points = 0;
    if (!ARENA_APPEND(lines->errors->arena, scenario->objectives, scenario->objective_count, objective))
        lines->failed = true;
}

static void read_losses(struct scenario *scenario, struct lines *lines)
{
    scenario->has_losses = lines_words_left(lines) == (size_t)2 * LOSS_KINDS;
    for (int i = 0; i < 2 * LOSS_KINDS && scenario->has_losses; i++)
        scenario->has_losses = text_to_int(lines_word(lines), 0, LIMIT_NUMBER, &scenario->losses[i / 2][i % 2]);
}

/* Records of other types, and their indented lines, mean nothing to us and are passed over. */
static void read_records(struct scenario *scenario, struct lines *lines, bool has_line)
{
    struct arrival arrival = {0};
    for (; (has_line || lines_expect(lines, MSG("the end of its counters"))) && !strstr(lines->rest, mail_middle);
         has_line = false) {
        if (*lines->rest == ' ' || *lines->rest == '\t') {
            if (arrival.is_open)
                read_reinforcement(scenario, lines, &arrival);
            continue;
        }
        int type = -1;
        const char *word = lines_word(lines);
        if (!text_to_int(word, 0, INT_MAX, &type) && *word && scenario->is_mailed && scenario->counter_count == 0 &&
            word[strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")] &&
            word[strspn(word, "0123456789+-.,")])
            refuse_encrypted(lines);
        arrival.is_open = arrival.is_open && !*word;
        if (type == RECORD_END && lines_words_left(lines) == 0)
            return;
        if (type == RECORD_COUNTER)
            read_placed_counter(scenario, lines);
        else if (type == RECORD_REINFORCEMENT)
            read_arrival(&arrival, lines);
        else if (type == RECORD_OBJECTIVE)
            read_objective(scenario, lines);
        else if (type == RECORD_BRIDGE && lines_words_left(lines) >= BRIDGE_FIELDS)
            read_bridge(scenario, lines);
    }
}

/* "1 1.3.2 ...", which no line of a header is like. */
static bool is_placed_counter(const char *line)
{
    return text_starts_with(line, "1 ") && memchr(line, '.', 2 + strcspn(line + 2, " \t"));
}

/* True if the header is shorter than usual, so that the line at hand is the first record. */
static bool read_rest_of_header(struct scenario *scenario, struct lines *lines)
{
    for (int i = 0; i < LINES_AFTER_NAMES && lines_expect(lines, MSG("the end of its header")); i++) {
        if (is_placed_counter(lines->rest))
            return true;
        if (i == LINES_BEFORE_LOSSES)
            read_losses(scenario, lines);
    }
    return false;
}

/* It is known to have two. */
static int count_mail_header_lines(const char *start)
{
    enum { USUAL_LINES = 2, MOST_LINES = 6 };
    for (int count = 1; count <= MOST_LINES && skip_lines(start, count); count++) {
        if (starts_like_scenario(skip_lines(start, count)))
            return count;
    }
    return USUAL_LINES;
}

static bool read_all(struct scenario *scenario, struct text_stream *stream, const struct read_context *context)
{
    text_stream_set_encoding(stream, context->profile->encoding, ENCODING_OF_PROFILE);
    const char *start = text_stream_peek(stream);
    scenario->is_mailed = is_mail_save(start);
    scenario->is_save = scenario->is_mailed || text_ends_with_any(text_stream_name(stream), save_endings);
    struct lines lines = {stream, context->errors, scenario->is_save ? MSG("save") : MSG("scenario")};
    /* In the header too: if some of its lines are lost, a counter's comes to stand there. */
    lines.hides_values = context->audience == FOR_ONE_SIDE;
    int skipped = scenario->is_mailed ? count_mail_header_lines(start) : 0;
    if (scenario->is_save && !text_stream_failed(stream) && !check_layout(&lines, skip_lines(start, skipped), skipped))
        return false;
    if (scenario->is_mailed && context->audience == FOR_ANYONE) {
        lines_fail(&lines, MSG("this is a mailed save, which shows both armies. Give --side with your own side; "
                               "or --umpire, if you play in neither"));
        return errors_lack(lines.errors, LACKS_SIDE, NULL);
    }
    for (int i = 0; i <= skipped; i++)
        lines_expect(&lines, MSG("its version"));
    scenario->at = lines_position(&lines);
    scenario->version = lines_int(&lines, N_IN("number", "version"), 0, LIMIT_NUMBER);
    lines_expect(&lines, MSG("its title"));
    scenario->title = arena_text(context->errors->arena, lines_rest(&lines));
    read_clock(scenario, &lines);
    scenario->is_save = scenario->is_save || scenario->turn > 1 || scenario->phase > 0;
    lines.what = scenario->is_save ? MSG("save") : MSG("scenario");
    read_companions(scenario, &lines);
    bool has_record = read_rest_of_header(scenario, &lines);
    lines.hides_line = lines.hides_values;
    read_records(scenario, &lines, has_record);
    return !lines.failed && !context->errors->arena->failed;
}

bool scenario_read(struct scenario *scenario, struct text_stream *stream, const struct read_context *context)
{
    *scenario = (struct scenario){0};
    return read_all(scenario, stream, context);
}

bool scenario_read_without_counters(struct scenario *scenario, struct text_stream *stream,
                                    const struct read_context *context)
{
    *scenario = (struct scenario){.skips_counters = true};
    return read_all(scenario, stream, context);
}
