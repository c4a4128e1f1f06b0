/* The tables of the rule set "commands-and-colors", each entry from both sides of its limit. */
#include "support/judging.h"

#include <string.h>

#define START                                                                                                          \
    "hexlog 1\ngame commands-and-colors\nmap 13 9 top=pointy stagger=odd\nside Blue edge=north\nside Red edge=south\n" \
    "unknown legality time\n"
#define TURN "turn 1\nphase Blue turn\n"

#define FRENCH_LINE "infantry men=4 nation=French"
#define BRITISH_LINE "infantry men=4 nation=British"
#define HUSSARS "cavalry men=4 nation=French kind=light"
#define FOOT_GUNS "artillery guns=3 nation=French"

/* The attacker stands in 2,1, or comes there from 1,1. Its target is line infantry further along that row. */
struct attack {
    int dice, distance;
    const char *attacker;
    const char *ground, *card;
    bool has_moved;
};

static const struct outcome *judge_attack(struct fixture *fixture, struct attack attack, int dice)
{
    int column = 2 + attack.distance;
    return judge_log(fixture,
                     format_text(fixture,
                                 START "%s\nunit a Blue %s at=%d,1\nunit r Red infantry at=%d,1 men=4\n" TURN
                                       "play %s\n%s%s a %d,1\nroll %d purpose=attack\n",
                                 attack.ground ? attack.ground : "", attack.attacker, attack.has_moved ? 1 : 2, column,
                                 attack.card ? attack.card : "forward", attack.has_moved ? "move a 2,1\n" : "",
                                 attack.distance == 1 ? "melee" : "fire", column, dice));
}

static void try_attacks(struct fixture *fixture, const struct attack *attacks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (int dice = attacks[i].dice - 1; dice <= attacks[i].dice + 1; dice++) {
            const char *found = spell_outcome(fixture, judge_attack(fixture, attacks[i], dice));
            if (strcmp(found, dice == attacks[i].dice ? "clean" : "review dice a") != 0)
                FAIL("case %zu, %s, with %d dice: %s", i, attacks[i].attacker, dice, found);
        }
    }
}

static void each_type_of_unit_has_its_dice(void **state)
{
    static const struct attack attacks[] = {
        {4, 2, FRENCH_LINE},
        {5, 1, FRENCH_LINE},
        {4, 1, FRENCH_LINE " type=conscript"},
        {5, 2, BRITISH_LINE},
        {4, 1, BRITISH_LINE},
        {2, 2, "infantry men=3 nation=British", .has_moved = true},
        {1, 2, "infantry men=3 nation=Portuguese", .has_moved = true},
        {3, 2, BRITISH_LINE " type=grenadier", .has_moved = true},
        {5, 1, BRITISH_LINE " type=grenadier class=guard"},
        {6, 1, FRENCH_LINE " type=old-guard class=guard"},
        {5, 2, FRENCH_LINE " type=old-guard class=guard"},
        {5, 1, FRENCH_LINE " type=young-guard class=guard kind=light"},
        {4, 1, FRENCH_LINE " class=light"},
        {5, 3, BRITISH_LINE " class=light weapon=rifle"},
        {4, 1, FRENCH_LINE " class=militia"},
        {4, 1, HUSSARS " class=guard"},
        {5, 1, "cavalry men=4 nation=French kind=heavy"},
        {4, 1, FOOT_GUNS},
        {3, 2, FOOT_GUNS},
        {2, 3, FOOT_GUNS},
        {1, 5, FOOT_GUNS},
        {5, 1, FOOT_GUNS " class=guard"},
        {3, 1, "artillery guns=1 nation=French"},
        {1, 3, "artillery guns=1 nation=French"},
        {3, 1, FOOT_GUNS " kind=horse"},
        {1, 3, FOOT_GUNS " kind=horse"},
        {2, 1, "artillery guns=1 nation=French kind=horse"},
        {2, 5, "artillery guns=2 nation=British weapon=rocket"},
    };
    try_attacks(*state, attacks, COUNT_OF(attacks));
}

static void terrain_takes_dice(void **state)
{
    static const struct attack attacks[] = {
        {3, 1, BRITISH_LINE, "terrain forest 3,1"},
        {4, 1, BRITISH_LINE, "terrain forest 2,1"},
        {2, 1, HUSSARS, "terrain forest 2,1"},
        {2, 1, HUSSARS, "terrain orchard 2,1 3,1"},
        {2, 1, BRITISH_LINE, "terrain town 3,1"},
        {1, 1, HUSSARS, "terrain building 2,1"},
        {2, 1, FOOT_GUNS, "terrain farm 2,1\nterrain chateau 3,1"},
        {3, 1, HUSSARS, "elevation 1 2,1"},
        {3, 2, FOOT_GUNS, "elevation 1 4,1"},
        {4, 1, BRITISH_LINE, "elevation 1 2,1 3,1"},
        {3, 2, FRENCH_LINE, "elevation 1 2,1 4,1"},
        {3, 1, BRITISH_LINE, "terrain marsh 3,1"},
        {4, 2, FRENCH_LINE, "terrain water 4,1\nroad 4,1"},
        {3, 2, FRENCH_LINE, "terrain water 2,1\nroad 2,1"},
        {2, 1, HUSSARS, "terrain rough 3,1"},
        {2, 1, HUSSARS, "works 2 2,1\nworks_from ne 2,1"},
        {4, 1, HUSSARS, "works 4 2,1\nworks_from se 2,1"},
        {3, 2, FRENCH_LINE, "works 2 4,1\nworks_from w 4,1"},
        {4, 2, FRENCH_LINE, "works 4 4,1\nworks_from ne 4,1"},
    };
    try_attacks(*state, attacks, COUNT_OF(attacks));
}

static void command_cards_add_dice(void **state)
{
    static const struct attack attacks[] = {
        {4, 1, BRITISH_LINE, .card = "bayonet-charge"},
        {7, 1, FRENCH_LINE " type=old-guard class=guard", .card = "bayonet-charge"},
        {5, 2, FOOT_GUNS, .card = "bombard"},
        {6, 2, FOOT_GUNS " class=guard", .card = "bombard"},
        {4, 2, FRENCH_LINE, .card = "bombard"},
        {5, 1, HUSSARS, .card = "cavalry-charge"},
        {6, 1, HUSSARS " class=guard", .card = "cavalry-charge"},
        {3, 1, FOOT_GUNS " kind=horse", .card = "cavalry-charge"},
        {4, 2, FOOT_GUNS, .card = "fire-and-hold"},
        {5, 1, HUSSARS, "unit chief Blue officer at=2,1", "leadership"},
        {5, 1, HUSSARS, .card = "give-them-the-cold-steel"},
        {5, 1, HUSSARS, .card = "elan"},
    };
    try_attacks(*state, attacks, COUNT_OF(attacks));
}

static void a_finding_on_dice_shows_its_sum(void **state)
{
    struct attack attack = {4, 2, FRENCH_LINE, "elevation 1 4,1", "fire-and-hold"};
    assert_contains(in_english(*state, judge_attack(*state, attack, 5)->judgement.findings[0].message),
                    "4 for 4 blocks, +1 for the card, -1 for terrain give 4 dice, and 5 were rolled");
}

static void two_flags_drive_each_type_so_far(void **state)
{
    static const struct {
        int hexes;
        const char *keys;
    } units[] = {{2, "nation=French"},
                 {6, "class=militia"},
                 {4, "nation=Spanish class=light"},
                 {4, "nation=Austrian"},
                 {3, "nation=Prussian"},
                 {4, "nation=Prussian type=reserve"},
                 {2, "nation=Austrian type=grenadier"}};
    for (size_t i = 0; i < 2 * COUNT_OF(units); i++) {
        const char *log = format_text(*state,
                                      START "unit a Blue infantry at=2,1 men=2 nation=Russian\n"
                                            "unit r Red infantry at=4,1 men=4 %s\n" TURN
                                            "fire a 4,1\nroll 2 flags=2\nretreat r 4,%d\n",
                                      units[i / 2].keys, 1 + units[i / 2].hexes + (int)(i % 2));
        assert_string_equal(findings_of(*state, log), i % 2 ? "review retreat r" : "clean");
    }
}

static void each_hex_lies_in_its_sections(void **state)
{
    static const struct {
        const char *hex, *of_north, *of_south;
    } hexes[] = {{"3,2", "right", "left"},    {"3,3", "right centre", "left centre"}, {"4,2", "centre", "centre"},
                 {"8,2", "centre", "centre"}, {"8,3", "left centre", "right centre"}, {"9,2", "left", "right"}};
    for (size_t i = 0; i < 2 * COUNT_OF(hexes); i++) {
        for (const char *const *section = WORDS("left", "centre", "right"); *section; section++) {
            const char *side = i % 2 ? "Red" : "Blue";
            const char *log = format_text(*state,
                                          START "unit a %s infantry at=%s formation=square\nturn 1\nphase %s turn\n"
                                                "play scout %s\nset a formation=line\n",
                                          side, hexes[i / 2].hex, side, *section);
            bool is_there = strstr(i % 2 ? hexes[i / 2].of_south : hexes[i / 2].of_north, *section);
            assert_string_equal(findings_of(*state, log), is_there ? "clean" : "review orders a");
        }
    }
}

static void without_cards_or_dice_the_rules_on_them_are_unchecked(void **state)
{
    const struct judgement *judgement =
        &judge_log(*state, START "unit a Blue infantry at=2,1 men=4\n" TURN "move a 2,2\nloss a 1\n")->judgement;
    struct buffer ids = {0};
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        if (rule_is_house_rule(judgement->unchecked[i].rule) && !judgement->unchecked[i].is_partly_checked)
            buffer_format(&ids, "%s ", judgement->unchecked[i].rule->id);
    }
    assert_string_equal(finish_text(*state, &ids), "orders dice hits ");
    assert_int_equal(judgement->finding_count, 0);
}

static const struct CMUnitTest tests[] = {
    TEST(each_type_of_unit_has_its_dice),
    TEST(terrain_takes_dice),
    TEST(command_cards_add_dice),
    TEST(a_finding_on_dice_shows_its_sum),
    TEST(two_flags_drive_each_type_so_far),
    TEST(each_hex_lies_in_its_sections),
    TEST(without_cards_or_dice_the_rules_on_them_are_unchecked),
};

const struct topic colors_tables_topic = {"colors_tables", tests, COUNT_OF(tests)};
