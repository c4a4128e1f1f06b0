/* Folders and archives as people make them: with files to ignore, with a Mac's accents, and filled up with zeros. */
#include "support/archive_files.h"

#include <stdio.h>

#define COMPOSED "H\xC3\xBCgel"
#define DECOMPOSED "Hu\xCC\x88gel"

static const char *const junk[] = {
    "__MACOSX/g/._t1.bte", "g/._t2.bte",     "g/._a.hexlog",        "g/.DS_Store", "g/THUMBS.DB",
    "g/Desktop.ini",       "g/~$sheet.xlsx", "g/.~lock.sheet.csv#", "g/Icon\r",    "g/.AppleDouble/a.hexlog"};

static void add_junk(const char *zip)
{
    for (size_t i = 0; i < COUNT_OF(junk); i++)
        zip_up(zip, junk[i], "junk");
}

static void append(const char *path, size_t zeros, const char *text)
{
    FILE *file = fopen(path, "ab");
    assert_non_null(file);
    while (zeros-- > 0)
        assert_int_equal(fputc(0, file), 0);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static void litter_does_not_count_beside_one_game(void **state)
{
    zip_up("mail.zip", "g/a.hexlog", BREACH);
    add_junk("mail.zip");
    zip_up("mail.zip", "g\\Thumbs.db", "junk");
    zip_file("outer.zip", "mail.zip");
    assert_string_equal(games_of(*state, 1, "mail.zip"), "mail.zip findings; ");
    assert_string_equal(games_of(*state, 1, "outer.zip"), "outer.zip/mail.zip findings; ");
    assert_int_equal(run_shell(*state, "hexlint check - <mail.zip").status, 1);
    assert_contains(converted(*state, "mail.zip", "out.hexlog"), "melee c1 9,4");
}

static void litter_is_no_part_of_an_archive_a_list_or_a_series(void **state)
{
    static const char *const names[] = {"g/t1.bte",    "g/t2.bte",    "g/t3.bte",
                                        "g/Heath.map", "g/Heath.oob", "g/Heath.pdt"};
    write_three_saves(*state, "g");
    const char *tidy = output_of(*state, 1, "check --format json --series g");
    for (size_t i = 0; i < COUNT_OF(junk); i++)
        write_file(junk[i], "junk");
    assert_string_equal(output_of(*state, 1, "check --format json --series g"), tidy);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        zip_file("game.zip", names[i]);
    add_junk("game.zip");
    assert_string_equal(games_of(*state, 1, "--series game.zip"), "game.zip findings; ");

    zip_up("cup.zip", "g/a.hexlog", BREACH);
    zip_up("cup.zip", "g/b.hexlog", LAWFUL_GAME);
    add_junk("cup.zip");
    assert_json(*state, output_of(*state, 1, "check --format json cup.zip"), "skipped", "0");
    write_file("g/a.hexlog", LAWFUL_GAME);
    write_file("list", "g/._a.hexlog\ng/a.hexlog\n");
    assert_string_equal(games_of(*state, 0, "--files-from list"), "g/a.hexlog clean; ");
}

static void a_name_is_found_however_its_accents_are_written(void **state)
{
    static const char *const spellings[][2] = {
        {COMPOSED, DECOMPOSED}, {DECOMPOSED, COMPOSED}, {"H\xC3\x9CGEL", DECOMPOSED}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *named = spellings[i][0];
        const char *stored = spellings[i][1];
        const char *zip = format_text(*state, "%zu.zip", i);
        const char *game = format_text(*state, "hexlog 1\nscenario \"%s/%s.hexlog\"\n" BREACH_PLAY, named, named);
        zip_file(zip, write_file(format_text(*state, "%zu/a.hexlog", i), game));
        zip_file(zip, write_file(format_text(*state, "%zu/%s/%s.hexlog", i, stored, stored), BREACH_SETUP));
        assert_string_equal(games_of(*state, 1, format_text(*state, "--exclude %s %zu %s", named, i, zip)),
                            format_text(*state, "%zu/a.hexlog findings; %s/%zu/a.hexlog findings; ", i, zip, i));
    }
}

static void a_config_finds_decomposed_names(void **state)
{
    write_file(DECOMPOSED "/a.hexlog", BREACH);
    write_file(DECOMPOSED ".xml", "<ruleset version='1' name='hill' extends='historical'/>");
    write_file("hexlint.conf", "[" COMPOSED "]\nruleset = " COMPOSED ".xml\n");
    assert_json(*state, output_of(*state, 1, "check --format json " DECOMPOSED), "games.0.ruleset", "'hill'");
}

static void only_zeros_may_follow_a_gzip_stream(void **state)
{
    static const size_t lengths[] = {1, 512, 100000};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        append(write_gzip("a.hexlog.gz", BREACH), lengths[i], "");
        assert_string_equal(games_of(*state, 1, "a.hexlog.gz"), "a.hexlog.gz findings; ");
        append("a.hexlog.gz", 0, "move c1 1,1\n");
        assert_contains(refusal_of(*state, "check a.hexlog.gz"), "gzip data is damaged");
    }
    append(write_gzip("a.hexlog.gz", BREACH), 0, "x");
    assert_contains(refusal_of(*state, "check a.hexlog.gz"), "gzip data is");
    append(write_gzip("setup.gz", BREACH_SETUP), 512, "");
    write_gzip("play.gz", BREACH_PLAY);
    assert_int_equal(run_shell(*state, "cat setup.gz play.gz | hexlint check -").status, 1);
}

static void padding_may_follow_a_zip_archive(void **state)
{
    static const size_t lengths[] = {0, 1, 512, 100000};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        const char *one = format_text(*state, "one%zu.zip", i);
        const char *two = format_text(*state, "two%zu.zip", i);
        zip_up(one, "a.hexlog", BREACH);
        zip_up(two, "a.hexlog", BREACH);
        zip_up(two, "b.hexlog", LAWFUL_GAME);
        append(one, lengths[i], "");
        append(two, lengths[i], "");
        output_of(*state, 1, "check %s %s", one, two);
        assert_int_equal(run_shell(*state, format_text(*state, "hexlint check - <%s", one)).status, 1);
    }
    append("one0.zip", 0, "\r\n\x1A");
    output_of(*state, 1, "check one0.zip");
}

static void a_zip_archive_may_end_with_its_comment(void **state)
{
    zip_up("plain.zip", "a.hexlog", BREACH);
    assert_int_equal(run_shell(*state, "{ head -c -2 plain.zip; printf '\\005\\000Hello'; } >a.zip").status, 0);
    output_of(*state, 1, "check a.zip");
    append("a.zip", 3, "");
    output_of(*state, 1, "check a.zip");
}

static const struct CMUnitTest tests[] = {
    TEST(litter_does_not_count_beside_one_game),
    TEST(litter_is_no_part_of_an_archive_a_list_or_a_series),
    TEST(a_name_is_found_however_its_accents_are_written),
    TEST(a_config_finds_decomposed_names),
    TEST(only_zeros_may_follow_a_gzip_stream),
    TEST(padding_may_follow_a_zip_archive),
    TEST(a_zip_archive_may_end_with_its_comment),
};

const struct topic packed_topic = {"packed", tests, COUNT_OF(tests)};
