#include "games/flank/verbs.h"

#include "games/model/event.h"

const char *const flank_events[] = {"move", "set",    "attack", "response", "square",
                                    "rout", "recall", "fire",   "remove",   NULL};
const char *const flank_arms[] = {"infantry", "cavalry", "artillery", NULL};
const char *const flank_formations[] = {"line", "column", "march", "square", "limbered", "unlimbered", NULL};
const char *const flank_orders[] = {"good", "disordered", "routed", NULL};
const char *const flank_leaders[] = {"absent", "excellent", "good", "average", "poor", NULL};
const char *const flank_aspects[] = {"front", "flank", "rear", NULL};
const char *const flank_results[] = {"passed", "failed", NULL};
const char *const flank_phases[] = {"movement", "reaction", "fire", "combat", NULL};

/* clang-format off */
#define UNIT {"unit", FIELD_UNIT, .names = TYPE_UNIT}
#define TARGET {"target", FIELD_UNIT, .names = TYPE_UNIT}
#define SIDE {"side", FIELD_WORD, .names = TYPE_SIDE}
#define KEY(name, type) {name, type, FIELD_KEY}
#define CHOICE_KEY(name, words) {name, FIELD_CHOICE, FIELD_KEY, words}
#define MODIFIER(name) KEY(name, FIELD_INTEGER)
#define STANCE \
    KEY("facing", FIELD_DECIMAL), KEY("width", FIELD_DECIMAL), KEY("depth", FIELD_DECIMAL), \
    CHOICE_KEY("formation", flank_formations), CHOICE_KEY("buildings", truth_words), CHOICE_KEY("deployed", truth_words)
#define CONDITION \
    KEY("bases", FIELD_NUMBER), KEY("response", FIELD_NUMBER), CHOICE_KEY("order", flank_orders), \
    CHOICE_KEY("leader", flank_leaders), KEY("max_losses", FIELD_NUMBER)
#define TEST KEY("needs", FIELD_INTEGER), KEY("roll", FIELD_NUMBER), CHOICE_KEY("result", flank_results)

static const struct verb verbs[] = {
    {"table", VERB_TABLE, ROLE_SETUP, {{"width", FIELD_DECIMAL}, {"depth", FIELD_DECIMAL}}},
    {"side", VERB_SIDE, ROLE_SETUP, {{"side", FIELD_WORD, FIELD_DECLARES, .names = TYPE_SIDE}, KEY("player", FIELD_TEXT)}},
    {"town", VERB_TOWN, ROLE_SETUP, {
        {"id", FIELD_WORD, FIELD_DECLARES, .names = TYPE_TOWN}, {"corners", FIELD_POINT, FIELD_LIST},
        KEY("name", FIELD_TEXT)}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        {"id", FIELD_WORD, FIELD_DECLARES, .names = TYPE_UNIT}, SIDE, {"arm", FIELD_CHOICE, 0, flank_arms},
        KEY("at", FIELD_POINT), STANCE, CONDITION, KEY("guard", FIELD_FLAG), KEY("name", FIELD_TEXT)}},

    {"turn", VERB_TURN, ROLE_CLOCK, {{"number", FIELD_NUMBER}}},
    {"phase", VERB_PHASE, ROLE_CLOCK, {SIDE, {"kind", FIELD_CHOICE, 0, flank_phases}}},
    {"unfinished", VERB_UNFINISHED, ROLE_SETUP},

    {"move", VERB_MOVE, ROLE_EVENT, {UNIT, {"way", FIELD_POINT, FIELD_LIST | FIELD_OPTIONAL}, STANCE}},
    {"set", VERB_SET, ROLE_EVENT, {UNIT, KEY("at", FIELD_POINT), STANCE, CONDITION}},
    {"attack", VERB_ATTACK, ROLE_EVENT, {
        UNIT, TARGET, CHOICE_KEY("aspect", flank_aspects), CHOICE_KEY("inside", truth_words), KEY("obstacle", FIELD_FLAG)}},
    {"response", VERB_RESPONSE, ROLE_EVENT, {
        UNIT, {"attacker", FIELD_UNIT, FIELD_KEY, .names = TYPE_UNIT},
        MODIFIER("leader"), MODIFIER("size"), MODIFIER("guard"), MODIFIER("obstacle"), MODIFIER("cavalry"),
        TEST, CHOICE_KEY("order", flank_orders)}},
    {"square", VERB_SQUARE, ROLE_EVENT, {
        UNIT, KEY("base", FIELD_NUMBER), MODIFIER("penalty"), MODIFIER("disorder"), MODIFIER("other"), TEST}},
    {"rout", VERB_ROUT, ROLE_EVENT, {UNIT, KEY("losses", FIELD_NUMBER)}},
    {"recall", VERB_RECALL, ROLE_EVENT, {UNIT, KEY("roll", FIELD_NUMBER), CHOICE_KEY("result", flank_results)}},
    {"fire", VERB_FIRE, ROLE_EVENT, {
        UNIT, TARGET, KEY("opportunity", FIELD_FLAG), KEY("at", FIELD_POINT), KEY("facing", FIELD_DECIMAL),
        CHOICE_KEY("aspect", flank_aspects), KEY("range", FIELD_DECIMAL), CHOICE_KEY("cone", truth_words),
        MODIFIER("enfilade"), MODIFIER("penalty"), MODIFIER("other")}},
    {"remove", VERB_REMOVE, ROLE_EVENT, {UNIT}},
    {0},
};
/* clang-format on */

const struct grammar flank_grammar = {"flank", verbs};
