/* Which settings, definitions, tables and remembered values a rule relies on. */
#ifndef HEXLINT_RULES_EXPLAIN_USAGE_H
#define HEXLINT_RULES_EXPLAIN_USAGE_H

#include "rules/ruleset.h"

/* A flag for each definition's number, owned by the arena. NULL when memory runs out. */
const bool *usage_of_rule(const struct ruleset *ruleset, const struct rule *rule, struct arena *arena);

#endif
