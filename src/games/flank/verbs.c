#include "games/flank/verbs.h"

#include "games/model/facts.h"
#include "games/model/fields.h"

static const char *const flank_arms[] = {"infantry", "cavalry", "artillery", NULL};
static const char *const flank_formations[] = {"line", "column", "march", "square", "limbered", "unlimbered", NULL};
static const char *const flank_orders[] = {"good", "disordered", "routed", NULL};
static const char *const flank_leaders[] = {"absent", "excellent", "good", "average", "poor", NULL};
static const char *const flank_aspects[] = {"front", "flank", "rear", NULL};
static const char *const flank_results[] = {"passed", "failed", NULL};
static const char *const flank_phases[] = {"movement", "reaction", "fire", "combat", NULL};

/* In the order of enum flank_type. */
const struct game_type flank_types[] = {
    THING_TYPE("side", "sides"),
    THING_TYPE("unit", "units"),
    {"verb", WORDS(FLANK_EVENTS), EVENT_WORDS},
    THING_TYPE("town", "towns"),
    {"arm", flank_arms},
    {"formation", flank_formations, OWN_WORDS},
    {"order", flank_orders},
    {"leader", flank_leaders},
    {"aspect", flank_aspects},
    {"result", flank_results, OWN_WORDS},
    {"phase", flank_phases, OWN_WORDS},
    {0},
};

/* clang-format off */
#define KEY(name, type) {name, type, FIELD_KEY}
#define MODIFIER(name) KEY(name, FIELD_INTEGER)
#define STANCE \
    KEY("facing", FIELD_DECIMAL), KEY("width", FIELD_DECIMAL), KEY("depth", FIELD_DECIMAL), \
    CHOICE_KEY("formation", flank_formations), CHOICE_KEY("buildings", truth_words), CHOICE_KEY("deployed", truth_words)
#define CONDITION \
    NUMBER_KEY("bases"), NUMBER_KEY("response"), CHOICE_KEY("order", flank_orders), \
    CHOICE_KEY("leader", flank_leaders), NUMBER_KEY("max_losses")
#define TEST KEY("needs", FIELD_INTEGER), NUMBER_KEY("roll"), CHOICE_KEY("result", flank_results)

static const struct verb verbs[] = {
    {"table", VERB_TABLE, ROLE_SETUP, {{"width", FIELD_DECIMAL}, {"depth", FIELD_DECIMAL}}},
    {"side", VERB_SIDE, ROLE_SETUP, {NEW("side", TYPE_SIDE), TEXT_KEY("player")}},
    {"town", VERB_TOWN, ROLE_SETUP, {
        NEW("id", TYPE_TOWN), {"corners", FIELD_POINT, FIELD_LIST},
        TEXT_KEY("name")}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        NEW("id", TYPE_UNIT), SIDE, {"arm", FIELD_CHOICE, 0, flank_arms},
        KEY("at", FIELD_POINT), STANCE, CONDITION, FLAG("guard"), TEXT_KEY("name")}},

    {"turn", VERB_TURN, ROLE_CLOCK, {{"number", FIELD_NUMBER}}},
    {"phase", VERB_PHASE, ROLE_CLOCK, {SIDE, {"kind", FIELD_CHOICE, 0, flank_phases}}},
    {"unfinished", VERB_UNFINISHED, ROLE_SETUP},

    {"move", VERB_MOVE, ROLE_EVENT, {UNIT, {"way", FIELD_POINT, FIELD_LIST | FIELD_OPTIONAL}, STANCE}},
    {"set", VERB_SET, ROLE_EVENT, {UNIT, KEY("at", FIELD_POINT), STANCE, CONDITION}},
    {"attack", VERB_ATTACK, ROLE_EVENT, {
        UNIT, TARGET, CHOICE_KEY("aspect", flank_aspects), CHOICE_KEY("inside", truth_words), FLAG("obstacle")}},
    {"response", VERB_RESPONSE, ROLE_EVENT, {
        UNIT, UNIT_KEY("attacker"),
        MODIFIER("leader"), MODIFIER("size"), MODIFIER("guard"), MODIFIER("obstacle"), MODIFIER("cavalry"),
        TEST, CHOICE_KEY("order", flank_orders)}},
    {"square", VERB_SQUARE, ROLE_EVENT, {
        UNIT, NUMBER_KEY("base"), MODIFIER("penalty"), MODIFIER("disorder"), MODIFIER("other"), TEST}},
    {"rout", VERB_ROUT, ROLE_EVENT, {UNIT, NUMBER_KEY("losses")}},
    {"recall", VERB_RECALL, ROLE_EVENT, {UNIT, NUMBER_KEY("roll"), CHOICE_KEY("result", flank_results)}},
    {"fire", VERB_FIRE, ROLE_EVENT, {
        UNIT, TARGET, FLAG("opportunity"), KEY("at", FIELD_POINT), KEY("facing", FIELD_DECIMAL),
        CHOICE_KEY("aspect", flank_aspects), KEY("range", FIELD_DECIMAL), CHOICE_KEY("cone", truth_words),
        MODIFIER("enfilade"), MODIFIER("penalty"), MODIFIER("other")}},
    {"remove", VERB_REMOVE, ROLE_EVENT, {UNIT}},
    {0},
};
/* clang-format on */

const struct grammar flank_grammar = {"flank", verbs};
