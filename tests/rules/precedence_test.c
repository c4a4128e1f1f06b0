/* <precedence>, which keeps one slip from giving several findings. */
#include "support/judging.h"

#define RULE(id, clause)                                                                                               \
    "<rule id='" id "' name='" id "' on='move'><each>unit in movers</each>" clause "<message>Here</message></rule>"
#define BREACH "<violation>unit.moved</violation>"

static const char *findings(struct fixture *fixture, const char *rules, const char *play)
{
    return findings_by(fixture, write_rules(fixture, NULL, rules),
                       format_text(fixture,
                                   LOG_START "unit a Blue cavalry at=2,2\nunit b Blue cavalry at=2,2\n"
                                             "turn 1 10:00\nphase Blue movement\n%s",
                                   play));
}

static void only_the_first_rule_of_the_list_is_reported(void **state)
{
    const char *rules = RULE("A", BREACH) RULE("B", BREACH) RULE("C", BREACH) "<precedence>B A</precedence>";
    assert_string_equal(findings(*state, rules, "move a 2,3\n"), "violation B a; violation C a");
}

static void another_line_or_unit_keeps_its_finding(void **state)
{
    const char *rules = RULE("A", "<violation>unit.id is 'a' and unit.row is 3</violation>")
        RULE("B", BREACH) "<precedence>A B</precedence>";
    assert_string_equal(findings(*state, rules, "move a+b 2,3\n"), "violation A a; violation B b");
    assert_string_equal(findings(*state, rules, "move a 2,3\nmove a 2,4\n"), "violation A a; violation B a");
}

static void a_review_hides_no_violation(void **state)
{
    const char *rules =
        RULE("A", "<review because='so'>unit.moved</review>") RULE("B", BREACH) "<precedence>A B</precedence>";
    assert_string_equal(findings(*state, rules, "move a 2,3\n"), "review A a; violation B a");
}

static void lists_that_contradict_each_other_leave_one_finding(void **state)
{
    const char *rules = RULE("A", BREACH) RULE("B", BREACH) "<precedence>A B</precedence><precedence>B A</precedence>";
    assert_string_equal(findings(*state, rules, "move a 2,3\n"), "violation A a");
}

static void a_rule_that_is_off_hides_nothing(void **state)
{
    const char *rules = RULE("A", BREACH) RULE("B", BREACH) "<precedence>A B</precedence><disable rule='A'/>";
    assert_string_equal(findings(*state, rules, "move a 2,3\n"), "violation B a");
}

static void it_names_rules_that_exist_and_are_not_locked(void **state)
{
    assert_contains(rule_errors(*state, RULE("A", BREACH) "<precedence>A Z</precedence>"), "unknown rule \"Z\"");
    const char *base = write_rules(*state, NULL, RULE("B", BREACH) "<lock rule='B'/>");
    const char *rules = write_rules(*state, base, RULE("A", BREACH) "<precedence>A B</precedence>");
    assert_contains(findings_by(*state, rules, LAWFUL_GAME), "locks \"B\"");
}

static const struct CMUnitTest tests[] = {
    TEST(only_the_first_rule_of_the_list_is_reported),
    TEST(another_line_or_unit_keeps_its_finding),
    TEST(a_review_hides_no_violation),
    TEST(lists_that_contradict_each_other_leave_one_finding),
    TEST(a_rule_that_is_off_hides_nothing),
    TEST(it_names_rules_that_exist_and_are_not_locked),
};

const struct topic precedence_topic = {"precedence", tests, COUNT_OF(tests)};
