#include "read/vassal/module/battlefield.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

static struct exact_point turned(const struct battlefield *field, struct exact_point point)
{
    return field->is_pointy ? (struct exact_point){point.y, point.x} : point;
}

static struct point turned_place(const struct battlefield *field, struct point place)
{
    return field->is_pointy ? (struct point){place.y, place.x} : place;
}

static double area_of(const struct board_grid *grid)
{
    return grid->kind == GRID_HEXES ? (double)grid->owner.width * grid->owner.height : 0;
}

/* The largest grid of hexes. */
static struct spot find_main_grid(const struct layout *layout)
{
    struct spot best = {0};
    for (const struct laid_board *board = layout->boards; board && board < layout->boards + layout->board_count;
         board++) {
        for (size_t i = 0; i <= board->zone_count; i++) {
            const struct board_grid *grid = i == 0 ? &board->grid : &board->zones[i - 1].grid;
            if (area_of(grid) > (best.grid ? area_of(best.grid) : 0))
                best = (struct spot){board, NULL, grid};
        }
    }
    return best;
}

double layout_hex_area(const struct layout *layout)
{
    struct spot spot = find_main_grid(layout);
    return spot.grid ? area_of(spot.grid) : 0;
}

/* In turned pixels. `place` is a line and a place along it, counted from the origin. */
static struct exact_point centre_of(const struct battlefield *field, struct point place)
{
    return (struct exact_point){field->origin.x + place.x * field->pitch.x,
                                field->origin.y + (place.y + (place.x % 2 != 0 ? 0.5 : 0)) * field->pitch.y};
}

static bool is_near(double one, double other, double pitch)
{
    return one - other < pitch / 4 && other - one < pitch / 4;
}

/* False unless the spot lies in a hex that lines up with the largest grid. */
static bool find_place(const struct battlefield *field, struct spot spot, struct point *place)
{
    if (!spot.board || spot.grid->kind != GRID_HEXES || spot.grid->is_sideways != field->is_pointy)
        return false;
    struct exact_point centre = turned(field, layout_on_map(spot.board, grid_centre(spot.grid, spot.on_board)));
    place->x = round_half_up((centre.x - field->origin.x) / field->pitch.x);
    place->y = round_half_up((centre.y - centre_of(field, (struct point){place->x, 0}).y) / field->pitch.y);
    struct exact_point expected = centre_of(field, *place);
    return is_near(centre.x, expected.x, field->pitch.x) && is_near(centre.y, expected.y, field->pitch.y);
}

/* The spot at a hex's centre or, if the board's edge cuts that off, just inside it. It has no board if there is no hex. */
static struct spot find_hex(struct battlefield *field, struct point place)
{
    static const struct point nudges[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    struct exact_point centre = centre_of(field, place);
    struct spot spot = {0};
    for (size_t i = 0; i < COUNT_OF(nudges) && !spot.board; i++) {
        struct exact_point point = turned(field, (struct exact_point){centre.x + nudges[i].x * field->pitch.x / 4,
                                                                      centre.y + nudges[i].y * field->pitch.y / 4});
        spot = layout_spot(field->layout, (struct point){round_half_up(point.x), round_half_up(point.y)});
    }
    struct point found;
    if (find_place(field, spot, &found) && found.x == place.x && found.y == place.y)
        return spot;
    field->has_stray_hexes |= spot.board && spot.grid->kind == GRID_HEXES;
    return (struct spot){0};
}

/* Where zones cover the margin of a board, a gap between them may leave a single hex. */
static bool is_among_hexes(struct battlefield *field, struct point place)
{
    int shift = place.x % 2 != 0;
    const struct point around[] = {{0, -1}, {0, 1}, {-1, shift - 1}, {-1, shift}, {1, shift - 1}, {1, shift}};
    bool is_hex = find_hex(field, place).board != NULL;
    for (size_t i = 0; is_hex && i < COUNT_OF(around); i++) {
        if (find_hex(field, (struct point){place.x + around[i].x, place.y + around[i].y}).board)
            return true;
    }
    return false;
}

struct span {
    struct point least, most;
};

static const struct span nothing = {{INT32_MAX, INT32_MAX}, {-INT32_MAX, -INT32_MAX}};

static void widen(struct span *span, struct point place)
{
    span->least = (struct point){place.x < span->least.x ? place.x : span->least.x,
                                 place.y < span->least.y ? place.y : span->least.y};
    span->most = (struct point){place.x > span->most.x ? place.x : span->most.x,
                                place.y > span->most.y ? place.y : span->most.y};
}

static struct span span_of_boards(const struct battlefield *field)
{
    struct span span = nothing;
    for (size_t i = 0; i < 2 * field->layout->board_count; i++) {
        const struct laid_board *board = &field->layout->boards[i / 2];
        int is_far = (int)(i % 2);
        struct exact_point corner =
            turned(field, (struct exact_point){board->corner.x + is_far * board->extent.width,
                                               board->corner.y + is_far * board->extent.height});
        widen(&span, (struct point){round_half_up((corner.x - field->origin.x) / field->pitch.x),
                                    round_half_up((corner.y - field->origin.y) / field->pitch.y) - !is_far});
    }
    return span;
}

static bool is_within(struct span span, int64_t side)
{
    return (int64_t)span.most.x - span.least.x < side && (int64_t)span.most.y - span.least.y < side;
}

static struct point place_of(const struct battlefield *field, int cell)
{
    struct point place = turned_place(field, (struct point){cell % field->columns, cell / field->columns});
    return (struct point){field->first.x + place.x, field->first.y + place.y};
}

static int cell_at(const struct battlefield *field, struct point place)
{
    struct point hex = turned_place(field, (struct point){place.x - field->first.x, place.y - field->first.y});
    if (hex.x < 0 || hex.y < 0 || hex.x >= field->columns || hex.y >= field->rows)
        return OFF_FIELD;
    return field->cells[hex.y * field->columns + hex.x].is_hex ? hex.y * field->columns + hex.x : OFF_FIELD;
}

/* A zone that gives all its hexes one name leaves them those of their grid. */
static const char *name_of_hex(struct spot spot, struct arena *arena)
{
    if (spot.zone && !strstr(component_text(spot.zone->component, "locationFormat", ""), "gridLocation"))
        spot.zone = NULL;
    const char *name = spot.grid->numbering ? spot_name(spot, arena) : NULL;
    return name && *name && strcmp(name, "-") != 0 ? name : NULL;
}

/* A board that is laid out more than once is numbered from its second time on. */
static const char *with_board(const struct layout *layout, const struct laid_board *board, const char *name,
                              struct arena *arena)
{
    int number = 1;
    for (const struct laid_board *other = layout->boards; other < board; other++)
        number += strcmp(other->name, board->name) == 0;
    return number > 1 ? arena_format(arena, "%s.%d:%s", board->name, number, name)
                      : arena_format(arena, "%s:%s", board->name, name);
}

/* False if two hexes would have one name; the later then has none. */
static bool name_hexes(struct battlefield *field, bool with_boards, struct arena *arena)
{
    struct arena scratch = {0};
    bool are_distinct = true;
    field->by_name = (struct table){0};
    for (int i = 0; i < field->columns * field->rows; i++) {
        struct spot spot = find_hex(field, place_of(field, i));
        const char *name = spot.board ? name_of_hex(spot, &scratch) : NULL;
        if (name)
            name = with_boards ? with_board(field->layout, spot.board, name, arena) : arena_text(arena, name);
        bool is_taken = name && table_find(&field->by_name, name);
        are_distinct = are_distinct && !is_taken;
        field->cells[i] = (struct field_cell){spot.board != NULL, is_taken ? NULL : name};
        if (field->cells[i].name)
            table_put(&field->by_name, arena, name, &field->cells[i]);
        arena->failed |= scratch.failed;
        arena_clear(&scratch);
    }
    arena_free(&scratch);
    return are_distinct;
}

bool battlefield_make(struct battlefield *field, const struct layout *layout, struct position at, struct errors *errors)
{
    struct spot largest = find_main_grid(layout);
    if (!largest.grid)
        return errors_add(errors, at, MSG("the map \"%s\" has no hexes", map_name(layout->map)));
    *field = (struct battlefield){layout, .is_pointy = largest.grid->is_sideways};
    field->origin = turned(field, layout_on_map(largest.board, turned(field, largest.grid->origin)));
    field->pitch = largest.grid->pitch;
    struct span boards = span_of_boards(field);
    struct span hexes = nothing;
    for (struct point place = boards.least; is_within(boards, 2 * (int64_t)LIMIT_MAP_SIDE) && place.x <= boards.most.x;
         place.x++) {
        for (place.y = boards.least.y; place.y <= boards.most.y; place.y++) {
            if (is_among_hexes(field, place))
                widen(&hexes, place);
        }
    }
    if (hexes.least.x > hexes.most.x || !is_within(hexes, LIMIT_MAP_SIDE))
        return errors_add(errors, at,
                          MSG("the map \"%s\" does not have 1 to %d columns and rows of hexes", map_name(layout->map),
                              LIMIT_MAP_SIDE));
    struct point size =
        turned_place(field, (struct point){hexes.most.x - hexes.least.x + 1, hexes.most.y - hexes.least.y + 1});
    field->columns = size.x;
    field->rows = size.y;
    field->first = hexes.least;
    field->is_odd_shifted = field->first.x % 2 == 0;
    field->cells = arena_array(errors->arena, (size_t)size.x * (size_t)size.y, sizeof *field->cells);
    if (field->cells && !name_hexes(field, false, errors->arena) && layout->board_count > 1)
        name_hexes(field, true, errors->arena);
    return !errors->arena->failed;
}

int battlefield_cell(const struct battlefield *field, struct point point)
{
    struct point place;
    return find_place(field, layout_spot(field->layout, point), &place) ? cell_at(field, place) : OFF_FIELD;
}

int battlefield_named(const struct battlefield *field, const char *name)
{
    const struct field_cell *cell = table_find(&field->by_name, name);
    return cell ? (int)(cell - field->cells) : OFF_FIELD;
}

struct exact_point battlefield_centre(const struct battlefield *field, struct point hex)
{
    struct point place = turned_place(field, hex);
    return turned(field, centre_of(field, (struct point){field->first.x + place.x, field->first.y + place.y}));
}

/* Along its line, in half hexes. */
static int halves_of(struct point place)
{
    return 2 * place.y + (place.x % 2 != 0);
}

int battlefield_under(const struct battlefield *field, int origin, bool is_odd_shifted, struct point hex)
{
    struct point start = place_of(field, origin);
    struct point offset = turned_place(field, hex);
    int line = start.x + offset.x;
    int halves = halves_of(start) + 2 * offset.y + (offset.x % 2 == 0 ? 0 : is_odd_shifted ? 1 : -1);
    return cell_at(field, (struct point){line, (halves - (line % 2 != 0)) / 2});
}

int battlefield_distance(const struct battlefield *field, int from, int to)
{
    int lines = abs(place_of(field, from).x - place_of(field, to).x);
    int halves = abs(halves_of(place_of(field, from)) - halves_of(place_of(field, to)));
    return lines + (halves > lines ? (halves - lines) / 2 : 0);
}

bool battlefield_cut(struct battlefield *field, int origin, bool is_odd_shifted, struct point size, struct arena *arena)
{
    struct battlefield whole = *field;
    struct point corner = {origin % whole.columns, origin / whole.columns};
    struct point first = place_of(&whole, origin);
    size.x = size.x < whole.columns - corner.x ? size.x : whole.columns - corner.x;
    size.y = size.y < whole.rows - corner.y ? size.y : whole.rows - corner.y;
    struct field_cell *cells = arena_array(arena, (size_t)size.x * (size_t)size.y, sizeof *cells);
    if (!cells || size.x < 1 || size.y < 1 || is_odd_shifted != (first.x % 2 == 0))
        return false;
    field->columns = size.x;
    field->rows = size.y;
    field->first = first;
    field->is_odd_shifted = is_odd_shifted;
    field->cells = cells;
    field->by_name = (struct table){0};
    for (int i = 0; i < size.x * size.y; i++) {
        cells[i] = whole.cells[origin + i / size.x * whole.columns + i % size.x];
        if (cells[i].name)
            table_put(&field->by_name, arena, cells[i].name, &cells[i]);
    }
    return !arena->failed;
}
