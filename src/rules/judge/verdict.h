/* Weighs the clauses of a check for one subject. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_VERDICT_H
#define HEXLINT_RULES_JUDGE_VERDICT_H

#include "rules/eval/evaluator.h"

struct weighing {
    enum verdict verdict;
    doubt missing;               /* the fact that could make it graver */
    doubt estimate;              /* what keeps it from being a violation */
    const struct clause *reason; /* the review or excuse that applies, or NULL */
    const struct message *cap;   /* the reason for which nothing can be a violation now, if that applied */
};

/* `is_subject` says how surely the subject is one. False if there is no finding. */
bool verdict_weigh(struct evaluator *evaluator, const struct check *check, struct value is_subject,
                   const struct message *cap, struct weighing *weighing);

/* Adds the check's message to the sentences, with what the verdict needs said besides. The evaluator's scratch arena
 * owns them. */
void verdict_explain(struct evaluator *evaluator, const struct check *check, const struct weighing *weighing,
                     struct message_list *sentences);

/* Only that addition, for a review. */
void verdict_add_reason(struct evaluator *evaluator, const struct weighing *weighing, struct message_list *sentences);

#endif
