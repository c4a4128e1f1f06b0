/* The tables of "show". */
#include "games/flank/battle.h"
#include "games/model/tables.h"
#include "record/log_writer.h"

#include <limits.h>
#include <math.h>

static const struct listing_column action_columns[] = {{"line"},   {"event"}, {"unit"}, {"enemy"},
                                                       {"aspect"}, {"range"}, {"due"},  {0}};

const char *flank_spell(double number, struct arena *arena)
{
    struct buffer text = {0};
    if (fabs(number) < INT_MAX / DECIMAL_SCALE - 1)
        log_write_decimal(&text, (int)lround(number * DECIMAL_SCALE));
    else
        buffer_format(&text, "%.0f", number);
    return buffer_finish(&text, arena);
}

static struct datum ask(struct journal *journal, const char *name, int type)
{
    return tables_datum(journal, type, journal_ask(journal, name, type, NULL), journal->arena);
}

void flank_note_action(struct battle *battle, const struct unit *unit, const struct unit *target)
{
    struct journal *journal = &battle->journal;
    if (!journal->judge)
        return;
    struct datum cells[] = {
        datum_number(journal->now.at.line),
        tables_datum(journal, TYPE_VERB, value_choice(journal->event.statement->verb->code), journal->arena),
        datum_text(unit->thing.id),
        datum_text(target ? target->thing.id : NULL),
        ask(journal, "shown_aspect", TYPE_ASPECT),
        ask(journal, "shown_range", TYPE_TEXT),
        ask(journal, "shown_due", TYPE_TEXT)};
    battle->actions.column_count = COUNT_OF(cells);
    listing_add_row(&battle->actions, journal->arena, cells);
}

static bool is_in_play(const void *unit, size_t detail)
{
    (void)detail;
    return get_number(unit, UNIT_REMOVED_ON_LINE) == 0;
}

static void list_places(struct journal *journal)
{
    static const struct listing_column columns[] = {{"unit"}, {"x"}, {"y"}, {"facing"}, {"width"}, {"depth"}, {0}};
    struct listing *table = tables_begin(journal, "places", columns);
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); table && unit; unit = unit->thing.next) {
        if (get_number(unit, UNIT_REMOVED_ON_LINE) > 0 || !flank_is_placed(unit))
            continue;
        double numbers[] = {unit->base.at.x, unit->base.at.y, unit->base.facing, unit->base.width, unit->base.depth};
        struct datum cells[1 + COUNT_OF(numbers)] = {datum_text(unit->thing.id)};
        for (size_t j = 0; j < COUNT_OF(numbers); j++)
            cells[1 + j] = datum_text(flank_spell(numbers[j], journal->arena));
        listing_add_row(table, journal->arena, cells);
    }
}

static const struct thing_table units = {"units", TYPE_UNIT,
                                         COLUMNS({"id"}, {"name"}, {"side"}, {"arm"}, {"formation"}, {"order"},
                                                 {"bases"}, {"response"}, {"leader"}, {"guard"}, {"deployed"},
                                                 {"buildings", true}),
                                         is_in_play};
static const struct thing_table towns = {"towns", TYPE_TOWN, COLUMNS({"id"}, {"name"})};

void flank_list_position(struct battle *battle)
{
    struct journal *journal = &battle->journal;
    tables_add_things(journal, &units);
    list_places(journal);
    tables_add_things(journal, &towns);
    struct listing *actions = tables_begin(journal, "actions", action_columns);
    if (actions) {
        actions->cells = battle->actions.cells;
        actions->row_count = battle->actions.row_count;
    }
    tables_add_turn(journal, NULL);
}
