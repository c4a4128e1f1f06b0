/* What all loops share: they go through their source, bind each member and try the filter on it. */
#ifndef HEXLINT_RULES_EVAL_ROUNDS_H
#define HEXLINT_RULES_EVAL_ROUNDS_H

#include "rules/eval/operation.h"

/* The first member of a loop's own state. What must outlast a round is made before the first. */
struct rounds {
    struct member_walk walk;
    struct evaluator *evaluator;
    const struct operation *loop;
    doubt missing, estimate; /* of the list as a whole */
    bool has_mark;
    struct scratch_mark mark;
};

/* Gets each member that is not surely left out, and how far it is in the list and passes the filter. False if it wants
 * no more. */
typedef bool round_function(struct rounds *rounds, uint32_t member, value_word selected);

/* Up to here, the lists of earlier rounds are not worth releasing. */
enum { UNTIDY_BYTES = 2 * SCRATCH_BYTES_KEPT, UNTIDY_BOXES = UNTIDY_BYTES / sizeof(struct value) };

/* rounds.c, for the functions below alone. */
bool rounds_tidy(struct rounds *rounds);
value_word rounds_doubt_member(const struct rounds *rounds, struct list_member member, value_word passes);

static ALWAYS_INLINE void rounds_begin(struct rounds *rounds, struct evaluator *evaluator, const struct operation *loop)
{
    rounds->evaluator = evaluator;
    rounds->loop = loop;
    rounds->missing = rounds->estimate = 0;
    rounds->has_mark = false;
}

/* False once the steps have run out. */
static ALWAYS_INLINE bool try_member(struct rounds *rounds, struct evaluator *evaluator, const struct operation *loop,
                                     uint32_t member, value_word *passes)
{
    if (((evaluator->effort.steps_left -= loop->steps) < 0 || evaluator->scratch.held > UNTIDY_BYTES ||
         evaluator->box_count > UNTIDY_BOXES) &&
        !rounds_tidy(rounds))
        return false;
    evaluator->variables[loop->form.variable] = (value_word)member;
    *passes = run(evaluator, loop->filter);
    return true;
}

/* The body of a loop's `visit`. */
static ALWAYS_INLINE bool visit_member(struct member_walk *walk, uint32_t member, round_function *take)
{
    struct rounds *rounds = (struct rounds *)walk;
    value_word passes = false;
    return try_member(rounds, rounds->evaluator, rounds->loop, member, &passes) &&
           (!passes || take(rounds, member, passes));
}

/* `source` is the word of a list that is not empty. An operation that is shared may run inside another that binds the
 * same variable, so that is given back. */
static ALWAYS_INLINE void go_through_list(struct rounds *rounds, value_word source, round_function *take)
{
    struct evaluator *evaluator = rounds->evaluator;
    const struct operation *loop = rounds->loop;
    value_word outer = evaluator->variables[loop->form.variable];
    const struct list_member *member = box_of(evaluator, source)->members;
    value_word passes = false;
    for (size_t left = box_of(evaluator, source)->count; left > 0; left--, member++) {
        if (!try_member(rounds, evaluator, loop, member->thing, &passes))
            break;
        if (passes && (member->missing || member->estimate))
            passes = rounds_doubt_member(rounds, *member, passes);
        if (passes && !take(rounds, member->thing, passes))
            break;
    }
    evaluator->variables[loop->form.variable] = outer;
}

/* False, with nothing done, if the source has to be made as a list. `walk.visit` must be set. */
bool walk_source(struct rounds *rounds);

/* The word of the loop's source, whose doubts it notes. */
static ALWAYS_INLINE value_word list_source(struct rounds *rounds)
{
    value_word source = run_operand(rounds->evaluator, rounds->loop, LOOP_SOURCE);
    if (source != WORD_NONE) {
        rounds->missing = box_of(rounds->evaluator, source)->missing;
        rounds->estimate = box_of(rounds->evaluator, source)->estimate;
    }
    return source;
}

static inline struct value selection(const struct rounds *rounds, value_word selected)
{
    return unpack(rounds->evaluator, rounds->loop->filter, selected);
}

#endif
