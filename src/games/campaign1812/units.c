/* Units come, spend their days and go. */
#include "games/campaign1812/campaign.h"
#include "games/model/facts.h"

/* A move counts too, once it is known to cover a distance. */
static const uint64_t deeds = ON(VERB_DESTROY) | ON(VERB_CAPTURE) | ON(VERB_SEARCH) | ON(VERB_FORAGE) | ON(VERB_RECON) |
                              ON(VERB_BATTLE) | ON(VERB_SIEGE);

/* The umpire may still write up the day of a unit that left the game in it. */
static const uint64_t aftermath =
    ON(VERB_LOSSES) | ON(VERB_WOUNDED) | ON(VERB_STRENGTH) | ON(VERB_SUPPLY) | ON(VERB_WOUND);

bool campaign_is_division(const struct unit *unit)
{
    return get_choice(unit, UNIT_KIND) == KIND_INFANTRY || get_choice(unit, UNIT_KIND) == KIND_CAVALRY;
}

bool campaign_needs_kind(struct campaign *campaign, const char *field, enum kind kind)
{
    const struct unit *unit = event_thing(&campaign->journal, field);
    return !unit || get_choice(unit, UNIT_KIND) == (int)kind ||
           journal_fail(&campaign->journal, field,
                        MSG("%s is of the kind \"%s\", and \"%s\" is needed here", unit->thing.id,
                            choice_word(&campaign->journal, TYPE_KIND, get_choice(unit, UNIT_KIND)),
                            choice_word(&campaign->journal, TYPE_KIND, (int)kind)));
}

void campaign_visit(const struct unit *unit, struct town *town)
{
    if (campaign_is_division(unit) || get_choice(unit, UNIT_KIND) == KIND_GARRISON)
        town->visitors |= campaign_side_bit(get_side(unit));
}

/* A siege lasts while any of its besiegers stays. */
void campaign_leave_siege(const struct campaign *campaign, struct unit *unit)
{
    struct town *town = get_thing(unit, UNIT_BESIEGED);
    set_thing(unit, UNIT_BESIEGED, NULL);
    for (struct unit *other = things_first(&campaign->journal, TYPE_UNIT); town && other; other = other->thing.next) {
        if (get_thing(other, UNIT_BESIEGED) == town)
            return;
    }
    if (town)
        set_number(town, TOWN_SIEGE_START, 0);
}

void campaign_put(struct campaign *campaign, struct unit *unit, struct spot spot)
{
    unit->origin = unit->spot;
    campaign_count_unit(campaign, unit, -1);
    unit->spot = spot;
    campaign_count_unit(campaign, unit, 1);
    ((struct map_changes *)block_edit(campaign->map_changes))->of_trains += get_choice(unit, UNIT_KIND) == KIND_TRAIN;
    announce_change(unit);
    if (spot.town && !spot.link)
        campaign_visit(unit, spot.town);
    struct town *town = get_thing(unit, UNIT_BESIEGED);
    if (town &&
        campaign_km(campaign, spot, (struct spot){town}) > campaign_km(campaign, unit->origin, (struct spot){town}))
        town->siege_doubt =
            journal_doubt(&campaign->journal, MSG("whether the siege of %s was broken off", town->thing.id));
    if (town && !campaign_is_beside(spot, town))
        campaign_leave_siege(campaign, unit);
}

void campaign_retire(struct campaign *campaign, struct unit *unit, enum fate fate)
{
    set_choice(unit, UNIT_FATE, (int)fate);
    set_number(unit, UNIT_FATE_DAY, campaign_day(campaign));
    campaign_leave_siege(campaign, unit);
}

struct unit *campaign_init_unit(struct campaign *campaign, enum kind kind, struct spot spot)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = event_thing(journal, "id");
    const struct unit *parent = event_thing(journal, "unit");
    set_choice(unit, UNIT_KIND, (int)kind);
    if (parent)
        set_side(unit, get_side(parent));
    set_number(unit, UNIT_ARRIVAL_DAY, campaign_day(campaign));
    set_number(unit, UNIT_SET_OUT_DAY, campaign_day(campaign) > 0 ? campaign_day(campaign) - 1 : 0);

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
    if (km > get_number(link, LINK_KM))
        return journal_fail(
            journal, "km",
            MSG("%s is only %d km from %s", toward->thing.id, get_number(link, LINK_KM), town->thing.id));
    if (km > 0)
        *spot = km == get_number(link, LINK_KM) ? (struct spot){toward} : (struct spot){town, link, km};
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
    const struct thing *corps = get_thing(unit, UNIT_CORPS);
    if (corps && get_side(corps) != get_side(unit))
        return journal_fail(journal, "corps", MSG("the corps %s is of another side", corps->id));
    if (get_choice(unit, UNIT_KIND) == KIND_WOUNDED && get_value(unit, UNIT_MEN).missing)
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
        if (captor && get_side(captor) == get_side(unit))
            return journal_fail(journal, "by", MSG("%s and %s are of one side", captor->thing.id, unit->thing.id));
        if (get_choice(unit, UNIT_FATE) == FATE_ACTIVE)
            campaign_retire(campaign, unit,
                            journal->event.statement->verb->code == VERB_SEIZE ? FATE_CAPTURED : FATE_REMOVED);
    }
    return true;
}

void campaign_spend_time(struct campaign *campaign, struct unit *unit, int verb)
{
    journal_fire(&campaign->journal, TRIGGER_ACT);
    set_number(unit, UNIT_DEED_COUNT,
               get_number(unit, UNIT_DEED_DAY) == campaign_day(campaign) ? get_number(unit, UNIT_DEED_COUNT) + 1 : 1);
    set_truth(unit, UNIT_WAS_ATTACKED, false);
    set_choice(unit, UNIT_DEED, verb);
    set_number(unit, UNIT_DEED_DAY, campaign_day(campaign));
    set_truth(unit, UNIT_IS_BLOCKED, false);
    struct unit *contact = get_thing(unit, UNIT_CONTACT);
    if (contact && get_thing(contact, UNIT_CONTACT) == unit)
        set_truth(contact, UNIT_IS_BLOCKED, false);
}

static void call_unit(struct campaign *campaign, struct unit *unit, int verb)
{
    struct journal *journal = &campaign->journal;
    journal->now.actor = &unit->thing;
    if (get_choice(unit, UNIT_FATE) != FATE_ACTIVE &&
        !((aftermath & ON(verb)) && get_number(unit, UNIT_FATE_DAY) == campaign_day(campaign))) {
        journal_fire(journal, TRIGGER_GONE);
        set_choice(unit, UNIT_FATE, FATE_ACTIVE);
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
            set_true_if(unit, UNIT_WAS_ATTACKED, text_same(field->name, "against"));
        }
    }
    journal->now.actor = actor;
}
