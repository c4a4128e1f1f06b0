/* One save: how it is read, and what is said of it. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#define STRETCHED_LEASH FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") JAEGERS("640", "20 1")

static const char leash_finding[] = "review 4.1 stated turn 2 1.2/s1; ";

static const char *plain_save(struct fixture *fixture)
{
    write_heath(fixture);
    return heath_position(fixture, FRENCH_TURN_2, STRETCHED_LEASH);
}

static const char *mailed_save(struct fixture *fixture)
{
    return as_mailed(fixture, plain_save(fixture));
}

static void add_to_zip(const char *path, const char *name, const char *text)
{
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    assert_non_null(archive);
    assert_true(zip_file_add(archive, name, zip_source_buffer(archive, text, strlen(text), 0), 0) >= 0);
    assert_int_equal(zip_close(archive), 0);
}

static void a_save_of_any_ending_gets_the_standing_rules_for_review(void **state)
{
    static const char *const names[] = {"a.btl", "a.bte", "a.btc", "a.btt", "LOUD.BTL"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(CHECKED(*state, "%s", write_file(names[i], plain_save(*state))), leash_finding);
    const char *unchecked = json_at(*state, report_of(*state, "a.btl"), "games.0.unchecked");
    assert_contains(unchecked, "\"rule\": \"6\", \"partly\": false");
    assert_lacks(unchecked, "\"rule\": \"4.1\"");
}

static void a_zipped_save_is_read_even_beside_a_readme(void **state)
{
    add_to_zip("mail.zip", "turn 2.bte", mailed_save(*state));
    assert_string_equal(CHECKED(*state, "--umpire mail.zip"), leash_finding);
    add_to_zip("mail.zip", "readme.txt", "Your move!\n");
    assert_string_equal(CHECKED(*state, "--umpire mail.zip"), leash_finding);
    assert_contains(refusal_of(*state, "check mail.zip"), "mailed save");
}

static void a_zip_with_two_saves_or_cut_short_is_no_game(void **state)
{
    add_to_zip("mail.zip", "a.bte", mailed_save(*state));
    add_to_zip("mail.zip", "b.bte", mailed_save(*state));
    assert_contains(refusal_of(*state, "show --umpire mail.zip"), "holds several games");
    struct stat status;
    assert_int_equal(stat("mail.zip", &status), 0);
    assert_int_equal(truncate("mail.zip", status.st_size / 2), 0);
    assert_contains(refusal_of(*state, "check --umpire mail.zip"), "truncated");
}

static const char *kind_of(struct fixture *fixture, const char *path, const char *text)
{
    return json_at(fixture, output_of(fixture, 0, "inspect --umpire --format json %s", write_file(path, text)), "kind");
}

static void a_save_is_told_by_its_header_its_turn_or_its_ending(void **state)
{
    const char *start = heath_position(*state, FRENCH_TURN_1, STRETCHED_LEASH);
    assert_string_equal(kind_of(*state, "a.scn", start), "'scenario'");
    assert_string_equal(kind_of(*state, "a.scn", as_mailed(*state, start)), "'mailed save'");
    assert_string_equal(kind_of(*state, "a.scn", plain_save(*state)), "'save'");
    assert_string_equal(kind_of(*state, "a.btl", start), "'save'");
}

static void extra_fields_and_unknown_records_are_passed_over(void **state)
{
    const char *save =
        replaced(*state, plain_save(*state), " 8388608 7 1\n", " 8388608 41 0 7 1\n23 4 5\n  1 2\n99 x\n");
    write_file("a.btl", replaced(*state, save, " 2 40\n", " 2 40 7 7\n"));
    assert_string_equal(CHECKED(*state, "a.btl"), leash_finding);
    assert_string_equal(json_at(*state, output_of(*state, 0, "inspect --format json a.btl"), "counters.1.extra"),
                        "'41 0'");
}

static void what_follows_the_middle_of_a_mailed_save_is_not_read(void **state)
{
    const char *save = replaced(*state, mailed_save(*state), "\n0\nPEM Middle\n", "\nPEM Middle\n" BATTERY("99 99"));
    struct buffer bytes = {0};
    buffer_add(&bytes, save);
    for (int i = 0; i < 600; i++)
        buffer_add_char(&bytes, (char)(i * 37));
    write_bytes("a.bte", bytes.bytes, bytes.length);
    buffer_free(&bytes);
    assert_string_equal(CHECKED(*state, "--umpire a.bte"), leash_finding);
}

static const char *shown(struct fixture *fixture, const char *arguments, const char *path)
{
    return json_at(fixture, output_of(fixture, 0, "show --format json %s", arguments), path);
}

#define WITH_BIT_3 COUNTER("1.2", "2", "20", "8", "2 1") JAEGERS("24", "20 1")

static void an_unknown_bit_may_mean_routed_but_only_in_a_save(void **state)
{
    write_heath(*state);
    assert_string_equal(shown(*state, write_position(*state, "a.scn", FRENCH_TURN_1, WITH_BIT_3), "units.0.order"),
                        "'good'");
    assert_string_equal(shown(*state, write_position(*state, "a.btl", FRENCH_TURN_1, WITH_BIT_3), "units.0.order"),
                        "'unknown'");
    assert_string_equal(shown(*state, "a.btl", "units.1.order"), "'good'");
}

static void unknown_bits_are_one_note_and_soften_what_rests_on_them(void **state)
{
    static const char flagged[] = COUNTER("1.2", "2", "500", "8", "2 1") COUNTER("1.3", "2", "280", "262146", "2 3")
        COUNTER("1.2", "2", "100", "8388616", "7 1") COUNTER("2.1", "16", "640", "64", "20 1");
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1,
                   FOOT("500", "2 1") HUSSARS("280", "2 3") FOOT_SKIRMISHERS("100", "3 1") JAEGERS("640", "20 1"));
    write_position(*state, "1.btl", ALLIED_TURN_1, flagged);
    write_position(*state, "2.btl", FRENCH_TURN_2, flagged);
    const char *report = report_of(*state, "--series .");
    assert_string_equal(summary_of(*state, report), "review 4.1 inferred turn 1 1.2/s1; ");
    assert_int_equal(count_parts(report, "the profile \\\"wds\\\" lacks: bit 1, 3, 6."), 1);
    assert_contains(report, "hexlint inspect OLD NEW");
    assert_contains(report_of(*state, "--side French 1.btl"), "lacks: bit 1, 3.");
    assert_lacks(report_of(*state, "Heath.scn"), "lacks: bit");
    output_of(*state, 0, "convert --series . -o game.hexlog");
    assert_string_equal(CHECKED(*state, "game.hexlog"), summary_of(*state, report));
}

static void a_plain_save_in_another_layout_is_not_called_encrypted(void **state)
{
    static const char *const changes[][3] = {{" 2 40\n", " 2\n", "a.bte:5:1: "},
                                             {"11\nThe Heath\n", "v12\nThe Heath\n", "a.bte:3:1: "},
                                             {"The Heath\n", "The Heath\nby a designer\n", "a.bte:5:1: "}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        write_file("a.bte", replaced(*state, mailed_save(*state), changes[i][0], changes[i][1]));
        const char *message = refusal_of(*state, "check --side French a.bte");
        assert_contains(message, changes[i][2]);
        assert_contains(message, "plain text, but in a layout");
        assert_lacks(message, "ncrypt");
    }
}

static void a_longer_or_shorter_header_loses_no_counter(void **state)
{
    static const char *const changes[][2] = {{"PEM Header\n0\n", "PEM Header\n"},
                                             {"PEM Header\n0\n", "PEM Header\n0\n4 x\n"},
                                             {"\n90 90\n", "\n"},
                                             {"\n90 90\n", "\n90 90\n7 7\n8 8\n-1.5 2\n"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const char *save = replaced(*state, mailed_save(*state), "0\n1 1 1 1\n1 1.2", "0\n2 1 2 1\n1 1.2");
        write_file("a.bte", replaced(*state, save, changes[i][0], changes[i][1]));
        assert_string_equal(CHECKED(*state, "--umpire a.bte"), leash_finding);
    }
}

static void a_profile_gives_the_scale_and_can_learn_a_bit(void **state)
{
    write_heath(*state);
    write_position(*state, "a.btl", FRENCH_TURN_2, WITH_BIT_3);
    assert_string_equal(shown(*state, "--profile wds a.btl", "units.0.men"), "20");
    assert_string_equal(shown(*state, "--profile battleground a.btl", "units.0.men"), "500");
    const char *profile = read_file(*state, source_path(*state, "profiles/wds.xml"));
    write_file("club.xml", replaced(*state, profile, "<strength ", "<bit number=\"3\" means=\"routed\"/><strength "));
    assert_string_equal(shown(*state, "--profile club.xml a.btl", "units.0.order"), "'routed'");
}

static void an_encrypted_save_is_refused_with_advice(void **state)
{
    static const char binary[] = "PEM Header\n0\n\x8F\x01\xE3\x00\x7F\x19\xAA\x02\n\x91\x00\x04";
    write_bytes("binary.bte", binary, sizeof binary);
    write_bytes("bare.bte", binary + strlen("PEM Header\n0\n"), 12);
    write_file("letters.bte", "PEM Header\n1\nq8#Zk!x\nP0$vv]3\n7&hY\n");
    static const char *const names[] = {"binary.bte", "bare.bte", "letters.bte"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *message = json_at(*state, output_of(*state, 2, "check --format json --side French %s", names[i]),
                                      "games.0.errors.0.message");
        assert_contains(message, "PBEM Encryption");
        assert_contains(message, "both players must agree");
        assert_contains(message, "over the scenario");
    }
}

static void a_truncated_save_is_an_error_that_says_so(void **state)
{
    static const char *const cuts[] = {"1813", "Heath.oob", "90 90", "1 1.2 2 1 100", "8388608", "0\nPEM Middle"};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        write_file("a.bte", cut_before(*state, mailed_save(*state), cuts[i]));
        assert_contains(refusal_of(*state, "check --umpire a.bte"), "truncated");
    }
}

static void a_wrong_order_of_battle_or_a_missing_map_is_named(void **state)
{
    write_file("a.btl", plain_save(*state));
    write_file("Heath.oob", cut_before(*state, read_file(*state, "Heath.oob"), "Prussian"));
    assert_contains(refusal_of(*state, "check a.btl"), "the order of battle \"Heath.oob\" lacks the unit 2.1");
    assert_contains(refusal_of(*state, "check --side French a.btl"), "\"Heath.oob\" lacks a unit of this game");
    write_heath(*state);
    assert_int_equal(remove("Heath.map"), 0);
    assert_contains(refusal_of(*state, "check a.btl"), "cannot find the map \"Heath.map\"");
}

static const char *ahead(struct fixture *fixture, const char *clock, const char *counters)
{
    write_heath(fixture);
    return CHECKED(fixture, "--side French --ahead %s", write_position(fixture, "a.btl", clock, counters));
}

#define IN_THE_ORCHARD JAEGERS("540", "11 5") JAEGER_SKIRMISHERS("100", "8 5")
#define FOOT_AT_THE_ORCHARD COUNTER("1.2", "4", "600", "0", "7 5")

static void ahead_warns_of_a_wagon_in_the_last_way_out(void **state)
{
    assert_string_equal(ahead(*state, FRENCH_TURN_2, FOOT_AT_THE_ORCHARD CAISSONS("9 4") IN_THE_ORCHARD), "clean");
    assert_string_equal(ahead(*state, FRENCH_TURN_2, FOOT_AT_THE_ORCHARD CAISSONS("9 5") IN_THE_ORCHARD),
                        "review 2 ahead turn 2 1.5; ");
    assert_contains(output_of(*state, 1, "check --side French --ahead a.btl"), "A melee on 8,5 would break 2");
    assert_string_equal(CHECKED(*state, "--side French a.btl"), "clean");
    assert_contains(refusal_of(*state, "check --ahead a.btl"), "--ahead needs --side");
}

static void ahead_warns_cavalry_off_cover(void **state)
{
    assert_string_equal(ahead(*state, FRENCH_TURN_2, HUSSARS("280", "7 5") IN_THE_ORCHARD),
                        "review 6 ahead turn 2 1.3; ");
    assert_string_equal(ahead(*state, FRENCH_TURN_2, HUSSARS("280", "12 5") IN_THE_ORCHARD), "clean");
}

static void ahead_warns_of_shots_and_melees_at_night(void **state)
{
    assert_contains(ahead(*state, "22 0 0 0 20", FOOT_AT_THE_ORCHARD IN_THE_ORCHARD), "review 3 ahead turn 20 1.2; ");
    const char *report = output_of(*state, 1, "check --side French --ahead a.btl");
    assert_contains(report, "A melee on 8,5 would break 3");
    assert_contains(report, "A shot at 8,5 would break 3");
}

static void ahead_proposes_nothing_once_the_turn_is_over(void **state)
{
    assert_string_equal(ahead(*state, ALLIED_TURN_2, HUSSARS("280", "7 5") IN_THE_ORCHARD), "clean");
    assert_lacks(report_of(*state, "--side French --ahead a.btl"), "attacks that could be made now");
    write_position(*state, "start.btl", FRENCH_TURN_2, HUSSARS("280", "5 5") IN_THE_ORCHARD);
    assert_string_equal(CHECKED(*state, "--side French --ahead --series start.btl a.btl"), "clean");
}

static const char *dispute(struct fixture *fixture, const char *lines)
{
    write_heath(fixture);
    write_position(fixture, "Heath.scn", FRENCH_TURN_1,
                   FOOT_AT_THE_ORCHARD COUNTER("1.5", "2", "300", "262656", "9 5") BATTERY("3 8") IN_THE_ORCHARD);
    write_file("game.hexlog",
               format_text(fixture, "hexlog 1\nscenario Heath.scn\n%sturn 3 15:30\nphase French melee\nmelee 1.2 8,5\n",
                           lines));
    return CHECKED(fixture, "--trust game.hexlog");
}

static void a_fixed_unit_that_is_placed_in_another_hex_is_released(void **state)
{
    assert_string_equal(dispute(*state, ""), "review 2 stated turn 3 1.5; ");
    assert_string_equal(dispute(*state, "place 1.5 9,5\n"), "review 2 stated turn 3 1.5; ");
    assert_string_equal(dispute(*state, "place 1.5 2,2\nplace 1.5 9,5\n"), "violation 2 stated turn 3 1.5; ");
}

static void an_excerpt_keeps_all_findings_on_the_attack_of_a_judged_unit(void **state)
{
    assert_string_equal(dispute(*state, "judge 1.2\n"), "review 2 stated turn 3 1.5; ");
    assert_string_equal(dispute(*state, "judge 1.4\n"), "clean");
}

static void inspect_shows_the_bits_that_changed(void **state)
{
    write_position(*state, "old.btl", FRENCH_TURN_2, COUNTER("1.2", "2", "600", "262144", "2 1") BATTERY("1 1"));
    write_position(*state, "new.btl", FRENCH_TURN_2, BATTERY("1 1") COUNTER("1.2", "2", "600", "4104", "2 1"));
    const char *changes = output_of(*state, 0, "inspect --format json old.btl new.btl");
    assert_string_equal(json_at(*state, changes, "changes.0.id"), "'1.2'");
    assert_string_equal(json_at(*state, changes, "changes.0.bits_set"), "'3 12'");
    assert_string_equal(json_at(*state, changes, "changes.0.bits_cleared"), "'18'");
    assert_string_equal(json_at(*state, changes, "changes.1"), "absent");
}

static const struct CMUnitTest tests[] = {
    TEST(a_save_of_any_ending_gets_the_standing_rules_for_review),
    TEST(a_zipped_save_is_read_even_beside_a_readme),
    TEST(a_zip_with_two_saves_or_cut_short_is_no_game),
    TEST(a_save_is_told_by_its_header_its_turn_or_its_ending),
    TEST(extra_fields_and_unknown_records_are_passed_over),
    TEST(what_follows_the_middle_of_a_mailed_save_is_not_read),
    TEST(an_unknown_bit_may_mean_routed_but_only_in_a_save),
    TEST(unknown_bits_are_one_note_and_soften_what_rests_on_them),
    TEST(a_plain_save_in_another_layout_is_not_called_encrypted),
    TEST(a_longer_or_shorter_header_loses_no_counter),
    TEST(a_profile_gives_the_scale_and_can_learn_a_bit),
    TEST(an_encrypted_save_is_refused_with_advice),
    TEST(a_truncated_save_is_an_error_that_says_so),
    TEST(a_wrong_order_of_battle_or_a_missing_map_is_named),
    TEST(ahead_warns_of_a_wagon_in_the_last_way_out),
    TEST(ahead_warns_cavalry_off_cover),
    TEST(ahead_warns_of_shots_and_melees_at_night),
    TEST(ahead_proposes_nothing_once_the_turn_is_over),
    TEST(a_fixed_unit_that_is_placed_in_another_hex_is_released),
    TEST(an_excerpt_keeps_all_findings_on_the_attack_of_a_judged_unit),
    TEST(inspect_shows_the_bits_that_changed),
};

const struct topic save_topic = {"save", tests, COUNT_OF(tests)};
