/* A Tiller scenario or save with its companion files, read as the set-up of a hex game. */
#include "base/limits.h"
#include "base/text/calendar.h"
#include "read/format.h"
#include "read/tiller/companions.h"
#include "read/tiller/lines.h"
#include "read/tiller/translate.h"

/* In the order of their statements. */
enum part {
    PART_HEADING,
    PART_SIZE,
    PART_HEXES,
    PART_HEXSIDES,
    PART_BRIDGES,
    PART_OBJECTIVES,
    PART_LOSSES,
    PART_COUNTERS,
    PARTS
};

struct night {
    int dusk, dawn;
    struct position at; /* it has no file if there is no parameter file */
};

struct tiller_state {
    struct tiller_game game;
    struct night night;
    struct hex_listing hexes;
    bool is_begun;
    enum part part;
    size_t next_of_part;
};

static int read_time(struct lines *lines)
{
    int minutes = lines_int(lines, N_IN("number", "hour"), 0, 24) * MINUTES_PER_HOUR;
    return minutes + lines_int(lines, N_IN("number", "minute"), 0, 59);
}

/* Line 4 of a .pdt: dawn, dusk and the hours of twilight. */
static bool read_night(struct night *night, const char *path, const struct read_context *context)
{
    enum { DAYLIGHT_LINE = 4 };
    struct lines lines = {lines_open(context->allowed.files, path, context->profile->encoding, context->errors),
                          context->errors, MSG("parameter file")};
    if (!lines.stream)
        return false;
    for (int i = 0; i < DAYLIGHT_LINE; i++)
        lines_expect(&lines, MSG("the times of dawn and dusk"));
    int dawn = read_time(&lines);
    int dusk = read_time(&lines);
    if (context->profile->has_twilight_after_dusk && lines_words_left(&lines) > 0)
        dusk += lines_int(&lines, N_IN("number", "hours of twilight"), 0, 12) * MINUTES_PER_HOUR;
    *night = (struct night){dusk % MINUTES_PER_DAY, dawn % MINUTES_PER_DAY, lines_position(&lines)};
    text_stream_close(lines.stream);
    return !lines.failed;
}

static bool read_files(struct tiller_state *state, struct text_stream *stream, const struct read_context *context)
{
    struct tiller_game *game = &state->game;
    struct errors *errors = context->errors;
    game->context = context;
    if (!scenario_read(&game->scenario, stream, context))
        return false;
    size_t known_errors = errors_count(errors);
    const char *map_path = companions_find(context, COMPANION_MAP, game->scenario.map);
    const char *members_path = companions_find(context, COMPANION_MEMBERS, game->scenario.order_of_battle);
    const char *parameters_path = companions_find(context, COMPANION_PARAMETERS, game->scenario.parameters);
    return errors_count(errors) == known_errors && map_path && members_path &&
           companions_read_map(context, map_path, &game->map) &&
           companions_read_members(context, members_path, &game->members) &&
           (!parameters_path || read_night(&state->night, parameters_path, context)) && identify_counters(game) &&
           !errors->arena->failed;
}

static bool translate_heading(struct builder *out, const struct tiller_game *game)
{
    const struct scenario *scenario = &game->scenario;
    const struct profile *profile = game->context->profile;
    struct position at = tiller_position(game, scenario->at);
    build_begin_common(out, COMMON_TITLE, at);
    build_text(out, COMMON_FIELD, scenario->title);
    for (size_t i = 0; i < COUNT_OF(profile->sides); i++) {
        if (!build_end(out))
            return false;
        build_begin(out, VERB_SIDE, at);
        build_word(out, SIDE_FIELD_NAME, profile->sides[i]);
    }
    if (!build_end(out))
        return false;
    build_begin(out, VERB_START, at);
    build_date(out, START_FIELD_DATE, scenario->day);
    build_time(out, START_FIELD_TIME, scenario->minutes);
    build_number(out, START_FIELD_TURN, scenario->turn);
    build_word(out, START_FIELD_SIDE, profile->sides[scenario->side_to_move]);
    if (scenario->is_save)
        build_number(out, START_FIELD_PHASE, scenario->phase);
    build_flag(out, START_FIELD_SAVED, scenario->is_save);
    if (scenario->last_turn > 0)
        build_number(out, START_FIELD_FINAL, scenario->last_turn);
    return build_end(out);
}

static bool translate_night(struct builder *out, const struct tiller_game *game, const struct night *night)
{
    if (!night->at.file)
        return true;
    build_begin(out, VERB_NIGHT, tiller_position(game, night->at));
    build_time(out, NIGHT_FIELD_FROM, night->dusk);
    build_time(out, NIGHT_FIELD_TO, night->dawn);
    return build_end(out);
}

/* Only one fan-made reader vouches for this line of the header. */
static bool translate_losses(struct builder *out, const struct tiller_game *game, size_t side)
{
    const struct scenario *scenario = &game->scenario;
    const struct profile *profile = game->context->profile;
    int64_t foot = (int64_t)scenario->losses[0][side] * profile->men_per_point;
    int64_t horse = (int64_t)scenario->losses[1][side] * profile->men_per_point;
    if (!scenario->is_save || !scenario->has_losses || foot > LIMIT_NUMBER || horse > LIMIT_NUMBER)
        return true;
    build_begin(out, VERB_LOSSES, tiller_position(game, scenario->at));
    build_word(out, LOSSES_FIELD_SIDE, profile->sides[side]);
    build_number(out, verb_find_field(out->statement.verb, "infantry"), foot);
    build_number(out, verb_find_field(out->statement.verb, "cavalry"), horse);
    build_number(out, verb_find_field(out->statement.verb, "artillery"), scenario->losses[2][side]);
    build_mark_estimated(out, true);
    return build_end(out);
}

static bool is_part_done(const struct tiller_state *state)
{
    const struct tiller_game *game = &state->game;
    const size_t counts[PARTS] = {[PART_HEADING] = 1,
                                  [PART_SIZE] = 1,
                                  [PART_HEXSIDES] = (size_t)game->map.height,
                                  [PART_BRIDGES] = game->scenario.bridge_count,
                                  [PART_OBJECTIVES] = game->scenario.objective_count,
                                  [PART_LOSSES] = COUNT_OF(game->context->profile->sides),
                                  [PART_COUNTERS] = game->scenario.counter_count};
    return state->part == PART_HEXES ? state->hexes.is_done : state->next_of_part == counts[state->part];
}

static bool translate_item(struct builder *out, struct tiller_state *state, size_t index)
{
    const struct tiller_game *game = &state->game;
    switch (state->part) {
    case PART_HEADING:
        return translate_heading(out, game) && translate_night(out, game, &state->night);
    case PART_SIZE:
        return translate_size(out, game);
    case PART_HEXES:
        return translate_hexes(out, &game->map, &state->hexes);
    case PART_HEXSIDES:
        return translate_hexsides(out, &game->map, (int)index);
    case PART_BRIDGES:
        return translate_bridge(out, game, &game->scenario.bridges[index]);
    case PART_OBJECTIVES:
        return translate_objective(out, game, &game->scenario.objectives[index]);
    case PART_LOSSES:
        return translate_losses(out, game, index);
    default:
        return (game->stocked ? stock_counter : translate_counter)(out, game, index);
    }
}

/* The statements of the part before have all been read. */
static void begin_next_part(struct tiller_state *state)
{
    const struct read_context *context = state->game.context;
    const struct ground_keeper *ground = &context->ground;
    bool shares_ground = ground->keep && companions_hold_map(context, &state->game.map);
    state->part++;
    state->next_of_part = 0;
    if (state->part == PART_HEXES && shares_ground && ground->give && ground->give(ground->user)) {
        state->part = PART_BRIDGES;
        begin_stocking(&state->game);
    } else if (state->part == PART_BRIDGES && shares_ground) {
        ground->keep(ground->user);
    }
}

static void take_single(void *wanted, const struct statement *built)
{
    *(struct statement *)wanted = *built;
}

/* Items are translated as they are asked for, so that an error costs one statement and can be withheld from a side. */
static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct tiller_state *state = reader->state;
    if (!state->is_begun) {
        state->is_begun = true;
        struct position at = text_stream_position(reader->stream);
        find_unit_keys(&state->game, reader->grammar);
        bool is_read = read_files(state, reader->stream, reader->context);
        state->part = is_read ? PART_HEADING : PARTS;
        return is_read ? reader_give_header(reader, statement, at) : READ_ABORTED;
    }
    while (!statement_queue_next(&reader->queue, statement)) {
        if (state->part == PARTS)
            return READ_END;
        if (is_part_done(state)) {
            begin_next_part(state);
            continue;
        }
        /* An item that is at most one statement needs no copy in the queue. */
        statement_clear(statement);
        struct statement_sink queue = reader->builder.sink;
        if (state->part == PART_HEXES || state->part == PART_COUNTERS)
            reader->builder.sink = (struct statement_sink){take_single, statement};
        bool is_built = translate_item(&reader->builder, state, state->next_of_part++);
        reader->builder.sink = queue;
        if (!is_built) {
            *statement = reader->builder.statement;
            return READ_ERROR;
        }
        if (statement->verb)
            break;
    }
    return READ_STATEMENT;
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
                    {"kind", datum_text(scenario.is_mailed ? N_IN("kind", "mailed save")
                                        : scenario.is_save ? N_IN("kind", "save")
                                                           : N_IN("kind", "scenario"))},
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
    if (!scenario_read_without_counters(&scenario, reader->stream, reader->context))
        return false;
    const char *game = arena_format(reader->context->errors->arena, "%s\n%s\n%s", scenario.title, scenario.map.name,
                                    scenario.order_of_battle.name);
    *stamp =
        (struct stamp){game, scenario.title, scenario.is_save, scenario.turn, scenario.side_to_move, scenario.phase};
    return game != NULL;
}

const struct format tiller_format = {
    N_("a Tiller file"), sizeof(struct tiller_state), scenario_recognise, next, inspect, stamp};
