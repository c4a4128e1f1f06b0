/* The verbs, types and options of games/delaguerre.xml that the board knows, in the order of that file. */
#ifndef HEXLINT_GAMES_DELAGUERRE_VERBS_H
#define HEXLINT_GAMES_DELAGUERRE_VERBS_H

#include "games/model/journal.h"

enum skirmish_type {
    TYPE_OBJECTIVE = TYPE_FIRST_OWN,
    TYPE_EXPOSURE,
    TYPE_KIND,
    TYPE_MORALE,
    TYPE_FORMATION,
    TYPE_GROUND,
    TYPE_ASPECT,
    TYPE_RANGE,
    TYPE_LOAD,
    TYPE_RESULT,
    TYPE_OUTCOME,
    TYPE_TASK,
    TYPE_CONTACT,
    TYPE_MANNER,
    TYPE_STATUS,
    TYPE_DEED,
};

/* The events are triggers too. Where sheets are merged, this is the order within one minute. */
enum skirmish_verb {
    VERB_UMPIRE,
    VERB_ORDER,
    VERB_RETURN,
    VERB_SPLIT,
    VERB_MERGE,
    VERB_FORM,
    VERB_JOIN,
    VERB_FETCH,
    VERB_SHOTS,
    VERB_VOLLEY,
    VERB_CANNON,
    VERB_CHARGE,
    VERB_MELEE,
    VERB_INTERCEPT,
    VERB_DRAW,
    VERB_LOSS,
    VERB_RETIRE,
    VERB_PURSUE,
    VERB_ROUT,
    VERB_RALLY,
    VERB_CAPTURE,
    VERB_TAKE,
    VERB_DISOBEY,

    TRIGGER_ACT,
    TRIGGER_TALLY,
    TRIGGER_STAND,
    TRIGGER_ORDER_END,
    TRIGGER_MUSTER,
    TRIGGER_CLAIM,
    TRIGGER_DISPUTE,

    VERB_KEPT = FIRST_UNJUDGED_VERB,
    VERB_SIDE,
    VERB_CHIEF,
    VERB_OBJECTIVE,
    VERB_UNIT,
    VERB_SCORE,
};

enum kind { KIND_PLATOON, KIND_SQUAD, KIND_GUN, KIND_CAVALRY };
enum formation { FORMATION_LINE, FORMATION_OPEN, FORMATION_SQUARE };
enum result { RESULT_WON, RESULT_LOST, RESULT_TIE };
enum outcome { OUTCOME_EVEN, OUTCOME_ROUTED, OUTCOME_REPULSED, OUTCOME_SABRED };
enum { GROUND_CLEAR };

extern const struct sheet_form control_sheet;

#endif
