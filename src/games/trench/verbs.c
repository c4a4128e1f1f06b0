#include "games/trench/verbs.h"

#include "games/model/facts.h"
#include "games/model/fields.h"

static const char *const trench_arms[] = {"infantry",  "machine_gun", "tank",     "mortar",
                                          "artillery", "off_table",   "aircraft", NULL};
static const char *const trench_qualities[] = {"regular", "recruit", "veteran", "elite", NULL};
static const char *const trench_lines[] = {"first", "second", "rear", NULL};
static const char *const trench_causes[] = {"crossing", "shelling", "combat", NULL};
static const char *const trench_modes[] = {"fixed", "open", NULL};

/* The first words of a type. */
static const char *const dealt_lines[] = {"first", "second", NULL};
static const char *const retreats[] = {"open", "rear", NULL};
static const char *const results[] = {"open", "rear", "stays", NULL};

/* In the order of enum trench_type. */
const struct game_type trench_types[] = {
    THING_TYPE("side", "sides"),
    THING_TYPE("unit", "units"),
    {"verb", WORDS(TRENCH_EVENTS), EVENT_WORDS},
    THING_TYPE("sector", "sectors"),
    {"arm", trench_arms, OWN_WORDS},
    {"quality", trench_qualities},
    {"line", trench_lines},
    {"progress", WORDS("approaching", "at_wire", "across")},
    {"outcome", WORDS("open", "rear", "stays", "untested")},
    {"cause", trench_causes},
    {"mode", trench_modes},
    {"timing", WORDS("not_yet", "at_once", "period_end", "overdue")},
    {"bearing", WORDS("left", "centre", "right")},
    {0},
};

/* clang-format off */
#define SECTOR {"sector", FIELD_NUMBER}
#define DISTANCE {"cm", FIELD_DECIMAL, FIELD_KEY}

static const struct verb verbs[] = {
    {"side", VERB_SIDE, ROLE_SETUP, {NEW("side", TYPE_SIDE), TEXT_KEY("player")}},
    {"front", VERB_FRONT, ROLE_SETUP, {{"sectors", FIELD_NUMBER}, THING("defender", TYPE_SIDE)}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        NEW("id", TYPE_UNIT),
        SIDE,
        {"arm", FIELD_CHOICE, 0, trench_arms},
        {"quality", FIELD_CHOICE, FIELD_KEY | FIELD_DEFAULTED, trench_qualities},
        FLAG("direct"),
        NUMBER_KEY("sector"), CHOICE_KEY("line", dealt_lines), NUMBER_KEY("strength"), NUMBER_KEY("entry"),
        TEXT_KEY("name")}},
    {"deal", VERB_DEAL, ROLE_SETUP, {
        [DEAL_FIELD_VERSION] = {"version", FIELD_NUMBER},
        [DEAL_FIELD_SEED] = {"seed", FIELD_WORD, FIELD_KEYED},
        [DEAL_FIELD_SEAL] = {"seal", FIELD_WORD, FIELD_KEY}}},

    {"period", VERB_PERIOD, ROLE_CLOCK, {[PERIOD_FIELD_NUMBER] = {"number", FIELD_NUMBER}}},
    {"attack", VERB_ATTACK, ROLE_EVENT, {UNIT, SECTOR, DISTANCE}},
    {"reach", VERB_REACH, ROLE_EVENT, {UNIT, DISTANCE}},
    {"cross", VERB_CROSS, ROLE_EVENT, {UNIT, DISTANCE, CHOICE_KEY("result", results)}},
    {"withdraw", VERB_WITHDRAW, ROLE_EVENT, {UNIT}},
    {"shell", VERB_SHELL, ROLE_EVENT, {
        SECTOR, {"line", FIELD_CHOICE, FIELD_OPTIONAL, dealt_lines}, CHOICE_KEY("result", results)}},
    {"hit", VERB_HIT, ROLE_EVENT, {UNIT}},
    {"solo", VERB_SOLO, ROLE_EVENT},
    {"fire", VERB_FIRE, ROLE_EVENT, {UNIT, [FIRE_FIELD_SECTOR] = SECTOR, [FIRE_FIELD_DIE] = NUMBER_KEY("die")}},
    {"silence", VERB_SILENCE, ROLE_EVENT, {UNIT}},
    {"place", VERB_PLACE, ROLE_EVENT, {
        UNIT,
        [PLACE_FIELD_SECTOR] = SECTOR,
        [PLACE_FIELD_LINE] = {"line", FIELD_CHOICE, FIELD_OPTIONAL, trench_lines},
        [PLACE_FIELD_STRENGTH] = NUMBER_KEY("strength")}},
    {"retire", VERB_RETIRE, ROLE_EVENT, {
        UNIT,
        [RETIRE_FIELD_RETREAT] = {"retreat", FIELD_CHOICE, 0, retreats},
        [RETIRE_FIELD_CAUSE] = CHOICE_KEY("cause", trench_causes)}},
    {"eliminate", VERB_ELIMINATE, ROLE_EVENT, {UNIT}},
    {"mode", VERB_MODE, ROLE_EVENT, {
        [MODE_FIELD_MODE] = {"mode", FIELD_CHOICE, 0, trench_modes}, [MODE_FIELD_DIE] = NUMBER_KEY("die")}},
    {"bombard", VERB_BOMBARD, ROLE_EVENT, {
        [BOMBARD_FIELD_SECTOR] = SECTOR,
        [BOMBARD_FIELD_CM] = DISTANCE,
        [BOMBARD_FIELD_MARKER] = UNIT_KEY("marker")}},
    {"enter", VERB_ENTER, ROLE_EVENT, {UNIT}},
    {"end", VERB_END, ROLE_EVENT},
    {0},
};
/* clang-format on */

const struct grammar trench_grammar = {"trench", verbs};
