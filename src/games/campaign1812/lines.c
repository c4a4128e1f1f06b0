/* Lines of communication. They are traced outward from the operating bases, so that bases which are cut off
 * together cannot keep each other working. */
#include "games/campaign1812/campaign.h"

bool campaign_is_operating(const struct town *town)
{
    return town->thing.side && town->thing.side == town->operating_side;
}

/* Sets, by each town's place, whether a line leads to it. */
static void spread(const struct journal *journal, const struct side *side, bool needs_bases, bool *is_reached)
{
    const struct town *waiting[LIMIT_THINGS];
    size_t count = 0;
    for (size_t i = 0; i < thing_count(journal, TYPE_TOWN); i++) {
        const struct town *town = thing_at(journal, TYPE_TOWN, i);
        is_reached[i] = town->thing.side == &side->thing && campaign_is_operating(town);
        if (is_reached[i])
            waiting[count++] = town;
    }
    while (count > 0) {
        const struct town *town = waiting[--count];
        for (size_t i = 0; i < town->link_count; i++) {
            const struct town *next = campaign_far_end(town->links[i], town);
            if (is_reached[next->place] || side->barriers.towns[next->place] ||
                side->barriers.links[town->links[i]->place] || (needs_bases && next->thing.side != &side->thing))
                continue;
            is_reached[next->place] = true;
            waiting[count++] = next;
        }
    }
}

static void bar_cut_links(const struct campaign *campaign, struct side *side)
{
    uint32_t side_bit = campaign_side_bit(campaign, &side->thing);
    for (size_t i = 0; i < thing_count(&campaign->journal, TYPE_LINK); i++) {
        if (((const struct link *)thing_at(&campaign->journal, TYPE_LINK, i))->cut_for & side_bit)
            side->barriers.links[i] = true;
    }
}

/* Where the side's own divisions stand too, the place is contested and stays open, unless it is under siege. */
static void bar_enemy_places(const struct campaign *campaign, struct side *side)
{
    const struct journal *journal = &campaign->journal;
    for (size_t i = 0; i < thing_count(journal, TYPE_TOWN); i++) {
        const struct town *town = thing_at(journal, TYPE_TOWN, i);
        side->barriers.towns[i] = town->thing.side && town->thing.side != &side->thing;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < thing_count(journal, TYPE_UNIT); i++) {
            const struct unit *unit = thing_at(journal, TYPE_UNIT, i);
            bool is_enemy = unit->thing.side != &side->thing;
            if (unit->fate != FATE_ACTIVE || !unit->spot.town || is_enemy != (pass == 0) ||
                !(campaign_is_division(unit) || (is_enemy && unit->kind == KIND_GARRISON)))
                continue;
            if (is_enemy && unit->besieged)
                side->barriers.towns[unit->besieged->place] = true;
            if (unit->spot.link)
                side->barriers.links[unit->spot.link->place] = is_enemy;
            else if (is_enemy || !unit->spot.town->siege_start)
                side->barriers.towns[unit->spot.town->place] = is_enemy;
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
    for (size_t i = 0; i < thing_count(journal, TYPE_TOWN); i++) {
        struct town *town = thing_at(journal, TYPE_TOWN, i);
        if (town->thing.side != &side->thing)
            continue;
        town->working = value_resting_on(value_truth(is_reached[i]), campaign->cut_estimate);
        /* The book does not say what cuts a road, so only the umpire's "cut" is proof. */
        if (is_joined[i] && !is_reached[i])
            town->working.estimate =
                journal_doubt(journal, MSG("whether the enemy cuts the line to %s", town->thing.id));
    }
}

void campaign_trace_lines(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (size_t i = 0; i < thing_count(journal, TYPE_TOWN); i++)
        ((struct town *)thing_at(journal, TYPE_TOWN, i))->working = value_truth(false);
    for (size_t i = 0; i < thing_count(journal, TYPE_SIDE); i++)
        trace_side(campaign, thing_at(journal, TYPE_SIDE, i));
    campaign->map_cache->open_side = NULL;
}
