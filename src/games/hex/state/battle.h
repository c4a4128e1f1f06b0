/* The state of one hex game, and the functions that change it. Outside games/hex, it is only read. */
#ifndef HEXLINT_GAMES_HEX_STATE_BATTLE_H
#define HEXLINT_GAMES_HEX_STATE_BATTLE_H

#include "games/game.h"
#include "games/hex/state/attributes.h"
#include "games/hex/state/roster.h"

struct side {
    const char *name;
    const char *player; /* may be NULL */
    const char *declared_in;
    uint32_t positions_judged;
};

/* Rules see it once clock_show is called. */
struct clock {
    bool is_time_estimated, is_night_estimated;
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

    bool is_at_start; /* of that side's turn */
    bool is_movement_over;
};

/* What the saves so far have shown of the game program. */
struct habits {
    int disordered_winners;     /* of melees, less those that kept their order */
    int recoveries_in_own_turn; /* from disorder, less those that came with the end of the enemy's */
};

/* A unit that was named before it was declared. */
struct pending {
    struct item item;
    struct position at;
    uint32_t child; /* whose parent it is; NOBODY if "judge" named it */
    struct pending *next;
};

/* What lasts from one save to the next belongs in battle_snapshot.c too. */
struct battle {
    const struct hex_form *form;
    struct errors *errors;
    struct arena *arena;
    struct frame_recorder *recorder; /* may be NULL */
    struct judge *judge;             /* NULL in the set-up, and where only the position is wanted */

    struct store store;
    const struct hex_tables *tables;
    /* The contents of its blocks, to read. */
    const struct board *board;
    const struct event *event;
    const struct attack *attack;
    const struct coverage *coverage;

    struct roster roster;
    struct side sides[LIMIT_SIDES];
    uint32_t side_count;
    struct clock clock;
    struct phase phase; /* see battle_set_phase */
    struct course course;
    struct habits habits;
    enum board_trigger trigger;   /* that is being judged, or was last */
    enum moment_kind moment_kind; /* that is being judged */

    struct index_list active;   /* the units of which something holds for this phase alone */
    struct index_list burning;  /* the cells that have been said to burn */
    struct index_list in_sight; /* the cells that are, since the last "fog" */
    struct pending *pending;
    struct table evidence;              /* of its statements so far, by its hash */
    struct sight_lines *sight_lines;    /* what is known of its ground; games with the same may share it */
    struct look *look;                  /* of a whole game: what a side saw of it last; or NULL */
    struct stock *stock;                /* that the saves of one game share; else NULL */
    const struct stocked_unit *stocked; /* its units, if they all came from there; else NULL */
    uint32_t unseen_unit;               /* a unit that is on the map only in thought; NOBODY until one is needed */
    uint64_t unknown;                   /* the words of "unknown" that the record has used, until the judge is told */
    uint32_t uncharted;                 /* a bit for each aspect of the ground that the record says nothing of */
    bool takes_overlay;                 /* its terrain was unknown, so a second map may give it */
    bool has_new_losses;                /* in this phase */
    bool keeps_history;
    bool is_setup_over;
    bool has_play;
    const char *side_looking_ahead; /* or NULL */
};

static inline bool battle_has_map(const struct battle *battle)
{
    return battle->board->width > 0;
}

static inline bool battle_is_fogged(const struct battle *battle, uint32_t side)
{
    return side_is_fogged(battle->tables, side);
}

/* Ask again after rules have been judged. */
static inline struct event *battle_edit_event(struct battle *battle)
{
    return block_edit(battle->tables->event);
}

/* NULL if the field is UNSTATED or left out. */
static inline const struct item *item_at(const struct statement *statement, int field)
{
    return field != UNSTATED && statement->arguments[field].count > 0 ? statement->arguments[field].items : NULL;
}

/* Whether a value of the statement that is being applied is an estimate, by its own mark or the statement's. */
static inline bool battle_doubts(const struct battle *battle, const struct statement *statement, int field)
{
    return battle->event->marks.is_estimated || (field != UNSTATED && statement->arguments[field].is_estimated);
}

/* The functions that return bool give false after an error. */

/* lookup.c */
uint32_t battle_side_named(const struct battle *battle, const char *name); /* NOBODY if there is none */
uint32_t battle_side_meant(const struct battle *battle, const char *name); /* the same, in any language */
bool battle_require_side(const struct battle *battle, const char *name, struct position at, uint32_t *side);
bool battle_find_side(const struct battle *battle, const struct statement *statement, int field, uint32_t *side);
bool battle_find_units(struct battle *battle, const struct statement *statement, int field, struct index_list *units);
bool battle_find_unit(struct battle *battle, const struct statement *statement, int field, uint32_t *unit);
/* Makes the unit that the field names, if any, the parent of `child`. */
bool battle_take_parent(struct battle *battle, const struct statement *statement, int field, uint32_t child);
/* Settles the parents, or else the judged units, that were named before they were declared. */
void battle_settle_pending(struct battle *battle, bool are_parents);
/* The statement "judge". */
bool battle_choose_judged(struct battle *battle, const struct statement *statement);

/* ground.c: from VERB_MAP to VERB_BURNING, and the attributes of hexes. The statement has passed board_check. */
bool battle_apply_ground(struct battle *battle, const struct statement *statement);
/* See save_support.copy_ground. */
void battle_copy_ground(void *game, const void *source);
/* Declares one aspect of the ground unknown, until a statement gives some of it. */
void battle_forget_ground(struct battle *battle, enum aspect aspect);

/* setup.c: from VERB_SIDE to VERB_SEEN, and the attributes of the game */
bool battle_apply_setup(struct battle *battle, const struct statement *statement);
/* See game_board.note_rejected. */
void battle_note_rejected(void *game, const struct statement *statement);

/* declare.c: the statements "unit" and "place" */
bool battle_declare_unit(struct battle *battle, const struct statement *statement);
bool battle_place_units(struct battle *battle, const struct statement *statement);

/* losses.c */
struct amount unit_strength(const struct hex_tables *tables, uint32_t unit); /* 1 if it has none, or does not fight */
void battle_enlist(struct battle *battle, uint32_t unit);
void battle_count_loss(struct battle *battle, uint32_t unit, struct amount loss, bool is_estimate);
void battle_write_off(struct battle *battle, uint32_t unit);
bool battle_take_earlier_losses(struct battle *battle, const struct statement *statement);
void battle_restart_losses(struct battle *battle);

/* events.c: the verbs of the game file */
bool battle_apply_event(struct battle *battle, const struct event_form *form, const struct statement *statement);
void battle_show_event(struct battle *battle); /* tells the rules which it is */

/* fields.c */
struct field_values {
    struct value of[LIMIT_EVENT_FIELDS];
};
/* Whether the units and sides that they name are known. */
bool battle_check_fields(struct battle *battle, const struct statement *statement, const struct event_form *form);
/* Tells the rules those of the event. Without a statement, an attack's are unknown. */
void battle_show_fields(struct battle *battle, const struct statement *statement);
void battle_keep_fields(const struct battle *battle, struct field_values *kept);
void battle_restore_fields(struct battle *battle, const struct field_values *kept);

/* effects.c: what the event does to one of its actors, and the unit that it makes */
void battle_affect(struct battle *battle, const struct statement *statement, uint32_t unit);
void battle_spawn(struct battle *battle, const struct statement *statement);

/* attack.c */
uint32_t battle_attacking_side(const struct battle *battle);
/* Makes the event the phase's attack, unless it is automatic. False if it has nobody to attack. */
bool battle_aim(struct battle *battle);
void battle_set_attack(struct battle *battle, struct attack attack);
void battle_forget_attack(struct battle *battle);

/* unknowns.c: the statements "unknown" and "mismatch" */
bool battle_note_unknowns(struct battle *battle, const struct statement *statement);
bool battle_note_mismatch(struct battle *battle, const struct statement *statement);
void battle_declare_unknowns(struct battle *battle);

/* clock.c */
void clock_set(struct clock *clock, const struct item *date, int minutes); /* the date may be NULL */
void clock_find_night(struct clock *clock);
void clock_show(const struct clock *clock, const struct hex_tables *tables);
const struct message *clock_message(const struct clock *clock, struct arena *arena); /* NULL if it has no time */

/* moments.c */
void battle_fire(struct battle *battle, enum board_trigger trigger);
/* With TRIGGER_OF_VERB the moment has its own trigger; else that is filled in, as is what the game knows. */
void battle_fire_moment(struct battle *battle, enum board_trigger trigger, struct moment *moment);
/* Fires TRIGGER_MOVES_END if there are movers. `cap` says why no finding can be a violation, or is NULL. */
void battle_end_moves(struct battle *battle, const struct message *cap);
/* Fires TRIGGER_ATTACK_END if an attack is open. `cap` is as above. */
void battle_end_attack(struct battle *battle, const struct message *cap);
/* Gives the statement these marks, and returns those that it had. None suit what is judged apart from any statement. */
struct event_marks battle_swap_marks(struct battle *battle, struct event_marks marks);
void battle_set_phase(struct battle *battle, struct phase phase);

/* The unit's record, for what holds in this phase alone. */
static inline struct unit_record *battle_activate(struct battle *battle, uint32_t unit)
{
    struct unit_record *record = &battle->roster.units[unit];
    if (!record->is_active)
        record->is_active = index_list_add(&battle->active, battle->arena, unit);
    return record;
}

/* play.c */
/* Tells the judge that the record lacks or only infers these events; `events` has a bit for each. */
void battle_declare_coverage_gap(struct battle *battle, uint64_t events, bool is_inferred);
/* Likewise that no duty can be followed, if the record is one side's view. */
void battle_declare_fog_gap(struct battle *battle);
bool battle_start(struct battle *battle, struct position at);
bool battle_apply_clock(struct battle *battle, const struct statement *statement);
void battle_end_phase(struct battle *battle);
void battle_skip_play(struct battle *battle);
void battle_finish(struct battle *battle);

/* ahead.c: tries in thought each attack that a side could make now. */
void battle_try_attacks(struct battle *battle, uint32_t side);

/* unseen_attack.c: before a unit is lost. If saves show that the side whose view they are has lost it in the enemy's
 * turn, this tries in thought what the fog may hide of the attack. */
void battle_try_unseen_attack(struct battle *battle, uint32_t victim);
/* For an attack on a hex without an enemy. If it is an inferred one of that side, this tries it in thought. */
void battle_try_unseen_defender(struct battle *battle);

/* battle_snapshot.c: see save_support.snapshot. */
void battle_snapshot(struct snapshot *snapshot, void *game);

/* position.c */
bool battle_list(const void *game, struct listing *listing);
/* Null if the unit has none to show. The arena may own its text. */
struct datum battle_show_value(const struct battle *battle, uint32_t unit, const struct shown_value *shown,
                               struct arena *arena);

#endif
