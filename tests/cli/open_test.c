/* A save that is dropped on the program: the questions, what is remembered, and the report. */
#include "support/archive_files.h"
#include "support/save_files.h"

#include <stdio.h>

#define ARMIES FOOT("500", "2 2") JAEGERS("400", "3 2") COUNTER("3.1.1", "16", "300", "0", "20 5")

static const char book[] = "home/hexlint/games.txt";
static const char side_question[] = "Your side, French or Allied";
static const char game_question[] = "Which game is it?";

static struct run drop(struct fixture *fixture, const char *name, const char *typed)
{
    return run_with_input(fixture, format_text(fixture, "XDG_CONFIG_HOME=%s/home BROWSER=/bin/echo", fixture->folder),
                          typed, format_text(fixture, "%s/%s", fixture->folder, name));
}

static const char *save(struct fixture *fixture, const char *name, const char *clock)
{
    return write_file(name, as_mailed(fixture, heath_position(fixture, clock, ARMIES)));
}

static const char *report_of(struct fixture *fixture, const char *name)
{
    return read_file(fixture, format_text(fixture, "home/hexlint/reports/%s.html", name));
}

static void begin_as_french(struct fixture *fixture)
{
    write_heath(fixture);
    assert_int_equal(drop(fixture, save(fixture, "t1.bte", FRENCH_TURN_1), "French\nadvanced\n\n").status, 0);
}

static void a_save_is_asked_about_once(void **state)
{
    write_heath(*state);
    struct run first = drop(*state, save(*state, "game.bte", FRENCH_TURN_1), "f\nadvanced\n\n");
    assert_contains(first.out, side_question);
    assert_contains(first.out, "beginner");
    assert_lacks(first.out, "-terms");
    /* The second time, the browser prints it. */
    assert_int_equal(count_parts(first.out, "/home/hexlint/reports/game.bte.html\n"), 2);
    assert_contains(first.out, "Press Enter to close");
    assert_contains(read_file(*state, book), "version = 1\n");

    struct run later = drop(*state, save(*state, "game.bte", FRENCH_TURN_2), "");
    assert_int_equal(later.status, 0);
    assert_true(text_starts_with(later.out, "\nChecking as French, by the rule set advanced."));
    assert_lacks(report_of(*state, "game.bte"), "Ghost");
}

static void only_the_word_umpire_shows_both_armies(void **state)
{
    write_heath(*state);
    write_file("hexlint.conf", "umpire = yes\n");
    struct run run = drop(*state, write_position(*state, "plain.btl", FRENCH_TURN_1, ARMIES), "\n \nu\nboth\n");
    assert_int_equal(run.status, 2);
    assert_int_equal(count_parts(run.out, side_question), 5);
    assert_false(file_exists("home/hexlint/reports/plain.btl.html"));
    drop(*state, "plain.btl", "french\n\n\n");
    assert_lacks(report_of(*state, "plain.btl"), "Ghost");
    drop(*state, "plain.btl", "again\numpire\n\n\n");
    assert_contains(report_of(*state, "plain.btl"), "Ghost");
}

static void a_renamed_save_needs_one_key(void **state)
{
    begin_as_french(*state);
    struct run run = drop(*state, save(*state, "T2(1).bte", FRENCH_TURN_2), "\n");
    assert_contains(run.out, "1  t1.bte, as French, by the rule set advanced");
    assert_lacks(run.out, side_question);
    assert_int_equal(run.status, 0);
    assert_lacks(drop(*state, "T2(1).bte", "").out, game_question);
}

static void another_game_of_the_scenario_never_gets_the_side_unasked(void **state)
{
    static const char *const others[][2] = {{"mirror.bte", FRENCH_TURN_2}, {"t1.bte", ALLIED_TURN_1}};
    begin_as_french(*state);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        struct run run = drop(*state, save(*state, others[i][0], others[i][1]), "");
        assert_contains(run.out, game_question);
        assert_lacks(run.out, "Checking as");
    }
    assert_lacks(drop(*state, "mirror.bte", "\n\n").out, "Checking as");
    assert_contains(drop(*state, "mirror.bte", "new\nAllied\n\n\n").out, "Checking as Allied");
    /* With both sides known, Enter no longer chooses. */
    assert_lacks(drop(*state, save(*state, "t2.bte", FRENCH_TURN_2), "\n\n").out, "Checking as");
    assert_contains(drop(*state, "t2.bte", "2\n").out, "Checking as French");
}

static void a_game_that_starts_again_is_asked_about(void **state)
{
    write_heath(*state);
    drop(*state, save(*state, "game.bte", FRENCH_TURN_2), "French\n\n\n");
    struct run run = drop(*state, save(*state, "game.bte", FRENCH_TURN_1), "\n");
    assert_contains(run.out, game_question);
    assert_lacks(run.out, "Checking as");
}

static void slips_are_asked_again_and_a_wrong_folder_is_not_kept(void **state)
{
    write_heath(*state);
    struct run run = drop(*state, save(*state, "mail/t1.bte", FRENCH_TURN_1), "French\nhistorcal\n1\nnowhere\n\n");
    assert_contains(run.out, "did you mean \"historical\"?");
    assert_contains(run.out, "There is no such folder.");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "cannot find the");
    assert_contains(run.out, "Press Enter to close");
    run = drop(*state, "mail/t1.bte",
               format_text(*state, "French\r\n\r\n \"%s\" \r\n", ((struct fixture *)*state)->folder));
    assert_contains(run.out, side_question);
    assert_int_equal(run.status, 0);
}

static void several_saves_are_one_game(void **state)
{
    struct fixture *fixture = *state;
    begin_as_french(fixture);
    save(fixture, "t2.bte", FRENCH_TURN_2);
    struct run run = drop(fixture, format_text(fixture, "t1.bte %s/t2.bte", fixture->folder), "\n");
    assert_contains(run.out, game_question);
    assert_int_equal(run.status, 0);
    assert_contains(report_of(fixture, "t2.bte"), "gap");
}

static const char *save_guns(struct fixture *fixture, const char *name, const char *clock, const char *guns)
{
    return write_file(name,
                      as_mailed(fixture, heath_position(fixture, clock, format_text(fixture, "%s" ARMIES, guns))));
}

static void the_save_that_is_mailed_is_judged_against_the_one_that_came(void **state)
{
    struct fixture *fixture = *state;
    write_heath(fixture);
    assert_int_equal(drop(fixture, save_guns(fixture, "t2.bte", FRENCH_TURN_2, BATTERY("3 8")), "French\n\n\n").status,
                     0);
    struct run run = drop(fixture, save_guns(fixture, "t2.bte", ALLIED_TURN_2, BATTERY("4 8")), "\n");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "t2.bte: violation: 5 guns-in-chateau");
    assert_contains(run.out, "\nBefore you mail, look at rule 5, Battery at 4,8.\n\nPress Enter to close");
    run = drop(fixture, save_guns(fixture, "t2.bte", ALLIED_TURN_2, BATTERY("3 7")), "");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "\nNothing found.\n");
    /* Another game of the scenario has saves of its own. */
    run = drop(fixture, save_guns(fixture, "other.bte", ALLIED_TURN_2, BATTERY("4 8")), "new\nFrench\n\n\n");
    assert_contains(run.out, "Nothing found in this position");
}

static void a_zip_archive_of_saves_is_one_game_and_is_kept(void **state)
{
    struct fixture *fixture = *state;
    write_heath(fixture);
    zip_file("mail.zip", save_guns(fixture, "b.bte", FRENCH_TURN_1, BATTERY("3 8")));
    zip_file("mail.zip", save_guns(fixture, "a.bte", ALLIED_TURN_1, BATTERY("4 8")));
    zip_file("mail.zip", save_guns(fixture, "c.bte", FRENCH_TURN_2, BATTERY("4 8")));
    struct run run = drop(fixture, "mail.zip", "French\n\n\n");
    assert_contains(run.out, side_question);
    assert_contains(run.out, "violation: 5 guns-in-chateau");
    run = drop(fixture, save_guns(fixture, "t2.bte", ALLIED_TURN_2, BATTERY("3 8")), "1\n");
    assert_contains(run.out, "\nNothing found.\n");
}

static void the_hours_of_night_are_asked_for_if_the_files_lack_them(void **state)
{
    static const char night_question[] = "When does night begin and end?";
    struct fixture *fixture = *state;
    write_heath(fixture);
    assert_lacks(drop(fixture, save(fixture, "day.bte", FRENCH_TURN_2), "French\n\n\n").out, night_question);
    assert_int_equal(remove("Heath.pdt"), 0);
    struct run run = drop(fixture, save(fixture, "t9.bte", "19 30 0 0 9"), "1\ndusk\n19 - 5.30\n");
    assert_int_equal(count_parts(run.out, night_question), 2);
    assert_contains(run.out, "would break 3");
    assert_contains(read_file(fixture, book), "night = 19:00 05:30\n");
    run = drop(fixture, "t9.bte", "again\nFrench\n\n\n\n");
    assert_int_equal(count_parts(run.out, night_question), 1);
    assert_int_equal(run.status, 0);
    assert_lacks(drop(fixture, "t9.bte", "").out, night_question);
}

static void answers_without_a_folder_of_copies_still_hold(void **state)
{
    begin_as_french(*state);
    write_file(book, replaced(*state, read_file(*state, book), "copies = game-1\n", ""));
    assert_true(text_starts_with(drop(*state, "t1.bte", "").out, "\nChecking as French"));
    assert_contains(read_file(*state, book), "copies = game-2\n");
}

static void what_cannot_be_read_is_refused_before_any_question(void **state)
{
    static const char *const names[] = {"missing.bte", "damaged.bte", "letter.txt"};
    write_file("letter.txt", "Your turn.\n");
    write_file("damaged.bte", "PEM Header\n0\n11\n");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct run run = drop(*state, names[i], "French\n\n\n");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, names[i]);
        assert_true(text_starts_with(run.out, "\nPress Enter to close"));
    }
}

static void a_game_without_fog_needs_no_answers_and_keeps_its_deal(void **state)
{
    const char *roster = source_path(*state, "samples/trench/roster.hexlog");
    output_of(*state, 0, "solo deal --seed 1 %s -o solo.xml", roster);
    struct run run = drop(*state, "solo.xml", "");
    assert_int_equal(run.status, 0);
    assert_lacks(run.out, "Your side");
    assert_false(file_exists(book));
    output_of(*state, 0, "check --output html=closed.html %s/solo.xml", ((struct fixture *)*state)->folder);
    assert_string_equal(report_of(*state, "solo.xml"), read_file(*state, "closed.html"));
}

static void a_damaged_book_is_named_and_left_alone(void **state)
{
    static const char *const cases[][3] = {{"version = 1", "version = 2", "games.txt:2:1: error: unknown version"},
                                           {"version = 1", "", "\"version = 1\" is missing"},
                                           {"side = ", "sied = ", "did you mean \"side\"?"},
                                           {"side = French", "", "needs a \"file\" and a \"side\""},
                                           {"turn = 1", "turn = x", "takes a number"},
                                           {"copies = game-1", "copies = ../x", "bare name"},
                                           {"copies = game-1", "night = late", "takes two times"},
                                           {"[game]", "", "expected \"[game]\""}};
    begin_as_french(*state);
    const char *sound = read_file(*state, book);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *damaged = replaced(*state, sound, cases[i][0], cases[i][1]);
        write_file(book, damaged);
        assert_contains(drop(*state, "t1.bte", "").err, cases[i][2]);
        assert_string_equal(read_file(*state, book), damaged);
    }
    write_file(book, format_text(*state, "\xEF\xBB\xBF%s", replaced(*state, sound, "\n", "\r\n")));
    assert_int_equal(drop(*state, "t1.bte", "").status, 0);
}

static void the_command_does_not_wait_and_does_without_a_browser(void **state)
{
    struct fixture *fixture = *state;
    write_file("game.hexlog", read_file(fixture, source_path(fixture, "samples/millbrook-breaches.hexlog")));
    struct run run = run_with_input(fixture, format_text(fixture, "HOME=%s BROWSER=./none", fixture->folder),
                                    "umpire\n\n", "open game.hexlog");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "/.config/hexlint/reports/game.hexlog.html\nNo browser could be started");
    assert_lacks(run.out, "Press Enter");
    assert_contains(refusal_of(fixture, "open game.hexlog"), "no home folder");
}

static void a_german_player_is_asked_in_german(void **state)
{
    struct fixture *fixture = *state;
    write_heath(fixture);
    struct run run =
        run_with_input(fixture, format_text(fixture, "HOME=%s BROWSER=/bin/true LC_ALL=de_DE.UTF-8", fixture->folder),
                       "Franzosen\n\n\nnochmal\nSchiedsrichter\n\n\n",
                       format_text(fixture, "%s/%s", fixture->folder, save(fixture, "t1.bte", FRENCH_TURN_1)));
    assert_int_equal(count_parts(run.out, "Ihre Seite, Franzosen oder Alliierte"), 2);
    assert_contains(run.out, "Prüfung als Franzosen, nach dem Regelwerk historical.");
    assert_contains(run.out, "Prüfung als Schiedsrichter");
    assert_lacks(run.out, "Enter");
    assert_contains(read_file(fixture, ".config/hexlint/games.txt"), "side = umpire\n");
    assert_contains(read_file(fixture, ".config/hexlint/reports/t1.bte.html"), "lang=\"de\"");
}

static const struct CMUnitTest tests[] = {
    TEST(a_save_is_asked_about_once),
    TEST(only_the_word_umpire_shows_both_armies),
    TEST(a_renamed_save_needs_one_key),
    TEST(another_game_of_the_scenario_never_gets_the_side_unasked),
    TEST(a_game_that_starts_again_is_asked_about),
    TEST(slips_are_asked_again_and_a_wrong_folder_is_not_kept),
    TEST(several_saves_are_one_game),
    TEST(the_save_that_is_mailed_is_judged_against_the_one_that_came),
    TEST(a_zip_archive_of_saves_is_one_game_and_is_kept),
    TEST(the_hours_of_night_are_asked_for_if_the_files_lack_them),
    TEST(answers_without_a_folder_of_copies_still_hold),
    TEST(what_cannot_be_read_is_refused_before_any_question),
    TEST(a_game_without_fog_needs_no_answers_and_keeps_its_deal),
    TEST(a_damaged_book_is_named_and_left_alone),
    TEST(the_command_does_not_wait_and_does_without_a_browser),
    TEST(a_german_player_is_asked_in_german),
};

const struct topic open_topic = {"open", tests, COUNT_OF(tests)};
