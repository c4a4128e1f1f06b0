/* any, all, count, sum, min, max, each and nearest, over lists whose members may be in doubt. */
#include "rules/eval/evaluator.h"
#include "rules/eval/number.h"
#include "rules/eval/types.h"

enum { STEPS_OF_GATHERING = 3 }; /* for each member that is added up or kept */

struct loop {
    struct evaluator *evaluator;
    const struct node *node;
    struct frame *frame;
    struct value source;
};

static struct value evaluate_part(const struct loop *loop, enum loop_part part)
{
    return evaluate_in(loop->evaluator, loop->node->operands[part], loop->frame);
}

/* Binds the loop's name to a member, and says whether that is in the list and passes the filter. */
static struct value select_member(const struct loop *loop, size_t index)
{
    struct list_member member = loop->source.members[index];
    loop->frame->slots[loop->node->slot] = value_thing(member.thing);
    if (!loop->node->operands[LOOP_FILTER])
        return member_truth(member);
    struct value passes = evaluate_part(loop, LOOP_FILTER);
    return member.missing || member.estimate ? value_and(member_truth(member), passes) : passes;
}

/* "all" is the search for a member that does not satisfy the body. */
static struct value find_any(const struct loop *loop)
{
    struct value found = loop->source.missing ? value_maybe(loop->source.missing) : value_truth(false);
    found.estimate = loop->source.estimate;
    for (size_t i = 0; i < loop->source.count; i++) {
        struct value hit = select_member(loop, i);
        if (value_is_false(hit) && !hit.estimate)
            continue;
        if (loop->node->kind == NODE_ALL)
            hit = value_and(hit, value_not(evaluate_part(loop, LOOP_BODY)));
        found = value_or(found, hit);
        if (value_is_true(found) && !found.estimate)
            break;
    }
    return found;
}

static struct value add_up(const struct loop *loop)
{
    bool is_count = loop->node->kind == NODE_COUNT;
    struct value total = value_number(0);
    if (loop->source.missing)
        total = is_count ? value_range(0, INT32_MAX, loop->source.missing) : number_unknown(loop->source.missing);
    for (size_t i = 0; i < loop->source.count; i++) {
        struct value selected = select_member(loop, i);
        total = value_resting_on(total, selected.estimate);
        if (value_is_false(selected))
            continue;
        struct value term = is_count ? value_number(1) : evaluate_part(loop, LOOP_BODY);
        doubt may_be_left_out = either_doubt(selected.missing, term.presence == VALUE_MAYBE_NONE ? term.missing : 0);
        if (term.presence == VALUE_NONE)
            term = value_resting_on(value_number(0), term.estimate);
        term.presence = VALUE_PRESENT;
        total = number_add(total, may_be_left_out ? number_hull(term, value_number(0), may_be_left_out) : term);
    }
    return value_resting_on(total, loop->source.estimate);
}

/* The body's value for a member; none if it is not selected. */
static struct value measure(const struct loop *loop, size_t index)
{
    struct value selected = select_member(loop, index);
    struct value value = value_is_false(selected) ? value_none() : evaluate_part(loop, LOOP_BODY);
    if (selected.missing && value.presence != VALUE_NONE) {
        value.presence = VALUE_MAYBE_NONE;
        value.missing = selected.missing;
    }
    return value_resting_on(value, selected.estimate);
}

static struct value least_so_far(const struct loop *loop)
{
    struct value least = value_none();
    if (loop->source.missing)
        least = value_unknown(loop->evaluator->ruleset->vocabulary, TYPE_NUMBER, loop->source.missing);
    return value_resting_on(least, loop->source.estimate);
}

static struct value find_extreme(const struct loop *loop)
{
    bool is_max = loop->node->kind == NODE_MAX;
    struct value least = least_so_far(loop);
    for (size_t i = 0; i < loop->source.count; i++) {
        struct value value = measure(loop, i);
        least = number_min(least, is_max ? number_negate(value) : value);
    }
    return is_max ? number_negate(least) : least;
}

static void collect(const struct loop *loop, struct value *list, size_t index, struct value belongs)
{
    if (value_is_false(belongs))
        list->estimate = either_doubt(list->estimate, belongs.estimate);
    else
        query_add(&loop->evaluator->query, list, member_of(loop->source.members[index].thing, belongs));
}

static struct value filter(const struct loop *loop)
{
    struct value list = {.missing = loop->source.missing, .estimate = loop->source.estimate};
    for (size_t i = 0; i < loop->source.count; i++)
        collect(loop, &list, i, select_member(loop, i));
    return list;
}

/* All that are equally near, so that no verdict depends on the order of a list. */
static struct value find_nearest(const struct loop *loop)
{
    struct value list = {.missing = loop->source.missing};
    struct value least = least_so_far(loop);
    struct value *distances = arena_array(loop->evaluator->query.scratch, loop->source.count, sizeof *distances);
    for (size_t i = 0; distances && i < loop->source.count; i++) {
        distances[i] = measure(loop, i);
        least = number_min(least, distances[i]);
    }
    for (size_t i = 0; distances && i < loop->source.count; i++)
        collect(loop, &list, i, number_is_at_most(distances[i], least));
    return value_resting_on(list, least.estimate);
}

static struct value run_loop(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct loop loop = {evaluator, node, frame};
    loop.source = evaluate_part(&loop, LOOP_SOURCE);
    evaluator->steps_left -=
        (long)loop.source.count * (node->kind == NODE_ANY || node->kind == NODE_ALL ? 1 : STEPS_OF_GATHERING);
    evaluator_limit_lists(evaluator);
    switch (node->kind) {
    case NODE_ANY:
        return find_any(&loop);
    case NODE_ALL:
        return value_not(find_any(&loop));
    case NODE_COUNT:
    case NODE_SUM:
        return add_up(&loop);
    case NODE_MIN:
    case NODE_MAX:
        return find_extreme(&loop);
    case NODE_NEAREST:
        return find_nearest(&loop);
    default:
        return filter(&loop);
    }
}

struct value evaluate_loop(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct arena_mark mark = arena_mark(evaluator->query.scratch);
    uint32_t known_lets = evaluator->known_lets;
    struct value value = run_loop(evaluator, node, frame);
    /* The lists are done with, unless one is the result or a let has kept one. */
    if (!(node->type & TYPE_LIST) && evaluator->known_lets == known_lets)
        arena_rewind(evaluator->query.scratch, mark);
    return value;
}
