/* Rectangles on a table, in inches, with x to the right and y downward. Nothing here knows a rule.
 *
 * Every length that is returned is rounded to a 200th of an inch. A record's points are rounded to a 1000th, which
 * moves a length by less than 0.0015; so one that is a whole number of 200ths, as the limits of rules are, comes out
 * the same however the table is turned or moved. */
#ifndef HEXLINT_GAMES_FLANK_GEOMETRY_H
#define HEXLINT_GAMES_FLANK_GEOMETRY_H

#include "draw/drawing.h"

enum { STEPS_PER_INCH = 200, CORNERS = 4 };

enum aspect { ASPECT_NONE = -1, ASPECT_FRONT, ASPECT_FLANK, ASPECT_REAR };

struct segment {
    struct drawn_point from, to;
};

struct footprint {
    struct drawn_point at; /* the middle of its front */
    double facing;         /* degrees clockwise from the top */
    double width, depth;
};

struct perimeter {
    struct drawn_point *corners;
    size_t count;
};

/* The point that lies this far to the right of the middle of the front, and this far ahead. */
struct drawn_point footprint_point(const struct footprint *base, double right, double ahead);

/* Clockwise from the left end of the front. */
struct drawn_point footprint_corner(const struct footprint *base, int corner);

/* The shortest way between two things. */
struct span {
    double length; /* INFINITY if there is none */
    struct segment ends;
};

/* From the front of one base to the outline of another. */
struct span footprint_range(const struct footprint *from, const struct footprint *target);

struct contact {
    struct span gap;
    double overlap; /* how deep the attacker's front stands in the target */
    enum aspect aspect;
    enum aspect rival;   /* what it would be after a shift within the tolerance, or ASPECT_NONE */
    struct segment edge; /* of the target, that is attacked */
};

struct contact footprint_contact(const struct footprint *attacker, const struct footprint *target, double tolerance);

/* How far a point lies beyond the lines that extend a base's front, nearer side and back. Negative within. */
struct bearing {
    double ahead, aside, behind;
};

struct bearing footprint_bearing(const struct footprint *base, struct drawn_point point);

/* A cone opens from the two ends of a gun's front, by up to 90 degrees on each side, and has no far end. */
struct cone_reach {
    struct span inside; /* from the front to the nearest part that lies in the cone */
    struct span gap;    /* from the cone; 0 if any part lies in it */
};

/* Of a base that passes through these places in straight lines. There is at least one. */
struct cone_reach footprint_cone_reach(const struct footprint *gun, double degrees, const struct footprint *way,
                                       size_t count);

/* Whether the middle of the edge lies within or on the perimeter. */
bool perimeter_holds(const struct perimeter *perimeter, struct segment edge);

/* The least distance between the edge and the perimeter's line; 0 if they cross. */
double perimeter_clearance(const struct perimeter *perimeter, struct segment edge);

/* False if it crosses or touches itself, as when corners are given out of order. */
bool perimeter_is_simple(const struct perimeter *perimeter);

double degrees_in_radians(double degrees);

#endif
