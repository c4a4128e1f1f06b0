/* The state of a De la Guerre skirmish. It follows what the sheets say; what should have happened is for the
 * rule set to work out. The journal's arena owns all of it. */
#ifndef HEXLINT_GAMES_DELAGUERRE_SKIRMISH_H
#define HEXLINT_GAMES_DELAGUERRE_SKIRMISH_H

#include "games/delaguerre/attributes.h"
#include "games/delaguerre/verbs.h"
#include "games/model/attributes.h"
#include "games/model/effects.h"
#include "games/model/event.h"
#include "games/model/things.h"

enum status { STATUS_FIGHTING, STATUS_ROUTED, STATUS_WAITING, STATUS_OUT, STATUS_MERGED };

/* The rows of the fire tables, and cavalry. */
enum exposure {
    EXPOSURE_LINE,
    EXPOSURE_OPEN,
    EXPOSURE_SQUARE,
    EXPOSURE_CREW,
    EXPOSURE_COVER,
    EXPOSURE_FLANK,
    EXPOSURE_HORSE
};

/* The lines of the score table. */
enum deed {
    DEED_UNORDERED_RETURN,
    DEED_GUN_LOST,
    DEED_DISOBEDIENCE,
    DEED_FRENCH_DISOBEDIENCE,
    DEED_PLATOON_RIDDEN_DOWN,
    DEED_SQUAD_RIDDEN_DOWN,
    DEED_CREW_SABRED,
    DEED_PLATOON_ROUTED,
    DEED_SQUAD_ROUTED,
    DEED_CREW_ROUTED,
    DEED_REPULSE_BY_SQUARE,
    DEED_REPULSE_BY_GUN,
    DEED_NEAR_OBJECTIVE,
    DEED_MIDDLE_OBJECTIVE,
    DEED_FAR_OBJECTIVE,
    DEED_RALLY_POINT,
};

/* What a record may leave out altogether, beside the bits of its events. */
enum { NEEDS_UMPIRES = 1 << TRIGGER_ACT, NEEDS_CHIEFS = NEEDS_UMPIRES << 1 };

struct numbers {
    int *items;
    size_t count;
};

/* Something that costs a unit men, in words of the kind "hit", and how often it happened. */
struct cause {
    const char *singular, *plural;
    const char *circumstance; /* may be NULL */
    struct value count;
};

/* The losses that one firer's hits are worth; or all firers', if they are added up. */
struct share {
    const struct unit *firer;
    struct value carried, sum;
};

/* The hits on a unit and the losses that its sheet gives for them, until the two are compared. */
struct tally {
    struct cause *causes;
    size_t cause_count;
    struct share *shares;
    size_t share_count;
    struct numbers drawn, void_numbers;
    struct occasion last;
};

/* A rout whose cause may still follow, so that it has not been judged and scored. */
struct open_rout {
    struct occasion occasion; /* without an actor if there is none */
    const struct message *cap;
    struct unit *next;
};

/* What "kept" says of a unit. */
struct kept_sheet {
    const char *sheet;
    bool notes_hits;
};

struct objective {
    struct thing thing;

    bool was_taken_by[LIMIT_SIDES];
};

struct unit {
    struct thing thing;

    struct numbers numbers; /* that its men hold; none if that is not known */
    struct numbers down;
    struct tally tally;
    struct open_rout rout;
    struct occasion last_blow, order;
    doubt lack_of_sheet, lack_of_arrival;
    size_t card_row; /* among its side's, from 1; 0 until it is drawn */
};

struct award {
    struct thing *side;
    enum deed deed;
    struct value points;
    int turn; /* 0 for what is counted at the end */
    const struct message *cause;
};

struct claim {
    struct occasion occasion;
    struct value points;
};

struct skirmish {
    struct journal journal;
    struct table kept; /* a kept_sheet for each id or name that "kept" has given */
    struct unit *open_routs;
    struct award *awards;
    size_t award_count;
    struct claim *claims;
    size_t claim_count;
};

static inline int skirmish_time(const struct skirmish *skirmish)
{
    return get_number(skirmish, GAME_TIME);
}

extern const struct fact skirmish_facts[];
extern const char *const skirmish_asked_names[];
extern const struct game_drawing skirmish_game_drawing;

/* roster.c: the set-up, and the events that change who is who. They give false after an error. */
bool skirmish_set_up(struct skirmish *skirmish, int verb);
bool skirmish_split(struct skirmish *skirmish, struct unit *unit);
bool skirmish_merge(struct skirmish *skirmish, struct unit *unit, struct unit *other);
void skirmish_muster(struct skirmish *skirmish);
void unit_gains_sheet(struct unit *unit, const char *sheet); /* "" if it has no name */

/* tally.c */
void tally_add_cause(struct skirmish *skirmish, struct unit *unit, struct unit *attacker, struct cause cause,
                     struct value losses);
void tally_add_losses(struct skirmish *skirmish, struct unit *unit);

/* Compares the tally, and begins the next. */
void tally_settle(struct skirmish *skirmish, struct unit *unit);

/* Also forgets the losses and the part-losses. */
void tally_reset(struct unit *unit);

struct value tally_due(const struct tally *tally);
bool tally_makes_up(const struct unit *unit);          /* it evens out the tally before */
struct value tally_carried(const struct tally *tally); /* what would be carried over now */
struct value tally_recorded(const struct unit *unit);
const struct message *tally_name_causes(const struct tally *tally, struct arena *arena);
struct value unit_losses(const struct unit *unit);
struct value unit_standing(const struct unit *unit);

/* combat.c */
bool skirmish_fire(struct skirmish *skirmish, struct unit *unit, struct unit *target);
bool skirmish_melee(struct skirmish *skirmish, struct unit *unit, struct unit *target);
bool skirmish_charge(struct skirmish *skirmish, struct unit *unit, struct unit *target);

/* morale.c: routs, returns and orders. */
void unit_acts(struct skirmish *skirmish, struct unit *unit);
void unit_is_attacked(struct skirmish *skirmish, struct unit *unit, struct unit *attacker);
void unit_stands(struct skirmish *skirmish, struct unit *unit);
void unit_routs(struct skirmish *skirmish, struct unit *unit);
void unit_notes_breaking(struct skirmish *skirmish, struct unit *unit); /* after anything that may make it rout */

/* Judges and scores the routs that the present event can no longer be the cause of; at the end, all. */
void skirmish_close_routs(struct skirmish *skirmish);

void unit_rallies(struct skirmish *skirmish, struct unit *unit);
void unit_returns(struct skirmish *skirmish, struct unit *unit);
void unit_takes_order(struct skirmish *skirmish, struct unit *unit);
void unit_disobeys(struct skirmish *skirmish, struct unit *unit);

/* score.c. With `is_sure` false, the points may or may not count. */
void score_award(struct skirmish *skirmish, struct thing *side, enum deed deed, bool is_sure,
                 const struct message *cause);
void score_close(struct skirmish *skirmish);
void score_list(struct skirmish *skirmish);

#endif
