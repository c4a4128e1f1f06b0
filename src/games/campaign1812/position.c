/* The day's position, as the tables of "show". */
#include "base/text/calendar.h"
#include "games/campaign1812/campaign.h"
#include "games/model/tables.h"

static bool has_some(const void *town, size_t attribute)
{
    return get_number(town, (int)attribute) > 0;
}

static bool is_cut(const void *link, size_t detail)
{
    (void)detail;
    return ((const struct link *)link)->cut_for != 0;
}

/* The kinds that a club has added are listed with the infantry. */
static bool is_active(const void *unit, size_t kinds)
{
    int kind = get_choice(unit, UNIT_KIND);
    return get_choice(unit, UNIT_FATE) == FATE_ACTIVE && (kinds >> (kind <= KIND_WOUNDED ? kind : KIND_INFANTRY) & 1);
}

/* clang-format off */
static const struct thing_table tables[] = {
    {"bases", TYPE_TOWN,
     COLUMNS({"id"}, {"name", true}, {"side"}, {"level"}, {"operating"}, {"state"}, {"working", true}, {"range"}, {"output"}),
     has_some, TOWN_LEVEL},
    {"units", TYPE_UNIT,
     COLUMNS({"id"}, {"name", true}, {"side"}, {"kind"}, {"corps"}, {"place"}, {"men"}, {"attrition_percent", true},
      {"losses_percent", true}, {"present"}, {"supply"}, {"rations_left"}, {"supply_step"}),
     is_active, 1 << KIND_INFANTRY | 1 << KIND_CAVALRY | 1 << KIND_GARRISON},
    {"trains", TYPE_UNIT, COLUMNS({"id"}, {"name", true}, {"side"}, {"corps"}, {"place"}, {"fed"}, {"foraging"}),
     is_active, 1 << KIND_TRAIN},
    {"convoys", TYPE_UNIT, COLUMNS({"id"}, {"name", true}, {"side"}, {"kind"}, {"place"}, {"destination"}, {"carried"}),
     is_active, 1 << KIND_CONVOY | 1 << KIND_WOUNDED},
    {"hospitals", TYPE_TOWN, COLUMNS({"id"}, {"hospital_side"}, {"hospital"}), has_some, TOWN_HOSPITAL},
    {"corps", TYPE_CORPS, COLUMNS({"id"}, {"name"}, {"side"}, {"present"}, {"step"}, {"knows_of_enemy"})},
    {"generals", TYPE_UNIT, COLUMNS({"id"}, {"name"}, {"side"}, {"rank"}, {"days_absent"}), is_active, 1 << KIND_GENERAL},
    {"sieges", TYPE_TOWN, COLUMNS({"id"}, {"siege_day"}), has_some, TOWN_SIEGE_START},
    {"cuts", TYPE_LINK, COLUMNS({"from"}, {"to"}, {"river"}, {"cut_for"}), is_cut},
};
/* clang-format on */

void campaign_list(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        tables_add_things(journal, &tables[i]);
    struct buffer date = {0};
    calendar_print_date(&date, campaign_date(campaign));
    const char *text = buffer_finish(&date, journal->arena);
    listing_put_first(&journal->position, "date", datum_text(campaign_day(campaign) > 0 ? text : NULL));
    tables_add_turn(journal, NULL);
}
