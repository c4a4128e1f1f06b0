/* What rules can ask about the map, the calendar and the forces. */
#include "base/text/calendar.h"
#include "games/campaign1812/campaign.h"
#include "games/model/facts.h"
#include "rules/eval/number.h"

#include <string.h>

static const struct campaign *campaign_in(const struct query *query)
{
    return query_world(query);
}

static struct spot spot_of(struct thing *thing)
{
    return thing->type == TYPE_TOWN   ? (struct spot){(struct town *)thing}
           : thing->type == TYPE_UNIT ? ((const struct unit *)thing)->spot
                                      : ((const struct battle *)thing)->spot;
}

/* The fact's `detail` tells whether the way must be open to the unit's side. */
static struct value km_to(struct query *query, const struct value *arguments)
{
    const struct campaign *campaign = campaign_in(query);
    const struct unit *unit = thing_in(query, arguments[0]);
    struct thing *goal = thing_in(query, arguments[1]);
    struct spot end = spot_of(goal);
    int km = query->fact->detail ? campaign_open_km(campaign, (const struct side *)unit->thing.side, unit->spot, end)
                                 : campaign_km(campaign, unit->spot, end);
    struct value value = value_number(km);
    if (km == NO_WAY)
        value = unit->spot.town && end.town ? value_none() : value_range(0, INT32_MAX, campaign->lack_of_place);
    doubt estimate = either_doubt(unit->thing.estimate, goal->type == TYPE_TOWN ? 0 : goal->estimate);
    return value_resting_on(value, either_doubt(campaign->map_estimate, estimate));
}

static struct value km_moved(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    return value_resting_on(value_number(unit->km_moved),
                            either_doubt(campaign_in(query)->map_estimate, unit->thing.estimate));
}

static struct value test_place(const struct query *query, const struct unit *unit, bool holds)
{
    return unit->spot.town ? value_resting_on(value_truth(holds), unit->thing.estimate)
                           : value_maybe(campaign_in(query)->lack_of_place);
}

/* The fact's `detail` tells whether the town's links count too. */
static struct value is_at_town(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    const struct town *town = thing_in(query, arguments[1]);
    return test_place(query, unit, (query->fact->detail ? campaign_is_beside : campaign_is_in)(unit->spot, town));
}

static struct value has_passed(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    const struct town *town = thing_in(query, arguments[1]);
    return test_place(query, unit,
                      campaign_is_in(unit->spot, town) ||
                          (unit->passing_days && unit->passing_days[town->thing.place] == campaign_in(query)->day));
}

static struct value result_for(struct query *query, const struct value *arguments)
{
    const struct battle *battle = thing_in(query, arguments[0]);
    uint32_t side = campaign_side_bit(thing_in(query, arguments[1]));
    if (!battle->winners && !(battle->losers & side))
        return journal_unknown(query_world(query), TYPE_RESULT, campaign_in(query)->lack_of_result);
    return value_resting_on(value_choice(battle->winners & side ? RESULT_WON : RESULT_LOST), battle->thing.estimate);
}

static struct value is_in_sector(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments[0]);
    const struct sector *sector = thing_in(query, arguments[1]);
    bool is_within = false;
    for (size_t i = 0; i < sector->town_count; i++)
        is_within = is_within || campaign_is_beside(unit->spot, sector->towns[i]);
    return sector->town_count == 0 ? value_truth(true) : test_place(query, unit, is_within);
}

static struct value place_in_words(struct query *query, const struct value *arguments)
{
    struct spot spot = ((const struct unit *)thing_in(query, arguments[0]))->spot;
    if (!spot.link)
        return value_of_message(query->scratch, spot.town ? MSG_TEXT(spot.town->thing.id) : NULL);
    return value_of_message(query->scratch, MSG("%d km from %s toward %s", spot.km, spot.town->thing.id,
                                                campaign_far_end(spot.link, spot.town)->thing.id));
}

static struct value present(struct query *query, const struct value *arguments)
{
    return campaign_present(thing_in(query, arguments[0]));
}

static struct value percentage(struct query *query, const struct value *arguments)
{
    struct value share = member_int(query, arguments);
    return value_is_true(number_is_under(share, value_number(0)))
               ? value_none()
               : number_divide(share, value_number(SHARE_OF_PERCENT));
}

static struct value day_or_none(struct query *query, const struct value *arguments)
{
    struct value day = member_int(query, arguments);
    return value_is_false(day) ? value_resting_on(value_none(), day.estimate) : day;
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
    return value_number(date - campaign_in(query)->first_date + 1);
}

static struct value day_of_month(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_number(calendar_day_of_month(campaign_date(campaign_in(query))));
}

static struct value side_of(struct query *query, const struct value *arguments)
{
    const struct thing *thing = thing_in(query, arguments[0]);
    return value_resting_on(value_of_thing(thing->side), thing->estimate);
}

static struct value operating(struct query *query, const struct value *arguments)
{
    const struct town *town = thing_in(query, arguments[0]);
    return value_resting_on(value_truth(campaign_is_operating(town)), town->thing.estimate);
}

static struct value siege_day(struct query *query, const struct value *arguments)
{
    const struct town *town = thing_in(query, arguments[0]);
    return value_resting_on(value_number(campaign_siege_day(campaign_in(query), town)), town->siege_doubt);
}

/* The member at `detail` has a bit for each side. */
static struct value sides_in(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query_world(query);
    const struct thing *thing = thing_in(query, arguments[0]);
    uint32_t bits = 0;
    memcpy(&bits, (const char *)thing + query->fact->detail, sizeof bits);
    struct value list = {0};
    for (const struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next) {
        if (bits >> side->place & 1)
            query_add(query, &list, (struct list_member){side->handle, .estimate = thing->estimate});
    }
    return list;
}

static struct value units_of_kind(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query_world(query);
    const struct thing *side = thing_in(query, arguments[0]);
    struct value list = {0};
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (unit->thing.side == side && unit->fate == FATE_ACTIVE && unit->kind == (int)query->fact->detail)
            query_add(query, &list, (struct list_member){unit->thing.handle});
    }
    return list;
}

#define OF_TOWN(member, type) MEMBER(TYPE_TOWN, struct town, member, type)
#define DAY(owner_type, owner, member) READ(#member, day_or_none, TYPE_NUMBER, owner_type, owner, member)
#define PERCENTAGE(member) READ(#member, percentage, TYPE_NUMBER, TYPE_UNIT, struct unit, member)
#define SIDES(owner_type, owner, member) READ(#member, sides_in, TYPE_LIST + TYPE_SIDE, owner_type, owner, member)
#define OF_PLACE(name, function, type, other) name, function, type, {TYPE_UNIT, other}, .needs = ON(VERB_MOVE)
#define BASE_EVENTS (ON(VERB_BUILD) | ON(VERB_REDUCE) | ON(VERB_CAPTURE) | ON(VERB_DESTROY))
#define HOSPITAL_EVENTS (ON(VERB_ADMIT) | ON(VERB_EVACUATE) | ON(VERB_MUSTER))

const struct fact campaign_state_facts[] = {
    {GAME_MEMBER(struct campaign, day, TYPE_NUMBER), .about = N_("The day of the campaign, from 1; 0 in the set-up.")},
    {"day_of_month", day_of_month, TYPE_NUMBER, .about = N_("Of that day.")},
    {FACT("day_of", day_of_date, TYPE_NUMBER, TYPE_TEXT), .about = N_("The day of the campaign that has this date.")},
    {FACT("in_decimals", in_decimals, TYPE_TEXT, TYPE_NUMBER),
     .about = N_("The number to three places, for a message.")},
    {"all_towns", all_things, TYPE_LIST + TYPE_TOWN, .about = N_("The towns.")},
    {"all_links", all_things, TYPE_LIST + TYPE_LINK, .about = N_("The roads and rivers.")},
    {"all_corps", all_things, TYPE_LIST + TYPE_CORPS, .about = N_("The corps.")},

    {MEMBER(TYPE_SIDE, struct side, army, TYPE_ARMY), .about = N_("As its line states it.")},
    {MEMBER(TYPE_SIDE, struct side, emergency, TYPE_TRUTH), .about = N_("The umpire has declared one for it.")},
    {DAY(TYPE_SIDE, struct side, last_convoy_day), .about = N_("Of its latest weekly convoy, or none.")},
    {FACT("bases", all_things, TYPE_LIST + TYPE_TOWN, TYPE_SIDE), .needs = BASE_EVENTS,
     .about = N_("The towns in which it has a base.")},
    {FACT("trains", units_of_kind, TYPE_LIST + TYPE_UNIT, TYPE_SIDE), .detail = KIND_TRAIN,
     .about = N_("Its trains in play.")},

    {FACT("id", id_of_thing, TYPE_TEXT, TYPE_TOWN), .about = N_("The town's id.")},
    {FACT("name", name_of_thing, TYPE_TEXT, TYPE_TOWN), .about = N_("Its name, or none.")},
    {FACT("side", side_of, TYPE_SIDE, TYPE_TOWN), .needs = BASE_EVENTS, .about = N_("Whose base it holds, or none.")},
    {OF_TOWN(fortified, TYPE_TRUTH), .about = N_("It has a citadel.")},
    {OF_TOWN(level, TYPE_NUMBER), .needs = BASE_EVENTS, .about = N_("Of its base; 0 if it has none.")},
    {OF_TOWN(spoils, TYPE_NUMBER),
     .about = N_("The levels that a siege or a failed capture has left without an owner.")},
    {FACT("operating", operating, TYPE_TRUTH, TYPE_TOWN), .about = N_("Its base is an operating base.")},
    {OF_TOWN(working, TYPE_TRUTH), .needs = BASE_EVENTS,
     .about = N_("Its base has a line to an operating base, or is one.")},
    {OF_TOWN(is_doomed, TYPE_TRUTH), .about = N_("Its base is being destroyed today.")},
    {DAY(TYPE_TOWN, struct town, search_day), .about = N_("When it was first searched, or none.")},
    {SIDES(TYPE_TOWN, struct town, visitors), .needs = ON(VERB_MOVE),
     .about = N_("The sides that have had troops or a base in it.")},
    {FACT("siege_day", siege_day, TYPE_NUMBER, TYPE_TOWN), .about = N_("The day of its siege, from 1; 0 without one.")},
    {OF_TOWN(hospital, TYPE_NUMBER), .needs = HOSPITAL_EVENTS, .about = N_("The men in its hospital.")},
    {OF_TOWN(hospital_side, TYPE_SIDE), .about = N_("Whose those are, or none.")},
    {OF_TOWN(hospital_at_dawn, TYPE_NUMBER), .about = N_("The men in it when the day began.")},
    {DAY(TYPE_TOWN, struct town, muster_day), .about = N_("When its hospital last formed a unit, or none.")},
    {OF_TOWN(unmustered, TYPE_NUMBER), .needs = HOSPITAL_EVENTS,
     .about = N_("The men in it on the month's day of muster, until it forms a unit.")},
    {OF_TOWN(said_working, TYPE_TRUTH), .about = N_("What the latest \"status\" said of that.")},
    {OF_TOWN(level_slip, TYPE_NUMBER), .about = N_("By how much the latest \"status\" overstated the level.")},
    {OF_TOWN(hospital_slip, TYPE_NUMBER), .about = N_("The same, of the hospital.")},

    {MEMBER(TYPE_LINK, struct link, from, TYPE_TOWN), .about = N_("One end.")},
    {MEMBER(TYPE_LINK, struct link, to, TYPE_TOWN), .about = N_("The other.")},
    {MEMBER(TYPE_LINK, struct link, km, TYPE_NUMBER), .about = N_("Its length.")},
    {MEMBER(TYPE_LINK, struct link, river, TYPE_TRUTH), .about = N_("It is a river, and no road.")},
    {SIDES(TYPE_LINK, struct link, cut_for), .about = N_("The sides for which the record has cut it.")},

    {FACT("side", side_of, TYPE_SIDE, TYPE_CORPS), .about = N_("The side of the corps.")},
    {MEMBER(TYPE_CORPS, struct corps, step, TYPE_NUMBER), .about = N_("Its consumption, in steps above the standard.")},
    {MEMBER(TYPE_CORPS, struct corps, has_consumption, TYPE_TRUTH), .about = N_("A \"consume\" has set that.")},
    {MEMBER(TYPE_CORPS, struct corps, amount, TYPE_NUMBER), .about = N_("What that line says it comes to, or none.")},
    {DAY(TYPE_SECTOR, struct sector, forage_day), .about = N_("When it was first foraged, or none.")},
    {MEMBER(TYPE_BATTLE, struct battle, day, TYPE_NUMBER), .about = N_("When it began.")},
    {SIDES(TYPE_BATTLE, struct battle, winners), .about = N_("By the \"result\" lines so far.")},
    {SIDES(TYPE_BATTLE, struct battle, losers), .about = N_("Likewise.")},
    {FACT("result_for", result_for, TYPE_RESULT, TYPE_BATTLE, TYPE_SIDE),
     .about = N_("Unknown until those lines show it.")},

    {OF_UNIT(kind, TYPE_KIND), .about = N_("Infantry and cavalry are divisions.")},
    {OF_UNIT(fate, TYPE_FATE), .about = N_("Active, or how it left the game.")},
    {OF_UNIT(fate_day, TYPE_NUMBER), .about = N_("When it did.")},
    {OF_UNIT(corps, TYPE_CORPS), .about = N_("Its corps, or none.")},
    {OF_UNIT(guard, TYPE_TRUTH), .about = N_("It is of the Guard.")},
    {OF_UNIT(cossack, TYPE_TRUTH), .about = N_("It is of Cossacks.")},
    {OF_UNIT(rank, TYPE_RANK), .about = N_("Of a general.")},
    {OF_UNIT(scouting, TYPE_NUMBER), .about = N_("Its reconnaissance value, as its line states it.")},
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
    {OF_UNIT(arrival_day, TYPE_NUMBER), .about = N_("The day of its latest move, or on which it came into play.")},
    {OF_UNIT(set_out_day, TYPE_NUMBER), .about = N_("The day from whose evening the moves of that day count.")},
    {FACT("km_moved", km_moved, TYPE_NUMBER, TYPE_UNIT), .about = N_("The length of those moves.")},
    {OF_UNIT(earlier_km, TYPE_NUMBER), .about = N_("The length of the moves of its day of moving before that.")},
    {OF_UNIT(earlier_days, TYPE_NUMBER), .about = N_("The days that it had for those.")},
    {OF_UNIT(was_too_fast, TYPE_TRUTH), .about = N_("An earlier move of today was too fast already.")},
    {OF_UNIT(has_left, TYPE_TRUTH), .about = N_("It has made a move, other than the one that is being judged.")},
    {OF_UNIT(deed, TYPE_VERB), .about = N_("The latest event that took up its time.")},
    {DAY(TYPE_UNIT, struct unit, deed_day), .about = N_("When that was, or none.")},
    {OF_UNIT(deed_count, TYPE_NUMBER), .about = N_("How many such events it had that day.")},
    {OF_UNIT(was_attacked, TYPE_TRUTH), .about = N_("The latest named it in \"against\".")},
    {OF_UNIT(men, TYPE_NUMBER), .about = N_("Its initial strength.")},
    {PERCENTAGE(attrition), .about = N_("In per cent.")},
    {PERCENTAGE(losses), .about = N_("In per cent.")},
    {PERCENTAGE(summed_losses), .triggers = ON(VERB_STRENGTH),
     .about = N_("What its daily losses came to before this line, or none.")},
    {FACT("present", present, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Its men, less attrition, and then less losses; to the nearest man.")},
    {OF_UNIT(rations, TYPE_NUMBER),
     .about = N_("The days of food last stated, less one for each evening out of supply since.")},
    {OF_UNIT(said_supplied, TYPE_TRUTH), .about = N_("What the latest \"supply\" said of that.")},
    {DAY(TYPE_UNIT, struct unit, supply_day), .about = N_("When it did, or none.")},
    {DAY(TYPE_UNIT, struct unit, forage_day), .needs = ON(VERB_FORAGE), .about = N_("When it last foraged, or none.")},
    {OF_UNIT(contact, TYPE_UNIT), .about = N_("The first enemy of its latest reconnaissance, or none.")},
    {DAY(TYPE_UNIT, struct unit, contact_day), .about = N_("When that was, or none.")},
    {OF_UNIT(contact_half, TYPE_HALF), .about = N_("In which part of the day.")},
    {OF_UNIT(is_blocked, TYPE_TRUTH), .about = N_("It led that one to a draw, and neither has done anything since.")},
    {DAY(TYPE_UNIT, struct unit, risk_day), .needs = ON(VERB_WOUND),
     .about = N_("Of a general's reconnaissance that has had no wound test, or none.")},
    {OF_UNIT(back_day, TYPE_NUMBER), .about = N_("The day on which a wounded general is back; else 0.")},
    {OF_UNIT(destination, TYPE_TOWN), .about = N_("Where wounded were sent, or none.")},
    {OF_UNIT(was_sent_to_base, TYPE_TRUTH), .about = N_("Their side had a base there at the time.")},
    {OF_UNIT(ordered_siege, TYPE_TOWN), .about = N_("The town that it was last ordered to besiege, or none.")},
    {OF_UNIT(order_day, TYPE_NUMBER), .about = N_("When that was.")},
    {DAY(TYPE_UNIT, struct unit, throw_day), .about = N_("Of its latest throw in a siege, or none.")},
    {OF_UNIT(besieged, TYPE_TOWN), .about = N_("The town that it has been besieging, or none.")},
    {0},
};
