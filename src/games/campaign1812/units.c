/* Units come, spend their days and go. */
#include "games/campaign1812/campaign.h"
#include "games/model/facts.h"

/* A move counts too, once it is known to cover a distance. */
static const uint32_t deeds = ON(VERB_DESTROY) | ON(VERB_CAPTURE) | ON(VERB_SEARCH) | ON(VERB_FORAGE) | ON(VERB_RECON) |
                              ON(VERB_BATTLE) | ON(VERB_SIEGE);

/* The umpire may still write up the day of a unit that left the game in it. */
static const uint32_t aftermath =
    ON(VERB_LOSSES) | ON(VERB_WOUNDED) | ON(VERB_STRENGTH) | ON(VERB_SUPPLY) | ON(VERB_WOUND);

bool campaign_is_division(const struct unit *unit)
{
    return unit->kind == KIND_INFANTRY || unit->kind == KIND_CAVALRY;
}

bool campaign_needs_kind(struct campaign *campaign, const char *field, enum kind kind)
{
    const struct unit *unit = event_thing(&campaign->journal, field);
    return !unit || unit->kind == (int)kind ||
           journal_fail(&campaign->journal, field,
                        MSG("%s is of the kind \"%s\", and \"%s\" is needed here", unit->thing.id,
                            choice_word(&campaign->journal, TYPE_KIND, unit->kind),
                            choice_word(&campaign->journal, TYPE_KIND, (int)kind)));
}

void campaign_visit(const struct unit *unit, struct town *town)
{
    if (campaign_is_division(unit) || unit->kind == KIND_GARRISON)
        town->visitors |= campaign_side_bit(unit->thing.side);
}

/* A siege lasts while any of its besiegers stays. */
void campaign_leave_siege(const struct campaign *campaign, struct unit *unit)
{
    struct town *town = unit->besieged;
    unit->besieged = NULL;
    for (struct unit *other = things_first(&campaign->journal, TYPE_UNIT); town && other; other = other->thing.next) {
        if (other->besieged == town)
            return;
    }
    if (town)
        town->siege_start = 0;
}

void campaign_put(struct campaign *campaign, struct unit *unit, struct spot spot)
{
    unit->origin = unit->spot;
    unit->spot = spot;
    if (spot.town && !spot.link)
        campaign_visit(unit, spot.town);
    struct town *town = unit->besieged;
    if (town &&
        campaign_km(campaign, spot, (struct spot){town}) > campaign_km(campaign, unit->origin, (struct spot){town}))
        town->siege_doubt =
            journal_doubt(&campaign->journal, MSG("whether the siege of %s was broken off", town->thing.id));
    if (town && !campaign_is_beside(spot, town))
        campaign_leave_siege(campaign, unit);
}

void campaign_retire(struct campaign *campaign, struct unit *unit, enum fate fate)
{
    unit->fate = (int)fate;
    unit->fate_day = campaign->day;
    campaign_leave_siege(campaign, unit);
}

struct unit *campaign_init_unit(struct campaign *campaign, enum kind kind, struct spot spot)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = event_thing(journal, "id");
    const struct unit *parent = event_thing(journal, "unit");
    unit->kind = (int)kind;
    unit->thing.side = parent ? parent->thing.side : unit->thing.side;
    unit->arrival_day = campaign->day;
    unit->set_out_day = campaign->day > 0 ? campaign->day - 1 : 0;
    unit->evening_supply = value_truth(true);
    campaign_put(campaign, unit, spot);
    journal->now.actor = &unit->thing;
    return unit;
}

bool campaign_read_spot(struct journal *journal, struct town *town, struct spot *spot)
{
    struct town *toward = event_thing(journal, "toward");
    int km = event_number(journal, "km", 0);
    *spot = (struct spot){town};
    if (!toward && !event_states(journal, "km"))
        return true;
    if (!town || !toward || !event_states(journal, "km"))
        return journal_fail(journal, toward ? "toward" : "km",
                            MSG("a place on a road needs a town, \"toward=\" and \"km=\""));
    struct link *link = campaign_link_between(town, toward);
    if (!link)
        return journal_fail(journal, "toward",
                            MSG("no road or river joins %s and %s directly", town->thing.id, toward->thing.id));
    if (km > link->km)
        return journal_fail(journal, "km", MSG("%s is only %d km from %s", toward->thing.id, link->km, town->thing.id));
    if (km > 0)
        *spot = km == link->km ? (struct spot){toward} : (struct spot){town, link, km};
    return true;
}

bool campaign_add_unit(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct spot spot;
    bool is_placed = campaign_read_spot(journal, event_thing(journal, "at"), &spot);
    struct unit *unit = campaign_init_unit(campaign, (enum kind)event_choice(journal, "kind", 0), spot);
    if (!is_placed || !campaign_set_strength(campaign))
        return false;
    if (unit->corps && unit->corps->thing.side != unit->thing.side)
        return journal_fail(journal, "corps", MSG("the corps %s is of another side", unit->corps->thing.id));
    if (unit->kind == KIND_WOUNDED && unit->men.missing)
        return journal_fail(journal, "kind", MSG("a convoy of wounded needs \"men=\""));
    if (journal->is_started)
        journal_fire(journal, TRIGGER_DECLARE);
    return true;
}

bool campaign_take_off(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    const struct unit *captor = event_thing(journal, "by");
    struct unit *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(journal, "unit", i)); i++) {
        if (captor && captor->thing.side == unit->thing.side)
            return journal_fail(journal, "by", MSG("%s and %s are of one side", captor->thing.id, unit->thing.id));
        if (unit->fate == FATE_ACTIVE)
            campaign_retire(campaign, unit,
                            journal->event.statement->verb->code == VERB_SEIZE ? FATE_CAPTURED : FATE_REMOVED);
    }
    return true;
}

void campaign_spend_time(struct campaign *campaign, struct unit *unit, int verb)
{
    journal_fire(&campaign->journal, TRIGGER_ACT);
    unit->deed_count = unit->deed_day == campaign->day ? unit->deed_count + 1 : 1;
    unit->was_attacked = false;
    unit->deed = verb;
    unit->deed_day = campaign->day;
    unit->is_blocked = false;
    if (unit->contact && unit->contact->contact == unit)
        unit->contact->is_blocked = false;
}

static void call_unit(struct campaign *campaign, struct unit *unit, int verb)
{
    struct journal *journal = &campaign->journal;
    journal->now.actor = &unit->thing;
    if (unit->fate != FATE_ACTIVE && !((aftermath & ON(verb)) && unit->fate_day == campaign->day)) {
        journal_fire(journal, TRIGGER_GONE);
        unit->fate = FATE_ACTIVE;
        campaign->has_finding = true;
    }
    if (deeds & ON(verb))
        campaign_spend_time(campaign, unit, verb);
}

void campaign_call_units(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    const struct verb *verb = journal->event.statement->verb;
    struct thing *actor = journal->now.actor;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        struct unit *unit = NULL;
        const struct field *field = &verb->fields[i];
        for (size_t j = 0; field->type == FIELD_UNIT && (unit = event_thing_at(journal, field->name, j)); j++) {
            call_unit(campaign, unit, verb->code);
            unit->was_attacked = unit->was_attacked || text_same(field->name, "against");
        }
    }
    journal->now.actor = actor;
}
