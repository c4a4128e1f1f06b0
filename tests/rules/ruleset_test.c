/* Rule-set files: how they build on each other, and "verify". */
#include "base/io/shipped.h"
#include "support/judging.h"
#include "support/program.h"

#include <string.h>

static const char march_rules[] = "<setting name=\"spare\" value=\"0\">Hexes beyond the pace.</setting>\n"
                                  "<table name=\"pace(arm)\"><row arm=\"cavalry\">4</row><row>2</row></table>\n"
                                  "<rule id=\"M1\" name=\"forced-march\" on=\"move\">\n"
                                  "  <each>unit in movers</each>\n"
                                  "  <let name=\"gap\">distance(at_start(unit.hex), unit.hex)</let>\n"
                                  "  <violation>gap is over pace(unit.arm) + spare</violation>\n"
                                  "  <message>{unit} went {gap|hex|hexes}</message>\n"
                                  "  <explanation>Nobody outruns the pace.</explanation>\n"
                                  "  <example expect=\"violation\">\n"
                                  "    unit a Blue infantry at=1,1\n turn 1 10:00\n phase Blue movement\n move a 1,4\n"
                                  "  </example>\n"
                                  "  <example expect=\"silent\">\n"
                                  "    unit a Blue infantry at=1,1\n turn 1 10:00\n phase Blue movement\n move a 1,3\n"
                                  "  </example>\n"
                                  "</rule>";

static const char march[] = LOG_START "unit foot Blue infantry at=1,1\n"
                                      "unit horse Blue cavalry at=2,1\n"
                                      "turn 1 10:00\n"
                                      "phase Blue movement\n"
                                      "move foot 1,4\n"
                                      "move horse 2,6\n";

static const char *findings_with_layer(struct fixture *fixture, const char *elements)
{
    return findings_by(fixture, write_rules(fixture, write_rules(fixture, NULL, march_rules), elements), march);
}

static void a_set_inherits_the_rules_that_it_extends(void **state)
{
    assert_string_equal(findings_with_layer(*state, ""), "violation M1 foot; violation M1 horse");
    assert_contains(spell_in_full(*state, judge_file(*state, "game.hexlog", "rules2.xml")), "horse went 5 hexes.");
}

static void a_set_overrides_a_setting_a_row_or_a_rule(void **state)
{
    assert_string_equal(findings_with_layer(*state, "<set name=\"spare\" value=\"1\"/>"), "clean");
    assert_string_equal(findings_with_layer(*state, "<table name=\"pace(arm)\"><row arm=\"infantry\">3</row></table>"),
                        "violation M1 horse");
    assert_string_equal(findings_with_layer(*state, "<rule id=\"M1\" name=\"any-march\" on=\"move\">"
                                                    "<each>unit in movers where unit.cavalry</each>"
                                                    "<review>true</review><message>x</message></rule>"),
                        "review M1 horse");
}

static void a_set_switches_a_rule_off_by_id_or_name(void **state)
{
    assert_string_equal(findings_with_layer(*state, "<disable rule=\"M1\"/>"), "clean");
    assert_string_equal(findings_with_layer(*state, "<disable rule=\"forced-march\"/>"), "clean");
}

static void a_setting_without_a_value_is_a_missing_fact(void **state)
{
    const char *rules = write_rules(*state, NULL, replaced(*state, march_rules, "value=\"0\"", "type=\"number\""));
    assert_string_equal(findings_by(*state, rules, march), "unknown M1 foot; unknown M1 horse");
    assert_contains(output_of(*state, 0, "check --ruleset %s game.hexlog", rules), "the setting \"spare\"");
}

static void an_excuse_makes_a_violation_a_review(void **state)
{
    const char *rules = replaced(*state, march_rules, "<message>", "<excuse>unit.cavalry</excuse><message>");
    assert_string_equal(findings_by(*state, write_rules(*state, NULL, rules), march),
                        "violation M1 foot; review M1 horse");
}

static void a_value_is_remembered_for_each_unit_until_it_is_forgotten(void **state)
{
    const char *rules = write_rules(*state, NULL,
                                    "<remember name=\"marched(unit)\" forget=\"turn\">"
                                    "<update on=\"move\" each=\"unit in movers\">true</update></remember>"
                                    "<rule id=\"F\" name=\"turns-after-march\" on=\"face\"><each>unit in actors</each>"
                                    "<violation>unit.marched</violation><message>x</message></rule>");
    const char *log = replaced(*state, march, "move horse 2,6\n",
                               "face foot+horse w\nturn 2 10:15\n"
                               "phase Blue movement\nface foot e\n");
    assert_string_equal(findings_by(*state, rules, log), "violation F foot");
}

static void the_user_outranks_the_record_in_choosing_the_set(void **state)
{
    const char *log = replaced(*state, march, "map ",
                               format_text(*state, "ruleset %s\nmap ", write_rules(*state, NULL, march_rules)));
    assert_string_equal(findings_of(*state, log), "violation M1 foot; violation M1 horse");
    assert_string_equal(findings_by(*state, "beginner", log), "clean");
}

static void sets_cannot_extend_each_other(void **state)
{
    write_rules(*state, "rules2.xml", "");
    assert_contains(findings_by(*state, write_rules(*state, "rules1.xml", ""), march), "extends this rule set in turn");
    assert_contains(findings_by(*state, write_rules(*state, "rules3.xml", ""), march), "extends this rule set in turn");
    assert_contains(findings_by(*state, write_rules(*state, "historcal", ""), march), "did you mean \"historical\"?");
}

static void a_mistake_in_a_set_is_named(void **state)
{
    static const char *const cases[][2] = {
        {"<set name=\"spar\" value=\"1\"/>", "unknown setting \"spar\"; did you mean \"spare\"?"},
        {"<set name=\"spare\" value=\"many\"/>", "the setting \"spare\" takes "},
        {"<disable rule=\"forced-marsh\"/>", "did you mean \"forced-march\"?"},
        {"<defne name=\"a\">1</defne>", "did you mean \"define\"?"},
        {"<define name=\"a\">1</define><define name=\"a\">2</define>", "\"a\" is defined twice"},
        {"<rule id=\"2\" name=\"x\" on=\"mvoe\"/>", "did you mean \"move\"?"},
        {"<rule id=\"2\" name=\"x\" on=\"move\"><violation>true</violation></rule>", "needs a <message>"},
        {"<rule id=\"2\" name=\"x\" on=\"move\"><violation>true</violation>"
         "<excuse until=\"turn\">true</excuse><message>x</message></rule>",
         "\"on\""},
        {"<remember name=\"tired(unit)\"/>", "<remember> needs an <update>"},
        {"<rule>", "malformed XML"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(findings_with_layer(*state, cases[i][0]), cases[i][1]);
}

static void an_error_shows_the_line_and_a_caret(void **state)
{
    const char *rules = write_rules(*state, NULL, replaced(*state, march_rules, "+ spare", "+ sprae"));
    const char *message = refusal_of(*state, "verify %s", rules);
    assert_contains(message, "rules1.xml:7:43: error: ");
    assert_caret_under(message, "sprae</violation>");
}

static void every_shipped_set_passes_verify(void **state)
{
    size_t sets = 0;
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, "rulesets") != 0)
            continue;
        assert_contains(output_of(*state, 0, "verify %s", file->name), ": ok: ");
        sets++;
    }
    assert_true(sets >= 4);
}

static void verify_fails_for_a_wrong_or_missing_example(void **state)
{
    static const char *const cases[][3] = {
        {"move a 1,4", "move a 1,2", "should give \"violation\", but gives \"silent\""},
        {"move a 1,3", "move a 1,9", "should give \"silent\", but gives \"violation\""},
        {"expect=\"violation\"", "expect=\"silent\" set=\"spare=1\"", "needs an <example> in which it fires"},
        {"expect=\"silent\"", "expect=\"violation\" set=\"spare=-1\"", "needs an <example> in which it stays silent"},
        {"<explanation>Nobody outruns the pace.</explanation>", "", "needs an <explanation>"},
        {"phase Blue", "phase Red", "is impossible"},
        {"move a 1,3", "mvoe a 1,3", ".xml:20:2: error: unknown verb"},
    };
    assert_contains(output_of(*state, 0, "verify %s", write_rules(*state, NULL, march_rules)), ": ok: ");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *rules = write_rules(*state, NULL, replaced(*state, march_rules, cases[i][0], cases[i][1]));
        struct run run = run_hexlint(*state, "verify %s", rules);
        assert_contains(run.err, cases[i][2]);
        assert_int_equal(run.status, 1);
    }
}

static const struct CMUnitTest tests[] = {
    TEST(a_set_inherits_the_rules_that_it_extends),
    TEST(a_set_overrides_a_setting_a_row_or_a_rule),
    TEST(a_set_switches_a_rule_off_by_id_or_name),
    TEST(a_setting_without_a_value_is_a_missing_fact),
    TEST(an_excuse_makes_a_violation_a_review),
    TEST(a_value_is_remembered_for_each_unit_until_it_is_forgotten),
    TEST(the_user_outranks_the_record_in_choosing_the_set),
    TEST(sets_cannot_extend_each_other),
    TEST(a_mistake_in_a_set_is_named),
    TEST(an_error_shows_the_line_and_a_caret),
    TEST(every_shipped_set_passes_verify),
    TEST(verify_fails_for_a_wrong_or_missing_example),
};

const struct topic ruleset_topic = {"ruleset", tests, COUNT_OF(tests)};
