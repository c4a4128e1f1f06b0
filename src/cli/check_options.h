/* The terms on which a game is checked: the options of the call, over those of its hexlint.conf. */
#ifndef HEXLINT_CLI_CHECK_OPTIONS_H
#define HEXLINT_CLI_CHECK_OPTIONS_H

#include "cli/config.h"

extern const struct option option_turns, option_fail_on, option_ahead, option_players, option_config, option_no_config,
    option_trust;

/* The arena of the call that it was prepared from owns all that it points to. */
struct check_options {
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
bool check_options_prepare(struct check_options *check, struct call *call);

/* Changes the terms for one game, whose own call `derived` starts zeroed but for its cache. False after errors,
 * which are in that call. */
bool check_options_configure(struct check_options *check, const struct call *call, const struct config *config,
                             struct call *derived);

/* The options for one replay, which is to begin at once. */
const struct replay_options *check_options_options_for(struct check_options *check, struct replay *replay);

/* Completes the outcome of a replay that has ended. */
void check_options_conclude(const struct check_options *check, struct outcome *outcome);

/* Leaves the findings of the turns that were asked for. */
void check_options_keep_turns(const struct check_options *check, struct outcome *outcome);

#endif
