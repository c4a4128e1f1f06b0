/* A save that is dropped on the program: the questions, what is remembered, and the report. */
#include "support/program.h"
#include "support/save_files.h"

#define ARMIES FOOT("500", "2 2") JAEGERS("400", "3 2") COUNTER("3.1.1", "16", "300", "0", "20 5")

static const char book[] = "home/hexlint/games.txt";
static const char side_question[] = "Your side, French or Allied";
static const char game_question[] = "Which game is it?";

static struct run drop(struct bench *bench, const char *name, const char *typed)
{
    return run_with_input(bench, format_text(bench, "XDG_CONFIG_HOME=%s/home BROWSER=/bin/echo", bench->folder), typed,
                          format_text(bench, "%s/%s", bench->folder, name));
}

static const char *save(struct bench *bench, const char *name, const char *clock)
{
    return write_file(name, as_mailed(bench, heath_position(bench, clock, ARMIES)));
}

static const char *report_of(struct bench *bench, const char *name)
{
    return read_file(bench, format_text(bench, "home/hexlint/reports/%s.html", name));
}

static void begin_as_french(struct bench *bench)
{
    write_heath(bench);
    assert_int_equal(drop(bench, save(bench, "t1.bte", FRENCH_TURN_1), "French\nadvanced\n\n").status, 0);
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
               format_text(*state, "French\r\n\r\n \"%s\" \r\n", ((struct bench *)*state)->folder));
    assert_contains(run.out, side_question);
    assert_int_equal(run.status, 0);
}

static void several_saves_are_one_game(void **state)
{
    struct bench *bench = *state;
    begin_as_french(bench);
    save(bench, "t2.bte", FRENCH_TURN_2);
    struct run run = drop(bench, format_text(bench, "t1.bte %s/t2.bte", bench->folder), "\n");
    assert_contains(run.out, game_question);
    assert_int_equal(run.status, 0);
    assert_contains(report_of(bench, "t2.bte"), "gap");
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
    output_of(*state, 0, "check --output html=closed.html %s/solo.xml", ((struct bench *)*state)->folder);
    assert_string_equal(report_of(*state, "solo.xml"), read_file(*state, "closed.html"));
}

static void a_damaged_book_is_named_and_left_alone(void **state)
{
    static const char *const cases[][3] = {{"version = 1", "version = 2", "games.txt:2:1: error: unknown version"},
                                           {"version = 1", "", "\"version = 1\" is missing"},
                                           {"side = ", "sied = ", "did you mean \"side\"?"},
                                           {"side = French", "", "needs a \"file\" and a \"side\""},
                                           {"turn = 1", "turn = x", "takes a number"},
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
    struct bench *bench = *state;
    write_file("game.hexlog", read_file(bench, source_path(bench, "samples/millbrook-breaches.hexlog")));
    struct run run = run_with_input(bench, format_text(bench, "HOME=%s BROWSER=./none", bench->folder), "umpire\n\n",
                                    "open game.hexlog");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "/.config/hexlint/reports/game.hexlog.html\nNo browser could be started");
    assert_lacks(run.out, "Press Enter");
    assert_contains(refusal_of(bench, "open game.hexlog"), "no home folder");
}

static void a_german_player_is_asked_in_german(void **state)
{
    struct bench *bench = *state;
    write_heath(bench);
    struct run run =
        run_with_input(bench, format_text(bench, "HOME=%s BROWSER=/bin/true LC_ALL=de_DE.UTF-8", bench->folder),
                       "Franzosen\n\n\nnochmal\nSchiedsrichter\n\n\n",
                       format_text(bench, "%s/%s", bench->folder, save(bench, "t1.bte", FRENCH_TURN_1)));
    assert_int_equal(count_parts(run.out, "Ihre Seite, Franzosen oder Alliierte"), 2);
    assert_contains(run.out, "Prüfung als Franzosen, nach dem Regelwerk historical.");
    assert_contains(run.out, "Prüfung als Schiedsrichter");
    assert_lacks(run.out, "Enter");
    assert_contains(read_file(bench, ".config/hexlint/games.txt"), "side = umpire\n");
    assert_contains(read_file(bench, ".config/hexlint/reports/t1.bte.html"), "lang=\"de\"");
}

static const struct CMUnitTest tests[] = {
    TEST(a_save_is_asked_about_once),
    TEST(only_the_word_umpire_shows_both_armies),
    TEST(a_renamed_save_needs_one_key),
    TEST(another_game_of_the_scenario_never_gets_the_side_unasked),
    TEST(a_game_that_starts_again_is_asked_about),
    TEST(slips_are_asked_again_and_a_wrong_folder_is_not_kept),
    TEST(several_saves_are_one_game),
    TEST(what_cannot_be_read_is_refused_before_any_question),
    TEST(a_game_without_fog_needs_no_answers_and_keeps_its_deal),
    TEST(a_damaged_book_is_named_and_left_alone),
    TEST(the_command_does_not_wait_and_does_without_a_browser),
    TEST(a_german_player_is_asked_in_german),
};

const struct topic open_topic = {"open", tests, COUNT_OF(tests)};
