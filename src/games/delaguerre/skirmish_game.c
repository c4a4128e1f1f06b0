/* Hands each statement to the part of the game that applies it. */
#include "games/delaguerre/skirmish.h"
#include "games/model/apply.h"
#include "games/model/facts.h"
#include "games/model/tables.h"
#include "record/sheet_form.h"

static void note_sheet(struct journal *journal, struct unit *unit)
{
    const char *sheet = event_text(journal, sheet_key);
    const char *own = get_text(unit, UNIT_OWN_SHEET);
    if (sheet && (!own || (journal->event.statement->verb->code == VERB_LOSS && !text_same(sheet, own))))
        set_text(unit, UNIT_OWN_SHEET, arena_text(journal->arena, sheet));
    unit_gains_sheet(unit, "");
}

static bool capture(struct skirmish *skirmish, struct unit *unit, struct unit *gun)
{
    if (get_choice(gun, UNIT_KIND) != KIND_GUN)
        return journal_fail(&skirmish->journal, "target", MSG("%s is no gun", gun->thing.id));
    unit_acts(skirmish, unit);
    journal_fire(&skirmish->journal, VERB_CAPTURE);
    set_truth(gun, UNIT_CAPTURED, get_side(unit) != get_side(gun));
    if (get_truth(gun, UNIT_CAPTURED) && !get_truth(gun, UNIT_WAS_CAPTURED))
        score_award(skirmish, get_side(gun), DEED_GUN_LOST, true,
                    MSG("%s captured %s", thing_label(&unit->thing), thing_label(&gun->thing)));
    set_true_if(gun, UNIT_WAS_CAPTURED, get_truth(gun, UNIT_CAPTURED));
    return true;
}

static void take(struct skirmish *skirmish, struct unit *unit, struct objective *objective)
{
    unit_acts(skirmish, unit);
    journal_fire(&skirmish->journal, VERB_TAKE);
    set_thing(objective, OBJECTIVE_HOLDER, get_side(unit));
    objective->was_taken_by[get_side(unit)->place] = true;
}

/* The events that only note something. */
static bool apply_note(struct skirmish *skirmish, int verb, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    if (verb == VERB_FETCH && get_choice(unit, UNIT_KIND) != KIND_GUN)
        return journal_fail(journal, "unit", MSG("%s is no gun", unit->thing.id));
    if (verb == VERB_FORM && get_choice(unit, UNIT_KIND) > KIND_SQUAD && event_states(journal, "formation"))
        return journal_fail(journal, "formation", MSG("only infantry has a formation"));
    effects_judge(journal);
    if ((verb == VERB_DRAW || verb == VERB_LOSS) && get_choice(unit, UNIT_KIND) != KIND_CAVALRY) {
        tally_add_losses(skirmish, unit);
        unit_notes_breaking(skirmish, unit);
    }

    return true;
}

static bool apply_event(struct skirmish *skirmish, int verb, struct unit *unit, struct unit *target)
{
    static bool (*const with_target[LIMIT_TRIGGERS])(struct skirmish *, struct unit *, struct unit *) = {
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
        set_true_if(unit, UNIT_COMMANDER_DOWN, event_truth(journal, "commander", false));
        unit_routs(skirmish, unit);
        return true;
    case VERB_RALLY:
        unit_rallies(skirmish, unit);
        return true;
    case VERB_RETURN:
        (get_choice(unit, UNIT_KIND) == KIND_CAVALRY ? unit_rallies : unit_returns)(skirmish, unit);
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
    set_number(skirmish, GAME_TIME, statement_item(statement, "time")->number);
    if (control_sheet.own_verbs & ON(verb))
        note_sheet(journal, unit);
    skirmish_close_routs(skirmish);
    return apply_event(skirmish, verb, unit, event_thing(journal, "target"));
}

static bool is_other_than(const void *unit, size_t status)
{
    return get_choice(unit, UNIT_STATUS) != (int)status;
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
    set_truth(skirmish, GAME_IS_OVER, true);
    skirmish_close_routs(skirmish);
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        tally_settle(skirmish, unit);
        unit_stands(skirmish, unit);
        if (get_choice(unit, UNIT_TASK) >= 0)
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

static const struct used_attribute attributes[] = {SKIRMISH_ATTRIBUTES(OWN_ATTRIBUTE, SHARED_ATTRIBUTE){0}};

static const struct journal_board board = {
    .size = sizeof(struct skirmish),
    .thing_sizes = {[TYPE_UNIT] = sizeof(struct unit), [TYPE_OBJECTIVE] = sizeof(struct objective)},
    .attributes = attributes,
    .unjudged_verbs = WORDS("kept", "side", "chief", "objective", "unit", "score"),
    .facts = skirmish_facts,
    .asked_names = skirmish_asked_names,
    .other_needs = WORDS("umpires", "chiefs"),
    .sheet = &control_sheet,
    .name_turn = name_turn,
    .apply = apply,
    .finish = finish,
};

static bool complete(struct game_kind *kind, struct errors *errors)
{
    if (!journal_complete(kind, &board, errors))
        return false;
    /* Its units are not looked up, for they may be declared later. */
    kind->verbs[game_file_find_verb(kind->file, control_sheet.keeping_verb) - kind->file->verbs].fields[0].names = 0;
    return true;
}

const struct game_board skirmish_board = {
    .name = "delaguerre",
    .base = "delaguerre",
    .complete = complete,
    .drawing = &skirmish_game_drawing,
    .create = journal_create,
    .apply = journal_apply,
    .stops_before = journal_stops_before,
    JOURNAL_BOARD,
};
