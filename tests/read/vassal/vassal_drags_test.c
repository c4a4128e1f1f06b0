/* What drags mean in a game whose moves are judged by their ends. */
#include "support/aldermoor.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_board.h"

#include <string.h>

enum { SHOWS_ALL = SHOWS_ALL_MARKERS | SHOWS_ATTACKS };

static const unsigned every_showing[] = {0,
                                         SHOWS_TURN,
                                         SHOWS_SIDE,
                                         SHOWS_PHASE,
                                         SHOWS_TURN | SHOWS_SIDE,
                                         SHOWS_ALL_MARKERS,
                                         SHOWS_ATTACKS,
                                         SHOWS_TURN | SHOWS_ATTACKS,
                                         SHOWS_ALL};

static int write_play(struct fixture *fixture, unsigned shows, const char *play, struct board_habits habits)
{
    struct board_module *module = write_board_module(fixture, aldermoor_setup);
    write_board_mapping(module, "map.xml", shows);
    habits.reports_attacks = shows & SHOWS_ATTACKS;
    return write_board_logs(module, "a", play, habits);
}

/* Each finding's verdict and rule: "violation allowance; ", or "". */
static const char *verdicts_on(struct fixture *fixture, const char *files)
{
    char *summary = arena_text(&fixture->arena, CHECKED(fixture, "--mapping map.xml %s", files));
    struct buffer verdicts = {0};
    for (char *finding; strcmp(summary, "clean") != 0 && (finding = text_cut_word(&summary, ";")) && finding[1];) {
        const char *verdict = text_cut_word(&finding, " ");
        buffer_format(&verdicts, "%s %s; ", verdict, text_cut_word(&finding, " "));
    }
    return finish_text(fixture, &verdicts);
}

static const char *verdicts(struct fixture *fixture, unsigned shows, const char *play)
{
    write_play(fixture, shows, play, (struct board_habits){0});
    return verdicts_on(fixture, "a.vlog");
}

static const char *converted(struct fixture *fixture, const char *file)
{
    output_of(fixture, 0, "convert --force --umpire --mapping map.xml %s -o a.hexlog", file);
    return read_file(fixture, "a.hexlog");
}

static void a_lawful_game_has_no_finding_whatever_the_module_shows(void **state)
{
    for (size_t i = 0; i < COUNT_OF(every_showing); i++) {
        assert_string_equal(verdicts(*state, every_showing[i], CLEAN_BATTLE), "");
        output_of(*state, 0, "check --mapping map.xml a.vlog");
    }
}

static void a_move_too_far_is_a_violation_whatever_the_module_shows(void **state)
{
    const char *play = replaced(*state, CLEAN_BATTLE, "move f3 0204\n", "drag f3 0205\ndrag f3 0202\n");
    for (size_t i = 0; i < COUNT_OF(every_showing); i++)
        assert_string_equal(verdicts(*state, every_showing[i], play), "violation allowance; ");
}

static void each_mailed_turn_is_judged_alone_and_in_its_series(void **state)
{
    for (size_t i = 0; i < COUNT_OF(every_showing); i++) {
        int files = write_play(*state, every_showing[i], CLEAN_BATTLE, (struct board_habits){.mails_turns = true});
        for (int file = 1; file < files; file++)
            assert_string_equal(verdicts_on(*state, format_text(*state, "a-%d.vlog", file)), "");
        assert_string_equal(verdicts_on(*state, "--series a-3.vlog a-1.vlog a-4.vlog a-2.vlog"), "");
    }
    write_play(*state, SHOWS_ALL, replaced(*state, CLEAN_BATTLE, "enter a4 1003\nmove a4 0804\n", "move a3 0702\n"),
               (struct board_habits){.mails_turns = true});
    assert_string_equal(verdicts_on(*state, "a-4.vlog"), "review must-enter; ");
    assert_string_equal(verdicts_on(*state, "--series a-1.vlog a-2.vlog a-3.vlog a-4.vlog"), "violation must-enter; ");
}

static void a_missing_log_accuses_nobody(void **state)
{
    write_play(*state, SHOWS_ALL, CLEAN_BATTLE, (struct board_habits){.mails_turns = true});
    assert_lacks(verdicts_on(*state, "--series a-1.vlog a-3.vlog a-4.vlog"), "violation must");
}

static void a_hex_that_the_mouse_only_touches_is_not_judged(void **state)
{
    /* Woods, a friend, an enemy, an enemy's zone, the box, and an undone drag. */
    const char *play = replaced(*state, CLEAN_BATTLE, "move f3 0204\n",
                                "drag f3 0303\ndrag f3 0408\ndrag f3 0504\ndrag f3 0404\ndrag f3 Exited\ndrag f3 0204\n"
                                "drag f2 0101\nundo\ndrag f4 0101\ndrag f4 0608\n");
    assert_string_equal(verdicts(*state, SHOWS_ALL, play), "");
    assert_contains(converted(*state, "a.vlog"), "\nmove f3 0204 step=6\nmove f1 0505 step=11\n");
}

static void a_piece_that_is_dragged_again_after_others_is_doubtful(void **state)
{
    assert_string_equal(verdicts(*state, SHOWS_ALL, "move f3 0206\nmove f1 0507\nmove f3 0204\nphase French combat\n"),
                        "review move-once; ");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "move f3 0101\nmove f1 0507\nmove f3 0104\nphase French combat\n"),
                        "review allowance; review move-once; ");
}

static void a_stack_is_dragged_together_and_parts(void **state)
{
    const char *play = "drag f2 0508\ndrag f1+f2 0506\ndrag f1 0406\ndrag f2 0507\nphase French combat\n";
    assert_string_equal(verdicts(*state, SHOWS_ALL, play), "");
    assert_contains(converted(*state, "a.vlog"), "\nmove f1 0406 step=3\nmove f2 0507 step=4\n");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "drag f2 0508\ndrag f1+f2 0506\nphase French combat\n"),
                        "violation stacking; ");
    assert_string_equal(verdicts(*state, 0, "drag f2 0508\ndrag f1+f2 0506\nmove a2 0802\n"), "violation stacking; ");
}

static void a_log_that_stops_within_a_phase_gives_reviews_at_most(void **state)
{
    assert_string_equal(verdicts(*state, SHOWS_ALL, "drag f2 0508\n"), "review stacking; ");
    assert_lacks(verdicts(*state, SHOWS_ALL, FRENCH_MOVES), "violation");
    assert_contains(verdicts(*state, SHOWS_ALL, FRENCH_MOVES "phase Allied movement\n"), "violation must-attack; ");
}

static void a_log_that_starts_within_the_combat_owes_nothing(void **state)
{
    write_play(*state, SHOWS_ALL, replaced(*state, CLEAN_BATTLE, "retreat a1 0503\n", "mail\nretreat a1 0503\n"),
               (struct board_habits){0});
    assert_lacks(verdicts_on(*state, "a-2.vlog"), "violation");
    assert_string_equal(verdicts_on(*state, "--series a-1.vlog a-2.vlog"), "");
}

static void the_enemy_may_make_his_retreats_in_his_own_log(void **state)
{
    const char *play = FRENCH_MOVES "attack f1+f2+f4 a1 die=3 result=Dr\nphase Allied movement\nmail\n"
                                    "retreat a1 0503\nmove a2 0802\nmove a1 0302\nphase Allied combat\n";
    for (size_t i = 0; i < COUNT_OF(every_showing); i++) {
        write_play(*state, every_showing[i], play, (struct board_habits){0});
        assert_string_equal(verdicts_on(*state, "a-2.vlog"), "");
        assert_string_equal(verdicts_on(*state, "--series a-1.vlog a-2.vlog"), "");
    }
}

static void a_forgotten_tracker_accuses_nobody(void **state)
{
    const char *play = replaced(*state, replaced(*state, CLEAN_BATTLE, "\nphase ", "\n# "), "\nturn ", "\n# ");
    assert_lacks(verdicts(*state, SHOWS_ALL, play), "violation");
    assert_lacks(verdicts(*state, SHOWS_ALL_MARKERS, play), "violation");
    assert_contains(output_of(*state, 0, "check --mapping map.xml a.vlog"),
                    "the side Allied is taken to begin its moves");
}

static void one_drag_against_the_tracker_is_a_slip(void **state)
{
    assert_string_equal(verdicts(*state, SHOWS_ALL_MARKERS, "move f3 0204\nmove a2 0802\nmove f1 0507\n"),
                        "violation wrong-side; ");
    assert_string_equal(verdicts(*state, SHOWS_ALL_MARKERS, "move f1 0507\nphase French combat\nmove f3 0204\n"),
                        "violation wrong-phase; ");
}

static void a_tracker_that_goes_too_far_and_back_changes_nothing(void **state)
{
    assert_string_equal(verdicts(*state, SHOWS_ALL,
                                 "drag f2 0508\nphase Allied movement\nphase French movement\n"
                                 "move f1 0506\nphase French combat\n"),
                        "");
}

static void leaving_a_zone_is_told_from_a_retreat(void **state)
{
    const char *play = FRENCH_MOVES FRENCH_ATTACKS "move a3 0302\nmove a1 0502\nmove a2 0802\nphase Allied combat\n";
    for (size_t i = 0; i < COUNT_OF(every_showing); i++)
        assert_string_equal(verdicts(*state, every_showing[i], play), "violation zone-locked; ");
}

static void with_drags_alone_combat_is_unchecked(void **state)
{
    assert_string_equal(
        verdicts(*state, SHOWS_ALL_MARKERS, replaced(*state, CLEAN_BATTLE, "retreat a2 0603", "eliminate a2")), "");
    const char *report = output_of(*state, 0, "check --mapping map.xml a.vlog");
    assert_contains(strstr(report, "Unchecked"), "(must-attack)");
    assert_contains(strstr(report, "Unchecked"), "(retreat-hex)");
    assert_contains(report, "4 drags are taken for the results of attacks");
}

static void results_are_put_in_the_order_of_the_rules(void **state)
{
    const char *early_advance = FRENCH_MOVES "attack f1+f2+f4 a1 die=3 result=Dr\nadvance f1 0504\nretreat a1 0603\n"
                                             "retreat a1 0503\nphase Allied movement\n";
    assert_string_equal(verdicts(*state, SHOWS_ALL, early_advance), "");
    const char *exchange = FRENCH_MOVES "attack f1+f2+f4 a1 die=5 result=Ex\neliminate f2\ndelete a1\ndelete f1\n"
                                        "phase Allied movement\n";
    assert_string_equal(verdicts(*state, SHOWS_ALL, exchange), "");
    assert_contains(converted(*state, "a.vlog"), "\neliminate a1 step=10\neliminate f2+f1 step=9\n");
    assert_string_equal(
        verdicts(*state, SHOWS_ALL, replaced(*state, FRENCH_MOVES FRENCH_ATTACKS, "a1 0503", "a1 0404")),
        "violation retreat-hex; ");
}

static void a_die_parts_a_move_from_the_retreat_after_it(void **state)
{
    assert_string_equal(verdicts(*state, 0, "move f4 0605\nroll\nretreat f4 0606\nmove a2 0802\n"), "");
    assert_contains(converted(*state, "a.vlog"), "\nmove f4 0605 step=1\n");
}

static void reinforcements_wait_beside_the_hexes(void **state)
{
    assert_string_equal(verdicts(*state, SHOWS_ALL, "phase Allied movement\nenter a4 1003\nphase Allied combat\n"),
                        "violation entry-turn; ");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "turn 2\nphase Allied movement\nphase Allied combat\n"),
                        "violation must-enter; ");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "turn 2\nphase Allied movement\nenter a4 0804\n"),
                        "review entry-hex; ");
    assert_string_equal(
        verdicts(*state, SHOWS_ALL, "turn 2\nphase Allied movement\nenter a4 0903\nmove a4 1003\nmove a4 0804\n"), "");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "turn 2\nphase Allied movement\nenter a4 1003\nmove a4 0601\n"),
                        "violation allowance; ");
}

static void pieces_that_are_set_up_in_the_log_do_not_arrive(void **state)
{
    write_play(*state, SHOWS_ALL_MARKERS, "", (struct board_habits){0});
    write_saved_game(*state, "a.vlog",
                     "begin_save" AND "MapBoardPicker\tField\t0\t0" AND "end_save" STEP
                     "+/1/piece;;;French_cav_2-5.png;Hussars/Map;120;490" STEP
                     "+/2/piece;;;Allied_cav_3-5.png;Dragoons/Map;320;130" STEP
                     "M/1/Map/120/130/null/Map/120/490/null/x");
    assert_string_equal(verdicts_on(*state, "a.vlog"), "violation allowance; ");
}

static void an_exit_is_a_drag_off_the_board(void **state)
{
    assert_string_equal(verdicts(*state, SHOWS_ALL, "move f3 0204\nturn 2\nmove f3 0201\ndrag f3 0200\n"), "");
    assert_contains(converted(*state, "a.vlog"), "\nexit f3 step=4\n");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "move f3 0204\nturn 2\nexit f3\n"), "review exit; ");
    assert_string_equal(verdicts(*state, SHOWS_ALL, "phase Allied movement\nmove a3 0301\nexit a3\n"),
                        "violation exit; ");
}

static void the_terrain_file_is_the_whole_board(void **state)
{
    write_play(*state, SHOWS_ALL, "move f3 0204\nturn 2\nmove f3 0303\n", (struct board_habits){0});
    const char *terrain = read_file(*state, "terrain.hexlog");
    assert_string_equal(verdicts_on(*state, "a.vlog"), "violation impassable; ");
    assert_contains(converted(*state, "a.vlog"), "\nmap 10 8 ");
    write_file("terrain.hexlog", replaced(*state, terrain, "names=0101", "names=0101 stagger=odd"));
    assert_contains(refusal_of(*state, "check --mapping map.xml a.vlog"),
                    "terrain.hexlog:3:1: error: this map does not fit over the game's, which has stagger=even");
}

static void a_tiled_map_and_log_lines_make_one_board(void **state)
{
    write_play(*state, SHOWS_ALL, "move f3 0206\nturn 2\nmove f3 0303\n", (struct board_habits){0});
    struct buffer map = {0};
    buffer_add(&map,
               "<map orientation='hexagonal' width='10' height='8' tilewidth='32' tileheight='28' hexsidelength='16' "
               "staggeraxis='x' staggerindex='even'>"
               "<properties><property name='terrain' value='clear'/><property name='names' value='0101'/></properties>"
               "<tileset firstgid='1'><tile id='0' class='woods'/></tileset>"
               "<layer name='Ground' width='10' height='8'><data encoding='csv'>0");
    for (int hex = 1; hex < 10 * 8; hex++)
        buffer_format(&map, ",%d", hex == 2 * 10 + 2);
    buffer_add(&map, "</data></layer></map>");
    write_file("board.tmx", finish_text(*state, &map));
    write_file("terrain.hexlog", "hexlog 1\nscenario board.tmx\narea exit 0101\n");
    assert_string_equal(verdicts_on(*state, "a.vlog"), "violation impassable; ");
    const char *log = converted(*state, "a.vlog");
    assert_contains(log, "\nmap 10 8 ");
    assert_contains(log, "\narea exit 0101\n");
}

static void a_converted_log_has_the_same_findings(void **state)
{
    write_play(*state, SHOWS_TURN, replaced(*state, CLEAN_BATTLE, "f3 0204", "f3 0202"), (struct board_habits){0});
    converted(*state, "a.vlog");
    assert_string_equal(CHECKED(*state, "--trust a.hexlog"), CHECKED(*state, "--mapping map.xml a.vlog"));
}

static void a_retreat_from_an_estimated_hex_is_one_step(void **state)
{
    write_file("a.hexlog", format_text(*state,
                                       "%sturn 1\nphase French movement\nmove f1 0505 estimated\nphase French combat\n"
                                       "attack f1 a1 die=6 result=Ar\nretreat f1 0506\nunfinished\n",
                                       aldermoor_setup));
    assert_string_equal(CHECKED(*state, "a.hexlog"), "clean");
}

static void a_typed_log_cannot_hide_behind_the_readers_mark(void **state)
{
    write_file("a.hexlog",
               format_text(*state, "%sturn 1\nphase French movement\nphase Allied movement observed\nunfinished\n",
                           aldermoor_setup));
    assert_contains(output_of(*state, 3, "check a.hexlog"), "\"observed\"");
}

static const struct CMUnitTest tests[] = {
    TEST(a_lawful_game_has_no_finding_whatever_the_module_shows),
    TEST(a_move_too_far_is_a_violation_whatever_the_module_shows),
    TEST(each_mailed_turn_is_judged_alone_and_in_its_series),
    TEST(a_missing_log_accuses_nobody),
    TEST(a_hex_that_the_mouse_only_touches_is_not_judged),
    TEST(a_piece_that_is_dragged_again_after_others_is_doubtful),
    TEST(a_stack_is_dragged_together_and_parts),
    TEST(a_log_that_stops_within_a_phase_gives_reviews_at_most),
    TEST(a_log_that_starts_within_the_combat_owes_nothing),
    TEST(the_enemy_may_make_his_retreats_in_his_own_log),
    TEST(a_forgotten_tracker_accuses_nobody),
    TEST(one_drag_against_the_tracker_is_a_slip),
    TEST(a_tracker_that_goes_too_far_and_back_changes_nothing),
    TEST(leaving_a_zone_is_told_from_a_retreat),
    TEST(with_drags_alone_combat_is_unchecked),
    TEST(results_are_put_in_the_order_of_the_rules),
    TEST(a_die_parts_a_move_from_the_retreat_after_it),
    TEST(reinforcements_wait_beside_the_hexes),
    TEST(pieces_that_are_set_up_in_the_log_do_not_arrive),
    TEST(an_exit_is_a_drag_off_the_board),
    TEST(the_terrain_file_is_the_whole_board),
    TEST(a_tiled_map_and_log_lines_make_one_board),
    TEST(a_converted_log_has_the_same_findings),
    TEST(a_retreat_from_an_estimated_hex_is_one_step),
    TEST(a_typed_log_cannot_hide_behind_the_readers_mark),
};

const struct topic vassal_drags_topic = {"vassal_drags", tests, COUNT_OF(tests)};
