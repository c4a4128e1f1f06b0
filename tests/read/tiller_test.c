/* Tiller scenarios, and the search for the files that they name. */
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/tiller_files.h"

#include <stdio.h>
#include <string.h>

static const char *ford_as_log(struct fixture *fixture)
{
    return converted(fixture, "Ford.scn", "ford.hexlog");
}

/* The line of the log that declares this unit. */
static const char *unit_line(struct fixture *fixture, const char *log, const char *id)
{
    const char *start = format_text(fixture, "\nunit %s ", id);
    assert_contains(log, start);
    return cut_before(fixture, strstr(log, start) + 1, "\n");
}

static void counters_get_ids_sides_arms_and_classes(void **state)
{
    static const char *const cases[][2] = {
        {"1.1", "French officer at=0,0 facing=e name=\"Général d’Orval\""},
        {"1.2.1",
         "French infantry at=1,0 men=240 facing=e brigade=\"1.2\" name=\"201 Ligne\" class=line formation=line"},
        {"1.2.1/2", "French infantry at=1,3 men=230"},
        {"1.2.1/s1", "French skirmisher at=1,4 men=70"},
        {"1.2.2", "class=light order=~disordered formation=column"},
        {"1.3", "French artillery at=0,4 guns=6 facing=se name=\"Foot Battery\" formation=limbered fixed"},
        {"2", "French wagon at=0,5 facing=e"},
        {"3.1", "Allied infantry at=6,1 men=380 facing=w brigade=\"3\" name=\"Ellmau Militia\" class=militia"},
        {"3.2", "Allied cavalry at=7,1 men=210 facing=nw"},
        {"3.3", "class=guard"},
    };
    write_tiller_files();
    const char *log = ford_as_log(*state);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(unit_line(*state, log, cases[i][0]), cases[i][1]);
    assert_int_equal(count_parts(log, "\nunit "), 11);
}

static void a_skirmisher_belongs_to_the_nearest_part_of_its_battalion(void **state)
{
    write_tiller_files();
    const char *log = ford_as_log(*state);
    assert_contains(unit_line(*state, log, "1.2.1/s1"), " parent=1.2.1/2 ");
    assert_contains(unit_line(*state, log, "1.2.1/s2"), " parent=1.2.1 ");
}

static void ground_bridges_and_night_are_read(void **state)
{
    write_tiller_files();
    const char *log = ford_as_log(*state);
    assert_contains(log, "start 1809-04-12 09:30 turn=1 side=French final=20\n");
    assert_contains(log, "night 19:45 05:30\n");
    assert_contains(log, "map 8 6\nterrain water 4,0 4,1 4,2 4,3 4,4 4,5\n"
                         "terrain forest 6,1\nterrain village 7,1\nterrain chateau 2,3\n"
                         "elevation 2 7,2\nelevation 11 6,5\nhexside creek 6,4 6,3\nbridge 5,2 3,3\n");
    write_file("Ford.scn", replaced(*state, tiller_scenario, "11 4 2 2 200", "11 4 2 4 0"));
    assert_contains(ford_as_log(*state), "bridge 5,3 3,2 estimated\n");
}

static const char *findings_over_ford(struct fixture *fixture, const char *play)
{
    return findings_of(fixture, format_text(fixture, "hexlog 1\nscenario Ford.scn\nturn 2 10:00\n%s\n", play));
}

static void a_log_plays_over_a_scenario(void **state)
{
    write_tiller_files();
    assert_string_equal(findings_of_file(*state, "Ford.scn"), "clean");
    assert_string_equal(findings_over_ford(*state, "phase Allied movement\nmove 3.1 5,2 4,2 3,3"), "clean");
    assert_string_equal(findings_over_ford(*state, "phase Allied movement\nmove 3.1 5,2 4,1"),
                        "violation impassable 3.1");
    assert_string_equal(findings_over_ford(*state, "phase French movement\nmove \"Foot Battery\" 1,4 2,3"),
                        "violation 5 1.3");
}

static void a_breach_in_the_set_up_is_for_review_at_its_counter(void **state)
{
    write_tiller_files();
    write_file("Ford.scn", replaced(*state, tiller_scenario, "8388608 1 4", "8388608 5 5"));
    const struct outcome *outcome = judge_file(*state, "Ford.scn", NULL);
    assert_string_equal(spell_outcome(*state, outcome), "review 4.1 1.2.1/s1");
    assert_int_equal(outcome->judgement.findings[0].at.line, 17);
}

static void a_reinforcement_waits_until_it_is_placed(void **state)
{
    write_tiller_files();
    assert_lacks(output_of(*state, 0, "show Ford.scn"), "Castle Guard");
    assert_contains(findings_over_ford(*state, "phase Allied movement\nmove 3.3 7,4"), "3.3 has not arrived yet");
    assert_string_equal(findings_over_ford(*state, "phase Allied movement\nplace 3.3 7,5\nmove 3.3 7,4"), "clean");
    assert_contains(output_of(*state, 0, "show game.hexlog"), "Castle Guard");
}

static void a_sub_map_is_a_window_that_starts_on_an_even_column(void **state)
{
    write_tiller_files();
    write_file("Valley.map", tiller_map);
    write_file("Ford.map", "0\nvalley.MAP\n3 1 4 3\n");
    write_file("Ford.scn", format_text(*state, "%s0\n", cut_before(*state, tiller_scenario, "1 1.2.1 ")));
    assert_contains(ford_as_log(*state),
                    "map 4 3\nterrain water 0,0 0,1 0,2\nterrain forest 2,0\nterrain village 3,0\n");
    write_file("Ford.map", "0\nFord.map\n0 0 4 3\n");
    assert_contains(findings_of_file(*state, "Ford.scn"), "this is a sub-map too");
}

static void windows_line_ends_and_cut_blanks_change_nothing(void **state)
{
    write_tiller_files();
    const char *expected = ford_as_log(*state);
    write_file("Ford.scn", replaced(*state, tiller_scenario, "\n", " \r\n"));
    write_file("Ford.oob", replaced(*state, tiller_order_of_battle, "\n", " \r\n"));
    write_file("Ford.pdt", replaced(*state, tiller_parameters, "\n", "\r\n"));
    write_file("Ford.map", replaced(*state, replaced(*state, tiller_map, "   \n", "\n"), "\n", "\r\n"));
    assert_string_equal(ford_as_log(*state), expected);
}

static void companions_are_found_in_the_game_in_any_letter_case(void **state)
{
    write_tiller_game();
    const char *expected = converted(*state, "game/Scenarios/Ford.scn", "ford.hexlog");
    assert_contains(expected, "\nnight ");
    assert_int_equal(rename("game/Maps/Ford.map", "game/Maps/FORD.MAP"), 0);
    assert_int_equal(rename("game/Maps", "game/maps"), 0);
    assert_int_equal(rename("game/OOBs/Ford.oob", "game/ford.oob"), 0);
    assert_string_equal(converted(*state, "game/Scenarios/Ford.scn", "ford.hexlog"), expected);
}

static void game_dir_serves_a_file_from_elsewhere(void **state)
{
    write_tiller_game();
    write_file("mail/Ford.scn", tiller_scenario);
    write_file("mail/dispute.hexlog", "hexlog 1\nscenario \"Scenarios/Ford.scn\"\n");
    assert_contains(refusal_of(*state, "show mail/Ford.scn"), "--game-dir");
    assert_contains(output_of(*state, 0, "show --game-dir game mail/Ford.scn"), "Valley Dragoons");
    assert_contains(output_of(*state, 0, "show --game-dir game mail/dispute.hexlog"), "Valley Dragoons");
    assert_contains(refusal_of(*state, "show --game-dir gmae mail/Ford.scn"), "no folder \"gmae\"");
}

static void a_missing_companion_is_named_with_the_places_searched(void **state)
{
    write_tiller_game();
    assert_int_equal(remove("game/Maps/Ford.map"), 0);
    assert_int_equal(remove("game/OOBs/Ford.oob"), 0);
    const char *errors = findings_of_file(*state, "game/Scenarios/Ford.scn");
    assert_contains(errors,
                    "7:1 cannot find the map \"Ford.map\"; searched \"game/Scenarios\", \"game/Maps\" and \"game\"");
    assert_contains(errors,
                    "8:1 cannot find the order of battle \"Ford.oob\"; searched \"game/Scenarios\", \"game/OOBs\"");
}

static void the_parameter_file_is_optional(void **state)
{
    write_tiller_files();
    assert_int_equal(remove("Ford.pdt"), 0);
    assert_lacks(ford_as_log(*state), "\nnight ");
}

static void damage_is_named(void **state)
{
    static const struct {
        const char *path, *text, *part, *replacement, *error;
    } cases[] = {
        {"Ford.oob", tiller_order_of_battle, "French S 150 1 Train\n", "", "lacks the unit 2; it is the wrong one"},
        {"Ford.oob", tiller_order_of_battle, "380 2 M", "380 2 Z", "does not know this unit's type letter"},
        {"Ford.oob", tiller_order_of_battle, "Guard\nEnd\n", "Guard\n", "it is truncated"},
        {"Ford.map", tiller_map, "w fv", "w f?", "hex 7,1 has an unknown or missing terrain mark"},
        {"Ford.map", tiller_map, "8 6", "8 60000", "the height must be a number from 1 to"},
        {"Ford.pdt", tiller_parameters, "18 45", "18 75", "the minute must be a number from 0 to 59"},
        {"Ford.scn", tiller_scenario, "0 0 0 6 1", "0 0 0 60 1", "error 22:1 hex 60,1 is off the map"},
        {"Ford.scn", tiller_scenario, "1809 4 12 9", "1809 4 31 9", "there is no date 1809-04-31"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_tiller_files();
        write_file(cases[i].path, replaced(*state, cases[i].text, cases[i].part, cases[i].replacement));
        assert_contains(findings_of_file(*state, "Ford.scn"), cases[i].error);
    }
}

/* `tail` starts the part that is not needed. */
static void check_every_cut(struct fixture *fixture, const char *path, const char *text, const char *tail)
{
    write_tiller_files();
    for (size_t length = strlen(cut_before(fixture, text, tail)); length-- > 0;) {
        write_bytes(path, text, length);
        if (errors_count(judge_file(fixture, "Ford.scn", "beginner")->errors) == 0)
            FAIL("%s passes though it ends after %zu bytes", path, length);
    }
}

static void a_file_cut_anywhere_is_an_error(void **state)
{
    check_every_cut(*state, "Ford.scn", tiller_scenario, "\n0 0\nNobody");
    check_every_cut(*state, "Ford.map", tiller_map, "\n7.0 1.0");
    check_every_cut(*state, "Ford.oob", tiller_order_of_battle, " Castle Guard");
}

static void inspect_lists_the_counters_without_any_companion(void **state)
{
    write_file("Ford.scn", tiller_scenario);
    const char *json = output_of(*state, 0, "inspect --format json Ford.scn");
    assert_contains(json_at(*state, json, "counters.3"), "{\"id\": \"1.2.1\", \"strength\": 70, \"x\": 1, \"y\": 4");
    assert_string_equal(json_at(*state, json, "counters.9.id"), "'3.2'");
    assert_string_equal(json_at(*state, json, "counters.10"), "absent");
    assert_contains(output_of(*state, 0, "inspect Ford.scn"), "The ford at Ellmau");
    assert_contains(refusal_of(*state, "inspect %s", write_file("game.hexlog", LOG_START)), "this is an event log");
}

static void a_profile_changes_the_reading(void **state)
{
    write_tiller_files();
    const char *profile = read_file(*state, source_path(*state, "profiles/wds.xml"));
    profile = replaced(*state, profile, "men-per-point=\"1\"", "men-per-point=\"25\"");
    profile = replaced(*state, profile, "nations=\"French\"", "nations=\"Tyrolean\"");
    output_of(*state, 0, "convert --profile %s Ford.scn -o ford.hexlog", write_file("club.xml", profile));
    assert_contains(read_file(*state, "ford.hexlog"), "unit 3.2 French cavalry at=7,1 men=5250 ");
}

static const struct CMUnitTest tests[] = {
    TEST(counters_get_ids_sides_arms_and_classes),
    TEST(a_skirmisher_belongs_to_the_nearest_part_of_its_battalion),
    TEST(ground_bridges_and_night_are_read),
    TEST(a_log_plays_over_a_scenario),
    TEST(a_breach_in_the_set_up_is_for_review_at_its_counter),
    TEST(a_reinforcement_waits_until_it_is_placed),
    TEST(a_sub_map_is_a_window_that_starts_on_an_even_column),
    TEST(windows_line_ends_and_cut_blanks_change_nothing),
    TEST(companions_are_found_in_the_game_in_any_letter_case),
    TEST(game_dir_serves_a_file_from_elsewhere),
    TEST(a_missing_companion_is_named_with_the_places_searched),
    TEST(the_parameter_file_is_optional),
    TEST(damage_is_named),
    TEST(a_file_cut_anywhere_is_an_error),
    TEST(inspect_lists_the_counters_without_any_companion),
    TEST(a_profile_changes_the_reading),
};

const struct topic tiller_topic = {"tiller", tests, COUNT_OF(tests)};
