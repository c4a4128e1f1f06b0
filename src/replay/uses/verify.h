/* Lints a game file, a rule set or a dialect, and runs the examples that it gives for its own rules or patterns. */
#ifndef HEXLINT_REPLAY_USES_VERIFY_H
#define HEXLINT_REPLAY_USES_VERIFY_H

#include "replay/replay.h"

struct verification {
    bool is_loadable; /* "check" would take it */
    size_t rules;
    size_t passed, failed, untried; /* examples; one is not tried if an error stands in its way */
};

/* Is told of each example that fails, with a judge that has the trace for its rule. `notify` may be NULL. */
struct failure_listener {
    void (*notify)(void *user, const struct judge *judge, const struct outcome *outcome);
    void *user;
};

/* `name` is a shipped set or a file. A failed example is an error at its place in the rule set. So is a rule
 * without an explanation, a firing example or a silent one. */
struct verification verify_ruleset(const char *name, struct replay_options options, struct failure_listener listener,
                                   struct errors *errors, struct errors *warnings);

/* A failed example is an error at its place in the dialect. So is a pattern that no example uses. */
struct verification verify_dialect(struct files *files, struct game_source *games, const char *name,
                                   struct errors *errors);

struct game_verification {
    const struct game_file *file; /* NULL if it cannot be loaded */
    const char *ruleset;          /* its default, for verify_ruleset; NULL if it has none, and after an error */
};

struct game_verification verify_game(struct ruleset_cache *rulesets, const char *name, struct errors *errors,
                                     struct errors *warnings);

#endif
