/* The comparison of two states of a unit. */
#include "record/unit_values.h"
#include "support/fixture.h"

static void a_value_changes_if_it_is_known_and_differs(void **state)
{
    (void)state;
    struct unit_value good = unit_value_text("good", false);
    assert_false(unit_value_changes(good, good));
    assert_false(unit_value_changes(good, unit_value_text(NULL, false)));
    assert_true(unit_value_changes(good, unit_value_text("good", true)));
    assert_true(unit_value_changes(good, unit_value_text("routed", false)));
    assert_true(unit_value_changes((struct unit_value){0}, unit_value_amount(0, 0, false)));
    assert_true(unit_value_changes(unit_value_amount(500, 500, false), unit_value_amount(400, 499, false)));
}

static void a_loss_is_a_fall_between_exact_strengths(void **state)
{
    (void)state;
    struct unit_value full = unit_value_amount(500, 500, false);
    struct unit_value weakened = unit_value_amount(470, 470, false);
    assert_int_equal(unit_value_loss(full, weakened), 30);
    assert_int_equal(unit_value_loss(weakened, full), 0);
    assert_int_equal(unit_value_loss(full, unit_value_amount(300, 399, false)), 0);
    assert_int_equal(unit_value_loss(full, (struct unit_value){0}), 0);
}

static const struct CMUnitTest tests[] = {
    TEST(a_value_changes_if_it_is_known_and_differs),
    TEST(a_loss_is_a_fall_between_exact_strengths),
};

const struct topic unit_values_topic = {"unit-values", tests, COUNT_OF(tests)};
