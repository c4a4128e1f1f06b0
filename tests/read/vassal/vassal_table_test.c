/* The table of pieces, its draft, and the sample that shows both. */
#include "base/io/text_stream.h"
#include "support/aldermoor.h"
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_board.h"

#include <stdlib.h>
#include <string.h>

#define CHECK "check --mapping map.xml a.vlog"

static const char hussars[] = "Hussars,French_cav_2-5.png,French,cavalry,2,5,\n";

/* The Hussars go six hexes. Gives the table. */
static const char *write_long_ride(struct fixture *fixture)
{
    struct board_module *module = write_board_module(fixture, aldermoor_setup);
    write_board_mapping(module, "map.xml", SHOWS_ALL_MARKERS);
    write_board_logs(module, "a", "move f3 0202\nphase French combat\n", (struct board_habits){0});
    return read_file(fixture, "pieces.csv");
}

static void a_table_reads_as_spreadsheets_save_it(void **state)
{
    const char *table = write_long_ride(*state);
    const char *const forms[] = {
        table,
        format_text(*state, "\xEF\xBB\xBF%s", replaced(*state, replaced(*state, table, ",", ";"), "\n", "\r\n")),
        format_text(*state, "Our counters\n\n%s\t\t\t\n", replaced(*state, table, ",", "\t")),
        replaced(*state, table, hussars, "\"hussars\", ,FRENCH, Cavalry ,2.0,\"5,00\",\n"),
        replaced(*state, table, hussars, ",French_cav_2-5.png,French,cavalry,2,5\n"),
        replaced(*state, replaced(*state, table, "due\n", "Due,My notes\n"), "2,5,\n", "2,5,,\"fast,\nvery\"\n")};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        write_file("pieces.csv", forms[i]);
        assert_contains(output_of(*state, 1, CHECK), "the cheapest way costs 6, and the unit has 5");
    }
}

static void a_bad_value_gets_its_row_and_cell(void **state)
{
    static const char *const cases[][3] = {
        {"cavalry,2,5", "cavalry,2,five", "pieces.csv:4:6: error: \"movement\" takes a whole number from 0"},
        {"French,cavalry", "French,cavlary", "pieces.csv:4:4: error: unknown arm \"cavlary\""},
        {"French,cavalry", "France,cavalry", "pieces.csv:4:3: error: unknown side \"France\""},
        {"movement", "movment", "pieces.csv:1:6: error: unknown column \"movment\""},
        {"due", "arm", "pieces.csv:1:7: error: the column \"arm\" is given twice"},
        {"2,5,\n", "2,5,,7\n", "pieces.csv:4:8: error: this row has more cells"},
        {"Hussars,French_cav_2-5.png", ",", "pieces.csv:4:1: error: this row has values, and names no piece"},
        {"Hussars,French_cav_2-5.png", "Guard,French_inf_7-4.png", "pieces.csv:4:1: error: row 2 has the same piece"},
        {"piece,image", "a,b", "pieces.csv: error: a table of pieces is CSV"}};
    const char *table = write_long_ride(*state);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("pieces.csv", replaced(*state, table, cases[i][0], cases[i][1]));
        assert_contains(refusal_of(*state, CHECK), cases[i][2]);
    }
}

static void a_blank_is_unknown_and_a_tilde_an_estimate(void **state)
{
    const char *table = write_long_ride(*state);
    write_file("pieces.csv", replaced(*state, table, "cavalry,2,5", "cavalry,2,"));
    const char *report = output_of(*state, 0, CHECK);
    assert_contains(report, "unknown: allowance");
    assert_contains(report, "the movement points of Hussars (f3)");
    write_file("pieces.csv", replaced(*state, table, "cavalry,2,5", "cavalry,2,~5"));
    assert_contains(output_of(*state, 0, CHECK), "review: allowance");
    write_file("pieces.csv", replaced(*state, table, hussars, ""));
    report = output_of(*state, 0, CHECK);
    assert_contains(report, "pieces.csv has no row for the piece \"Hussars\"");
    assert_contains(report, "the table of pieces has no row for this one");
    write_file("pieces.csv", replaced(*state, table, hussars, "Hussars,,none\n"));
    assert_lacks(output_of(*state, 0, CHECK), "Hussars");
}

static void the_image_that_shows_chooses_the_row(void **state)
{
    static const char type[] = "emb2;;;;;;;;;;;;;;;;front.png,back.png;;;Step\tpiece;;;;Guard";
    write_long_ride(*state);
    write_file("map.xml",
               "<mapping version='1' game='napoleon-at-waterloo'><pieces>\npiece,image,side,strength,movement\n"
               "Guard,,French,9,9\nGuard,front.png,French,7,4\n,back.png,French,3,2\n</pieces></mapping>");
    const char *start = format_text(
        *state, "begin_save" AND "MapBoardPicker\tField\t0\t0" AND "+/1/%s/1\tMap;70;100" AND "end_save", type);
    const char *const steps[][2] = {{"", "7"}, {STEP "D/1/2\tMap;70;100", "3"}, {STEP "D/1/-1\tMap;70;100", "9"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        write_saved_game(*state, "a.vlog", format_text(*state, "%s%s", start, steps[i][0]));
        assert_string_equal(
            json_at(*state, output_of(*state, 0, "show --format json --mapping map.xml a.vlog"), "units.0.strength"),
            steps[i][1]);
    }
    write_file("map.xml", replaced(*state, read_file(*state, "map.xml"), "3,2", "3,x"));
    assert_contains(refusal_of(*state, CHECK), "map.xml:5:5: error: \"movement\" takes");
}

static void a_draft_has_a_row_for_each_face_and_is_read_back(void **state)
{
    write_long_ride(*state);
    const char *said = output_of(*state, 0, "new mapping --module board.vmod --game napoleon-at-waterloo -o draft.xml");
    assert_contains(said, "Paint the terrain");
    assert_contains(read_file(*state, "draft.csv"), "piece,image,side,arm,strength,movement,due\n"
                                                    "Guard,French_inf_7-4.png,~French,~infantry,~7,~4,\n");
    const char *draft = read_file(*state, "draft.xml");
    assert_contains(draft, "<when is=\"Allied attacks\">Allied</when>");
    assert_contains(draft, "<when is=\"Allied attacks\">combat</when>");
    assert_contains(draft, "<eliminated property=\"CurrentMap\" is=\"Eliminated\"/>");
    assert_contains(draft, "<field name=\"die\" dice=\"1d6\"/>");
    assert_lacks(output_of(*state, 0, "check --mapping draft.xml a.vlog"), "violation");
    assert_contains(refusal_of(*state, "new mapping --module board.vmod --game napoleon-at-waterloo -o pieces.xml"),
                    "pieces.csv");
    assert_false(file_exists("pieces.xml"));

    put_text_in_zip(
        "flip.vmod", "buildFile.xml",
        "<VASSAL.build.GameModule name='Flip'><VASSAL.build.widget.PieceSlot>+/null/"
        "emb2;;;;;;;;;;;;;;;;b_2_3.png;;;Step\treport;;$newPieceName$ attacks $target$\\\tpiece;;;a.png;A &amp; B 5-4/"
        "-1\t\\\tnull;0;0</VASSAL.build.widget.PieceSlot>"
        "<VASSAL.build.widget.PieceSlot>+/null/piece;;;;Turn marker/null;0;0</VASSAL.build.widget.PieceSlot>"
        "</VASSAL.build.GameModule>");
    draft = output_of(*state, 0, "new mapping --module flip.vmod --game napoleon-at-waterloo");
    assert_contains(draft, "\nA &#38; B 5-4,a.png,,,~5,~4,\nA &#38; B 5-4,b_2_3.png,,,~2,~3,\nTurn marker,,none,,,,\n");
    assert_contains(draft, "<turn piece=\"Turn marker\">");
    assert_contains(draft, "The module reports: $newPieceName$ attacks $target$");
}

static const char *entry_of(struct fixture *fixture, const char *path, const char *entry)
{
    struct errors errors = {&fixture->arena};
    struct text_stream *stream = text_stream_unpack(fixture->files, path, (struct zip_choice){entry}, &errors);
    struct buffer text = {0};
    size_t length = 0;
    assert_non_null(stream);
    for (const char *block; (block = text_stream_block(stream, &length));)
        buffer_add_part(&text, block, length);
    text_stream_close(stream);
    return finish_text(fixture, &text);
}

/* With HEXLINT_WRITE_SAMPLES set, it writes them anew. */
static void the_sample_is_what_its_source_makes(void **state)
{
    static const char slips[] =
        "drag f3 0205\ndrag f3 0202\nmove f1 0505\nmove f2 0405\nmove f4 0506\nphase French combat\n" FRENCH_ATTACKS
        "move a1 0402\nmove a2 0604\nphase Allied combat\nattack a2+a3 f1 die=1 result=Dr\nretreat f1 0505\nturn 2\n";
    static const char *const files[][3] = {{"board.vmod", "aldermoor.vmod", "buildFile.xml"},
                                           {"board.vmod", "aldermoor.vmod", "images/field.svg"},
                                           {"clean.vlog", "clean.vlog", "savedGame"},
                                           {"slips.vlog", "slips.vlog", "savedGame"}};
    struct board_module *module = write_board_module(*state, aldermoor_setup);
    put_text_in_zip("board.vmod", "images/field.svg", board_picture_of(module, aldermoor_setup));
    write_board_logs(module, "clean", CLEAN_BATTLE, (struct board_habits){.reports_attacks = true, .is_fussy = true});
    write_board_logs(module, "slips", slips, (struct board_habits){.reports_attacks = true});
    const char *folder = source_path(*state, "samples/vassal-board");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = format_text(*state, "%s/%s", folder, files[i][1]);
        const char *made = entry_of(*state, files[i][0], files[i][2]);
        if (getenv("HEXLINT_WRITE_SAMPLES"))
            put_text_in_zip(path, files[i][2], made);
        assert_string_equal(entry_of(*state, path, files[i][2]), made);
    }
    assert_string_equal(read_file(*state, format_text(*state, "%s/aldermoor.csv", folder)),
                        read_file(*state, "pieces.csv"));
    assert_string_equal(CHECKED(*state, "--mapping %s/aldermoor.xml %s/clean.vlog", folder, folder), "clean");
    assert_string_equal(CHECKED(*state, "--mapping %s/aldermoor.xml %s/slips.vlog", folder, folder),
                        "violation allowance stated turn 1 f3; violation zone-locked stated turn 1 a1; "
                        "violation result stated turn 1 a2; ");
}

static const struct CMUnitTest tests[] = {
    TEST(a_table_reads_as_spreadsheets_save_it),
    TEST(a_bad_value_gets_its_row_and_cell),
    TEST(a_blank_is_unknown_and_a_tilde_an_estimate),
    TEST(the_image_that_shows_chooses_the_row),
    TEST(a_draft_has_a_row_for_each_face_and_is_read_back),
    TEST(the_sample_is_what_its_source_makes),
};

const struct topic vassal_table_topic = {"vassal_table", tests, COUNT_OF(tests)};
