/* What a hex game offers to rules. */
#ifndef HEXLINT_GAMES_HEX_FACTS_FACTS_H
#define HEXLINT_GAMES_HEX_FACTS_FACTS_H

#include "games/hex/state/battle.h"

/* The handle of a unit, side or bridge is its place in the battle's list, and that of a hex its cell.
 * A step's is the cell that it enters times HEX_SIDES, plus the side through which it does. */
enum hex_type {
    TYPE_UNIT = TYPE_FIRST_GAME,
    TYPE_HEX,
    TYPE_SIDE,
    TYPE_BRIDGE,
    TYPE_STEP,
    TYPE_TERRAIN,
    TYPE_HEXSIDE,
    TYPE_ARM,
    TYPE_CLASS,
    TYPE_ORDER,
    TYPE_FORMATION,
    TYPE_PHASE,
    TYPE_VERB,
    TYPE_RESULT,
    TYPE_RANK,
    TYPE_KIND,
    TYPE_DIRECTION,
    TYPE_ARC,

    TYPE_UNITS = TYPE_LIST + TYPE_UNIT,
    TYPE_HEXES = TYPE_LIST + TYPE_HEX,
};

/* The triggers at which a fact has a value. */
enum {
    ON_MOVES = 1 << TRIGGER_MOVE | 1 << TRIGGER_CHARGE | 1 << TRIGGER_RETREAT | 1 << TRIGGER_ADVANCE,
    ON_ATTACKS = 1 << TRIGGER_FIRE | 1 << TRIGGER_MELEE | 1 << TRIGGER_OVERRUN,
    ON_ATTACKS_AND_AFTER = ON_ATTACKS | 1 << TRIGGER_RETREAT | 1 << TRIGGER_ADVANCE,
    ON_EVENTS = (1 << (TRIGGER_EVENT + 1)) - 1,
};

extern const struct vocabulary hex_vocabulary;
extern const struct fact game_facts[];
extern const struct fact event_facts[];
extern const struct fact unit_facts[];
extern const struct fact place_facts[];
extern const struct fact trait_facts[];
extern const struct fact layout_facts[];
extern const struct fact route_facts[];
extern const struct fact history_facts[];

static inline const struct battle *battle_of(const struct query *query)
{
    return query_world(query);
}

static inline enum view view_of(const struct query *query)
{
    return query->is_at_start ? VIEW_START : VIEW_NOW;
}

static inline const struct unit_state *state_of(const struct query *query, uint32_t unit)
{
    return &battle_of(query)->roster.units[unit].states[view_of(query)];
}

/* The unit that is a fact's first argument. */
static inline const struct unit *unit_of(const struct query *query, const struct value *arguments)
{
    return &battle_of(query)->roster.units[arguments[0].thing];
}

/* The value, as an estimate if that aspect of the unit is one. */
static inline struct value about_unit(const struct query *query, uint32_t unit, enum aspect aspect, struct value value)
{
    return value_resting_on(value, estimate_of(state_of(query, unit)->estimated, aspect, unit));
}

/* Whether the side may have units that the record does not show, and that could excuse what is judged.
 * For the side whose view the record is, an enemy that it cannot see does not count. */
static inline bool is_behind_fog(const struct query *query, uint32_t side)
{
    return battle_judges_through_fog(battle_of(query)) && battle_is_fogged(battle_of(query), side);
}

/* The choice that an argument is; at most `last`. */
static inline int choice_of(struct value argument, int last)
{
    int choice = 0;
    while (choice < last && !(argument.choices >> choice & 1))
        choice++;
    return choice;
}

static inline struct value amount_value(struct amount amount, doubt missing)
{
    return value_range(amount.least, amount.most, missing);
}

/* For a fact that the record lacks, and that need not have a value at all. */
static inline struct value or_none(struct value unknown)
{
    unknown.presence = VALUE_MAYBE_NONE;
    return unknown;
}

/* facts_unit.c: any of the words, for want of a fact. */
struct value any_choice(const char *const *words, doubt missing);

/* Why it is only an estimate that a unit is in its hex; 0 if it is sure. */
static inline doubt placing_estimate(const struct query *query, uint32_t unit)
{
    estimates estimated = state_of(query, unit)->estimated;
    if (!estimated)
        return 0;
    return either_doubt(estimate_of(estimated, ASPECT_PRESENCE, unit), estimate_of(estimated, ASPECT_PLACE, unit));
}

/* The same for there being no unit that has stayed in the hex. */
static inline doubt leaving_estimate(const struct query *query, uint32_t cell)
{
    const struct cell *left = &battle_of(query)->board.cells[cell];
    return left->doubtful_leaver_count > 0 ? doubt_about(ASPECT_PLACE, left->doubtful_leaver) : 0;
}

/* describe.c */
void describe_finding(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena);

#endif
