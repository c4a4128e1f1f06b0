/* Lays the terrain of a file, in any format that can be read, over the hexes. */
#include "read/vassal/terrain_file.h"

#include "read/vassal/translate/translation.h"

const char terrain_module_key[] = "module";
const char terrain_boards_key[] = "boards";

/* Whether the game gets the statement as it stands, but for its hexes. */
static bool is_passed_on(const struct verb *verb)
{
    static const char *const names[] = {"terrain", "elevation", "road",      "hexside", "bridge",
                                        "area",    "elsewhere", "uncharted", NULL};
    return verb->role == ROLE_SETUP && (verb->code >= VERB_OF_ATTRIBUTE || text_index(names, verb->name) >= 0);
}

bool terrain_file_has(const struct statement *statement)
{
    static const enum common_verb head[] = {COMMON_HEADER, COMMON_GAME, COMMON_TITLE, COMMON_COMMENT, COMMON_BLANK};
    for (size_t i = 0; i < COUNT_OF(head); i++) {
        if (statement_is(statement, head[i]))
            return true;
    }
    return is_passed_on(statement->verb) || text_index(WORDS("map", "names", "unknown"), statement->verb->name) >= 0;
}

/* A log may name one other file as its scenario. */
static bool read_file(const struct translation *game, struct read_context context, struct terrain_reader taker,
                      bool is_scenario)
{
    struct errors *errors = context.errors;
    struct reader *reader =
        context.path ? reader_open(text_stream_open(context.allowed.files, context.path, errors), &context) : NULL;
    enum read_result result = reader ? READ_STATEMENT : READ_ABORTED;
    for (struct statement statement = {0}; result == READ_STATEMENT;) {
        result = reader_next(reader, &statement);
        if (result != READ_STATEMENT)
            continue;
        bool is_taken = false;
        if (reader_grammar(reader) != game->grammar) {
            errors_add(errors, statement.at,
                       MSG("this file is not of the mapping's game, \"%s\"", game->grammar->game));
        } else if (statement_is(&statement, COMMON_SCENARIO) && !is_scenario) {
            struct wanted_file wanted = {statement.arguments[COMMON_FIELD].items->text, MSG("map"), NULL, statement.at};
            struct read_context inner = context;
            inner.path = locate_file(&context.allowed, wanted, errors);
            is_taken = read_file(game, inner, taker, true);
        } else {
            is_taken = statement.verb->role != ROLE_SETUP || taker.take(taker.user, &statement);
        }
        result = is_taken ? result : READ_ABORTED;
    }
    reader_close(reader);
    return result == READ_END;
}

bool read_terrain_file(const struct translation *game, const struct terrain_file *terrain,
                       const struct read_context *of_game, struct terrain_reader reader)
{
    struct errors *errors = of_game->errors;
    const char *mapping = terrain->named_at.file;
    struct read_context context = {
        of_game->games,
        allowed_folders_around(of_game->allowed.files, errors->arena, mapping ? mapping : terrain->path, NULL),
        of_game->profile,
        errors,
        .path = terrain->path,
        .encoding = of_game->encoding,
        .game = game->mapping->game,
        .is_excerpt = true,
        .chosen_game = game->mapping->game};
    if (mapping)
        context.path = locate_file(&context.allowed,
                                   (struct wanted_file){terrain->path, MSG("map"), NULL, terrain->named_at}, errors);
    return read_file(game, context, reader, false);
}

static int cell_under(const struct translation *game, struct point hex)
{
    return battlefield_under(&game->field, game->terrain.origin, game->terrain.is_odd_shifted, hex);
}

/* A map is of the game's first terrain, wherever it says no more. */
static void lay_map(struct file_translation *file, const struct statement *map)
{
    const char *terrain = notation_of(file)->terrains.words[0];
    int columns = map->arguments[MAP_FIELD_COLUMNS].items->number;
    int rows = map->arguments[MAP_FIELD_ROWS].items->number;
    for (struct point hex = {0}; hex.y < rows && hex.y < LIMIT_MAP_SIDE; hex.y++) {
        begin_terrain(file, terrain);
        for (hex.x = 0; hex.x < columns && hex.x < LIMIT_MAP_SIDE; hex.x++) {
            int cell = cell_under(file->game, hex);
            if (cell == OFF_FIELD)
                continue;
            file->game->base_terrain[cell] = terrain;
            add_cell(file, TERRAIN_FIELD_HEXES, cell);
        }
        build_end_list(file->out, TERRAIN_FIELD_HEXES);
    }
}

static const char *terrain_of(const struct statement *statement)
{
    int place = statement->arguments[TERRAIN_FIELD_TERRAIN].items->number;
    return statement->verb->fields[TERRAIN_FIELD_TERRAIN].choices[place];
}

/* Leaves the hexes that the game's map has too, under its names. False if there is none. */
static bool convert_hexes(const struct translation *game, const struct statement *statement, struct argument *hexes)
{
    const struct battlefield *field = &game->field;
    int verb = statement->verb->code;
    size_t kept = 0;
    for (size_t i = 0; i < hexes->count; i++) {
        const struct item *hex = &hexes->items[i];
        int cell = hex->text ? battlefield_named(field, hex->text) : cell_under(game, (struct point){hex->x, hex->y});
        if (cell == OFF_FIELD && hex->text)
            errors_add(game->errors, statement_position(statement, hex),
                       MSG("the game's map has no hex \"%s\"", hex->text));
        if (cell == OFF_FIELD)
            continue;
        const char *name = field->cells[cell].name;
        hexes->items[kept++] = name ? (struct item){name, .x = -1, .y = -1}
                                    : (struct item){.x = cell % field->columns, .y = cell / field->columns};
        if (verb == VERB_TERRAIN || verb == VERB_UNCHARTED)
            game->base_terrain[cell] = verb == VERB_TERRAIN ? terrain_of(statement) : NULL;
        game->in_area[cell] |= verb == VERB_AREA;
    }
    hexes->count = kept;
    return kept > 0;
}

static bool lay_statement(void *user, struct statement *statement)
{
    struct file_translation *file = user;
    const struct translation *game = file->game;
    const struct verb *verb = statement->verb;
    if (verb->code == VERB_MAP && !word_set_find(game->terrain.unknown, "terrain"))
        lay_map(file, statement);
    if (!is_passed_on(verb))
        return true;
    for (int cell = 0; verb->code == VERB_ELSEWHERE && cell < game->field.columns * game->field.rows; cell++)
        game->base_terrain[cell] = game->base_terrain[cell] ? game->base_terrain[cell] : terrain_of(statement);
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        if (verb->fields[i].type == FIELD_CELL && !convert_hexes(game, statement, &statement->arguments[i]))
            return true;
    }
    statement->at = step_position(file);
    file->out->sink.take(file->out->sink.user, statement);
    return true;
}

bool translate_terrain_file(struct file_translation *file, const struct read_context *of_game)
{
    const struct translation *game = file->game;
    return !game->terrain.path ||
           read_terrain_file(game, &game->terrain, of_game, (struct terrain_reader){lay_statement, file});
}
