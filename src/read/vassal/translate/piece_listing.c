#include "read/vassal/translate/translation.h"

#include "read/vassal/file/playback.h"
#include "read/vassal/module/layout.h"
#include "read/vassal/module/module.h"
#include "read/vassal/translate/viewer.h"

#include <stdlib.h>
#include <string.h>

static const struct listing_column piece_columns[] = {{"id"}, {"name"},     {"map"},    {"x"},
                                                      {"y"},  {"location"}, {"masked"}, {"hidden"}};

struct inspection {
    struct game_state state;
    struct viewer viewer;
    const struct mapping *mapping; /* NULL without a module */
    struct layout_cache layouts;
    struct arena scratch;
    struct listing *listing;
};

static const char *side_of(struct inspection *inspection, const struct piece *piece)
{
    const struct mapping *mapping = inspection->mapping;
    struct subject subject = {0};
    if (!mapping || !inspection->viewer.side)
        return NULL;
    traits_list(piece->traits, &inspection->viewer.module->prototypes, &inspection->scratch, &subject.properties);
    const char *side = source_value(&mapping->fields[UNIT_FIELD_SIDE], subject);
    return side && viewer_may_read(&inspection->viewer, &inspection->state, inspection->state.passwords, side) ? side
                                                                                                               : NULL;
}

static void add_piece(struct inspection *inspection, const struct piece *piece, bool is_known)
{
    struct arena *arena = inspection->state.errors->arena;
    const char *map = piece->place.map;
    const struct layout *layout =
        map && inspection->layouts.module ? layout_cache_get(&inspection->layouts, &inspection->state, map) : NULL;
    const char *location = layout ? layout_location(layout, piece->place.point, &inspection->scratch) : NULL;
    map = layout ? map_name(layout->map) : map;
    struct datum row[COUNT_OF(piece_columns)] = {
        datum_text(is_known ? arena_text(arena, piece->id) : NULL),
        datum_text(is_known ? arena_text(arena, piece->name) : NULL),
        datum_text(map ? arena_text(arena, map) : NULL),
        datum_number(piece->place.point.x),
        datum_number(piece->place.point.y),
        datum_text(location ? arena_text(arena, location) : NULL),
        datum_truth(!is_known || traits_concealer(piece->traits, TRAIT_MASK, &inspection->scratch)),
        datum_truth(traits_concealer(piece->traits, TRAIT_HIDE, &inspection->scratch) != NULL),
    };
    listing_add_row(inspection->listing, arena, row);
}

static int compare_places(const void *one, const void *other)
{
    struct piece_place left = (*(struct piece *const *)one)->place;
    struct piece_place right = (*(struct piece *const *)other)->place;
    int order = strcmp(left.map ? left.map : "", right.map ? right.map : "");
    if (order == 0 && left.point.y != right.point.y)
        return left.point.y < right.point.y ? -1 : 1;
    return order != 0 ? order : (left.point.x > right.point.x) - (left.point.x < right.point.x);
}

static bool check_side(struct inspection *inspection)
{
    struct game_state *state = &inspection->state;
    struct word_list sides = {0};
    for (size_t i = 0; i < state->pieces.count && !inspection->scratch.failed; i++) {
        arena_clear(&inspection->scratch);
        const char *side = side_of(inspection, state->pieces.items[i]);
        if (side)
            word_set_add(&sides, &state->arena, side);
    }
    if (state->arena.failed || inspection->scratch.failed)
        return errors_out_of_memory(state->errors);
    return viewer_check_side(&inspection->viewer, state, sides, &inspection->scratch);
}

/* The masked come last and by their places, for the order of the file would tell which is which. */
static bool add_pieces(struct inspection *inspection)
{
    struct game_state *state = &inspection->state;
    struct piece_list masked = {arena_array(&state->arena, state->pieces.count, sizeof(struct piece *))};
    if (!check_side(inspection))
        return false;
    for (size_t i = 0; masked.items && i < state->pieces.count && !inspection->scratch.failed; i++) {
        struct piece *piece = state->pieces.items[i];
        arena_clear(&inspection->scratch);
        const char *side = side_of(inspection, piece);
        enum view_of_piece view =
            piece->is_gone ? PIECE_HIDDEN : viewer_sees(&inspection->viewer, state, piece, side, &inspection->scratch);
        if (view == PIECE_OPEN || (view == PIECE_PUT_AWAY && !inspection->viewer.side))
            add_piece(inspection, piece, true);
        else if (view != PIECE_HIDDEN)
            masked.items[masked.count++] = piece;
    }
    if (masked.count > 0)
        qsort(masked.items, masked.count, sizeof(struct piece *), compare_places);
    for (size_t i = 0; i < masked.count; i++)
        add_piece(inspection, masked.items[i], false);
    return !(state->arena.failed || inspection->scratch.failed) || errors_out_of_memory(state->errors);
}

static bool inspect(struct inspection *inspection, const char *path, const struct read_context *context)
{
    struct errors *errors = context->errors;
    struct vassal_options options = context->vassal->options;
    struct game_state *state = &inspection->state;
    struct save_metadata metadata = save_metadata_read(context->allowed.files, path, errors->arena);
    for (bool has_more = playback_open(context->allowed.files, state, path, errors); has_more;)
        has_more = playback_advance(state);
    if (state->failed)
        return false;
    /* Only the module says which maps are private. */
    bool needs_module = options.modules.count > 0 || context->audience == FOR_ONE_SIDE;
    const struct module *module =
        needs_module ? module_for_game(state, metadata, options.modules, &context->allowed) : NULL;
    bool is_found = false;
    if (needs_module &&
        (!module || !(inspection->mapping = mapping_load(context->allowed.files, options.mapping, module,
                                                         context->games, context->encoding, &is_found, errors))))
        return false;
    inspection->viewer = (struct viewer){context->audience, context->vassal->side, module};
    inspection->layouts = (struct layout_cache){module, errors};
    *inspection->listing = (struct listing){
        .heading = {{"kind",
                     datum_text(state->step.number > 0 ? N_IN("kind", "VASSAL log") : N_IN("kind", "VASSAL save"))},
                    {"module", datum_text(metadata.module_name)},
                    {"module_version", datum_text(metadata.module_version)},
                    {"engine_version", datum_text(metadata.engine_version)},
                    {"steps", datum_number(state->step.number)}},
        .row_name = "pieces",
        .columns = piece_columns,
        .column_count = COUNT_OF(piece_columns),
    };
    return add_pieces(inspection);
}

bool list_pieces(const char *path, const struct read_context *context, struct listing *listing)
{
    struct inspection inspection = {.listing = listing};
    bool is_listed = inspect(&inspection, path, context);
    playback_close(&inspection.state);
    arena_free(&inspection.scratch);
    return is_listed;
}

static struct datum describe_grids(const struct xml_element *board, struct arena *arena)
{
    static const char *const kinds[][2] = {{"HexGrid", N_IN("grids", "hexes")},
                                           {"SquareGrid", N_IN("grids", "squares")},
                                           {"RegionGrid", N_IN("grids", "regions")},
                                           {"ZonedGrid", N_IN("grids", "zones")}};
    struct message_list list = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (component_find(board, kinds[i][0]))
            message_list_add(&list, arena, MSG_WORD("grids", kinds[i][1]));
    }
    return datum_worded(arena, MSG_JOINED(list, ", "));
}

bool list_boards(const char *path, const struct read_context *context, struct listing *listing)
{
    static const struct listing_column columns[] = {{"map"}, {"board"}, {"width"}, {"height"}, {"grids"}};
    struct arena *arena = context->errors->arena;
    struct word_list paths = {0};
    word_list_add(&paths, arena, path);
    for (size_t i = 0; i < context->vassal->options.modules.count; i++)
        word_list_add(&paths, arena, context->vassal->options.modules.words[i]);
    const struct module *module = paths.count > 0 ? module_load(context->allowed.files, paths, context->errors) : NULL;
    if (!module)
        return false;
    *listing = (struct listing){
        .heading = {{"kind", datum_text(N_IN("kind", "VASSAL module"))},
                    {"module", datum_text(module->name)},
                    {"module_version", datum_text(module->version)},
                    {"extensions", datum_number((int64_t)module->files.count - 1)}},
        .row_name = "boards",
        .columns = columns,
        .column_count = COUNT_OF(columns),
    };
    for (size_t i = 0; i < module->map_count; i++) {
        const struct xml_element *map = module->maps[i];
        for (const struct xml_element *board = component_child(map, "BoardPicker")->first_child; board;
             board = board->next) {
            struct extent extent;
            if (!component_is(board, "Board"))
                continue;
            bool is_measured = module_measure_board(module, board, &extent, arena);
            struct datum row[] = {datum_text(map_name(map)), datum_text(component_text(board, "name", "")),
                                  is_measured ? datum_number(extent.width) : datum_text(NULL),
                                  is_measured ? datum_number(extent.height) : datum_text(NULL),
                                  describe_grids(board, arena)};
            listing_add_row(listing, arena, row);
        }
    }
    return !arena->failed;
}
