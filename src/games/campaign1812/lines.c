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

/* Where the side's own divisions stand too, the place is contested and stays open, unless it is under siege. */
static void bar_enemy_places(const struct campaign *campaign, struct side *side)
{
    const struct journal *journal = &campaign->journal;
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next)
        side->barriers.towns[town->thing.place] = get_side(town) && get_side(town) != &side->thing;
    for (int pass = 0; pass < 2; pass++) {
        for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
            bool is_enemy = get_side(unit) != &side->thing;
            if (get_choice(unit, UNIT_FATE) != FATE_ACTIVE || !unit->spot.town || is_enemy != (pass == 0) ||
                !(campaign_is_division(unit) || (is_enemy && get_choice(unit, UNIT_KIND) == KIND_GARRISON)))
                continue;
            const struct thing *besieged = get_thing(unit, UNIT_BESIEGED);
            if (is_enemy && besieged)
                side->barriers.towns[besieged->place] = true;
            if (unit->spot.link)
                side->barriers.links[unit->spot.link->thing.place] = is_enemy;
            else if (is_enemy || !get_number(unit->spot.town, TOWN_SIEGE_START))
                side->barriers.towns[unit->spot.town->thing.place] = is_enemy;
        }
    }
}

static void trace_side(struct campaign *campaign, struct side *side)
{
    struct journal *journal = &campaign->journal;
    bool needs_bases = journal_affirms(journal, "line_needs_bases", NULL);
    bool is_joined[LIMIT_THINGS] = {false};
    bool is_reached[LIMIT_THINGS] = {false};
    side->barriers = (struct barriers){0};
    bar_cut_links(campaign, side);
    spread(journal, side, needs_bases, is_joined);
    if (journal_affirms(journal, "enemy_cuts_line", NULL)) {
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
    for (struct side *side = things_first(journal, TYPE_SIDE); side; side = side->thing.next)
        trace_side(campaign, side);
    campaign->map_cache->open_side = NULL;
}
