/* What all loops share: they go through their source, bind each member and try the filter on it. */
#ifndef HEXLINT_RULES_EVAL_ROUNDS_H
#define HEXLINT_RULES_EVAL_ROUNDS_H

#include "rules/eval/operation.h"

/* The first member of a loop's own state. What must outlast a round is made before the first. */
struct rounds {
    struct evaluator *evaluator;
    const struct operation *loop;
    doubt missing, estimate; /* of the list as a whole */
    size_t count;            /* of its members, if all were gone through */
    bool has_mark;
    struct scratch_mark mark;
};

/* Gets each member that is not surely left out, and how far it is in the list and passes the filter. False if it wants
 * no more. */
typedef bool round_function(struct rounds *rounds, uint32_t member, value_word selected);

/* Up to here, the lists of earlier rounds are not worth releasing. */
enum { UNTIDY_BYTES = 2 * SCRATCH_BYTES_KEPT, UNTIDY_BOXES = UNTIDY_BYTES / sizeof(struct value) };

/* rounds.c, for the functions below alone. */
void rounds_tidy(struct rounds *rounds);
value_word rounds_doubt_member(const struct rounds *rounds, struct list_member member, value_word passes);

static ALWAYS_INLINE void rounds_begin(struct rounds *rounds, struct evaluator *evaluator, const struct operation *loop)
{
    rounds->evaluator = evaluator;
    rounds->loop = loop;
    rounds->missing = rounds->estimate = 0;
    rounds->count = 0;
    rounds->has_mark = false;
}

/* False once the steps have run out. Most members are turned away by a note of the filter, without a call. */
static ALWAYS_INLINE bool try_member(struct rounds *rounds, struct evaluator *evaluator, const struct operation *loop,
                                     uint32_t member, value_word *passes)
{
    if (!pay(evaluator, loop->steps))
        return false;
    evaluator->variables[loop->form.variable] = (value_word)member;
    const struct note *note = note_of(evaluator, loop->filter);
    *passes = note ? note->answer : true;
    if (!*passes)
        return true;
    if (evaluator->scratch.held > UNTIDY_BYTES || evaluator->box_count > UNTIDY_BOXES) {
        rounds_tidy(rounds);
        note = NULL; /* its box may be gone */
    }
    *passes = note ? truth_of_note(evaluator, loop->filter, *passes) : run(evaluator, loop->filter);
    return true;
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

static ALWAYS_INLINE bool walk_on(struct evaluator *evaluator, const struct operation *source,
                                  const value_word *arguments, struct member_walk *walk)
{
    struct query *query = &evaluator->query;
    const struct fact *outer = query->fact;
    bool was_at_start = query->is_at_start;
    query->fact = source->form.fact;
    query->is_at_start = source->form.is_at_start;
    bool is_walked = query->fact->walk(query, arguments, walk);
    query->fact = outer;
    query->is_at_start = was_at_start;
    return is_walked;
}

/* False, with nothing done, if the source has to be made as a list. */
static ALWAYS_INLINE bool walk_source(struct rounds *rounds, struct evaluator *evaluator, const struct operation *loop,
                                      round_function *take)
{
    const struct operation *source = loop->form.operands[LOOP_SOURCE];
    value_word arguments[LIMIT_PARAMETERS];
    for (size_t i = 0; i < source->form.count; i++) {
        if (!word_is_plain(arguments[i] = run_operand(evaluator, source, i)))
            return false;
    }
    struct member_walk walk;
    walk.drops_estimates = loop->form.drops_estimates;
    walk.has_more = false;
    value_word outer = evaluator->variables[loop->form.variable];
    size_t place = 0;
    do {
        if (!walk_on(evaluator, source, arguments, &walk))
            return false;
        rounds->count += walk.count;
        value_word passes = false;
        for (place = 0; place < walk.count; place++) {
            if (!try_member(rounds, evaluator, loop, walk.things[place], &passes) ||
                (passes && !take(rounds, walk.things[place], passes)))
                break;
        }
    } while (walk.has_more && place == walk.count);
    evaluator->variables[loop->form.variable] = outer;
    return true;
}

/* The word of the loop's source, whose doubts it notes. */
static ALWAYS_INLINE value_word list_source(struct rounds *rounds)
{
    value_word source = run_operand(rounds->evaluator, rounds->loop, LOOP_SOURCE);
    if (source != WORD_NONE) {
        rounds->missing = box_of(rounds->evaluator, source)->missing;
        rounds->estimate = box_of(rounds->evaluator, source)->estimate;
        rounds->count = box_of(rounds->evaluator, source)->count;
    }
    return source;
}

static ALWAYS_INLINE void go_through_source(struct rounds *rounds, struct evaluator *evaluator,
                                            const struct operation *loop, round_function *take)
{
    rounds_begin(rounds, evaluator, loop);
    if (loop->can_walk && walk_source(rounds, evaluator, loop, take))
        return;
    value_word source = list_source(rounds);
    if (source != WORD_NONE)
        go_through_list(rounds, source, take);
}

static inline struct value selection(const struct rounds *rounds, value_word selected)
{
    return unpack(rounds->evaluator, rounds->loop->filter, selected);
}

#endif
