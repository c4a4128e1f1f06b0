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
static void measure_shelter(struct battle *battle, struct attack *attack, doubt estimate)
{
    struct journal *journal = &battle->journal;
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
        inside = value_or(inside, value_resting_on(holds, either_doubt(town->thing.estimate, estimate)));
    }
    if (attack->town)
        attack->inside = inside;
}

static void measure(struct battle *battle, struct unit *unit)
{
    struct attack *attack = &unit->attack;
    doubt estimate = flank_doubt_of_places(unit, attack->target);
    attack->is_measured = true;
    attack->own_base = unit->base;
    attack->target_base = attack->target->base;
    attack->contact = footprint_contact(&attack->own_base, &attack->target_base, battle->tolerance);
    attack->measured_aspect = value_resting_on(value_choice(attack->contact.aspect), estimate);
    if (attack->contact.rival != ASPECT_NONE)
        attack->rival_aspect = value_choice(attack->contact.rival);
    attack->gap = flank_length(attack->contact.gap.length, estimate);
    attack->overlap = flank_length(attack->contact.overlap, estimate);
    measure_shelter(battle, attack, estimate);
}

void flank_attack(struct battle *battle, struct unit *unit, struct unit *target)
{
    struct journal *journal = &battle->journal;
    /* Contact may be noted as it is made, and again when the combat is fought. */
    if (unit->attack.target != target || target->tested || unit->attack.square_tried)
        flank_end_attack(battle, unit);
    unit->stirred = true;
    doubt no_aspect =
        journal_doubt(journal, MSG("\"aspect\" for the attack of %s, or the places of both units", unit->thing.id));
    struct value inside = value_truth(false);
    if (target->buildings)
        inside = value_maybe(journal_doubt(
            journal, MSG("\"inside\" for the attack of %s, or the perimeter of the town", unit->thing.id)));
    unit->attack = (struct attack){
        .target = target,
        .occasion = journal->now,
        .stated_aspect = event_value(journal, "aspect", value_none()),
        .measured_aspect = journal_unknown(journal, TYPE_ASPECT, no_aspect),
        .rival_aspect = value_none(),
        .gap = value_none(),
        .overlap = value_none(),
        .own_order = unit->order,
        .target_formation = target->formation,
        .target_deployed = target->deployed,
        .inside = event_value(journal, "inside", inside),
        .obstacle = event_truth(journal, "obstacle", false),
        .failed = value_truth(false),
        .order_at_test = target->order,
        .losses = value_none(),
    };
    if (flank_is_placed(unit) && flank_is_placed(target))
        measure(battle, unit);
    battle->attacker = unit;
    journal_fire(journal, VERB_ATTACK);
    flank_note_action(battle, unit, target);
    battle->attacker = NULL;
}

/* Of the attacks on a unit, the one that the rule set ranks highest for this line; NULL if there is none. */
static struct unit *find_attacker(struct journal *journal, const struct unit *target, const char *rank_name)
{
    struct unit *best = NULL;
    struct value best_rank = value_none();
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (unit->attack.target != target)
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
    struct unit *attacker = event_thing(journal, "attacker");
    if (attacker && attacker->attack.target != unit)
        return journal_fail(journal, "attacker", MSG("%s is not attacking %s", attacker->thing.id, unit->thing.id));
    if (!event_states(journal, "roll") && !event_states(journal, "result"))
        return errors_add(journal->errors, journal->now.at, MSG("\"response\" needs a \"roll\" or a \"result\""));
    battle->attacker = attacker = attacker ? attacker : find_attacker(journal, unit, "response_rank");
    journal_fire(journal, VERB_RESPONSE);
    flank_note_action(battle, unit, attacker);
    if (attacker) {
        attacker->attack.failed = journal_ask(journal, "test_failed", TYPE_TRUTH, NULL);
        attacker->attack.order_at_test = unit->order;
        attacker->attack.tested = true;
    }
    unit->order = journal_ask(journal, "order_after_test", TYPE_ORDER, NULL);
    if (attacker && event_choice(journal, "order", ORDER_GOOD) == ORDER_ROUTED) {
        attacker->attack.target_routed = true;
        attacker->attack.losses =
            number_unknown(journal_doubt(journal, MSG("a \"rout\" of %s with its \"losses\"", unit->thing.id)));
    }
    unit->tested = true;
    battle->attacker = NULL;
    return true;
}

bool flank_form_square(struct battle *battle, struct unit *unit)
{
    struct journal *journal = &battle->journal;
    if (unit->arm != ARM_INFANTRY)
        return journal_fail(journal, "unit",
                            MSG("only infantry forms a square, and %s is %s", unit->thing.id,
                                choice_message(journal, TYPE_ARM, unit->arm, journal->arena)));
    battle->attacker = find_attacker(journal, unit, "square_rank");
    journal_fire(journal, VERB_SQUARE);
    flank_note_action(battle, unit, battle->attacker);
    battle->attacker = NULL;
    for (struct unit *other = things_first(journal, TYPE_UNIT); other; other = other->thing.next)
        other->attack.square_tried |= other->attack.target == unit;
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
    unit->order = value_choice(ORDER_ROUTED);
    flank_overtake(battle, unit);
    for (struct unit *other = things_first(journal, TYPE_UNIT); other; other = other->thing.next) {
        if (other->attack.target == unit) {
            other->attack.target_routed = true;
            other->attack.losses = event_value(journal, "losses", unstated);
        }
    }
}

void flank_end_attack(struct battle *battle, struct unit *unit)
{
    if (!unit->attack.target)
        return;
    battle->attacker = unit;
    journal_fire_at(&battle->journal, TRIGGER_ATTACK_END, unit->attack.occasion);
    battle->attacker = NULL;
    unit->attack.target = NULL;
}
