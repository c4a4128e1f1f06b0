/* The facts that list a side's trains. Every division asks for those near it each evening. */
#include "games/campaign1812/campaign.h"
#include "games/model/facts.h"

struct train_distance {
    uint32_t place;
    int km; /* IN_DOUBT is within any limit */
};

enum { IN_DOUBT = INT32_MIN };

/* It grows with any change to who the trains are or to their doubts, and counts as reading all that. Never 0. */
static uint32_t count_roster_changes(const struct campaign *campaign)
{
    const struct thing_set *units = &campaign->journal.by_type[TYPE_UNIT];
    const struct column *columns[] = {units->total, units->sides, units->estimates, column_of(campaign, UNIT_KIND),
                                      column_of(campaign, UNIT_FATE)};
    uint32_t changes = 1;
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        (void)column_rows(columns[i]);
        changes += columns[i]->changes;
    }
    return changes;
}

static const struct side_trains *trains_of(const struct campaign *campaign, const struct thing *side)
{
    struct side_trains *trains = &campaign->map_cache->trains[side->place];
    uint32_t changes = count_roster_changes(campaign);
    if (trains->changes == changes)
        return trains;
    trains->changes = changes;
    trains->count = 0;
    for (const struct thing *unit = things_first(side->journal, TYPE_UNIT); unit; unit = unit->next) {
        if (get_choice(unit, UNIT_KIND) == KIND_TRAIN && get_side(unit) == side &&
            get_choice(unit, UNIT_FATE) == FATE_ACTIVE)
            trains->places[trains->count++] = (uint16_t)unit->place;
    }
    return trains;
}

static struct value list_trains(struct query *query, const struct thing *side)
{
    const struct side_trains *trains = trains_of(query->store->handles, side);
    struct value list = query_list(query, trains->count);
    for (size_t i = 0; list.members && i < trains->count; i++)
        list.members[list.count++] = (struct list_member){trains->places[i]};
    return list;
}

struct value campaign_trains(struct query *query, const struct value *arguments)
{
    return list_trains(query, owner_in(query, arguments));
}

/* Leaves out the trains to which there is surely no way. False when memory runs out. */
static bool measure_trains(const struct campaign *campaign, const struct side_trains *trains, struct outlook *outlook)
{
    if (trains->count > outlook->train_capacity) {
        outlook->trains = arena_array(campaign->journal.arena, 2 * trains->count, sizeof *outlook->trains);
        outlook->train_capacity = outlook->trains ? 2 * trains->count : 0;
        if (!outlook->trains)
            return false;
    }
    outlook->train_count = 0;
    for (size_t i = 0; i < trains->count; i++) {
        const struct unit *train = thing_at(&campaign->journal, TYPE_UNIT, trains->places[i]);
        int km =
            !train->spot.town || get_estimate(train) ? IN_DOUBT : campaign_km(campaign, outlook->start, train->spot);
        if (km != NO_WAY)
            outlook->trains[outlook->train_count++] = (struct train_distance){train->thing.place, km};
    }
    return true;
}

struct value campaign_trains_within(struct query *query, const struct value *arguments)
{
    const struct campaign *campaign = query->store->handles;
    const struct unit *unit = stored_thing_in(query, arguments, 0);
    const struct thing *side = get_side(unit);
    uint32_t changes =
        count_roster_changes(campaign) + ((const struct map_changes *)block_read(campaign->map_changes))->of_trains;
    if (!side)
        return (struct value){0};
    if (!unit->spot.town || get_estimate(unit) || campaign->map_estimate)
        return list_trains(query, side);
    struct outlook *outlook = campaign_outlook(campaign, side, unit->spot);
    if (!outlook ||
        (outlook->train_changes != changes && !measure_trains(campaign, trains_of(campaign, side), outlook)))
        return (struct value){0};
    outlook->train_changes = changes;
    struct fraction most = arguments[1].most;
    int limit = most.denominator ? most.numerator / most.denominator : INT32_MAX;
    const struct train_distance *trains = outlook->trains;
    struct value list = query_list(query, outlook->train_count);
    for (size_t i = 0, count = list.members ? outlook->train_count : 0; i < count; i++) {
        if (trains[i].km <= limit)
            list.members[list.count++] = (struct list_member){trains[i].place};
    }
    return list;
}
