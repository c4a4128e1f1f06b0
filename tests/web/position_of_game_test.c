/* Setting up a position from a game that was played, and the hexes that a unit may go to. */
#include "support/program.h"
#include "web/editor.h"

static const char game[] = "hexlog 1\nmap 12 8\nterrain forest 9,4\nside Blue edge=west\nside Red edge=east\n"
                           "night 20:00 05:00\n"
                           "unit c1 Blue cavalry at=7,4 men=300 facing=e name=\"Hussars\"\n"
                           "unit b1 Blue infantry at=2,4 men=600 facing=e\n"
                           "unit r1 Red infantry at=9,4 men=450 facing=w\n"
                           "unit r2 Red infantry at=8,3 men=450 facing=w\n"
                           "turn 3 10:30\nphase Blue movement\nmove c1 8,4\ndetach b1 s1 men=50\n"
                           "phase Blue melee\nmelee c1 9,4\nturn 4 10:45\nphase Blue movement\n";

static void open_after(struct editor *editor, struct fixture *fixture, const char *events)
{
    editor_open(editor, fixture, "path", write_file("game.hexlog", game), "events", events);
}

static void a_game_is_cut_at_the_moment_that_a_frame_of_its_report_names(void **state)
{
    const char *report = output_of(*state, 1, "check --format html %s", write_file("game.hexlog", game));
    const char *frame = cut_before(*state, find_part(report, "\"move c1 8,4\""), "\n");
    assert_true(text_ends_with(frame, ",3],"));
    struct editor editor;
    open_after(&editor, *state, "3");
    assert_contains(editor.text, "move c1 8,4\n# The game so far ends here.");
    assert_string_equal(editor_value(&editor, "state"), "waiting");
    edit(&editor, "add-line", "verb", "melee", "edit-unit", "c1", "hex", "9,4");
    assert_string_equal(editor_findings(&editor), "6 violation");
    editor_close(&editor, 0);

    open_after(&editor, *state, "0");
    assert_lacks(editor.text, "The game so far");
    editor_close(&editor, 0);
}

static void a_saved_position_opens_with_the_spaces_that_a_mail_leaves_at_line_ends(void **state)
{
    const char *saved = "hexlog 1 \r\nmap 12 8\r\nterrain forest 9,4\r\nside Blue\r\nside Red\r\n"
                        "unit c1 Blue cavalry at=8,4\r\nunit r1 Red infantry at=9,4\r\n"
                        "# The play in question follows.  \r\nturn 1 10:00\r\nphase Blue melee\r\nmelee c1 9,4 \r\n";
    struct editor editor;
    editor_open(&editor, *state, "path", write_file("saved.hexlog", saved));
    assert_lacks(find_part(editor.text, "follows"), "# The play in question");
    assert_contains(editor_findings(&editor), "6 violation");
    editor_close(&editor, 0);
}

static void changes_follow_the_game_so_far_and_leave_it_as_it_was_played(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "path", write_file("game.hexlog", format_text(*state, "%smove b1 2,5\n", game)),
                "events", "8");
    const char *past = cut_before(*state, editor.text, "# The game so far");
    assert_contains(editor_value(&editor, "reservations"), "has 1 more finding");
    edit(&editor, "put-unit", "edit-unit", "s1", "hex", "3,3");
    edit(&editor, "put-unit", "edit-unit", "s1", "hex", "3,4");
    editor_set(&editor, "c1", "facing", "ne");
    editor_set(&editor, "c1", "order", "disordered");
    editor_set(&editor, "c1", "men", "2??");
    editor_set(&editor, "r2", "hidden", "yes");
    edit(&editor, "paint", "verb", "terrain", "field", "terrain", "value", "clear", "hex", "9,4");
    edit(&editor, "remove-unit", "edit-unit", "r2");
    assert_true(text_starts_with(editor.text, past));
    assert_contains(editor.text, "place s1 3,4\nplace c1 8,4 facing=ne\nset c1 order=disordered men=2?? observed\n"
                                 "terrain clear 9,4\nexit r2 observed\n");
    edit(&editor, "add-line", "verb", "melee", "edit-unit", "c1", "hex", "9,4");
    assert_string_equal(editor_findings(&editor), "6.1 violation");
    editor_close(&editor, 1);
}

static void what_the_rules_remember_of_the_game_so_far_still_counts(void **state)
{
    struct editor editor;
    write_file("once.xml", "<ruleset version='1' name='once'><rule id='1' name='twice' on='melee'><title>Once</title>"
                           "<violation>any unit in attackers where unit.earlier_melees is over 0</violation>"
                           "<message>Again</message><explanation>Once a phase.</explanation></rule></ruleset>");
    editor_open(&editor, *state, "path", write_file("game.hexlog", game), "events", "6", "ruleset", "once.xml");
    assert_contains(editor.text, "ruleset \"once.xml\"");
    for (int i = 0; i < 2; i++) {
        edit(&editor, "add-line", "verb", "melee", "edit-unit", "c1", "hex", "8,3");
        assert_string_equal(editor_findings(&editor), "1 violation");
        edit(&editor, "remove-line", "edit-line", editor_value(&editor, "steps.0.line"));
        assert_string_equal(editor_findings(&editor), "");
    }
    editor_close(&editor, 0);
    assert_contains(call_job(*state, "position-begin", "path", "game.hexlog", "events", "6", "ruleset", "once.xml"),
                    "\"name\": \"once.xml\"");
}

static void a_breach_that_stood_before_is_not_laid_on_the_play(void **state)
{
    struct editor editor;
    write_file("game.hexlog", replaced(*state, game, "phase Blue melee", "move s1 5,5\nphase Blue melee"));
    editor_open(&editor, *state, "path", "game.hexlog", "side", "Blue");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "c1", "hex", "7,4");
    edit(&editor, "remove-line", "edit-line", editor_value(&editor, "unfinishedLine"));
    assert_contains(editor_value(&editor, "answer"), "Other units had a finding under rule 4.1 before.");
    assert_string_not_equal(editor_value(&editor, "state"), "violation");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "s1", "hex", "6,5");
    assert_string_equal(editor_value(&editor, "answer"), "This breaks rule 4.1.");
    editor_close(&editor, 1);
}

static void a_side_gets_only_what_it_can_see(void **state)
{
    struct editor editor;
    write_file("game.hexlog",
               replaced(*state, game, "turn 3", "unit ambush Red cavalry at=11,0 men=200 hidden\nturn 3"));
    editor_open(&editor, *state, "path", "game.hexlog", "side", "Blue");
    assert_contains(editor.text, "Hussars");
    assert_lacks(editor.text, "ambush");
    assert_lacks(editor.text, "11,0 men");
    editor_close(&editor, 1);
}

static void a_saved_position_and_a_short_log_open_as_they_are(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "path",
                write_file("game.hexlog", replaced(*state, game, "9,4\nturn", "9,4 # note\nturn")));
    assert_contains(editor.text, "# The play in question follows.\nturn 3");
    assert_contains(editor.text, "# note");
    assert_string_equal(editor_findings(&editor), "6 violation");
    const char *saved = editor.text;
    editor_close(&editor, 0);
    editor_open(&editor, *state, "path", "position.hexlog", "events", "1");
    assert_string_equal(editor.text, saved);
    editor_close(&editor, 0);

    editor_open(&editor, *state, "path", "game.hexlog", "events", "8", "ruleset", "beginner");
    assert_contains(editor.text, "ruleset \"beginner\"\nmap");
    assert_contains(editor.text, "# note");
    editor_close(&editor, 0);

    const char *broken =
        call_job(*state, "position-begin", "path", write_file("bad.hexlog", replaced(*state, game, "move", "mvoe")));
    assert_contains(json_at(*state, broken, "errors.0.text"), "bad.hexlog:12:");
    assert_contains(call_job(*state, "position-begin", "game", "flank"), "only a game on hexes");
}

static void saves_and_vassal_logs_become_positions_that_stand_alone(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "path", source_path(*state, "samples/tiller/my-turn.bte"), "side", "French");
    assert_contains(editor.text, "fog French");
    assert_lacks(editor.text, "scenario");
    editor_close(&editor, 0);
    editor_open(&editor, *state, "path", source_path(*state, "samples/vassal-board/clean.vlog"), "umpire", "yes",
                "mapping", source_path(*state, "samples/vassal-board/aldermoor.xml"));
    assert_contains(editor.text, "game napoleon-at-waterloo");
    editor_close(&editor, 0);
}

/* "3,4 clear; 4,4 violation", found `most` at a time. */
static const char *list_prospects(struct editor *editor, const char *unit, const char *verb, const char *most)
{
    struct buffer text = {0};
    editor_call(editor, "position-prospects", "unit", unit, "verb", verb, "most", most);
    for (bool goes_on = true; goes_on;) {
        editor_require(editor, editor->result);
        for (int i = 0; strcmp(editor_value(editor, format_text(editor->fixture, "prospects.%d", i)), "absent") != 0;
             i++)
            buffer_format(&text, "; %s %s", editor_value(editor, format_text(editor->fixture, "prospects.%d.hex", i)),
                          editor_value(editor, format_text(editor->fixture, "prospects.%d.verdict", i)));
        if ((goes_on = strcmp(editor_value(editor, "search"), "null") != 0))
            editor_call(editor, "position-prospects", "unit", unit, "verb", verb, "most", most, "ring",
                        editor_value(editor, "search.ring"), "place", editor_value(editor, "search.place"),
                        strcmp(editor_value(editor, "search.way"), "true") == 0 ? "way" : "no-way", "yes",
                        strcmp(editor_value(editor, "search.breach"), "true") == 0 ? "breach" : "no-breach", "yes");
    }
    return finish_text(editor->fixture, &text);
}

static void each_hex_is_marked_as_the_move_there_would_be_judged(void **state)
{
    struct editor editor;
    open_after(&editor, *state, "4");
    const char *before = editor.text;
    const char *marks = list_prospects(&editor, "s1", "move", "1000");
    assert_string_equal(list_prospects(&editor, "s1", "move", "5"), marks);
    assert_true(count_parts(marks, "clear") >= 6 && count_parts(marks, "violation") >= 6);
    char *rest = arena_text(&editor.fixture->arena, marks);
    for (const char *hex; (hex = text_cut_word(&rest, "; "));) {
        const char *verdict = text_cut_word(&rest, "; ");
        editor.text = before;
        edit(&editor, "add-line", "verb", "move", "edit-unit", "s1", "hex", hex);
        edit(&editor, "remove-line", "edit-line", editor_value(&editor, "unfinishedLine"));
        assert_string_equal(editor_value(&editor, "state"), verdict);
    }
    editor_close(&editor, 0);
}

static void an_attack_is_marked_only_where_it_could_be_made(void **state)
{
    struct editor editor;
    open_after(&editor, *state, "4");
    assert_string_equal(list_prospects(&editor, "c1", "melee", "9"), "; 8,3 clear; 9,4 violation");
    assert_string_equal(list_prospects(&editor, "b1", "melee", "9"), "");
    editor_close(&editor, 0);
}

static void in_a_board_game_the_marks_reach_as_far_as_the_movement_points(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "napoleon-at-waterloo");
    editor_add_unit(&editor, "French", "cavalry", "0105");
    editor_set(&editor, "Fc1", "movement", "7");
    const char *marks = list_prospects(&editor, "Fc1", "move", "30");
    assert_contains(marks, "0805 clear");
    assert_contains(marks, "0905 violation");
    assert_lacks(marks, "1005");
    editor_close(&editor, 0);
}

static const struct CMUnitTest tests[] = {
    TEST(a_game_is_cut_at_the_moment_that_a_frame_of_its_report_names),
    TEST(a_saved_position_opens_with_the_spaces_that_a_mail_leaves_at_line_ends),
    TEST(changes_follow_the_game_so_far_and_leave_it_as_it_was_played),
    TEST(what_the_rules_remember_of_the_game_so_far_still_counts),
    TEST(a_breach_that_stood_before_is_not_laid_on_the_play),
    TEST(a_side_gets_only_what_it_can_see),
    TEST(a_saved_position_and_a_short_log_open_as_they_are),
    TEST(saves_and_vassal_logs_become_positions_that_stand_alone),
    TEST(each_hex_is_marked_as_the_move_there_would_be_judged),
    TEST(an_attack_is_marked_only_where_it_could_be_made),
    TEST(in_a_board_game_the_marks_reach_as_far_as_the_movement_points),
};

const struct topic position_of_game_topic = {"position-of-game", tests, COUNT_OF(tests)};
