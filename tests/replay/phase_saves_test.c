/* Several saves of one phase. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"
#include "support/simulation/simulated_play.h"

#include <fcntl.h>
#include <sys/stat.h>

#define FAR_ENEMY JAEGERS("640", "20 1")
#define GUNS(spent, hex) "1 1.4 2 1 6 0 " spent " 262144 " hex "\n" FAR_ENEMY

static const char guns_proved[] = "violation 5 observed turn 2 1.4; ";

static const char *notes_of(struct fixture *fixture)
{
    return json_at(fixture, report_of(fixture, "--series ."), "games.0.notes");
}

static void set_age(const char *path, int days)
{
    struct timespec time = {.tv_sec = 1700000000 - days * 86400};
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){time, time}, 0), 0);
}

static void all_are_used_in_the_order_of_the_movement_spent(void **state)
{
    static const char *const names[][3] = {{"a", "b", "c"}, {"c", "b", "a"}, {"b", "c", "a"}, {"c", "a", "b"}};
    static const char *const positions[] = {GUNS("0", "3 8"), GUNS("2", "4 8"), GUNS("5", "3 7")};
    write_heath(*state);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (size_t j = 0; j < COUNT_OF(positions); j++)
            set_age(write_position(*state, format_text(*state, "%s.btl", names[i][j]), FRENCH_TURN_2, positions[j]),
                    (int)(i * j % 3));
        assert_string_equal(CHECKED(*state, "--series ."), guns_proved);
        assert_string_equal(CHECKED(*state, "--side French --series ."), guns_proved);
        assert_contains(output_of(*state, 0, "show --series ."), " 3,7 ");
        assert_lacks(notes_of(*state), "Nothing shows");
    }
}

static void without_that_the_saves_around_them_show_the_order(void **state)
{
    write_heath(*state);
    write_position(*state, "b.btl", FRENCH_TURN_2, GUNS("0", "3 8"));
    write_position(*state, "a.btl", FRENCH_TURN_2, GUNS("0", "4 8"));
    write_position(*state, "before.btl", ALLIED_TURN_1, GUNS("0", "3 8"));
    assert_string_equal(CHECKED(*state, "--series before.btl a.btl b.btl"), guns_proved);
    write_position(*state, "after.btl", "15 15 0 1 2", GUNS("0", "6 8"));
    assert_string_equal(CHECKED(*state, "--series after.btl a.btl b.btl"), guns_proved);
}

static void an_order_that_nothing_shows_is_told_and_proves_nothing(void **state)
{
    write_heath(*state);
    write_position(*state, "a.btl", FRENCH_TURN_2, GUNS("0", "3 8"));
    write_position(*state, "b.btl", FRENCH_TURN_2, GUNS("0", "4 8"));
    assert_string_equal(CHECKED(*state, "--series ."), "review 5 inferred turn 2 1.4; ");
    assert_int_equal(count_parts(notes_of(*state), "Nothing shows the order of a.btl and b.btl"), 1);
}

static void of_a_turn_that_was_played_twice_both_versions_are_for_review(void **state)
{
    static const char *const versions[] = {GUNS("0", "4 8"), GUNS("0", "3 6")};
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1, GUNS("0", "3 8"));
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        write_position(*state, "a.btl", ALLIED_TURN_1, versions[i]);
        write_position(*state, "b.btl", ALLIED_TURN_1, versions[1 - i]);
        assert_string_equal(CHECKED(*state, "--series ."), "review 5 inferred turn 1 1.4; ");
        assert_contains(notes_of(*state), "Nothing shows the order");
    }
}

static void of_two_scenarios_the_one_that_leads_to_the_saves_is_taken(void **state)
{
    write_heath(*state);
    write_position(*state, "a.scn", FRENCH_TURN_1, GUNS("0", "4 8"));
    write_position(*state, "b.scn", FRENCH_TURN_1, GUNS("0", "1 8"));
    write_position(*state, "1.btl", ALLIED_TURN_1, GUNS("0", "4 8"));
    assert_string_equal(CHECKED(*state, "--series ."), "clean");
    assert_contains(notes_of(*state), "b.scn was left out: it differs from a.scn");
}

/* With names that say nothing of their order. */
static void save_now(struct simulation *game)
{
    write_file(format_text(game->fixture, "Saves/%d.bte", roll(&game->dice, 0, LIMIT_NUMBER)), mailed_position(game));
}

static void a_lawful_game_that_is_saved_within_its_turns_has_no_violation(void **state)
{
    write_plain(*state);
    struct simulation *game = simulation_open(*state, "Plain.scn", NIGHTFALL_ON_THE_PLAIN, 3);
    for (int i = 0; i < 12; i++) {
        rally_or_rout(game);
        make_moves(game);
        save_now(game);
        fire_at_will(game, !game->side);
        fire_at_will(game, game->side);
        save_now(game);
        fight_melees(game);
        save_now(game);
        end_turn_of_side(game);
        save_now(game);
    }
    const char *report = report_of(*state, "--umpire --series Plain.scn Saves");
    assert_lacks(summary_of(*state, report), "violation");
    assert_lacks(json_at(*state, report, "games.0.notes"), "for review at most.\"");
}

static const struct CMUnitTest tests[] = {
    TEST(all_are_used_in_the_order_of_the_movement_spent),
    TEST(without_that_the_saves_around_them_show_the_order),
    TEST(an_order_that_nothing_shows_is_told_and_proves_nothing),
    TEST(of_a_turn_that_was_played_twice_both_versions_are_for_review),
    TEST(of_two_scenarios_the_one_that_leads_to_the_saves_is_taken),
    TEST(a_lawful_game_that_is_saved_within_its_turns_has_no_violation),
};

const struct topic phase_saves_topic = {"phase-saves", tests, COUNT_OF(tests)};
