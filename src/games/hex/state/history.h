/* How often each event has happened to a unit, to a side or at a hex. */
#ifndef HEXLINT_GAMES_HEX_STATE_HISTORY_H
#define HEXLINT_GAMES_HEX_STATE_HISTORY_H

#include "base/memory/table.h"

enum subject { SUBJECT_UNIT, SUBJECT_SIDE, SUBJECT_HEX };
enum period { PERIOD_PHASE, PERIOD_TURN, PERIOD_GAME, PERIOD_COUNT };

struct event_tally {
    int32_t times[PERIOD_COUNT];
    int32_t sure_times[PERIOD_COUNT]; /* without the estimated events */
    uint32_t serials[PERIOD_COUNT];   /* of the periods that these count */
    int last_turn;
    bool is_last_estimated;
};

struct tally_key {
    enum subject subject;
    uint32_t thing;
    int verb;
};

/* Zeroed, it is empty. Its size follows the map and the armies, not the length of the game. */
struct history {

    struct table tallies;
    uint32_t serials[PERIOD_COUNT]; /* each goes up when such a period begins */
};

/* The arena owns what is noted, and shows if memory ran out. */
void history_note(struct history *history, struct arena *arena, struct tally_key key, int turn, bool is_estimated);

/* The counts of the present periods. */
struct event_tally history_find(const struct history *history, struct tally_key key);

#endif
