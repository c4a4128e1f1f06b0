/* The findings of a run, counted by rule, by player and by game. */
#ifndef HEXLINT_ARCHIVE_RUN_STATISTICS_H
#define HEXLINT_ARCHIVE_RUN_STATISTICS_H

#include "replay/tally.h"

enum statistics_group { BY_RULE, BY_PLAYER, BY_GAME, STATISTICS_GROUPS };

struct statistics_row {
    const char *name;    /* a rule's id, a player (or a side that has none), or a path */
    const char *ruleset; /* of a rule */
    const char *rule_name;
    size_t statuses[FINDING_STATUSES];
    size_t games;      /* in which a rule had a finding, or a player played */
    size_t incomplete; /* of those games; 0 for a rule */
    size_t last_game;
};

/* Set the arena, which owns the rest. */
struct statistics {
    struct statistics_table {
        struct statistics_row **rows;
        size_t count;
        struct table by_name;
    } tables[STATISTICS_GROUPS];
    struct arena *arena;
    size_t games, incomplete_games;
    bool is_game_incomplete; /* the one that is being added */
};

void statistics_add(struct statistics *statistics, const struct outcome *outcome);

/* The gravest first. */
void statistics_sort(struct statistics *statistics);

#endif
