/* Terrain from a file that the mapping names, in any format that can be read. */
#include "read/vassal/translate/translation.h"

#include <string.h>

/* A file with terrain that is being laid over the hexes. */
struct overlay {
    struct file_translation *file;
    int origin;
    bool is_odd_shifted;
    bool only_measures; /* it takes the size of the map, and states nothing */
};

static bool is_chosen(const struct statement *statement, int field, const char *word)
{
    const struct argument *argument = &statement->arguments[field];
    return argument->count > 0 && strcmp(statement->verb->fields[field].choices[argument->items->number], word) == 0;
}

static bool take_map(struct overlay *overlay, const struct statement *map)
{
    struct translation *game = overlay->file->game;
    if (is_chosen(map, MAP_FIELD_TOP, "pointy") != game->field.is_pointy)
        return errors_add(game->errors, map->at,
                          game->field.is_pointy
                              ? MSG("this map does not fit over the game's, whose hexes have pointy tops")
                              : MSG("this map does not fit over the game's, whose hexes have flat tops"));
    const struct item *first = map->arguments[MAP_FIELD_NAMES].count > 0 ? map->arguments[MAP_FIELD_NAMES].items : NULL;
    if (first && !game->mapping->terrain_origin &&
        (overlay->origin = battlefield_named(&game->field, first->text)) == OFF_FIELD)
        return errors_add(game->errors, map->at,
                          MSG("this map begins at %s, which is no hex of the game's map", first->text));
    overlay->is_odd_shifted = is_chosen(map, MAP_FIELD_STAGGER, "odd");
    int columns = map->arguments[MAP_FIELD_COLUMNS].items->number;
    int rows = map->arguments[MAP_FIELD_ROWS].items->number;
    if (overlay->only_measures) {
        /* A Tiled map by itself cannot have all that a board has. */
        game->has_whole_ground = !text_ends_with(game->mapping->terrain_file, ".tmx");
        return battlefield_cut(&game->field, overlay->origin, overlay->is_odd_shifted, (struct point){columns, rows},
                               game->errors->arena) ||
               errors_add(game->errors, map->at,
                          overlay->is_odd_shifted
                              ? MSG("this map does not fit over the game's, which has stagger=even from there")
                              : MSG("this map does not fit over the game's, which has stagger=odd from there"));
    }
    for (struct point hex = {0}; hex.y < rows && hex.y < LIMIT_MAP_SIDE; hex.y++) {
        begin_terrain(overlay->file, game->mapping->notation->terrains.words[0]);
        for (hex.x = 0; hex.x < columns && hex.x < LIMIT_MAP_SIDE; hex.x++) {
            int cell = battlefield_under(&game->field, overlay->origin, overlay->is_odd_shifted, hex);
            if (cell == OFF_FIELD)
                continue;
            game->base_terrain[cell] = game->mapping->notation->terrains.words[0];
            add_cell(overlay->file, TERRAIN_FIELD_HEXES, cell);
        }
        build_end_list(overlay->file->out, TERRAIN_FIELD_HEXES);
    }
    return true;
}

/* Leaves the hexes that the game's map has too, under its names. False if there is none. */
static bool convert_hexes(const struct overlay *overlay, struct argument *hexes, const char *terrain, bool is_area)
{
    const struct translation *game = overlay->file->game;
    const struct battlefield *field = &game->field;
    size_t kept = 0;
    for (size_t i = 0; i < hexes->count; i++) {
        const struct item *hex = &hexes->items[i];
        int cell = hex->text ? battlefield_named(field, hex->text)
                             : battlefield_under(field, overlay->origin, overlay->is_odd_shifted,
                                                 (struct point){hex->x, hex->y});
        if (cell == OFF_FIELD && hex->text)
            errors_add(game->errors, game->mapping->terrain_file_at,
                       MSG("that file names the hex \"%s\", which the game's map lacks", hex->text));
        if (cell == OFF_FIELD)
            continue;
        const char *name = field->cells[cell].name;
        hexes->items[kept++] = name ? (struct item){name, .x = -1, .y = -1}
                                    : (struct item){.x = cell % field->columns, .y = cell / field->columns};
        game->base_terrain[cell] = terrain ? terrain : game->base_terrain[cell];
        game->in_area[cell] |= is_area;
    }
    hexes->count = kept;
    return kept > 0;
}

static bool take_statement(struct overlay *overlay, struct statement *statement)
{
    static const char *const wanted[] = {"terrain", "elevation", "road",      "hexside",
                                         "bridge",  "area",      "elsewhere", NULL};
    const struct verb *verb = statement->verb;
    if (strcmp(verb->name, "map") == 0)
        return take_map(overlay, statement);
    bool is_own = verb->role == ROLE_SETUP && verb->code >= VERB_OF_ATTRIBUTE;
    if (overlay->only_measures || (!is_own && text_index(wanted, verb->name) < 0))
        return true;
    const char *terrain =
        verb->code == VERB_TERRAIN
            ? verb->fields[TERRAIN_FIELD_TERRAIN].choices[statement->arguments[TERRAIN_FIELD_TERRAIN].items->number]
            : NULL;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (verb->fields[i].type == FIELD_CELL &&
            !convert_hexes(overlay, &statement->arguments[i], terrain, verb->code == VERB_AREA))
            return true;
    }
    statement->at = step_position(overlay->file);
    struct statement_sink sink = overlay->file->out->sink;
    sink.take(sink.user, statement);
    return true;
}

/* A log may name one other file as its scenario. */
static bool lay_file(struct overlay *overlay, const struct read_context *of_game, struct wanted_file wanted,
                     bool is_scenario)
{
    const struct translation *game = overlay->file->game;
    struct errors *errors = of_game->errors;
    struct read_context context = {
        of_game->games,
        allowed_folders_around(of_game->allowed.files, errors->arena, game->mapping->terrain_file_at.file, NULL),
        of_game->profile,
        errors,
        .encoding = of_game->encoding,
        .game = game->mapping->game,
        .is_excerpt = true};
    context.path = locate_file(&context.allowed, wanted, errors);
    struct reader *reader =
        context.path ? reader_open(text_stream_open(context.allowed.files, context.path, errors), &context) : NULL;
    enum read_result result = reader ? READ_STATEMENT : READ_ABORTED;
    for (struct statement statement = {0}; result == READ_STATEMENT;) {
        result = reader_next(reader, &statement);
        if (result == READ_STATEMENT && reader_grammar(reader) != game->grammar) {
            errors_add(errors, statement.at,
                       MSG("this file is not of the mapping's game, \"%s\"", game->grammar->game));
            result = READ_ABORTED;
        }
        if (result != READ_STATEMENT)
            continue;
        bool is_taken = statement_is(&statement, COMMON_SCENARIO) && !is_scenario
                            ? lay_file(overlay, of_game,
                                       (struct wanted_file){statement.arguments[COMMON_FIELD].items->text, MSG("map"),
                                                            NULL, statement.at},
                                       true)
                            : take_statement(overlay, &statement);
        result = is_taken ? result : READ_ABORTED;
    }
    reader_close(reader);
    return result == READ_END;
}

static bool read_terrain_file(struct file_translation *file, const struct read_context *of_game, bool only_measures)
{
    const struct mapping *mapping = file->game->mapping;
    struct overlay overlay = {
        file, mapping->terrain_origin ? battlefield_named(&file->game->field, mapping->terrain_origin) : 0,
        file->game->field.is_odd_shifted, only_measures};
    if (overlay.origin == OFF_FIELD)
        return errors_add(of_game->errors, mapping->terrain_file_at,
                          MSG("the origin \"%s\" is no hex of the game's map", mapping->terrain_origin));
    return lay_file(&overlay, of_game,
                    (struct wanted_file){mapping->terrain_file, MSG("map"), NULL, mapping->terrain_file_at}, false);
}

bool fit_to_terrain_file(struct file_translation *file, const struct read_context *of_game)
{
    return !file->game->mapping->terrain_file || !notation_of(file)->moves_by_ends ||
           read_terrain_file(file, of_game, true);
}

bool translate_terrain_file(struct file_translation *file, const struct read_context *of_game)
{
    return !file->game->mapping->terrain_file || read_terrain_file(file, of_game, false);
}
