#include "read/vassal/module/layout.h"

#include "base/limits.h"
#include "read/vassal/file/sequence.h"
#include "read/vassal/module/grid.h"
#include "record/scanner.h"

#include <stdlib.h>
#include <string.h>

/* Cuts the next board out of a choice. NULL at the end. */
static const char *cut_board(char **cursor, struct laid_board *board, struct arena *arena)
{
    char *entry = sequence_cut(cursor, '\t');
    const char *column = sequence_cut(cursor, '\t');
    const char *row = sequence_cut(cursor, '\t');
    *board = (struct laid_board){0};
    if (!row || !text_to_int(column, 0, LIMIT_NUMBER, &board->column) ||
        !text_to_int(row, 0, LIMIT_NUMBER, &board->row))
        return NULL;
    const char *name = sequence_cut(&entry, '/');
    board->name = scanner_tidy(arena, name);
    board->is_reversed = entry && strcmp(entry, "rev") == 0;
    return board->name;
}

const struct message *layout_misfit(const struct module *module, struct board_choice choice, struct arena *arena)
{
    const struct xml_element *map = module_find_map(module, choice.map);
    if (!map)
        return message_keep(arena, MSG("no map \"%s\"", choice.map));
    struct laid_board board;
    for (char *cursor = arena_text(arena, choice.boards); cut_board(&cursor, &board, arena);) {
        if (!map_find_board(map, board.name))
            return message_keep(arena, MSG("no board \"%s\" for the map \"%s\"", board.name, choice.map));
    }
    return NULL;
}

static struct extent read_corners(struct zone *zone, struct arena *arena)
{
    struct point least = {LIMIT_PIXELS, LIMIT_PIXELS};
    struct point most = {-LIMIT_PIXELS, -LIMIT_PIXELS};
    char *cursor = arena_text(arena, component_text(zone->component, "path", ""));
    for (const char *x, *y; cursor && (x = text_cut_word(&cursor, ",; ")) && (y = text_cut_word(&cursor, ",; "));) {
        struct point point;
        if (!text_to_int(x, -LIMIT_PIXELS, LIMIT_PIXELS, &point.x) ||
            !text_to_int(y, -LIMIT_PIXELS, LIMIT_PIXELS, &point.y) ||
            !ARENA_APPEND(arena, zone->corners, zone->corner_count, point))
            break;
        least = (struct point){point.x < least.x ? point.x : least.x, point.y < least.y ? point.y : least.y};
        most = (struct point){point.x > most.x ? point.x : most.x, point.y > most.y ? point.y : most.y};
    }
    return (struct extent){most.x - least.x, most.y - least.y};
}

static void read_grids(struct laid_board *board, const struct xml_element *component, struct arena *arena)
{
    const struct xml_element *zoned = component_child(component, "ZonedGrid");
    board->grid = grid_in(zoned ? zoned : component, board->extent);
    for (const struct xml_element *child = zoned ? zoned->first_child : NULL; child; child = child->next) {
        if (!component_is(child, "Zone"))
            continue;
        struct zone zone = {child};
        struct extent extent = read_corners(&zone, arena);
        zone.grid = component_flag(child, "useParentGrid") ? board->grid : grid_in(child, extent);
        ARENA_APPEND(arena, board->zones, board->zone_count, zone);
    }
}

static bool add_board(struct layout *layout, const struct module *module, struct laid_board board,
                      struct errors *errors)
{
    const struct xml_element *component = map_find_board(layout->map, board.name);
    struct position at = {.file = module->files.words[0]};
    if (!component)
        return true;
    if (layout->board_count == LIMIT_BOARDS)
        return errors_add(errors, at, MSG("a map has more than the limit of %d boards", LIMIT_BOARDS));
    if (!module_measure_board(module, component, &board.extent, errors->arena))
        return errors_add(
            errors, at,
            MSG("the size of the board \"%s\" is unknown: its picture \"%s\" is missing, or is no PNG, GIF, "
                "JPEG, BMP or SVG file",
                board.name, component_text(component, "image", "")));
    board.component = component;
    board.is_reversed = board.is_reversed && component_flag(component, "reversible");
    read_grids(&board, component, errors->arena);
    return ARENA_APPEND(errors->arena, layout->boards, layout->board_count, board);
}

static const char *only_board(const struct xml_element *map)
{
    const char *name = NULL;
    for (const struct xml_element *board = component_child(map, "BoardPicker")->first_child; board;
         board = board->next) {
        if (component_is(board, "Board") && name)
            return NULL;
        name = component_is(board, "Board") ? component_text(board, "name", "") : name;
    }
    return name;
}

/* The module keeps its own choice as the command that makes it. */
static const char *default_boards(const struct xml_element *map)
{
    const struct xml_element *setup = component_child(component_child(map, "BoardPicker"), "setup");
    const char *tab = setup ? strchr(setup->content.text, '\t') : NULL;
    return tab ? tab + 1 : NULL;
}

bool layout_make(struct layout *layout, const struct module *module, const struct xml_element *map, const char *boards,
                 struct errors *errors)
{
    *layout = (struct layout){map};
    boards = boards ? boards : default_boards(map);
    struct laid_board next = {boards ? NULL : only_board(map)};
    if (next.name && !add_board(layout, module, next, errors))
        return false;
    for (char *cursor = boards ? arena_text(errors->arena, boards) : NULL; cut_board(&cursor, &next, errors->arena);) {
        if (!add_board(layout, module, next, errors))
            return false;
    }
    for (size_t i = 0; i < layout->board_count; i++) {
        struct laid_board *board = &layout->boards[i];
        board->corner = (struct point){component_int(map, "edgeWidth", 0), component_int(map, "edgeHeight", 0)};
        for (const struct laid_board *other = layout->boards; other < layout->boards + layout->board_count; other++) {
            board->corner.x += other->row == board->row && other->column < board->column ? other->extent.width : 0;
            board->corner.y += other->column == board->column && other->row < board->row ? other->extent.height : 0;
        }
    }
    return !errors->arena->failed;
}

bool layout_make_single(struct layout *layout, const struct module *module, const struct xml_element *map,
                        const char *board, struct errors *errors)
{
    *layout = (struct layout){map};
    return add_board(layout, module, (struct laid_board){board}, errors);
}

static int compare_boards(const void *one, const void *other)
{
    const struct laid_board *left = one;
    const struct laid_board *right = other;
    return left->row != right->row ? left->row - right->row : left->column - right->column;
}

const char *layout_title(const struct layout *layout, struct arena *arena)
{
    struct laid_board *boards = NULL;
    size_t count = 0;
    for (size_t i = 0; i < layout->board_count; i++) {
        if (component_find(layout->boards[i].component, "HexGrid"))
            ARENA_APPEND(arena, boards, count, layout->boards[i]);
    }
    if (count > 1)
        qsort(boards, count, sizeof *boards, compare_boards);
    struct buffer title = {0};
    for (size_t i = 0; i < count; i++) {
        const char *name = *boards[i].name ? boards[i].name : "-";
        buffer_format(&title, "%s%s%s", i > 0 ? " + " : "", name, boards[i].is_reversed ? "/rev" : "");
        if (count > 1)
            buffer_format(&title, " %d,%d", boards[i].column, boards[i].row);
    }
    const char *text = buffer_finish(&title, arena);
    return text ? scanner_tidy(arena, text) : NULL;
}

/* As in Java, a point on a left or upper edge is inside. */
static bool zone_holds(const struct zone *zone, struct point point)
{
    bool is_inside = false;
    for (size_t i = 0; i < zone->corner_count; i++) {
        struct point one = zone->corners[i];
        struct point other = zone->corners[(i + 1) % zone->corner_count];
        if ((one.y <= point.y) == (other.y <= point.y))
            continue;
        int64_t side = (int64_t)(other.x - one.x) * (point.y - one.y) - (int64_t)(point.x - one.x) * (other.y - one.y);
        is_inside ^= other.y > one.y ? side > 0 : side < 0;
    }
    return is_inside;
}

struct spot layout_spot(const struct layout *layout, struct point point)
{
    for (size_t i = 0; i < layout->board_count; i++) {
        const struct laid_board *board = &layout->boards[i];
        double x = (double)point.x - board->corner.x;
        double y = (double)point.y - board->corner.y;
        if (x < 0 || y < 0 || x >= board->extent.width || y >= board->extent.height)
            continue;
        struct spot spot = {board, NULL, &board->grid, {(int)x, (int)y}};
        if (board->is_reversed)
            spot.on_board = (struct point){board->extent.width - (int)x, board->extent.height - (int)y};
        for (size_t j = 0; j < board->zone_count && !spot.zone; j++)
            spot.zone = zone_holds(&board->zones[j], spot.on_board) ? &board->zones[j] : NULL;
        spot.grid = spot.zone ? &spot.zone->grid : spot.grid;
        return spot;
    }
    return (struct spot){0};
}

struct exact_point layout_on_map(const struct laid_board *board, struct exact_point on_board)
{
    if (board->is_reversed)
        on_board = (struct exact_point){board->extent.width - on_board.x, board->extent.height - on_board.y};
    return (struct exact_point){board->corner.x + on_board.x, board->corner.y + on_board.y};
}

struct exact_point layout_on_board(const struct laid_board *board, struct exact_point on_map)
{
    struct exact_point point = {on_map.x - board->corner.x, on_map.y - board->corner.y};
    return board->is_reversed ? (struct exact_point){board->extent.width - point.x, board->extent.height - point.y}
                              : point;
}

const char *spot_name(struct spot spot, struct arena *arena)
{
    const char *in_grid = spot.board ? grid_name(spot.grid, spot.on_board, arena) : NULL;
    if (!spot.zone)
        return in_grid;
    struct properties values = {0};
    properties_add(&values, arena, "gridLocation", in_grid);
    properties_add(&values, arena, "name", component_text(spot.zone->component, "name", ""));
    return format_fill(component_text(spot.zone->component, "locationFormat", "$name$"), values, arena);
}

static const char *deck_at(const struct layout *layout, struct point point)
{
    for (const struct xml_element *deck = layout->map->first_child; deck; deck = deck->next) {
        if (!component_is(deck, "DrawPile"))
            continue;
        const char *owner = component_text(deck, "owningBoard", NULL);
        struct point place = {component_int(deck, "x", 0), component_int(deck, "y", 0)};
        for (size_t i = 0; owner && i < layout->board_count; i++) {
            if (strcmp(layout->boards[i].name, owner) == 0) {
                place = (struct point){place.x + layout->boards[i].corner.x, place.y + layout->boards[i].corner.y};
                owner = NULL;
            }
        }
        if (!owner && place.x == point.x && place.y == point.y)
            return component_text(deck, "name", "");
    }
    return NULL;
}

const char *layout_location(const struct layout *layout, struct point point, struct arena *arena)
{
    const char *name = deck_at(layout, point);
    name = name ? name : spot_name(layout_spot(layout, point), arena);
    return name ? name : "offboard";
}

struct cached_layout {
    const char *boards; /* from which the layout was made */
    struct layout layout;
    bool is_sound;
};

const struct layout *layout_cache_get(struct layout_cache *layouts, const struct game_state *state, const char *map)
{
    struct arena *arena = layouts->errors->arena;
    struct cached_layout *cached = table_find(&layouts->by_map, map);
    const struct xml_element *component = cached ? cached->layout.map : module_find_map(layouts->module, map);
    const char *boards = game_state_boards(state, map);
    boards = boards || !component ? boards : game_state_boards(state, map_name(component));
    if (!cached || strcmp(cached->boards, boards ? boards : "") != 0) {
        const char *key = arena_text(arena, map);
        cached = arena_alloc(arena, sizeof *cached);
        if (!key || !cached || !(cached->boards = arena_text(arena, boards ? boards : "")) ||
            !table_put(&layouts->by_map, arena, key, cached))
            return NULL;
        cached->is_sound =
            component && layout_make(&cached->layout, layouts->module, component, boards, layouts->errors);
    }
    return cached->is_sound ? &cached->layout : NULL;
}
