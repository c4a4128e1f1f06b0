/* The first reading of a file: what it adds to the game, whether the module fits, and where the hexes are. */
#include "read/vassal/file/playback.h"
#include "read/vassal/module/module.h"
#include "read/vassal/translate/translation.h"

#include <string.h>

bool prepass_begin_game(struct file_translation *file, const struct module *module, const struct read_context *context)
{
    struct vassal_session *session = context->vassal;
    struct errors *errors = context->errors;
    bool is_found = false;
    const struct mapping *mapping = module ? mapping_load(context->allowed.files, session->options.mapping, module,
                                                          context->games, context->encoding, &is_found, errors)
                                           : NULL;
    struct translation *game = mapping ? arena_alloc(errors->arena, sizeof *game) : NULL;
    if (!game)
        return false;
    *game = (struct translation){
        session, errors, mapping->game.grammar, {context->audience, session->side, module}, mapping, {module, errors}};
    file->game = game;
    session->unmapped_module = is_found ? NULL : module->name;
    if (!is_found && !file->is_bare)
        add_note(
            file,
            MSG("There is no mapping for the module \"%s\", so little is known of its pieces and no finding against a "
                "player is more than a review. \"hexlint new mapping --module FILE\" drafts one for --mapping.",
                module->name));
    if (game->mapping->map && !module_find_map(module, game->mapping->map))
        return errors_add(errors, (struct position){.file = file->path},
                          MSG("the mapping names the map \"%s\", which the module lacks", game->mapping->map));
    return true;
}

struct candidate {
    const struct layout *layout;
    const char *boards;
};

/* The map with the largest grid of hexes, as it is laid out now. */
static struct candidate find_hexes(struct file_translation *file)
{
    struct translation *game = file->game;
    const struct module *module = game->viewer.module;
    struct candidate best = {0};
    for (size_t i = 0; i < module->map_count; i++) {
        const struct xml_element *map = module->maps[i];
        if (!component_find(map, "HexGrid") ||
            (game->mapping->map && map != module_find_map(module, game->mapping->map)))
            continue;
        const struct layout *layout = layout_cache_get(&game->layouts, &file->state, map_name(map));
        const char *boards = game_state_boards(&file->state, map_name(map));
        if (layout && layout_hex_area(layout) > (best.layout ? layout_hex_area(best.layout) : 0))
            best = (struct candidate){layout, arena_text(game->errors->arena, boards ? boards : "")};
    }
    return best;
}

static bool is_vasl(const struct file_translation *file)
{
    const struct module *module = file->game->viewer.module;
    for (const struct xml_element *part = module->root; part; part = xml_after(part, module->root)) {
        if (text_starts_with(part->name, "VASL.") || component_is(part, "ASLBoardPicker"))
            return true;
    }
    return file->state.has_vasl_boards;
}

static bool refuse_for_want_of_hexes(const struct file_translation *file)
{
    const struct xml_element *root = file->game->viewer.module->root;
    if (is_vasl(file))
        return errors_add(file->state.errors, (struct position){.file = file->state.path},
                          MSG("a VASL board cannot be laid out, for VASL's own code builds it from files outside the "
                              "module; so this game cannot be judged, but \"hexlint inspect\" lists its pieces"));
    const struct message *other = component_find(root, "SquareGrid")   ? MSG("a square grid")
                                  : component_find(root, "RegionGrid") ? MSG("a grid of regions")
                                                                       : MSG("no grid");
    return errors_add(
        file->state.errors, (struct position){.file = file->state.path},
        MSG("only games on hexes can be judged, and this one is played on %s; \"hexlint inspect\" lists its "
            "pieces and where they stand",
            other));
}

static bool check_side(struct file_translation *file)
{
    struct vassal_session *session = file->game->session;
    struct arena *arena = file->game->errors->arena;
    struct word_list sides = {0};
    bool is_first = session->sides.count == 0 && file->game->viewer.audience == FOR_UMPIRE;
    for (size_t i = 0; (is_first || file->game->viewer.side) && i < file->state.pieces.count; i++) {
        const char *side = look_at(file, file->state.pieces.items[i]).side;
        if (side)
            word_set_add(&sides, &file->arena, side);
        arena_clear(&file->scratch);
    }
    for (size_t i = 0; is_first && i < sides.count; i++)
        word_set_add(&session->sides, arena, sides.words[i]);
    if (is_first && sides.count == 0)
        session->sides = viewer_list_sides(&file->game->viewer, &file->state, sides, arena);
    return viewer_check_side(&file->game->viewer, &file->state, sides, &file->arena);
}

static void note_drags(struct file_translation *file)
{
    for (size_t i = 0; i < file->state.touched.count; i++) {
        const struct piece *piece = file->state.touched.items[i];
        if (viewer_sees(&file->game->viewer, &file->state, piece, NULL, &file->scratch) != PIECE_OPEN)
            continue;
        struct last_drag *drag = table_obtain(&file->prepass.drags, &file->arena, piece->id, sizeof *drag);
        uint64_t place = hash_piece_place(piece->place);
        if (drag && place && place != drag->place)
            *drag = (struct last_drag){place, file->state.step.number};
    }
}

static bool read_through(struct file_translation *file, struct candidate *hexes, struct vassal_stamp *stamp)
{
    struct prepass *prepass = &file->prepass;
    struct game_state *state = &file->state;
    struct course_reading course = file->game->course;
    size_t known_choices = SIZE_MAX;
    struct stamper stamper = stamper_begin(stamp, prepass->metadata, &file->arena);
    do {
        arena_clear(&file->scratch);
        if (!hexes->layout && state->choice_count != known_choices)
            *hexes = find_hexes(file);
        known_choices = state->choice_count;
        read_course(file->game, state, &course, &file->scratch);
        note_drags(file);
        stamper_take(&stamper, state);
        if (file->arena.failed)
            return errors_out_of_memory(state->errors);
    } while (playback_advance(state));
    prepass->has_turn = course.has_turn;
    prepass->has_acting = course.acting != NULL;
    for (size_t i = 0; i < state->passwords.count; i++)
        word_set_add(&prepass->passwords, &file->arena, state->passwords.words[i]);
    /* What lies before a break in the steps is still judged. */
    return module_check_fit(file->game->viewer.module, state, prepass->metadata);
}

static bool join_timeline(struct file_translation *file, struct vassal_stamp stamp, const struct read_context *context)
{
    struct translation *game = file->game;
    struct prepass *prepass = &file->prepass;
    struct arena *arena = game->errors->arena;
    const char *path = arena_text(arena, file->state.path);
    if (!path)
        return false;
    prepass->has_play = game->timeline || strcmp(path, context->path) == 0;
    if (!game->timeline) {
        /* The driver's is of no use if the file with which it begins has been refused. */
        struct timeline *planned = game->session->timeline;
        bool is_sound = planned && planned->file_count > 0 && strcmp(planned->files[0].path, path) == 0;
        if (!(game->timeline = is_sound ? planned : arena_alloc(arena, sizeof *game->timeline)))
            return false;
        prepass->has_play = prepass->has_play || planned;
    }
    game->session->unplayed_log = !prepass->has_play && stamp.step_count > 0 ? path : NULL;
    if (!prepass->has_play) {
        stamp.step_count = 0;
        stamp.positions.count = 1;
    }
    if (!timeline_take(game->timeline, path, &prepass->entry) &&
        !(timeline_add(game->timeline, path, &stamp, arena) && timeline_take(game->timeline, path, &prepass->entry)))
        return false;
    prepass->has_new_steps = prepass->entry.step_count > prepass->entry.repeated;
    return true;
}

bool prepass_run(struct file_translation *file, const char *path, const struct read_context *context)
{
    struct errors *errors = context->errors;
    file->game = context->vassal->translation;
    file->prepass.metadata = save_metadata_read(context->allowed.files, path, &file->arena);
    if (!playback_open(context->allowed.files, &file->state, path, errors))
        return false;
    struct word_list modules = context->vassal->options.modules;
    if (!file->game &&
        !prepass_begin_game(file, module_for_game(&file->state, file->prepass.metadata, modules, &context->allowed),
                            context))
        return false;
    struct translation *game = file->game;
    struct candidate hexes = {game->field.layout};
    size_t known_errors = errors_count(errors);
    struct vassal_stamp stamp;
    if (!read_through(file, &hexes, &stamp))
        return false;
    if (game->field.layout)
        return join_timeline(file, stamp, context);
    if (!hexes.layout)
        return errors_count(errors) == known_errors && refuse_for_want_of_hexes(file);
    game->field_boards = hexes.boards;
    if (!battlefield_make(&game->field, hexes.layout, (struct position){.file = path}, errors) ||
        !choose_terrain_file(file, context) || !check_side(file) || !join_timeline(file, stamp, context))
        return false;
    context->vassal->translation = game;
    return true;
}
