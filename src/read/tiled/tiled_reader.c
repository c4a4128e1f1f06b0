/* A hexagonal map from the Tiled editor, read as the ground of a hex game. */
#include "base/xml/xml_parser.h"
#include "read/format.h"
#include "read/tiled/tiled_map.h"
#include "record/hex_fields.h"

#include <stdlib.h>

enum { HEXES_PER_LINE = 16 };

enum step { STEP_HEADER, STEP_TITLE, STEP_MAP, STEP_TERRAIN, STEP_ELEVATION, STEP_ROAD, STEP_END };

struct tiled_state {
    struct tiled_map map;
    enum step step;
    int next_hex;
};

static bool recognise(const char *text)
{
    return xml_has_root(text, "map");
}

static bool read_map(struct reader *reader)
{
    struct tiled_state *state = reader->state;
    state->map.terrains = &reader->grammar->hex->terrains;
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

static bool translate_title(struct builder *out, const struct tiled_map *map)
{
    const struct map_property *title = find_property(map, "title");
    if (!title)
        return true;
    build_begin_common(out, COMMON_TITLE, map->at);
    build_text(out, COMMON_FIELD, title->value);
    return build_end(out);
}

/* What Tiled has no setting for, the map's properties may say in the log's own words. */
static bool translate_size(struct builder *out, const struct tiled_map *map)
{
    build_begin(out, VERB_MAP, map->at);
    build_number(out, MAP_FIELD_COLUMNS, map->width);
    build_number(out, MAP_FIELD_ROWS, map->height);
    build_word(out, MAP_FIELD_TOP, map->is_pointy ? "pointy" : "flat");
    build_word(out, MAP_FIELD_STAGGER, map->is_odd_shifted ? "odd" : "even");
    const struct verb *verb = out->statement.verb;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct map_property *property = find_property(map, verb->fields[i].name);
        if (property && (verb->fields[i].style & FIELD_KEYED))
            build_word(out, (int)i, property->value);
    }
    return build_end(out);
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

/* Gives the field for the hexes. */
static int begin_list(struct builder *out, enum step step, int value, struct position at)
{
    if (step == STEP_TERRAIN) {
        build_begin(out, VERB_TERRAIN, at);
        build_choice(out, TERRAIN_FIELD_TERRAIN, value);
        return TERRAIN_FIELD_HEXES;
    }
    if (step == STEP_ELEVATION) {
        build_begin(out, VERB_ELEVATION, at);
        build_number(out, ELEVATION_FIELD_LEVEL, value);
        return ELEVATION_FIELD_HEXES;
    }
    build_begin(out, VERB_ROAD, at);
    return ROAD_FIELD_HEXES;
}

/* Takes the hex and those like it in the rest of its row off the map, and into a statement. */
static bool translate_row(struct builder *out, struct tiled_map *map, enum step step, int column, int row)
{
    int value = value_of(tiled_map_hex(map, column, row), step);
    if (value == 0)
        return true;
    int hexes = begin_list(out, step, value, map->at);
    for (int count = 0; column < map->width && count < HEXES_PER_LINE; column++) {
        struct meaning *hex = tiled_map_hex(map, column, row);
        if (value_of(hex, step) == value) {
            build_cell(out, hexes, column, row);
            make_fresh(hex, step);
            count++;
        }
    }
    return build_end(out);
}

static bool advance(struct builder *out, struct tiled_state *state)
{
    struct tiled_map *map = &state->map;
    enum step step = state->step;
    int hex = state->next_hex;
    if (step < STEP_TERRAIN || ++state->next_hex == map->width * map->height) {
        state->next_hex = 0;
        state->step++;
    }
    if (step < STEP_TERRAIN)
        return (step == STEP_TITLE ? translate_title : translate_size)(out, map);
    return translate_row(out, map, step, hex % map->width, hex / map->width);
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct tiled_state *state = reader->state;
    if (state->step == STEP_HEADER) {
        bool is_read = read_map(reader);
        state->step = is_read ? STEP_TITLE : STEP_END;
        return is_read ? reader_give_header(reader, statement, state->map.at) : READ_ABORTED;
    }
    while (!statement_queue_next(&reader->queue, statement)) {
        if (state->step == STEP_END)
            return READ_END;
        if (!advance(&reader->builder, state))
            return READ_ABORTED;
    }
    return READ_STATEMENT;
}

static bool inspect(struct reader *reader, struct listing *listing)
{
    static const struct listing_column columns[] = {{"x"}, {"y"}, {"terrain"}, {"elevation"}, {"road"}};
    const struct tiled_state *state = reader->state;
    const struct tiled_map *map = &state->map;
    if (!read_map(reader))
        return false;
    *listing = (struct listing){
        .heading = {{"kind", datum_text(N_IN("kind", "Tiled map"))},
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
                                               datum_text(map->terrains->words[hex->terrain - 1]),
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
}

const struct format tiled_format = {.name = N_("a Tiled map"),
                                    .state_size = sizeof(struct tiled_state),
                                    .recognise = recognise,
                                    .board = HEX_BOARD,
                                    .next = next,
                                    .inspect = inspect,
                                    .close = close_tiled};
