/* Works out the values of checked conditions for one game. Only src/rules includes this.
 *
 * A condition is compiled when it is first asked for, into operations (operation.h) that give every value, with all its
 * doubts. They remember answers for as long as the columns of the store that they read stay unchanged. */
#ifndef HEXLINT_RULES_EVAL_EVALUATOR_H
#define HEXLINT_RULES_EVAL_EVALUATOR_H

#include "rules/eval/notes.h"
#include "rules/ruleset.h"

enum { MOST_VARIABLES = 32, NO_VARIABLE = MOST_VARIABLES };

/* Whoever evaluates in the middle of another's work keeps a copy of this, and puts it back. */
struct effort {
    long steps_left;
    const struct message *out_of_steps; /* the failure when those run out */
    const struct message *failure;      /* why the values have become meaningless, or NULL */
    uint32_t subject;
};

/* Others use the members up to `scratch`. It must not be copied or moved. */
struct evaluator {
    struct query query; /* first, so that a fact's query leads back here */
    struct effort effort;
    const struct ruleset *ruleset;
    bool was_in_setup, was_violation;
    uint64_t lacking_needs,
        lacking_duties; /* what the record cannot tell, so that values which rest on it mean nothing */
    struct arena scratch;

    value_word variables[MOST_VARIABLES + 1]; /* the subject, parameters and loop names; the last is always 0 */
    struct value *boxes;                      /* for the words above WORD_NONE */
    size_t box_count, box_capacity;
    struct notes notes;

    struct arena *arena;
    const struct value *settings;
    struct column **remembered; /* by the index of a <remember> */
    struct table operations;    /* by their hash */
    struct table conditions;    /* by the address of a node */
    struct operation **bodies;  /* by twice a definition's number, and one more for at_start */
    long compiled_nodes;
};

/* The arena owns what the evaluator keeps, but evaluator_close must still end it. False when memory runs out. */
bool evaluator_open(struct evaluator *evaluator, const struct ruleset *ruleset, const struct value *settings,
                    void *world, struct arena *arena);
/* Frees all that is not in the arena. Between two moments that only costs it its notes, and it can go on. */
void evaluator_close(struct evaluator *evaluator);

static inline bool evaluator_can_tell(const struct evaluator *evaluator, uint64_t needs, uint64_t duties)
{
    return !(needs & evaluator->lacking_needs) && !(duties & evaluator->lacking_duties);
}

/* Ends the work at once. The first reason stands; it is not copied. */
void evaluator_give_up(struct evaluator *evaluator, const struct message *reason);

/* Lists and texts last until what was made since an earlier mark is released. That may do nothing, if it is little. */
struct scratch_mark {
    struct arena_mark arena;
    size_t box_count, most_bytes;
};

enum { SCRATCH_BYTES_KEPT = 192 << 10 };

static inline size_t evaluator_scratch_bytes(const struct evaluator *evaluator)
{
    return evaluator->scratch.held + evaluator->box_count * sizeof *evaluator->boxes;
}

static inline struct scratch_mark evaluator_mark(const struct evaluator *evaluator)
{
    return (struct scratch_mark){{evaluator->scratch.block, evaluator->scratch.room},
                                 evaluator->box_count,
                                 evaluator_scratch_bytes(evaluator) + SCRATCH_BYTES_KEPT};
}

void evaluator_rewind(struct evaluator *evaluator, const struct scratch_mark *mark); /* however little it is */

static inline void evaluator_release(struct evaluator *evaluator, const struct scratch_mark *mark)
{
    if (evaluator_scratch_bytes(evaluator) > mark->most_bytes)
        evaluator_rewind(evaluator, mark);
}

/* Releases everything. */
static inline void evaluator_release_all(struct evaluator *evaluator)
{
    evaluator_release(evaluator, &(struct scratch_mark){.most_bytes = SCRATCH_BYTES_KEPT});
}

/* What the game keeps outside its store may have changed. */
static inline void evaluator_note_moment(struct evaluator *evaluator)
{
    evaluator->query.store->changed |= COLUMNS_OUTSIDE;
}

/* Of a check's or an update's own condition, for the effort's subject. */
struct value evaluate(struct evaluator *evaluator, const struct node *node);

/* The parameters and loop names that are in scope at a part of a condition. They last like lists. */
struct frame {
    value_word slots[LIMIT_LOCALS];
};

void frame_bind(struct evaluator *evaluator, struct frame *frame, size_t slot, int type, struct value value);
/* Of any part of a condition. It is the value at the start if the query says so. */
struct value evaluate_in(struct evaluator *evaluator, const struct node *node, const struct frame *frame);

/* The value of anything with a name, for arguments of its types. */
struct value evaluate_call(struct evaluator *evaluator, const struct definition *definition,
                           const struct value *arguments);

/* These two give NULL when memory runs out. The evaluator's arena owns the result. */

/* Whether one of the checks may have a finding. A list that several of them go through is gone through once. */
struct operation *evaluator_join_checks(struct evaluator *evaluator, const struct check *const *checks, size_t count);
struct operation *evaluator_compile_update(struct evaluator *evaluator, const struct definition *memory,
                                           const struct update *update);

/* True if none of the joined checks has a finding for any subject. */
bool evaluator_finds_nothing(struct evaluator *evaluator, struct operation *joined);
/* Stores the update's values. Returns the number of subjects that it went through. */
size_t evaluator_run_update(struct evaluator *evaluator, struct operation *update);

#endif
