/* Facts of the event that is being judged. */
#include "games/hex/facts.h"

#include <stdlib.h>

/* What rules remember of an estimated event must stay an estimate. */
static doubt event_estimate(const struct query *query)
{
    return battle_of(query)->event.is_estimated ? doubt_about(ASPECT_EVENT, 0) : 0;
}

static inline struct value list_of(struct query *query, const struct index_list *items, doubt estimate)
{
    struct value list = {0};
    for (size_t i = 0; i < items->count; i++)
        query_add(query, &list, (struct list_member){items->items[i], 0, estimate});
    return list;
}

static struct value verb(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_choice(battle_of(query)->event.verb);
}

static struct value automatic(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_truth(battle_of(query)->event.is_automatic);
}

static struct value named_units(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return list_of(query, &battle_of(query)->event.named, 0);
}

static struct value named_hex(struct query *query, const struct value *arguments)
{
    (void)arguments;
    uint32_t cell = battle_of(query)->event.hex;
    return cell == NOWHERE ? value_none() : value_thing(cell);
}

static struct value named_amount(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct event *event = &battle_of(query)->event;
    return event->has_amount ? amount_value(event->amount, doubt_about(ASPECT_EVENT, 0)) : value_none();
}

static struct value actors(struct query *query, const struct value *arguments)
{
    (void)arguments;
    bool is_only_change = battle_of(query)->moment.trigger == TRIGGER_CHANGE;
    return list_of(query, &battle_of(query)->event.actors, is_only_change ? 0 : event_estimate(query));
}

static struct value difference(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_text(battle_of(query)->event.difference);
}

static struct value other_unit(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_thing(battle_of(query)->event.other);
}

static struct value attackers(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct battle *battle = battle_of(query);
    struct value list = list_of(query, &battle->attack.attackers, event_estimate(query));
    /* Others may have joined in from a hex that is out of sight. */
    for (int side = 0; side < HEX_SIDES && battle->attack.attackers.count > 0 && is_behind_fog(query, NOBODY); side++) {
        uint32_t cell = board_neighbour(&battle->board, battle->attack.target, side);
        if (cell != NOWHERE && battle->board.cells[cell].seen_in != battle->fog.disclosure)
            list.missing = doubt_about(ASPECT_FOG, 0);
    }
    return list;
}

static struct value defenders(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct attack *attack = &battle_of(query)->attack;
    struct value list = list_of(query, &attack->defenders, 0);
    for (size_t i = 0; i < list.count; i++)
        list.members[i].estimate = placing_estimate(query, list.members[i].thing);
    return value_resting_on(list, list.count > 0 ? leaving_estimate(query, attack->target) : 0);
}

static struct value target(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct attack *attack = &battle_of(query)->attack;
    return attack->attackers.count > 0 ? value_thing(attack->target) : value_none();
}

static struct value result(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct attack *attack = &battle_of(query)->attack;
    if (attack->attackers.count == 0)
        return value_none();
    return attack->result == UNSTATED ? any_choice(result_words, doubt_about(ASPECT_EVENT, 0))
                                      : value_choice(attack->result);
}

static void add_shortest_ways(struct query *query, struct value *list, uint32_t from, uint32_t to, doubt missing)
{
    const struct board *board = &battle_of(query)->board;
    struct hex start = board_hex(board, from);
    struct hex end = board_hex(board, to);
    int length = hex_distance(start, end);
    for (int q = start.q < end.q ? start.q : end.q, columns = abs(end.q - start.q); columns >= 0; q++, columns--) {
        for (int r = start.r < end.r ? start.r : end.r, rows = abs(end.r - start.r); rows >= 0; r++, rows--) {
            struct hex hex = {q, r};
            uint32_t cell = board_cell(board, hex);
            if (cell != NOWHERE && cell != from && cell != to &&
                hex_distance(start, hex) + hex_distance(hex, end) == length)
                query_add(query, list, (struct list_member){cell, missing});
        }
    }
}

enum trace { TRACE_PATH, TRACE_WAY, TRACE_STEPS };

static ALWAYS_INLINE struct value trace_move(struct query *query, uint32_t unit, enum trace wanted)
{
    const struct battle *battle = battle_of(query);
    struct value list = {0};
    if (!index_list_holds(&battle->event.actors, unit))
        return list;
    uint32_t from = battle->roster.units[unit].origin;
    for (size_t i = 0; i < battle->event.path.count && query->scratch->held <= LIMIT_RULE_BYTES;
         from = battle->event.path.items[i++]) {
        uint32_t to = battle->event.path.items[i];
        int side = wanted == TRACE_PATH ? 0 : board_side_toward(&battle->board, to, from);
        if (to == from || (wanted == TRACE_STEPS && side < 0))
            continue;
        if (wanted == TRACE_WAY && side < 0)
            add_shortest_ways(query, &list, from, to, doubt_about(ASPECT_WAY, unit));
        query_add(query, &list, (struct list_member){wanted == TRACE_STEPS ? to * HEX_SIDES + (uint32_t)side : to});
    }
    return list;
}

static struct value path(struct query *query, const struct value *arguments)
{
    return trace_move(query, arguments[0].thing, TRACE_PATH);
}

static struct value way(struct query *query, const struct value *arguments)
{
    return trace_move(query, arguments[0].thing, TRACE_WAY);
}

static struct value steps(struct query *query, const struct value *arguments)
{
    return trace_move(query, arguments[0].thing, TRACE_STEPS);
}

static struct value step_from(struct query *query, const struct value *arguments)
{
    uint32_t step = arguments[0].thing;
    return value_thing(board_neighbour(&battle_of(query)->board, step / HEX_SIDES, (int)(step % HEX_SIDES)));
}

static struct value step_to(struct query *query, const struct value *arguments)
{
    (void)query;
    return value_thing(arguments[0].thing / HEX_SIDES);
}

/* clang-format off */
const struct fact event_facts[] = {
    {"verb", verb, TYPE_VERB, .triggers = ON_EVENTS, .stability = STABLE_VERB,
     .about = "The verb of the event."},
    {"automatic", automatic, TYPE_TRUTH, .triggers = ON_EVENTS, .stability = STABLE_VERB,
     .about = "Whether the event is marked auto: the game program did it, not the player."},
    {"named_units", named_units, TYPE_UNITS, .triggers = ON_EVENTS,
     .about = "The units that the line names, even those that are gone."},
    {"named_hex", named_hex, TYPE_HEX, .triggers = ON_EVENTS,
     .about = "The last hex that the line names, or none."},
    {"named_amount", named_amount, TYPE_NUMBER, .triggers = ON_EVENTS,
     .about = "The amount of a loss, detach or split; otherwise none."},
    {"actors", actors, TYPE_UNITS, .triggers = ON_EVENTS | 1 << TRIGGER_CHANGE | 1 << TRIGGER_MISMATCH,
     .about = "The units that the event happens to."},
    {"difference", difference, TYPE_TEXT, .triggers = 1 << TRIGGER_MISMATCH, .is_later = true,
     .about = "How the start of a log differs from the end of the one before."},
    {"movers", actors, TYPE_UNITS, .triggers = ON_MOVES,
     .about = "The units that move, charge, retreat or advance."},
    {"captor", other_unit, TYPE_UNIT, .triggers = 1 << TRIGGER_CAPTURE,
     .about = "The unit that takes the wagon."},
    {"new_unit", other_unit, TYPE_UNIT, .triggers = 1 << TRIGGER_DETACH | 1 << TRIGGER_SPLIT,
     .about = "The unit that is detached or split off."},
    {"attackers", attackers, TYPE_UNITS, .triggers = ON_ATTACKS_AND_AFTER,
     .about = "The units that make this attack. On retreat and advance, those of the phase's latest attack."},
    {"defenders", defenders, TYPE_UNITS, .triggers = ON_ATTACKS_AND_AFTER,
     .about = "The enemies in the hex that is attacked. On retreat and advance, those of the phase's latest attack."},
    {"target", target, TYPE_HEX, .triggers = ON_ATTACKS_AND_AFTER,
     .about = "The hex that is attacked. On retreat and advance, that of the phase's latest attack."},
    {"result", result, TYPE_RESULT, .triggers = ON_ATTACKS_AND_AFTER,
     .about = "Whether the attackers won or lost; unknown if the record does not say. On retreat and advance, of the "
              "phase's latest attack."},
    {"path", path, TYPE_HEXES, {TYPE_UNIT}, ON_MOVES,
     .about = "The hexes that the line lists for the unit's move, without the one that it starts from."},
    {"way", way, TYPE_HEXES, {TYPE_UNIT}, ON_MOVES,
     .about = "The unit's path and, as possible members, every hex on a shortest way across a gap in it."},
    {"steps", steps, TYPE_LIST + TYPE_STEP, {TYPE_UNIT}, ON_MOVES,
     .about = "The steps of the unit's move between listed hexes that touch."},
    {"from", step_from, TYPE_HEX, {TYPE_STEP}, .stability = STABLE_GROUND,
     .about = "The hex that the step leaves."},
    {"to", step_to, TYPE_HEX, {TYPE_STEP}, .stability = STABLE_GROUND,
     .about = "The hex that the step enters."},
    {0},
};
/* clang-format on */
