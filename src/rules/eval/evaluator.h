/* Works out the value of a checked condition. Only src/rules includes this. */
#ifndef HEXLINT_RULES_EVAL_EVALUATOR_H
#define HEXLINT_RULES_EVAL_EVALUATOR_H

#include "rules/eval/memory.h"

struct evaluator {
    struct query query; /* first, so that a fact's query leads back here */
    const struct ruleset *ruleset;
    const struct value *settings;
    struct memory *memory;

    uint32_t subject;
    bool was_in_setup, was_violation;
    struct value lets[LIMIT_LOCALS]; /* each is worked out when first used */
    uint32_t known_lets;

    long steps_left;
    const struct message *out_of_steps; /* the failure when those run out */
    const struct message *failure;      /* why the values have become meaningless, or NULL */
};

/* The parameters and loop names of one expression. */
struct frame {
    struct value slots[LIMIT_LOCALS];
};

/* Ends the work at once. The first reason stands; it is not copied. */
void evaluator_give_up(struct evaluator *evaluator, const struct message *reason);

static inline void evaluator_limit_lists(struct evaluator *evaluator)
{
    static const struct message too_large = {N_("its lists take more than the limit of memory")};
    if (evaluator->query.scratch->held > LIMIT_RULE_BYTES)
        evaluator_give_up(evaluator, &too_large);
}

/* Starts on a subject, and forgets the lets of the last. */
void evaluator_begin(struct evaluator *evaluator, uint32_t subject);

/* Lists last until the query's scratch arena is rewound. */
struct value evaluate(struct evaluator *evaluator, const struct node *node);
struct value evaluate_in(struct evaluator *evaluator, const struct node *node, struct frame *frame);

/* A loop evaluates its parts by evaluate_in: the one recursion between evaluator.c and evaluator_loops.c. */
struct value evaluate_loop(struct evaluator *evaluator, const struct node *node, struct frame *frame);

/* For a kind of which node_is_arithmetic holds. With one operand, `right` is not used. */
struct value evaluate_arithmetic(enum node_kind kind, struct value left, struct value right);

/* The value of anything with a name, for arguments of its types. */
struct value evaluate_call(struct evaluator *evaluator, const struct definition *definition,
                           const struct value *arguments);

#endif
