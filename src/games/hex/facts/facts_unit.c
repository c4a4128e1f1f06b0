/* Facts of a unit. */
#include "games/hex/facts/facts.h"

static struct value parent(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t unit = unit_parent(tables, arguments[0].thing);
    if (is_behind_fog(tables, unit_side(tables, arguments[0].thing)) &&
        (unit == NOBODY || !unit_is_on_map(tables, unit)))
        return or_none((struct value){.missing = doubt_about(ASPECT_FOG, 0)});
    return column_value(tables->parent, arguments[0].thing);
}

struct value parts_of_unit(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t body = unit_body(tables, arguments[0].thing);
    struct value list = {0};
    for (uint32_t unit = 0, count = unit_count_in(tables); unit < count; unit++) {
        if (unit_is_on_map(tables, unit) && unit_body(tables, unit) == body)
            query_add(query, &list, (struct list_member){unit, 0, estimate_in(tables->on_map, unit)});
    }
    list.missing = doubt_if(is_behind_fog(tables, unit_side(tables, arguments[0].thing)), ASPECT_FOG, 0);
    return list;
}

/* Saves do not record who saw whom. */
static struct value about_being_seen(const struct hex_tables *tables, const struct column *column, uint32_t unit)
{
    bool is_estimate =
        coverage_in(tables)->is_saved || infers_sightings(tables) || column_is_estimate(tables->hidden, unit);
    return value_resting_on(column_value(column, unit), doubt_if(is_estimate, ASPECT_HIDDEN, unit));
}

static struct value hidden(struct query *query, const struct value *arguments)
{
    return about_being_seen(tables_of(query), tables_of(query)->hidden, arguments[0].thing);
}

static struct value revealed_in_turn(struct query *query, const struct value *arguments)
{
    return about_being_seen(tables_of(query), tables_of(query)->revealed_turn, arguments[0].thing);
}

/* With no facing recorded, each neighbour may lie in the arc. */
static struct value arc_hexes(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct board *board = board_in(tables);
    enum arc arc = (enum arc)query->fact->detail;
    uint32_t unit = arguments[0].thing;
    uint32_t from = unit_hex(tables, unit);
    int facing = unit_facing(tables, unit);
    doubt missing = doubt_if(facing == UNSTATED, ASPECT_FACING, unit);
    struct value list = {.estimate = either_doubt(estimate_in(tables->attributes[ATTRIBUTE_FACING].stated, unit),
                                                  unit_cell_estimate(tables, unit))};
    for (int side = 0; side < HEX_SIDES && from != NOWHERE; side++) {
        uint32_t cell =
            missing || grid_arc(board->grid, facing, side) == arc ? board_neighbour(board, from, side) : NOWHERE;
        if (cell != NOWHERE)
            query_add(query, &list, (struct list_member){cell, missing, list.estimate});
    }
    return list;
}

static struct value ever_moved(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    return value_or(column_value(tables->moved_before, arguments[0].thing),
                    column_value(tables->moved, arguments[0].thing));
}

static struct value last_move(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    return value_resting_on(column_value(tables->last_move, arguments[0].thing),
                            unit_cell_estimate(tables, arguments[0].thing));
}

/* clang-format off */
const struct fact unit_facts[] = {
    {"id", NULL, TYPE_TEXT, {TYPE_UNIT},
     .about = N_("The unit's id in the record.")},
    {"name", NULL, TYPE_TEXT, {TYPE_UNIT},
     .about = N_("The unit's name, or none.")},
    {"side", NULL, TYPE_SIDE, {TYPE_UNIT}, .needs = NEED_SIDES,
     .about = N_("The side that the unit belongs to now.")},
    {"arm", NULL, TYPE_ARM, {TYPE_UNIT}, .needs = NEED_ARMS,
     .about = N_("The unit's arm.")},
    {"on_map", NULL, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit has arrived and is not gone.")},
    {"expected", NULL, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit is a reinforcement that has not arrived yet.")},
    {"hex", NULL, TYPE_HEX, {TYPE_UNIT},
     .about = N_("Where the unit stands; none if it is not on the map.")},
    {"parent", parent, TYPE_UNIT, {TYPE_UNIT}, .needs = NEED_PARENTS,
     .about = N_("The unit that this one was detached or split from, or none.")},
    {"parts", parts_of_unit, TYPE_UNITS, {TYPE_UNIT}, .needs = NEED_PARENTS,
     .about = N_("All counters on the map that belong together with the unit: itself, its parent, and all that was "
                 "detached or split from that.")},
    {"hidden", hidden, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the enemy cannot see the unit.")},
    {"front", arc_hexes, TYPE_HEXES, {TYPE_UNIT}, .detail = ARC_FRONT, .needs = NEED_FACINGS,
     .about = N_("The neighbouring hexes in the unit's front. Without a facing, each neighbour is a possible member.")},
    {"flanks", arc_hexes, TYPE_HEXES, {TYPE_UNIT}, .detail = ARC_FLANK, .needs = NEED_FACINGS,
     .about = N_("The neighbouring hexes on the unit's flanks.")},
    {"rear", arc_hexes, TYPE_HEXES, {TYPE_UNIT}, .detail = ARC_REAR, .needs = NEED_FACINGS,
     .about = N_("The neighbouring hexes in the unit's rear.")},
    {"moved", NULL, TYPE_TRUTH, {TYPE_UNIT}, .needs = NEED_MOVES,
     .about = N_("Whether the unit made a move of its own in this phase, and is not where it began.")},
    {"ever_moved", ever_moved, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit has moved in this phase or an earlier one.")},
    {"just_detached", NULL, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit was detached or split off in this phase.")},
    {"captured", NULL, TYPE_TRUTH, {TYPE_UNIT}, .needs = NEED_CAPTURES,
     .about = N_("Whether the unit has been captured. A rule that asks this is unchecked in a record that lacks "
                 "captures.")},
    {"last_move", last_move, TYPE_VERB, {TYPE_UNIT},
     .about = N_("The verb that last changed the unit's hex, or none.")},
    {"revealed_in_turn", revealed_in_turn, TYPE_NUMBER, {TYPE_UNIT},
     .about = N_("The turn of the unit's reveal, or none.")},
    {0},
};
/* clang-format on */
