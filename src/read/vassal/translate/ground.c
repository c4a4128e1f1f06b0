/* The map: its hexes and their names, and its terrain from pieces or from a file that the mapping names. */
#include "read/vassal/translate/translation.h"

#include <string.h>

static void begin_terrain(struct file_translation *file, const char *terrain)
{
    begin_statement(file, VERB_TERRAIN);
    build_unit_value(&file->out, TERRAIN_FIELD_TERRAIN, marked_word(terrain));
}

static void emit_hexes(struct file_translation *file)
{
    const struct battlefield *field = &file->game->field;
    bool faces_sides = mapping_facing_parity(file->game->mapping, field->is_pointy) == field->is_pointy;
    struct builder *out = &file->out;
    begin_statement(file, VERB_MAP);
    build_number(out, MAP_FIELD_COLUMNS, field->columns);
    build_number(out, MAP_FIELD_ROWS, field->rows);
    build_word(out, MAP_FIELD_TOP, field->is_pointy ? "pointy" : "flat");
    build_word(out, MAP_FIELD_STAGGER, field->is_odd_shifted ? "odd" : "even");
    build_word(out, MAP_FIELD_FACINGS, faces_sides ? "side" : "corner");
    build_end(out);
    for (int row = 0; row < field->rows; row++) {
        int first = row * field->columns;
        if (field->by_name.count > 0) {
            begin_statement(file, VERB_NAMES);
            build_cell(out, NAMES_FIELD_HEX, 0, row);
            for (int cell = first; cell < first + field->columns; cell++)
                build_word(out, NAMES_FIELD_NAMES, field->cells[cell].name ? field->cells[cell].name : "-");
            build_end(out);
        }
        begin_terrain(file, "blocked");
        for (int cell = first; cell < first + field->columns; cell++) {
            if (!field->cells[cell].is_hex)
                add_cell(file, TERRAIN_FIELD_HEXES, cell);
        }
        build_end_list(out, TERRAIN_FIELD_HEXES);
    }
}

static void emit_unknowns(struct file_translation *file)
{
    static const int of_units[] = {UNIT_FIELD_SIDE,      UNIT_FIELD_ARM,    UNIT_FIELD_CLASS,  UNIT_FIELD_ORDER,
                                   UNIT_FIELD_FORMATION, UNIT_FIELD_FACING, UNIT_FIELD_PARENT, UNIT_FIELD_BRIGADE};
    const struct mapping *mapping = file->game->mapping;
    bool has_heights = false;
    bool has_roads = false;
    for (const struct mapping_row *tile = mapping->tiles; tile && mapping->elsewhere; tile = tile->next) {
        has_heights = has_heights || tile->elevation;
        has_roads = has_roads || tile->has_road;
    }
    const char *const facts[] = {"terrain",
                                 has_heights ? NULL : "elevation",
                                 has_roads ? NULL : "road",
                                 "hexside",
                                 "bridge",
                                 mapping->strength.is_given ? NULL : "strength"};
    begin_statement(file, VERB_UNKNOWN);
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        build_word(&file->out, UNKNOWN_FIELD_FACTS, facts[i]);
    for (size_t i = 0; i < COUNT_OF(of_units); i++) {
        if (!mapping->fields[of_units[i]].is_given)
            build_word(&file->out, UNKNOWN_FIELD_FACTS, mapping->unit_verb->fields[of_units[i]].name);
    }
    build_end(&file->out);
    if (mapping->elsewhere) {
        begin_statement(file, VERB_ELSEWHERE);
        build_unit_value(&file->out, TERRAIN_FIELD_TERRAIN, marked_word(mapping->elsewhere));
        build_end(&file->out);
    }
}

/* A file with terrain that is being laid over the hexes. */
struct chart {
    struct file_translation *file;
    int origin;
    bool is_odd_shifted;
};

static bool is_chosen(const struct statement *statement, int field, const char *word)
{
    const struct argument *argument = &statement->arguments[field];
    return argument->count > 0 && strcmp(statement->verb->fields[field].choices[argument->items->number], word) == 0;
}

static bool lay_chart(struct chart *chart, const struct statement *map)
{
    struct translation *game = chart->file->game;
    if (is_chosen(map, MAP_FIELD_TOP, "pointy") != game->field.is_pointy)
        return errors_add(game->errors, map->at, "this map does not fit over the game's, whose hexes have %s tops",
                          game->field.is_pointy ? "pointy" : "flat");
    const struct item *first = map->arguments[MAP_FIELD_NAMES].count > 0 ? map->arguments[MAP_FIELD_NAMES].items : NULL;
    if (first && !game->mapping->terrain_origin &&
        (chart->origin = battlefield_named(&game->field, first->text)) == OFF_FIELD)
        return errors_add(game->errors, map->at, "this map begins at %s, which is no hex of the game's map",
                          first->text);
    chart->is_odd_shifted = is_chosen(map, MAP_FIELD_STAGGER, "odd");
    int columns = map->arguments[MAP_FIELD_COLUMNS].items->number;
    int rows = map->arguments[MAP_FIELD_ROWS].items->number;
    for (struct point hex = {0}; hex.y < rows && hex.y < LIMIT_MAP_SIDE; hex.y++) {
        begin_terrain(chart->file, "clear");
        for (hex.x = 0; hex.x < columns && hex.x < LIMIT_MAP_SIDE; hex.x++) {
            int cell = battlefield_under(&game->field, chart->origin, chart->is_odd_shifted, hex);
            if (cell == OFF_FIELD)
                continue;
            game->base_terrain[cell] = "clear";
            add_cell(chart->file, TERRAIN_FIELD_HEXES, cell);
        }
        build_end_list(&chart->file->out, TERRAIN_FIELD_HEXES);
    }
    return true;
}

/* Leaves the hexes that the game's map has too, under its names. False if there is none. */
static bool carry_over(const struct chart *chart, struct argument *hexes, const char *terrain)
{
    const struct translation *game = chart->file->game;
    const struct battlefield *field = &game->field;
    size_t kept = 0;
    for (size_t i = 0; i < hexes->count; i++) {
        const struct item *hex = &hexes->items[i];
        int cell = hex->text
                       ? battlefield_named(field, hex->text)
                       : battlefield_under(field, chart->origin, chart->is_odd_shifted, (struct point){hex->x, hex->y});
        if (cell == OFF_FIELD && hex->text)
            errors_add(game->errors, game->mapping->terrain_file_at,
                       "that file names the hex \"%s\", which the game's map lacks", hex->text);
        if (cell == OFF_FIELD)
            continue;
        const char *name = field->cells[cell].name;
        hexes->items[kept++] = name ? (struct item){name, .x = -1, .y = -1}
                                    : (struct item){.x = cell % field->columns, .y = cell / field->columns};
        game->base_terrain[cell] = terrain ? terrain : game->base_terrain[cell];
    }
    hexes->count = kept;
    return kept > 0;
}

static bool take_from_chart(struct chart *chart, struct statement *statement)
{
    static const char *const wanted[] = {"terrain", "elevation", "road", "hexside", "bridge", "area", NULL};
    const struct verb *verb = statement->verb;
    if (strcmp(verb->name, "map") == 0)
        return lay_chart(chart, statement);
    if (text_index(wanted, verb->name) < 0)
        return true;
    const struct item *kind = verb->code == VERB_TERRAIN ? statement->arguments[TERRAIN_FIELD_TERRAIN].items : NULL;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (verb->fields[i].type == FIELD_CELL &&
            !carry_over(chart, &statement->arguments[i],
                        kind ? verb->fields[TERRAIN_FIELD_TERRAIN].choices[kind->number] : NULL))
            return true;
    }
    statement->at = step_position(chart->file);
    struct statement_sink sink = chart->file->out.sink;
    sink.take(sink.user, statement);
    return true;
}

static bool read_chart(struct file_translation *file, const struct read_context *of_game)
{
    const struct mapping *mapping = file->game->mapping;
    struct errors *errors = of_game->errors;
    struct chart chart = {file,
                          mapping->terrain_origin ? battlefield_named(&file->game->field, mapping->terrain_origin) : 0,
                          file->game->field.is_odd_shifted};
    if (chart.origin == OFF_FIELD)
        return errors_add(errors, mapping->terrain_file_at, "the origin \"%s\" is no hex of the game's map",
                          mapping->terrain_origin);
    struct read_context context = {of_game->grammars,
                                   allowed_folders_around(errors->arena, mapping->terrain_file_at.file, NULL),
                                   of_game->profile, errors};
    context.path = locate_file(
        &context.allowed, (struct wanted_file){mapping->terrain_file, "map", NULL, mapping->terrain_file_at}, errors);
    struct reader *reader = context.path ? reader_open(text_stream_open(context.path, errors), &context) : NULL;
    enum read_result result = reader ? READ_STATEMENT : READ_ABORTED;
    for (struct statement statement; result == READ_STATEMENT;) {
        result = reader_next(reader, &statement);
        if (result == READ_STATEMENT && reader_grammar(reader) == file->game->grammar &&
            !take_from_chart(&chart, &statement))
            result = READ_ABORTED;
    }
    reader_close(reader);
    return result == READ_END;
}

bool translate_field(struct file_translation *file, const struct read_context *context)
{
    struct translation *game = file->game;
    size_t size = (size_t)game->field.columns * (size_t)game->field.rows;
    game->base_terrain = arena_array(game->errors->arena, size, sizeof *game->base_terrain);
    if (!game->base_terrain)
        return false;
    for (size_t i = 0; i < size; i++)
        game->base_terrain[i] = game->mapping->elsewhere;
    emit_hexes(file);
    emit_unknowns(file);
    if (game->field.has_stray_hexes)
        add_note(
            file,
            "Some hexes of the map \"%s\" do not line up with its largest grid. Pieces on them count as off the map.",
            map_name(game->field.layout->map));
    return !game->mapping->terrain_file || read_chart(file, context);
}

/* A tile that gives nothing makes the terrain unknown. */
static bool decides_terrain(const struct mapping_row *tile)
{
    return tile->value || (!tile->elevation && !tile->has_road);
}

void translate_tiles(struct file_translation *file, int cell, const struct mapping_row *changed)
{
    const char *terrain = file->game->base_terrain[cell];
    const char *elevation = "0";
    bool has_road = false;
    for (const struct counter *counter = file->game->first_counter; counter; counter = counter->next) {
        const struct mapping_row *tile = counter->look.cell == cell ? counter->look.tile : NULL;
        terrain = tile && decides_terrain(tile) ? tile->value : terrain;
        elevation = tile && tile->elevation ? tile->elevation : elevation;
        has_road = has_road || (tile && tile->has_road);
    }
    if (decides_terrain(changed)) {
        if (terrain)
            begin_terrain(file, terrain);
        else
            begin_statement(file, VERB_UNCHARTED);
        add_cell(file, terrain ? TERRAIN_FIELD_HEXES : ROAD_FIELD_HEXES, cell);
        end_statement(file, NULL);
    }
    if (changed->elevation) {
        begin_statement(file, VERB_ELEVATION);
        build_typed(&file->out, ELEVATION_FIELD_LEVEL, elevation);
        add_cell(file, ELEVATION_FIELD_HEXES, cell);
        end_statement(file, NULL);
    }
    if (changed->has_road && has_road) {
        begin_statement(file, VERB_ROAD);
        add_cell(file, ROAD_FIELD_HEXES, cell);
        end_statement(file, NULL);
    }
}
