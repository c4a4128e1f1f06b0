/* The cheapest way between two hexes. */
#include "support/judging.h"

#include <string.h>

/* The cost is quoted in a finding at the turn, whose verdict shows how sure it is. */
static const char *way_in(struct fixture *fixture, const char *setup, const char *terms, const char *way)
{
    const char *rules = write_rules(
        fixture, NULL,
        format_text(fixture,
                    "%s<rule id='W' name='w' on='turn'><let name='u'>first(all_units)</let><let name='way'>%s</let>"
                    "<violation>way is none or way is not none</violation><message>[{way}]</message></rule>",
                    terms, way));
    write_file("game.hexlog", format_text(fixture, LOG_START "unit a Blue infantry at=1,1\n%sturn 1 10:00\n", setup));
    const struct outcome *outcome = judge_file(fixture, "game.hexlog", rules);
    if (outcome->judgement.finding_count != 1)
        FAIL("%s", spell_outcome(fixture, outcome));
    const struct finding *finding = &outcome->judgement.findings[0];
    return format_text(fixture, "%s: %s", verdict_names[finding->verdict],
                       cut_before(fixture, strchr(in_english(fixture, finding->message), '[') + 1, "]"));
}

#define BY_TERRAIN                                                                                                     \
    "<define name='cost(step)'>if step.to.terrain is water then none else if hexside_between(step.from, step.to, "     \
    "gate) "                                                                                                           \
    "then 1/2 else if step.to.terrain is forest then 5 else 1</define>"                                                \
    "<define name='stops(hex, unit)'>any other in units_within(hex, 1) where other.enemy_of(unit)</define>"

#define TO_1_5 "way_cost(u, u.hex, hex_at('1,5'), cost)"

static void it_goes_round_what_is_dear_or_barred(void **state)
{
    assert_string_equal(way_in(*state, "", BY_TERRAIN, TO_1_5), "violation: 4");
    assert_string_equal(way_in(*state, "terrain forest 1,3\n", BY_TERRAIN, TO_1_5), "violation: 5");
    assert_string_equal(way_in(*state, "terrain forest 1,5\n", BY_TERRAIN, TO_1_5), "violation: 8");
    assert_string_equal(way_in(*state, "terrain water 1,5\n", BY_TERRAIN, TO_1_5), "violation: none");
    assert_string_equal(way_in(*state, "", BY_TERRAIN, "way_cost(u, u.hex, u.hex, cost)"), "violation: 0");
}

static void a_hexside_gives_a_road_its_direction(void **state)
{
    assert_string_equal(way_in(*state, "terrain forest 1,5\nhexside gate 1,4 1,5\n", BY_TERRAIN, TO_1_5),
                        "violation: 3 1/2");
    assert_string_equal(way_in(*state, "terrain forest 1,5\nhexside gate 1,6 1,5\n", BY_TERRAIN, TO_1_5),
                        "violation: 6 1/2");
}

static void a_way_may_end_and_begin_where_a_unit_must_stop_but_not_pass(void **state)
{
    const char *way = "way_cost(u, u.hex, hex_at('1,5'), cost, stops)";
    assert_string_equal(way_in(*state, "unit x Red infantry at=1,6\nunit y Red infantry at=1,0\n", BY_TERRAIN, way),
                        "violation: 4");
    assert_string_equal(way_in(*state, "unit x Red infantry at=0,3\n", BY_TERRAIN, way), "violation: 5");
    assert_string_equal(way_in(*state, "unit x Red infantry at=1,1\n", BY_TERRAIN, way), "violation: none");
}

static void the_way_can_be_listed(void **state)
{
    const char *rules = write_rules(
        *state, NULL,
        BY_TERRAIN "<rule id='W' name='w' on='turn'><each>u in all_units</each><violation>always</violation>"
                   "<message>[{cheapest_way(u, u.hex, hex_at('1,4'), cost)}]</message></rule>");
    write_file("game.hexlog", LOG_START "unit a Blue infantry at=1,1\nturn 1 10:00\n");
    assert_contains(spell_in_full(*state, judge_file(*state, "game.hexlog", rules)), "[1,2, 1,3 and 1,4]");
}

static void a_doubt_counts_only_where_it_could_change_the_cost(void **state)
{
    assert_string_equal(way_in(*state, "terrain forest 9,9 estimated\nuncharted 8,8\n", BY_TERRAIN, TO_1_5),
                        "violation: 4");
    assert_string_equal(way_in(*state, "terrain forest 1,3 estimated\n", BY_TERRAIN, TO_1_5), "review: 5");
    assert_contains(way_in(*state, "uncharted 1,3\n", BY_TERRAIN, TO_1_5), ": 4 to 5");
    assert_string_equal(way_in(*state, "uncharted 1,5\n", BY_TERRAIN, TO_1_5), "unknown: 4 or more");
}

/* With a cost of 1 for each step, the plain search must agree. */
static void it_agrees_with_the_fewest_steps(void **state)
{
    const char *terms = "<define name='cost(step)'>if step.to.terrain is water then none else 1</define>"
                        "<define name='dry(hex, one: hex, other: hex)'>hex.terrain is not water</define>";
    struct buffer water = {0};
    for (int cell = 2; cell < 144; cell++) {
        if (cell * cell % 7 == 2 || cell % 11 == 0)
            buffer_format(&water, "terrain water %d,%d\n", cell % 12, cell / 12);
    }
    const char *setup = finish_text(*state, &water);
    const char *count = "count hex in all_hexes where hex.terrain is not water and way_cost(u, u.hex, hex, cost) %s";
    assert_string_equal(
        way_in(*state, setup, terms, replaced(*state, count, "%s", "is not shortest_way(u.hex, hex, dry)")),
        "violation: 0");
    assert_string_not_equal(way_in(*state, setup, terms, replaced(*state, count, "%s", "is over distance(u, hex)")),
                            "violation: 0");
}

static void an_unfit_definition_gets_the_form_that_is_wanted(void **state)
{
    const char *rule = BY_TERRAIN "<rule id='W' name='w' on='move'><each>u in movers</each><message>x</message>"
                                  "<violation>way_cost(u, u.hex, u.hex, cost, stops) is 1</violation></rule>";
    assert_contains(rule_errors(*state, replaced(*state, rule, "cost, stops)", "stops)")),
                    "of the form name(step, unit) that gives a number");
    assert_contains(rule_errors(*state, replaced(*state, rule, "cost, stops)", "cost, cost)")),
                    "of the form name(hex, unit) that gives a truth");
}

static void a_units_reach_ends_where_its_points_or_a_zone_do(void **state)
{
    const char *reach = "count hex in hexes_in_reach(u, hex_at('5,5'), 2, cost, stops)";
    assert_string_equal(way_in(*state, "", BY_TERRAIN, reach), "violation: 19");
    assert_string_equal(way_in(*state, "terrain water 5,4\n", BY_TERRAIN, reach), "violation: 17");
    assert_string_equal(way_in(*state, "unit x Red infantry at=5,3\n", BY_TERRAIN, reach), "violation: 18");
    assert_string_equal(way_in(*state, "uncharted 5,4\n", BY_TERRAIN, reach), "violation: 17 to 19");
    assert_string_equal(way_in(*state, "terrain ~water 5,4\n", BY_TERRAIN, reach), "review: 17");
    assert_string_equal(way_in(*state, "", BY_TERRAIN, "count hex in hexes_in_reach(hex_at('5,5'), 1, cost)"),
                        "violation: 7");
}

static void a_line_along_an_edge_crosses_what_both_its_sides_do(void **state)
{
    const char *terms = "<define name='wet(step)'>hexside_between(step.from, step.to, creek)</define>";
    const char *line = "if line_crosses(u, hex_at('3,1'), wet) then 1 else 0";
    assert_string_equal(way_in(*state, "", terms, line), "violation: 0");
    assert_string_equal(way_in(*state, "hexside creek 1,1 2,1\n", terms, line), "violation: 0 to 1");
    assert_string_equal(way_in(*state, "hexside creek 1,1 2,1\nhexside creek 2,0 3,1\n", terms, line), "violation: 1");
}

static const struct CMUnitTest tests[] = {
    TEST(a_units_reach_ends_where_its_points_or_a_zone_do),
    TEST(a_line_along_an_edge_crosses_what_both_its_sides_do),
    TEST(it_goes_round_what_is_dear_or_barred),
    TEST(a_hexside_gives_a_road_its_direction),
    TEST(a_way_may_end_and_begin_where_a_unit_must_stop_but_not_pass),
    TEST(the_way_can_be_listed),
    TEST(a_doubt_counts_only_where_it_could_change_the_cost),
    TEST(it_agrees_with_the_fewest_steps),
    TEST(an_unfit_definition_gets_the_form_that_is_wanted),
};

const struct topic way_topic = {"way", tests, COUNT_OF(tests)};
