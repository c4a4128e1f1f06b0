/* "check --why" and "verify --why". */
#include "support/json_path.h"
#include "support/pace_rules.h"
#include "support/program.h"
#include "support/save_files.h"

static const char *why(struct fixture *fixture, int status, const char *rules, const char *options)
{
    write_file("game.hexlog", PACE_GAME);
    return output_of(fixture, status, "check --ruleset %s --why P %s game.hexlog", write_rules(fixture, NULL, rules),
                     options);
}

static void a_finding_is_shown_part_by_part(void **state)
{
    const char *answer = why(*state, 1, PACE_RULES, "--unit foot");
    assert_contains(answer, "game.hexlog:12:1: violation: turn 1, 10:00, Blue movement, on move: 1st Foot (foot)\n");
    assert_contains(answer, "  let gap: distance(at_start(unit.hex), unit.hex)  =  3\n"
                            "      at_start(unit.hex)  =  1,1\n        unit.hex  =  1,1\n      unit.hex  =  1,4\n"
                            "  violation: gap is over pace  =  yes\n      gap  =  3\n      pace  =  2\n");
    assert_lacks(answer, "slow");
}

static void silence_is_explained_too(void **state)
{
    const char *answer = why(*state, 0, PACE_RULES, "--turn 2");
    assert_contains(answer, "silent: turn 2");
    assert_contains(answer, "gap is over pace  =  no\n      gap  =  1\n");
    assert_lacks(answer, "turn 1");
    answer = why(*state, 1, PACE_RULES, "--unit horse");
    assert_contains(answer, "not judged: turn 1");
    assert_contains(answer, "unit.battalion  =  no");
    assert_contains(
        why(*state, 0, replaced(*state, PACE_RULES, "<violation>", "<when>turn is 9</when><violation>"), ""),
        "does not apply");
}

static void a_rule_that_was_never_judged_says_so(void **state)
{
    assert_contains(why(*state, 0, PACE_RULES, "--turn 7"), "It is judged on move, and");
    assert_contains(why(*state, 1, PACE_RULES, "--unit nobody"), "none concerned a unit \"nobody\"");
    assert_contains(why(*state, 0, replaced(*state, PACE_RULES, "on='move'", "on='move' optional='yes'"), ""),
                    "have not adopted it");
}

static void a_missing_fact_is_named_where_it_is_missed(void **state)
{
    const char *json = why(*state, 0, replaced(*state, PACE_RULES, "over pace", "over pace and unit.men is over 5"),
                           "--format json --unit foot");
    assert_string_equal(json_at(*state, json, "why.cases.0.result"), "'unknown'");
    assert_contains(json,
                    "\"text\": \"unit.men\", \"value\": \"unknown\", \"doubt\": \"the record lacks the exact strength");
}

static void a_loop_shows_the_members_that_decide(void **state)
{
    const char *answer =
        why(*state, 1,
            replaced(*state, PACE_RULES, "over pace", "over pace and any other in all_units where other.cavalry"),
            "--unit foot");
    assert_contains(answer, "other  =  horse\n          other.cavalry  =  yes\n        (and 2 more)\n");
}

static void a_wrong_question_is_refused(void **state)
{
    write_file("game.hexlog", PACE_GAME);
    assert_contains(refusal_of(*state, "check --why guns-in-chatau game.hexlog"), "did you mean \"guns-in-chateau\"?");
    assert_contains(refusal_of(*state, "check --why III game.hexlog"), "no check of its own");
    assert_contains(refusal_of(*state, "check --unit foot game.hexlog"), "goes with --why");
    assert_contains(refusal_of(*state, "check --why 5 game.hexlog game.hexlog"), "one game");
    assert_contains(refusal_of(*state, "check --why 5 --format short game.hexlog"), "text and json");
}

static const char *told_to_the_french(struct fixture *fixture, const char *rules, const char *unseen)
{
    const char *counters = format_text(fixture, HUSSARS("280", "5 5") "%s" DRAGOONS("250", "6 5"), unseen);
    write_file("a.bte", as_mailed(fixture, heath_position(fixture, FRENCH_TURN_2, counters)));
    return output_of(fixture, 0, "check --ruleset %s --side French --why S a.bte", rules);
}

static void a_side_is_told_nothing_of_the_unseen(void **state)
{
    write_heath(*state);
    const char *rules =
        write_rules(*state, NULL,
                    "<rule id='S' name='spy' on='position' standing='yes'><each>unit in all_units</each>"
                    "<violation>all_units.men is under 0 and any other in all_units where other.men is "
                    "777</violation><message>x</message></rule>");
    const char *told = told_to_the_french(*state, rules, "1 3.1.1 1 1 777 0 0 0 20 5\n");
    assert_string_equal(told, told_to_the_french(*state, rules, ""));
    assert_contains(told, "other.men  =  200 to 299");
    assert_contains(refusal_of(*state, "check --ruleset %s --why S a.bte", rules), "--side");
}

static void verify_shows_why_an_example_fails(void **state)
{
    const char *rules = write_rules(*state, NULL, replaced(*state, PACE_RULES, "move a 1,4", "move a 1,2"));
    const char *answer = output_of(*state, 1, "verify --why %s", rules);
    assert_contains(answer, "gap is over pace  =  no\n      gap  =  1\n");
    assert_int_equal(count_parts(answer, "was judged"), 1);
}

static const struct CMUnitTest tests[] = {
    TEST(a_finding_is_shown_part_by_part),      TEST(silence_is_explained_too),
    TEST(a_rule_that_was_never_judged_says_so), TEST(a_missing_fact_is_named_where_it_is_missed),
    TEST(a_loop_shows_the_members_that_decide), TEST(a_wrong_question_is_refused),
    TEST(a_side_is_told_nothing_of_the_unseen), TEST(verify_shows_why_an_example_fails),
};

const struct topic why_topic = {"why", tests, COUNT_OF(tests)};
