/* "rules --diff", and rule books. */
#include "support/json_path.h"
#include "support/pace_rules.h"
#include "support/program.h"

static const char *diff_with(struct fixture *fixture, const char *from, const char *to)
{
    const char *left = write_rules(fixture, NULL, PACE_RULES);
    return output_of(fixture, 0, "rules --diff %s %s", left,
                     write_rules(fixture, NULL, replaced(fixture, PACE_RULES, from, to)));
}

static void a_diff_names_each_disagreement(void **state)
{
    static const char *const cases[][3] = {
        {"value='2'", "value='3'", "setting pace: value\n  - 2\n  + 3\n  It bears on P\n"},
        {"is over", "is at least", "check\n  - violation: gap is over pace\n  + violation: gap is at least pace\n"},
        {"on='move'", "on='move charge'", "  - on move\n  + on move and charge\n"},
        {"on='move'", "on='move' optional='yes'", "status\n  - in force\n  + optional\n"},
        {"</rule>", "</rule><disable rule='P'/>", "  + disabled\n"},
        {"</rule>", "</rule><lock rule='P'/>", "  + locked\n"},
        {"</rule>", "</rule><lock setting='pace'/>", "setting pace: lock\n"},
        {"</rule>", "</rule><note id='N' name='n'/>", "rule N (n): status\n  - absent\n  + note\n"},
        {"Nobody", "No one", "wording\n  - explanation: Nobody outruns the pace.\n  + explanation: No one"},
        {"</rule>", "</rule><define name='battalion(unit)'>unit.cavalry</define>",
         "  + define battalion(unit): unit.cavalry\n  It bears on P\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *diff = diff_with(*state, cases[i][0], cases[i][1]);
        assert_contains(diff, cases[i][2]);
        assert_contains(diff, "\n1 difference.");
    }
}

static void layout_is_no_disagreement(void **state)
{
    assert_contains(diff_with(*state, "gap is over pace", "\n gap  is # the limit\n over pace"), "The two sets agree.");
    assert_contains(diff_with(*state, "value='2'", "value='4/2'"), "The two sets agree.");
}

static void a_diff_serves_scripts(void **state)
{
    const char *json = output_of(*state, 0, "rules --diff --format json advanced beginner");
    assert_string_equal(json_at(*state, json, "differences.0.name"), "'A1'");
    assert_string_equal(json_at(*state, json, "differences.0.b"), "null");
    assert_contains(refusal_of(*state, "rules --diff advanced"), "two rule sets");
    assert_contains(refusal_of(*state, "rules advanced beginner"), "add --diff");
}

static const char *book_of(struct fixture *fixture, const char *rules, const char *options)
{
    return output_of(fixture, 0, "rules --ruleset %s --select P --format %s", write_rules(fixture, NULL, rules),
                     options);
}

static void every_example_has_a_picture(void **state)
{
    const char *html = output_of(*state, 0, "rules --ruleset historical --format html");
    assert_true(count_parts(html, "<figure") > 100);
    assert_int_equal(count_parts(html, "</figcaption>\n<svg"), count_parts(html, "<figure"));
    assert_contains(html, "\nturn 1 10:00\n");
    const char *markdown = book_of(*state, PACE_RULES, "markdown");
    assert_contains(markdown, "### P Foot keeps its pace\n\nNobody outruns the pace.\n");
    assert_int_equal(count_parts(markdown, "!a!"), 1);
    assert_int_equal(count_parts(markdown, "[a]"), 1);
    assert_contains(book_of(*state, PACE_RULES, "markdown --pictures maps(1)"), "![too far](maps%281%29/rule-P.1.svg)");
    assert_contains(read_file(*state, "maps(1)/rule-P.2.svg"), "</svg>");
}

static void an_example_is_judged_by_the_settings_of_the_book(void **state)
{
    assert_contains(book_of(*state, PACE_RULES, "markdown"), "**Violation**: too far");
    const char *markdown = book_of(*state, PACE_RULES, "markdown --set pace=3");
    assert_lacks(markdown, "Violation");
    assert_lacks(markdown, "too far");
    assert_contains(markdown, "`pace` **3**");
}

static void an_author_s_text_stays_text(void **state)
{
    const char *rules = replaced(*state, PACE_RULES, "Nobody", "1. &lt;script&gt; [a](b) *c* _d_");
    assert_contains(book_of(*state, rules, "html"), "<p>1. &#60;script&#62; [a](b)");
    assert_contains(book_of(*state, rules, "markdown"), "1\\. &lt;script&gt; \\[a\\](b) \\*c\\* \\_d\\_");
}

static void a_broken_example_is_an_error_of_the_book(void **state)
{
    const char *rules = write_rules(*state, NULL, replaced(*state, PACE_RULES, "move a 1,3", "mvoe a 1,3"));
    assert_contains(refusal_of(*state, "rules --ruleset %s --format html", rules), "unknown verb");
}

static const struct CMUnitTest tests[] = {
    TEST(a_diff_names_each_disagreement),
    TEST(layout_is_no_disagreement),
    TEST(a_diff_serves_scripts),
    TEST(every_example_has_a_picture),
    TEST(an_example_is_judged_by_the_settings_of_the_book),
    TEST(an_author_s_text_stays_text),
    TEST(a_broken_example_is_an_error_of_the_book),
};

const struct topic rulebook_topic = {"rulebook", tests, COUNT_OF(tests)};
