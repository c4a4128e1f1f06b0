/* The position as tables, with only what may be told of the deal. */
#include "games/model/tables.h"
#include "games/trench/assault.h"

const char *trench_status(const struct journal *journal, const struct unit *unit)
{
    const struct unit_play *play = &unit->play;
    if (play->eliminated)
        return "eliminated";
    if (unit->arm == ARM_AIRCRAFT)
        return play->entered ? "entered" : "awaited";
    if (unit->arm == ARM_OFF_TABLE)
        return "off_table";
    if (!unit->defends)
        return play->shown.sector ? choice_word(journal, TYPE_PROGRESS, (int)play->progress) : "waiting";
    if (play->retired_in)
        return play->placed && play->retreat == OUTCOME_REAR ? "retired" : "retiring";
    return play->placed ? "placed" : "hidden";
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
    struct listing *table = tables_begin(journal, "units", columns);
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); table && unit; unit = unit->thing.next) {
        struct post post = trench_post(assault, unit);
        struct value distance = unit->play.measured_in && post.sector ? unit->play.distance : value_none();
        struct datum cells[] = {datum_text(unit->thing.id),
                                datum_text(unit->thing.name),
                                datum_text(unit->thing.side->id),
                                tables_datum(journal, TYPE_ARM, value_choice(unit->arm), journal->arena),
                                datum_text(choice_word(journal, TYPE_QUALITY, unit->quality)),
                                datum_text(trench_status(journal, unit)),
                                counted(post.sector),
                                datum_text(choice_word(journal, TYPE_LINE, post.line - 1)),
                                counted(post.strength),
                                counted(unit->play.shots),
                                tables_datum(journal, TYPE_NUMBER, distance, journal->arena),
                                counted(post.entry)};
        listing_add_row(table, journal->arena, cells);
    }
}

static void list_attacked_sectors(struct assault *assault)
{
    static const struct listing_column columns[] = {{"sector"},       {"attacked_in"}, {"crossed_in"},
                                                    {"bombarded_in"}, {"cm"},          {0}};
    struct journal *journal = &assault->journal;
    struct listing *table = tables_begin(journal, "sectors", columns);
    for (int number = 1; table && number <= trench_sector_count(assault); number++) {
        const struct sector_play *play = &trench_sector(assault, number)->play;
        bool has_range = play->bombarded_in && !play->range.missing;
        struct datum cells[] = {
            datum_number(number), counted(play->attacked_in), counted(play->crossed_in), counted(play->bombarded_in),
            tables_datum(journal, TYPE_NUMBER, has_range ? play->range : value_none(), journal->arena)};
        if (play->attacked_in || play->bombarded_in)
            listing_add_row(table, journal->arena, cells);
    }
}

void trench_list(struct assault *assault)
{
    struct listing *position = &assault->journal.position;
    const struct deal *deal = &assault->deal;
    list_units(assault);
    list_attacked_sectors(assault);
    listing_put_first(
        position, "mode",
        datum_text(assault->play.has_mode ? choice_word(&assault->journal, TYPE_MODE, assault->play.mode) : NULL));
    listing_put_first(position, "deal", datum_text(!deal->is_stated ? "none" : deal->is_open ? "open" : "sealed"));
    listing_put_first(position, "defender",
                      datum_worded(assault->journal.arena, MSG_WORD("side", assault->defender->id)));
    listing_put_first(position, "front", datum_number(trench_sector_count(assault)));
    listing_put_first(position, "period", datum_number(assault->play.period));
    listing_put_first(position, "turn", (struct datum){DATUM_NUMBER, "", assault->play.period});
}
