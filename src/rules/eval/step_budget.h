/* How much work the rules of one game may do. Only src/rules includes this. */
#ifndef HEXLINT_RULES_EVAL_STEP_BUDGET_H
#define HEXLINT_RULES_EVAL_STEP_BUDGET_H

#include "rules/eval/evaluator.h"

/* Of one rule or definition, through the game. Starts zeroed. */
struct account {
    int64_t period;      /* of the budget, in which the balance was made */
    int64_t balance;     /* steps earned less steps spent */
    const char *failure; /* why it was given up, or NULL */
};

/* Starts zeroed. */
struct budget {
    int64_t period; /* a turn of one party. Each starts afresh, since a large game takes many steps in every one */
    long forfeited; /* by those that were given up, so that many slow rules take little longer than one */
    bool has_given_up;
};

/* What was earned in an earlier period is lost. */
static inline void budget_credit(const struct budget *budget, struct account *account, int64_t steps)
{
    account->balance = (account->period == budget->period ? account->balance : 0) + steps;
    account->period = budget->period;
}

/* Empties the account, and returns what it held. */
int64_t budget_withdraw(const struct budget *budget, struct account *account);

/* Gives the evaluator its steps for one moment, and returns their number for budget_settle. */
long budget_grant(const struct budget *budget, struct account *account, struct evaluator *evaluator);
void budget_settle(struct budget *budget, struct account *account, const struct evaluator *evaluator, long granted,
                   size_t subjects);

#endif
