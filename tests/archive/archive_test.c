/* Folders, ZIP archives and lists of games, and the files that a run writes. */
#include "base/os/platform.h"
#include "base/text/wildcard.h"
#include "support/archive_files.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char no_rules[] = "<ruleset version=\"1\" name=\"historical\"/>\n";

static void a_folder_gives_its_games_in_order_and_counts_the_rest(void **state)
{
    write_file("club/b/two.hexlog", BREACH);
    write_file("club/a/mail.txt", "Dear board,\n" LAWFUL_GAME);
    write_file("club/c.hexlog", "not a log\n");
    write_file("club/cut.xml", "<?xml version=\"1.0\"?>\n<hexl");
    write_file("club/empty.bte", "");
    write_file("club/rules.xml", format_text(*state, "<?xml version=\"1.0\"?>\n<!-- <hexlog> -->\n%s", no_rules));
    write_file("club/README.md", "A log starts so:\n\n    hexlog 1\n");
    write_bytes("club/photo.png", "\x89PNG\0\0", 6);
    write_file("club/.git/objects/x.hexlog", "x");
    write_file("club/._c.hexlog", "x");
    assert_int_equal(mkfifo("club/pipe.hexlog", S_IRUSR), 0);
    assert_string_equal(games_of(*state, 2, "club"), "club/a/mail.txt clean; club/b/two.hexlog findings; club/c.hexlog "
                                                     "error; club/cut.xml error; club/empty.bte error; ");
    assert_contains(output_of(*state, 2, "check club/"),
                    "5 games: 1 clean, 1 with findings, 3 with errors; 4 other files skipped\n");
    assert_json(*state, output_of(*state, 2, "check --format json club"), "skipped", "4");
}

static void a_run_without_a_game_fails(void **state)
{
    write_file("club/notes.txt", "nothing yet\n");
    zip_up("photos.zip", "a.txt", "a");
    zip_up("photos.zip", "b.txt", "b");
    assert_contains(refusal_of(*state, "check club"), "no game was found (files skipped: 1)");
    assert_contains(refusal_of(*state, "check photos.zip"), "no game was found (files skipped: 2)");
    assert_contains(refusal_of(*state, "check --files-from %s", write_file("list", "")), "no game was found");
    assert_contains(refusal_of(*state, "check --exclude * %s", write_file("a.hexlog", BREACH)), "no game was found");
}

static void wildcards_fit_whole_names(void **state)
{
    (void)state;
    static const struct {
        const char *pattern, *path;
        bool fits;
    } cases[] = {
        {"old", "a/old", true},
        {"old", "a/bold", false},
        {"old/", "a/OLD", true},
        {"*.bak", "a/b.bak", true},
        {"*.bak", "a.bak/b", false},
        {"a/*", "a/b/c", false},
        {"a/**", "a/b/c", true},
        {"a/**/c", "a/c", true},
        {"a/**/c", "a/b/bc", false},
        {"a/**/c", "x/a/b/b/c", true},
        {"/a", "x/a", false},
        {"./a", "./a", true},
        {"t?.bte", "tä.bte", true},
        {"t[1-3].bte", "t4.bte", false},
        {"t[!1-3].bte", "t4.bte", true},
        {"a\\b", "a/b", true},
        {"*a*a*a*a*a*a*a*a*a*a*a*a*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", false},
        {"", "a", false},
        {"[", "[", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (wildcard_fits(cases[i].pattern, cases[i].path) != cases[i].fits)
            FAIL("%s and %s", cases[i].pattern, cases[i].path);
    }
    assert_true(wildcard_covers("old", "a/old/b"));
}

static void excluded_files_and_folders_are_left_out(void **state)
{
    write_file("club/old/a.hexlog", BREACH);
    write_file("club/new/old/a.hexlog", LAWFUL_GAME);
    write_file("club/new/b.hexlog.bak", BREACH);
    assert_string_equal(games_of(*state, 0, "--exclude /old --exclude *.bak club"), "club/new/old/a.hexlog clean; ");
    assert_string_equal(games_of(*state, 1, "--exclude old club"), "club/new/b.hexlog.bak findings; ");
    write_file("list", "club/old/a.hexlog\nclub/new/b.hexlog.bak\n");
    assert_string_equal(games_of(*state, 1, "--exclude old --files-from list"), "club/new/b.hexlog.bak findings; ");
}

static void a_list_names_games_and_folders(void **state)
{
    write_file("a game.hexlog", BREACH);
    write_file("club/b.hexlog", LAWFUL_GAME);
    write_file("notes.txt", "no game\n");
    write_file("list", "\xEF\xBB\xBF"
                       "club\r\n\r\nnotes.txt \r\na game.hexlog\r\ngone.txt");
    assert_string_equal(games_of(*state, 2, "--files-from list"),
                        "club/b.hexlog clean; a game.hexlog findings; gone.txt error; ");
    assert_contains(run_shell(*state, "hexlint check --files-from - <list").out, "3 games:");
    assert_contains(refusal_of(*state, "check --files-from - -"), "only once");
}

static void the_standard_input_may_be_a_log_or_a_zip(void **state)
{
    write_file("setup.hexlog", BREACH_SETUP);
    write_gzip("play.gz", "hexlog 1\nscenario setup.hexlog\n" BREACH_PLAY);
    zip_up("mail.zip", "game.hexlog", BREACH);
    struct run run = run_shell(*state, "cat play.gz | hexlint check --format short -");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "-:5:1: violation: 6 ");
    assert_int_equal(run_shell(*state, "cat mail.zip | hexlint check --jobs 2 - setup.hexlog").status, 1);
}

static void links_lead_nowhere_outside(void **state)
{
    write_file("running/a.hexlog", BREACH);
    write_file("club/b.hexlog", LAWFUL_GAME);
    assert_int_equal(symlink("../running/a.hexlog", "club/a.hexlog") | symlink(".", "club/loop") |
                         symlink("b.hexlog", "club/c.hexlog"),
                     0);
    assert_string_equal(games_of(*state, 0, "club"), "club/b.hexlog clean; club/c.hexlog clean; ");
    assert_int_equal(count_parts(run_hexlint(*state, "check club").err, "warning: this link was not followed"), 2);
}

static void games_in_a_zip_find_their_companions_in_it(void **state)
{
    zip_up("cup.zip", "Scenarios/Setup.hexlog", BREACH_SETUP);
    zip_up("cup.zip", "rules/cup.xml", "<ruleset version=\"1\" name=\"cup\" extends=\"base.xml\"/>");
    zip_up("cup.zip", "rules/base.xml", "<ruleset version=\"1\" name=\"base\" extends=\"historical\"/>");
    zip_up("cup.zip", "round 1\\a.hexlog", "hexlog 1\nruleset ../rules/cup.xml\nscenario setup.hexlog\n" BREACH_PLAY);
    const char *json = output_of(*state, 1, "check --format json --exclude Scenarios cup.zip");
    assert_json(*state, json, "games.0.path", "'cup.zip/round 1/a.hexlog'");
    assert_json(*state, json, "games.0.ruleset", "'cup'");
    assert_json(*state, json, "games.0.findings.0.line", "6");
    assert_json(*state, json, "skipped", "2");
    assert_string_equal(games_of(*state, 0, "cup.zip/Scenarios/Setup.hexlog"),
                        "cup.zip/Scenarios/Setup.hexlog clean; ");
}

static void saves_in_a_zip_are_a_series(void **state)
{
    static const char *const names[] = {"g/t1.bte",    "g/t2.bte",    "g/t3.bte",
                                        "g/Heath.map", "g/Heath.oob", "g/Heath.pdt"};
    write_three_saves(*state, "g");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        zip_file("game.zip", names[i]);
    const char *loose = output_of(*state, 1, "check --format json --series g");
    assert_json(*state, output_of(*state, 1, "check --format json --series game.zip"), "games.0.findings.0.fingerprint",
                json_at(*state, loose, "games.0.findings.0.fingerprint"));
    zip_up("game.zip", "hexlint.conf", "series = folder\n");
    assert_string_equal(games_of(*state, 1, "game.zip"), "game.zip/g findings; ");
}

static void a_zip_is_a_strangers_file(void **state)
{
    write_file("secret.hexlog", BREACH_SETUP);
    write_file("in/x", "");
    zip_up("in/a.zip", "up.hexlog", "hexlog 1\nscenario ../../secret.hexlog\n");
    zip_up("in/a.zip", "../../escaped.hexlog", BREACH);
    zip_up("in/a.zip", "own.hexlog", replaced(*state, BREACH, "hexlog 1\n", "hexlog 1\nruleset none.xml\n"));
    zip_up("in/a.zip", "none.xml", no_rules);
    assert_string_equal(
        games_of(*state, 2, "in"),
        "in/a.zip/__/__/escaped.hexlog findings; in/a.zip/own.hexlog incomplete; in/a.zip/up.hexlog error; ");
    struct run run = run_hexlint(*state, "check in");
    assert_contains(run.err, "lies outside the folders");
    assert_contains(run.out, "but the file \"none.xml\" that came with the game");

    zip_up("twice.zip", "a.hexlog", BREACH);
    zip_up("twice.zip", "./a.hexlog", LAWFUL_GAME);
    assert_contains(refusal_of(*state, "check twice.zip"), "two files of one name");
    struct buffer deep = {0};
    for (int i = 0; i <= LIMIT_FOLDER_DEPTH; i++)
        buffer_add(&deep, "d/");
    zip_up("deep.zip", format_text(*state, "%sa.hexlog", finish_text(*state, &deep)), BREACH);
    assert_contains(refusal_of(*state, "check deep.zip"), "nested more than");
}

static void a_zip_may_hold_mailed_turns_but_no_further_archive(void **state)
{
    zip_up("one.zip", "a.hexlog", BREACH);
    zip_up("two.zip", "a.hexlog", BREACH);
    zip_up("two.zip", "b.hexlog", BREACH);
    zip_file("all.zip", "one.zip");
    zip_file("all.zip", "two.zip");
    write_file("cut.zip", "PK\3\4 and no more");
    assert_string_equal(games_of(*state, 2, "."),
                        "all.zip/one.zip findings; all.zip/two.zip error; cut.zip error; one.zip findings; "
                        "two.zip/a.hexlog findings; two.zip/b.hexlog findings; ");
}

static void a_zipped_vassal_log_finds_its_module_beside_the_zip(void **state)
{
    const char *samples = source_path(*state, "samples/vassal");
    assert_int_equal(
        run_shell(*state, format_text(*state, "cp '%s/mail-1.vlog' '%s/mill.vmod' .", samples, samples)).status, 0);
    zip_file("mail.zip", "mail-1.vlog");
    assert_string_equal(games_of(*state, 3, "--umpire mail.zip"), "mail.zip/mail-1.vlog incomplete; ");
}

static void two_thousand_games_give_the_same_with_any_number_of_jobs(void **state)
{
    enum { GAMES = 2000, DAMAGED_ONE_IN = 100, WITH_OWN_RULES = 2 * LIMIT_SHARED_RULESETS };
    static const char *const damages[] = {"", "hexlog 1\n", "\x1F\x8B\x08 cut", BREACH "move nobody 1,1\n"};
    for (int i = 0; i < GAMES; i++) {
        const char *text = i % 2 ? BREACH : LAWFUL_GAME;
        if (i % DAMAGED_ONE_IN == 0) {
            text = damages[(size_t)i / DAMAGED_ONE_IN % COUNT_OF(damages)];
        } else if (i < WITH_OWN_RULES && i % 4 != 0) {
            write_file(format_text(*state, "cup/r%d/%d.xml", i % 7, i),
                       "<ruleset version=\"1\" name=\"own\" extends=\"historical\"/>");
            text = replaced(*state, text, "hexlog 1\n", format_text(*state, "hexlog 1\nruleset %d.xml\n", i));
        }
        write_file(format_text(*state, "cup/r%d/g%d.hexlog", i % 7, i), text);
    }
    static const char *const formats[] = {"json", "sarif", "junit", "csv", "github"};
    static const char call[] = "check cup --statistics --jobs %d --output json=%d.json --output sarif=%d.sarif "
                               "--output junit=%d.junit --output csv=%d.csv --output github=%d.github";
    struct run one = run_hexlint(*state, call, 1, 1, 1, 1, 1, 1);
    struct run eight = run_hexlint(*state, call, 8, 8, 8, 8, 8, 8);
    assert_int_equal(one.status, 2);
    assert_int_equal(eight.status, 2);
    assert_contains(one.out, "2000 games: 980 clean, 1000 with findings, 20 with errors");
    for (int i = 0; i < GAMES; i += DAMAGED_ONE_IN)
        assert_contains(one.err, format_text(*state, "cup/r%d/g%d.hexlog:", i % 7, i));
    assert_true(strcmp(one.out, eight.out) == 0 && strcmp(one.err, eight.err) == 0);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        assert_true(strcmp(read_file(*state, format_text(*state, "1.%s", formats[i])),
                           read_file(*state, format_text(*state, "8.%s", formats[i]))) == 0);
}

static void only_a_terminal_gets_a_progress_bar(void **state)
{
    write_file("club/a.hexlog", LAWFUL_GAME);
    write_file("club/b.hexlog", LAWFUL_GAME);
    const char *screen = terminal_output_of(*state, "TERM=xterm NO_COLOR=1", "check club");
    assert_contains(screen, "] 1 of 2\r");
    assert_contains(screen, " \rclub/b.hexlog: clean");
    assert_lacks(terminal_output_of(*state, "TERM=dumb", "check club"), " of 2");
    assert_string_equal(run_hexlint(*state, "check club").err, "");
}

static size_t count_files(struct fixture *fixture, const char *folder)
{
    size_t count = 0;
    for (const char **name = platform_list_folder(&fixture->arena, folder); name && *name; name++)
        count++;
    return count;
}

static void ctrl_c_leaves_the_old_report(void **state)
{
    enum { PAUSE_MILLISECONDS = 10, MOST_PAUSES = 6000, FILES_WHILE_RUNNING = 4 };
    struct fixture *fixture = *state;
    write_file("out/a.json", "the old report");
    write_file("a.hexlog", BREACH);
    assert_int_equal(mkfifo("endless", S_IRUSR), 0);
    assert_true(signal(SIGINT, SIG_DFL) != SIG_ERR);
    start_in_background(fixture, "check --output json=out/a.json --output html=out/a.html a.hexlog a.hexlog endless");
    for (int i = 0; i < MOST_PAUSES && count_files(fixture, "out") < FILES_WHILE_RUNNING; i++)
        platform_sleep(PAUSE_MILLISECONDS);
    assert_int_equal(count_files(fixture, "out"), FILES_WHILE_RUNNING);
    int status = 0;
    assert_int_equal(kill(fixture->background, SIGINT), 0);
    assert_int_equal(waitpid(fixture->background, &status, 0), fixture->background);
    fixture->background = 0;
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_string_equal(read_file(fixture, "out/a.json"), "the old report");
    assert_int_equal(count_files(fixture, "out"), 1);
}

static void a_full_disk_leaves_the_old_reports(void **state)
{
    write_file("out/a.sarif", "the old report");
    write_file("a.hexlog", BREACH);
    /* A build for coverage must write neither its counts nor its complaints to a file under this limit. */
    struct run run = run_shell(
        *state, "(ulimit -f 2; unset LLVM_PROFILE_FILE; hexlint check --format short --output "
                "short=out/small --output sarif=out/a.sarif a.hexlog a.hexlog >/dev/null; echo status $?) 2>&1 | cat");
    assert_contains(run.out, "\nstatus 2\n");
    assert_contains(run.out, "out/a.sarif: error: cannot write the file");
    assert_string_equal(read_file(*state, "out/a.sarif"), "the old report");
    assert_int_equal(count_files(*state, "out"), 1);
}

static void a_report_never_takes_the_place_of_an_input(void **state)
{
    write_file("club/a.hexlog", BREACH);
    assert_contains(refusal_of(*state, "check --output json=club/a.hexlog club"), "will not be overwritten");
    assert_contains(refusal_of(*state, "check --write-baseline club/a.hexlog club"), "will not be overwritten");
    assert_contains(refusal_of(*state, "check --output json=x --output csv=./x club"), "written twice");
    assert_contains(refusal_of(*state, "check --output json=club club"), "is a folder");
    assert_contains(refusal_of(*state, "check --output json=none/x club"), "cannot write the file");
    assert_contains(refusal_of(*state, "check --output x.json club"), "FORMAT=FILE");
    assert_contains(refusal_of(*state, "check --output serif=x club"), "did you mean \"sarif\"");
    assert_contains(refusal_of(*state, "check --format html club"), "--output html=FILE");
    assert_string_equal(read_file(*state, "club/a.hexlog"), BREACH);
    for (int i = 0; i < 2; i++)
        assert_contains(output_of(*state, 1,
                                  "check --output junit=club/r.xml --output csv=club/r.csv --output text=club/r.txt "
                                  "--output json=- club"),
                        "\"games\"");
    assert_string_equal(games_of(*state, 1, "club"), "club/a.hexlog findings; ");
}

static void a_pipe_is_written_to_and_stays_a_pipe(void **state)
{
    write_file("a.hexlog", BREACH);
    assert_int_equal(mkfifo("pipe", S_IRUSR | S_IWUSR), 0);
    assert_contains(run_shell(*state, "cat pipe & hexlint check --output csv=pipe a.hexlog >/dev/null; wait").out,
                    "game,verdict,");
    assert_int_equal(platform_file_kind("pipe"), FILE_SPECIAL);
}

static const char *pages_of_the_board(struct fixture *fixture)
{
    return run_shell(fixture, "cat board-games/* | grep -o -e '<title>.*hexlint</title>' -e '^mine' | sort").out;
}

static void a_report_drops_the_pages_of_games_that_are_gone(void **state)
{
    write_file("cup/a.hexlog", replaced(*state, BREACH, "map", "title Stays\nmap"));
    write_file("cup/b.hexlog", replaced(*state, BREACH, "map", "title Goes\nmap"));
    write_file("board-games/notes.html", "mine\n");
    write_file("board-games/0123abcd.html", "mine\n");
    output_of(*state, 1, "check --output html=board.html cup");
    output_of(*state, 2, "check --output html=board.html --exclude *.hexlog cup");
    output_of(*state, 2, "check --output html=board.html --output csv=/dev/full --exclude b.hexlog cup");
    assert_contains(pages_of_the_board(*state), "Goes");

    output_of(*state, 1, "check --output html=board.html --exclude b.hexlog cup");
    const char *pages = pages_of_the_board(*state);
    assert_lacks(pages, "Goes");
    assert_contains(pages, "Stays");
    assert_int_equal(count_parts(pages, "mine"), 2);
}

static const struct CMUnitTest tests[] = {
    TEST(a_report_drops_the_pages_of_games_that_are_gone),
    TEST(a_folder_gives_its_games_in_order_and_counts_the_rest),
    TEST(a_run_without_a_game_fails),
    TEST(wildcards_fit_whole_names),
    TEST(excluded_files_and_folders_are_left_out),
    TEST(a_list_names_games_and_folders),
    TEST(the_standard_input_may_be_a_log_or_a_zip),
    TEST(links_lead_nowhere_outside),
    TEST(games_in_a_zip_find_their_companions_in_it),
    TEST(saves_in_a_zip_are_a_series),
    TEST(a_zip_is_a_strangers_file),
    TEST(a_zip_may_hold_mailed_turns_but_no_further_archive),
    TEST(a_zipped_vassal_log_finds_its_module_beside_the_zip),
    TEST(two_thousand_games_give_the_same_with_any_number_of_jobs),
    TEST(only_a_terminal_gets_a_progress_bar),
    TEST(ctrl_c_leaves_the_old_report),
    TEST(a_full_disk_leaves_the_old_reports),
    TEST(a_report_never_takes_the_place_of_an_input),
    TEST(a_pipe_is_written_to_and_stays_a_pipe),
};

const struct topic archive_topic = {"archive", tests, COUNT_OF(tests)};
