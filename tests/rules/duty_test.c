/* Duties that an event creates and a later one must fulfil. */
#include "support/judging.h"

#define OWED_RETREAT                                                                                                   \
    "<duty name='owes_retreat(unit)'>"                                                                                 \
    "<arises on='melee' each='unit in defenders'>result is won</arises>"                                               \
    "<met on='retreat eliminate' each='unit in actors'/>"                                                              \
    "<due on='melee advance phase-end'/></duty>"

#define RETREAT_RULES                                                                                                  \
    OWED_RETREAT                                                                                                       \
    "<rule id='late' name='late' on='owes_retreat'><each>unit in all_units</each>"                                     \
    "<violation>overdue(unit.owes_retreat)</violation><message>{unit} stayed</message></rule>"                         \
    "<rule id='unasked' name='unasked' on='retreat'><each>unit in movers</each>"                                       \
    "<violation>not unit.owes_retreat</violation><message>{unit} left</message></rule>"

static const char *findings(struct fixture *fixture, const char *rules, const char *setup, const char *play)
{
    return findings_by(fixture, write_rules(fixture, NULL, rules),
                       format_text(fixture,
                                   LOG_START "%sunit a Blue infantry at=2,2\nunit b Blue infantry at=4,4\n"
                                             "unit x Red infantry at=2,3\nunit y Red infantry at=4,5\n"
                                             "turn 1 10:00\nphase Blue melee\n%s",
                                   setup, play));
}

static void a_duty_that_is_met_in_time_gives_no_finding(void **state)
{
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won\nretreat x 2,4\nadvance a 2,3\n"),
                        "clean");
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won\neliminate x\n"), "clean");
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=lost\n"), "clean");
}

static void one_slip_is_one_finding(void **state)
{
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won\n"), "violation late x");
    assert_string_equal(findings(*state, RETREAT_RULES, "",
                                 "melee a 2,3 result=won\nmelee b 4,5 result=won\nretreat y 4,6\nphase Red movement\n"),
                        "violation late x");
}

static void rules_see_a_duty_as_it_stood_before_the_event(void **state)
{
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won\nretreat x 2,4\nretreat x 2,5\n"),
                        "violation unasked x");
    /* The second attack is the deadline of the first duty, and creates another. */
    assert_string_equal(
        findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won\nmelee a 2,3 result=won\nretreat x 2,4\n"),
        "violation late x");
}

static void an_event_may_be_the_deadline_and_meet_the_duty(void **state)
{
    const char *rules = replaced(*state, RETREAT_RULES, "<due on='melee", "<due on='retreat melee");
    assert_string_equal(findings(*state, rules, "", "melee a 2,3 result=won\nretreat x 2,4\n"), "clean");
    assert_string_equal(findings(*state, rules, "", "melee a 2,3 result=won\nretreat y 4,6\n"),
                        "violation late x; violation unasked y");
}

static void a_deadline_may_have_a_condition(void **state)
{
    const char *rules = replaced(*state, RETREAT_RULES, "<due on='melee advance phase-end'/>",
                                 "<due on='phase-end'>unit.side is acting_side</due>");
    assert_string_equal(findings(*state, rules, "", "melee a 2,3 result=won\nphase Red movement\nretreat x 2,4\n"),
                        "clean");
    assert_string_equal(findings(*state, rules, "", "melee a 2,3 result=won\nphase Red movement\n"),
                        "violation late x");
}

static void the_game_as_a_whole_may_owe(void **state)
{
    const char *rules = "<duty name='owes_attack'><arises on='phase'>phase is melee</arises><met on='melee'/>"
                        "<due on='phase-end'/></duty><rule id='idle' name='idle' on='owes_attack'>"
                        "<violation>overdue(owes_attack)</violation><message>No attack</message></rule>";
    assert_string_equal(findings(*state, rules, "", "melee a 2,3\n"), "clean");
    assert_contains(findings(*state, rules, "", ""), "violation idle");
}

static void doubt_about_a_duty_accuses_nobody(void **state)
{
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3\n"), "unknown late x");
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3\nretreat x 2,4\n"), "unknown unasked x");
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won estimated\n"), "review late x");
    assert_string_equal(findings(*state, RETREAT_RULES, "", "melee a 2,3 result=won\nunfinished\n"), "review late x");
}

static void a_record_without_the_events_leaves_the_rules_unchecked(void **state)
{
    static const char *const gaps[] = {"lacks retreat\n", "infers retreat\n"};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        assert_string_equal(findings(*state, RETREAT_RULES, gaps[i], "melee a 2,3 result=won\n"), "clean");
        write_file("game.hexlog", format_text(*state, LOG_START "%sturn 1 10:00\nphase Blue melee\n", gaps[i]));
        const struct judgement *judgement =
            &judge_file(*state, "game.hexlog", write_rules(*state, NULL, RETREAT_RULES))->judgement;
        size_t unchecked = 0;
        for (size_t j = 0; j < judgement->unchecked_count; j++)
            unchecked += rule_is_house_rule(judgement->unchecked[j].rule) && !judgement->unchecked[j].is_partly_checked;
        assert_int_equal(unchecked, 2);
    }
}

static void a_faulty_duty_gets_the_line_and_the_cause(void **state)
{
    assert_contains(rule_errors(*state, replaced(*state, OWED_RETREAT, "<due on='melee advance phase-end'/>", "")),
                    "this <duty> lacks <due>");
    assert_contains(rule_errors(*state, replaced(*state, OWED_RETREAT, "<met ", "<update ")), "update");
    assert_contains(rule_errors(*state, replaced(*state, OWED_RETREAT, "result is won", "unit.men")), "number");
    assert_contains(
        rule_errors(*state, replaced(*state, RETREAT_RULES, "overdue(unit.owes_retreat)", "overdue(unit.moved)")),
        "needs the name of a <duty>");
}

static int line_of_finding(struct fixture *fixture, const char *rules, const char *play)
{
    findings(fixture, rules, "", play);
    const struct judgement *judgement =
        &judge_file(fixture, "game.hexlog", write_rules(fixture, NULL, rules))->judgement;
    assert_int_equal(judgement->finding_count, 1);
    return judgement->findings[0].at.line;
}

/* The play begins on line 13. */
static void at_the_end_of_a_phase_a_finding_points_at_what_created_the_duty(void **state)
{
    static const char both[] = "melee b 4,5 result=won\nretreat y 4,6\nmelee a 2,3 result=won\n";
    assert_int_equal(line_of_finding(*state, RETREAT_RULES, both), 15);
    assert_int_equal(line_of_finding(*state, RETREAT_RULES, "melee a 2,3 result=won\nmelee b 4,5 result=lost\n"), 14);
    const char *patient = replaced(*state, RETREAT_RULES, "melee advance phase-end", "phase-end");
    assert_int_equal(line_of_finding(*state, patient,
                                     "melee a 2,3 result=won\nmelee b 4,5 result=won\nmelee a 2,3 result=won\n"
                                     "retreat y 4,6\nphase Red movement\n"),
                     13);
}

static const struct CMUnitTest tests[] = {
    TEST(a_duty_that_is_met_in_time_gives_no_finding),
    TEST(one_slip_is_one_finding),
    TEST(rules_see_a_duty_as_it_stood_before_the_event),
    TEST(an_event_may_be_the_deadline_and_meet_the_duty),
    TEST(a_deadline_may_have_a_condition),
    TEST(the_game_as_a_whole_may_owe),
    TEST(doubt_about_a_duty_accuses_nobody),
    TEST(a_record_without_the_events_leaves_the_rules_unchecked),
    TEST(a_faulty_duty_gets_the_line_and_the_cause),
    TEST(at_the_end_of_a_phase_a_finding_points_at_what_created_the_duty),
};

const struct topic duty_topic = {"duty", tests, COUNT_OF(tests)};
