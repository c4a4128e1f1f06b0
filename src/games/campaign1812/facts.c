/* The facts of a campaign that are worked out. */
#include "games/model/facts.h"
#include "base/text/calendar.h"
#include "games/campaign1812/campaign.h"
#include "rules/eval/number.h"

static const struct campaign *campaign_in(const struct query *query)
{
    return query_world(query);
}

static struct spot spot_of(const struct thing *thing)
{
    return thing->type == TYPE_TOWN   ? (struct spot){thing_at(thing->journal, TYPE_TOWN, thing->place)}
           : thing->type == TYPE_UNIT ? ((const struct unit *)thing)->spot
                                      : ((const struct battle *)thing)->spot;
}

/* The fact's `detail` tells whether the way must be open to the unit's side. */
static struct value km_to(struct query *query, const struct value *arguments)
{
    const struct campaign *campaign = query->store->handles;
    const struct unit *unit = stored_thing_in(query, arguments, 0);
    const struct thing *goal = stored_thing_in(query, arguments, 1);
    (void)block_read(campaign->map_changes);
    struct spot end = spot_of(goal);
    int km = query->fact->detail ? campaign_open_km(campaign, (const struct side *)get_side(unit), unit->spot, end)
                                 : campaign_km(campaign, unit->spot, end);
    struct value value = value_number(km);
    if (km == NO_WAY)
        value = unit->spot.town && end.town ? value_none() : value_range(0, INT32_MAX, campaign->lack_of_place);
    doubt estimate = either_doubt(get_estimate(unit), goal->type == TYPE_TOWN ? 0 : get_estimate(goal));
    return value_resting_on(value, either_doubt(campaign->map_estimate, estimate));
}

static struct value km_moved(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments, 0);
    return value_resting_on(value_number(get_number(unit, UNIT_KM_TODAY)),
                            either_doubt(campaign_in(query)->map_estimate, get_estimate(unit)));
}

static struct value test_place(const struct query *query, const struct unit *unit, bool holds)
{
    return unit->spot.town ? value_resting_on(value_truth(holds), get_estimate(unit))
                           : value_maybe(campaign_in(query)->lack_of_place);
}

/* The fact's `detail` tells whether the town's links count too. */
static struct value is_at_town(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments, 0);
    const struct town *town = thing_in(query, arguments, 1);
    return test_place(query, unit, (query->fact->detail ? campaign_is_beside : campaign_is_in)(unit->spot, town));
}

static struct value has_passed(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments, 0);
    const struct town *town = thing_in(query, arguments, 1);
    return test_place(
        query, unit,
        campaign_is_in(unit->spot, town) ||
            (unit->passing_days && unit->passing_days[town->thing.place] == campaign_day(campaign_in(query))));
}

static struct value result_for(struct query *query, const struct value *arguments)
{
    const struct battle *battle = thing_in(query, arguments, 0);
    uint32_t side = campaign_side_bit(thing_in(query, arguments, 1));
    if (!battle->winners && !(battle->losers & side))
        return journal_unknown(query_world(query), TYPE_RESULT, campaign_in(query)->lack_of_result);
    return value_resting_on(value_choice(battle->winners & side ? RESULT_WON : RESULT_LOST), get_estimate(battle));
}

static struct value is_in_sector(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments, 0);
    const struct sector *sector = thing_in(query, arguments, 1);
    bool is_within = false;
    for (size_t i = 0; i < sector->town_count; i++)
        is_within = is_within || campaign_is_beside(unit->spot, sector->towns[i]);
    return sector->town_count == 0 ? value_truth(true) : test_place(query, unit, is_within);
}

static struct value place_in_words(struct query *query, const struct value *arguments)
{
    struct spot spot = ((const struct unit *)thing_in(query, arguments, 0))->spot;
    if (!spot.link)
        return value_of_message(query->scratch, spot.town ? MSG_TEXT(spot.town->thing.id) : NULL);
    return value_of_message(query->scratch, MSG("%d km from %s toward %s", spot.km, spot.town->thing.id,
                                                campaign_far_end(spot.link, spot.town)->thing.id));
}

static struct value present(struct query *query, const struct value *arguments)
{
    return campaign_present(thing_in(query, arguments, 0));
}

/* Of the share at the fact's `detail`. */
static struct value percentage(struct query *query, const struct value *arguments)
{
    struct value share = attribute_of_thing(query, arguments);
    return share.presence == VALUE_NONE ? value_none() : number_divide(share, value_number(SHARE_OF_PERCENT));
}

static struct value in_decimals(struct query *query, const struct value *arguments)
{
    struct fraction number = arguments[0].least;
    int64_t size = number.numerator < 0 ? -(int64_t)number.numerator : number.numerator;
    int64_t parts = number.denominator ? (size * DECIMAL_SCALE + number.denominator / 2) / number.denominator : 0;
    int rest = (int)(parts % DECIMAL_SCALE);
    int digits = 3;
    for (; digits > 0 && rest % 10 == 0; digits--)
        rest /= 10;
    return value_text(arena_format(query->scratch, "%s%d%s%.*d", number.numerator < 0 ? "-" : "",
                                   (int)(parts / DECIMAL_SCALE), digits > 0 ? "." : "", digits, rest));
}

static struct value day_of_date(struct query *query, const struct value *arguments)
{
    int date = 0;
    if (calendar_parse_date(arguments[0].text, &date) != DATE_READ)
        return number_unknown(campaign_in(query)->lack_of_date);
    return value_number(date - get_number(campaign_in(query), GAME_FIRST_DATE) + 1);
}

static struct value day_of_month(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_number(calendar_day_of_month(campaign_date(campaign_in(query))));
}

static struct value side_of(struct query *query, const struct value *arguments)
{
    const struct thing *thing = owner_in(query, arguments);
    return value_resting_on(value_of_thing(get_side(thing)), get_estimate(thing));
}

static struct value operating(struct query *query, const struct value *arguments)
{
    const struct town *town = thing_in(query, arguments, 0);
    return value_resting_on(value_truth(campaign_is_operating(town)), get_estimate(town));
}

static struct value siege_day(struct query *query, const struct value *arguments)
{
    const struct town *town = thing_in(query, arguments, 0);
    return value_resting_on(value_number(campaign_siege_day(campaign_in(query), town)), town->siege_doubt);
}

/* The fact's `detail` tells a battle's losers from its winners. */
static uint32_t side_bits_of(const struct thing *thing, bool are_losers)
{
    if (thing->type == TYPE_BATTLE)
        return are_losers ? ((const struct battle *)thing)->losers : ((const struct battle *)thing)->winners;
    return thing->type == TYPE_TOWN ? ((const struct town *)thing)->visitors : ((const struct link *)thing)->cut_for;
}

static struct value sides_in(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query_world(query);
    const struct thing *thing = thing_in(query, arguments, 0);
    uint32_t bits = side_bits_of(thing, query->fact->detail);
    struct value list = {0};
    for (const struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next) {
        if (bits >> side->place & 1)
            query_add(query, &list, (struct list_member){side->place, .estimate = get_estimate(thing)});
    }
    return list;
}

#define PERCENTAGE(name, share) FACT(name, percentage, TYPE_NUMBER, TYPE_UNIT), .detail = (share)
#define SIDES(name, owner) FACT(name, sides_in, TYPE_LIST + TYPE_SIDE, owner)
#define OF_PLACE(name, function, type, other) name, function, type, {TYPE_UNIT, other}, .needs = ON(VERB_MOVE)
#define BASE_EVENTS (ON(VERB_BUILD) | ON(VERB_REDUCE) | ON(VERB_CAPTURE) | ON(VERB_DESTROY))

const struct fact campaign_facts[] = {
    {AFTER("day", 0)},
    {"day_of_month", day_of_month, TYPE_NUMBER, .about = N_("Of that day.")},
    {FIRST},
    {FACT("day_of", day_of_date, TYPE_NUMBER, TYPE_TEXT), .about = N_("The day of the campaign that has this date.")},
    {FIRST},
    {FACT("in_decimals", in_decimals, TYPE_TEXT, TYPE_NUMBER),
     .about = N_("The number to three places, for a message.")},
    {AFTER("day_of_month", 0)},
    {"all_towns", all_things, TYPE_LIST + TYPE_TOWN, .about = N_("The towns.")},
    {"all_links", all_things, TYPE_LIST + TYPE_LINK, .about = N_("The roads and rivers.")},
    {"all_corps", all_things, TYPE_LIST + TYPE_CORPS, .about = N_("The corps.")},
    {AFTER("last_convoy_day", TYPE_SIDE)},
    {FACT("bases", all_things, TYPE_LIST + TYPE_TOWN, TYPE_SIDE), .needs = BASE_EVENTS,
     .about = N_("The towns in which it has a base.")},
    {FACT("trains", campaign_trains, TYPE_LIST + TYPE_UNIT, TYPE_SIDE), .about = N_("Its trains in play.")},
    {FIRST},
    {FACT("id", id_of_thing, TYPE_TEXT, TYPE_TOWN), .about = N_("The town's id.")},
    {FACT("name", name_of_thing, TYPE_TEXT, TYPE_TOWN), .about = N_("Its name, or none.")},
    {FACT("side", side_of, TYPE_SIDE, TYPE_TOWN), .needs = BASE_EVENTS, .about = N_("Whose base it holds, or none.")},
    {AFTER("spoils", TYPE_TOWN)},
    {FACT("operating", operating, TYPE_TRUTH, TYPE_TOWN), .about = N_("Its base is an operating base.")},
    {AFTER("search_day", TYPE_TOWN)},
    {SIDES("visitors", TYPE_TOWN), .needs = ON(VERB_MOVE),
     .about = N_("The sides that have had troops or a base in it.")},
    {FACT("siege_day", siege_day, TYPE_NUMBER, TYPE_TOWN), .about = N_("The day of its siege, from 1; 0 without one.")},
    {AFTER("from", TYPE_LINK)},
    {FACT("to", attribute_of_thing, TYPE_TOWN, TYPE_LINK), .detail = LINK_TO, .about = N_("The other.")},
    {AFTER("river", TYPE_LINK)},
    {SIDES("cut_for", TYPE_LINK), .about = N_("The sides for which the record has cut it.")},
    {FIRST},
    {FACT("side", side_of, TYPE_SIDE, TYPE_CORPS), .about = N_("The side of the corps.")},
    {AFTER("day", TYPE_BATTLE)},
    {SIDES("winners", TYPE_BATTLE), .about = N_("By the \"result\" lines so far.")},
    {SIDES("losers", TYPE_BATTLE), .detail = true, .about = N_("Likewise.")},
    {FACT("result_for", result_for, TYPE_RESULT, TYPE_BATTLE, TYPE_SIDE),
     .about = N_("Unknown until those lines show it.")},
    {AFTER("scouting", TYPE_UNIT)},
    {FACT("place", place_in_words, TYPE_TEXT, TYPE_UNIT),
     .about = N_("Where it is, in words; none if that is not known.")},
    {OF_PLACE("inside", is_at_town, TYPE_TRUTH, TYPE_TOWN), .about = N_("It is in the town.")},
    {OF_PLACE("passed", has_passed, TYPE_TRUTH, TYPE_TOWN), .about = N_("It is in it, or a move of today touched it.")},
    {OF_PLACE("beside", is_at_town, TYPE_TRUTH, TYPE_TOWN), .detail = true,
     .about = N_("It is in it, or on one of its links.")},
    {OF_PLACE("within", is_in_sector, TYPE_TRUTH, TYPE_SECTOR),
     .about = N_("It is beside one of the sector's towns, if that lists any.")},
    {OF_PLACE("km_to_town", km_to, TYPE_NUMBER, TYPE_TOWN),
     .about = N_("By the shortest way, cut or not; none if there is no way.")},
    {OF_PLACE("km_to_unit", km_to, TYPE_NUMBER, TYPE_UNIT), .about = N_("Likewise.")},
    {OF_PLACE("km_to_battle", km_to, TYPE_NUMBER, TYPE_BATTLE), .about = N_("Likewise.")},
    {OF_PLACE("open_km_to_town", km_to, TYPE_NUMBER, TYPE_TOWN), .detail = true,
     .about = N_("By the shortest way that is not cut and does not pass the enemy; or none.")},
    {OF_PLACE("open_km_to_unit", km_to, TYPE_NUMBER, TYPE_UNIT), .detail = true, .about = N_("Likewise.")},
    {OF_PLACE("trains_within", campaign_trains_within, TYPE_LIST + TYPE_UNIT, TYPE_NUMBER),
     .about = N_("Its side's trains in play, but for those that are surely more than so many km away by any way.")},
    {AFTER("set_out_day", TYPE_UNIT)},
    {FACT("km_moved", km_moved, TYPE_NUMBER, TYPE_UNIT), .about = N_("The length of those moves.")},
    {AFTER("men", TYPE_UNIT)},
    {PERCENTAGE("attrition", UNIT_ATTRITION_SHARE), .about = N_("In per cent.")},
    {PERCENTAGE("losses", UNIT_LOSSES_SHARE), .about = N_("In per cent.")},
    {PERCENTAGE("summed_losses", UNIT_SUMMED_SHARE), .triggers = ON(VERB_STRENGTH),
     .about = N_("What its daily losses came to before this line, or none.")},
    {FACT("present", present, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Its men, less attrition, and then less losses; to the nearest man.")},
    {0},
};

const char *const campaign_asked_names[] = {"home_side",
                                            "operating_level",
                                            "line_needs_bases",
                                            "enemy_cuts_line",
                                            "too_fast",
                                            "lasting_losses",
                                            "taken_as_supplied",
                                            "recon_is_drawn",
                                            "harm_taken",
                                            "days_taken",
                                            "reaches_guns",
                                            "town_falls",
                                            "muster_due",
                                            "muster_is_today",
                                            "state",
                                            "range",
                                            "output",
                                            "attrition_percent",
                                            "losses_percent",
                                            "supply",
                                            "rations_left",
                                            "supply_step",
                                            "fed",
                                            "foraging",
                                            "carried",
                                            "present",
                                            "knows_of_enemy",
                                            "days_absent",
                                            NULL};
