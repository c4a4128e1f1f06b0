#include "rules/eval/step_budget.h"

int64_t budget_withdraw(const struct budget *budget, struct account *account)
{
    int64_t balance = account->period == budget->period ? account->balance : 0;
    account->balance = 0;
    return balance;
}

long budget_grant(const struct budget *budget, struct account *account, struct evaluator *evaluator)
{
    budget_credit(budget, account, 0);
    long granted = LIMIT_RULE_STEPS - budget->forfeited;
    int64_t saved = (int64_t)LIMIT_RULE_STEPS + account->balance;
    evaluator->overdraft = budget->forfeited > 0 ? "it takes more steps than are left, after others were given up"
                                                 : "it takes more than the limit of steps at one moment";
    if (saved < granted) {
        granted = (long)saved;
        evaluator->overdraft = "it takes more than the limit of steps in one turn";
    }
    evaluator->steps_left = granted;
    evaluator->failure = NULL;
    return granted;
}

void budget_settle(struct budget *budget, struct account *account, const struct evaluator *evaluator, long granted,
                   size_t subjects)
{
    account->balance +=
        LIMIT_MOMENT_STEPS + (int64_t)subjects * LIMIT_SUBJECT_STEPS - (granted - evaluator->steps_left);
    account->failure = evaluator->failure;
    budget->has_given_up = budget->has_given_up || evaluator->failure;
    if (evaluator->failure && evaluator->failure == evaluator->overdraft)
        budget->forfeited += (LIMIT_RULE_STEPS - LIMIT_MOMENT_STEPS - budget->forfeited) / 4 * 3;
}
