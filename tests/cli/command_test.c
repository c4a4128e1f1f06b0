/* The command line: what users see, and what scripts rely on. */
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"

#include <string.h>

static const char two_breaches[] = LOG_START "unit b1 Blue infantry at=4,2 men=700 name=\"1st Foot\"\n"
                                             "unit c1 Blue cavalry at=8,4 men=300 name=\"Hussars\"\n"
                                             "unit r1 Red infantry at=9,4 men=450\n"
                                             "turn 1 10:00\n"
                                             "phase Blue movement\n"
                                             "detach b1 s1 men=60\n"
                                             "move s1 4,3 4,4 4,5\n"
                                             "turn 2 10:15\n"
                                             "phase Blue movement\n"
                                             "turn 3 10:30\n"
                                             "phase Blue melee\n"
                                             "melee c1 9,4\n";

static void check_members(struct fixture *fixture, const char *json, const char *const (*members)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_string_equal(json_at(fixture, json, members[i][0]), members[i][1]);
}

static void the_status_is_that_of_the_worst_game(void **state)
{
    write_file("clean", LAWFUL_GAME);
    write_file("breach", two_breaches);
    assert_int_equal(run_hexlint(*state, "check clean").status, 0);
    assert_int_equal(run_hexlint(*state, "check breach clean").status, 1);
    const char *json = output_of(*state, 2, "check --format json missing breach clean");
    static const char *const members[][2] = {
        {"games.0.status", "'error'"}, {"games.1.status", "'findings'"}, {"games.2.status", "'clean'"}};
    check_members(*state, json, members, COUNT_OF(members));
}

static void fail_on_sets_the_failing_level(void **state)
{
    write_file("review", replaced(*state, cut_before(*state, two_breaches, "turn 2"), "4,5", "4,5 estimated"));
    write_file("unknown", LOG_START "unit s1 Blue skirmisher at=1,1\nunit s2 Blue skirmisher at=1,2\n"
                                    "turn 1 10:00\nphase Blue movement\nmove s2 1,1\n");
    assert_contains(output_of(*state, 0, "check --trust review"), ": review: ");
    assert_contains(output_of(*state, 1, "check --fail-on review review"), ": review: ");
    assert_contains(output_of(*state, 1, "check --fail-on unknown review"), ": review: ");
    assert_contains(output_of(*state, 0, "check --fail-on review unknown"), ": unknown: ");
    assert_contains(output_of(*state, 1, "check --fail-on=unknown unknown"), ": unknown: ");
}

static void bad_input_is_refused_with_its_cause(void **state)
{
    static const char binary[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1";
    static const char *const commands[] = {"check", "show", "inspect", "convert -o out.xml"};
    write_file("folder/file", "");
    const char *const cases[][2] = {
        {write_file("empty", ""), "the file is empty"},
        {write_bytes("picture", binary, sizeof binary), "binary data"},
        {write_file("letter", "Dear board,\n"), "unknown format"},
        {"folder", "this is a folder"},
        {"missing", "No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t j = 0; j < COUNT_OF(commands); j++) {
            const char *message = refusal_of(*state, "%s %s", commands[j], cases[i][0]);
            assert_contains(message, format_text(*state, "%s:", cases[i][0]));
            bool is_archive = j == 0 && text_same(cases[i][0], "folder");
            assert_contains(message, is_archive ? "no game was found" : cases[i][1]);
        }
    }
    assert_contains(refusal_of(*state, "check %s", write_file("cut", "hexlog 1\n")), "truncated");
    assert_contains(refusal_of(*state, "check %s", write_file("new", "hexlog 2\n")), "unknown format version 2");
    assert_contains(refusal_of(*state, "check %s", write_file("svg", "<?xml version=\"1.0\"?><svg/>")),
                    "unknown format");
}

static void a_wrong_call_is_refused_with_a_hint(void **state)
{
    static const char *const cases[][2] = {
        {"", "Usage: "},
        {"chekc game", "did you mean \"check\"?"},
        {"check", "needs PATH"},
        {"check --selct 6 game", "did you mean \"--select\"?"},
        {"check game --format", "--format needs a value"},
        {"check --format jsn game", "json"},
        {"check --fail-on never game", "--fail-on"},
        {"check --turn 3-1 game", "--turn takes"},
        {"check --ruleset historcal game", "did you mean \"historical\"?"},
        {"check --select 99.9 game", "99.9"},
        {"check --set line_lesh=3 game", "did you mean \"line_leash\"?"},
        {"check --set line_leash=far game", "not \"far\""},
        {"check --set line_leash game", "NAME=VALUE"},
        {"convert game", "needs -o"},
        {"explain 99.9", "99.9"},
    };
    write_file("game", two_breaches);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal_of(*state, "%s", cases[i][0]), cases[i][1]);
}

static void a_value_may_follow_its_letter_at_once(void **state)
{
    write_file("g.hexlog", LAWFUL_GAME);
    output_of(*state, 0, "check -j1 -j=2 -j 3 g.hexlog");
    assert_contains(refusal_of(*state, "check -jx g.hexlog"), "--jobs");
    output_of(*state, 0, "convert g.hexlog -oa=b.xml");
    assert_contains(read_file(*state, "a=b.xml"), "<hexlog");
    assert_contains(refusal_of(*state, "convert g.hexlog -output c.xml"), "did you mean \"--output\"");
    assert_contains(refusal_of(*state, "check -z1 g.hexlog"), "unknown option \"-z1\"");
}

static void every_command_has_help(void **state)
{
    static const char *const commands[] = {"check", "show",    "convert", "inspect",
                                           "rules", "explain", "verify",  "schema"};
    const char *overview = output_of(*state, 0, "--help");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(overview, format_text(*state, "\n  %s ", commands[i]));
        assert_contains(output_of(*state, 0, "%s --help", commands[i]),
                        format_text(*state, "Usage: hexlint %s ", commands[i]));
    }
    assert_string_equal(output_of(*state, 0, "--version"), "hexlint " PACKAGE_VERSION "\n");
}

static void options_narrow_the_findings(void **state)
{
    static const char *const cases[][2] = {
        {"", "'4.1' '6'"},
        {"--select 6", "'6' absent"},
        {"--select 4*", "'4.1' absent"},
        {"--select 6,line-skirmisher-leash", "'4.1' '6'"},
        {"--ignore 4.1", "'6' absent"},
        {"--ignore 4.1 --ignore 6", "absent absent"},
        {"--set line_leash=3", "'6' absent"},
        {"--set night_from=10:30 --set night_to=05:00 --ignore 6", "'4.1' '3'"},
        {"--turn 2", "'4.1' absent"},
        {"--turn 3-9", "'6' absent"},
        {"--ruleset advanced", "'A4' absent"},
        {"--ruleset beginner", "absent absent"},
    };
    write_file("game", two_breaches);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_hexlint(*state, "check --format json %s game", cases[i][0]);
        assert_string_equal(format_text(*state, "%s %s", json_at(*state, run.out, "games.0.findings.0.rule"),
                                        json_at(*state, run.out, "games.0.findings.1.rule")),
                            cases[i][1]);
        assert_int_equal(run.status, strcmp(cases[i][1], "absent absent") != 0);
    }
}

static void check_gives_the_json_members_that_scripts_rely_on(void **state)
{
    static const char *const members[][2] = {
        {"version", "1"},
        {"games.0.path", "'game'"},
        {"games.0.events", "9"},
        {"games.0.findings.0.ruleset", "'historical'"},
        {"games.0.findings.0.rule", "'4.1'"},
        {"games.0.findings.0.name", "'line-skirmisher-leash'"},
        {"games.0.findings.0.verdict", "'violation'"},
        {"games.0.findings.0.turn", "1"},
        {"games.0.findings.0.last_turn", "2"},
        {"games.0.findings.0.side", "'Blue'"},
        {"games.0.findings.0.units", "[\"s1\", \"b1\"]"},
        {"games.0.findings.0.hex", "'4,5'"},
        {"games.0.findings.0.line", "13"},
        {"games.0.unchecked.0.rule", "'3'"},
        {"games.0.errors.0.line", "19"},
    };
    write_file("game", format_text(*state, "%ssnack\n", replaced(*state, two_breaches, "night", "# night")));
    const char *json = output_of(*state, 2, "check --format json game");
    check_members(*state, json, members, COUNT_OF(members));
    assert_contains(json_at(*state, json, "games.0.findings.0.message"), "3 hexes");
    assert_contains(json_at(*state, json, "games.0.unchecked.0.reason"), "night");
    assert_contains(json_at(*state, json, "games.0.errors.0.message"), "snack");
}

static void show_gives_the_position_after_a_turn(void **state)
{
    static const char *const members[][2] = {
        {"turn", "1"},          {"units.0.id", "'b1'"},   {"units.0.name", "'1st Foot'"},  {"units.0.side", "'Blue'"},
        {"units.0.men", "640"}, {"units.3.hex", "'4,5'"}, {"units.3.arm", "'skirmisher'"},
    };
    write_file("game", format_text(*state, "%seliminate s1\n", two_breaches));
    check_members(*state, output_of(*state, 0, "show --turn 1 --format json game"), members, COUNT_OF(members));
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json game"), "units.3"), "absent");
    assert_contains(output_of(*state, 0, "show game"), "Hussars");
}

static void rules_and_explain_describe_the_rule_set(void **state)
{
    static const char *const members[][2] = {
        {"rules.0.ruleset", "'replay'"}, {"rules.0.rule", "'gone'"}, {"rules.0.name", "'unit-is-gone'"}};
    check_members(*state, output_of(*state, 0, "rules --format json"), members, COUNT_OF(members));
    assert_contains(output_of(*state, 0, "rules --ruleset advanced"), "skirmisher-leash");
    const char *explanation = output_of(*state, 0, "explain 4.1");
    assert_contains(explanation, "line_leash");
    assert_string_equal(output_of(*state, 0, "explain line-skirmisher-leash"), explanation);
}

static void a_text_finding_says_where_who_and_by_how_much(void **state)
{
    const char *text = output_of(*state, 1, "check %s", write_file("game", two_breaches));
    assert_contains(text, "game:18:1: violation: 6 cavalry-attacks-protected-hex: turn 3, Blue, Hussars");
    assert_contains(text, "3 hexes from its parent 1st Foot (b1); the limit is 2");
    assert_contains(text, "[.Bc]");
    assert_contains(text, "\"historical\", the default");
    assert_contains(text, "Blue: 2 violations");
}

static void the_short_format_has_one_line_to_a_finding(void **state)
{
    const char *text = output_of(*state, 1, "check --format short %s", write_file("game", two_breaches));
    assert_true(text_starts_with(text, "game:13:1: violation: 4.1 "));
    assert_contains(text, "\ngame:18:1: violation: 6 ");
    assert_int_equal(count_parts(text, "\n"), 2);
}

static void colour_is_for_terminals_that_want_it(void **state)
{
    write_file("game", two_breaches);
    assert_contains(terminal_output_of(*state, "TERM=xterm", "check game"), "\033[");
    assert_lacks(terminal_output_of(*state, "TERM=xterm NO_COLOR=1", "check game"), "\033");
    assert_lacks(terminal_output_of(*state, "TERM=dumb", "check game"), "\033");
    assert_lacks(terminal_output_of(*state, "TERM=xterm", "check --format json game"), "\033");
    assert_lacks(output_of(*state, 1, "check game"), "\033");
}

static void control_characters_in_names_stay_text(void **state)
{
    static const char *const calls[] = {"check", "check --format short", "check --format json", "show",
                                        "show --format json"};
    const char *log = replaced(*state, two_breaches, "Hussars", "Hussars\033[2J\a\xC2\x9B\\");
    log = replaced(*state, log, "Blue", "Bl\033ue");
    write_file("game\033", log);
    write_file("bad", format_text(*state, "%smo\033ve\n", log));
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        struct run run = run_hexlint(*state, "%s game\033", calls[i]);
        const char *all = format_text(*state, "%s%s%s", run.out, run.err, refusal_of(*state, "%s bad", calls[i]));
        assert_contains(run.out, "Hussars");
        assert_null(strpbrk(all, "\033\a"));
        assert_lacks(all, "\xC2\x9B");
        if (strstr(calls[i], "json"))
            assert_contains(json_at(*state, run.out, ""), "Hussars");
    }
}

static const struct CMUnitTest tests[] = {
    TEST(the_status_is_that_of_the_worst_game),
    TEST(fail_on_sets_the_failing_level),
    TEST(bad_input_is_refused_with_its_cause),
    TEST(a_wrong_call_is_refused_with_a_hint),
    TEST(a_value_may_follow_its_letter_at_once),
    TEST(every_command_has_help),
    TEST(options_narrow_the_findings),
    TEST(check_gives_the_json_members_that_scripts_rely_on),
    TEST(show_gives_the_position_after_a_turn),
    TEST(rules_and_explain_describe_the_rule_set),
    TEST(a_text_finding_says_where_who_and_by_how_much),
    TEST(the_short_format_has_one_line_to_a_finding),
    TEST(colour_is_for_terminals_that_want_it),
    TEST(control_characters_in_names_stay_text),
};

const struct topic command_topic = {"command", tests, COUNT_OF(tests)};
