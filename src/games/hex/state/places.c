/* Where units stand, and which stand in each hex. */
#include "games/hex/state/roster.h"

/* A row that names the next unit of a hex. */
struct link {
    struct column *column;
    uint32_t row;
};

/* A cell's list is in the order of the roster. This gives the link at which the unit is or belongs. */
static inline struct link link_for(const struct hex_tables *tables, uint32_t unit, uint32_t cell)
{
    struct link link = {tables->first_unit, cell};
    /* In a crowded cell, the unit before it is found sooner by going back through the roster. */
    for (uint32_t earlier = unit, next = 0; (next = index_in(link.column, link.row)) < unit;) {
        if (unit_hex(tables, --earlier) == cell)
            return (struct link){tables->next_unit, earlier};
        link = (struct link){tables->next_unit, next};
    }
    return link;
}

/* Either cell may be NOWHERE. */
static inline void relink(const struct hex_tables *tables, uint32_t unit, uint32_t from, uint32_t to)
{
    if (from == to)
        return;
    if (from != NOWHERE) {
        struct link link = link_for(tables, unit, from);
        column_set(link.column, link.row, column_word(tables->next_unit, unit));
    }
    if (to != NOWHERE) {
        struct link link = link_for(tables, unit, to);
        column_set(tables->next_unit, unit, column_word(link.column, link.row));
        column_set(link.column, link.row, (value_word)unit);
    }
}

struct place {
    enum whereabouts whereabouts;
    uint32_t cell;
    bool is_cell_estimated, is_presence_estimated;
};

static struct place place_of(const struct hex_tables *tables, uint32_t unit)
{
    return (struct place){unit_whereabouts(tables, unit), unit_cell(tables, unit),
                          unit_cell_estimate(tables, unit) != 0, column_is_estimate(tables->on_map, unit)};
}

static void put(const struct hex_tables *tables, uint32_t unit, struct place place)
{
    bool is_on_map = place.whereabouts == UNIT_ON_MAP;
    /* With room for the whole map at once, the columns are not copied as they grow. */
    column_reserve(tables->first_unit, board_size(board_in(tables)));
    relink(tables, unit, unit_hex(tables, unit), is_on_map ? place.cell : NOWHERE);
    column_state(tables->on_map, unit, is_on_map, place.is_presence_estimated);
    column_set(tables->expected, unit, place.whereabouts == UNIT_EXPECTED);
    column_state(is_on_map ? tables->hex : tables->other_hex, unit, (value_word)place.cell, place.is_cell_estimated);
    if (!is_on_map)
        column_put(tables->hex, unit,
                   value_resting_on(value_none(), doubt_if(place.is_presence_estimated, ASPECT_PRESENCE, unit)));
}

static void count_leavers(const struct hex_tables *tables, uint32_t cell, int more)
{
    column_set(tables->doubtful_leaver_count, cell, column_word(tables->doubtful_leaver_count, cell) + more);
}

void roster_relocate(struct roster *roster, uint32_t unit, enum whereabouts whereabouts, uint32_t cell,
                     bool is_estimate)
{
    const struct hex_tables *tables = roster->tables;
    struct unit_record *record = &roster->units[unit];
    uint32_t from = unit_hex(tables, unit);
    if (!is_estimate && record->left_in_doubt != NOWHERE) {
        count_leavers(tables, record->left_in_doubt, -1);
        record->left_in_doubt = NOWHERE;
    } else if (is_estimate && record->left_in_doubt == NOWHERE && from != NOWHERE) {
        record->left_in_doubt = from;
        column_set(tables->doubtful_leaver, from, (value_word)unit);
        count_leavers(tables, from, 1);
    }
    if (from != NOWHERE && whereabouts == UNIT_ON_MAP) {
        relink(tables, unit, from, cell);
        column_state(tables->hex, unit, (value_word)cell, is_estimate);
    } else {
        struct place place = place_of(tables, unit);
        place.whereabouts = whereabouts;
        place.cell = cell;
        *(whereabouts == UNIT_GONE ? &place.is_presence_estimated : &place.is_cell_estimated) = is_estimate;
        put(tables, unit, place);
    }
    if (record->was_given_move)
        column_state(tables->moved, unit, cell != unit_cell(tables->at_start, unit),
                     unit_cell_estimate(tables, unit) || unit_cell_estimate(tables->at_start, unit));
}

void unit_doubt_presence(const struct hex_tables *tables, uint32_t unit, bool is_estimate)
{
    if (column_is_estimate(tables->on_map, unit) == is_estimate)
        return;
    struct place place = place_of(tables, unit);
    place.is_presence_estimated = is_estimate;
    put(tables, unit, place);
}

void unit_restart_place(const struct hex_tables *tables, uint32_t unit)
{
    struct place place = place_of(tables, unit);
    place.is_presence_estimated = column_is_estimate(tables->at_start->on_map, unit);
    put(tables->at_start, unit, place);
}

void unit_restart(const struct hex_tables *tables, uint32_t unit)
{
    put(tables->at_start, unit, place_of(tables, unit));
    tables_restart_unit(tables, unit);
}
