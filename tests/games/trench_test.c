/* The audit of a trench assault: the figures of its rules, and its records. For the command, see solo_test.c. */
#include "base/io/shipped.h"
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/simulation/planted_marks.h"

#include <string.h>

/* Eight lines, so that what a test adds begins on line 9. */
#define START                                                                                                          \
    "hexlog 1\n"                                                                                                       \
    "game trench\n"                                                                                                    \
    "side Blue\n"                                                                                                      \
    "side Red\n"                                                                                                       \
    "front 12 Red\n"                                                                                                   \
    "unit a Blue infantry\n"                                                                                           \
    "unit b Blue infantry\n"                                                                                           \
    "unit c Blue tank\n"

/* All in sector 5. */
#define GUN "unit g Red artillery sector=5 line=second strength=2\n"
#define MORTAR "unit m Red mortar sector=5 line=first strength=2\n"
#define RIFLES "unit r Red infantry sector=5 line=first strength=2\n"
#define RESERVE "unit s Red infantry sector=5 line=second strength=2\n"
#define VETERANS "unit v Red infantry quality=veteran sector=5 line=first strength=2\n"
#define BATTERY "unit h Red off_table\n"

/* A semicolon in `play` ends a line. It follows "period 1". */
struct trial {
    const char *roster, *play, *findings;
};

static const char *record_of(struct fixture *fixture, const char *roster, const char *play)
{
    return replaced(fixture, format_text(fixture, START "%speriod 1; %s\n", roster, play), "; ", "\n");
}

static void try_all(struct fixture *fixture, const struct trial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *found = findings_of(fixture, record_of(fixture, trials[i].roster, trials[i].play));
        if (strcmp(found, trials[i].findings) != 0)
            FAIL("%s%s\ngives \"%s\", not \"%s\"", trials[i].roster, trials[i].play, found, trials[i].findings);
    }
}

static void each_face_of_the_die_picks_one_target(void **state)
{
    static const struct {
        const char *attacks, *sectors, *picks, *otherwise;
    } cases[] = {
        {"attack a 4; attack b 5; attack c 6", "456", "446655", "violation target-die g"},
        {"attack a 4; attack b 5", "45", "444555", "violation target-die g"},
        {"attack b 5; attack c 6", "56", "666555", "violation target-die g"},
        {"attack a 4; attack c 6", "46", "444666", "review target-die g"},
        {"attack a 4; attack c 7", "4", "444444", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int die = 1; die <= 6; die++) {
            for (const char *sector = cases[i].sectors; *sector; sector++) {
                struct trial trial = {GUN, format_text(*state, "%s; fire g %c die=%d", cases[i].attacks, *sector, die),
                                      *sector == cases[i].picks[die - 1] ? "clean" : cases[i].otherwise};
                try_all(*state, &trial, 1);
            }
        }
    }
}

static void only_indirect_fire_comes_before_the_crossing(void **state)
{
    static const struct trial trials[] = {
        {MORTAR, "attack a 6; fire m 6", "clean"},
        {MORTAR, "attack a 7; fire m 7", "violation arc m"},
        {"unit x Red machine_gun sector=12 line=first\n", "attack a 11; fire x 11", "clean"},
        {"unit x Red machine_gun direct sector=5 line=first\n", "attack a 5; fire x 5", "violation early-fire x"},
        {"unit x Red tank sector=5 line=first\n", "attack a 5; reach a; fire x 5", "violation early-fire x"},
        {VETERANS, "attack a 5; reach a; fire v 5", "violation veterans-wait v"},
        {VETERANS, "attack a 5; cross a; fire v 5", "clean"},
        {GUN, "attack a 5; attack b 6; cross a; fire g 6", "violation front g"},
        {GUN, "attack a 5; attack b 6; cross a; eliminate a; fire g 6", "clean"},
        {GUN, "attack a 5; attack b 6; fire g 6", "unknown target-die g"},
        {"unit x Red infantry\n", "attack a 5; fire x 5", "violation early-fire x"},
        {"unit x Red mortar\n", "attack a 5; fire x 5", "unknown arc x; unknown target-die x"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void the_die_gives_a_barrage_up_to_three(void **state)
{
    for (int die = 1; die <= 6; die++) {
        const struct trial trials[] = {
            {BATTERY, format_text(*state, "mode fixed die=%d", die), die <= 3 ? "clean" : "violation mode h"},
            {BATTERY, format_text(*state, "mode open die=%d", die), die <= 3 ? "violation mode h" : "clean"},
        };
        try_all(*state, trials, COUNT_OF(trials));
    }
}

#define BARRAGE                                                                                                        \
    "attack a 7; solo; mode fixed die=1; period 2; reach a; bombard 7 cm=60; period 3; bombard 7 cm=60; period 4; "    \
    "bombard 7 cm=60; period 5; "

static void a_barrage_falls_at_60_cm_for_four_periods(void **state)
{
    static const struct trial trials[] = {
        {BATTERY, BARRAGE "bombard 7 cm=60; period 6; attack a 7; end", "clean"},
        {BATTERY, BARRAGE "bombard 7 cm=59", "violation range h"},
        {"agree template_cm 15\n" BATTERY, BARRAGE "bombard 7 cm=40", "violation range h"},
        {BATTERY, BARRAGE "bombard 7", "unknown range h"},
        {BATTERY, BARRAGE "period 6", "violation bombarded h"},
        {BATTERY, BARRAGE "attack b 8; solo; bombard 8 cm=60; withdraw a; period 6", "review bombarded h"},
        {BATTERY, BARRAGE "silence h; period 6", "review struck-off h"},
        {BATTERY, BARRAGE "hit h; silence h; period 6", "clean"},
        {BATTERY, BARRAGE "bombard 7 cm=60; period 6; bombard 7 cm=60", "violation bombarded h"},
        {BATTERY, BARRAGE "bombard 8 cm=60", "violation bombarded h"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

#define TEMPLATE "agree template_cm 15\n"
#define OPEN_FIRE "attack a 7 cm=90; solo; mode open die=4; bombard 7 cm=90; period 2; "
#define UNTIL_FIVE OPEN_FIRE "bombard 7 cm=75; period 3; bombard 7 cm=60; period 4; bombard 7 cm=45; period 5; "

static void open_fire_steps_back_to_40_cm_for_five_periods(void **state)
{
    static const struct trial trials[] = {
        {TEMPLATE BATTERY, UNTIL_FIVE "bombard 7 cm=40; period 6; attack a 7; end", "clean"},
        {TEMPLATE BATTERY, UNTIL_FIVE "bombard 7 cm=30", "violation range h"},
        {TEMPLATE BATTERY, UNTIL_FIVE "period 6", "violation bombarded h"},
        {TEMPLATE BATTERY, UNTIL_FIVE "bombard 7 cm=40; period 6; bombard 7 cm=40", "violation bombarded h"},
        {TEMPLATE BATTERY, OPEN_FIRE "bombard 7 cm=80; period 3; bombard 7 cm=65", "violation range h"},
        {TEMPLATE BATTERY, OPEN_FIRE "bombard 7 cm=80; period 3; bombard 7 cm=60", "violation range h"},
        {TEMPLATE BATTERY, OPEN_FIRE "bombard 7; period 3; attack a 7 cm=50; bombard 7 cm=60", "unknown range h"},
        {TEMPLATE BATTERY, OPEN_FIRE "attack a 7 cm=50; bombard 7 cm=50", "review range h"},
        {BATTERY, OPEN_FIRE "bombard 7 cm=75", "unknown range h"},
        {BATTERY, "attack a 7 cm=90; attack b 7 cm=80; mode open die=4; bombard 7 cm=80 marker=a",
         "violation marker h"},
        {BATTERY, "attack a 7 cm=80; attack b 7 cm=80; mode open die=4; bombard 7 cm=80 marker=b", "clean"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

#define TWO_SHOTS "attack a 5; solo; fire m 5; period 2; fire m 5; "

static void a_mortar_is_placed_after_three_shots_or_its_own_crossing(void **state)
{
    static const struct trial trials[] = {
        {MORTAR, TWO_SHOTS "place m 5", "violation placed-early m"},
        {MORTAR, TWO_SHOTS "period 3; fire m 5; place m 5; end", "clean"},
        {MORTAR, TWO_SHOTS "period 3; fire m 5; end", "violation placed-late m"},
        {MORTAR, TWO_SHOTS "cross a; solo; place m 5; end", "clean"},
        {MORTAR, TWO_SHOTS "cross a; solo; end", "violation placed-late m"},
        {MORTAR, TWO_SHOTS "attack b 9; cross b; solo; end", "clean"},
        {MORTAR, TWO_SHOTS "attack b 9; cross b; solo; place m 5; end", "review placed-early m"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

#define CROSSING "attack a 5; cross a; solo; "
#define BY_SECTOR "agree crossing_reveals_whole_front no\n"

static void a_crossing_places_the_first_line_and_then_the_second(void **state)
{
    static const struct trial trials[] = {
        {RIFLES RESERVE, CROSSING "fire r 5; place r 5; hit r; place s 5; end", "clean"},
        {RIFLES, CROSSING "fire r 5; end", "violation placed-late r"},
        {RESERVE, CROSSING "place s 5; hit s", "violation placed-early s"},
        {RESERVE, CROSSING "period 2; place s 5; fire s 5; end", "clean"},
        {RESERVE, CROSSING "period 2; fire s 5; place s 5; end", "violation placed-late s"},
        {"agree second_line_waits no\n" RESERVE, CROSSING "fire s 5; place s 5; hit s; end", "clean"},
        {GUN, CROSSING "fire g 5; place g 5; hit g; end", "clean"},
        {GUN, "attack a 5; solo; fire g 5; cross a; solo; hit a; place g 5; end", "clean"},
        {GUN, "attack a 5; solo; fire g 5; cross a; solo; place g 5; hit g", "violation placed-early g"},
        {RIFLES, "attack a 9; cross a; solo; end", "review placed-late r"},
        {BY_SECTOR RIFLES, "attack a 9; cross a; solo; end", "clean"},
        {BY_SECTOR RIFLES, "attack a 9; cross a; solo; place r 5; end", "review placed-early r"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void who_retires_and_where_to(void **state)
{
    static const struct trial trials[] = {
        {VETERANS, CROSSING "retire v open cause=crossing", "violation veterans-stand v"},
        {VETERANS, CROSSING "retire v open", "unknown veterans-stand v"},
        {VETERANS, "attack a 5; cross a result=open; solo; fire v 5; place v 5; end", "clean"},
        {VETERANS, "shell 5; retire v open cause=shelling; place v 5; hit v; end", "clean"},
        {RIFLES, "attack a 5; cross a result=open; solo; fire r 5; place r 5; end", "violation retreat r"},
        {RIFLES, CROSSING "fire r 5; place r 5; shell 5 result=rear; place r 6; end", "review retreat r"},
        {RIFLES, "shell 5; retire r rear cause=shelling; hit r", "violation sheltered r"},
        {RIFLES, "shell 5; retire r rear cause=shelling; place r 5 second; period 2; hit r", "clean"},
        {RIFLES, "shell 5; retire r rear cause=shelling; place r 6 rear; end", "review deal r"},
        {RIFLES, "shell 5; retire r open cause=shelling; place r 5 strength=3", "violation deal r"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

static void a_skipped_solo_phase_is_one_finding_and_hides_no_other(void **state)
{
    static const struct trial trials[] = {
        {GUN RIFLES RESERVE, "attack a 5; cross a; end", "violation solo-skipped"},
        {GUN, "attack a 9; end", "clean"},
        {RIFLES, "shell 5 result=rear; attack a 9; end", "violation retreat r"},
        {RIFLES, "retire r rear cause=combat; attack a 9; period 2; period 3", "violation placed-late r"},
        {RESERVE, "attack a 5; cross a; period 2; withdraw a; end", "violation placed-late s"},
        {GUN, "attack a 5; solo; fire g 5; period 2; attack b 9; end", "review fire-due g"},
        {RIFLES, "attack a 9; cross a; end", "review placed-late r"},
        {GUN, "attack a 5; silence g; end", "review struck-off g"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

/* The dice of this seed in period 1: the gun's is 5, and the mode's 2. */
#define DEALT GUN BATTERY "deal 1 seed=1916\n"

static void in_a_dealt_game_the_dice_are_the_seeds(void **state)
{
    static const struct trial trials[] = {
        {DEALT, "attack a 4; attack b 5; fire g 5; mode fixed; end", "clean"},
        {DEALT, "attack a 4; attack b 5; fire g 4; mode fixed; end", "violation target-die g"},
        {DEALT, "attack a 4; attack b 5; fire g 4 die=1; mode fixed; end", "review target-die g"},
        {DEALT, "mode open; end", "violation mode h"},
        {DEALT, "mode open die=6; end", "review mode h"},
        {DEALT, "mode open die=6; attack a 9 cm=90; solo; end", "violation bombarded h; review mode h"},
    };
    try_all(*state, trials, COUNT_OF(trials));
}

/* "open" is also a way to retire. */
static void a_club_can_change_the_table_of_modes(void **state)
{
    const char *rules =
        write_rules(*state, "trench", "<table name=\"mode_for(die: number)\"><row die=\"3\">open</row></table>");
    assert_string_equal(findings_by(*state, rules, record_of(*state, BATTERY, "mode open die=3")), "clean");
    assert_string_equal(findings_by(*state, rules, record_of(*state, BATTERY, "mode open die=2")), "violation mode h");
}

static void bad_input_gets_its_line_and_cause(void **state)
{
    static const char *const cases[][3] = {
        {"front 3 Blue", "9:7", "has a \"front\" already"},
        {"side Green", "9:6", "two sides"},
        {"unit x Red infantry sector=13", "9:28", "no sector 13; the front has 1 to 12"},
        {"unit x Red infantry direct", "9:1", "only for machine guns"},
        {"unit x Blue infantry line=first", "9:27", "only for the defender's units"},
        {"unit x Red aircraft entry=0", "9:27", "from 1 to 1000"},
        {"deal 2 seed=1", "9:6", "only version 1"},
        {"deal 1 seed=1234567890123456789", "9:13", "up to 18 digits"},
        {"deal 1 seed=1 seal=12", "9:20", "16 hexadecimal digits"},
        {"deal 1 seed=1\ndeal 1 seed=2", "10:6", "already, on line 9"},
        {"deal 1 seed=1\nunit x Red mortar", "10:6", "before the \"deal\""},
        {"unit x Red mortar\ndeal 1 seed=1", "10:1", "needs the setting \"strength_levels\""},
        {"attack a 1", "9:1", "needs a \"period\""},
        {"period 1\nperiod 3", "10:8", "period 2 is due"},
        {"period 1\nperiod 1", "10:8", "period 2 is due"},
        {"period 1\nattack a 0", "10:10", "no sector 0"},
        {"period 1\nattack z 1", "10:8", "unknown unit \"z\""},
        {"period 1\nattack a 1 cm=-5", "10:15", "not negative"},
        {"period 1\ncross a", "10:7", "needs an \"attack\""},
        {"period 1\nfire a 1", "10:6", "for the defender's units"},
        {"period 1\nenter a", "10:7", "no aircraft"},
        {"period 1\nmode open die=7", "10:15", "from 1 to 6"},
        {"period 1\neliminate a\nattack a 1", "11:8", "has been eliminated"},
        {"period 1\nend\nsolo", "11:1", "nothing can follow"},
        {GUN "period 1\nattack g 1", "11:8", "for the attacker's units"},
        {GUN "period 1\nbombard 1 marker=g", "11:18", "goes on an attacker"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.hexlog", format_text(*state, START "%s\n", cases[i][0]));
        const char *message = refusal_of(*state, "check a.hexlog");
        assert_contains(message, format_text(*state, "a.hexlog:%s: error: ", cases[i][1]));
        assert_contains(message, cases[i][2]);
        assert_int_equal(count_parts(message, ": error: "), 1);
    }
    assert_contains(findings_of(*state, "hexlog 1\ngame trench\nside Red\n"), "declares no \"front\"");
    assert_contains(findings_of(*state, "hexlog 1\ngame trench\nside Red\nfront 101 Red\n"), "from 1 to 100");
    assert_contains(findings_of(*state, record_of(*state, RIFLES, "attack a 5; fire r 5; cross z")),
                    "review early-fire r; error 13:7");
}

static void a_record_of_too_many_lines_is_refused(void **state)
{
    struct buffer log = {0};
    buffer_add(&log, START "period 1\n");
    for (int i = 0; i < LIMIT_ASSAULT_EVENTS; i++)
        buffer_add(&log, "attack a 1\n");
    assert_contains(findings_of(*state, finish_text(*state, &log)), "error 20009:1 more than the limit of 20000 lines");
}

static void the_samples_give_exactly_what_is_planted(void **state)
{
    const struct outcome *outcome =
        judge_file(*state, local_copy_of(*state, "samples/trench/sugar-works.hexlog"), NULL);
    assert_string_equal(spell_outcome(*state, outcome), "clean");
    assert_int_equal(outcome->judgement.unchecked_count, 0);
    check_planted_marks(*state, local_copy_of(*state, "samples/trench/sugar-works-slips.hexlog"));
}

static void a_change_after_the_deal_breaks_the_seal(void **state)
{
    static const char *const changes[][2] = {{"seed=1916", "seed=1917"},
                                             {"front 12", "front 13"},
                                             {"quality=veteran", "quality=elite"},
                                             {"machine_gun direct", "machine_gun"},
                                             {"strength_levels 3", "strength_levels 4"}};
    const char *log = read_file(*state, local_copy_of(*state, "samples/trench/sugar-works.hexlog"));
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        assert_string_equal(findings_of(*state, replaced(*state, log, changes[i][0], changes[i][1])), "review seal");
    assert_string_equal(findings_of(*state, replaced(*state, log, "1st Company", "A Company")), "clean");
}

static void a_saved_game_stays_a_game_in_xml(void **state)
{
    const char *log = local_copy_of(*state, "samples/trench/sugar-works-slips.hexlog");
    const char *findings = spell_in_full(*state, judge_file(*state, log, NULL));
    const char *plain = converted(*state, log, "plain.hexlog");
    assert_contains(converted(*state, log, "game.xml"), "seal=\"073b8aaa817469fe\"");
    assert_string_equal(spell_in_full(*state, judge_file(*state, "game.xml", NULL)), findings);
    assert_string_equal(converted(*state, "game.xml", "back.hexlog"), plain);
}

static void the_position_is_shown_as_the_player_knew_it(void **state)
{
    const char *path = local_copy_of(*state, "samples/trench/sugar-works.hexlog");
    const char *early = output_of(*state, 0, "show --turn 3 --format json %s", path);
    assert_string_equal(json_at(*state, early, "deal"), "'sealed'");
    assert_string_equal(json_at(*state, early, "units.8.id"), "'mg1'");
    assert_string_equal(json_at(*state, early, "units.8.shots"), "3");
    assert_string_equal(json_at(*state, early, "units.8.sector"), "null");
    assert_string_equal(json_at(*state, early, "units.10.sector"), "8");
    assert_string_equal(json_at(*state, early, "sectors.2.cm"), "60");
    const char *opened = output_of(*state, 0, "show --turn 3 --umpire --format json %s", path);
    assert_string_equal(json_at(*state, opened, "units.8.sector"), "6");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json %s", path), "deal"), "'open'");
    const char *picture = output_of(*state, 0, "show --turn 3 --format svg %s", path);
    assert_contains(picture, ">second line<");
    assert_contains(picture, ">12<");
    assert_contains(picture, "off-table fire");
}

static void each_finding_is_drawn_at_its_own_moment(void **state)
{
    struct errors errors = {.arena = &((struct fixture *)*state)->arena};
    struct fixture *fixture = *state;
    struct replay_options options = {.input.files = fixture->files,
                                     .input.games = fixture->games,
                                     .rulesets = &fixture->rulesets,
                                     .wants_frames = true};
    struct replay replay;
    replay_file(&replay, local_copy_of(*state, "samples/trench/sugar-works-slips.hexlog"), &options, &errors);
    const struct judgement *judgement = &replay.outcome.judgement;
    const struct drawn_frame *frames = judgement->animation->frames;
    for (size_t i = 1; i < judgement->animation->frame_count; i++)
        assert_true(frames[i].clock.turn >= frames[i - 1].clock.turn);
    for (size_t i = 0; i < judgement->finding_count; i++) {
        assert_int_equal(frames[judgement->findings[i].illustration->frame].clock.turn, judgement->findings[i].turn);
        assert_contains(judgement->findings[i].illustration->statement, "# planted");
    }
    assert_int_equal(frames[judgement->findings[0].illustration->frame].line, judgement->findings[0].at.line);
    assert_contains(output_of(*state, 1, "check --format html sample.hexlog"), "sector in question");
}

static void the_rules_pass_a_strict_verify_and_are_all_in_the_guide(void **state)
{
    assert_contains(output_of(*state, 0, "verify --strict trench"), ": ok: ");
    const char *guide = read_file(*state, source_path(*state, "doc/trench.md"));
    const char *rules = (const char *)shipped_find("rulesets", "trench")->bytes;
    static const char opening[] = "<rule id=\"";
    for (const char *rule = strstr(rules, opening); rule; rule = strstr(rule + 1, opening))
        assert_contains(guide, format_text(*state, "`%s`", cut_before(*state, rule + strlen(opening), "\"")));
}

static void a_finding_on_the_deal_quotes_its_line(void **state)
{
    const char *log = read_file(*state, source_path(*state, "samples/trench/sugar-works.hexlog"));
    write_file("a.hexlog", replaced(*state, log, "deal 1 seed=1916", "deal 1 seed=8"));
    assert_contains(output_of(*state, 0, "check --format html a.hexlog"), "<code>deal 1 seed=8 seal=");
}

static const struct CMUnitTest tests[] = {
    TEST(a_finding_on_the_deal_quotes_its_line),
    TEST(each_face_of_the_die_picks_one_target),
    TEST(only_indirect_fire_comes_before_the_crossing),
    TEST(the_die_gives_a_barrage_up_to_three),
    TEST(a_barrage_falls_at_60_cm_for_four_periods),
    TEST(open_fire_steps_back_to_40_cm_for_five_periods),
    TEST(a_mortar_is_placed_after_three_shots_or_its_own_crossing),
    TEST(a_crossing_places_the_first_line_and_then_the_second),
    TEST(who_retires_and_where_to),
    TEST(a_skipped_solo_phase_is_one_finding_and_hides_no_other),
    TEST(in_a_dealt_game_the_dice_are_the_seeds),
    TEST(a_club_can_change_the_table_of_modes),
    TEST(bad_input_gets_its_line_and_cause),
    TEST(a_record_of_too_many_lines_is_refused),
    TEST(the_samples_give_exactly_what_is_planted),
    TEST(a_change_after_the_deal_breaks_the_seal),
    TEST(a_saved_game_stays_a_game_in_xml),
    TEST(the_position_is_shown_as_the_player_knew_it),
    TEST(each_finding_is_drawn_at_its_own_moment),
    TEST(the_rules_pass_a_strict_verify_and_are_all_in_the_guide),
};

const struct topic trench_topic = {"trench", tests, COUNT_OF(tests)};
