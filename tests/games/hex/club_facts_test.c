/* The facts that clubs' rules rest on: commands, arcs, lines of fire, earlier events, losses and areas. */
#include "games/game.h"
#include "games/hex/facts/facts.h"
#include "rules/eval/types.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"

#include <string.h>

#define A_AND_B                                                                                                        \
    "<define name='a'>first(each unit in all_units where unit.id is 'a')</define>\n"                                   \
    "<define name='b'>first(each unit in all_units where unit.id is 'b')</define>\n"
#define DRY "<define name='dry(hex, origin: hex, goal: hex)'>hex.passable</define>\n"
#define MOVEMENT "turn 1 10:00\nphase Blue movement\n"

/* What the message gives when the log's last phase ends. `a` and `b` are the units of those ids. */
static const char *shown_in(struct fixture *fixture, const char *log, const char *message)
{
    const char *rules = write_rules(
        fixture, NULL,
        format_text(fixture,
                    A_AND_B DRY "<rule id='T' name='t' on='phase-end'><title>T</title><violation>always</violation>\n"
                                "<message>%s</message></rule>\n",
                    message));
    const struct outcome *outcome = judge_file(fixture, write_file("game.hexlog", log), rules);
    if (errors_count(outcome->errors) > 0 || outcome->judgement.finding_count == 0)
        FAIL("%s", spell_outcome(fixture, outcome));
    return in_english(fixture, outcome->judgement.findings[outcome->judgement.finding_count - 1].message);
}

static const char *shown(struct fixture *fixture, const char *play, const char *message)
{
    return shown_in(fixture, format_text(fixture, LOG_START "%s", play), message);
}

/* "true", "false", "unknown" or "estimated", when the log's last phase ends. */
static const char *holds(struct fixture *fixture, const char *play, const char *condition)
{
    const char *rules = write_rules(
        fixture, NULL,
        format_text(fixture,
                    A_AND_B DRY "<rule id='T' name='t' on='phase-end'><title>T</title><when>phase is melee</when>\n"
                                "<violation>%s</violation><message>m</message></rule>\n",
                    condition));
    const char *findings = findings_by(fixture, rules, format_text(fixture, LOG_START "%sphase Blue melee\n", play));
    static const char *const words[][2] = {
        {"clean", "false"}, {"violation", "true"}, {"review", "estimated"}, {"unknown", "unknown"}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_starts_with(findings, words[i][0]))
            return words[i][1];
    }
    return findings;
}

static void a_brigade_is_shared_only_where_the_record_shows_it(void **state)
{
    static const char *const cases[][3] = {
        {"brigade=I", "brigade=i", "true"},
        {"brigade=I", "brigade=II", "false"},
        {"brigade=I division=1", "brigade=I division=2", "false"},
        {"brigade=I division=1", "division=1", "false"},
        {"brigade=I", "", "unknown"},
        {"division=1", "division=1", "unknown"},
        {"", "parent=a", "true"},
        {"brigade=I", "parent=c", "true"},
        {"brigade=I estimated", "brigade=I", "estimated"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *play = format_text(*state,
                                       "unit a Blue infantry at=1,1 %s\nunit b Blue skirmisher at=1,2 %s\n"
                                       "unit c Blue infantry at=1,3 brigade=I\n" MOVEMENT,
                                       cases[i][0], cases[i][1]);
        assert_string_equal(holds(*state, play, "a.same_brigade(b)"), cases[i][2]);
    }
}

static void an_officer_commands_the_units_of_his_level(void **state)
{
    assert_string_equal(shown(*state,
                              "unit a Blue infantry at=1,1 brigade=I division=D\n"
                              "unit own Blue officer at=1,1 brigade=I division=D rank=brigade\n"
                              "unit other Blue officer at=1,1 brigade=II division=D rank=brigade\n"
                              "unit general Blue officer at=1,1 division=D rank=division\n"
                              "unit king Blue officer at=1,1 rank=monarch\n"
                              "unit foe Red officer at=5,5 rank=monarch\n" MOVEMENT,
                              "{a.commanders}; {a.command(division)}"),
                        "own, general and king; D.");
}

static void an_unstated_trait_is_unknown(void **state)
{
    static const char *const cases[][2] = {
        {"calibre=12", "a.calibre is over 6"}, {"quality=5", "a.quality is 5"},
        {"fatigue=700", "a.fatigue is 700"},   {"kind=horse", "a.kind is horse"},
        {"weapon=B", "a.weapon is 'B'"},       {"nation=Saxon", "a.nation is 'saxon'"},
        {"facing=e", "a.facing is e"},         {"full=8", "a.full_strength is 8"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *play = format_text(*state, "unit a Blue artillery at=1,1 %s\n" MOVEMENT, cases[i][0]);
        assert_string_equal(holds(*state, play, cases[i][1]), "true");
        assert_string_equal(holds(*state, replaced(*state, play, cases[i][0], ""), cases[i][1]), "unknown");
        const char *guess = format_text(*state, "%s estimated", cases[i][0]);
        assert_string_equal(holds(*state, replaced(*state, play, cases[i][0], guess), cases[i][1]), "estimated");
    }
}

static void tags_are_whole_words_and_set_replaces_them(void **state)
{
    const char *play = "unit a Blue infantry at=1,1 tags=\"Rifles, low-ammo\"\n" MOVEMENT;
    assert_string_equal(holds(*state, play, "a.has_tag('rifles') and a.has_tag('low-ammo')"), "true");
    assert_string_equal(holds(*state, play, "a.has_tag('rifle') or a.has_tag('')"), "false");
    assert_string_equal(holds(*state, format_text(*state, "%sset a tags=\"\"\n", play), "a.has_tag('rifles')"),
                        "false");
}

static void only_a_path_in_an_order_of_battle_makes_ids_kin(void **state)
{
    const char *play = "unit a Blue infantry at=1,1 men=400\nunit 1/46 Blue infantry at=1,2\n"
                       "unit 1/23 Blue infantry at=1,3\nunit 1.2 Blue infantry at=1,4\n"
                       "unit 1.2/2 Blue infantry at=1,5\n" MOVEMENT "split a b men=200\n";
    assert_string_equal(shown(*state, play, "{each unit in all_units where unit.extended}"), "a, 1.2, 1.2/2 and b.");
}

static void next_door_an_arc_is_the_front_flank_or_rear_on_every_grid(void **state)
{
    static const char *const maps[] = {"", " facings=side", " top=pointy", " top=pointy facings=side"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        for (int direction = i == 1 || i == 2 ? 0 : 1; direction < HEX_DIRECTIONS; direction += 2) {
            const char *log = format_text(
                *state, LOG_START "unit a Blue infantry at=5,5 facing=%s\n" MOVEMENT,
                game_named(*state, "hex")->vocabulary->types[TYPE_DIRECTION - TYPE_FIRST_GAME].choices[direction]);
            assert_string_equal(
                shown_in(*state, replaced(*state, log, "map 12 12", format_text(*state, "map 12 12%s", maps[i])),
                         "{count hex in a.neighbours where (a.arc_toward(hex) is front and hex is in a.front) or "
                         "(a.arc_toward(hex) is flank and hex is in a.flanks) or "
                         "(a.arc_toward(hex) is rear and hex is in a.rear)}"),
                "6.");
        }
    }
}

static void a_far_hex_on_the_dividing_line_is_on_the_flank(void **state)
{
    /* Of the twelve hexes at two, the front's 120 degrees hold three and have two on their borders. */
    assert_string_equal(
        shown(*state, "unit a Blue infantry at=5,5 facing=e\n" MOVEMENT,
              "{count hex in hexes_within(a, 2) where distance(hex, a) is 2 and a.arc_toward(hex) is front}"),
        "3.");
}

static void a_line_along_an_edge_only_may_cross_either_hex(void **state)
{
    const char *play =
        "unit a Blue artillery at=2,4\nunit b Red infantry at=2,7\nunit c Blue infantry at=2,5\n" MOVEMENT;
    assert_string_equal(shown(*state, play, "{hexes_between(a, b)}; {units_between(a, b)}"), "2,5 and 2,6; c.");
    play = replaced(*state, replaced(*state, play, "2,7", "4,4"), "2,5", "3,5");
    assert_string_equal(holds(*state, play, "any unit in units_between(a, b)"), "estimated");
}

static void events_are_counted_by_phase_turn_and_game(void **state)
{
    const char *play = "unit a Blue infantry at=1,1\nunit c Blue infantry at=1,1\nunit b Red infantry at=1,3\n"
                       "turn 1 10:00\nphase Blue turn\nfire a 1,3\n"
                       "turn 2 10:15\nphase Blue defensive\nfire a 1,3\n"
                       "phase Blue turn\nfire a+c 1,3\nfire c 1,3\nfire a 1,3 auto\nmove a 2,1 2,2 2,1\n";
    assert_string_equal(shown(*state, play,
                              "{a.times_this_phase(fire)} {a.times_this_turn(fire)} {a.times_this_game(fire)} "
                              "{a.side.times_this_phase(fire)} {b.hex.times_this_turn(fire)} "
                              "{at_start(a.times_this_turn(fire))} {a.last_turn_of(fire)} {a.hexes_moved}"),
                        "1 2 3 2 3 1 2 3.");
}

static void a_count_of_events_that_the_record_lacks_is_unknown(void **state)
{
    const char *play = "lacks fire\nunit a Blue infantry at=1,1\n" MOVEMENT;
    assert_string_equal(holds(*state, play, "a.times_this_turn(fire) is 0"), "unknown");
    assert_string_equal(holds(*state, replaced(*state, play, "lacks", "infers"), "a.times_this_turn(fire) is 0"),
                        "estimated");
    assert_string_equal(holds(*state, play, "a.times_this_turn(move) is 0"), "true");
}

static void losses_count_what_fell_and_not_what_was_detached_or_left(void **state)
{
    const char *play = "losses Blue infantry=100\n"
                       "unit a Blue infantry at=1,1 men=600\nunit c Blue cavalry at=0,1 men=200\n"
                       "unit g Blue artillery at=1,2 guns=6\nunit w Blue wagon at=1,3\n"
                       "unit b Red cavalry at=1,4 men=300\nunit late Blue infantry at=0,0 men=300 expected\n" MOVEMENT
                       "detach a s men=50\nexit c\nphase Red melee\n"
                       "loss a 30\nloss s 10\neliminate s\nloss g 2\ncapture w by=b\n";
    assert_string_equal(shown(*state, play,
                              "{a.side.men_lost} of {a.side.men_fielded}, {at_start(a.side.men_lost)} before; "
                              "{a.side.losses(artillery)} {a.side.losses(wagon)} {b.side.men_lost}; "
                              "{a.losses} {a.strength_left} {a.full_strength}"),
                        "180 of 1200, 100 before; 2 1 0; 30 520 600.");
}

static void areas_and_entries_are_found(void **state)
{
    const char *play = "area objective 3,3 value=50\narea \"no go\" 3,3 3,4\nstart 10:00 final=9\n"
                       "unit a Blue infantry at=3,3\nunit b Blue infantry at=0,5 expected\n"
                       "unit c Blue infantry at=0,7 expected\nturn 2 10:15\nphase Blue movement\nplace b 0,5\n";
    assert_string_equal(shown(*state, play,
                              "{area_hexes('No Go')}; {a.area_value('objective')}; {a.side.entry_hexes}; "
                              "{b.arrived_in_turn} {final_turn} {a.distance_to_edge}"),
                        "3,3 and 3,4; 50; 0,7; 2 9 3.");
    assert_string_equal(holds(*state, play, "a.objective and not a.exit_hex and not b.in_area('no go')"), "true");
}

static void tiller_files_feed_the_new_keys(void **state)
{
    write_heath(*state);
    const char *save = heath_position(*state, FRENCH_TURN_2,
                                      "1 1.2 2 1 250 320 0 4194304 1 1\n" HUSSARS("200", "2 2")
                                          JAEGERS("640", "20 1") "7 3 3 150 0\n7 0 4 -1 0\n7 99 99 10 0\n");
    write_file("1.btl", replaced(*state, save, "\n0 0 0 0 0 0 0 0\n", "\n10 20 30 40 1 2 0 0\n"));
    const char *log = converted(*state, "1.btl", "1.hexlog");
    assert_contains(log, "fatigue=320 extended=yes");
    assert_contains(log, "nation=\"French\" kind=light");
    assert_contains(log, "area objective 3,3 value=150\narea exit 0,4 estimated\nlosses French");
    assert_contains(log, "losses Allied infantry=20 cavalry=40 artillery=2 estimated\n");
}

static void a_profile_gives_weapons_their_calibre(void **state)
{
    write_heath(*state);
    write_position(*state, "Heath.scn", FRENCH_TURN_1, BATTERY("3 8"));
    const char *profile = read_file(*state, source_path(*state, "profiles/wds.xml"));
    write_file("own.xml", replaced(*state, profile, "<strength ", "<weapon letters=\"A B\" calibre=\"8\"/><strength "));
    output_of(*state, 0, "convert --profile own.xml Heath.scn -o own.hexlog");
    assert_contains(read_file(*state, "own.hexlog"), " calibre=8 ");
    assert_lacks(converted(*state, "Heath.scn", "plain.hexlog"), "calibre");
}

static void the_fog_keeps_own_traits_and_hides_the_enemys_condition(void **state)
{
    write_file("game.hexlog",
               LOG_START "losses Blue infantry=11\nlosses Red infantry=4711\narea exit 0,0\n"
                         "unit a Blue artillery at=1,1 division=D calibre=~6 quality=3 fatigue=0 tags=ours\n"
                         "unit b Red cavalry at=1,3 kind=heavy quality=7 fatigue=777 full=888 tags=secret\n" MOVEMENT
                         "set a+b fatigue=555\nphase Red movement\n");
    output_of(*state, 0, "convert --side Blue game.hexlog -o view.hexlog");
    const char *view = read_file(*state, "view.hexlog");
    static const char *const kept[] = {"infantry=11", "area exit",  "division=\"D\" calibre=~6 quality=3 fatigue=0",
                                       "ours",        "kind=heavy", "set a fatigue=555"};
    static const char *const hidden[] = {"4711", "quality=7", "777", "888", "secret", "set b"};
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        assert_contains(view, kept[i]);
        assert_lacks(view, hidden[i]);
    }
}

static void an_enemy_that_goes_out_of_sight_has_not_left_the_map(void **state)
{
    write_file("game.hexlog", LOG_START "unit a Blue infantry at=0,1\nunit b Red infantry at=0,3\n"
                                        "turn 1 10:00\nphase Red movement\nmove b 11,11\nphase Blue movement\n");
    assert_string_equal(CHECKED(*state, "--ruleset acwgc --side Blue --sight 3 game.hexlog"), "clean");
}

static void a_leash_is_no_longer_for_a_change_of_the_nearest_half(void **state)
{
    const char *start = LOG_START "unit b1 Blue infantry at=4,5 men=700\n"
                                  "unit s1 Blue skirmisher at=4,7 men=60 parent=b1\n"
                                  "turn 1 10:00\nphase Red melee\nretreat b1 4,4 4,3\n"
                                  "turn 2 10:15\nphase Blue movement\n";
    static const char *const cases[][2] = {
        {"split b1 b2 men=350\nmove b1 4,2\n", "review 4.1 s1"},
        {"move b1 4,6\nsplit b1 b2 men=350\nmove b1 4,2\nmove b2 4,3\nset s1 parent=b2\n", "review 4.1 s1"},
        {"split b1 b2 men=350\nmove b1 4,1\nmove b2 4,2\n", "violation 4.1 s1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(findings_of(*state, format_text(*state, "%s%s", start, cases[i][0])), cases[i][1]);
}

static void a_bad_declaration_is_reported_once(void **state)
{
    static const char *const lines[] = {"unit a Blue infantri at=1,1", "unit a Bleu infantry at=1,1",
                                        "unit a Blue infantry at=1,99", "unit a Blue infantry at=1,1 men=lots",
                                        "unit a Blue infantry"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *log = format_text(*state,
                                      LOG_START "%s\nunit s Blue skirmisher at=1,2 parent=a\njudge a+s\n" MOVEMENT
                                                "move A 1,2\ndetach a t men=50\nmove t 1,3\nmove z 1,3\n",
                                      lines[i]);
        const char *outcome = findings_of(*state, log);
        assert_contains(outcome, "error 7:");
        assert_contains(outcome, "error 15:6 unknown unit \"z\"");
        assert_int_equal(count_parts(outcome, "error "), 2);
        assert_int_equal(count_parts(refusal_of(*state, "check --side Blue game.hexlog"), "error: "), 2);
    }
}

static void a_path_goes_around_what_is_closed(void **state)
{
    static const char *const cases[][3] = {
        {"", "2", "true"},
        {"", "1.5", "false"},
        {"terrain water 5,4\n", "2", "false"},
        {"terrain water 5,4\n", "3", "true"},
        {"terrain water 5,3\n", "2", "true"},
        {"terrain water 5,5\n", "99", "false"},
        {"terrain ~clear 5,4\n", "2", "estimated"},
        {"terrain ~clear 5,4\n", "3", "true"},
        {"uncharted 5,4\n", "2", "unknown"},
        {"uncharted 5,4\n", "3", "true"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            holds(*state, format_text(*state, "%s" MOVEMENT, cases[i][0]),
                  format_text(*state, "hex_at('5,5') is in reachable(hex_at('5,3'), %s, passable)", cases[i][1])),
            cases[i][2]);
    assert_string_equal(shown(*state, MOVEMENT,
                              "{reachable(hex_at('5,5'), 2, passable).size} {reachable(hex_at('5,5'), 0, passable)} "
                              "{reachable(hex_at('5,5'), -1, passable).size} "
                              "{reachable(hex_at('5,5'), 999, passable).size}"),
                        "19 5,5 0 144.");
}

static void the_shortest_way_is_in_doubt_only_where_a_doubt_could_change_it(void **state)
{
    static const char *const cases[][3] = {
        {"", "is 2", "true"},
        {"terrain water 5,3 5,5\n", "is 2", "true"},
        {"terrain water 5,4\n", "is 3", "true"},
        {"terrain water 0,4 1,4 2,4 3,4 4,4 5,4 6,4 7,4 8,4 9,4 10,4 11,4\n", "is none", "true"},
        {"terrain ~water 5,4\n", "is 3", "estimated"},
        {"terrain ~clear 5,4\n", "is 2", "estimated"},
        {"terrain ~water 5,2\nuncharted 4,3\n", "is 2", "true"},
        {"uncharted 5,4\n", "is 2", "unknown"},
        {"uncharted 5,4\n", "is at most 3", "true"},
        {"uncharted 0,4 1,4 2,4 3,4 4,4 5,4 6,4 7,4 8,4 9,4 10,4 11,4\n", "is none", "unknown"},
        {"uncharted 0,4 1,4 2,4 3,4 4,4 5,4 6,4 7,4 8,4 9,4 10,4 11,4\n", "is under 2", "false"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *condition = format_text(*state, "shortest_way(hex_at('5,3'), hex_at('5,5'), dry) %s", cases[i][1]);
        assert_string_equal(holds(*state, format_text(*state, "%s" MOVEMENT, cases[i][0]), condition), cases[i][2]);
    }
    assert_string_equal(shown(*state, MOVEMENT, "{shortest_way(hex_at('5,5'), hex_at('5,5'), dry)}"), "0.");
}

static void moves_end_before_an_attack_and_with_the_phase(void **state)
{
    const char *rules = write_rules(*state, NULL,
                                    "<rule id='T' name='t' on='moves-end'><title>T</title><each>unit in movers</each>"
                                    "<violation>always</violation><message>{unit.hex}</message></rule>");
    const char *log = LOG_START "unit a Blue infantry at=2,2\nunit b Blue infantry at=3,2\nunit r Red infantry at=2,5\n"
                                "turn 1 10:00\nphase Blue turn\n"
                                "move a 2,3\nfire r 2,3 auto\nmove b 3,3\nmove a 2,4\n"
                                "melee a 2,5 estimated\nfire b 2,5\nretreat r 2,6 estimated\nmove b 3,4\nexit b\n";
    assert_string_equal(findings_by(*state, rules, log), "violation T b; violation T a; review T r");
    const struct outcome *outcome = judge_file(*state, write_file("game.hexlog", log), rules);
    assert_string_equal(in_english(*state, outcome->judgement.findings[1].message), "2,4.");
    assert_int_equal(outcome->judgement.findings[1].at.line, 15);
}

static void an_attack_ends_once_before_the_next_or_with_the_phase(void **state)
{
    const char *rules =
        write_rules(*state, NULL,
                    "<rule id='T' name='t' on='attack-end'><title>T</title><each>unit in attackers</each>"
                    "<violation>any enemy in defenders where enemy.hex is not target</violation>"
                    "<message>{target}</message></rule>");
    const char *log =
        LOG_START "unit a Blue infantry at=2,4\nunit b Blue infantry at=3,4\nunit c Blue infantry at=4,4\n"
                  "unit r Red infantry at=2,5\nturn 1 10:00\nphase Blue turn\n"
                  "melee a 2,5\nretreat r 2,6\nfire c 2,6\nfire b 2,6 estimated\nretreat r 2,7\n"
                  "turn 2 10:15\nphase Blue turn\n";
    assert_string_equal(findings_by(*state, rules, log), "violation T a; review T b");
}

static void a_rule_can_name_a_hex_an_edge_and_a_span_of_time(void **state)
{
    assert_string_equal(shown_in(*state, "hexlog 1\nmap 9 7 names=A1\nside Blue\n" MOVEMENT,
                                 "{hex_at('g7').column} {hex_at('8, 6')} {last_column} {last_row} "
                                 "{minutes(time) - minutes(08:30)}"),
                        "6 I7 8 6 90.");
    for (const char *const *name = (const char *const[]){"12,0", "0,12", "3,", "G7", "", NULL}; *name; name++)
        assert_string_equal(holds(*state, MOVEMENT, format_text(*state, "hex_at('%s') is none", *name)), "true");
}

static void the_manuals_further_rules_compile(void **state)
{
    const char *row = strstr(read_file(*state, source_path(*state, "doc/clubs.md")), "| House rule |");
    size_t rows = 0;
    for (row = strstr(row, "---|\n"); (row = strstr(row, " | `")); rows++) {
        const char *cells[3];
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            row = strstr(row, " | `") + strlen(" | `");
            cells[i] = cut_before(*state, row, "`");
        }
        const char *rule = format_text(*state,
                                       "<rule id='T' name='t' on='%s'><title>T</title><each>%s</each>"
                                       "<violation>%s</violation><message>m</message></rule>",
                                       cells[0], cells[1], cells[2]);
        assert_string_equal(rule_errors(*state, rule), "clean");
    }
    assert_true(rows >= 20);
}

static void an_id_that_a_partial_set_shares_is_explained_from_the_whole_set(void **state)
{
    assert_contains(output_of(*state, 0, "explain A1"), "In the rule set \"advanced\"");
    assert_contains(output_of(*state, 0, "explain --ruleset acwgc A1"), "wagon-blocks-retreat");
}

static const struct CMUnitTest tests[] = {
    TEST(a_brigade_is_shared_only_where_the_record_shows_it),
    TEST(an_officer_commands_the_units_of_his_level),
    TEST(an_unstated_trait_is_unknown),
    TEST(tags_are_whole_words_and_set_replaces_them),
    TEST(only_a_path_in_an_order_of_battle_makes_ids_kin),
    TEST(next_door_an_arc_is_the_front_flank_or_rear_on_every_grid),
    TEST(a_far_hex_on_the_dividing_line_is_on_the_flank),
    TEST(a_line_along_an_edge_only_may_cross_either_hex),
    TEST(events_are_counted_by_phase_turn_and_game),
    TEST(a_count_of_events_that_the_record_lacks_is_unknown),
    TEST(losses_count_what_fell_and_not_what_was_detached_or_left),
    TEST(areas_and_entries_are_found),
    TEST(a_path_goes_around_what_is_closed),
    TEST(the_shortest_way_is_in_doubt_only_where_a_doubt_could_change_it),
    TEST(moves_end_before_an_attack_and_with_the_phase),
    TEST(an_attack_ends_once_before_the_next_or_with_the_phase),
    TEST(a_rule_can_name_a_hex_an_edge_and_a_span_of_time),
    TEST(tiller_files_feed_the_new_keys),
    TEST(a_profile_gives_weapons_their_calibre),
    TEST(the_fog_keeps_own_traits_and_hides_the_enemys_condition),
    TEST(an_enemy_that_goes_out_of_sight_has_not_left_the_map),
    TEST(a_leash_is_no_longer_for_a_change_of_the_nearest_half),
    TEST(a_bad_declaration_is_reported_once),
    TEST(the_manuals_further_rules_compile),
    TEST(an_id_that_a_partial_set_shares_is_explained_from_the_whole_set),
};

const struct topic club_facts_topic = {"club-facts", tests, COUNT_OF(tests)};
