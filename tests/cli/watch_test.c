/* "check --watch", with the test in the part of the game that writes the saves. */
#include "base/os/platform.h"
#include "support/program.h"
#include "support/save_files.h"

#include <stdio.h>
#include <string.h>

#define FAR_ENEMY JAEGERS("640", "20 1")

static void start_watching(struct fixture *fixture, const char *options)
{
    write_heath(fixture);
    write_file("Saves/notes.txt", "Not a save.\n");
    start_in_background(fixture, format_text(fixture, "check --game-dir . --watch Saves %s", options));
    await_output(fixture, "Watching");
}

static void a_half_written_save_is_waited_out(void **state)
{
    const char *save =
        heath_position(*state, FRENCH_TURN_2, FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") FAR_ENEMY);
    const char *half = cut_before(*state, save, "8388608");
    start_watching(*state, "--side French --format short");
    write_file("Saves/slow.btl", half);
    /* Once a file that was written later is reported, the watch has looked at the half. */
    write_file("Saves/whole.btl", save);
    await_output(*state, "whole.btl: review: 4.1");
    FILE *file = fopen("Saves/slow.btl", "ab");
    assert_non_null(file);
    assert_true(fputs(save + strlen(half), file) >= 0);
    assert_int_equal(fclose(file), 0);
    assert_lacks(await_output(*state, "slow.btl: 1 finding"), "error");
}

static void keep_checks_a_reused_name_against_its_earlier_copies(void **state)
{
    struct fixture *fixture = *state;
    start_watching(fixture, "--side French --keep kept");
    write_position(fixture, "Saves/game.btl", FRENCH_TURN_2, BATTERY("3 8") FAR_ENEMY);
    assert_lacks(await_output(fixture, "by the rule set"), "guns-in-chateau");
    write_position(fixture, "Saves/game.btl", ALLIED_TURN_2, BATTERY("4 8") FAR_ENEMY);
    await_output(fixture, "violation: 5 guns-in-chateau");
    const char **copies = files_list(fixture->files, &fixture->arena, "kept");
    assert_true(copies && copies[0] && copies[1] && !copies[2]);
    assert_contains(output_of(fixture, 1, "check --game-dir . --series kept"), "violation: 5 guns-in-chateau");
}

static void a_watch_tells_only_what_is_new(void **state)
{
    static const char stretched[] = FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") FAR_ENEMY;
    start_watching(*state, "--side French");
    write_position(*state, "Saves/1.btl", FRENCH_TURN_2, stretched);
    await_output(*state, "Before you mail, look at rule 4.1");
    write_position(*state, "Saves/2.btl", "15 30 0 0 3", stretched);
    const char *told = await_output(*state, "Nothing new, but what was told before still stands.\n");
    assert_int_equal(count_parts(told, "line-skirmisher-leash"), 1);
    assert_int_equal(count_parts(told, "Unchecked"), 1);
    assert_int_equal(count_parts(told, "This is the view"), 1);
    write_position(*state, "Saves/3.btl", "15 30 0 0 3", FOOT("600", "2 1") FAR_ENEMY);
    await_output(*state, "Nothing found in this position");
    write_position(*state, "Saves/4.btl", "15 45 0 0 4", stretched);
    await_output(*state, "4.btl: review: 4.1");
}

static void a_watch_tests_the_terms_that_came_with_the_saves(void **state)
{
    write_file("Saves/hexlint.conf", "ignore = 4.1\n");
    start_watching(*state, "--side French");
    write_position(*state, "Saves/game.btl", FRENCH_TURN_2,
                   FOOT("500", "2 1") FOOT_SKIRMISHERS("100", "7 1") FAR_ENEMY);
    assert_contains(await_output(*state, "game.btl: incomplete"), "hide or soften 1 finding");
}

static void a_watch_that_cannot_work_is_refused(void **state)
{
    assert_contains(refusal_of(*state, "check --watch nowhere"), "cannot read the folder \"nowhere\"");
    assert_contains(refusal_of(*state, "check --keep kept a.btl b.btl"), "--keep goes with --watch, or with one save");
}

static const struct CMUnitTest tests[] = {
    TEST(a_half_written_save_is_waited_out),   TEST(keep_checks_a_reused_name_against_its_earlier_copies),
    TEST(a_watch_tells_only_what_is_new),      TEST(a_watch_tests_the_terms_that_came_with_the_saves),
    TEST(a_watch_that_cannot_work_is_refused),
};

const struct topic watch_topic = {"watch", tests, COUNT_OF(tests)};
