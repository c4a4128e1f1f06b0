/* The condition language. support/judging.h describes the units exact, vague, guessed and unstated. */
#include "support/judging.h"

typedef const char *trial(struct fixture *fixture, const char *elements, const char *expression);

static const char definitions[] = "<define name=\"maybe\">vague.men is over 250</define>"
                                  "<define name=\"likely\">guessed.men is over 100</define>"
                                  "<define name=\"known\">each unit in all_units where unit is not unstated</define>"
                                  "<define name=\"share(unit, parts: number)\">unit.men / parts</define>"
                                  "<table name=\"cost(terrain, number)\">"
                                  "  <row terrain=\"forest, orchard\" number=\"0 to 199\">2</row>"
                                  "  <row terrain=\"forest, orchard\">4</row>"
                                  "  <row terrain=\"clear\">1</row>"
                                  "</table>";

static void check_cases(struct fixture *fixture, trial *try, const char *const (*cases)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *result = try(fixture, definitions, cases[i][0]);
        assert_string_equal(format_text(fixture, "%s: %s", cases[i][0], result),
                            format_text(fixture, "%s: %s", cases[i][0], cases[i][1]));
    }
}

static void logic_has_three_values(void **state)
{
    static const char *const cases[][2] = {
        {"maybe", "unknown"},
        {"not maybe", "unknown"},
        {"maybe and true", "unknown"},
        {"maybe and false", "false"},
        {"false and maybe", "false"},
        {"maybe or true", "true"},
        {"true or maybe", "true"},
        {"maybe or false", "unknown"},
        {"true or true and false", "true"},
        {"not true and false", "false"},
        {"surely(maybe)", "false"},
        {"if maybe then true else true", "true"},
        {"if maybe then true else false", "unknown"},
        {"exact.hex is in vague.front", "unknown"},
        {"unstated.hex is in vague.front", "false"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void an_estimate_marks_only_what_rests_on_it(void **state)
{
    static const char *const cases[][2] = {
        {"likely", "estimated"},
        {"likely and true", "estimated"},
        {"likely or true", "true"},
        {"not (guessed.men is under 100)", "estimated"},
        {"(if likely then 1 else 2) is 1", "estimated"},
        {"(count unit in known where unit.men is over 100) is 3", "estimated"},
        {"any unit in known where unit.men is over 100", "true"},
        {"estimate(true, 'a hunch')", "estimated"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void a_range_compares_by_all_of_its_values(void **state)
{
    static const char *const cases[][2] = {
        {"vague.men is at least 200", "true"}, {"vague.men is over 200", "unknown"},
        {"vague.men is under 200", "false"},   {"vague.men is at most 299", "true"},
        {"vague.men is under 299", "unknown"}, {"vague.men is over 299", "false"},
        {"vague.men is 250", "unknown"},       {"vague.men is not 300", "true"},
        {"unstated.men is over 5", "unknown"}, {"unstated.men is under 0", "false"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void arithmetic_is_exact(void **state)
{
    static const char *const cases[][2] = {
        {"1 + 2 * 3", "7"},
        {"10 - 3 - 2", "5"},
        {"1/3 + 1/6", "1/2"},
        {"0.1 + 0.2", "3/10"},
        {"90% * exact.men", "225"},
        {"floor(7 / 2)", "3"},
        {"exact.share(3)", "83 1/3"},
        {"-13/6", "-2 1/6"},
        {"ceiling(7 / 2)", "4"},
        {"ceiling(-7 / 2)", "-3"},
        {"round(5 / 2)", "3"},
        {"round(7 / 3)", "2"},
        {"round(vague.men / 100)", "2 to 3"},
        {"abs(2 - 5)", "3"},
        {"abs(vague.men - exact.men)", "0 to 50"},
        {"least(vague.men, exact.men)", "200 to 250"},
        {"greatest(vague.men, 400)", "400"},
        {"vague.men - exact.men", "-50 to 49"},
        {"if maybe then 1 else 5", "1 to 5"},
    };
    check_cases(*state, value_of, cases, COUNT_OF(cases));
}

static void a_definition_wins_over_a_newer_function(void **state)
{
    assert_string_equal(value_of(*state, "<define name=\"round(number)\">number * 10</define>", "round(1/2)"), "5");
    assert_string_equal(value_of(*state, "<define name=\"round(unit)\">unit.men</define>", "round(1/2)"), "1");
}

static void what_has_no_number_decides_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"1 / 0 is over 5", "unknown"},
        {"1000000 * 1000000 is under 0", "unknown"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void none_is_a_known_absence(void **state)
{
    static const char *const cases[][2] = {
        {"exact.parent is none", "true"},
        {"exact is none", "false"},
        {"exact.parent.men is over 0", "false"},
        {"exact.parent.men + 1 is none", "true"},
        {"(min unit.men for unit in all_units where false) is none", "true"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void loops_count_and_choose(void **state)
{
    static const char *const cases[][2] = {
        {"count unit in all_units", "4"},
        {"count unit in units_within(exact, 1)", "2"},
        {"count hex in hexes_within(unstated, 2)", "19"},
        {"count unit in [exact, vague] where unit.men is at least 250", "1 to 2"},
        {"sum unit.men for unit in [exact, vague]", "450 to 549"},
        {"sum unit.men for unit in all_units where false", "0"},
        {"min unit.men for unit in [exact, vague]", "200 to 250"},
        {"max unit.men for unit in [exact, vague]", "250 to 299"},
        {"first(nearest unit in all_units to guessed where unit is not guessed).id", "vague"},
    };
    check_cases(*state, value_of, cases, COUNT_OF(cases));
}

static void loops_keep_the_third_value(void **state)
{
    static const char *const cases[][2] = {
        {"any unit in [exact, vague] where unit.men is 250", "true"},
        {"any unit in [exact, vague] where unit.men is 260", "unknown"},
        {"no unit in [exact, vague] where unit.men is 300", "true"},
        {"all unit in [exact, vague] satisfy unit.men is 250", "unknown"},
        {"all unit in [exact, vague] satisfy unit.men is 260", "false"},
        {"all unit in all_units where false satisfy false", "true"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void a_table_gives_its_first_fitting_row(void **state)
{
    static const char *const cases[][2] = {
        {"cost(orchard, 199) is 2", "true"},
        {"cost(forest, 200) is 4", "true"},
        {"cost(exact.hex.terrain, 0) is 1", "true"},
        {"cost(forest, unstated.men) is at least 2", "true"},
        {"cost(forest, unstated.men) is 2", "unknown"},
        {"cost(marsh, 0) is 1", "unknown"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void names_choices_and_times_are_compared(void **state)
{
    static const char *const cases[][2] = {
        {"exact.name matches '^[0-9]+st '", "true"},
        {"exact.name matches 'Horse'", "false"},
        {"vague.name matches '.*'", "false"},
        {"exact.arm is one of (cavalry, infantry)", "true"},
        {"exact.arm is not one of (cavalry, infantry)", "false"},
        {"time is over 09:59 and time is under 10:01", "true"},
    };
    check_cases(*state, truth_of, cases, COUNT_OF(cases));
}

static void a_mistake_is_named_with_its_line_and_column(void **state)
{
    static const char *const cases[][2] = {
        {"turn is over", "error 3:13 expected a value, but nothing follows"},
        {"(turn is 1", "error 3:11 expected \")\""},
        {"turn is at last 3", "error 3:12 expected \"least\" or \"most\""},
        {"turn is 1 turn", "error 3:11 expected \"and\", \"or\" or the end"},
        {"nihgt", "error 3:1 unknown name \"nihgt\"; did you mean \"night\"?"},
        {"any unit in all_units where unit.arm is cavalery", "error 3:41 unknown "},
        {"turn", "error 3:1 expected "},
        {"night and\n  turn + 1", "error 4:"},
        {"any unit in attackers", "error 3:13 \"attackers\" has no value on \"turn\""},
        {"acting_side.name matches '('", "bad pattern"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *rule = format_text(
            *state, "<rule id=\"1\" name=\"x\" on=\"turn\"><violation>\n%s</violation><message>x</message></rule>",
            cases[i][0]);
        assert_contains(rule_errors(*state, rule), cases[i][1]);
    }
}

static void no_condition_can_run_for_ever(void **state)
{
    struct buffer deep = {0};
    for (int i = 0; i < 100 * LIMIT_NESTING; i++)
        buffer_add_char(&deep, '(');
    assert_contains(
        rule_errors(*state, format_text(*state, "<define name=\"a\">%s</define>", finish_text(*state, &deep))),
        "nested more than");
    assert_contains(rule_errors(*state, "<define name=\"a\">b</define><define name=\"b\">not a</define>"), "itself");
    const char *rules = write_rules(*state, NULL,
                                    "<rule id=\"1\" name=\"x\" on=\"turn\"><message>x</message><violation>"
                                    "'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!' matches '^(a|aa)+$'"
                                    "</violation></rule>");
    assert_contains(findings_by(*state, rules, LOG_START "turn 1 10:00\n"), "takes too long to match");
}

/* "dragoon" is only a kind, and "light" is a class first. */
static void the_words_of_all_branches_say_which_choice_is_meant(void **state)
{
    assert_string_equal(value_of(*state, "", "if exact.men is 250 then light else dragoon"), "light");
}

static void a_table_may_have_columns(void **state)
{
    const char *table = "<table name='hits(die: number, arm)'><columns of='arm'>infantry, cavalry | artillery</columns>"
                        "<row die='1 to 3'>0 | 1</row><row die='4'>2 | die + 1</row></table>";
    assert_string_equal(value_of(*state, table, "hits(2, cavalry)"), "0");
    assert_string_equal(value_of(*state, table, "hits(3, artillery)"), "1");
    assert_string_equal(value_of(*state, table, "hits(4, artillery)"), "5");
    assert_string_equal(truth_of(*state, table, "hits(4, wagon) is 2"), "unknown");
    assert_contains(
        rule_errors(*state, "<table name='t(n: number)'><columns of='n'>1 | 2</columns><row>7</row></table>"),
        "the cells of this row number 1, and the columns 2");
    assert_contains(
        rule_errors(*state, "<table name='t(die: number)'><columns of='dye'>1</columns><row>7</row></table>"),
        "unknown parameter \"dye\"");
}

static const struct CMUnitTest tests[] = {
    TEST(the_words_of_all_branches_say_which_choice_is_meant),
    TEST(a_table_may_have_columns),
    TEST(logic_has_three_values),
    TEST(an_estimate_marks_only_what_rests_on_it),
    TEST(a_range_compares_by_all_of_its_values),
    TEST(arithmetic_is_exact),
    TEST(a_definition_wins_over_a_newer_function),
    TEST(what_has_no_number_decides_nothing),
    TEST(none_is_a_known_absence),
    TEST(loops_count_and_choose),
    TEST(loops_keep_the_third_value),
    TEST(a_table_gives_its_first_fitting_row),
    TEST(names_choices_and_times_are_compared),
    TEST(a_mistake_is_named_with_its_line_and_column),
    TEST(no_condition_can_run_for_ever),
};

const struct topic language_topic = {"language", tests, COUNT_OF(tests)};
