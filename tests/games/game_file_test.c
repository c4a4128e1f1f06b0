/* Game files: what they declare, how they are found, and what follows from them. */
#include "games/game.h"
#include "support/archive_files.h"
#include "support/schema_check.h"
#include "support/vassal_files.h"

#define ROOT "<game version='1' name='orchard' board='hex'"

#define WORDS_OF_ORCHARD                                                                                               \
    "<choice name='terrain'>clear desert woods-road</choice>\n"                                                        \
    "<choice name='arm'>infantry tank</choice>\n"                                                                      \
    "<choice name='odds'>1:1 1.5:1 2:1</choice>\n"                                                                     \
    "<phases>movement combat</phases>\n"                                                                               \
    "<attribute of='unit' name='movement' type='number'>Its\n  movement points.</attribute>\n"                         \
    "<verb name='attack' takes='attackers: units, defenders: units' keys='die: number 1 to 6, "                        \
    "odds'><attack/></verb>\n"

static const char orchard[] = ROOT " ruleset='rules.xml'>\n" WORDS_OF_ORCHARD "</game>\n";

#define SETUP "map 9 9\nterrain woods-road 3,2\nside Blue\nside Red\nunit b Blue tank at=2,2 movement=4\n"
#define PLAY "unit r Red infantry at=2,1 movement=3\nturn 1\nphase Blue movement\n"
#define LAWFUL SETUP PLAY "move b 1,2\n"
#define UNLAWFUL SETUP PLAY "move b 3,2\n"

static const char rules[] =
    "<ruleset version='1' name='orchard-rules' game='orchard'>\n"
    "<example-setup>" SETUP "</example-setup>\n"
    "<rule id='1' name='woods' on='move'><title>Woods</title><each>unit in movers</each>\n"
    "<violation>unit.movement is over 3 and unit.hex.terrain is 'woods-road'</violation>\n"
    "<message>{unit} entered the woods</message><explanation>Fast units keep out.</explanation>\n"
    "<example expect='violation'>" PLAY "move b 3,2</example><example expect='silent'>" PLAY "move b 1,2</example>\n"
    "</rule></ruleset>\n";

static void write_orchard(struct fixture *fixture, const char *folder)
{
    write_file(format_text(fixture, "%s/orchard.xml", folder), orchard);
    write_file(format_text(fixture, "%s/rules.xml", folder), rules);
}

static const char *write_record(struct fixture *fixture, const char *path, const char *game, const char *lines)
{
    return write_file(path, format_text(fixture, "hexlog 1\ngame %s\n%s", game, lines));
}

/* They begin on line 2. */
static const char *write_game(struct fixture *fixture, const char *elements)
{
    return write_file("g.xml", format_text(fixture, ROOT ">\n%s</game>\n", elements));
}

static void a_game_is_named_by_its_file_or_by_its_name(void **state)
{
    write_orchard(*state, "club");
    static const char *const names[] = {"orchard.xml", "orchard", "./Orchard.XML", "../club/orchard.xml"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(findings_of_file(*state, write_record(*state, "club/a.hexlog", names[i], UNLAWFUL)),
                            "violation 1 b");
    assert_contains(output_of(*state, 0, "check %s", write_record(*state, "club/a.hexlog", "orchard", LAWFUL)),
                    "those of the game file \"orchard.xml\"");
    assert_contains(refusal_of(*state, "check %s", write_record(*state, "club/a.hexlog", "meadow", LAWFUL)),
                    "finds no game file \"meadow.xml\"");
}

static void a_record_reaches_no_game_file_outside_its_folders(void **state)
{
    write_orchard(*state, "club");
    assert_contains(
        refusal_of(*state, "check %s", write_record(*state, "sent/a.hexlog", "../club/orchard.xml", LAWFUL)),
        "lies outside the folders");
    write_file("sent/orchard.xml", replaced(*state, orchard, "rules.xml", "../club/rules.xml"));
    assert_contains(refusal_of(*state, "check %s", write_record(*state, "sent/a.hexlog", "orchard", LAWFUL)),
                    "lies outside the folders");
}

static void a_scenario_may_name_the_same_game_by_another_path(void **state)
{
    write_orchard(*state, ".");
    write_record(*state, "maps/start.hexlog", "../orchard.xml", SETUP);
    write_record(*state, "a.hexlog", "orchard", "scenario maps/start.hexlog\n" PLAY "move b 3,2\n");
    assert_string_equal(findings_of_file(*state, "a.hexlog"), "violation 1 b");
    write_file("maps/start.hexlog", LOG_START);
    assert_contains(findings_of_file(*state, "a.hexlog"), "another kind of game");
}

static void a_folder_or_archive_may_hold_its_game_file(void **state)
{
    write_orchard(*state, "round");
    write_record(*state, "round/a.hexlog", "orchard", LAWFUL);
    write_record(*state, "round/b.hexlog", "orchard", UNLAWFUL);
    assert_string_equal(games_of(*state, 1, "-j 2 round"), "round/a.hexlog clean; round/b.hexlog findings; ");
    zip_file("sent.zip", "round/a.hexlog");
    zip_file("sent.zip", "round/orchard.xml");
    zip_file("sent.zip", "round/rules.xml");
    assert_string_equal(games_of(*state, 0, "sent.zip"), "sent.zip/round/a.hexlog clean; ");
}

static void no_output_replaces_a_game_file(void **state)
{
    write_orchard(*state, ".");
    write_record(*state, "a.hexlog", "orchard", LAWFUL);
    refusal_of(*state, "convert --force a.hexlog -o orchard.xml");
    refusal_of(*state, "check --output junit=orchard.xml a.hexlog");
    refusal_of(*state, "new orchard --force -o orchard.xml");
    assert_string_equal(read_file(*state, "orchard.xml"), orchard);
}

static void a_chosen_rule_set_judges_only_its_own_game(void **state)
{
    write_orchard(*state, "club");
    write_orchard(*state, "sent");
    write_file("sent/rules.xml", replaced(*state, rules, "over 3", "over 9"));
    write_record(*state, "sent/a.hexlog", "orchard.xml", UNLAWFUL);
    assert_string_equal(games_of(*state, 1, "--ruleset club/rules.xml sent"), "sent/a.hexlog findings; ");
    assert_string_equal(games_of(*state, 1, "--ruleset club/orchard.xml sent"), "sent/a.hexlog findings; ");
    assert_contains(refusal_of(*state, "check --ruleset historical sent"), "is for another kind of game");

    write_file("sent/orchard.xml", replaced(*state, orchard, "clear desert", "desert clear"));
    assert_contains(refusal_of(*state, "check --ruleset club/rules.xml sent"),
                    "the record's game file sent/orchard.xml differs from the rule set's, club/orchard.xml");
    write_record(*state, "sent/a.hexlog", "orchard", UNLAWFUL);
    write_file("hexlint.conf", "ruleset = club/rules.xml\n");
    assert_string_equal(games_of(*state, 1, "sent"), "sent/a.hexlog findings; ");
}

static void a_record_s_own_terms_are_held_against_the_game_s_rules(void **state)
{
    write_orchard(*state, ".");
    write_file("mild.xml", replaced(*state, rules, "over 3", "over 9"));
    write_record(*state, "a.hexlog", "orchard", "ruleset mild.xml\n" UNLAWFUL);
    assert_string_equal(games_of(*state, 3, "a.hexlog"), "a.hexlog incomplete; ");
    assert_string_equal(games_of(*state, 0, "--trust a.hexlog"), "a.hexlog clean; ");
}

static void a_game_with_no_rule_set_never_passes(void **state)
{
    write_record(*state, "a.hexlog", write_game(*state, WORDS_OF_ORCHARD), LAWFUL);
    assert_contains(output_of(*state, 3, "check a.hexlog"), "this game has no rule set");
    write_file("g.xml", replaced(*state, orchard, "rules.xml", "historical"));
    assert_contains(refusal_of(*state, "check a.hexlog"), "\"historical\" is for another kind of game");
    assert_contains(refusal_of(*state, "verify g.xml"), "give its <ruleset> the attribute game=\"g.xml\"");
}

static void a_number_beyond_its_bounds_is_an_error_in_its_line(void **state)
{
    write_orchard(*state, ".");
    const char *errors = refusal_of(*state, "check %s",
                                    write_record(*state, "a.hexlog", "orchard",
                                                 SETUP PLAY "attack b r die=7\nattack b r die=0\nattack b r die=6\n"));
    assert_contains(errors, "a.hexlog:11:16: error: expected a number from 1 to 6 for \"die\", not \"7\"");
    assert_contains(errors, "a.hexlog:12:16: error");
    assert_lacks(errors, "a.hexlog:13");
}

static void the_xml_of_a_record_fits_the_game_s_schema_and_comes_back(void **state)
{
    write_orchard(*state, ".");
    const char *log = read_file(*state, write_record(*state, "a.hexlog", "orchard",
                                                     SETUP PLAY "phase Blue combat\nattack b r die=6 odds=1.5:1\n"));
    const char *xml = converted(*state, "a.hexlog", "a.xml");
    assert_string_equal(converted(*state, "a.xml", "b.hexlog"), log);
    assert_string_equal(schema_complaints(*state, "orchard.xml", "a.xml"), "");
    write_file("a.xml", replaced(*state, replaced(*state, xml, "die=\"6\"", "die=\"7\""), "1.5:1", "125:1"));
    assert_contains(schema_complaints(*state, "orchard.xml", "a.xml"), "'die'");
    assert_contains(schema_complaints(*state, "orchard.xml", "a.xml"), "'odds'");
}

static void a_converted_record_still_leads_to_its_game(void **state)
{
    write_orchard(*state, "club");
    write_record(*state, "club/a.hexlog", "orchard", UNLAWFUL);
    assert_contains(converted(*state, "club/a.hexlog", "b.hexlog"), "\ngame club/orchard.xml\n");
    assert_string_equal(findings_of_file(*state, "b.hexlog"), "violation 1 b");
    output_of(*state, 0, "convert --side Blue club/a.hexlog -o seen.hexlog");
    assert_contains(read_file(*state, "seen.hexlog"), "\ngame club/orchard.xml\n");
    write_file("other/empty", "");
    assert_contains(
        converted(*state, "club/a.hexlog", "other/c.hexlog"),
        "# Copy the game file orchard.xml and its rule set into the folder of this file.\ngame orchard.xml\n");
}

static void the_starter_of_a_game_is_made_from_it_unless_it_gives_one(void **state)
{
    write_orchard(*state, "club");
    output_of(*state, 0, "new club/orchard.xml --title Ours -o club/a.hexlog");
    assert_contains(read_file(*state, "club/a.hexlog"), "\ngame orchard.xml\ntitle \"Ours\"\n");
    assert_contains(read_file(*state, "club/a.hexlog"), "\nunit b1 Blue infantry at=8,8 movement=1\n");
    assert_contains(read_file(*state, "club/a.hexlog"), "\n# attack ATTACKERS DEFENDERS [die=] [odds=]\n");
    assert_string_equal(findings_of_file(*state, "club/a.hexlog"), "clean");
    assert_string_equal(
        output_of(*state, 0, "new %s", write_game(*state, "<starter>\n  map 3 3\n\n  side A\n</starter>")),
        "hexlog 1\ngame g.xml\ntitle \"My game\"\nmap 3 3\n\nside A\n");
}

static void the_starter_game_file_is_sound(void **state)
{
    output_of(*state, 0, "new game -o orchard.xml");
    struct run run = run_hexlint(*state, "verify orchard.xml");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "; 1 warning");
    assert_contains(run.err, "names no rule set");
    output_of(*state, 0, "new orchard -o a.hexlog");
    assert_string_equal(games_of(*state, 3, "a.hexlog"), "a.hexlog incomplete; ");
}

static void the_reference_has_the_game_s_statements_and_facts(void **state)
{
    write_orchard(*state, ".");
    const char *reference = output_of(*state, 0, "rules --reference orchard.xml");
    assert_contains(reference, "`attack ATTACKERS DEFENDERS [die=] [odds=]`");
    assert_contains(reference, "`die` is from 1 to 6.");
    assert_contains(reference, "| `movement(unit)` | number | Its movement points. |");
    assert_lacks(reference, "chateau");
    assert_contains(output_of(*state, 0, "rules orchard.xml"), "Woods");
}

static void a_dialect_may_be_for_a_game_file(void **state)
{
    write_orchard(*state, ".");
    write_file("d.xml", "<dialect version='1' name='d' game='orchard'>"
                        "<line><match>(?'u'\\w+) goes to (?'h'\\S+)</match><say>move {u} {h}</say></line>"
                        "<line><match>! (?'l'.+)</match><say>{l|verbatim}</say></line></dialect>");
    write_file("t.txt", "b goes to 3,2\n");
    write_record(*state, "a.hexlog", "orchard", SETUP PLAY "transcript d.xml t.txt\n");
    assert_string_equal(games_of(*state, 1, "a.hexlog"), "a.hexlog findings; ");
    write_record(*state, "a.hexlog", "orchard", SETUP PLAY);
    assert_string_equal(games_of(*state, 1, "--dialect d.xml --setup a.hexlog t.txt"), "t.txt findings; ");
    write_file("t.txt", "! map 3 3\n");
    output_of(*state, 0, "convert --dialect d.xml t.txt -o b.hexlog");
    assert_string_equal(read_file(*state, "b.hexlog"), "hexlog 1\ngame orchard.xml\nmap 3 3\n");
}

static void a_tiled_map_has_the_terrain_of_the_record_s_game(void **state)
{
    write_orchard(*state, ".");
    write_file("m.tmx",
               "<map orientation='hexagonal' width='4' height='3' tilewidth='32' tileheight='28' "
               "hexsidelength='16' staggeraxis='x' staggerindex='odd'>"
               "<tileset firstgid='1' name='t' tilecount='2'><tile id='0' class='desert'/>"
               "<tile id='1' class='woods-road'/></tileset>"
               "<layer name='l' width='4' height='3'><data encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,2</data></layer>"
               "</map>");
    write_record(*state, "a.hexlog", "orchard",
                 "scenario m.tmx\nside Blue\nside Red\nunit b Blue tank at=2,2 movement=4\n" PLAY "move b 3,2\n");
    assert_string_equal(findings_of_file(*state, "a.hexlog"), "violation 1 b");
}

static void a_vassal_mapping_may_be_for_a_game_file(void **state)
{
    write_ford();
    write_orchard(*state, ".");
    write_file("m.xml",
               "<mapping version='1' module='Ford' map='Field' game='orchard'><units property='Side'/>"
               "<side property='Side'/><arm><otherwise>tank</otherwise></arm><movement property='Strength'/>"
               "<turn property='Round'/><acting property='Acting'/><ground elsewhere='woods-road'/></mapping>");
    write_vassal_log(*state, "a.vlog", add_command(*state, (struct made_unit){"1", "Foot", "Blue", "Inf", "B2", 4}),
                     format_text(*state, STEP "%s", move_command(*state, "1", "B2", "B3")));
    assert_contains(output_of(*state, 1, "check --mapping m.xml a.vlog"), "entered the woods");
    output_of(*state, 0, "convert --mapping m.xml a.vlog -o a.hexlog");
    assert_contains(read_file(*state, "a.hexlog"), "\ngame orchard.xml\n");
    assert_contains(read_file(*state, "a.hexlog"), " movement=4");
    write_file("m.xml", "<mapping version='1' game='flank'/>");
    assert_contains(refusal_of(*state, "check --mapping m.xml a.vlog"), "\"flank\" is played on another board");
}

static void a_sheet_may_name_a_game_file(void **state)
{
    write_file("s/club.xml", "<game version='1' name='club' board='delaguerre' ruleset='rules.xml'>"
                             "<attribute of='unit' name='drums' type='number'/></game>");
    write_file("s/rules.xml", "<ruleset version='1' name='club-rules' game='club'/>");
    assert_contains(output_of(*state, 0, "new s/club.xml --format csv"), "hexsheet 1 game s/club.xml");
    output_of(*state, 0, "new s/club.xml -o s/a.hexlog");
    write_file("s/a.hexlog", replaced(*state, read_file(*state, "s/a.hexlog"), "men=", "drums=2 men="));
    assert_contains(converted(*state, "s/a.hexlog", "s/a.csv"), "hexsheet 1 game club.xml");
    assert_string_equal(judge_file(*state, "s/a.csv", NULL)->ruleset, "club-rules");
    assert_contains(converted(*state, "s/a.csv", "s/b.hexlog"), "\ngame club.xml\n");
    assert_contains(read_file(*state, "s/b.hexlog"), "drums=2");
    write_file("s/b.csv", "hexsheet 1 game club\nTime,Event,Unit,Side\n,side,,French\n");
    assert_contains(output_of(*state, 0, "check --series s/a.csv s/b.csv"), "club-rules");
    write_file("s/b.csv", "Time,Event,Unit,Side\n,side,,French\n");
    assert_contains(refusal_of(*state, "check --series s/a.csv s/b.csv"), "another kind of game than the sheets");
    write_file("s/b.csv", "hexsheet 1 game flank\nTime,Event,Unit,Side\n");
    assert_contains(refusal_of(*state, "check s/b.csv"),
                    "s/b.csv:1:1: error: a game of the kind \"flank\" has no control");
}

static void verify_takes_the_game_and_then_its_rule_set(void **state)
{
    write_orchard(*state, "club");
    const char *result = output_of(*state, 0, "verify --strict club/orchard.xml");
    assert_contains(result, "club/orchard.xml: ok: the game \"orchard\"");
    assert_contains(result, "club/rules.xml: ok: 1 rule of its own; of 2 examples, 2 hold");
    write_file("club/rules.xml", replaced(*state, rules, "over 3", "over 9"));
    assert_contains(output_of(*state, 1, "verify club/orchard.xml"), "club/rules.xml: not ok");
}

static void every_shipped_game_is_free_of_warnings(void **state)
{
    for (size_t i = 0; game_name_at(i); i++) {
        const char *copy = local_copy_of(*state, format_text(*state, "games/%s.xml", game_name_at(i)));
        assert_lacks(output_of(*state, 0, "verify --strict %s", copy), "warning");
    }
}

static const struct {
    const char *elements, *error, *place;
} mistakes[] = {
    {"<choise name='a'>b</choise>", "unknown element \"choise\"; did you mean \"choice\"?", "<choise"},
    {"<choice name='a' abut='x'>b</choice>", "unknown attribute \"abut\"; did you mean \"about\"?", "x'>"},
    {"<choice name='a'>b, c</choice>", "\"b,\" cannot be an option", "b, c"},
    {"<choice name='a'>won WON</choice>", "\"WON\" is given twice", "WON<"},
    {"<choice name='a'/>", "<choice> has no options", "<choice name"},
    {"<choice name='a'>b<option name='c'/></choice>", "not both", "<choice name"},
    {"<choice name='number'>b</choice>", "\"number\" is a word of hexlint's own", "number'"},
    {"<choice name='unit'>b</choice>", "\"unit\" is declared already", "unit'"},
    {"<choice name='units'>b</choice>", "\"units\" is the name of a type already", "units'"},
    {"<phases>a</phases><choice name='phase'>b</choice>", "\"phase\" is declared already, in line 2", "phase'"},
    {"<attribute of='units' name='m' type='number'/>", "did you mean \"unit\"?", "units'"},
    {"<attribute of='unit' name='m' type='numbr'/>", "did you mean \"number\"?", "numbr'"},
    {"<attribute of='unit' name='2m' type='number'/>", "\"2m\" cannot be a name", "2m'"},
    {"<attribute of='unit' name='m' type='hexes'/>", "an attribute cannot have this type", "hexes'"},
    {"<attribute of='unit' name='m' type='number 1 to 6' default='7'/>", "cannot be a value of", "7'"},
    {"<attribute of='unit' name='m' type='arm' default='troop'/>", "did you mean \"troops\"?", "troop'"},
    {"<attribute of='unit' name='m' type='flag' doubt='%n of %s'/>", "no other percent sign", "%n of"},
    {"<attribute of='unit' name='step' type='flag'/>", "\"step\" is a word of hexlint's own", "step'"},
    {"<verb name='title'/>", "\"title\" is a word of hexlint's own", "title'"},
    {"<verb name='v' takes='foes units'/>", "write fields as in", "foes units'"},
    {"<verb name='v' takes='to: hex optional'/>", "\"optional\" does not belong", "optional'"},
    {"<verb name='v' takes='fast: flag'/>", "a flag is a key", "fast:"},
    {"<verb name='v' takes='hex' keys='hex'/>", "\"hex\" is given twice", "hex'/>"},
    {"<verb name='v' keys='die: number 6 to 1'/>", "from 6 to 1000000, not \"1\"", "1'/>"},
    {"<verb name='v' keys='die: number 1-6'/>", "not \"1-6\"", "1-6'"},
    {"<verb name='v' keys='die: number'><field name='hex'/></verb>", "belongs before the keys", "hex'"},
    {"<verb name='v' role='evnt'/>", "did you mean \"event\"?", "evnt'"},
};

static void each_mistake_is_shown_in_its_place(void **state)
{
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const char *errors = refusal_of(*state, "verify %s", write_game(*state, mistakes[i].elements));
        assert_contains(errors, "g.xml:2:");
        assert_contains(errors, mistakes[i].error);
        assert_caret_under(errors, mistakes[i].place);
    }
}

static void all_mistakes_are_told_in_one_run(void **state)
{
    write_game(*state,
               "<choice name='a'/>\n<attribute of='unit' name='m' type='numbr'/>\n<verb name='v' keys='m, n'/>");
    assert_int_equal(count_parts(refusal_of(*state, "verify g.xml"), ": error: "), 4);
}

static void the_root_says_its_version_and_its_board(void **state)
{
    write_file("g.xml", replaced(*state, orchard, "version='1'", "version='2'"));
    assert_contains(refusal_of(*state, "verify g.xml"), "unknown game file version \"2\"");
    write_file("g.xml", replaced(*state, orchard, "'hex'", "'hax'"));
    assert_contains(refusal_of(*state, "verify g.xml"), "unknown board \"hax\"; did you mean \"hex\"?");
    write_file("g.xml", ROOT " extends='flank'/>");
    assert_contains(refusal_of(*state, "verify g.xml"), "\"flank\" is played on another board");
}

/* With the numbers from 0 on between the two. */
static const char *repeated(struct fixture *fixture, const char *before, const char *after, int count)
{
    struct buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_format(&text, "%s%d%s", before, i, after);
    return finish_text(fixture, &text);
}

static void the_limits_are_errors(void **state)
{
    static const char choice[] = "<choice name='terrain'>%s</choice>";
    output_of(*state, 0, "verify %s", write_game(*state, format_text(*state, choice, repeated(*state, " t", "", 64))));
    write_game(*state, format_text(*state, choice, repeated(*state, " t", "", 65)));
    assert_contains(refusal_of(*state, "verify g.xml"), "more than the limit of 64 options");
    write_game(*state, repeated(*state, "<attribute of='unit' name='a", "' type='number'/>", LIMIT_FIELDS));
    assert_contains(refusal_of(*state, "verify g.xml"), "the verb \"unit\" passes the limit of 48 fields");
    write_game(*state, repeated(*state, "<verb name='v", "'/>", LIMIT_TRIGGERS));
    assert_contains(refusal_of(*state, "verify g.xml"), "limit");
    write_game(*state, repeated(*state, "<choice name='c", "'>a</choice>", LIMIT_TYPES));
    assert_contains(refusal_of(*state, "verify g.xml"), "more than the limit of 128 choices and things");
    write_game(*state, repeated(*state, "<!-- ", " -->", LIMIT_GAME_FILE_BYTES / 10));
    assert_contains(refusal_of(*state, "verify g.xml"), "longer than the limit of 256 KiB");
}

static void what_is_probably_not_meant_is_a_warning(void **state)
{
    static const char *const cases[][2] = {
        {"<choice name='weather'>fair foul</choice>", "the choice \"weather\" is never used"},
        {"<choice name='mood'>calm unknown</choice><attribute of='unit' name='mood'/>", "for a known value"},
        {"<attribute of='unit' name='top-speed' type='number'/>", "a rule cannot name the attribute"},
        {"<attribute of='game' name='count' type='number'/>", "a rule cannot name the attribute"},
        {"<verb name='v' keys='die-roll: number'/>", "a rule cannot name the field \"die-roll\""},
        {"<choice name='hit'>none some</choice><verb name='v' keys='hit'/>", "none without quotes means no value"},
        {"<verb name='v' takes='die: optional number, roll: number'/>", "\"roll\" would be read as part of \"die\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_hexlint(*state, "verify --strict %s", write_game(*state, cases[i][0]));
        assert_contains(run.err, cases[i][1]);
        assert_int_equal(run.status, 1);
    }
    write_file("g.xml", "<game version='1' name='flank' board='hex'/>");
    assert_contains(run_hexlint(*state, "verify g.xml").err, "hexlint ships a game that is called \"flank\" too");
}

static void any_blank_parts_words(void **state)
{
    const struct game_file *file =
        game_named(*state, write_game(*state, "<choice name='arm'>foot\u00A0horse\n\tgun</choice>"
                                              "<verb name='v' keys=' die\u00A0:number , arm'/>"))
            ->file;
    const struct verb *verb = &game_file_find_verb(file, "v")->verb;
    assert_string_equal(verb->fields[0].name, "die");
    assert_string_equal(verb->fields[1].choices[1], "horse");
    assert_string_equal(verb->fields[1].choices[2], "gun");
}

static void the_long_form_gives_the_same_fields_in_the_same_order(void **state)
{
    const struct game_file *file =
        game_named(*state,
                   write_game(*state, "<verb name='v' takes='units'><field name='way' type='hexes'/>"
                                      "<field name='shift' type='required integer -2 to 2' key='yes'/><move/></verb>"))
            ->file;
    const struct verb *verb = &game_file_find_verb(file, "v")->verb;
    struct buffer usage = {0};
    verb_write_usage(&usage, verb);
    assert_string_equal(finish_text(*state, &usage), "v UNITS WAY... shift=");
    assert_int_equal(verb->fields[2].least, -2);
    assert_int_equal(verb->fields[2].most, 2);
}

static void one_run_gives_the_errors_of_every_stage_and_none_that_follows_from_them(void **state)
{
    write_game(*state, "<attribute of='unit' name='fuel' type='numbr'/>\n"
                       "<verb name='refuel' takes='units, cans: number'><add attribute='fuel'/></verb>\n"
                       "<choice name='terrain'><option name='sand' look='dry'/></choice>\n"
                       "<verb name='jump' takes='units'><move/></verb>\n"
                       "<show><column name='fuel'/></show>\n"
                       "<counter caption='sped'/>\n");
    const char *errors = refusal_of(*state, "verify g.xml");
    static const char *const places[] = {"g.xml:2:", "g.xml:4:", "g.xml:5:", "g.xml:7:"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_contains(errors, places[i]);
    assert_int_equal(count_parts(errors, ": error: "), COUNT_OF(places));
}

static const struct CMUnitTest tests[] = {
    TEST(a_game_is_named_by_its_file_or_by_its_name),
    TEST(a_record_reaches_no_game_file_outside_its_folders),
    TEST(a_scenario_may_name_the_same_game_by_another_path),
    TEST(a_folder_or_archive_may_hold_its_game_file),
    TEST(no_output_replaces_a_game_file),
    TEST(a_chosen_rule_set_judges_only_its_own_game),
    TEST(a_record_s_own_terms_are_held_against_the_game_s_rules),
    TEST(a_game_with_no_rule_set_never_passes),
    TEST(a_number_beyond_its_bounds_is_an_error_in_its_line),
    TEST(the_xml_of_a_record_fits_the_game_s_schema_and_comes_back),
    TEST(a_converted_record_still_leads_to_its_game),
    TEST(the_starter_of_a_game_is_made_from_it_unless_it_gives_one),
    TEST(the_starter_game_file_is_sound),
    TEST(the_reference_has_the_game_s_statements_and_facts),
    TEST(a_dialect_may_be_for_a_game_file),
    TEST(a_tiled_map_has_the_terrain_of_the_record_s_game),
    TEST(a_vassal_mapping_may_be_for_a_game_file),
    TEST(a_sheet_may_name_a_game_file),
    TEST(verify_takes_the_game_and_then_its_rule_set),
    TEST(every_shipped_game_is_free_of_warnings),
    TEST(each_mistake_is_shown_in_its_place),
    TEST(all_mistakes_are_told_in_one_run),
    TEST(the_root_says_its_version_and_its_board),
    TEST(the_limits_are_errors),
    TEST(what_is_probably_not_meant_is_a_warning),
    TEST(any_blank_parts_words),
    TEST(the_long_form_gives_the_same_fields_in_the_same_order),
    TEST(one_run_gives_the_errors_of_every_stage_and_none_that_follows_from_them),
};

const struct topic game_file_topic = {"game_file", tests, COUNT_OF(tests)};
