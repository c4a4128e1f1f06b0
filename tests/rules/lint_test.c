/* The lints of "verify". */
#include "base/io/shipped.h"
#include "support/pace_rules.h"
#include "support/program.h"

#include <string.h>

struct lint {
    const char *from, *to; /* the change to the sound set */
    const char *message;
    const char *caret; /* the text that it points at */
    const char *hint;
};

static void assert_lint(struct fixture *fixture, const struct lint *lint, int status)
{
    const char *path = write_rules(fixture, NULL, replaced(fixture, PACE_RULES, lint->from, lint->to));
    struct run run = run_hexlint(fixture, "verify %s", path);
    assert_contains(run.err, lint->message);
    assert_int_equal(count_parts(run.err, "error: ") + count_parts(run.err, "warning: "), 1);
    assert_contains(run.err, status == 0 ? ": warning: " : ": error: ");
    assert_caret_under(strchr(run.err, '\n'), lint->caret);
    assert_contains(run.err, "\n    hint: ");
    assert_contains(run.err, lint->hint);
    assert_int_equal(run.status, status);
    if (status == 0)
        assert_contains(output_of(fixture, 1, "verify --strict %s", path), "not ok");
    if (status < 2)
        assert_lacks(findings_by(fixture, path, PACE_GAME), "error");
}

static void errors_keep_a_set_from_loading(void **state)
{
    static const struct lint lints[] = {
        {"over pace", "over pase", ":7:24: error: unknown name \"pase\"; did you mean \"pace\"?", "pase",
         "(here: unit, gap)"},
        {"unit.battalion", "unit.batalion", "did you mean \"battalion\"?", "batalion", "--reference"},
        {"unit.battalion", "unit.arm is infantri", "did you mean \"infantry\"?", "infantri", "skirmisher, cavalry"},
        {"unit.battalion", "unit.friend_of", "takes another number of arguments", "friend_of", "friend_of(unit, unit)"},
        {"gap is over pace", "gap + pace", "expected truth here, but this gives number", "gap +", "compare it"},
        {"unit.battalion", "unit.arm is 'infantri'", "did you mean \"infantry\"?", "'infantri'", "skirmisher, cavalry"},
        {"unit.battalion", "unit.has_moved", "did you mean \"moved\"?", "has_moved", "--reference"},
        {"unit.battalion", "unit.side is French", "unknown name \"French\"\n", "French", "x.name is 'French'"},
        {"unit.battalion", "unit.arm is cavalry or wagon", "expected truth", "wagon<", "is one of"},
        {"unit.battalion", "battalion", "unknown name", "battalion", "x.battalion"},
        {"over pace", "between 1 and pace", "not \"1\"", "1 and", "a range takes two"},
        {"unit.battalion", "unit.strength is 1", "fact \"strength\"\n", "strength",
         "strength_left, men, full_strength"},
        {"gap is over pace", "count u in movers where u.battalion is over gap + pace", "expected number",
         "battalion is", "the brackets end the loop"},
        {"gap is over pace", "count(movers) is over gap + pace", "not \"(\"", "(movers", "count x in LIST"},
        {"unit.battalion", "every u in movers", "not \"u\"", "u in", "all x in LIST satisfy"},
        {"unit.battalion", "unit.name contains 'a'", "not \"contains\"", "contains", "matches 'part'"},
        {"unit.battalion", "turn mod 2 is 1", "not \"mod\"", "mod", "floor(x / 3)"},
        {"unit.battalion", "unit.men is 1,200", "not \",\"", ",200", "a number has no comma"},
        {"unit.battalion", "time + 30 is 1", "but this gives time", "time +", "gives minutes"},
        {"unit.hex)</let>", "unit.hex) hexes</let>", "not \"hexes\"", "hexes</let>", "conditions read like"},
        {"unit.battalion", "night && night", "malformed XML", "& night", "&amp;"},
        {"value='2'", "value='2 hexes'", "but this gives text", "pace</", "this setting is a text"},
        {"gap is over", "gap over", "not \"over\"", "over pace", "starts with \"is\""},
        {"on='move'", "on='turn'", "\"movers\" has no value on \"turn\"", "movers", "it has one on move, charge"},
        {"{unit} went", "{leader} went", "unknown name \"leader\"", "leader", "a message can name"},
        {"<expl", "<message lang='de'>{lücke}</message><expl", "unknown name \"lücke\"", "lücke", "a message can name"},
        {"<rule", "<set name='night_form' value='20:00'/><rule", "did you mean \"night_from\"?", "night_form",
         "extends"},
        {"<rule", "<disable rule='Q7'/><rule", "unknown rule \"Q7\"", "Q7", "extends"},
        {"<rule", "<lock rule='Q7'/><rule", "unknown rule \"Q7\"", "Q7", "extends"},
        {"</rule>", "</rule><note id='P' name='again'/>", "the id \"P\" is used twice", "P' name='again", "on line 3"},
        {"<message>", "<because lang='de'>x</because><message>", "belongs right after", "<because", "translates"},
    };
    for (size_t i = 0; i < COUNT_OF(lints); i++)
        assert_lint(*state, &lints[i], 2);
}

static void gaps_fail_verify_but_not_check(void **state)
{
    static const struct lint lints[] = {
        {PACE_FIRING, "", "needs an <example> in which it fires", "<rule id", "expect=\"violation\""},
        {PACE_SILENT, "", "needs an <example> in which it stays silent", "<rule id", "expect=\"silent\""},
        {"move a 1,3", "move a 1,5", "should give \"silent\"", "silent' title", "a went 4 hexes"},
        {"move a 1,3", "move b 1,3", "unknown unit", "b 1,3", "hexlog(5)"},
        {"move a 1,3", "exit a\nmove a 1,3", "is impossible", "move a 1,3", "hexlint explain gone"},
    };
    for (size_t i = 0; i < COUNT_OF(lints); i++)
        assert_lint(*state, &lints[i], 1);
}

static void what_is_unused_or_repeated_is_a_warning(void **state)
{
    static const struct lint lints[] = {
        {"<rule", "<setting name='spare' value='1'/><rule", "no rule uses the setting \"spare\"", "spare", "remove it"},
        {"<rule", "<define name='big(unit)'>unit.men is over 9</define><rule", "uses the definition \"big\"", "big(",
         "library="},
        {"<rule", "<table name='cost(arm)'><row>1</row></table><rule", "uses the table", "cost(", "remove it"},
        {"<rule", "<remember name='n' type='number'><update on='turn'>n + 1</update></remember><rule",
         "uses the remembered value", "n' type", "remove it"},
        {"<rule", "<pattern name='spare'/><rule", "uses the pattern", "spare", "<use"},
        {"<violation>", "<let name='spare'>turn</let><violation>", "nothing uses \"spare\"", "spare", "remove it"},
        {"<rule", "<define name='batalion(unit)'>unit.cavalry</define><rule", "no rule uses", "batalion",
         "replaces nothing either; did you mean battalion(unit)?"},
        {"<rule", "<set name='front_depth' value='3'/><rule", "no rule uses the setting", "front_depth",
         "changes nothing"},
        {"</rule>", "</rule><enable rule='P'/>", "is in force already", "P'/>", "remove it"},
        {"</rule>", "</rule><set name='pace' value='2'/>", "has already given", "pace", "keep one"},
        {"</rule>", "</rule><note id='N' name='too-fast'><explanation>x</explanation></note>", "already means rule P",
         "too-fast", "another name"},
        {"<each>", "<title lang='de'>a</title><title lang='DE'>b</title><each>", "a second <title>", "DE", "keep one"},
        {"<message>", "<limit>2</limit><limit >3</limit><message>", "a second <limit>", "<limit >", "keep one"},
        {"<violation>", "<violation that='{gap} is far'>", "is plain text", "{gap} is far", "<measured>"},
        {"<each>", "<title lang='German'>a</title><each>", "is no language code", "German", "such as de"},
    };
    for (size_t i = 0; i < COUNT_OF(lints); i++)
        assert_lint(*state, &lints[i], 0);
}

static const char *warnings_for(struct fixture *fixture, const char *condition)
{
    const char *rules =
        replaced(fixture, PACE_RULES, "<message>", format_text(fixture, "<excuse>%s</excuse><message>", condition));
    return run_hexlint(fixture, "verify %s", write_rules(fixture, NULL, rules)).err;
}

static void a_constant_condition_is_a_warning(void **state)
{
    static const char *const cases[][2] = {
        {"true", "true"},
        {"2 * 3 is under 5", "false"},
        {"night or true", "true"},
        {"night and not night", "false"},
        {"unit.side is unit.side", "true"},
        {"gap is not gap", "false"},
        {"unit.arm is cavalry and unit.arm is one of (wagon, officer)", "false"},
        {"unit.arm is not cavalry or unit.arm is not wagon", "true"},
        {"gap is over 5 and gap is at most 5", "false"},
        {"(count other in all_units) is under 0", "false"},
        {"any other in all_units where false", "false"},
        {"if night then true else true", "true"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(warnings_for(*state, cases[i][0]),
                        format_text(*state, "warning: this condition is always %s", cases[i][1]));
    assert_lint(*state,
                &(struct lint){"gap is over pace", "gap is over pace and 1 is 1", "always true", "1 is 1", "check its"},
                0);
}

static void a_condition_that_can_go_either_way_is_none(void **state)
{
    static const char *const cases[] = {
        "always",
        "pace is over 2",
        "gap is at least 5 and gap is at most 5",
        "unit.arm is cavalry or unit.arm is wagon",
        "unit.arm is one of (cavalry, wagon) and unit.arm is wagon",
        "if night then true else false",
        "surely(night)",
        "unit.parent is none",
        "unit.parent.men is over 5 or unit.parent.men is at most 5",
        "gap is at_start(gap)",
        "any a in all_units where any b in all_units where a.side is b.side",
        "unit.name matches 'a' and not unit.name matches 'b'",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_lacks(warnings_for(*state, cases[i]), "warning");
}

static void one_run_reports_everything(void **state)
{
    write_rules(*state, "rules2.xml", "");
    const char *rules =
        format_text(*state, "%s%s", replaced(*state, PACE_RULES, "move a 1,3", "move a 1,5"),
                    "<define name='spare'>helper</define><define name='helper'>turn</define>\n"
                    "<define name='needed'>turn</define>\n<set name='nothing' value='1'/>\n"
                    "<rule id='P' name='twin' on='turn'><violation>nihgt</violation><message>x</message></rule>\n"
                    "<rule id='Q' name='broken' on='turn'><when>1 is 2</when><violation>turn is is "
                    "needed</violation><review>turn</review>\n"
                    "<message>{gap}</message></rule>");
    const char *all = refusal_of(*state, "verify %s", write_rules(*state, "rules1.xml", rules));
    static const char *const parts[] = {"in turn",        "\"spare\"",    "\"helper\"",        "\"nothing\"",
                                        "used twice",     "\"nihgt\"",    "always false",      "expected a value",
                                        "expected truth", "name \"gap\"", "in which it fires", "stays silent"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(all, parts[i]);
    assert_lacks(all, "\"needed\"");
    assert_int_equal(count_parts(all, "hint: "), count_parts(all, "error: ") + count_parts(all, "warning: "));
    assert_int_equal(count_parts(all, "^\n"), count_parts(all, "hint: "));
}

static void the_examples_of_sound_rules_run_beside_a_broken_one(void **state)
{
    const char *rules =
        format_text(*state,
                    "%s<define name='bad'>nihgt</define><rule id='Q' name='q' on='move'><violation>bad</violation>"
                    "<message>x</message>" PACE_SILENT "</rule>",
                    replaced(*state, PACE_RULES, "move a 1,3", "move a 1,5"));
    const char *all = refusal_of(*state, "verify %s", write_rules(*state, NULL, rules));
    assert_contains(all, "example of rule P should give");
    assert_lacks(all, "example of rule Q");
}

static void a_library_has_nothing_unused(void **state)
{
    static const char term[] = "<define name='big(unit)'>unit.men is over 800</define>";
    output_of(*state, 0, "verify --strict %s", write_rules(*state, NULL, term));
    write_file("both.xml",
               format_text(*state, "<ruleset version='1' name='b' library='yes'>%s%s</ruleset>", term, PACE_RULES));
    output_of(*state, 0, "verify --strict both.xml");
    output_of(*state, 0, "verify --strict %s", write_rules(*state, "both.xml", "<set name='pace' value='3'/>"));
}

static void no_shipped_set_has_a_warning(void **state)
{
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, "rulesets") == 0)
            assert_string_equal(run_hexlint(*state, "verify %s", file->name).err, "");
    }
}

static const struct CMUnitTest tests[] = {
    TEST(errors_keep_a_set_from_loading),
    TEST(gaps_fail_verify_but_not_check),
    TEST(what_is_unused_or_repeated_is_a_warning),
    TEST(a_constant_condition_is_a_warning),
    TEST(a_condition_that_can_go_either_way_is_none),
    TEST(one_run_reports_everything),
    TEST(the_examples_of_sound_rules_run_beside_a_broken_one),
    TEST(a_library_has_nothing_unused),
    TEST(no_shipped_set_has_a_warning),
};

const struct topic lint_topic = {"lint", tests, COUNT_OF(tests)};
