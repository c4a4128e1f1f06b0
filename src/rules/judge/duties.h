/* The duties of one game. All conditions of one moment see them as they stood before it, so what an event does to them
 * is gathered first, and takes effect after the rules. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_DUTIES_H
#define HEXLINT_RULES_JUDGE_DUTIES_H

#include "rules/eval/evaluator.h"
#include "rules/judge/judge.h"

/* Set the first two members. */
struct duties {
    struct evaluator *evaluator;
    struct arena *arena;
    struct duty_change *changes; /* of this moment */
    size_t count, capacity;
    struct table origins; /* for a duty and a thing, the position of the statement by which it last came to be owed */
};

/* Gathers what one clause of a duty says now. Returns the number of things that it went through. */
size_t duties_gather(struct duties *duties, const struct definition *duty, const struct update *clause,
                     const struct moment *moment);
/* Before the rules of the moment. */
void duties_mark_overdue(const struct duties *duties);
/* After them. An overdue duty ends, so that one slip is one finding. */
void duties_settle(struct duties *duties, const struct moment *moment);

/* Between those two: where a duty arose that the check rests on, and that is overdue for its subject or for the game.
 * It has no file if there is none. */
struct position duties_find_origin(const struct duties *duties, const struct check *check, uint32_t subject);

/* The bits of the duties that cannot be followed in a record with this gap. */
uint64_t duties_in_gap(const struct ruleset *ruleset, const struct coverage_gap *gap);

#endif
