/* The state of a battle with miniatures. It follows what the record says, and measures; what was due is for the rule
 * set to work out. The journal's arena owns all of it. */
#ifndef HEXLINT_GAMES_FLANK_BATTLE_H
#define HEXLINT_GAMES_FLANK_BATTLE_H

#include "games/flank/attributes.h"
#include "games/flank/geometry.h"
#include "games/flank/verbs.h"
#include "games/model/attributes.h"
#include "games/model/effects.h"
#include "games/model/event.h"
#include "games/model/things.h"

enum { MOST_CORNERS = 200 }; /* of a town; they are compared in pairs */

struct town {
    struct thing thing;
    struct perimeter perimeter;
};

/* What was measured of a unit's attack. It holds while the unit has a defender. */
struct attack {
    struct occasion occasion;
    struct footprint own_base, target_base;
    struct contact contact;
    const struct town *town; /* in which the target stands; may be NULL */
};

struct unit {
    struct thing thing;
    struct footprint base; /* a width or depth of 0 is not known */
    bool has_point, has_facing;
    doubt old_shape;       /* not 0 if it has changed formation since its size was given */
    struct footprint *way; /* where it has been in this phase, from its start on; empty if any of that is not known */
    size_t way_count;
    struct attack attack;
};

/* What was measured of the fire that is being judged. */
struct shot {
    struct footprint target_base;
    struct span range;
    struct cone_reach cone;
};

struct battle {
    struct journal journal;
    double table_width, table_depth; /* 0 if not given */

    /* From the rule set */
    double tolerance, cone_degrees, opportunity_range;

    struct shot shot;
    struct listing actions; /* of the present turn */
};

/* Those that return a truth are false after an error. */

/* placing.c */
bool flank_declare_town(struct battle *battle, struct town *town);
bool flank_declare_unit(struct battle *battle, struct unit *unit);
bool flank_set(struct battle *battle, struct unit *unit);
bool flank_move(struct battle *battle, struct unit *unit);
void flank_change_formation(struct battle *battle, struct unit *unit, struct value formation);
double flank_decimal(const struct journal *journal, const char *field, double fallback);
struct drawn_point flank_point(const struct item *item);
bool flank_is_placed(const struct unit *unit);
doubt flank_doubt_of_places(const struct unit *one, const struct unit *other);
struct value flank_length(double inches, doubt estimate); /* none for INFINITY */

/* The unit's order, place or presence has changed, which may have come before the test for an attack by it or on it. */
void flank_overtake(struct battle *battle, struct unit *unit);

/* attacks.c */
void flank_attack(struct battle *battle, struct unit *unit, struct unit *target);
bool flank_respond(struct battle *battle, struct unit *unit);
bool flank_form_square(struct battle *battle, struct unit *unit);
void flank_rout(struct battle *battle, struct unit *unit);
void flank_end_attack(struct battle *battle, struct unit *unit);

/* fire.c */
bool flank_fire(struct battle *battle, struct unit *gun, const struct unit *target);

/* position.c */
void flank_note_action(struct battle *battle, const struct unit *unit, const struct unit *target);
void flank_list_position(struct battle *battle);
const char *flank_spell(double number, struct arena *arena); /* "3.9" */

extern const struct fact flank_facts[];
extern const char *const flank_asked_names[];
extern const struct game_drawing flank_game_drawing;

#endif
