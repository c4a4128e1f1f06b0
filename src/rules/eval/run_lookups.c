/* Constants, variables, columns and facts, but for what `run` deals with itself. */
#include "rules/eval/operation.h"

enum {
    STEPS_OF_FACT = 2,
    STEPS_OF_SEARCH = 8, /* for each member of a list that a fact must search for */
};

static value_word run_boxed_constant(struct evaluator *evaluator, struct operation *operation)
{
    return pack(evaluator, operation, *operation->form.constant);
}

static value_word run_earlier_breach(struct evaluator *evaluator, struct operation *operation)
{
    evaluator->query.store->read |= COLUMNS_UNREPEATABLE;
    return operation->form.number == NODE_WAS_IN_SETUP ? evaluator->was_in_setup : evaluator->was_violation;
}

/* A fact that applies a test leads to other facts. */
static ALWAYS_INLINE struct value ask_fact(struct evaluator *evaluator, const struct operation *operation,
                                           const struct value *arguments)
{
    struct query *query = &evaluator->query;
    const struct fact *outer = query->fact;
    bool was_at_start = query->is_at_start;
    query->fact = operation->form.fact;
    query->is_at_start = operation->form.is_at_start;
    evaluator->effort.steps_left -= STEPS_OF_FACT;
    struct value value = query->fact->function(query, arguments);
    query->fact = outer;
    query->is_at_start = was_at_start;
    return value;
}

static ALWAYS_INLINE value_word pack_answer(struct evaluator *evaluator, const struct operation *operation,
                                            struct value *value)
{
    value->estimate = operation->form.drops_estimates ? 0 : value->estimate;
    if (operation->form.type & TYPE_LIST) {
        evaluator->effort.steps_left -= (long)value->count * (operation->form.count > 1 ? STEPS_OF_SEARCH : 1);
        return pack_list(evaluator, value);
    }
    value_word word = WORD_NONE;
    bool is_sure = !value->missing && !value->estimate && value->presence == VALUE_PRESENT;
    return is_sure && word_of_sure_value(operation->packing, value, &word)
               ? word
               : pack_as(evaluator, operation->form.type, operation->packing, value);
}

/* Of nothing, a fact is absent, and of something unknown it is unknown. `first` is the word of the operand `place`, and
 * the arguments before that are filled in. */
static NEVER_INLINE value_word look_up_value(struct evaluator *evaluator, const struct operation *operation,
                                             struct value *arguments, size_t place, value_word first)
{
    const struct operation_form *form = &operation->form;
    doubt missing = 0;
    doubt estimate = 0;
    for (size_t i = place; i < form->count; i++) {
        arguments[i] =
            i == place ? unpack(evaluator, form->operands[i], first) : operand_value(evaluator, operation, i);
        if (arguments[i].presence == VALUE_NONE)
            return pack(evaluator, operation, value_resting_on(value_absent(form->type), arguments[i].estimate));
        missing = either_doubt(missing, arguments[i].missing);
        estimate = either_doubt(estimate, arguments[i].estimate);
    }
    struct value value;
    if (missing)
        value = value_unknown(evaluator->ruleset->vocabulary, form->type, missing);
    else if (form->kind == OPERATION_COLUMN)
        value = column_value(form->column, form->count > 0 ? arguments[0].thing : 0);
    else
        value = ask_fact(evaluator, operation, arguments);
    value = value_resting_on(value, estimate);
    return pack_answer(evaluator, operation, &value);
}

static value_word run_column(struct evaluator *evaluator, struct operation *operation)
{
    value_word row = operation->form.count > 0 ? run_operand(evaluator, operation, 0) : 0;
    if (row == WORD_NONE)
        return word_absent(operation->form.type);
    if (word_is_plain(row) && operation->packing != COLUMN_TEXT) {
        const struct column *column = operation->form.column;
        value_word cell = column_word(column, (uint32_t)row);
        if (word_is_boxed(cell) && operation->form.drops_estimates)
            cell = column_unpack(column, cell, cell);
        if (!word_is_boxed(cell))
            return cell;
    }
    struct value arguments[1];
    return look_up_value(evaluator, operation, arguments, 0, row);
}

static value_word run_fact(struct evaluator *evaluator, struct operation *operation)
{
    struct value arguments[LIMIT_PARAMETERS];
    for (size_t i = 0; i < operation->form.count; i++) {
        struct operation *operand = operation->form.operands[i];
        value_word word = run(evaluator, operand);
        if (!word_is_plain(word))
            return look_up_value(evaluator, operation, arguments, i, word);
        arguments[i] = value_of_word(operand->packing, word);
    }
    struct value value = ask_fact(evaluator, operation, arguments);
    return pack_answer(evaluator, operation, &value);
}

static value_word run_fact_of_game(struct evaluator *evaluator, struct operation *operation)
{
    struct value value = ask_fact(evaluator, operation, NULL);
    return pack_answer(evaluator, operation, &value);
}

static value_word run_fact_of_thing(struct evaluator *evaluator, struct operation *operation)
{
    value_word thing = run_operand(evaluator, operation, 0);
    struct value argument = value_thing((uint32_t)thing);
    if (!word_is_plain(thing))
        return look_up_value(evaluator, operation, &argument, 0, thing);
    struct value value = ask_fact(evaluator, operation, &argument);
    return pack_answer(evaluator, operation, &value);
}

static value_word run_bind(struct evaluator *evaluator, struct operation *operation)
{
    size_t count = operation->form.count - 1;
    uint64_t targets = operation->form.number;
    value_word words[LIMIT_PARAMETERS] = {0};
    for (size_t i = 0; i < count; i++)
        words[i] = run_operand(evaluator, operation, i);
    for (size_t i = 0; i < count; i++) {
        value_word *variable = &evaluator->variables[targets >> 8 * i & UINT8_MAX];
        value_word outer = *variable;
        *variable = words[i];
        words[i] = outer;
    }
    value_word result = run_operand(evaluator, operation, count);
    for (size_t i = 0; i < count; i++)
        evaluator->variables[targets >> 8 * i & UINT8_MAX] = words[i];
    return result;
}

static value_word run_bind_one(struct evaluator *evaluator, struct operation *operation)
{
    value_word *variable = &evaluator->variables[operation->form.number];
    value_word outer = *variable;
    *variable = run_operand(evaluator, operation, 0);
    value_word result = run_operand(evaluator, operation, 1);
    *variable = outer;
    return result;
}

operation_function *function_of_lookup(const struct operation *operation)
{
    static operation_function *const functions[] = {
        [OPERATION_BOXED_CONSTANT] = run_boxed_constant,
        [OPERATION_EARLIER_BREACH] = run_earlier_breach,
        [OPERATION_COLUMN] = run_column,
        [OPERATION_FACT] = run_fact,
        [OPERATION_BIND] = run_bind,
    };
    const struct operation_form *form = &operation->form;
    if (form->kind == OPERATION_FACT && form->count == 0)
        return run_fact_of_game;
    if (form->kind == OPERATION_FACT && form->count == 1 && form->operands[0]->packing == COLUMN_THING)
        return run_fact_of_thing;
    return form->kind == OPERATION_BIND && form->count == 2 ? run_bind_one : functions[form->kind];
}
