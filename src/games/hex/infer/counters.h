/* The words of the Tiller games, which the inference relies on, and a unit in those terms. */
#ifndef HEXLINT_GAMES_HEX_INFER_COUNTERS_H
#define HEXLINT_GAMES_HEX_INFER_COUNTERS_H

#include "games/hex/state/battle.h"

/* The game's choices begin with these. */
enum arm { ARM_INFANTRY, ARM_SKIRMISHER, ARM_CAVALRY, ARM_ARTILLERY, ARM_OFFICER, ARM_WAGON };
enum order { ORDER_GOOD, ORDER_DISORDERED, ORDER_ROUTED, ORDER_UNKNOWN };

enum tiller_verb {
    VERB_MOVE,
    VERB_RETREAT,
    VERB_ADVANCE,
    VERB_FACE,
    VERB_DETACH,
    VERB_SPLIT,
    VERB_REJOIN,
    VERB_FIRE,
    VERB_MELEE,
    VERB_OVERRUN,
    VERB_LOSS,
    VERB_ELIMINATE,
    VERB_EXIT,
    VERB_SET,
    VERB_RELEASE,
    TILLER_VERBS
};

enum tiller_phase { PHASE_MOVEMENT, PHASE_OFFENSIVE, PHASE_MELEE, PHASE_TURN, TILLER_PHASES };

/* Where a game has them. */
struct tiller_words {
    int men, guns, order, presumed, formation, fatigue, extended, fixed, spent; /* attributes */
    int limbered, blocked, water;                                               /* options */
    int phases[TILLER_PHASES];
    const struct event_form *verbs[TILLER_VERBS];
};

/* NULL if the game has them all; else the first that it lacks. */
const char *tiller_words_find(struct tiller_words *words, const struct hex_form *form);

struct counter_state {
    enum whereabouts whereabouts;
    uint32_t cell; /* also where it last stood, or is expected */
    uint32_t side;
    struct amount men, guns;
    enum order order, likely_order; /* the second is the presumed one, if there is that */
    int facing, fatigue;            /* may be UNSTATED */
    bool is_order_estimated, is_limbered, is_fixed;
};

struct counter {
    uint32_t unit;
    const char *id;
    enum arm arm;
    uint32_t parent;
    int spent; /* of its movement */
    struct counter_state state;
};

/* As it is now. */
struct counter counter_of(const struct tiller_words *words, const struct battle *battle, uint32_t unit);

#endif
