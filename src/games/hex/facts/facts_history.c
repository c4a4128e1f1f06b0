/* Facts of what has happened so far: the order of events, losses, and how well the record shows them. */
#include "games/hex/facts/facts.h"
#include "rules/eval/number.h"

static struct tally_key key_of(const struct value *arguments, enum subject subject)
{
    return (struct tally_key){subject, arguments[0].thing, choice_of(arguments[1], VERB_RELEASE)};
}

static bool is_lacking(const struct battle *battle, int verb)
{
    return (battle->lacking_verbs & ~battle->inferred_verbs) >> verb & 1;
}

static bool may_be_incomplete(const struct query *query, struct tally_key key)
{
    const struct battle *battle = battle_of(query);
    if (is_lacking(battle, key.verb))
        return true;
    if (key.subject == SUBJECT_HEX)
        return is_behind_fog(query, NOBODY);
    return battle_is_fogged(battle, key.subject == SUBJECT_SIDE ? key.thing : state_of(query, key.thing)->side);
}

static struct value times(const struct query *query, const struct value *arguments, enum subject subject,
                          enum period period)
{
    const struct battle *battle = battle_of(query);
    struct tally_key key = key_of(arguments, subject);
    struct tally tally = history_find(&battle->history, key);
    int32_t count = tally.times[period] - (query->is_at_start ? tally.times[PERIOD_PHASE] : 0);
    int32_t sure = tally.sure_times[period] - (query->is_at_start ? tally.sure_times[PERIOD_PHASE] : 0);
    doubt what = doubt_about(ASPECT_HISTORY, 0);
    bool is_estimate = sure != count || battle->inferred_verbs >> key.verb & 1;
    return value_resting_on(value_range(count, may_be_incomplete(query, key) ? AMOUNT_OPEN : count, what),
                            is_estimate ? what : 0);
}

/* The fact's detail is the period. */
static struct value times_of(struct query *query, const struct value *arguments)
{
    int type = query->fact->parameters[0];
    enum subject subject = type == TYPE_UNIT ? SUBJECT_UNIT : type == TYPE_SIDE ? SUBJECT_SIDE : SUBJECT_HEX;
    return times(query, arguments, subject, (enum period)query->fact->detail);
}

static struct value charged(struct query *query, const struct value *arguments)
{
    const struct value with_verb[] = {arguments[0], value_choice(VERB_CHARGE)};
    return number_is_under(value_number(0), times(query, with_verb, SUBJECT_UNIT, PERIOD_TURN));
}

static struct value last_turn_of(struct query *query, const struct value *arguments)
{
    struct tally_key key = key_of(arguments, SUBJECT_UNIT);
    struct tally tally = history_find(&battle_of(query)->history, key);
    doubt what = doubt_about(ASPECT_HISTORY, 0);
    if (may_be_incomplete(query, key))
        return or_none(number_unknown(what));
    bool is_estimate = tally.is_last_estimated || battle_of(query)->inferred_verbs >> key.verb & 1;
    return value_resting_on(tally.times[PERIOD_GAME] > 0 ? value_number(tally.last_turn) : value_none(),
                            is_estimate ? what : 0);
}

static struct value hexes_moved(struct query *query, const struct value *arguments)
{
    if (query->is_at_start)
        return value_number(0);
    const struct phase_record *record = &unit_of(query, arguments)->this_phase;
    struct value count = value_range(record->hexes_moved, record->has_skipped_hexes ? AMOUNT_OPEN : record->hexes_moved,
                                     doubt_about(ASPECT_WAY, arguments[0].thing));
    return value_resting_on(count, record->has_estimated_move ? doubt_about(ASPECT_PLACE, arguments[0].thing) : 0);
}

static struct value arrived_in_turn(struct query *query, const struct value *arguments)
{
    int turn = unit_of(query, arguments)->arrived_turn;
    if (battle_is_fogged(battle_of(query), state_of(query, arguments[0].thing)->side))
        return or_none(number_unknown(doubt_about(ASPECT_FOG, 0)));
    return turn == UNSTATED ? value_none() : value_number(turn);
}

static bool may_hide_losses(const struct battle *battle, uint32_t side)
{
    return battle_is_fogged(battle, side) || is_lacking(battle, VERB_LOSS) || is_lacking(battle, VERB_ELIMINATE);
}

static struct value unit_losses(struct query *query, const struct value *arguments)
{
    const struct unit_state *state = state_of(query, arguments[0].thing);
    struct amount lost = {state->lost.least,
                          may_hide_losses(battle_of(query), state->side) ? AMOUNT_OPEN : state->lost.most};
    return about_unit(query, arguments[0].thing, ASPECT_LOST,
                      amount_value(lost, doubt_about(ASPECT_LOST, arguments[0].thing)));
}

static const struct loss_tally *loss_tally_of(const struct query *query, const struct value *arguments)
{
    return &battle_of(query)->sides[arguments[0].thing].loss_tallies[choice_of(arguments[1], ARM_WAGON)];
}

/* A record that begins in the middle of a battle may not say what was lost before. */
static bool lacks_earlier_losses(const struct battle *battle, uint32_t side)
{
    return battle->course.is_saved && !battle->sides[side].has_earlier_losses;
}

static struct value side_losses(struct query *query, const struct value *arguments)
{
    const struct battle *battle = battle_of(query);
    const struct loss_tally *tally = loss_tally_of(query, arguments);
    uint32_t side = arguments[0].thing;
    struct amount lost = tally->lost[view_of(query)];
    doubt what = doubt_about(ASPECT_LOSSES, side);
    if (may_hide_losses(battle, side) || lacks_earlier_losses(battle, side))
        lost.most = AMOUNT_OPEN;
    return value_resting_on(amount_value(lost, what), tally->is_loss_estimated || battle->is_excerpt ? what : 0);
}

static struct value fielded(struct query *query, const struct value *arguments)
{
    const struct battle *battle = battle_of(query);
    const struct loss_tally *tally = loss_tally_of(query, arguments);
    uint32_t side = arguments[0].thing;
    struct amount whole = tally->fielded;
    doubt what = doubt_about(ASPECT_FIELDED, side);
    if (battle_is_fogged(battle, side) || lacks_earlier_losses(battle, side))
        whole.most = AMOUNT_OPEN;
    return value_resting_on(amount_value(whole, what), tally->is_fielded_estimated || battle->is_excerpt ? what : 0);
}

static struct value final_turn(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct battle *battle = battle_of(query);
    if (!battle->final_turn.is_stated)
        return value_range(battle->clock.turn, AMOUNT_OPEN, doubt_about(ASPECT_FINAL_TURN, 0));
    return value_resting_on(value_number(battle->final_turn.value),
                            estimate_of(battle->estimated, ASPECT_FINAL_TURN, 0));
}

/* A time is kept as that number already. */
static struct value minutes(struct query *query, const struct value *arguments)
{
    (void)query;
    return arguments[0];
}

static struct value days_elapsed(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct battle *battle = battle_of(query);
    return value_resting_on(value_number(battle->clock.day), estimate_of(battle->estimated, ASPECT_TIME, 0));
}

static struct value in_fog(struct query *query, const struct value *arguments)
{
    return value_truth(battle_is_fogged(battle_of(query), arguments[0].thing));
}

static struct value from_saves(struct query *query, const struct value *arguments)
{
    (void)arguments;
    enum basis basis = battle_of(query)->event.basis;
    return value_truth(basis == BASIS_OBSERVED || basis == BASIS_INFERRED);
}

/* clang-format off */
const struct fact history_facts[] = {
    {"times_this_phase", times_of, TYPE_NUMBER, {TYPE_UNIT, TYPE_VERB}, .needs = NEED_ACTING | NEED_HISTORY,
     .about = N_("How often the unit has had that event in this phase, as in unit.times_this_phase(fire). The event "
                 "that is being judged is not counted, nor is auto fire."), .detail = PERIOD_PHASE},
    {"times_this_phase", times_of, TYPE_NUMBER, {TYPE_SIDE, TYPE_VERB}, .needs = NEED_ACTING | NEED_HISTORY,
     .about = N_("How many such events the side's units have had in this phase before the present one. A line that "
                 "names several units counts once."), .detail = PERIOD_PHASE},
    {"times_this_phase", times_of, TYPE_NUMBER, {TYPE_HEX, TYPE_VERB}, .needs = NEED_ACTING | NEED_HISTORY,
     .about = N_("How many such attacks were aimed at the hex, or such moves ended in it, in this phase before the "
                 "present event."), .detail = PERIOD_PHASE},
    {"times_this_turn", times_of, TYPE_NUMBER, {TYPE_UNIT, TYPE_VERB}, .needs = NEED_TURNS | NEED_HISTORY,
     .about = N_("How often the unit has had that event in this turn, as in unit.times_this_turn(fire). The event that "
                 "is being judged is not counted, nor is auto fire."), .detail = PERIOD_TURN},
    {"times_this_turn", times_of, TYPE_NUMBER, {TYPE_SIDE, TYPE_VERB}, .needs = NEED_TURNS | NEED_HISTORY,
     .about = N_("How many such events the side's units have had in this turn before the present one. A line that names "
                 "several units counts once."), .detail = PERIOD_TURN},
    {"times_this_turn", times_of, TYPE_NUMBER, {TYPE_HEX, TYPE_VERB}, .needs = NEED_TURNS | NEED_HISTORY,
     .about = N_("How many such attacks were aimed at the hex, or such moves ended in it, in this turn before the "
                 "present event."), .detail = PERIOD_TURN},
    {"times_this_game", times_of, TYPE_NUMBER, {TYPE_UNIT, TYPE_VERB}, .needs = NEED_HISTORY,
     .about = N_("How often the unit has had that event in the record, as in unit.times_this_game(fire). The event that "
                 "is being judged is not counted, nor is auto fire."), .detail = PERIOD_GAME},
    {"times_this_game", times_of, TYPE_NUMBER, {TYPE_SIDE, TYPE_VERB}, .needs = NEED_HISTORY,
     .about = N_("How many such events the side's units have had in the record before the present one. A line that "
                 "names several units counts once."), .detail = PERIOD_GAME},
    {"times_this_game", times_of, TYPE_NUMBER, {TYPE_HEX, TYPE_VERB}, .needs = NEED_HISTORY,
     .about = N_("How many such attacks were aimed at the hex, or such moves ended in it, in the record before the "
                 "present event."), .detail = PERIOD_GAME},
    {"charged", charged, TYPE_TRUTH, {TYPE_UNIT}, .needs = NEED_CHARGES | NEED_HISTORY,
     .about = N_("Whether the unit has charged in this turn, before the present event. A rule that asks this is "
                 "unchecked in a record that lacks charges, as one made of saves does.")},
    {"last_turn_of", last_turn_of, TYPE_NUMBER, {TYPE_UNIT, TYPE_VERB}, .needs = NEED_TURNS | NEED_HISTORY,
     .about = N_("The turn in which the unit last had that event, before the present one; or none.")},
    {"hexes_moved", hexes_moved, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_MOVES,
     .about = N_("How many hexes the unit has entered by moves and charges in this phase, the present one included. If "
                 "a path skips hexes, only the least number is known.")},
    {"arrived_in_turn", arrived_in_turn, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_TURNS,
     .about = N_("The turn in which the unit came on as a reinforcement; none if it was in the set-up.")},
    {"losses", unit_losses, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_STRENGTHS,
     .about = N_("The men, or guns, that this counter has lost in the record.")},
    {"losses", side_losses, TYPE_NUMBER, {TYPE_SIDE, TYPE_ARM}, .needs = NEED_STRENGTHS,
     .about = N_("What the side has lost of an arm: men, guns, officers or wagons. Skirmishers count as infantry. Units "
                 "that exit are not lost. From saves it is an estimate.")},
    {"fielded", fielded, TYPE_NUMBER, {TYPE_SIDE, TYPE_ARM}, .needs = NEED_STRENGTHS,
     .about = N_("The side's strength in an arm before any losses, with its reinforcements; in the same measure as "
                 "losses.")},
    {"final_turn", final_turn, TYPE_NUMBER, .needs = NEED_TURNS,
     .about = N_("The number of the scenario's last turn; unknown unless the record gives it.")},
    {"minutes", minutes, TYPE_NUMBER, {TYPE_TIME},
     .about = N_("The minutes from midnight to that time, to reckon with: minutes(time) - minutes(14:30).")},
    {"days_elapsed", days_elapsed, TYPE_NUMBER, .needs = NEED_TIME,
     .about = N_("How many midnights have passed since the record began.")},
    {"in_fog", in_fog, TYPE_TRUTH, {TYPE_SIDE},
     .about = N_("Whether the record shows only what the enemy sees of this side. A unit of it that goes out of sight "
                 "then has an exit.")},
    {"from_saves", from_saves, TYPE_TRUTH, .triggers = ON_EVENTS,
     .about = N_("Whether the event was worked out from saves or the fog, and not stated. Such events come in a set "
                 "order, and not in that of play.")},
    {0},
};
/* clang-format on */
