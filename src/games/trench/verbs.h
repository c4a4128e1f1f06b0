/* The statements of a trench assault, and their words. */
#ifndef HEXLINT_GAMES_TRENCH_VERBS_H
#define HEXLINT_GAMES_TRENCH_VERBS_H

#include "games/model/journal.h"

/* The events come first, and each is also a trigger. */
enum trench_verb {
    VERB_ATTACK,
    VERB_REACH,
    VERB_CROSS,
    VERB_WITHDRAW,
    VERB_SHELL,
    VERB_HIT,
    VERB_SOLO,
    VERB_FIRE,
    VERB_SILENCE,
    VERB_PLACE,
    VERB_RETIRE,
    VERB_ELIMINATE,
    VERB_MODE,
    VERB_BOMBARD,
    VERB_ENTER,
    VERB_END,
    VERB_PERIOD,
    VERB_DEAL,
    TRIGGER_PLACING,
    TRIGGER_RESUME,
    TRIGGER_PERIOD_END,
    VERB_SIDE,
    VERB_FRONT,
    VERB_UNIT,
};

/* The places of the fields that solo play builds. An event on a unit has that first. */
enum { EVENT_FIELD_UNIT };
enum { DEAL_FIELD_VERSION, DEAL_FIELD_SEED, DEAL_FIELD_SEAL };
enum { PERIOD_FIELD_NUMBER };
enum { FIRE_FIELD_SECTOR = EVENT_FIELD_UNIT + 1, FIRE_FIELD_DIE };
enum { PLACE_FIELD_SECTOR = EVENT_FIELD_UNIT + 1, PLACE_FIELD_LINE, PLACE_FIELD_STRENGTH };
enum { RETIRE_FIELD_RETREAT = EVENT_FIELD_UNIT + 1, RETIRE_FIELD_CAUSE };
enum { MODE_FIELD_MODE, MODE_FIELD_DIE };
enum { BOMBARD_FIELD_SECTOR, BOMBARD_FIELD_CM, BOMBARD_FIELD_MARKER };

enum trench_type {
    TYPE_SECTOR = TYPE_FIRST_OWN,
    TYPE_ARM,
    TYPE_QUALITY,
    TYPE_LINE,
    TYPE_PROGRESS,
    TYPE_OUTCOME,
    TYPE_CAUSE,
    TYPE_MODE,
    TYPE_TIMING,
    TYPE_BEARING,
};

enum arm { ARM_INFANTRY, ARM_MACHINE_GUN, ARM_TANK, ARM_MORTAR, ARM_ARTILLERY, ARM_OFF_TABLE, ARM_AIRCRAFT };
enum line { LINE_FIRST, LINE_SECOND, LINE_REAR };
enum progress { PROGRESS_APPROACHING, PROGRESS_AT_WIRE, PROGRESS_ACROSS };
enum morale_outcome { OUTCOME_OPEN, OUTCOME_REAR, OUTCOME_STAYS, OUTCOME_UNTESTED };
enum timing { TIMING_NOT_YET, TIMING_AT_ONCE, TIMING_PERIOD_END, TIMING_OVERDUE };

enum { DEALT_LINES = LINE_SECOND + 1, DIE_FACES = 6 };

/* The words of the events, in the order of their enum. */
#define TRENCH_EVENTS                                                                                                  \
    "attack", "reach", "cross", "withdraw", "shell", "hit", "solo", "fire", "silence", "place", "retire", "eliminate", \
        "mode", "bombard", "enter", "end"

extern const struct game_type trench_types[];
extern const struct grammar trench_grammar;

#endif
