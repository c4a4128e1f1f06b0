/* What a hex game offers to rules. A fact without a function is the column of its name; see state/tables.c. */
#ifndef HEXLINT_GAMES_HEX_FACTS_FACTS_H
#define HEXLINT_GAMES_HEX_FACTS_FACTS_H

#include "games/hex/state/tables.h"

/* The triggers at which a fact has a value. Which these are depends on the game file, so the tables of facts have these
 * bits in their place. A fact that would have none is left out of that game. */
enum occasion {
    ON_MOVES = 1,
    ON_ATTACKS_AND_AFTER = 1 << 1,
    ON_EVENTS = 1 << 2,
    ON_CAPTURES = 1 << 3,
    ON_SPAWNS = 1 << 4,
    ON_CHANGE = 1 << 5,
    ON_MISMATCH = 1 << 6,
    ON_MOVES_END = 1 << 7,
};

extern const struct fact game_facts[];
extern const struct fact event_facts[];
extern const struct fact unit_facts[];
extern const struct fact place_facts[];
extern const struct fact layout_facts[];
extern const struct fact route_facts[];
extern const struct fact way_facts[];
extern const struct fact history_facts[];

/* facts_odds.c. Its table has this in place of the game's own type. */
enum { TYPE_OF_ODDS = TYPE_FIRST_DECLARED };
extern const struct fact odds_facts[];
/* For hex_form.odds. NULL unless each option is a ratio such as 3:2. */
const struct fraction *odds_read(const char *const *options, struct arena *arena);

/* For the facts that a game file names. Each fact's detail is its place among the form's named facts. */
fact_function fact_is_option, fact_label, fact_has_word, fact_command, fact_same_command, fact_divided,
    fact_full_strength, fact_has_done, fact_times_done;

/* Those of now, or of the start of the phase, as the query wants them. */
static inline const struct hex_tables *tables_of(const struct query *query)
{
    const struct hex_tables *tables = query->store->handles;
    return query->is_at_start ? tables->at_start : tables;
}

static inline const struct board *board_of(const struct query *query)
{
    return board_in(query->store->handles);
}

static inline const struct event *event_of(const struct query *query)
{
    return block_read(tables_of(query)->event);
}

static inline const struct named_fact *named_fact_of(const struct query *query)
{
    return &tables_of(query)->form->named_facts[query->fact->detail];
}

/* Whether the side may have units that the record does not show, and that could excuse what is judged.
 * For the side whose view the record is, an enemy that it cannot see does not count. */
static inline bool is_behind_fog(const struct hex_tables *tables, uint32_t side)
{
    return judges_through_fog(tables) && side_is_fogged(tables, side);
}

/* The choice that an argument is, of `count`, which is not 0. */
static inline int choice_of(struct value argument, int count)
{
    return (int)lowest_bit(argument.choices | UINT64_C(1) << (count - 1));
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

/* Why it is only an estimate that a unit is in its hex; 0 if it is sure. */
static inline doubt placing_estimate(const struct hex_tables *tables, uint32_t unit)
{
    return either_doubt(estimate_in(tables->on_map, unit), unit_cell_estimate(tables, unit));
}

/* The same for there being no unit that has stayed in the hex. */
static inline doubt leaving_estimate(const struct hex_tables *tables, uint32_t cell)
{
    return column_word(tables->doubtful_leaver_count, cell) > 0
               ? doubt_about(ASPECT_PLACE, index_in(tables->doubtful_leaver, cell))
               : 0;
}

/* facts_unit.c: the fact "parts". */
struct value parts_of_unit(struct query *query, const struct value *arguments);

#endif
