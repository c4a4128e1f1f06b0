/* The state of a battle with miniatures. It follows what the record says, and measures; what was due is for the rule
 * set to work out. The journal's arena owns all of it. */
#ifndef HEXLINT_GAMES_FLANK_BATTLE_H
#define HEXLINT_GAMES_FLANK_BATTLE_H

#include "games/flank/geometry.h"
#include "games/flank/verbs.h"
#include "games/model/event.h"
#include "games/model/things.h"

enum { MOST_CORNERS = 200 }; /* of a town; they are compared in pairs */

struct town {
    struct thing thing;
    struct perimeter perimeter;
};

/* What an attacker keeps of its attack, until the round of combat ends or it makes another. */
struct attack {
    struct unit *target; /* NULL if there is none */
    struct occasion occasion;
    bool is_measured;
    struct footprint own_base, target_base;
    struct contact contact;
    const struct town *town; /* in which the target stands; may be NULL */

    struct value stated_aspect, measured_aspect, rival_aspect, gap, overlap;
    struct value own_order, target_formation, target_deployed, inside; /* as the attack was made */
    bool obstacle;

    bool is_overtaken; /* see flank_overtake */
    bool tested, square_tried, target_routed, recalled;
    struct value failed, order_at_test, losses;
};

struct unit {
    struct thing thing;
    int arm, leader;
    bool guard, buildings;
    struct value formation, order, bases, response, max_losses, deployed;
    int removed_on_line; /* 0 while it is in play */

    struct footprint base; /* a width or depth of 0 is not known */
    bool has_point, has_facing;
    doubt old_shape; /* not 0 if it has changed formation since its size was given */

    /* Of this phase */
    bool moved;
    struct footprint *way; /* where it has been, from its start on; empty if any of that is not known */
    size_t way_count;

    bool stirred; /* in this turn it has moved, attacked or been set in another place */

    /* Of this round of combat */
    bool tested;
    struct attack attack;

    struct value opportunity_turn; /* none once its side's fire phase is over */
    int fires_since;
};

/* The fire that is being judged. Without positions, each value is none or unknown. */
struct shot {
    const struct unit *gun; /* NULL at any other time */
    bool is_measured;
    struct footprint target_base;
    struct span range;
    struct cone_reach cone;
    struct value distance, ahead, aside, behind, distance_in_cone, distance_to_cone;
};

struct battle {
    struct journal journal;
    double table_width, table_depth; /* 0 if not given */
    int turn, phase;
    struct thing *phasing_side;
    bool unfinished;

    /* From the rule set */
    double tolerance, cone_degrees, opportunity_range;

    struct unit *attacker; /* whose attack is being judged, or NULL */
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

extern const struct vocabulary flank_vocabulary;
extern const struct game_drawing flank_game_drawing;

#endif
