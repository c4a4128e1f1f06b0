/* Keeps the clock, and hands each statement to the part of the game that applies it. */
#include "games/flank/battle.h"
#include "games/model/apply.h"

#include <math.h>

/* An attack by a side other than `mover` that has had no test yet goes on; with NULL, none does. */
static void end_combat(struct battle *battle, const struct thing *mover)
{
    struct journal *journal = &battle->journal;
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        const struct unit *target = get_thing(unit, UNIT_DEFENDER);
        if (target &&
            (!mover || get_side(unit) == mover || get_truth(target, UNIT_TESTED) || get_truth(unit, UNIT_SQUARE_TRIED)))
            flank_end_attack(battle, unit);
    }
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next)
        set_truth(unit, UNIT_TESTED, false);
}

static void end_phase(struct battle *battle, bool ends_turn)
{
    struct journal *journal = &battle->journal;
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        set_truth(unit, UNIT_MOVED, false);
        set_truth(unit, UNIT_STIRRED, get_truth(unit, UNIT_STIRRED) && !ends_turn);
        unit->way = NULL;
        unit->way_count = 0;
        if (get_choice(battle, GAME_PHASE) == PHASE_FIRE && get_side(unit) == get_thing(battle, GAME_PHASING_SIDE))
            set_value(unit, UNIT_OPPORTUNITY_TURN, value_none());
    }
}

static bool advance_clock(struct battle *battle, bool is_turn)
{
    struct journal *journal = &battle->journal;
    int turn = journal->now.turn;
    journal->now.turn = get_number(battle, GAME_TURN);
    if (is_turn && turn == 0)
        return journal_fail(journal, "number", MSG("turns are counted from 1"));
    if (is_turn && turn <= get_number(battle, GAME_TURN))
        return journal_fail(journal, "number",
                            MSG("turn %d cannot follow turn %d", turn, get_number(battle, GAME_TURN)));
    if (turn == 0)
        return errors_add(journal->errors, journal->now.at, MSG("\"phase\" needs a \"turn\" before it"));
    /* Contact may be noted as it is made, and the test only in the combat phase. */
    int phase = event_choice(journal, "kind", PHASE_NONE);
    if (is_turn || get_choice(battle, GAME_PHASE) == PHASE_COMBAT)
        end_combat(battle, NULL);
    else if (phase == PHASE_MOVEMENT)
        end_combat(battle, event_thing(journal, "side"));
    end_phase(battle, is_turn);
    if (is_turn)
        battle->actions = (struct listing){0};
    journal->now.turn = turn;
    set_number(battle, GAME_TURN, turn);
    set_choice(battle, GAME_PHASE, phase);
    set_thing(battle, GAME_PHASING_SIDE, event_thing(journal, "side"));
    journal_fire(journal, VERB_PHASE);
    return true;
}

static bool lay_table(struct battle *battle)
{
    struct journal *journal = &battle->journal;
    double width = flank_decimal(journal, "width", 0);
    double depth = flank_decimal(journal, "depth", 0);
    if (width <= 0 || depth <= 0)
        return journal_fail(journal, width <= 0 ? "width" : "depth", MSG("the sides of a table must be above 0"));
    battle->table_width = width;
    battle->table_depth = depth;
    return true;
}

static bool check_in_play(struct journal *journal, const char *field)
{
    const struct unit *unit = event_thing(journal, field);
    return !unit || get_number(unit, UNIT_REMOVED_ON_LINE) == 0 ||
           journal_fail(journal, field,
                        MSG("%s was removed on line %d", unit->thing.id, get_number(unit, UNIT_REMOVED_ON_LINE)));
}

static bool check_enemies(struct journal *journal)
{
    const struct thing *unit = event_thing(journal, "unit");
    const struct thing *target = event_thing(journal, "target");
    return !unit || !target || get_side(target) != get_side(unit) ||
           journal_fail(journal, "target", MSG("%s and %s are on the same side", unit->id, target->id));
}

static bool apply_event(struct battle *battle, int verb, struct unit *unit, struct unit *target)
{
    struct journal *journal = &battle->journal;
    if (!check_in_play(journal, "unit") || !check_in_play(journal, "target") || !check_enemies(journal))
        return false;
    switch (verb) {
    case VERB_MOVE:
        return flank_move(battle, unit);
    case VERB_SET:
        return flank_set(battle, unit);
    case VERB_RESPONSE:
        return flank_respond(battle, unit);
    case VERB_SQUARE:
        return flank_form_square(battle, unit);
    case VERB_FIRE:
        return target && flank_fire(battle, unit, target);
    case VERB_ATTACK:
        flank_attack(battle, unit, target);
        return true;
    case VERB_ROUT:
        flank_rout(battle, unit);
        return true;
    case VERB_REMOVE:
        journal_fire(journal, verb);
        set_number(unit, UNIT_REMOVED_ON_LINE, journal->now.at.line);
        flank_overtake(battle, unit);
        return true;
    default:
        effects_judge(journal);
        return true;
    }
}

static bool apply(struct journal *journal, const struct statement *statement)
{
    struct battle *battle = (struct battle *)journal;
    int verb = statement->verb->code;
    if (get_truth(battle, GAME_UNFINISHED))
        return errors_add(journal->errors, statement->at, MSG("nothing may follow \"unfinished\""));
    switch (verb) {
    case VERB_TABLE:
        return lay_table(battle);
    case VERB_TOWN:
        return flank_declare_town(battle, event_thing(journal, "id"));
    case VERB_UNIT:
        return flank_declare_unit(battle, event_thing(journal, "id"));
    case VERB_TURN:
    case VERB_PHASE:
        return advance_clock(battle, verb == VERB_TURN);
    default:
        return apply_event(battle, verb, event_thing(journal, "unit"), event_thing(journal, "target"));
    }
}

/* 0 if the rule set has no such number, or a negative one. */
static double ask_size(struct journal *journal, const char *name)
{
    struct value size = journal_ask(journal, name, TYPE_NUMBER, NULL);
    if (size.presence != VALUE_PRESENT || size.missing)
        return 0;
    return fmax(0, (double)size.least.numerator / size.least.denominator);
}

static bool start(struct journal *journal, struct position at)
{
    (void)at;
    struct battle *battle = (struct battle *)journal;
    battle->tolerance = ask_size(journal, "tolerance");
    battle->cone_degrees = fmin(90, ask_size(journal, "cone_degrees"));
    battle->opportunity_range = ask_size(journal, "opportunity_range");
    return true;
}

static void finish(struct journal *journal)
{
    end_combat((struct battle *)journal, NULL);
    flank_list_position((struct battle *)journal);
}

static const struct used_attribute attributes[] = {FLANK_ATTRIBUTES(OWN_ATTRIBUTE, SHARED_ATTRIBUTE){0}};

static const struct journal_board board = {
    .size = sizeof(struct battle),
    .thing_sizes = {[TYPE_UNIT] = sizeof(struct unit), [TYPE_TOWN] = sizeof(struct town)},
    .attributes = attributes,
    .unjudged_verbs = WORDS("table", "side", "town", "unit", "turn"),
    .facts = flank_facts,
    .asked_names = flank_asked_names,
    .apply = apply,
    .start = start,
    .finish = finish,
};

static bool complete(struct game_kind *kind, struct errors *errors)
{
    return journal_complete(kind, &board, errors);
}

const struct game_board flank_board = {
    .name = "flank",
    .base = "flank",
    .complete = complete,
    .drawing = &flank_game_drawing,
    .create = journal_create,
    .apply = journal_apply,
    .stops_before = journal_stops_before,
    JOURNAL_BOARD,
};
