/* How much work the rules of one game may do. Only src/rules includes this. */
#ifndef HEXLINT_RULES_EVAL_STEP_BUDGET_H
#define HEXLINT_RULES_EVAL_STEP_BUDGET_H

#include "rules/eval/evaluator.h"

/* Of one rule or definition, through the game. Starts zeroed. */
struct step_budget {
    int64_t period;  /* in which the surplus was made */
    int64_t surplus; /* steps earned less steps spent */
    bool is_given_up;
};

/* What all the budgets of a game share. Starts zeroed. */
struct step_limit {
    int64_t period; /* a turn of one party. Each starts afresh, since a large game takes many steps in every one */
    long lost;      /* by those that were given up, so that many slow rules take little longer than one */
    bool has_given_up;
};

/* What was earned in an earlier period is lost. */
static inline void step_budget_add(const struct step_limit *limit, struct step_budget *budget, int64_t steps)
{
    budget->surplus = (budget->period == limit->period ? budget->surplus : 0) + steps;
    budget->period = limit->period;
}

/* Empties the budget, and returns what it held. */
int64_t step_budget_take(const struct step_limit *limit, struct step_budget *budget);

/* Gives the effort its steps for one moment, and returns their number for step_budget_end. */
long step_budget_begin(const struct step_limit *limit, struct step_budget *budget, struct effort *effort);
void step_budget_end(struct step_limit *limit, struct step_budget *budget, const struct effort *effort, long granted,
                     size_t subjects);

#endif
