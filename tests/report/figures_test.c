/* The measured value, the limit and the reasons of hexes that the shipped rule sets give a finding on the page. */
#include "support/program.h"

#include <string.h>

#define CLUB_GAME(set) "hexlog 1\nruleset " set "\nmap 12 12\nside Blue edge=west\nside Red edge=east\n"
#define BOARD_GAME "hexlog 1\ngame hex-and-counter\nruleset hex-and-counter\nmap 12 12\nside Blue\nside Red\n"

static const char *figure_in(struct fixture *fixture, const char *finding, const char *kind)
{
    const char *start = format_text(fixture, "class=\"figure %s\">", kind);
    const char *figure = strstr(finding, start);
    return figure ? cut_before(fixture, figure + strlen(start), "</dd>") : "-";
}

/* "measured / limit" of the rule's first finding, with a dash for one that is not shown. */
static const char *figures_of(struct fixture *fixture, const char *page, const char *rule)
{
    const char *heading = format_text(fixture, "<span class=\"rule\"><b>%s</b>", rule);
    assert_contains(page, heading);
    const char *finding = cut_before(fixture, strstr(page, heading), "</dl>");
    return format_text(fixture, "%s / %s", figure_in(fixture, finding, "measured"),
                       figure_in(fixture, finding, "limit"));
}

static const char *page_of_sample(struct fixture *fixture, const char *name, const char *language)
{
    const char *log = source_path(fixture, format_text(fixture, "samples/%s-slips.hexlog", name));
    return output_of(fixture, 1, "check --format html --lang %s %s", language, log);
}

static const char *page_of_log(struct fixture *fixture, const char *log)
{
    return run_hexlint(fixture, "check --format html %s", write_file("game.hexlog", log)).out;
}

static const char *figures_in_log(struct fixture *fixture, const char *rule, const char *log)
{
    return figures_of(fixture, page_of_log(fixture, log), rule);
}

static void the_skirmish_shows_one_sum_against_the_other(void **state)
{
    const char *page = page_of_sample(*state, "delaguerre/mill-stream", "en");
    assert_string_equal(figures_of(*state, page, "melee"), "a sum of 24 / more than 26 to win");
    assert_string_equal(figures_of(*state, page, "losses"), "3 losses / 2 losses due");
    assert_string_equal(figures_of(*state, page, "load"), "150 paces / at most 50 paces for canister");
    assert_string_equal(figures_of(*state, page, "umpires-differ"), "- / -");
}

static void the_campaign_shows_the_result_of_a_sum_and_not_its_terms(void **state)
{
    const char *page = page_of_sample(*state, "campaign1812/niemen", "en");
    assert_string_equal(figures_of(*state, page, "strength"), "7000 men / 7200 men due");
    assert_string_equal(figures_of(*state, page, "convoy-speed"), "70 km / at most 60 km");
    assert_string_equal(figures_of(*state, page, "siege-throw"), "a sum of 4 / at least 6 to take the town");
    assert_string_equal(figures_of(*state, page, "forage"), "- / -");
}

static void flank_rules_that_share_a_message_show_their_own_modifier(void **state)
{
    const char *page = page_of_sample(*state, "flank/mill-ridge", "en");
    assert_string_equal(figures_of(*state, page, "A2.0.1"), "+1 for enfilade / 0 due");
    assert_string_equal(figures_of(*state, page, "A2.0.2.1"), "0 for opportunity fire / -1 due");
    assert_string_equal(figures_of(*state, page, "A1.0.5.1"), "a response number of 8 / 7 due");
}

static void the_trench_shows_what_was_due(void **state)
{
    const char *page = page_of_sample(*state, "trench/sugar-works", "en");
    assert_string_equal(figures_of(*state, page, "range"), "80 cm / 60 cm due");
    assert_string_equal(figures_of(*state, page, "deal"), "1 level of strength / 2 levels due");
}

static void the_board_games_show_them_in_both_languages(void **state)
{
    const char *page = page_of_sample(*state, "napoleon-at-waterloo/hazel-cross", "en");
    assert_string_equal(figures_of(*state, page, "allowance"), "6 movement points / at most 3 movement points");
    assert_string_equal(figures_of(*state, page, "result"), "result De / Ex due");
    page = page_of_sample(*state, "napoleon-at-waterloo/hazel-cross", "de");
    assert_string_equal(figures_of(*state, page, "range"), "3 Felder / höchstens 2 Felder");
    page = page_of_sample(*state, "blue-and-gray/alder-creek", "de");
    assert_string_equal(figures_of(*state, page, "lower-odds"), "Verhältnis 3:1 / höchstens 2:1");
}

static void a_retreat_has_figures_only_if_its_length_is_wrong(void **state)
{
    const char *log =
        BOARD_GAME "area barred 1,4\nunit a Blue infantry at=1,2\nunit r Red infantry at=1,3\n"
                   "turn 1\nphase Blue movement\nphase Blue combat\nattack a r result=Dr\nretreat r 1,5\n";
    assert_string_equal(figures_in_log(*state, "retreat-hex", log), "2 hexes / 1 hex due");
    assert_string_equal(figures_in_log(*state, "retreat-hex", replaced(*state, log, "r 1,5", "r 1,4")), "- / -");
}

static void the_block_game_shows_the_dice_and_not_their_parts(void **state)
{
    const char *log =
        "hexlog 1\ngame commands-and-colors\nruleset commands-and-colors\nmap 13 9 top=pointy stagger=odd\n"
        "side Blue edge=north\nside Red edge=south\nunknown legality time\nelevation 1 4,3\n"
        "unit foot Blue infantry at=2,3 men=4 nation=French\nunit foe Red infantry at=4,3\n"
        "turn 1\nphase Blue turn\nplay fire-and-hold\nfire foot 4,3\nroll 5\n";
    assert_string_equal(figures_in_log(*state, "dice", log), "5 dice / 4 dice due");
}

static void of_several_limits_the_broken_one_is_shown(void **state)
{
    const char *log = CLUB_GAME("nwc-1814") "unit c1 Blue cavalry at=3,3 men=140\nunit c2 Blue cavalry at=4,3 men=140\n"
                                            "unit r1 Red infantry at=7,3\n"
                                            "turn 1 10:00\nphase Blue movement\nmove c1 4,3\n";
    assert_string_equal(figures_in_log(*state, "G2", log), "280 men / at most 250 men");
    log = replaced(*state, log, "r1 Red infantry at=7,3", "c3 Blue cavalry at=4,3 men=10");
    assert_string_equal(figures_in_log(*state, "G2", log), "3 units / at most 2 units");
}

static void the_limit_belongs_to_the_enemy_that_was_measured(void **state)
{
    const char *log = CLUB_GAME("nhwc") "unit s1 Blue skirmisher at=3,4 men=50\n"
                                        "unit r1 Red infantry at=5,4 facing=w\nunit c1 Red cavalry at=9,4 facing=w\n"
                                        "turn 1 10:00\nphase Blue movement\nmove s1 4,4\n";
    assert_string_equal(figures_in_log(*state, "N3", log), "1 hex / at least 2 hexes in the open");
}

static void each_neighbour_of_a_beaten_unit_has_its_reason(void **state)
{
    const char *page = page_of_log(
        *state, BOARD_GAME
        "area barred 2,3\nunit a Blue infantry at=1,2\nunit r Red infantry at=1,3\nunit f Red infantry at=1,4\n"
        "turn 1\nphase Blue movement\nphase Blue combat\nattack a r result=Dr\neliminate r\n");
    assert_contains(page, "<b>1,2</b> closed: held by a<");
    assert_contains(page, "<b>0,2</b> closed: in the zone of control of a<");
    assert_contains(page, "<b>2,2</b> closed: in the zone of control of a<");
    assert_contains(page, "<b>2,3</b> closed: the unit cannot enter it");
    assert_contains(page, "<b>1,4</b> has no room beside f<");
    assert_contains(page, "<b>0,3</b> open: has room");
}

static void the_civil_war_says_why_the_front_is_closed(void **state)
{
    const char *log =
        "hexlog 1\nruleset acwgc\nmap 12 12 facings=side\nside Blue edge=west\nside Red edge=east\n"
        "terrain blocked 4,5 6,5\nunit r1 Red infantry at=5,5 facing=n\nunit b1 Blue infantry at=5,4 facing=n\n"
        "unit w1 Blue wagon at=5,6\n"
        "turn 1 10:00\nphase Blue melee\nmelee b1 5,5\n";
    assert_contains(page_of_log(*state, log), "<b>4,4</b> closed: in front of the defenders");
}

static const struct CMUnitTest tests[] = {
    TEST(the_skirmish_shows_one_sum_against_the_other),
    TEST(the_campaign_shows_the_result_of_a_sum_and_not_its_terms),
    TEST(flank_rules_that_share_a_message_show_their_own_modifier),
    TEST(the_trench_shows_what_was_due),
    TEST(the_board_games_show_them_in_both_languages),
    TEST(a_retreat_has_figures_only_if_its_length_is_wrong),
    TEST(the_block_game_shows_the_dice_and_not_their_parts),
    TEST(of_several_limits_the_broken_one_is_shown),
    TEST(the_limit_belongs_to_the_enemy_that_was_measured),
    TEST(each_neighbour_of_a_beaten_unit_has_its_reason),
    TEST(the_civil_war_says_why_the_front_is_closed),
};

const struct topic figures_topic = {"figures", tests, COUNT_OF(tests)};
