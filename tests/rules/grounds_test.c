/* What a rule says besides its verdict: the measured value, the limit, and its clauses in plain words. */
#include "support/judging.h"
#include "support/program.h"

#define MARCH LAWFUL_GAME "move b1 3,2 4,2 5,2\n"

static const char *rule_with(struct fixture *fixture, const char *pattern, const char *parts)
{
    return write_rules(fixture, NULL,
                       format_text(fixture,
                                   "<pattern name='shared'>%s</pattern><rule id='P' name='pace' on='move'>"
                                   "<each that='it  moves'>unit in movers</each><that lang='de'>sie zieht</that>"
                                   "<let name='gap'>unit.path.size</let><violation>gap is over 2</violation>"
                                   "<message>{unit} went {gap} in turn 7</message><use pattern='shared'/>%s</rule>",
                                   pattern, parts));
}

static const struct ruleset *load(struct fixture *fixture, const char *path, const char *language)
{
    struct errors errors = {&fixture->arena};
    fixture->rulesets.language = language;
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, path, &errors);
    assert_non_null(ruleset);
    return ruleset;
}

static const struct finding *drawn_finding(struct fixture *fixture, const struct ruleset *ruleset, const char *log)
{
    struct errors errors = {&fixture->arena};
    struct replay_options options = {
        .input = {.files = fixture->files, .games = fixture->games}, &fixture->rulesets, ruleset, .wants_frames = true};
    struct replay replay;
    replay_file(&replay, write_file("game.hexlog", log), &options, &errors);
    assert_int_equal(errors_count(&errors), 0);
    assert_int_equal(replay.outcome.judgement.finding_count, 1);
    return replay.outcome.judgement.findings;
}

/* "measured / limit", with a dash for one that is not shown. */
static const char *figures_of(struct fixture *fixture, const struct ruleset *ruleset, const char *log)
{
    const struct illustration *shown = drawn_finding(fixture, ruleset, log)->illustration;
    return format_text(fixture, "%s / %s",
                       shown->measured ? sentence_of(&fixture->arena, ruleset->words, shown->measured) : "-",
                       shown->limit ? sentence_of(&fixture->arena, ruleset->words, shown->limit) : "-");
}

static const char *figures(struct fixture *fixture, const char *pattern, const char *parts, const char *language)
{
    return figures_of(fixture, load(fixture, rule_with(fixture, pattern, parts), language), MARCH);
}

static void only_what_a_rule_declares_is_shown(void **state)
{
    assert_string_equal(figures(*state, "", "", NULL), "- / -");
    assert_string_equal(figures(*state, "", "<measured>{gap|hex|hexes}</measured>", NULL), "3 hexes / -");
    assert_string_equal(figures(*state, "", "<limit>at most {1 + 1}</limit>", NULL), "- / at most 2");
}

static void a_later_one_replaces_that_of_a_pattern_in_every_language(void **state)
{
    const char *pattern = "<measured>{gap} hexes</measured><measured lang='de'>{gap} Felder</measured><limit>2</limit>";
    assert_string_equal(figures(*state, pattern, "", "de"), "3 Felder / 2");
    assert_string_equal(figures(*state, pattern, "<measured>{gap} steps</measured><limit/>", "de"), "3 steps / -");
}

static void one_without_words_serves_every_language(void **state)
{
    assert_string_equal(figures(*state, "", "<measured>{unit.arm}</measured><limit>no {unit.arm}</limit>", "de"),
                        "Infanterie / no infantry");
}

static void one_that_is_empty_or_none_is_not_shown(void **state)
{
    assert_string_equal(figures(*state, "",
                                "<measured>{if gap is 3 then '' else 'far'}</measured>"
                                "<limit>at most {if gap is 3 then none else 2|hex|hexes}</limit>",
                                NULL),
                        "- / -");
}

static void what_the_record_lacks_hides_the_figure_and_not_the_finding(void **state)
{
    const struct ruleset *ruleset =
        load(*state, rule_with(*state, "", "<measured>{night}</measured><limit>{gap}</limit>"), NULL);
    assert_string_equal(figures_of(*state, ruleset, MARCH), "no / 3");
    assert_string_equal(figures_of(*state, ruleset, replaced(*state, MARCH, "night 20:00 05:00\n", "")), "- / 3");
}

static void a_clause_has_its_plain_words_in_the_language_of_the_set(void **state)
{
    const char *parts = "<review that='it is slow' because='so'>gap is 1</review>"
                        "<that lang='de'>sie ist langsam</that><because lang='de'>darum</because>"
                        "<when that='it is day'>not night</when>";
    const char *const expected[][3] = {{NULL, "it moves", "it is slow"}, {"de", "sie zieht", "sie ist langsam"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const struct ruleset *ruleset = load(*state, rule_with(*state, "", parts), expected[i][0]);
        const struct check *check = ruleset_find_rule(ruleset, &(struct suggestion){.typed = "P"})->checks;
        assert_string_equal(check->subjects_wording, expected[i][1]);
        assert_null(check->clauses[0].wording);
        assert_string_equal(check->clauses[1].wording, expected[i][2]);
        assert_string_equal(check->clauses[2].wording, "it is day");
    }
}

static void plain_words_stand_only_at_a_clause(void **state)
{
    assert_contains(findings_by(*state, rule_with(*state, "", "<that lang='de'>x</that>"), MARCH),
                    "<that> belongs right after");
    assert_contains(findings_by(*state, rule_with(*state, "", "<excuse that='x'>night</excuse>"), MARCH), "\"that\"");
}

static void they_are_wording_and_no_difference_of_checks(void **state)
{
    const char *plain = rule_with(*state, "", "<when>not night</when>");
    const char *worded = rule_with(*state, "", "<when that='it is day'>not night</when><limit>2</limit>");
    const char *differences = output_of(*state, 0, "rules --diff %s %s", plain, worded);
    assert_contains(differences, "that: it is day");
    assert_contains(differences, "limit: 2");
    assert_lacks(differences, "not night");
}

static const struct CMUnitTest tests[] = {
    TEST(only_what_a_rule_declares_is_shown),
    TEST(a_later_one_replaces_that_of_a_pattern_in_every_language),
    TEST(one_without_words_serves_every_language),
    TEST(one_that_is_empty_or_none_is_not_shown),
    TEST(what_the_record_lacks_hides_the_figure_and_not_the_finding),
    TEST(a_clause_has_its_plain_words_in_the_language_of_the_set),
    TEST(plain_words_stand_only_at_a_clause),
    TEST(they_are_wording_and_no_difference_of_checks),
};

const struct topic grounds_topic = {"grounds", tests, COUNT_OF(tests)};
