/* Bytes become text in the encoding that a file declares, or the user or the profile names, and never by a guess. */
#include "base/io/text_stream.h"
#include "base/text/utf8.h"
#include "support/json_path.h"
#include "support/program.h"
#include "support/tiller_files.h"

#include <iconv.h>

static const char breach[] = "hexlog 1\n"
                             "map 12 12\n"
                             "terrain forest 9,4\n"
                             "side Blue edge=west\n"
                             "side Red edge=east\n"
                             "unit c1 Blue cavalry at=8,4 men=200 facing=e name=\"Гусары\" # полк\n"
                             "unit r1 Red infantry at=9,4 men=450 facing=w\n"
                             "turn 1 1815-06-18 09:00\n"
                             "phase Blue melee\n"
                             "melee c1 9,4\n";

static const char *write_in(struct fixture *fixture, const char *encoding, const char *path, const char *text)
{
    size_t left = strlen(text);
    size_t room = left * UTF8_LONGEST;
    char *from = arena_text(&fixture->arena, text);
    char *bytes = arena_alloc(&fixture->arena, room);
    char *end = bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_true(from && bytes && (intptr_t)converter != -1);
    assert_int_equal(iconv(converter, &from, &left, &end, &room), 0);
    iconv_close(converter);
    return write_bytes(path, bytes, (size_t)(end - bytes));
}

static void bytes_that_do_not_fit_are_an_error_with_line_and_option(void **state)
{
    write_in(*state, "windows-1251", "game.hexlog", breach);
    const char *error = refusal_of(*state, "check game.hexlog");
    assert_contains(error, "game.hexlog:6:1: error: this line is not text in UTF-8");
    assert_contains(error, "--encoding");
    assert_contains(refusal_of(*state, "check --encoding us-ascii game.hexlog"), "game.hexlog:6:1: error");
    assert_contains(refusal_of(*state, "convert game.hexlog -o new.hexlog"), "--encoding");
    assert_false(file_exists("new.hexlog"));
}

/* Plain ASCII is taken in long runs, so each of these is put at every place of one. */
static void no_place_in_plain_text_hides_another_character(void **state)
{
    enum { PLACES = 140 };
    static const char *const others[][2] = {
        {"\r\n", "\n"},           {"\r", "\n"}, {"\r\r\n\n", "\n\n\n"}, {"\rё\n", "\nё\n"}, {"\x7F", "\xEF\xBF\xBD"},
        {"\x1F", "\xEF\xBF\xBD"}, {"ё", "ё"}};
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        for (int place = 0; place < PLACES; place++) {
            write_file("text", format_text(fixture, "%*s%s%*s", place, "", others[i][0], PLACES, ""));
            assert_string_equal(text_read_file(fixture->files, "text", &(struct errors){.arena = &fixture->arena}),
                                format_text(fixture, "%*s%s%*s", place, "", others[i][1], PLACES, ""));
        }
    }
}

static void the_line_is_found_however_far_down_it_stands(void **state)
{
    /* Cut in the middle of a letter, beyond the bounds of Unicode, and half of a pair of UTF-16. */
    static const char *const misfits[] = {"\xD0", "\xF4\x90\x80\x80\n", "\xED\xA0\x80\n"};
    struct buffer text = {0};
    buffer_add(&text, breach);
    for (int i = 0; i < 20000; i++)
        buffer_add(&text, "# ещё строка\r\n");
    const char *sound = finish_text(*state, &text);
    write_file("game.hexlog", sound);
    assert_contains(output_of(*state, 1, "check game.hexlog"), "Гусары");
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        write_file("game.hexlog", format_text(*state, "%s# %s", sound, misfits[i]));
        assert_contains(refusal_of(*state, "check game.hexlog"), "game.hexlog:20011:1: error: this line is not text");
    }
}

static void the_option_names_the_encoding(void **state)
{
    static const char *const encodings[] = {"windows-1251", "KOI8-R", "utf-16le", "UTF-16BE", "GB18030"};
    write_file("game.hexlog", breach);
    const char *clean = output_of(*state, 1, "check game.hexlog");
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        write_in(*state, encodings[i], "game.hexlog", breach);
        assert_string_equal(output_of(*state, 1, "check --encoding %s game.hexlog", encodings[i]), clean);
    }
    assert_contains(refusal_of(*state, "check --encoding russian game.hexlog"), "\"russian\" is not known");
    write_in(*state, "utf-16le", "game.hexlog", breach);
    assert_contains(refusal_of(*state, "check game.hexlog"), "--encoding utf-16le");
}

static void open_takes_the_option_that_its_error_names(void **state)
{
    const char *home =
        format_text(*state, "XDG_CONFIG_HOME=%s/home BROWSER=/bin/echo", ((struct fixture *)*state)->folder);
    write_in(*state, "windows-1251", "game.hexlog", breach);
    assert_contains(run_with_input(*state, home, "umpire\n\n\n", "open game.hexlog").err, "--encoding");
    assert_int_equal(run_with_input(*state, home, "umpire\n\n\n", "open --encoding windows-1251 game.hexlog").status,
                     1);
    assert_contains(read_file(*state, "home/hexlint/reports/game.hexlog.html"), "Гусары");
}

static void the_configuration_names_it_but_a_file_may_declare_its_own(void **state)
{
    write_file("hexlint.conf", "encoding = windows-1251\n");
    write_in(*state, "windows-1251", "cup/old.hexlog", breach);
    write_file("cup/marked.hexlog", format_text(*state, "\xEF\xBB\xBF%s", breach));
    output_of(*state, 0, "convert cup/marked.hexlog -o cup/saved.xml");
    assert_int_equal(count_parts(output_of(*state, 1, "check --format short cup"), "Гусары (c1)"), 3);
}

static void convert_migrates_a_log_with_its_fingerprints_and_rulings(void **state)
{
    static const char path[] = "games.0.findings.0.fingerprint";
    write_in(*state, "windows-1251", "game.hexlog", breach);
    const char *before =
        json_at(*state, output_of(*state, 1, "check --format json --encoding cp1251 game.hexlog"), path);
    output_of(*state, 0, "decide %s waived --by Board --why Agreed --rulings r.txt --encoding cp1251 game.hexlog",
              replaced(*state, before, "'", ""));
    output_of(*state, 0, "convert --encoding cp1251 game.hexlog -o game.xml");
    output_of(*state, 0, "check --rulings r.txt --encoding cp1251 game.xml");
    output_of(*state, 0, "convert --encoding cp1251 game.hexlog -o new.hexlog");
    assert_contains(read_file(*state, "new.hexlog"), "Гусары");
    assert_contains(read_file(*state, "new.hexlog"), "# полк");
    write_file("game.hexlog", read_file(*state, "new.hexlog"));
    assert_string_equal(json_at(*state, output_of(*state, 0, "check --format json --rulings r.txt game.hexlog"), path),
                        before);
}

static void xml_declares_its_encoding(void **state)
{
    write_file("game.hexlog", breach);
    output_of(*state, 0, "convert game.hexlog -o game.xml");
    const char *xml = read_file(*state, "game.xml");
    const char *clean = output_of(*state, 1, "check game.xml");
    static const char *const encodings[] = {"windows-1251", "ISO-8859-5", "UTF-16"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        write_in(*state, encodings[i], "game.xml", replaced(*state, xml, "UTF-8", encodings[i]));
        assert_string_equal(output_of(*state, 1, "check game.xml"), clean);
    }
    write_in(*state, "windows-1251", "game.xml", xml);
    assert_contains(refusal_of(*state, "check game.xml"),
                    "game.xml:7:1: error: this line is not text in UTF-8, which the file declares");
    write_file("game.xml", replaced(*state, xml, "UTF-8", "runes"));
    assert_contains(refusal_of(*state, "check game.xml"), "game.xml:1:1: error: the encoding \"runes\" is not known");
}

static void a_rule_set_declares_its_encoding_too(void **state)
{
    write_in(*state, "windows-1251", "club.xml",
             "<?xml version='1.0' encoding='windows-1251'?>\n<ruleset version='1' name='клуб' extends='beginner'/>\n");
    assert_contains(output_of(*state, 0, "rules --ruleset club.xml"), "клуб");
}

static void the_profile_gives_the_encoding_of_tiller_files(void **state)
{
    write_tiller_files();
    const char *clean = output_of(*state, 0, "show Ford.scn");
    assert_string_equal(output_of(*state, 0, "show --encoding utf-16le Ford.scn"), clean);
    const char *profile = read_file(*state, source_path(*state, "profiles/wds.xml"));
    write_file("old.xml", replaced(*state, profile, " encoding=\"windows-1252\"", ""));
    assert_string_equal(output_of(*state, 0, "show --profile old.xml Ford.scn"), clean);
    write_file("own.xml", replaced(*state, profile, "windows-1252", "windows-1251"));
    write_in(*state, "windows-1251", "Ford.scn",
             format_text(*state, "%.*s\nБрод%s", (int)strcspn(tiller_scenario, "\r\n"), tiller_scenario,
                         strchr(strchr(tiller_scenario, '\n') + 1, '\n')));
    assert_contains(output_of(*state, 0, "inspect --profile own.xml Ford.scn"), "Брод");
    write_file("own.xml", replaced(*state, profile, "windows-1252", "UTF-8"));
    assert_contains(refusal_of(*state, "show --profile own.xml Ford.scn"),
                    "Ford.scn:2:1: error: this line is not text in UTF-8, which the profile");
}

static void a_blank_sheet_is_marked_as_utf8_for_excel(void **state)
{
    output_of(*state, 0, "new delaguerre --format csv -o blank.csv");
    assert_memory_equal(read_file(*state, "blank.csv"), "\xEF\xBB\xBF", 3);
}

static void case_and_width_hold_for_every_script(void **state)
{
    (void)state;
    assert_true(text_same("ΟΔΥΣΣΕΎΣ", "οδυσσεύς"));
    assert_true(text_same("Ґалаґан ȘTEFAN", "ґалаґан ștefan"));
    assert_false(text_same("ı", "i"));
    assert_true(text_has_word("müde, FUẞLAHM", "fußlahm", ", "));
    assert_false(text_has_word("müde, fußlahm", "fuß", ", "));
    assert_int_equal(utf8_width("戦場", strlen("戦場")), 4);
    assert_int_equal(utf8_width("u\xCC\x88", 3), 1);
}

static const struct CMUnitTest tests[] = {
    TEST(bytes_that_do_not_fit_are_an_error_with_line_and_option),
    TEST(no_place_in_plain_text_hides_another_character),
    TEST(the_line_is_found_however_far_down_it_stands),
    TEST(the_option_names_the_encoding),
    TEST(open_takes_the_option_that_its_error_names),
    TEST(the_configuration_names_it_but_a_file_may_declare_its_own),
    TEST(convert_migrates_a_log_with_its_fingerprints_and_rulings),
    TEST(xml_declares_its_encoding),
    TEST(a_rule_set_declares_its_encoding_too),
    TEST(the_profile_gives_the_encoding_of_tiller_files),
    TEST(a_blank_sheet_is_marked_as_utf8_for_excel),
    TEST(case_and_width_hold_for_every_script),
};

const struct topic encoding_topic = {"encoding", tests, COUNT_OF(tests)};
