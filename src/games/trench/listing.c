/* The position as tables, with only what may be told of the deal. */
#include "games/model/tables.h"
#include "games/trench/assault.h"

const char *trench_status(const struct journal *journal, const struct unit *unit)
{
    if (get_truth(unit, UNIT_ELIMINATED))
        return "eliminated";
    if (get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT)
        return get_truth(unit, UNIT_ENTERED) ? "entered" : "awaited";
    if (get_choice(unit, UNIT_ARM) == ARM_OFF_TABLE)
        return "off_table";
    if (!get_truth(unit, UNIT_DEFENDS))
        return get_number(unit, UNIT_SHOWN_SECTOR)
                   ? choice_word(journal, TYPE_PROGRESS, get_choice(unit, UNIT_LAST_PROGRESS))
                   : "waiting";
    if (get_number(unit, UNIT_RETIRED_IN))
        return get_truth(unit, UNIT_PLACED) && get_choice(unit, UNIT_RETREAT) == OUTCOME_REAR ? "retired" : "retiring";
    return get_truth(unit, UNIT_PLACED) ? "placed" : "hidden";
}

static struct datum counted(int number)
{
    return number ? datum_number(number) : datum_text(NULL);
}

static void list_units(struct assault *assault)
{
    static const struct listing_column columns[] = {{"id"},       {"name"},   {"side"},   {"arm"},
                                                    {"quality"},  {"status"}, {"sector"}, {"line", .name_kind = "book"},
                                                    {"strength"}, {"shots"},  {"cm"},     {"entry"},
                                                    {0}};
    struct journal *journal = &assault->journal;
    struct listing *table = tables_begin_things(journal, "units", columns, TYPE_UNIT);
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); table && unit; unit = unit->thing.next) {
        struct post post = trench_post(assault, unit);
        struct value distance =
            get_number(unit, UNIT_MEASURED_IN) && post.sector ? get_value(unit, UNIT_LAST_DISTANCE) : value_none();
        struct datum cells[] = {datum_text(unit->thing.id),
                                datum_text(unit->thing.name),
                                datum_text(get_side(unit)->id),
                                tables_datum(journal, TYPE_ARM, get_value(unit, UNIT_ARM), journal->arena),
                                datum_text(choice_word(journal, TYPE_QUALITY, get_choice(unit, UNIT_QUALITY))),
                                datum_text(trench_status(journal, unit)),
                                counted(post.sector),
                                datum_text(choice_word(journal, TYPE_LINE, post.line - 1)),
                                counted(post.strength),
                                counted(get_number(unit, UNIT_SHOTS)),
                                tables_datum(journal, TYPE_NUMBER, distance, journal->arena),
                                counted(post.entry)};
        tables_add_row(table, &unit->thing, cells, COUNT_OF(cells));
    }
}

static void list_attacked_sectors(struct assault *assault)
{
    static const struct listing_column columns[] = {{"sector"},       {"attacked_in"}, {"crossed_in"},
                                                    {"bombarded_in"}, {"cm"},          {0}};
    struct journal *journal = &assault->journal;
    struct listing *table = tables_begin_things(journal, "sectors", columns, TYPE_SECTOR);
    for (int number = 1; table && number <= trench_sector_count(assault); number++) {
        const struct sector *sector = trench_sector(assault, number);
        bool has_range = get_number(sector, SECTOR_BOMBARDED_IN) && !get_value(sector, SECTOR_LAST_RANGE).missing;
        struct datum cells[] = {
            datum_number(number), counted(get_number(sector, SECTOR_ATTACKED_IN)),
            counted(get_number(sector, SECTOR_CROSSED_IN)), counted(get_number(sector, SECTOR_BOMBARDED_IN)),
            tables_datum(journal, TYPE_NUMBER, has_range ? get_value(sector, SECTOR_LAST_RANGE) : value_none(),
                         journal->arena)};
        if (get_number(sector, SECTOR_ATTACKED_IN) || get_number(sector, SECTOR_BOMBARDED_IN))
            tables_add_row(table, &sector->thing, cells, COUNT_OF(cells));
    }
}

void trench_list(struct assault *assault)
{
    struct listing *position = &assault->journal.position;
    const struct deal *deal = &assault->deal;
    const struct thing *defender = get_thing(assault, GAME_DEFENDER);
    list_units(assault);
    list_attacked_sectors(assault);
    listing_put_first(position, "mode",
                      datum_text(choice_word(&assault->journal, TYPE_MODE, get_choice(assault, GAME_STATED_MODE))));
    listing_put_first(position, "deal",
                      datum_text(!deal->is_stated          ? "none"
                                 : trench_is_open(assault) ? "open"
                                                           : "sealed"));
    listing_put_first(position, "defender", datum_worded(assault->journal.arena, MSG_WORD("side", defender->id)));
    listing_put_first(position, "front", datum_number(trench_sector_count(assault)));
    listing_put_first(position, "period", datum_number(trench_period(assault)));
    listing_put_first(position, "turn", (struct datum){DATUM_NUMBER, "", trench_period(assault)});
}
