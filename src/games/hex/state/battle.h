/* The state of one hex game, and the functions that change it. Only this folder includes it. */
#ifndef HEXLINT_GAMES_HEX_STATE_BATTLE_H
#define HEXLINT_GAMES_HEX_STATE_BATTLE_H

#include "games/game.h"
#include "games/hex/state/history.h"
#include "games/hex/state/roster.h"

/* Up to TRIGGER_EXIT, each has the number of its verb. */
enum trigger {
    TRIGGER_MOVE = VERB_MOVE,
    TRIGGER_CHARGE,
    TRIGGER_RETREAT,
    TRIGGER_ADVANCE,
    TRIGGER_FACE,
    TRIGGER_DETACH,
    TRIGGER_SPLIT,
    TRIGGER_REJOIN,
    TRIGGER_FIRE,
    TRIGGER_MELEE,
    TRIGGER_OVERRUN,
    TRIGGER_LOSS,
    TRIGGER_CAPTURE,
    TRIGGER_ELIMINATE,
    TRIGGER_EXIT,
    TRIGGER_AUTO_FIRE,
    TRIGGER_EVENT,  /* before any event on units */
    TRIGGER_CHANGE, /* after anything that changed units */
    TRIGGER_MISMATCH,
    TRIGGER_TURN,
    TRIGGER_NIGHTFALL,
    TRIGGER_DAYBREAK,
    TRIGGER_PHASE,
    TRIGGER_POSITION, /* at the end of a phase in which a side could move */
    TRIGGER_PHASE_END,
    TRIGGER_MOVES_END, /* before an attack or the end of a phase, if units have moved since the last */
};

/* What a record may lack altogether. */
enum need {
    NEED_NIGHT = 1,
    NEED_MOVES = 2,
    NEED_CAPTURES = 4,
    NEED_CHARGES = 8,
    NEED_HISTORY = 16, /* never lacking, but only kept for a rule set that needs it */
    NEED_TERRAIN = 1 << 8,
    NEED_ELEVATION = 1 << 9,
    NEED_ROADS = 1 << 10,
    NEED_HEXSIDES = 1 << 11,
    NEED_BRIDGES = 1 << 12,
    NEED_SIDES = 1 << 13,
    NEED_ARMS = 1 << 14,
    NEED_CLASSES = 1 << 15,
    NEED_ORDER = 1 << 16,
    NEED_FORMATIONS = 1 << 17,
    NEED_FACINGS = 1 << 18,
    NEED_STRENGTHS = 1 << 19,
    NEED_PARENTS = 1 << 20,
    NEED_BRIGADES = 1 << 21,
    NEED_TIME = 1 << 22,
    NEED_TURNS = 1 << 23,
    NEED_PHASES = 1 << 24,
    NEED_ACTING = 1 << 25,
    NEED_ENFORCEMENT = 1 << 26,
    NEED_TURN_STARTS = 1 << 27, /* of a value that is remembered for a turn; never lacking, but it may be in doubt */
};

/* Of one arm of a side, in the measure of unit_strength. Skirmishers count as infantry. */
struct loss_tally {
    struct amount fielded;
    struct amount lost[VIEW_COUNT];
    bool is_fielded_estimated, is_loss_estimated;
};

struct side {
    const char *name;
    const char *player; /* may be NULL */
    int edge;           /* may be UNSTATED */
    estimates estimated;
    const char *declared_in;
    uint32_t positions_judged;
    struct loss_tally loss_tallies[ARM_COUNT];
    bool has_earlier_losses; /* the record states those before its set-up */
};

struct clock {
    bool has_time, has_turn, has_date;
    bool may_lack_time;
    bool may_have_passed_turn; /* since the last that the record shows */
    int turn;
    int day; /* counted from the first time stated */
    int date_of_day_0;
    int minutes;
    int previous_turn; /* or UNSTATED */
    int elapsed;       /* minutes since that began */

    bool has_night_hours, is_night;
    int dusk, dawn;
    int night, first_night; /* the present or coming one, numbered by the day on which it ends */
};

struct phase {
    bool is_open;
    bool is_estimated;
    uint32_t side;
    int kind;
    struct position at;
    enum basis basis;
    const struct message *evidence;
};

/* How far play has come, in the terms of a save's header. */
struct course {
    uint32_t side;       /* to move, or NOBODY */
    uint32_t first_side; /* in each turn, or NOBODY */
    int phase_number;
    bool is_saved;    /* the set-up is a save */
    bool is_at_start; /* of that side's turn */
    bool is_movement_over;
};

/* What the saves so far have shown of the game program. */
struct habits {
    int disordered_winners;     /* of melees, less those that kept their order */
    int recoveries_in_own_turn; /* from disorder, less those that came with the end of the enemy's */
};

struct fog {
    uint32_t disclosure; /* counts them; 0 without a fog of war */
    uint32_t side;       /* whose view the record is */
};

/* The statement that is being applied, if it acts on units. */
struct event {
    int verb;
    struct position at;
    bool is_estimated;
    enum basis basis;
    const struct message *evidence; /* if it is inferred */
    bool is_automatic;
    struct index_list named;  /* as the statement has them, with any that are gone */
    struct index_list actors; /* those that it is applied to */
    struct index_list path;
    uint32_t hex;
    uint32_t other; /* the captor, or the unit that was detached */
    struct amount amount;
    bool has_amount;
    struct value difference; /* that a "mismatch" states */
};

/* The last attack of the phase. */
struct attack {
    struct index_list attackers, defenders;
    uint32_t target;
    int result; /* may be UNSTATED */
};

struct area_hex {
    int value;
    bool is_estimated, is_value_estimated;
};

struct area {
    struct index_list cells;
    struct table by_cell; /* to struct area_hex */
};

/* A unit that was named before it was declared. */
struct pending {
    struct item item;
    struct position at;
    uint32_t child; /* whose parent it is; NOBODY if "judge" named it */
    struct pending *next;
};

struct battle {
    struct errors *errors;
    struct arena *arena;
    struct judge *judge; /* NULL in the set-up, and where only the position is wanted */

    struct store store;
    struct board board;
    struct roster roster;
    struct side sides[LIMIT_SIDES];
    uint32_t side_count;
    struct table areas;
    bool is_campaign;
    struct stated_number final_turn;
    estimates estimated;

    struct clock clock;
    struct phase phase;
    struct course course;
    struct habits habits;
    struct fog fog;
    uint32_t unseen_unit; /* a unit that is on the map only in thought; NOBODY until one is needed */
    struct event event;
    struct attack attack;
    struct history history;
    struct moment moment; /* that is being judged */

    /* The units that events have changed in this phase. Any other statement but the clock's may change all. */
    struct index_list touched;
    bool are_all_touched;

    struct index_list movers; /* since the last TRIGGER_MOVES_END; each has is_on_the_move */

    struct pending *pending;
    uint32_t lacking_verbs, inferred_verbs;
    uint32_t unknown; /* the needs that the record has declared unknown, until the judge is told */
    bool is_excerpt;
    bool is_setup_over;
    bool has_play;
    bool is_unfinished;
    const char *side_looking_ahead; /* or NULL */
};

static inline const struct unit_state *battle_state_of(const struct battle *battle, uint32_t unit)
{
    return &battle->roster.units[unit].states[VIEW_NOW];
}

/* Whether the record shows only part of this side. */
static inline bool battle_is_fogged(const struct battle *battle, uint32_t side)
{
    return battle->fog.disclosure > 0 && side != battle->fog.side;
}

/* Whether the side that acts is the enemy of the one whose view the record is. */
static inline bool battle_judges_through_fog(const struct battle *battle)
{
    return battle_is_fogged(battle, battle->phase.side) && battle->phase.is_open;
}

/* The functions that return bool give false after an error. */

/* lookup.c */
uint32_t battle_side_named(const struct battle *battle, const char *name); /* NOBODY if there is none */
uint32_t battle_side_meant(const struct battle *battle, const char *name); /* the same, in any language */
bool battle_require_side(const struct battle *battle, const char *name, struct position at, uint32_t *side);
bool battle_find_side(const struct battle *battle, const struct statement *statement, uint32_t *side);
bool battle_find_units(struct battle *battle, const struct statement *statement, const char *field,
                       struct index_list *units);
bool battle_find_unit(struct battle *battle, const struct statement *statement, const char *field, uint32_t *unit);

/* Makes the unit that the statement names as "parent", if any, the parent of `child`. */
bool battle_take_parent(struct battle *battle, const struct statement *statement, uint32_t child);

/* Settles the parents, or else the judged units, that were named before they were declared. */
void battle_settle_pending(struct battle *battle, bool are_parents);

/* The statement "judge". */
bool battle_choose_judged(struct battle *battle, const struct statement *statement);

uint32_t battle_attacking_side(const struct battle *battle);

/* Makes the event's actors the attackers of its hex. False if no enemy of theirs stands there. */
bool battle_aim(struct battle *battle);

/* setup.c: from VERB_CAMPAIGN to VERB_SEEN */
bool battle_apply_setup(struct battle *battle, const struct statement *statement);

/* Takes over whichever of men, guns, facing, order, formation and behind the statement gives. */
void unit_take_values(struct unit_state *state, const struct statement *statement);

/* See game_kind.note_rejected. */
void battle_note_rejected(void *game, const struct statement *statement);

/* losses.c. A unit's strength is its men or its guns, and 1 for an officer or a wagon. */
struct amount unit_strength(const struct unit *unit);
void battle_enlist(struct battle *battle, uint32_t index);
void battle_count_loss(struct battle *battle, uint32_t index, struct amount loss, bool is_estimate);
void battle_write_off(struct battle *battle, uint32_t index);
bool battle_take_earlier_losses(struct battle *battle, const struct statement *statement);
void battle_restart_losses(struct battle *battle);

/* events.c: from VERB_MOVE to VERB_RELEASE */
bool battle_apply_event(struct battle *battle, const struct statement *statement);

/* unknowns.c: the statements "unknown" and "mismatch" */
bool battle_note_unknowns(struct battle *battle, const struct statement *statement);
bool battle_note_mismatch(struct battle *battle, const struct statement *statement);
void battle_declare_unknowns(struct battle *battle);

/* clock.c */
void clock_set(struct clock *clock, const struct statement *statement);
void clock_find_night(struct clock *clock);
const struct message *clock_message(const struct clock *clock, struct arena *arena); /* NULL if it has no time */

/* moments.c */
void battle_fire(struct battle *battle, enum trigger trigger);
void battle_fire_moment(struct battle *battle, struct moment moment);

/* Fires TRIGGER_MOVES_END if there are movers. `cap` says why no finding can be a violation, or is NULL. */
void battle_end_moves(struct battle *battle, const struct message *cap);

/* For what is judged apart from any statement. */
void event_forget_marks(struct event *event);

/* play.c */

/* Tells the judge that the record lacks or only infers these events; `verbs` has a bit for each. */
void battle_declare_coverage_gap(struct battle *battle, uint32_t verbs, bool is_inferred);
bool battle_start(struct battle *battle, struct position at);
bool battle_apply_clock(struct battle *battle, const struct statement *statement);
void battle_apply_burning(struct battle *battle, const struct statement *statement);
void battle_skip_play(struct battle *battle);
void battle_finish(struct battle *battle);

/* ahead.c: tries in thought each attack that a side could make now. */
void battle_try_attacks(struct battle *battle, uint32_t side);

/* unseen_attack.c: before a unit is eliminated. If saves show that the side whose view they are has lost it in the enemy's
 * turn, this tries in thought what the fog may hide of the attack. */
void battle_try_unseen_attack(struct battle *battle, uint32_t victim);

/* For an attack on a hex without an enemy. If it is an inferred melee of that side, this tries it in thought. */
void battle_try_unseen_defender(struct battle *battle);

/* position.c */
bool battle_list(const void *game, struct listing *listing);

#endif
