/* How a mapping turns the chat and the properties of a VASSAL log into the verbs of its game. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <string.h>

static const char game_file[] =
    "<game version='1' name='ford' board='hex' ruleset='ford-rules.xml'>"
    "<choice name='arm'>infantry cavalry</choice>"
    "<choice name='result'>Ar Dr De</choice><choice name='card'>long-march ambush</choice>"
    "<attribute of='unit' name='strength' type='number'/>"
    "<attribute of='hex' name='depth' type='number' default='0'/><attribute of='hex' name='frozen' type='flag'/>"
    "<verb name='attack' takes='attackers: units, defenders: units' keys='die: number 1 to 6, result'><attack/></verb>"
    "<verb name='shell' takes='units, hex' keys='die: number 1 to 6'><attack/></verb>"
    "<verb name='play' takes='card: card or unknown' keys='by: side, note: text, free: flag'/>"
    "<verb name='mend' takes='unit' keys='steps: number'/>"
    "<verb name='smoke' takes='hex'/><verb name='roll' takes='pips: number'/></game>";

static const char rules[] =
    "<ruleset version='1' name='ford-rules' game='ford-game.xml'>"
    "<rule id='low' name='low-roll' on='attack'><title>Low</title><violation>die is 1 and result is De</violation>"
    "<message>Low</message><explanation>Low.</explanation></rule>"
    "<rule id='far' name='far-move' on='move'><title>Far</title><each>unit in movers</each>"
    "<violation>distance(unit, at_start(unit.hex)) is over 2</violation>"
    "<message>Far</message><explanation>Far.</explanation></rule></ruleset>";

static const char buttons[] =
    "<VASSAL.build.module.DiceButton name='1d6' reportFormat='** $name$ = $result$ *** &amp;lt;$PlayerName$&amp;gt;'/>"
    "<VASSAL.build.module.DiceButton name='Own' reportFormat='!$PlayerName$ throws ($nDice$) &lt;b>$result$&lt;/b>.'/>"
    "<VASSAL.build.module.DiceButton name='Script' reportFormat='{\"** \"+name+\" gives \"+((result1*10)+result2)}'/>"
    "<VASSAL.build.module.SpecialDiceButton name='Pair' format='** $name$ roll = $result1$/$result2$ ***'/>"
    "<VASSAL.build.module.DiceButton name='Mute' reportFormat='A die falls'/>"
    "</VASSAL.build.GameModule>";

static const struct made_unit units[] = {{"1", "1st Foot", "Blue", "Infantry", "B2", 4},
                                         {"2", "Hussars", "Red", "Cavalry", "C2", 3},
                                         {"3", "Horse, Foot and Guns", "Blue", "Infantry", "B3", 4},
                                         {"4", "1st Foot", "Red", "Infantry", "C3", 2},
                                         {"5", "Jaegers", "Red", "Infantry", "C3", 2}};

#define CHAT(line) STEP "CHAT" line
#define ROLL(pips) CHAT("*** 1d6 = " #pips " *** &lt;Ann&gt;")
#define FIRST CHAT("* 1st Foot attacks Hussars")
#define SECOND CHAT("* B3 attacks C3")
#define NEXT_PHASE STEP "MutableProperty\tActing\tBlue\tRed\tModule"

#define ATTACKS                                                                                                        \
    "<event verb='attack' chat=\"^\\* (?'attackers'.+) attacks? (?'defenders'.+)\"><field name='die' dice='1d6'/>"     \
    "<field name='result' chat=\"result (?'result'.+)\" typed='yes'/></event>"

static void write_mapping(struct fixture *fixture, const char *events)
{
    write_file("events.xml",
               format_text(fixture,
                           "<mapping version='1' game='ford-game.xml'><side property='Side'/><arm property='Type'/>"
                           "<strength property='Strength'/><eliminated property='CurrentMap' is='Box'/>"
                           "<turn property='Turn'/><acting property='Acting'/>\n%s</mapping>",
                           events));
}

static void write_game(struct fixture *fixture, const char *events, const char *steps)
{
    put_text_in_zip("ford.vmod", "buildFile.xml",
                    replaced(fixture, ford_build_file, "</VASSAL.build.GameModule>", buttons));
    write_file("ford-game.xml", game_file);
    write_file("ford-rules.xml", rules);
    write_mapping(fixture, events);
    const char *pieces = add_command(fixture, units[0]);
    for (size_t i = 1; i < COUNT_OF(units); i++)
        pieces = format_text(fixture, "%s" AND "%s", pieces, add_command(fixture, units[i]));
    write_vassal_log(fixture, "a.vlog", pieces, steps);
}

/* The lines of the converted log after its first phase. */
static const char *play_of(struct fixture *fixture, const char *events, const char *steps)
{
    write_game(fixture, events, steps);
    output_of(fixture, 0, "convert --mapping events.xml a.vlog --force -o out.hexlog");
    const char *phase = find_part(read_file(fixture, "out.hexlog"), "\nphase Blue");
    assert_non_null(phase);
    return strchr(phase + 1, '\n') + 1;
}

static void groups_tables_and_constants_fill_the_fields(void **state)
{
    static const char events[] =
        "<event verb='play' chat=\"plays (?'card'.+?)(?'free' at no cost)?$\"><field name='by' property='Acting'/>"
        "<field name='card' default='unknown'><when is='Trap'>~ambush</when></field>"
        "<field name='note'><when property='noise' is='drums'>loud</when></field></event>"
        "<event chat=\"(?'noise'drums|Trap)\"/>";
    assert_string_equal(play_of(*state, events,
                                CHAT("* Ann plays Long March") CHAT("* drums") ALSO
                                "CHAT* Ann plays <b>Trap</b> at no cost" CHAT("* Ann plays Joker")),
                        "play long-march by=Blue step=1\nplay ~ambush by=Blue note=\"loud\" free step=2\n"
                        "play unknown by=Blue step=3\n");
}

static void an_empty_group_is_no_global_property(void **state)
{
    assert_string_equal(play_of(*state, "<event verb='play' chat=\"plays (?'card'\\w+)(?'note' .+)?\"/>",
                                STEP "MutableProperty\tnote\t\tplan\tModule" CHAT("* Ann plays ambush")),
                        "play ambush step=2\n");
}

static void units_are_listed_by_name_or_hex(void **state)
{
    static const char *const cases[][2] = {
        {"1st Foot attacks 1st Foot", "attack 1 4"},
        {"Horse, Foot and Guns and 1st foot attack Hussars, Jaegers", "attack 3+1 2+5"},
        {"B2,B3 attack C3.", "attack 1+3 4+5"},
        {"- B2 attacks Hussars & C3 *", "attack 1 2+4+5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(play_of(*state, ATTACKS, format_text(*state, CHAT("* %s"), cases[i][0])),
                            format_text(*state, "%s step=1\n", cases[i][1]));
}

static void a_roll_and_a_result_join_their_attack_in_any_order(void **state)
{
    static const char *const orders[] = {
        FIRST ROLL(3) CHAT("<Ann> - result Dr") SECOND ROLL(5) CHAT("<Ann> - result de"),
        ROLL(3) FIRST CHAT("<Ann> - result Dr") CHAT("<Ann> - result De") ROLL(5) SECOND,
        FIRST SECOND ROLL(3) ROLL(5) CHAT("<Ann> - result Dr") CHAT("<Ann> - result De"),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        const char *play = play_of(*state, ATTACKS, orders[i]);
        assert_contains(play, "attack 1 2 die=3 result=Dr step=");
        assert_contains(play, "attack 3 4+5 die=5 result=De step=");
    }
}

static void an_attack_comes_before_what_it_brings_about(void **state)
{
    const char *loss = move_command(*state, "2", "C2", "Box");
    assert_string_equal(play_of(*state, ATTACKS, format_text(*state, FIRST STEP "%s" ROLL(2), loss)),
                        "attack 1 2 die=2 step=1\neliminate 2 step=2\n");
    assert_string_equal(play_of(*state, ATTACKS, format_text(*state, FIRST SECOND ROLL(2) STEP "%s" ROLL(4), loss)),
                        "attack 1 2 die=2 step=1\neliminate 2 step=4\nattack 3 4+5 die=4 step=2\n");
}

static void a_roll_that_may_be_another_is_an_estimate(void **state)
{
    assert_string_equal(play_of(*state, ATTACKS, FIRST ROLL(2) SECOND ROLL(3) ROLL(4)),
                        "attack 1 2 die=2 step=1\nattack 3 4+5 die=~3 step=3\n");
    assert_contains(report_of(*state, "--mapping events.xml a.vlog"), "1 roll or other reported value belongs to no");
    assert_string_equal(play_of(*state, ATTACKS, ROLL(6) ROLL(2) FIRST), "attack 1 2 die=~2 step=3\n");
    assert_string_equal(play_of(*state, ATTACKS, FIRST SECOND ROLL(2)),
                        "attack 1 2 step=1\nattack 3 4+5 die=~2 step=2\n");
    assert_contains(play_of(*state, ATTACKS, FIRST NEXT_PHASE ROLL(2)), "attack 1 2 step=1\nphase Red");
}

static void a_roll_for_an_attack_of_the_last_log_accuses_nobody(void **state)
{
    write_game(*state, ATTACKS, FIRST);
    output_of(*state, 0, "check --mapping events.xml a.vlog");
    assert_int_equal(rename("a.vlog", "1.vlog"), 0);
    write_game(*state, ATTACKS, FIRST ROLL(1) CHAT("<Ann> - result De") SECOND);
    assert_contains(CHECKED(*state, "--series --mapping events.xml 1.vlog a.vlog"), "review low");
}

static void a_converted_log_gives_the_same_verdict(void **state)
{
    play_of(*state, ATTACKS, FIRST ROLL(1) CHAT("<Ann> - result De"));
    assert_contains(CHECKED(*state, "--mapping events.xml a.vlog"), "violation low stated");
    assert_string_equal(CHECKED(*state, "out.hexlog"), CHECKED(*state, "--mapping events.xml a.vlog"));
    play_of(*state, ATTACKS, FIRST ROLL(1) ROLL(4) CHAT("<Ann> - result De"));
    assert_contains(CHECKED(*state, "--mapping events.xml a.vlog"), "review low");
    assert_string_equal(CHECKED(*state, "out.hexlog"), CHECKED(*state, "--mapping events.xml a.vlog"));
}

static void dice_are_read_by_the_format_of_their_button(void **state)
{
    static const char *const cases[][3] = {
        {"1d6", "*** 1d6 = 4 *** &lt;Ann 2&gt;", "4"}, {"1d6", "*** 1d6 = 4,5 *** <Ann>", "9"},
        {"Own", "* !Ann 2 throws (1) <b>6</b>.", "6"}, {"Script", "*** Script gives 31", "31"},
        {"Pair", "*** Pair roll = 2/3 ***", "5"},      {"any", "*** Pair roll = 2/6 ***", "8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *event = format_text(
            *state, "<event verb='roll' dice='%s'><field name='pips' property='value'/></event>", cases[i][0]);
        assert_string_equal(play_of(*state, event, format_text(*state, CHAT("%s") CHAT("* Ann moves 3"), cases[i][1])),
                            format_text(*state, "roll %s step=1\n", cases[i][2]));
    }
    assert_string_equal(play_of(*state, ATTACKS, FIRST CHAT("*** Pair roll = 2/3 ***")), "attack 1 2 step=1\n");
}

static void what_a_player_types_is_no_report(void **state)
{
    static const char steps[] = CHAT("<Ann> - * B3 attacks C3") FIRST CHAT("&lt;Ann&gt; - *** 1d6 = 6 *** <Ann>");
    const char *loose = replaced(*state, ATTACKS, "^\\* ", "\\* ");
    assert_string_equal(play_of(*state, loose, steps), "attack 1 2 step=2\n");
    assert_string_equal(play_of(*state, replaced(*state, loose, "verb='attack'", "verb='attack' typed='yes'"), steps),
                        "attack 3 4+5 step=1\nattack 1 2 step=2\n");
}

static void an_undone_step_is_no_event(void **state)
{
    assert_string_equal(play_of(*state, ATTACKS,
                                SECOND UNDO("CHAT* UNDO: * B3 attacks C3") FIRST ROLL(6)
                                    UNDO("CHAT* UNDO: *** 1d6 = 6 ***") ROLL(2)),
                        "attack 1 2 die=2 step=3\n");
}

static void a_bad_value_is_an_error_at_its_step(void **state)
{
    static const char *const cases[][2] = {
        {FIRST ROLL(7), "the \"die\" of \"attack\" must be a whole number from 1 to 6, not \"7\""},
        {FIRST CHAT("<Ann> - result Dx"), "result \"Dx\""},
        {FIRST CHAT("<Ann> - result is my own secret"), "result \"...\""},
        {FIRST CHAT("<Ann> - result ~De"), "result \"~De\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_game(*state, ATTACKS, cases[i][0]);
        const char *error = refusal_of(*state, "check --mapping events.xml a.vlog");
        assert_contains(error, cases[i][1]);
        assert_contains(error, "a.vlog:2");
    }
}

static void a_line_whose_units_are_not_found_leaves_the_game_incomplete(void **state)
{
    static const char *const lines[] = {"Nobody attacks Hussars", "B2 attacks B3", "B2 attacks C2 and Nobody"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *play = play_of(*state, ATTACKS, format_text(*state, CHAT("* %s") ROLL(1) FIRST ROLL(2), lines[i]));
        assert_contains(play, "attack 1 2 die=2 step=3");
        assert_lacks(play, "Nobody");
        assert_contains(output_of(*state, 3, "check --mapping events.xml a.vlog"), "1 reported event is not judged");
        assert_contains(output_of(*state, 3, "check out.hexlog"), "1 reported event is not judged");
    }
}

static void no_password_and_no_concealed_unit_is_told(void **state)
{
    assert_string_equal(play_of(*state, "<event verb='play' chat=\"plays (?'card'\\w+) for (?'note'.+)\"/>",
                                CHAT("* Ann plays ambush for " RED_PASSWORD)),
                        "play ambush step=1\n");
    struct made_unit masked = units[1];
    masked.masker = RED_PASSWORD;
    struct made_unit stronger = masked;
    stronger.strength++;
    write_game(*state, ATTACKS "<event verb='roll' changes='Strength'><field name='pips' property='value'/></event>",
               format_text(*state, STEP "%s" STEP "%s" FIRST, change_command(*state, units[1], masked),
                           change_command(*state, masked, stronger)));
    output_of(*state, 0, "convert --side Blue --mapping events.xml a.vlog -o blue.hexlog");
    assert_lacks(read_file(*state, "blue.hexlog"), "\nroll");
    assert_lacks(read_file(*state, "blue.hexlog"), "\nattack");
    output_of(*state, 0, "convert --side Red --mapping events.xml a.vlog -o red.hexlog");
    assert_contains(read_file(*state, "red.hexlog"), "\nroll 4 step=2");
}

static void a_change_of_a_property_is_an_event(void **state)
{
    static const char events[] =
        "<event verb='mend' changes='Strength'><if property='rise'/><unless property='Type' is='Cavalry'/>"
        "<field name='steps' property='rise'/></event>"
        "<event verb='smoke' changes='Cloud' matches='\\w\\d'><field name='hex' property='value'/></event>";
    struct made_unit changed[] = {units[0], units[1], units[2]};
    changed[0].strength += 2;
    changed[1].strength++;
    changed[2].strength--;
    const char *play =
        play_of(*state, events,
                format_text(*state,
                            STEP "%s" ALSO "%s" ALSO "%s" STEP "MutableProperty\tCloud\t\tE5\tModule" STEP
                                 "MutableProperty\tCloud\tE5\tgone\tModule",
                            change_command(*state, units[0], changed[0]), change_command(*state, units[1], changed[1]),
                            change_command(*state, units[2], changed[2])));
    assert_contains(play, "mend 1 steps=2 step=1\n");
    assert_contains(play, "smoke E5 step=2\n");
    assert_int_equal(count_parts(play, "mend") + count_parts(play, "smoke"), 2);
    assert_lacks(read_file(*state, "out.hexlog"), " mend");
}

static void markers_give_an_inferred_event_unless_a_report_names_the_units(void **state)
{
    static const char events[] =
        "<event chat=\"aims at (?'foe'.+)\"/>"
        "<event verb='attack' far='shell' dice='1d6' once='yes'><unless hex='From' is='1st Foot'/>"
        "<field name='attackers'><find hex='From'/><also property='Strength' is='4'/></field>"
        "<field name='defenders'><find marker='At' named='foe'/><find marker='At'/></field>"
        "<field name='die' property='value'/></event>";
    static const char *const cases[][4] = {{"B3", "C3", "Jaegers", "attack 3+1 5 die=2 step=3\n"},
                                           {"B3", "C2", "Hussars", "shell 3+1 C2 die=2 step=3\n"},
                                           {"B3", "C3", "Hussars",
                                            "attack 3+1 4+5 die=2 inferred=\"markers show the "
                                            "attacker or the target\" step=3\n"},
                                           {"B2", "C2", "Hussars", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *steps = format_text(
            *state, STEP "MutableProperty\tFrom\t\t%s\tModule" ALSO "%s" CHAT("* Ann aims at %s") ROLL(2) ROLL(3),
            cases[i][0], marker_command(*state, "9", "At", cases[i][1]), cases[i][2]);
        assert_string_equal(play_of(*state, events, steps), cases[i][3]);
    }
}

static void a_tile_gives_its_hex_other_attributes(void **state)
{
    static const char ground[] =
        "<ground elsewhere='clear'><tile is='Pond'/><features is='Pond'>"
        "<depth property='Strength' default='0'/><frozen><when property='Strength' is='3'>yes</when></frozen>"
        "</features></ground>";
    const struct made_unit pond = {"9", "Pond", "", "", "E5", 2};
    struct made_unit deeper = pond;
    deeper.strength++;
    const char *play =
        play_of(*state, ground,
                format_text(*state, STEP "%s" STEP "%s" STEP "%s", add_command(*state, pond),
                            change_command(*state, pond, deeper), move_command(*state, "9", "E5", "Box")));
    assert_contains(play, "depth 2 E5 step=1\nfrozen E5 step=2\ndepth 3 E5 step=2\n");
    assert_contains(play, "depth 0 E5 step=3\n");
}

static void without_an_attack_its_rules_are_unchecked(void **state)
{
    write_game(*state, "", FIRST ROLL(1));
    assert_contains(json_at(*state, report_of(*state, "--mapping events.xml a.vlog"), "games.0.unchecked"), "\"low\"");
    write_mapping(*state, ATTACKS);
    assert_lacks(json_at(*state, report_of(*state, "--mapping events.xml a.vlog"), "games.0.unchecked"), "\"low\"");
}

static void a_mistake_in_an_event_is_named(void **state)
{
    static const char *const cases[][2] = {
        {"<event verb='atack' chat='x'/>", "did you mean \"attack\"?"},
        {"<event verb='turn' chat='x'/>", "verb \"turn\""},
        {"<event verb='roll'/>", "give one of \"chat\", \"dice\" and \"changes\""},
        {"<event changes='x'/>", "verb"},
        {"<event verb='roll' chat='x'/>", "\"roll\" needs its field \"pips\""},
        {"<event verb='roll' chat='x' is='y'/>", "\"is\" goes only with \"changes\""},
        {"<event verb='roll' dice='1d6' typed='yes'/>", "\"typed\" goes only with \"chat\""},
        {"<event verb='roll' dice='1d8'/>", "did you mean \"1d6\"?"},
        {"<event verb='roll' dice='Mute'/>", "shows no roll"},
        {"<event verb='roll' chat='x'><field name='pip'/></event>", "did you mean \"pips\"?"},
        {"<event verb='roll' chat='x'><field name='pips' chat='y'/></event>", "needs a group \"pips\""},
        {"<event verb='roll' chat='x'><field name='pips'/><field name='pips'/></event>", "given twice"},
        {"<event verb='play' chat='x'><field name='card' default='ambsh'/></event>", "did you mean \"ambush\"?"},
        {"<event verb='smoke' chat='x'><field name='hex'><find/></field></event>", "<find> needs"},
        {"<event verb='smoke' chat='(?P&lt;hex>x)' once='yes'/>", "\"once\" goes only with \"marker\""},
        {"<event verb='smoke' chat='(?P&lt;hex>x)' far='shell'/>", "a verb that attacks"},
        {"<event verb='attack' far='shell' chat=\"(?'attackers'x)(?'defenders'y)(?'result'z)\"/>", "no such field"},
        {"<ground><features is='x'><dept property='x'/></features></ground>", "did you mean \"depth\"?"},
    };
    write_game(*state, "", "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_mapping(*state, cases[i][0]);
        const char *error = refusal_of(*state, "check --mapping events.xml a.vlog");
        assert_contains(error, cases[i][1]);
        assert_contains(error, "events.xml:2:");
    }
}

static const struct CMUnitTest tests[] = {
    TEST(groups_tables_and_constants_fill_the_fields),
    TEST(an_empty_group_is_no_global_property),
    TEST(units_are_listed_by_name_or_hex),
    TEST(a_roll_and_a_result_join_their_attack_in_any_order),
    TEST(an_attack_comes_before_what_it_brings_about),
    TEST(a_roll_that_may_be_another_is_an_estimate),
    TEST(a_roll_for_an_attack_of_the_last_log_accuses_nobody),
    TEST(a_converted_log_gives_the_same_verdict),
    TEST(dice_are_read_by_the_format_of_their_button),
    TEST(what_a_player_types_is_no_report),
    TEST(an_undone_step_is_no_event),
    TEST(a_bad_value_is_an_error_at_its_step),
    TEST(a_line_whose_units_are_not_found_leaves_the_game_incomplete),
    TEST(no_password_and_no_concealed_unit_is_told),
    TEST(a_change_of_a_property_is_an_event),
    TEST(markers_give_an_inferred_event_unless_a_report_names_the_units),
    TEST(a_tile_gives_its_hex_other_attributes),
    TEST(without_an_attack_its_rules_are_unchecked),
    TEST(a_mistake_in_an_event_is_named),
};

const struct topic vassal_events_topic = {"vassal_events", tests, COUNT_OF(tests)};
