#include "rules/eval/step_budget.h"

int64_t step_budget_take(const struct step_limit *limit, struct step_budget *budget)
{
    int64_t surplus = budget->period == limit->period ? budget->surplus : 0;
    budget->surplus = 0;
    return surplus;
}

long step_budget_grant_less(const struct step_limit *limit, const struct step_budget *budget, struct effort *effort)
{
    static const struct message after_others = {N_("it takes more steps than are left, after others were given up")};
    static const struct message of_turn = {N_("it takes more than the limit of steps in one turn")};
    long granted = LIMIT_RULE_STEPS - limit->lost;
    int64_t saved = (int64_t)LIMIT_RULE_STEPS + budget->surplus;
    effort->out_of_steps = saved < granted ? &of_turn : &after_others;
    return saved < granted ? (long)saved : granted;
}

void step_budget_give_up(struct step_limit *limit, struct step_budget *budget, const struct effort *effort)
{
    budget->is_given_up = limit->has_given_up = true;
    if (effort->failure == effort->out_of_steps)
        limit->lost += (LIMIT_RULE_STEPS - LIMIT_MOMENT_STEPS - limit->lost) / 4 * 3;
}
