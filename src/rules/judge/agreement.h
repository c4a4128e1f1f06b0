/* The players' agreement: the last layer over a rule set. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_AGREEMENT_H
#define HEXLINT_RULES_JUDGE_AGREEMENT_H

#include "rules/judge/choices.h"

/* Changes `bound`, which has the rule set's own values, as far as the set allows. */
void agreement_apply(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                     struct errors *errors);

/* Adds the note that says what is left of it once the user has chosen too. */
void agreement_summarize(const struct ruleset *ruleset, struct bound_choices *bound, struct arena *arena);

/* choices.c. What a word of --select, "waive" and their like says of a rule. */
enum mention { MENTION_NONE, MENTION_IN_GROUP, MENTION_BY_NAME };
enum mention choices_mention(const char *word, const struct rule *rule);

/* For a word that mentions no rule. Returns false. */
bool choices_report_unknown(const struct ruleset *ruleset, const char *word, struct position at, struct errors *errors);

#endif
