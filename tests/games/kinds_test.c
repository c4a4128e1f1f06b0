/* What the kinds of game beside the hex game have in common: one grammar, one judge and the same reports. */
#include "games/game.h"
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/schema_check.h"

#include <glob.h>
#include <string.h>

static const struct {
    const char *kind, *sample;
} games[] = {
    {"delaguerre", "mill-stream"}, {"flank", "mill-ridge"}, {"trench", "sugar-works"}, {"campaign1812", "niemen"}};

static const char *sample_with_slips(struct fixture *fixture, size_t game)
{
    const char *name = format_text(fixture, "samples/%s/%s-slips.hexlog", games[game].kind, games[game].sample);
    return read_file(fixture, source_path(fixture, name));
}

static void no_verb_hides_a_mark_that_every_statement_may_have(void **state)
{
    for (size_t i = 0; game_name_at(i); i++) {
        for (const struct verb *verb = game_named(*state, game_name_at(i))->grammar->verbs; verb->name; verb++) {
            for (size_t pair = 0; pair < verb_field_count(verb) * MARK_COUNT; pair++)
                assert_string_not_equal(verb->fields[pair / MARK_COUNT].name, mark_fields[pair % MARK_COUNT].name);
        }
    }
}

static void the_xml_of_each_fits_its_schema_and_comes_back(void **state)
{
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *log = sample_with_slips(*state, i);
        converted(*state, write_file("a.hexlog", log), "a.xml");
        assert_string_equal(schema_complaints(*state, games[i].kind, "a.xml"), "");
        assert_string_equal(spell_in_full(*state, judge_log(*state, converted(*state, "a.xml", "b.hexlog"))),
                            spell_in_full(*state, judge_log(*state, log)));
    }
}

static void each_has_every_report_and_takes_rulings(void **state)
{
    static const char *const formats[] = {"text", "json", "html", "sarif", "csv"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        write_file("a.hexlog", sample_with_slips(*state, i));
        const char *json = output_of(*state, 1, "check --format json a.hexlog");
        const char *fingerprint = cut_before(*state, json_at(*state, json, "games.0.findings.0.fingerprint") + 1, "'");
        for (size_t j = 0; j < COUNT_OF(formats); j++)
            assert_contains(output_of(*state, 1, "check --format %s a.hexlog", formats[j]), fingerprint);
        assert_contains(output_of(*state, 0, "show --format svg a.hexlog"), "</svg>");
        output_of(*state, 0, "decide %s dismissed a.hexlog --rulings r%zu.txt --by board --why mistyped", fingerprint,
                  i);
        assert_contains(output_of(*state, 1, "check --rulings r%zu.txt a.hexlog", i), "dismissed");
    }
}

static void assert_includes_no_plumbing(const char *path, const char *text)
{
    static const char *const barred[] = {"read/",
                                         "report/",
                                         "replay/",
                                         "archive/",
                                         "cli/",
                                         "base/xml",
                                         "base/io/files",
                                         "record/log_parser",
                                         "rules/syntax/parser",
                                         "rules/compile/",
                                         "rules/eval/evaluat",
                                         "rules/eval/operation"};
    for (const char *line = text; (line = strstr(line, "#include ")); line++) {
        const char *header = line + strlen("#include \"");
        for (size_t i = 0; i < COUNT_OF(barred); i++) {
            if (text_starts_with(header, barred[i]))
                FAIL("%s includes a header of %s", path, barred[i]);
        }
    }
    assert_lacks(text, "fopen(");
}

static void none_reads_evaluates_or_reports_by_itself(void **state)
{
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        glob_t found;
        const char *pattern = source_path(*state, format_text(*state, "src/games/%s/*.[ch]", games[i].kind));
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        for (size_t j = 0; j < found.gl_pathc; j++)
            assert_includes_no_plumbing(found.gl_pathv[j], read_file(*state, found.gl_pathv[j]));
        globfree(&found);
    }
}

/* A message that chooses its words by a missing fact would print "an unknown text" in their place. */
static void a_missing_key_garbles_no_message(void **state)
{
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *log = sample_with_slips(*state, i);
        for (const char *sign = log; (sign = strchr(sign, '=')); sign++) {
            const char *key = sign;
            while (key > log && *key != ' ')
                key--;
            const char *rest = sign + strcspn(sign, " \n");
            if (sign[1] == '"')
                continue;
            const char *shorter = format_text(*state, "%.*s%s", (int)(key - log), log, rest);
            assert_lacks(spell_in_full(*state, judge_log(*state, shorter)), "unknown text");
        }
    }
}

static const struct CMUnitTest tests[] = {
    TEST(no_verb_hides_a_mark_that_every_statement_may_have),
    TEST(the_xml_of_each_fits_its_schema_and_comes_back),
    TEST(each_has_every_report_and_takes_rulings),
    TEST(none_reads_evaluates_or_reports_by_itself),
    TEST(a_missing_key_garbles_no_message),
};

const struct topic kinds_topic = {"kinds", tests, COUNT_OF(tests)};
