/* Whether a rule is in force, and if not, why; and what it relies on. */
#ifndef HEXLINT_RULES_EXPLAIN_PROVENANCE_H
#define HEXLINT_RULES_EXPLAIN_PROVENANCE_H

#include "rules/judge/choices.h"

enum rule_status {
    RULE_IN_FORCE,
    RULE_ADOPTED, /* so in force too */
    RULE_NOTE,
    RULE_OPTIONAL,
    RULE_WAIVED,
    RULE_DISABLED,
    RULE_LEFT_OUT, /* by the user, for this run */
};

/* Indexed by status. */
extern const char *const rule_status_names[];

/* For one of the set's rules or disabled rules. `choices` may be NULL. */
enum rule_status rule_status(const struct ruleset *ruleset, const struct rule *rule,
                             const struct bound_choices *choices);

/* The set's rules, and after them its disabled ones. NULL after the last. */
const struct rule *ruleset_rule_at(const struct ruleset *ruleset, size_t index);

/* usage.c: which settings, definitions, tables and remembered values a rule relies on. A flag for each definition's number, owned by the arena. NULL when memory runs out. */
const bool *usage_of_rule(const struct ruleset *ruleset, const struct rule *rule, struct arena *arena);

#endif
