/* A made-up game on the hex board that is declared in a file alone. */
#include "support/judging.h"
#include "support/program.h"

static const char dunes[] =
    "<game version='1' name='dunes' board='hex' ruleset='rules.xml'>\n"
    "<choice name='terrain'>desert oasis town</choice>\n"
    "<choice name='hexside'>road wadi mines</choice>\n"
    "<choice name='arm'>tank rifles lorry</choice>\n"
    "<phases>movement combat</phases>\n"
    "<choice name='result'>repulsed driven destroyed</choice>\n"
    "<choice name='morale'>steady shaken</choice>\n"
    "<attribute of='unit' name='strength' type='number'/>\n"
    "<attribute of='unit' name='movement' type='number'/>\n"
    "<attribute of='unit' name='fuel' type='number' only='arm: not rifles' seen='no' default='5'/>\n"
    "<attribute of='unit' name='morale' default='steady'/>\n"
    "<attribute of='unit' name='dug_in' type='flag' until='moved'/>\n"
    "<attribute of='hex' name='wells' type='number' default='0'/>\n"
    "<attribute of='side' name='supply' type='number'/>\n"
    "<attribute of='game' name='storm' type='flag'/>\n"
    "<verb name='attack' takes='attackers: units, defenders: units' keys='die: number 1 to 6, result'>\n"
    "  <attack/><subtract attribute='fuel' amount='1' when='arm: tank'/></verb>\n"
    "<verb name='enter' takes='units, hex'><place/></verb>\n"
    "<verb name='dig' takes='units'><set attribute='dug_in' to='yes'/></verb>\n"
    "<verb name='refuel' takes='units, cans: number'><add attribute='fuel'/></verb>\n"
    "<verb name='hit' takes='unit, steps: number'><subtract/></verb>\n"
    "<verb name='test' takes='units' keys='die: number 1 to 6'>\n"
    "  <set attribute='morale' to='shaken' when='morale: steady'/><remove loss='yes' when='morale: shaken'/></verb>\n"
    "<verb name='outcome' takes='winner: side'><end-phase/></verb>\n"
    "<ahead verb='attack' phase='combat' by='arm: not lorry'/>\n"
    "</game>\n";

static const char setup[] =
    "hexlog 1\ngame dunes\nmap 12 8\nterrain oasis 2,2\nterrain town 5,5\nwells 3 2,2\nstorm yes\n"
    "hexside road 1,1 1,2\nhexside wadi 1,1 1,2\nhexside mines 1,1 2,1\n"
    "side Blue supply=7\nside Red\n"
    "unit t1 Blue tank at=1,1 strength=6 movement=4\n"
    "unit r1 Blue rifles at=3,3 strength=2 movement=2\n"
    "unit late Blue lorry expected\n"
    "unit 1/a Red rifles at=3,4 strength=3\n"
    "unit 1/b Red tank at=4,3 strength=4 fuel=2\n"
    "turn 1\nphase Blue movement\n";

/* A condition that always holds, with the units that its findings name. */
#define BLAMING_ATTACKERS "always</violation><against>attackers</against><with>defenders</with><violation>always"

static void write_game(struct fixture *fixture, const char *trigger, const char *condition, const char *message,
                       const char *play)
{
    write_file("dunes.xml", dunes);
    write_file("rules.xml",
               format_text(fixture,
                           "<ruleset version='1' name='rules' game='dunes'>\n"
                           "<define name='named(text)'>first(each u in all_units where u.id is text)</define>\n"
                           "<rule id='1' name='probe' on='%s'><title>T</title><violation>%s</violation>"
                           "<message>[%s]</message><explanation>E</explanation></rule></ruleset>\n",
                           trigger, condition, message));
    write_file("a.hexlog", format_text(fixture, "%s%s", setup, play));
}

/* The message at each such trigger, with "; " between. */
static const char *shown_with(struct fixture *fixture, const char *options, const char *trigger, const char *message,
                              const char *play)
{
    write_game(fixture, trigger, "always", message, play);
    struct run run = run_hexlint(fixture, "check --format=short %s a.hexlog", options);
    assert_lacks(run.err, "error");
    const char *all = "";
    for (const char *start = run.out; (start = strchr(start, '[')); start++)
        all = format_text(fixture, "%s%s%s", all, *all ? "; " : "", cut_before(fixture, start + 1, "]"));
    return all;
}

static const char *shown(struct fixture *fixture, const char *trigger, const char *message, const char *play)
{
    return shown_with(fixture, "", trigger, message, play);
}

static void attributes_of_units_hexes_sides_and_the_game_are_facts(void **state)
{
    assert_string_equal(shown(*state, "phase",
                              "{named('t1').arm} {named('t1').movement} {named('t1').fuel} {named('r1').fuel} "
                              "{named('r1').morale} {hex_at('2,2').terrain} {hex_at('2,2').wells} "
                              "{hex_at('0,0').terrain} {hex_at('0,0').wells} {acting_side.supply} {storm}",
                              ""),
                        "tank 4 5 none steady oasis 3 desert 0 7 yes");
}

static void a_value_that_the_record_lacks_accuses_nobody(void **state)
{
    write_game(*state, "phase", "named('1/a').movement is under 3", "", "");
    assert_contains(output_of(*state, 0, "check a.hexlog"), "the \"movement\" of 1/a");
    write_game(*state, "phase", "named('t1').movement is 4", "", "");
    output_of(*state, 1, "check a.hexlog");
    write_file("a.hexlog", replaced(*state, setup, "side Red\n", "side Red\nunknown movement\n"));
    assert_contains(output_of(*state, 3, "check --trust a.hexlog"), "does not give \"movement\"");
}

static void an_effect_that_hangs_on_a_doubt_accuses_nobody(void **state)
{
    static const char *const conditions[] = {"not named('r1').on_map", "named('r1').on_map",
                                             "named('r1').morale is shaken",
                                             "acting_side.losses(rifles) is at least 0"};
    static const char *const morales[] = {"steady", "shaken", "unknown", "~steady", "~shaken"};
    static const char *const verdicts[][4] = {{"", "violation", "violation", "violation"},
                                              {"violation", "", "", "violation"}};
    for (size_t i = 0; i < COUNT_OF(morales); i++) {
        for (size_t j = 0; j < COUNT_OF(conditions); j++) {
            write_game(*state, "phase-end", conditions[j], "",
                       format_text(*state, "set r1 morale=%s\ntest r1\n", morales[i]));
            write_file("dunes.xml", replaced(*state, dunes, "name='morale' default",
                                             "name='morale' type='morale or unknown' default"));
            struct run run = run_hexlint(*state, "check --trust --format=short a.hexlog");
            const char *report = run.out;
            assert_lacks(run.err, "error");
            if ((strstr(report, "violation: 1") != NULL) != (i < 2 && *verdicts[i][j]))
                FAIL("%s, with the morale %s: %s", conditions[j], morales[i], report);
        }
    }
}

static void a_hexside_has_several_kinds_and_a_direction(void **state)
{
    assert_string_equal(shown(*state, "move",
                              "{hexside_between(hex_at('1,2'), hex_at('1,1'), road)} "
                              "{hexside_between(hex_at('1,1'), hex_at('1,2'), wadi)} "
                              "{hexside_between(hex_at('1,1'), hex_at('1,2'), mines)} "
                              "{hexside_between(hex_at('1,1'), hex_at('2,1'), road)}",
                              "move t1 1,2\n"),
                        "yes yes no no");
}

static void the_last_of_sixty_four_kinds_of_hexside_is_told_from_the_others(void **state)
{
    const char *kinds = "";
    for (int i = 3; i < LIMIT_OPTIONS; i++)
        kinds = format_text(*state, "%s k%d", kinds, i);
    write_game(
        *state, "move",
        "hexside_between(hex_at('0,0'), hex_at('0,1'), k63) and not hexside_between(hex_at('0,0'), hex_at('0,1'), k31)",
        "", "hexside k63 0,1 0,0\nmove t1 1,2\n");
    write_file("dunes.xml", replaced(*state, dunes, "wadi mines", format_text(*state, "wadi mines%s", kinds)));
    assert_contains(output_of(*state, 1, "check --trust a.hexlog"), "violation");
}

static void an_attack_names_defenders_in_several_hexes_and_has_a_die(void **state)
{
    static const char play[] = "attack t1+r1 1/a+1/b die=5 result=driven\ntest r1 die=2\nretreat 1/a 3,5\n";
    assert_string_equal(
        shown(*state, "attack retreat", "{attackers} / {defenders} / {targets} / {die} {result}", play),
        "t1 and r1 / 1/a and 1/b / 3,4 and 4,3 / 5 driven; t1 and r1 / 1/a and 1/b / 3,4 and 4,3 / 5 driven");
    assert_string_equal(shown(*state, "test", "{die}", play), "2");
    assert_string_equal(shown(*state, "attack", "{defenders} / {named_units}", "eliminate 1/a\nattack t1 1/a+1/b\n"),
                        "1/b / t1, 1/a and 1/b");
}

static void a_die_is_as_sure_as_the_record(void **state)
{
    static const char *const cases[][2] = {{" die=6", "violation"}, {" die=~6", "review"}, {"", "unknown"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_game(*state, "attack", "die is 6", "",
                   format_text(*state, "attack t1 1/a die=1\nattack r1 1/b%s\n", cases[i][0]));
        const char *report = run_hexlint(*state, "check --trust --format=short a.hexlog").out;
        assert_contains(report, format_text(*state, "a.hexlog:21:1: %s: ", cases[i][1]));
        assert_int_equal(count_parts(report, "1 probe"), 1);
    }
}

static void effects_change_what_the_file_says(void **state)
{
    static const char *const cases[][3] = {
        {"attack t1+r1 1/a\n", "{named('t1').fuel} {at_start(named('t1').fuel)} {named('r1').fuel}", "4 5 none"},
        {"refuel t1 3\n", "{named('t1').fuel}", "8"},
        {"hit t1 2\n", "{named('t1').strength} {named('t1').losses} {acting_side.losses(tank)}", "4 2 2"},
        {"dig r1+t1\nmove t1 1,2\n", "{named('r1').dug_in} {named('t1').dug_in}", "yes no"},
        {"dig r1\nset r1 dug_in=no movement=1\n", "{named('r1').dug_in} {named('r1').movement}", "no 1"},
        {"test r1\n", "{named('r1').morale} {acting_side.losses(rifles)}", "shaken 0"},
        {"test r1\ntest r1\n", "{named('r1')} {acting_side.losses(rifles)}", "none 2"},
        {"", "{acting_side.expected_units} {acting_side.entry_hexes}", "late no hexes"},
        {"enter late 0,0\nmove late 0,1\n",
         "{named('late').hex} {named('late').moved} {named('late').arrived_in_turn} "
         "{at_start(acting_side.expected_units)}",
         "0,1 yes 1 late"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(shown(*state, "phase-end", cases[i][1], cases[i][0]), cases[i][2]);
}

static void an_event_without_units_may_end_the_phase(void **state)
{
    assert_string_equal(shown(*state, "outcome", "{winner} {acting_side}", "outcome Red\n"), "Red none");
    assert_string_equal(shown(*state, "phase-end", "{acting_side}", "outcome Red\nunfinished\n"), "Blue");
    write_game(*state, "outcome", "always", "", "outcome Green\n");
    assert_contains(run_hexlint(*state, "check a.hexlog").err, "a.hexlog:20:9: error:");
}

static void a_side_is_not_told_what_the_file_conceals(void **state)
{
    static const char play[] = "attack r1 1/b die=3\n";
    assert_string_equal(shown_with(*state, "--side=Blue", "attack",
                                   "{defenders} {first(defenders).strength} {first(defenders).fuel} {named('t1').fuel}",
                                   play),
                        "1/b 4 ? 5");
    output_of(*state, 0, "convert --side=Blue a.hexlog -o seen.hexlog");
    assert_lacks(read_file(*state, "seen.hexlog"), "fuel");
}

static void a_renamed_enemy_is_attacked_under_the_id_that_the_side_sees(void **state)
{
    write_game(*state, "attack", "always", "{first(defenders).strength}", "attack r1 1/b die=3\n");
    write_file("dunes.xml",
               replaced(*state, dunes, "tank rifles lorry</choice>",
                        "<option name='tank'/><option name='rifles'/><option name='lorry' detachment='s'/></choice>"));
    assert_contains(output_of(*state, 1, "check --side=Blue a.hexlog"), "[4]");
}

static void attacks_are_tried_ahead_by_the_units_that_the_file_names(void **state)
{
    write_game(*state, "attack", BLAMING_ATTACKERS, "{attackers} {defenders}", "enter late 3,5\n");
    const char *report = run_hexlint(*state, "check --side=Blue --ahead --format=short a.hexlog").out;
    assert_contains(report, "[r1 1/a]");
    assert_lacks(report, "[late");
    write_file("dunes.xml", replaced(*state, dunes, "<ahead verb='attack' phase='combat' by='arm: not lorry'/>", ""));
    assert_contains(run_hexlint(*state, "check --side=Blue --ahead --format=short a.hexlog").out, "[late 1/a]");
}

static void it_is_shown_and_drawn_without_hints(void **state)
{
    write_game(*state, "attack", "always", "", "attack r1 1/a+1/b\n");
    assert_contains(output_of(*state, 0, "show a.hexlog"), "strength  movement  fuel  morale");
    const char *picture = output_of(*state, 0, "show --format=svg a.hexlog");
    const char *const parts[] = {">6-4<",          "#hx-oval\"", "#hx-triangle\"",   "#hx-diamond\"", "tile blocks",
                                 "style=\"fill:#", "road line",  "style=\"stroke:#", ">oasis<",       ">wadi<",
                                 ">mines<",        ">tank<",     ">lorry<"};
    write_file("a.hexlog", format_text(*state, "%senter late 0,0\n", setup));
    picture = format_text(*state, "%s%s", picture, output_of(*state, 0, "show --format=svg a.hexlog"));
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(picture, parts[i]);
}

static void a_finding_has_its_sketch_and_its_arrows(void **state)
{
    write_game(*state, "attack", BLAMING_ATTACKERS, "", "attack r1 1/a+1/b\n");
    const char *report = output_of(*state, 1, "check a.hexlog");
    assert_contains(report, "Br Blue rifles");
    assert_contains(report, "Rt Red tank");
    assert_contains(report, "O oasis");
    assert_true(count_parts(output_of(*state, 1, "check --format=html a.hexlog"), "attack line arrow") >= 2);
}

static void a_tiled_map_has_the_terrain_of_the_game(void **state)
{
    write_game(*state, "phase", "always", "{hex_at('0,0').terrain} {hex_at('1,0').terrain}", "");
    write_file("m.tmx",
               "<map orientation='hexagonal' width='2' height='1' tilewidth='8' tileheight='8' hexsidelength='4' "
               "staggeraxis='x' staggerindex='even'><tileset firstgid='1' name='t' tilecount='2'>"
               "<tile id='0' type='desert'/><tile id='1' type='oasis'/></tileset>"
               "<layer name='g' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>");
    write_file("a.hexlog", "hexlog 1\ngame dunes\nscenario m.tmx\nside Blue\nturn 1\nphase Blue movement\n");
    assert_contains(output_of(*state, 1, "check a.hexlog"), "[desert oasis]");
}

static void a_vassal_log_is_read_in_the_words_of_the_game(void **state)
{
    write_game(*state, "move", "always", "", "");
    write_file("mapping.xml",
               "<mapping version='1' game='dunes.xml'><side><otherwise>Blue</otherwise></side>"
               "<arm><otherwise>tank</otherwise></arm><movement><otherwise>4</otherwise></movement></mapping>");
    const char *module = source_path(*state, "samples/vassal/mill.vmod");
    output_of(*state, 0, "convert --umpire --module %s --mapping mapping.xml %s -o b.hexlog", module,
              source_path(*state, "samples/vassal/mail-1.vlog"));
    const char *log = read_file(*state, "b.hexlog");
    assert_contains(log, " Blue tank at=");
    assert_contains(log, " movement=4");
    assert_contains(log, "\nlacks dig refuel test outcome attack hit retreat eliminate\n");
    const char *draft = output_of(*state, 0, "new mapping --game dunes.xml --module %s", module);
    assert_contains(draft, " game=\"dunes.xml\">");
    assert_contains(cut_before(*state, strstr(draft, "piece,image,"), "\n"), ",morale");
    assert_lacks(cut_before(*state, draft, "What the module holds"), ">infantry<");
}

static void a_save_needs_the_words_of_the_tiller_games(void **state)
{
    write_game(*state, "move", "always", "", "");
    write_file("a.hexlog", format_text(*state, "%ssave %s\n", setup, "mail.bte"));
    write_file("mail.bte", read_file(*state, source_path(*state, "samples/tiller/Saves/mail-1.bte")));
    struct run run =
        run_hexlint(*state, "check --umpire --game-dir %s a.hexlog", source_path(*state, "samples/tiller"));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "error: only a game with the words of the Tiller games");
}

static void a_slip_in_the_boards_elements_has_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"<verb name='v' takes='units'><move/></verb>", "<move> needs a field of the verb for its \"to\""},
        {"<verb name='v' takes='hex'><move/></verb>", "whose first field is a unit"},
        {"<verb name='v' takes='units, hexes'><move/><place/></verb>", "does not go with"},
        {"<verb name='v' takes='units, hex: optional hex'><place/></verb>", "may be left out"},
        {"<verb name='v' takes='units, hexes'><attack/></verb>", "on one hex"},
        {"<verb name='v' takes='units, hexes'/>", "no effect takes the field \"hexes\""},
        {"<verb name='v' takes='units, id: word'><spawn/></verb>", "is one unit"},
        {"<verb name='v' takes='units'><set attribute='fule' to='1'/></verb>", "did you mean \"fuel\"?"},
        {"<verb name='v' takes='units'><set attribute='morale' to='shakn'/></verb>", "did you mean \"shaken\"?"},
        {"<verb name='v' takes='units, fuel: text'><set/></verb>", "another type than the attribute"},
        {"<verb name='v' takes='units'><hide when='tank'/></verb>", "expected a condition"},
        {"<verb name='v' takes='units'><hide when='fuel: 1'/></verb>", "does not fit here"},
        {"<verb name='v' takes='units' keys='die: word'/>", "of another type"},
        {"<verb name='v' takes='units' keys='turn: number'/>", "rules have a fact \"turn\" already"},
        {"<verb name='change' takes='units'/>", "the name of a trigger already"},
        {"<verb name='exit' takes='units'/>", "hexlint needs \"exit\" itself"},
        {"<verb name='map' role='setup'/>", "a word of hexlint's own"},
        {"<verb name='unit' role='setup' takes='id: word'/>", "must begin with id"},
        {"<verb name='unknown' role='setup'/>", "takes a list of words"},
        {"<verb name='v' role='clock'/>", "own verbs are events"},
        {"<attribute of='unit' name='hidden' type='flag'/>", "a word of hexlint's own"},
        {"<attribute of='unit' name='moved' type='flag'/>", "rules have a fact \"moved\" already"},
        {"<attribute of='unit' name='x' type='decimal'/>", "cannot have this type"},
        {"<attribute of='hex' name='dig' type='flag'/>", "is a verb already"},
        {"<choice name='direction'>up down</choice>", "the board declares this itself"},
        {"<usual of='terrain' for='oasis' colour='red\"/>'/>", "a colour such as"},
        {"<usual of='arm' for='tank' symbol='ovel'/>", "did you mean \"oval\"?"},
        {"<ahead verb='dig' phase='combat'/>", "\"dig\" is no attack"},
        {"<ahead verb='attack' phase='combat' thought='%d'/>", "%s"},
        {"<fact name='f' kind='command' levels='arm'/>", "a choice of the game's own"},
        {"<show><column name='ful'/></show>", "did you mean \"fuel\"?"},
    };
    write_game(*state, "move", "always", "", "");
    size_t line = count_parts(dunes, "\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("dunes.xml", replaced(*state, dunes, "</game>", format_text(*state, "%s</game>", cases[i][0])));
        struct run run = run_hexlint(*state, "check a.hexlog");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
        assert_contains(run.err, format_text(*state, "dunes.xml:%zu:", line));
    }
}

static const char *seen_by_blue(struct fixture *fixture, const char *trigger, const char *message, const char *play)
{
    return shown_with(fixture, "--side=Blue", trigger, message, play);
}

static void a_side_is_not_accused_of_what_the_enemy_does(void **state)
{
    static const char beaten[] = "phase Red combat\nattack 1/a r1 result=driven\nretreat r1 3,2\n";
    assert_string_equal(seen_by_blue(*state, "attack", "{attackers}", beaten), "");
    assert_string_equal(seen_by_blue(*state, "attack", "{attackers} {defenders}", "attack r1 t1+1/a\n"),
                        "r1 t1 and 1/a");
    write_game(*state, "retreat", "first(movers) is not in defenders", "", beaten);
    assert_contains(run_hexlint(*state, "check --side=Blue a.hexlog").out, "the attack that this follows is not in");
    assert_contains(run_hexlint(*state, "check --side=Blue a.hexlog").out, "0 violations");
}

static void what_only_keeps_a_view_up_to_date_is_not_judged(void **state)
{
    static const char play[] = "attack r1 1/a+1/b\nretreat 1/a 3,5\neliminate 1/b\nexit t1\nphase Red movement\n";
    assert_string_equal(seen_by_blue(*state, "exit retreat set event", "{verb} {actors}", play),
                        "attack r1; exit t1; exit t1");
}

static void in_one_sides_view_duties_are_unchecked(void **state)
{
    write_game(*state, "move", "always", "", "phase Red combat\nattack 1/a r1 result=driven\nretreat r1 3,2\n");
    write_file("rules.xml",
               "<ruleset version='1' name='rules' game='dunes'><duty name='owes(unit)'>"
               "<arises on='attack' each='unit in defenders'/><met on='retreat' each='unit in movers'/>"
               "<due on='phase-end'/></duty><rule id='1' name='unasked' on='retreat'><each>unit in movers</each>"
               "<violation>not unit.owes</violation><message>m</message></rule></ruleset>");
    output_of(*state, 0, "check a.hexlog");
    const char *report = run_hexlint(*state, "check --side=Blue a.hexlog").out;
    assert_contains(report, "lacks the enemy's events");
    assert_lacks(report, "unasked: turn");
}

/* What the rule shows at the verb "v" of a game with these further declarations. */
static const char *shown_in(struct fixture *fixture, const char *declarations, const char *options, const char *message,
                            const char *play)
{
    write_game(fixture, "v", "always", message, play);
    write_file("dunes.xml", replaced(fixture, dunes, "</game>", format_text(fixture, "%s</game>", declarations)));
    struct run run = run_hexlint(fixture, "check --format=short %s a.hexlog", options);
    return format_text(fixture, "%s%s", run.err, run.out);
}

static void a_field_does_not_name_an_unseen_unit(void **state)
{
    static const char hidden[] = "unit ghost Red tank at=11,7 hidden\n";
    const char *report = shown_in(*state, "<verb name='v' keys='helper: unit, n: number'/>", "--side=Blue", "{n}",
                                  format_text(*state, "%sv helper=ghost n=4\n", hidden));
    assert_contains(report, "[4]");
    assert_lacks(report, "ghost");
    report = shown_in(*state, "<verb name='v' takes='n: number, helper: unit'/>", "--side=Blue", "{helper}",
                      format_text(*state, "%sv 1 ghost\nv 2 1/a\n", hidden));
    assert_contains(report, "[1/a]");
    assert_lacks(report, "ghost");
}

static void the_words_before_a_type_and_its_bounds_hold(void **state)
{
    static const char *const cases[][4] = {
        {"<verb name='v' keys='mood: defaulted morale'/>", "{mood}", "v\n", "[steady]"},
        {"<verb name='v' keys='way: defaulted one of up down'/>", "{way}", "v\n", "[up]"},
        {"<attribute of='unit' name='x' type='required number'/><verb name='v'/>", "", "", "\"unit\" lacks its \"x\""},
        {"<attribute of='unit' name='x' type='number 1 to 2'/><verb name='v' takes='unit'><set attribute='x' "
         "to='3'/></verb>",
         "", "", "\"3\" cannot be a value of \"x\""},
        {"<verb name='v' takes='unit, id: word, cost: number, men: number'><subtract attribute='fuel' amount='cost'/>"
         "<spawn attribute='strength' amount='men'/></verb>",
         "{named('t1').strength} {named('t2').strength} {named('t1').fuel}", "v t1 t2 1 2\n", "[4 2 4]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(shown_in(*state, cases[i][0], "", cases[i][1], cases[i][2]), cases[i][3]);
}

static const struct CMUnitTest tests[] = {
    TEST(attributes_of_units_hexes_sides_and_the_game_are_facts),
    TEST(a_value_that_the_record_lacks_accuses_nobody),
    TEST(an_effect_that_hangs_on_a_doubt_accuses_nobody),
    TEST(a_hexside_has_several_kinds_and_a_direction),
    TEST(the_last_of_sixty_four_kinds_of_hexside_is_told_from_the_others),
    TEST(an_attack_names_defenders_in_several_hexes_and_has_a_die),
    TEST(a_die_is_as_sure_as_the_record),
    TEST(effects_change_what_the_file_says),
    TEST(an_event_without_units_may_end_the_phase),
    TEST(a_side_is_not_told_what_the_file_conceals),
    TEST(a_renamed_enemy_is_attacked_under_the_id_that_the_side_sees),
    TEST(attacks_are_tried_ahead_by_the_units_that_the_file_names),
    TEST(it_is_shown_and_drawn_without_hints),
    TEST(a_finding_has_its_sketch_and_its_arrows),
    TEST(a_tiled_map_has_the_terrain_of_the_game),
    TEST(a_vassal_log_is_read_in_the_words_of_the_game),
    TEST(a_save_needs_the_words_of_the_tiller_games),
    TEST(a_slip_in_the_boards_elements_has_its_line),
    TEST(a_side_is_not_accused_of_what_the_enemy_does),
    TEST(what_only_keeps_a_view_up_to_date_is_not_judged),
    TEST(in_one_sides_view_duties_are_unchecked),
    TEST(a_field_does_not_name_an_unseen_unit),
    TEST(the_words_before_a_type_and_its_bounds_hold),
};

const struct topic declared_game_topic = {"declared-game", tests, COUNT_OF(tests)};
