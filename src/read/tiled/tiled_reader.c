/* A hexagonal map from the Tiled editor, read as the ground of a hex game. */
#include "base/xml/xml_prologue.h"
#include "read/format.h"
#include "read/header.h"
#include "read/tiled/tiled_map.h"
#include "record/log_parser.h"
#include "record/log_writer.h"

#include <stdlib.h>

enum { HEXES_PER_LINE = 16 };

enum step { STEP_HEADER, STEP_TITLE, STEP_MAP, STEP_TERRAIN, STEP_ELEVATION, STEP_ROAD, STEP_END };

struct tiled_state {
    struct tiled_map map;
    enum step step;
    int next_hex;
    struct buffer line;
};

static bool recognise(const char *text)
{
    return xml_has_root(text, "map");
}

static bool read_map(struct reader *reader)
{
    struct tiled_state *state = reader->state;
    const struct verb *terrain = grammar_find_verb(reader->context->grammars(0), "terrain");
    state->map.terrains = terrain->fields[0].choices;
    return tiled_map_read(&state->map, reader->stream, reader->context);
}

static const struct map_property *find_property(const struct tiled_map *map, const char *name)
{
    for (size_t i = 0; i < map->property_count; i++) {
        if (text_same(map->properties[i].name, name) && *map->properties[i].value)
            return &map->properties[i];
    }
    return NULL;
}

static void spell_title(struct buffer *line, const struct tiled_map *map)
{
    const struct map_property *title = find_property(map, "title");
    if (title) {
        buffer_add(line, "title ");
        log_write_quoted(line, title->value);
    }
}

/* What Tiled has no setting for, the map's properties may say in the log's own words. */
static void spell_map(struct buffer *line, const struct tiled_map *map, const struct verb *verb)
{
    buffer_format(line, "map %d %d top=%s stagger=%s", map->width, map->height, map->is_pointy ? "pointy" : "flat",
                  map->is_odd_shifted ? "odd" : "even");
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct map_property *property = find_property(map, verb->fields[i].name);
        if (property && (verb->fields[i].style & FIELD_KEYED)) {
            buffer_format(line, " %s=", verb->fields[i].name);
            log_write_word(line, property->value);
        }
    }
}

/* 0 where the hex is as a fresh map has it. */
static int value_of(const struct meaning *hex, enum step step)
{
    return step == STEP_TERRAIN     ? hex->terrain - 1
           : step == STEP_ELEVATION ? hex->elevation
                                    : hex->road == ROAD_PRESENT;
}

static void make_fresh(struct meaning *hex, enum step step)
{
    if (step == STEP_TERRAIN)
        hex->terrain = 1;
    else if (step == STEP_ELEVATION)
        hex->elevation = 0;
    else
        hex->road = ROAD_ABSENT;
}

/* Takes the hex and those like it in the rest of its row off the map, and into a statement. */
static void spell_row(struct buffer *line, struct tiled_map *map, enum step step, int column, int row)
{
    int value = value_of(tiled_map_hex(map, column, row), step);
    if (value == 0)
        return;
    if (step == STEP_TERRAIN)
        buffer_format(line, "terrain %s", map->terrains[value]);
    else if (step == STEP_ELEVATION)
        buffer_format(line, "elevation %d", value);
    else
        buffer_add(line, "road");
    for (int count = 0; column < map->width && count < HEXES_PER_LINE; column++) {
        struct meaning *hex = tiled_map_hex(map, column, row);
        if (value_of(hex, step) == value) {
            buffer_format(line, " %d,%d", column, row);
            make_fresh(hex, step);
            count++;
        }
    }
}

static void advance(struct tiled_state *state, const struct grammar *grammar)
{
    struct tiled_map *map = &state->map;
    if (state->step == STEP_TITLE) {
        spell_title(&state->line, map);
    } else if (state->step == STEP_MAP) {
        spell_map(&state->line, map, grammar_find_verb(grammar, "map"));
    } else {
        spell_row(&state->line, map, state->step, state->next_hex % map->width, state->next_hex / map->width);
        if (++state->next_hex < map->width * map->height)
            return;
    }
    state->next_hex = 0;
    state->step++;
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct tiled_state *state = reader->state;
    struct scanner scanner = {.arena = &reader->scratch, .errors = reader->context->errors, .at = state->map.at};
    if (state->step == STEP_HEADER) {
        bool is_read = read_map(reader);
        state->step = is_read ? STEP_TITLE : STEP_END;
        return is_read && header_make(statement, state->map.at, &reader->scratch) ? READ_STATEMENT : READ_ABORTED;
    }
    buffer_truncate(&state->line, 0);
    while (state->line.length == 0 && state->step < STEP_END)
        advance(state, reader->grammar);
    reader->scratch.failed = reader->scratch.failed || state->line.failed;
    if (state->line.length == 0)
        return READ_END;
    scanner.cursor = buffer_text(&state->line);
    return log_parse_line(&scanner, reader->grammar, statement) ? READ_STATEMENT : READ_ABORTED;
}

static bool inspect(struct reader *reader, struct listing *listing)
{
    static const struct listing_column columns[] = {{"x"}, {"y"}, {"terrain"}, {"elevation"}, {"road"}};
    const struct tiled_state *state = reader->state;
    const struct tiled_map *map = &state->map;
    if (!read_map(reader))
        return false;
    *listing = (struct listing){
        .heading = {{"kind", datum_text("Tiled map")},
                    {"columns", datum_number(map->width)},
                    {"rows", datum_number(map->height)},
                    {"top", datum_text(map->is_pointy ? "pointy" : "flat")},
                    {"stagger", datum_text(map->is_odd_shifted ? "odd" : "even")}},
        .row_name = "hexes",
        .columns = columns,
        .column_count = COUNT_OF(columns),
    };
    for (int i = 0; i < map->width * map->height; i++) {
        const struct meaning *hex = tiled_map_hex(map, i % map->width, i / map->width);
        struct datum row[COUNT_OF(columns)] = {datum_number(i % map->width), datum_number(i / map->width),
                                               datum_text(map->terrains[hex->terrain - 1]),
                                               datum_number(hex->elevation), datum_truth(hex->road == ROAD_PRESENT)};
        if (!listing_add_row(listing, reader->context->errors->arena, row))
            return false;
    }
    return true;
}

static void close_tiled(struct reader *reader)
{
    struct tiled_state *state = reader->state;
    free(state->map.hexes);
    buffer_free(&state->line);
}

const struct format tiled_format = {.name = "a Tiled map",
                                    .state_size = sizeof(struct tiled_state),
                                    .recognise = recognise,
                                    .next = next,
                                    .inspect = inspect,
                                    .close = close_tiled};
