/* The map: its hexes and their names, and its terrain from pieces or from a file that the mapping names. */
#include "read/vassal/translate/translation.h"
#include "record/log_writer.h"

#include <string.h>

static void say_hexes(struct file_translation *file)
{
    const struct battlefield *field = &file->game->field;
    bool faces_sides = mapping_facing_parity(file->game->mapping, field->is_pointy) == field->is_pointy;
    say(file, "map %d %d top=%s stagger=%s facings=%s\n", field->columns, field->rows,
        field->is_pointy ? "pointy" : "flat", field->is_odd_shifted ? "odd" : "even", faces_sides ? "side" : "corner");
    for (int row = 0; row < field->rows; row++) {
        int first = row * field->columns;
        size_t blocked = 0;
        if (field->by_name.count > 0) {
            say(file, "names 0,%d", row);
            for (int cell = first; cell < first + field->columns; cell++)
                say_word(file, field->cells[cell].name ? field->cells[cell].name : "-");
            say_end(file, NULL);
        }
        for (int cell = first; cell < first + field->columns; cell++) {
            if (field->cells[cell].is_hex)
                continue;
            say(file, "%s", blocked++ == 0 ? "terrain blocked" : "");
            say_cell(file, "", cell);
        }
        if (blocked > 0)
            say_end(file, NULL);
    }
}

static void say_unknowns(struct file_translation *file)
{
    static const char *const of_units[] = {"side", "arm", "class", "order", "formation", "facing", "parent", "brigade"};
    const struct mapping *mapping = file->game->mapping;
    bool has_heights = false;
    bool has_roads = false;
    for (const struct mapping_row *tile = mapping->tiles; tile && mapping->elsewhere; tile = tile->next) {
        has_heights = has_heights || tile->elevation;
        has_roads = has_roads || tile->has_road;
    }
    say(file, "unknown terrain%s%s hexside bridge%s", has_heights ? "" : " elevation", has_roads ? "" : " road",
        mapping->strength.is_given ? "" : " strength");
    for (size_t i = 0; i < COUNT_OF(of_units); i++) {
        if (!mapping->fields[verb_find_field(mapping->unit_verb, of_units[i])].is_given)
            say(file, " %s", of_units[i]);
    }
    say_end(file, NULL);
    if (mapping->elsewhere)
        say(file, "elsewhere %s\n", mapping->elsewhere);
}

/* A file with terrain that is being laid over the hexes. */
struct chart {
    struct file_translation *file;
    int origin;
    bool is_odd_shifted;
};

static bool is_chosen(const struct statement *statement, const char *field, const char *word)
{
    const struct item *item = statement_item(statement, field);
    return item &&
           strcmp(statement->verb->fields[verb_find_field(statement->verb, field)].choices[item->number], word) == 0;
}

static bool lay_chart(struct chart *chart, const struct statement *map)
{
    struct translation *game = chart->file->game;
    if (is_chosen(map, "top", "pointy") != game->field.is_pointy)
        return errors_add(game->errors, map->at, "this map does not fit over the game's, whose hexes have %s tops",
                          game->field.is_pointy ? "pointy" : "flat");
    const struct item *first = statement_item(map, "names");
    if (first && !game->mapping->terrain_origin &&
        (chart->origin = battlefield_named(&game->field, first->text)) == OFF_FIELD)
        return errors_add(game->errors, map->at, "this map begins at %s, which is no hex of the game's map",
                          first->text);
    chart->is_odd_shifted = is_chosen(map, "stagger", "odd");
    for (struct point hex = {0}; hex.y < statement_item(map, "rows")->number && hex.y < LIMIT_MAP_SIDE; hex.y++) {
        size_t count = 0;
        for (hex.x = 0; hex.x < statement_item(map, "columns")->number && hex.x < LIMIT_MAP_SIDE; hex.x++) {
            int cell = battlefield_under(&game->field, chart->origin, chart->is_odd_shifted, hex);
            if (cell == OFF_FIELD)
                continue;
            game->base_terrain[cell] = "clear";
            say(chart->file, "%s", count++ == 0 ? "terrain clear" : "");
            say_cell(chart->file, "", cell);
        }
        if (count > 0)
            say_end(chart->file, NULL);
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
        hexes->items[kept++] =
            (struct item){field->cells[cell].name, .x = cell % field->columns, .y = cell / field->columns};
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
    const struct item *kind = statement_item(statement, "terrain");
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (verb->fields[i].type == FIELD_CELL &&
            !carry_over(chart, &statement->arguments[i], kind ? verb->fields[0].choices[kind->number] : NULL))
            return true;
    }
    statement->comment = NULL;
    log_write_statement(&chart->file->script, statement);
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
    say_hexes(file);
    say_unknowns(file);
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
    const char *starts[] = {
        !decides_terrain(changed) ? NULL
        : terrain                 ? arena_format(&file->scratch, "terrain %s", terrain)
                                  : "uncharted",
        changed->elevation ? arena_format(&file->scratch, "elevation %s", elevation) : NULL,
        changed->has_road && has_road ? "road" : NULL,
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (!starts[i])
            continue;
        say(file, "%s", starts[i]);
        say_cell(file, "", cell);
        say_end(file, NULL);
    }
}
