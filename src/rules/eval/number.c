#include "rules/eval/number.h"

#include <inttypes.h>

static const struct fraction lowest = {-1, 0};
static const struct fraction highest = {1, 0};
static const struct fraction zero = {0, 1};

static int compare(struct fraction left, struct fraction right)
{
    int64_t first = left.numerator;
    int64_t second = right.numerator;
    if (left.denominator != right.denominator) {
        first *= right.denominator;
        second *= left.denominator;
    }
    return (first > second) - (first < second);
}

static struct fraction lesser(struct fraction left, struct fraction right)
{
    return compare(left, right) <= 0 ? left : right;
}

static struct fraction greater(struct fraction left, struct fraction right)
{
    return compare(left, right) >= 0 ? left : right;
}

/* What does not fit becomes `overflow`, the infinity on the safe side of the bound. */
static struct fraction reduce(int64_t numerator, int64_t denominator, struct fraction overflow)
{
    if (denominator == 0)
        return numerator > 0 ? highest : numerator < 0 ? lowest : overflow;
    int64_t divisor = denominator;
    for (int64_t rest = denominator == 1 ? 0 : imaxabs(numerator); rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    numerator /= divisor;
    denominator /= divisor;
    if (imaxabs(numerator) >= INT32_MAX || denominator >= INT32_MAX)
        return overflow;
    return (struct fraction){(int32_t)numerator, (int32_t)denominator};
}

static struct fraction add(struct fraction left, struct fraction right, struct fraction overflow)
{
    return reduce((int64_t)left.numerator * right.denominator + (int64_t)right.numerator * left.denominator,
                  (int64_t)left.denominator * right.denominator, overflow);
}

static struct fraction multiply(struct fraction left, struct fraction right, struct fraction overflow)
{
    if (left.numerator == 0 || right.numerator == 0)
        return zero;
    return reduce((int64_t)left.numerator * right.numerator, (int64_t)left.denominator * right.denominator, overflow);
}

/* The result of an operation, with the doubts of its operands. */
static struct value outcome(struct fraction least, struct fraction most, struct value left, struct value right)
{
    struct value result = {.least = least, .most = most, .estimate = either_doubt(left.estimate, right.estimate)};
    if (left.presence == VALUE_NONE || right.presence == VALUE_NONE)
        return value_resting_on(value_none(), result.estimate);
    if (left.presence == VALUE_MAYBE_NONE || right.presence == VALUE_MAYBE_NONE)
        result.presence = VALUE_MAYBE_NONE;
    if (compare(least, most) != 0 || result.presence == VALUE_MAYBE_NONE)
        result.missing = either_doubt(either_doubt(left.missing, right.missing), DOUBT_NO_NUMBER);
    return result;
}

struct value number_unknown(doubt missing)
{
    return (struct value){.least = lowest, .most = highest, .missing = missing};
}

bool number_from_fraction(int64_t numerator, int64_t denominator, struct value *number)
{
    struct fraction exact = denominator > 0 ? reduce(numerator, denominator, highest) : highest;
    *number = (struct value){.least = exact, .most = exact};
    return exact.denominator != 0;
}

struct value number_add(struct value left, struct value right)
{
    return outcome(add(left.least, right.least, lowest), add(left.most, right.most, highest), left, right);
}

struct value number_negate(struct value number)
{
    struct fraction least = {-number.most.numerator, number.most.denominator};
    number.most = (struct fraction){-number.least.numerator, number.least.denominator};
    number.least = least;
    return number;
}

struct value number_multiply(struct value left, struct value right)
{
    struct fraction least = highest;
    struct fraction most = lowest;
    for (int corner = 0; corner < 4; corner++) {
        struct fraction first = corner & 1 ? left.least : left.most;
        struct fraction second = corner & 2 ? right.least : right.most;
        least = lesser(least, multiply(first, second, lowest));
        most = greater(most, multiply(first, second, highest));
    }
    return outcome(least, most, left, right);
}

static struct fraction invert(struct fraction number)
{
    if (number.numerator < 0)
        return (struct fraction){-number.denominator, -number.numerator};
    return (struct fraction){number.denominator, number.numerator};
}

struct value number_divide(struct value left, struct value right)
{
    if (right.least.numerator <= 0 && right.most.numerator >= 0)
        return outcome(lowest, highest, right, left);
    struct fraction least = invert(right.most);
    right.most = invert(right.least);
    right.least = least;
    return number_multiply(left, right);
}

static struct fraction round_down(struct fraction number)
{
    if (number.denominator == 0)
        return number;
    return (struct fraction){number.numerator / number.denominator - (number.numerator % number.denominator < 0), 1};
}

struct value number_floor(struct value number)
{
    return outcome(round_down(number.least), round_down(number.most), number, number);
}

struct value number_ceiling(struct value number)
{
    return number_negate(number_floor(number_negate(number)));
}

struct value number_round(struct value number)
{
    return number_floor(number_add(number, (struct value){.least = {1, 2}, .most = {1, 2}}));
}

struct value number_abs(struct value number)
{
    struct value negated = number_negate(number);
    return outcome(greater(zero, greater(number.least, negated.least)), greater(number.most, negated.most), number,
                   number);
}

struct value number_min(struct value left, struct value right)
{
    if (left.presence == VALUE_NONE)
        return value_resting_on(right, left.estimate);
    if (right.presence == VALUE_NONE)
        return value_resting_on(left, right.estimate);
    /* An operand that may be none does not hold the result down. */
    struct fraction most = greater(left.most, right.most);
    if (left.presence == VALUE_PRESENT)
        most = lesser(most, left.most);
    if (right.presence == VALUE_PRESENT)
        most = lesser(most, right.most);
    if (left.presence == VALUE_PRESENT || right.presence == VALUE_PRESENT)
        left.presence = right.presence = VALUE_PRESENT;
    return outcome(lesser(left.least, right.least), most, left, right);
}

struct value number_max(struct value left, struct value right)
{
    return number_negate(number_min(number_negate(left), number_negate(right)));
}

struct value number_hull(struct value left, struct value right, doubt missing)
{
    left.missing = missing;
    return outcome(lesser(left.least, right.least), greater(left.most, right.most), left, right);
}

struct value number_arithmetic(enum node_kind kind, struct value left, struct value right)
{
    switch (kind) {
    case NODE_ADD:
        return number_add(left, right);
    case NODE_MULTIPLY:
        return number_multiply(left, right);
    case NODE_DIVIDE:
        return number_divide(left, right);
    case NODE_LEAST:
        return number_min(left, right);
    case NODE_GREATEST:
        return number_max(left, right);
    case NODE_NEGATE:
        return number_negate(left);
    case NODE_FLOOR:
        return number_floor(left);
    case NODE_CEILING:
        return number_ceiling(left);
    case NODE_ROUND:
        return number_round(left);
    default:
        return number_abs(left);
    }
}

/* `slack` is 0 for "under" and 1 for "at most". */
static struct value is_below(struct value left, struct value right, int slack)
{
    struct value truth = value_maybe(either_doubt(left.missing, right.missing));
    if (left.presence == VALUE_NONE || right.presence == VALUE_NONE || compare(left.least, right.most) >= slack)
        truth = value_truth(false);
    else if (left.presence == VALUE_PRESENT && right.presence == VALUE_PRESENT &&
             compare(left.most, right.least) < slack)
        truth = value_truth(true);
    return value_resting_on(truth, either_doubt(left.estimate, right.estimate));
}

struct value number_is_under(struct value left, struct value right)
{
    return is_below(left, right, 0);
}

struct value number_is_at_most(struct value left, struct value right)
{
    return is_below(left, right, 1);
}

static const char *spell(struct arena *arena, struct fraction number)
{
    if (number.denominator == 1)
        return arena_format(arena, "%" PRId32, number.numerator);
    if (number.denominator == 0 || imaxabs(number.numerator) < number.denominator)
        return arena_format(arena, "%" PRId32 "/%" PRId32, number.numerator, number.denominator);
    return arena_format(arena, "%" PRId32 " %" PRIdMAX "/%" PRId32, number.numerator / number.denominator,
                        imaxabs(number.numerator % number.denominator), number.denominator);
}

const struct message *number_message(struct arena *arena, struct value number)
{
    if (number.most.denominator == 0 && compare(number.least, zero) <= 0)
        return message_keep(arena, MSG("an unknown number of"));
    if (number.least.denominator == 0)
        return message_keep(arena, MSG("%s or less", spell(arena, number.most)));
    const char *least = spell(arena, number.least);
    if (number.most.denominator == 0)
        return message_keep(arena, MSG("%s or more", least));
    bool is_exact = compare(number.least, number.most) == 0;
    return message_keep(arena,
                        is_exact ? MSG_TEXT(least) : MSG_IN("number", "%s to %s", least, spell(arena, number.most)));
}
