/* hexlint.conf: what it sets, and what a stranger's cannot. */
#include "support/archive_files.h"
#include "support/save_files.h"

#include <unistd.h>

static void the_nearest_file_wins_and_flags_win_over_it(void **state)
{
    write_file("hexlint.conf", "\xEF\xBB\xBF# The cup\r\nVersion = 1\r\nRuleSet = \"advanced\"  # "
                               "agreed\r\n\r\n[open-*]\r\nruleset=beginner\r\n");
    write_file("a/final/hexlint.conf", "ruleset = historical\n");
    write_file("a/1.hexlog", replaced(*state, BREACH, "hexlog 1\n", "hexlog 1\nruleset beginner\n"));
    write_file("a/final/deep/2.hexlog", LAWFUL_GAME);
    write_file("a/open-1/3.hexlog", LAWFUL_GAME);
    const char *json = run_hexlint(*state, "check --format json a").out;
    assert_json(*state, json, "games.0.ruleset", "'advanced'");
    assert_json(*state, json, "games.0.ruleset_from", "'config'");
    assert_json(*state, json, "games.0.scope", "'Set in hexlint.conf: ruleset = advanced.'");
    assert_json(*state, json, "games.1.ruleset", "'advanced'"); /* the nearer file is not the user's here */
    assert_json(*state, json, "games.2.ruleset", "'beginner'");
    json = run_hexlint(*state, "check --format json --ruleset beginner a").out;
    assert_json(*state, json, "games.1.ruleset", "'beginner'");
    assert_json(*state, json, "games.1.ruleset_from", "'option'");
    assert_json(*state, run_hexlint(*state, "check --format json --no-config a").out, "games.0.ruleset_from",
                "'record'");
    write_file("other.conf", "ruleset = beginner\n");
    assert_json(*state, run_hexlint(*state, "check --format json --config other.conf a").out, "games.1.ruleset",
                "'beginner'");
    assert_int_equal(chdir("a/final/deep"), 0);
    assert_json(*state, output_of(*state, 0, "check --format json 2.hexlog"), "games.0.scope",
                "'Set in ../hexlint.conf: ruleset = historical.'");
}

static void settings_and_the_selection_are_overruled_by_flags(void **state)
{
    write_file("club.xml", "<ruleset version=\"1\" name=\"club\"><setting name=\"most\" value=\"100\">Men.</setting>"
                           "<rule id=\"1\" name=\"big\" on=\"melee\"><violation>most is over "
                           "200</violation><message>Big.</message></rule></ruleset>");
    write_file("a.hexlog", BREACH);
    write_file("hexlint.conf", "ruleset = club.xml\nset = most = 300\n");
    assert_string_equal(games_of(*state, 1, "a.hexlog"), "a.hexlog findings; ");
    assert_string_equal(games_of(*state, 0, "--set most=150 a.hexlog"), "a.hexlog clean; ");
    write_file("hexlint.conf", "ignore = 5, 6\n");
    assert_string_equal(games_of(*state, 0, "a.hexlog"), "a.hexlog clean; ");
    assert_string_equal(games_of(*state, 1, "--select 6 a.hexlog"), "a.hexlog findings; ");
    assert_string_equal(games_of(*state, 1, "--ignore 5 a.hexlog"), "a.hexlog findings; ");
}

static void players_are_named_and_counted(void **state)
{
    write_file(
        "cup/hexlint.conf",
        "[1.hexlog]\nplayers = Blue=Roux, Anna, Red = Ben\n[2.hexlog]\nplayers = blue=Ben\nplayers = Green=Cleo\n");
    write_file("cup/1.hexlog", BREACH);
    write_file("cup/2.hexlog", BREACH);
    const char *json = output_of(*state, 1, "check --format json --statistics cup");
    assert_json(*state, json, "games.0.findings.0.player", "'Roux, Anna'");
    assert_json(*state, json, "games.0.players.1.player", "'Ben'");
    assert_contains(json_at(*state, json, "games.1.notes.0"), "which this game does not have");
    assert_json(*state, json, "statistics.players.0.player", "'Ben'");
    assert_json(*state, json, "statistics.players.0.violation", "1");
    assert_json(*state, json, "statistics.players.0.games", "2");
    assert_json(*state, json, "statistics.rules.0.rule", "'6'");
    assert_json(*state, json, "statistics.rules.0.violation", "2");
    assert_json(*state, json, "statistics.games.1.path", "'cup/2.hexlog'");
    assert_json(*state, json, "warnings", "[]");
    assert_contains(output_of(*state, 1, "check --statistics --players Blue=Dora cup"),
                    "        2       0        0          0      2  Dora\n");
}

static void a_slip_is_shown_in_its_line_and_stops_only_its_games(void **state)
{
    static const char *const cases[][2] = {
        {"rulset = x", "did you mean \"ruleset\""},
        {"version = 2", "unknown version"},
        {"ruleset advanced", "KEY = VALUE"},
        {"umpire = perhaps", "takes yes or no"},
        {"ruleset = advancd", "advanced"},
        {"side =", "needs a value"},
        {"set = 3", "NAME=VALUE"},
        {"[round", "must end with"},
        {"series = folder", "in line 1 already"},
        {"profile = nil", "nil"},
    };
    write_file("cup/a/1.hexlog", LAWFUL_GAME);
    write_file("cup/b/2.hexlog", LAWFUL_GAME);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("cup/a/hexlint.conf", format_text(*state, "series = none\n%s\n", cases[i][0]));
        const char *message = refusal_of(*state, "check cup");
        assert_contains(message, "cup/a/hexlint.conf:2:1: error: ");
        assert_contains(message, cases[i][1]);
        assert_string_equal(games_of(*state, 2, "cup"), "cup/a/1.hexlog error; cup/b/2.hexlog clean; ");
    }
}

static void an_endless_file_is_refused(void **state)
{
    struct buffer text = {0};
    for (int i = 0; i < 1000; i++)
        buffer_add(&text, "ignore = 6\n");
    write_file("in/hexlint.conf", finish_text(*state, &text));
    assert_contains(refusal_of(*state, "check %s", write_file("in/a.hexlog", BREACH)), "lines hold for one game");
}

static void each_folder_of_saves_is_one_game(void **state)
{
    write_three_saves(*state, "cup/a");
    write_three_saves(*state, "cup/b");
    write_file("cup/b/typed.hexlog", LAWFUL_GAME);
    struct run run = run_hexlint(*state, "check cup");
    assert_contains(run.out, "7 games:");
    assert_int_equal(count_parts(run.err, "warning: saves of \"The Heath\" in several folders were judged alone"), 1);
    assert_string_equal(run_hexlint(*state, "check cup/a/t3.bte cup/b/typed.hexlog").err, "");
    write_file("cup/hexlint.conf", "series = folder\n");
    assert_string_equal(games_of(*state, 1, "cup"), "cup/a findings; cup/b findings; cup/b/typed.hexlog clean; ");
    assert_string_equal(run_hexlint(*state, "check cup").err, "");
    assert_string_equal(games_of(*state, 1, "cup/a/t1.bte cup/a/t2.bte"), "cup/a findings; ");
    assert_string_equal(games_of(*state, 0, "--exclude t3.bte cup/a"), "cup/a clean; ");
    assert_contains(output_of(*state, 1, "check --why 4.1 cup/a"), "1.2/s1");
}

static void why_takes_the_same_files_of_a_folder_as_check(void **state)
{
    write_three_saves(*state, "cup/a");
    write_file("cup/hexlint.conf", "series = folder\n");
    write_position(*state, "cup/a/other.scn", FRENCH_TURN_1, FOOT("600", "2 1") JAEGERS("640", "20 1"));
    write_file("cup/a/other.scn", replaced(*state, read_file(*state, "cup/a/other.scn"), "The Heath", "Another"));
    assert_string_equal(games_of(*state, 1, "cup/a"), "cup/a findings; ");
    const char *json = output_of(*state, 1, "check --why 4.1 --format json cup/a");
    assert_json(*state, json, "path", "'cup/a'");
    assert_json(*state, json, "why.fired", "1");
}

static void copy_sample(struct fixture *fixture, const char *name)
{
    write_file(name, read_file(fixture, source_path(fixture, format_text(fixture, "samples/delaguerre/%s", name))));
}

static void a_folder_of_sheets_is_one_game_but_one_of_logs_is_not(void **state)
{
    static const char *const sheets[] = {"0-briefing", "a1", "a2", "ag", "f1", "f2", "fg"};
    for (size_t i = 0; i < COUNT_OF(sheets); i++)
        copy_sample(*state, format_text(*state, "sheets/%s.csv", sheets[i]));
    copy_sample(*state, "mill-stream.hexlog");
    copy_sample(*state, "mill-stream-slips.hexlog");
    assert_int_equal(count_parts(run_hexlint(*state, "check --format short .").err, "incomplete: It was judged apart"),
                     1);
    write_file("hexlint.conf", "series = folder\n");
    assert_string_equal(games_of(*state, 1, "."),
                        "mill-stream-slips.hexlog findings; mill-stream.hexlog clean; sheets clean; ");
}

static const char *write_mailed(struct fixture *fixture, const char *path)
{
    return write_file(path, as_mailed(fixture, heath_position(fixture, FRENCH_TURN_2,
                                                              FOOT("500", "2 1") JAEGERS("640", "23 9")
                                                                  JAEGER_SKIRMISHERS("60", "18 9"))));
}

static void it_gives_the_side_the_umpire_and_the_game_folder(void **state)
{
    write_three_saves(*state, "installed");
    write_mailed(*state, "club/mail/a.bte");
    assert_int_equal(chdir("club"), 0);
    write_file("hexlint.conf", "game-dir = ..\\installed\numpire = yes\n");
    const char *json = output_of(*state, 0, "check --format json mail");
    assert_contains(json_at(*state, json, "warning"), "for the umpire");
    assert_json(*state, json, "games.0.findings.0.side", "'Allied'");
    json = output_of(*state, 0, "check --format json --side French mail");
    assert_json(*state, json, "warning", "absent");
    assert_json(*state, json, "games.0.findings", "[]");
    write_file("hexlint.conf", "game_dir = ../installed\nside = Allied\n");
    assert_contains(output_of(*state, 1, "check --ahead --sight 5 mail"), "side Allied, with sight estimated to 5");
    assert_contains(refusal_of(*state, "check --no-config --ahead mail"), "--ahead needs --side");
}

static void a_strangers_file_cannot_lift_the_fog(void **state)
{
    static const char *const attempts[] = {"umpire = yes", "side = Allied", "sight = 900", "profile = swapped.xml"};
    write_heath(*state);
    write_mailed(*state, "in/a.bte");
    write_file("in/swapped.xml", "<profile version=\"1\" name=\"x\"><side number=\"0\" name=\"Allied\"/><side "
                                 "number=\"1\" name=\"French\"/></profile>");
    const char *plain = output_of(*state, 0, "check --game-dir . --side French in/a.bte");
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        write_file("hexlint.conf", "");
        write_file("in/hexlint.conf", attempts[i]);
        assert_string_equal(output_of(*state, 0, "check --game-dir . --side French in/a.bte"), plain);
        write_file("hexlint.conf", "side = French\n");
        struct run run = run_hexlint(*state, "check --game-dir . in/a.bte");
        assert_string_equal(replaced(*state, run.out, "  Set in hexlint.conf: side = French.\n", ""), plain);
        assert_contains(run.err, "was not followed");
    }
    write_file("hexlint.conf", "");
    zip_file("mail.zip", "in/a.bte");
    zip_up("mail.zip", "hexlint.conf", "umpire = yes\n");
    assert_contains(refusal_of(*state, "check mail.zip"), "mailed save");
}

static void a_strangers_file_reads_nothing_outside(void **state)
{
    static const char *const attempts[] = {
        "ruleset = ../secret.xml", "ruleset = ../none.xml", "profile = ../secret.xml", "game-dir = ..", "game-dir = /",
        "rulings = ../new.txt",    "ruleset = link.xml",    "ruleset = wide.xml"};
    write_file("secret.xml", "<ruleset version=\"1\" name=\"secret\"/>");
    write_file("in/wide.xml", "<ruleset version=\"1\" name=\"wide\" extends=\"../secret.xml\"/>");
    write_file("in/a.hexlog", BREACH);
    assert_int_equal(symlink("../secret.xml", "in/link.xml"), 0);
    for (size_t i = 0; i < COUNT_OF(attempts); i++) {
        write_file("in/hexlint.conf", attempts[i]);
        assert_contains(refusal_of(*state, "check in"), "is missing, or lies outside the folders");
    }
}

static void a_strangers_file_excuses_nothing_unnoticed(void **state)
{
    static const char *const formats[] = {"text", "short", "json", "sarif", "junit", "github", "csv"};
    write_file("in/a.hexlog", BREACH);
    write_file("in/HexLint.conf", "ignore = 6\nplayers = Blue=Anna\n");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct run run = run_hexlint(*state, "check --format %s --output %s=report in", formats[i], formats[i]);
        assert_int_equal(run.status, 3);
        assert_contains(format_text(*state, "%s%s", run.out, run.err), "changes how they are judged");
        if (!text_same(formats[i], "short"))
            assert_contains(read_file(*state, "report"), "Set in in/HexLint.conf: ignore = 6.");
    }
    write_file("hexlint.conf", "locked = yes\n");
    struct run run = run_hexlint(*state, "check in");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "Blue (Anna): 1 violation");
    assert_contains(run.err, "in/HexLint.conf:1:1: warning: \"ignore = 6\" was not followed");
}

static void a_watch_follows_it(void **state)
{
    write_three_saves(*state, "g");
    write_file("g/hexlint.conf", "side = French\n");
    start_in_background(*state, "check --watch g --ahead");
    await_output(*state, "Watching");
    write_mailed(*state, "g/new.bte");
    assert_contains(await_output(*state, "g/new.bte: "), "view of the side French");
}

static const struct CMUnitTest tests[] = {
    TEST(the_nearest_file_wins_and_flags_win_over_it),
    TEST(settings_and_the_selection_are_overruled_by_flags),
    TEST(players_are_named_and_counted),
    TEST(a_slip_is_shown_in_its_line_and_stops_only_its_games),
    TEST(an_endless_file_is_refused),
    TEST(each_folder_of_saves_is_one_game),
    TEST(why_takes_the_same_files_of_a_folder_as_check),
    TEST(a_folder_of_sheets_is_one_game_but_one_of_logs_is_not),
    TEST(it_gives_the_side_the_umpire_and_the_game_folder),
    TEST(a_strangers_file_cannot_lift_the_fog),
    TEST(a_strangers_file_reads_nothing_outside),
    TEST(a_strangers_file_excuses_nothing_unnoticed),
    TEST(a_watch_follows_it),
};

const struct topic config_topic = {"config", tests, COUNT_OF(tests)};
