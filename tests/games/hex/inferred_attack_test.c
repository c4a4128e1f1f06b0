/* The attacks that two saves suggest, and those that they do not. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"

#include <stdio.h>
#include <string.h>

#define SHAKEN_HUSSARS(men, hex) COUNTER("1.3", "2", men, "266240", hex)
#define GUNS_IN_ACTION(hex) COUNTER("1.4", "2", "6", "0", hex)
#define RESERVE JAEGERS("540", "21 1")

static void write_saves_at(struct fixture *fixture, const char *time, const char *before, const char *after)
{
    write_heath(fixture);
    write_position(fixture, "Heath.scn", format_text(fixture, "%s 0 0 1", time), before);
    write_position(fixture, "1.btl", format_text(fixture, "%s 1 0 1", time), after);
}

static void write_saves(struct fixture *fixture, const char *before, const char *after)
{
    write_saves_at(fixture, "15 0", before, after);
}

/* Each attack as its verb, attackers and hex: "melee 1.3 8,5; " */
static const char *attacks_seen_by(struct fixture *fixture, const char *options)
{
    const char *attacks = "";
    output_of(fixture, 0, "convert %s --series Heath.scn 1.btl -o inferred.hexlog", options);
    for (const char *line = read_file(fixture, "inferred.hexlog"); (line = strchr(line, '\n')); line++) {
        if (text_starts_with(line, "\nmelee ") || text_starts_with(line, "\noverrun ") ||
            text_starts_with(line, "\nfire "))
            attacks =
                format_text(fixture, "%s%s; ", attacks,
                            cut_before(fixture, line + 1, text_starts_with(line, "\nfire ") ? " inferred" : " result"));
    }
    assert_int_equal(remove("inferred.hexlog"), 0);
    return attacks;
}

static const char *attacks_of(struct fixture *fixture)
{
    return attacks_seen_by(fixture, "--umpire");
}

static void cavalry_that_destroys_a_unit_in_cover_and_rides_on_is_a_suspect(void **state)
{
    static const char *const ends[] = {HUSSARS("280", "17 4"), HUSSARS("280", "19 4"), SHAKEN_HUSSARS("270", "18 6"),
                                       HUSSARS("280", "14 7")};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        write_saves(*state, HUSSARS("280", "13 4") JAEGER_SKIRMISHERS("100", "16 4") RESERVE,
                    format_text(*state, "%s" RESERVE, ends[i]));
        const char *report = report_of(*state, "--select 6 --series .");
        assert_string_equal(summary_of(*state, report), "review 6 inferred turn 1 1.3; ");
        assert_contains(report, "forest at 16,4");
        assert_contains(report, "may have ridden through");
    }
}

static void cavalry_that_rode_far_off_or_stood_still_is_none(void **state)
{
    write_saves(*state, HUSSARS("280", "3 1") JAEGER_SKIRMISHERS("20", "16 4") GUNS_IN_ACTION("14 4") RESERVE,
                HUSSARS("280", "6 1") GUNS_IN_ACTION("14 4") RESERVE);
    assert_string_equal(attacks_of(*state), "fire 1.4 16,4; ");
    write_saves(*state, HUSSARS("280", "15 4") JAEGER_SKIRMISHERS("20", "16 4") GUNS_IN_ACTION("14 4") RESERVE,
                HUSSARS("280", "15 4") GUNS_IN_ACTION("14 4") RESERVE);
    assert_string_equal(attacks_of(*state), "fire 1.4 16,4; ");
}

static void unhurt_cavalry_is_not_blamed_for_a_loss_beside_it(void **state)
{
    write_saves(*state, HUSSARS("280", "13 4") GUNS_IN_ACTION("12 4") JAEGERS("640", "16 4"),
                HUSSARS("280", "15 4") GUNS_IN_ACTION("12 4") JAEGERS("628", "16 4"));
    assert_string_equal(attacks_of(*state), "fire 1.4 16,4; ");
    write_position(*state, "1.btl", ALLIED_TURN_1,
                   HUSSARS("271", "15 4") GUNS_IN_ACTION("12 4") JAEGERS("628", "16 4"));
    assert_string_equal(attacks_of(*state), "melee 1.3 16,4; ");
}

static void once_winners_are_seen_to_be_disordered_a_loss_alone_suggests_no_melee(void **state)
{
    static const char before[] = HUSSARS("280", "15 4") GUNS_IN_ACTION("12 4") JAEGERS("640", "16 4")
        FOOT("600", "10 1") DRAGOONS("300", "11 1");
    static const char rest[] = GUNS_IN_ACTION("12 4") JAEGERS("628", "16 4") COUNTER("1.2", "2", "580", "4096", "11 1")
        DRAGOONS("280", "12 1");
    write_saves(*state, before, format_text(*state, HUSSARS("271", "15 4") "%s", rest));
    assert_string_equal(attacks_of(*state), "fire 1.4 16,4; melee 1.2 11,1; ");
    write_saves(*state, before, format_text(*state, SHAKEN_HUSSARS("271", "15 4") "%s", rest));
    assert_contains(attacks_of(*state), "melee 1.3 16,4; ");
}

static void cavalry_may_attack_again_where_it_drove_the_enemy(void **state)
{
    write_saves(*state, HUSSARS("280", "13 4") JAEGERS("640", "15 4"),
                SHAKEN_HUSSARS("250", "16 4") JAEGERS("590", "17 4"));
    assert_string_equal(attacks_of(*state), "melee 1.3 15,4; melee 1.3 16,4; ");
    assert_string_equal(CHECKED(*state, "--series ."), "review 6 inferred turn 1 1.3; ");
}

static void the_hex_that_was_attacked_is_named_and_not_the_one_retreated_to(void **state)
{
    static const char *const views[] = {"--umpire", "--side French", "--side Allied"};
    static const char *const ways_out[] = {JAEGERS("590", "17 4"), JAEGERS("590", "16 3")};
    for (size_t i = 0; i < COUNT_OF(views) * COUNT_OF(ways_out); i++) {
        write_saves(*state, HUSSARS("280", "13 4") JAEGERS("640", "16 4"),
                    format_text(*state, SHAKEN_HUSSARS("265", "16 4") "%s", ways_out[i % 2]));
        assert_string_equal(attacks_seen_by(*state, views[i / 2]), "melee 1.3 16,4; ");
        assert_contains(report_of(*state, "%s --series .", views[i / 2]), "goes into the forest at 16,4");
    }
    write_saves(*state, HUSSARS("280", "13 4") JAEGERS("640", "15 4"),
                SHAKEN_HUSSARS("265", "15 4") JAEGERS("590", "16 4"));
    for (size_t i = 0; i < COUNT_OF(views); i++)
        assert_string_equal(CHECKED(*state, "%s --series .", views[i]), "clean");
}

static void a_slight_loss_is_laid_to_skirmishers_and_a_heavy_one_to_formed_troops(void **state)
{
    static const char french[] = FOOT("500", "10 1") FOOT_SKIRMISHERS("100", "11 2");
    const char *before = format_text(*state, "%s" JAEGERS("640", "11 1"), french);
    write_saves_at(*state, "22 0", before, format_text(*state, "%s" JAEGERS("636", "11 1"), french));
    assert_string_equal(attacks_of(*state), "fire 1.2/s1 11,1; ");
    write_saves_at(*state, "22 0", before, format_text(*state, "%s" JAEGERS("610", "11 1"), french));
    assert_string_equal(CHECKED(*state, "--series ."), "review 3 inferred turn 1 1.2; ");
}

static const char *seen_by_victim(struct fixture *fixture)
{
    return CHECKED(fixture, "--side Allied --series .");
}

static void a_side_learns_of_a_loss_that_an_unseen_breach_may_have_caused(void **state)
{
    static const char in_the_wood[] =
        HUSSARS("280", "13 4") FOOT("500", "13 5") JAEGER_SKIRMISHERS("100", "16 4") RESERVE;
    write_saves(*state, in_the_wood, SHAKEN_HUSSARS("270", "16 4") FOOT("500", "13 5") RESERVE);
    assert_string_equal(seen_by_victim(*state), "review 6 inferred turn 1 ?; ");
    const char *told = output_of(*state, 1, "check --side Allied --series .");
    assert_contains(told, "The attack on 16,4 might break 6");
    assert_lacks(told, "Hussards");
    write_saves(*state, in_the_wood, HUSSARS("280", "13 4") FOOT("480", "16 4") RESERVE);
    assert_string_equal(output_of(*state, 1, "check --side Allied --series ."), told);
    output_of(*state, 0, "convert --side Allied --series . -o game.hexlog");
    assert_string_equal(CHECKED(*state, "--trust game.hexlog"), "review 6 inferred turn 1 ?; ");
    assert_contains(output_of(*state, 1, "check --side Allied --format html --series Heath.scn 1.btl"),
                    "unseen cavalry");
}

static void a_loss_in_the_open_is_told_only_at_night(void **state)
{
    static const char before[] = FOOT("500", "8 1") JAEGER_SKIRMISHERS("100", "10 1") RESERVE;
    write_saves(*state, before, FOOT("490", "10 1") RESERVE);
    assert_string_equal(seen_by_victim(*state), "clean");
    write_saves_at(*state, "22 0", before, FOOT("490", "10 1") RESERVE);
    assert_string_equal(seen_by_victim(*state), "review 3 inferred turn 1 ?; ");
    assert_contains(output_of(*state, 1, "check --side Allied --lang de --format html --series Heath.scn 1.btl"),
                    "ungesehene Infanterie");
}

static void a_loss_to_an_attacker_that_is_seen_is_judged_as_that(void **state)
{
    write_saves(*state, FOOT("500", "14 4") JAEGER_SKIRMISHERS("100", "16 4") JAEGERS("540", "17 4"),
                FOOT("490", "16 4") JAEGERS("540", "17 4"));
    assert_string_equal(seen_by_victim(*state), "clean");
}

static void a_wagon_that_is_seen_may_have_closed_the_last_way_out(void **state)
{
    write_saves(*state, FOOT("500", "9 1") CAISSONS("9 2") JAEGER_SKIRMISHERS("100", "12 2") JAEGERS("540", "12 6"),
                FOOT("490", "12 2") CAISSONS("13 2") JAEGERS("540", "12 6"));
    assert_string_equal(seen_by_victim(*state), "clean");
    write_saves(*state, FOOT("500", "13 4") CAISSONS("13 3") JAEGER_SKIRMISHERS("100", "16 4") JAEGERS("540", "19 4"),
                FOOT("490", "16 4") CAISSONS("17 4") JAEGERS("540", "19 4"));
    assert_contains(seen_by_victim(*state), "review 2 inferred turn 1 1.5; ");
}

static const char *seen_by_attacker(struct fixture *fixture)
{
    return CHECKED(fixture, "--side French --series .");
}

static void a_side_learns_of_its_own_attack_on_a_unit_that_neither_save_shows(void **state)
{
    static const char after[] = SHAKEN_HUSSARS("270", "16 4") RESERVE;
    write_saves(*state, HUSSARS("280", "12 4") JAEGER_SKIRMISHERS("100", "16 4") RESERVE, after);
    assert_string_equal(seen_by_attacker(*state), "review 6 inferred turn 1 1.3; ");
    const char *told = output_of(*state, 1, "check --side French --series .");
    assert_contains(told, "The attack on 16,4 might break 6");
    assert_contains(output_of(*state, 1, "check --side French --lang de --series ."), "auf einen Gegner gestoßen");
    write_saves(*state, HUSSARS("280", "12 4") RESERVE, after);
    assert_string_equal(output_of(*state, 1, "check --side French --series ."), told);
    assert_string_equal(attacks_of(*state), "");
    output_of(*state, 0, "convert --side French --series . -o game.hexlog");
    assert_string_equal(CHECKED(*state, "--trust game.hexlog"), "review 6 inferred turn 1 1.3; ");
}

static void such_an_attack_by_a_battalion_is_told_only_at_night(void **state)
{
    static const char before[] = FOOT("500", "14 4") JAEGER_SKIRMISHERS("100", "16 4") RESERVE;
    static const char after[] = COUNTER("1.2", "2", "490", "4096", "16 4") RESERVE;
    write_saves(*state, before, after);
    assert_string_equal(seen_by_attacker(*state), "clean");
    write_saves_at(*state, "22 0", before, after);
    assert_string_equal(seen_by_attacker(*state), "review 3 inferred turn 1 1.2; ");
}

static void a_ride_into_a_wood_is_no_attack_if_it_cost_nothing_or_a_seen_enemy_explains_the_loss(void **state)
{
    write_saves(*state, HUSSARS("280", "12 4") RESERVE, SHAKEN_HUSSARS("280", "16 4") RESERVE);
    assert_string_equal(attacks_seen_by(*state, "--side French"), "");
    write_saves(*state, HUSSARS("280", "12 4") JAEGERS("540", "14 4"),
                SHAKEN_HUSSARS("270", "16 4") JAEGERS("540", "14 4"));
    assert_string_equal(attacks_seen_by(*state, "--side French"), "");
    write_saves(*state, HUSSARS("280", "12 4") FOOT("500", "15 4") RESERVE,
                SHAKEN_HUSSARS("270", "16 4") FOOT("500", "15 4") RESERVE);
    assert_string_equal(attacks_seen_by(*state, "--side French"), "");
}

static const struct CMUnitTest tests[] = {
    TEST(cavalry_that_destroys_a_unit_in_cover_and_rides_on_is_a_suspect),
    TEST(cavalry_that_rode_far_off_or_stood_still_is_none),
    TEST(unhurt_cavalry_is_not_blamed_for_a_loss_beside_it),
    TEST(once_winners_are_seen_to_be_disordered_a_loss_alone_suggests_no_melee),
    TEST(cavalry_may_attack_again_where_it_drove_the_enemy),
    TEST(the_hex_that_was_attacked_is_named_and_not_the_one_retreated_to),
    TEST(a_slight_loss_is_laid_to_skirmishers_and_a_heavy_one_to_formed_troops),
    TEST(a_side_learns_of_a_loss_that_an_unseen_breach_may_have_caused),
    TEST(a_loss_in_the_open_is_told_only_at_night),
    TEST(a_loss_to_an_attacker_that_is_seen_is_judged_as_that),
    TEST(a_wagon_that_is_seen_may_have_closed_the_last_way_out),
    TEST(a_side_learns_of_its_own_attack_on_a_unit_that_neither_save_shows),
    TEST(such_an_attack_by_a_battalion_is_told_only_at_night),
    TEST(a_ride_into_a_wood_is_no_attack_if_it_cost_nothing_or_a_seen_enemy_explains_the_loss),
};

const struct topic inferred_attack_topic = {"inferred-attack", tests, COUNT_OF(tests)};
