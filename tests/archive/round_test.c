/* A player's round: the last line, the breaches that he inherits, and the saves that he keeps. */
#include "support/archive_files.h"
#include "support/reported.h"
#include "support/save_files.h"

#include <string.h>

#define FAR_ENEMY JAEGERS("640", "20 1")
#define STRANDED FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1")
#define FRENCH_TURN_5 "16 0 0 0 5"

static const char inherited_line[] =
    "  The scenario itself starts with these, which fail nothing: rule 4.1, Ligne at 7,1.\n";

static const char *last_line(const char *text)
{
    const char *start = text + strlen(text) - 1;
    while (start > text && start[-1] != '\n')
        start--;
    return start;
}

static const char *answer_to(struct fixture *fixture, int status, const char *arguments)
{
    const char *answer = last_line(output_of(fixture, status, "check %s", arguments));
    assert_string_equal(last_line(run_hexlint(fixture, "check --format short %s", arguments).err), answer);
    return answer;
}

static void the_last_line_answers_the_player(void **state)
{
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1, BATTERY("3 8") HUSSARS("280", "5 5") JAEGERS("640", "8 5"));
    write_position(*state, "1.btl", ALLIED_TURN_1, BATTERY("3 7") HUSSARS("280", "5 5") JAEGERS("640", "8 5"));
    assert_string_equal(answer_to(*state, 0, "--side French --series ."), "Nothing found.\n");
    assert_contains(answer_to(*state, 0, "--side French 1.btl"), "Nothing found in this position;");
    write_position(*state, "1.btl", ALLIED_TURN_1, BATTERY("3 8") HUSSARS("260", "8 5") JAEGERS("600", "9 5"));
    assert_string_equal(answer_to(*state, 1, "--side French --series ."),
                        "Before you mail, look at rule 6, Hussards at 7,5.\n");
    write_position(*state, "1.btl", ALLIED_TURN_1,
                   BATTERY("3 8") COUNTER("1.3", "4", "260", "266240", "8 5") JAEGERS("600", "9 5"));
    assert_contains(answer_to(*state, 1, "--side Allied --series ."),
                    "Your own side has no finding. Of the other side's play, ask the board about rule 6, Hussards");
    assert_contains(answer_to(*state, 1, "--lang de --side Franzosen --series ."),
                    "Prüfen Sie vor dem Versand: Regel 6");
    assert_lacks(output_of(*state, 0, "check --umpire --series ."), "Before you mail");
}

static void the_last_line_does_not_clear_what_was_not_checked(void **state)
{
    write_heath(*state);
    write_position(*state, "mail/1.btl", FRENCH_TURN_2, STRANDED FAR_ENEMY);
    write_file("mail/hexlint.conf", "ignore = 4.1\n");
    assert_contains(answer_to(*state, 3, "--side French --game-dir . mail/1.btl"), "does not clear your turn");
    assert_lacks(output_of(*state, 2, "check --side French mail/1.btl"), "Nothing found");
}

static void write_stranded_game(struct fixture *fixture)
{
    write_heath(fixture);
    write_position(fixture, "Scenarios/Heath.scn", FRENCH_TURN_1, STRANDED FAR_ENEMY);
    write_position(fixture, "Saves/1.btl", ALLIED_TURN_1, STRANDED FAR_ENEMY);
    write_position(fixture, "Saves/2.btl", FRENCH_TURN_2, STRANDED FAR_ENEMY);
    write_position(fixture, "Saves/5.btl", FRENCH_TURN_5, STRANDED FAR_ENEMY);
    write_file("typed.hexlog", "hexlog 1\nscenario Heath.scn\nturn 7 16:30\nphase French movement\n");
}

static void a_breach_of_the_scenario_is_one_line_with_one_fingerprint_and_fails_nothing(void **state)
{
    static const char *const games[] = {"Scenarios/Heath.scn", "Saves/5.btl",
                                        "--series Scenarios Saves/1.btl Saves/2.btl",
                                        "--series Saves/2.btl Saves/5.btl", "typed.hexlog"};
    write_stranded_game(*state);
    const char *fingerprint = json_at(*state, report_of(*state, "%s", games[0]), "games.0.findings.0.fingerprint");
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *text = output_of(*state, 0, "check --side French %s", games[i]);
        assert_contains(text, inherited_line);
        assert_lacks(text, "line-skirmisher-leash");
        assert_contains(last_line(text), "Nothing found");
        assert_contains(output_of(*state, 0, "check --fail-on review --format short %s", games[i]), "review: 4.1");
        assert_contains(output_of(*state, 0, "check --fail-on review --why 4.1 %s", games[i]), "review");
        const char *report = report_of(*state, "--side French %s", games[i]);
        assert_json(*state, report, "games.0.findings.0.fingerprint", fingerprint);
        assert_json(*state, report, "games.0.findings.0.inherited", "true");
        assert_json(*state, report, "games.0.findings.0.fails", "false");
    }
}

static void a_breach_that_the_scenario_lacks_is_not_inherited(void **state)
{
    write_stranded_game(*state);
    write_position(*state, "Saves/5.btl", FRENCH_TURN_5, FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 2") FAR_ENEMY);
    assert_lacks(output_of(*state, 1, "check --side French Saves/5.btl"), "The scenario itself");
    write_position(*state, "Scenarios/Heath.scn", FRENCH_TURN_1, FOOT("600", "2 1") FAR_ENEMY);
    assert_lacks(output_of(*state, 1, "check --side French --series Saves/2.btl Saves/5.btl"), "The scenario itself");
    write_file("typed.hexlog", "hexlog 1\nscenario Saves/2.btl\nphase French movement\n");
    assert_lacks(output_of(*state, 1, "check --side French typed.hexlog"), "The scenario itself");
}

static void a_ruling_by_the_turn_of_the_save_still_holds_and_can_uphold_it(void **state)
{
    write_stranded_game(*state);
    const char *scenario = read_file(*state, "Scenarios/Heath.scn");
    write_file("Scenarios/Heath.scn", replaced(*state, scenario, "The Heath", "Another"));
    const char *dated = json_text_at(*state, report_of(*state, "Saves/5.btl"), "games.0.findings.0.fingerprint");
    output_of(*state, 0, "decide %s upheld Saves/5.btl --rulings rulings.txt --by board --why agreed", dated);
    output_of(*state, 0, "check --write-baseline known.txt Saves/5.btl");
    write_file("Scenarios/Heath.scn", scenario);
    assert_lacks(report_of(*state, "Saves/5.btl"), dated);
    assert_contains(output_of(*state, 1, "check --rulings rulings.txt Saves/5.btl"), "Upheld (board");
    assert_json(*state, report_of(*state, "--baseline known.txt Saves/5.btl"), "games.0.findings.0.baseline", "true");
}

static const char *kept(struct fixture *fixture, const char *name, const char *clock, const char *guns)
{
    write_position(fixture, name, clock, format_text(fixture, "%s" FAR_ENEMY, guns));
    return CHECKED(fixture, "--side French --keep kept %s", name);
}

static void a_kept_game_forgets_the_attempts_that_were_given_up(void **state)
{
    write_heath(*state);
    assert_string_equal(kept(*state, "z.btl", FRENCH_TURN_1, BATTERY("3 8")), "clean");
    assert_string_equal(kept(*state, "y.btl", FRENCH_TURN_1, "1 1.4 2 1 6 0 2 262144 4 8\n"),
                        "violation 5 observed turn 1 1.4; ");
    assert_string_equal(kept(*state, "x.btl", FRENCH_TURN_1, "1 1.4 2 1 6 0 4 262144 3 6\n"), "clean");
    assert_string_equal(kept(*state, "w.btl", ALLIED_TURN_1, BATTERY("4 8")), "violation 5 observed turn 1 1.4; ");
    assert_string_equal(kept(*state, "a.btl", ALLIED_TURN_1, BATTERY("3 7")), "clean");
    assert_string_equal(kept(*state, "a.btl", FRENCH_TURN_2, BATTERY("3 7")), "clean");
    assert_string_equal(kept(*state, "a.btl", ALLIED_TURN_2, BATTERY("4 8")), "violation 5 observed turn 2 1.4; ");
    assert_contains(refusal_of(*state, "check --keep . a.btl"), "a folder of its own");
}

static const struct CMUnitTest tests[] = {
    TEST(the_last_line_answers_the_player),
    TEST(the_last_line_does_not_clear_what_was_not_checked),
    TEST(a_breach_of_the_scenario_is_one_line_with_one_fingerprint_and_fails_nothing),
    TEST(a_breach_that_the_scenario_lacks_is_not_inherited),
    TEST(a_ruling_by_the_turn_of_the_save_still_holds_and_can_uphold_it),
    TEST(a_kept_game_forgets_the_attempts_that_were_given_up),
};

const struct topic round_topic = {"round", tests, COUNT_OF(tests)};
