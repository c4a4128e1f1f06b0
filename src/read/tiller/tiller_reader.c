/* A Tiller scenario or save with its companion files, read as the set-up of a hex game. */
#include "base/limits.h"
#include "base/text/calendar.h"
#include "read/format.h"
#include "read/tiller/lines.h"
#include "read/tiller/order_of_battle.h"
#include "read/tiller/translate.h"
#include "record/log_parser.h"
#include "record/log_writer.h"

struct tiller_state {
    struct script script;
    size_t given;
    bool is_translated;
};

static const char *find_companion(const struct read_context *context, struct companion companion, const char *what,
                                  const char *subfolder, bool is_optional)
{
    struct wanted_file wanted = {companion.name, what, subfolder, companion.named_at, is_optional};
    return locate_file(&context->allowed, wanted, context->errors);
}

static bool read_members(struct table *members, const char *path, const struct read_context *context)
{
    struct text_stream *stream = text_stream_open(path, context->errors);
    bool is_read = stream && order_of_battle_read(members, stream, context->audience == FOR_ONE_SIDE, context->errors);
    text_stream_close(stream);
    return is_read;
}

static int read_time(struct lines *lines)
{
    int minutes = lines_int(lines, "hour", 0, 24) * MINUTES_PER_HOUR;
    return minutes + lines_int(lines, "minute", 0, 59);
}

/* Line 4 of a .pdt: dawn, dusk and the hours of twilight. */
static bool translate_night(struct script *script, const char *path, const struct profile *profile)
{
    enum { DAYLIGHT_LINE = 4 };
    struct lines lines = {text_stream_open(path, script->errors), script->errors, "parameter file"};
    if (!lines.stream)
        return false;
    for (int i = 0; i < DAYLIGHT_LINE; i++)
        lines_expect(&lines, "the times of dawn and dusk");
    int dawn = read_time(&lines);
    int dusk = read_time(&lines);
    if (profile->has_twilight_after_dusk && lines_words_left(&lines) > 0)
        dusk += lines_int(&lines, "hours of twilight", 0, 12) * MINUTES_PER_HOUR;
    buffer_add(&script->line, "night ");
    calendar_print_time(&script->line, dusk % MINUTES_PER_DAY);
    buffer_add_char(&script->line, ' ');
    calendar_print_time(&script->line, dawn % MINUTES_PER_DAY);
    script_end_line(script, lines_position(&lines));
    text_stream_close(lines.stream);
    return !lines.failed;
}

static void translate_heading(struct script *script, const struct scenario *scenario, const struct profile *profile)
{
    buffer_add(&script->line, "title ");
    log_write_quoted(&script->line, scenario->title);
    script_end_line(script, scenario->at);
    for (size_t i = 0; i < COUNT_OF(profile->sides); i++) {
        buffer_add(&script->line, "side ");
        log_write_word(&script->line, profile->sides[i]);
        script_end_line(script, scenario->at);
    }
    buffer_add(&script->line, "start ");
    calendar_print_date(&script->line, scenario->day);
    buffer_add_char(&script->line, ' ');
    calendar_print_time(&script->line, scenario->minutes);
    buffer_format(&script->line, " turn=%d side=", scenario->turn);
    log_write_word(&script->line, profile->sides[scenario->side_to_move]);
    if (scenario->is_save)
        buffer_format(&script->line, " phase=%d saved", scenario->phase);
    if (scenario->last_turn > 0)
        buffer_format(&script->line, " final=%d", scenario->last_turn);
    script_end_line(script, scenario->at);
}

/* Only one fan-made reader vouches for this line of the header. */
static void translate_losses(struct script *script, const struct scenario *scenario, const struct profile *profile)
{
    for (size_t side = 0; side < COUNT_OF(profile->sides) && scenario->is_save && scenario->has_losses; side++) {
        int64_t foot = (int64_t)scenario->losses[0][side] * profile->men_per_point;
        int64_t horse = (int64_t)scenario->losses[1][side] * profile->men_per_point;
        if (foot > LIMIT_NUMBER || horse > LIMIT_NUMBER)
            continue;
        buffer_add(&script->line, "losses ");
        log_write_word(&script->line, profile->sides[side]);
        buffer_format(&script->line, " infantry=%d cavalry=%d artillery=%d estimated", (int)foot, (int)horse,
                      scenario->losses[2][side]);
        script_end_line(script, scenario->at);
    }
}

static bool translate(struct reader *reader, struct script *script)
{
    const struct read_context *context = reader->context;
    struct errors *errors = script->errors = context->errors;
    struct scenario scenario;
    if (!scenario_read(&scenario, reader->stream, reader->context))
        return false;
    size_t known_errors = errors_count(errors);
    const char *map_path = find_companion(context, scenario.map, "map", "Maps", false);
    const char *members_path = find_companion(context, scenario.order_of_battle, "order of battle", "OOBs", false);
    const char *parameters_path = find_companion(context, scenario.parameters, "parameter file", "Data", true);
    struct map map = {0};
    struct table members = {0};
    if (errors_count(errors) > known_errors || !map_path || !members_path ||
        !map_read(&map, map_path, &context->allowed, errors) || !read_members(&members, members_path, context))
        return false;
    translate_heading(script, &scenario, context->profile);
    if (parameters_path && !translate_night(script, parameters_path, context->profile))
        return false;
    translate_map(script, &map, &scenario);
    translate_losses(script, &scenario, context->profile);
    return translate_counters(script, &scenario, &members, context) && !errors->arena->failed;
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct tiller_state *state = reader->state;
    struct scanner scanner = {.arena = &reader->scratch, .errors = reader->context->errors};
    if (!state->is_translated) {
        state->is_translated = true;
        *statement = (struct statement){&common_verbs[COMMON_HEADER], text_stream_position(reader->stream)};
        scanner.cursor = arena_format(&reader->scratch, "%d", RECORD_VERSION);
        bool is_read = scanner.cursor && translate(reader, &state->script) && log_parse_arguments(&scanner, statement);
        return is_read ? READ_STATEMENT : READ_ABORTED;
    }
    if (state->given == state->script.count)
        return READ_END;
    const struct script_line *line = &state->script.lines[state->given++];
    scanner.cursor = line->text;
    /* The number of a line would tell how many unseen counters stand before it. */
    scanner.at = reader->context->audience == FOR_ONE_SIDE ? (struct position){.file = line->at.file} : line->at;
    return log_parse_line(&scanner, reader->grammar, statement) ? READ_STATEMENT : READ_ERROR;
}

static bool inspect(struct reader *reader, struct listing *listing)
{
    static const struct listing_column columns[] = {{"id"},      {"strength"}, {"x"},
                                                    {"y"},       {"facing"},   {"slot"},
                                                    {"fatigue"}, {"movement"}, {"flags", .holds_bits = true},
                                                    {"extra"},   {"line"}};
    struct errors *errors = reader->context->errors;
    struct scenario scenario;
    if (!scenario_read(&scenario, reader->stream, reader->context))
        return false;
    *listing = (struct listing){
        .heading = {{"title", datum_text(scenario.title)},
                    {"kind", datum_text(scenario.is_mailed ? "mailed save"
                                        : scenario.is_save ? "save"
                                                           : "scenario")},
                    {"turn", datum_number(scenario.turn)},
                    {"side_to_move", datum_number(scenario.side_to_move)},
                    {"phase", datum_number(scenario.phase)},
                    {"last_turn", datum_number(scenario.last_turn)},
                    {"map", datum_text(scenario.map.name)},
                    {"oob", datum_text(scenario.order_of_battle.name)},
                    {"pdt", datum_text(scenario.parameters.name)}},
        .row_name = "counters",
        .columns = columns,
        .column_count = COUNT_OF(columns),
    };
    for (size_t i = 0; i < scenario.counter_count; i++) {
        const struct counter *counter = &scenario.counters[i];
        struct datum row[COUNT_OF(columns)] = {
            datum_text(counter->path),      datum_number(counter->strength), datum_number(counter->x),
            datum_number(counter->y),       datum_number(counter->facing),   datum_number(counter->slot),
            datum_number(counter->fatigue), datum_number(counter->movement), datum_number(counter->flags),
            datum_text(counter->extra),     datum_number(counter->at.line)};
        if (counter->arrival == 0 && !listing_add_row(listing, errors->arena, row))
            return false;
    }
    return true;
}

static bool stamp(struct reader *reader, struct stamp *stamp)
{
    struct scenario scenario;
    if (!scenario_read(&scenario, reader->stream, reader->context))
        return false;
    const char *game = arena_format(reader->context->errors->arena, "%s\n%s\n%s", scenario.title, scenario.map.name,
                                    scenario.order_of_battle.name);
    *stamp =
        (struct stamp){game, scenario.title, scenario.is_save, scenario.turn, scenario.side_to_move, scenario.phase};
    return game != NULL;
}

static void close_tiller(struct reader *reader)
{
    struct tiller_state *state = reader->state;
    buffer_free(&state->script.line);
}

const struct format tiller_format = {
    "a Tiller file", sizeof(struct tiller_state), scenario_recognise, next, inspect, stamp, close_tiller};
