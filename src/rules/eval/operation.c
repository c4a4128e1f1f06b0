/* Makes operations: one for all that are alike. Decides which of them keep notes, and which pay for their steps. */
#include "rules/eval/operation.h"

enum { OPERATIONS_OF_STEP = 4, LARGEST_UNPAID = 12, COST_OF_STALE_SURVEY = 8 };

static uint64_t hash_of(const struct operation_form *form)
{
    const uint64_t factor = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = form->number * factor + (uintptr_t)form->source;
    hash = hash * factor + ((uint64_t)form->type << 16 | (uint64_t)form->kind << 8 | form->variable << 2 |
                            (uint64_t)form->is_at_start << 1 | form->drops_estimates);
    for (size_t i = 0; i < form->count; i++)
        hash = (hash ^ hash >> 29) * factor + (uintptr_t)form->operands[i];
    return hash;
}

static bool are_alike(const struct operation_form *left, const struct operation_form *right)
{
    bool is_alike = left->kind == right->kind && left->type == right->type && left->count == right->count &&
                    left->number == right->number && left->source == right->source &&
                    left->variable == right->variable && left->is_at_start == right->is_at_start &&
                    left->drops_estimates == right->drops_estimates;
    for (size_t i = 0; is_alike && i < left->count; i++)
        is_alike = left->operands[i] == right->operands[i];
    return is_alike;
}

static uint32_t bound_in(const struct operation_form *form, size_t operand)
{
    uint32_t bound = form->kind >= OPERATION_ANY && operand != LOOP_SOURCE ? UINT32_C(1) << form->variable : 0;
    for (size_t i = 0; form->kind == OPERATION_BIND && operand + 1 == form->count && i < operand; i++)
        bound |= UINT32_C(1) << (form->number >> 8 * i & UINT8_MAX);
    return bound;
}

static operation_function *function_of(const struct operation *operation)
{
    enum operation_kind kind = operation->form.kind;
    return (kind <= OPERATION_BIND      ? function_of_lookup
            : kind <= OPERATION_IF      ? function_of_logic
            : kind <= OPERATION_MATCHES ? function_of_comparison
            : kind <= OPERATION_LIST    ? function_of_list
                                        : function_of_loop)(operation);
}

static void sum_up_operands(struct operation *operation)
{
    const struct operation_form *form = &operation->form;
    operation->free_variables = form->kind == OPERATION_VARIABLE ? UINT32_C(1) << form->variable : 0;
    operation->is_costly = form->kind == OPERATION_FACT || form->kind >= OPERATION_MATCHES;
    operation->size = 1;
    for (size_t i = 0; i < form->count; i++) {
        operation->free_variables |= form->operands[i]->free_variables & ~bound_in(form, i);
        operation->is_costly = operation->is_costly || form->operands[i]->is_costly;
        operation->size += form->operands[i]->size;
    }
    /* The innermost variable, since that is the one that a filter tells apart. */
    operation->key = NO_VARIABLE;
    for (uint32_t left = operation->free_variables; left; left &= left - 1)
        operation->key = lowest_bit(left);
}

static bool has_operand_that_follows_key(const struct operation *operation)
{
    for (size_t i = 0; i < operation->form.count; i++) {
        if (!(operation->form.operands[i]->free_variables & ~(UINT64_C(1) << operation->key)))
            return true;
    }
    return false;
}

/* Whether a note would save more than the notes of its operands do. One that does not pay is given up later. */
static bool is_worth_noting(const struct operation *operation)
{
    const struct operation_form *form = &operation->form;
    if (operation->free_variables & (operation->free_variables - 1))
        return false;
    return form->kind == OPERATION_FACT || form->kind == OPERATION_IF || form->kind >= OPERATION_MATCHES ||
           operation->size > LARGEST_UNPAID;
}

static void choose_function(struct operation *operation, bool keeps_notes)
{
    enum operation_kind kind = operation->form.kind;
    bool is_junction = kind == OPERATION_AND || kind == OPERATION_OR;
    bool pays_as_it_goes = kind == OPERATION_IF || kind == OPERATION_EQUALS || kind == OPERATION_AMONG;
    size_t paid = pays_as_it_goes && operation->size > LARGEST_UNPAID ? LARGEST_UNPAID : operation->size;
    operation->steps = (long)((paid + OPERATIONS_OF_STEP - 1) / OPERATIONS_OF_STEP);
    operation->table.cost_of_stale_note = is_junction ? COST_OF_STALE_SURVEY : 1;
    operation->run = operation->work_out = function_of(operation);
    if (is_junction && keeps_notes && has_operand_that_follows_key(operation))
        operation->run = run_noted_junction;
    else if (!is_junction && keeps_notes && is_worth_noting(operation))
        operation->run = run_noted;
    else if (!is_junction && operation->size > LARGEST_UNPAID)
        operation->run = run_paying;
    if (is_junction || operation->size > LARGEST_UNPAID)
        operation->size = 1;
}

struct operation *operation_make(struct evaluator *evaluator, const struct operation_form *form)
{
    for (size_t i = 0; i < form->count; i++) {
        if (!form->operands || !form->operands[i])
            return NULL;
    }
    uint64_t hash = hash_of(form);
    struct operation *operation = table_find_number(&evaluator->operations, hash);
    while (operation && !are_alike(&operation->form, form))
        operation = table_find_number(&evaluator->operations, ++hash);
    if (operation)
        return operation;
    size_t operand_bytes = form->count * sizeof(struct operation *);
    operation = arena_alloc(evaluator->arena, sizeof *operation + operand_bytes);
    if (!operation || !table_put_number(&evaluator->operations, evaluator->arena, hash, operation))
        return NULL;
    operation->form = *form;
    operation->form.operands =
        form->count > 0 ? memcpy(operation + 1, (const void *)form->operands, operand_bytes) : NULL;
    operation->packing = packing_of(evaluator->ruleset->vocabulary, form->type);
    if (form->kind >= OPERATION_ANY && form->kind <= OPERATION_UPDATE) {
        const struct operation_form *source = &form->operands[LOOP_SOURCE]->form;
        operation->filter = form->operands[LOOP_FILTER];
        operation->can_walk = source->kind == OPERATION_FACT && source->fact->walk && !evaluator->notes.is_off;
    }
    operation->is_leaf = form->kind == OPERATION_CONSTANT || form->kind == OPERATION_VARIABLE ||
                         (form->kind == OPERATION_COLUMN && operation->packing != COLUMN_TEXT &&
                          (form->count == 0 || form->operands[0]->form.kind == OPERATION_VARIABLE));
    sum_up_operands(operation);
    choose_function(operation, !evaluator->notes.is_off);
    return operation;
}

struct operation *operation_truth(struct evaluator *evaluator, bool truth)
{
    return operation_make(evaluator, &(struct operation_form){OPERATION_CONSTANT, TYPE_TRUTH, .number = truth});
}

struct operation *operation_not(struct evaluator *evaluator, struct operation *operand)
{
    if (operand && operand->form.kind == OPERATION_NOT)
        return operand->form.operands[0];
    if (operand && operand->form.kind == OPERATION_CONSTANT)
        return operation_truth(evaluator, operand->form.number != true);
    return operation_make(evaluator, &(struct operation_form){OPERATION_NOT, TYPE_TRUTH, &operand, 1});
}
