/* The verbs that every game on a hex board has, the places of their fields, and where a reader of another program's
 * files finds the words that are the game's own. */
#ifndef HEXLINT_RECORD_HEX_FIELDS_H
#define HEXLINT_RECORD_HEX_FIELDS_H

#include "record/grammar.h"

/* The codes below these are those of the game file's events. */
enum hex_verb {
    VERB_MAP = 64,
    VERB_TERRAIN,
    VERB_ELEVATION,
    VERB_ROAD,
    VERB_NAMES,
    VERB_UNCHARTED,
    VERB_ELSEWHERE,
    VERB_HEXSIDE,
    VERB_BRIDGE,
    VERB_BURNING,

    VERB_SIDE,
    VERB_NIGHT,
    VERB_START,
    VERB_UNIT,
    VERB_PLACE,
    VERB_JUDGE,
    VERB_AREA,
    VERB_LOSSES,
    VERB_UNKNOWN,
    VERB_MISMATCH,
    VERB_FOG,
    VERB_SEEN,

    VERB_TURN,
    VERB_PHASE,
    VERB_UNFINISHED,
    VERB_GAP,
    VERB_OF_ATTRIBUTE, /* plus the place of the attribute of hexes or of the game that it gives */
};

/* Of "judge", and of every event on units. */
enum { EVENT_FIELD_UNITS };
enum { MAP_FIELD_COLUMNS, MAP_FIELD_ROWS, MAP_FIELD_TOP, MAP_FIELD_STAGGER, MAP_FIELD_FACINGS, MAP_FIELD_NAMES };

/* Also of elsewhere, which has no hexes. */
enum { TERRAIN_FIELD_TERRAIN, TERRAIN_FIELD_HEXES };

enum { ELEVATION_FIELD_LEVEL, ELEVATION_FIELD_HEXES };

/* Also of uncharted, burning and seen. */
enum { ROAD_FIELD_HEXES };

enum { NAMES_FIELD_HEX, NAMES_FIELD_NAMES };
enum { HEXSIDE_FIELD_KIND, HEXSIDE_FIELD_FROM, HEXSIDE_FIELD_TO };
enum { BRIDGE_FIELD_FROM, BRIDGE_FIELD_TO };
enum { SIDE_FIELD_NAME, SIDE_FIELD_EDGE, SIDE_FIELD_PLAYER };
enum { NIGHT_FIELD_FROM, NIGHT_FIELD_TO };
enum {
    START_FIELD_DATE,
    START_FIELD_TIME,
    START_FIELD_TURN,
    START_FIELD_SIDE,
    START_FIELD_PHASE,
    START_FIELD_SAVED,
    START_FIELD_FINAL
};
/* The others of "unit" are where the game file has them. */
enum { UNIT_FIELD_ID, UNIT_FIELD_SIDE, UNIT_FIELD_ARM, UNIT_FIELD_AT };
enum { PLACE_FIELD_UNITS, PLACE_FIELD_HEX, PLACE_FIELD_FACING, PLACE_FIELD_HIDDEN };
enum { AREA_FIELD_NAME, AREA_FIELD_HEXES, AREA_FIELD_VALUE };
/* The others are named after arms. */
enum { LOSSES_FIELD_SIDE };
enum { UNKNOWN_FIELD_FACTS };
enum { MISMATCH_FIELD_TEXT, MISMATCH_FIELD_UNITS };
enum { FOG_FIELD_SIDE };
enum { TURN_FIELD_NUMBER, TURN_FIELD_DATE, TURN_FIELD_TIME };
enum { PHASE_FIELD_SIDE, PHASE_FIELD_KIND };

/* The events that whoever knows only positions has to tell. */
enum plain_event {
    PLAIN_MOVE,
    PLAIN_RETREAT,
    PLAIN_TURN,
    PLAIN_LOSS,
    PLAIN_ELIMINATION,
    PLAIN_EXIT,
    PLAIN_SETTING,
    PLAIN_HIDING,
    PLAIN_REVEALING,
    PLAIN_EVENTS
};

/* Here and below, a field that is not there is -1. */
struct event_notation {
    const struct verb *verb; /* NULL if the game has no such event */
    int hexes, facing, amount;
    int defenders; /* of an attack that names them, and not their hex */
};

struct arm_notation {
    int strength; /* the field of "unit" that measures it */
    bool leads;   /* it goes along with an attack, and makes none */
    /* By field of "unit": the option that holds for it where that is left out, if that depends on the arm; or NULL. */
    const char *defaults[LIMIT_FIELDS];
};

/* Another word for a terrain. */
struct terrain_alias {
    const char *word;
    int terrain;
};

struct terrain_words {
    const char *const *words;
    const char *last;                    /* of those, as an example */
    const struct terrain_alias *aliases; /* they end at the first without a word */
};

/* What the readers of other programs' files need to know of a hex game besides its verbs. */
struct hex_notation {
    const struct verb *unit;
    int facing, parent, name, hidden, expected; /* its fields */
    int setting_fields[LIMIT_FIELDS];           /* for each of those, that of PLAIN_SETTING which changes it */
    int captions[LIMIT_FIELDS];                 /* those that a counter bears together, as in "4-6" */
    size_t caption_count;
    const struct arm_notation *arms;
    size_t arm_count;
    const char *const *sides; /* the only names that sides may have, NULL-terminated; or NULL for any */

    struct event_notation events[PLAIN_EVENTS];
    const struct event_notation *attacks;                  /* they end at the first without a verb */
    const struct event_notation *near_attack, *far_attack; /* where only the distance tells; may be NULL */
    const char *const *never_shown; /* the events that no change of a position proves; NULL-terminated */
    bool has_entry;                 /* an event brings units onto the map */

    /* The game has phases that come in a fixed order, or its move takes one hex. Then only the ends of a move count, and
     * whoever knows positions has two more events to tell. */
    bool moves_by_ends;
    struct event_notation entry, advance;
    bool retreats_far; /* its retreat takes a list of hexes, and the file does not say that it is one step */
    int attack_reach;  /* from how many hexes at most a unit can be attacked */
    const char *const *phases;
    uint64_t moving_phases, reaction_phases; /* a bit for each */

    struct terrain_words terrains;
    const char *off_board;   /* the terrain of what is no hex, or NULL */
    const char *usual_phase; /* for a record that does not show which it is */
};

#endif
