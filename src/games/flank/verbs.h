/* The verbs, types and options of games/flank.xml that the board knows, in the order of that file. */
#ifndef HEXLINT_GAMES_FLANK_VERBS_H
#define HEXLINT_GAMES_FLANK_VERBS_H

#include "games/model/journal.h"

enum flank_verb {
    /* Events, which are also triggers */
    VERB_MOVE,
    VERB_SET,
    VERB_ATTACK,
    VERB_RESPONSE,
    VERB_SQUARE,
    VERB_ROUT,
    VERB_RECALL,
    VERB_FIRE,
    VERB_REMOVE,

    TRIGGER_ATTACK_END,
    VERB_PHASE,

    VERB_TABLE = FIRST_UNJUDGED_VERB,
    VERB_SIDE,
    VERB_TOWN,
    VERB_UNIT,
    VERB_TURN,
};

enum flank_type {
    TYPE_TOWN = TYPE_FIRST_OWN,
    TYPE_ARM,
    TYPE_FORMATION,
    TYPE_ORDER,
    TYPE_LEADER,
    TYPE_ASPECT,
    TYPE_RESULT,
    TYPE_PHASE,
};

enum arm { ARM_INFANTRY, ARM_CAVALRY, ARM_ARTILLERY };
enum formation {
    FORMATION_LINE,
    FORMATION_COLUMN,
    FORMATION_MARCH,
    FORMATION_SQUARE,
    FORMATION_LIMBERED,
    FORMATION_UNLIMBERED,
};
enum order { ORDER_GOOD, ORDER_DISORDERED, ORDER_ROUTED };
enum leader { LEADER_ABSENT };
enum result { RESULT_PASSED, RESULT_FAILED };
enum phase { PHASE_NONE = -1, PHASE_MOVEMENT, PHASE_REACTION, PHASE_FIRE, PHASE_COMBAT };

#endif
