/* The state of a De la Guerre skirmish. It follows what the sheets say; what should have happened is for the
 * rule set to work out. The journal's arena owns all of it. */
#ifndef HEXLINT_GAMES_DELAGUERRE_SKIRMISH_H
#define HEXLINT_GAMES_DELAGUERRE_SKIRMISH_H

#include "games/delaguerre/verbs.h"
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
enum { NEEDS_UMPIRES = 1 << 29, NEEDS_CHIEFS = 1 << 30 };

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
    struct value noted; /* by "loss" */
    int felled;         /* by "draw" */
    bool has_loss_rows;
    bool is_loose;       /* a doubt that has its own finding leaves the sum a range */
    bool is_unconfirmed; /* only another sheet has one of the hits, though the unit's own notes hits */
    bool is_unsure;      /* the watches leave open how the unit stood at one of the hits */
    int arrears;         /* what the tally before was short of, or over if negative */
    bool was_one_sided;  /* that one had hits and no loss, or the reverse */
    struct occasion last;
    int last_time;
    const char *last_sheet;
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

struct side {
    struct thing thing;
    const char *nation;
    int chiefs;
    struct value score;
};

struct objective {
    struct thing thing;
    struct thing *near, *far, *rally, *holder; /* sides, or NULL */
    bool was_taken_by[LIMIT_SIDES];
};

struct unit {
    struct thing thing;

    /* As declared */
    int kind, men;
    struct value morale;
    const char *nation, *umpire;
    struct numbers numbers; /* that its men hold; none if that is not known */
    struct value commander_number;
    bool is_declared; /* and not split off */

    /* Its sheet */
    bool has_sheet, notes_hits;
    const char *sheet;
    doubt lack_of_sheet, lack_of_arrival;

    /* Now */
    int status;
    struct value formation, ground;
    struct value strength; /* without the commander, before any loss */
    struct value settled_losses;
    struct numbers down;
    bool commander_down;
    bool has_fought; /* since it was split */
    bool away;       /* cavalry: from its rally point */
    bool ever_rallied;
    bool began_away;
    int charges, rounds_fired, fetches;
    bool captured, was_captured;
    struct tally tally;
    struct unit *other_half;

    /* What it has suffered */
    struct unit *last_attacker;
    struct occasion last_blow;
    int last_blow_time;
    bool ridden_down, square_broken, is_cut_down;
    bool is_overdue; /* it has been reported for not routing */
    bool is_barred;  /* it has been reported for coming back without an order */
    int shelled_at;  /* cavalry: when a gun last fired at it, or -1 */
    struct value shelled_paces;
    struct unit *melee_enemy;
    int melee_time;
    bool beaten, must_retire;
    int routed_at, rallied_at; /* times; the latter is -1 if it is not noted */
    int broke_at;              /* since when it has had to rout, or -1 */
    struct open_rout rout;

    /* Its order */
    struct unit *target;
    struct occasion order;
    int task, contact, manner;
    bool ever_ordered, has_new_order, disobeyed, met_target;
    int melees_begun, times_fired;
};

struct award {
    struct side *side;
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
    int time;
    struct table kept; /* a kept_sheet for each id or name that "kept" has given */
    struct unit *open_routs;
    struct award *awards;
    size_t award_count;
    struct claim *claims;
    size_t claim_count;
    struct value claimed; /* while one is judged */
    bool is_over;
};

extern const struct vocabulary skirmish_vocabulary;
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
