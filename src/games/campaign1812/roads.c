/* The map: towns, the links between them, and distances along those. */
#include "games/campaign1812/campaign.h"

#include <stdlib.h>

/* Far enough from the end of an int that a few can be added. */
enum { FARTHEST_KM = INT32_MAX / 8 };

uint32_t campaign_side_bit(const struct thing *side)
{
    return side ? UINT32_C(1) << side->place : 0;
}

bool campaign_add_town(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "id");
    const struct item *point = statement_item(journal->event.statement, "at");
    town->has_point = point != NULL;
    if (point)
        town->point = (struct drawn_point){(double)point->x / DECIMAL_SCALE, (double)point->y / DECIMAL_SCALE};
    return true;
}

struct town *campaign_far_end(const struct link *link, const struct town *town)
{
    return link->ends[link->ends[0] == town];
}

const char *const campaign_ways[] = {"road", "river", NULL};

static struct link *find_link(const struct town *from, const struct town *to, enum way way)
{
    for (size_t i = 0; i < from->link_count; i++) {
        if (campaign_far_end(from->links[i], from) == to && get_truth(from->links[i], LINK_RIVER) == (way == WAY_RIVER))
            return from->links[i];
    }
    return NULL;
}

struct link *campaign_link_between(const struct town *from, const struct town *to)
{
    struct link *road = find_link(from, to, WAY_ROAD);
    return road ? road : find_link(from, to, WAY_RIVER);
}

bool campaign_add_link(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    enum way way = journal->event.statement->verb->code == VERB_RIVER ? WAY_RIVER : WAY_ROAD;
    struct town *from = event_thing(journal, "from");
    struct town *to = event_thing(journal, "to");
    int km = event_number(journal, "km", 0);
    const struct link *earlier = find_link(from, to, way);
    if (from == to)
        return journal_fail(journal, "to", MSG("a %s joins two different towns", campaign_ways[way]));
    if (km == 0)
        return journal_fail(journal, "km", MSG("a %s is at least 1 km long", campaign_ways[way]));
    if (earlier)
        return journal_fail(
            journal, "from",
            MSG("this %s is declared twice; the first is on line %d", campaign_ways[way], earlier->thing.at.line));
    struct link *link =
        things_make(journal, TYPE_LINK, arena_format(journal->arena, "%s-%s", from->thing.id, to->thing.id));
    if (!link)
        return false;
    link->ends[0] = from;
    link->ends[1] = to;
    set_thing(link, LINK_FROM, from);
    set_thing(link, LINK_TO, to);
    set_number(link, LINK_KM, km);
    set_truth(link, LINK_RIVER, way == WAY_RIVER);
    if (journal->event.cap)
        campaign->map_estimate = journal_doubt(journal, MSG("the length of %s", link->thing.id));
    return ARENA_APPEND(journal->arena, from->links, from->link_count, link) &&
           ARENA_APPEND(journal->arena, to->links, to->link_count, link);
}

bool campaign_add_sector(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct sector *sector = event_thing(journal, "id");
    for (struct town *town; (town = event_thing_at(journal, "towns", sector->town_count));) {
        if (!ARENA_APPEND(journal->arena, sector->towns, sector->town_count, town))
            return false;
    }
    return true;
}

bool campaign_cut(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    const struct town *from = event_thing(journal, "from");
    const struct town *to = event_thing(journal, "to");
    int way = event_choice(journal, "way", -1);
    struct link *link = way < 0 ? campaign_link_between(from, to) : find_link(from, to, (enum way)way);
    if (!link)
        return journal_fail(
            journal, "to",
            way < 0 ? MSG("no road or river joins %s and %s directly", from->thing.id, to->thing.id)
                    : MSG("no %s joins %s and %s directly", campaign_ways[way], from->thing.id, to->thing.id));
    const struct thing *side = event_thing(journal, "side");
    uint32_t sides = side ? campaign_side_bit(side) : UINT32_MAX;
    link->cut_for = journal->event.statement->verb->code == VERB_CUT ? link->cut_for | sides : link->cut_for & ~sides;
    if (journal->event.cap)
        campaign->cut_estimate = journal_doubt(journal, MSG("whether %s is cut", link->thing.id));
    return true;
}

bool campaign_open_map_cache(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    campaign->map_cache->distances = arena_array(journal->arena, thing_count(journal, TYPE_TOWN) + 1, sizeof(int *));
    return campaign->map_cache->distances != NULL;
}

/* The same spot, as seen from the other end of its link. */
static struct spot turned(struct spot spot)
{
    return spot.link ? (struct spot){campaign_far_end(spot.link, spot.town), spot.link,
                                     get_number(spot.link, LINK_KM) - spot.km}
                     : spot;
}

static bool is_passable(const struct barriers *barriers, struct spot start, const struct town *town)
{
    return !barriers || !barriers->towns[town->thing.place] || campaign_is_in(start, town);
}

/* Bellman and Ford's method, with a ring of the towns whose distance has fallen. `barriers` may be NULL. */
static void measure_from(const struct journal *journal, struct spot start, const struct barriers *barriers, int *row)
{
    const struct town *ring[LIMIT_THINGS] = {start.town, turned(start).town};
    bool is_waiting[LIMIT_THINGS] = {false};
    for (size_t i = 0; i < thing_count(journal, TYPE_TOWN); i++)
        row[i] = NO_WAY;
    row[ring[0]->thing.place] = start.km;
    row[ring[1]->thing.place] = turned(start).km;
    is_waiting[ring[0]->thing.place] = is_waiting[ring[1]->thing.place] = true;
    for (size_t taken = 0, added = start.link ? 2 : 1; taken < added; taken++) {
        const struct town *town = ring[taken % LIMIT_THINGS];
        is_waiting[town->thing.place] = false;
        for (size_t i = 0; is_passable(barriers, start, town) && i < town->link_count; i++) {
            const struct town *next = campaign_far_end(town->links[i], town);
            int km = row[town->thing.place] + get_number(town->links[i], LINK_KM);
            if (km > FARTHEST_KM || (row[next->thing.place] != NO_WAY && row[next->thing.place] <= km) ||
                (barriers && barriers->links[town->links[i]->thing.place]))
                continue;
            row[next->thing.place] = km;
            if (!is_waiting[next->thing.place])
                ring[added++ % LIMIT_THINGS] = next;
            is_waiting[next->thing.place] = true;
        }
    }
}

static int km_between_towns(const struct campaign *campaign, struct town *from, const struct town *to)
{
    const struct journal *journal = &campaign->journal;
    int **rows = campaign->map_cache->distances;
    if (!rows || !from || !to)
        return NO_WAY;
    if (!rows[from->thing.place] &&
        (rows[from->thing.place] = arena_array(journal->arena, thing_count(journal, TYPE_TOWN), sizeof(int))))
        measure_from(journal, (struct spot){from}, NULL, rows[from->thing.place]);
    return rows[from->thing.place] ? rows[from->thing.place][to->thing.place] : NO_WAY;
}

bool campaign_is_in(struct spot spot, const struct town *town)
{
    return spot.town == town && !spot.link;
}

bool campaign_is_beside(struct spot spot, const struct town *town)
{
    return spot.town == town || (spot.link && campaign_far_end(spot.link, spot.town) == town);
}

int campaign_km(const struct campaign *campaign, struct spot from, struct spot to)
{
    int least = NO_WAY;
    if (!from.town || !to.town)
        return NO_WAY;
    if (!from.link && !to.link)
        return km_between_towns(campaign, from.town, to.town);
    for (int ends = 0; ends < 4; ends++) {
        struct spot first = ends & 1 ? turned(from) : from;
        struct spot second = ends & 2 ? turned(to) : to;
        int km = km_between_towns(campaign, first.town, second.town);
        if (km == NO_WAY)
            continue;
        bool shares_link = first.link && first.link == second.link && first.town == second.town;
        km += !shares_link ? first.km + second.km : first.km > second.km ? first.km - second.km : second.km - first.km;
        least = least == NO_WAY || km < least ? km : least;
    }
    return least;
}

struct outlook *campaign_outlook(const struct campaign *campaign, const struct thing *side, struct spot start)
{
    const struct journal *journal = &campaign->journal;
    struct outlook **of_side = &campaign->map_cache->outlooks[side->place];
    if (!*of_side)
        *of_side = arena_array(journal->arena, thing_count(journal, TYPE_TOWN), sizeof **of_side);
    if (!*of_side)
        return NULL;
    struct outlook *outlook = &(*of_side)[start.town->thing.place];
    if (outlook->start.link != start.link || outlook->start.km != start.km)
        outlook->barrier_changes = outlook->train_changes = 0;
    outlook->start = start;
    return outlook;
}

/* NULL when memory runs out. */
static const int *open_row_from(const struct campaign *campaign, const struct side *side, struct spot start)
{
    const struct journal *journal = &campaign->journal;
    const struct map_changes *changes = block_read(campaign->map_changes);
    struct outlook *outlook = campaign_outlook(campaign, &side->thing, start);
    if (outlook && !outlook->open_row)
        outlook->open_row = arena_array(journal->arena, thing_count(journal, TYPE_TOWN), sizeof(int));
    if (!outlook || !outlook->open_row)
        return NULL;
    if (outlook->barrier_changes != changes->of_barriers)
        measure_from(journal, start, &side->barriers, outlook->open_row);
    outlook->barrier_changes = changes->of_barriers;
    return outlook->open_row;
}

int campaign_open_km(const struct campaign *campaign, const struct side *side, struct spot from, struct spot to)
{
    int shortest = campaign_km(campaign, from, to);
    if (shortest == NO_WAY || shortest == 0)
        return shortest;
    if ((from.link && side->barriers.links[from.link->thing.place]) ||
        (to.link && side->barriers.links[to.link->thing.place]))
        return NO_WAY;
    const int *row = open_row_from(campaign, side, from);
    if (!row)
        return NO_WAY;
    if (!to.link)
        return row[to.town->thing.place];
    int least = from.link == to.link ? abs(from.km - (from.town == to.town ? to : turned(to)).km) : NO_WAY;
    for (int end = 0; end < 2; end++) {
        to = turned(to);
        int km = row[to.town->thing.place];
        if (km != NO_WAY && is_passable(&side->barriers, from, to.town) && (least == NO_WAY || km + to.km < least))
            least = km + to.km;
    }
    return least;
}

/* The link by which the shortest way comes into a town; of two as good, a road. */
static struct link *last_link(const struct campaign *campaign, struct spot from, struct town *to)
{
    int whole = campaign_km(campaign, from, (struct spot){to});
    struct link *last = NULL;
    if (from.link && campaign_is_beside(from, to) && (from.town == to ? from : turned(from)).km == whole)
        return from.link;
    for (size_t i = 0; i < to->link_count; i++) {
        struct link *link = to->links[i];
        if (campaign_km(campaign, from, (struct spot){campaign_far_end(link, to)}) + get_number(link, LINK_KM) ==
                whole &&
            (!last || (get_truth(last, LINK_RIVER) && !get_truth(link, LINK_RIVER))))
            last = link;
    }
    return last;
}

struct spot campaign_spot_short_of(const struct campaign *campaign, struct spot from, struct town *to, int km)
{
    for (struct link *link = NULL; km > 0 && (link = last_link(campaign, from, to)); km -= get_number(link, LINK_KM)) {
        if (km < get_number(link, LINK_KM))
            return (struct spot){to, link, km};
        to = campaign_far_end(link, to);
    }
    return (struct spot){to};
}
