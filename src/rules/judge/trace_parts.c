/* Says of each clause of a check whether it is met. */
#include "rules/judge/trace_collector.h"

struct part_tracer {
    struct evaluator *evaluator;
    struct traced_case *traced;
    struct arena *arena;
    struct frame frame;
    bool applies; /* so far */
};

static enum part_state state_of(struct part_tracer *tracer, const struct node *condition)
{
    struct value value = evaluate_in(tracer->evaluator, condition, &tracer->frame);
    if (tracer->evaluator->effort.failure || value.missing)
        return PART_UNKNOWN;
    return value_is_true(value) ? PART_MET : PART_NOT_MET;
}

static const struct message *find_failing(struct part_tracer *tracer, const struct node *condition)
{
    for (size_t i = 0; condition->kind == NODE_AND && i < condition->count; i++) {
        if (condition->operands[i]->end > 0 && state_of(tracer, condition->operands[i]) == PART_NOT_MET)
            return trace_quote(condition->operands[i], tracer->arena);
    }
    return NULL;
}

static void add_part(struct part_tracer *tracer, struct traced_part part, const struct node *condition)
{
    part.text = condition ? trace_quote(condition, tracer->arena) : NULL;
    part.state = !tracer->applies ? PART_NOT_REACHED : condition ? state_of(tracer, condition) : PART_MET;
    if (part.state == PART_NOT_MET) {
        part.failing = find_failing(tracer, condition);
        tracer->applies = part.is_alternative;
    }
    ARENA_APPEND(tracer->arena, tracer->traced->parts, tracer->traced->part_count, part);
}

static void add_clauses(struct part_tracer *tracer, const struct check *check, enum clause_kind kind)
{
    for (size_t i = 0; i < check->clause_count; i++) {
        const struct clause *clause = &check->clauses[i];
        if (clause->kind == kind)
            add_part(tracer, (struct traced_part){kind != CLAUSE_WHEN, clause->wording}, clause->condition);
    }
}

void trace_parts_add(struct evaluator *evaluator, const struct check *check, struct traced_case *traced,
                     struct arena *arena)
{
    struct part_tracer tracer = {evaluator, traced, arena, .applies = true};
    const struct node *filter = check->subjects ? check->subjects->operands[LOOP_FILTER] : NULL;
    if (filter)
        tracer.frame.slots[check->subjects->slot] = (value_word)evaluator->effort.subject;
    if (filter || check->subjects_wording)
        add_part(&tracer, (struct traced_part){.wording = check->subjects_wording}, filter);
    add_clauses(&tracer, check, CLAUSE_WHEN);
    add_clauses(&tracer, check, CLAUSE_VIOLATION);
    add_clauses(&tracer, check, CLAUSE_REVIEW);
}
