/* Facts of the game as a whole: its time, its sides and their units. */
#include "games/hex/facts/facts.h"

static struct value first_things(struct query *query, size_t count)
{
    struct value list = {.members = arena_array(query->scratch, count, sizeof *list.members)};
    for (; list.members && list.count < count; list.count++)
        list.members[list.count].thing = (uint32_t)list.count;
    return list;
}

/* `side` is NOBODY for those of all sides. */
static struct value units_on_map(struct query *query, uint32_t side)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t count = unit_count_in(tables);
    struct value list = {.members = arena_array(query->scratch, count, sizeof *list.members)};
    list.missing = doubt_if(is_behind_fog(tables, side), ASPECT_FOG, 0);
    for (uint32_t unit = 0; list.members && unit < count; unit++) {
        if (side != NOBODY && unit_side(tables, unit) != side)
            continue;
        doubt presence = estimate_in(tables->on_map, unit);
        if (unit_is_on_map(tables, unit))
            list.members[list.count++] =
                (struct list_member){unit, 0, either_doubt(presence, estimate_in(tables->side, unit))};
        else if (presence && unit_whereabouts(tables, unit) == UNIT_GONE)
            list.estimate = either_doubt(list.estimate, presence);
    }
    return list;
}

static struct value all_units(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return units_on_map(query, NOBODY);
}

static struct value all_hexes(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return first_things(query, board_size(board_of(query)));
}

static struct value all_sides(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return first_things(query, index_in(tables_of(query)->side_count, 0));
}

static struct value all_bridges(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct board *board = board_of(query);
    struct value list = first_things(query, board->bridge_count);
    for (size_t i = 0; i < list.count; i++)
        list.members[i].estimate =
            board->bridges[i].is_estimated ? doubt_about(ASPECT_BRIDGE, board->bridges[i].banks[0]) : 0;
    return list;
}

static struct value side_units(struct query *query, const struct value *arguments)
{
    return units_on_map(query, arguments[0].thing);
}

static struct value side_hexes(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t side = arguments[0].thing;
    struct value list = {0};
    for (uint32_t unit = 0, count = unit_count_in(tables); unit < count; unit++) {
        uint32_t cell = unit_hex(tables, unit);
        if (cell == NOWHERE || unit_side(tables, unit) != side)
            continue;
        uint32_t first = first_unit_in(tables, cell);
        while (first < unit && unit_side(tables, first) != side)
            first = unit_after(tables, first);
        if (first == unit)
            query_add(query, &list, (struct list_member){cell, 0, estimate_in(tables->hex, unit)});
    }
    return list;
}

static struct value expected_units(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    struct value list = {.missing = doubt_if(side_is_fogged(tables, arguments[0].thing), ASPECT_FOG, 0)};
    for (uint32_t unit = 0, count = unit_count_in(tables); unit < count; unit++) {
        if (unit_side(tables, unit) == arguments[0].thing && truth_in(tables->expected, unit))
            query_add(
                query, &list,
                (struct list_member){
                    unit, 0, either_doubt(estimate_in(tables->on_map, unit), estimate_in(tables->expected, unit))});
    }
    return list;
}

static struct value distance_home(struct query *query, const struct value *arguments)
{
    const struct board *board = board_of(query);
    const struct column *edges = tables_of(query)->attributes[ATTRIBUTE_EDGE].stated;
    int edge = column_get(edges, arguments[1].thing, UNSTATED);
    if (edge == UNSTATED)
        return value_range(0, AMOUNT_OPEN, doubt_about(ASPECT_EDGE, arguments[1].thing));
    struct offset place = board_offset(board, arguments[0].thing);
    const int distances[] = {[EDGE_NORTH] = place.row,
                             [EDGE_EAST] = board->width - 1 - place.column,
                             [EDGE_SOUTH] = board->height - 1 - place.row,
                             [EDGE_WEST] = place.column};
    return value_resting_on(value_number(distances[edge]), estimate_in(edges, arguments[1].thing));
}

static struct value unfinished(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct column *column = tables_of(query)->now->unfinished;
    return value_truth(truth_in(column, 0) && !column_is_estimate(column, 0));
}

/* For a fact that rules ask only for the sake of its `needs`. */
static const struct value holds = {.least = {true, 1}, .most = {true, 1}};

/* clang-format off */
const struct fact game_facts[] = {
    {"all_units", all_units, TYPE_UNITS,
     .about = N_("The units on the map.")},
    {"all_hexes", all_hexes, TYPE_HEXES,
     .about = N_("Every hex of the map.")},
    {"all_sides", all_sides, TYPE_LIST + TYPE_SIDE,
     .about = N_("The sides, in the order of their declaration.")},
    {"all_bridges", all_bridges, TYPE_LIST + TYPE_BRIDGE, .needs = NEED_BRIDGES,
     .about = N_("Every bridge of the map.")},
    {"acting_side", NULL, TYPE_SIDE, .needs = NEED_ACTING,
     .about = N_("The side whose phase it is; none outside a phase.")},
    {"phase", NULL, TYPE_PHASE, .needs = NEED_PHASES,
     .about = N_("The kind of the present phase; none outside a phase.")},
    {"turn", NULL, TYPE_NUMBER, .needs = NEED_TURNS,
     .about = N_("The number of the turn.")},
    {"previous_turn", NULL, TYPE_NUMBER, .needs = NEED_TURNS,
     .about = N_("The number of the turn before; none in the first.")},
    {"minutes_elapsed", NULL, TYPE_NUMBER, .needs = NEED_TIME,
     .about = N_("The minutes since the turn before began; none in the first.")},
    {"time", NULL, TYPE_TIME, .needs = NEED_TIME,
     .about = N_("The time of day at which the turn begins.")},
    {"night", NULL, TYPE_TRUTH, .needs = NEED_NIGHT,
     .about = N_("Whether this is a night turn. A check that uses it is unchecked if the hours of night are not known.")},
    {"enforced", NULL, TYPE_TRUTH, .needs = NEED_ENFORCEMENT, .constant = &holds,
     .about = N_("Whether the game program refuses impossible orders. VASSAL does not, and there a rule that asks this is unchecked.")},
    {"surveying_setup", NULL, TYPE_TRUTH,
     .about = N_("True while standing rules are tried silently on the set-up.")},
    {"resumed", NULL, TYPE_TRUTH,
     .about = N_("Whether the record takes up a game that is under way: it begins after turn 1, or its start is saved or "
                 "in a later phase.")},
    {"unfinished", unfinished, TYPE_TRUTH,
     .about = N_("True at the end of a last phase that the record states to be unfinished. If that is only an estimate, it "
                 "is false, and what is found then is for review.")},
    {"name", NULL, TYPE_TEXT, {TYPE_SIDE},
     .about = N_("The side's name.")},
    {"units", side_units, TYPE_UNITS, {TYPE_SIDE},
     .about = N_("The side's units on the map.")},
    {"expected_units", expected_units, TYPE_UNITS, {TYPE_SIDE},
     .about = N_("The side's reinforcements that have not arrived yet.")},
    {"hexes", side_hexes, TYPE_HEXES, {TYPE_SIDE},
     .about = N_("The hexes that the side's units occupy.")},
    {"distance_home", distance_home, TYPE_NUMBER, {TYPE_HEX, TYPE_SIDE},
     .about = N_("The columns or rows from the hex to the side's home edge; unknown if it has none.")},
    {0},
};
/* clang-format on */
