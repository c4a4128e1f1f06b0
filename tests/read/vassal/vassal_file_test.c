/* VASSAL's files as such: their encoding, their commands, and the names of places. */
#include "read/vassal/file/chat.h"
#include "read/vassal/file/sequence.h"
#include "read/vassal/file/traits.h"
#include "support/json_path.h"
#include "support/program.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct made_unit foot = {"1", "1st Foot", "Blue", "Infantry", "B2", 4};

static const char *pieces_of(struct fixture *fixture, const char *arguments)
{
    const char *json = output_of(fixture, 0, "inspect --format json %s", arguments);
    struct buffer text = {0};
    for (int i = 0; strcmp(json_at(fixture, json, format_text(fixture, "pieces.%d.name", i)), "absent") != 0; i++)
        buffer_format(&text, "%s %s; ", json_at(fixture, json, format_text(fixture, "pieces.%d.name", i)),
                      json_at(fixture, json, format_text(fixture, "pieces.%d.location", i)));
    return finish_text(fixture, &text);
}

static const char *links_of(struct fixture *fixture, const char *text)
{
    struct chain chain = chain_of(arena_text(&fixture->arena, text));
    struct buffer links = {0};
    for (const char *link; (link = chain_cut(&chain));)
        buffer_format(&links, "[%s]", link);
    return finish_text(fixture, &links);
}

static void a_sequence_loses_one_backslash_and_its_quotes(void **state)
{
    (void)state;
    char text[] = "a\\;b;c\\d;'\\e';\\\\;;";
    char *fields[6];
    assert_int_equal(sequence_split(text, ';', fields, 6), 5);
    const char *const expected[] = {"a;b", "c\\d", "\\e", "\\;", "", ""};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(fields[i], expected[i]);
}

static void a_chain_may_be_nested_or_flat(void **state)
{
    assert_string_equal(links_of(*state, "a\t\\\tb\\\\\\\tc\\\\\td"), "[a][][b\tc][d]");
    assert_string_equal(links_of(*state, "a\t\tb\\\tc\td"), "[a][][b\tc][d]");
    assert_string_equal(links_of(*state, "a\t''b\\\tc''"), "[a]['b][c']");
}

static void inspect_gives_the_pieces_after_the_last_step(void **state)
{
    write_ford();
    write_vassal_log(*state, "a.vlog", add_command(*state, foot),
                     format_text(*state, STEP "%s" ALSO "CHAT* moved" STEP "-/unknown" STEP "%s",
                                 move_command(*state, "1", "B2", "C4"),
                                 marker_command(*state, "2", "Tom \\/ Jerry", "Box")));
    const char *json = output_of(*state, 0, "inspect --format json a.vlog");
    assert_string_equal(json_at(*state, json, "steps"), "3");
    assert_string_equal(json_at(*state, json, "pieces.0.id"), "'1'");
    assert_string_equal(json_at(*state, json, "pieces.0.map"), "'Field'");
    assert_string_equal(json_at(*state, json, "pieces.0.y"), "190");
    assert_string_equal(json_at(*state, json, "pieces.0.location"), "null");
    assert_string_equal(pieces_of(*state, "--module ford.vmod a.vlog"), "'1st Foot' 'C4'; 'Tom / Jerry' 'offboard'; ");
    assert_contains(output_of(*state, 0, "inspect ford.vmod"), "Field  Valley  480    470     hexes");
}

static void a_change_leaves_alone_what_it_does_not_change(void **state)
{
    struct made_unit weaker = foot;
    weaker.strength = 3;
    write_ford();
    write_vassal_log(*state, "a.vlog", add_command(*state, foot),
                     format_text(*state, STEP "%s" STEP "%s", move_command(*state, "1", "B2", "C2"),
                                 change_command(*state, foot, weaker)));
    assert_string_equal(pieces_of(*state, "--module ford.vmod a.vlog"), "'1st Foot' 'C2'; ");
}

static void a_stack_carries_its_members_until_they_leave(void **state)
{
    const char *stacked =
        "+/1/piece;;;;One/null;0;0" AND "+/2/piece;;;;Two/null;0;0" AND "+/9/stack/Field;20;10;1;2;@@1";
    write_ford();
    write_vassal_log(*state, "a.vlog", stacked,
                     format_text(*state, STEP "%s" STEP "%s" STEP "%s", move_command(*state, "9", "A1", "A2"),
                                 move_command(*state, "2", "A2", "B2"), move_command(*state, "9", "A2", "A3")));
    assert_string_equal(pieces_of(*state, "--module ford.vmod a.vlog"), "'One' 'A3'; 'Two' 'B2'; ");
}

static void write_board(struct fixture *fixture, const char *board)
{
    put_text_in_zip(
        "old.mod", "buildFile",
        format_text(
            fixture,
            "<GameModule name='Old'><Map mapName='M' edgeWidth='10'><BoardPicker>%s</BoardPicker></Map></GameModule>",
            board));
}

static const char *location_on(struct fixture *fixture, const char *board, int x, int y)
{
    write_board(fixture, board);
    put_text_in_zip("old.sav", "savedGame", format_text(fixture, "+/1/piece;;;;P/Map0;%d;%d", x, y));
    return json_at(fixture, output_of(fixture, 0, "inspect --format json --module old.mod old.sav"),
                   "pieces.0.location");
}

static void squares_regions_and_zones_have_names_but_no_game(void **state)
{
    const char *squares =
        "<Board name='B' width='100' height='100'><SquareGrid x0='10' y0='10' dx='20' dy='20'>"
        "<SquareGridNumbering sep='-' hLeading='0' vType='A' vOff='0' vDescend='true'/></SquareGrid></Board>";
    const char *zones = "<Board name='B' width='100' height='100'><ZonedGrid>"
                        "<RegionGrid><Region name='West' originx='0' originy='0'/><Region name='East' originx='99' "
                        "originy='0'/></RegionGrid>"
                        "<Zone name='Sea' path='0,50;100,50;100,100;0,100' locationFormat='$name$ off $gridLocation$' "
                        "useParentGrid='true'/></ZonedGrid></Board>";
    assert_string_equal(location_on(*state, squares, 60, 30), "'3-E'");
    assert_contains(refusal_of(*state, "check old.sav"), "this one is played on a square grid");
    assert_string_equal(location_on(*state, zones, 80, 49), "'East'");
    assert_string_equal(location_on(*state, zones, 20, 50), "'Sea off West'");
    assert_string_equal(location_on(*state, zones, 5, 50), "'offboard'");
    assert_contains(refusal_of(*state, "check old.sav"), "this one is played on a grid of regions");
}

static const char *zone_named_by(struct fixture *fixture, const char *format)
{
    return location_on(fixture,
                       format_text(fixture,
                                   "<Board name='B'><ZonedGrid><Zone name='Sea' path='0,0;99,0;99,99;0,99' "
                                   "locationFormat='%s'><RegionGrid><Region name='Reef'/></RegionGrid></Zone>"
                                   "</ZonedGrid></Board>",
                                   format),
                       20, 20);
}

static void a_script_that_joins_names_is_worked_out(void **state)
{
    assert_string_equal(zone_named_by(*state, "{name}"), "'Sea'");
    assert_string_equal(zone_named_by(*state, "{ name+\" + \" + gridLocation }"), "'Sea + Reef'");
    assert_string_equal(zone_named_by(*state, "{\"$name$ bed\"}"), "'Sea bed'");
    assert_string_equal(zone_named_by(*state, "{name.toUpperCase()}"), "'Reef'");
    assert_string_equal(zone_named_by(*state, "{name + \"}"), "'Reef'");
}

static void boards_lie_as_the_engine_lays_them(void **state)
{
    const char *boards = "<setup>MBoardPicker\tB\xC2\xA0"
                         "2/rev\t0\t0</setup><Board name='A'/>"
                         "<Board name='B\xC2\xA0"
                         "2' width='100' height='100' reversible='true'><RegionGrid><Region name='West'/>"
                         "<Region name='East' originx='99'/></RegionGrid></Board>";
    assert_string_equal(location_on(*state, boards, 20, 50), "'East'");
    assert_string_equal(location_on(*state, replaced(*state, boards, "'true'", "'false'"), 20, 50), "'West'");
}

static const char *properties_of(struct fixture *fixture, const char *type, const char *state)
{
    struct properties properties = {0};
    struct buffer text = {0};
    struct arena *arena = &fixture->arena;
    traits_list(traits_of_definition(format_text(fixture, "+/null/%s\tpiece;;;;P/%s\tnull;0;0", type, state), arena),
                NULL, arena, &properties);
    for (size_t i = 0; i < properties.count; i++)
        buffer_format(&text, "%s=%s; ", properties.items[i].name, properties.items[i].value);
    return finish_text(fixture, &text);
}

static void traits_give_the_properties_that_the_engine_gives(void **state)
{
    const char *layer = "emb2;;;;;;;;;;;;;;;;a.png,b.png;+ shaken,routed +;;L";
    assert_contains(properties_of(*state, layer, "1"), "L_Level=1; L_Active=true; L_Name= shaken; L_Image=a.png; ");
    assert_contains(properties_of(*state, layer, "2"), "BasicImage=a.png; ");
    assert_contains(properties_of(*state, layer, "2"), "L_Name=routed ; ");
    assert_contains(properties_of(*state, layer, "-2"), "L_Level=-2; L_Active=false; L_Name=; L_Image=; ");
    assert_contains(properties_of(*state, "emb;;;F;Flip;;;0;0;a.gif;b.gif,spent", "2"),
                    "_Level=2; _Active=true; _Name=spent; _Image=b.gif; ");
    assert_string_equal(properties_of(*state, "propertysheet;0Note~2~6Steps~7Men;Sheet", "1\\/2~~3\\/5"),
                        "Note=1/2; Steps=3; Men=; BasicName=P; ");
    assert_string_equal(properties_of(*state, "basicName;Guard", ""), "BasicName=Guard; BasicName=P; ");
    write_vassal_log(*state, "a.vlog", "+/1/basicName;Guard\tpiece;;;;/\tField;20;10", "");
    assert_string_equal(pieces_of(*state, "a.vlog"), "'Guard' null; ");
}

static void a_card_that_is_put_on_an_empty_deck_lies_face_down(void **state)
{
    write_ford();
    write_vassal_log(*state, "a.vlog", "+/9/deck;/Box;50;50;true;" AND "+/1/piece;;;;Ace/Hand;50;50",
                     format_text(*state, STEP "%s", move_command(*state, "1", "Hand", "Box")));
    assert_contains(output_of(*state, 0, "inspect --umpire a.vlog"), "Ace");
    assert_lacks(output_of(*state, 0, "inspect --side Red a.vlog"), "Ace");
}

static void a_board_is_as_large_as_its_picture(void **state)
{
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\x2C\0\0\0\xC8";
    static const char gif[] = "GIF89a\x2C\1\xC8\0";
    static const char jpeg[] = "\xFF\xD8\xFF\xE0\0\4ab\xFF\xC2\0\x0B\x08\0\xC8\1\x2C\1";
    static const char bitmap[] = "BM\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x2C\1\0\0\xC8\0\0";
    static const char svg[] = "<?xml version='1.0'?><svg stroke-width='7' width='225pt' height='200'/>";
    static const char boxed[] = "<svg width='100%' viewBox='0 0 300 200'/>";
    const struct {
        const char *bytes;
        size_t length;
    } pictures[] = {{png, sizeof png},       {gif, sizeof gif}, {jpeg, sizeof jpeg},
                    {bitmap, sizeof bitmap}, {svg, sizeof svg}, {boxed, sizeof boxed}};
    write_board(*state, "<Board name='B' image='b'/>");
    put_text_in_zip("old.sav", "savedGame", "+/1/piece;;;;P/M;5;5");
    assert_contains(refusal_of(*state, "inspect --module old.mod old.sav"), "its picture \"b\" is missing");
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        put_in_zip("old.mod", "images/b", pictures[i].bytes, pictures[i].length);
        assert_contains(output_of(*state, 0, "inspect old.mod"), "300    200");
    }
}

static void an_extension_adds_a_board(void **state)
{
    const char *extension =
        "<VASSAL.build.module.ModuleExtension module='Ford'>"
        "<VASSAL.build.module.ExtensionElement "
        "target='VASSAL.build.module.Map:Field/VASSAL.build.module.map.BoardPicker'>"
        "<Board name='Heights' width='200' height='200'><RegionGrid><Region name='Summit'/></RegionGrid></Board>"
        "</VASSAL.build.module.ExtensionElement></VASSAL.build.module.ModuleExtension>";
    write_ford();
    write_vassal_log(
        *state, "a.vsav",
        "EXT\theights\t1" AND "FieldBoardPicker\tValley\t0\t0\tHeights\t1\t0" AND "+/1/piece;;;;P/Field;500;50", "");
    assert_contains(
        refusal_of(*state, "inspect --module ford.vmod a.vsav"),
        "it has no board \"Heights\" for the map \"Field\"; the game was played with the extension \"heights\"");
    put_text_in_zip("heights.vmdx", "buildFile.xml", extension);
    assert_string_equal(pieces_of(*state, "--module heights.vmdx --module ford.vmod a.vsav"), "'P' 'Summit'; ");
    assert_contains(refusal_of(*state, "inspect --module heights.vmdx a.vsav"), "this is an extension");
    write_file("ford_ext/notes.txt", "no extension");
    write_file("ford_ext/._heights.vmdx", "what a Mac keeps beside a file");
    put_text_in_zip("ford_ext/.old.vmdx", "buildFile.xml", replaced(*state, extension, "'Ford'", "'Pass'"));
    assert_int_equal(rename("heights.vmdx", "ford_ext/heights.vmdx"), 0);
    assert_string_equal(pieces_of(*state, "--module ford.vmod a.vsav"), "'P' 'Summit'; ");
    put_text_in_zip("other.vmdx", "buildFile.xml", replaced(*state, extension, "'Ford'", "'Pass'"));
    assert_contains(refusal_of(*state, "inspect --module ford.vmod --module other.vmdx a.vsav"),
                    "this extension is for the module \"Pass\"");
}

static void a_damaged_game_is_refused_with_its_cause(void **state)
{
    static const char *const cases[][2] = {
        {"!VOXZ" BLUE_PASSWORD, "unknown obfuscation header \"!VOXZ\""},
        {"VOBS", "it is truncated"},
        {"VOBS!" BLUE_PASSWORD, "holds no VASSAL commands"},
        {"VOBSe" BLUE_PASSWORD, "it holds binary data"},
        {"!VCSK00zz", "its obfuscated text is damaged"},
        {"!VCSK00414", "it is truncated"},
        {"", "it is empty"},
        {BLUE_PASSWORD, "holds no VASSAL commands"},
        {"begin_save" AND "PLAYER\t" BLUE_PASSWORD, "breaks off in its position"},
        {"begin_save" AND "end_save" STEP "M/1/Field/" BLUE_PASSWORD,
         "a.vlog:1:1: error: a command for a piece is damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *error = refusal_of(*state, "inspect %s", put_text_in_zip("a.vlog", "savedGame", cases[i][0]));
        assert_contains(error, cases[i][1]);
        assert_lacks(error, BLUE_PASSWORD);
    }
    assert_int_equal(truncate("a.vlog", 60), 0);
    assert_contains(refusal_of(*state, "check a.vlog"), "truncated");
}

static void the_newer_obfuscation_is_read_with_any_key(void **state)
{
    /* The text is longer than what is unpacked at once. */
    const char *text = format_text(*state, "CHAT%100000s" AND "%s", "", marker_command(*state, "1", "Smoke", "A1"));
    static const unsigned char keys[] = {0, 'C', 0x1B, 0xFF};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        char *bytes = arena_format(&((struct fixture *)*state)->arena, "VOBS?%s", text);
        assert_non_null(bytes);
        size_t length = strlen(bytes);
        bytes[strlen("VOBS")] = '\0';
        for (size_t j = strlen("VOBS"); j < length; j++)
            bytes[j] = (char)(bytes[j] ^ keys[i]);
        assert_string_equal(pieces_of(*state, put_in_zip("a.vlog", "savedGame", bytes, length)), "'Smoke' null; ");
    }
}

static void chat_is_read_as_it_is_shown(void **state)
{
    static const char *const cases[][2] = {
        {"* !Foot attacks", "* Foot attacks"},
        {"*`Foot", "*Foot"},
        {" * ~?Foot ", "* ?Foot"},
        {"* | <b>Fo</b>ot<BR/>fires<p class='x'>at</p>\tB2\n<br>", "* Foot fires at B2"},
        {"* <pretty>A</pretty><!-- aside -->B", "* AB"},
        {"* Sch&uuml;tzen&nbsp; &#233;&#xE9;&yuml; &lt;b&gt; &amp;lt;", "* Schützen ééÿ <b> &lt;"},
        {"* A1 &rarr; A2 &#8594; A3", "* A1 -> A2 -> A3"},
        {"* R&D; &#0; &#xD800; &#99999999; &#; &", "* R&D; &#0; &#xD800; &#99999999; &#; &"},
        {"* odds <3 or > 2, a < b <i", "* odds <3 or > 2, a < b <i"},
        {"&lt;Ann&gt; - !<b>no</b>", "<Ann> - !<b>no</b>"},
        {"*", "*"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(chat_line_read(cases[i][0], &((struct fixture *)*state)->arena).text, cases[i][1]);
}

static void a_vasl_board_is_refused_by_name(void **state)
{
    static const char *const pickers[][2] = {{"VASL.build.module.map.ASLBoardPicker", ""},
                                             {"BoardPicker", "bd\t0\t0\t4" AND}};
    for (size_t i = 0; i < COUNT_OF(pickers); i++) {
        put_text_in_zip("asl.vmod", "buildFile",
                        format_text(*state, "<GameModule><Map mapName='M'><%s/></Map></GameModule>", pickers[i][0]));
        put_text_in_zip("a.vsav", "savedGame", format_text(*state, "%s+/1/piece;;;;Squad/M;5;5", pickers[i][1]));
        assert_contains(refusal_of(*state, "check a.vsav"), "a VASL board cannot be laid out");
        assert_string_equal(pieces_of(*state, "a.vsav"), "'Squad' null; ");
    }
}

static void an_archive_that_claims_to_be_huge_is_not_unpacked(void **state)
{
    enum { SIZE_IN_DIRECTORY = 24, END_RECORD_BYTES = 22, DIRECTORY_IN_END_RECORD = 16 };
    write_ford();
    FILE *file = fopen(write_vassal_log(*state, "a.vlog", "", ""), "r+b");
    unsigned char offset[2];
    assert_non_null(file);
    assert_int_equal(fseek(file, DIRECTORY_IN_END_RECORD - END_RECORD_BYTES, SEEK_END), 0);
    assert_int_equal(fread(offset, 1, 2, file), 2);
    assert_int_equal(fseek(file, (offset[0] | offset[1] << 8) + SIZE_IN_DIRECTORY, SEEK_SET), 0);
    assert_int_equal(fwrite("\0\0\0\x40", 1, 4, file), 4);
    assert_int_equal(fclose(file), 0);
    assert_contains(refusal_of(*state, "check a.vlog"), "more than the limit of 256 MiB");
}

static void the_module_must_fit(void **state)
{
    write_vassal_log(*state, "a.vlog", add_command(*state, foot), "");
    write_board(*state, "<Board name='B'/>");
    assert_contains(refusal_of(*state, "check a.vlog"), "none that fits lies beside it; give it with --module");
    assert_contains(refusal_of(*state, "check --module old.mod a.vlog"),
                    "the module \"Old\" (old.mod) does not fit this game: it has no map \"Field\"");
    set_module_version(*state, "a.vlog", "1.0");
    assert_contains(refusal_of(*state, "inspect --module old.mod a.vlog"), "the game was made with \"Ford\"");
    assert_contains(refusal_of(*state, "check --module a.vlog a.vlog"), "this is no VASSAL module");
    assert_contains(refusal_of(*state, "check --module old.mod old.mod"), "not a game; give it with --module");
    write_ford();
    assert_contains(output_of(*state, 0, "show a.vlog"), "1st Foot");
    assert_int_equal(truncate("ford.vmod", 200), 0);
    assert_contains(refusal_of(*state, "check --module ford.vmod a.vlog"), "truncated");
}

static const struct CMUnitTest tests[] = {
    TEST(a_sequence_loses_one_backslash_and_its_quotes),
    TEST(a_chain_may_be_nested_or_flat),
    TEST(inspect_gives_the_pieces_after_the_last_step),
    TEST(a_change_leaves_alone_what_it_does_not_change),
    TEST(a_stack_carries_its_members_until_they_leave),
    TEST(squares_regions_and_zones_have_names_but_no_game),
    TEST(a_script_that_joins_names_is_worked_out),
    TEST(boards_lie_as_the_engine_lays_them),
    TEST(traits_give_the_properties_that_the_engine_gives),
    TEST(a_card_that_is_put_on_an_empty_deck_lies_face_down),
    TEST(a_board_is_as_large_as_its_picture),
    TEST(an_extension_adds_a_board),
    TEST(a_damaged_game_is_refused_with_its_cause),
    TEST(the_newer_obfuscation_is_read_with_any_key),
    TEST(chat_is_read_as_it_is_shown),
    TEST(a_vasl_board_is_refused_by_name),
    TEST(an_archive_that_claims_to_be_huge_is_not_unpacked),
    TEST(the_module_must_fit),
};

const struct topic vassal_file_topic = {"vassal_file", tests, COUNT_OF(tests)};
