/* Which file gives the terrain, and where it lies on the hexes. */
#include "read/vassal/terrain_file.h"
#include "read/vassal/translate/translation.h"
#include "record/scanner.h"

/* One reading of a file, which states nothing. */
struct fitting {
    const struct translation *game;
    struct errors *errors;
    struct terrain_file terrain;
    bool has_origin;
    bool is_placed_by_mapping; /* and so its own names do not count */
    bool has_names_of_module;  /* as one that was painted; those of any other are its own affair */
    struct position map_at;    /* zeroed if it has no map */
    struct point size;
};

static bool is_chosen(const struct statement *statement, int field, const char *word)
{
    const struct argument *argument = &statement->arguments[field];
    return argument->count > 0 && text_equal(statement->verb->fields[field].choices[argument->items->number], word);
}

/* Boards often number their hexes alike, so nothing else would show that the terrain is another's. */
static bool check_board(const struct fitting *fitting, const struct statement *map)
{
    struct arena *arena = fitting->errors->arena;
    const struct item *module = statement_item(map, terrain_module_key);
    const struct item *boards = statement_item(map, terrain_boards_key);
    const char *own_module = scanner_tidy(arena, fitting->game->viewer.module->name);
    const char *own_boards = layout_title(fitting->game->field.layout, arena);
    if (!own_module || !own_boards)
        return false;
    if (module && !module_names_agree(module->text, own_module))
        return errors_add(fitting->errors, statement_position(map, module),
                          MSG("this terrain is for the module \"%s\", not for \"%s\"", module->text, own_module));
    return !boards || text_same(boards->text, own_boards) ||
           errors_add(fitting->errors, statement_position(map, boards),
                      MSG("this terrain is for the board \"%s\", not for \"%s\"", boards->text, own_boards));
}

static bool fit_map(struct fitting *fitting, const struct statement *map)
{
    const struct battlefield *field = &fitting->game->field;
    if (!check_board(fitting, map))
        return false;
    if (is_chosen(map, MAP_FIELD_TOP, "pointy") != field->is_pointy)
        return errors_add(fitting->errors, map->at,
                          field->is_pointy ? MSG("this map does not fit over the game's, whose hexes have pointy tops")
                                           : MSG("this map does not fit over the game's, whose hexes have flat tops"));
    const struct argument *first = &map->arguments[MAP_FIELD_NAMES];
    if (first->count > 0 && !fitting->is_placed_by_mapping) {
        fitting->has_origin = true;
        if ((fitting->terrain.origin = battlefield_named(field, first->items->text)) == OFF_FIELD)
            return errors_add(fitting->errors, map->at,
                              MSG("this map begins at %s, which is no hex of the game's map", first->items->text));
    }
    fitting->terrain.is_odd_shifted = is_chosen(map, MAP_FIELD_STAGGER, "odd");
    fitting->size =
        (struct point){map->arguments[MAP_FIELD_COLUMNS].items->number, map->arguments[MAP_FIELD_ROWS].items->number};
    fitting->has_names_of_module = statement_item(map, terrain_module_key) && !fitting->is_placed_by_mapping;
    fitting->map_at = map->at;
    fitting->map_at.file = arena_text(fitting->errors->arena, map->at.file);
    return fitting->map_at.file != NULL;
}

/* The first name places the map, and each further one must agree. */
static bool fit_name(struct fitting *fitting, struct point hex, const char *name)
{
    const struct battlefield *field = &fitting->game->field;
    int cell = battlefield_named(field, name);
    if (!fitting->has_origin && cell != OFF_FIELD && cell % field->columns >= hex.x && cell / field->columns >= hex.y)
        fitting->terrain.origin = cell - hex.y * field->columns - hex.x;
    fitting->has_origin = true;
    return cell == battlefield_under(field, fitting->terrain.origin, fitting->terrain.is_odd_shifted, hex);
}

static bool fit_names(struct fitting *fitting, const struct statement *statement)
{
    const struct item *first = statement->arguments[NAMES_FIELD_HEX].items;
    const struct argument *names = &statement->arguments[NAMES_FIELD_NAMES];
    for (size_t i = 0; !first->text && fitting->has_names_of_module && i < names->count; i++) {
        const struct item *name = &names->items[i];
        if (!text_equal(name->text, "-") && !fit_name(fitting, (struct point){first->x + (int)i, first->y}, name->text))
            return errors_add(fitting->errors, statement_position(statement, name),
                              MSG("this map does not fit over the game's, which has no hex %s here", name->text));
    }
    return true;
}

static bool fit_statement(void *user, struct statement *statement)
{
    struct fitting *fitting = user;
    const struct verb *verb = statement->verb;
    const struct argument *facts = &statement->arguments[UNKNOWN_FIELD_FACTS];
    for (size_t i = 0; verb->code == VERB_UNKNOWN && i < facts->count; i++)
        word_set_add(&fitting->terrain.unknown, fitting->errors->arena,
                     verb->fields[UNKNOWN_FIELD_FACTS].choices[facts->items[i].number]);
    if (verb->code == VERB_MAP)
        return fit_map(fitting, statement);
    return verb->code != VERB_NAMES || fit_names(fitting, statement);
}

/* Changes the game only if the file fits. `origin` is the name that the mapping gives, or NULL. */
static bool take_if_fitting(struct translation *game, struct terrain_file terrain, const char *origin,
                            const struct read_context *context)
{
    struct errors *errors = context->errors;
    terrain.origin = origin ? battlefield_named(&game->field, origin) : 0;
    terrain.is_odd_shifted = game->field.is_odd_shifted;
    if (terrain.origin == OFF_FIELD)
        return errors_add(errors, terrain.named_at, MSG("the origin \"%s\" is no hex of the game's map", origin));
    struct fitting fitting = {game, errors, terrain, .is_placed_by_mapping = origin != NULL};
    if (!read_terrain_file(game, &terrain, context, (struct terrain_reader){fit_statement, &fitting}))
        return false;
    terrain = fitting.terrain;
    if (fitting.map_at.file && game->mapping->notation->moves_by_ends) {
        if (!battlefield_cut(&game->field, terrain.origin, terrain.is_odd_shifted, fitting.size, errors->arena))
            return errors_add(errors, fitting.map_at,
                              terrain.is_odd_shifted
                                  ? MSG("this map does not fit over the game's, which has stagger=even from there")
                                  : MSG("this map does not fit over the game's, which has stagger=odd from there"));
        terrain.origin = 0;
        /* A Tiled map by itself cannot have all that a board has. */
        terrain.is_whole_board = !text_ends_with(terrain.path, ".tmx");
    }
    game->terrain = terrain;
    return true;
}

static bool take_first_fitting(struct file_translation *file, struct word_list paths,
                               const struct read_context *context)
{
    for (size_t i = 0; i < paths.count; i++) {
        if (take_if_fitting(file->game, (struct terrain_file){paths.words[i]}, NULL, context)) {
            add_note(file, MSG("The terrain is that of %s.", path_name(paths.words[i])));
            return true;
        }
    }
    return false;
}

bool choose_terrain_file(struct file_translation *file, const struct read_context *of_game)
{
    const struct mapping *mapping = file->game->mapping;
    const struct vassal_options *options = &of_game->vassal->options;
    struct errors ignored = {of_game->errors->arena};
    struct read_context quiet = *of_game;
    quiet.errors = &ignored;
    if (take_first_fitting(file, options->terrains.count > 0 ? options->terrains : options->kept_terrains, &quiet))
        return true;
    /* Only now is it of interest why each does not fit. */
    if (options->terrains.count > 0)
        return take_first_fitting(file, options->terrains, of_game);
    struct terrain_file own = {mapping->terrain_file, mapping->terrain_file_at};
    if (!own.path || take_if_fitting(file->game, own, mapping->terrain_origin, file->is_bare ? &quiet : of_game))
        return true;
    if (file->is_bare)
        add_note(file, MSG("The mapping's terrain file, %s, is missing or does not fit this board.", own.path));
    return file->is_bare;
}
