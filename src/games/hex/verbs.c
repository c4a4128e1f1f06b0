#include "games/hex/verbs.h"

const char *const event_words[] = {"move",   "charge", "retreat", "advance", "face",    "detach",  "split",
                                   "rejoin", "fire",   "melee",   "overrun", "loss",    "capture", "eliminate",
                                   "exit",   "set",    "hide",    "reveal",  "release", NULL};
const char *const terrain_words[] = {"clear", "field",   "rough",   "marsh", "water",   "blocked", "building",
                                     "farm",  "chateau", "village", "town",  "orchard", "forest",  NULL};
const char *const hexside_words[HEXSIDE_KINDS + 1] = {"stream", "creek", "hedge", "wall", "embankment", "gate", "fort"};
const char *const arm_words[] = {"infantry", "skirmisher", "cavalry", "artillery", "officer", "wagon", NULL};
static const char *const stated_arm_words[] = {"infantry", "skirmisher", "cavalry", "artillery",
                                               "officer",  "wagon",      "unknown", NULL};
const char *const class_words[] = {"line", "militia", "light", "guard", "pioneer", NULL};
const char *const order_words[] = {"good", "disordered", "routed", NULL};
const char *const stated_order_words[] = {"good", "disordered", "routed", "unknown", NULL};
const char *const formation_words[] = {"line", "column", "square", "limbered", "unlimbered", NULL};
const char *const phase_words[] = {"movement", "defensive", "offensive", "charge", "melee", "turn", NULL};
const char *const direction_words[] = {"n", "ne", "ene", "e", "ese", "se", "s", "sw", "wsw", "w", "wnw", "nw", NULL};
const char *const result_words[] = {"won", "lost", NULL};
const char *const rank_words[] = {"brigade", "division", "corps", "wing", "army", "monarch", NULL};
const char *const kind_words[] = {"light",  "heavy", "dragoon",  "lancer",     "cossack",
                                  "piquet", "horse", "emplaced", "regimental", NULL};
const char *const arc_words[] = {"front", "flank", "rear", NULL};
const char *const answer_words[] = {"no", "yes", NULL};

static const char *const edge_words[] = {"north", "east", "south", "west", NULL};
static const char *const top_words[] = {"flat", "pointy", NULL};
static const char *const stagger_words[] = {"even", "odd", NULL};
static const char *const aim_words[] = {"corner", "side", NULL};
static const char *const stated_class_words[] = {"line", "militia", "light", "guard", "pioneer", "unknown", NULL};
static const char *const unknown_words[] = {
    "terrain", "elevation", "road",   "hexside", "bridge", "side", "arm",   "class",  "order",    "formation",
    "facing",  "strength",  "parent", "brigade", "time",   "turn", "phase", "acting", "legality", NULL};

/* clang-format off */
#define UNITS {"units", FIELD_UNIT, FIELD_LIST}
#define HEX {"hex", FIELD_CELL}
#define HEXES {"hexes", FIELD_CELL, FIELD_LIST}
#define MEN {"men", FIELD_AMOUNT, FIELD_KEY}
#define FACING {"facing", FIELD_CHOICE, FIELD_KEY, direction_words}
#define ORDER {"order", FIELD_CHOICE, FIELD_KEY, stated_order_words}
#define PRESUMED {"presumed", FIELD_CHOICE, FIELD_KEY, order_words}
#define FORMATION {"formation", FIELD_CHOICE, FIELD_KEY, formation_words}
#define NAME {"name", FIELD_TEXT, FIELD_KEY}
#define PARENT {"parent", FIELD_UNIT, FIELD_KEY}
#define HIDDEN {"hidden", FIELD_FLAG, FIELD_KEY}
#define BEHIND {"behind", FIELD_CHOICE, FIELD_KEY, answer_words}
#define CONDITION \
    {"fatigue", FIELD_NUMBER, FIELD_KEY}, {"extended", FIELD_CHOICE, FIELD_KEY, answer_words}, {"tags", FIELD_TEXT, FIELD_KEY}

static const struct verb verbs[] = {
    {"move", VERB_MOVE, ROLE_EVENT, {UNITS, HEXES, FACING}},
    {"charge", VERB_CHARGE, ROLE_EVENT, {UNITS, HEXES, FACING}},
    {"retreat", VERB_RETREAT, ROLE_EVENT, {UNITS, HEXES, FACING}},
    {"advance", VERB_ADVANCE, ROLE_EVENT, {UNITS, HEX, FACING}},
    {"face", VERB_FACE, ROLE_EVENT, {UNITS, {"facing", FIELD_CHOICE, 0, direction_words}}},
    {"detach", VERB_DETACH, ROLE_EVENT, {{"unit", FIELD_UNIT}, {"id", FIELD_WORD}, MEN, NAME}},
    {"split", VERB_SPLIT, ROLE_EVENT, {{"unit", FIELD_UNIT}, {"id", FIELD_WORD}, MEN, NAME}},
    {"rejoin", VERB_REJOIN, ROLE_EVENT, {UNITS}},
    {"fire", VERB_FIRE, ROLE_EVENT, {UNITS, HEX, {"auto", FIELD_FLAG, FIELD_KEY}}},
    {"melee", VERB_MELEE, ROLE_EVENT, {UNITS, HEX, {"result", FIELD_CHOICE, FIELD_KEY, result_words}}},
    {"overrun", VERB_OVERRUN, ROLE_EVENT, {UNITS, HEX, {"result", FIELD_CHOICE, FIELD_KEY, result_words}}},
    {"loss", VERB_LOSS, ROLE_EVENT, {{"unit", FIELD_UNIT}, {"amount", FIELD_AMOUNT}}},
    {"capture", VERB_CAPTURE, ROLE_EVENT, {{"unit", FIELD_UNIT}, {"by", FIELD_UNIT, FIELD_KEYED}, BEHIND}},
    {"eliminate", VERB_ELIMINATE, ROLE_EVENT, {UNITS}},
    {"exit", VERB_EXIT, ROLE_EVENT, {UNITS}},
    {"set", VERB_SET, ROLE_EVENT, {
        UNITS, ORDER, FORMATION, MEN, {"guns", FIELD_AMOUNT, FIELD_KEY}, BEHIND, PARENT, CONDITION, PRESUMED}},
    {"hide", VERB_HIDE, ROLE_EVENT, {UNITS}},
    {"reveal", VERB_REVEAL, ROLE_EVENT, {UNITS}},
    {"release", VERB_RELEASE, ROLE_EVENT, {UNITS}},

    {"map", VERB_MAP, ROLE_SETUP, {
        {"columns", FIELD_NUMBER},
        {"rows", FIELD_NUMBER},
        {"top", FIELD_CHOICE, FIELD_KEY, top_words},
        {"stagger", FIELD_CHOICE, FIELD_KEY, stagger_words},
        {"facings", FIELD_CHOICE, FIELD_KEY, aim_words},
        {"names", FIELD_WORD, FIELD_KEY}}},
    {"terrain", VERB_TERRAIN, ROLE_SETUP, {{"terrain", FIELD_CHOICE, 0, terrain_words}, HEXES}},
    {"elevation", VERB_ELEVATION, ROLE_SETUP, {{"level", FIELD_INTEGER}, HEXES}},
    {"road", VERB_ROAD, ROLE_SETUP, {HEXES}},
    {"names", VERB_NAMES, ROLE_SETUP, {HEX, {"names", FIELD_WORD, FIELD_LIST}}},
    {"uncharted", VERB_UNCHARTED, ROLE_SETUP, {HEXES}, .is_term = true},
    {"elsewhere", VERB_ELSEWHERE, ROLE_SETUP, {{"terrain", FIELD_CHOICE, 0, terrain_words}}},
    {"hexside", VERB_HEXSIDE, ROLE_SETUP, {
        {"kind", FIELD_CHOICE, 0, hexside_words}, {"from", FIELD_CELL}, {"to", FIELD_CELL}}},
    {"bridge", VERB_BRIDGE, ROLE_SETUP, {{"from", FIELD_CELL}, {"to", FIELD_CELL}}},
    {"burning", VERB_BURNING, ROLE_EVENT, {HEXES}},

    {"campaign", VERB_CAMPAIGN, ROLE_SETUP, {{"answer", FIELD_CHOICE, 0, answer_words}}},
    {"side", VERB_SIDE, ROLE_SETUP, {
        {"name", FIELD_WORD}, {"edge", FIELD_CHOICE, FIELD_KEY, edge_words}, {"player", FIELD_TEXT, FIELD_KEY}}},
    {"night", VERB_NIGHT, ROLE_SETUP, {{"from", FIELD_TIME}, {"to", FIELD_TIME}}},
    {"start", VERB_START, ROLE_SETUP, {
        {"date", FIELD_DATE, FIELD_OPTIONAL},
        {"time", FIELD_TIME},
        {"turn", FIELD_NUMBER, FIELD_KEY},
        {"side", FIELD_WORD, FIELD_KEY},
        {"phase", FIELD_NUMBER, FIELD_KEY},
        {"saved", FIELD_FLAG, FIELD_KEY},
        {"final", FIELD_NUMBER, FIELD_KEY}}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        {"id", FIELD_WORD},
        {"side", FIELD_WORD},
        {"arm", FIELD_CHOICE, 0, stated_arm_words},
        {"at", FIELD_CELL, FIELD_KEYED},
        MEN,
        {"guns", FIELD_AMOUNT, FIELD_KEY},
        FACING,
        PARENT,
        {"brigade", FIELD_TEXT, FIELD_KEY},
        NAME,
        {"class", FIELD_CHOICE, FIELD_KEY, stated_class_words},
        ORDER,
        FORMATION,
        HIDDEN,
        {"fixed", FIELD_FLAG, FIELD_KEY},
        {"expected", FIELD_FLAG, FIELD_KEY},
        {"division", FIELD_TEXT, FIELD_KEY},
        {"corps", FIELD_TEXT, FIELD_KEY},
        {"wing", FIELD_TEXT, FIELD_KEY},
        {"army", FIELD_TEXT, FIELD_KEY},
        {"nation", FIELD_TEXT, FIELD_KEY},
        {"rank", FIELD_CHOICE, FIELD_KEY, rank_words},
        {"kind", FIELD_CHOICE, FIELD_KEY, kind_words},
        {"weapon", FIELD_TEXT, FIELD_KEY},
        {"calibre", FIELD_NUMBER, FIELD_KEY},
        {"quality", FIELD_NUMBER, FIELD_KEY},
        {"full", FIELD_NUMBER, FIELD_KEY},
        CONDITION,
        PRESUMED,
        {"spent", FIELD_NUMBER, FIELD_KEY}}},
    {"place", VERB_PLACE, ROLE_SETUP, {UNITS, HEX, FACING, HIDDEN}},
    {"judge", VERB_JUDGE, ROLE_SETUP, {UNITS}, .is_term = true},
    {"area", VERB_AREA, ROLE_SETUP, {{"name", FIELD_WORD}, HEXES, {"value", FIELD_INTEGER, FIELD_KEY}}},
    {"losses", VERB_LOSSES, ROLE_SETUP, {
        {"side", FIELD_WORD},
        {"infantry", FIELD_AMOUNT, FIELD_KEY},
        {"cavalry", FIELD_AMOUNT, FIELD_KEY},
        {"artillery", FIELD_AMOUNT, FIELD_KEY},
        {"officer", FIELD_AMOUNT, FIELD_KEY},
        {"wagon", FIELD_AMOUNT, FIELD_KEY}}},
    {"unknown", VERB_UNKNOWN, ROLE_SETUP, {{"facts", FIELD_CHOICE, FIELD_LIST, unknown_words}}, .is_term = true},
    {"mismatch", VERB_MISMATCH, ROLE_SETUP, {{"text", FIELD_TEXT}, {"units", FIELD_UNIT, FIELD_KEY | FIELD_LIST}}},
    {"fog", VERB_FOG, ROLE_SETUP, {{"side", FIELD_WORD}}, .is_term = true},
    {"seen", VERB_SEEN, ROLE_SETUP, {HEXES}, .is_term = true},

    {"turn", VERB_TURN, ROLE_CLOCK, {
        {"number", FIELD_NUMBER}, {"date", FIELD_DATE, FIELD_OPTIONAL}, {"time", FIELD_TIME, FIELD_OPTIONAL}}},
    {"phase", VERB_PHASE, ROLE_CLOCK, {{"side", FIELD_WORD}, {"kind", FIELD_CHOICE, 0, phase_words}}},
    {"unfinished", VERB_UNFINISHED, ROLE_EVENT},
    {"gap", VERB_GAP, ROLE_EVENT, .is_term = true},
    {0},
};
/* clang-format on */

const struct grammar hex_grammar = {"hex", verbs};
