/* The samples, which are the first thing that a new user runs. */
#include "support/judging.h"
#include "support/program.h"

#include <string.h>

static void the_clean_battle_is_clean_and_fully_checked(void **state)
{
    const struct outcome *outcome = judge_file(*state, source_path(*state, "samples/millbrook.hexlog"), NULL);
    assert_string_equal(spell_outcome(*state, outcome), "clean");
    assert_int_equal(outcome->judgement.unchecked_count, 0);
}

/* From the comments of the form "# planted: 4.1 violation - why". */
static const char *planted_findings(struct bench *bench, const char *log)
{
    static const char mark[] = "# planted: ";
    struct buffer planted = {0};
    for (int line = 1; *log; log++) {
        line += *log == '\n';
        if (strncmp(log, mark, strlen(mark)) == 0)
            buffer_format(&planted, "line %d: %s\n", line, cut_before(bench, log + strlen(mark), " - "));
    }
    return finish_text(bench, &planted);
}

static void the_other_battle_gives_exactly_its_planted_findings(void **state)
{
    static const char *const headline_breaches[] = {": 4.1 violation", ": 2 violation", ": 3 violation",
                                                    ": 6 violation"};
    const char *path = source_path(*state, "samples/millbrook-breaches.hexlog");
    const struct outcome *outcome = judge_file(*state, path, NULL);
    assert_int_equal(errors_count(outcome->errors), 0);
    struct buffer lines = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        buffer_format(&lines, "line %d: %s %s\n", finding->at.line, finding->rule->id, verdict_names[finding->verdict]);
    }
    const char *found = finish_text(*state, &lines);
    assert_string_equal(found, planted_findings(*state, read_file(*state, path)));
    for (size_t i = 0; i < COUNT_OF(headline_breaches); i++)
        assert_contains(found, headline_breaches[i]);
}

static void the_sample_rule_set_passes_verify(void **state)
{
    /* A copy, for the source tree's path may hold blanks. */
    write_file("club.xml", read_file(*state, source_path(*state, "samples/club-rules.xml")));
    assert_contains(output_of(*state, 0, "verify club.xml"), ": ok: ");
}

static const struct CMUnitTest tests[] = {
    TEST(the_clean_battle_is_clean_and_fully_checked),
    TEST(the_other_battle_gives_exactly_its_planted_findings),
    TEST(the_sample_rule_set_passes_verify),
};

const struct topic sample_topic = {"sample", tests, COUNT_OF(tests)};
