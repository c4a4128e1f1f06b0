/* The players' agreement: the last layer over a rule set. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_AGREEMENT_H
#define HEXLINT_RULES_JUDGE_AGREEMENT_H

#include "rules/judge/choices.h"

/* Changes `bound`, which has the rule set's own values, as far as the set allows. */
void agreement_apply(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                     struct errors *errors);

/* Adds the note that says what is left of it once the user has chosen too. */
void agreement_summarize(const struct ruleset *ruleset, struct bound_choices *bound, struct arena *arena);

#endif
