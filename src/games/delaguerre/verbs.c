#include "games/delaguerre/verbs.h"

#include "games/model/facts.h"
#include "games/model/fields.h"
#include "record/sheet_form.h"

static const char *const skirmish_kinds[] = {"platoon", "squad", "gun", "cavalry", NULL};
static const char *const morale_words[] = {"trained", "veteran", "recruit", NULL};
static const char *const skirmish_formations[] = {"line", "open", "square", NULL};
static const char *const ground_words[] = {"clear", "cover", "wood", NULL};
static const char *const aspect_words[] = {"front", "flank", "rear", NULL};
static const char *const range_words[] = {"effective", "beyond", NULL};
static const char *const load_words[] = {"canister", "ball", NULL};
static const char *const melee_results[] = {"won", "lost", "tie", NULL};
static const char *const outcome_words[] = {"even", "routed", "repulsed", "sabred", NULL};
static const char *const task_words[] = {"advance", "retreat", "attack", "charge", NULL};
static const char *const contact_words[] = {"attack", "retreat", "charge", NULL};
static const char *const manner_words[] = {"fighting", "hasty", NULL};

/* In the order of enum skirmish_type. */
const struct game_type skirmish_types[] = {
    THING_TYPE("side", "sides"),
    THING_TYPE("unit", "units"),
    {"verb", WORDS(SKIRMISH_EVENTS), EVENT_WORDS},
    THING_TYPE("objective", "objectives"),
    {"exposure", WORDS("line", "open", "square", "crew", "cover", "flank", "horse")},
    {"kind", skirmish_kinds, OWN_WORDS},
    {"morale", morale_words},
    {"formation", skirmish_formations, OWN_WORDS},
    {"ground", ground_words},
    {"aspect", aspect_words},
    {"range", range_words},
    {"load", load_words},
    {"result", melee_results, OWN_WORDS},
    {"outcome", outcome_words},
    {"task", task_words},
    {"contact", contact_words},
    {"manner", manner_words},
    {"status", WORDS("fighting", "routed", "waiting", "out", "merged")},
    {"deed",
     WORDS("unordered_return", "gun_lost", "disobedience", "french_disobedience", "platoon_ridden_down",
           "squad_ridden_down", "crew_sabred", "platoon_routed", "squad_routed", "crew_routed", "repulse_by_square",
           "repulse_by_gun", "near_objective", "middle_objective", "far_objective", "rally_point")},
    {0},
};

/* clang-format off */
#define TIME {"time", FIELD_TIME}
#define DEFAULTED_KEY(name, words) {name, FIELD_CHOICE, FIELD_KEY | FIELD_DEFAULTED, words}
#define TIMES {"number", FIELD_NUMBER, FIELD_OPTIONAL}
#define STANCE DEFAULTED_KEY("aspect", aspect_words), CHOICE_KEY("ground", ground_words)
#define MEN_DRAWN {"numbers", FIELD_NUMBER, FIELD_KEY | FIELD_LIST}, NUMBER_KEY("commander_number")
#define SOURCE TEXT_KEY(sheet_key), FLAG(twin_key)
#define EVENT_SOURCE SOURCE, FLAG(unsure_key)

static const struct verb verbs[] = {
    {"kept", VERB_KEPT, ROLE_SETUP, {{"units", FIELD_UNIT, FIELD_LIST}, FLAG("hits"), SOURCE}},
    {"side", VERB_SIDE, ROLE_SETUP, {NEW("side", TYPE_SIDE), TEXT_KEY("nation"), TEXT_KEY("player"), SOURCE}},
    {"chief", VERB_CHIEF, ROLE_SETUP, {SIDE, {"name", FIELD_WORD}, SOURCE}},
    {"objective", VERB_OBJECTIVE, ROLE_SETUP, {
        NEW("objective", TYPE_OBJECTIVE),
        THING_KEY("near", TYPE_SIDE), THING_KEY("far", TYPE_SIDE), THING_KEY("rally", TYPE_SIDE), THING_KEY("holder", TYPE_SIDE), TEXT_KEY("name"), SOURCE}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        NEW("id", TYPE_UNIT),
        SIDE,
        {"kind", FIELD_CHOICE, 0, skirmish_kinds},
        {"men", FIELD_NUMBER, FIELD_KEYED},
        CHOICE_KEY("morale", morale_words),
        CHOICE_KEY("formation", skirmish_formations),
        CHOICE_KEY("ground", ground_words),
        TEXT_KEY("umpire"), TEXT_KEY("name"), TEXT_KEY("nation"), MEN_DRAWN, FLAG("away"), SOURCE}},

    {"umpire", VERB_UMPIRE, ROLE_EVENT, {TIME, UNIT, {"umpire", FIELD_WORD}, EVENT_SOURCE}},
    {"order", VERB_ORDER, ROLE_EVENT, {
        TIME, UNIT,
        {"task", FIELD_CHOICE, 0, task_words},
        UNIT_KEY("target"),
        TEXT_KEY("place"), NUMBER_KEY("paces"), CHOICE_KEY("contact", contact_words), CHOICE_KEY("manner", manner_words),
        FLAG("spoken"), CHOICE_KEY("heard", truth_words), EVENT_SOURCE}},
    {"return", VERB_RETURN, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},
    {"split", VERB_SPLIT, ROLE_EVENT, {
        TIME, UNIT, NEW("half", TYPE_UNIT),
        NUMBER_KEY("men"), TEXT_KEY("umpire"), TEXT_KEY("name"), MEN_DRAWN, EVENT_SOURCE}},
    {"merge", VERB_MERGE, ROLE_EVENT, {TIME, UNIT, TARGET, EVENT_SOURCE}, true},
    {"form", VERB_FORM, ROLE_EVENT, {
        TIME, UNIT, {"formation", FIELD_CHOICE, FIELD_OPTIONAL, skirmish_formations},
        CHOICE_KEY("ground", ground_words), EVENT_SOURCE}},
    {"join", VERB_JOIN, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},
    {"fetch", VERB_FETCH, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},
    {"shots", VERB_SHOTS, ROLE_EVENT, {
        TIME, UNIT, TARGET, {"number", FIELD_NUMBER}, STANCE, DEFAULTED_KEY("range", range_words), EVENT_SOURCE}},
    {"volley", VERB_VOLLEY, ROLE_EVENT, {
        TIME, UNIT, TARGET, TIMES, NUMBER_KEY("muskets"), CHOICE_KEY("together", truth_words),
        CHOICE_KEY("counted", truth_words), STANCE, DEFAULTED_KEY("range", range_words), EVENT_SOURCE}},
    {"cannon", VERB_CANNON, ROLE_EVENT, {
        TIME, UNIT, TARGET, TIMES, NUMBER_KEY("paces"), CHOICE_KEY("load", load_words),
        CHOICE_KEY("counted", truth_words), STANCE, EVENT_SOURCE}},
    {"charge", VERB_CHARGE, ROLE_EVENT, {
        TIME, UNIT, TARGET, NUMBER_KEY("metres"), CHOICE_KEY("outcome", outcome_words), EVENT_SOURCE}, true},
    {"melee", VERB_MELEE, ROLE_EVENT, {
        TIME, UNITS, TARGET,
        NUMBER_KEY("drawn"), NUMBER_KEY("target_drawn"), NUMBER_KEY("total"), NUMBER_KEY("target_total"),
        CHOICE_KEY("result", melee_results), STANCE, CHOICE_KEY("own_ground", ground_words), EVENT_SOURCE}, true},
    {"intercept", VERB_INTERCEPT, ROLE_EVENT, {TIME, UNIT, TARGET, EVENT_SOURCE}},
    {"draw", VERB_DRAW, ROLE_EVENT, {TIME, UNIT, {"drawn", FIELD_NUMBER, FIELD_LIST}, EVENT_SOURCE}},
    {"loss", VERB_LOSS, ROLE_EVENT, {
        TIME, UNIT, TIMES, {"drawn", FIELD_NUMBER, FIELD_KEY | FIELD_LIST}, FLAG("commander"), EVENT_SOURCE}},
    {"retire", VERB_RETIRE, ROLE_EVENT, {TIME, UNIT, NUMBER_KEY("paces"), EVENT_SOURCE}},
    {"pursue", VERB_PURSUE, ROLE_EVENT, {TIME, UNIT, TARGET, EVENT_SOURCE}},
    {"rout", VERB_ROUT, ROLE_EVENT, {TIME, UNIT, FLAG("commander"), EVENT_SOURCE}},
    {"rally", VERB_RALLY, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},
    {"capture", VERB_CAPTURE, ROLE_EVENT, {TIME, UNIT, TARGET, EVENT_SOURCE}},
    {"take", VERB_TAKE, ROLE_EVENT, {TIME, UNIT, THING("objective", TYPE_OBJECTIVE), EVENT_SOURCE}},
    {"disobey", VERB_DISOBEY, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},

    {"score", VERB_SCORE, ROLE_SETUP, {SIDE, {"points", FIELD_INTEGER}, SOURCE}},
    {0},
};
/* clang-format on */

const struct grammar skirmish_grammar = {"delaguerre", verbs, &control_sheet};
