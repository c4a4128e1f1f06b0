/* The day's position, as the tables of "show". */
#include "base/text/calendar.h"
#include "games/campaign1812/campaign.h"
#include "games/model/tables.h"

static bool has_base(const void *town)
{
    return ((const struct town *)town)->level > 0;
}

static bool has_hospital(const void *town)
{
    return ((const struct town *)town)->hospital > 0;
}

static bool is_besieged(const void *town)
{
    return ((const struct town *)town)->siege_start > 0;
}

static bool is_cut(const void *link)
{
    return ((const struct link *)link)->cut_for != 0;
}

static bool is_active(const struct unit *unit, enum kind first, enum kind last)
{
    return unit->fate == FATE_ACTIVE && unit->kind >= (int)first && unit->kind <= (int)last;
}

static bool is_troops(const void *unit)
{
    return is_active(unit, KIND_INFANTRY, KIND_CAVALRY) || is_active(unit, KIND_GARRISON, KIND_GARRISON);
}

static bool is_train(const void *unit)
{
    return is_active(unit, KIND_TRAIN, KIND_TRAIN);
}

static bool is_general(const void *unit)
{
    return is_active(unit, KIND_GENERAL, KIND_GENERAL);
}

static bool is_convoy(const void *unit)
{
    return is_active(unit, KIND_CONVOY, KIND_WOUNDED);
}

static const struct position_table {
    const char *name;
    int type;
    bool (*is_listed)(const void *thing);
    struct listing_column columns[16];
} tables[] = {
    {"bases",
     TYPE_TOWN,
     has_base,
     {{"id"}, {"name", true}, {"side"}, {"level"}, {"operating"}, {"state"}, {"working", true}, {"range"}, {"output"}}},
    {"units",
     TYPE_UNIT,
     is_troops,
     {{"id"},
      {"name", true},
      {"side"},
      {"kind"},
      {"corps"},
      {"place"},
      {"men"},
      {"attrition_percent", true},
      {"losses_percent", true},
      {"present"},
      {"supply"},
      {"rations_left"},
      {"supply_step"}}},
    {"trains", TYPE_UNIT, is_train, {{"id"}, {"name", true}, {"side"}, {"corps"}, {"place"}, {"fed"}, {"foraging"}}},
    {"convoys",
     TYPE_UNIT,
     is_convoy,
     {{"id"}, {"name", true}, {"side"}, {"kind"}, {"place"}, {"destination"}, {"carried"}}},
    {"hospitals", TYPE_TOWN, has_hospital, {{"id"}, {"hospital_side"}, {"hospital"}}},
    {"corps", TYPE_CORPS, NULL, {{"id"}, {"name"}, {"side"}, {"present"}, {"step"}, {"knows_of_enemy"}}},
    {"generals", TYPE_UNIT, is_general, {{"id"}, {"name"}, {"side"}, {"rank"}, {"days_absent"}}},
    {"sieges", TYPE_TOWN, is_besieged, {{"id"}, {"siege_day"}}},
    {"cuts", TYPE_LINK, is_cut, {{"from"}, {"to"}, {"river"}, {"cut_for"}}},
};

void campaign_list(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct listing *last = &journal->position;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        tables_add_things(journal, tables[i].type, tables[i].columns, tables[i].is_listed);
        last = last->next ? last->next : last;
        last->row_name = tables[i].name;
    }
    struct buffer date = {0};
    calendar_print_date(&date, campaign_date(campaign));
    const char *text = buffer_finish(&date, journal->arena);
    listing_put_first(&journal->position, "date", datum_text(campaign->day > 0 ? text : NULL));
    tables_add_turn(journal, NULL);
}
