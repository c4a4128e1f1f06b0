/* All of a hex game's state that rules can see, as columns and blocks of its store. Facts get nothing else, so whatever
 * they read is recorded. */
#ifndef HEXLINT_GAMES_HEX_STATE_TABLES_H
#define HEXLINT_GAMES_HEX_STATE_TABLES_H

#include "games/hex/board/board.h"
#include "games/hex/state/history.h"

/* A strength. What the record does not give runs from 0 to AMOUNT_OPEN. */
struct amount {
    int least, most;
};

#define AMOUNT_OPEN INT32_MAX

/* Grows in an arena, and keeps its room when it is emptied. */
struct index_list {
    uint32_t *items;
    size_t count, capacity;
};

/* How a statement is known. */
struct event_marks {
    bool is_estimated;
    enum basis basis;
    const struct message *evidence; /* if it is inferred */
};

/* The path of an event as the unit that was last measured has gone it. A step is a hex and the side by which it is
 * entered. */
struct trail {
    bool is_whole; /* there is such a unit, and each hex touches the one before */
    uint32_t origin;
    struct index_list hexes, steps;
};

static inline uint32_t step_into(uint32_t cell, int side)
{
    return cell * HEX_SIDES + (uint32_t)side;
}

/* The statement that is being applied. */
struct event {
    const struct event_form *form; /* of the last that was an event */
    struct position at;
    struct event_marks marks;
    bool is_automatic;
    struct index_list named;     /* as the statement has them, with any that are gone */
    struct index_list actors;    /* those that it is applied to */
    struct index_list opponents; /* that an attack names, and that are on the map */
    struct index_list path;
    struct trail trail;
    uint32_t hex;
    uint32_t other; /* the captor, or the unit that was made */
    struct amount amount;
    bool has_amount;
    struct value difference; /* that a "mismatch" states */
};

/* The last attack of the phase. */
struct attack {
    struct index_list attackers, defenders;
    struct index_list targets; /* the defenders' hexes */
    bool is_open;              /* TRIGGER_ATTACK_END has not been fired for it */
    bool is_estimated;
};

/* What a record does not show. */
struct coverage {
    uint64_t lacking_events, inferred_events; /* a bit for each */
    bool is_excerpt;
    bool is_saved; /* the set-up is a save */
};

/* Of one arm of a side, in the measure of unit_strength. */
struct loss_tally {
    struct amount fielded, lost, lost_at_start;
    bool is_fielded_estimated, is_loss_estimated;
};

struct losses {
    bool are_earlier_given[LIMIT_SIDES]; /* the record states those before its set-up */
    struct loss_tally tallies[];         /* by side, and within that by arm */
};

static inline size_t losses_size(const struct hex_form *form)
{
    return sizeof(struct losses) + (size_t)LIMIT_SIDES * (size_t)form->arm_count * sizeof(struct loss_tally);
}

struct area_hex {
    int value;
    bool is_estimated, is_value_estimated;
};

struct area {
    struct index_list cells;
    struct table by_cell; /* to struct area_hex */
};

/* The two are one column unless the attribute is derived. */
struct attribute_columns {
    struct column *stated, *seen_by_rules;
};

/* There are two of these. In the second, each column is the one as the phase began. */
struct hex_tables {
    const struct hex_form *form;
    const struct hex_tables *now, *at_start;
    const struct attribute_columns *attributes;

    /* Of units */
    struct column *id, *name, *side, *parent, *hidden;
    struct column *on_map, *expected;
    struct column *hex;        /* none off the map */
    struct column *other_hex;  /* there: where it last stood, or is expected */
    struct column *next_unit;  /* in its hex, in the order of the roster */
    struct column *origin;     /* where its current move began */
    struct column *last_move;  /* the event that last changed its hex */
    struct column *first_part; /* of the counters that share its path in an order of battle; none if that is itself */
    struct column *fielded;    /* what it brought to the battle; nothing if it came of another unit */
    struct column *lost;       /* in the measure of unit_strength */
    struct column *moved_before, *captured, *revealed_turn, *arrived_turn;

    /* Of units, in this phase */
    struct column *moved, *hexes_moved, *just_detached;
    struct column **counters; /* by the events' `counter` */

    /* Of hexes */
    struct column *first_unit;
    struct column *doubtful_leaver; /* the last unit that is only estimated to have left */
    struct column *doubtful_leaver_count;
    struct column *seen_in; /* the last disclosure in which it was in sight */
    struct column *fire;    /* the night in which it burns, or BURNS_IN_FIRST_NIGHT */
    struct column *edges;   /* its place in `edge_list`, from 1; 0 if its sides are all plain */

    /* Of sides */
    struct column *side_name;

    /* Of the game */
    struct column *unit_count, *side_count;
    struct column *acting_side, *phase, *surveying_setup;
    struct column *resumed, *unfinished; /* whether the record begins, and ends, in the middle of play */
    struct column *turn, *previous_turn, *final_turn, *time, *minutes_elapsed, *days_elapsed;
    struct column *night, *night_number, *first_night;
    struct column *disclosure;  /* counts them; 0 without a fog of war */
    struct column *viewer;      /* the side whose view the record is, or none */
    struct column *through_fog; /* whether the side that acts is its enemy */
    struct column *verb, *automatic, *named_hex, *named_amount, *target;
    struct column *doubts_actors; /* whether the event is an estimate, and more than its change is being judged */
    struct column *is_moves_end;  /* whether that trigger is being judged */
    struct column **fields;       /* by the form's field columns */

    struct block *board;     /* struct board */
    struct block *edge_list; /* struct edge_list */
    struct block *areas;     /* a struct table of struct area */
    struct block *event, *attack, *coverage, *losses, *history;
    struct block *movers; /* a struct index_list of the units that have moved since the last TRIGGER_MOVES_END */
};

enum { BURNS_IN_FIRST_NIGHT = -WORD_NONE + 1 };

/* Makes the columns, and both tables of them. False when memory runs out. */
bool tables_create(struct hex_tables *now, struct hex_tables *at_start, const struct hex_form *form,
                   struct store *store);

/* Makes what the unit is now what it began the phase as, but for its place. */
void tables_restart_unit(const struct hex_tables *tables, uint32_t unit);

static inline const struct board *board_in(const struct hex_tables *tables)
{
    return block_read(tables->board);
}

static inline const struct coverage *coverage_in(const struct hex_tables *tables)
{
    return block_read(tables->coverage);
}

/* Of a column that has no doubts. */
static inline uint32_t index_in(const struct column *column, uint32_t row)
{
    return (uint32_t)column_word(column, row);
}

static inline bool truth_in(const struct column *column, uint32_t row)
{
    return column_get(column, row, false) != 0;
}

static inline void column_state(struct column *column, uint32_t row, value_word value, bool is_estimate)
{
    column_set(column, row, value);
    if (is_estimate)
        column_mark_estimate(column, row, true);
}

struct amount amount_in(const struct column *column, uint32_t row);
void column_state_amount(struct column *column, uint32_t row, struct amount amount, bool is_estimate);

static inline uint32_t unit_count_in(const struct hex_tables *tables)
{
    return index_in(tables->unit_count, 0);
}

static inline uint32_t first_unit_in(const struct hex_tables *tables, uint32_t cell)
{
    return index_in(tables->first_unit, cell);
}

static inline uint32_t unit_after(const struct hex_tables *tables, uint32_t unit)
{
    return index_in(tables->next_unit, unit);
}

static inline const char *unit_id(const struct hex_tables *tables, uint32_t unit)
{
    return column_text(tables->id, unit);
}

static inline uint32_t unit_side(const struct hex_tables *tables, uint32_t unit)
{
    return (uint32_t)column_get(tables->side, unit, 0);
}

static inline uint32_t unit_parent(const struct hex_tables *tables, uint32_t unit)
{
    return (uint32_t)column_get(tables->parent, unit, WORD_NONE);
}

static inline bool unit_is_on_map(const struct hex_tables *tables, uint32_t unit)
{
    return truth_in(tables->on_map, unit);
}

enum whereabouts { UNIT_EXPECTED, UNIT_ON_MAP, UNIT_GONE };

static inline enum whereabouts unit_whereabouts(const struct hex_tables *tables, uint32_t unit)
{
    return unit_is_on_map(tables, unit) ? UNIT_ON_MAP : truth_in(tables->expected, unit) ? UNIT_EXPECTED : UNIT_GONE;
}

/* NOWHERE off the map. */
static inline uint32_t unit_hex(const struct hex_tables *tables, uint32_t unit)
{
    return (uint32_t)column_get(tables->hex, unit, WORD_NONE);
}

/* Also where it last stood, or is expected. NOWHERE if the record has not said that. */
static inline uint32_t unit_cell(const struct hex_tables *tables, uint32_t unit)
{
    uint32_t cell = unit_hex(tables, unit);
    return cell != NOWHERE ? cell : (uint32_t)column_get(tables->other_hex, unit, WORD_NONE);
}

/* Why that cell is only an estimate; 0 if it is sure. */
static inline doubt unit_cell_estimate(const struct hex_tables *tables, uint32_t unit)
{
    return estimate_in(unit_hex(tables, unit) != NOWHERE ? tables->hex : tables->other_hex, unit);
}

/* UNSTATED if it is not known. */
static inline int unit_facing(const struct hex_tables *tables, uint32_t unit)
{
    return column_get(tables->attributes[ATTRIBUTE_FACING].stated, unit, UNSTATED);
}

/* The first of the game's, if it is unknown. */
static inline int unit_arm(const struct hex_tables *tables, uint32_t unit)
{
    return column_get(tables->attributes[ATTRIBUTE_ARM].stated, unit, 0);
}

static inline bool unit_is_arm_unknown(const struct hex_tables *tables, uint32_t unit)
{
    return column_get(tables->attributes[ATTRIBUTE_ARM].stated, unit, UNSTATED) == UNSTATED;
}

static inline const struct arm_form *unit_arm_form(const struct hex_tables *tables, uint32_t unit)
{
    return &tables->form->arms[unit_arm(tables, unit)];
}

/* Whether it was given a move and stands in another hex than it began the phase in. */
static inline bool unit_has_moved(const struct hex_tables *tables, uint32_t unit)
{
    return truth_in(tables->moved, unit);
}

/* UNSTATED if it is not known. */
static inline int terrain_in(const struct hex_tables *tables, uint32_t cell)
{
    return column_get(tables->attributes[ATTRIBUTE_TERRAIN].stated, cell, UNSTATED);
}

/* That of the game's first terrain, where it is not known. */
static inline const struct ground_form *ground_in(const struct hex_tables *tables, uint32_t cell)
{
    return &tables->form->terrains[column_get(tables->attributes[ATTRIBUTE_TERRAIN].stated, cell, 0)];
}

static inline int elevation_in(const struct hex_tables *tables, uint32_t cell)
{
    return column_get(tables->attributes[ATTRIBUTE_ELEVATION].stated, cell, 0);
}

/* NULL if its sides are all plain. */
static inline const struct cell_edges *edges_in(const struct hex_tables *tables, uint32_t cell)
{
    uint32_t place = index_in(tables->edges, cell);
    return place > 0 ? &((const struct edge_list *)block_read(tables->edge_list))->items[place - 1] : NULL;
}

static inline bool cell_carries_bridge(const struct hex_tables *tables, uint32_t cell)
{
    const struct cell_edges *edges = edges_in(tables, cell);
    return edges && edges->carries_bridge;
}

bool cell_is_burning(const struct hex_tables *tables, uint32_t cell);

static inline bool cell_is_in_sight(const struct hex_tables *tables, uint32_t cell)
{
    return index_in(tables->seen_in, cell) == index_in(tables->disclosure, 0);
}

/* Whether the record shows only part of this side. NOBODY stands for any. */
static inline bool side_is_fogged(const struct hex_tables *tables, uint32_t side)
{
    uint32_t viewer = index_in(tables->viewer, 0);
    return viewer != NOBODY && side != viewer;
}

/* Whether the side that acts is the enemy of the one whose view the record is. */
static inline bool judges_through_fog(const struct hex_tables *tables)
{
    return truth_in(tables->through_fog, 0);
}

/* Whether the record comes of saves, which do not show who saw whom. */
static inline bool infers_sightings(const struct hex_tables *tables)
{
    return (coverage_in(tables)->inferred_events & tables->form->reveal_events) != 0;
}

/* The same for all parts of one unit: its detachments, and the counters that share its path. */
uint32_t unit_body(const struct hex_tables *tables, uint32_t unit);

/* "1/46e Ligne (f1)". The arena may own it; NULL when memory runs out. */
const char *unit_label(const struct hex_tables *tables, uint32_t unit, struct arena *arena);

/* lists.c */
static inline bool index_list_add(struct index_list *list, struct arena *arena, uint32_t item)
{
    return ARENA_PUSH(arena, list->items, list->count, list->capacity, item);
}

void index_list_sort(struct index_list *list);
bool index_list_holds(const struct index_list *list, uint32_t item);
bool index_list_add_once(struct index_list *list, struct arena *arena, uint32_t item);

/* amounts.c */
struct amount amount_of(const struct item *item);
struct amount amount_add(struct amount left, struct amount right);
struct amount amount_subtract(struct amount whole, struct amount part); /* what is left; never below 0 */

/* As a log spells it; NULL if the record does not give it. The arena owns it. */
const char *amount_spell(struct amount amount, struct arena *arena);

#endif
