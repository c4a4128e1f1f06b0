#include "store/value.h"

struct value value_maybe(doubt missing)
{
    return value_range(0, 1, missing);
}

struct value value_range(int32_t least, int32_t most, doubt missing)
{
    return (struct value){.least = {least, 1},
                          .most = most == INT32_MAX ? (struct fraction){1, 0} : (struct fraction){most, 1},
                          .missing = least == most ? 0 : missing};
}

struct value value_not(struct value truth)
{
    int32_t least = !truth.most.numerator;
    truth.most.numerator = !truth.least.numerator;
    truth.least.numerator = least;
    return truth;
}

struct value value_and(struct value left, struct value right)
{
    /* One false side decides, so the other's doubts do not matter. The firmer one is preferred. */
    if (value_is_false(left) && !(left.estimate && value_is_false(right)))
        return left;
    if (value_is_false(right))
        return right;
    if (!value_is_true(left))
        return value_resting_on(left, right.estimate);
    return value_resting_on(right, left.estimate);
}

struct value value_or(struct value left, struct value right)
{
    return value_not(value_and(value_not(left), value_not(right)));
}

struct value member_truth(struct list_member member)
{
    return value_resting_on(member.missing ? value_maybe(member.missing) : value_truth(true), member.estimate);
}

struct list_member member_of(uint32_t thing, struct value truth)
{
    return (struct list_member){thing, truth.missing, truth.estimate};
}
