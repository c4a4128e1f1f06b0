#include "games/delaguerre/verbs.h"

#include "games/model/event.h"
#include "record/sheet_form.h"

const char *const skirmish_events[] = {"umpire", "order",     "return",  "split",  "merge",   "form",
                                       "join",   "fetch",     "shots",   "volley", "cannon",  "charge",
                                       "melee",  "intercept", "draw",    "loss",   "retire",  "pursue",
                                       "rout",   "rally",     "capture", "take",   "disobey", NULL};
const char *const skirmish_kinds[] = {"platoon", "squad", "gun", "cavalry", NULL};
const char *const morale_words[] = {"trained", "veteran", "recruit", NULL};
const char *const skirmish_formations[] = {"line", "open", "square", NULL};
const char *const ground_words[] = {"clear", "cover", "wood", NULL};
const char *const aspect_words[] = {"front", "flank", "rear", NULL};
const char *const range_words[] = {"effective", "beyond", NULL};
const char *const load_words[] = {"canister", "ball", NULL};
const char *const melee_results[] = {"won", "lost", "tie", NULL};
const char *const outcome_words[] = {"even", "routed", "repulsed", "sabred", NULL};
const char *const task_words[] = {"advance", "retreat", "attack", "charge", NULL};
const char *const contact_words[] = {"attack", "retreat", "charge", NULL};
const char *const manner_words[] = {"fighting", "hasty", NULL};

/* clang-format off */
#define TIME {"time", FIELD_TIME}
#define UNIT {"unit", FIELD_UNIT, .names = TYPE_UNIT}
#define TARGET {"target", FIELD_UNIT, .names = TYPE_UNIT}
#define SIDE {"side", FIELD_WORD, .names = TYPE_SIDE}
#define SIDE_KEY(name) {name, FIELD_WORD, FIELD_KEY, .names = TYPE_SIDE}
#define NUMBER_KEY(name) {name, FIELD_NUMBER, FIELD_KEY}
#define TEXT_KEY(name) {name, FIELD_TEXT, FIELD_KEY}
#define FLAG(name) {name, FIELD_FLAG, FIELD_KEY}
#define CHOICE_KEY(name, words) {name, FIELD_CHOICE, FIELD_KEY, words}
#define DEFAULTED_KEY(name, words) {name, FIELD_CHOICE, FIELD_KEY | FIELD_DEFAULTED, words}
#define TIMES {"number", FIELD_NUMBER, FIELD_OPTIONAL}
#define STANCE DEFAULTED_KEY("aspect", aspect_words), CHOICE_KEY("ground", ground_words)
#define MEN_DRAWN {"numbers", FIELD_NUMBER, FIELD_KEY | FIELD_LIST}, NUMBER_KEY("commander_number")
#define SOURCE TEXT_KEY(sheet_key), FLAG(twin_key)
#define EVENT_SOURCE SOURCE, FLAG(unsure_key)

static const struct verb verbs[] = {
    {"kept", VERB_KEPT, ROLE_SETUP, {{"units", FIELD_UNIT, FIELD_LIST}, FLAG("hits"), SOURCE}},
    {"side", VERB_SIDE, ROLE_SETUP, {
        {"side", FIELD_WORD, FIELD_DECLARES, .names = TYPE_SIDE}, TEXT_KEY("nation"), TEXT_KEY("player"), SOURCE}},
    {"chief", VERB_CHIEF, ROLE_SETUP, {SIDE, {"name", FIELD_WORD}, SOURCE}},
    {"objective", VERB_OBJECTIVE, ROLE_SETUP, {
        {"objective", FIELD_WORD, FIELD_DECLARES, .names = TYPE_OBJECTIVE},
        SIDE_KEY("near"), SIDE_KEY("far"), SIDE_KEY("rally"), SIDE_KEY("holder"), TEXT_KEY("name"), SOURCE}},
    {"unit", VERB_UNIT, ROLE_SETUP, {
        {"id", FIELD_WORD, FIELD_DECLARES, .names = TYPE_UNIT},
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
        {"target", FIELD_UNIT, FIELD_KEY, .names = TYPE_UNIT},
        TEXT_KEY("place"), NUMBER_KEY("paces"), CHOICE_KEY("contact", contact_words), CHOICE_KEY("manner", manner_words),
        FLAG("spoken"), CHOICE_KEY("heard", truth_words), EVENT_SOURCE}},
    {"return", VERB_RETURN, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},
    {"split", VERB_SPLIT, ROLE_EVENT, {
        TIME, UNIT, {"half", FIELD_WORD, FIELD_DECLARES, .names = TYPE_UNIT},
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
        TIME, {"unit", FIELD_UNIT, FIELD_LIST, .names = TYPE_UNIT}, TARGET,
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
    {"take", VERB_TAKE, ROLE_EVENT, {TIME, UNIT, {"objective", FIELD_WORD, .names = TYPE_OBJECTIVE}, EVENT_SOURCE}},
    {"disobey", VERB_DISOBEY, ROLE_EVENT, {TIME, UNIT, EVENT_SOURCE}},

    {"score", VERB_SCORE, ROLE_SETUP, {SIDE, {"points", FIELD_INTEGER}, SOURCE}},
    {0},
};
/* clang-format on */

const struct grammar skirmish_grammar = {"delaguerre", verbs, &control_sheet};
