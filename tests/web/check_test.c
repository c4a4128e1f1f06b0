#include "web/web_call.h"

#define AT(result, path) json_at(*state, result, path)

static void a_check_gives_the_report_and_its_findings(void **state)
{
    const char *log = local_copy_of(*state, "samples/millbrook-breaches.hexlog");
    const char *json = call_job(*state, "check", "path", log);
    assert_string_equal(AT(json, "status"), "1");
    assert_contains(AT(json, "report"), "3f72b8fd9902c017");
    assert_contains(AT(json, "games.0.answer"), "findings in 235 events");

    const char *html = call_job(*state, "check", "path", log, "format", "html", "output", "out", "side", "French");
    assert_string_equal(AT(html, "is_archive"), "false");
    assert_string_equal(AT(html, "games.0.is_on_hexes"), "true");
    assert_contains(AT(html, "games.0.answer"), "Before you mail, look at rule");
    assert_string_equal(AT(html, "games.0.findings.0.decision"), "null");
    assert_string_equal(AT(html, "report"), "'report.html'");
    assert_contains(read_file(*state, "out/report.html"), "This is the view of the side French");
}

static void an_archive_has_a_page_for_each_game(void **state)
{
    write_file("cup/a.hexlog", read_file(*state, source_path(*state, "samples/millbrook.hexlog")));
    write_file("cup/b.hexlog", "hexlog 1\njuggle\n");
    const char *result = call_job(*state, "check", "path", "cup", "format", "html", "output", "out");
    assert_string_equal(AT(result, "is_archive"), "true");
    assert_contains(AT(result, "total"), "2 games: 1 clean, 0 with findings, 1 with errors");
    assert_contains(AT(result, "games.1.errors.0.text"), "cup/b.hexlog:2:1: error:");
    const char *page = replaced(*state, AT(result, "games.0.page"), "'", "");
    assert_contains(read_file(*state, "out/report.html"), page);
    assert_contains(read_file(*state, format_text(*state, "out/%s", page)), "Millbrook");
}

static void an_error_says_what_would_mend_it(void **state)
{
    static const struct {
        const char *name, *text, *lacks, *lacking;
    } cases[] = {
        {"a.hexlog", "hexlog 1\nruleset club.xml\nmap 3 3\n", "'file'", "'club.xml'"},
        {"b.hexlog", "hexlog 1\nscenario Ligny.scn\n", "'game-dir'", "'Ligny.scn'"},
        {"c.hexlog", "hexlog 1\ntitle \"J\xe4ger\"\n", "'encoding'", "null"},
        {"d.bte", "PEM Header\n0\nq8$k\nzz#1\n", "'plain-save'", "null"},
        {"e.hexlog", "hexlog 1\njuggle\n", "null", "null"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *result = call_job(*state, "check", "path", write_file(cases[i].name, cases[i].text));
        assert_string_equal(AT(result, "games.0.errors.0.lacks"), cases[i].lacks);
        assert_string_equal(AT(result, "games.0.errors.0.lacking"), cases[i].lacking);
    }
    const char *slip =
        write_file("f.hexlog", replaced(*state, read_file(*state, source_path(*state, "samples/millbrook.hexlog")),
                                        "move fg1", "mvoe fg1"));
    assert_contains(AT(call_job(*state, "check", "path", slip), "games.0.answer"), "not read in full");
    const char *mailed = call_job(*state, "check", "path", source_path(*state, "samples/tiller/Saves/mail-1.bte"));
    assert_string_equal(AT(mailed, "games.0.errors.0.lacks"), "'side'");
}

static void a_conf_among_the_files_cannot_vouch_for_them(void **state)
{
    const char *log = local_copy_of(*state, "samples/millbrook-breaches.hexlog");
    write_file("hexlint.conf", "select = 2\ntrust = yes\n");
    const char *result =
        call_job(*state, "check", "path", log, "file", "hexlint.conf", "file", write_file("a.txt", ""));
    assert_string_equal(AT(result, "games.0.needs_trust"), "true");
    assert_string_equal(AT(result, "read.0"), "'hexlint.conf'");
    assert_string_equal(AT(result, "read.1"), "absent");
    assert_string_equal(AT(call_job(*state, "check", "path", log, "trust", "yes"), "games.0.needs_trust"), "false");
}

static const struct CMUnitTest tests[] = {
    TEST(a_check_gives_the_report_and_its_findings),
    TEST(an_archive_has_a_page_for_each_game),
    TEST(an_error_says_what_would_mend_it),
    TEST(a_conf_among_the_files_cannot_vouch_for_them),
};

const struct topic web_check_topic = {"web_check", tests, COUNT_OF(tests)};
