/* What must hold for every game, tried on random ones. */
#include "support/judging.h"
#include "support/simulation/random_game.h"

#include <string.h>

enum { GAMES = 40 };

static const struct telling plainly = {0};

static _Noreturn void fail_game(int seed, const char *log, const char *problem, const char *detail)
{
    FAIL("%s\nseed %d, the game above: %s\n%s", log, seed, problem, detail);
}

static void check_same(struct fixture *fixture, int seed, const char *log, const char *expected, const char *actual)
{
    size_t line = 0;
    for (size_t i = 0; expected[i] && expected[i] == actual[i]; i++)
        line = expected[i] == '\n' ? i + 1 : line;
    if (strcmp(expected, actual) != 0)
        fail_game(seed, log, "the results differ",
                  format_text(fixture, "expected: %.*s\nactual:   %.*s", (int)strcspn(expected + line, "\n"),
                              expected + line, (int)strcspn(actual + line, "\n"), actual + line));
}

static struct judgement judge_consistent_by(struct fixture *fixture, int seed, const char *log, const char *ruleset)
{
    const struct outcome *outcome = judge_file(fixture, write_file("game.hexlog", log), ruleset);
    if (errors_count(outcome->errors) > 0)
        fail_game(seed, log, "it cannot be read", in_english(fixture, errors_at(outcome->errors, 0)->message));
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        if (finding->rule->layer->blames_record && finding->verdict == VERDICT_VIOLATION)
            fail_game(seed, log, "it is called impossible", in_english(fixture, finding->message));
    }
    return outcome->judgement;
}

static struct judgement judge_consistent(struct fixture *fixture, int seed, const char *log)
{
    return judge_consistent_by(fixture, seed, log, NULL);
}

/* Without this, the other properties could hold merely because nothing is ever found. */
static void the_random_games_break_many_rules(void **state)
{
    static const char *const rules[] = {
        "1",     "2", "3", "4",   "4.1", "4.2",   "4.3",   "4.5", "4.6", "4.8", "4.9", "4.9.1", "4.9.2", "4.9.4",
        "4.9.5", "5", "6", "6.1", "6.2", "7.1.1", "7.1.2", "7.2", "7.3", "7.4", "A3",  "A4",    "A5",    NULL};
    bool is_broken[COUNT_OF(rules)] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        struct judgement judgement = judge_consistent(*state, seed, random_game(*state, seed, plainly));
        for (size_t i = 0; i < judgement.finding_count; i++) {
            int place = text_index(rules, judgement.findings[i].rule->id);
            if (place >= 0 && judgement.findings[i].verdict == VERDICT_VIOLATION)
                is_broken[place] = true;
        }
    }
    struct buffer unbroken = {0};
    for (size_t i = 0; rules[i]; i++) {
        if (!is_broken[i])
            buffer_format(&unbroken, " %s", rules[i]);
    }
    if (unbroken.length > 0)
        FAIL("no random game has a violation of:%s", finish_text(*state, &unbroken));
}

static void the_way_through_xml_loses_nothing_and_changes_no_finding(void **state)
{
    struct fixture *fixture = *state;
    for (int seed = 0; seed < GAMES; seed++) {
        const char *log = random_game(fixture, seed, (struct telling){.blur = (enum blur)(seed % (BLUR_ESTIMATE + 1))});
        const char *findings = spell_in_full(fixture, judge_log(fixture, log));
        converted(fixture, "game.hexlog", "game.xml");
        check_same(fixture, seed, log, findings, spell_in_full(fixture, judge_file(fixture, "game.xml", NULL)));
        check_same(fixture, seed, log, log, converted(fixture, "game.xml", "back.hexlog"));
    }
}

/* All of the findings that depends on neither ids nor columns. */
static const char *spell_verdicts(struct fixture *fixture, struct judgement judgement)
{
    struct buffer out = {0};
    for (size_t i = 0; i < judgement.finding_count; i++) {
        const struct finding *finding = &judgement.findings[i];
        buffer_format(&out, "line %d, turns %d-%d: %s of %s by units", finding->at.line, finding->turn,
                      finding->last_turn, verdict_names[finding->verdict], finding->rule->id);
        for (size_t j = 0; j < finding->unit_count; j++)
            buffer_format(&out, " %d", random_game_unit(finding->units[j].id));
        buffer_add_char(&out, '\n');
    }
    return finish_text(fixture, &out);
}

static void check_same_verdicts(struct fixture *fixture, int seed, struct telling telling)
{
    const char *plain = random_game(fixture, seed, plainly);
    const char *retold = random_game(fixture, seed, telling);
    assert_string_not_equal(plain, retold);
    const char *expected = spell_verdicts(fixture, judge_consistent(fixture, seed, plain));
    check_same(fixture, seed, retold, expected, spell_verdicts(fixture, judge_consistent(fixture, seed, retold)));
}

static void renaming_units_changes_no_verdict(void **state)
{
    for (int seed = 0; seed < GAMES; seed++)
        check_same_verdicts(*state, seed, (struct telling){.has_other_ids = true});
}

static void moving_the_game_by_even_columns_changes_no_verdict(void **state)
{
    for (int seed = 0; seed < GAMES; seed++)
        check_same_verdicts(*state, seed, (struct telling){.column_shift = 2 + 2 * seed % RANDOM_GAME_MOST_SHIFT});
}

/* A lasting finding may be cut into pieces, and one about a stack may then name other units. */
static bool is_part_of(const struct finding *part, const struct finding *whole)
{
    if (whole->rule != part->rule || whole->verdict != VERDICT_VIOLATION || whole->turn > part->turn ||
        whole->last_turn < part->last_turn)
        return false;
    return strcmp(whole->units[0].id, part->units[0].id) == 0 ||
           (part->rule->is_standing && whole->turn < part->turn && strcmp(whole->place, part->place) == 0);
}

static size_t count_violations(struct judgement judgement)
{
    size_t count = 0;
    for (size_t i = 0; i < judgement.finding_count; i++)
        count += judgement.findings[i].verdict == VERDICT_VIOLATION;
    return count;
}

/* Returns how many violations are left. */
static size_t check_no_new_violation(struct fixture *fixture, int seed, const char *ruleset, enum blur blur,
                                     struct judgement known)
{
    const char *log = random_game(fixture, seed, (struct telling){.blur = blur});
    struct judgement blurred = judge_consistent_by(fixture, seed, log, ruleset);
    for (size_t i = 0; i < blurred.finding_count; i++) {
        const struct finding *finding = &blurred.findings[i];
        bool is_new = finding->verdict == VERDICT_VIOLATION;
        for (size_t j = 0; is_new && j < known.finding_count; j++)
            is_new = !is_part_of(finding, &known.findings[j]);
        if (is_new)
            fail_game(seed, log, "knowing less makes a violation",
                      format_text(fixture, "line %d, rule %s: %s", finding->at.line, finding->rule->id,
                                  in_english(fixture, finding->message)));
    }
    return count_violations(blurred);
}

static void omitted_widened_or_estimated_facts_create_no_violation(void **state)
{
    static const char *const rulesets[] = {NULL, "nhwc", "nwc-moe", "nwc-1814", "nwc-1805", "nwc-leipzig", "acwgc"};
    static const enum blur blurs[] = {BLUR_OMIT_MEN, BLUR_OMIT_FACING, BLUR_WIDEN_MEN, BLUR_ESTIMATE};
    struct fixture *fixture = *state;
    size_t known_violations = 0;
    size_t blurred_violations[COUNT_OF(blurs)] = {0};
    for (int round = 0; round < GAMES * (int)COUNT_OF(rulesets); round++) {
        int seed = round % GAMES;
        const char *ruleset = rulesets[round / GAMES];
        struct judgement known = judge_consistent_by(fixture, seed, random_game(fixture, seed, plainly), ruleset);
        known_violations += count_violations(known);
        for (size_t i = 0; i < COUNT_OF(blurs); i++)
            blurred_violations[i] += check_no_new_violation(fixture, seed, ruleset, blurs[i], known);
    }
    /* Each blur must have mattered, and must have left something to compare. */
    for (size_t i = 0; i < COUNT_OF(blurs); i++)
        assert_in_range(blurred_violations[i], 1, known_violations - 1);
}

static const struct CMUnitTest tests[] = {
    TEST(the_random_games_break_many_rules),
    TEST(the_way_through_xml_loses_nothing_and_changes_no_finding),
    TEST(renaming_units_changes_no_verdict),
    TEST(moving_the_game_by_even_columns_changes_no_verdict),
    TEST(omitted_widened_or_estimated_facts_create_no_violation),
};

const struct topic property_topic = {"property", tests, COUNT_OF(tests)};
