/* Facts of a hex, and of what lies between and around hexes. */
#include "games/hex/facts/facts.h"

static struct value carries_bridge(struct query *query, const struct value *arguments)
{
    const struct cell_edges *edges = edges_in(tables_of(query), arguments[0].thing);
    return value_resting_on(value_truth(edges && edges->carries_bridge),
                            doubt_if(edges && edges->is_bridge_estimated, ASPECT_BRIDGE, arguments[0].thing));
}

static struct value said_burning(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    if (!cell_is_burning(tables, arguments[0].thing))
        return value_truth(false);
    return value_resting_on(value_truth(true), estimate_in(tables->fire, arguments[0].thing));
}

static struct value column(struct query *query, const struct value *arguments)
{
    return value_number(board_offset(board_of(query), arguments[0].thing).column);
}

static struct value row(struct query *query, const struct value *arguments)
{
    return value_number(board_offset(board_of(query), arguments[0].thing).row);
}

static struct value distance(struct query *query, const struct value *arguments)
{
    return value_number(board_distance(board_of(query), arguments[0].thing, arguments[1].thing));
}

static struct value hexside_between(struct query *query, const struct value *arguments)
{
    const struct cell_edges *edges = edges_in(tables_of(query), arguments[0].thing);
    int side = edges ? board_side_toward(board_of(query), arguments[0].thing, arguments[1].thing) : -1;
    if (side < 0 || !(edges->kinds[side] & arguments[2].choices))
        return value_truth(false);
    return value_resting_on(value_truth(true),
                            doubt_if(edges->are_kinds_estimated, ASPECT_HEXSIDE, arguments[0].thing));
}

static struct value bridge_between(struct query *query, const struct value *arguments)
{
    const struct cell_edges *edges = edges_in(tables_of(query), arguments[0].thing);
    int side = edges ? board_side_toward(board_of(query), arguments[0].thing, arguments[1].thing) : -1;
    if (side < 0 || !(edges->bridged_sides >> side & 1))
        return value_truth(false);
    return value_resting_on(value_truth(true), doubt_if(edges->is_bridge_estimated, ASPECT_BRIDGE, arguments[0].thing));
}

static struct value banks(struct query *query, const struct value *arguments)
{
    struct value list = {0};
    for (size_t i = 0; i < 2; i++)
        query_add(query, &list, (struct list_member){board_of(query)->bridges[arguments[0].thing].banks[i]});
    return list;
}

/* Cells with consecutive numbers. */
struct cells {
    uint32_t first, end;
};

/* The hexes within some distance of one, row by row. */
struct disc {
    const struct board *board;
    struct offset centre;
    int radius;
    struct stretch rows; /* that are left */
};

static struct stretch clip(struct stretch stretch, int size)
{
    return (struct stretch){stretch.first > 0 ? stretch.first : 0, stretch.last < size ? stretch.last : size - 1};
}

static inline struct disc disc_around(const struct query *query, uint32_t cell, int radius)
{
    const struct board *board = board_of(query);
    radius = radius < 0 ? -1 : radius > 2 * LIMIT_MAP_SIDE ? 2 * LIMIT_MAP_SIDE : radius;
    struct offset centre = board_offset(board, cell);
    return (struct disc){board, centre, radius,
                         clip((struct stretch){centre.row - radius, centre.row + radius}, board->height)};
}

static struct disc disc_of(const struct query *query, const struct value *arguments)
{
    struct fraction wanted = arguments[1].least;
    return disc_around(query, arguments[0].thing, wanted.numerator < 0 ? -1 : wanted.numerator / wanted.denominator);
}

static inline bool next_row(struct disc *disc, struct cells *cells)
{
    if (disc->rows.first > disc->rows.last)
        return false;
    int row = disc->rows.first++;
    int width = disc->board->width;
    struct stretch columns = clip(grid_columns_within(disc->board->grid, disc->centre, disc->radius, row), width);
    *cells = (struct cells){(uint32_t)(row * width + columns.first), (uint32_t)(row * width + columns.last + 1)};
    return true;
}

static void add_units(struct query *query, struct value *list, struct cells cells)
{
    const struct hex_tables *tables = tables_of(query);
    bool is_fogged = judges_through_fog(tables);
    for (uint32_t cell = cells.first; cell < cells.end; cell++) {
        for (uint32_t unit = first_unit_in(tables, cell); unit != NOBODY; unit = unit_after(tables, unit))
            query_add(query, list, (struct list_member){unit, 0, placing_estimate(tables, unit)});
        if (!list->estimate)
            list->estimate = leaving_estimate(tables, cell);
        if (is_fogged && !cell_is_in_sight(tables, cell))
            list->missing = doubt_about(ASPECT_FOG, 0);
    }
}

/* Gives the walk this unit and those after it in its cell. False if there is no room for all. */
static ALWAYS_INLINE bool walk_stack(struct member_walk *walk, size_t *count, struct cells_view next, uint32_t cell,
                                     uint32_t unit)
{
    for (; unit != NOBODY && *count < WALK_ROOM; unit = (uint32_t)view_word(next, unit))
        walk->room[(*count)++] = unit;
    if (unit == NOBODY)
        return true;
    walk->next = unit;
    walk->next_place = cell;
    return false;
}

static bool give_room(struct member_walk *walk, size_t count, bool has_more)
{
    walk->things = walk->room;
    walk->count = count;
    walk->has_more = has_more;
    return true;
}

/* Whether `first_unit` and `next_unit` say all that the loop wants to know of who stands where. */
static inline bool can_walk_places(const struct hex_tables *tables, const struct member_walk *walk)
{
    return !column_word(tables->through_fog, 0) &&
           (walk->drops_estimates || (!column_has_doubts(tables->hex) && !column_has_doubts(tables->on_map) &&
                                      column_rows(tables->doubtful_leaver_count) == 0));
}

static bool walk_units(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    const struct hex_tables *tables = tables_of(query);
    if (!can_walk_places(tables, walk))
        return false;
    uint32_t cell = (uint32_t)arguments[0];
    size_t count = 0;
    bool fits = walk_stack(walk, &count, column_view(tables->next_unit), cell,
                           walk->has_more ? walk->next : first_unit_in(tables, cell));
    return give_room(walk, count, !fits);
}

static bool walk_units_within(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    const struct hex_tables *tables = tables_of(query);
    if (!can_walk_places(tables, walk))
        return false;
    struct cells_view first = column_view(tables->first_unit);
    struct cells_view next = column_view(tables->next_unit);
    struct disc disc = disc_around(query, (uint32_t)arguments[0], arguments[1]);
    size_t count = 0;
    uint32_t start = 0;
    if (walk->has_more) {
        if (!walk_stack(walk, &count, next, walk->next_place, walk->next))
            return give_room(walk, count, true);
        disc.rows.first = board_offset(disc.board, walk->next_place).row;
        start = walk->next_place + 1;
    }
    for (struct cells cells; next_row(&disc, &cells);) {
        uint32_t end = cells.end < first.count ? cells.end : first.count;
        for (uint32_t cell = cells.first > start ? cells.first : start; cell < end; cell++) {
            if (!walk_stack(walk, &count, next, cell, (uint32_t)first.cells[cell]))
                return give_room(walk, count, true);
        }
    }
    return give_room(walk, count, false);
}

static struct value units(struct query *query, const struct value *arguments)
{
    struct value list = {0};
    add_units(query, &list, (struct cells){arguments[0].thing, arguments[0].thing + 1});
    return list;
}

static struct value units_within(struct query *query, const struct value *arguments)
{
    struct value list = {0};
    struct cells cells;
    for (struct disc disc = disc_of(query, arguments); next_row(&disc, &cells);)
        add_units(query, &list, cells);
    return list;
}

static struct value hexes_within(struct query *query, const struct value *arguments)
{
    struct value list = {0};
    struct cells cells;
    for (struct disc disc = disc_of(query, arguments); next_row(&disc, &cells);) {
        for (uint32_t cell = cells.first; cell < cells.end; cell++)
            query_add(query, &list, (struct list_member){cell});
    }
    return list;
}

static struct value neighbours(struct query *query, const struct value *arguments)
{
    struct value list = {0};
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t cell = board_neighbour(board_of(query), arguments[0].thing, side);
        if (cell != NOWHERE)
            query_add(query, &list, (struct list_member){cell});
    }
    return list;
}

/* Along an edge there are two ways to trace the line. Where they disagree, the game's geometry does not decide. */
static struct value line_crosses(struct query *query, const struct value *arguments)
{
    const struct board *board = board_of(query);
    struct hex from = board_hex(board, arguments[0].thing);
    struct hex to = board_hex(board, arguments[1].thing);
    uint32_t last[2] = {arguments[0].thing, arguments[0].thing};
    struct value crosses[2] = {value_truth(false), value_truth(false)};
    uint32_t edge = arguments[0].thing;
    for (int step = 1; step <= hex_distance(from, to); step++) {
        struct hex crossed[2];
        hex_line_step(from, to, step, crossed);
        for (size_t i = 0; i < 2; i++) {
            uint32_t cell = board_cell(board, crossed[i]);
            int side = cell == NOWHERE || last[i] == NOWHERE ? -1 : board_side_toward(board, cell, last[i]);
            if (side >= 0)
                crosses[i] =
                    value_or(crosses[i], query_test(query, arguments[2].test, &(uint32_t){step_into(cell, side)}));
            last[i] = cell;
        }
        edge = last[0] != last[1] && last[0] != NOWHERE ? last[0] : edge;
    }
    struct value in_one = value_and(value_or(crosses[0], crosses[1]), value_maybe(doubt_about(ASPECT_LINE, edge)));
    return value_or(value_and(crosses[0], crosses[1]), in_one);
}

static struct value in_sight(struct query *query, const struct value *arguments)
{
    const struct board *board = board_of(query);
    struct hex from = board_hex(board, arguments[0].thing);
    struct hex to = board_hex(board, arguments[1].thing);
    struct value is_blocked = value_truth(false);
    for (int step = 1; step < hex_distance(from, to) && !(value_is_true(is_blocked) && !is_blocked.estimate); step++) {
        struct hex crossed[2];
        hex_line_step(from, to, step, crossed);
        struct value both_block = value_truth(true);
        for (size_t i = 0; i < 2; i++) {
            uint32_t things[] = {board_cell(board, crossed[i]), arguments[0].thing, arguments[1].thing};
            both_block = value_and(both_block, things[0] == NOWHERE ? value_truth(false)
                                                                    : query_test(query, arguments[2].test, things));
        }
        is_blocked = value_or(is_blocked, both_block);
    }
    return value_not(is_blocked);
}

struct flood {
    struct query *query;
    const struct definition *test;
    uint8_t *reached; /* a bit for each cell */
    struct value list;
};

static void reach(struct flood *flood, uint32_t cell, struct value is_connected)
{
    if (cell == NOWHERE || (flood->reached[cell / 8] >> cell % 8 & 1))
        return;
    flood->reached[cell / 8] |= (uint8_t)(1U << cell % 8);
    struct value belongs = value_and(is_connected, query_test(flood->query, flood->test, &cell));
    if (value_is_false(belongs))
        flood->list.estimate = either_doubt(flood->list.estimate, belongs.estimate);
    else
        query_add(flood->query, &flood->list, member_of(cell, belongs));
}

/* The sure hexes spread first, then the estimated and then the possible ones, so that each hex is
 * reached by its firmest connection. */
static struct value patch(struct query *query, const struct value *arguments)
{
    enum { SURE, ESTIMATED, POSSIBLE };
    struct flood flood = {query, arguments[1].test, arena_alloc(query->scratch, board_size(board_of(query)) / 8 + 1)};
    if (flood.reached)
        reach(&flood, arguments[0].thing, value_truth(true));
    for (int firmness = SURE; firmness <= POSSIBLE; firmness++) {
        for (size_t i = 0; i < flood.list.count; i++) {
            struct list_member member = flood.list.members[i];
            if ((member.missing ? POSSIBLE : member.estimate ? ESTIMATED : SURE) != firmness)
                continue;
            for (int side = 0; side < HEX_SIDES; side++)
                reach(&flood, board_neighbour(board_of(query), member.thing, side), member_truth(member));
        }
    }
    return flood.list;
}

/* clang-format off */
const struct fact place_facts[] = {
    {"terrain", NULL, TYPE_TERRAIN, {TYPE_HEX}, .needs = NEED_TERRAIN,
     .about = N_("The terrain of the hex.")},
    {"elevation", NULL, TYPE_NUMBER, {TYPE_HEX}, .needs = NEED_ELEVATION,
     .about = N_("The level of the hex; 0 unless the map gives one.")},
    {"road", NULL, TYPE_TRUTH, {TYPE_HEX}, .needs = NEED_ROADS,
     .about = N_("Whether a road or path runs through the hex.")},
    {"carries_bridge", carries_bridge, TYPE_TRUTH, {TYPE_HEX}, .needs = NEED_BRIDGES,
     .about = N_("Whether the hex lies between the banks of a bridge.")},
    {"said_burning", said_burning, TYPE_TRUTH, {TYPE_HEX},
     .about = N_("Whether a burning statement names the hex for this night.")},
    {"column", column, TYPE_NUMBER, {TYPE_HEX},
     .about = N_("The column of the hex, from 0 at the left.")},
    {"row", row, TYPE_NUMBER, {TYPE_HEX},
     .about = N_("The row of the hex, from 0 at the top.")},
    {"units", units, TYPE_UNITS, {TYPE_HEX}, .walk = walk_units,
     .about = N_("The units in the hex, of any side.")},
    {"neighbours", neighbours, TYPE_HEXES, {TYPE_HEX},
     .about = N_("The hexes of the map that touch this one.")},
    {"distance", distance, TYPE_NUMBER, {TYPE_HEX, TYPE_HEX},
     .about = N_("The distance in hexes: 1 for neighbours.")},
    {"units_within", units_within, TYPE_UNITS, {TYPE_HEX, TYPE_NUMBER}, .walk = walk_units_within,
     .about = N_("The units at that distance or nearer, those in the hex itself included.")},
    {"hexes_within", hexes_within, TYPE_HEXES, {TYPE_HEX, TYPE_NUMBER},
     .about = N_("The hexes at that distance or nearer, the hex itself included.")},
    {"hexside_between", hexside_between, TYPE_TRUTH, {TYPE_HEX, TYPE_HEX, TYPE_HEXSIDE}, .needs = NEED_HEXSIDES,
     .about = N_("Whether two neighbours have that kind of hexside between them.")},
    {"bridge_between", bridge_between, TYPE_TRUTH, {TYPE_HEX, TYPE_HEX}, .needs = NEED_BRIDGES,
     .about = N_("Whether two neighbours have a bridge between them.")},
    {"in_sight", in_sight, TYPE_TRUTH, {TYPE_HEX, TYPE_HEX, TYPE_TEST}, .test_parameters = {TYPE_HEX, TYPE_HEX, TYPE_HEX},
     .about = N_("Whether no hex between the two blocks the line. The test names a definition of three hexes (the one "
                 "between, then the two ends) that is true if the first blocks. A line along an edge is blocked only if "
                 "both hexes there block.")},
    {"line_crosses", line_crosses, TYPE_TRUTH, {TYPE_HEX, TYPE_HEX, TYPE_TEST}, .test_parameters = {TYPE_STEP},
     .about = N_("Whether the definition is true of a step on the straight line from the first hex to the second. Where the "
                 "line runs along an edge and its two sides disagree, it is unknown.")},
    {"patch", patch, TYPE_HEXES, {TYPE_HEX, TYPE_TEST}, .test_parameters = {TYPE_HEX},
     .about = N_("The connected hexes, starting from this one, of which the named definition is true.")},
    {"banks", banks, TYPE_HEXES, {TYPE_BRIDGE},
     .about = N_("The two hexes at the ends of the bridge.")},
    {0},
};
/* clang-format on */
