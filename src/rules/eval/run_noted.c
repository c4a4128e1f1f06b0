/* Runs an operation only if no note has its answer. */
#include "rules/eval/operation.h"

value_word run_paying(struct evaluator *evaluator, struct operation *operation)
{
    return pay(evaluator, operation->steps) ? operation->work_out(evaluator, operation)
                                            : word_absent(operation->form.type);
}

void note_answer(struct evaluator *evaluator, struct operation *operation, value_word answer, column_bits read)
{
    if (!evaluator->effort.failure && !evaluator->scratch.failed)
        evaluator->scratch.failed = !notes_add(&evaluator->notes, &operation->table,
                                               (uint32_t)evaluator->variables[operation->key], answer, read);
}

static NEVER_INLINE value_word work_out_and_note(struct evaluator *evaluator, struct operation *operation)
{
    struct store *store = evaluator->query.store;
    column_bits outer = store->read;
    store->read = 0;
    value_word answer = run_paying(evaluator, operation);
    column_bits read = (store->read & ~(column_bits)COLUMNS_SCRATCH) | (word_is_boxed(answer) ? COLUMNS_SCRATCH : 0);
    store->read |= outer;
    if (notes_would_last(&operation->table, read))
        note_answer(evaluator, operation, answer, read);
    else if (!notes_pass_over(&operation->table))
        operation->run = operation->form.kind >= OPERATION_ANY || operation->form.kind == OPERATION_FACT
                             ? operation->work_out
                             : run_paying;
    return answer;
}

value_word run_noted(struct evaluator *evaluator, struct operation *operation)
{
    const struct note *note = note_of(evaluator, operation);
    return note ? note->answer : work_out_and_note(evaluator, operation);
}
