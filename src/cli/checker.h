/* The terms on which a game is checked: the options of the call, over those of its hexlint.conf. */
#ifndef HEXLINT_CLI_CHECKER_H
#define HEXLINT_CLI_CHECKER_H

#include "cli/config.h"

extern const struct option option_turns, option_fail_on, option_ahead, option_players, option_config, option_no_config,
    option_trust;

/* The arena of the call that it was prepared from owns all that it points to. */
struct checker {
    struct replay_options options;
    struct turn_range turns;
    const char *narrowing; /* says which options narrow the check; or NULL */
    const char *warning;   /* or NULL */
    const struct language *language;
    int failing_verdict;
    bool has_configured_ruleset;
    bool has_submitted_players;
    bool is_trusting;
    struct participant *players;
    size_t player_count;
};

/* Reads the options alone. False after an error. */
bool checker_prepare(struct checker *checker, struct call *call);

/* Changes the terms for one game, whose own call `derived` starts zeroed but for its library. False after errors,
 * which are in that call. */
bool checker_configure(struct checker *checker, const struct call *call, const struct config *config,
                       struct call *derived);

/* The options for one replay, which is to begin at once. */
const struct replay_options *checker_options_for(struct checker *checker, struct replay *replay);

/* Completes the outcome of a replay that has ended. */
void checker_conclude(const struct checker *checker, struct outcome *outcome);

/* Leaves the findings of the turns that were asked for. */
void checker_keep_turns(const struct checker *checker, struct outcome *outcome);

#endif
