#include "read/vassal/module/grid.h"

#include <stdlib.h>
#include <string.h>

int round_half_up(double value)
{
    const double far = 1e9;
    value = value < -far ? -far : value > far ? far : value + 0.5;
    int whole = (int)value;
    return whole - (whole > value);
}

static void measure(struct board_grid *grid)
{
    const struct xml_element *component = grid->component;
    const double usual_hex = 64;
    const double usual_square = 48;
    const double width_by_height = 0.8660254037844386;
    bool has_hexes = grid->kind == GRID_HEXES;
    grid->pitch.y = component_real(component, "dy", has_hexes ? usual_hex : usual_square);
    grid->pitch.x = component_real(component, "dx", has_hexes ? grid->pitch.y * width_by_height : usual_square);
    grid->origin =
        (struct exact_point){component_int(component, "x0", has_hexes ? 0 : (int)usual_square / 2),
                             component_int(component, "y0", (int)(has_hexes ? usual_hex : usual_square) / 2)};
    grid->is_sideways = has_hexes && component_flag(component, "sideways");
    grid->numbering = component_child(component, "GridNumbering");
    if (grid->pitch.x < 1 || grid->pitch.y < 1)
        grid->kind = GRID_NONE;
}

struct board_grid grid_in(const struct xml_element *parent, struct extent owner)
{
    static const char *const classes[] = {
        [GRID_HEXES] = "HexGrid", [GRID_SQUARES] = "SquareGrid", [GRID_REGIONS] = "RegionGrid"};
    struct board_grid grid = {.owner = owner};
    for (enum grid_kind kind = GRID_HEXES; kind <= GRID_REGIONS && !grid.component; kind++) {
        grid.component = component_child(parent, classes[kind]);
        grid.kind = grid.component ? kind : GRID_NONE;
    }
    if (grid.kind == GRID_HEXES || grid.kind == GRID_SQUARES)
        measure(&grid);
    return grid;
}

/* Before any numbering. Odd columns lie half a hex further along. */
static struct point raw_hex(const struct board_grid *grid, struct point point)
{
    double across = grid->is_sideways ? point.y : point.x;
    double along = grid->is_sideways ? point.x : point.y;
    int column = round_half_up((across - grid->origin.x) / grid->pitch.x);
    double shift = column % 2 != 0 ? grid->pitch.y / 2 : 0;
    return (struct point){column, round_half_up((along - grid->origin.y - shift) / grid->pitch.y)};
}

struct exact_point grid_centre(const struct board_grid *grid, struct point point)
{
    struct point raw = raw_hex(grid, point);
    double across = grid->origin.x + raw.x * grid->pitch.x;
    double along = grid->origin.y + (raw.y + (raw.x % 2 != 0 ? 0.5 : 0)) * grid->pitch.y;
    return grid->is_sideways ? (struct exact_point){along, across} : (struct exact_point){across, along};
}

static struct point number_hex(const struct board_grid *grid, struct point point)
{
    struct point raw = raw_hex(grid, point);
    /* The engine pairs height with dx and width with dy even if the grid is upright. */
    int by_height = round_half_up(grid->owner.height / grid->pitch.x);
    int by_width = round_half_up(grid->owner.width / grid->pitch.y);
    bool has_stagger = component_flag(grid->numbering, "stagger");
    struct point number = raw;
    int stagger = has_stagger && raw.x % 2 != 0;
    if (component_flag(grid->numbering, grid->is_sideways ? "vDescend" : "hDescend"))
        number.x = (grid->is_sideways ? by_height : by_width) - raw.x;
    if (component_flag(grid->numbering, grid->is_sideways ? "hDescend" : "vDescend"))
        number.y = (grid->is_sideways ? by_width : by_height) - raw.y - stagger;
    else
        number.y += stagger;
    if (component_is(grid->numbering, "ObliqueHexGridNumbering"))
        number.y += has_stagger ? number.x / 2 : 1 - number.x / 2;
    return number;
}

static struct point number_square(const struct board_grid *grid, struct point point)
{
    double row = (point.y - grid->origin.y) / grid->pitch.y + 0.5;
    /* The engine cuts a row off toward zero, but not a column. */
    struct point number = {round_half_up((point.x - grid->origin.x) / grid->pitch.x), (int)row};
    if (component_flag(grid->numbering, "hDescend"))
        number.x = round_half_up(grid->owner.width / grid->pitch.x) - number.x;
    if (component_flag(grid->numbering, "vDescend"))
        number.y = round_half_up(grid->owner.height / grid->pitch.y) - number.y;
    return number;
}

/* `keys` are the attributes for its offset, its type and its leading zeros. */
static const char *spell_number(const struct xml_element *numbering, const char *const keys[3], int number,
                                struct arena *arena)
{
    enum { LETTERS = 26, LONGEST = 40 };
    number += component_int(numbering, keys[0], 1);
    int size = abs(number);
    int zeros = component_int(numbering, keys[2], 1);
    if (*component_text(numbering, keys[1], "N") != 'A')
        return arena_format(arena, "%s%0*d", number < 0 ? "-" : "", zeros >= 0 && zeros < LONGEST ? zeros + 1 : 1,
                            size);
    char letters[LONGEST + 1] = {0};
    memset(letters, 'A' + size % LETTERS, (size_t)(size / LETTERS < LONGEST ? size / LETTERS + 1 : LONGEST));
    return arena_format(arena, "%s%s", number < 0 ? "-" : "", letters);
}

static const char *name_of_region(const struct board_grid *grid, struct point point)
{
    const char *name = NULL;
    double least = 0;
    for (const struct xml_element *region = grid->component->first_child; region; region = region->next) {
        double across = component_real(region, "originx", 0) - point.x;
        double down = component_real(region, "originy", 0) - point.y;
        double distance = across * across + down * down;
        if (!name || distance <= least) {
            name = component_text(region, "name", "");
            least = distance;
        }
    }
    return name;
}

const char *grid_name(const struct board_grid *grid, struct point point, struct arena *arena)
{
    static const char *const keys[][3] = {{"hOff", "hType", "hLeading"}, {"vOff", "vType", "vLeading"}};
    if (grid->kind == GRID_REGIONS)
        return name_of_region(grid, point);
    if (grid->kind == GRID_NONE || !grid->numbering)
        return NULL;
    struct point number = (grid->kind == GRID_HEXES ? number_hex : number_square)(grid, point);
    const char *column = spell_number(grid->numbering, keys[0], number.x, arena);
    const char *row = spell_number(grid->numbering, keys[1], number.y, arena);
    if (!column || !row)
        return NULL;
    bool is_column_first = *component_text(grid->numbering, "first", "H") == 'H';
    struct properties values = {0};
    properties_add(&values, arena, "gridLocation",
                   arena_format(arena, "%s%s%s", is_column_first ? column : row,
                                component_text(grid->numbering, "sep", ""), is_column_first ? row : column));
    properties_add(&values, arena, "column", column);
    properties_add(&values, arena, "row", row);
    return format_fill(component_text(grid->numbering, "locationFormat", "$gridLocation$"), values, arena);
}
