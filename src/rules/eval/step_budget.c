#include "rules/eval/step_budget.h"

int64_t step_budget_take(const struct step_limit *limit, struct step_budget *budget)
{
    int64_t surplus = budget->period == limit->period ? budget->surplus : 0;
    budget->surplus = 0;
    return surplus;
}

long step_budget_begin(const struct step_limit *limit, struct step_budget *budget, struct effort *effort)
{
    static const struct message after_others = {N_("it takes more steps than are left, after others were given up")};
    static const struct message of_moment = {N_("it takes more than the limit of steps at one moment")};
    static const struct message of_turn = {N_("it takes more than the limit of steps in one turn")};
    step_budget_add(limit, budget, 0);
    long granted = LIMIT_RULE_STEPS - limit->lost;
    int64_t saved = (int64_t)LIMIT_RULE_STEPS + budget->surplus;
    effort->out_of_steps = limit->lost > 0 ? &after_others : &of_moment;
    if (saved < granted) {
        granted = (long)saved;
        effort->out_of_steps = &of_turn;
    }
    effort->steps_left = granted;
    effort->failure = NULL;
    return granted;
}

void step_budget_end(struct step_limit *limit, struct step_budget *budget, const struct effort *effort, long granted,
                     size_t subjects)
{
    budget->surplus += LIMIT_MOMENT_STEPS + (int64_t)subjects * LIMIT_SUBJECT_STEPS - (granted - effort->steps_left);
    budget->is_given_up = effort->failure != NULL;
    limit->has_given_up = limit->has_given_up || effort->failure;
    if (effort->failure && effort->failure == effort->out_of_steps)
        limit->lost += (LIMIT_RULE_STEPS - LIMIT_MOMENT_STEPS - limit->lost) / 4 * 3;
}
