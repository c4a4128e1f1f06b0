/* The samples, which are the first thing that a new user runs. */
#include "support/judging.h"
#include "support/program.h"
#include "support/simulation/planted_marks.h"

static void the_clean_battle_is_clean_and_fully_checked(void **state)
{
    const struct outcome *outcome = judge_file(*state, source_path(*state, "samples/millbrook.hexlog"), NULL);
    assert_string_equal(spell_outcome(*state, outcome), "clean");
    assert_int_equal(outcome->judgement.unchecked_count, 0);
}

static void the_other_battle_gives_exactly_its_planted_findings(void **state)
{
    static const char *const headline_breaches[] = {": 4.1 violation", ": 2 violation", ": 3 violation",
                                                    ": 6 violation"};
    const char *found = check_planted_marks(*state, source_path(*state, "samples/millbrook-breaches.hexlog"));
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
