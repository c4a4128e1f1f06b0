/* An attack, and the tests that follow from it. */
#include "games/flank/battle.h"
#include "rules/eval/number.h"

static bool stands_in(const struct footprint *base, const struct town *town)
{
    for (int corner = 0; corner < CORNERS; corner++) {
        struct segment edge = {footprint_corner(base, corner), footprint_corner(base, corner + 1)};
        if (perimeter_holds(&town->perimeter, edge) || perimeter_clearance(&town->perimeter, edge) == 0)
            return true;
    }
    return false;
}

/* Whether the attacked edge lies in a town. Away from every town that is drawn, the record's word stands. */
static void measure_shelter(struct battle *battle, struct unit *unit, doubt estimate)
{
    struct journal *journal = &battle->journal;
    struct attack *attack = &unit->attack;
    struct value inside = value_truth(false);
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        double clearance = perimeter_clearance(&town->perimeter, attack->contact.edge);
        bool is_close = clearance == 0 || clearance < battle->tolerance;
        if (!is_close && !stands_in(&attack->target_base, town))
            continue;
        struct value holds = value_truth(perimeter_holds(&town->perimeter, attack->contact.edge));
        if (is_close)
            holds.estimate = journal_doubt(
                journal, MSG("whether an edge at the perimeter of %s lies inside it", thing_label(&town->thing)));
        attack->town = value_is_true(inside) ? attack->town : town;
        inside = value_or(inside, value_resting_on(holds, either_doubt(get_estimate(town), estimate)));
    }
    if (attack->town)
        set_value(unit, UNIT_MEETS_PERIMETER, inside);
}

static void measure(struct battle *battle, struct unit *unit, const struct unit *target)
{
    struct attack *attack = &unit->attack;
    doubt estimate = flank_doubt_of_places(unit, target);
    set_truth(unit, UNIT_ATTACK_IS_MEASURED, true);
    attack->own_base = unit->base;
    attack->target_base = target->base;
    attack->contact = footprint_contact(&attack->own_base, &attack->target_base, battle->tolerance);
    set_value(unit, UNIT_MEASURED_ASPECT, value_resting_on(value_choice(attack->contact.aspect), estimate));
    if (attack->contact.rival != ASPECT_NONE)
        set_value(unit, UNIT_RIVAL_ASPECT, value_choice(attack->contact.rival));
    set_value(unit, UNIT_GAP, flank_length(attack->contact.gap.length, estimate));
    set_value(unit, UNIT_OVERLAP, flank_length(attack->contact.overlap, estimate));
    measure_shelter(battle, unit, estimate);
}

static void begin_attack(struct journal *journal, struct unit *unit, const struct unit *target)
{
    doubt no_aspect =
        journal_doubt(journal, MSG("\"aspect\" for the attack of %s, or the places of both units", unit->thing.id));
    struct value inside = value_truth(false);
    if (get_truth(target, UNIT_BUILDINGS))
        inside = value_maybe(journal_doubt(
            journal, MSG("\"inside\" for the attack of %s, or the perimeter of the town", unit->thing.id)));
    unit->attack = (struct attack){journal->now};
    for (int attribute = UNIT_DEFENDER; attribute <= UNIT_RECALLED; attribute++)
        reset_attribute(unit, attribute);
    set_thing(unit, UNIT_DEFENDER, target);
    set_value(unit, UNIT_MEASURED_ASPECT, journal_unknown(journal, TYPE_ASPECT, no_aspect));
    set_value(unit, UNIT_ORDER_AT_ATTACK, get_value(unit, UNIT_ORDER));
    set_value(unit, UNIT_MEETS_FORMATION, get_value(target, UNIT_FORMATION));
    set_value(unit, UNIT_MEETS_DEPLOYED, get_value(target, UNIT_DEPLOYED));
    set_value(unit, UNIT_MEETS_PERIMETER, inside);
    set_value(unit, UNIT_DEFENDER_ORDER, get_value(target, UNIT_ORDER));
    effects_take(journal);
}

void flank_attack(struct battle *battle, struct unit *unit, struct unit *target)
{
    struct journal *journal = &battle->journal;
    /* Contact may be noted as it is made, and again when the combat is fought. */
    if (get_truth(target, UNIT_TESTED) || get_thing(unit, UNIT_DEFENDER) != target ||
        get_truth(unit, UNIT_SQUARE_TRIED))
        flank_end_attack(battle, unit);
    begin_attack(journal, unit, target);
    if (flank_is_placed(unit) && flank_is_placed(target))
        measure(battle, unit, target);
    set_thing(battle, GAME_ATTACKER, unit);
    journal_fire(journal, VERB_ATTACK);
    flank_note_action(battle, unit, target);
    set_thing(battle, GAME_ATTACKER, NULL);
}

/* Of the attacks on a unit, the one that the rule set ranks highest for this line; NULL if there is none. */
static struct unit *find_attacker(struct journal *journal, const struct unit *target, const char *rank_name)
{
    struct unit *best = NULL;
    struct value best_rank = value_none();
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (get_thing(unit, UNIT_DEFENDER) != target)
            continue;
        struct value rank = journal_ask(journal, rank_name, TYPE_NUMBER, unit);
        if (!best || value_is_true(number_is_under(best_rank, rank))) {
            best = unit;
            best_rank = rank;
        }
    }
    return best;
}

bool flank_respond(struct battle *battle, struct unit *unit)
{
    struct journal *journal = &battle->journal;
    struct value order = get_value(unit, UNIT_ORDER);
    struct unit *attacker = event_thing(journal, "attacker");
    if (attacker && get_thing(attacker, UNIT_DEFENDER) != unit)
        return journal_fail(journal, "attacker", MSG("%s is not attacking %s", attacker->thing.id, unit->thing.id));
    if (!event_states(journal, "roll") && !event_states(journal, "result"))
        return errors_add(journal->errors, journal->now.at, MSG("\"response\" needs a \"roll\" or a \"result\""));
    attacker = attacker ? attacker : find_attacker(journal, unit, "response_rank");
    set_thing(battle, GAME_ATTACKER, attacker);
    journal_fire(journal, VERB_RESPONSE);
    flank_note_action(battle, unit, attacker);
    if (attacker) {
        set_value(attacker, UNIT_DEFENDER_FAILED, journal_ask(journal, "test_failed", TYPE_TRUTH, NULL));
        set_value(attacker, UNIT_DEFENDER_ORDER, order);
        set_truth(attacker, UNIT_ANSWERED, true);
    }
    set_value(unit, UNIT_ORDER, journal_ask(journal, "order_after_test", TYPE_ORDER, NULL));
    if (attacker && event_choice(journal, "order", ORDER_GOOD) == ORDER_ROUTED) {
        set_truth(attacker, UNIT_DEFENDER_ROUTED, true);
        set_value(attacker, UNIT_DEFENDER_LOSSES,
                  number_unknown(journal_doubt(journal, MSG("a \"rout\" of %s with its \"losses\"", unit->thing.id))));
    }

    set_thing(battle, GAME_ATTACKER, NULL);
    return true;
}

bool flank_form_square(struct battle *battle, struct unit *unit)
{
    struct journal *journal = &battle->journal;
    if (get_choice(unit, UNIT_ARM) != ARM_INFANTRY)
        return journal_fail(journal, "unit",
                            MSG("only infantry forms a square, and %s is %s", unit->thing.id,
                                choice_message(journal, TYPE_ARM, get_choice(unit, UNIT_ARM), journal->arena)));
    set_thing(battle, GAME_ATTACKER, find_attacker(journal, unit, "square_rank"));
    journal_fire(journal, VERB_SQUARE);
    flank_note_action(battle, unit, get_thing(battle, GAME_ATTACKER));
    set_thing(battle, GAME_ATTACKER, NULL);
    for (struct unit *other = things_first(journal, TYPE_UNIT); other; other = other->thing.next)
        set_true_if(other, UNIT_SQUARE_TRIED, get_thing(other, UNIT_DEFENDER) == unit);
    if (event_choice(journal, "result", RESULT_FAILED) == RESULT_PASSED)
        flank_change_formation(battle, unit, value_choice(FORMATION_SQUARE));
    return true;
}

void flank_rout(struct battle *battle, struct unit *unit)
{
    struct journal *journal = &battle->journal;
    struct value unstated =
        number_unknown(journal_doubt(journal, MSG("\"losses\" for the rout of %s", unit->thing.id)));
    journal_fire(journal, VERB_ROUT);
    set_choice(unit, UNIT_ORDER, ORDER_ROUTED);
    flank_overtake(battle, unit);
    for (struct unit *other = things_first(journal, TYPE_UNIT); other; other = other->thing.next) {
        if (get_thing(other, UNIT_DEFENDER) == unit) {
            set_truth(other, UNIT_DEFENDER_ROUTED, true);
            set_value(other, UNIT_DEFENDER_LOSSES, event_value(journal, "losses", unstated));
        }
    }
}

void flank_end_attack(struct battle *battle, struct unit *unit)
{
    if (!get_thing(unit, UNIT_DEFENDER))
        return;
    set_thing(battle, GAME_ATTACKER, unit);
    journal_fire_at(&battle->journal, TRIGGER_ATTACK_END, unit->attack.occasion);
    set_thing(battle, GAME_ATTACKER, NULL);
    set_thing(unit, UNIT_DEFENDER, NULL);
}
