/* Rule sets that are huge, deep or slow. */
#include "support/pace_rules.h"
#include "support/program.h"

/* Products of whole numbers cost many steps and little time, which keeps these tests short. */
#define RUNAWAY                                                                                                        \
    "any a in all_hexes where any b in all_hexes where any c in all_hexes where any d in all_hexes where "             \
    "distance(a, b) * distance(c, d) * 4 * 5 is under 0"

static const char *repeated(struct fixture *fixture, const char *before, const char *after, int count)
{
    struct buffer text = {0};
    for (int i = 0; i < count; i++) {
        buffer_add(&text, before);
        if (after)
            buffer_format(&text, "%d%s", i, after);
    }
    return finish_text(fixture, &text);
}

static const char *rule_with(struct fixture *fixture, const char *id, const char *trigger, const char *condition)
{
    return format_text(fixture,
                       "<rule id='%s' name='n%s' on='%s'><violation>%s</violation><message>x</message></rule>\n", id,
                       id, trigger, condition);
}

static void a_huge_or_deep_set_meets_a_limit(void **state)
{
    assert_contains(rule_errors(*state, rule_with(*state, "R", "turn", repeated(*state, "(", NULL, 100000))),
                    "rule R is nested more than 200 deep");
    assert_contains(rule_errors(*state, rule_with(*state, "R", "turn",
                                                  format_text(*state, "%s1 is 1", repeated(*state, "1+", NULL, 1000)))),
                    "rule R is nested more than 200 deep");
    assert_contains(rule_errors(*state, rule_with(*state, "R", "turn", repeated(*state, "1+", NULL, 1000000))),
                    "with rule R, the rule set passes the limit of 96 MiB");
    assert_contains(rule_errors(*state, repeated(*state, "<note name='n' id='N", "'/>", 5000)),
                    "more than the limit of 4096 rules");
    assert_contains(rule_errors(*state, repeated(*state, "<setting value='1' name='s", "'/>", 10001)),
                    "more than the limit of 10000 settings");
    assert_contains(rule_errors(*state, repeated(*state, "<a/>", NULL, 1000000)), "the limit of 96 MiB");
    assert_contains(rule_errors(*state, format_text(*state, "<title%s/>", repeated(*state, " a", "=''", 300))),
                    "more than 256 attributes");
    const char *pattern =
        format_text(*state, "<pattern name='p'><violation>night%s</violation><message>x</message></pattern>%s",
                    repeated(*state, " ", NULL, 1 << 20),
                    repeated(*state, "<rule name='n' on='turn' id='R", "'><use pattern='p'/></rule>", 100));
    assert_contains(rule_errors(*state, pattern), "with rule R7, the conditions and messages pass the limit of 8 MiB");
}

/* Written out, the first has 2 to the 40th parts. The second has more variables than there are. */
static void definitions_that_build_on_each_other_are_not_written_out_without_end(void **state)
{
    struct buffer doubling = {0};
    struct buffer passing = {0};
    buffer_add(&doubling, "<define name='d0(a: number, b: number)'>a + b</define>");
    buffer_add(&passing, "<define name='d0(a: number, b: number)'>a + b</define>");
    for (int i = 1; i <= 40; i++) {
        buffer_format(
            &doubling,
            "<define name='d%d(a: number, b: number)'>if a is over 0 then d%d(%d, a) else d%d(b, %d)</define>", i,
            i - 1, i, i - 1, -i);
        buffer_format(&passing, "<define name='d%d(a: number, b: number)'>d%d(b, a + 1)</define>", i, i - 1);
    }
    assert_string_equal(value_of(*state, finish_text(*state, &doubling), "d40(1, 2)"), "3");
    assert_string_equal(value_of(*state, finish_text(*state, &passing), "d40(exact.men, turn)"), "291");
}

static void a_slow_rule_is_given_up_and_the_others_go_on(void **state)
{
    const char *rules = format_text(*state, "%s%s" PACE_RULES, rule_with(*state, "R", "turn", RUNAWAY),
                                    rule_with(*state, "S", "turn", RUNAWAY));
    write_file("game.hexlog", PACE_GAME);
    struct run run = run_hexlint(*state, "check --ruleset %s game.hexlog", write_rules(*state, NULL, rules));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "\"R\" was given up: it takes more than the limit of steps at one moment");
    assert_contains(run.err, "\"S\" was given up: it takes more steps than are left");
    assert_contains(run.out, "Unchecked (it was given up after an error):");
    assert_contains(run.out, " (R);");
    assert_contains(run.out, " (S).");
    assert_contains(run.out, "went 3 hexes");
}

/* The rule reads where the unit faces, so its answer is not remembered from one event to the next. */
static void steps_add_up_within_a_turn_but_not_over_the_game(void **state)
{
    const char *rules =
        write_rules(*state, NULL,
                    rule_with(*state, "R", "face",
                              "any a in all_hexes where any b in all_hexes where any c in "
                              "hexes_within(first(all_units), 4) where first(all_units).facing is not n and "
                              "distance(a, b) * distance(b, c) * 0.5 is -1"));
    static const char start[] = LOG_START "unit a Blue infantry at=5,5\nturn 1 10:00\nphase Blue movement\nface a e\n";
    assert_contains(findings_by(*state, rules, format_text(*state, "%sface a w\n", start)),
                    "\"R\" was given up: it takes more than the limit of steps in one turn");
    assert_string_equal(
        findings_by(*state, rules, format_text(*state, "%sturn 2 10:15\nphase Blue movement\nface a w\n", start)),
        "clean");
}

static void a_slow_pattern_pays_for_each_match(void **state)
{
    const char *rules = write_rules(*state, NULL,
                                    rule_with(*state, "R", "turn",
                                              "any a in all_hexes where any b in all_hexes where (if a is b then 'b' "
                                              "else 'aaaaaaaaaaaaaaaa!') matches '(a|aa)+$'"));
    assert_contains(findings_by(*state, rules, PACE_GAME), "\"R\" was given up");
}

static void a_slow_memory_or_excuse_accuses_nobody(void **state)
{
    const char *rules =
        write_rules(*state, NULL, "<remember name='m'><update on='turn'>" RUNAWAY "</update></remember>" PACE_RULES);
    assert_contains(findings_by(*state, rules, PACE_GAME), "review P foot; error 2:1 \"m\" was given up");
    rules = write_rules(
        *state, NULL,
        replaced(*state, PACE_RULES, "<message>", "<excuse on='move' until='turn'>" RUNAWAY "</excuse><message>"));
    assert_contains(findings_by(*state, rules, PACE_GAME),
                    "review P foot; error 3:1 a later excuse of \"P\" was given up");
}

static void verify_tries_no_more_examples_after_a_slow_one(void **state)
{
    const char *rules = write_rules(*state, NULL, replaced(*state, PACE_RULES, "over pace", "over pace and " RUNAWAY));
    assert_contains(output_of(*state, 1, "verify %s", rules), "0 hold and 1 could not be tried");
}

static const struct CMUnitTest tests[] = {
    TEST(a_huge_or_deep_set_meets_a_limit),
    TEST(definitions_that_build_on_each_other_are_not_written_out_without_end),
    TEST(a_slow_rule_is_given_up_and_the_others_go_on),
    TEST(steps_add_up_within_a_turn_but_not_over_the_game),
    TEST(a_slow_pattern_pays_for_each_match),
    TEST(a_slow_memory_or_excuse_accuses_nobody),
    TEST(verify_tries_no_more_examples_after_a_slow_one),
};

const struct topic rule_limit_topic = {"rule_limit", tests, COUNT_OF(tests)};
