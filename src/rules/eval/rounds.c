#include "rules/eval/rounds.h"

bool rounds_tidy(struct rounds *rounds)
{
    if (rounds->has_mark)
        evaluator_release(rounds->evaluator, &rounds->mark);
    else
        rounds->mark = evaluator_mark(rounds->evaluator);
    rounds->has_mark = true;
    return pay(rounds->evaluator, 0);
}

value_word rounds_doubt_member(const struct rounds *rounds, struct list_member member, value_word passes)
{
    member.estimate = rounds->loop->form.drops_estimates ? 0 : member.estimate;
    struct value truth = value_and(member_truth(member), selection(rounds, passes));
    return pack_as(rounds->evaluator, TYPE_TRUTH, COLUMN_NUMBER, &truth);
}

bool walk_source(struct rounds *rounds)
{
    struct evaluator *evaluator = rounds->evaluator;
    const struct operation *source = rounds->loop->form.operands[LOOP_SOURCE];
    value_word arguments[LIMIT_PARAMETERS];
    for (size_t i = 0; i < source->form.count; i++) {
        if (!word_is_plain(arguments[i] = run_operand(evaluator, source, i)))
            return false;
    }
    value_word *variable = &evaluator->variables[rounds->loop->form.variable];
    value_word outer = *variable;
    bool was_at_start = evaluator->query.is_at_start;
    evaluator->query.is_at_start = source->form.is_at_start;
    bool is_walked = source->form.fact->walk(&evaluator->query, arguments, &rounds->walk);
    evaluator->query.is_at_start = was_at_start;
    *variable = outer;
    return is_walked;
}
