/* A game cannot acquit itself: the terms that come with it, and the trust that accepts them. */
#include "base/io/shipped.h"
#include "support/archive_files.h"
#include "support/save_files.h"

#define MOVED_BREACH                                                                                                   \
    LOG_START "terrain chateau 3,3\nunit g1 Blue artillery at=2,3\nturn 1 10:00\nphase Blue movement\nmove g1 3,3\n"
#define STRAYED                                                                                                        \
    LOG_START "unit f1 Blue infantry at=2,2 men=600\nunit s1 Blue skirmisher at=2,2 men=50 parent=f1\n"                \
              "turn 1 10:00\nphase Blue movement\nmove s1 2,3 2,4 2,5\n"
#define LAWFUL BREACH_SETUP "turn 3 10:30\nphase Blue movement\nmove c1 7,4\n"

static const char *game_of(struct fixture *fixture, int status, const char *arguments)
{
    return json_at(fixture, output_of(fixture, status, "check --format json %s", arguments), "games.0");
}

static void check_hides(struct fixture *fixture, const char *arguments, const char *count, const char *term)
{
    const char *game = game_of(fixture, 3, arguments);
    assert_json(fixture, game, "status", "'incomplete'");
    assert_json(fixture, game, "hidden_findings", count);
    assert_json(fixture, game, "incomplete.0.cause", "'hidden_findings'");
    assert_contains(json_at(fixture, game, "incomplete.0.message"), term);
    assert_json(fixture, game_of(fixture, 0, format_text(fixture, "--trust %s", arguments)), "incomplete", "[]");
}

static void no_line_of_a_log_acquits_it(void **state)
{
    static const struct {
        const char *log, *part, *replacement, *term;
    } cases[] = {
        {BREACH, "turn 3", "waive 6\nturn 3", "waive"},
        {BREACH, "turn 3", "judge r1\nturn 3", "judge"},
        {BREACH, "turn 3", "unknown arm\nturn 3", "unknown"},
        {BREACH, "turn 3", "unknown terrain\nturn 3", "unknown"},
        {BREACH, "turn 3", "uncharted 9,4\nturn 3", "uncharted"},
        {BREACH, "turn 3 10:30", "unknown arm time\nturn 3", "unknown"},
        {BREACH, "c1 9,4", "c1 9,4 estimated", "estimated"},
        {BREACH, "c1 9,4", "c1 9,4 inferred=smoke", "inferred"},
        {BREACH, "c1 9,4", "c1 ~9,4", "~"},
        {BREACH, "terrain forest", "terrain ~forest", "~"},
        {BREACH, "Blue melee", "Blue melee estimated", "estimated"},
        {STRAYED, "turn 1", "agree line_leash 9\nturn 1", "agree"},
        {STRAYED, "2,5\n", "2,5\ngap\n", "gap"},
        {LAWFUL "move r1 9,5\n", "r1 9,5", "r1 9,5 observed", "observed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("plain.hexlog", cases[i].log);
        output_of(*state, 1, "check plain.hexlog");
        write_file("a.hexlog", replaced(*state, cases[i].log, cases[i].part, cases[i].replacement));
        check_hides(*state, "a.hexlog", "1", cases[i].term);
        output_of(*state, 0, "convert --force a.hexlog -o a.xml");
        check_hides(*state, "a.xml", "1", cases[i].term);
    }
    assert_int_equal(run_shell(*state, "hexlint check - <a.hexlog").status, 3);
    const char *sample = read_file(*state, source_path(*state, "samples/millbrook-breaches.hexlog"));
    write_file("a.hexlog", replaced(*state, sample, "\nturn 1 ", "\nfog Allied\nturn 1 "));
    check_hides(*state, "--select 2 a.hexlog", "1", "fog");
}

static void terms_count_in_a_scenario_and_in_a_move_list(void **state)
{
    write_file("setup.hexlog", BREACH_SETUP "judge r1\n");
    write_file("a.hexlog", "hexlog 1\nscenario setup.hexlog\n" BREACH_PLAY);
    check_hides(*state, "a.hexlog", "1", "(setup.hexlog:9)");
    write_file("zuege.txt", "Runde 3 10:30\nBlue: Nahkampf\nc1 greift 9,4 an\n");
    check_hides(*state, "--dialect german --setup setup.hexlog zuege.txt", "1", "(setup.hexlog:9)");

    write_file("chat.txt", "<Blue> - hexlint: melee c1 9,4 estimated\n");
    write_file("b.hexlog", BREACH_SETUP "turn 3 10:30\nphase Blue melee\ntranscript vassal chat.txt\n");
    check_hides(*state, "b.hexlog", "1", "(chat.txt:1)");

    write_file("empty.txt", "");
    write_file("b.hexlog", BREACH_SETUP "transcript vassal empty.txt\n" BREACH_PLAY);
    check_hides(*state, "b.hexlog", "1", "transcript");

    write_file("mine.xml",
               "<dialect version=\"1\" name=\"mine\" extends=\"german\"><start>unknown arm</start></dialect>");
    write_file("c.hexlog", BREACH_SETUP "transcript mine.xml zuege.txt\n");
    check_hides(*state, "c.hexlog", "1", "unknown");
    write_file("setup.hexlog", BREACH_SETUP);
    output_of(*state, 0, "check --dialect mine.xml --setup setup.hexlog zuege.txt");
}

static void a_dialect_that_came_with_the_game_drops_no_move(void **state)
{
    write_file("sent/zuege.txt", "Runde 3 10:30\nBlue: Nahkampf\nc1 greift 9,4 an\nBis bald\n");
    write_file("sent/a.hexlog", BREACH_SETUP "transcript mine.xml zuege.txt\n");
    write_file("sent/setup.hexlog", BREACH_SETUP);
    write_file("sent/mine.xml", "<dialect version='1' name='mine' "
                                "extends='german'><ignore>.*(greift|bald).*</ignore></dialect>");
    check_hides(*state, "sent/a.hexlog", "1", "transcript");
    output_of(*state, 0, "check --dialect sent/mine.xml --setup sent/setup.hexlog sent/zuege.txt");
    write_file("sent/hexlint.conf", "dialect = mine.xml\nsetup = setup.hexlog\n");
    check_hides(*state, "sent/zuege.txt", "1", "dialect");
    write_file("sent/zuege.txt", "Runde 3 10:30\nBlue: Bewegung\nc1 zieht nach 7,4\nBis bald\n");
    output_of(*state, 0, "check sent/a.hexlog sent/zuege.txt");
}

static void a_value_cannot_be_made_unknown(void **state)
{
    const char *rules = write_rules(*state, NULL,
                                    "<rule id='1' name='steady' on='melee'><violation>any unit in attackers where "
                                    "unit.order is good</violation><message>No.</message></rule>");
    const char *arguments = format_text(*state, "--ruleset %s a.hexlog", rules);
    write_file("a.hexlog", BREACH);
    output_of(*state, 1, "check %s", arguments);
    write_file("a.hexlog", replaced(*state, BREACH, "melee c1", "set c1 order=unknown\nmelee c1"));
    check_hides(*state, arguments, "1", "unknown");
}

static void a_submitted_game_folder_is_tested(void **state)
{
    write_file("mine/Scenarios/setup.hexlog", BREACH_SETUP);
    write_file("sent/other/Scenarios/setup.hexlog", replaced(*state, BREACH_SETUP, "forest", "clear"));
    write_file("sent/a.hexlog", "hexlog 1\nscenario setup.hexlog\n" BREACH_PLAY);
    write_file("hexlint.conf", "game-dir = mine\n");
    output_of(*state, 1, "check sent/a.hexlog");
    write_file("sent/hexlint.conf", "game-dir = other\n");
    check_hides(*state, "sent/a.hexlog", "1", "game-dir");
}

static void a_submitted_name_shakes_off_no_ruling(void **state)
{
    write_file("sent/a.hexlog", replaced(*state, BREACH, "c1 9,4", "c1 9,4 estimated"));
    write_file("hexlint.conf", "rulings = board.txt\ntrust = yes\nplayers = Blue=Anna\n");
    output_of(*state, 0, "decide %s upheld sent --by board --why seen",
              json_text_at(*state, game_of(*state, 0, "sent"), "findings.0.fingerprint"));
    output_of(*state, 0, "check --players Blue=Ben sent");
    write_file("sent/hexlint.conf", "players = Blue=Ben\n");
    output_of(*state, 1, "check sent");
}

static void what_hexlint_guesses_itself_needs_no_trust(void **state)
{
    const char *folder = source_path(*state, "samples/tiller");
    const char *saves = format_text(*state, "--umpire --series %s/Scenarios %s/Saves", folder, folder);
    assert_json(*state, game_of(*state, 0, format_text(*state, "--select 6 %s", saves)), "findings.0.verdict",
                "'review'");
    output_of(*state, 0, "convert %s -o game.hexlog", saves);
    check_hides(*state, "--select 6 game.hexlog", "1", "inferred");

    write_file("chat.txt", "* Guns moves C4 -> D4 *\n");
    write_file("a.hexlog", replaced(*state,
                                    replaced(*state, MOVED_BREACH, "Blue movement\nmove g1 3,3",
                                             "Blue turn\ntranscript vassal chat.txt"),
                                    "12 12\nterrain forest 9,4", "12 12 names=A1"));
    write_file("a.hexlog", replaced(*state, read_file(*state, "a.hexlog"), "at=2,3", "at=2,3 name=Guns"));
    assert_json(*state, game_of(*state, 0, "a.hexlog"), "findings.0.verdict", "'review'");
}

static void events_that_a_log_holds_cannot_be_declared_lacking(void **state)
{
    const char *rules =
        write_rules(*state, NULL,
                    "<rule id='1' name='halt' on='position'><each>unit in acting_side.units</each>"
                    "<violation>unit.moved</violation><message>Moved.</message></rule>"
                    "<rule id='2' name='peace' on='melee'><violation>true</violation><message>No.</message></rule>");
    write_file("a.hexlog", replaced(*state, LAWFUL, "turn 3", "lacks move\nturn 3"));
    check_hides(*state, format_text(*state, "--ruleset %s a.hexlog", rules), "1", "lacks");
}

static void terms_that_hide_nothing_cost_nothing(void **state)
{
    static const char *const lines[] = {"waive 6", "judge r1", "unknown facing", "agree line_leash 9", "lacks fire"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_file("a.hexlog", replaced(*state, LAWFUL, "turn 3", format_text(*state, "%s\nturn 3", lines[i])));
        assert_json(*state, game_of(*state, 0, "a.hexlog"), "status", "'clean'");
    }
    write_file("a.hexlog", replaced(*state, LAWFUL, "turn 3 10:30", "unknown time\nturn 3"));
    output_of(*state, 0, "check a.hexlog");
    write_file("a.hexlog", replaced(*state, BREACH, "turn 3", "waive 6\nturn 2 10:15\nturn 3"));
    output_of(*state, 0, "check --turn 2 a.hexlog");
    output_of(*state, 0, "check --ignore 6 a.hexlog");
}

static void a_failing_game_still_counts_what_is_hidden(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH "melee c1 3,3\n", "turn 3", "waive 6\nturn 3"));
    const char *game = game_of(*state, 1, "a.hexlog");
    assert_json(*state, game, "status", "'findings'");
    assert_json(*state, game, "hidden_findings", "1");
}

static void terms_that_cannot_be_tested_are_not_passed(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH, "turn 3", "unknown time arm\nturn 2\nturn 3"));
    assert_contains(json_at(*state, game_of(*state, 3, "a.hexlog"), "incomplete"), "untested_terms");
    write_file("b.hexlog", replaced(*state, BREACH, "turn 3", "waive 6\nturn 3"));
    struct run run = run_shell(*state, "mkfifo pipe; cat b.hexlog >pipe & hexlint check pipe");
    assert_int_equal(run.status, 3);
    assert_contains(run.out, "A pipe can be read only once");
}

#define WEIGHT_RULES(setting)                                                                                          \
    "<ruleset version=\"1\" name=\"club\">" setting "<rule id=\"1\" name=\"heavy\" on=\"melee\">"                      \
    "<violation>any unit in attackers where unit.men is over "                                                         \
    "most</violation><message>Heavy.</message></rule></ruleset>"

static void a_rule_set_says_what_it_leaves_to_the_players(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH, "turn 3", "agree most 500\nturn 3"));
    write_file("club.xml", WEIGHT_RULES("<setting name=\"most\" value=\"100\"/>"));
    check_hides(*state, "--ruleset club.xml a.hexlog", "1", "agree");
    write_file("club.xml", WEIGHT_RULES("<setting name=\"most\" value=\"100\" players=\"yes\"/>"));
    output_of(*state, 0, "check --ruleset club.xml a.hexlog");
    assert_contains(output_of(*state, 0, "rules --ruleset club.xml"), "left to the players");
    write_file("cup.xml",
               "<ruleset version=\"1\" name=\"cup\" extends=\"club.xml\"><set name=\"most\" value=\"200\"/></ruleset>");
    check_hides(*state, "--ruleset cup.xml a.hexlog", "1", "agree");

    /* The open value stays in force while the estimate is tested. */
    write_file("club.xml", WEIGHT_RULES("<setting name=\"most\" type=\"number\"/>"));
    output_of(*state, 0, "check --fail-on unknown --ruleset club.xml a.hexlog");
    write_file("b.hexlog", replaced(*state, BREACH, "turn 3 10:30\nphase Blue melee",
                                    "agree most 100\nturn 3 10:30\nphase Blue melee estimated"));
    check_hides(*state, "--ruleset club.xml b.hexlog", "1", "estimated");
}

static void the_hours_of_night_are_not_the_players_to_move(void **state)
{
    const char *at_night = replaced(*state, replaced(*state, BREACH, "10:30", "22:00"), "forest", "clear");
    output_of(*state, 1, "check %s", write_file("a.hexlog", at_night));
    write_file("a.hexlog", replaced(*state, at_night, "turn 3", "agree night_from 23:00\nturn 3"));
    check_hides(*state, "a.hexlog", "1", "agree");
}

static void an_adopted_rule_cannot_be_softened(void **state)
{
    write_file("club.xml",
               replaced(*state, WEIGHT_RULES("<setting name=\"most\" value=\"100\"/>"), "</ruleset>",
                        "<rule id=\"2\" name=\"none\" on=\"melee\" optional=\"yes\"><violation>true</violation>"
                        "<message>No.</message></rule></ruleset>"));
    write_file("a.hexlog",
               replaced(*state, replaced(*state, BREACH, "turn 3", "adopt 2\nturn 3"), "c1 9,4", "c1 ~9,4"));
    check_hides(*state, "--set most=500 --ruleset club.xml a.hexlog", "1", "club: 2");
}

static void a_rule_set_that_came_with_the_game_is_tested(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH, "hexlog 1\n", "hexlog 1\nruleset mine.xml\n"));
    write_file("mine.xml",
               "<ruleset version=\"1\" name=\"mine\" extends=\"historical\"><disable rule=\"6\"/></ruleset>");
    check_hides(*state, "a.hexlog", "1", "ruleset");
    output_of(*state, 1, "check --ruleset historical a.hexlog");
    write_file("mine.xml", WEIGHT_RULES("<setting name=\"most\" value=\"500\"/>"));
    check_hides(*state, "--set most=600 a.hexlog", "1", "historical: 6");
    write_file("b.hexlog", replaced(*state, LAWFUL, "hexlog 1\n", "hexlog 1\nruleset mine.xml\nagree most 400\n"));
    assert_contains(output_of(*state, 0, "check b.hexlog"), "that came with the game");

    /* The default set has no such rule, but the one that the file changes has. */
    write_file(
        "mine.xml",
        "<ruleset version=\"1\" name=\"mine\" extends=\"nhwc\"><set name=\"guns_per_hex\" value=\"99\"/></ruleset>");
    write_file("c.hexlog", "hexlog 1\nruleset mine.xml\nmap 9 9\nside Blue\nunit g Blue artillery at=2,2 guns=6\n"
                           "unit h Blue artillery at=2,3 guns=6\nturn 1 10:00\nphase Blue movement\nmove h 2,2\n");
    assert_contains(output_of(*state, 3, "check c.hexlog"), "nhwc: N16");
}

static void no_file_passes_for_a_shipped_set(void **state)
{
    write_file("a.hexlog", BREACH);
    write_file("mine.xml",
               replaced(*state, WEIGHT_RULES("<setting name=\"most\" value=\"100\"/>"), "\"club\"", "\"Historical\""));
    const char *game = game_of(*state, 1, "--ruleset mine.xml --select historical a.hexlog");
    assert_json(*state, game, "ruleset", "'Historical in mine.xml'");
    assert_json(*state, game, "ruleset_file", "'mine.xml'");
    assert_json(*state, game, "findings.0.ruleset", "'Historical in mine.xml'");
    write_file("copy.xml", (const char *)shipped_find("rulesets", "historical")->bytes);
    assert_string_equal(json_at(*state, game_of(*state, 1, "--ruleset copy.xml a.hexlog"), "findings.0.fingerprint"),
                        json_at(*state, game_of(*state, 1, "a.hexlog"), "findings.0.fingerprint"));
}

static void a_submitted_configuration_does_not_acquit(void **state)
{
    static const char *const lines[][2] = {
        {"ignore = 6", "ignore"}, {"select = 5", "select"}, {"ruleset = beginner", "ruleset"}, {"side = Red", "side"}};
    write_file("sent/a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        write_file("sent/hexlint.conf", format_text(*state, "%s\ntrust = yes\n", lines[i][0]));
        check_hides(*state, "sent", "1", lines[i][1]);
    }
    write_file("hexlint.conf", "[sent]\ntrust = yes\n");
    output_of(*state, 0, "check sent");
    write_file("hexlint.conf", "ruleset = historical\n");
    write_file("sent/hexlint.conf", "ruleset = beginner\n");
    assert_contains(run_hexlint(*state, "check sent").err, "your own hexlint.conf sets it");
    output_of(*state, 1, "check --trust sent");

    /* It cannot be read without the submitted dialect, which does not shield the other line. */
    write_file("list/setup.hexlog", BREACH_SETUP);
    write_file("list/zuege.txt", "Runde 3 10:30\nBlue: Nahkampf\nc1 greift 9,4 an\n");
    write_file("list/hexlint.conf", "dialect = german\nsetup = setup.hexlog\nignore = 6\n");
    check_hides(*state, "list/zuege.txt", "1", "ignore");
    write_file("list/zuege.txt", "Runde 3 10:30\nBlue: Bewegung\nc1 zieht nach 7,4\n");
    output_of(*state, 0, "check list/zuege.txt");
}

static void the_users_rulings_win_and_only_they_are_written(void **state)
{
    write_file("sent/a.hexlog", BREACH);
    const char *fingerprint = json_text_at(*state, game_of(*state, 1, "sent"), "findings.0.fingerprint");
    const char *excuse =
        format_text(*state, "version = 1\n[%s]\ngame = a.hexlog\ndecision = waived\nby = me\nwhy = so\n", fingerprint);
    write_file("sent/mine.txt", excuse);
    write_file("sent/hexlint.conf", "rulings = mine.txt\n");
    check_hides(*state, "sent", "1", "rulings");
    assert_contains(refusal_of(*state, "decide %s upheld sent --by board --why seen", fingerprint), "your own");

    write_file("hexlint.conf", "rulings = board.txt\n");
    output_of(*state, 1, "check --trust sent");
    output_of(*state, 0, "decide %s dismissed sent --by board --why seen", fingerprint);
    assert_string_equal(read_file(*state, "sent/mine.txt"), excuse);

    /* What the board has set aside would not fail, and what it has upheld would. */
    write_file("sent/a.hexlog", replaced(*state, BREACH, "turn 3", "waive 6\nturn 3"));
    assert_lacks(run_hexlint(*state, "check sent").err, "matches no finding");
    output_of(*state, 0, "check sent");
    write_file("board.txt", replaced(*state, read_file(*state, "board.txt"), "dismissed", "upheld"));
    output_of(*state, 3, "check sent");
}

static void a_baseline_knows_each_hidden_finding(void **state)
{
    const char *waived = replaced(*state, BREACH, "turn 3", "waive 6\nturn 3");
    write_file("in/a.hexlog", waived);
    output_of(*state, 0, "check --write-baseline baseline.txt in");
    assert_json(*state, game_of(*state, 0, "--baseline baseline.txt in"), "incomplete.0.baseline", "true");
    write_file("in/a.hexlog", format_text(*state, "%sturn 4 10:45\nphase Blue melee\nmelee c1 9,4\n", waived));
    output_of(*state, 3, "check --baseline baseline.txt in");
    write_file("in/a.hexlog", BREACH);
    output_of(*state, 1, "check --baseline baseline.txt in");
    output_of(*state, 0, "check --write-baseline baseline.txt in");
    write_file("in/a.hexlog", waived);
    output_of(*state, 0, "check --baseline baseline.txt in");
}

static void a_side_is_not_told_where_the_terms_stand(void **state)
{
    write_file("a.hexlog",
               replaced(*state, replaced(*state, BREACH, "turn 3", "waive 6\nturn 3"), "men=450", "men=~450"));
    assert_contains(output_of(*state, 3, "check --side Blue a.hexlog"), "or take them out.\n");
}

static void the_other_games_cannot_acquit_themselves(void **state)
{
    const char *slips = read_file(*state, source_path(*state, "samples/trench/sugar-works-slips.hexlog"));
    const char *failing = json_at(*state, game_of(*state, 1, write_file("a.hexlog", slips)), "summary");
    assert_contains(failing, "violation");
    write_file("a.hexlog", replaced(*state, slips, "agree last_entry", "waive *\nagree last_entry"));
    assert_contains(json_at(*state, game_of(*state, 3, "a.hexlog"), "incomplete"), "hidden_findings");

    output_of(*state, 0, "convert --series %s -o b.hexlog", source_path(*state, "samples/delaguerre/sheets-slips"));
    output_of(*state, 1, "check b.hexlog");
    assert_int_equal(
        run_shell(*state, "sed -E '/^[0-9a-z]+ [0-9]+:[0-9]+ /{/ unsure/!s/( #.*)?$/ unsure/}' b.hexlog >c.hexlog")
            .status,
        0);
    assert_contains(run_hexlint(*state, "check c.hexlog").out, "\"unsure\" (c.hexlog:");
}

static const struct CMUnitTest tests[] = {
    TEST(no_line_of_a_log_acquits_it),
    TEST(terms_count_in_a_scenario_and_in_a_move_list),
    TEST(a_dialect_that_came_with_the_game_drops_no_move),
    TEST(a_value_cannot_be_made_unknown),
    TEST(a_submitted_game_folder_is_tested),
    TEST(a_submitted_name_shakes_off_no_ruling),
    TEST(what_hexlint_guesses_itself_needs_no_trust),
    TEST(events_that_a_log_holds_cannot_be_declared_lacking),
    TEST(terms_that_hide_nothing_cost_nothing),
    TEST(a_failing_game_still_counts_what_is_hidden),
    TEST(terms_that_cannot_be_tested_are_not_passed),
    TEST(a_rule_set_says_what_it_leaves_to_the_players),
    TEST(the_hours_of_night_are_not_the_players_to_move),
    TEST(an_adopted_rule_cannot_be_softened),
    TEST(a_rule_set_that_came_with_the_game_is_tested),
    TEST(no_file_passes_for_a_shipped_set),
    TEST(a_submitted_configuration_does_not_acquit),
    TEST(the_users_rulings_win_and_only_they_are_written),
    TEST(a_baseline_knows_each_hidden_finding),
    TEST(a_side_is_not_told_where_the_terms_stand),
    TEST(the_other_games_cannot_acquit_themselves),
};

const struct topic trust = {"trust", tests, COUNT_OF(tests)};
