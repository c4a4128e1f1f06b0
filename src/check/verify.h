/* Runs the examples that a rule set gives for its own rules. */
#ifndef HEXLINT_CHECK_VERIFY_H
#define HEXLINT_CHECK_VERIFY_H

#include "check/replay.h"

struct verification {
    size_t rules;
    size_t passed, failed; /* examples */
};

/* A failed example is an error at its place in the rule set. So is a rule without an explanation, a firing
 * example or a silent one. */
struct verification verify_ruleset(const struct ruleset *ruleset, struct library *library, struct input_options input,
                                   struct errors *errors);

#endif
