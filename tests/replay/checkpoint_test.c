/* The checkpoint of "check --keep" saves work, and changes no report. */
#include "support/archive_files.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"
#include "support/simulation/simulated_game.h"

#include <string.h>

#define RULE(id, attributes, each, clauses, message)                                                                   \
    "<rule id='" id "' name='rule-" id "' " attributes "><title>T</title><each>" each "</each>" clauses                \
    "<message>" message "</message><explanation>E</explanation></rule>\n"

/* Their findings tell of all that lasts from one save to the next. */
static const char lasting_rules[] =
    "<ruleset version='1' name='lasting' extends='historical'><title>T</title>\n"
    "<remember name='marches(unit)' type='number'><update on='move' each='unit in actors'>unit.marches + "
    "1</update></remember>\n"
    "<remember name='lost_in(unit)' type='number'><update on='loss' each='unit in actors'>turn / "
    "3</update></remember>\n"
    "<duty name='owes_move(unit)'><arises on='loss' each='unit in actors'/><met on='set' each='unit in actors'/>"
    "<due on='nightfall'/></duty>\n"
    /* clang-format off */
    RULE("a", "on='turn'", "side in all_sides", "<review>true</review>",
         "{side.losses(infantry)} {side.fielded(infantry)} {side.times_this_game(move)} {side.times_this_turn(move)} "
         "{sum unit.marches + unit.lost_in for unit in side.units} {minutes_elapsed} {previous_turn} "
         "{count unit in side.units where unit.ever_moved}")
    RULE("b", "on='owes_move'", "unit in all_units", "<violation>overdue(unit.owes_move)</violation>", "{unit}")
    RULE("c", "on='position' standing='yes'", "unit in acting_side.units where unit.officer or unit.disordered",
         "<violation>true</violation>", "{unit} stands out since {turn}")
    RULE("d", "on='turn'", "unit in all_units where unit.cavalry",
         "<violation>true</violation><excuse on='move' until='daybreak'>unit is in actors</excuse>", "{unit}")
    /* clang-format on */
    "</ruleset>";

static void shell(struct fixture *fixture, const char *command)
{
    struct run run = run_shell(fixture, command);
    if (run.status != 0)
        FAIL("\"%s\" failed: %s", command, run.err);
}

static void play_careless_game(struct fixture *fixture, uint64_t seed, int turns)
{
    write_plain(fixture);
    write_file("lasting.xml", lasting_rules);
    struct simulation *game = simulation_open(fixture, "Plain.scn", NIGHTFALL_ON_THE_PLAIN, seed);
    game->has_slips = true;
    struct plot plot = plant_breaches(game, seed % 2 == 0);
    play_game(game, &plot, turns);
}

static const char *check_kept(struct fixture *fixture, const char *folder, const char *options, int save)
{
    struct run run =
        run_hexlint(fixture, "check --game-dir . %s --keep %s %s", options, folder, save_name(fixture, save));
    return format_text(fixture, "%d %s%s", run.status, run.out, run.err);
}

/* The folder "fresh" gets the same copies, but never has a checkpoint. Returns the report. */
static const char *assert_same_as_afresh(struct fixture *fixture, const char *options, int save)
{
    const char *resumed = check_kept(fixture, "kept", options, save);
    shell(fixture, "mv kept aside && mkdir -p fresh && mv fresh kept && rm -f kept/.hexlint-checkpoint*");
    const char *afresh = check_kept(fixture, "kept", options, save);
    shell(fixture, "mv kept fresh && mv aside kept");
    size_t same = 0;
    while (resumed[same] && resumed[same] == afresh[same])
        same++;
    size_t shown = same > 200 ? same - 200 : 0;
    if (resumed[same] != afresh[same])
        FAIL("save %d with \"%s\" gives\n%.400s\nbut afresh\n%.400s", save, options, resumed + shown, afresh + shown);
    return resumed;
}

/* In place, with its size and its time. Only a replay of that copy can notice. */
static void spoil_copy_of_turn_2(struct fixture *fixture)
{
    shell(fixture, "copy=$(echo kept/*turn002-side1*) && cp -p $copy whole && "
                   "sed '20,$s/^1 ./1 x/' whole >$copy && touch -r whole $copy");
}

static void try_game(struct fixture *fixture, uint64_t seed, const char *options)
{
    enum { SAVES = 2 * TURNS_ON_THE_PLAIN };
    struct dice dice = {seed};
    int telling = 0;
    play_careless_game(fixture, seed, TURNS_ON_THE_PLAIN);
    /* Now and then a save is missing, is checked twice, or the player goes back. */
    for (int save = 0; save<SAVES - 1; save += save> 4 && one_in(&dice, 5) ? roll(&dice, -1, 2) : 1) {
        const char *report = assert_same_as_afresh(fixture, options, save);
        assert_in_range(*report, '0', '1');
        telling += strstr(report, "stands out since") != NULL;
    }
    assert_true(telling > SAVES / 4);
    spoil_copy_of_turn_2(fixture);
    assert_same_as_afresh(fixture, options, SAVES - 1);
}

static void the_umpire_gets_the_same_findings(void **state)
{
    try_game(*state, 1, "--umpire --ruleset lasting.xml --format json");
}

static void a_player_gets_the_same_text(void **state)
{
    try_game(*state, 2, "--side French --ahead --ruleset lasting.xml");
}

static void a_player_gets_the_same_page(void **state)
{
    try_game(*state, 3, "--side Allied --ruleset lasting.xml --format html --lang de");
}

#define UMPIRE "--umpire --ruleset lasting.xml --format json"

enum { KEPT = 8 };

static void keep_saves(struct fixture *fixture)
{
    play_careless_game(fixture, 4, KEPT);
    for (int save = 0; save < KEPT; save++)
        assert_same_as_afresh(fixture, UMPIRE, save);
}

static void assert_replayed(struct fixture *fixture, const char *folder, const char *options, const char *cause)
{
    const char *report = check_kept(fixture, folder, options, KEPT);
    if (*report != '2' || !strstr(report, "turn002-side1"))
        FAIL("the checkpoint was believed after: %s", cause);
}

static void all_is_replayed_when_anything_has_changed(void **state)
{
    static const char *const options[] = {
        UMPIRE " --set line_leash=4", UMPIRE " --ignore c",       UMPIRE " --select a",
        UMPIRE " --lang de",          UMPIRE " --turn 3-9",       "--umpire --format json",
        UMPIRE " --profile own.xml",  UMPIRE " --encoding utf-8", "--side French --ruleset lasting.xml"};
    static const char *const changes[] = {"echo >>lasting.xml",
                                          "echo >>Plain.map",
                                          "echo >>Plain.oob",
                                          "rm Plain.pdt",
                                          "echo >>$(echo kept/*turn003-side0*)",
                                          "rm kept/*turn003-side0*",
                                          "echo >>$(echo kept/.hexlint-checkpoint*)",
                                          ": >$(echo kept/.hexlint-checkpoint*)",
                                          "mv kept sent && cp -pR sent kept"};
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        shell(fixture, "rm -rf kept");
        play_careless_game(fixture, 4, KEPT);
        for (int save = 0; save < KEPT; save++)
            check_kept(fixture, "kept", UMPIRE, save);
        spoil_copy_of_turn_2(fixture);
        assert_int_equal(*check_kept(fixture, "kept", UMPIRE, KEPT), '1');
        write_file("own.xml",
                   format_text(fixture, "%s\n", read_file(fixture, source_path(fixture, "profiles/wds.xml"))));
        for (size_t j = 0; i == 0 && j < COUNT_OF(options); j++)
            assert_replayed(fixture, "kept", options[j], options[j]);
        shell(fixture, changes[i]);
        assert_replayed(fixture, "kept", UMPIRE, changes[i]);
    }
}

static void it_is_no_part_of_the_game_and_writes_through_no_link(void **state)
{
    struct fixture *fixture = *state;
    keep_saves(fixture);
    assert_lacks(report_of(fixture, "--umpire --game-dir . --series kept"), "checkpoint");
    assert_lacks(report_of(fixture, "--umpire --game-dir . kept"), "checkpoint");
    write_file("precious", "mine");
    shell(fixture, "ln -sf ../precious kept/.hexlint-checkpoint*");
    assert_same_as_afresh(fixture, UMPIRE, KEPT);
    shell(fixture, "ln -f precious kept/.hexlint-checkpoint*");
    assert_same_as_afresh(fixture, UMPIRE, KEPT + 1);
    assert_string_equal(read_file(fixture, "precious"), "mine");
}

static void a_page_begins_with_the_new_turn_and_draws_a_breach_that_is_older(void **state)
{
    struct fixture *fixture = *state;
    keep_saves(fixture);
    const char *page = check_kept(fixture, "kept", "--umpire --ruleset lasting.xml --select c --format html", KEPT);
    const char *listed = check_kept(fixture, "kept", "--umpire --ruleset lasting.xml --select c --format short", KEPT);
    assert_contains(listed, "turns 2-5");
    assert_int_equal(count_parts(page, "<template data-frame"), count_parts(listed, " rule-c: "));
}

static const struct CMUnitTest tests[] = {
    TEST(the_umpire_gets_the_same_findings),
    TEST(a_player_gets_the_same_text),
    TEST(a_player_gets_the_same_page),
    TEST(all_is_replayed_when_anything_has_changed),
    TEST(it_is_no_part_of_the_game_and_writes_through_no_link),
    TEST(a_page_begins_with_the_new_turn_and_draws_a_breach_that_is_older),
};

const struct topic checkpoint_topic = {"checkpoint", tests, COUNT_OF(tests)};
