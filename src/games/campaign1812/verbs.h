/* The verbs, types and options of games/campaign1812.xml that the board knows, in the order of that file. */
#ifndef HEXLINT_GAMES_CAMPAIGN1812_VERBS_H
#define HEXLINT_GAMES_CAMPAIGN1812_VERBS_H

#include "games/model/journal.h"

enum campaign_type {
    TYPE_TOWN = TYPE_FIRST_OWN,
    TYPE_LINK,
    TYPE_CORPS,
    TYPE_SECTOR,
    TYPE_BATTLE,
    TYPE_KIND,
    TYPE_ARMY,
    TYPE_RANK,
    TYPE_HALF,
    TYPE_LEARNING,
    TYPE_HARM,
    TYPE_RESULT,
    TYPE_FATE,
};

/* The events and the other triggers share their numbers. */
enum campaign_verb {
    VERB_MOVE,
    VERB_CONVOY,
    VERB_REDUCE,
    VERB_BUILD,
    VERB_DESTROY,
    VERB_CAPTURE,
    VERB_SEARCH,
    VERB_FORAGE,
    VERB_CONSUME,
    VERB_SUPPLY,
    VERB_STATUS,
    VERB_STRENGTH,
    VERB_RECON,
    VERB_WOUND,
    VERB_SIGHT,
    VERB_BATTLE,
    VERB_GUNS,
    VERB_RESULT,
    VERB_LOSSES,
    VERB_WOUNDED,
    VERB_EVACUATE,
    VERB_ADMIT,
    VERB_MUSTER,
    VERB_SIEGE,
    VERB_GARRISON,
    TRIGGER_GONE,
    TRIGGER_ACT,
    TRIGGER_DECLARE,
    TRIGGER_MORNING,
    TRIGGER_EVENING,
    TRIGGER_ALLOT,
    TRIGGER_MONTH,

    /* No rule judges these, so they have no trigger and may also stand in the set-up. */
    VERB_CUT = FIRST_UNJUDGED_VERB,
    VERB_RESTORE,
    VERB_WEAR,
    VERB_SEIZE,
    VERB_REMOVE,
    VERB_TOWN,
    VERB_ROAD,
    VERB_RIVER,
    VERB_SECTOR,
    VERB_BASE,
    VERB_UNIT,
    VERB_DAY,
    VERB_COUNT,
};

enum kind { KIND_INFANTRY, KIND_CAVALRY, KIND_TRAIN, KIND_GENERAL, KIND_GARRISON, KIND_CONVOY, KIND_WOUNDED };

enum harm { HARM_UNHURT, HARM_SLIGHT, HARM_ABSENT, HARM_DEAD };
enum result { RESULT_WON, RESULT_LOST };
enum way { WAY_ROAD, WAY_RIVER };
enum fate { FATE_ACTIVE, FATE_SPENT, FATE_ADMITTED, FATE_CAPTURED, FATE_KILLED, FATE_REMOVED };

extern const char *const campaign_ways[];

#endif
