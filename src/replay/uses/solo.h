/* Solo play of a trench assault: works out the lines that a record needs next. The record is never changed. */
#ifndef HEXLINT_REPLAY_USES_SOLO_H
#define HEXLINT_REPLAY_USES_SOLO_H

#include "games/trench/react.h"
#include "replay/replay.h"

struct solo_request {
    const char *path;
    struct replay_options options; /* with a cache. The record alone chooses rule set and settings */
    bool is_deal;
    uint64_t seed;             /* of a deal */
    enum reaction_scope scope; /* of a reaction */
};

/* The errors' arena owns them. */
struct solo_lines {
    struct statement *statements;
    size_t count;
};

/* False after an error, such as any in the record. */
bool solo_play(const struct solo_request *request, struct solo_lines *lines, struct errors *errors);

/* For a player who names none. It has up to nine digits. */
uint64_t solo_fresh_seed(void);

#endif
