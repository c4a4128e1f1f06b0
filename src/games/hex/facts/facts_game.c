/* Facts of the game as a whole: its time, its sides and their units. */
#include "games/hex/facts/facts.h"

static struct value about_game(const struct query *query, enum aspect aspect, struct value value)
{
    return value_resting_on(value, estimate_of(battle_of(query)->estimated, aspect, 0));
}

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
    const struct roster *roster = &battle_of(query)->roster;
    struct value list = {.members = arena_array(query->scratch, roster->count, sizeof *list.members)};
    list.missing = is_behind_fog(query, side) ? doubt_about(ASPECT_FOG, 0) : 0;
    for (uint32_t unit = 0; list.members && unit < roster->count; unit++) {
        const struct unit_state *state = state_of(query, unit);
        doubt estimate = either_doubt(estimate_of(state->estimated, ASPECT_PRESENCE, unit),
                                      estimate_of(state->estimated, ASPECT_IDENTITY, unit));
        if (side != NOBODY && state->side != side)
            continue;
        if (state->whereabouts == UNIT_ON_MAP)
            list.members[list.count++] = (struct list_member){unit, 0, estimate};
        else if (state->whereabouts == UNIT_GONE)
            list.estimate = either_doubt(list.estimate, estimate_of(state->estimated, ASPECT_PRESENCE, unit));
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
    return first_things(query, board_size(&battle_of(query)->board));
}

static struct value all_sides(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return first_things(query, battle_of(query)->side_count);
}

static struct value all_bridges(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct board *board = &battle_of(query)->board;
    struct value list = first_things(query, board->bridge_count);
    for (size_t i = 0; i < list.count; i++)
        list.members[i].estimate =
            board->bridges[i].is_estimated ? doubt_about(ASPECT_BRIDGE, board->bridges[i].banks[0]) : 0;
    return list;
}

static struct value acting_side(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct phase *phase = &battle_of(query)->phase;
    return phase->is_open ? value_thing(phase->side) : value_none();
}

static struct value phase_kind(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct phase *phase = &battle_of(query)->phase;
    return phase->is_open ? value_choice(phase->kind) : value_none();
}

static struct value turn(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_number(battle_of(query)->clock.turn);
}

static struct value previous_turn(struct query *query, const struct value *arguments)
{
    (void)arguments;
    int number = battle_of(query)->clock.previous_turn;
    return number == UNSTATED ? value_none() : value_number(number);
}

static struct value minutes_elapsed(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct clock *clock = &battle_of(query)->clock;
    return clock->previous_turn == UNSTATED ? value_none()
                                            : about_game(query, ASPECT_TIME, value_number(clock->elapsed));
}

static struct value time_of_day(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct clock *clock = &battle_of(query)->clock;
    return clock->has_time ? about_game(query, ASPECT_TIME, value_number(clock->minutes)) : value_none();
}

static struct value night(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct clock *clock = &battle_of(query)->clock;
    if (!clock->has_night_hours)
        return value_maybe(doubt_about(ASPECT_NIGHT, 0));
    return about_game(query, ASPECT_TIME, about_game(query, ASPECT_NIGHT, value_truth(clock->is_night)));
}

static struct value campaign(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return about_game(query, ASPECT_CAMPAIGN, value_truth(battle_of(query)->is_campaign));
}

/* Rules ask for it only so that they are unchecked where it is unknown. */
static struct value enforced(struct query *query, const struct value *arguments)
{
    (void)query, (void)arguments;
    return value_truth(true);
}

static struct value surveying_setup(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_truth(battle_of(query)->moment.kind == MOMENT_OF_SETUP);
}

static struct value side_name(struct query *query, const struct value *arguments)
{
    return value_text(battle_of(query)->sides[arguments[0].thing].name);
}

static struct value side_units(struct query *query, const struct value *arguments)
{
    return units_on_map(query, arguments[0].thing);
}

static struct value side_hexes(struct query *query, const struct value *arguments)
{
    const struct battle *battle = battle_of(query);
    struct value list = {0};
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        const struct unit_state *state = state_of(query, unit);
        if (state->whereabouts != UNIT_ON_MAP || state->side != arguments[0].thing)
            continue;
        uint32_t first = battle->board.cells[state->cell].first_unit[view_of(query)];
        while (state_of(query, first)->side != state->side)
            first = battle->roster.units[first].next_in_cell[view_of(query)];
        if (first == unit)
            query_add(query, &list,
                      (struct list_member){state->cell, 0, estimate_of(state->estimated, ASPECT_PLACE, unit)});
    }
    return list;
}

static struct value distance_home(struct query *query, const struct value *arguments)
{
    const struct board *board = &battle_of(query)->board;
    const struct side *side = &battle_of(query)->sides[arguments[1].thing];
    if (side->edge == UNSTATED)
        return value_range(0, AMOUNT_OPEN, doubt_about(ASPECT_EDGE, arguments[1].thing));
    struct offset place = board_offset(board, arguments[0].thing);
    const int distances[] = {[EDGE_NORTH] = place.row,
                             [EDGE_EAST] = board->width - 1 - place.column,
                             [EDGE_SOUTH] = board->height - 1 - place.row,
                             [EDGE_WEST] = place.column};
    return value_resting_on(value_number(distances[side->edge]),
                            estimate_of(side->estimated, ASPECT_EDGE, arguments[1].thing));
}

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
    {"acting_side", acting_side, TYPE_SIDE, .needs = NEED_ACTING,
     .about = N_("The side whose phase it is; none outside a phase.")},
    {"phase", phase_kind, TYPE_PHASE, .needs = NEED_PHASES,
     .about = N_("The kind of the present phase; none outside a phase.")},
    {"turn", turn, TYPE_NUMBER, .needs = NEED_TURNS,
     .about = N_("The number of the turn.")},
    {"previous_turn", previous_turn, TYPE_NUMBER, .needs = NEED_TURNS,
     .about = N_("The number of the turn before; none in the first.")},
    {"minutes_elapsed", minutes_elapsed, TYPE_NUMBER, .needs = NEED_TIME,
     .about = N_("The minutes since the turn before began; none in the first.")},
    {"time", time_of_day, TYPE_TIME, .needs = NEED_TIME,
     .about = N_("The time of day at which the turn begins.")},
    {"night", night, TYPE_TRUTH, .needs = NEED_NIGHT,
     .about = N_("Whether this is a night turn. A check that uses it is unchecked if the hours of night are not known.")},
    {"campaign", campaign, TYPE_TRUTH,
     .about = N_("Whether the record says that it is a campaign.")},
    {"enforced", enforced, TYPE_TRUTH, .needs = NEED_ENFORCEMENT,
     .about = N_("Whether the game program refuses impossible orders. VASSAL does not, and there a rule that asks this is unchecked.")},
    {"surveying_setup", surveying_setup, TYPE_TRUTH,
     .about = N_("True while standing rules are tried silently on the set-up.")},
    {"name", side_name, TYPE_TEXT, {TYPE_SIDE},
     .about = N_("The side's name.")},
    {"units", side_units, TYPE_UNITS, {TYPE_SIDE},
     .about = N_("The side's units on the map.")},
    {"hexes", side_hexes, TYPE_HEXES, {TYPE_SIDE},
     .about = N_("The hexes that the side's units occupy.")},
    {"distance_home", distance_home, TYPE_NUMBER, {TYPE_HEX, TYPE_SIDE},
     .about = N_("The columns or rows from the hex to the side's home edge; unknown if it has none.")},
    {0},
};
/* clang-format on */
