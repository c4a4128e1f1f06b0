/* Moves: their length, their days, and the towns on the way. */
#include "games/campaign1812/campaign.h"

struct route {
    struct spot end;
    int km;
};

/* Between two towns of the line the unit is taken to go the shortest way, which can only favour it. */
static bool plan_route(struct campaign *campaign, const struct unit *unit, const char *field, struct route *route)
{
    struct journal *journal = &campaign->journal;
    struct spot before = unit->spot;
    int leg = 0;
    struct town *town = NULL;
    *route = (struct route){unit->spot};
    for (size_t i = 0; (town = event_thing_at(journal, field, i)); i++) {
        before = route->end;
        route->end = (struct spot){town};
        if (!event_thing_at(journal, field, i + 1) && !campaign_read_spot(journal, town, &route->end))
            return false;
        leg = before.town ? campaign_km(campaign, before, route->end) : 0;
        if (leg == NO_WAY)
            return journal_fail(journal, field,
                                MSG("no road or river leads from %s to %s", before.town->thing.id, town->thing.id));
        route->km = route->km < LIMIT_NUMBER ? route->km + leg : route->km;
    }
    int rest = event_number(journal, "short", 0);
    if (rest > 0 && event_states(journal, "toward"))
        return journal_fail(journal, "short", MSG("give \"short=\" or \"toward=\", not both"));
    if (rest > leg)
        return journal_fail(
            journal, "short",
            MSG("%s has only %d km to go; give its place with \"toward=\" and \"km=\"", unit->thing.id, leg));
    if (rest > 0)
        route->end = campaign_spot_short_of(campaign, before, route->end.town, rest);
    route->km -= rest;
    return true;
}

static void travel(struct campaign *campaign, struct unit *unit, struct route route)
{
    struct journal *journal = &campaign->journal;
    if (get_number(unit, UNIT_ARRIVAL_DAY) < campaign_day(campaign)) {
        set_number(unit, UNIT_EARLIER_KM, get_number(unit, UNIT_KM_TODAY));
        set_number(unit, UNIT_EARLIER_DAYS,
                   get_truth(unit, UNIT_HAS_MOVED)
                       ? get_number(unit, UNIT_ARRIVAL_DAY) - get_number(unit, UNIT_SET_OUT_DAY)
                       : 0);
        add_number(unit, UNIT_SET_OUT_DAY, get_number(unit, UNIT_EARLIER_DAYS));
        set_number(unit, UNIT_KM_TODAY, 0);
        set_truth(unit, UNIT_WAS_TOO_FAST, false);
    }
    set_number(unit, UNIT_ARRIVAL_DAY, campaign_day(campaign));
    if (get_number(unit, UNIT_KM_TODAY) < LIMIT_NUMBER)
        add_number(unit, UNIT_KM_TODAY, route.km);
    campaign_put(campaign, unit, route.end);
    journal->now.actor = &unit->thing;
    if (!campaign->has_finding && route.km > 0)
        journal_fire(journal, VERB_MOVE);
    set_truth(unit, UNIT_WAS_TOO_FAST, journal_affirms(journal, "too_fast", unit));
    set_truth(unit, UNIT_HAS_MOVED, true);
    set_true_if(unit, UNIT_HAS_LEFT, route.km > 0);
}

/* Where several ways are as short, the unit may have taken any. */
static void note_passage(struct campaign *campaign, struct unit *unit, struct spot from, struct spot to)
{
    struct journal *journal = &campaign->journal;
    size_t count = thing_count(journal, TYPE_TOWN);
    int whole = campaign_km(campaign, from, to);
    if (!unit->passing_days)
        unit->passing_days = arena_array(journal->arena, count, sizeof *unit->passing_days);
    for (size_t i = 0; unit->passing_days && i < count; i++) {
        struct spot spot = {thing_at(journal, TYPE_TOWN, i)};
        int first = campaign_km(campaign, from, spot);
        if (campaign_is_in(to, spot.town) || (first != NO_WAY && first + campaign_km(campaign, to, spot) == whole)) {
            unit->passing_days[i] = campaign_day(campaign);
            campaign_visit(unit, spot.town);
        }
    }
}

bool campaign_move(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = NULL;
    struct route route;
    for (size_t i = 0; (unit = event_thing_at(journal, "unit", i)); i++) {
        if (!plan_route(campaign, unit, "towns", &route))
            return false;
        journal->now.actor = &unit->thing;
        if (route.km > 0)
            campaign_spend_time(campaign, unit, VERB_MOVE);
        struct spot from = unit->spot;
        for (size_t j = 0; event_thing_at(journal, "towns", j + 1); j++) {
            struct spot next = {event_thing_at(journal, "towns", j)};
            note_passage(campaign, unit, from, next);
            from = next;
        }
        note_passage(campaign, unit, from, route.end);
        travel(campaign, unit, route);
    }
    return true;
}

bool campaign_bring(struct campaign *campaign)
{
    struct unit *unit = event_thing(&campaign->journal, "unit");
    struct route route;
    if (!plan_route(campaign, unit, "town", &route))
        return false;
    travel(campaign, unit, route);
    return true;
}
