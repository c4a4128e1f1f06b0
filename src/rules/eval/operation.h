/* The compiled form of conditions. Only this folder includes it.
 *
 * An operation gives a word. That is plain, or WORD_NONE for none and for the empty list; anything else, such as a
 * fraction, a text, a list or a value in doubt, lies in one of the evaluator's boxes. Each operation deals with plain
 * words first, and goes on with whole values from where it meets a box. */
#ifndef HEXLINT_RULES_EVAL_OPERATION_H
#define HEXLINT_RULES_EVAL_OPERATION_H

#include "rules/eval/evaluator.h"
#include "rules/eval/types.h"

enum operation_kind {
    OPERATION_CONSTANT,       /* `number` is its word */
    OPERATION_BOXED_CONSTANT, /* `constant` */
    OPERATION_VARIABLE,
    OPERATION_EARLIER_BREACH, /* `number` is the node's kind */
    OPERATION_COLUMN,         /* its operand, if any, is the row */
    OPERATION_FACT,
    OPERATION_BIND, /* the last operand, with the others in the variables that the bytes of `number` name */
    OPERATION_NOT,
    OPERATION_AND,
    OPERATION_OR,
    OPERATION_IF,
    OPERATION_EQUALS,
    OPERATION_AMONG,      /* as OPERATION_EQUALS, with constant choices, which are also the bits of `number` */
    OPERATION_BELOW,      /* by at least `number`: 1 for "under", and 0 for "at most" */
    OPERATION_ARITHMETIC, /* `number` is the node's kind */
    OPERATION_SURELY,
    OPERATION_ESTIMATE, /* `number` is the doubt */
    OPERATION_MATCHES,
    OPERATION_FIRST,
    OPERATION_IN,
    OPERATION_LIST,
    /* Loops bind `variable`, and have the operands of enum loop_part. The first two have no body. */
    OPERATION_ANY,
    OPERATION_EACH,
    OPERATION_SUM,     /* `number` is 1 if it counts */
    OPERATION_EXTREME, /* `number` is 1 for the greatest */
    OPERATION_NEAREST,
    OPERATION_UPDATE, /* stores its body in `column`, and gives the number of its subjects */
    OPERATION_CALL,   /* is never run: it leads from a let, or a definition and its arguments, to their `body` */
};

enum { MOST_JOINED = 30 }; /* operands of a junction, so that a word has a bit for each */

struct operation;
typedef value_word operation_function(struct evaluator *evaluator, struct operation *operation);

/* Two operations that agree in all of this are one. */
struct operation_form {
    enum operation_kind kind;
    int type;
    struct operation **operands;
    size_t count;
    uint64_t number;
    union {
        const void *source;
        const struct value *constant;
        struct column *column;
        const struct fact *fact;
        const struct regex *regex;
    };
    uint32_t variable;
    bool is_at_start;
    /* An estimate softens a finding, but never brings one about or takes it away. So where the question is only whether
     * there is one, estimates are dropped, and it does not matter which of several doubts is named. */
    bool drops_estimates;
};

struct operation {
    operation_function *run;
    uint32_t key; /* the variable by which it keeps notes */
    bool is_leaf; /* a constant, a variable, or a column of words whose row is the key */
    struct note_table table;
    long steps; /* that one run pays, or one round of a loop */
    struct operation_form form;
    enum column_kind packing;
    operation_function *work_out; /* what `run` calls if it only pays, or looks for a note */
    struct operation *filter;     /* of a loop */
    bool can_walk;                /* a loop whose source has a walk */
    struct operation *body;       /* of a call */
    uint32_t free_variables;      /* a bit for each */
    size_t size;                  /* of the parts that whoever runs it pays for */
    bool is_costly;               /* it does more than to read and compare columns */
};

/* Most operands are a variable, a constant or a plain cell. These take no call, since a call whose target varies costs
 * the processor more than all of their work. */
static ALWAYS_INLINE value_word run(struct evaluator *evaluator, struct operation *operation)
{
    if (operation->is_leaf) {
        if (operation->form.kind == OPERATION_CONSTANT)
            return (value_word)(int64_t)operation->form.number;
        value_word word = evaluator->variables[operation->key];
        if (operation->form.kind == OPERATION_VARIABLE ||
            (word_is_plain(word) && (word = column_word(operation->form.column, (uint32_t)word)) <= WORD_NONE))
            return word;
    }
    return operation->run(evaluator, operation);
}

static ALWAYS_INLINE value_word run_operand(struct evaluator *evaluator, const struct operation *operation,
                                            size_t place)
{
    return run(evaluator, operation->form.operands[place]);
}

/* False, after giving up, if the steps have run out. */
static ALWAYS_INLINE bool pay(struct evaluator *evaluator, long steps)
{
    if ((evaluator->effort.steps_left -= steps) >= 0)
        return true;
    evaluator_give_up(evaluator, evaluator->effort.out_of_steps);
    return false;
}

static inline value_word word_absent(int type)
{
    return type == TYPE_TRUTH ? 0 : WORD_NONE;
}

static inline bool word_is_boxed(value_word word)
{
    return word > WORD_NONE;
}

/* The next box that is made may move it. */
static inline const struct value *box_of(const struct evaluator *evaluator, value_word word)
{
    return &evaluator->boxes[word - WORD_NONE - 1];
}

/* boxes.c */
enum column_kind packing_of(const struct vocabulary *vocabulary, int type);
value_word pack_as(struct evaluator *evaluator, int type, enum column_kind packing, const struct value *value);
bool boxes_make_room(struct evaluator *evaluator); /* for make_box alone */

static ALWAYS_INLINE value_word make_box(struct evaluator *evaluator, int type, const struct value *value)
{
    if ((evaluator->box_count == evaluator->box_capacity || evaluator->scratch.held > LIMIT_RULE_BYTES) &&
        !boxes_make_room(evaluator))
        return word_absent(type);
    evaluator->boxes[evaluator->box_count++] = *value;
    return WORD_NONE + (value_word)evaluator->box_count;
}

static ALWAYS_INLINE value_word pack_list(struct evaluator *evaluator, const struct value *list)
{
    return list->count > 0 || list->missing || list->estimate ? make_box(evaluator, TYPE_LIST, list) : WORD_NONE;
}

/* As the result of the operation. */
static inline value_word pack(struct evaluator *evaluator, const struct operation *operation, struct value value)
{
    value.estimate = operation->form.drops_estimates ? 0 : value.estimate;
    return pack_as(evaluator, operation->form.type, operation->packing, &value);
}

static inline struct value unpack(const struct evaluator *evaluator, const struct operation *operation, value_word word)
{
    if (word_is_boxed(word))
        return *box_of(evaluator, word);
    return operation->form.type & TYPE_LIST ? (struct value){0} : value_of_word(operation->packing, word);
}

static inline struct value operand_value(struct evaluator *evaluator, const struct operation *operation, size_t place)
{
    return unpack(evaluator, operation->form.operands[place], run_operand(evaluator, operation, place));
}

/* What runs an operation of each group. */
operation_function *function_of_lookup(const struct operation *operation);     /* up to OPERATION_BIND */
operation_function *function_of_logic(const struct operation *operation);      /* up to OPERATION_IF */
operation_function *function_of_comparison(const struct operation *operation); /* up to OPERATION_MATCHES */
operation_function *function_of_list(const struct operation *operation);       /* up to OPERATION_LIST */
operation_function *function_of_loop(const struct operation *operation);

/* run_logic.c: a junction that notes which of its operands need not be run again. */
operation_function run_noted_junction;
value_word run_some_of_and(struct evaluator *evaluator, const struct operation *operation, uint32_t left);
value_word run_some_of_or(struct evaluator *evaluator, const struct operation *operation, uint32_t left);

/* For the present value of the key. NULL unless there is one that holds. */
static ALWAYS_INLINE const struct note *note_of(struct evaluator *evaluator, struct operation *operation)
{
    return notes_find(&evaluator->notes, &operation->table, (uint32_t)evaluator->variables[operation->key]);
}

/* The note of a truth is its word. That of a junction may instead be negative, and then has a bit for each operand that
 * must still be run. */
static ALWAYS_INLINE value_word truth_of_note(struct evaluator *evaluator, const struct operation *operation,
                                              value_word answer)
{
    if (answer >= 0)
        return answer;
    return operation->form.kind == OPERATION_OR ? run_some_of_or(evaluator, operation, (uint32_t)-answer)
                                                : run_some_of_and(evaluator, operation, (uint32_t)-answer);
}

/* run_lists.c: pays for comparing each member of one list with each of another, before that is done. */
bool pay_for_pairs(struct evaluator *evaluator, size_t left, size_t right);

/* run_noted.c: both call `work_out`. */
operation_function run_noted, run_paying;
/* Notes the answer for the present value of the key. */
void note_answer(struct evaluator *evaluator, struct operation *operation, value_word answer, column_bits read);

/* operation.c. These give NULL if an operand is NULL, or memory runs out. */
struct operation *operation_make(struct evaluator *evaluator,
                                 const struct operation_form *form); /* copies the operands */
struct operation *operation_truth(struct evaluator *evaluator, bool truth);
struct operation *operation_not(struct evaluator *evaluator, struct operation *operand);

/* junctions.c: of any number of operands. */
struct operation *operation_junction(struct evaluator *evaluator, struct operation_form form);

/* translate.c: from nodes to operations. */
enum { FIRST_FRAME_VARIABLE = 1 };

struct translation {
    struct evaluator *evaluator;
    struct operation *locals[LIMIT_LOCALS]; /* NULL for those of a frame */
    uint32_t first_variable;                /* for a let: 1 if there is a subject, which is variable 0 */
    uint32_t next_variable;                 /* above all that the locals use */
    bool is_at_start, drops_estimates;
};

struct operation *translate(const struct translation *translation, const struct node *node);
/* With its parameters in the first variables. */
struct operation *translate_body(struct evaluator *evaluator, const struct definition *definition, bool is_at_start);

#endif
