/* A game that extends another: which records, rule sets and mappings go together. */
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#define SETUP "map 13 9 top=pointy stagger=odd\nside Blue edge=north\nside Red edge=south\nunknown legality time\n"
#define UNIT "unit b Blue infantry at=2,3 men=4\n"
#define TURN "turn 1\nphase Blue turn\n"
#define LONG_MOVE "move b 8,3\n"
#define COLORS "ruleset commands-and-colors\n"

#define CLUB_RULE                                                                                                      \
    "<rule id='C' name='c' on='move'><title>C</title><each>unit in movers</each><violation>unit.battalion</violation>" \
    "<message>{unit} moved</message></rule></ruleset>"

static void a_record_is_of_the_game_of_its_rule_set_wherever_it_names_that(void **state)
{
    static const char *const logs[] = {
        "hexlog 1\n" COLORS SETUP UNIT TURN LONG_MOVE,
        "hexlog 1\ngame hex\n" COLORS SETUP UNIT TURN LONG_MOVE,
        "hexlog 1\n" SETUP "unit b Blue infantry at=2,3 type=grenadier\n" COLORS TURN "play forward\n" LONG_MOVE,
        "hexlog 1\nscenario start.hexlog\n" COLORS TURN LONG_MOVE,
        "hexlog 1\ngame commands-and-colors\nscenario start.hexlog\n" TURN LONG_MOVE,
    };
    write_file("start.hexlog", "hexlog 1\n" SETUP UNIT);
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        write_file("a.hexlog", logs[i]);
        assert_string_equal(CHECKED(*state, "--trust a.hexlog"), "violation move stated turn 1 b; ");
    }
    write_file("a.hexlog", "hexlog 1\n" SETUP UNIT TURN LONG_MOVE);
    assert_string_equal(CHECKED(*state, "--trust --ruleset commands-and-colors a.hexlog"),
                        "violation move stated turn 1 b; ");
}

static void a_set_that_is_named_first_gives_the_game_without_a_judgement_too(void **state)
{
    write_file("a.hexlog", "hexlog 1\n" COLORS SETUP UNIT TURN "play rally\nrally b 3\n");
    assert_contains(output_of(*state, 0, "show --format json a.hexlog"), "\"men\": 7");
}

static void a_record_is_of_the_game_of_its_scenario(void **state)
{
    write_file("start.hexlog", "hexlog 1\ngame commands-and-colors\n" SETUP UNIT);
    write_file("a.hexlog", "hexlog 1\ntitle Ford\nscenario start.hexlog\n" TURN LONG_MOVE);
    assert_string_equal(CHECKED(*state, "--trust a.hexlog"), "violation move stated turn 1 b; ");
    output_of(*state, 0, "convert --side Blue a.hexlog -o b.hexlog");
    assert_lacks(find_part(read_file(*state, "b.hexlog"), "title") + 1, "title");
}

static void saves_are_read_as_the_wider_game_too(void **state)
{
    const char *report = report_of(*state, "--umpire --series --ruleset commands-and-colors %s",
                                   source_path(*state, "samples/tiller/Saves"));
    assert_contains(report, "\"events\": 19");
}

static void the_errors_are_those_of_the_wider_game(void **state)
{
    write_file("a.hexlog", "hexlog 1\n" COLORS SETUP "unit b Blue infantry at=2,3 type=grenadeer\n" TURN);
    const char *report = refusal_of(*state, "check a.hexlog");
    assert_contains(report, "grenadeer");
    assert_lacks(report, "another kind of game");
}

static void a_set_serves_the_shipped_games_that_extend_its_own_and_no_other(void **state)
{
    write_file("club.xml", "<ruleset version='1' name='club' game='hex'>" CLUB_RULE);
    write_file("a.hexlog", "hexlog 1\ngame commands-and-colors\n" SETUP UNIT TURN "play forward\n" LONG_MOVE);
    assert_string_equal(CHECKED(*state, "--trust --ruleset club.xml a.hexlog"), "violation C stated turn 1 b; ");
    write_file("own.xml", "<game version='1' name='own' board='hex' extends='hex'/>");
    write_file("a.hexlog", "hexlog 1\ngame own.xml\n" SETUP UNIT TURN LONG_MOVE);
    assert_contains(refusal_of(*state, "check --ruleset club.xml a.hexlog"), "is for another kind of game");
}

static void a_set_may_name_the_game_that_its_base_s_game_extends(void **state)
{
    write_file("club.xml", "<ruleset version='1' name='club' game='hex' extends='commands-and-colors'>" CLUB_RULE);
    write_file("a.hexlog", "hexlog 1\n" SETUP UNIT TURN LONG_MOVE);
    assert_string_equal(CHECKED(*state, "--trust --ruleset club.xml a.hexlog"),
                        "violation C stated turn 1 b; violation move stated turn 1 b; ");
}

static void a_mapping_for_the_base_game_may_name_the_set(void **state)
{
    write_ford();
    write_file("m.xml",
               "<mapping version='1' ruleset='commands-and-colors'><side property='Side'/><arm property='Type'/>"
               "<home side='Blue' edge='north'/><turn property='Turn'/><acting property='Acting'/>"
               "<class><otherwise>line</otherwise></class><ground elsewhere='clear'/></mapping>");
    write_vassal_log(*state, "a.vlog",
                     add_command(*state, (struct made_unit){"1", "Line", "Blue", "Infantry", "E3", 3}),
                     format_text(*state, STEP "%s", move_command(*state, "1", "E3", "E5")));
    assert_string_equal(CHECKED(*state, "--mapping m.xml a.vlog"), "review move stated turn 1 1; ");
    assert_string_equal(CHECKED(*state, "--series --mapping m.xml a.vlog"), "review move stated turn 1 1; ");
}

static const struct CMUnitTest tests[] = {
    TEST(a_record_is_of_the_game_of_its_rule_set_wherever_it_names_that),
    TEST(a_set_that_is_named_first_gives_the_game_without_a_judgement_too),
    TEST(a_record_is_of_the_game_of_its_scenario),
    TEST(saves_are_read_as_the_wider_game_too),
    TEST(the_errors_are_those_of_the_wider_game),
    TEST(a_set_serves_the_shipped_games_that_extend_its_own_and_no_other),
    TEST(a_set_may_name_the_game_that_its_base_s_game_extends),
    TEST(a_mapping_for_the_base_game_may_name_the_set),
};

const struct topic extended_game_topic = {"extended_game", tests, COUNT_OF(tests)};
