/* Fire, melees and cavalry charges. What each is worth comes from the rule set. */
#include "games/delaguerre/skirmish.h"
#include "rules/eval/number.h"

static bool check_enemies(struct journal *journal, const struct unit *unit, const struct unit *target)
{
    return get_side(unit) != get_side(target) ||
           journal_fail(journal, "target", MSG("%s and %s are of the same side", unit->thing.id, target->thing.id));
}

static const char *describe_target(struct journal *journal, bool is_cannon)
{
    static const char *const targets[][2] = {
        [EXPOSURE_LINE] = {"at a line in the open", "at the flank of a line in the open"},
        [EXPOSURE_OPEN] = {"at open order", "at the flank of open order"},
        [EXPOSURE_SQUARE] = {"at a square", "at the flank of a square"},
        [EXPOSURE_CREW] = {"at a gun's crew", "at the flank of a gun's crew"},
        [EXPOSURE_COVER] = {"at a unit in cover", "at the flank of a unit in cover"},
        [EXPOSURE_FLANK] = {"at the flank or rear", "at the flank or rear"},
        [EXPOSURE_HORSE] = {"at cavalry", "at cavalry"},
    };
    if (!journal_affirms(journal, "fire_may_count", NULL))
        return "that did not count";
    int exposure = value_sole_choice(journal_ask(journal, "target_exposure", TYPE_EXPOSURE, NULL));
    return exposure < 0 || exposure > EXPOSURE_HORSE
               ? NULL
               : targets[exposure][is_cannon && journal_affirms(journal, "enfilade", NULL)];
}

static struct cause describe_fire(struct journal *journal, int verb, struct value count)
{
    static const struct cause shots = {"shot", "shots"};
    static const struct cause volleys = {"volley", "volleys"};
    static const struct cause rounds[] = {
        {"round", "rounds"}, {"round of canister", "rounds of canister"}, {"ball", "balls"}};
    int load = verb == VERB_CANNON ? value_sole_choice(journal_ask(journal, "load_fired", TYPE_LOAD, NULL)) : -1;
    struct cause cause = verb == VERB_SHOTS    ? shots
                         : verb == VERB_VOLLEY ? volleys
                                               : rounds[load + 1 < (int)COUNT_OF(rounds) ? load + 1 : 0];
    cause.circumstance = describe_target(journal, verb == VERB_CANNON);
    cause.count = count;
    return cause;
}

/* Where the sheet may go either way because of something that has its own finding, so may the losses. */
static void inflict(struct skirmish *skirmish, struct unit *unit, struct unit *attacker, struct cause cause,
                    struct value losses, bool is_optional)
{
    struct journal *journal = &skirmish->journal;
    if (get_choice(unit, UNIT_KIND) == KIND_CAVALRY)
        return;
    doubt cost = journal_doubt(journal, MSG("what each %s costs", MSG_WORD("hit", cause.singular)));
    if (losses.presence != VALUE_PRESENT || losses.least.denominator == 0)
        losses = value_range(0, INT32_MAX, either_doubt(losses.missing, cost));
    if (is_optional)
        losses = number_hull(value_number(0), losses, cost);
    tally_add_cause(skirmish, unit, attacker, cause, losses);
    set_true_if(unit, UNIT_TALLY_IS_LOOSE, is_optional);
}

bool skirmish_fire(struct skirmish *skirmish, struct unit *unit, struct unit *target)
{
    struct journal *journal = &skirmish->journal;
    int verb = journal->event.statement->verb->code;
    if (!check_enemies(journal, unit, target))
        return false;
    if (verb == VERB_CANNON ? get_choice(unit, UNIT_KIND) != KIND_GUN : get_choice(unit, UNIT_KIND) > KIND_SQUAD)
        return journal_fail(
            journal, "unit",
            MSG("%s cannot do that: infantry fires \"shots\" or a \"volley\", and a gun \"cannon\"", unit->thing.id));
    unit_acts(skirmish, unit);
    unit_is_attacked(skirmish, target, unit);
    journal_fire(journal, verb);
    struct value count = event_value(journal, "number", value_number(1));
    struct value losses = number_multiply(count, journal_ask(journal, "losses_per_shot", TYPE_NUMBER, NULL));
    inflict(skirmish, target, unit, describe_fire(journal, verb, count), losses,
            journal_affirms(journal, "fire_is_irregular", NULL));

    if (verb == VERB_CANNON) {
        int rounds = get_number(unit, UNIT_ROUNDS_FIRED);
        set_number(unit, UNIT_ROUNDS_FIRED, rounds < LIMIT_NUMBER ? rounds + count.least.numerator : LIMIT_NUMBER);
    }
    return true;
}

static void engage(const struct skirmish *skirmish, struct unit *unit, struct unit *enemy, bool has_lost,
                   bool goes_back)
{
    set_thing(unit, UNIT_MELEE_ENEMY, enemy);
    set_number(unit, UNIT_MELEE_TIME, skirmish_time(skirmish));
    set_truth(unit, UNIT_BEATEN, has_lost);
    set_truth(unit, UNIT_MUST_RETIRE, goes_back);
    set_truth(unit, UNIT_MET_TARGET, true);
    set_thing(unit, UNIT_LAST_ATTACKER, enemy);
}

static int reverse_of(int result)
{
    return result == RESULT_WON ? RESULT_LOST : result == RESULT_LOST ? RESULT_WON : result;
}

bool skirmish_melee(struct skirmish *skirmish, struct unit *unit, struct unit *target)
{
    static const struct cause fates[] = {{"melee", "melees"},
                                         {"melee", "melees", "won"},
                                         {"melee", "melees", "lost"},
                                         {"melee", "melees", "tied"},
                                         {"interception", "interceptions"}};
    struct journal *journal = &skirmish->journal;
    int verb = journal->event.statement->verb->code;
    if (!check_enemies(journal, unit, target))
        return false;
    if (get_choice(unit, UNIT_KIND) == KIND_CAVALRY)
        return journal_fail(journal, "unit", MSG("%s is cavalry; write \"charge\"", unit->thing.id));
    unit_acts(skirmish, unit);
    unit_is_attacked(skirmish, target, unit);
    journal_fire(journal, verb);
    add_number(unit, UNIT_MELEES_BEGUN, 1);
    set_truth(unit, UNIT_MET_TARGET, true);
    if (journal_affirms(journal, "breaks_square", NULL)) {
        set_truth(target, UNIT_SQUARE_BROKEN, true);
        unit_notes_breaking(skirmish, target);
        if (!event_states(journal, "result"))
            return true;
    }
    struct value losses[] = {journal_ask(journal, "attacker_losses", TYPE_NUMBER, NULL),
                             journal_ask(journal, "defender_losses", TYPE_NUMBER, NULL)};
    bool is_irregular = journal_affirms(journal, "melee_is_irregular", NULL);
    int result = value_sole_choice(journal_ask(journal, "result_taken", TYPE_RESULT, NULL));
    int due = value_sole_choice(journal_ask(journal, "result_due", TYPE_RESULT, NULL));
    int results[] = {result, reverse_of(result)};
    int dues[] = {due, reverse_of(due)};
    struct unit *parties[] = {unit, target};
    for (int i = 0; i < 2; i++) {
        struct cause cause = fates[verb == VERB_INTERCEPT    ? COUNT_OF(fates) - 1
                                   : results[i] > RESULT_TIE ? 0
                                                             : (size_t)(results[i] + 1)];
        cause.count = value_number(1);
        /* The slip may be in the word alone, so the losses of the result that was due fit too. */
        bool is_misjudged = verb == VERB_MELEE && due >= 0 && due != result;
        if (is_misjudged)
            losses[i] =
                number_hull(losses[i], journal_look_up(journal, "melee_losses", TYPE_RESULT, value_choice(dues[i])),
                            journal_doubt(journal, MSG("the true result of the melee")));
        inflict(skirmish, parties[i], parties[1 - i], cause, losses[i], is_irregular);
        set_true_if(parties[i], UNIT_TALLY_IS_LOOSE, is_misjudged);
        engage(skirmish, parties[i], parties[1 - i], results[i] == RESULT_LOST,
               results[i] == RESULT_LOST || (i == 0 && result == RESULT_TIE));
    }
    return true;
}

/* Its umpire may note the whole crew as losses, or none of it. */
static void cut_down(struct skirmish *skirmish, struct unit *gun, struct unit *riders)
{
    struct value crew = number_add(unit_standing(gun), value_number(1));
    if (get_truth(gun, UNIT_HAS_SHEET))
        inflict(skirmish, gun, riders, (struct cause){"charge", "charges", "of cavalry", value_number(1)}, crew, true);
    set_choice(gun, UNIT_STATUS, STATUS_OUT);
    set_truth(gun, UNIT_IS_CUT_DOWN, true);
}

bool skirmish_charge(struct skirmish *skirmish, struct unit *unit, struct unit *target)
{
    struct journal *journal = &skirmish->journal;
    if (!check_enemies(journal, unit, target))
        return false;
    if (get_choice(unit, UNIT_KIND) != KIND_CAVALRY)
        return journal_fail(journal, "unit", MSG("%s is no cavalry; write \"melee\"", unit->thing.id));
    unit_acts(skirmish, unit);
    unit_is_attacked(skirmish, target, unit);
    journal_fire(journal, VERB_CHARGE);
    int outcome =
        event_choice(journal, "outcome", value_sole_choice(journal_ask(journal, "outcome_due", TYPE_OUTCOME, NULL)));
    const char *riders = thing_label(&unit->thing);
    const char *victim = thing_label(&target->thing);
    bool is_gun = get_choice(target, UNIT_KIND) == KIND_GUN;
    bool routs_for_this = target->rout.occasion.actor && get_optional(target, UNIT_BROKE_AT) < 0 && !is_gun;
    effects_take(journal);
    if (get_choice(target, UNIT_KIND) == KIND_CAVALRY ||
        (get_choice(target, UNIT_STATUS) != STATUS_FIGHTING && !routs_for_this))
        return true;
    if (outcome == OUTCOME_REPULSED || (outcome < 0 && is_gun))
        score_award(skirmish, get_side(target), is_gun ? DEED_REPULSE_BY_GUN : DEED_REPULSE_BY_SQUARE, outcome >= 0,
                    MSG("%s repulsed %s", victim, riders));
    if (is_gun && (outcome == OUTCOME_SABRED || outcome < 0))
        score_award(skirmish, get_side(target), DEED_CREW_SABRED, outcome >= 0,
                    MSG("%s cut down the crew of %s", riders, victim));
    if (is_gun && outcome == OUTCOME_SABRED)
        cut_down(skirmish, target, unit);
    else if (outcome == OUTCOME_ROUTED || outcome == OUTCOME_SABRED)
        set_truth(target, UNIT_RIDDEN_DOWN, true);
    unit_notes_breaking(skirmish, target);
    if (get_truth(target, UNIT_RIDDEN_DOWN) && event_states(journal, "outcome"))
        unit_routs(skirmish, target);
    return true;
}
