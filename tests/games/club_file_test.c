/* A club's own game file for one of the games beside the hex game: what it may add, and what it must leave alone. */
#include "support/program.h"

static const char rules[] =
    "<ruleset version=\"1\" name=\"club\" game=\"club.xml\"><title>Club</title>\n"
    "<rule id=\"c1\" name=\"two-cheers\" on=\"cheer\"><title>Two cheers are enough</title>\n"
    "  <each>unit in actors</each><violation>unit.cheers + volume is over 2 and not unit.banner</violation>\n"
    "  <message>{unit} has cheered {unit.cheers} times, and now does {verb} at {volume}</message>\n"
    "  <explanation>Unless it has the banner.</explanation></rule>\n"
    "</ruleset>\n";

static const char additions[] = "<attribute of=\"unit\" name=\"banner\" type=\"flag\">It has the banner.</attribute>\n"
                                "<attribute of=\"unit\" name=\"cheers\" type=\"number\" default=\"0\"/>\n"
                                "<verb name=\"cheer\" takes=\"%sunit\" keys=\"volume: number\" about=\"On a cheer.\">\n"
                                "  <add attribute=\"cheers\" amount=\"volume\"/></verb>\n";

static const struct club_game {
    const char *board;
    const char *set_up, *unit; /* the second is what follows its id */
    const char *clock, *time;
} games[] = {
    {"flank", "side French\n", "French infantry", "turn 1\n", ""},
    {"trench", "side French\nside German\nfront 3 German\n", "French infantry", "period 1\n", ""},
    {"delaguerre", "side French\n", "French squad men=6", "", "10:00 "},
};

static void write_game(struct fixture *fixture, const char *board, const char *content)
{
    write_file("club.xml",
               format_text(fixture,
                           "<game version=\"1\" name=\"club\" board=\"%s\" ruleset=\"rules.xml\">\n%s</game>\n", board,
                           content));
}

static const char *additions_for(struct fixture *fixture, const struct club_game *game)
{
    return replaced(fixture, additions, "%s", *game->time ? "time, " : "");
}

static void write_log(struct fixture *fixture, const struct club_game *game, const char *before_play, const char *play)
{
    write_file("rules.xml", rules);
    write_file("a.hexlog",
               format_text(fixture, "hexlog 1\ngame club.xml\n%s%sunit a %s cheers=1\nunit b %s banner\n%s%s",
                           before_play, game->set_up, game->unit, game->unit, game->clock,
                           replaced(fixture, play, "cheer ", format_text(fixture, "cheer %s", game->time))));
}

static const char *check_log(struct fixture *fixture, int status)
{
    return output_of(fixture, status, "check --format short --trust --select c1 a.hexlog");
}

static void an_added_attribute_and_verb_give_a_key_a_fact_and_a_trigger(void **state)
{
    for (const struct club_game *game = games; game < games + COUNT_OF(games); game++) {
        write_game(*state, game->board, additions_for(*state, game));
        write_log(*state, game, "", "cheer a volume=1\ncheer b volume=5\ncheer a volume=1\n");
        const char *report = check_log(*state, 1);
        assert_contains(report, "a has cheered 2 times, and now does cheer at 1");
        assert_int_equal(count_parts(report, "violation: c1"), 1);
    }
}

/* The campaign has 32 triggers of its own. */
static void write_campaign_with_verbs(struct fixture *fixture, int count)
{
    struct buffer verbs = {0};
    for (int i = 1; i < count; i++)
        buffer_format(&verbs, "<verb name='v%d' takes='unit'/>", i);
    buffer_add(&verbs, replaced(fixture, additions, "%s", ""));
    write_game(fixture, "campaign1812", finish_text(fixture, &verbs));
}

static void the_last_trigger_that_a_game_may_have_is_judged(void **state)
{
    static const struct club_game campaign = {"campaign1812", "side French\n", "French infantry", "day 1812-07-02\n",
                                              ""};
    static const char play[] = "v1 a\ncheer a volume=1\nv31 a\ncheer a volume=1\n";
    write_campaign_with_verbs(*state, LIMIT_TRIGGERS - 32);
    write_log(*state, &campaign, "", play);
    assert_int_equal(count_parts(check_log(*state, 1), "violation: c1"), 1);
    write_log(*state, &campaign, "lacks cheer\n", "v1 a\n# and no cheer at all\n");
    assert_contains(output_of(*state, 3, "check --trust --select c1 a.hexlog"), "the record has no \"cheer\"");
    write_campaign_with_verbs(*state, LIMIT_TRIGGERS - 31);
    assert_contains(refusal_of(*state, "check a.hexlog"), "more than the limit of 64 triggers");
}

static void show_has_a_column_for_an_added_attribute(void **state)
{
    for (const struct club_game *game = games; game < games + COUNT_OF(games); game++) {
        write_game(*state, game->board, additions_for(*state, game));
        write_log(*state, game, "", "cheer a volume=76\n");
        const char *position = output_of(*state, 0, "show --format json a.hexlog");
        assert_int_equal(count_parts(position, "\"cheers\": 77"), 1);
        assert_int_equal(count_parts(position, "\"banner\": true"), 1);
        assert_contains(output_of(*state, 0, "show a.hexlog"), " 77");
    }
}

static void a_changed_copy_of_the_shipped_file_does_the_same(void **state)
{
    const char *copy = read_file(*state, source_path(*state, "games/flank.xml"));
    copy = replaced(*state, copy, "name=\"flank\" board=\"flank\" ruleset=\"flank\"",
                    "name=\"club\" board=\"flank\" ruleset=\"rules.xml\"");
    write_file("club.xml",
               replaced(*state, copy, "</game>", format_text(*state, "%s</game>", additions_for(*state, games))));
    write_log(*state, games, "", "set a cheers=2\ncheer a volume=1\nset a banner\ncheer a volume=1\n");
    const char *report = check_log(*state, 1);
    assert_contains(report, "a has cheered 2 times");
    assert_int_equal(count_parts(report, "violation: c1"), 1);
    const char *reference = output_of(*state, 0, "rules --reference --ruleset rules.xml");
    assert_contains(reference, "| `banner(unit)` | truth | It has the banner. |");
    assert_contains(reference, "| `cheer` | On a cheer. |");
    assert_contains(reference, "| `volume` | number |");
}

static void doubt_travels_through_what_a_club_has_added(void **state)
{
    write_game(*state, "flank", additions_for(*state, games));
    write_log(*state, games, "", "cheer a\n");
    assert_contains(check_log(*state, 0), "unknown: c1");
    write_log(*state, games, "", "cheer a volume=1 estimated\ncheer a volume=1\n");
    assert_contains(check_log(*state, 0), "review: c1");
    write_log(*state, games, "infers cheer\n", "cheer a volume=2\n");
    assert_contains(check_log(*state, 0), "review: c1");
}

static void a_campaign_takes_verbs_without_a_trigger(void **state)
{
    write_game(
        *state, "campaign1812",
        "<attribute of=\"town\" name=\"grain\" type=\"decimal\" default=\"1.5\"/>\n"
        "<verb name=\"harvest\" role=\"setup\" takes=\"town\"><add attribute=\"grain\" amount=\"0.25\"/></verb>\n");
    write_file("rules.xml", "<ruleset version=\"1\" name=\"club\" game=\"club.xml\"><title>Club</title>\n"
                            "<rule id=\"c1\" name=\"full\" on=\"evening\"><title>Full</title>\n"
                            "<each>place in all_towns</each><violation>place.grain is over 1.5</violation>\n"
                            "<message>{place} holds {in_decimals(place.grain)}</message>\n"
                            "<explanation>Too much.</explanation></rule></ruleset>\n");
    write_file("a.hexlog", "hexlog 1\ngame club.xml\nside French\ntown Kovno\ntown Vilna\ntown Minsk grain=3\n"
                           "unit a French infantry at=Kovno\nday 1812-06-24\nharvest Vilna\n");
    const char *report = check_log(*state, 1);
    assert_contains(report, "Vilna holds 1.75");
    assert_contains(report, "Minsk holds 3");
    assert_lacks(report, "Kovno holds");
}

static void a_club_may_declare_things_of_its_own(void **state)
{
    write_game(*state, "flank",
               "<thing name='depot' plural='depots'/><attribute of='depot' name='rounds' type='integer'/>\n"
               "<verb name='depot' role='setup' takes='id: new depot' attributes='depot'/>\n"
               "<verb name='refill' takes='unit, depot'><add attribute='rounds' amount='-1'/></verb>\n");
    write_file("rules.xml", "<ruleset version='1' name='club' game='club.xml'><title>Club</title>\n"
                            "<rule id='c1' name='empty' on='refill'><title>Empty</title>\n"
                            "<violation>depot.rounds is 0</violation><message>{depot} is empty</message>\n"
                            "<explanation>None are left.</explanation></rule></ruleset>\n");
    write_file("a.hexlog", "hexlog 1\ngame club.xml\nside French\nunit a French artillery\ndepot barn\n"
                           "depot mill rounds=1\nturn 1\nrefill a mill\nrefill a mill\nrefill a barn\n");
    const char *report = check_log(*state, 1);
    assert_contains(report, "a.hexlog:9:1: violation: c1 empty: turn 1: mill is empty");
    assert_int_equal(count_parts(report, "violation: c1"), 1);
    assert_contains(report, "\"rounds\" for barn");
}

static void an_added_option_is_drawn_as_the_file_says(void **state)
{
    write_game(*state, "flank",
               "<choice name=\"arm\"><option name=\"infantry\" symbol=\"cart\"/><option name=\"cavalry\"/>\n"
               "<option name=\"artillery\"/><option name=\"rockets\" symbol=\"flag\" shown-as=\"rocket "
               "troop\"/></choice>\n");
    write_file("rules.xml", format_text(*state, "%s</ruleset>\n", cut_before(*state, rules, "<rule ")));
    write_file("a.hexlog",
               "hexlog 1\ngame club.xml\nside French\nunit a French rockets at=5,5 facing=0 width=2 depth=1\n");
    const char *picture = output_of(*state, 0, "show --format svg a.hexlog");
    assert_contains(picture, "href=\"#hx-flag\"");
    assert_contains(picture, "rocket troop");
}

static void what_the_board_relies_on_cannot_be_changed(void **state)
{
    static const struct {
        const char *board, *content, *error;
    } cases[] = {
        {"flank", "<choice name='arm'>cavalry infantry artillery</choice>", "\"arm\" must begin with the options"},
        {"flank", "<attribute of='unit' name='defender' type='number' key='no'/>", "\"defender\" must keep the type"},
        {"flank", "<verb name='attack' takes='unit'/>", "\"attack\" must keep its role, and begin with the fields"},
        {"flank", "<verb name='shout' takes='target: number'/>", "\"target\" must keep the type"},
        {"flank", "<verb name='raise' takes='id: new unit'/>", "only the game's own verbs can declare a unit"},
        {"flank", "<verb name='hour' role='clock' takes='number'/>", "only the game's own verbs can move its clock"},
        {"flank", "<thing name='depot' plural='depots'/><verb name='x' takes='unit: new depot'/>",
         "\"unit\" must keep the type"},
        {"flank", "<thing name='depot' plural='depots'/><verb name='x' takes='a: new depot, b: new depot'/>",
         "\"new\" is given twice"},
        {"flank", "<thing name='hex' plural='hexes'/>", "\"hex\" is a word of hexlint's own"},
        {"flank", "<thing name='depot' plural='depots' stand-in='x'/>", "stand-in"},
        {"flank", "<attribute of='unit' name='side' type='number' key='no' fact='no'/>",
         "\"side\" is a word of hexlint's own"},
        {"flank", "<trigger name='noon'/>", "nothing would fire this trigger"},
        {"flank", "<attribute of='unit' name='frontage' type='number'/>", "has a fact \"frontage\" already"},
        {"flank", "<fact name='whom' type='town' field='target'/>", "does not fit the type of the fact \"whom\""},
        {"flank", "<verb name='x' takes='unit'><set attribute='defender' to='none'/></verb>",
         "keeps \"defender\" itself"},
        {"flank", "<verb name='x' takes='unit'><set attribute='bases' field='unit'/></verb>", "does not fit the type"},
        {"flank", "<verb name='x' takes='unit'><set attribute='bases'/></verb>", "takes one of"},
        {"flank", "<verb name='x' takes='unit'><set attribute='bases' from='y'/></verb>", "the game has no attribute"},
        {"flank", "<verb name='x' takes='unit'><set attribute='bases' to='1' if='y'/></verb>", "has no field \"y\""},
        {"flank", "<verb name='x' takes='unit'><add attribute='guard' amount='yes'/></verb>", "\"guard\" is no number"},
        {"flank", "<verb name='x'><set attribute='bases' to='1'/></verb>", "nothing that \"x\" names here has"},
        {"flank", "<verb name='x' attributes='town'/>", "\"x\" names no such thing"},
        {"flank", "<attribute of='unit' name='x' type='flag' while='y'/>", "is no attribute of the same thing"},
        {"delaguerre", "<verb name='x' takes='unit'/>", "begins with takes=\"time, unit\""},
        {"campaign1812", "<attribute of='town' name='level' type='number' default='2' key='no'/>",
         "keeps \"level\" itself"},
        {"campaign1812", "<attribute of='town' name='level' type='number' default='0'/>", "keeps \"level\" itself"},
    };
    write_file("a.hexlog", "hexlog 1\ngame club.xml\nside French\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_game(*state, cases[i].board, format_text(*state, "%s\n", cases[i].content));
        const char *errors = refusal_of(*state, "check a.hexlog");
        assert_contains(errors, cases[i].error);
        assert_contains(errors, "club.xml:2:");
    }
}

static const struct CMUnitTest tests[] = {
    TEST(an_added_attribute_and_verb_give_a_key_a_fact_and_a_trigger),
    TEST(the_last_trigger_that_a_game_may_have_is_judged),
    TEST(show_has_a_column_for_an_added_attribute),
    TEST(a_changed_copy_of_the_shipped_file_does_the_same),
    TEST(doubt_travels_through_what_a_club_has_added),
    TEST(a_campaign_takes_verbs_without_a_trigger),
    TEST(a_club_may_declare_things_of_its_own),
    TEST(an_added_option_is_drawn_as_the_file_says),
    TEST(what_the_board_relies_on_cannot_be_changed),
};

const struct topic club_file_topic = {"club-file", tests, COUNT_OF(tests)};
