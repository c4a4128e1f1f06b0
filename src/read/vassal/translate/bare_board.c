#include "read/vassal/bare_board.h"

#include "read/vassal/file/playback.h"
#include "read/vassal/translate/translation.h"

#include <stdlib.h>

static void add_offer(struct bare_board *board, const struct layout *layout, struct arena *arena)
{
    struct layout *kept = arena_alloc(arena, sizeof *kept);
    struct board_offer offer = {map_name(layout->map), layout_title(layout, arena), kept};
    if (!kept || !offer.boards || layout_hex_area(layout) <= 0)
        return;
    *kept = *layout;
    for (size_t i = 0; i < board->offer_count; i++) {
        if (board->offers[i].layout->map == layout->map && text_equal(board->offers[i].boards, offer.boards))
            return;
    }
    ARENA_APPEND(arena, board->offers, board->offer_count, offer);
}

/* The module's own layout, and each board alone. */
static void offer_boards_of(struct bare_board *board, const struct module *module, const struct xml_element *map,
                            struct errors *errors)
{
    struct layout layout;
    bool is_laid = layout_make(&layout, module, map, NULL, errors);
    if (is_laid)
        add_offer(board, &layout, errors->arena);
    for (const struct xml_element *part = component_child(map, "BoardPicker")->first_child; part; part = part->next) {
        /* A board that has spoilt the whole layout is reported once. */
        struct errors repeated = {errors->arena};
        if (component_is(part, "Board") && component_find(part, "HexGrid") &&
            layout_make_single(&layout, module, map, component_text(part, "name", ""), is_laid ? errors : &repeated))
            add_offer(board, &layout, errors->arena);
    }
}

/* A board that cannot be laid out is an error only where no other can. */
static bool offer_boards(struct bare_board *board, struct file_translation *file, struct errors *errors)
{
    const struct mapping *mapping = file->game->mapping;
    const struct module *module = file->game->viewer.module;
    struct errors problems = {errors->arena};
    for (size_t i = 0; i < module->map_count; i++) {
        const struct xml_element *map = module->maps[i];
        if (component_find(map, "HexGrid") && (!mapping->map || map == module_find_map(module, mapping->map)))
            offer_boards_of(board, module, map, &problems);
    }
    for (size_t i = 0; i < errors_count(&problems); i++)
        add_note(file, errors_at(&problems, i)->message);
    if (board->offer_count > 0)
        return true;
    if (errors_count(&problems) == 0)
        return errors_add(errors, (struct position){.file = module->files.words[0]},
                          MSG("this module has no board with a grid of hexes"));
    errors_copy(errors, &problems);
    return false;
}

static bool open_module(struct bare_board *board, struct file_translation *file, const struct read_context *context,
                        size_t choice)
{
    struct errors *errors = context->errors;
    struct position at = {.file = context->path};
    const struct module *module = module_load(context->allowed.files, context->vassal->options.modules, errors);
    if (!prepass_begin_game(file, module, context) || !offer_boards(board, file, errors))
        return false;
    if (choice > board->offer_count)
        return errors_add(errors, at, MSG("this module has no board number %zu", choice));
    if (choice == 0 && board->offer_count > 1)
        return true;
    board->chosen = &board->offers[choice > 0 ? choice - 1 : 0];
    return battlefield_make(&file->game->field, board->chosen->layout, at, errors) &&
           choose_terrain_file(file, context);
}

static bool open_game(struct bare_board *board, struct file_translation *file, const struct read_context *context)
{
    if (!prepass_run(file, context->path, context))
        return false;
    add_offer(board, file->game->field.layout, context->errors->arena);
    board->chosen = board->offers;
    return board->chosen != NULL;
}

static void find_pictures(struct bare_board *board, struct file_translation *file)
{
    const struct translation *game = file->game;
    const struct layout *layout = game->field.layout;
    struct arena *arena = game->errors->arena;
    for (size_t i = 0; i < layout->board_count; i++) {
        const struct laid_board *laid = &layout->boards[i];
        if (!component_find(laid->component, "HexGrid"))
            continue;
        struct exact_point first = layout_on_board(laid, battlefield_centre(&game->field, (struct point){0, 0}));
        struct exact_point last =
            layout_on_board(laid, battlefield_centre(&game->field, (struct point){PICTURE_FAR_HEX, PICTURE_FAR_HEX}));
        struct board_picture picture = {.first_hex = {first.x, first.y}, .far_hex = {last.x, last.y}};
        if (module_find_picture(game->viewer.module, laid->component, &picture.file, arena))
            ARENA_APPEND(arena, board->pictures, board->picture_count, picture);
        else
            add_note(file, MSG("The module has no picture of the board \"%s\" that can be shown.", laid->name));
    }
}

/* A check counts what lies outside the map of such a game's terrain file as off the map. */
static bool cut_to_corners(struct bare_board *board, struct translation *game, const char *const corners[2])
{
    struct battlefield *field = &game->field;
    board->can_be_cut = game->mapping->notation->moves_by_ends && !game->terrain.path && field->by_name.count > 0;
    if (!board->can_be_cut)
        return true;
    struct point hexes[] = {{0, 0}, {field->columns - 1, field->rows - 1}};
    for (size_t i = 0; i < COUNT_OF(hexes); i++) {
        if (!corners[i])
            continue;
        int cell = battlefield_named(field, corners[i]);
        if (cell == OFF_FIELD)
            return errors_add(game->errors, request_position(), MSG("the game's map has no hex \"%s\"", corners[i]));
        hexes[i] = (struct point){cell % field->columns, cell / field->columns};
    }
    struct point first = {hexes[hexes[1].x < hexes[0].x].x, hexes[hexes[1].y < hexes[0].y].y};
    struct point size = {abs(hexes[1].x - hexes[0].x) + 1, abs(hexes[1].y - hexes[0].y) + 1};
    bool is_odd_shifted = field->is_odd_shifted == ((field->is_pointy ? first.y : first.x) % 2 == 0);
    return battlefield_cut(field, first.y * field->columns + first.x, is_odd_shifted, size, game->errors->arena);
}

static void describe_hexes(struct bare_board *board, const struct translation *game)
{
    const struct battlefield *field = &game->field;
    board->is_pointy = field->is_pointy;
    board->is_odd_shifted = field->is_odd_shifted;
    board->columns = field->columns;
    board->rows = field->rows;
    board->terrain = game->terrain.named_at.file ? NULL : game->terrain.path;
    for (int cell = 0; cell < field->columns * field->rows; cell++) {
        const char *name = field->cells[cell].name;
        board->first_name = board->first_name ? board->first_name : name;
        board->last_name = name ? name : board->last_name;
        board->unknown_hexes += field->cells[cell].is_hex && !game->base_terrain[cell];
    }
}

static bool state_ground(struct bare_board *board, struct file_translation *file, const struct read_context *context,
                         struct statement_sink sink)
{
    struct builder out = {file->game->grammar, context->errors, sink};
    file->out = &out;
    bool is_stated = translate_field(file) && translate_terrain_file(file, context);
    file->out = NULL;
    builder_free(&out);
    if (is_stated) {
        describe_hexes(board, file->game);
        find_pictures(board, file);
    }
    return is_stated;
}

bool bare_board_read(struct bare_board *board, const struct read_context *context, struct board_wish wish,
                     struct statement_sink sink)
{
    struct errors *errors = context->errors;
    size_t known_errors = errors_count(errors);
    struct file_translation file = {.path = context->path, .is_bare = true};
    *board = (struct bare_board){0};
    if (!context->vassal)
        return false;
    struct word_list modules = context->vassal->options.modules;
    bool is_module = modules.count > 0 && text_equal(context->path, modules.words[0]);
    bool is_read = (is_module ? open_module(board, &file, context, wish.offer) : open_game(board, &file, context)) &&
                   (!board->chosen ||
                    (cut_to_corners(board, file.game, wish.corners) && state_ground(board, &file, context, sink)));
    if (is_read) {
        board->module = file.game->viewer.module->name;
        board->files = file.game->viewer.module->files;
        board->game = file.game->mapping->game;
        board->has_mapping = !context->vassal->unmapped_module;
        board->notes = context->vassal->notes;
    }
    playback_close(&file.state);
    arena_free_scratch(&file.arena, errors->arena);
    arena_free_scratch(&file.scratch, errors->arena);
    return is_read && errors_count(errors) == known_errors && !errors->arena->failed;
}
