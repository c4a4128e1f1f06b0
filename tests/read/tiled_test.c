/* Maps from the Tiled editor. */
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"

#include <string.h>

#define MAP_TAG                                                                                                        \
    "<map orientation='hexagonal' width='3' height='2' tilewidth='32' tileheight='28' staggeraxis='x' "                \
    "staggerindex='even'>\n"

/* Tiles 1 to 6: clear, forest, water, a hill, one that says nothing, and a misspelt one. */
#define TILES                                                                                                          \
    "<tile id='0' type='clear'/><tile id='1' class='Woods'/>"                                                          \
    "<tile id='2' type='forest'><properties><property name='Terrain' value='water'/></properties></tile>"              \
    "<tile id='3'><properties><property name='elevation' type='int' value='2'/></properties></tile>"                   \
    "<tile id='5' type='orchad'/>"

#define LAYER(name, numbers) "<layer name='" name "'><data encoding='csv'>" numbers "</data></layer>\n"
#define GROUND LAYER("Ground", "1,2,1,\n3,1,2")
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"

static const char ground_as_log[] = "hexlog 1\nmap 3 2 top=flat stagger=even\nterrain forest 1,0\nterrain water 0,1\n"
                                    "terrain forest 2,1\n";

/* The layers begin on line 4. */
static const char *map_of(struct fixture *fixture, const char *layers)
{
    return format_text(fixture,
                       "<?xml version='1.0' encoding='UTF-8'?>\n" MAP_TAG "<tileset firstgid='1' name='set'>" TILES
                       "</tileset>\n%s</map>\n",
                       layers);
}

static const char *map_with_data(struct fixture *fixture, const char *attributes, const char *data)
{
    return map_of(fixture, format_text(fixture, "<layer name='Ground'><data %s>%s</data></layer>", attributes, data));
}

static const char *log_of(struct fixture *fixture, const char *map)
{
    return converted(fixture, write_file("m.tmx", map), "m.hexlog");
}

static const char *fault_of(struct fixture *fixture, const char *map)
{
    return refusal_of(fixture, "show %s", write_file("m.tmx", map));
}

static void every_layer_format_gives_the_same_ground(void **state)
{
    static const char *const cases[][2] = {
        {"encoding='csv'", "\n1,2,1,\n3,1,2\n"},
        {"encoding='csv'", "2147483649,1073741826,536870913,268435459,4026531841,2"},
        {"encoding='base64'", "\n  AQAAAAIAAAABAAAAAwAAAAEAAAACAAAA\n"},
        {"encoding='base64' compression='zlib'", "eJxjZGBgYAJiRiBmhtIgPgAAnAAL"},
        {"encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkYGBgAmJGIGaG0iA+AP9Sf1cYAAAA"},
        {"", "<tile gid='1'/><tile gid='2'/><tile gid='1'/>\n<tile gid='3'/><tile gid='1'/><tile gid='2'/>"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(log_of(*state, map_with_data(*state, cases[i][0], cases[i][1])), ground_as_log);
}

static void the_stagger_axis_and_index_give_the_grid(void **state)
{
    const char *map = map_of(*state, GROUND);
    assert_contains(log_of(*state, replaced(*state, map, "'even'", "'odd'")), "top=flat stagger=odd");
    map = replaced(*state, map, "'x'", "'y'");
    assert_contains(log_of(*state, map), "top=pointy stagger=even");
    assert_contains(log_of(*state, replaced(*state, map, "'even'", "'odd'")), "top=pointy stagger=odd");
}

static void a_higher_layer_covers_only_what_it_says(void **state)
{
    const char *log = log_of(*state, map_of(*state, GROUND LAYER("Roads", "0,5,0,0,0,0") LAYER("Hills", "0,4,0,0,0,0")
                                                        LAYER("Marshes", "5,0,0,1,0,0")));
    assert_string_equal(strstr(log, "terrain"),
                        "terrain marsh 0,0\nterrain forest 1,0\nterrain forest 2,1\nelevation 2 1,0\nroad 1,0\n");
}

static void groups_pass_their_meaning_down(void **state)
{
    const char *log = log_of(*state, map_of(*state, GROUND "<group name='Level -1'><group name='x' class='town'>" LAYER(
                                                        "y", "5,0,0,0,0,0") "</group></group>"));
    assert_contains(log, "terrain town 0,0\n");
    assert_contains(log, "elevation -1 0,0\n");
    assert_string_equal(log_of(*state, map_of(*state, GROUND "<group name='Art'>" PROPERTY("ignore", "true")
                                                          LAYER("Town", "5,6,3,0,0,0") "</group>")),
                        ground_as_log);
}

static void nothing_is_silently_clear(void **state)
{
    assert_contains(
        fault_of(*state, map_of(*state, GROUND LAYER("Trees", "0,0,0,0,5,5"))),
        "m.tmx:6:21: error: hex 1,1 of the layer \"Trees\" has tile 4 of the tileset \"set\", and it has no");
    assert_contains(fault_of(*state, map_of(*state, LAYER("Ground", "1,1,6,1,1,1"))), "such as \"orchard\"");
    const char *sparse = map_of(*state, LAYER("Ground", "2,4,0,1,1,1"));
    assert_contains(fault_of(*state, sparse), "no layer gives a terrain to 2 of the hexes, first to 1,0");
    assert_contains(log_of(*state, replaced(*state, sparse, "<tileset", PROPERTY("terrain", "blocked") "<tileset")),
                    "terrain blocked 1,0 2,0\n");
    assert_contains(fault_of(*state, map_of(*state, GROUND "<objectgroup name='Forest'><object x='1'/></objectgroup>")),
                    "ground drawn as an object");
    assert_string_equal(log_of(*state, map_of(*state, GROUND "<objectgroup name='Notes'><object/></objectgroup>")),
                        ground_as_log);
}

/* The objects begin on line 7. Hex 0,0 has its middle at 16,28, hex 1,0 at 40,14 and hex 2,1 at 64,56. */
static const char *map_with_objects(struct fixture *fixture, const char *objects)
{
    const char *map =
        map_of(fixture, format_text(fixture, GROUND "<objectgroup name='Things'>\n%s</objectgroup>", objects));
    return replaced(fixture, map, "staggeraxis", "hexsidelength='16' staggeraxis");
}

static void write_templates(void)
{
    write_file("t/farm.tx", "<template><object type='farm' width='32' height='28'/></template>");
    write_file("t/hill.tx", "<template><object>" PROPERTY("height", "3") "<point/></object></template>");
    write_file("t/tile.tx", "<template><tileset firstgid='1' source='own.tsx'/>"
                            "<object gid='2' width='32' height='28'/></template>");
    write_file("t/own.tsx", "<tileset objectalignment='center'><tile id='1' type='town'/></tileset>");
    write_file("t/art.tx", "<template><object type='marsh'>" PROPERTY("ignore", "true") "</object></template>");
    write_file("t/lane.tx", "<template><object type='road'><polyline points='0,0 60,0'/></object></template>");
    write_file("t/empty.tx", "<template/>");
    write_file("t/farm.tj", "{\"type\": \"template\"}");
}

static void an_object_on_one_hex_gives_its_ground(void **state)
{
    static const char *const cases[][2] = {
        {"<object x='16' y='28'>" PROPERTY("terrain", "village") "<point/></object>", "terrain village 0,0\n"},
        {"<object class='road' x='58.5' y='50' width='12' height='12'><ellipse/></object>", "road 2,1\n"},
        {"<object gid='3' x='24' y='28' width='32' height='28'/>", "terrain water 1,0\n"},
        {"<object template='t/farm.tx' x='0' y='14'/>", "terrain farm 0,0\n"},
        {"<object template='t/farm.tx' type='town' x='0' y='14'/>", "terrain town 0,0\n"},
        {"<object template='t/farm.tx' x='0' y='14'>" PROPERTY("terrain", "marsh") "</object>", "terrain marsh 0,0\n"},
        {"<object template='t/hill.tx' x='40' y='14'/><object template='t/hill.tx' x='64' y='56'/>",
         "elevation 3 1,0\nelevation 3 2,1\n"},
        {"<object template='t/tile.tx' x='40' y='42'/>", "terrain town 1,1\n"},
        {"<object template='t/art.tx' x='16' y='28'>" PROPERTY("ignore", "false") "</object>", "terrain marsh 0,0\n"},
    };
    write_templates();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(log_of(*state, map_with_objects(*state, cases[i][0])), cases[i][1]);
    const char *idle = "<object template='t/art.tx'/><object template='t/farm.tx' type='note'/><object type='spawn'/>";
    assert_string_equal(log_of(*state, map_with_objects(*state, idle)), ground_as_log);
    const char *lost = map_with_objects(*state, "<object template='gone.tx'/>");
    assert_string_equal(log_of(*state, replaced(*state, lost, "'Things'", "'Decoration'")), ground_as_log);
}

static void an_object_follows_the_grid_and_its_layers_offset(void **state)
{
    const char *map = map_with_objects(*state, "<object type='farm' x='48' y='36'/>");
    assert_contains(log_of(*state, replaced(*state, map, "'Things'", "'Things' offsetx='-32' offsety='-8'")),
                    "terrain farm 0,0\n");
    assert_contains(
        log_of(*state, replaced(*state, replaced(*state, map, "'even'", "'odd'"), "x='48' y='36'", "x='40' y='28'")),
        "terrain farm 1,0\n");
    assert_contains(log_of(*state, replaced(*state, map, "'x'", "'y'")), "terrain farm 1,1\n");
}

static void ground_that_cannot_be_placed_is_refused_at_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"<object template='t/farm.tx' x='12' y='7'/>", "does not lie on one hex"},
        {"<object template='t/farm.tx' x='-16' y='0' width='64' height='56'/>", "does not lie on one hex"},
        {"<object template='t/farm.tx' x='0' y='14' rotation='90'/>", "does not lie on one hex"},
        {"<object template='t/farm.tx' x='0' y='70'/>", "does not lie on one hex"},
        {"<object template='t/farm.tx' x='1e300' y='nan'/>", "does not lie on one hex"},
        {"<object template='t/lane.tx' x='16' y='28'/>", "does not lie on one hex"},
        {"<object template='t/farm.tj'/>", "is no template in XML"},
        {"<object template='t/empty.tx'/>", "holds no object"},
        {"<object template='gone.tx'/>", "cannot find the template \"gone.tx\""},
        {"<object template='../gone.tx'/>", "outside the folders"},
        {"<object type='vilage'/>", "did you mean \"village\""},
        {"<object gid='x'/>", "in no tileset"},
        {"<object>" PROPERTY("terrain", "lava") "</object>", "unknown terrain \"lava\""},
        {"<object><properties><property name='ground' type='class'>" PROPERTY(
             "terrain", "farm") "</property></properties></object>",
         "is not read here"},
    };
    write_templates();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *fault = fault_of(*state, map_with_objects(*state, cases[i][0]));
        assert_contains(fault, "m.tmx:7:");
        assert_contains(fault, cases[i][1]);
    }
}

static void ground_in_a_property_that_is_not_read_is_refused(void **state)
{
    static const char nested[] =
        "<properties><property name='more' type='class'>" PROPERTY("road", "true") "</property></properties>";
    static const char *const owners[] = {"<layer name='Ground'>", "name='set'>", "'even'>"};
    const char *map = map_of(*state, GROUND);
    for (size_t i = 0; i < COUNT_OF(owners); i++)
        assert_contains(
            fault_of(*state, replaced(*state, map, owners[i], format_text(*state, "%s%s", owners[i], nested))),
            "\"road\" is not read here");
    assert_contains(
        fault_of(*state, replaced(*state, map, "'clear'/>", format_text(*state, "'clear'>%s</tile>", nested))),
        "\"road\" is not read here");
    assert_contains(fault_of(*state, map_of(*state, GROUND "<imagelayer>" PROPERTY("terrain", "farm") "</imagelayer>")),
                    "\"terrain\" is not read here");
}

static void external_tilesets_are_found_only_nearby(void **state)
{
    const char *map = replaced(*state, map_of(*state, LAYER("Ground", "1,1,1,1,1,101")), "<layer",
                               "<tileset firstgid='100' source='sets/more.tsx'/><layer");
    const char *tileset = "<tileset name='more'><tile id='1' type='farm'/></tileset>";
    assert_contains(fault_of(*state, map), "cannot find the tileset \"sets/more.tsx\"");
    write_file("sets/more.tsx", tileset);
    assert_contains(log_of(*state, map), "terrain farm 2,1\n");
    write_file("inner/m.tmx", replaced(*state, map, "sets/", "../sets/"));
    assert_contains(refusal_of(*state, "show inner/m.tmx"), "outside the folders");
    write_file("sets/more.tsx", "{\"type\": \"tileset\"}");
    assert_contains(fault_of(*state, map), "is no tileset in XML");
}

static void an_infinite_map_ends_at_its_last_tile(void **state)
{
    const char *map = replaced(*state,
                               map_with_data(*state, "encoding='csv'",
                                             "<chunk x='0' y='0' width='2' height='2'>1,2,3,1</chunk>\n"
                                             "<chunk x='2' y='0' width='2' height='3'>1,0,2,0,0,0</chunk>"),
                               "width='3'", "infinite='1' width='30'");
    assert_string_equal(log_of(*state, map), ground_as_log);
    assert_contains(fault_of(*state, replaced(*state, map, "x='2'", "x='-2'")), "has a tile at -2,0");
}

static void damaged_and_unsupported_data_is_refused_by_its_cause(void **state)
{
    static const char *const cases[][3] = {
        {"encoding='base64' compression='zstd'", "AAAA", "packed with zstd"},
        {"encoding='hex'", "00", "unknown encoding"},
        {"encoding='csv'", "1,2,1,3,1", "fewer tiles"},
        {"encoding='csv'", "1,2,1,3,1,2,1", "more tiles"},
        {"encoding='csv'", "1,2,1 3,1,2", "not a list of numbers"},
        {"encoding='csv'", "4294967297,2,1,3,1,2", "too large"},
        {"encoding='base64'", "AQ*A", "not base64"},
        {"encoding='base64' compression='zlib'", "AQAAAAIAAAABAAAAAwAAAAEAAAACAAAA", "cannot be unpacked"},
        {"encoding='base64' compression='zlib'", "eJxjZGBgYAJiRiBmhtIgPgAA", "breaks off"},
        {"encoding='base64' compression='zlib'", "eJztwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB",
         "more tiles"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(fault_of(*state, map_with_data(*state, cases[i][0], cases[i][1])), cases[i][2]);
}

static void a_map_that_would_be_misread_is_refused(void **state)
{
    static const char *const cases[][3] = {
        {"hexagonal", "staggered", "orientation is \"staggered\""},
        {"width='3'", "width='1001'", "from 1 to 1000"},
        {"name='Ground'", "name='Ground' offsetx='24.5'", "has an offset"},
        {"value='water'", "value='lava'", "unknown terrain \"lava\""},
        {"</layer>", PROPERTY("road", "true") "</layer>", "must come before its tiles"},
        {"</map>", "", "truncated"},
        {"firstgid='1'", "firstgid='2'", "in no tileset"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(fault_of(*state, replaced(*state, map_of(*state, GROUND), cases[i][0], cases[i][1])),
                        cases[i][2]);
}

static void the_doctype_of_old_versions_is_skipped(void **state)
{
    const char *map = map_of(*state, GROUND);
    assert_string_equal(log_of(*state, replaced(*state, map, "<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ")),
                        ground_as_log);
    assert_contains(fault_of(*state, replaced(*state, map, "<map ", "<!DOCTYPE map [<!ENTITY a 'b'>]><map ")),
                    "a DOCTYPE is not allowed");
}

static void the_sample_game_is_judged_on_its_map(void **state)
{
    assert_string_equal(findings_of_file(*state, source_path(*state, "samples/tiled/ashford.hexlog")),
                        "violation 5 b1");
    const char *hexes =
        output_of(*state, 0, "inspect --format json %s", source_path(*state, "samples/tiled/ashford.tmx"));
    assert_string_equal(json_at(*state, hexes, "hexes.55.terrain"), "'chateau'");
    assert_string_equal(json_at(*state, hexes, "hexes.55.elevation"), "1");
}

static const struct CMUnitTest tests[] = {
    TEST(every_layer_format_gives_the_same_ground),
    TEST(the_stagger_axis_and_index_give_the_grid),
    TEST(a_higher_layer_covers_only_what_it_says),
    TEST(groups_pass_their_meaning_down),
    TEST(nothing_is_silently_clear),
    TEST(an_object_on_one_hex_gives_its_ground),
    TEST(an_object_follows_the_grid_and_its_layers_offset),
    TEST(ground_that_cannot_be_placed_is_refused_at_its_line),
    TEST(ground_in_a_property_that_is_not_read_is_refused),
    TEST(external_tilesets_are_found_only_nearby),
    TEST(an_infinite_map_ends_at_its_last_tile),
    TEST(damaged_and_unsupported_data_is_refused_by_its_cause),
    TEST(a_map_that_would_be_misread_is_refused),
    TEST(the_doctype_of_old_versions_is_skipped),
    TEST(the_sample_game_is_judged_on_its_map),
};

const struct topic tiled_topic = {"tiled", tests, COUNT_OF(tests)};
