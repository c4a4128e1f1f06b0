/* Setting up a position from an empty map. */
#include "web/editor.h"

static void set_up_orchard(struct editor *editor, struct fixture *fixture)
{
    editor_open(editor, fixture, "game", "hex");
    edit(editor, "set-line", "edit-line", "2", "field", "columns", "value", "12");
    edit(editor, "paint", "verb", "terrain", "field", "terrain", "value", "orchard", "hex", "11,0");
    editor_add_unit(editor, "Allied", "skirmisher", "11,0");
    editor_add_unit(editor, "French", "wagon", "11,1");
    editor_add_unit(editor, "French", "cavalry", "10,0");
    edit(editor, "add-line", "verb", "melee", "edit-unit", "Fc1", "hex", "11,0");
}

static void what_is_not_set_is_asked_for_until_the_verdict_is_certain(void **state)
{
    struct editor editor;
    set_up_orchard(&editor, *state);
    assert_string_equal(editor_findings(&editor), "6 violation; 2 unknown; 6.1 unknown; 8 unknown");
    for (int asked = 0; strcmp(editor_value(&editor, "questions.0.unit"), "absent") != 0; asked++) {
        const char *field = editor_value(&editor, "questions.0.fields.0.name");
        assert_true(asked < 4);
        editor_set(&editor, editor_value(&editor, "questions.0.unit"), field,
                   strcmp(field, "facing") == 0 ? "ne" : "good");
    }
    assert_string_equal(editor_findings(&editor), "2 violation; 6 violation");
    assert_string_equal(editor_value(&editor, "answer"), "This breaks rule 2 and rule 6.");
    assert_contains(editor_value(&editor, "findings.0.paragraph"), "has no hex to retreat to");

    editor_set(&editor, "Fc1", "order", "");
    assert_contains(editor.text, "order=unknown");
    assert_contains(editor_findings(&editor), "6.1 unknown");
    editor_close(&editor, 0);
}

static void a_rule_on_night_asks_for_the_hour_and_then_for_dusk(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "hex");
    editor_add_unit(&editor, "Allied", "infantry", "5,5");
    editor_add_unit(&editor, "French", "artillery", "5,4");
    edit(&editor, "add-line", "verb", "fire", "edit-unit", "Fg1", "hex", "5,5");
    assert_string_equal(editor_value(&editor, "state"), "partly");
    assert_string_equal(editor_value(&editor, "questions.0.text"), "Rule 3 needs the time of day.");
    const char *turn = editor_value(&editor, "questions.0.line");
    edit(&editor, "set-line", "edit-line", turn, "field", "time", "value", "11 pm");
    assert_lacks(editor.text, "unknown time");
    assert_string_equal(editor_value(&editor, "questions.0.verb"), "night");
    edit(&editor, "add-line", "verb", "night", "field", "from", "value", "20:00", "field", "to", "value", "5:00");
    assert_string_equal(editor_findings(&editor), "3 violation");
    edit(&editor, "set-line", "edit-line", editor_value(&editor, "clock.0.line"), "field", "time", "value", "");
    assert_string_equal(editor_findings(&editor), "");
    editor_close(&editor, 0);
}

static void a_position_is_no_violation_until_its_phase_is_said_to_be_over(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "hex");
    editor_add_unit(&editor, "French", "infantry", "2,5");
    editor_add_unit(&editor, "French", "skirmisher", "2,5");
    editor_set(&editor, "Fs1", "parent", "Fi1");
    editor_set(&editor, "Fs1", "class", "line");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "Fs1", "hex", "3,5", "hex", "4,5", "hex", "5,5");
    assert_string_equal(editor_value(&editor, "questions.0.usual"), "good");
    edit(&editor, "set-unit", "field", "order", "value", "good");
    assert_int_equal(count_parts(editor.text, "order=good"), 2);
    assert_contains(editor_findings(&editor), "4.1 review");
    assert_string_equal(editor_value(&editor, "hangsOnEnd"), "true");
    edit(&editor, "remove-line", "edit-line", editor_value(&editor, "unfinishedLine"));
    assert_contains(editor_findings(&editor), "4.1 violation");

    /* A counter that has moved takes the end of its move along. */
    edit(&editor, "put-unit", "edit-unit", "Fs1", "hex", "3,5");
    assert_contains(editor.text, "move Fs1 3,5\n");
    assert_lacks(editor_findings(&editor), "4.1 ");
    edit(&editor, "put-unit", "edit-unit", "Fs1", "hex", "2,4", "edit-line", editor_value(&editor, "setupLine"));
    assert_contains(editor.text, "skirmisher at=2,4");
    editor_close(&editor, 0);
}

static void a_skirmisher_is_not_passed_by_a_battalion_that_may_not_be_its_own(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "hex");
    editor_add_unit(&editor, "French", "infantry", "1,5");
    editor_add_unit(&editor, "French", "infantry", "6,5");
    editor_add_unit(&editor, "French", "skirmisher", "1,5");
    edit(&editor, "set-unit", "field", "order", "value", "good");
    edit(&editor, "set-unit", "field", "class", "value", "line");
    editor_set(&editor, "Fs1", "men", "50");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "Fs1", "hex", "5,5");
    assert_string_equal(editor_value(&editor, "state"), "partly");
    assert_string_equal(editor_value(&editor, "questions.0.text"), "Rule 4.1 needs the parent of Fs1.");
    editor_set(&editor, "Fs1", "parent", "Fi1");
    assert_string_equal(editor_findings(&editor), "4.1 review");
    editor_close(&editor, 0);
}

static void each_order_begins_the_phase_that_allows_it(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "hex");
    editor_add_unit(&editor, "Allied", "infantry", "5,5");
    editor_add_unit(&editor, "French", "cavalry", "5,2");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "Fc1", "hex", "5,3");
    edit(&editor, "add-line", "verb", "charge", "edit-unit", "Fc1", "hex", "5,4");
    edit(&editor, "add-line", "verb", "melee", "edit-unit", "Fc1", "hex", "5,5");
    edit(&editor, "add-line", "verb", "retreat", "edit-unit", "Ai1", "hex", "5,6");
    edit(&editor, "add-line", "verb", "fire", "edit-unit", "Ai1", "hex", "5,4");
    assert_contains(editor.text,
                    "phase French movement\nmove Fc1 5,3\nphase French charge\ncharge Fc1 5,4\n"
                    "phase French melee\nmelee Fc1 5,5\nretreat Ai1 5,6\nphase Allied offensive\nfire Ai1 5,4\n"
                    "unfinished\n");
    edit(&editor, "remove-line", "edit-line", editor_value(&editor, "steps.8.line"));
    assert_contains(editor.text, "retreat Ai1 5,6\nunfinished\n");
    editor_close(&editor, 0);
}

static void a_board_game_accuses_nobody_of_the_phases_that_were_not_set_up(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "napoleon-at-waterloo");
    editor_add_unit(&editor, "French", "infantry", "0505");
    editor_add_unit(&editor, "Allied", "infantry", "0507");
    editor_set(&editor, "Ai1", "movement", "4");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "Ai1", "hex", "0506");
    edit(&editor, "add-line", "verb", "attack", "edit-unit", "Fi1", "hex", "0506");
    assert_contains(
        editor.text,
        "phase Allied combat\ngap\nturn 2\nphase French movement\ngap\nphase French combat\nattack Fi1 Ai1\n");
    assert_lacks(editor_findings(&editor), "violation");
    assert_string_equal(editor_value(&editor, "questions.0.fields.0.name"), "result");
    editor_close(&editor, 0);
}

static void every_shipped_hex_game_has_a_palette_and_plays(void **state)
{
    const char *games = call_job(*state, "position-games", "lang", "en");
    assert_contains(json_at(*state, games, "games"), "\"historical\"");
    int count = 0;
    for (const char *name; *(name = json_at(*state, games, format_text(*state, "games.%d.name", count))) == '\'';
         count++) {
        struct editor editor;
        editor_open(&editor, *state, "game", format_text(*state, "%.*s", (int)strlen(name) - 2, name + 1));
        const char *side = editor_value(&editor, "palette.sides.1.name");
        const char *arm = editor_value(&editor, "palette.sides.1.arms.0.name");
        assert_contains(editor_value(&editor, "palette.brushes.0.sample"), "<path");
        editor_call(&editor, "position-ground", "lang", "en");
        const char *from = editor_value(&editor, "tiles.0.places.2.3");
        const char *to = editor_value(&editor, "tiles.0.places.3.3");
        editor_add_unit(&editor, side, arm, from);
        edit(&editor, "add-line", "verb", "move", "edit-unit", editor_value(&editor, "unit"), "hex", to);
        assert_lacks(editor_findings(&editor), "violation");
        editor_close(&editor, 0);
    }
    assert_int_equal(count, 5);
}

static void a_club_s_game_file_gives_the_palette_and_the_forms(void **state)
{
    struct editor editor;
    write_file("desert.xml", "<game version='1' name='desert' board='hex'><choice name='terrain'>sand oasis</choice>"
                             "<choice name='arm'>camel</choice><attribute of='unit' name='water' type='number'/>"
                             "<attribute of='hex' name='mined' type='flag'/>"
                             "<verb name='drink' takes='unit, litres: number'><add attribute='water'/></verb></game>");
    editor_open(&editor, *state, "game", "desert.xml");
    assert_string_equal(editor_value(&editor, "palette.brushes.1.label"), "oasis");
    editor_add_unit(&editor, "Blue", "camel", "1,1");
    assert_string_equal(editor_value(&editor, "unit"), "Bc1");
    assert_contains(editor_value(&editor, "unitFields"), "\"water\"");
    assert_contains(editor_value(&editor, "actions"), "\"litres\"");
    edit(&editor, "paint", "verb", "mined", "hex", "2,2");
    edit(&editor, "add-line", "verb", "drink", "edit-unit", "Bc1", "field", "litres", "value", "3");
    assert_contains(editor.text, "mined 2,2\n");
    assert_string_equal(editor_value(&editor, "state"), "partly");
    editor_close(&editor, 0);
}

static void paint_replaces_paint_and_a_second_stroke_takes_a_line_away(void **state)
{
    struct editor editor;
    editor_open(&editor, *state, "game", "hex");
    const char *empty = editor.text;
    edit(&editor, "paint", "verb", "road", "hex", "1,1", "hex", "2,1");
    edit(&editor, "paint-sides", "verb", "hexside", "field", "kind", "value", "creek", "hex", "1,1", "hex", "1,2");
    edit(&editor, "paint", "verb", "area", "field", "name", "value", "exit", "hex", "0,0");
    assert_contains(editor.text, "road 1,1 2,1\nhexside creek 1,1 1,2\narea exit 0,0\n");
    edit(&editor, "paint", "verb", "area", "field", "name", "value", "exit", "hex", "0,0");
    edit(&editor, "paint-sides", "verb", "hexside", "field", "kind", "value", "creek", "hex", "1,2", "hex", "1,1");
    edit(&editor, "paint", "verb", "road", "hex", "2,1", "hex", "1,1");
    assert_string_equal(editor.text, empty);

    edit(&editor, "paint", "verb", "terrain", "field", "terrain", "value", "forest", "hex", "1,1", "hex", "2,1");
    edit(&editor, "paint", "verb", "uncharted", "hex", "1,1");
    assert_contains(editor.text, "terrain forest 2,1\nuncharted 1,1\n");
    editor_close(&editor, 0);
}

static void only_the_tile_that_was_painted_is_drawn_again(void **state)
{
    struct editor editor;
    write_file("wide.hexlog", "hexlog 1\nmap 30 5\nside Blue\n");
    editor_open(&editor, *state, "path", "wide.hexlog");
    editor_call(&editor, "position-ground", "lang", "en");
    const char *left = editor_value(&editor, "tiles.0.key");
    const char *right = editor_value(&editor, "tiles.1.key");
    edit(&editor, "paint", "verb", "terrain", "field", "terrain", "value", "forest", "hex", "28,1");
    editor_call(&editor, "position-ground", "known", left, "known", right);
    assert_string_equal(editor_value(&editor, "tiles.0.areas"), "absent");
    assert_contains(editor_value(&editor, "tiles.1.areas"), "trees");
    editor_close(&editor, 0);
}

static void a_change_that_is_refused_loses_nothing(void **state)
{
    static const char *const refused[][8] = {
        {"set-unit", "edit-unit", "Fc1", "field", "men", "value", "many"},
        {"set-unit", "edit-unit", "Fc1", "field", "facing", "value", "n"},
        {"set-unit", "edit-unit", "Fc1", "field", "name", "field", "men"},
        {"put-unit", "edit-unit", "Fc1", "hex", "40,40", "lang", "en"},
        {"put-unit", "edit-unit", "nobody", "hex", "1,1", "lang", "en"},
        {"paint-sides", "verb", "bridge", "hex", "1,1", "hex", "9,9"},
        {"paint", "verb", "move", "hex", "1,1", "lang", "en"},
        {"set-line", "edit-line", "2", "field", "columns", "value", "3"},
        {"remove-line", "edit-line", "2", "lang", "en", "lang", "en"},
        {"remove-line", "edit-line", "0", "lang", "en", "lang", "en"},
        {"add-line", "verb", "ruleset", "field", "name", "value", "flank"},
    };
    struct editor editor;
    set_up_orchard(&editor, *state);
    const char *before = editor_findings(&editor);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        const char *const *words = refused[i];
        editor_call(&editor, "position", "edit", words[0], words[1], words[2], words[3], words[4], words[5], words[6]);
        assert_string_not_equal(editor_value(&editor, "errors"), "[]");
        editor_require(&editor, editor_call(&editor, "position", "lang", "en"));
        assert_string_equal(editor_findings(&editor), before);
    }
    editor_close(&editor, 0);
}

static void a_unit_takes_its_lines_along_and_a_side_its_name(void **state)
{
    struct editor editor;
    set_up_orchard(&editor, *state);
    editor_add_unit(&editor, "French", "infantry", "3,3");
    edit(&editor, "add-line", "verb", "detach", "edit-unit", "Fi1");
    edit(&editor, "add-line", "verb", "move", "edit-unit", "Fi1-1", "hex", "3,4");
    edit(&editor, "remove-unit", "edit-unit", "Fi1");
    assert_lacks(editor.text, "Fi1");
    edit(&editor, "set-line", "edit-line", "3", "field", "name", "value", "Polish");
    assert_lacks(editor.text, "French");
    editor_close(&editor, 0);
}

static void names_stay_text(void **state)
{
    struct editor editor;
    set_up_orchard(&editor, *state);
    editor_set(&editor, "Fc1", "name", "<img src=x> \"\nturn 9 # &");
    assert_contains(editor.text, "name=\"<img src=x> \"\" turn 9 # &\"");
    editor_call(&editor, "position", "finding", "");
    assert_contains(editor_value(&editor, "findings.0.heading"), "&#60;img src=x&#62;");
    assert_lacks(editor_value(&editor, "picture"), "<img");
    assert_lacks(editor_value(&editor, "findings.1.grounds"), "<img");
    edit(&editor, "set-unit", "edit-unit", "Fc1", "field", "name", "value", "");
    editor_close(&editor, 0);
}

static void a_silent_rule_says_which_part_is_not_met(void **state)
{
    struct editor editor;
    set_up_orchard(&editor, *state);
    edit(&editor, "put-unit", "edit-unit", "Fw1", "hex", "9,1");
    assert_contains(editor_value(&editor, "silentRules"), "No wagon closes a retreat");
    editor_call(&editor, "position-explain", "rule", "2");
    assert_contains(editor_value(&editor, "explanation"), "<h4>Fw1");
    assert_contains(editor_value(&editor, "explanation"), "Not met");
    editor_close(&editor, 0);
}

static void a_board_that_is_only_painted_gets_no_play(void **state)
{
    struct editor editor = {*state, .text = "hexlog 1\nmap 3 3\nunknown terrain\n"};
    edit(&editor, "paint", "only-map", "yes", "verb", "terrain", "field", "terrain", "value", "town", "hex", "1,1");
    edit(&editor, "add-line", "only-map", "yes", "verb", "elsewhere", "field", "terrain", "value", "clear");
    assert_string_equal(editor.text, "hexlog 1\nmap 3 3\nunknown terrain\nterrain town 1,1\nelsewhere clear\n");
    web_engine_free(&editor.engine);
}

static const struct CMUnitTest tests[] = {
    TEST(what_is_not_set_is_asked_for_until_the_verdict_is_certain),
    TEST(a_rule_on_night_asks_for_the_hour_and_then_for_dusk),
    TEST(a_position_is_no_violation_until_its_phase_is_said_to_be_over),
    TEST(a_skirmisher_is_not_passed_by_a_battalion_that_may_not_be_its_own),
    TEST(each_order_begins_the_phase_that_allows_it),
    TEST(a_board_game_accuses_nobody_of_the_phases_that_were_not_set_up),
    TEST(every_shipped_hex_game_has_a_palette_and_plays),
    TEST(a_club_s_game_file_gives_the_palette_and_the_forms),
    TEST(paint_replaces_paint_and_a_second_stroke_takes_a_line_away),
    TEST(only_the_tile_that_was_painted_is_drawn_again),
    TEST(a_change_that_is_refused_loses_nothing),
    TEST(a_unit_takes_its_lines_along_and_a_side_its_name),
    TEST(names_stay_text),
    TEST(a_board_that_is_only_painted_gets_no_play),
    TEST(a_silent_rule_says_which_part_is_not_met),
};

const struct topic position_topic = {"position", tests, COUNT_OF(tests)};
