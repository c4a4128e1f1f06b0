/* What a record only estimates, or lacks, must neither accuse a player nor pass for clean. */
#include "support/judging.h"

#include <string.h>

static const char cavalry_into_forest[] = LOG_START "unit c1 Blue cavalry at=8,4 men=300\n"
                                                    "unit r1 Red infantry at=9,4 men=450\n"
                                                    "turn 1 10:00\n"
                                                    "phase Blue melee\n"
                                                    "melee c1 9,4\n";

static const char crowded_skirmishers[] = LOG_START "unit b1 Blue infantry at=4,2 men=700\n"
                                                    "unit s1 Blue skirmisher at=4,3 men=60 parent=b1\n"
                                                    "unit s2 Blue skirmisher at=4,2 men=150 parent=b1\n"
                                                    "turn 1 10:00\n"
                                                    "phase Blue movement\n"
                                                    "move s2 4,3\n";

/* In both spellings. */
static const char *findings_with(struct fixture *fixture, const char *log, const char *part, const char *replacement)
{
    const char *findings = findings_of(fixture, replaced(fixture, log, part, replacement));
    converted(fixture, "game.hexlog", "game.xml");
    assert_string_equal(findings_of_file(fixture, "game.xml"), findings);
    return findings;
}

static void a_verdict_that_rests_on_an_estimate_is_for_review(void **state)
{
    static const char *const changes[][2] = {
        {"melee c1 9,4", "melee c1 9,4 estimated"}, {"melee c1 9,4", "melee c1 ~9,4"},
        {"forest 9,4", "forest 9,4 estimated"},     {"forest", "~forest"},
        {"Blue melee", "Blue melee estimated"},     {"cavalry", "~cavalry"},
    };
    assert_string_equal(findings_of(*state, cavalry_into_forest), "violation 6 c1");
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        assert_string_equal(findings_with(*state, cavalry_into_forest, changes[i][0], changes[i][1]), "review 6 c1");
    assert_string_equal(findings_with(*state, crowded_skirmishers, "men=150", "men=~150"), "review 4.8 s1");
}

static void an_estimate_of_something_else_excuses_nothing(void **state)
{
    assert_string_equal(findings_with(*state, cavalry_into_forest, "men=300", "men=~300"), "violation 6 c1");
}

static void a_range_decides_only_where_all_of_it_agrees(void **state)
{
    assert_string_equal(findings_with(*state, crowded_skirmishers, "men=150", "men=2??"), "violation 4.8 s1");
    assert_string_equal(findings_with(*state, crowded_skirmishers, "men=150", "men=116-150"), "violation 4.8 s1");
    assert_string_equal(findings_with(*state, crowded_skirmishers, "men=150", "men=115-150"), "unknown 4.8 s1");
    assert_string_equal(findings_with(*state, crowded_skirmishers, "men=150", "men=??"), "clean");
}

static void an_unknown_verdict_names_the_missing_fact(void **state)
{
    const struct outcome *outcome = judge_log(*state, replaced(*state, crowded_skirmishers, " men=150", ""));
    assert_string_equal(spell_outcome(*state, outcome), "unknown 4.8 s1");
    assert_contains(in_english(*state, outcome->judgement.findings[0].missing), "(men) of s2");
}

static const char *coverage_of(struct fixture *fixture, const struct outcome *outcome, const char *rule)
{
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        const struct unchecked *unchecked = &outcome->judgement.unchecked[i];
        if (text_same(unchecked->rule->id, rule))
            return format_text(fixture, "%s: %s", unchecked->is_partly_checked ? "partly" : "unchecked",
                               in_english(fixture, unchecked->reason));
    }
    return "checked";
}

/* After conversion, which must keep what the record declares. */
static const struct outcome *judge_declaring(struct fixture *fixture, const char *declaration)
{
    write_file("game.hexlog",
               replaced(fixture, crowded_skirmishers, "turn 1", format_text(fixture, "%s\nturn 1", declaration)));
    converted(fixture, "game.hexlog", "game.xml");
    return judge_file(fixture, "game.xml", NULL);
}

static void a_rule_on_verbs_that_the_record_lacks_is_unchecked(void **state)
{
    const struct outcome *outcome = judge_declaring(*state, "lacks melee overrun");
    assert_contains(coverage_of(*state, outcome, "6"), "unchecked: the record holds no \"melee\"");
    assert_contains(coverage_of(*state, outcome, "3"), "partly: ");
    assert_string_equal(coverage_of(*state, outcome, "4.8"), "checked");
}

static void a_record_without_changes_of_state_leaves_rules_partly_checked(void **state)
{
    assert_contains(coverage_of(*state, judge_declaring(*state, "lacks set"), "7.3"), "partly: ");
    assert_string_equal(coverage_of(*state, judge_declaring(*state, ""), "7.3"), "checked");
}

static void a_rule_on_an_inferred_verb_is_partly_checked(void **state)
{
    const struct outcome *outcome = judge_declaring(*state, "infers detach");
    assert_string_equal(coverage_of(*state, outcome, "4"), "partly: the record only infers \"detach\"");
    assert_string_equal(coverage_of(*state, outcome, "6"), "checked");
}

static void without_the_hours_of_night_the_night_rule_is_unchecked(void **state)
{
    const char *log = replaced(*state, cavalry_into_forest, "10:00", "23:00");
    assert_string_equal(findings_of(*state, log), "violation 3 c1; violation 6 c1");
    const struct outcome *outcome = judge_log(*state, replaced(*state, log, "night 20:00 05:00\n", ""));
    assert_string_equal(spell_outcome(*state, outcome), "violation 6 c1");
    assert_contains(coverage_of(*state, outcome, "3"), "unchecked: the record does not say when night falls");
}

static void unfinished_softens_only_what_is_judged_when_the_phase_ends(void **state)
{
    assert_string_equal(findings_with(*state, crowded_skirmishers, "s2 4,3\n", "s2 4,3\nunfinished\n"),
                        "review 4.8 s1");
    assert_string_equal(findings_with(*state, cavalry_into_forest, "c1 9,4\n", "c1 9,4\nunfinished\n"),
                        "violation 6 c1");
    assert_string_equal(findings_of(*state, LOG_START "unfinished\nturn 1 10:00\n"),
                        "error 8:1 nothing may follow \"unfinished\"");
}

/* The gun starts at 2,2, and 4,2 and 9,9 are marsh. */
static const struct outcome *judge_way(struct fixture *fixture, const char *each, const char *violation,
                                       const char *move)
{
    const char *rules = write_rules(fixture, NULL,
                                    format_text(fixture,
                                                "<rule id='W' name='w' on='move charge retreat advance'>"
                                                "<title>W</title><each>%s</each><violation>%s</violation>"
                                                "<against>movers</against><message>Here</message></rule>",
                                                each, violation));
    const char *log = format_text(fixture,
                                  LOG_START "terrain marsh 4,2 9,9\nunit g Blue artillery at=2,2\n"
                                            "turn 1 10:00\nphase Blue turn\n%s\n",
                                  move);
    return judge_file(fixture, write_file("game.hexlog", log), rules);
}

static const char *findings_on_way(struct fixture *fixture, const char *violation, const char *move)
{
    return spell_outcome(fixture, judge_way(fixture, "unit in movers", violation, move));
}

static void the_skipped_part_of_a_way_is_unknown(void **state)
{
    static const char *const conditions[] = {
        "any hex in unit.path where hex.terrain is marsh",
        "not all hex in unit.path satisfy hex.terrain is clear",
        "(count hex in unit.path where hex.terrain is marsh) is over 0",
        "(sum 2 for hex in unit.path where hex.terrain is marsh) is over 1",
        "(min distance(hex, hex_at('4,2')) for hex in unit.path) is 0",
        "hex_at('4,2') is in [unit.path, unit.hex]",
        "any step in unit.steps where step.to.terrain is marsh",
        "not all step in unit.steps satisfy step.from.terrain is clear",
    };
    static const char *const moves[][2] = {
        {"move g 3,2 4,2 5,2", "violation W g"},
        {"move g 3,2 4,2 5,2 8,2", "violation W g"},
        {"move g 3,3 4,3", "clean"},
        {"move g 6,2", "unknown W g"},
        {"move g 2,3 2,5", "unknown W g"},
        {"charge g 6,2", "unknown W g"},
        {"retreat g 6,2", "unknown W g"},
        {"advance g 6,2", "unknown W g"},
    };
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        for (size_t j = 0; j < COUNT_OF(moves); j++) {
            const char *found = findings_on_way(*state, conditions[i], moves[j][0]);
            /* A further hex of the gap could lower the least distance, or add anything to a sum. */
            bool is_open = j == 1 && (i == 3 || i == 4);
            if (strcmp(found, is_open ? "unknown W g" : moves[j][1]) != 0)
                FAIL("%s, after %s: %s", conditions[i], moves[j][0], found);
        }
    }
    const struct outcome *outcome = judge_way(*state, "unit in movers", conditions[0], "move g 6,2");
    assert_contains(in_english(*state, outcome->judgement.findings[0].missing), "the way (path) that g took");
}

static void each_hex_or_step_of_a_gap_is_judged_as_a_possible_one(void **state)
{
    const struct outcome *outcome =
        judge_way(*state, "hex in first(movers).path", "hex.terrain is marsh", "move g 6,2");
    assert_string_equal(spell_outcome(*state, outcome), "unknown W g");
    outcome = judge_way(*state, "step in first(movers).steps", "step.to.row is 4", "move g 2,5");
    assert_string_equal(spell_outcome(*state, outcome), "unknown W g");
}

static void a_rule_may_assume_a_shortest_way_or_pass_what_is_skipped(void **state)
{
    const char *on_way = "any hex in unit.way where hex.terrain is marsh";
    assert_string_equal(findings_on_way(*state, on_way, "move g 6,2"), "unknown W g");
    assert_string_equal(findings_on_way(*state, on_way, "move g 2,6"), "clean");
    static const char *const passing[] = {"any hex in unit.listed_path where hex.terrain is marsh",
                                          "any step in unit.listed_steps where step.to.terrain is marsh",
                                          "surely(any hex in unit.path where hex.terrain is marsh)"};
    for (size_t i = 0; i < COUNT_OF(passing); i++) {
        assert_string_equal(findings_on_way(*state, passing[i], "move g 6,2"), "clean");
        assert_string_equal(findings_on_way(*state, passing[i], "move g 3,2 4,2 6,2"), "violation W g");
    }
}

/* Three hexes out is too far for a line skirmisher, and not for a light one. */
static void a_skirmisher_is_as_unknown_in_class_as_its_parent(void **state)
{
    const char *log = replaced(*state, crowded_skirmishers, "move s2 4,3", "move s1 4,4 4,5");
    assert_string_equal(findings_of(*state, log), "violation 4.1 s1");
    assert_string_equal(findings_with(*state, log, "men=700", "men=700 class=unknown"),
                        "unknown 4.1 s1; unknown 4.3 s1");
}

static const struct CMUnitTest tests[] = {
    TEST(a_skirmisher_is_as_unknown_in_class_as_its_parent),
    TEST(the_skipped_part_of_a_way_is_unknown),
    TEST(each_hex_or_step_of_a_gap_is_judged_as_a_possible_one),
    TEST(a_rule_may_assume_a_shortest_way_or_pass_what_is_skipped),
    TEST(a_verdict_that_rests_on_an_estimate_is_for_review),
    TEST(an_estimate_of_something_else_excuses_nothing),
    TEST(a_range_decides_only_where_all_of_it_agrees),
    TEST(an_unknown_verdict_names_the_missing_fact),
    TEST(a_rule_on_verbs_that_the_record_lacks_is_unchecked),
    TEST(a_record_without_changes_of_state_leaves_rules_partly_checked),
    TEST(a_rule_on_an_inferred_verb_is_partly_checked),
    TEST(without_the_hours_of_night_the_night_rule_is_unchecked),
    TEST(unfinished_softens_only_what_is_judged_when_the_phase_ends),
};

const struct topic doubt_topic = {"doubt", tests, COUNT_OF(tests)};
