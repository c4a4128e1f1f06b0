/* What a check would lack that the player can tell or bring. Only the set-up of its games is read for this. */
#ifndef HEXLINT_ARCHIVE_PLAYER_NEEDS_H
#define HEXLINT_ARCHIVE_PLAYER_NEEDS_H

#include "archive/options/user_options.h"

/* The run's arena owns it. Nothing in it tells of a unit. */
struct needs {
    struct errors lacks;    /* those errors of an only game that say what would mend them */
    struct word_list sides; /* to choose from; none without a fog of war */
    bool lacks_side;
    bool lacks_ruleset; /* the rules are for the players to agree on, and nothing says which they chose */
    bool lacks_night;
    const char *unmapped_module;  /* its name, or NULL */
    const struct game_kind *kind; /* of the first game, or NULL */
    const char *usual_ruleset;    /* for that game, or NULL */
};

/* False after an error of the request. */
bool needs_find(struct needs *needs, struct run_context *run, const struct check_request *request);

/* Whether a shipped rule set is worth offering for these games. */
bool needs_may_take(const struct needs *needs, const struct ruleset *ruleset);

#endif
