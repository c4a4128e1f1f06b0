/* Facts of directions, lines of fire, edges and named areas. */
#include "games/hex/facts/facts.h"

/* With the third, implied coordinate, this is the plane's scalar product. */
static int64_t scalar_product(struct hex left, struct hex right)
{
    return (int64_t)left.q * right.q + (int64_t)left.r * right.r + (int64_t)(left.q + left.r) * (right.q + right.r);
}

/* A unit that faces a corner has a third of the circle in front, and one that faces a side has half. */
static enum arc arc_of(struct grid grid, int direction, struct hex way)
{
    int turned = (direction - grid.is_pointy + HEX_DIRECTIONS) % HEX_DIRECTIONS;
    struct hex ahead = hex_neighbour((struct hex){0}, turned / 2);
    if (turned % 2 != 0)
        ahead = hex_neighbour(ahead, (turned / 2 + 1) % HEX_SIDES);
    int64_t along = scalar_product(ahead, way);
    bool is_within_sixty_degrees = 4 * along * along > scalar_product(ahead, ahead) * scalar_product(way, way);
    if (along == 0 || (turned % 2 != 0 && !is_within_sixty_degrees))
        return ARC_FLANK;
    return along > 0 ? ARC_FRONT : ARC_REAR;
}

static struct value arc_toward(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct board *board = board_in(tables);
    uint32_t unit = arguments[0].thing;
    uint32_t cell = unit_hex(tables, unit);
    int facing = unit_facing(tables, unit);
    if (cell == NOWHERE || cell == arguments[1].thing)
        return value_resting_on(value_none(), placing_estimate(tables, unit));
    if (facing == UNSTATED)
        return (struct value){.choices = 1 << ARC_FRONT | 1 << ARC_FLANK | 1 << ARC_REAR,
                              .missing = doubt_about(ASPECT_FACING, unit)};
    struct hex from = board_hex(board, cell);
    struct hex to = board_hex(board, arguments[1].thing);
    enum arc arc = arc_of(board->grid, facing, (struct hex){to.q - from.q, to.r - from.r});
    return value_resting_on(
        value_choice((int)arc),
        either_doubt(estimate_in(tables->attributes[ATTRIBUTE_FACING].stated, unit), estimate_in(tables->hex, unit)));
}

static struct value hexes_between(struct query *query, const struct value *arguments)
{
    const struct board *board = board_of(query);
    struct hex from = board_hex(board, arguments[0].thing);
    struct hex to = board_hex(board, arguments[1].thing);
    struct value list = {0};
    for (int step = 1; step < hex_distance(from, to); step++) {
        struct hex crossed[2];
        hex_line_step(from, to, step, crossed);
        int count = hex_distance(crossed[0], crossed[1]) + 1;
        for (int i = 0; i < count && i < 2; i++) {
            uint32_t cell = board_cell(board, crossed[i]);
            if (cell != NOWHERE)
                query_add(query, &list, (struct list_member){cell, 0, count > 1 ? doubt_about(ASPECT_LINE, cell) : 0});
        }
    }
    return list;
}

static struct value edge_of(struct query *query, const struct value *arguments)
{
    struct value belongs = query_test(query, arguments[1].test, &arguments[0].thing);
    struct value touches_other = value_truth(false);
    for (int side = 0; side < HEX_SIDES && !value_is_false(belongs); side++) {
        uint32_t cell = board_neighbour(board_of(query), arguments[0].thing, side);
        if (cell != NOWHERE)
            touches_other = value_or(touches_other, value_not(query_test(query, arguments[1].test, &cell)));
    }
    return value_is_false(belongs) ? belongs : value_and(belongs, touches_other);
}

static struct value distance_to_edge(struct query *query, const struct value *arguments)
{
    const struct board *board = board_of(query);
    struct offset place = board_offset(board, arguments[0].thing);
    const int distances[] = {place.column, board->width - 1 - place.column, board->height - 1 - place.row};
    int least = place.row;
    for (size_t i = 0; i < COUNT_OF(distances); i++)
        least = distances[i] < least ? distances[i] : least;
    return value_number(least);
}

static struct value last_column(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_number(board_of(query)->width - 1);
}

static struct value last_row(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_number(board_of(query)->height - 1);
}

static struct value hex_at(struct query *query, const struct value *arguments)
{
    const struct board *board = board_of(query);
    const char *cursor = arguments[0].text;
    const char **name = table_find(&board->by_name, cursor);
    if (name)
        return value_thing((uint32_t)(name - board->names));
    int64_t column = 0;
    int row = 0;
    if (!text_scan_digits(&cursor, &column) || column >= board->width || *cursor != ',' ||
        !text_to_int(cursor + 1 + (cursor[1] == ' '), 0, board->height - 1, &row))
        return value_none();
    return value_thing(board_cell_at(board, (struct offset){(int)column, row}));
}

static struct value last_hex(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t unit = arguments[0].thing;
    return column_value(unit_hex(tables, unit) != NOWHERE ? tables->hex : tables->other_hex, unit);
}

static struct value moved_from(struct query *query, const struct value *arguments)
{
    if (!index_list_holds(&event_of(query)->actors, arguments[0].thing))
        return value_none();
    return column_value(tables_of(query)->origin, arguments[0].thing);
}

static struct value entry_hexes(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    struct index_list cells = {0};
    struct value list = {.missing = doubt_if(side_is_fogged(tables, arguments[0].thing), ASPECT_FOG, 0)};
    for (uint32_t unit = 0, count = unit_count_in(tables); unit < count; unit++) {
        if (!truth_in(tables->expected, unit) || unit_side(tables, unit) != arguments[0].thing)
            continue;
        uint32_t cell = unit_cell(tables, unit);
        if (cell != NOWHERE && !index_list_holds(&cells, cell) && index_list_add(&cells, query->scratch, cell))
            query_add(query, &list, (struct list_member){cell, 0, unit_cell_estimate(tables, unit)});
    }
    return list;
}

static const struct area_hex *find_in_area(const struct query *query, const char *name, uint32_t cell)
{
    const struct area *area = table_find(block_read(tables_of(query)->areas), name);
    return area ? table_find_number(&area->by_cell, cell) : NULL;
}

static struct value area_hexes(struct query *query, const struct value *arguments)
{
    const struct area *area = table_find(block_read(tables_of(query)->areas), arguments[0].text);
    struct value list = {0};
    for (size_t i = 0; area && i < area->cells.count; i++) {
        uint32_t cell = area->cells.items[i];
        const struct area_hex *hex = table_find_number(&area->by_cell, cell);
        query_add(query, &list, (struct list_member){cell, 0, hex->is_estimated ? doubt_about(ASPECT_AREA, cell) : 0});
    }
    return list;
}

static struct value in_area(struct query *query, const struct value *arguments)
{
    const struct area_hex *hex = find_in_area(query, arguments[1].text, arguments[0].thing);
    return value_resting_on(value_truth(hex != NULL),
                            hex && hex->is_estimated ? doubt_about(ASPECT_AREA, arguments[0].thing) : 0);
}

static struct value area_value(struct query *query, const struct value *arguments)
{
    const struct area_hex *hex = find_in_area(query, arguments[1].text, arguments[0].thing);
    return value_resting_on(value_number(hex ? hex->value : 0), hex && (hex->is_estimated || hex->is_value_estimated)
                                                                    ? doubt_about(ASPECT_AREA, arguments[0].thing)
                                                                    : 0);
}

/* clang-format off */
const struct fact layout_facts[] = {
    {"facing", NULL, TYPE_DIRECTION, {TYPE_UNIT}, .needs = NEED_FACINGS,
     .about = N_("The corner or side that the unit faces.")},
    {"arc_toward", arc_toward, TYPE_ARC, {TYPE_UNIT, TYPE_HEX}, .needs = NEED_FACINGS,
     .about = N_("Whether a hex at any distance lies to the unit's front, flank or rear; none for its own hex. The "
                 "front spans 120 degrees where units face corners, and 180 where they face sides. A hex on a dividing "
                 "line is on the flank.")},
    {"hexes_between", hexes_between, TYPE_HEXES, {TYPE_HEX, TYPE_HEX},
     .about = N_("The hexes that a straight line of fire crosses, without its ends. Where it runs along an edge, both "
                 "hexes there belong as estimates.")},
    {"edge_of", edge_of, TYPE_TRUTH, {TYPE_HEX, TYPE_TEST}, .test_parameters = {TYPE_HEX},
     .about = N_("Whether the named definition is true of the hex and false of a neighbour, as in edge_of(hex, "
                 "in_woods). That holds for a lone hex too.")},
    {"distance_to_edge", distance_to_edge, TYPE_NUMBER, {TYPE_HEX},
     .about = N_("The columns or rows to the nearest edge of the map; 0 on the edge.")},
    {"last_column", last_column, TYPE_NUMBER,
     .about = N_("The column at the map's east edge; that at the west edge is 0.")},
    {"last_row", last_row, TYPE_NUMBER,
     .about = N_("The row at the map's south edge; that at the north edge is 0.")},
    {"hex_at", hex_at, TYPE_HEX, {TYPE_TEXT},
     .about = N_("The hex that a log would spell so, as in hex_at('6,5') or hex_at('G7'); none if the map lacks it.")},
    {"last_hex", last_hex, TYPE_HEX, {TYPE_UNIT},
     .about = N_("Where the unit stands, or last stood before it was gone, or is expected.")},
    {"moved_from", moved_from, TYPE_HEX, {TYPE_UNIT}, ON_MOVES,
     .about = N_("The hex in which the unit began this move; none if it is not among the movers.")},
    {"entry_hexes", entry_hexes, TYPE_HEXES, {TYPE_SIDE},
     .about = N_("Where the side's reinforcements are still expected.")},
    {"area_hexes", area_hexes, TYPE_HEXES, {TYPE_TEXT},
     .about = N_("The hexes of the area of that name; no hexes if the record has no such area.")},
    {"in_area", in_area, TYPE_TRUTH, {TYPE_HEX, TYPE_TEXT},
     .about = N_("Whether an area statement of that name lists the hex. Tiller files give the areas objective and exit.")},
    {"area_value", area_value, TYPE_NUMBER, {TYPE_HEX, TYPE_TEXT},
     .about = N_("The value that the area gives the hex, such as an objective's points; otherwise 0.")},
    {0},
};
/* clang-format on */
