/* Facts of the event that is being judged. */
#include "games/hex/facts/facts.h"

#include <stdlib.h>

/* What rules remember of an estimated event must stay an estimate. */
static doubt event_estimate(const struct query *query)
{
    return event_of(query)->marks.is_estimated ? doubt_about(ASPECT_EVENT, 0) : 0;
}

static inline struct value list_of(struct query *query, const struct index_list *items, doubt estimate)
{
    struct value list = query_list(query, items->count);
    for (; list.members && list.count < items->count; list.count++)
        list.members[list.count] = (struct list_member){items->items[list.count], 0, estimate};
    return list;
}

static struct value named_units(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return list_of(query, &event_of(query)->named, 0);
}

static bool walk_list(struct member_walk *walk, const struct index_list *items)
{
    walk->things = items->items;
    walk->count = items->count;
    return true;
}

static bool walk_named_units(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    (void)arguments;
    return walk_list(walk, &event_of(query)->named);
}

static struct value actors(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return list_of(query, &event_of(query)->actors,
                   doubt_if(truth_in(tables_of(query)->doubts_actors, 0), ASPECT_EVENT, 0));
}

static bool walk_actors(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    (void)arguments;
    return (walk->drops_estimates || !column_word(tables_of(query)->doubts_actors, 0)) &&
           walk_list(walk, &event_of(query)->actors);
}

static bool walk_movers(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    return !column_word(tables_of(query)->is_moves_end, 0) && walk_actors(query, arguments, walk);
}

static struct value movers(struct query *query, const struct value *arguments)
{
    if (!truth_in(tables_of(query)->is_moves_end, 0))
        return actors(query, arguments);
    const struct hex_tables *tables = tables_of(query)->now;
    const struct index_list *units = block_read(tables->movers);
    struct value list = {0};
    for (size_t i = 0; i < units->count; i++) {
        uint32_t unit = units->items[i];
        if (unit_hex(tables, unit) != NOWHERE)
            query_add(query, &list, (struct list_member){unit, 0, estimate_in(tables->hex, unit)});
    }
    return list;
}

static struct value difference(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return event_of(query)->difference;
}

static struct value other_unit(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_thing(event_of(query)->other);
}

static struct value attackers(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct hex_tables *tables = tables_of(query);
    const struct attack *attack = block_read(tables->attack);
    struct value list = list_of(query, &attack->attackers, event_estimate(query));
    /* Others may have joined in from a hex that is out of sight. */
    for (size_t i = 0; i < attack->targets.count * HEX_SIDES && is_behind_fog(tables, NOBODY); i++) {
        uint32_t cell = board_neighbour(board_in(tables), attack->targets.items[i / HEX_SIDES], (int)(i % HEX_SIDES));
        if (cell != NOWHERE && !cell_is_in_sight(tables, cell))
            list.missing = doubt_about(ASPECT_FOG, 0);
    }
    return list;
}

static bool walk_attackers(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    (void)arguments;
    const struct hex_tables *tables = tables_of(query);
    return (walk->drops_estimates || !event_estimate(query)) && !is_behind_fog(tables, NOBODY) &&
           walk_list(walk, &((const struct attack *)block_read(tables->attack))->attackers);
}

static struct value defenders(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct hex_tables *tables = tables_of(query);
    const struct attack *attack = block_read(tables->attack);
    struct value list = list_of(query, &attack->defenders, 0);
    for (size_t i = 0; i < list.count; i++)
        list.members[i].estimate = placing_estimate(tables, list.members[i].thing);
    for (size_t i = 0; i < attack->targets.count; i++)
        list.estimate = either_doubt(list.estimate, leaving_estimate(tables, attack->targets.items[i]));
    return list;
}

static struct value targets(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return list_of(query, &((const struct attack *)block_read(tables_of(query)->attack))->targets, 0);
}

/* A part of a move that the record skips. */
struct gap {
    struct hex start, end;
    doubt missing;
};

static bool lies_across(struct gap gap, struct hex hex)
{
    return hex_distance(gap.start, hex) + hex_distance(hex, gap.end) == hex_distance(gap.start, gap.end);
}

/* Those that enter the cell on a shortest way across the gap. */
static void add_possible_steps(struct query *query, struct value *list, struct gap gap, uint32_t cell)
{
    const struct board *board = board_of(query);
    int covered = hex_distance(gap.start, board_hex(board, cell));
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t before = board_neighbour(board, cell, side);
        if (before != NOWHERE && hex_distance(gap.start, board_hex(board, before)) < covered)
            query_add(query, list, (struct list_member){step_into(cell, side), gap.missing});
    }
}

/* What is wanted of a move: hexes or steps, and what becomes of a gap. */
enum trace {
    TRACE_STEPS = 1,
    TRACE_SHORTEST_WAYS = 2, /* across it are possible members */
    TRACE_DETOURS = 4,       /* so that anything else may belong too */
};

static void add_shortest_ways(struct query *query, struct value *list, struct gap gap, bool wants_steps)
{
    const struct board *board = board_of(query);
    struct hex start = gap.start;
    struct hex end = gap.end;
    for (int q = start.q < end.q ? start.q : end.q, columns = abs(end.q - start.q); columns >= 0; q++, columns--) {
        for (int r = start.r < end.r ? start.r : end.r, rows = abs(end.r - start.r); rows >= 0; r++, rows--) {
            struct hex hex = {q, r};
            uint32_t cell = board_cell(board, hex);
            if (cell == NOWHERE || !lies_across(gap, hex))
                continue;
            if (wants_steps)
                add_possible_steps(query, list, gap, cell);
            else if (hex_distance(start, hex) > 0 && hex_distance(hex, end) > 0)
                query_add(query, list, (struct list_member){cell, gap.missing});
        }
    }
}

/* The fact's detail has bits of enum trace. */
static struct value follow_move(struct query *query, const struct value *arguments)
{
    size_t wanted = query->fact->detail;
    uint32_t unit = arguments[0].thing;
    const struct event *event = event_of(query);
    const struct board *board = board_of(query);
    struct value list = {0};
    size_t count = index_list_holds(&event->actors, unit) ? event->path.count : 0;
    uint32_t from = (uint32_t)column_get(tables_of(query)->origin, unit, 0);
    for (size_t i = 0; i < count && query->scratch->held <= LIMIT_RULE_BYTES; from = event->path.items[i++]) {
        uint32_t to = event->path.items[i];
        if (to == from)
            continue;
        int side = board_side_toward(board, to, from);
        if (side < 0 && wanted & TRACE_SHORTEST_WAYS) {
            struct gap gap = {board_hex(board, from), board_hex(board, to), doubt_about(ASPECT_WAY, unit)};
            add_shortest_ways(query, &list, gap, wanted & TRACE_STEPS);
            list.missing = wanted & TRACE_DETOURS ? gap.missing : 0;
        }
        if (!(wanted & TRACE_STEPS))
            query_add(query, &list, (struct list_member){to});
        else if (side >= 0)
            query_add(query, &list, (struct list_member){step_into(to, side)});
    }
    return list;
}

static bool walk_move(struct query *query, const value_word *arguments, struct member_walk *walk)
{
    const struct event *event = event_of(query);
    const struct trail *trail = &event->trail;
    uint32_t unit = (uint32_t)arguments[0];
    return trail->is_whole && index_in(tables_of(query)->origin, unit) == trail->origin &&
           walk_list(walk, query->fact->detail & TRACE_STEPS ? &trail->steps : &trail->hexes) &&
           index_list_holds(&event->actors, unit);
}

static struct value step_from(struct query *query, const struct value *arguments)
{
    uint32_t step = arguments[0].thing;
    return value_thing(board_neighbour(board_of(query), step / HEX_SIDES, (int)(step % HEX_SIDES)));
}

static struct value step_to(struct query *query, const struct value *arguments)
{
    (void)query;
    return value_thing(arguments[0].thing / HEX_SIDES);
}

/* clang-format off */
const struct fact event_facts[] = {
    {"verb", NULL, TYPE_VERB, .triggers = ON_EVENTS,
     .about = N_("The verb of the event.")},
    {"automatic", NULL, TYPE_TRUTH, .triggers = ON_EVENTS,
     .about = N_("Whether the event is marked auto: the game program did it, not the player.")},
    {"named_units", named_units, TYPE_UNITS, .triggers = ON_EVENTS, .walk = walk_named_units,
     .about = N_("The units that the line names, even those that are gone.")},
    {"named_hex", NULL, TYPE_HEX, .triggers = ON_EVENTS,
     .about = N_("The last hex that the line names, or none.")},
    {"named_amount", NULL, TYPE_NUMBER, .triggers = ON_EVENTS,
     .about = N_("The amount that the event takes from a unit or adds to it; otherwise none.")},
    {"actors", actors, TYPE_UNITS, .triggers = ON_EVENTS | ON_CHANGE | ON_MISMATCH, .walk = walk_actors,
     .about = N_("The units that the event happens to.")},
    {"difference", difference, TYPE_TEXT, .triggers = ON_MISMATCH,
     .about = N_("How the start of a log differs from the end of the one before.")},
    {"movers", movers, TYPE_UNITS, .triggers = ON_MOVES | ON_MOVES_END, .walk = walk_movers,
     .about = N_("The units that the event moves. On moves-end, those on the map that have been moved since the "
                 "last.")},
    {"captor", other_unit, TYPE_UNIT, .triggers = ON_CAPTURES,
     .about = N_("The unit to whose side the other changes.")},
    {"new_unit", other_unit, TYPE_UNIT, .triggers = ON_SPAWNS,
     .about = N_("The unit that is detached or split off.")},
    {"attackers", attackers, TYPE_UNITS, .triggers = ON_ATTACKS_AND_AFTER, .walk = walk_attackers,
     .about = N_("The units that make this attack. After an attack, those of the phase's latest.")},
    {"defenders", defenders, TYPE_UNITS, .triggers = ON_ATTACKS_AND_AFTER,
     .about = N_("The units that the attack names, or else the enemies in its hex. After an attack, those of the "
                 "phase's latest.")},
    {"target", NULL, TYPE_HEX, .triggers = ON_ATTACKS_AND_AFTER,
     .about = N_("The hex that is attacked, or the first of several. After an attack, that of the phase's latest.")},
    {"targets", targets, TYPE_HEXES, .triggers = ON_ATTACKS_AND_AFTER,
     .about = N_("The hexes of the defenders. After an attack, those of the phase's latest.")},
    {"path", follow_move, TYPE_HEXES, {TYPE_UNIT}, ON_MOVES, .walk = walk_move,
     .detail = TRACE_SHORTEST_WAYS | TRACE_DETOURS,
     .about = N_("The hexes that the unit enters in this move. If the record skips hexes, it is unknown which others "
                 "belong.")},
    {"listed_path", follow_move, TYPE_HEXES, {TYPE_UNIT}, ON_MOVES, .walk = walk_move,
     .about = N_("Only the hexes of the unit's path that the record lists. A rule on these passes whatever is skipped.")},
    {"way", follow_move, TYPE_HEXES, {TYPE_UNIT}, ON_MOVES, .walk = walk_move, .detail = TRACE_SHORTEST_WAYS,
     .about = N_("The unit's listed path and, as possible members, every hex on a shortest way across a gap in it. It "
                 "takes the unit to have made no detour.")},
    {"steps", follow_move, TYPE_LIST + TYPE_STEP, {TYPE_UNIT}, ON_MOVES, .walk = walk_move,
     .detail = TRACE_STEPS | TRACE_SHORTEST_WAYS | TRACE_DETOURS,
     .about = N_("The steps of the unit's move, each from a hex to its neighbour. If the record skips hexes, it is "
                 "unknown which others belong.")},
    {"listed_steps", follow_move, TYPE_LIST + TYPE_STEP, {TYPE_UNIT}, ON_MOVES, .walk = walk_move, .detail = TRACE_STEPS,
     .about = N_("Only the unit's steps between listed hexes that touch.")},
    {"from", step_from, TYPE_HEX, {TYPE_STEP},
     .about = N_("The hex that the step leaves.")},
    {"to", step_to, TYPE_HEX, {TYPE_STEP},
     .about = N_("The hex that the step enters.")},
    {0},
};
/* clang-format on */
