/* What a definition can learn of the thing that it is given. */
#ifndef HEXLINT_RULES_PARAMETER_USE_H
#define HEXLINT_RULES_PARAMETER_USE_H

#include "rules/ruleset.h"

enum { MOST_FACTS_OF_PARAMETER = 32 };

/* Set the first two members. */
struct parameter_use {
    const char *known_fact; /* a choice that is surely among `choices`, which may rule out a branch of an "if" */
    uint64_t choices;
    const struct fact *facts[MOST_FACTS_OF_PARAMETER];
    size_t count;
};

/* Finds the facts to which the definition hands its first parameter, itself or through other definitions. It gives one
 * answer for all things that agree in these. False if it may do anything else with the thing, such as compare it. */
bool parameter_use_find(const struct definition *definition, struct parameter_use *use);

#endif
