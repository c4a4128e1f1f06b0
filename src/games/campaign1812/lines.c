/* Lines of communication. They are traced outward from the operating bases, so that bases which are cut off
 * together cannot keep each other working. */
#include "games/campaign1812/campaign.h"

bool campaign_is_operating(const struct town *town)
{
    return get_side(town) && get_side(town) == get_thing(town, TOWN_OPERATING_SIDE);
}

/* Sets, by each town's place, whether a line leads to it. */
static void spread(const struct journal *journal, const struct side *side, bool needs_bases, bool *is_reached)
{
    const struct town *waiting[LIMIT_THINGS];
    size_t count = 0;
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        is_reached[town->thing.place] = get_side(town) == &side->thing && campaign_is_operating(town);
        if (is_reached[town->thing.place])
            waiting[count++] = town;
    }
    while (count > 0) {
        const struct town *town = waiting[--count];
        for (size_t i = 0; i < town->link_count; i++) {
            const struct town *next = campaign_far_end(town->links[i], town);
            if (is_reached[next->thing.place] || side->barriers.towns[next->thing.place] ||
                side->barriers.links[town->links[i]->thing.place] || (needs_bases && get_side(next) != &side->thing))
                continue;
            is_reached[next->thing.place] = true;
            waiting[count++] = next;
        }
    }
}

static void bar_cut_links(const struct campaign *campaign, struct side *side)
{
    for (const struct link *link = things_first(&campaign->journal, TYPE_LINK); link; link = link->thing.next)
        side->barriers.links[link->thing.place] |= (link->cut_for & campaign_side_bit(&side->thing)) != 0;
}

static uint32_t count_census_changes(const struct campaign *campaign)
{
    const struct thing_set *units = &campaign->journal.by_type[TYPE_UNIT];
    return units->sides->changes + column_of(campaign, UNIT_KIND)->changes + column_of(campaign, UNIT_FATE)->changes +
           column_of(campaign, UNIT_BESIEGED)->changes;
}

/* A census that is out of date is taken afresh before it is read. */
void campaign_count_unit(const struct campaign *campaign, const struct unit *unit, int change)
{
    struct side *side = (struct side *)get_side(unit);
    bool is_division = campaign_is_division(unit);
    if (campaign->census_changes != count_census_changes(campaign) || !side || !unit->spot.town ||
        get_choice(unit, UNIT_FATE) != FATE_ACTIVE || !(is_division || get_choice(unit, UNIT_KIND) == KIND_GARRISON))
        return;
    struct census *census = &side->census;
    struct head_count *present =
        unit->spot.link ? &census->links[unit->spot.link->thing.place] : &census->towns[unit->spot.town->thing.place];
    uint16_t *count = is_division ? &present->divisions : &present->garrisons;
    *count = (uint16_t)(*count + change);
    const struct thing *besieged = get_thing(unit, UNIT_BESIEGED);
    if (besieged)
        census->besiegers[besieged->place] = (uint16_t)(census->besiegers[besieged->place] + change);
}

static void renew_censuses(struct campaign *campaign)
{
    if (campaign->census_changes == count_census_changes(campaign))
        return;
    campaign->census_changes = count_census_changes(campaign);
    for (struct side *side = things_first(&campaign->journal, TYPE_SIDE); side; side = side->thing.next)
        memset(&side->census, 0, sizeof side->census);
    for (const struct unit *unit = things_first(&campaign->journal, TYPE_UNIT); unit; unit = unit->thing.next)
        campaign_count_unit(campaign, unit, 1);
}

static void bar_places_of(const struct journal *journal, const struct census *enemy, struct barriers *barriers)
{
    size_t towns = thing_count(journal, TYPE_TOWN);
    size_t links = thing_count(journal, TYPE_LINK);
    for (size_t i = 0; i < towns; i++)
        barriers->towns[i] |= enemy->towns[i].divisions || enemy->towns[i].garrisons || enemy->besiegers[i];
    for (size_t i = 0; i < links; i++)
        barriers->links[i] |= enemy->links[i].divisions || enemy->links[i].garrisons;
}

/* Where the side's own divisions stand too, the place is contested and stays open, unless it is under siege. */
static void bar_enemy_places(const struct campaign *campaign, struct side *side)
{
    const struct journal *journal = &campaign->journal;
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next)
        side->barriers.towns[town->thing.place] = get_side(town) && get_side(town) != &side->thing;
    for (const struct side *other = things_first(journal, TYPE_SIDE); other; other = other->thing.next) {
        if (other != side)
            bar_places_of(journal, &other->census, &side->barriers);
    }
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        if (side->census.towns[town->thing.place].divisions && !get_number(town, TOWN_SIEGE_START))
            side->barriers.towns[town->thing.place] = false;
    }
    for (const struct link *link = things_first(journal, TYPE_LINK); link; link = link->thing.next) {
        if (side->census.links[link->thing.place].divisions)
            side->barriers.links[link->thing.place] = false;
    }
}

static void trace_side(struct campaign *campaign, struct side *side)
{
    struct journal *journal = &campaign->journal;
    bool needs_bases = journal_affirms(journal, "line_needs_bases", NULL);
    bool enemy_cuts_line = journal_affirms(journal, "enemy_cuts_line", NULL);
    bool is_joined[LIMIT_THINGS] = {false};
    bool is_reached[LIMIT_THINGS] = {false};
    ((struct map_changes *)block_edit(campaign->map_changes))->of_barriers++;
    side->barriers = (struct barriers){0};
    bar_cut_links(campaign, side);
    spread(journal, side, needs_bases, is_joined);
    if (enemy_cuts_line) {
        bar_enemy_places(campaign, side);
        bar_cut_links(campaign, side); /* a division on a road does not mend it */
    }
    spread(journal, side, needs_bases, is_reached);
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        if (get_side(town) != &side->thing)
            continue;
        doubt estimate = campaign->cut_estimate;
        /* The book does not say what cuts a road, so only the umpire's "cut" is proof. */
        if (is_joined[town->thing.place] && !is_reached[town->thing.place])
            estimate = journal_doubt(journal, MSG("whether the enemy cuts the line to %s", town->thing.id));
        set_value(town, TOWN_WORKING, value_resting_on(value_truth(is_reached[town->thing.place]), estimate));
    }
}

void campaign_trace_lines(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        if (!get_side(town))
            set_truth(town, TOWN_WORKING, false);
    }
    renew_censuses(campaign);
    for (struct side *side = things_first(journal, TYPE_SIDE); side; side = side->thing.next)
        trace_side(campaign, side);
}
