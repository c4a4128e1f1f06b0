/* What a game file says of a game on a hex board, in the shape in which play needs it. It never changes once it is
 * read. hexlint-game(5) describes the elements. */
#ifndef HEXLINT_GAMES_HEX_FORM_FORM_H
#define HEXLINT_GAMES_HEX_FORM_FORM_H

#include "draw/drawing.h"
#include "games/file/game_file.h"
#include "games/hex/state/doubts.h"
#include "record/hex_fields.h"
#include "rules/vocabulary.h"

/* For a choice that is not made, and for the place of a field, attribute or event that is not there. */
enum { UNSTATED = -1 };

/* The handle of a unit, side or bridge is its place in the battle's list, and that of a hex its cell. A step's is the
 * cell that it enters times HEX_SIDES, plus the side through which it does. */
enum hex_type {
    TYPE_UNIT = TYPE_FIRST_GAME,
    TYPE_HEX,
    TYPE_SIDE,
    TYPE_BRIDGE,
    TYPE_STEP,
    TYPE_TERRAIN,
    TYPE_HEXSIDE,
    TYPE_ARM,
    TYPE_PHASE,
    TYPE_VERB,
    TYPE_DIRECTION,
    TYPE_ARC,
    TYPE_FIRST_DECLARED, /* the file's other choices follow */
    TYPE_UNITS = TYPE_LIST + TYPE_UNIT,
    TYPE_HEXES = TYPE_LIST + TYPE_HEX,
};

/* What a record may lack altogether. */
enum need {
    NEED_NIGHT = 1,
    NEED_MOVES = 1 << 1,
    NEED_CAPTURES = 1 << 2,
    NEED_HISTORY = 1 << 3, /* never lacking, but only kept for a rule set that needs it */
    NEED_TERRAIN = 1 << 4,
    NEED_ELEVATION = 1 << 5,
    NEED_ROADS = 1 << 6,
    NEED_HEXSIDES = 1 << 7,
    NEED_BRIDGES = 1 << 8,
    NEED_SIDES = 1 << 9,
    NEED_ARMS = 1 << 10,
    NEED_FACINGS = 1 << 11,
    NEED_STRENGTHS = 1 << 12,
    NEED_PARENTS = 1 << 13,
    NEED_TIME = 1 << 14,
    NEED_TURNS = 1 << 15,
    NEED_PHASES = 1 << 16,
    NEED_ACTING = 1 << 17,
    NEED_ENFORCEMENT = 1 << 18,
    NEED_TURN_STARTS = 1 << 19, /* of a value that is remembered for a turn; never lacking, but it may be in doubt */
    NEED_FIRST_DECLARED = 1 << 20,
};

/* The triggers that every hex game has. They follow those of its events. */
enum board_trigger {
    TRIGGER_OF_VERB = -1, /* one of those */
    TRIGGER_EVENT,        /* before any event */
    TRIGGER_CHANGE,       /* after anything that changed units */
    TRIGGER_MISMATCH,
    TRIGGER_TURN,
    TRIGGER_NIGHTFALL,
    TRIGGER_DAYBREAK,
    TRIGGER_PHASE,
    TRIGGER_POSITION, /* at the end of a phase in which a side could move */
    TRIGGER_PHASE_END,
    TRIGGER_MOVES_END,  /* before an attack or the end of a phase, if units have moved since the last */
    TRIGGER_ATTACK_END, /* after that, if an attack has been made since the last */
    BOARD_TRIGGERS,
};

/* One part of a condition such as "arm: gun, tank; morale: not broken". */
struct option_test {
    int attribute;
    uint64_t options; /* a bit for each that passes */
    bool passes_none;
};

/* Zeroed, every unit passes. */
struct unit_test {
    const struct option_test *parts;
    size_t count;
};

/* What an attribute is where the record does not give it. */
struct attribute_default {
    struct unit_test when;
    value_word value;    /* plain, WORD_NONE or WORD_UNKNOWN */
    uint64_t options;    /* that an unknown choice may be; 0 for all */
    bool is_from_parent; /* the value holds only until the unit has a parent, whose it then takes */
};

enum attribute_type { ATTRIBUTE_NUMBER, ATTRIBUTE_AMOUNT, ATTRIBUTE_FLAG, ATTRIBUTE_CHOICE, ATTRIBUTE_TEXT };

/* The attributes that the board itself defines come first. */
enum {
    ATTRIBUTE_ARM,
    ATTRIBUTE_FACING,
    ATTRIBUTE_TERRAIN,
    ATTRIBUTE_ELEVATION,
    ATTRIBUTE_ROAD,
    ATTRIBUTE_EDGE,
    BOARD_ATTRIBUTES
};

enum { SEEN_NOT, SEEN_EXACTLY };

struct hex_attribute {
    const char *name;
    int owner; /* TYPE_UNIT, TYPE_HEX, TYPE_SIDE, or 0 for the game */
    enum attribute_type type;
    int rule_type;
    const char *const *options; /* of a choice */
    int option_count;
    bool takes_unknown; /* its fields have that word after the options */
    bool may_be_negative;

    bool is_fact;
    int aspect;                                /* under which it is in doubt */
    const struct declared_attribute *declared; /* NULL for one of the board's */
    value_word blank;                          /* what is stated of it until a record says more */

    int declaring_field; /* of the statement that declares its owner */

    /* The rest is of a unit's. */
    bool is_derived; /* rules see something else than what is stated: by one of the next four */
    struct unit_test only;
    value_word otherwise; /* for the units that fail that */
    const struct attribute_default *defaults;
    size_t default_count;
    int presumed_in; /* the attribute that holds its likely value while it is unknown */
    int presumes;    /* the other way */

    int setting_field; /* of the event that sets attributes */
    bool is_set_by_event;
    bool can_change;     /* for that or any other reason, so that rules may ask for it at the start of the phase */
    bool is_tested;      /* by what derives another */
    bool is_inherited;   /* by a unit that is made from this one */
    bool ends_with_move; /* a flag */
    int seen;            /* by the enemy: SEEN_NOT, SEEN_EXACTLY, or in steps of this size */
    struct unit_test restated; /* for which units hexlint writes it when it declares them itself */
};

enum effect_kind {
    EFFECT_MOVE,
    EFFECT_PLACE,
    EFFECT_TURN,
    EFFECT_REMOVE,
    EFFECT_ATTACK,
    EFFECT_ADD,
    EFFECT_SUBTRACT,
    EFFECT_SPAWN,
    EFFECT_MERGE,
    EFFECT_CHANGE_SIDE,
    EFFECT_END_PHASE,
    EFFECT_SET,
    EFFECT_HIDE,
    EFFECT_REVEAL,
    EFFECT_ADOPT, /* sets the parent */
};

struct effect {
    enum effect_kind kind;
    struct unit_test when;
    int attribute;       /* UNSTATED in an addition or subtraction means the unit's strength */
    int field;           /* that gives the value; else UNSTATED, and it is `constant` */
    value_word constant; /* plain, WORD_NONE or WORD_UNKNOWN */
    int presumed_field;
    bool is_loss;
    bool is_on_new_unit;
};

/* A field that no effect uses, and that rules see under its name. */
struct field_fact {
    int field;
    int place; /* among the form's field columns */
    bool is_none_if_omitted;
};

struct field_column {
    const char *name;
    enum field_type field_type;
    int type; /* in the rules */
    const char *const *options;
    bool is_of_attack; /* it holds until the next attack */
};

struct event_form {
    const struct verb *verb;
    const struct effect *effects;
    size_t effect_count;
    uint32_t kinds; /* a bit for each kind among them */

    /* Places of fields. If it names units, they are in the first. */
    int units, hexes, amount, captor, defenders, automatic, new_id, new_name;
    const struct field_fact *facts;
    size_t fact_count;

    int automatic_trigger;
    int counter;    /* its place among the events that are counted for each unit in a phase */
    uint64_t needs; /* that go unmet where a record lacks it */
    bool is_forced; /* a move that the player does not choose */
    bool follows_attack;
    const char *refusal; /* for a unit that cannot change side; a marked id whose %s takes its id; may be NULL */
};

static inline bool event_has(const struct event_form *event, enum effect_kind kind)
{
    return event->kinds >> kind & 1;
}

enum { LETTER_OF_UNKNOWN_ARM = 'u' };

struct arm_form {
    int strength;  /* the attribute that measures it, or UNSTATED */
    int counts_as; /* the arm under which its losses are listed */
    bool fights;   /* else it counts as 1, whatever its strength */
    bool leads;    /* see struct arm_notation */
    const char
        *detachment; /* the letters before the number in the id of one that is detached, as in "1.3/s2"; or NULL */
    enum drawn_symbol symbol;
    char letter;
    int level; /* in a stack, a higher one lies on top */
};

/* Of a terrain or a kind of hexside. */
struct ground_form {
    enum drawn_style style;
    const char *colour; /* "#rrggbb", or NULL */
    char letter;
    int height;       /* in levels of elevation that it adds to block the sight */
    bool gives_cover; /* what stands in it is seen only from next door */
    bool is_off_board;
    bool leads_across; /* a hexside that joins its hexes, as a road does */
};

struct phase_form {
    bool has_moves;   /* positions are judged when it ends */
    bool is_reaction; /* the side acts in its enemy's turn */
    bool is_whole_turn;
};

/* A word of the statement "unknown". */
struct unknown_word {
    uint64_t needs;
    enum aspect ground; /* 0 unless it is an aspect of the map */
    const struct message *reason;
};

/* An attack that --ahead tries. */
struct attack_in_thought {
    int event;
    int phase;
    struct unit_test by;
    struct unit_test joined_by; /* friends in the attacker's hex; none if it has no parts */
    const char *thought;        /* a marked id whose %s takes the hex */
};

/* A unit that the fog may hide. */
struct unseen_unit {
    const char *name;
    bool is_defender;
    const struct effect *values;
    size_t value_count;
};

/* A column of "show", or a trait of a counter. */
enum shown_kind {
    SHOWN_VALUE,
    SHOWN_LEAST,
    SHOWN_MOST,
    SHOWN_ID,
    SHOWN_NAME,
    SHOWN_SIDE,
    SHOWN_HEX,
    SHOWN_PARENT,
    SHOWN_HIDDEN
};

struct shown_value {
    const char *name;
    enum shown_kind kind;
    int attribute;
    struct unit_test when;
    bool is_for_scripts_only;
};

struct shown_values {
    const struct shown_value *items;
    size_t count;
};

struct counter_form {
    struct shown_values traits;
    const int *captions; /* attributes; the first that a unit has is written on it */
    size_t caption_count;
    bool joins_captions; /* all are, with "-" between */
    int badge;           /* the choice attribute that marks a unit as shaken or broken, or UNSTATED */
    const enum drawn_order *badges;
    const char *badge_unknown; /* its word in the key */
};

/* What a fact that the file names is made of. The fact's detail is its place among these. */
struct named_fact {
    int attribute, option, event;
    struct unit_test when;
    const int *levels; /* by option: the text attribute that names a command, or UNSTATED for the whole side */
    int level_count;
};

struct hex_form {

    struct hex_notation notation;

    const struct hex_attribute *attributes;
    int attribute_count;
    int strength; /* the attribute that measures most units, or UNSTATED */
    const int *ended_by_move;
    size_t ended_by_move_count;

    const char *const *terrain_words,
        *const *hexside_words, *const *arm_words, *const *phase_words, *const *event_words, *const *directions;
    int terrain_count, hexside_count, arm_count, phase_count, event_count;
    const struct ground_form *terrains, *hexsides;
    const struct arm_form *arms;
    const struct phase_form *phases;
    int moving_phase;     /* the first that has moves */
    bool has_detachments; /* so that the ids of counters tell of others */
    bool has_clock;       /* a turn must give its time */

    const struct event_form *events; /* a verb's code is its place here, and also the number of its trigger */
    int first_board_trigger;
    uint64_t loss_events, reveal_events, optional_events; /* a bit for each */
    int counter_count;
    const struct field_column *field_columns;
    int field_column_count;
    const int *arms_of_losses; /* by field of "losses" */

    const struct unknown_word *unknown_words;
    const struct named_fact *named_facts;
    const struct fraction *odds; /* of each option of the choice "odds", then one of 0/0; or NULL */

    const struct attack_in_thought *attacks_ahead;
    size_t attack_ahead_count;
    int unseen_attack; /* the event that is tried through the fog, or UNSTATED */
    const struct unseen_unit *unseen_units;
    size_t unseen_unit_count;

    struct shown_values columns;
    const struct listing_column *listing_columns;
    struct counter_form counter;
};

static inline int form_trigger(const struct hex_form *form, enum board_trigger trigger)
{
    return form->first_board_trigger + (int)trigger;
}

/* NULL for a verb of the board's or a common one. */
static inline const struct event_form *form_event(const struct hex_form *form, const struct verb *verb)
{
    return verb->role != ROLE_COMMON && verb->code < form->event_count ? &form->events[verb->code] : NULL;
}

/* Its place, or UNSTATED. */
int form_find_attribute(const struct hex_form *form, int owner, const char *name);

enum edge { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST };

#endif
