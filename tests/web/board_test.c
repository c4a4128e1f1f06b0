#include "support/aldermoor.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_board.h"
#include "web/web_call.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BOARD(name, more) "<VASSAL.build.module.map.boardPicker.Board name='" name "' " more ">"
#define END_BOARD "</VASSAL.build.module.map.boardPicker.Board>"
#define GRID(more)                                                                                                     \
    "<board.HexGrid " more "><mapgrid.HexGridNumbering first='H' hType='A' hOff='0' vType='N' vOff='1' vLeading='0'/>" \
    "</board.HexGrid>"
#define PLAIN_GRID GRID("dx='50' dy='60' x0='0' y0='0'")
#define PICTURED(name, grid) BOARD(name, "image='" name ".svg' reversible='true'") grid END_BOARD

static const char picture[] = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='360'/>";

static void write_module(struct fixture *fixture, const char *boards)
{
    put_text_in_zip("m.vmod", "buildFile.xml",
                    format_text(fixture,
                                "<VASSAL.build.GameModule name='Marks'><module.Map mapName='Map' edgeWidth='33' "
                                "edgeHeight='17'><map.BoardPicker>%s</map.BoardPicker></module.Map>"
                                "</VASSAL.build.GameModule>",
                                boards));
    put_text_in_zip("m.vmod", "images/West.svg", picture);
    put_text_in_zip("m.vmod", "images/East.svg", picture);
}

/* The value of a text at the top of the result, which has no escapes but for line ends and quotes. */
static const char *log_in(struct fixture *fixture, const char *result)
{
    struct buffer log = {0};
    for (const char *text = find_part(result, "\"text\": \"hexlog") + strlen("\"text\": \""); *text != '"'; text++)
        buffer_add_char(&log, (char)(*text != '\\' ? *text : *++text == 'n' ? '\n' : *text));
    return finish_text(fixture, &log);
}

static double next_number(const char **cursor)
{
    char *end = NULL;
    double number = strtod(*cursor + strcspn(*cursor, "-0123456789"), &end);
    *cursor = end;
    return number;
}

/* A point of a picture, in the middle of the hex of that name. */
struct picture_mark {
    int picture;
    double x, y;
    const char *hex;
};

static void assert_under_its_hex(struct fixture *fixture, const char *result, struct picture_mark mark)
{
    write_file("start.hexlog", log_in(fixture, result));
    const char *drawing = output_of(fixture, 0, "show --format svg start.hexlog");
    const char *label = find_part(drawing, format_text(fixture, ">%s</text>", mark.hex));
    assert_non_null(label);
    while (*label != '<')
        label--;
    const char *transform = json_at(fixture, result, format_text(fixture, "underlays.%d.transform", mark.picture));
    double matrix[6];
    for (size_t i = 0; i < COUNT_OF(matrix); i++)
        matrix[i] = next_number(&transform);
    double across = matrix[0] * mark.x + matrix[2] * mark.y + matrix[4] - next_number(&label);
    double down = matrix[1] * mark.x + matrix[3] * mark.y + matrix[5] - next_number(&label);
    /* The drawing has whole units, and a hundred to a hex. */
    if (fabs(across) > 0.6 || fabs(down) > 0.6)
        FAIL("the mark of %s is off by %f, %f", mark.hex, across, down);
}

static void each_mark_of_a_picture_lies_under_its_hex(void **state)
{
    static const struct {
        const char *boards;
        struct picture_mark marks[3];
    } cases[] = {
        {PICTURED("West", GRID("dx='47.5' dy='71' x0='23' y0='31'")),
         {{0, 23, 31, "A1"}, {0, 355.5, 66.5, "H1"}, {0, 118, 315, "C5"}}},
        {PICTURED("West", GRID("dx='50' dy='60' x0='85' y0='-20'")),
         {{0, 85, 40, "A2"}, {0, 135, 10, "B1"}, {0, 385, 340, "G7"}}},
        {PICTURED("West", GRID("dx='52' dy='66' x0='70' y0='25' sideways='true'")),
         {{0, 25, 70, "A1"}, {0, 322, 122, "B5"}, {0, 91, 278, "E2"}}},
        {PICTURED("West", "<board.ZonedGrid><mapgrid.Zone name='Track' path='0,0;400,0;400,100;0,100'/>"
                          "<mapgrid.Zone name='Field' locationFormat='$gridLocation$' "
                          "path='120,100;400,100;400,360;120,360'>" PLAIN_GRID "</mapgrid.Zone></board.ZonedGrid>"),
         {{0, 150, 150, "D3"}, {0, 200, 120, "E3"}, {0, 350, 330, "H6"}}},
        {"<setup>MapBoardPicker\tWest\t0\t0\tEast/rev\t1\t0\tWest\t0\t1</setup>" PICTURED("West", PLAIN_GRID)
             PICTURED("East", PLAIN_GRID),
         {{0, 150, 90, "West:D2"}, {1, 50, 90, "East:B2"}, {2, 300, 240, "West.2:G5"}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_module(*state, cases[i].boards);
        const char *result = call_job(*state, "board", "module", "m.vmod", "choice", "1", "pictures", "pictures");
        assert_string_equal(json_at(*state, result, "errors"), "[]");
        assert_string_equal(json_at(*state, result, "underlays.0.type"), "'image/svg+xml'");
        assert_string_equal(json_at(*state, result, "underlays.0.height"), "360");
        assert_string_equal(read_file(*state, "pictures/0"), picture);
        for (size_t j = 0; j < COUNT_OF(cases[i].marks); j++)
            assert_under_its_hex(*state, result, cases[i].marks[j]);
    }
}

static void a_picture_is_known_by_its_bytes_and_one_that_is_too_large_is_left_out(void **state)
{
    static const char gif[] = "GIF89a\x90\x01\x68\x01";
    write_module(*state, PICTURED("West", PLAIN_GRID));
    put_in_zip("m.vmod", "images/West.svg", gif, sizeof gif);
    const char *result = call_job(*state, "board", "module", "m.vmod", "pictures", "pictures");
    assert_string_equal(json_at(*state, result, "underlays.0.type"), "'image/gif'");
    assert_string_equal(json_at(*state, result, "underlays.0.width"), "400");

    char *large = calloc((size_t)LIMIT_HELD_ZIP_BYTES + 1, 1);
    assert_non_null(large);
    memcpy(large, gif, sizeof gif);
    put_in_zip("m.vmod", "images/West.svg", large, (size_t)LIMIT_HELD_ZIP_BYTES + 1);
    free(large);
    result = call_job(*state, "board", "module", "m.vmod", "pictures", "pictures");
    assert_string_equal(json_at(*state, result, "underlays.0.path"), "null");
    assert_contains(json_at(*state, result, "picture_errors.0.text"), "larger than the limit of 128 MB");
    assert_contains(log_in(*state, result), "\nmap ");
}

static void a_module_offers_its_boards_and_a_log_settles_which(void **state)
{
    write_module(*state, PICTURED("West", PLAIN_GRID) PICTURED("East", PLAIN_GRID) PICTURED("Lost", PLAIN_GRID)
                             BOARD("Chart", "") END_BOARD);
    const char *result = call_job(*state, "board", "module", "m.vmod");
    assert_string_equal(json_at(*state, result, "boards.1.name"), "'East'");
    assert_string_equal(json_at(*state, result, "boards.2"), "absent");
    assert_string_equal(json_at(*state, result, "text"), "absent");
    assert_contains(json_at(*state, result, "notes.0"), "Lost.svg");
    assert_contains(json_at(*state, result, "games"), "napoleon-at-waterloo");
    assert_contains(log_in(*state, call_job(*state, "board", "module", "m.vmod", "choice", "2")), "boards=\"East\"");
    assert_contains(call_job(*state, "board", "module", "m.vmod", "choice", "3"), "has no board number 3");

    write_saved_game(*state, "a.vsav", "begin_save" AND "MapBoardPicker\tEast\t1\t0\tWest/rev\t0\t0" AND "end_save");
    result = call_job(*state, "board", "path", "a.vsav");
    assert_string_equal(json_at(*state, result, "board"), "'West/rev 0,0 + East 1,0'");

    write_module(*state, BOARD("Chart", "") END_BOARD);
    assert_contains(call_job(*state, "board", "module", "m.vmod"), "has no board with a grid of hexes");
    assert_contains(call_job(*state, "board", "module", write_file("bad.vmod", "PK")), "bad.vmod: error: cannot read");
}

static void a_board_without_its_picture_can_be_painted_and_shows_no_piece(void **state)
{
    write_ford();
    struct made_unit unit = {"1", "Ghost", "Red", "Cavalry", "H2", 3, .hider = RED_PASSWORD};
    write_vassal_log(*state, "a.vlog", add_command(*state, unit), "");
    const char *result = call_job(*state, "board", "path", "a.vlog", "mapping", "ford.xml", "pictures", "pictures");
    assert_contains(json_at(*state, result, "notes.0"), "no picture of the board");
    assert_string_equal(json_at(*state, result, "unknown_hexes"), "80");
    assert_string_equal(log_in(*state, result),
                        log_in(*state, call_job(*state, "board", "module", "ford.vmod", "mapping", "ford.xml")));
    assert_lacks(result, "Ghost");
    assert_lacks(result, "Red");
}

/* The Hussars ride five hexes north, through 0206, where woods would bar the way and make it too long. */
static const char *write_ride(struct fixture *fixture)
{
    struct board_module *module = write_board_module(fixture, aldermoor_setup);
    write_board_logs(module, "ride", "move f3 0203\nphase French combat\n", (struct board_habits){0});
    write_board_mapping(module, "whole.xml", SHOWS_ALL_MARKERS);
    write_file("map.xml", replaced(fixture, read_file(fixture, "whole.xml"), "<ground file='terrain.hexlog'/>", ""));
    return log_in(fixture, call_job(fixture, "board", "path", "ride.vlog", "mapping", "map.xml"));
}

static const char *paint(struct fixture *fixture, const char *path, const char *start, const char *lines)
{
    return write_file(path, format_text(fixture, "%s%s", start, lines));
}

#define RIDE "--select allowance --mapping map.xml ride.vlog"
#define ROAD "hexside road 0605 0705\n"
#define WOODS ROAD "terrain woods 0206\nelsewhere clear\n"
#define TOO_FAR "violation allowance stated turn 1 f3; "

static void a_painted_hex_changes_the_verdict(void **state)
{
    const char *start = write_ride(*state);
    assert_contains(start, "\nunknown terrain elevation road hexside bridge\n");
    paint(*state, "field.hexlog", start, ROAD "elsewhere clear\n");
    assert_string_equal(CHECKED(*state, "--terrain field.hexlog " RIDE), "clean");
    output_of(*state, 0, "check --terrain field.hexlog " RIDE);
    paint(*state, "field.hexlog", start, WOODS);
    assert_string_equal(CHECKED(*state, "--terrain field.hexlog " RIDE), TOO_FAR);
    assert_string_equal(CHECKED(*state, "--terrain field.hexlog --select allowance --mapping whole.xml ride.vlog"),
                        TOO_FAR);
    write_file("own.xml", "<mapping version='1' extends='map.xml'><ground file='field.hexlog'/></mapping>");
    assert_string_equal(CHECKED(*state, "--select allowance --mapping own.xml ride.vlog"), TOO_FAR);
}

static void an_unpainted_hex_is_not_clear(void **state)
{
    const char *start = write_ride(*state);
    paint(*state, "field.hexlog", start, ROAD "terrain town 0504\n");
    assert_string_equal(CHECKED(*state, "--terrain field.hexlog " RIDE), "unknown allowance stated turn 1 f3; ");
    paint(*state, "field.hexlog", start, ROAD "elsewhere clear\nuncharted 0206\n");
    assert_string_equal(CHECKED(*state, "--terrain field.hexlog " RIDE), "unknown allowance stated turn 1 f3; ");
    const char *result =
        call_job(*state, "board", "path", "ride.vlog", "mapping", "map.xml", "kept-terrain", "field.hexlog");
    assert_string_equal(json_at(*state, result, "unknown_hexes"), "1");
}

static void a_piece_beside_the_playing_area_is_off_the_map(void **state)
{
    write_ride(*state);
    write_board_logs(write_board_module(*state, aldermoor_setup), "aside", "drag f3 0109\n", (struct board_habits){0});
    const char *result =
        call_job(*state, "board", "module", "board.vmod", "mapping", "map.xml", "from", "1001", "to", "0108");
    assert_string_equal(json_at(*state, result, "first_hex"), "'0101'");
    assert_contains(log_in(*state, result), "\nmap 10 8 top=flat stagger=even ");
    paint(*state, "field.hexlog", log_in(*state, result), WOODS);
    assert_string_equal(CHECKED(*state, "--terrain field.hexlog " RIDE), TOO_FAR);
    output_of(*state, 0, "convert --mapping map.xml --terrain field.hexlog aside.vlog -o aside.hexlog");
    assert_contains(read_file(*state, "aside.hexlog"), "\nexit f3");
    assert_contains(call_job(*state, "board", "module", "board.vmod", "mapping", "map.xml", "from", "1", "to", "0108"),
                    "has no hex \\\"1\\\"");

    result = call_job(*state, "board", "module", source_path(*state, "samples/vassal-board/aldermoor.vmod"), "mapping",
                      "map.xml", "from", "0101", "to", "1008", "pictures", "pictures");
    assert_under_its_hex(*state, result, (struct picture_mark){0, 270, 280, "0504"});
}

static void painting_goes_on_from_what_the_mapping_knows(void **state)
{
    write_ride(*state);
    const char *result = call_job(*state, "board", "module", "board.vmod", "mapping", "whole.xml");
    const char *start = log_in(*state, result);
    assert_contains(start, "\nmap 10 8 ");
    assert_contains(start, "\nterrain town 0504\n");
    assert_lacks(start, "unknown");
    write_file("field.hexlog", start);
    assert_string_equal(output_of(*state, 0, "show --format svg --terrain field.hexlog --mapping map.xml ride.vlog"),
                        output_of(*state, 0, "show --format svg --mapping whole.xml ride.vlog"));
    assert_int_equal(remove("terrain.hexlog"), 0);
    result = call_job(*state, "board", "module", "board.vmod", "mapping", "whole.xml");
    assert_contains(json_at(*state, result, "notes.0"), "terrain.hexlog, is missing");
}

static void a_terrain_file_that_names_no_module_may_have_names_of_its_own(void **state)
{
    write_ride(*state);
    const char *before = output_of(*state, 0, "show --format svg --mapping whole.xml ride.vlog");
    const char *terrain = read_file(*state, "terrain.hexlog");
    write_file("terrain.hexlog", format_text(*state, "%snames 0,0 Mill\n", terrain));
    assert_string_equal(output_of(*state, 0, "show --format svg --mapping whole.xml ride.vlog"), before);
}

static void only_the_terrain_of_the_games_board_is_taken(void **state)
{
    static const char *const misfits[][3] = {
        {"boards=\"Field\"", "boards=\"Moor\"", "is for the board \"Moor\", not for \"Field\""},
        {"module=\"Aldermoor\"", "module=\"Birchmoor\"", "is for the module \"Birchmoor\""},
        {" 0305 ", " 0999 ", "has no hex 0999 here"},
        {"game napoleon-at-waterloo", "game blue-and-gray", "not of the mapping's game"}};
    const char *start = write_ride(*state);
    paint(*state, "field.hexlog", start, WOODS);
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        write_file("other.hexlog", replaced(*state, start, misfits[i][0], misfits[i][1]));
        assert_contains(refusal_of(*state, "check --terrain other.hexlog " RIDE), misfits[i][2]);
        assert_string_equal(CHECKED(*state, "--terrain other.hexlog --terrain field.hexlog " RIDE), TOO_FAR);
        const char *result =
            call_job(*state, "board", "path", "ride.vlog", "mapping", "map.xml", "kept-terrain", "other.hexlog");
        assert_string_equal(log_in(*state, result), start);
    }
    paint(*state, "other.hexlog", start, "terrain town 0504 9999\n");
    assert_contains(refusal_of(*state, "check --terrain other.hexlog " RIDE), "other.hexlog:");
    assert_contains(refusal_of(*state, "check --terrain none.hexlog " RIDE), "none.hexlog");
}

static void a_player_cannot_bring_his_own_terrain(void **state)
{
    const char *start = write_ride(*state);
    struct board_module *module = write_board_module(*state, aldermoor_setup);
    paint(*state, "terrain.hexlog", start, WOODS);
    paint(*state, "mail/mine.hexlog", start, ROAD "elsewhere clear\n");
    write_board_logs(module, "mail/ride", "move f3 0203\nphase French combat\n", (struct board_habits){0});
    const char *check = "check --select allowance --module board.vmod --mapping whole.xml mail";
    assert_lacks(output_of(*state, 1, "%s", check), "mine.hexlog");
    write_file("mail/hexlint.conf", "terrain = mine.hexlog\n");
    assert_contains(output_of(*state, 3, "%s", check), "\"terrain\" (mail/hexlint.conf:1)");
    write_file("hexlint.conf", "terrain = terrain.hexlog\n");
    output_of(*state, 1, "%s", check);
    write_file("hexlint.conf", "terrain = mail/mine.hexlog\n");
    output_of(*state, 0, "%s", check);

    /* With a unit it is a game, and is not passed over. */
    paint(*state, "mail/mine.hexlog", start, "side French\nunit f French infantry at=0202\n");
    assert_contains(run_hexlint(*state, "%s", check).out, "2 games");
}

static void the_terrain_of_a_clubs_own_game_may_lie_anywhere(void **state)
{
    write_ford();
    write_file("club/own.xml", "<game version='1' name='fen-war' board='hex' extends='hex'>"
                               "<choice name='terrain'>fen</choice></game>");
    write_file("club/map.xml", replaced(*state, ford_mapping, "module='Ford'", "game='own.xml'"));
    write_vassal_log(*state, "a.vlog", add_command(*state, (struct made_unit){"1", "A", "Red", "Cavalry", "H2", 3}),
                     "");
    const char *result = call_job(*state, "board", "path", "a.vlog", "mapping", "club/map.xml");
    assert_contains(json_at(*state, result, "game_file"), "own.xml");
    paint(*state, "boards/valley.hexlog", log_in(*state, result), "terrain fen H2\n");
    output_of(*state, 0, "convert --mapping club/map.xml --terrain boards/valley.hexlog a.vlog -o club/a.hexlog");
    assert_contains(read_file(*state, "club/a.hexlog"), "\nterrain fen H2\n");
}

static void the_draft_is_that_of_the_command_line(void **state)
{
    write_ride(*state);
    const char *result = call_job(*state, "draft-mapping", "module", "board.vmod", "game", "napoleon-at-waterloo");
    assert_contains(json_at(*state, result, "mapping"), "Guard,French_inf_7-4.png,~French,~infantry,~7,~4,");
    assert_contains(call_job(*state, "draft-mapping", "module", "board.vmod", "game", "flank"), "on another board");
}

static const struct CMUnitTest tests[] = {
    TEST(each_mark_of_a_picture_lies_under_its_hex),
    TEST(a_picture_is_known_by_its_bytes_and_one_that_is_too_large_is_left_out),
    TEST(a_module_offers_its_boards_and_a_log_settles_which),
    TEST(a_board_without_its_picture_can_be_painted_and_shows_no_piece),
    TEST(a_painted_hex_changes_the_verdict),
    TEST(an_unpainted_hex_is_not_clear),
    TEST(a_piece_beside_the_playing_area_is_off_the_map),
    TEST(painting_goes_on_from_what_the_mapping_knows),
    TEST(a_terrain_file_that_names_no_module_may_have_names_of_its_own),
    TEST(only_the_terrain_of_the_games_board_is_taken),
    TEST(a_player_cannot_bring_his_own_terrain),
    TEST(the_terrain_of_a_clubs_own_game_may_lie_anywhere),
    TEST(the_draft_is_that_of_the_command_line),
};

const struct topic web_board_topic = {"web_board", tests, COUNT_OF(tests)};
