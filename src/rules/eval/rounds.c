#include "rules/eval/rounds.h"

void rounds_tidy(struct rounds *rounds)
{
    if (rounds->has_mark)
        evaluator_release(rounds->evaluator, &rounds->mark);
    else
        rounds->mark = evaluator_mark(rounds->evaluator);
    rounds->has_mark = true;
}

value_word rounds_doubt_member(const struct rounds *rounds, struct list_member member, value_word passes)
{
    member.estimate = rounds->loop->form.drops_estimates ? 0 : member.estimate;
    struct value truth = value_and(member_truth(member), selection(rounds, passes));
    return pack_as(rounds->evaluator, TYPE_TRUTH, COLUMN_NUMBER, &truth);
}
