/* No name can give a CI runner a command, or turn the text around it. */
#include "support/archive_files.h"
#include "support/save_files.h"

#include <string.h>

/* The marks are written as bytes, and each is closed, or compilers would warn of this file. */
#define TURNED                                                                                                         \
    "\xE2\x80\xAE"                                                                                                     \
    "abc"                                                                                                              \
    "\xE2\x80\xAC"                                                                                                     \
    "\xE2\x81\xA7"                                                                                                     \
    "def"                                                                                                              \
    "\xE2\x81\xA9"                                                                                                     \
    "\xE2\x80\x8F"                                                                                                     \
    "\xD8\x9C"
#define HOSTILE "::error::Zed ##[error] ##vso[task] " TURNED

static void assert_harmless(const char *text, bool may_have_commands)
{
    static const char *const parts[] = {"##[", "##vso["};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_lacks(text, parts[i]);
    for (const char *mark = TURNED; *mark; mark++) {
        if (*mark == '\xE2' || *mark == '\xD8')
            assert_lacks(text, ((const char[]){mark[0], mark[1], (char)(*mark == '\xE2' ? mark[2] : 0), 0}));
    }
    for (const char *line = text; line && !may_have_commands; line = strchr(line + 1, '\n'))
        assert_false(text_starts_with(line + strspn(line, "\n "), "::"));
}

static void write_hostile_files(struct fixture *fixture)
{
    write_file("a.hexlog",
               replaced(fixture, replaced(fixture, BREACH, "Hussars", HOSTILE), "map ", "title \"" HOSTILE "\"\nmap "));
    write_file("bad.hexlog", BREACH "move \"" HOSTILE "\" 1,1\n");
    write_file("club.xml", "<ruleset version=\"1\" name=\"club\"><title>" HOSTILE "</title>"
                           "<rule id=\"1\" name=\"any\" on=\"melee\"><title>" HOSTILE "</title>"
                           "<violation>true</violation><message>{attackers} attacks.</message>"
                           "<explanation>" HOSTILE "</explanation></rule></ruleset>");
    write_heath(fixture);
    /* Without the byte order mark, it would be read in the profile's code page. */
    const char *save =
        format_text(fixture, "\xEF\xBB\xBF%s", heath_position(fixture, FRENCH_TURN_1, FOOT("500", "2 1")));
    write_file("a.scn", replaced(fixture, save, "The Heath", HOSTILE));
}

static void no_command_prints_one(void **state)
{
    static const char *const calls[] = {"show a.hexlog",
                                        "show --format json a.hexlog",
                                        "show --format svg a.hexlog",
                                        "show bad.hexlog",
                                        "inspect a.scn",
                                        "inspect --format json a.scn",
                                        "rules --ruleset club.xml",
                                        "rules --ruleset club.xml --format json",
                                        "rules --ruleset club.xml --format html",
                                        "rules --ruleset club.xml --format markdown",
                                        "explain --full --ruleset club.xml 1",
                                        "check --why 6 a.hexlog",
                                        "letter --rule 6 --unit c1 --turn 3 a.hexlog -o a.txt",
                                        "letter --rule 3 --unit c1 --turn 3 a.hexlog -o a.html"};
    write_hostile_files(*state);
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        struct run run = run_hexlint(*state, "%s", calls[i]);
        const char *all = format_text(*state, "%s%s", run.out, run.err);
        assert_contains(all, "Zed");
        assert_harmless(all, false);
    }
    assert_harmless(read_file(*state, "a.txt"), false);
    assert_harmless(read_file(*state, "a.html"), false);
}

static void no_report_holds_one(void **state)
{
    static const char *const formats[] = {"text", "short", "json", "sarif", "junit", "github", "csv", "html"};
    write_hostile_files(*state);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *out =
            output_of(*state, 1, "check a.hexlog --format %s --output %s=%s", formats[i], formats[i], formats[i]);
        assert_contains(out, "Zed");
        assert_harmless(out, text_same(formats[i], "github"));
        if (!text_same(formats[i], "csv"))
            assert_harmless(read_file(*state, formats[i]), text_same(formats[i], "github"));
    }
    assert_contains(read_file(*state, "csv"), "##[error]");
    assert_lacks(read_file(*state, "sarif"), "u202e");
}

static void formats_for_programs_keep_their_values(void **state)
{
    write_hostile_files(*state);
    assert_contains(output_of(*state, 0, "show --format json a.hexlog"),
                    "::error::Zed ##\\u005berror] ##vso\\u005btask] \\u202eabc\\u202c");
    assert_contains(output_of(*state, 0, "show --format svg a.hexlog"), "##&#91;error]");
    output_of(*state, 0, "convert a.hexlog -o a.xml");
    assert_harmless(read_file(*state, "a.xml"), false);
    output_of(*state, 0, "convert a.xml -o b.hexlog");
    assert_int_equal(count_parts(read_file(*state, "b.hexlog"), HOSTILE), 2);
    assert_json(*state, output_of(*state, 1, "check --format json a.xml"), "games.0.findings.0.fingerprint",
                "'7aba37367f2800db'");
}

static void solo_prints_no_id_that_it_would_have_to_change(void **state)
{
    const char *roster = read_file(*state, source_path(*state, "samples/trench/roster.hexlog"));
    write_file("roster.hexlog", replaced(*state, roster, " mg1 ", " \"##[mg1]\" "));
    output_of(*state, 0, "solo deal --seed 1916 roster.hexlog -o a.hexlog");
    write_file("a.hexlog",
               format_text(*state, "%sattack a1 4 cm=120\nattack a2 5 cm=110\n", read_file(*state, "a.hexlog")));
    assert_contains(refusal_of(*state, "solo react a.hexlog"), "give -o OUT");
    assert_harmless(output_of(*state, 0, "solo react a.hexlog -o b.hexlog"), false);
    assert_contains(read_file(*state, "b.hexlog"), "fire \"##[mg1]\"");
}

static const struct CMUnitTest tests[] = {
    TEST(no_command_prints_one),
    TEST(no_report_holds_one),
    TEST(formats_for_programs_keep_their_values),
    TEST(solo_prints_no_id_that_it_would_have_to_change),
};

const struct topic hostile_text_topic = {"hostile_text", tests, COUNT_OF(tests)};
