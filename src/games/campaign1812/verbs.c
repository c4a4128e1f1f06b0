#include "games/campaign1812/verbs.h"

#include "games/model/facts.h"
#include "games/model/fields.h"

static const char *const campaign_kinds[] = {"infantry", "cavalry", "train",   "general",
                                             "garrison", "convoy",  "wounded", NULL};
static const char *const campaign_armies[] = {"french", "russian", NULL};
static const char *const campaign_ranks[] = {"division", "corps", "marshal", NULL};
static const char *const campaign_halves[] = {"morning", "afternoon", "night", NULL};
static const char *const campaign_learnings[] = {"nothing", "divisions", "troops", "corps", NULL};
static const char *const campaign_harms[] = {"unhurt", "slight", "absent", "dead", NULL};
static const char *const campaign_results[] = {"won", "lost", NULL};
const char *const campaign_ways[] = {"road", "river", NULL};

/* In the order of enum campaign_type. */
const struct game_type campaign_types[] = {
    THING_TYPE("side", "sides"),
    THING_TYPE("unit", "units"),
    {"verb", WORDS(CAMPAIGN_EVENTS), EVENT_WORDS},
    THING_TYPE("town", "towns"),
    THING_TYPE("link", "links"),
    THING_TYPE("corps", "corps_list"),
    THING_TYPE("sector", "sectors"),
    THING_TYPE("battle", "battles"),
    {"kind", campaign_kinds, OWN_WORDS},
    {"army", campaign_armies},
    {"rank", campaign_ranks, OWN_WORDS},
    {"half", campaign_halves},
    {"learning", campaign_learnings},
    {"harm", campaign_harms},
    {"result", campaign_results},
    {"fate", WORDS("active", "spent", "admitted", "captured", "killed", "removed")},
    {0},
};

/* clang-format off */
#define AGAINST {"against", FIELD_UNIT, FIELD_KEYED | FIELD_LIST, .names = TYPE_UNIT}
#define TOWN THING("town", TYPE_TOWN)
#define ENDS THING("from", TYPE_TOWN), THING("to", TYPE_TOWN)
#define BOUND_FOR {"to", FIELD_WORD, FIELD_KEYED, .names = TYPE_TOWN}
#define PERCENTAGES {"attrition", FIELD_DECIMAL, FIELD_KEY}, {"losses", FIELD_DECIMAL, FIELD_KEY}
#define NAME TEXT_KEY("name")
#define TRUTH_KEY(name) CHOICE_KEY(name, truth_words)

static const struct verb verbs[] = {
    {"side", VERB_SIDE, ROLE_SETUP, {NEW("side", TYPE_SIDE), CHOICE_KEY("army", campaign_armies), TEXT_KEY("player")}},
    {"town", VERB_TOWN, ROLE_SETUP, {NEW("id", TYPE_TOWN), {"at", FIELD_POINT, FIELD_KEY}, FLAG("fortified"), NAME}},
    {"road", VERB_ROAD, ROLE_SETUP, {ENDS, {"km", FIELD_NUMBER}}},
    {"river", VERB_RIVER, ROLE_SETUP, {ENDS, {"km", FIELD_NUMBER}}},
    {"sector", VERB_SECTOR, ROLE_SETUP, {
        NEW("id", TYPE_SECTOR), {"towns", FIELD_WORD, FIELD_OPTIONAL | FIELD_LIST, .names = TYPE_TOWN}, NAME}},
    {"base", VERB_BASE, ROLE_SETUP, {TOWN, SIDE, NUMBER_KEY("level"), NUMBER_KEY("hospital"), FLAG("operating")}},
    {"corps", VERB_CORPS, ROLE_SETUP, {NEW("id", TYPE_CORPS), SIDE, NAME}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        NEW("id", TYPE_UNIT), SIDE, {"kind", FIELD_CHOICE, 0, campaign_kinds},
        THING_KEY("at", TYPE_TOWN), THING_KEY("toward", TYPE_TOWN), NUMBER_KEY("km"),
        NUMBER_KEY("men"), PERCENTAGES, THING_KEY("corps", TYPE_CORPS), NUMBER_KEY("rations"), NUMBER_KEY("scouting"),
        CHOICE_KEY("rank", campaign_ranks), FLAG("guard"), FLAG("cossack"), NAME}},

    {"day", VERB_DAY, ROLE_CLOCK, {{"date", FIELD_DATE}}},

    {"cut", VERB_CUT, ROLE_SETUP, {ENDS, CHOICE_KEY("way", campaign_ways), THING_KEY("side", TYPE_SIDE)}},
    {"restore", VERB_RESTORE, ROLE_SETUP, {ENDS, CHOICE_KEY("way", campaign_ways), THING_KEY("side", TYPE_SIDE)}},
    {"emergency", VERB_EMERGENCY, ROLE_SETUP, {SIDE, FLAG("over")}},
    {"order", VERB_ORDER, ROLE_SETUP, {UNITS, {"besiege", FIELD_WORD, FIELD_KEYED, .names = TYPE_TOWN}}},
    {"wear", VERB_WEAR, ROLE_SETUP, {UNITS, PERCENTAGES}},
    {"seize", VERB_SEIZE, ROLE_SETUP, {UNITS, UNIT_KEY("by")}},
    {"remove", VERB_REMOVE, ROLE_SETUP, {UNITS}},

    {"move", VERB_MOVE, ROLE_EVENT, {
        UNITS, {"towns", FIELD_WORD, FIELD_LIST, .names = TYPE_TOWN}, NUMBER_KEY("short"),
        THING_KEY("toward", TYPE_TOWN), NUMBER_KEY("km")}},
    {"convoy", VERB_CONVOY, ROLE_EVENT, {NEW("id", TYPE_UNIT), SIDE, TOWN, NAME}},
    {"reduce", VERB_REDUCE, ROLE_EVENT, {NEW("id", TYPE_UNIT), SIDE, TOWN, NAME}},
    {"build", VERB_BUILD, ROLE_EVENT, {UNIT, TOWN}},
    {"destroy", VERB_DESTROY, ROLE_EVENT, {UNIT, TOWN}},
    {"capture", VERB_CAPTURE, ROLE_EVENT, {UNIT, TOWN, NUMBER_KEY("levels"), NUMBER_KEY("die"), FLAG("failed")}},
    {"search", VERB_SEARCH, ROLE_EVENT, {UNIT, TOWN, NUMBER_KEY("levels"), FLAG("reconquest")}},
    {"forage", VERB_FORAGE, ROLE_EVENT, {UNIT, THING("sector", TYPE_SECTOR)}},
    {"consume", VERB_CONSUME, ROLE_EVENT, {
        THING("corps", TYPE_CORPS), {"diet", FIELD_INTEGER, FIELD_KEYED}, {"amount", FIELD_DECIMAL, FIELD_KEY}}},
    {"supply", VERB_SUPPLY, ROLE_EVENT, {
        UNIT, TRUTH_KEY("supplied"), NUMBER_KEY("rations"), {"diet", FIELD_INTEGER, FIELD_KEY}, NUMBER_KEY("km")}},
    {"status", VERB_STATUS, ROLE_EVENT, {TOWN, NUMBER_KEY("level"), TRUTH_KEY("working"), NUMBER_KEY("hospital")}},
    {"strength", VERB_STRENGTH, ROLE_EVENT, {UNIT, NUMBER_KEY("men"), PERCENTAGES, NUMBER_KEY("present")}},
    {"recon", VERB_RECON, ROLE_EVENT, {
        UNITS, {"half", FIELD_CHOICE, 0, campaign_halves}, AGAINST, UNIT_KEY("general"), UNIT_KEY("enemy_general"),
        NUMBER_KEY("factor"), NUMBER_KEY("enemy_factor"), NUMBER_KEY("die"), NUMBER_KEY("enemy_die"),
        NUMBER_KEY("total"), NUMBER_KEY("enemy_total"), THING_KEY("winner", TYPE_SIDE),
        CHOICE_KEY("learnt", campaign_learnings), NUMBER_KEY("km")}},
    {"wound", VERB_WOUND, ROLE_EVENT, {
        UNIT, NUMBER_KEY("die"), NUMBER_KEY("second_die"), CHOICE_KEY("harm", campaign_harms), NUMBER_KEY("days")}},
    {"sight", VERB_SIGHT, ROLE_EVENT, {UNIT, TARGET, NUMBER_KEY("km"), FLAG("presence")}},
    {"battle", VERB_BATTLE, ROLE_EVENT, {
        NEW("id", TYPE_BATTLE), UNITS, AGAINST, NUMBER_KEY("hours"), TEXT_KEY("attitude"), TEXT_KEY("enemy_attitude"), NAME}},
    {"guns", VERB_GUNS, ROLE_EVENT, {
        UNIT, THING("battle", TYPE_BATTLE), NUMBER_KEY("die"), {"modifier", FIELD_INTEGER, FIELD_KEY},
        TRUTH_KEY("arrives"), NUMBER_KEY("km")}},
    {"result", VERB_RESULT, ROLE_EVENT, {THING("battle", TYPE_BATTLE), SIDE, {"result", FIELD_CHOICE, 0, campaign_results}}},
    {"losses", VERB_LOSSES, ROLE_EVENT, {
        UNIT, THING("battle", TYPE_BATTLE), NUMBER_KEY("men"), NUMBER_KEY("counted"), NUMBER_KEY("recovered")}},
    {"wounded", VERB_WOUNDED, ROLE_EVENT, {
        NEW("id", TYPE_UNIT), UNIT, {"men", FIELD_NUMBER, FIELD_KEYED}, BOUND_FOR, THING_KEY("battle", TYPE_BATTLE), NAME}},
    {"evacuate", VERB_EVACUATE, ROLE_EVENT, {NEW("id", TYPE_UNIT), SIDE, TOWN, NUMBER_KEY("men"), BOUND_FOR, NAME}},
    {"admit", VERB_ADMIT, ROLE_EVENT, {UNIT, TOWN}},
    {"muster", VERB_MUSTER, ROLE_EVENT, {NEW("id", TYPE_UNIT), SIDE, TOWN, NUMBER_KEY("men"), NAME}},
    {"siege", VERB_SIEGE, ROLE_EVENT, {UNIT, TOWN, NUMBER_KEY("die"), TRUTH_KEY("falls")}},
    {"garrison", VERB_GARRISON, ROLE_EVENT, {NEW("id", TYPE_UNIT), UNIT, TOWN, NUMBER_KEY("men"), NAME}},
    {0},
};
/* clang-format on */

const struct grammar campaign_grammar = {"campaign1812", verbs};
