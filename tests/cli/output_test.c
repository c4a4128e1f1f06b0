/* What a command may replace, and what a replaced file keeps. */
#include "base/os/platform.h"
#include "support/archive_files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void shell(struct fixture *fixture, const char *line)
{
    struct run run = run_shell(fixture, line);
    if (run.status != 0)
        FAIL("\"%s\" ended with %d:\n%s%s", line, run.status, run.out, run.err);
}

/* `call` ends where the name of its output begins. It is tried with the input's own path, and with both kinds of
 * link under the name `alias`. */
static void assert_kept(struct fixture *fixture, const char *input, const char *call, const char *alias)
{
    shell(fixture, format_text(fixture, "cp %s before", input));
    refusal_of(fixture, "%s./%s", call, input);
    for (int is_symbolic = 0; is_symbolic <= 1; is_symbolic++) {
        assert_int_equal((is_symbolic ? symlink : link)(input, alias), 0);
        assert_contains(refusal_of(fixture, "%s%s", call, alias), "input");
        assert_int_equal(unlink(alias), 0);
    }
    shell(fixture, format_text(fixture, "cmp %s before && test -z \"$(find . -name '*.tmp')\"", input));
}

static void no_output_replaces_a_companion(void **state)
{
    static const char *const cases[][2] = {
        {"tiller/Maps/Orchard.map", "--umpire tiller/my-turn.bte"},
        {"tiller/OOBs/Orchard.oob", "--umpire tiller/my-turn.bte"},
        {"tiller/Data/Orchard.pdt", "--umpire --series tiller/Scenarios tiller/Saves"},
        {"dialects/chat.txt", "dialects/chat.hexlog"},
        {"tiled/ground.tsx", "tiled/ashford.tmx"},
        {"vassal/mill.vmod", "--mapping vassal/mill-mapping.xml vassal/mail-1.vlog"},
        {"vassal/mill-mapping.xml", "--mapping vassal/mill-mapping.xml vassal/mail-1.vlog"},
        {"delaguerre/sheets/f1.csv", "--series delaguerre/sheets"},
        {"mail.bin", "mail.bin/a.hexlog"},
    };
    struct fixture *fixture = *state;
    shell(fixture, format_text(fixture, "cp -R '%s'/* . && chmod -R u+w .", source_path(fixture, "samples")));
    zip_up("mail.bin", "a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_kept(fixture, cases[i][0], format_text(fixture, "check %s --output json=", cases[i][1]), "out");
        assert_kept(fixture, cases[i][0], format_text(fixture, "check %s --write-baseline ", cases[i][1]), "out");
        assert_kept(fixture, cases[i][0], format_text(fixture, "convert %s --force -o ", cases[i][1]), "out.hexlog");
    }
    assert_kept(fixture, "vassal/mill.vmod", "new mapping --module vassal/mill.vmod --force -o ", "out");
    assert_kept(fixture, "trench/roster.hexlog", "solo deal trench/roster.hexlog --force -o ", "out.hexlog");
}

static void nor_what_a_worker_or_a_config_reads(void **state)
{
    static const char *const inputs[] = {"cup/base.xml", "cup/club.xml", "cup/minutes", "hexlint.conf"};
    write_file("cup/base.xml", "<ruleset version=\"1\" name=\"base\" extends=\"beginner\"/>");
    write_file("cup/club.xml", "<ruleset version=\"1\" name=\"club\" extends=\"base.xml\"/>");
    write_file("cup/minutes", "version = 1\n");
    write_file("hexlint.conf", "rulings = cup/minutes\n");
    write_file("cup/a.hexlog", BREACH);
    write_file("cup/z.hexlog", BREACH_SETUP "ruleset club.xml\n" BREACH_PLAY);
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        assert_kept(*state, inputs[i], "check --jobs 4 cup --output sarif=other --output csv=", "out");
    assert_false(file_exists("other"));
}

static void nor_the_file_behind_the_standard_input(void **state)
{
    write_file("a.hexlog", BREACH);
    assert_int_equal(run_shell(*state, "hexlint convert - --force -o a.hexlog <a.hexlog").status, 2);
    assert_string_equal(read_file(*state, "a.hexlog"), BREACH);
}

static void a_page_that_a_game_reads_is_neither_replaced_nor_removed(void **state)
{
    write_file("a.hexlog", BREACH);
    write_file("b.hexlog", BREACH);
    output_of(*state, 1, "check a.hexlog b.hexlog --output html=index.html");
    shell(*state, "mkdir before && cp index*/*.html before && "
                  "{ printf 'hexlog 1\\nmap 9 9\\n'; for page in index*/*.html; do "
                  "echo \"transcript vassal $page\"; done; } >reader.hexlog");
    write_file("c.hexlog", BREACH);
    assert_contains(refusal_of(*state, "check a.hexlog reader.hexlog --output html=index.html"), "is an input");
    run_hexlint(*state, "check c.hexlog reader.hexlog --output html=index.html");
    assert_contains(read_file(*state, "index.html"), "c.hexlog");
    shell(*state, "for page in before/*; do cmp $page index*/${page#*/} || exit; done");
}

static void a_picture_does_not_replace_the_rule_set(void **state)
{
    static const char rules[] = "<ruleset version=\"1\" name=\"club\" extends=\"historical\"/>";
    static const char call[] = "rules --ruleset club.xml --select 6 --format markdown --pictures pictures";
    write_file("club.xml", rules);
    output_of(*state, 0, call);
    shell(*state, "set -- pictures/*; ln -sf ../club.xml $1");
    assert_contains(refusal_of(*state, call), "is an input");
    assert_string_equal(read_file(*state, "club.xml"), rules);
}

static void reports_among_the_games_can_be_written_again(void **state)
{
    write_file("cup/a.hexlog", BREACH);
    write_three_saves(*state, "cup/saves");
    write_file("cup/saves/hexlint.conf", "series = folder\n");
    for (int i = 0; i < 2; i++) {
        output_of(*state, 0,
                  "check cup --umpire --write-baseline cup/known --output junit=cup/r.xml --output csv=cup/saves/r.csv "
                  "--output short=cup/saves/r.txt --output html=cup/r.html");
        output_of(*state, 0, "convert --umpire --series cup/saves --force -o cup/saves/all.xml");
    }
}

static void only_force_replaces_a_file(void **state)
{
    static const char *const calls[] = {"convert a.hexlog", "new hex", "solo deal roster.hexlog"};
    write_file("a.hexlog", BREACH);
    output_of(*state, 0, "new trench -o roster.hexlog");
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        write_file("out.hexlog", "mine");
        struct run run = run_hexlint(*state, "%s -o out.hexlog", calls[i]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "--force replaces it");
        assert_string_equal(run.out, "");
        assert_string_equal(read_file(*state, "out.hexlog"), "mine");
        output_of(*state, 0, "%s --force -o out.hexlog", calls[i]);
        assert_contains(read_file(*state, "out.hexlog"), "hexlog 1");
    }
}

static unsigned mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
}

static void a_replaced_file_keeps_its_mode_and_its_links(void **state)
{
    static const char *const calls[] = {"convert a.hexlog --force -o ", "check a.hexlog --write-baseline ",
                                        "check --select 5 a.hexlog --output json="};
    enum { MODE = S_IRUSR | S_IWUSR | S_IWGRP };
    write_file("a.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        const char *name = i == 0 ? "out.hexlog" : "out";
        shell(*state,
              format_text(*state, "rm -rf far %s; mkdir far; ln -s real far/near; ln -s far/near %s", name, name));
        output_of(*state, 0, "%s%s", calls[i], name);
        const char *text = read_file(*state, "far/real");
        for (int has_hard_link = 0; has_hard_link <= 1; has_hard_link++) {
            write_file("far/real", format_text(*state, "%9000s", "longer"));
            assert_int_equal(chmod("far/real", MODE) | (has_hard_link ? link("far/real", "far/twin") : 0), 0);
            output_of(*state, 0, "%s%s", calls[i], name);
            assert_true(platform_is_link(name) && platform_is_link("far/near"));
            assert_int_equal(mode_of("far/real"), MODE);
            assert_string_equal(read_file(*state, has_hard_link ? "far/twin" : "far/real"), text);
        }
        assert_string_equal(run_shell(*state, "ls far").out, "near\nreal\ntwin\n");
    }
}

static void links_that_meet_or_loop_are_refused(void **state)
{
    write_file("a.hexlog", BREACH);
    assert_int_equal(symlink("new", "one") | symlink("loop", "loop"), 0);
    assert_contains(refusal_of(*state, "check a.hexlog --output json=one --output csv=new"), "written twice");
    assert_contains(refusal_of(*state, "new hex --force -o loop"), "cannot write");
    assert_true(platform_is_link("loop"));
}

static const struct CMUnitTest tests[] = {
    TEST(no_output_replaces_a_companion),
    TEST(nor_what_a_worker_or_a_config_reads),
    TEST(nor_the_file_behind_the_standard_input),
    TEST(a_page_that_a_game_reads_is_neither_replaced_nor_removed),
    TEST(a_picture_does_not_replace_the_rule_set),
    TEST(reports_among_the_games_can_be_written_again),
    TEST(only_force_replaces_a_file),
    TEST(a_replaced_file_keeps_its_mode_and_its_links),
    TEST(links_that_meet_or_loop_are_refused),
};

const struct topic output_topic = {"output", tests, COUNT_OF(tests)};
