/* Which words of a rule set cite a paragraph or name a setting, and what pages and rule books make of them. */
#include "rules/explain/citations.h"
#include "support/judging.h"
#include "support/program.h"

static struct citations open_set(struct fixture *fixture, const char *name, const char *language)
{
    struct errors errors = {&fixture->arena};
    fixture->rulesets.language = language;
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, name, &errors);
    assert_non_null(ruleset);
    return citations_open(ruleset, NULL, &fixture->arena);
}

/* With brackets around each citation. */
static const char *bracketed(struct fixture *fixture, const struct citations *citations, const char *text)
{
    struct passages passages = citations_split(citations, text);
    struct buffer out = {0};
    for (size_t i = 0; i < passages.count; i++) {
        const struct passage *passage = &passages.items[i];
        buffer_format(&out, "%s%.*s%s", passage->rule ? "[" : "", (int)passage->length, passage->start,
                      passage->rule ? "]" : "");
    }
    return finish_text(fixture, &out);
}

static void only_what_means_a_paragraph_is_a_citation(void **state)
{
    static const char *const texts[] = {
        "Rule [1] says so, and 2 hexes or 3 are too many; see also [4.7].",
        "Rules [4.1] to [4.6], [4.9.5], [6] and [7.1] use this, as do §[3] and § [5].",
        "By rule [2], 3 hexes are open, and by rule [2] 3 are closed.",
        "Was ein Rückzugsfeld ist, sagt Regel [1]. Die Regeln [2] bis [4] und [6] gelten für 2 Felder ([4.4]).",
        "It has 600 to 1,000 men at 4,2 by 3:1, or 2.1 times that, or 3.1%, but not 4.11 or x4.1. ",
        "I read principle [III], and the rule \"[gone]\", Regel „[clock]“ and \"[wrong-side]\".",
        "The rule strength is no \"strength\", and rule 9 does not exist.",
    };
    struct citations citations = open_set(*state, "historical", NULL);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *plain = replaced(*state, replaced(*state, format_text(*state, "[]%s", texts[i]), "[", ""), "]", "");
        assert_string_equal(bracketed(*state, &citations, plain), texts[i]);
    }
}

static const char *cited_by(struct fixture *fixture, const struct citations *citations, const struct rule *rule)
{
    struct rule_list cited = citations_of(citations, rule);
    struct buffer ids = {0};
    for (size_t i = 0; i < cited.count; i++)
        buffer_format(&ids, "%s%s", i > 0 ? " " : "", cited.rules[i]->id);
    return finish_text(fixture, &ids);
}

static void a_rule_cites_by_explanation_range_and_excuse(void **state)
{
    static const char *const cases[][2] = {{"2", "1"},         {"3", "3.1 3.2"}, {"4.1", "4.4"},
                                           {"4.6", "4.5 4.7"}, {"5", ""},        {"4.9.3", "4.9 4.9.1 4.9.2"}};
    struct citations citations = open_set(*state, "historical", NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct rule *rule = ruleset_find_rule(citations.ruleset, &(struct suggestion){.typed = cases[i][0]});
        assert_string_equal(cited_by(*state, &citations, rule), cases[i][1]);
    }
}

static void the_german_texts_cite_the_same_paragraphs(void **state)
{
    const char *path = write_rules(*state, "historical", "");
    struct citations english = open_set(*state, "historical", NULL);
    struct citations german = open_set(*state, path, "de");
    assert_contains(german.ruleset->rules[0].explanation, " Einheit");
    for (size_t i = 0; i < english.ruleset->rule_count; i++) {
        struct rule_list ones = citations_of(&english, &english.ruleset->rules[i]);
        struct rule_list others = citations_of(&german, &german.ruleset->rules[i]);
        assert_int_equal(ones.count, others.count);
        for (size_t j = 0; j < ones.count; j++)
            assert_true(rule_list_find(others, &german.ruleset->rules[ones.rules[j] - english.ruleset->rules]) <
                        others.count);
    }
}

static void a_page_holds_what_its_paragraphs_cite_with_the_values_in_force(void **state)
{
    const char *page = output_of(*state, 1, "check --format html --select 3 --set fire_range=1 %s",
                                 source_path(*state, "samples/millbrook-breaches.hexlog"));
    assert_contains(page, "a burning hex (<a class=\"cites\" href=\"#paragraph-1\">3.1</a>)");
    assert_contains(page, "<article id=\"paragraph-1\">\n<h3><b>3.1</b>");
    assert_contains(page, "within <i>fire_range</i> (<b>1</b>) hexes");
    assert_int_equal(count_parts(page, "<article id="), 3);
}

static void a_page_says_that_a_cited_paragraph_is_not_in_force(void **state)
{
    const char *rules = write_rules(*state, "historical", "<disable rule='1'/>");
    const char *page = output_of(*state, 1, "check --format html --select 2 --ruleset %s %s", rules,
                                 source_path(*state, "samples/millbrook-breaches.hexlog"));
    assert_contains(page, "A retreat hex is a passable neighbour");
    assert_int_equal(count_parts(page, "This paragraph is not in force"), 1);
}

static void a_rule_book_links_its_citations(void **state)
{
    const char *book = output_of(*state, 0, "rules --format html --ruleset historical");
    assert_contains(book, "Rule <a href=\"#rule-1\">1</a> says what a retreat hex is.");
    assert_contains(book, "for it to burn (<a href=\"#rule-3-1\">3.1</a>)");
    assert_contains(book, "nor 2 hexes from it");
    assert_contains(output_of(*state, 0, "rules --format markdown --ruleset historical"),
                    "within fire_range (2) hexes");
    assert_contains(output_of(*state, 0, "explain 3.1"), "fire_range (2)");
}

static const struct CMUnitTest tests[] = {
    TEST(only_what_means_a_paragraph_is_a_citation),
    TEST(a_rule_cites_by_explanation_range_and_excuse),
    TEST(the_german_texts_cite_the_same_paragraphs),
    TEST(a_page_holds_what_its_paragraphs_cite_with_the_values_in_force),
    TEST(a_page_says_that_a_cited_paragraph_is_not_in_force),
    TEST(a_rule_book_links_its_citations),
};

const struct topic citation_topic = {"citation", tests, COUNT_OF(tests)};
