/* Turns whole checks and updates into operations. */
#include "rules/eval/operation.h"

static struct operation *join(struct evaluator *evaluator, enum operation_kind kind, struct operation **operands,
                              size_t count)
{
    return operation_junction(evaluator,
                              (struct operation_form){kind, TYPE_TRUTH, operands, count, .drops_estimates = true});
}

/* False exactly where verdict_weigh finds nothing. Excuses only soften a finding. */
static struct operation *translate_clauses(const struct translation *translation, const struct check *check)
{
    struct operation *applies[LIMIT_CHECK_PARTS + 1];
    struct operation *finds[LIMIT_CHECK_PARTS];
    size_t apply_count = 0;
    size_t find_count = 0;
    for (size_t i = 0; i < check->clause_count && i < LIMIT_CHECK_PARTS; i++) {
        const struct clause *clause = &check->clauses[i];
        if (clause->kind == CLAUSE_WHEN)
            applies[apply_count++] = translate(translation, clause->condition);
        else if (clause->kind == CLAUSE_VIOLATION || clause->kind == CLAUSE_REVIEW)
            finds[find_count++] = translate(translation, clause->condition);
    }
    applies[apply_count++] = join(translation->evaluator, OPERATION_OR, finds, find_count);
    return join(translation->evaluator, OPERATION_AND, applies, apply_count);
}

static struct operation *translate_check(struct evaluator *evaluator, const struct check *check)
{
    struct translation translation = {evaluator, .drops_estimates = true};
    if (!check->subjects)
        return translate_clauses(&translation, check);
    /* The subjects' own loop binds variable 0 too. */
    struct operation *source = translate(&translation, check->subjects);
    bool is_filtered = source && source->form.kind == OPERATION_EACH && source->form.variable == 0;
    translation.first_variable = translation.next_variable = 1;
    struct operation *conditions[] = {is_filtered ? source->form.operands[LOOP_FILTER]
                                                  : operation_truth(evaluator, true),
                                      translate_clauses(&translation, check)};
    struct operation *parts[] = {is_filtered ? source->form.operands[LOOP_SOURCE] : source,
                                 join(evaluator, OPERATION_AND, conditions, COUNT_OF(conditions))};
    return operation_make(
        evaluator, &(struct operation_form){OPERATION_ANY, TYPE_TRUTH, parts, LOOP_BODY, .drops_estimates = true});
}

struct operation *evaluator_join_checks(struct evaluator *evaluator, const struct check *const *checks, size_t count)
{
    struct operation **parts = arena_array(&evaluator->scratch, count + 1, sizeof(struct operation *));
    for (size_t i = 0; parts && i < count; i++)
        parts[i] = translate_check(evaluator, checks[i]);
    return join(evaluator, OPERATION_OR, parts, count);
}

/* A value of the game as a whole has the one subject 0. */
static struct operation *list_of_game(struct evaluator *evaluator)
{
    struct operation *game = operation_make(
        evaluator, &(struct operation_form){OPERATION_CONSTANT, evaluator->ruleset->vocabulary->culprit_type});
    return operation_make(
        evaluator,
        &(struct operation_form){OPERATION_LIST, TYPE_LIST | evaluator->ruleset->vocabulary->culprit_type, &game, 1});
}

struct operation *evaluator_compile_update(struct evaluator *evaluator, const struct definition *memory,
                                           const struct update *update)
{
    struct translation outside = {evaluator};
    struct translation inside = {evaluator, .first_variable = 1, .next_variable = 1};
    struct operation *parts[] = {update->subjects ? translate(&outside, update->subjects) : list_of_game(evaluator),
                                 operation_truth(evaluator, true), translate(&inside, update->value)};
    return operation_make(evaluator, &(struct operation_form){OPERATION_UPDATE, TYPE_NUMBER, parts, LOOP_PARTS,
                                                              .column = evaluator->remembered[memory->index]});
}
