/* SARIF, JUnit, GitHub's commands and CSV: what the services need beyond the schemas, and names that attack. */
#include "base/io/csv.h"
#include "base/xml/xml_tree.h"
#include "support/archive_files.h"

#include <string.h>

static const char *const hostile_names[] = {"</script><img src=x onerror=alert(1)>", "=1+1", "::error::x", "a;=1+1",
                                            "##[error]x %0A {0} ]]> &amp;"};

/* The name is that of the unit, which starts the message of rule "1", and of the player. */
static void write_game_with(struct fixture *fixture, const char *name)
{
    write_file("club.xml", "<ruleset version=\"1\" name=\"club\"><rule id=\"1\" name=\"any\" on=\"melee\">"
                           "<violation>true</violation><against>attackers</against>"
                           "<message>{attackers} attacks.</message></rule></ruleset>");
    write_file("hexlint.conf",
               format_text(fixture, "ruleset = club.xml\nplayers = Blue=%s\n", strchr(name, '=') ? "+1" : name));
    write_file("a.hexlog", replaced(fixture, BREACH, "Hussars", name));
}

static void check_no_command(const char *text)
{
    assert_lacks(text, "##[");
    for (const char *line = text; line; line = strchr(line + 1, '\n'))
        assert_false(text_starts_with(line + strspn(line, "\n "), "::"));
}

/* The test fails unless the XML is well-formed. */
static const struct xml_element *suites_of(struct fixture *fixture, const char *junit)
{
    struct errors *errors = arena_alloc(&fixture->arena, sizeof *errors);
    assert_non_null(errors);
    errors->arena = &fixture->arena;
    const struct xml_element *root =
        xml_tree_parse("junit", replaced(fixture, junit, "<testsuites ", "<testsuites version=\"1\" "), "testsuites",
                       MSG("report"), errors);
    if (!root)
        FAIL("%s in:\n%s", in_english(fixture, errors_at(errors, 0)->message), junit);
    return root->first_child;
}

static void a_hostile_name_stays_text(void **state)
{
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(hostile_names); i++) {
        const char *name = hostile_names[i];
        write_game_with(fixture, name);
        check_no_command(output_of(fixture, 1, "check --statistics a.hexlog"));
        check_no_command(output_of(fixture, 1, "check --format short a.hexlog"));
        check_no_command(refusal_of(fixture, "check %s",
                                    write_file("bad.hexlog", format_text(fixture, BREACH "%s\nnonsense\n", name))));
        assert_contains(
            json_at(fixture, output_of(fixture, 1, "check --format json a.hexlog"), "games.0.findings.0.message"),
            strstr(name, "##[") ? replaced(fixture, name, "##[", "##\\u005b") : name);
        assert_contains(
            json_at(fixture, output_of(fixture, 1, "check --format sarif a.hexlog"), "runs.0.results.0.message.text"),
            strchr(name, '{') ? "##\\\\[error\\\\]x %0A {{0}} " : name);
        const struct xml_element *failure =
            suites_of(fixture, output_of(fixture, 1, "check --format junit a.hexlog"))->first_child->first_child;
        assert_contains(failure->content.text, name);
        assert_contains(xml_attribute(failure, "message").text, name);
        assert_null(failure->first_child);
        const char *commands = output_of(fixture, 1, "check --format github --no-config --ruleset club.xml a.hexlog");
        assert_int_equal(count_parts(commands, "\n"), 1);
        assert_true(text_starts_with(commands, "::error file=a.hexlog,line="));
        assert_contains(commands, strchr(name, '%') ? "x %250A {0}" : name);
        assert_lacks(output_of(fixture, 1, "check --format html a.hexlog"), "<img");
        assert_lacks(output_of(fixture, 1, "check --format html --lang de --ruleset historical a.hexlog"), "<img");
        const char *csv = output_of(fixture, 1, "check --format csv a.hexlog");
        for (const char *sign = csv; (sign = strpbrk(sign, ",;")); sign++)
            assert_null(strchr("=+@", sign[1 + (sign[1] == '"')]));
        assert_int_equal(csv_split(strchr(csv, '\n') + 1, ',', &fixture->arena).count,
                         csv_split(csv, ',', &fixture->arena).count);
    }
}

static void a_hostile_path_stays_a_path(void **state)
{
    write_file("in/::a b,%\x01\xFF\n::error::x#ä.hexlog", BREACH);
    assert_json(*state, output_of(*state, 1, "check --format sarif in"),
                "runs.0.results.0.locations.0.physicalLocation.artifactLocation.uri",
                "'in/%3A%3Aa%20b%2C%25%01%FF%0A%3A%3Aerror%3A%3Ax%23%C3%A4.hexlog'");
    const char *commands = output_of(*state, 1, "check --format github in");
    assert_int_equal(count_parts(commands, "\n"), 1);
    assert_contains(commands, "file=in/%3A%3Aa b%2C%25");
    assert_contains(xml_attribute(suites_of(*state, output_of(*state, 1, "check --format junit in")), "name").text,
                    "::error::x#ä.hexlog");
    assert_int_equal(count_parts(output_of(*state, 1, "check --format csv in"), "\n"), 2);
    check_no_command(run_shell(*state, "cd in && hexlint check .").out);
    check_no_command(run_shell(*state, "cd in && hexlint check --format csv .").out);
}

static void sarif_has_what_code_scanning_requires(void **state)
{
    struct fixture *fixture = *state;
    zip_up("in.zip", "a.hexlog", BREACH);
    zip_up("in.zip", "b.hexlog", BREACH);
    write_file("c.hexlog", replaced(fixture, BREACH, "melee c1 9,4", "melee c1 9,4 estimated"));
    write_file("bad.hexlog", "damaged");
    const char *run =
        json_at(fixture, output_of(fixture, 2, "check --format sarif %s/c.hexlog in.zip bad.hexlog", fixture->folder),
                "runs.0");
    static const char *const members[][2] = {
        {"tool.driver.name", "'hexlint'"},
        {"tool.driver.rules.0.id", "'historical/6'"},
        {"tool.driver.rules.1", "absent"},
        {"results.0.ruleId", "'historical/6'"},
        {"results.2.ruleIndex", "0"},
        {"results.0.level", "'warning'"},
        {"results.1.level", "'error'"},
        {"results.0.locations.0.physicalLocation.artifactLocation.uri", "'c.hexlog'"},
        {"results.1.locations.0.physicalLocation.artifactLocation.uri", "'in.zip'"},
        {"results.1.locations.0.physicalLocation.region",
         "{\"startLine\": 1, \"startColumn\": 1, \"endLine\": 1, \"endColumn\": 2}"},
        {"invocations.0.executionSuccessful", "true"},
        {"invocations.0.toolExecutionNotifications.0.level", "'error'"},
        {"columnKind", "'unicodeCodePoints'"},
    };
    for (size_t i = 0; i < COUNT_OF(members); i++)
        assert_json(fixture, run, members[i][0], members[i][1]);
    static const char *const texts[] = {"shortDescription", "fullDescription", "help"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_true(*json_text_at(fixture, run, format_text(fixture, "tool.driver.rules.0.%s.text", texts[i])));
    assert_contains(json_at(fixture, run, "results.1.message.text"), "in.zip/a.hexlog:");
    assert_lacks(run, "primaryLocationLineHash");
}

static void sarif_marks_all_results_or_none(void **state)
{
    struct fixture *fixture = *state;
    write_file("in/a.hexlog", BREACH);
    output_of(fixture, 0, "check --write-baseline baseline.txt in");
    write_file("in/b.hexlog", BREACH);
    const char *plain = output_of(fixture, 1, "check --format sarif in");
    assert_lacks(plain, "baselineState");
    output_of(fixture, 0, "decide %s waived in/b.hexlog --rulings rulings.txt --by board --why agreed",
              json_text_at(fixture, output_of(fixture, 1, "check --format json in"), "games.1.findings.0.fingerprint"));
    const char *results =
        json_at(fixture, output_of(fixture, 0, "check --format sarif --baseline baseline.txt --rulings rulings.txt in"),
                "runs.0.results");
    assert_json(fixture, results, "0.baselineState", "'unchanged'");
    assert_json(fixture, results, "1.baselineState", "'new'");
    assert_json(fixture, results, "0.suppressions", "[]");
    assert_json(fixture, results, "1.suppressions.0.justification", "'agreed'");
}

static void sarif_shortens_a_long_explanation(void **state)
{
    enum { LONGEST = 1024 };
    write_game_with(*state, "Hussars");
    write_file("club.xml", replaced(*state, read_file(*state, "club.xml"), "</rule>",
                                    format_text(*state, "<explanation>%02000d</explanation></rule>", 0)));
    const char *rule =
        json_at(*state, output_of(*state, 1, "check --format sarif a.hexlog"), "runs.0.tool.driver.rules.0");
    assert_int_equal(strlen(json_text_at(*state, rule, "fullDescription.text")), LONGEST);
    assert_int_equal(strlen(json_text_at(*state, rule, "help.text")), 2000);
}

static void check_counts(struct fixture *fixture, const struct xml_element *suite, struct table *names)
{
    static const char *const results[][2] = {
        {"failure", "failures"}, {"error", "errors"}, {"skipped", "skipped"}, {NULL, "tests"}};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        size_t count = 0;
        for (const struct xml_element *test = suite->first_child; test; test = test->next)
            count += xml_is(test, "testcase") && (!results[i][0] || xml_child(test, results[i][0]));
        assert_string_equal(xml_attribute(suite, results[i][1]).text, format_text(fixture, "%zu", count));
    }
    for (const struct xml_element *test = suite->first_child; test && xml_is(test, "testcase"); test = test->next) {
        const char *name = xml_attribute(test, "name").text;
        assert_lacks(xml_attribute(test, "classname").text, ".");
        assert_null(table_find(names, name));
        assert_true(table_put(names, &fixture->arena, name, fixture));
        assert_true(!test->first_child ||
                    (*test->first_child->content.text && *xml_attribute(test->first_child, "message").text));
    }
}

static void junit_has_distinct_cases_and_true_counts(void **state)
{
    write_file("in/a.hexlog", BREACH "melee c1 9,4\n");
    write_file("in/b.hexlog", LAWFUL_GAME);
    write_file("in/c.hexlog", "damaged");
    write_three_saves(*state, "in/d");
    const char *junit = output_of(*state, 2, "check --format junit in");
    struct table names = {0};
    for (const struct xml_element *suite = suites_of(*state, junit); suite; suite = suite->next)
        check_counts(*state, suite, &names);
    assert_contains(junit, "<testcase classname=\"in/b_hexlog\" name=\"in/b.hexlog: replay\"/>");
    assert_contains(junit, "name=\"in/c.hexlog\" tests=\"1\" failures=\"0\" errors=\"1\"");
    assert_contains(junit, "<skipped type=\"unchecked\"");
    assert_contains(output_of(*state, 2, "check --format junit --exclude * in"), "<error type=\"empty\"");
}

static void every_format_shows_a_ruling_and_the_baseline(void **state)
{
    static const char *const cases[][3] = {
        {"sarif", "\"justification\": \"Slip\"", "\"baselineState\": \"unchanged\""},
        {"junit", "failures=\"0\"", "It is in the baseline."},
        {"github", "::notice file=a.hexlog", ""},
        {"csv", ",no,no,dismissed,Board,Slip,", ",no,yes,,,,"},
    };
    const char *json =
        output_of(*state, 0, "check --format json --write-baseline known %s", write_file("a.hexlog", BREACH));
    output_of(*state, 0, "decide %s dismissed a.hexlog --rulings r --by Board --why Slip",
              json_text_at(*state, json, "games.0.findings.0.fingerprint"));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(output_of(*state, 0, "check --format %s --rulings r a.hexlog", cases[i][0]), cases[i][1]);
        const char *known = output_of(*state, 0, "check --format %s --baseline known a.hexlog", cases[i][0]);
        if (*cases[i][2])
            assert_contains(known, cases[i][2]);
        else
            assert_string_equal(known, "");
    }
}

static const struct CMUnitTest tests[] = {
    TEST(a_hostile_name_stays_text),
    TEST(a_hostile_path_stays_a_path),
    TEST(sarif_has_what_code_scanning_requires),
    TEST(sarif_marks_all_results_or_none),
    TEST(sarif_shortens_a_long_explanation),
    TEST(junit_has_distinct_cases_and_true_counts),
    TEST(every_format_shows_a_ruling_and_the_baseline),
};

const struct topic ci_format_topic = {"ci_format", tests, COUNT_OF(tests)};
