/* Facts of what has happened so far: the order of events, losses, and how well the record shows them. */
#include "games/hex/facts/facts.h"
#include "rules/eval/number.h"

static struct tally_key key_of(const struct query *query, const struct value *arguments, enum subject subject)
{
    return (struct tally_key){subject, arguments[0].thing,
                              choice_of(arguments[1], tables_of(query)->form->event_count)};
}

/* `events` has a bit for each. */
static bool lacks_any(const struct hex_tables *tables, uint64_t events)
{
    return (coverage_in(tables)->lacking_events & ~coverage_in(tables)->inferred_events & events) != 0;
}

static bool may_be_incomplete(const struct hex_tables *tables, struct tally_key key)
{
    if (lacks_any(tables, UINT64_C(1) << key.verb))
        return true;
    if (key.subject == SUBJECT_HEX)
        return is_behind_fog(tables, NOBODY);
    return side_is_fogged(tables, key.subject == SUBJECT_SIDE ? key.thing : unit_side(tables, key.thing));
}

static struct value times(const struct query *query, struct tally_key key, enum period period)
{
    const struct hex_tables *tables = tables_of(query);
    struct event_tally tally = history_find(block_read(tables->history), key);
    int32_t count = tally.times[period] - (query->is_at_start ? tally.times[PERIOD_PHASE] : 0);
    int32_t sure = tally.sure_times[period] - (query->is_at_start ? tally.sure_times[PERIOD_PHASE] : 0);
    doubt what = doubt_about(ASPECT_HISTORY, 0);
    bool is_estimate = sure != count || coverage_in(tables)->inferred_events >> key.verb & 1;
    return value_resting_on(value_range(count, may_be_incomplete(tables, key) ? AMOUNT_OPEN : count, what),
                            is_estimate ? what : 0);
}

/* The fact's detail is the period. */
static struct value times_of(struct query *query, const struct value *arguments)
{
    int type = query->fact->parameters[0];
    enum subject subject = type == TYPE_UNIT ? SUBJECT_UNIT : type == TYPE_SIDE ? SUBJECT_SIDE : SUBJECT_HEX;
    return times(query, key_of(query, arguments, subject), (enum period)query->fact->detail);
}

struct value fact_has_done(struct query *query, const struct value *arguments)
{
    struct tally_key key = {SUBJECT_UNIT, arguments[0].thing, named_fact_of(query)->event};
    return number_is_under(value_number(0), times(query, key, PERIOD_TURN));
}

struct value fact_times_done(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct column *counter = tables->counters[tables->form->events[named_fact_of(query)->event].counter];
    return value_number(query->is_at_start ? 0 : column_word(counter, arguments[0].thing));
}

static struct value last_turn_of(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    struct tally_key key = key_of(query, arguments, SUBJECT_UNIT);
    struct event_tally tally = history_find(block_read(tables->history), key);
    doubt what = doubt_about(ASPECT_HISTORY, 0);
    if (may_be_incomplete(tables, key))
        return or_none(number_unknown(what));
    bool is_estimate = tally.is_last_estimated || coverage_in(tables)->inferred_events >> key.verb & 1;
    return value_resting_on(tally.times[PERIOD_GAME] > 0 ? value_number(tally.last_turn) : value_none(),
                            is_estimate ? what : 0);
}

static struct value hexes_moved(struct query *query, const struct value *arguments)
{
    return query->is_at_start ? value_number(0) : column_value(tables_of(query)->hexes_moved, arguments[0].thing);
}

static struct value arrived_in_turn(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    if (side_is_fogged(tables, unit_side(tables, arguments[0].thing)))
        return or_none(number_unknown(doubt_about(ASPECT_FOG, 0)));
    return column_value(tables->arrived_turn, arguments[0].thing);
}

static bool may_hide_losses(const struct hex_tables *tables, uint32_t side)
{
    return side_is_fogged(tables, side) || lacks_any(tables, tables->form->loss_events);
}

static struct value unit_losses(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t unit = arguments[0].thing;
    struct amount lost = amount_in(tables->lost, unit);
    lost.most = may_hide_losses(tables, unit_side(tables, unit)) ? AMOUNT_OPEN : lost.most;
    return value_resting_on(amount_value(lost, doubt_about(ASPECT_LOST, unit)), estimate_in(tables->lost, unit));
}

static const struct loss_tally *loss_tally_of(const struct hex_tables *tables, const struct value *arguments)
{
    const struct losses *losses = block_read(tables->losses);
    int arms = tables->form->arm_count;
    return &losses->tallies[(int)arguments[0].thing * arms + choice_of(arguments[1], arms)];
}

/* A record that begins in the middle of a battle may not say what was lost before. */
static bool lacks_earlier_losses(const struct hex_tables *tables, uint32_t side)
{
    return coverage_in(tables)->is_saved &&
           !((const struct losses *)block_read(tables->losses))->are_earlier_given[side];
}

static struct value side_losses(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct loss_tally *tally = loss_tally_of(tables, arguments);
    uint32_t side = arguments[0].thing;
    struct amount lost = query->is_at_start ? tally->lost_at_start : tally->lost;
    doubt what = doubt_about(ASPECT_LOSSES, side);
    if (may_hide_losses(tables, side) || lacks_earlier_losses(tables, side))
        lost.most = AMOUNT_OPEN;
    return value_resting_on(amount_value(lost, what),
                            tally->is_loss_estimated || coverage_in(tables)->is_excerpt ? what : 0);
}

static struct value all_losses(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    uint32_t side = arguments[0].thing;
    bool is_whole =
        !truth_in(tables->resumed, 0) || ((const struct losses *)block_read(tables->losses))->are_earlier_given[side];
    struct value sum = value_range(0, is_whole ? 0 : AMOUNT_OPEN, doubt_about(ASPECT_LOSSES, side));
    for (int arm = 0; arm < tables->form->arm_count; arm++)
        sum = number_add(sum, side_losses(query, (const struct value[]){arguments[0], value_choice(arm)}));
    return sum;
}

static struct value fielded(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct loss_tally *tally = loss_tally_of(tables, arguments);
    uint32_t side = arguments[0].thing;
    struct amount whole = tally->fielded;
    doubt what = doubt_about(ASPECT_FIELDED, side);
    if (side_is_fogged(tables, side) || lacks_earlier_losses(tables, side))
        whole.most = AMOUNT_OPEN;
    return value_resting_on(amount_value(whole, what),
                            tally->is_fielded_estimated || coverage_in(tables)->is_excerpt ? what : 0);
}

static struct value final_turn(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct hex_tables *tables = tables_of(query);
    if (column_word(tables->final_turn, 0) == WORD_NONE)
        return value_range(column_word(tables->turn, 0), AMOUNT_OPEN, doubt_about(ASPECT_FINAL_TURN, 0));
    return column_value(tables->final_turn, 0);
}

/* A time is kept as that number already. */
static struct value minutes(struct query *query, const struct value *arguments)
{
    (void)query;
    return arguments[0];
}

static struct value in_fog(struct query *query, const struct value *arguments)
{
    return value_truth(side_is_fogged(tables_of(query), arguments[0].thing));
}

static struct value from_saves(struct query *query, const struct value *arguments)
{
    (void)arguments;
    enum basis basis = event_of(query)->marks.basis;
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
    {"last_turn_of", last_turn_of, TYPE_NUMBER, {TYPE_UNIT, TYPE_VERB}, .needs = NEED_TURNS | NEED_HISTORY,
     .about = N_("The turn in which the unit last had that event, before the present one; or none.")},
    {"hexes_moved", hexes_moved, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_MOVES,
     .about = N_("How many hexes the unit has entered by its own moves in this phase, the present one included. If a"
                 " path skips hexes, only the least number is known.")},
    {"arrived_in_turn", arrived_in_turn, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_TURNS,
     .about = N_("The turn in which the unit came on as a reinforcement; none if it was in the set-up.")},
    {"losses", unit_losses, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_STRENGTHS,
     .about = N_("What this counter has lost in the record, in the measure of its arm.")},
    {"losses", side_losses, TYPE_NUMBER, {TYPE_SIDE, TYPE_ARM}, .needs = NEED_STRENGTHS,
     .about = N_("The strength that the side has lost of an arm, and of those that count as it. A unit that does not"
                 " fight counts as 1, and one that exits is not lost. From saves it is an estimate.")},
    {"losses", all_losses, TYPE_NUMBER, {TYPE_SIDE}, .needs = NEED_STRENGTHS,
     .about = N_("The same for all its arms together. In a resumed record that has no statement losses for the side, only the least is known.")},
    {"fielded", fielded, TYPE_NUMBER, {TYPE_SIDE, TYPE_ARM}, .needs = NEED_STRENGTHS,
     .about = N_("The side's strength in an arm before any losses, with its reinforcements; in the same measure as "
                 "losses.")},
    {"final_turn", final_turn, TYPE_NUMBER, .needs = NEED_TURNS,
     .about = N_("The number of the scenario's last turn; unknown unless the record gives it.")},
    {"minutes", minutes, TYPE_NUMBER, {TYPE_TIME},
     .about = N_("The minutes from midnight to that time, to reckon with: minutes(time) - minutes(14:30).")},
    {"days_elapsed", NULL, TYPE_NUMBER, .needs = NEED_TIME,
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
