/* The statements of a hex game. Each enum has its words in a NULL-terminated list. */
#ifndef HEXLINT_GAMES_HEX_VERBS_H
#define HEXLINT_GAMES_HEX_VERBS_H

#include "record/grammar.h"
#include "record/hex_fields.h"

enum terrain {
    TERRAIN_CLEAR,
    TERRAIN_FIELD,
    TERRAIN_ROUGH,
    TERRAIN_MARSH,
    TERRAIN_WATER,
    TERRAIN_BLOCKED,
    TERRAIN_BUILDING,
    TERRAIN_FARM,
    TERRAIN_CHATEAU,
    TERRAIN_VILLAGE,
    TERRAIN_TOWN,
    TERRAIN_ORCHARD,
    TERRAIN_FOREST,
};

enum { HEXSIDE_KINDS = 7 };
enum arm { ARM_INFANTRY, ARM_SKIRMISHER, ARM_CAVALRY, ARM_ARTILLERY, ARM_OFFICER, ARM_WAGON };
enum { ARM_COUNT = ARM_WAGON + 1 };
enum unit_class { CLASS_LINE, CLASS_MILITIA, CLASS_LIGHT, CLASS_GUARD, CLASS_PIONEER };
enum order { ORDER_GOOD, ORDER_DISORDERED, ORDER_ROUTED, ORDER_UNKNOWN };
enum formation { FORMATION_LINE, FORMATION_COLUMN, FORMATION_SQUARE, FORMATION_LIMBERED, FORMATION_UNLIMBERED };
/* The ranks below a monarch's are also the levels of command, and the keys that name a unit's. */
enum rank { RANK_BRIGADE, RANK_DIVISION, RANK_CORPS, RANK_WING, RANK_ARMY, RANK_MONARCH };
enum { COMMAND_LEVELS = RANK_MONARCH };

enum edge { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST };
enum phase_kind { PHASE_MOVEMENT, PHASE_DEFENSIVE, PHASE_OFFENSIVE, PHASE_CHARGE, PHASE_MELEE, PHASE_TURN };
enum answer { ANSWER_NO, ANSWER_YES };

/* For a choice that the record has not made. */
enum { UNSTATED = -1 };

static inline bool verb_is_attack(int verb)
{
    return verb == VERB_FIRE || verb == VERB_MELEE || verb == VERB_OVERRUN;
}

extern const char *const event_words[];
extern const char *const terrain_words[];
extern const char *const hexside_words[];
extern const char *const arm_words[];
extern const char *const class_words[];
extern const char *const order_words[]; /* without ORDER_UNKNOWN, which only a record can say */
extern const char *const stated_order_words[];
extern const char *const formation_words[];
extern const char *const phase_words[];
extern const char *const direction_words[];
extern const char *const result_words[];
extern const char *const rank_words[];
extern const char *const kind_words[];
extern const char *const arc_words[];
extern const char *const answer_words[];

#endif
