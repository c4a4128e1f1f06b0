/* Fingerprints, the board's rulings and baselines. */
#include "support/archive_files.h"
#include "support/save_files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *fingerprint_of(struct fixture *fixture, const char *arguments)
{
    return json_text_at(fixture, run_hexlint(fixture, "check --format json %s", arguments).out,
                        "games.0.findings.0.fingerprint");
}

static void decide(struct fixture *fixture, const char *decision, const char *game)
{
    output_of(fixture, 0, "decide %s %s %s --rulings r.txt --by Board --why Agreed", fingerprint_of(fixture, game),
              decision, game);
}

static const char *write_doubtful(struct fixture *fixture, const char *path)
{
    return write_file(path, replaced(fixture, BREACH, "melee c1 9,4", "melee c1 9,4 estimated"));
}

/* Stored rulings depend on this value. */
static void a_fingerprint_never_changes(void **state)
{
    assert_string_equal(fingerprint_of(*state, write_file("a.hexlog", BREACH)), "be7964c79efe72c9");
}

static void it_survives_added_lines_conversion_and_later_turns(void **state)
{
    const char *first = fingerprint_of(*state, write_file("a.hexlog", BREACH));
    write_file(
        "b.hexlog", BREACH_SETUP
        "# a remark\nunit b9 Blue infantry at=1,1 men=500\nturn 1 10:00\nphase Blue movement\nmove b9 1,2\n" BREACH_PLAY
        "turn 4 10:45\nphase Blue melee\nmelee c1 9,4\n");
    assert_string_equal(fingerprint_of(*state, "b.hexlog"), first);
    assert_string_not_equal(fingerprint_of(*state, "--turn 4 b.hexlog"), first);
    output_of(*state, 0, "convert b.hexlog -o b.xml.gz");
    assert_string_equal(fingerprint_of(*state, "b.xml.gz"), first);
    assert_string_equal(fingerprint_of(*state, "--players Blue=Anna a.hexlog"), first);
    assert_string_equal(fingerprint_of(*state, write_doubtful(*state, "c.hexlog")), first);
    const char *twice =
        output_of(*state, 1, "check --format json --select 6 %s", write_file("d.hexlog", BREACH "melee c1 9,4\n"));
    assert_string_not_equal(json_text_at(*state, twice, "games.0.findings.1.fingerprint"), first);
}

static void a_ruling_survives_renamed_and_later_saves(void **state)
{
    write_three_saves(*state, "g");
    write_file("hexlint.conf", "series = folder\n");
    decide(*state, "settled", "g");
    assert_int_equal(rename("g/t3.bte", "g/0 latest.bte"), 0);
    write_position(*state, "g/t4.bte", "15 30 1 0 3",
                   FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") JAEGERS("640", "20 1"));
    const char *json = output_of(*state, 0, "check --format json --rulings r.txt .");
    assert_json(*state, json, "games.0.findings.0.ruling.decision", "'settled'");
    assert_json(*state, json, "games.0.path", "'g'");
    assert_json(*state, json, "warnings", "[]");
}

static void the_text_counts_a_finding_as_what_it_is_after_its_ruling(void **state)
{
    write_file("a.hexlog", BREACH);
    decide(*state, "dismissed", "a.hexlog");
    const char *text = output_of(*state, 0, "check --rulings r.txt a.hexlog");
    assert_contains(text, ": set aside: 6 ");
    assert_contains(text, "Blue: 0 violations, 0 for review, 0 unknown; 1 set aside\n");
    assert_contains(output_of(*state, 0, "check --format short --rulings r.txt a.hexlog"), ": violation: 6 ");
    assert_json(*state, output_of(*state, 0, "check --format json --rulings r.txt a.hexlog"),
                "games.0.summary.0.violation", "1");

    decide(*state, "upheld", write_doubtful(*state, "a.hexlog"));
    text = output_of(*state, 1, "check --trust --rulings r.txt a.hexlog");
    assert_contains(text, ": violation: 6 ");
    assert_contains(text, "Blue: 1 violation, 0 for review, 0 unknown\n");
    assert_json(*state, output_of(*state, 1, "check --trust --format json --rulings r.txt a.hexlog"),
                "games.0.summary.0.review", "1");
}

static void only_an_upheld_finding_fails(void **state)
{
    static const char *const mild[] = {"settled", "dismissed", "waived"};
    write_file("a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(mild); i++) {
        decide(*state, mild[i], "a.hexlog");
        const char *json =
            output_of(*state, 0, "check --format json --statistics --fail-on unknown --rulings r.txt a.hexlog");
        assert_string_equal(json_text_at(*state, json, "games.0.findings.0.ruling.decision"), mild[i]);
        assert_json(*state, json, "games.0.findings.0.fails", "false");
        assert_json(*state, json, "statistics.players.0.set_aside", "1");
        assert_json(*state, json, "statistics.players.0.violation", "0");
    }
    assert_contains(output_of(*state, 0, "check --rulings r.txt a.hexlog"), "Waived by the opponent (Board, 2");
    write_doubtful(*state, "a.hexlog");
    assert_contains(output_of(*state, 0, "check --trust a.hexlog"), ": review: 6 ");
    decide(*state, "upheld", "a.hexlog");
    assert_contains(output_of(*state, 1, "check --format short --rulings r.txt a.hexlog"), "Upheld (Board, ");
    assert_int_equal(count_parts(read_file(*state, "r.txt"), "decision = "), 4);
}

static void a_ruling_is_for_one_game(void **state)
{
    write_file("cup/a.hexlog", BREACH);
    write_file("cup/b.hexlog", BREACH);
    assert_contains(
        refusal_of(*state, "decide %s dismissed cup --rulings r.txt --by x --why y", fingerprint_of(*state, "cup")),
        "name one game");
    write_file("cup/hexlint.conf", "[a.*]\nplayers = Blue=Anna\n");
    decide(*state, "dismissed", "cup/a.hexlog");
    output_of(*state, 0, "convert cup/a.hexlog -o cup/a.xml");
    const char *json = output_of(*state, 1, "check --format json --rulings r.txt cup");
    assert_json(*state, json, "games.0.findings.0.fails", "false");
    assert_json(*state, json, "games.1.findings.0.fails", "false");
    assert_json(*state, json, "games.2.findings.0.ruling", "null");
    assert_string_equal(
        run_hexlint(*state, "check --rulings r.txt --files-from %s", write_file("share", "cup/b.hexlog\n")).err, "");
    output_of(*state, 1, "check --rulings r.txt --files-from share");
    output_of(*state, 1, "check --rulings r.txt cup/b.hexlog");
    assert_contains(output_of(*state, 0, "check --rulings r.txt cup/a.xml"), "was made for cup/a.hexlog");
    output_of(*state, 0, "check --rulings r.txt --players Red=Ben cup/a.hexlog");
    struct run run = run_hexlint(*state, "check --rulings r.txt --players Blue=Ben cup/a.hexlog");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "correct its line \"players = Anna\"");
}

/* Makes both kinds of file for a game, given as it would be to "check". */
static void excuse(struct fixture *fixture, const char *game)
{
    decide(fixture, "waived", game);
    output_of(fixture, 0, "check --write-baseline known %s", game);
}

static void assert_excused(struct fixture *fixture, bool is_excused, const char *game)
{
    output_of(fixture, !is_excused, "check --rulings r.txt %s", game);
    output_of(fixture, !is_excused, "check --baseline known %s", game);
}

static void a_twin_does_not_inherit_from_a_game_that_is_gone(void **state)
{
    write_file("b.hexlog", BREACH);
    excuse(*state, write_file("a.hexlog", BREACH));
    assert_excused(*state, false, "b.hexlog");
    assert_int_equal(remove("a.hexlog"), 0);
    assert_excused(*state, false, "b.hexlog");
    assert_excused(*state, false, ".");
    assert_contains(run_hexlint(*state, "check --rulings r.txt b.hexlog").err, "such as \"game = b.hexlog\"");
    assert_contains(output_of(*state, 1, "check --baseline known b.hexlog"), "for a.hexlog, which is gone");
    write_file("r.txt", replaced(*state, read_file(*state, "r.txt"), "game = a.hexlog", "game = b.hexlog"));
    output_of(*state, 0, "check --rulings r.txt b.hexlog");
}

static void another_format_must_hold_the_same_record(void **state)
{
    /* XML spells the flag and the choice otherwise. */
    const char *log = "# Round 1\n" BREACH_SETUP "unit r2 Red INFANTRY at=1,1 men=400 fixed\n" BREACH_PLAY;
    excuse(*state, write_file("a.hexlog", log));
    output_of(*state, 0, "convert %s -o a.xml",
              write_file("rematch.hexlog", format_text(*state, "%sphase Red movement\n", log)));
    assert_excused(*state, false, "a.xml");
    output_of(*state, 0, "convert a.hexlog --force -o a.xml");
    assert_excused(*state, true, "a.xml");
    assert_int_equal(remove("a.hexlog"), 0);
    assert_excused(*state, true, "a.xml");
}

static void paths_that_print_alike_are_two_games(void **state)
{
    static const char *const pairs[][2] = {
        {"M\xFCller.hexlog", "M\xF6ller.hexlog"}, {"a\x01.hexlog", "a\x02.hexlog"}, {"b.hexlog", "B.hexlog"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        write_file(pairs[i][1], BREACH);
        excuse(*state, write_file(pairs[i][0], BREACH));
        assert_excused(*state, true, pairs[i][0]);
        assert_excused(*state, false, pairs[i][1]);
    }
}

static void a_game_on_the_standard_input_is_known_by_what_it_holds(void **state)
{
    const char *fingerprint = fingerprint_of(*state, write_file("a.hexlog", BREACH));
    const char *call = format_text(*state, "decide %s waived - --rulings r.txt --by x --why y", fingerprint);
    assert_int_equal(run_with_input(*state, "", BREACH, call).status, 0);
    assert_int_equal(run_with_input(*state, "", BREACH, "check --rulings r.txt -").status, 0);
    struct run other = run_with_input(*state, "", BREACH "phase Red movement\n", "check --rulings r.txt -");
    assert_int_equal(other.status, 1);
    assert_contains(other.err, "does not hold for the standard input");
    output_of(*state, 1, "check --rulings r.txt a.hexlog");
}

static void write_two_series(struct fixture *fixture)
{
    static const char stray[] = FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") JAEGERS("640", "20 1");
    write_heath(fixture);
    write_position(fixture, "Heath.scn", FRENCH_TURN_1,
                   FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "3 1") JAEGERS("640", "20 1"));
    write_position(fixture, "anna/1.btl", ALLIED_TURN_1, stray);
    write_position(fixture, "anna/2.btl", FRENCH_TURN_2, stray);
    write_position(fixture, "ben/1.btl", ALLIED_TURN_1, stray);
}

#define SERIES "--game-dir . --series Heath.scn "

static void games_of_one_scenario_are_told_apart_by_their_saves(void **state)
{
    static const char *const spellings[] = {SERIES "anna", SERIES "anna/1.btl", SERIES "anna/2.btl anna/1.btl"};
    write_two_series(*state);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        write_file("r.txt", "");
        excuse(*state, spellings[i]);
        for (size_t j = 0; j < COUNT_OF(spellings); j++)
            assert_excused(*state, true, spellings[j]);
        assert_excused(*state, false, SERIES "ben");
    }
}

static const char *write_ruling(struct fixture *fixture, const char *game, const char *line)
{
    return write_file("r.txt", format_text(fixture, "version = 1\n[%s]\n%s\ndecision = waived\nby = x\nwhy = y\n",
                                           fingerprint_of(fixture, game), line));
}

static void a_vague_ruling_holds_for_one_game_and_draws_a_warning(void **state)
{
    write_two_series(*state);
    struct run run = run_hexlint(*state, "check --rulings %s " SERIES "anna",
                                 write_ruling(*state, SERIES "anna", "game = Heath.scn"));
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "give it the line \"game = anna\"");
    write_file("cup/b.hexlog", BREACH);
    write_ruling(*state, write_file("cup/a.hexlog", BREACH), "");
    const char *json = output_of(*state, 1, "check --format json --rulings r.txt cup");
    assert_json(*state, json, "games.0.findings.0.fails", "false");
    assert_json(*state, json, "games.1.findings.0.ruling", "null");
    assert_contains(json_at(*state, json, "warnings.0.message"), "does not say for certain which game");
    write_ruling(*state, "cup/a.hexlog", "game = -");
    assert_int_equal(run_with_input(*state, "", BREACH, "check --rulings r.txt -").status, 0);
    write_ruling(*state, write_file("a\u200F.hexlog", BREACH), "game = a\u200F.hexlog");
    output_of(*state, 0, "check --rulings r.txt a\u200F.hexlog");
}

static void links_to_one_file_of_rulings_do_not_spread_it(void **state)
{
    write_file("one/g.hexlog", BREACH);
    write_file("two/g.hexlog", BREACH);
    assert_int_equal(symlink("../all.txt", "one/r.txt") | symlink("../all.txt", "two/r.txt"), 0);
    output_of(*state, 0, "decide %s waived one/g.hexlog --rulings one/r.txt --by x --why y",
              fingerprint_of(*state, "one/g.hexlog"));
    output_of(*state, 0, "check --rulings all.txt one/g.hexlog");
    output_of(*state, 1, "check --rulings two/r.txt two/g.hexlog");
}

static void rulings_that_are_made_at_once_are_all_kept(void **state)
{
    static const char *const starts[] = {"ln -s r.txt other", "echo 'version = 1' >r.txt; ln r.txt other"};
    const char *fingerprint = fingerprint_of(*state, write_file("a.hexlog", BREACH));
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct run run = run_shell(
            *state, format_text(*state,
                                "rm -rf board; mkdir board; cd board; %s; for n in 0 1 2 3 4 5 6 7 8 9; do for file in "
                                "r.txt other; do hexlint decide %s waived ../a.hexlog --rulings $file --by $n --why y "
                                ">/dev/null & done; done; wait; ls -A",
                                starts[i], fingerprint));
        assert_string_equal(run.err, "");
        assert_string_equal(run.out, "other\nr.txt\n");
        assert_int_equal(count_parts(read_file(*state, "board/r.txt"), "decision = "), 20);
        assert_int_equal(count_parts(read_file(*state, "board/other"), "version = "), 1);
    }
}

static void a_ruling_that_matches_nothing_is_reported(void **state)
{
    decide(*state, "dismissed", write_file("a.hexlog", BREACH));
    assert_string_equal(run_hexlint(*state, "check --turn 1 --rulings r.txt a.hexlog").err, "");
    struct run run = run_hexlint(*state, "check --rulings r.txt %s", write_file("a.hexlog", LAWFUL_GAME));
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "r.txt:4:1: warning: the ruling on ");
    assert_contains(run.err, " matches no finding in a.hexlog\n");
    assert_int_equal(rename("a.hexlog", "b.hexlog"), 0);
    assert_contains(run_hexlint(*state, "check --rulings r.txt b.hexlog").err, "its game a.hexlog is gone");
}

static void decide_keeps_what_was_typed_and_refuses_slips(void **state)
{
    const char *fingerprint = fingerprint_of(*state, write_file("cup/a.hexlog", BREACH));
    assert_contains(refusal_of(*state, "decide %s upheld cup --by x --why y", fingerprint), "--rulings FILE");
    write_file("hexlint.conf", "rulings = r.txt\n");
    assert_contains(run_hexlint(*state, "check cup").err, "no finding has a ruling");
    write_file("r.txt", "# Our minutes");
    assert_contains(refusal_of(*state, "decide 000000 upheld cup --by x --why y"), "no finding has the fingerprint");
    assert_contains(refusal_of(*state, "decide 6 upheld cup --by x --why y"), "is no fingerprint");
    assert_contains(refusal_of(*state, "decide %s dismised cup --by x --why y", fingerprint),
                    "did you mean \"dismissed\"");
    assert_contains(refusal_of(*state, "decide %s upheld cup --by x", fingerprint), "--why TEXT");
    assert_contains(refusal_of(*state, "decide %s upheld cup --by x --why y --rulings cup/a.hexlog", fingerprint),
                    "KEY = VALUE");
    assert_string_equal(read_file(*state, "r.txt"), "# Our minutes");
    assert_int_equal(
        run_shell(*state,
                  format_text(*state, "hexlint decide %.6s waived cup --by Jürgen --why 'Mail #3\ndecision = upheld'",
                              fingerprint))
            .status,
        0);
    assert_contains(read_file(*state, "r.txt"), "# Our minutes\nversion = 1\n");
    const char *json = output_of(*state, 0, "check --format json cup");
    assert_json(*state, json, "games.0.findings.0.ruling.by", "'Jürgen'");
    assert_json(*state, json, "games.0.findings.0.ruling.why", "'Mail #3 decision = upheld'");
}

static void a_file_of_rulings_may_be_typed(void **state)
{
    const char *sound = format_text(
        *state, "version = 1\r\n[%s]\r\nDecision = Dismissed\r\nby = Board\r\nwhy = A slip of the mouse\r\n",
        fingerprint_of(*state, write_file("a.hexlog", BREACH)));
    output_of(*state, 0, "check --rulings %s a.hexlog", write_file("r.txt", sound));
    static const char *const slips[][3] = {
        {"version = 1", "version = 2", "r.txt:1:1: error: unknown version"},
        {"version = 1", "", "starts with \"version = 1\""},
        {"Dismissed", "fine", "r.txt:3:1: error: unknown decision"},
        {"by = Board", "", "r.txt:2:1: error: a ruling needs"},
        {"by =", "why =", "r.txt:5:1: error: this ruling has \"why\" twice"},
        {"[", "[x", "16 hexadecimal digits"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_contains(refusal_of(*state, "check --rulings %s a.hexlog",
                                   write_file("r.txt", replaced(*state, sound, slips[i][0], slips[i][1]))),
                        slips[i][2]);
    assert_contains(refusal_of(*state, "check --rulings none.txt a.hexlog"), "cannot open");
}

static void a_zip_brings_no_rulings(void **state)
{
    decide(*state, "dismissed", write_file("a.hexlog", BREACH));
    zip_file("in.zip", "a.hexlog");
    zip_file("in.zip", "r.txt");
    zip_up("in.zip", "hexlint.conf", "rulings = r.txt\n");
    struct run run = run_hexlint(*state, "check in.zip");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "was not followed");
}

static void a_baseline_lets_only_what_is_new_fail(void **state)
{
    write_file("cup/a.hexlog", BREACH);
    write_file("cup/bad.hexlog", "damaged");
    write_doubtful(*state, "cup/doubt.hexlog");
    output_of(*state, 0, "check --write-baseline known cup");
    struct run run = run_hexlint(*state, "check --baseline known --fail-on review cup");
    assert_int_equal(run.status, 0);
    assert_lacks(run.out, "violation: 6");
    assert_contains(run.out, "In the baseline, and not shown: 1");
    assert_contains(run.out, "cup/bad.hexlog: not judged, as the baseline expects");

    write_file("cup/a.hexlog", BREACH_SETUP "# more\n" BREACH_PLAY "turn 4 10:45\nphase Blue melee\nmelee c1 9,4\n");
    assert_int_equal(count_parts(output_of(*state, 1, "check --baseline known cup"), "violation: 6"), 1);
    write_file("cup/a.hexlog", BREACH);
    output_of(*state, 1, "check --baseline known cup %s", write_file("twin.hexlog", BREACH));
    output_of(*state, 2, "check --baseline known cup %s", write_file("worse.hexlog", "damaged"));
    assert_int_equal(chdir("cup"), 0);
    output_of(*state, 0, "check --baseline ../known .");
    output_of(*state, 1, "check --baseline ../known %s", write_file("doubt.hexlog", BREACH));
}

static void a_baseline_hides_no_wrong_call_and_no_later_ruling(void **state)
{
    write_doubtful(*state, "a.hexlog");
    output_of(*state, 2, "check --write-baseline known a.hexlog mistyped");
    output_of(*state, 2, "check --baseline known a.hexlog mistyped");
    decide(*state, "upheld", "a.hexlog");
    output_of(*state, 1, "check --baseline known --rulings r.txt a.hexlog");
    assert_contains(refusal_of(*state, "check --baseline r.txt a.hexlog"), "no line of a baseline");
    assert_contains(refusal_of(*state, "check --baseline %s a.hexlog", write_file("new", "version = 2\n")),
                    "unknown version");
    assert_contains(refusal_of(*state, "check --baseline known --write-baseline known a.hexlog"), "not both");
}

static const struct CMUnitTest tests[] = {
    TEST(a_fingerprint_never_changes),
    TEST(it_survives_added_lines_conversion_and_later_turns),
    TEST(a_ruling_survives_renamed_and_later_saves),
    TEST(only_an_upheld_finding_fails),
    TEST(the_text_counts_a_finding_as_what_it_is_after_its_ruling),
    TEST(a_ruling_is_for_one_game),
    TEST(a_twin_does_not_inherit_from_a_game_that_is_gone),
    TEST(another_format_must_hold_the_same_record),
    TEST(paths_that_print_alike_are_two_games),
    TEST(a_game_on_the_standard_input_is_known_by_what_it_holds),
    TEST(games_of_one_scenario_are_told_apart_by_their_saves),
    TEST(a_vague_ruling_holds_for_one_game_and_draws_a_warning),
    TEST(links_to_one_file_of_rulings_do_not_spread_it),
    TEST(rulings_that_are_made_at_once_are_all_kept),
    TEST(a_ruling_that_matches_nothing_is_reported),
    TEST(decide_keeps_what_was_typed_and_refuses_slips),
    TEST(a_file_of_rulings_may_be_typed),
    TEST(a_zip_brings_no_rulings),
    TEST(a_baseline_lets_only_what_is_new_fail),
    TEST(a_baseline_hides_no_wrong_call_and_no_later_ruling),
};

const struct topic ruling_topic = {"ruling", tests, COUNT_OF(tests)};
