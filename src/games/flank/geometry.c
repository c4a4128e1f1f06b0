#include "games/flank/geometry.h"

#include <math.h>

static const double half_step = 0.5 / STEPS_PER_INCH;

static double rounded(double inches)
{
    return round(inches * STEPS_PER_INCH) / STEPS_PER_INCH;
}

double degrees_in_radians(double degrees)
{
    return degrees * acos(-1) / 180;
}

struct drawn_point footprint_point(const struct footprint *base, double right, double ahead)
{
    double angle = degrees_in_radians(base->facing);
    return (struct drawn_point){base->at.x + right * cos(angle) + ahead * sin(angle),
                                base->at.y + right * sin(angle) - ahead * cos(angle)};
}

/* The reverse: x is to the base's right, and y ahead. */
static struct drawn_point seen_from(const struct footprint *base, struct drawn_point point)
{
    double angle = degrees_in_radians(base->facing);
    double x = point.x - base->at.x;
    double y = point.y - base->at.y;
    return (struct drawn_point){x * cos(angle) + y * sin(angle), x * sin(angle) - y * cos(angle)};
}

struct drawn_point footprint_corner(const struct footprint *base, int corner)
{
    corner %= CORNERS;
    return footprint_point(base, corner == 1 || corner == 2 ? base->width / 2 : -base->width / 2,
                           corner < 2 ? 0 : -base->depth);
}

enum edge { EDGE_FRONT, EDGE_RIGHT, EDGE_BACK, EDGE_LEFT };

static struct segment edge_of(const struct footprint *base, int edge)
{
    return (struct segment){footprint_corner(base, edge), footprint_corner(base, edge + 1)};
}

static struct drawn_point nearest_on(struct segment segment, struct drawn_point point)
{
    double x = segment.to.x - segment.from.x;
    double y = segment.to.y - segment.from.y;
    double square = x * x + y * y;
    double share = square > 0 ? ((point.x - segment.from.x) * x + (point.y - segment.from.y) * y) / square : 0;
    return drawn_point_between(segment.from, segment.to, fmin(1, fmax(0, share)));
}

static struct span span_of(struct drawn_point from, struct drawn_point to)
{
    return (struct span){rounded(hypot(to.x - from.x, to.y - from.y)), {from, to}};
}

static struct span shorter(struct span one, struct span other)
{
    return other.length < one.length ? other : one;
}

/* Its sign tells on which side of the segment the point lies. */
static double turn_towards(struct segment segment, struct drawn_point point)
{
    return (segment.to.x - segment.from.x) * (point.y - segment.from.y) -
           (segment.to.y - segment.from.y) * (point.x - segment.from.x);
}

static struct span span_between(struct segment one, struct segment other)
{
    double before = turn_towards(one, other.from);
    double after = turn_towards(one, other.to);
    if (before * after < 0) {
        /* Measured, and not taken to be 0: of two segments on one line, the signs are only noise. */
        struct drawn_point crossing = drawn_point_between(other.from, other.to, before / (before - after));
        struct span across = span_of(nearest_on(one, crossing), crossing);
        if (across.length == 0)
            return across;
    }
    struct span best = span_of(one.from, nearest_on(other, one.from));
    best = shorter(best, span_of(one.to, nearest_on(other, one.to)));
    best = shorter(best, span_of(nearest_on(one, other.from), other.from));
    return shorter(best, span_of(nearest_on(one, other.to), other.to));
}

struct span footprint_range(const struct footprint *from, const struct footprint *target)
{
    struct span best = {INFINITY};
    /* Of ways that are as short, the one from the middle is the best to draw. */
    for (int edge = 0; edge < CORNERS; edge++)
        best = shorter(best, span_of(from->at, nearest_on(edge_of(target, edge), from->at)));
    for (int edge = 0; edge < CORNERS; edge++)
        best = shorter(best, span_between(edge_of(from, EDGE_FRONT), edge_of(target, edge)));
    return best;
}

struct bearing footprint_bearing(const struct footprint *base, struct drawn_point point)
{
    struct drawn_point seen = seen_from(base, point);
    return (struct bearing){rounded(seen.y), rounded(fabs(seen.x) - base->width / 2), rounded(-seen.y - base->depth)};
}

/* The least shift that takes the attacker's front out of the target: along the target's axes, or straight back. */
static double overlap_of(const struct footprint *attacker, const struct footprint *target, struct segment front)
{
    double across = target->width / 2 - fmax(fmin(front.from.x, front.to.x), -fmax(front.from.x, front.to.x));
    double along = fmin(-fmin(front.from.y, front.to.y), fmax(front.from.y, front.to.y) + target->depth);
    double back = 0;
    for (int corner = 0; corner < CORNERS; corner++)
        back = fmax(back, -seen_from(attacker, footprint_corner(target, corner)).y);
    return rounded(fmax(0, fmin(back, fmin(across, along))));
}

/* How far from the target's corner the leading end of an oblique front meets its front or back. Negative if that end
 * lies past the corner, so that the corner or the side is what is touched. */
static double inset_of(const struct footprint *target, struct segment front, enum aspect end)
{
    bool is_from_leading = (front.from.y < front.to.y) == (end == ASPECT_FRONT);
    struct drawn_point leading = is_from_leading ? front.from : front.to;
    double inset = rounded(target->width / 2 - fabs(leading.x));
    double past_edge = rounded(end == ASPECT_FRONT ? -leading.y : leading.y + target->depth);
    return inset > 0 && inset > past_edge ? inset : -fmax(-inset, past_edge);
}

/* A front that lies flat on the target's front or back touches two corners as well, and is no flank attack for that.
 * So the question is whether that edge itself is met; all else is flank. */
struct contact footprint_contact(const struct footprint *attacker, const struct footprint *target, double tolerance)
{
    struct segment front = {seen_from(target, footprint_corner(attacker, 0)),
                            seen_from(target, footprint_corner(attacker, 1))};
    struct contact contact = {footprint_range(attacker, target), overlap_of(attacker, target, front)};
    double angle = degrees_in_radians(attacker->facing - target->facing);
    double alignment = rounded(cos(angle));
    bool is_from_ahead = alignment != 0 ? alignment < 0 : rounded(front.from.y + front.to.y + target->depth) >= 0;
    enum aspect end = is_from_ahead ? ASPECT_FRONT : ASPECT_REAR;

    double wedge = fabs(alignment) < 0.9 ? INFINITY : rounded(fmin(attacker->width, target->width) * fabs(sin(angle)));
    double shared = rounded(fmin(target->width / 2, fmax(front.from.x, front.to.x)) -
                            fmax(-target->width / 2, fmin(front.from.x, front.to.x)));
    double margin = wedge <= tolerance ? shared : inset_of(target, front, end);
    bool is_nearly_flat = wedge <= 2 * tolerance && shared > -tolerance;
    contact.aspect = margin > 0 ? end : ASPECT_FLANK;
    contact.rival = ASPECT_NONE;
    if (fabs(margin) < tolerance || (margin <= 0 && is_nearly_flat))
        contact.rival = margin > 0 ? ASPECT_FLANK : end;

    int side = seen_from(target, contact.gap.ends.to).x > 0 ? EDGE_RIGHT : EDGE_LEFT;
    contact.edge = edge_of(target, margin <= 0 ? side : is_from_ahead ? EDGE_FRONT : EDGE_BACK);
    return contact;
}

/* Keeps the part that lies to the right of a line, as one looks along it, or on it. False if there is none. */
static bool clip(struct segment *part, struct segment line)
{
    double length = hypot(line.to.x - line.from.x, line.to.y - line.from.y);
    double from = turn_towards(line, part->from) / length + half_step;
    double to = turn_towards(line, part->to) / length + half_step;
    if (from < 0 && to < 0)
        return false;
    if (from < 0 || to < 0)
        *(from < 0 ? &part->from : &part->to) = drawn_point_between(part->from, part->to, from / (from - to));
    return true;
}

static void reach_for(struct cone_reach *reach, const struct footprint *gun, double angle, struct segment part)
{
    /* Long enough to pass all of the part. */
    double far = gun->width + span_of(gun->at, part.from).length + span_of(gun->at, part.to).length;
    double spread = gun->width / 2 + far * sin(angle);
    struct segment borders[] = {
        {footprint_corner(gun, 1), footprint_corner(gun, 0)},
        {footprint_corner(gun, 0), footprint_point(gun, -spread, far * cos(angle))},
        {footprint_point(gun, spread, far * cos(angle)), footprint_corner(gun, 1)},
    };
    struct segment inside = part;
    bool is_inside = true;
    for (size_t i = 0; i < COUNT_OF(borders); i++) {
        reach->gap = shorter(reach->gap, span_between(borders[i], part));
        is_inside = is_inside && clip(&inside, borders[i]);
    }
    if (is_inside) {
        reach->inside = shorter(reach->inside, span_between(borders[0], inside));
        reach->gap = span_of(inside.from, inside.from);
    }
}

/* What a moving base sweeps is bounded by its outlines and by the tracks of its corners. */
struct cone_reach footprint_cone_reach(const struct footprint *gun, double degrees, const struct footprint *way,
                                       size_t count)
{
    struct cone_reach reach = {{INFINITY}, {INFINITY}};
    double angle = degrees_in_radians(degrees);
    for (size_t i = 0; i < count; i++) {
        for (int corner = 0; corner < CORNERS; corner++) {
            reach_for(&reach, gun, angle, edge_of(&way[i], corner));
            if (i > 0)
                reach_for(&reach, gun, angle,
                          (struct segment){footprint_corner(&way[i - 1], corner), footprint_corner(&way[i], corner)});
        }
    }
    return reach;
}

static struct segment stretch_of(const struct perimeter *perimeter, size_t place)
{
    return (struct segment){perimeter->corners[place], perimeter->corners[(place + 1) % perimeter->count]};
}

double perimeter_clearance(const struct perimeter *perimeter, struct segment edge)
{
    double least = INFINITY;
    for (size_t i = 0; i < perimeter->count; i++)
        least = fmin(least, span_between(stretch_of(perimeter, i), edge).length);
    return least;
}

bool perimeter_holds(const struct perimeter *perimeter, struct segment edge)
{
    struct drawn_point middle = drawn_point_between(edge.from, edge.to, 0.5);
    bool is_inside = false;
    for (size_t i = 0; i < perimeter->count; i++) {
        struct segment stretch = stretch_of(perimeter, i);
        if ((stretch.from.y > middle.y) != (stretch.to.y > middle.y) &&
            (turn_towards(stretch, middle) > 0) == (stretch.to.y > stretch.from.y))
            is_inside = !is_inside;
    }
    return is_inside || perimeter_clearance(perimeter, (struct segment){middle, middle}) == 0;
}

bool perimeter_is_simple(const struct perimeter *perimeter)
{
    for (size_t i = 0; i < perimeter->count; i++) {
        struct drawn_point next = stretch_of(perimeter, (i + 1) % perimeter->count).to;
        if (span_of(next, nearest_on(stretch_of(perimeter, i), next)).length == 0)
            return false;
        for (size_t j = i + 2; j < perimeter->count - (i == 0); j++) {
            if (span_between(stretch_of(perimeter, i), stretch_of(perimeter, j)).length == 0)
                return false;
        }
    }
    return true;
}
