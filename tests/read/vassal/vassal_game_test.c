/* VASSAL games as they are judged: mappings, undo, series, terrain and the fog of war. */
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <string.h>

static const struct made_unit foot = {"1", "1st Foot", "Blue", "Infantry", "B2", 4};
static const struct made_unit hussars = {"2", "Hussars", "Red", "Cavalry", "H2", 3};

static const char *armies(struct fixture *fixture, struct made_unit blue, struct made_unit red)
{
    return format_text(fixture, "%s" AND "%s", add_command(fixture, blue), add_command(fixture, red));
}

static void write_game(struct fixture *fixture, const char *steps)
{
    write_ford();
    write_vassal_log(fixture, "a.vlog", armies(fixture, foot, hussars), steps);
}

static const char *march(struct fixture *fixture, const char *from, const char *to)
{
    return move_command(fixture, "1", from, to);
}

static void map_also(struct fixture *fixture, const char *elements)
{
    write_file("more.xml", format_text(fixture, "<mapping version='1' extends='ford.xml'>%s</mapping>", elements));
}

static const char *as_log(struct fixture *fixture, const char *arguments)
{
    output_of(fixture, 0, "convert %s --force -o out.hexlog", arguments);
    return read_file(fixture, "out.hexlog");
}

static void a_finding_has_the_hex_name_and_the_step_also_after_conversion(void **state)
{
    write_game(*state, format_text(*state, STEP "CHAT<Ann> - hello" STEP "%s" STEP "%s", march(*state, "B2", "B4"),
                                   march(*state, "B4", "B5")));
    output_of(*state, 0, "convert --mapping ford.xml a.vlog -o a.xml");
    as_log(*state, "a.xml");
    for (const char *const *file = (const char *const[]){"a.vlog", "a.xml", "out.hexlog", NULL}; *file; file++) {
        const char *report = report_of(*state, FORD "%s", *file);
        assert_string_equal(summary_of(*state, report), "violation far stated turn 1 1; ");
        assert_string_equal(json_at(*state, report, "games.0.findings.0.hex"), "'B5'");
        assert_string_equal(json_at(*state, report, "games.0.findings.0.step"), "3");
        assert_contains(output_of(*state, 1, "check " FORD "%s", *file), "step 3");
    }
}

static void changes_become_events(void **state)
{
    struct made_unit turned = foot;
    turned.facing = 2;
    struct made_unit weaker = hussars;
    weaker.strength = 1;
    write_game(*state, format_text(*state,
                                   STEP "%s" STEP "%s" STEP "MutableProperty\tTurn\t1\t2\tModule" ALSO
                                        "MutableProperty\tActing\tBlue\tRed\tModule" STEP "%s" STEP "%s" STEP "%s",
                                   change_command(*state, foot, turned), change_command(*state, hussars, weaker),
                                   march(*state, "B2", "Box"), move_command(*state, "2", "H2", "Hand"),
                                   march(*state, "Box", "A1")));
    const char *log = as_log(*state, "--umpire --mapping ford.xml a.vlog");
    assert_contains(log, "map 10 8 top=flat stagger=odd facings=side\nnames 0,0 A1 B1 C1");
    assert_contains(log, "unit 1 Blue infantry at=B2 men=4 facing=n name=\"1st Foot\" class=unknown order=unknown\n");
    assert_contains(log, "phase Blue turn\nface 1 ese step=1\nloss 2 2 step=2\nturn 2 step=3\nphase Red turn step=3\n"
                         "eliminate 1 step=4\nexit 2 step=5\nplace 1 A1 facing=ese step=6\n");
}

static void free_dragging_is_not_called_impossible(void **state)
{
    write_game(*state, format_text(*state, STEP "%s" STEP "%s", move_command(*state, "2", "H2", "G2"),
                                   move_command(*state, "2", "G2", "B2")));
    const char *report = report_of(*state, "--mapping ford.xml --select wrong-side,enemy-hex a.vlog");
    assert_string_equal(summary_of(*state, report), "clean");
    assert_contains(json_at(*state, report, "games.0.unchecked.1.reason"), "lets any piece be put anywhere");
}

static void an_undone_step_is_not_judged(void **state)
{
    const char *there = march(*state, "B2", "B6");
    const char *back = march(*state, "B6", "B2");
    write_game(*state, format_text(*state, STEP "%s" STEP "%s" STEP "CHAT<Ann> - oops" UNDO("%s") UNDO("%s"), there,
                                   march(*state, "B6", "B7"), march(*state, "B7", "B6"), back));
    assert_contains(output_of(*state, 0, "check " FORD "a.vlog"), "2 steps were undone");
    assert_lacks(as_log(*state, "--mapping ford.xml a.vlog"), "step=");
    write_game(*state, format_text(*state, STEP "%s" STEP "CHAT* UNDO: * moved" ALSO "%s", there, back));
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "clean");
    write_game(*state, format_text(*state, STEP "%s" STEP "CHAT* rolled" UNDO("CHAT* UNDO: * rolled"), there));
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "violation far stated turn 1 1; ");
    write_game(*state, format_text(*state, UNDO("%s"), there));
    assert_contains(as_log(*state, "--mapping ford.xml a.vlog"), "place 1 B6");
}

static void an_old_engines_undo_is_told_by_its_shape(void **state)
{
    const char *there = march(*state, "B2", "B6");
    const char *back = march(*state, "B6", "B2");
    write_game(*state,
               format_text(*state, STEP "%s" ALSO "+/9/stack/Field;70;340;1" STEP "-/9" ALSO "%s", there, back));
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "clean");
    write_game(*state, format_text(*state, STEP "%s" STEP "%s", there, back));
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "review far inferred turn 1 1; ");
    set_save_data(*state, "a.vlog", "3.6.6", 0);
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "review far inferred turn 1 1; ");
    for (const char *const *engine = (const char *const[]){"3.6.7", "3.7.0-beta1", "3.10", NULL}; *engine; engine++) {
        set_save_data(*state, "a.vlog", *engine, 0);
        assert_string_equal(CHECKED(*state, FORD "a.vlog"), "violation far stated turn 1 1; ");
    }
}

static void write_sequel(struct fixture *fixture, const char *path, const char *start, const char *end)
{
    struct made_unit moved = foot;
    moved.hex = start;
    write_vassal_log(fixture, path, armies(fixture, moved, hussars),
                     format_text(fixture, STEP "%s", march(fixture, start, end)));
}

static void logs_chain_by_their_positions_whatever_their_names(void **state)
{
    write_ford();
    write_sequel(*state, "c.vlog", "B2", "B3");
    write_sequel(*state, "a.vlog", "B3", "B4");
    write_sequel(*state, "b.vlog", "B4", "B5");
    assert_string_equal(CHECKED(*state, FORD "a.vlog b.vlog c.vlog"), "clean");
    assert_string_equal(CHECKED(*state, FORD "--series ."), "violation far stated turn 1 1; ");
    const char *log = as_log(*state, "--mapping ford.xml --series a.vlog b.vlog c.vlog");
    assert_contains(log, "move 1 B3 facing=n step=1\nmove 1 B4 facing=n step=1\nmove 1 B5 facing=n step=1\n");
    assert_int_equal(count_parts(log, "hexlog 1"), 1);
    write_file("game.hexlog", "hexlog 1\nscenario c.vlog\nsave c.vlog\nsave a.vlog\nsave b.vlog\n");
    assert_string_equal(CHECKED(*state, FORD "game.hexlog"), "violation far stated turn 1 1; ");
}

static void a_log_that_starts_elsewhere_is_reported_piece_by_piece(void **state)
{
    struct made_unit shifted = foot;
    shifted.hex = "F6";
    struct made_unit stronger = hussars;
    stronger.strength = 5;
    write_ford();
    write_vassal_log(
        *state, "1.vlog",
        format_text(*state, "%s" AND "%s", armies(*state, foot, hussars), marker_command(*state, "3", "Smoke", "A1")),
        format_text(*state, STEP "%s", march(*state, "B2", "B3")));
    write_vassal_log(*state, "2.vlog", armies(*state, shifted, stronger),
                     format_text(*state, STEP "%s" STEP "%s", march(*state, "F6", "F7"), march(*state, "F7", "F2")));
    set_module_version(*state, "1.vlog", "1.0");
    set_module_version(*state, "2.vlog", "1.1");
    const char *report = report_of(*state, FORD "--series 1.vlog 2.vlog");
    assert_contains(report, "the module's version was 1.0 and is 1.1");
    assert_contains(
        report, "1st Foot (1) differs between the end of 1.vlog and the start of this file: it was in B3 and is in F6");
    assert_contains(report, "strength was 3 and is 5");
    assert_contains(report, "it was in A1 and is absent");
    assert_int_equal(count_parts(summary_of(*state, report), "violation mismatch"), 2);
    assert_int_equal(count_parts(summary_of(*state, report), "review mismatch"), 2);
    assert_int_equal(count_parts(summary_of(*state, report), " far "), 1);
    write_file("0.vlog", "PK\3\4 cut short");
    struct run run = run_hexlint(*state, "check " FORD "--series .");
    assert_contains(run.err, "0.vlog");
    assert_contains(run.out, "went to F2");
}

static const char *in_the_woods(struct fixture *fixture, const char *arguments)
{
    const char *rules =
        write_rules(fixture, NULL,
                    "<rule id='W' name='woods' on='move'><title>Woods</title><each>unit in movers</each>"
                    "<violation>unit.hex.terrain is "
                    "forest</violation><message>{unit}</message><explanation>x</explanation></rule>");
    const char *report = report_of(fixture, "--ruleset %s --select W %s", rules, arguments);
    const char *reason = json_at(fixture, report, "games.0.unchecked.0.reason");
    return strcmp(reason, "absent") == 0 ? summary_of(fixture, report) : reason;
}

static void unknown_terrain_is_not_clear(void **state)
{
    write_game(*state, format_text(*state, STEP "%s" STEP "%s", march(*state, "B2", "B3"), march(*state, "B3", "B4")));
    assert_string_equal(in_the_woods(*state, "--mapping ford.xml a.vlog"), "'the record does not give the terrain'");
    write_file("game.hexlog", "hexlog 1\nscenario a.vlog\nterrain forest B4\n");
    assert_string_equal(in_the_woods(*state, "--mapping ford.xml game.hexlog"),
                        "unknown W stated turn 1 1; violation W stated turn 1 1; ");
    write_file("game.hexlog", "hexlog 1\nscenario a.vlog\nterrain forest B4\nelsewhere clear\n");
    assert_string_equal(in_the_woods(*state, "--mapping ford.xml game.hexlog"), "violation W stated turn 1 1; ");
}

static void pieces_give_terrain(void **state)
{
    write_game(*state, format_text(*state, STEP "%s" ALSO "%s" STEP "%s" STEP "%s" STEP "-/7" STEP "%s",
                                   marker_command(*state, "7", "Wood", "B3"), marker_command(*state, "8", "Ruin", "B4"),
                                   march(*state, "B2", "B3"), march(*state, "B3", "B4"), march(*state, "B4", "B3")));
    map_also(*state,
             "<ground elsewhere='clear'><tile is='Wood' terrain='forest' elevation='2'/><tile is='Ruin'/></ground>");
    assert_string_equal(in_the_woods(*state, "--mapping more.xml a.vlog"),
                        "violation W stated turn 1 1; unknown W stated turn 1 1; ");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "terrain clear B3 step=4\nelevation 0 B3 step=4\n");
}

static void a_tiled_map_gives_terrain(void **state)
{
    const char *tmx = "<map version='1.10' orientation='hexagonal' staggeraxis='x' staggerindex='odd' width='2' "
                      "height='3' tilewidth='64' tileheight='56'>"
                      "<tileset firstgid='1' name='t'><tile id='0' type='clear'/><tile id='1' type='forest'/></tileset>"
                      "<layer name='Ground' width='2' height='3'><data encoding='csv'>1,1,1,1,1,2</data></layer></map>";
    write_game(*state, format_text(*state, STEP "%s", march(*state, "B2", "B3")));
    write_file("valley.tmx", tmx);
    write_file("game.hexlog", "hexlog 1\nscenario a.vlog\nscenario valley.tmx\n");
    assert_string_equal(in_the_woods(*state, "--mapping ford.xml game.hexlog"), "violation W stated turn 1 1; ");
    map_also(*state, "<ground file='valley.tmx'/>");
    assert_string_equal(in_the_woods(*state, "--mapping more.xml a.vlog"), "violation W stated turn 1 1; ");
    map_also(*state, "<ground file='valley.tmx' origin='B2'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "terrain forest C5\n");
    write_file("valley.tmx", replaced(*state, tmx, "<tileset",
                                      "<properties><property name='names' value='B2'/></properties><tileset"));
    map_also(*state, "<ground file='valley.tmx'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "terrain forest C5\n");
    assert_contains(refusal_of(*state, "check --mapping ford.xml game.hexlog"),
                    "this map begins at B2, but the game's at A1");
    write_file("valley.tmx", replaced(*state, tmx, "staggeraxis='x'", "staggeraxis='y'"));
    assert_contains(refusal_of(*state, "check --mapping more.xml a.vlog"), "whose hexes have flat tops");
    assert_contains(refusal_of(*state, "check --mapping ford.xml game.hexlog"),
                    "10 columns, 8 rows, flat tops and the stagger odd");
}

static void a_tracker_a_marker_or_the_chat_gives_the_turn(void **state)
{
    write_game(*state, format_text(*state,
                                   STEP "TURNClock\t0|1;0;false;-1;1\\;-1\\;0\\;true" STEP
                                        "TURNClock\t0|4;0;false;-1;2\\;-1\\;0\\;true" STEP "%s" STEP
                                        "CHAT* <b>Dawn</b> of day 7",
                                   marker_command(*state, "5", "Turn", "C6")));
    map_also(*state, "<turn property='Round'/><acting property='Part'><when "
                     "matches='Blue.*'>Blue</when><otherwise>Red</otherwise></acting>"
                     "<phase property='Part'><when matches='.* moves'>movement</when><when matches='.* "
                     "fights'>melee</when></phase>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"),
                    "phase Blue movement\nphase Blue melee step=1\nturn 4 step=2\nphase Red movement step=2\n");
    map_also(*state, "<turn piece='Turn'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "turn 6 step=3\n");
    map_also(*state, "<turn chat=\"^\\* Dawn of day (?'value'\\d+)\"/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "turn 7 step=4\n");
    map_also(*state, "<turn chat='^\\* Dawn'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "turn 2 step=4\n");
    write_game(*state, STEP "TURNTurnTracker0\t0|9;0;false;-1");
    map_also(*state, "<turn property='Round' divide='2'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "turn 4 step=1\n");
}

static void chat_lines_are_attacks(void **state)
{
    write_game(*state, format_text(*state,
                                   STEP "CHAT* 1st Foot attacks H2" STEP "%s" STEP "CHAT* Nobody attacks H2" STEP
                                        "%s" ALSO "%s" STEP "CHAT* dice" STEP "CHAT* dice" STEP "%s",
                                   march(*state, "B2", "G2"), marker_command(*state, "5", "From", "G2"),
                                   marker_command(*state, "6", "At", "H2"), move_command(*state, "2", "H2", "H6")));
    map_also(*state, "<attack chat=\"^\\* (?'unit'.+) attacks (?'at'\\w+)\"/><attack chat='^\\* dice' "
                     "from-piece='From' at-piece='At'/>");
    const char *log = as_log(*state, "--mapping more.xml a.vlog");
    assert_contains(log, "fire 1 H2 step=1\nmove 1 G2 facing=n inferred=");
    assert_contains(log, "melee 1 H2 inferred=");
    assert_int_equal(count_parts(log, "\nmelee"), 1);
    assert_contains(log, "retreat 2 H6 facing=n inferred=");
    assert_contains(output_of(*state, 0, "check --mapping more.xml --ruleset rules.xml a.vlog"),
                    "1 report of an attack is not judged");
}

static void a_pattern_may_leave_out_the_colour_code_or_name_it(void **state)
{
    write_game(*state, STEP "CHAT* !1st&nbsp;Foot<br>attacks H2");
    for (const char *const *code = (const char *const[]){"", "!", NULL}; *code; code++) {
        map_also(*state, format_text(*state, "<attack chat=\"^\\* %s(?'unit'.+) attacks (?'at'\\w+)\"/>", *code));
        assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "fire 1 H2 step=1\n");
    }
}

/* A facing stands for the mark. */
static void marked_units_join_an_attack_and_stand_in_for_a_stray_marker(void **state)
{
    struct made_unit marked = foot;
    marked.facing = 1;
    struct made_unit guns = {"3", "Guns", "Blue", "Artillery", "B4", 3, 1};
    write_ford();
    map_also(*state, "<attack chat='^\\* dice' from-piece='From' at-piece='At'/>"
                     "<attacking property='Front_Degrees' is='60'/>");
    for (const char *const *hex = (const char *const[]){"B2", "E5", NULL}; *hex; hex++) {
        write_vassal_log(*state, "a.vlog",
                         format_text(*state, "%s" AND "%s", armies(*state, marked, hussars), add_command(*state, guns)),
                         format_text(*state, STEP "%s" ALSO "%s" STEP "CHAT* dice",
                                     marker_command(*state, "5", "From", *hex),
                                     marker_command(*state, "6", "At", "H2")));
        assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "fire 1+3 H2 inferred=");
    }
}

static void a_mapping_names_the_rule_set_of_its_game(void **state)
{
    write_game(*state, format_text(*state, STEP "%s", march(*state, "B2", "B6")));
    write_file("club/own.xml", replaced(*state, ford_mapping, "module='Ford'", "ruleset='far.xml'"));
    write_file("club/far.xml", read_file(*state, "rules.xml"));
    write_file("heir.xml", "<mapping version='1' extends='club/own.xml'/>");
    write_file("other.xml", "<mapping version='1' extends='heir.xml' ruleset='commands-and-colors'/>");
    assert_string_equal(CHECKED(*state, "--mapping club/own.xml a.vlog"), "violation far stated turn 1 1; ");
    assert_string_equal(CHECKED(*state, "--mapping heir.xml a.vlog"), "violation far stated turn 1 1; ");
    assert_string_equal(CHECKED(*state, "--mapping heir.xml --ruleset replay a.vlog"), "clean");
    static const char *const cases[][2] = {{"--mapping heir.xml", "far.xml\"\n"},
                                           {"--mapping other.xml", "\nruleset \"commands-and-colors\"\n"},
                                           {"--mapping ford.xml", "\nruleset \"replay\"\n"},
                                           {"", "\nruleset \"replay\"\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(as_log(*state, format_text(*state, "%s a.vlog", cases[i][0])), cases[i][1]);
    }
    output_of(*state, 0, "convert --mapping heir.xml a.vlog -o here.hexlog");
    output_of(*state, 1, "check here.hexlog");
    write_file("far/away/README", "");
    output_of(*state, 0, "convert --mapping heir.xml a.vlog -o far/away/a.hexlog");
    assert_contains(read_file(*state, "far/away/a.hexlog"), "\nruleset \"far.xml\"\n");
    write_vassal_log(*state, "b.vlog", armies(*state, foot, hussars), "");
    assert_int_equal(count_parts(as_log(*state, "--series --mapping heir.xml a.vlog b.vlog"), "\nruleset "), 1);
}

static void a_mappings_rule_set_must_be_shipped_or_lie_in_its_folder(void **state)
{
    static const char *const cases[][2] = {{"comands-and-colors", "commands-and-colors"},
                                           {"lost.xml", "cannot find the rule set"},
                                           {"../rules.xml", "outside the folders"}};
    write_game(*state, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("club/own.xml", format_text(*state, "<mapping version='1' ruleset='%s'/>", cases[i][0]));
        const char *error = refusal_of(*state, "check --mapping club/own.xml a.vlog");
        assert_contains(error, "own.xml:1:");
        assert_contains(error, cases[i][1]);
    }
}

static void boards_that_line_up_make_one_field(void **state)
{
    write_ford();
    put_text_in_zip("ford.vmod", "buildFile.xml",
                    replaced(*state,
                             replaced(*state, ford_build_file, "width='480' height='470'", "width='500' height='470'"),
                             "x0='20' y0='10'", "x0='25' y0='10'"));
    write_vassal_log(
        *state, "a.vlog",
        format_text(*state, "FieldBoardPicker\tValley\t0\t0\tValley\t1\t0" AND "%s", add_command(*state, foot)),
        STEP "M/1/Field/575/100/null/Field/70/100/null/x");
    const char *log = as_log(*state, "--mapping ford.xml a.vlog");
    assert_contains(log, "map 20 8 ");
    assert_contains(log, "unit 1 Blue infantry at=Valley:B2");
    assert_contains(log, "move 1 Valley.2:B2");
}

static void a_property_names_the_parent(void **state)
{
    write_ford();
    write_vassal_log(*state, "a.vsav",
                     format_text(*state, "+/3/mark;Side,Of\tpiece;;;;Pickets/Blue,1st Foot\tField;20;10" AND "%s",
                                 add_command(*state, foot)),
                     "");
    map_also(*state, "<parent property='Of'/>");
    const char *json = output_of(*state, 0, "show --format json --mapping more.xml a.vsav");
    assert_string_equal(json_at(*state, json, "units.0.parent"), "'1'");
    assert_string_equal(json_at(*state, json, "units.0.arm"), "null");
}

static void without_a_mapping_nothing_is_a_violation(void **state)
{
    write_game(*state, format_text(*state, STEP "%s", march(*state, "B2", "B6")));
    assert_string_equal(CHECKED(*state, "--ruleset rules.xml a.vlog"), "review far inferred turn 1 1; ");
    assert_contains(output_of(*state, 3, "check a.vlog"), "There is no mapping for the module \"Ford\"");
}

static void a_drafted_mapping_works_as_it_is(void **state)
{
    write_game(*state, "");
    output_of(*state, 0, "new mapping --module ford.vmod -o draft.xml");
    assert_contains(read_file(*state, "draft.xml"), "Part: Blue moves,Blue fights,Red moves");
    assert_contains(as_log(*state, "--mapping draft.xml a.vlog"), "unit 2 Red cavalry at=H2 men=3");
}

static const char *draft_for(struct fixture *fixture, const char *roster, const char *const *pieces)
{
    struct buffer slots = {0};
    struct buffer placed = {0};
    for (size_t i = 0; pieces[i]; i++) {
        buffer_format(&slots, "<PieceSlot>+/null/piece;;;%s/null;0;0</PieceSlot>", pieces[i]);
        buffer_format(&placed, AND "+/%zu/piece;;;%s/Field;70;100", i + 1, pieces[i]);
    }
    write_ford();
    const char *maps = cut_before(fixture, ford_build_file, "<VASSAL.build.module.PrototypeDefinition");
    put_text_in_zip("ford.vmod", "buildFile.xml",
                    format_text(fixture, "%s%s</VASSAL.build.GameModule>",
                                replaced(fixture, maps, "<entry>Blue</entry><entry>Red</entry>", roster),
                                finish_text(fixture, &slots)));
    write_vassal_log(fixture, "a.vlog", finish_text(fixture, &placed),
                     format_text(fixture, STEP "%s", march(fixture, "B2", "B6")));
    output_of(fixture, 0, "new mapping --module ford.vmod --force -o draft.xml");
    return as_log(fixture, "--mapping draft.xml a.vlog");
}

static void a_draft_guesses_from_names_and_images_and_accuses_nobody(void **state)
{
    const char *log = draft_for(*state, "<entry>Allies</entry><entry>France</entry><entry>Solitaire</entry>",
                                (const char *const[]){";French Horse Artillery", "BritInf3.png;Picton",
                                                      "pru_cav_1.gif;", "x.png;French Cavalry Marker",
                                                      "x.png;Frenchman's Party", "fr-17.png;Foy", NULL});
    assert_contains(log, "unit 1 France ~artillery at=B2");
    assert_contains(log, "unit 2 Allies ~infantry at=B2");
    assert_contains(log, "unit 3 Allies ~cavalry at=B2");
    assert_contains(log, "unit 6 France unknown at=B2");
    assert_int_equal(count_parts(log, "\nunit "), 4);
    assert_int_equal(count_parts(log, " estimated\n"), 4);
    assert_string_equal(CHECKED(*state, "--mapping draft.xml --ruleset rules.xml a.vlog"),
                        "review far inferred turn 1 1; ");
    write_file("sure.xml", replaced(*state, read_file(*state, "draft.xml"), ">~", ">"));
    assert_string_equal(CHECKED(*state, "--mapping sure.xml --ruleset rules.xml a.vlog"),
                        "violation far stated turn 1 1; ");
}

static void a_draft_knows_the_sides_of_the_roster_by_their_own_words(void **state)
{
    const char *log = draft_for(*state, "<entry>Army of York</entry><entry>Army of Lancaster</entry>",
                                (const char *const[]){";York Archers", "lan_01.png;Percy", ";Army Camp", NULL});
    assert_contains(log, "unit 1 \"Army of York\" ~infantry");
    assert_contains(log, "unit 2 \"Army of Lancaster\" unknown");
    assert_lacks(log, "Camp");
}

static void a_guessed_side_lifts_no_mask(void **state)
{
    struct made_unit masked = hussars;
    masked.masker = "somebody";
    write_ford();
    write_vassal_log(*state, "a.vlog", armies(*state, foot, masked), "");
    map_also(*state, "<side><otherwise>~Blue</otherwise></side>");
    assert_contains(as_log(*state, "--side Blue --mapping more.xml a.vlog"), "unit masked-1 unknown unknown");
    assert_lacks(output_of(*state, 0, "inspect --side Blue --module ford.vmod --mapping more.xml a.vlog"), "Hussars");
}

static void the_elements_of_a_mapping_may_be_in_any_letter_case(void **state)
{
    static const char *const names[][2] = {{"<side", "<Side"}, {"<arm", "<ARM"}, {"<facing", "<Facing"}};
    write_game(*state, "");
    const char *log = as_log(*state, "--umpire --mapping ford.xml a.vlog");
    assert_contains(log, "unit 1 Blue infantry at=B2 men=4 facing=n");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        write_file("ford.xml", replaced(*state, ford_mapping, names[i][0], names[i][1]));
        assert_string_equal(as_log(*state, "--umpire --mapping ford.xml a.vlog"), log);
    }
}

static void a_mistake_in_a_mapping_is_named(void **state)
{
    static const char *const cases[][3] = {
        {"version='1'", "version='2'", "version"},
        {"'Ford'", "'Pass'", "this mapping is not for the module \"Ford\""},
        {"<strength", "<strenght", "did you mean \"strength\"?"},
        {"<arm property='Type'/>", "<arm><when is='x'>cavalery</when></arm>", "did you mean \"cavalry\"?"},
        {"is='Box'", "matches='(Box'", "this is no regular expression"},
        {"is='Box'", "is='Box' words='Box'", "give \"words\" without"},
        {"<turn property='Turn'/>", "<turn/>", "<turn> needs a \"property\""},
        {"<turn property='Turn'/>", "<attack chat='x'/>", "an attack needs \"from-piece\""},
        {"<turn property='Turn'/>", "<side property='x'/>", "<side> is given twice"},
        {"module='Ford'", "extends='bad.xml'", "in a circle"},
        {"module='Ford'", "map='Sea'", "the map \"Sea\", which the module lacks"},
    };
    write_game(*state, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("bad.xml", replaced(*state, ford_mapping, cases[i][0], cases[i][1]));
        assert_contains(refusal_of(*state, "check --mapping bad.xml a.vlog"), cases[i][2]);
    }
}

static const char *const all_outputs[] = {"check",   "check --format json",  "check --format html",
                                          "show",    "show --format json",   "show --format svg",
                                          "inspect", "inspect --format json"};

static const char *everything_shown(struct fixture *fixture, const char *options)
{
    struct buffer all = {0};
    for (size_t i = 0; i < COUNT_OF(all_outputs); i++) {
        struct run run = run_hexlint(fixture, "%s %s a.vlog", all_outputs[i], options);
        assert_int_not_equal(run.status, 2);
        buffer_format(&all, "%s%s", run.out, run.err);
    }
    buffer_add(&all, as_log(fixture, format_text(fixture, "%s a.vlog", options)));
    return finish_text(fixture, &all);
}

static void write_concealed_game(struct fixture *fixture)
{
    struct made_unit masked = hussars;
    masked.masker = RED_PASSWORD;
    struct made_unit hidden = {"77777", "Ambush", "Red", "Infantry", "J7", 2, .hider = RED_PASSWORD};
    write_ford();
    write_vassal_log(fixture, "a.vlog",
                     format_text(fixture, "%s" AND "%s" AND "%s", armies(fixture, foot, masked),
                                 add_command(fixture, hidden), marker_command(fixture, "4", "Trump", "Hand")),
                     format_text(fixture, STEP "%s" ALSO "CHAT* Ambush moves" STEP "%s",
                                 move_command(fixture, "77777", "J7", "J8"), move_command(fixture, "2", "H2", "H3")));
}

static void masked_and_hidden_pieces_obey_the_side(void **state)
{
    write_concealed_game(*state);
    const char *blue = everything_shown(*state, "--mapping ford.xml --side Blue");
    for (const char *const *secret = (const char *const[]){"Hussars", "Ambush", "77777", "at=J", "move 7", NULL};
         *secret; secret++)
        assert_lacks(blue, *secret);
    assert_contains(blue, "unit masked-1 Red unknown at=H2 class=unknown order=unknown hidden estimated\n");
    assert_contains(blue, "move masked-1 H3");
    assert_string_equal(
        json_at(*state, output_of(*state, 0, "inspect --format json --side Blue a.vlog"), "pieces.2.location"), "'H3'");
    assert_contains(blue, "Trump");
    const char *red = everything_shown(*state, "--mapping ford.xml --side red");
    assert_contains(red, "move 77777 J8");
    assert_contains(red, "Hussars");
    assert_contains(red, "1st Foot");
    assert_lacks(red, "Trump");
    assert_contains(refusal_of(*state, "check --mapping ford.xml --side Reed a.vlog"), "did you mean \"Red\"?");
}

static void only_an_umpire_sees_all(void **state)
{
    write_concealed_game(*state);
    assert_contains(refusal_of(*state, "show --mapping ford.xml a.vlog"),
                    "give --side for what one side can see, or --umpire");
    assert_lacks(output_of(*state, 0, "inspect a.vlog"), "Hussars");
    assert_lacks(output_of(*state, 0, "inspect a.vlog"), "Ambush");
    assert_contains(output_of(*state, 0, "inspect --umpire a.vlog"), "Ambush");
    assert_contains(as_log(*state, "--umpire --mapping ford.xml a.vlog"),
                    "name=\"Hussars\" class=unknown order=unknown hidden\n");
}

static void an_unmasked_piece_is_not_linked_to_its_mask(void **state)
{
    struct made_unit masked = hussars;
    masked.masker = RED_PASSWORD;
    write_ford();
    write_vassal_log(*state, "a.vlog", armies(*state, foot, masked),
                     format_text(*state, STEP "%s", change_command(*state, masked, hussars)));
    assert_contains(as_log(*state, "--side Blue --mapping ford.xml a.vlog"), "step=1\nunit 2 Red cavalry at=H2");
    assert_contains(as_log(*state, "--side Red --mapping ford.xml a.vlog"), "reveal 2 step=1\n");
}

static void a_mask_may_belong_to_a_side(void **state)
{
    struct made_unit masked = hussars;
    masked.masker = "Red";
    write_ford();
    write_vassal_log(*state, "a.vlog", armies(*state, foot, masked), "");
    assert_contains(as_log(*state, "--side Red --mapping ford.xml a.vlog"), "unit 2 Red cavalry");
    assert_contains(as_log(*state, "--side Blue --mapping ford.xml a.vlog"), "unit masked-1 Red unknown");
}

static void no_output_has_a_password(void **state)
{
    write_concealed_game(*state);
    assert_lacks(everything_shown(*state, "--mapping ford.xml --umpire"), "-secret");
    assert_lacks(everything_shown(*state, "--mapping ford.xml --side Red"), "-secret");
    write_vassal_log(*state, "a.vlog", "+/3/mark;Side,Owner\tpiece;;;;Pickets/Blue,by " BLUE_PASSWORD "\tField;20;10",
                     STEP "MutableProperty\tActing\tBlue\t" RED_PASSWORD "\tModule");
    map_also(*state, "<name property='Owner'/><brigade property='Owner'/>");
    assert_lacks(everything_shown(*state, "--mapping more.xml"), "-secret");
}

static void the_inside_of_a_game_is_not_quoted_as_free_text(void **state)
{
    static const char *const texts[] = {"a note\nbegin_save" AND "PLAYER\t" BLUE_PASSWORD "\tAnn\tBlue",
                                        "!VCSK00" BLUE_PASSWORD};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct run run = run_hexlint(*state, "check --dialect vassal --unmatched %s", write_file("t.txt", texts[i]));
        assert_contains(run.err, "the inside of a VASSAL file");
        assert_lacks(format_text(*state, "%s%s", run.out, run.err), BLUE_PASSWORD);
    }
}

static void rebuild_ford(struct fixture *fixture, const char *from, const char *to)
{
    put_text_in_zip("ford.vmod", "buildFile.xml", replaced(fixture, ford_build_file, from, to));
}

static void a_global_property_is_that_of_the_zone_the_map_or_the_module(void **state)
{
    write_ford();
    const char *zoned =
        replaced(*state, ford_build_file, "<VASSAL.build.module.map.boardPicker.board.HexGrid ",
                 "<ZonedGrid><Zone name='West' path='0,0;200,0;200,470;0,470' useParentGrid='true' "
                 "locationFormat='{gridLocation}'><ZoneProperty name='Army' initialValue='Left'/></Zone>"
                 "<VASSAL.build.module.map.boardPicker.board.HexGrid ");
    put_text_in_zip("ford.vmod", "buildFile.xml", replaced(*state, zoned, "HexGrid>", "HexGrid></ZonedGrid>"));
    map_also(*state, "<army property='Army'/>");
    static const char *const cases[][3] = {
        {"GlobalProperty\t;Army;Main;Module", "Left", "Main"},
        {"GlobalProperty\t;Army;Right;Field" AND "GlobalProperty\t;Army;Main;Module", "Left", "Right"},
        {"GlobalProperty\t;Army;Main" AND "GlobalProperty\t;Army;Dead;Box", "Left", "Main"},
        {"GlobalProperty\t;Army;Main;Module" AND "GlobalProperty\t;Army\tWest\tValley\tField;Van;", "Van", "Main"},
        {"GlobalProperty\t;Army;Main;Module" AND "MutableProperty\tArmy\tLeft\tVan\tField:West", "Van", "Main"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_vassal_log(*state, "a.vlog",
                         format_text(*state, "%s" AND "%s", cases[i][0], armies(*state, foot, hussars)), "");
        const char *log = as_log(*state, "--mapping more.xml a.vlog");
        for (size_t unit = 1; unit <= 2; unit++)
            assert_contains(cut_before(*state, strstr(log, format_text(*state, "unit %zu ", unit)), "\n"),
                            format_text(*state, "army=\"%s\"", cases[i][unit]));
    }
}

static void a_maps_property_does_not_change_the_modules_turn(void **state)
{
    write_game(*state, STEP "MutableProperty\tTurn\t0\t7\tBox" STEP "MutableProperty\tDay\t0\t3\tBox");
    assert_lacks(as_log(*state, "--mapping ford.xml a.vlog"), "turn 7");
    map_also(*state, "<turn property='Day'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "turn 3 step=2");
}

static void a_turn_tracker_may_lie_in_a_folder(void **state)
{
    write_game(*state, STEP "TURNTurnTracker0\t0|4");
    rebuild_ford(*state, "<VASSAL.build.module.turn.TurnTracker name='Clock'>",
                 "<ModuleSubFolder><TurnTracker><CounterTurnLevel property='Day' start='1'/></TurnTracker>"
                 "</ModuleSubFolder><VASSAL.build.module.turn.TurnTracker name='Clock'>");
    map_also(*state, "<turn property='Day'/>");
    assert_contains(as_log(*state, "--mapping more.xml a.vlog"), "turn 4 step=1");
}

static void a_typed_log_may_name_its_hexes(void **state)
{
    const char *log = "hexlog 1\nmap 12 12 names=A1\nside Blue\nunit b Blue infantry at=g7\nturn 1 10:00\nphase Blue "
                      "movement\nmove @G7 G8, H8 estimated\n";
    assert_string_equal(
        json_at(*state, output_of(*state, 0, "show --format json %s", write_file("a.hexlog", log)), "units.0.hex"),
        "'H8'");
    assert_contains(findings_of(*state, replaced(*state, log, "H8", "M8")),
                    "no hex is named \"M8\"; the names on this map are like \"A1\"");
    assert_contains(findings_of(*state, replaced(*state, log, " names=A1", "")), "this map gives its hexes no names");
    assert_contains(findings_of(*state, replaced(*state, log, "A1", "North")),
                    "names= takes the name of the top left hex");
    write_file("a.hexlog", "hexlog 1\nmap 12 12 names=0101\nside Blue\nunit b Blue infantry at=11,2\n");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json a.hexlog"), "units.0.hex"), "'1203'");
    assert_contains(findings_of(*state, "hexlog 1\nmap 2 2\nnames 0,0 A1 a1\n"), "two hexes are named \"a1\"");
    assert_contains(findings_of(*state, "hexlog 1\nmap 2 2\nnames 1,0 A1 A2\n"), "more names than the row has hexes");
}

static void the_sample_has_its_two_findings(void **state)
{
    const char *folder = source_path(*state, "samples/vassal");
    output_of(*state, 0, "verify %s/forced-marches.xml", folder);
    const char *report = report_of(*state, "--series --mapping %s/mill-mapping.xml %s", folder, folder);
    assert_string_equal(summary_of(*state, report),
                        "violation F1 stated turn 1 102; violation mismatch stated turn 1 101; ");
}

static const struct CMUnitTest tests[] = {
    TEST(a_finding_has_the_hex_name_and_the_step_also_after_conversion),
    TEST(changes_become_events),
    TEST(free_dragging_is_not_called_impossible),
    TEST(an_undone_step_is_not_judged),
    TEST(an_old_engines_undo_is_told_by_its_shape),
    TEST(logs_chain_by_their_positions_whatever_their_names),
    TEST(a_log_that_starts_elsewhere_is_reported_piece_by_piece),
    TEST(unknown_terrain_is_not_clear),
    TEST(pieces_give_terrain),
    TEST(a_tiled_map_gives_terrain),
    TEST(a_tracker_a_marker_or_the_chat_gives_the_turn),
    TEST(chat_lines_are_attacks),
    TEST(a_pattern_may_leave_out_the_colour_code_or_name_it),
    TEST(marked_units_join_an_attack_and_stand_in_for_a_stray_marker),
    TEST(a_mapping_names_the_rule_set_of_its_game),
    TEST(a_mappings_rule_set_must_be_shipped_or_lie_in_its_folder),
    TEST(boards_that_line_up_make_one_field),
    TEST(a_property_names_the_parent),
    TEST(without_a_mapping_nothing_is_a_violation),
    TEST(a_drafted_mapping_works_as_it_is),
    TEST(a_draft_guesses_from_names_and_images_and_accuses_nobody),
    TEST(a_draft_knows_the_sides_of_the_roster_by_their_own_words),
    TEST(a_guessed_side_lifts_no_mask),
    TEST(the_elements_of_a_mapping_may_be_in_any_letter_case),
    TEST(a_mistake_in_a_mapping_is_named),
    TEST(masked_and_hidden_pieces_obey_the_side),
    TEST(only_an_umpire_sees_all),
    TEST(an_unmasked_piece_is_not_linked_to_its_mask),
    TEST(a_mask_may_belong_to_a_side),
    TEST(no_output_has_a_password),
    TEST(the_inside_of_a_game_is_not_quoted_as_free_text),
    TEST(a_global_property_is_that_of_the_zone_the_map_or_the_module),
    TEST(a_maps_property_does_not_change_the_modules_turn),
    TEST(a_turn_tracker_may_lie_in_a_folder),
    TEST(a_typed_log_may_name_its_hexes),
    TEST(the_sample_has_its_two_findings),
};

const struct topic vassal_game_topic = {"vassal_game", tests, COUNT_OF(tests)};
