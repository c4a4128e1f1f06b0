/* Where the towns are drawn. Those without coordinates are moved, pair by pair and by ever smaller steps, until their
 * distances on paper come near those along the roads. Nothing is random, so a map always comes out the same. */
#include "games/campaign1812/campaign.h"

#include <math.h>

enum { MOST_ROUNDS = 120, FEWEST_ROUNDS = 8, MOST_STEPS = 20000000 };

/* In the drawing's scale: room for a town's name, base and counters. */
static const double usual_link = 6.5, nearest_towns = 3.2;

struct layout {
    const struct campaign *campaign;
    struct drawn_point *points;
    size_t count;
    double length_of_km;      /* coordinates may be in any unit */
    double shortest, longest; /* of the ways between towns, in km */
};

static struct town *town_at(const struct layout *layout, size_t place)
{
    return thing_at(&layout->campaign->journal, TYPE_TOWN, place);
}

static int km_between(const struct layout *layout, size_t one, size_t other)
{
    return campaign_km(layout->campaign, (struct spot){town_at(layout, one)}, (struct spot){town_at(layout, other)});
}

static double gap_between(struct drawn_point one, struct drawn_point other)
{
    return hypot(one.x - other.x, one.y - other.y);
}

static void measure_distances(struct layout *layout)
{
    double drawn = 0;
    double km = 0;
    for (size_t i = 0; i < layout->count; i++) {
        for (size_t j = i + 1; j < layout->count; j++) {
            int way = km_between(layout, i, j);
            if (way == NO_WAY)
                continue;
            layout->shortest = layout->shortest > 0 ? fmin(layout->shortest, way) : way;
            layout->longest = fmax(layout->longest, way);
            if (town_at(layout, i)->has_point && town_at(layout, j)->has_point) {
                drawn += gap_between(layout->points[i], layout->points[j]);
                km += way;
            }
        }
    }
    layout->length_of_km = drawn > 0 ? drawn / km : 1;
    layout->shortest = fmax(layout->shortest, 1);
    layout->longest = fmax(layout->longest, 1);
}

/* A pair that is this many km apart, or less, is set right at once; one that is further apart only in part. */
static void relax(const struct layout *layout, size_t one, size_t other, double firm_km)
{
    bool is_free[] = {!town_at(layout, one)->has_point, !town_at(layout, other)->has_point};
    struct drawn_point from = layout->points[one];
    struct drawn_point to = layout->points[other];
    double gap = gap_between(from, to);
    if (gap <= 0 || !(is_free[0] || is_free[1]))
        return;
    int way = km_between(layout, one, other);
    double km = way == NO_WAY ? layout->longest : way;
    double share =
        (1 - km * layout->length_of_km / gap) * fmin(1, firm_km * firm_km / (km * km)) / (is_free[0] + is_free[1]);
    if (is_free[0])
        layout->points[one] = drawn_point_between(from, to, share);
    if (is_free[1])
        layout->points[other] = drawn_point_between(to, from, share);
}

static void settle(struct layout *layout)
{
    const double golden_angle = 2.39996;
    size_t pairs = layout->count * layout->count;
    if (pairs == 0)
        return;
    measure_distances(layout);
    for (size_t i = 0; i < layout->count; i++) {
        double radius = layout->longest * layout->length_of_km * (double)(i + 1) / (double)layout->count;
        if (!town_at(layout, i)->has_point)
            layout->points[i] =
                (struct drawn_point){radius * cos(golden_angle * (double)i), radius * sin(golden_angle * (double)i)};
    }
    size_t rounds = MOST_STEPS / pairs;
    rounds = rounds > MOST_ROUNDS ? MOST_ROUNDS : rounds < FEWEST_ROUNDS ? FEWEST_ROUNDS : rounds;
    for (size_t round = 0; round < rounds; round++) {
        double firm_km = layout->longest * pow(layout->shortest / 4 / layout->longest, (double)round / (double)rounds);
        for (size_t stride = 1; stride < layout->count; stride++) {
            for (size_t i = 0; i < layout->count; i++)
                relax(layout, i, (i + stride + round) % layout->count, firm_km);
        }
    }
}

/* A map that is free to turn is laid from left to right, with the first town on the left. */
static void turn_lengthwise(const struct layout *layout)
{
    struct drawn_point middle = {0};
    double spread = 0;
    double slant = 0;
    for (size_t i = 0; i < layout->count; i++)
        middle = drawn_point_between(middle, layout->points[i], 1 / (double)(i + 1));
    for (size_t i = 0; i < layout->count; i++) {
        struct drawn_point at = layout->points[i] =
            (struct drawn_point){layout->points[i].x - middle.x, layout->points[i].y - middle.y};
        spread += at.x * at.x - at.y * at.y;
        slant += 2 * at.x * at.y;
    }
    struct drawn_point axis = {cos(atan2(slant, spread) / 2), sin(atan2(slant, spread) / 2)};
    if (layout->points[0].x * axis.x + layout->points[0].y * axis.y > 0)
        axis = (struct drawn_point){-axis.x, -axis.y};
    for (size_t i = 0; i < layout->count; i++) {
        struct drawn_point at = layout->points[i];
        layout->points[i] = (struct drawn_point){at.x * axis.x + at.y * axis.y, at.y * axis.x - at.x * axis.y};
    }
}

/* One close pair of towns may shrink the counters, but only so far. */
static double find_scale(const struct layout *layout)
{
    double sum = 0;
    double least = INFINITY;
    for (size_t i = 0; i < layout->count; i++) {
        double nearest = INFINITY;
        for (size_t j = 0; j < layout->count; j++) {
            double gap = gap_between(layout->points[i], layout->points[j]);
            nearest = gap > 0 ? fmin(nearest, gap) : nearest;
        }
        sum += nearest;
        least = fmin(least, nearest);
    }
    if (isinf(least))
        return 1;
    double usual = sum / (double)layout->count / usual_link;
    return fmax(usual / 2, fmin(usual, least / nearest_towns));
}

bool campaign_lay_out(const struct campaign *campaign)
{
    if (campaign->map_cache->points)
        return true;
    struct layout layout = {campaign, .count = thing_count(&campaign->journal, TYPE_TOWN)};
    if (!(layout.points = arena_array(campaign->journal.arena, layout.count + 1, sizeof *layout.points)))
        return false;
    size_t fixed = 0;
    for (size_t i = 0; i < layout.count; i++) {
        layout.points[i] = town_at(&layout, i)->point;
        fixed += town_at(&layout, i)->has_point;
    }
    if (fixed < layout.count)
        settle(&layout);
    if (fixed == 0 && layout.count > 0)
        turn_lengthwise(&layout);
    campaign->map_cache->points = layout.points;
    campaign->map_cache->scale = find_scale(&layout);
    return true;
}
