/* The first reading of a file: what it adds to the game, whether the module fits, and where the hexes are. */
#include "read/vassal/module/fit.h"
#include "read/vassal/translate/translation.h"

#include <string.h>

static bool begin_game(struct sitting *sitting, const struct read_context *context)
{
    struct vassal_session *session = context->vassal;
    struct errors *errors = context->errors;
    const struct module *module =
        session->options.modules.count > 0
            ? module_load(session->options.modules, errors)
            : module_find_beside(&sitting->table, sitting->survey.provenance, &context->allowed);
    struct translation *game = module && module_check_fit(module, &sitting->table, sitting->survey.provenance)
                                   ? arena_alloc(errors->arena, sizeof *game)
                                   : NULL;
    if (!game)
        return false;
    bool is_found = false;
    *game =
        (struct translation){session,
                             errors,
                             context->grammars(0),
                             {context->audience, session->side, module},
                             mapping_load(session->options.mapping, module, context->grammars(0), &is_found, errors),
                             {module, errors}};
    sitting->game = game;
    if (game->mapping && !is_found)
        sitting_note(sitting,
                     "There is no mapping for the module \"%s\", so little is known of its pieces and no finding "
                     "against a player is more "
                     "than a review. \"hexlint new mapping --module FILE\" drafts one for --mapping.",
                     module->name);
    if (game->mapping && game->mapping->map && !module_find_map(module, game->mapping->map))
        return errors_add(errors, (struct position){.file = sitting->table.path},
                          "the mapping names the map \"%s\", which the module lacks", game->mapping->map);
    return game->mapping != NULL;
}

struct candidate {
    const struct layout *layout;
    const char *boards;
};

/* The map with the largest grid of hexes, as it is laid out now. */
static struct candidate find_hexes(struct sitting *sitting)
{
    struct translation *game = sitting->game;
    const struct module *module = game->viewer.module;
    struct candidate best = {0};
    for (size_t i = 0; i < module->map_count; i++) {
        const struct component *map = module->maps[i];
        const struct component *part = map;
        while (part && !component_is(part, "HexGrid"))
            part = component_after(part, map);
        if (!part || (game->mapping->map && map != module_find_map(module, game->mapping->map)))
            continue;
        const struct layout *layout = atlas_layout(&game->atlas, &sitting->table, map_name(map));
        const char *boards = game_state_boards(&sitting->table, map_name(map));
        if (layout && layout_hex_area(layout) > (best.layout ? layout_hex_area(best.layout) : 0))
            best = (struct candidate){layout, arena_text(game->errors->arena, boards ? boards : "")};
    }
    return best;
}

static bool is_vasl(const struct sitting *sitting)
{
    const struct module *module = sitting->game->viewer.module;
    for (const struct component *part = module->root; part; part = component_after(part, module->root)) {
        if (text_starts_with(part->tag, "VASL.") || component_is(part, "ASLBoardPicker"))
            return true;
    }
    return sitting->table.has_vasl_boards;
}

static bool refuse_for_want_of_hexes(const struct sitting *sitting)
{
    const struct component *root = sitting->game->viewer.module->root;
    if (is_vasl(sitting))
        return errors_add(sitting->table.errors, (struct position){.file = sitting->table.path},
                          "a VASL board cannot be laid out, for VASL's own code builds it from files outside the "
                          "module; so this game cannot be judged, but \"hexlint inspect\" lists its pieces");
    const char *other = "no grid";
    for (const struct component *part = root; part; part = component_after(part, root)) {
        if (component_is(part, "SquareGrid") || (component_is(part, "RegionGrid") && strcmp(other, "no grid") == 0))
            other = component_is(part, "SquareGrid") ? "a square grid" : "a grid of regions";
    }
    return errors_add(sitting->table.errors, (struct position){.file = sitting->table.path},
                      "only games on hexes can be judged, and this one is played on %s; \"hexlint inspect\" lists its "
                      "pieces and where they stand",
                      other);
}

static bool check_side(struct sitting *sitting)
{
    struct text_list sides = {0};
    for (size_t i = 0; sitting->game->viewer.side && i < sitting->table.pieces.count; i++) {
        const char *side = look_at(sitting, sitting->table.pieces.items[i]).side;
        if (side)
            text_list_add_once(&sides, &sitting->arena, side);
        arena_clear(&sitting->scratch);
    }
    return viewer_check_side(&sitting->game->viewer, &sitting->table, sides, &sitting->arena);
}

static void note_drags(struct sitting *sitting)
{
    struct arena *arena = &sitting->arena;
    for (size_t i = 0; i < sitting->table.touched.count; i++) {
        const struct piece *piece = sitting->table.touched.items[i];
        if (viewer_sees(&sitting->game->viewer, &sitting->table, piece, NULL, &sitting->scratch) != PIECE_OPEN)
            continue;
        struct last_drag *drag = table_find(&sitting->survey.drags, piece->id);
        const char *id = drag ? NULL : arena_text(arena, piece->id);
        if (id && (drag = arena_alloc(arena, sizeof *drag)))
            table_put(&sitting->survey.drags, arena, id, drag);
        uint64_t place = hash_whereabouts(piece->place);
        if (drag && place && place != drag->place)
            *drag = (struct last_drag){place, sitting->table.step.number};
    }
}

static bool read_through(struct sitting *sitting, struct candidate *hexes, struct vassal_stamp *stamp)
{
    struct survey *survey = &sitting->survey;
    struct game_state *table = &sitting->table;
    struct course_reading course = sitting->game->course;
    size_t known_choices = SIZE_MAX;
    struct stamper stamper = stamper_begin(stamp, survey->provenance, &sitting->arena);
    do {
        arena_clear(&sitting->scratch);
        if (!hexes->layout && table->choice_count != known_choices)
            *hexes = find_hexes(sitting);
        known_choices = table->choice_count;
        read_course(sitting->game, table, &course, &sitting->scratch);
        note_drags(sitting);
        stamper_take(&stamper, table);
        if (sitting->arena.failed)
            return errors_out_of_memory(table->errors);
    } while (game_state_advance(table));
    survey->has_turn = course.has_turn;
    survey->has_acting = course.acting != NULL;
    for (size_t i = 0; i < table->passwords.count; i++)
        text_list_add_once(&survey->passwords, &sitting->arena, table->passwords.items[i]);
    /* What lies before a break in the steps is still judged. */
    return module_check_fit(sitting->game->viewer.module, table, survey->provenance);
}

static bool join_timeline(struct sitting *sitting, struct vassal_stamp stamp, const struct read_context *context)
{
    struct translation *game = sitting->game;
    struct survey *survey = &sitting->survey;
    struct arena *arena = game->errors->arena;
    const char *path = arena_text(arena, sitting->table.path);
    if (!path)
        return false;
    survey->has_play = game->timeline || strcmp(path, context->path) == 0;
    if (!game->timeline) {
        /* The driver's is of no use if the file with which it begins has been refused. */
        struct timeline *planned = game->session->timeline;
        bool is_sound = planned && planned->file_count > 0 && strcmp(planned->files[0].path, path) == 0;
        if (!(game->timeline = is_sound ? planned : arena_alloc(arena, sizeof *game->timeline)))
            return false;
        survey->has_play = survey->has_play || planned;
    }
    game->session->unplayed_log = !survey->has_play && stamp.step_count > 0 ? path : NULL;
    if (!survey->has_play) {
        stamp.step_count = 0;
        stamp.positions.count = 1;
    }
    if (!timeline_take(game->timeline, path, &survey->file) &&
        !(timeline_add(game->timeline, path, &stamp, arena) && timeline_take(game->timeline, path, &survey->file)))
        return false;
    survey->has_new_steps = survey->file.step_count > survey->file.repeated;
    return true;
}

bool sitting_survey(struct sitting *sitting, const char *path, const struct read_context *context)
{
    struct errors *errors = context->errors;
    sitting->game = context->vassal->translation;
    sitting->survey.provenance = provenance_of(path, &sitting->arena);
    if (!game_state_open(&sitting->table, path, errors) || (!sitting->game && !begin_game(sitting, context)))
        return false;
    struct translation *game = sitting->game;
    struct candidate hexes = {game->field.layout};
    size_t known_errors = errors_count(errors);
    struct vassal_stamp stamp;
    if (!read_through(sitting, &hexes, &stamp))
        return false;
    if (game->field.layout)
        return join_timeline(sitting, stamp, context);
    if (!hexes.layout)
        return errors_count(errors) == known_errors && refuse_for_want_of_hexes(sitting);
    game->field_boards = hexes.boards;
    if (!battlefield_make(&game->field, hexes.layout, (struct position){.file = path}, errors) ||
        !check_side(sitting) || !join_timeline(sitting, stamp, context))
        return false;
    context->vassal->translation = game;
    return true;
}
