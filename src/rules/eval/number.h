/* Exact arithmetic on ranges of fractions. A result holds every outcome of its operands' ranges.
 * With "none" as an operand, a sum is none and a comparison is false. */
#ifndef HEXLINT_RULES_EVAL_NUMBER_H
#define HEXLINT_RULES_EVAL_NUMBER_H

#include "base/text/message.h"
#include "rules/node.h"

static inline struct value number_of_fraction(struct fraction fraction)
{
    return (struct value){.least = fraction, .most = fraction};
}

static inline bool fraction_is_less(struct fraction left, struct fraction right)
{
    return (int64_t)left.numerator * right.denominator < (int64_t)right.numerator * left.denominator;
}

/* Any number at all, for want of a fact. */
struct value number_unknown(doubt missing);

/* False if the fraction does not fit or the denominator is not positive. */
bool number_from_fraction(int64_t numerator, int64_t denominator, struct value *number);

struct value number_add(struct value left, struct value right);
struct value number_negate(struct value number);
struct value number_multiply(struct value left, struct value right);
struct value number_divide(struct value left, struct value right);
struct value number_floor(struct value number);
struct value number_ceiling(struct value number);
struct value number_round(struct value number); /* a half goes up */
struct value number_abs(struct value number);

/* For a kind of which node_is_arithmetic holds. With one operand, `right` is not used. */
struct value number_arithmetic(enum node_kind kind, struct value left, struct value right);

/* These skip an operand that is none. */
struct value number_min(struct value left, struct value right);
struct value number_max(struct value left, struct value right);

/* The smallest range that holds both, where `missing` would tell which of them it is. */
struct value number_hull(struct value left, struct value right, doubt missing);

struct value number_is_under(struct value left, struct value right);
struct value number_is_at_most(struct value left, struct value right);

/* "3", "2/3", "2 1/6", "200 to 299", "50 or more" or "an unknown number of". The arena owns it. */
const struct message *number_message(struct arena *arena, struct value number);

#endif
