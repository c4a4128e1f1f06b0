/* The terms on which a game is checked: the user's options, over those of its hexlint.conf. */
#ifndef HEXLINT_ARCHIVE_OPTIONS_CHECK_OPTIONS_H
#define HEXLINT_ARCHIVE_OPTIONS_CHECK_OPTIONS_H

#include "archive/options/config.h"

/* The arenas of the errors with which it was prepared and configured own what it points to. */
struct check_options {
    const struct user_options *given;
    bool may_get_side; /* from a hexlint.conf, so options that need one are no error yet */
    struct replay_options options;
    struct turn_range turns;
    struct message_list narrowing; /* sentences on the options that narrow the check */
    int failing_verdict;
    bool has_configured_ruleset;
    bool has_submitted_players;
    bool is_trusting;
    struct participant *players;
    size_t player_count;
};

/* By the options alone, which outlive the result. False after an error. */
bool check_options_prepare(struct check_options *check, struct run_context *run, const struct user_options *given,
                           bool may_get_side);

/* Changes the terms for one game, which loads its rule sets through `rulesets`. On any thread. False after errors. */
bool check_options_configure(struct check_options *check, const struct config *config, struct ruleset_cache *rulesets,
                             struct errors *errors);

/* Completes the outcome of a replay that has ended. */
void check_options_conclude(const struct check_options *check, struct outcome *outcome);

/* Leaves the findings of the turns that were asked for. */
void check_options_keep_turns(const struct check_options *check, struct outcome *outcome);

#endif
