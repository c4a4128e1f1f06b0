/* Hands each statement to the part of the game that applies it. */
#include "games/delaguerre/skirmish.h"
#include "games/model/apply.h"
#include "games/model/facts.h"
#include "games/model/tables.h"
#include "record/sheet_form.h"

static void note_sheet(struct journal *journal, struct unit *unit)
{
    const char *sheet = event_text(journal, sheet_key);
    if (sheet && (!unit->sheet || journal->event.statement->verb->code == VERB_LOSS) &&
        !(unit->sheet && text_same(sheet, unit->sheet)))
        unit->sheet = arena_text(journal->arena, sheet);
    unit_gains_sheet(unit, "");
}

static bool capture(struct skirmish *skirmish, struct unit *unit, struct unit *gun)
{
    if (gun->kind != KIND_GUN)
        return journal_fail(&skirmish->journal, "target", MSG("%s is no gun", gun->thing.id));
    unit_acts(skirmish, unit);
    journal_fire(&skirmish->journal, VERB_CAPTURE);
    gun->captured = unit->thing.side != gun->thing.side;
    if (gun->captured && !gun->was_captured)
        score_award(skirmish, gun->thing.side, DEED_GUN_LOST, true,
                    MSG("%s captured %s", thing_label(&unit->thing), thing_label(&gun->thing)));
    gun->was_captured = gun->was_captured || gun->captured;
    return true;
}

static void take(struct skirmish *skirmish, struct unit *unit, struct objective *objective)
{
    unit_acts(skirmish, unit);
    journal_fire(&skirmish->journal, VERB_TAKE);
    objective->holder = unit->thing.side;
    objective->was_taken_by[unit->thing.side->place] = true;
}

/* The events that only note something. */
static bool apply_note(struct skirmish *skirmish, int verb, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    if (verb == VERB_FETCH && unit->kind != KIND_GUN)
        return journal_fail(journal, "unit", MSG("%s is no gun", unit->thing.id));
    if (verb == VERB_FORM && unit->kind > KIND_SQUAD && event_states(journal, "formation"))
        return journal_fail(journal, "formation", MSG("only infantry has a formation"));
    journal_fire(journal, verb);
    if (verb == VERB_FORM || verb == VERB_UMPIRE)
        things_fill(journal, unit);
    if ((verb == VERB_DRAW || verb == VERB_LOSS) && unit->kind != KIND_CAVALRY) {
        tally_add_losses(skirmish, unit);
        unit_notes_breaking(skirmish, unit);
    }
    unit->fetches += verb == VERB_FETCH;
    unit->must_retire = unit->must_retire && verb != VERB_RETIRE;
    return true;
}

static bool apply_event(struct skirmish *skirmish, int verb, struct unit *unit, struct unit *target)
{
    static bool (*const with_target[TRIGGER_ACT])(struct skirmish *, struct unit *, struct unit *) = {
        [VERB_SHOTS] = skirmish_fire,  [VERB_VOLLEY] = skirmish_fire,     [VERB_CANNON] = skirmish_fire,
        [VERB_MELEE] = skirmish_melee, [VERB_INTERCEPT] = skirmish_melee, [VERB_CHARGE] = skirmish_charge,
        [VERB_MERGE] = skirmish_merge, [VERB_CAPTURE] = capture};
    struct journal *journal = &skirmish->journal;
    if (with_target[verb])
        return with_target[verb](skirmish, unit, target);
    switch (verb) {
    case VERB_SPLIT:
        return skirmish_split(skirmish, unit);
    case VERB_TAKE:
        take(skirmish, unit, event_thing(journal, "objective"));
        return true;
    case VERB_ORDER:
        unit_takes_order(skirmish, unit);
        return true;
    case VERB_DISOBEY:
        unit_disobeys(skirmish, unit);
        return true;
    case VERB_ROUT:
        unit->commander_down = event_truth(journal, "commander", false) || unit->commander_down;
        unit_routs(skirmish, unit);
        return true;
    case VERB_RALLY:
        unit_rallies(skirmish, unit);
        return true;
    case VERB_RETURN:
        (unit->kind == KIND_CAVALRY ? unit_rallies : unit_returns)(skirmish, unit);
        return true;
    default:
        return apply_note(skirmish, verb, unit);
    }
}

static bool apply(struct journal *journal, const struct statement *statement)
{
    struct skirmish *skirmish = (struct skirmish *)journal;
    int verb = statement->verb->code;
    if (statement->verb->role == ROLE_SETUP)
        return skirmish_set_up(skirmish, verb);
    struct unit *unit = event_thing(journal, "unit");
    skirmish->time = statement_item(statement, "time")->number;
    if (control_sheet.own_verbs & ON(verb))
        note_sheet(journal, unit);
    skirmish_close_routs(skirmish);
    return apply_event(skirmish, verb, unit, event_thing(journal, "target"));
}

/* A row without a number is one volley, round or loss, unless its draws tell. */
static void complete(struct event *event)
{
    const struct statement *statement = event->statement;
    int place = verb_find_field(statement->verb, "number");
    if (place >= 0 && !(event->stated >> place & 1) && !statement_item(statement, "drawn")) {
        event->values[place] = value_number(1);
        event->stated |= UINT32_C(1) << place;
    }
}

static bool is_other_than(const void *unit, size_t status)
{
    return ((const struct unit *)unit)->status != (int)status;
}

static const struct thing_table units = {
    "units", TYPE_UNIT,
    COLUMNS({"id"}, {"name"}, {"side"}, {"kind"}, {"morale"}, {"status"}, {"formation"}, {"standing"}, {"losses"},
            {"rout_number"}, {"carried", .name_kind = "book"}, {"rounds_left"}, {"charges_left"}, {"captured"},
            {"task", true}, {"ground", true}, {"umpire", true}, {"men", true}),
    is_other_than, STATUS_MERGED};
static const struct thing_table objectives = {"objectives", TYPE_OBJECTIVE, COLUMNS({"id"}, {"name"}, {"holder"})};
static const struct thing_table sides = {"sides", TYPE_SIDE, COLUMNS({"side"}, {"score"})};

static void finish(struct journal *journal)
{
    struct skirmish *skirmish = (struct skirmish *)journal;
    skirmish->is_over = true;
    skirmish_close_routs(skirmish);
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        tally_settle(skirmish, unit);
        unit_stands(skirmish, unit);
        if (unit->task >= 0)
            journal_fire_at(journal, TRIGGER_ORDER_END, unit->order);
    }
    /* Where there was nothing to note, nothing is lacking. */
    if (!(journal->seen_events & ON(VERB_MELEE)))
        journal->seen_events |= ON(VERB_RETIRE);
    if (!(journal->seen_events & ON(VERB_LOSS)))
        journal->seen_events |= ON(VERB_DRAW);
    skirmish_muster(skirmish);
    score_close(skirmish);
    tables_add_things(journal, &units);
    tables_add_things(journal, &objectives);
    score_list(skirmish);
    tables_add_things(journal, &sides);
    tables_add_turn(journal, "time");
}

static const struct message *name_turn(const struct journal *journal, int turn, struct arena *arena)
{
    (void)journal;
    return message_keep(arena, MSG_IN("time", "%02d:%02d", turn / 100, turn % 100));
}

static const struct journal_form form = {
    .size = sizeof(struct skirmish),
    .thing_sizes = {[TYPE_SIDE] = sizeof(struct side),
                    [TYPE_UNIT] = sizeof(struct unit),
                    [TYPE_OBJECTIVE] = sizeof(struct objective)},
    .optional_events = ON(VERB_ORDER) | ON(VERB_DRAW) | ON(VERB_RETIRE),
    .dispute_trigger = TRIGGER_DISPUTE,
    .name_turn = name_turn,
    .complete = complete,
    .apply = apply,
    .finish = finish,
};

static void *create(const struct game_kind *kind, struct errors *errors, bool is_secret)
{
    (void)is_secret;
    return journal_create(kind, &form, errors);
}

static const char *const verb_names[] = {
    [VERB_KEPT] = "kept",           [VERB_SIDE] = "side",       [VERB_CHIEF] = "chief",
    [VERB_OBJECTIVE] = "objective", [VERB_UNIT] = "unit",       [VERB_UMPIRE] = "umpire",
    [VERB_ORDER] = "order",         [VERB_RETURN] = "return",   [VERB_SPLIT] = "split",
    [VERB_MERGE] = "merge",         [VERB_FORM] = "form",       [VERB_JOIN] = "join",
    [VERB_FETCH] = "fetch",         [VERB_SHOTS] = "shots",     [VERB_VOLLEY] = "volley",
    [VERB_CANNON] = "cannon",       [VERB_CHARGE] = "charge",   [VERB_MELEE] = "melee",
    [VERB_INTERCEPT] = "intercept", [VERB_DRAW] = "draw",       [VERB_LOSS] = "loss",
    [VERB_RETIRE] = "retire",       [VERB_PURSUE] = "pursue",   [VERB_ROUT] = "rout",
    [VERB_RALLY] = "rally",         [VERB_CAPTURE] = "capture", [VERB_TAKE] = "take",
    [VERB_DISOBEY] = "disobey",     [VERB_SCORE] = "score"};

static bool complete_kind(struct game_kind *kind, struct errors *errors)
{
    journal_complete(kind, &skirmish_vocabulary);
    kind->grammar->sheet = &control_sheet;
    /* A sheet may be kept for a unit that no roster declares. */
    kind->verbs[game_file_find_verb(kind->file, "kept")->verb.code].fields[0].names = 0;
    return game_number_verbs(kind, verb_names, COUNT_OF(verb_names), errors);
}

const struct game_board skirmish_board = {
    .name = "delaguerre",
    .complete = complete_kind,
    .drawing = &skirmish_game_drawing,
    .create = create,
    .apply = journal_apply,
    .turn_of = journal_turn_of,
    JOURNAL_FUNCTIONS,
};
