/* A set's own names hide built-in ones, and leave the sets that it extends as they are. */
#include "games/hex/facts/facts.h"
#include "rules/eval/types.h"
#include "support/judging.h"

static const char march[] = LOG_START "unit a Blue infantry at=4,1 men=600\nturn 1 10:00\nphase Blue movement\n"
                                      "detach a s men=50\nmove s 4,5\n";

/* It fires for each unit that moves, if the condition holds. */
static const char *rule_with(struct fixture *fixture, const char *id, const char *condition)
{
    return format_text(fixture,
                       "<rule id='%s' name='rule-%s' on='move'><each>unit in movers</each>"
                       "<violation>%s</violation><message>m</message></rule>",
                       id, id, condition);
}

static const char *set_with(struct fixture *fixture, const char *extends, const char *elements, const char *id,
                            const char *condition)
{
    return write_rules(fixture, extends, format_text(fixture, "%s%s", elements, rule_with(fixture, id, condition)));
}

static void a_definition_hides_a_fact_or_function(void **state)
{
    static const char *const cases[][2] = {
        {"<define name='men(unit)'>7</define>", "exact.men is 7"},
        {"<setting name='turn' value='7'/>", "turn is 7"},
        {"<define name='floor(number)'>7</define>", "floor(1.5) is 7"},
        {"<define name='floor(unit)'>7</define>", "exact.floor + floor(1.5) is 8"},
        {"<define name='always'>7</define>", "always is 7"},
        {"<define name='covering_terrain(hex)'>7</define>", "exact.covering_terrain is 7 and not exact.in_cover"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(truth_of(*state, cases[i][0], cases[i][1]), "true");
}

static void it_hides_from_its_own_set_on(void **state)
{
    const char *club = set_with(*state, NULL, "", "A", "unit.men is 50");
    const char *cup = set_with(*state, club, "<define name='men(unit)'>7</define>", "B", "unit.men is 7");
    assert_string_equal(findings_by(*state, set_with(*state, cup, "", "C", "unit.men is 7"), march),
                        "violation A s; violation B s; violation C s");
    const char *final = set_with(*state, cup, "<define name='men(unit)'>8</define>", "C", "unit.men is 8");
    assert_string_equal(findings_by(*state, final, march), "violation A s; violation C s");
}

static void a_set_beside_it_keeps_the_fact(void **state)
{
    const char *one = write_rules(*state, NULL, "<define name='men(unit)'>7</define>");
    const char *other = set_with(*state, NULL, "", "A", "unit.men is 50");
    const char *both = set_with(*state, format_text(*state, "%s, %s", one, other), "", "B", "unit.men is 7");
    assert_string_equal(findings_by(*state, both, march), "violation A s; violation B s");
}

static void an_inherited_pattern_keeps_the_fact(void **state)
{
    const char *club = write_rules(*state, NULL, "<pattern name='p'><when>unit.men is 50</when></pattern>");
    const char *rule =
        replaced(*state, rule_with(*state, "A", "unit.men is 7"), "</each>", "</each><use pattern='p'/>");
    const char *cup = write_rules(*state, club, format_text(*state, "<define name='men(unit)'>7</define>%s", rule));
    assert_string_equal(findings_by(*state, cup, march), "violation A s");
}

static void a_term_is_replaced_unless_it_is_built_in(void **state)
{
    static const char own[] = "<define name='pace'>7</define>";
    const char *club = set_with(*state, NULL, "<define name='pace'>2</define>", "A", "pace is 2");
    assert_string_equal(findings_by(*state, set_with(*state, club, own, "B", "pace is 7"), march), "violation B s");
    club = set_with(*state, NULL, "<define name='pace' builtin='yes'>2</define>", "A", "pace is 2");
    assert_string_equal(findings_by(*state, set_with(*state, club, own, "B", "pace is 7"), march),
                        "violation A s; violation B s");
    const char *loaded_first = format_text(*state, "%s, %s", write_rules(*state, NULL, own), club);
    assert_string_equal(findings_by(*state, set_with(*state, loaded_first, "", "B", "pace is 7"), march),
                        "violation A s; violation B s");
}

static void a_set_may_leave_a_name_to_one_that_extends_it(void **state)
{
    const char *club = set_with(*state, NULL, "", "A", "unit.pace is 7");
    assert_string_equal(findings_by(*state, write_rules(*state, club, "<define name='pace(unit)'>7</define>"), march),
                        "violation A s");
}

static void a_definition_for_hexes_hides_all_but_the_basic_facts_of_a_unit(void **state)
{
    const char *elements = "<define name='rank(hex)'>7</define><define name='formed(hex)'>8</define>";
    assert_string_equal(truth_of(*state, elements, "exact.rank + exact.formed is 15"), "true");
    assert_string_equal(truth_of(*state, "<define name='men(hex)'>1 + sum unit.men for unit in hex.units</define>",
                                 "exact.men is 250 and exact.hex.men is 251"),
                        "true");
}

static const char *every_fact_as_a_time(struct fixture *fixture)
{
    struct buffer elements = {0};
    for (const struct fact *const *group = game_named(fixture, "hex")->vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (text_same(fact->name, "to")) /* a word of the grammar, which no set can define */
                continue;
            buffer_format(&elements, "<define name='%s", fact->name);
            for (size_t i = 0; i < LIMIT_PARAMETERS && fact->parameters[i]; i++) {
                int type = fact->parameters[i] == TYPE_TEST ? TYPE_NUMBER : fact->parameters[i];
                buffer_format(&elements, "%sp%zu: %s", i == 0 ? "(" : ", ", i,
                              type_name(game_named(fixture, "hex")->vocabulary, type));
            }
            buffer_format(&elements, "%s'>10:00</define>\n", fact->parameters[0] ? ")" : "");
        }
    }
    return finish_text(fixture, &elements);
}

static void no_fact_that_a_club_hides_changes_a_shipped_set(void **state)
{
    static const char *const sets[] = {"historical", "advanced",    "nhwc",  "nwc-1805",           "nwc-1814",
                                       "nwc-moe",    "nwc-leipzig", "acwgc", "commands-and-colors"};
    const char *elements = every_fact_as_a_time(*state);
    const char *game = source_path(*state, "samples/millbrook-breaches.hexlog");
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        assert_string_equal(spell_in_full(*state, judge_file(*state, game, write_rules(*state, sets[i], elements))),
                            spell_in_full(*state, judge_file(*state, game, sets[i])));
    }
}

/* A set for hexlint 0.1.0 may use the name of any term that came after it. */
static void the_newer_terms_may_be_given_any_other_meaning(void **state)
{
    static const char *const terms[] = {"formed(unit)",
                                        "on_foot(unit)",
                                        "dismounted(unit)",
                                        "unescorted(unit)",
                                        "detachments(unit)",
                                        "same_brigade(unit, other: unit)",
                                        "same_division(unit, other: unit)",
                                        "same_corps(unit, other: unit)",
                                        "commanders(unit)",
                                        "guns(units)",
                                        "size(hexes)",
                                        "among_houses(hex)",
                                        "in_woods(hex)",
                                        "in_cover(hex)",
                                        "edge_of_cover(hex)",
                                        "walled(hex)",
                                        "by_road(step)",
                                        "objective(hex)",
                                        "exit_hex(hex)",
                                        "enemies_within(unit, reach: number)",
                                        "friends_within(unit, reach: number)",
                                        "distance_to_enemy(unit)",
                                        "closed_with(unit, other: unit)",
                                        "in_enemy_zone(unit)",
                                        "blocks_view(hex, one_end: hex, other_end: hex)",
                                        "in_view(hex, other: hex)",
                                        "units_between(hex, other: hex)",
                                        "before_defenders(hex)",
                                        "men_lost(side)",
                                        "men_fielded(side)",
                                        "strength_left(unit)"};
    const char *elements = every_fact_as_a_time(*state);
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        elements = format_text(*state, "%s<define name='%s'>10:00</define>", elements, terms[i]);
    assert_string_equal(findings_by(*state, write_rules(*state, "historical", elements), march), "violation 4.1 s");
}

static const struct CMUnitTest tests[] = {
    TEST(a_definition_hides_a_fact_or_function),
    TEST(it_hides_from_its_own_set_on),
    TEST(a_set_beside_it_keeps_the_fact),
    TEST(an_inherited_pattern_keeps_the_fact),
    TEST(a_term_is_replaced_unless_it_is_built_in),
    TEST(a_set_may_leave_a_name_to_one_that_extends_it),
    TEST(a_definition_for_hexes_hides_all_but_the_basic_facts_of_a_unit),
    TEST(no_fact_that_a_club_hides_changes_a_shipped_set),
    TEST(the_newer_terms_may_be_given_any_other_meaning),
};

const struct topic own_names_topic = {"own-names", tests, COUNT_OF(tests)};
