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

/* The rare halves of the two inline functions, for them alone. */
long step_budget_grant_less(const struct step_limit *limit, const struct step_budget *budget, struct effort *effort);
void step_budget_give_up(struct step_limit *limit, struct step_budget *budget, const struct effort *effort);

/* Gives the effort its steps for one moment, and returns their number for step_budget_end. */
static inline long step_budget_begin(const struct step_limit *limit, struct step_budget *budget, struct effort *effort)
{
    static const struct message of_moment = {N_("it takes more than the limit of steps at one moment")};
    step_budget_add(limit, budget, 0);
    effort->out_of_steps = &of_moment;
    effort->failure = NULL;
    effort->steps_left =
        limit->lost > 0 || budget->surplus < 0 ? step_budget_grant_less(limit, budget, effort) : LIMIT_RULE_STEPS;
    return effort->steps_left;
}

static inline void step_budget_end(struct step_limit *limit, struct step_budget *budget, const struct effort *effort,
                                   long granted, size_t subjects)
{
    budget->surplus += LIMIT_MOMENT_STEPS + (int64_t)subjects * LIMIT_SUBJECT_STEPS - (granted - effort->steps_left);
    if (effort->failure)
        step_budget_give_up(limit, budget, effort);
}

#endif
