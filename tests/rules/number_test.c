/* Arithmetic on ranges must hold every outcome, or a strength of 2?? could prove a breach that was none. */
#include "rules/eval/number.h"
#include "support/fixture.h"
#include "support/simulation/dice.h"

enum { SEEDS = 20000, SOME_DOUBT = 1 };

/* A range, and a fraction in it. */
struct operand {
    struct value range;
    int64_t numerator, denominator;
};

static struct value exactly(int64_t numerator, int64_t denominator)
{
    struct value number;
    assert_true(number_from_fraction(numerator, denominator, &number));
    return number;
}

/* Small ones meet zero and each other; large ones overflow. */
static struct operand random_operand(struct dice *dice)
{
    int scale = one_in(dice, 4) ? 1000000 : 6;
    struct operand operand = {.numerator = roll(dice, -scale, scale)};
    operand.denominator = roll(dice, 1, 4);
    struct value least = exactly(operand.numerator - roll(dice, 0, scale / 2), operand.denominator);
    struct value most = exactly(operand.numerator + roll(dice, 0, scale / 2), operand.denominator);
    operand.range = number_hull(least, most, SOME_DOUBT);
    if (one_in(dice, 8)) {
        operand.range.most = number_unknown(SOME_DOUBT).most;
        operand.range.missing = SOME_DOUBT;
    }
    return operand;
}

/* The products need more than 64 bits, but their rounding cannot turn an order round. */
static int compare(struct fraction bound, int64_t numerator, int64_t denominator)
{
    double left = (double)bound.numerator * (double)denominator;
    double right = (double)numerator * (double)bound.denominator;
    return (left > right) - (left < right);
}

static void check_holds(int seed, const char *operation, struct value range, int64_t numerator, int64_t denominator)
{
    if (denominator < 0) {
        numerator = -numerator;
        denominator = -denominator;
    }
    int from_least = compare(range.least, numerator, denominator);
    int from_most = compare(range.most, numerator, denominator);
    if (from_least > 0 || from_most < 0)
        FAIL("seed %d: the range of the %s lacks %lld/%lld", seed, operation, (long long)numerator,
             (long long)denominator);
    if (from_least != from_most && !range.missing)
        FAIL("seed %d: the %s is a range, but names no missing fact", seed, operation);
}

static void a_result_holds_every_concrete_outcome(void **state)
{
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct dice dice = {(uint64_t)seed};
        struct operand a = random_operand(&dice);
        struct operand b = random_operand(&dice);
        int64_t common = a.denominator * b.denominator;
        int64_t left = a.numerator * b.denominator;
        int64_t right = b.numerator * a.denominator;
        check_holds(seed, "sum", number_add(a.range, b.range), left + right, common);
        check_holds(seed, "difference", number_add(a.range, number_negate(b.range)), left - right, common);
        check_holds(seed, "product", number_multiply(a.range, b.range), a.numerator * b.numerator, common);
        check_holds(seed, "minimum", number_min(a.range, b.range), left < right ? left : right, common);
        check_holds(seed, "floor", number_floor(a.range), left / common - (left % common < 0), 1);
        check_holds(seed, "comparison \"under\"", number_is_under(a.range, b.range), left < right, 1);
        check_holds(seed, "comparison \"at most\"", number_is_at_most(a.range, b.range), left <= right, 1);
        if (right != 0)
            check_holds(seed, "quotient", number_divide(a.range, b.range), left, right);
    }
}

static const char *printed(struct fixture *fixture, struct value number)
{
    return in_english(fixture, number_message(&fixture->arena, number));
}

/* "Any number" would hold every outcome too. */
static void a_result_is_no_wider_than_it_must_be(void **state)
{
    struct value hundreds = value_range(200, 299, SOME_DOUBT);
    struct value small = value_range(-2, 3, SOME_DOUBT);
    assert_string_equal(printed(*state, number_add(hundreds, small)), "198 to 302");
    assert_string_equal(printed(*state, number_multiply(hundreds, small)), "-598 to 897");
    assert_string_equal(printed(*state, number_divide(hundreds, value_number(-4))), "-74 3/4 to -50");
    assert_string_equal(printed(*state, number_min(hundreds, value_number(250))), "200 to 250");
    assert_string_equal(printed(*state, number_floor(exactly(-7, 2))), "-4");
}

static const struct CMUnitTest tests[] = {
    TEST(a_result_holds_every_concrete_outcome),
    TEST(a_result_is_no_wider_than_it_must_be),
};

const struct topic number_topic = {"number", tests, COUNT_OF(tests)};
