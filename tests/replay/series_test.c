/* Several saves of one game: their order, and what is inferred between them. */
#include "support/archive_files.h"
#include "support/reported.h"
#include "support/save_files.h"

#include <sys/stat.h>

#define FAR_ENEMY JAEGERS("640", "20 1")
#define GUNS_OUTSIDE BATTERY("3 8") FAR_ENEMY
#define GUNS_INSIDE BATTERY("4 8") FAR_ENEMY

static const char guns_proved[] = "violation 5 observed turn 1 1.4; ";

static void write_scenario(struct fixture *fixture, const char *counters)
{
    write_heath(fixture);
    write_position(fixture, "Heath.scn", FRENCH_TURN_1, counters);
}

static const char *notes_of(struct fixture *fixture, const char *paths)
{
    return json_at(fixture, report_of(fixture, "--series %s", paths), "games.0.notes");
}

static void across_a_gap_nothing_is_proved(void **state)
{
    write_scenario(*state, GUNS_OUTSIDE);
    write_position(*state, "1.btl", ALLIED_TURN_1, GUNS_INSIDE);
    write_position(*state, "3.btl", ALLIED_TURN_2, GUNS_INSIDE);
    assert_string_equal(CHECKED(*state, "--series 1.btl Heath.scn"), guns_proved);
    assert_string_equal(notes_of(*state, "Heath.scn 1.btl"), "[]");
    assert_contains(notes_of(*state, "3.btl 1.btl"), "has no scenario, so the play before 1.btl is not checked");
    assert_string_equal(CHECKED(*state, "--series Heath.scn 3.btl"), "review 5 inferred turn 1 1.4; ");
    assert_contains(notes_of(*state, "Heath.scn 3.btl"),
                    "gap between turn 1 (French to move) and turn 2 (Allied to move)");
}

static void a_save_of_another_game_is_named_and_the_rest_are_checked(void **state)
{
    write_scenario(*state, GUNS_OUTSIDE);
    write_position(*state, "1.btl", ALLIED_TURN_1, GUNS_INSIDE);
    write_file("other.btl",
               replaced(*state, heath_position(*state, FRENCH_TURN_2, GUNS_OUTSIDE), "The Heath", "The Moor"));
    const char *report = output_of(*state, 2, "check --format json --series other.btl Heath.scn 1.btl");
    assert_string_equal(json_at(*state, report, "games.0.errors.0.file"), "'other.btl'");
    assert_contains(json_at(*state, report, "games.0.errors.0.message"), "of another game");
    assert_string_equal(summary_of(*state, report), guns_proved);
}

static void a_save_beside_another_map_is_not_given_that_of_the_saves_before(void **state)
{
    write_scenario(*state, GUNS_OUTSIDE);
    write_position(*state, "1.btl", ALLIED_TURN_1, GUNS_INSIDE);
    write_position(*state, "mail/2.btl", FRENCH_TURN_2, GUNS_INSIDE);
    write_file("mail/Heath.map", read_file(*state, "Heath.map"));
    assert_string_equal(CHECKED(*state, "--series Heath.scn 1.btl mail/2.btl"), guns_proved);
    write_file("mail/Heath.map", "2\n24 10\n");
    const char *report = output_of(*state, 2, "check --format json --series Heath.scn 1.btl mail/2.btl");
    assert_string_equal(json_at(*state, report, "games.0.errors.0.file"), "'mail/Heath.map'");
    assert_string_equal(summary_of(*state, report), guns_proved);
}

static void identical_saves_count_as_one(void **state)
{
    write_scenario(*state, GUNS_OUTSIDE);
    write_position(*state, "a.btl", ALLIED_TURN_1, GUNS_INSIDE);
    write_position(*state, "b.btl", ALLIED_TURN_1, GUNS_INSIDE);
    assert_string_equal(CHECKED(*state, "--series ."), guns_proved);
    assert_string_equal(notes_of(*state, "."), "[]");
}

static void a_counter_that_cannot_be_told_from_its_twin_is_only_for_review(void **state)
{
    write_scenario(*state, BATTERY("3 8") BATTERY("5 8") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, BATTERY("4 8") BATTERY("4 7") FAR_ENEMY);
    const char *report = report_of(*state, "--series .");
    assert_contains(summary_of(*state, report), "review 5 inferred turn 1 1.4");
    assert_contains(json_at(*state, report, "games.0.findings.0.evidence"), "do not tell this counter from another");
}

static void a_save_from_the_middle_of_a_turn_is_unfinished(void **state)
{
    static const char stretched[] = FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") FAR_ENEMY;
    write_scenario(*state, FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "3 1") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, stretched);
    assert_string_equal(CHECKED(*state, "--series ."), "violation 4.1 observed turn 1 1.2/s1; ");
    write_position(*state, "1.btl", FRENCH_TURN_1, stretched);
    const char *report = report_of(*state, "--series .");
    assert_string_equal(json_at(*state, report, "games.0.findings.0.verdict"), "'review'");
    assert_contains(json_at(*state, report, "games.0.findings.0.message"), "ends before the phase does");
}

static void a_log_takes_a_save_as_one_step(void **state)
{
    write_scenario(*state, GUNS_OUTSIDE);
    write_position(*state, "1.btl", ALLIED_TURN_1, GUNS_INSIDE);
    write_file("game.hexlog", "hexlog 1\nscenario Heath.scn\nsave 1.btl\n");
    assert_string_equal(CHECKED(*state, "game.hexlog"), guns_proved);
    write_file("game.hexlog", "hexlog 1\nscenario Heath.scn\nsave 2.btl\n");
    assert_contains(refusal_of(*state, "check game.hexlog"), "\"2.btl\"");
}

static void write_lost_charge(struct fixture *fixture)
{
    write_scenario(fixture, HUSSARS("280", "5 5") JAEGERS("640", "8 5") BATTERY("3 8"));
    write_position(fixture, "1.btl", ALLIED_TURN_1, HUSSARS("260", "7 5") JAEGERS("630", "8 5") BATTERY("4 8"));
}

static void rules_on_attacks_are_only_partly_checked(void **state)
{
    static const char *const rules[] = {"1", "2", "3", "6", "7.3"};
    write_lost_charge(*state);
    const char *unchecked = json_at(*state, report_of(*state, "--series ."), "games.0.unchecked");
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        assert_contains(unchecked, format_text(*state, "\"rule\": \"%s\", \"partly\": true", rules[i]));
}

static void a_converted_series_has_the_same_findings(void **state)
{
    static const char *const games[] = {"--series Heath.scn 1.btl", "game.hexlog", "game.xml"};
    write_lost_charge(*state);
    output_of(*state, 0, "convert --series Heath.scn 1.btl -o game.hexlog");
    output_of(*state, 0, "convert --series Heath.scn 1.btl -o game.xml");
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_string_equal(CHECKED(*state, "%s", games[i]),
                            "violation 5 observed turn 1 1.4; review 6 inferred turn 1 1.3; ");
}

static void a_zip_archive_is_a_series_for_every_command(void **state)
{
    write_lost_charge(*state);
    write_position(*state, "2.btl", FRENCH_TURN_2, HUSSARS("260", "7 5") JAEGERS("630", "8 5") BATTERY("4 8"));
    zip_file("saves.zip", "Heath.scn");
    zip_file("saves.zip", "1.btl");
    zip_file("saves.zip", "2.btl");
    const char *findings = CHECKED(*state, "--series saves.zip");
    assert_contains(findings, "violation 5 observed");
    output_of(*state, 0, "convert --series saves.zip -o game.hexlog");
    assert_string_equal(CHECKED(*state, "game.hexlog"), findings);
    assert_contains(output_of(*state, 0, "show --series saves.zip"), "turn: 2");
    assert_contains(output_of(*state, 1, "check --why 5 --series saves.zip"), "4,8");
}

static void an_attack_typed_in_place_of_an_inferred_one_counts_as_stated(void **state)
{
    write_lost_charge(*state);
    output_of(*state, 0, "convert --series Heath.scn 1.btl -o game.hexlog");
    write_file("game.hexlog", replaced(*state, read_file(*state, "game.hexlog"),
                                       "melee 1.3 8,5 result=lost inferred=", "melee 1.3 8,5 result=lost # "));
    const char *report = report_of(*state, "--select 6 game.hexlog");
    assert_string_equal(summary_of(*state, report), "violation 6 typed turn 1 1.3; ");
    assert_contains(json_at(*state, report, "games.0.findings.0.message"), "typed");
}

static void skirmishers_that_may_have_swapped_are_only_for_review(void **state)
{
    /* The one at 5,5 is nearest to the one from 5,6, but may be the stranded one from 5,2 on its way back. */
    write_scenario(*state, FOOT("500", "7 8") FOOT_SKIRMISHERS("50", "5 2") FOOT_SKIRMISHERS("50", "5 6") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1,
                   FOOT("500", "7 8") FOOT_SKIRMISHERS("50", "5 5") FOOT_SKIRMISHERS("50", "5 9") FAR_ENEMY);
    const char *findings = CHECKED(*state, "--series .");
    assert_contains(findings, "review 4.1 inferred");
    assert_lacks(findings, "violation");
}

static void the_skirmisher_that_is_left_of_two_may_be_either(void **state)
{
    write_scenario(*state, FOOT("500", "2 9") FOOT_SKIRMISHERS("50", "2 0") FOOT_SKIRMISHERS("50", "2 7") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("550", "2 9") FOOT_SKIRMISHERS("50", "2 5") FAR_ENEMY);
    const char *findings = CHECKED(*state, "--series .");
    assert_contains(findings, "review 4.1 inferred");
    assert_lacks(findings, "violation");
}

static void a_new_skirmisher_may_be_the_old_one_unless_their_strengths_tell(void **state)
{
    write_scenario(*state, FOOT("500", "15 4") FOOT_SKIRMISHERS("100", "15 2") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1,
                   FOOT("400", "10 4") FOOT_SKIRMISHERS("100", "15 3") FOOT_SKIRMISHERS("100", "9 4") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "review 4.1 inferred turn 1 1.2/s1; ");
    write_position(*state, "1.btl", ALLIED_TURN_1,
                   FOOT("430", "10 4") FOOT_SKIRMISHERS("100", "15 3") FOOT_SKIRMISHERS("70", "9 4") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "violation 4.1 observed turn 1 1.2/s1; ");
}

/* Column 16 is a wood, which frees a skirmisher that was detached in it. */
static void a_skirmisher_that_has_entered_cover_may_be_a_new_one_left_there(void **state)
{
    write_scenario(*state, FOOT("500", "16 4") FOOT_SKIRMISHERS("100", "15 4") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("500", "10 4") FOOT_SKIRMISHERS("100", "16 4") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "review 4.1 inferred turn 1 1.2/s1; ");
    write_scenario(*state, FOOT("500", "14 4") FOOT_SKIRMISHERS("100", "15 4") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "violation 4.1 observed turn 1 1.2/s1; ");
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("480", "10 4") FOOT_SKIRMISHERS("120", "16 4") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "review 4.1 inferred turn 1 1.2/s1; ");
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("520", "10 4") FOOT_SKIRMISHERS("80", "16 4") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "review 4.1 inferred turn 1 1.2/s1; ");
}

/* The jaegers took 6,1 after the first save, and were driven back to where they had stood. */
static void a_parent_may_have_taken_a_hex_that_the_enemy_entered_after_the_last_save(void **state)
{
    write_heath(*state);
    write_position(*state, "1.btl", "15 0 1 3 1",
                   FOOT("500", "4 1") FOOT_SKIRMISHERS("100", "3 1") JAEGERS("640", "7 1"));
    write_position(*state, "2.btl", "15 15 0 3 2",
                   FOOT("480", "6 1") FOOT_SKIRMISHERS("100", "3 1") JAEGERS("600", "7 1"));
    assert_string_equal(CHECKED(*state, "--select 4.1 --series ."), "review 4.1 inferred turn 2 1.2/s1; ");
}

static void a_parent_that_may_have_advanced_proves_no_stretched_leash(void **state)
{
    write_scenario(*state, FOOT("500", "4 1") FOOT_SKIRMISHERS("100", "2 1") JAEGER_SKIRMISHERS("50", "5 1") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("500", "5 1") FOOT_SKIRMISHERS("100", "2 1") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--select 4.1 --series ."), "clean");
    write_scenario(*state, FOOT("500", "4 1") FOOT_SKIRMISHERS("100", "2 1") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--select 4.1 --series ."), "violation 4.1 observed turn 1 1.2/s1; ");
}

static void a_parent_may_have_followed_an_enemy_that_was_driven_twice(void **state)
{
    write_scenario(*state, FOOT("500", "4 1") FOOT_SKIRMISHERS("100", "2 1") JAEGER_SKIRMISHERS("50", "7 1") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("500", "5 1") FOOT_SKIRMISHERS("100", "2 1") FAR_ENEMY);
    assert_lacks(CHECKED(*state, "--select 4.1 --series ."), "violation");
}

static void in_the_fog_a_parent_may_have_taken_a_hex_from_an_unseen_enemy(void **state)
{
    write_scenario(*state, FOOT("500", "3 1") FOOT_SKIRMISHERS("100", "2 1") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("500", "5 1") FOOT_SKIRMISHERS("100", "2 1") FAR_ENEMY);
    assert_contains(CHECKED(*state, "--side French --select 4.1 --series ."), "violation 4.1 ");
    assert_lacks(CHECKED(*state, "--side French --sight 1 --select 4.1 --series ."), "violation");
}

static void a_half_battalion_that_is_gone_may_have_been_the_parent(void **state)
{
    write_scenario(*state, FOOT("250", "1 1") FOOT("250", "6 1") FOOT_SKIRMISHERS("100", "7 1") FAR_ENEMY);
    write_position(*state, "1.btl", ALLIED_TURN_1, FOOT("250", "1 1") FOOT_SKIRMISHERS("100", "8 1") FAR_ENEMY);
    assert_string_equal(CHECKED(*state, "--series ."), "review 4.1 observed turn 1 1.2/s1; ");
}

static void without_the_scenario_an_order_that_nothing_shows_proves_nothing(void **state)
{
    write_heath(*state);
    write_position(*state, "a.btl", "15 15 0 2 2", GUNS_OUTSIDE);
    write_position(*state, "b.btl", "15 15 1 1 2", GUNS_INSIDE);
    assert_lacks(CHECKED(*state, "--series ."), "violation");
    assert_contains(notes_of(*state, "."), "do not show which side moves first");
}

static void saves_in_a_mail_folder_use_the_companions_of_the_scenario(void **state)
{
    write_scenario(*state, GUNS_OUTSIDE);
    assert_int_equal(mkdir("mail", S_IRWXU), 0);
    write_position(*state, "mail/1.btl", ALLIED_TURN_1, GUNS_INSIDE);
    assert_string_equal(CHECKED(*state, "--series mail Heath.scn"), guns_proved);
}

static void who_was_hidden_is_an_estimate_in_a_log_over_a_save(void **state)
{
    static const char counters[] = FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "2 1") DRAGOONS("300", "5 1");
    static const char log[] = "hexlog 1\nscenario %s\nphase French movement\nmove 1.2/s1 4,1\n";
    write_scenario(*state, counters);
    write_position(*state, "1.btl", FRENCH_TURN_2, counters);
    write_file("game.hexlog", format_text(*state, log, "Heath.scn"));
    assert_string_equal(CHECKED(*state, "game.hexlog"), "violation 4.5 stated turn 1 1.2/s1; ");
    write_file("game.hexlog", format_text(*state, log, "1.btl"));
    assert_string_equal(CHECKED(*state, "game.hexlog"), "review 4.5 stated turn 2 1.2/s1; ");
}

/* In each of the first turns the losses show a little that the French move first, and in the last much more the opposite. */
static const char *first_after_a_lead_of(struct fixture *fixture, int lead)
{
    write_heath(fixture);
    for (int turn = 1; turn <= lead + 1; turn++) {
        for (int side = 0; side < 2; side++) {
            int men = 500 - 10 * turn - (turn <= lead ? side : !side);
            struct buffer counters = {0};
            for (int i = 0; i < (turn <= lead ? 1 : 12); i++)
                buffer_format(&counters, FOOT("%d", "%d 1"), men, 1 + i);
            buffer_add(&counters, FAR_ENEMY);
            write_position(fixture, format_text(fixture, "%d-%d.btl", turn, side),
                           format_text(fixture, "15 0 %d 0 %d", side, turn), finish_text(fixture, &counters));
        }
    }
    return notes_of(fixture, ".");
}

static void a_lead_of_eight_turns_settles_which_side_moves_first(void **state)
{
    assert_contains(first_after_a_lead_of(*state, 7), "the play before 1-1.btl is not checked");
    assert_contains(first_after_a_lead_of(*state, 8), "the play before 1-0.btl is not checked");
}

static const struct CMUnitTest tests[] = {
    TEST(across_a_gap_nothing_is_proved),
    TEST(a_save_of_another_game_is_named_and_the_rest_are_checked),
    TEST(a_save_beside_another_map_is_not_given_that_of_the_saves_before),
    TEST(identical_saves_count_as_one),
    TEST(a_counter_that_cannot_be_told_from_its_twin_is_only_for_review),
    TEST(a_save_from_the_middle_of_a_turn_is_unfinished),
    TEST(a_log_takes_a_save_as_one_step),
    TEST(rules_on_attacks_are_only_partly_checked),
    TEST(a_converted_series_has_the_same_findings),
    TEST(a_zip_archive_is_a_series_for_every_command),
    TEST(an_attack_typed_in_place_of_an_inferred_one_counts_as_stated),
    TEST(skirmishers_that_may_have_swapped_are_only_for_review),
    TEST(the_skirmisher_that_is_left_of_two_may_be_either),
    TEST(a_new_skirmisher_may_be_the_old_one_unless_their_strengths_tell),
    TEST(a_skirmisher_that_has_entered_cover_may_be_a_new_one_left_there),
    TEST(a_parent_may_have_taken_a_hex_that_the_enemy_entered_after_the_last_save),
    TEST(a_parent_that_may_have_advanced_proves_no_stretched_leash),
    TEST(a_parent_may_have_followed_an_enemy_that_was_driven_twice),
    TEST(in_the_fog_a_parent_may_have_taken_a_hex_from_an_unseen_enemy),
    TEST(a_half_battalion_that_is_gone_may_have_been_the_parent),
    TEST(without_the_scenario_an_order_that_nothing_shows_proves_nothing),
    TEST(saves_in_a_mail_folder_use_the_companions_of_the_scenario),
    TEST(who_was_hidden_is_an_estimate_in_a_log_over_a_save),
    TEST(a_lead_of_eight_turns_settles_which_side_moves_first),
};

const struct topic series_topic = {"series", tests, COUNT_OF(tests)};
