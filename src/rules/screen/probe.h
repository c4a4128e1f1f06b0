/* The parts of the screen (screen.h). Only its own files include this. */
#ifndef HEXLINT_RULES_SCREEN_PROBE_H
#define HEXLINT_RULES_SCREEN_PROBE_H

#include "rules/screen/screen.h"

/* A value without doubts. A truth, a whole number, a time, a thing, the bits of a choice and the place of a list in
 * the screen's `lists` are all `number`. */
union plain {
    int64_t number;
    const char *text;
    const struct definition *test;
};
#define PLAIN_NONE INT32_MIN /* for any form but a truth or a list. As a choice, it has bits of its own */

struct plain_list {
    struct list_member *members;
    size_t count;
};

enum form { FORM_TRUTH, FORM_NUMBER, FORM_THING, FORM_CHOICE, FORM_TEXT, FORM_TEST, FORM_LIST };

/* What an answer rests on. The bits of two are joined by "or". */
enum reliance {
    RELIES_ON_MOMENT = 1, /* shifted left by a stability, it is the reliance on such facts */
    RELIES_ON_ESTIMATE = 2 << STABILITY_COUNT,
    RELIES_ON_GUESS = 4 << STABILITY_COUNT, /* the answer is of its form, but means nothing */
    RELIES_ON_DOUBT = RELIES_ON_ESTIMATE | RELIES_ON_GUESS,
    RELIES_ON_MEMORY = 8 << STABILITY_COUNT, /* times a memory_bit */
    RELIES_ON_ALL = (RELIES_ON_MEMORY << MEMORY_BITS) - 1,
};

enum operation {
    PROBE_CONSTANT,
    PROBE_GUESS, /* for what only the evaluator can work out */
    PROBE_VARIABLE,
    PROBE_FACT,
    PROBE_MEMORY,
    PROBE_ESTIMATE,
    PROBE_NOT,
    PROBE_AND,
    PROBE_OR,
    PROBE_IF,
    PROBE_SAME,
    PROBE_DIFFERENT,
    PROBE_SAME_TEXT,
    PROBE_SAME_CHOICE,
    PROBE_BELOW,      /* by at least `constant`: 1 for "under", and 0 for "at most" */
    PROBE_ARITHMETIC, /* `constant` is the node's kind */
    PROBE_FIRST,
    PROBE_IN,
    PROBE_LIST,

    /* Loops bind `variable`, and have the operands of enum loop_part. Only the body may be left out. */
    PROBE_ANY,
    PROBE_EACH,
    PROBE_SUM,
    PROBE_EXTREME, /* `constant` is 1 for the least, and -1 for the greatest */
    PROBE_NEAREST,
};

enum {
    MOST_COMPILED_NODES = 200000, /* for one game, with definitions written out */
    MOST_VARIABLES = 32,
    NO_VARIABLE = MOST_VARIABLES, /* the key of a probe that uses none; always 0 */
    EXPIRY_COLUMNS = MEMORY_BITS + 2,
    EXPIRIES = (STABILITY_COUNT + 1) * EXPIRY_COLUMNS,
    EXPIRY_BITS = 7,
    NOTE_TIME_BITS = 23,
};
_Static_assert(EXPIRIES <= 1 << EXPIRY_BITS, "a note can name every expiry");

/* Kept small, since a large game is as fast as its notes fit in the processor's cache. */
struct note {
    int32_t answer;
    unsigned expiry : EXPIRY_BITS; /* its place in `changed_at` and `reliances` */
    unsigned doubts : 2;           /* in multiples of RELIES_ON_ESTIMATE */
    unsigned made_at : NOTE_TIME_BITS;
};

typedef union plain probe_function(struct screen *screen, struct probe *probe);

struct probe {
    probe_function *run;
    struct note *notes; /* by the value of the variable `key` */
    uint32_t note_count;
    uint32_t key;
    uint64_t hits, misses;    /* how often a note was there, and not */
    probe_function *work_out; /* what `run` was before the probe began to keep notes, or NULL */

    /* Two probes that agree in these are one. */
    struct probe **operands;
    size_t count;
    enum operation operation;
    enum form form;
    union plain constant;
    const struct fact *fact;
    const struct definition *memory;
    uint32_t variable;
    bool is_at_start;

    uint32_t reliance;        /* of a fact or a remembered value */
    uint32_t free_variables;  /* a bit for each */
    enum stability stability; /* of the part that is always worked out */
    int height;
    long steps; /* for one run, without the rounds of its loops and its operands that keep notes */
    struct probe *next_noting;
    uint32_t last_plan;
    bool is_root; /* of a plan */
};

struct screen {
    struct evaluator evaluator;          /* asks the facts, applies their tests and counts the steps */
    uint32_t things[MOST_VARIABLES + 1]; /* the variables */
    uint32_t reliance;                   /* of all that the running probe has used so far */
    uint32_t now;                        /* counts the changes */
    int64_t period;

    /* When notes last went out of date. A row is for those whose least stable fact has one stability, and a column for
     * those that used no remembered value, a certain one, or several. */
    uint32_t changed_at[EXPIRIES];
    uint32_t reliances[EXPIRIES]; /* of such notes */

    struct arena scratch;     /* the members of this moment's lists */
    struct plain_list *lists; /* the first is the empty one */
    size_t list_count, list_capacity;
    struct arena *arena;
    struct table probes;        /* by their hash */
    struct probe *first_noting; /* of those whose notes are to be freed */
    size_t note_count;
    long compiled_nodes;
    uint32_t plans;
};

static inline union plain plain_number(int64_t number)
{
    return (union plain){.number = number};
}

static inline union plain plain_absent(enum form form)
{
    return plain_number(form == FORM_TRUTH || form == FORM_LIST ? 0 : PLAIN_NONE);
}

static inline union plain plain_guess(struct screen *screen, enum form form)
{
    screen->reliance |= RELIES_ON_GUESS;
    return plain_absent(form);
}

/* From its note, if that still holds. */
static ALWAYS_INLINE union plain probe_answer(struct screen *screen, struct probe *probe)
{
    uint32_t key = screen->things[probe->key];
    if (key < probe->note_count) {
        const struct note *note = &probe->notes[key];
        if (note->made_at >= screen->changed_at[note->expiry]) {
            screen->reliance |= screen->reliances[note->expiry] | note->doubts * (uint32_t)RELIES_ON_ESTIMATE;
            probe->hits++;
            return plain_number(note->answer);
        }
    }
    return probe->run(screen, probe);
}

static ALWAYS_INLINE struct plain_list probe_list(struct screen *screen, struct probe *probe)
{
    int64_t place = probe_answer(screen, probe).number;
    return screen->lists[place];
}

static ALWAYS_INLINE bool probe_all_hold(struct screen *screen, const struct probe *junction)
{
    struct probe **next = junction->operands;
    while (probe_answer(screen, *next).number) {
        if (++next == junction->operands + junction->count)
            return true;
    }
    return false;
}

/* As probe_answer, but saves the call for an "and". Most of them end at their first operand, which has a note. */
static ALWAYS_INLINE bool probe_holds(struct screen *screen, struct probe *probe)
{
    return probe->operation == PROBE_AND && !probe->work_out ? probe_all_hold(screen, probe)
                                                             : probe_answer(screen, probe).number != 0;
}

/* False, and the answer is a guess, if the steps have run out. */
static inline bool screen_spend(struct screen *screen, int64_t steps)
{
    if (steps <= screen->evaluator.steps_left) {
        screen->evaluator.steps_left -= (long)steps;
        return true;
    }
    screen->evaluator.steps_left = -1;
    screen->reliance |= RELIES_ON_GUESS;
    return false;
}

/* probe.c */
probe_function *probe_function_of(const struct probe *probe);
union plain plain_of(struct screen *screen, enum form form, const struct value *value); /* a list is not copied */

/* probe_loops.c */
union plain plain_list(struct screen *screen, const struct value *list); /* until the next moment */
probe_function *probe_loop_function(enum operation operation);           /* from PROBE_LIST on */

/* probe_notes.c */
void notes_plan(struct screen *screen, struct probe *root); /* which parts of a tree keep notes, and what each costs */
void notes_begin(struct screen *screen);
void notes_free(struct screen *screen);
void notes_expire(struct screen *screen, enum stability upset);
void notes_expire_memory(struct screen *screen); /* for the remembered values that have changed */

/* probe_builder.c. These give NULL if an operand is NULL, memory runs out, or the tree grows too high. */
struct probe *probe_make(struct screen *screen, const struct probe *wanted); /* the operands are copied */
struct probe *probe_constant(struct screen *screen, enum form form, union plain constant);
struct probe *probe_not(struct screen *screen, struct probe *operand);
struct probe *probe_junction(struct screen *screen, enum operation operation, struct probe **operands, size_t count);

/* An "or" in which searches of the same list become one. Changes `operands`. */
struct probe *probe_any_of(struct screen *screen, struct probe **operands, size_t count);

/* probe_compiler.c: sets the screening's probes, as far as it can be screened. */
void probe_compile(struct screen *screen, struct screening *screening);

#endif
