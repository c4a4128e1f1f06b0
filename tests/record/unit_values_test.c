/* The comparison of two states of a unit. */
#include "games/game.h"
#include "games/hex/verbs.h"
#include "record/log_writer.h"
#include "record/unit_values.h"
#include "support/fixture.h"

static void write_line(void *line, const struct statement *statement)
{
    log_write_statement(line, statement);
}

static const char *changes_between(struct fixture *fixture, struct unit_values before, struct unit_values now)
{
    struct errors errors = {&fixture->arena};
    struct buffer line = {0};
    struct builder out = {game_named(fixture, "hex")->grammar, &errors, {write_line, &line}};
    build_begin(&out, VERB_SET, (struct position){"a.btl"});
    build_unit(&out, SET_FIELD_UNITS, "a");
    build_unit_changes(&out, &before, &now);
    assert_true(build_end(&out));
    builder_free(&out);
    return finish_text(fixture, &line);
}

static void only_what_is_known_and_differs_is_set(void **state)
{
    struct unit_values before = {{[UNIT_FIELD_MEN] = unit_value_amount(500, 500, false),
                                  [UNIT_FIELD_ORDER] = unit_value_text("good", false),
                                  [UNIT_FIELD_FORMATION] = unit_value_text("line", false),
                                  [UNIT_FIELD_TAGS] = unit_value_text("low ammo", false)}};
    assert_string_equal(changes_between(*state, before, before), "set a\n");
    struct unit_values now = before;
    now.of[UNIT_FIELD_MEN] = unit_value_amount(400, 499, false);
    now.of[UNIT_FIELD_ORDER].is_estimate = true;
    now.of[UNIT_FIELD_FATIGUE] = unit_value_amount(0, 0, false);
    now.of[UNIT_FIELD_TAGS] = unit_value_text(NULL, false);
    now.of[UNIT_FIELD_NAME] = unit_value_text("no statement changes it", false);
    assert_string_equal(changes_between(*state, before, now), "set a order=~good men=4?? fatigue=0\n");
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
    TEST(only_what_is_known_and_differs_is_set),
    TEST(a_loss_is_a_fall_between_exact_strengths),
};

const struct topic unit_values_topic = {"unit-values", tests, COUNT_OF(tests)};
