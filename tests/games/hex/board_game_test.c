/* The shipped board games, in cases that span several rules. Each rule also has its examples in its set. */
#include "support/judging.h"
#include "support/program.h"
#include "support/simulation/planted_marks.h"

#define WATERLOO "hexlog 1\ngame napoleon-at-waterloo\nmap 12 12\nside French\nside Allied\n"
#define CHICKAMAUGA "hexlog 1\ngame blue-and-gray\nmap 12 12\nside Union\nside Confederate\n"
#define FRENCH_COMBAT "turn 1\nphase French movement\nphase French combat\n"
#define UNION_COMBAT "turn 1\nphase Union movement\nphase Union combat\n"

static const char *found(struct fixture *fixture, const char *setup, const char *play)
{
    return findings_of(fixture, format_text(fixture, "%s%sunfinished\n", setup, play));
}

static const char *message_of(struct fixture *fixture, const char *setup, const char *play)
{
    const struct outcome *outcome = judge_log(fixture, format_text(fixture, "%s%sunfinished\n", setup, play));
    if (outcome->judgement.finding_count != 1)
        FAIL("%s", spell_outcome(fixture, outcome));
    return in_english(fixture, outcome->judgement.findings[0].message);
}

static void each_sample_is_clean_or_has_just_its_slips(void **state)
{
    static const char *const battles[] = {"napoleon-at-waterloo/hazel-cross", "blue-and-gray/alder-creek"};
    for (size_t i = 0; i < COUNT_OF(battles); i++) {
        const char *stem = source_path(*state, format_text(*state, "samples/%s", battles[i]));
        const struct outcome *outcome = judge_file(*state, format_text(*state, "%s.hexlog", stem), NULL);
        assert_string_equal(spell_outcome(*state, outcome), "clean");
        assert_int_equal(outcome->judgement.unchecked_count, 0);
        check_planted_marks(*state, format_text(*state, "%s-slips.hexlog", stem));
    }
}

static void no_side_is_accused_through_its_fog(void **state)
{
    static const char *const views[][2] = {{"napoleon-at-waterloo/hazel-cross", "French"},
                                           {"napoleon-at-waterloo/hazel-cross", "Allied"},
                                           {"blue-and-gray/alder-creek", "Union"},
                                           {"blue-and-gray/alder-creek", "Confederate"}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        write_file("a.hexlog",
                   read_file(*state, source_path(*state, format_text(*state, "samples/%s.hexlog", views[i][0]))));
        output_of(*state, 0, "check --side %s a.hexlog", views[i][1]);
    }
}

static void a_new_log_of_each_game_is_clean(void **state)
{
    static const char *const games[] = {"napoleon-at-waterloo", "blue-and-gray", "hex-and-counter"};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_string_equal(findings_of(*state, output_of(*state, 0, "new %s", games[i])), "clean");
}

static void a_new_log_has_the_sides_that_its_game_names(void **state)
{
    write_file("own.xml",
               "<game version='1' name='own' board='hex' extends='hex-and-counter'><sides>North South</sides></game>");
    const char *log = output_of(*state, 0, "new own.xml");
    assert_contains(log, "unit r1 South");
    assert_string_equal(findings_of(*state, log), "clean");
}

static void a_finding_shows_its_sum(void **state)
{
    assert_string_equal(
        message_of(*state, WATERLOO "terrain woods 1,2 0,2 0,3 2,2 2,3\nunit a French cavalry at=1,1 movement=5\n",
                   "turn 1\nphase French movement\nmove a 1,5\n"),
        "a went from 1,1 to 1,5: the cheapest way costs 6, and the unit has 5.");
    assert_string_equal(
        message_of(*state,
                   WATERLOO "unit a French infantry at=1,1 strength=13\nunit x Allied infantry at=1,2 strength=3\n",
                   FRENCH_COMBAT "attack a x die=5 result=De\neliminate x\nadvance a 1,2\n"),
        "13 against 3 is 4:1; a 5 gives Ex, and De is recorded.");
}

static void the_report_draws_the_way_and_the_reach(void **state)
{
    write_file("a.hexlog",
               WATERLOO "unit a French cavalry at=1,1 movement=2\nturn 1\nphase French movement\nmove a 1,5\n");
    const char *page = output_of(*state, 1, "check --format html a.hexlog");
    assert_contains(page, "the way that was measured");
    assert_contains(page, "class=\"limit\"");
}

static void bad_input_gets_its_line_and_cause(void **state)
{
    const char *setup =
        WATERLOO "unit a French infantry at=1,1 strength=4\nunit x Allied infantry at=1,2\n" FRENCH_COMBAT;
    assert_contains(found(*state, setup, "attack a x die=7 result=Dr\n"), "error 11:16 expected a number from 1 to 6");
    assert_contains(found(*state, setup, "attack a x die=1 result=D2\n"), "error 11:25 unknown result \"D2\"");
    assert_contains(found(*state, WATERLOO, "terrain swamp 1,1\n"), "error 6:9 unknown terrain \"swamp\"");
    assert_contains(found(*state, WATERLOO, "side Prussian\n"),
                    "error 6:6 the sides of this game are French and Allied");
    assert_string_equal(found(*state, setup, "attack a x die=1 result=Dr\n"), "unknown result a");
    assert_contains(message_of(*state, setup, "attack a x die=1 result=Dr\n"), "The record lacks the strength of x");
    assert_contains(message_of(*state, setup, "attack a x die=1 result=Dr\n"),
                    ": 4 against ? is ?; a 1 gives ?, and Dr");
    assert_contains(message_of(*state, setup, "set x strength=4\nattack a x result=Dr\n"),
                    "lacks the \"die\" of this event");
}

static void an_overstacked_unit_has_no_free_retreat(void **state)
{
    assert_string_equal(found(*state,
                              WATERLOO "unit a French infantry at=1,1 movement=1\nunit b French infantry at=1,2\n",
                              "turn 1\nphase French movement\nmove a 1,2\nretreat a 1,3\n"),
                        "violation consequence a");
}

/* A game on the library with stacks of two, retreats of two hexes and a second phase of movement. */
static const char *found_in_own_game(struct fixture *fixture, const char *units, const char *play)
{
    write_file("own.xml", "<game version='1' name='own' board='hex' extends='hex-and-counter' ruleset='own-rules.xml'>"
                          "<phases>movement combat mechanised</phases></game>");
    write_file("own-rules.xml",
               "<ruleset version='1' name='own-rules' game='own.xml'><set name='stack_limit' value='2'/>"
               "<disable rule='sequence'/><define name='in_movement_phase'>phase is not combat</define>"
               "<define name='retreat_length(unit)'>if result is Dr then 2 else 1</define></ruleset>");
    return findings_of(fixture,
                       format_text(fixture,
                                   "hexlog 1\ngame own\nmap 12 12\nside Blue\nside Red\nunit a Blue infantry at=1,1\n"
                                   "unit b Blue infantry at=1,1\nunit x Red infantry at=1,2\n%sturn 1\n%s",
                                   units, play));
}

#define DRIVEN_BACK "phase Blue combat\nattack a+b x result=Dr\n"

static void the_library_follows_a_games_own_terms(void **state)
{
    const char *wall = "area barred 0,2 2,2 0,3 2,3 1,4\n";
    assert_string_equal(found_in_own_game(*state, "", DRIVEN_BACK "retreat x 1,4\nadvance a 1,2\nadvance b 1,2\n"),
                        "clean");
    assert_string_equal(found_in_own_game(*state, "", DRIVEN_BACK "retreat x 1,3\n"), "violation retreat-hex x");
    assert_string_equal(found_in_own_game(*state, "", DRIVEN_BACK "retreat x 1,0\n"), "violation retreat-hex x");
    assert_string_equal(found_in_own_game(*state, "", DRIVEN_BACK "retreat x 2,1 3,1\n"), "violation retreat-hex x");
    assert_string_equal(found_in_own_game(*state, "", DRIVEN_BACK "eliminate x\n"), "violation trapped x");
    assert_string_equal(found_in_own_game(*state, wall, DRIVEN_BACK "eliminate x\n"), "clean");
    assert_string_equal(
        found_in_own_game(*state, "unit c Blue cavalry at=1,0 movement=1\n", "phase Blue mechanised\nmove c 1,1\n"),
        "violation stacking a");
}

static void verify_says_what_a_game_must_give_the_library(void **state)
{
    write_file(
        "own.xml",
        "<game version='1' name='own' board='hex' extends='hex-and-counter'><choice name='arm'>tank</choice></game>");
    write_file("a.xml", "<ruleset version='1' name='a' game='own.xml'/>");
    assert_contains(run_hexlint(*state, "verify a.xml").err,
                    "the inherited \"is_gun\" uses a word that this game lacks");
    write_file("own.xml",
               "<game version='1' name='own' board='hex' extends='hex-and-counter'><sides>North South</sides></game>");
    write_file("a.xml",
               "<ruleset version='1' name='a' game='own.xml'><rule id='1' name='late' on='turn'><violation>turn is 2"
               "</violation><message>Late</message><example expect='silent'>turn 1</example></rule></ruleset>");
    assert_contains(run_hexlint(*state, "verify a.xml").err, "from an inherited <example-setup>");
}

static void what_is_made_up_for_late_is_one_slip(void **state)
{
    const char *setup =
        WATERLOO "unit a French infantry at=1,1 strength=2\nunit x Allied infantry at=1,2 strength=2\n"
                 "unit b French infantry at=6,1 strength=2\nunit y Allied infantry at=6,2 strength=2\n" FRENCH_COMBAT
                 "attack a x die=1 result=Dr\n";
    assert_string_equal(found(*state, setup, "advance a 1,2\nretreat x 1,3\n"), "violation consequence x");
    assert_string_equal(found(*state, setup, "attack b y die=1 result=Dr\nretreat x 1,3\nretreat y 6,3\n"),
                        "violation consequence x");
}

/* Woods leave one lane, in which x can only fall back on y, and y on z. */
#define LANE                                                                                                           \
    WATERLOO                                                                                                           \
    "terrain woods 0,2 2,2 0,3 0,4 0,5 0,6 2,3 2,4 2,5 2,6\nunit a French infantry at=1,1 strength=2\n"                \
    "unit x Allied infantry at=1,2 strength=2\nunit y Allied infantry at=1,3\nunit z Allied infantry at=1,4\n"
#define BEATEN FRENCH_COMBAT "attack a x die=1 result=Dr\n"

static void a_chain_of_displacements_must_lead_to_an_empty_hex(void **state)
{
    const char *chain = "retreat x 1,3\nretreat y 1,4\nretreat z 1,5\n";
    assert_string_equal(found(*state, LANE BEATEN, chain), "clean");
    assert_string_equal(found(*state, LANE BEATEN, "eliminate x\n"), "violation trapped x");
    assert_string_equal(found(*state, LANE BEATEN, "retreat x 1,3\neliminate y\n"), "violation trapped y");
    assert_string_equal(found(*state, LANE BEATEN, "retreat x 1,3\nadvance a 1,2\n"), "violation consequence y");
    assert_string_equal(found(*state, LANE "terrain woods 1,5\n" BEATEN, "eliminate x\n"), "clean");
    assert_string_equal(found(*state, LANE "terrain woods 1,5\n" BEATEN, "retreat x 1,3\n"),
                        "violation displacement x");
}

static void in_blue_and_gray_the_unit_that_comes_in_is_lost(void **state)
{
    const char *setup =
        CHICKAMAUGA "terrain blocked 0,2 2,2 0,3 0,4 2,3 2,4\nunit a Union infantry at=1,1 strength=2\n"
                    "unit x Confederate infantry at=1,2 strength=2\nunit y Confederate infantry at=1,3\n"
                    "unit z Confederate infantry at=1,3\n";
    const char *play = UNION_COMBAT "attack a x die=1 result=Dr\nretreat x 1,3\neliminate x\n";
    assert_string_equal(found(*state, setup, play), "violation displacement x");
    assert_string_equal(found(*state, format_text(*state, "%sterrain blocked 1,4\n", setup), play), "clean");
}

static void a_win_cancels_what_is_owed(void **state)
{
    const char *setup =
        WATERLOO "unit a French infantry at=1,1 strength=40\nunit x Allied infantry at=1,2 strength=80\n"
                 "unit b French infantry at=6,1\nunit y Allied infantry at=6,2\n" FRENCH_COMBAT
                 "attack a x die=6 result=Ae\neliminate a\n";
    assert_string_equal(found(*state, setup, "outcome Allied\n"), "clean");
    assert_string_equal(found(*state, setup, "advance x 1,1\nphase Allied movement\noutcome Allied\n"),
                        "violation game-over x");
}

static void a_record_that_begins_late_is_not_held_to_what_it_lacks(void **state)
{
    const char *setup = WATERLOO "unit b French infantry at=6,1\nunit y Allied infantry at=6,2\n";
    assert_string_equal(found(*state, setup, "turn 7\nphase French combat\noutcome French\n"),
                        "review must-attack b; unknown outcome");
    assert_string_equal(found(*state, setup, "start saved\nturn 1\nphase Allied movement\n"), "clean");
    assert_string_equal(found(*state, setup, "turn 1\nphase Allied movement\n"), "violation sequence");
}

static void a_phase_that_may_be_over_is_for_review(void **state)
{
    const char *log = WATERLOO "unit b French infantry at=6,1\nunit y Allied infantry at=6,2\n" FRENCH_COMBAT;
    assert_string_equal(findings_of(*state, log), "violation must-attack b");
    assert_string_equal(findings_of(*state, format_text(*state, "%sunfinished estimated\n", log)),
                        "review must-attack b");
    assert_string_equal(found(*state, log, ""), "clean");
}

/* The road runs down column 1, from the exit to the area east-road. */
static const char *score_of(struct fixture *fixture, const char *units, const char *moves)
{
    struct buffer log = {0};
    buffer_add(&log, "hexlog 1\ngame blue-and-gray\nagree last_turn 1\nmap 14 8\nside Union\nside Confederate\n"
                     "area exit 1,0\narea east-road 1,7\n");
    for (int row = 0; row < 7; row++)
        buffer_format(&log, "hexside road 1,%d 1,%d\n", row, row + 1);
    buffer_format(&log, "%s" UNION_COMBAT "phase Confederate movement\n%sphase Confederate combat\n", units, moves);
    return message_of(fixture, finish_text(fixture, &log), "outcome draw\n");
}

static void the_score_of_chickamauga_follows_the_roads(void **state)
{
    const char *leaver = "unit c Confederate infantry at=1,0 strength=3 movement=6\n";
    assert_contains(score_of(*state, leaver, "exit c\n"), "30 for exits");
    assert_contains(
        score_of(*state, format_text(*state, "%sunit u Union infantry at=1,5 strength=4\n", leaver), "exit c\n"),
        "Confederates 10 (0 for enemy losses, 0 for exits");
    assert_contains(score_of(*state, "unit u Union infantry at=11,4 strength=4\n", ""), "0 for units cut off");
    assert_contains(score_of(*state, "unit u Union infantry at=12,4 strength=4\n", ""), "4 for units cut off");
    assert_contains(
        score_of(*state, "unit u Union infantry at=11,7 strength=4\nunit c Confederate infantry at=1,1\n", ""),
        "4 for units cut off");
}

static const struct CMUnitTest tests[] = {
    TEST(each_sample_is_clean_or_has_just_its_slips),
    TEST(no_side_is_accused_through_its_fog),
    TEST(a_new_log_of_each_game_is_clean),
    TEST(a_new_log_has_the_sides_that_its_game_names),
    TEST(a_finding_shows_its_sum),
    TEST(the_report_draws_the_way_and_the_reach),
    TEST(bad_input_gets_its_line_and_cause),
    TEST(what_is_made_up_for_late_is_one_slip),
    TEST(a_chain_of_displacements_must_lead_to_an_empty_hex),
    TEST(in_blue_and_gray_the_unit_that_comes_in_is_lost),
    TEST(an_overstacked_unit_has_no_free_retreat),
    TEST(the_library_follows_a_games_own_terms),
    TEST(verify_says_what_a_game_must_give_the_library),
    TEST(a_win_cancels_what_is_owed),
    TEST(a_record_that_begins_late_is_not_held_to_what_it_lacks),
    TEST(a_phase_that_may_be_over_is_for_review),
    TEST(the_score_of_chickamauga_follows_the_roads),
};

const struct topic board_game_topic = {"board-game", tests, COUNT_OF(tests)};
