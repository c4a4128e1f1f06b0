/* not, and, or and if, in three truth values. */
#include "rules/eval/operation.h"

enum { STEPS_OF_BRANCH = 2 };

/* A survey has a bit for each operand that must still be run, or this if one of the others decides. */
enum { JUNCTION_DECIDED = -1 };

static NEVER_INLINE value_word negate_value(struct evaluator *evaluator, const struct operation *operation,
                                            value_word word)
{
    return pack(evaluator, operation, value_not(unpack(evaluator, operation, word)));
}

static value_word run_not(struct evaluator *evaluator, struct operation *operation)
{
    value_word word = run_operand(evaluator, operation, 0);
    return word_is_plain(word) ? !word : negate_value(evaluator, operation, word);
}

/* Takes in the next operand. True if that decides for sure, and is now the result. */
static bool join(struct value *result, struct value operand, bool is_or)
{
    if (operand.missing || operand.estimate)
        *result = is_or ? value_or(*result, operand) : value_and(*result, operand);
    else if (value_is_true(operand) == is_or)
        *result = operand;
    else
        return false;
    return !operand.missing && !operand.estimate;
}

/* `word` is that of the first operand that is left. */
static NEVER_INLINE value_word join_values(struct evaluator *evaluator, const struct operation *operation,
                                           uint32_t left, value_word word)
{
    bool is_or = operation->form.kind == OPERATION_OR;
    struct value result = value_truth(!is_or);
    while (!join(&result, unpack(evaluator, operation, word), is_or) && (left &= left - 1))
        word = run_operand(evaluator, operation, lowest_bit(left));
    return pack(evaluator, operation, result);
}

static ALWAYS_INLINE value_word run_operands(struct evaluator *evaluator, const struct operation *operation,
                                             uint32_t left, bool is_or)
{
    if (!pay(evaluator, operation->steps))
        return false;
    do {
        value_word word = run_operand(evaluator, operation, lowest_bit(left));
        if (word != !is_or)
            return word == is_or ? word : join_values(evaluator, operation, left, word);
    } while ((left &= left - 1));
    return !is_or;
}

NEVER_INLINE value_word run_some_of_and(struct evaluator *evaluator, const struct operation *operation, uint32_t left)
{
    return run_operands(evaluator, operation, left, false);
}

NEVER_INLINE value_word run_some_of_or(struct evaluator *evaluator, const struct operation *operation, uint32_t left)
{
    return run_operands(evaluator, operation, left, true);
}

static uint32_t all_operands(const struct operation *operation)
{
    return (UINT32_C(1) << operation->form.count) - 1;
}

static value_word run_and(struct evaluator *evaluator, struct operation *operation)
{
    return run_some_of_and(evaluator, operation, all_operands(operation));
}

static value_word run_or(struct evaluator *evaluator, struct operation *operation)
{
    return run_some_of_or(evaluator, operation, all_operands(operation));
}

/* One run of a junction that makes a note. */
struct survey {
    struct value result;
    bool is_decided;
    value_word left;
    column_bits noted, read; /* by the operands that are not left, and by all */
};

/* Once the result is known, only cheap operands are still tried, in the hope that one of them decides for longer. */
static void survey_operand(struct evaluator *evaluator, struct operation *operation, size_t place,
                           struct survey *survey)
{
    struct operation *operand = operation->form.operands[place];
    struct store *store = evaluator->query.store;
    bool is_or = operation->form.kind == OPERATION_OR;
    bool follows_key = !(operand->free_variables & ~(UINT64_C(1) << operation->key));
    if (survey->is_decided && (!follows_key || operand->is_costly))
        return;
    store->read = 0;
    value_word word = run(evaluator, operand);
    column_bits read = store->read & ~(column_bits)COLUMNS_SCRATCH;
    survey->read |= read;
    if (word != !is_or)
        survey->is_decided = survey->is_decided || join(&survey->result, unpack(evaluator, operand, word), is_or);
    if (!follows_key || !word_is_plain(word) || !notes_would_last(&operation->table, read))
        return;
    if (word == is_or) {
        *survey = (struct survey){value_truth(is_or), true, JUNCTION_DECIDED, read, read};
    } else {
        survey->left &= ~(1 << place);
        survey->noted |= read;
    }
}

static NEVER_INLINE value_word survey_and_note(struct evaluator *evaluator, struct operation *operation)
{
    struct survey survey = {value_truth(operation->form.kind == OPERATION_AND),
                            .left = (value_word)all_operands(operation)};
    column_bits outer = evaluator->query.store->read;
    if (!pay(evaluator, operation->steps))
        return false;
    for (size_t i = 0; i < operation->form.count && survey.left != JUNCTION_DECIDED; i++)
        survey_operand(evaluator, operation, i, &survey);
    evaluator->query.store->read = outer | survey.read;
    /* Where others of its notes help, even one that leaves all operands saves the next survey. */
    bool helps = survey.left != (value_word)all_operands(operation);
    operation->table.has_helped |= helps && operation->key != NO_VARIABLE;
    bool settled_as = (survey.left == JUNCTION_DECIDED) == (operation->form.kind == OPERATION_OR);
    if (helps || operation->table.has_helped)
        note_answer(evaluator, operation, survey.left > 0 ? -survey.left : settled_as,
                    helps ? survey.noted
                          : survey.read & ~operation->table.restless & ~(column_bits)COLUMNS_UNREPEATABLE);
    else if (!notes_pass_over(&operation->table))
        operation->run = operation->work_out;
    return pack(evaluator, operation, survey.result);
}

value_word run_noted_junction(struct evaluator *evaluator, struct operation *operation)
{
    const struct note *note = note_of(evaluator, operation);
    return note ? truth_of_note(evaluator, operation, note->answer) : survey_and_note(evaluator, operation);
}

/* Where a condition is unknown, the result is what its value and all later ones have in common. `condition` is that at
 * `place`. */
static NEVER_INLINE value_word choose_in_doubt(struct evaluator *evaluator, const struct operation *operation,
                                               size_t place, struct value condition)
{
    const struct operation_form *form = &operation->form;
    struct value result = {0};
    doubt missing = 0;
    doubt estimate = 0;
    for (size_t i = place; i < form->count && pay(evaluator, STEPS_OF_BRANCH); i += 2) {
        bool is_last = i + 1 == form->count;
        if (i > place)
            condition = is_last ? value_truth(true) : operand_value(evaluator, operation, i);
        estimate = either_doubt(estimate, condition.estimate);
        if (value_is_false(condition))
            continue;
        struct value value = operand_value(evaluator, operation, i + !is_last);
        if (missing && (form->type & TYPE_LIST) && !pay_for_pairs(evaluator, result.count, value.count))
            break;
        result = missing ? value_either(&evaluator->query, evaluator->ruleset->vocabulary, form->type, result, value,
                                        missing)
                         : value;
        if (value_is_true(condition))
            return pack(evaluator, operation, value_resting_on(result, estimate));
        missing = either_doubt(missing, condition.missing);
    }
    return word_absent(form->type);
}

static value_word run_if(struct evaluator *evaluator, struct operation *operation)
{
    size_t place = 0;
    for (; place + 1 < operation->form.count; place += 2) {
        if (!pay(evaluator, STEPS_OF_BRANCH))
            return word_absent(operation->form.type);
        value_word condition = run_operand(evaluator, operation, place);
        if (condition == true)
            return run_operand(evaluator, operation, place + 1);
        if (condition != false)
            return choose_in_doubt(evaluator, operation, place,
                                   unpack(evaluator, operation->form.operands[place], condition));
    }
    return run_operand(evaluator, operation, place);
}

operation_function *function_of_logic(const struct operation *operation)
{
    static operation_function *const functions[] = {
        [OPERATION_NOT] = run_not, [OPERATION_AND] = run_and, [OPERATION_OR] = run_or, [OPERATION_IF] = run_if};
    return functions[operation->form.kind];
}
