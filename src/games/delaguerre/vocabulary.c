/* What a skirmish offers to rules. */
#include "games/delaguerre/skirmish.h"
#include "games/model/facts.h"
#include "games/model/sheets.h"
#include "record/sheet_form.h"
#include "rules/eval/number.h"

#include <stdlib.h>

static const struct unit *unit_in(const struct query *query, const struct value *arguments)
{
    return thing_in(query, arguments[0]);
}

static int time_now(const struct query *query)
{
    return ((const struct skirmish *)query_world(query))->time;
}

static struct value losses(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return value_resting_on(unit_losses(unit), unit->thing.estimate);
}

static struct value standing(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    struct value men = unit_standing(unit);
    men.estimate = unit->thing.estimate; /* how earlier losses count towards a rout does not change who stands */
    return men;
}

static struct value due(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return value_resting_on(tally_due(&unit->tally), unit->thing.estimate);
}

static struct value recorded(struct query *query, const struct value *arguments)
{
    return tally_recorded(unit_in(query, arguments));
}

static struct value carried(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    struct value part = unit->status == STATUS_OUT ? value_none() : tally_carried(&unit->tally);
    return part.missing ? number_unknown(part.missing) : part;
}

static struct value causes(struct query *query, const struct value *arguments)
{
    return value_of_message(query->scratch, tally_name_causes(&unit_in(query, arguments)->tally, query->scratch));
}

static const struct numbers *numbers_at(const struct query *query, const struct value *arguments)
{
    return (const struct numbers *)((const char *)unit_in(query, arguments) + query->fact->detail);
}

static struct value count_numbers(struct query *query, const struct value *arguments)
{
    return value_number((int32_t)numbers_at(query, arguments)->count);
}

static struct value spell_numbers(struct query *query, const struct value *arguments)
{
    const struct numbers *numbers = numbers_at(query, arguments);
    struct message_list list = {0};
    for (size_t i = 0; i < numbers->count; i++)
        message_list_add(&list, query->scratch, MSG_LAYOUT("%d", numbers->items[i]));
    return value_of_message(query->scratch, MSG_ALL_OF(list));
}

static struct value extend(struct value extreme, int number, bool is_highest)
{
    return extreme.presence == VALUE_NONE || (number > extreme.least.numerator) == is_highest ? value_number(number)
                                                                                              : extreme;
}

static struct value extreme_held(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    struct value extreme = unit->commander_number.missing ? value_none() : unit->commander_number;
    for (size_t i = 0; i < unit->numbers.count; i++)
        extreme = extend(extreme, unit->numbers.items[i], query->fact->detail);
    return extreme;
}

static struct value extreme_drawn(struct query *query, const struct value *arguments)
{
    static const char *const fields[] = {"drawn", "target_drawn"};
    (void)arguments;
    const struct statement *statement = ((const struct journal *)query_world(query))->event.statement;
    struct value extreme = value_none();
    for (size_t i = 0; statement && i < COUNT_OF(fields); i++) {
        const struct argument *drawn = event_list(query_world(query), fields[i]);
        for (size_t j = 0; j < drawn->count; j++)
            extreme = extend(extreme, drawn->items[j].number, query->fact->detail);
    }
    return extreme;
}

static struct value minutes_waited(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    if (unit->rallied_at >= 0)
        return value_number(time_now(query) - unit->rallied_at);
    return value_range(0, abs(time_now(query) - unit->routed_at), unit->lack_of_arrival);
}

static struct value minutes_since_melee(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return unit->melee_enemy ? value_number(abs(time_now(query) - unit->melee_time)) : value_none();
}

static struct value just_shelled(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return value_truth(unit->shelled_at >= 0 && abs(time_now(query) - unit->shelled_at) <= SHEET_CLOCK_SLACK);
}

static struct value shelled_paces(struct query *query, const struct value *arguments)
{
    return value_is_true(just_shelled(query, arguments)) ? unit_in(query, arguments)->shelled_paces : value_none();
}

static struct value minutes_late(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    bool is_late = unit->rout.occasion.actor && unit->broke_at >= 0 && !unit->is_overdue;
    return value_number(is_late && unit->routed_at > unit->broke_at ? unit->routed_at - unit->broke_at : 0);
}

static struct value makes_up(struct query *query, const struct value *arguments)
{
    return value_truth(tally_makes_up(unit_in(query, arguments)));
}

static struct value has_own_sheet(struct query *query, const struct value *arguments)
{
    return value_truth(unit_in(query, arguments)->has_sheet);
}

static struct value from_sheets(struct query *query, const struct value *arguments)
{
    return value_truth(unit_in(query, arguments)->sheet != NULL);
}

static struct value number_or_one(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return event_value(query_world(query), "number", value_number(1));
}

#define OF_TALLY(name, member, type)                                                                                   \
    READ(name, MEMBER_READER(((struct tally *)NULL)->member), type, TYPE_UNIT, struct unit, tally.member)
#define NUMBERS(member) {TYPE_UNIT}, .detail = offsetof(struct unit, member)

static const struct fact state_facts[] = {
    {GAME_MEMBER(struct skirmish, time, TYPE_TIME), .about = N_("The time of the latest event.")},
    {GAME_MEMBER(struct skirmish, is_over, TYPE_TRUTH), .about = N_("The record has ended.")},
    {"all_objectives", all_things, TYPE_LIST + TYPE_OBJECTIVE, .about = N_("The objectives and rally points.")},
    {MEMBER(TYPE_OBJECTIVE, struct objective, near, TYPE_SIDE),
     .about = N_("The side that it is nearest to, or none.")},
    {MEMBER(TYPE_OBJECTIVE, struct objective, far, TYPE_SIDE),
     .about = N_("The side that it is farthest from, or none.")},
    {MEMBER(TYPE_OBJECTIVE, struct objective, rally, TYPE_SIDE),
     .about = N_("The side whose rally point it is, or none.")},
    {MEMBER(TYPE_OBJECTIVE, struct objective, holder, TYPE_SIDE), .about = N_("The side that holds it, or none.")},
    {MEMBER(TYPE_SIDE, struct side, nation, TYPE_TEXT), .about = N_("As declared, or none.")},
    {MEMBER(TYPE_SIDE, struct side, chiefs, TYPE_NUMBER), .needs = NEEDS_CHIEFS,
     .about = N_("How many commanders-in-chief the record names.")},
    {MEMBER(TYPE_SIDE, struct side, score, TYPE_NUMBER), .triggers = ON(TRIGGER_CLAIM),
     .about = N_("The sum of its items.")},

    {OF_UNIT(kind, TYPE_KIND), .about = N_("As declared. The halves of a platoon keep its kind.")},
    {OF_UNIT(men, TYPE_NUMBER), .about = N_("As declared, without the commander.")},
    {OF_UNIT(morale, TYPE_MORALE), .about = N_("As declared; trained if it is not.")},
    {OF_UNIT(nation, TYPE_TEXT), .about = N_("As declared, or none.")},
    {OF_UNIT(umpire, TYPE_TEXT), .needs = NEEDS_UMPIRES, .about = N_("Its umpire's name, or none.")},
    {OF_UNIT(commander_number, TYPE_NUMBER), .about = N_("The number that its commander holds.")},
    {"numbers_held", count_numbers, TYPE_NUMBER, NUMBERS(numbers),
     .about = N_("How many of its men's numbers the record gives.")},
    {FACT("lowest_held", extreme_held, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("The lowest number that one of them holds, or none.")},
    {FACT("highest_held", extreme_held, TYPE_NUMBER, TYPE_UNIT), .detail = true, .about = N_("The highest, or none.")},
    {FACT("has_sheet", has_own_sheet, TYPE_TRUTH, TYPE_UNIT),
     .about = N_("The record is a whole log, or has rows that only this unit's umpire would note.")},
    {FACT("kept_on_sheet", from_sheets, TYPE_TRUTH, TYPE_UNIT), .about = N_("Such a row has come from a sheet.")},
    {OF_UNIT(notes_hits, TYPE_TRUTH), .about = N_("Its own sheet notes the fire on it.")},
    {OF_UNIT(status, TYPE_STATUS), .about = N_("Routed is on its way to the rally point, and waiting is there.")},
    {OF_UNIT(formation, TYPE_FORMATION), .about = N_("Of infantry; otherwise none.")},
    {OF_UNIT(ground, TYPE_GROUND), .about = N_("Where the last \"form\" put it.")},
    {OF_UNIT(strength, TYPE_NUMBER), .about = N_("Its men before any loss, without the commander.")},
    {FACT("losses", losses, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("All that the sheet has given it since it was at full strength.")},
    {FACT("standing", standing, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Its men who are not down, without the commander.")},
    {OF_UNIT(commander_down, TYPE_TRUTH), .about = N_("The commander's number has come out.")},
    {OF_UNIT(other_half, TYPE_UNIT), .about = N_("Of a split platoon; otherwise none.")},
    {OF_UNIT(has_fought, TYPE_TRUTH), .about = N_("It has acted since it was declared, split or merged.")},
    {OF_UNIT(away, TYPE_TRUTH), .about = N_("Cavalry that is not at its rally point.")},
    {OF_UNIT(began_away, TYPE_TRUTH), .about = N_("It was declared so.")},
    {OF_UNIT(ever_rallied, TYPE_TRUTH), .about = N_("The record has noted an arrival at the rally point.")},
    {OF_UNIT(charges, TYPE_NUMBER), .about = N_("How many it has made before this event.")},
    {OF_UNIT(rounds_fired, TYPE_NUMBER), .about = N_("How many a gun has fired before this event.")},
    {OF_UNIT(fetches, TYPE_NUMBER), .about = N_("How often it has fetched rounds before this event.")},
    {OF_UNIT(captured, TYPE_TRUTH), .about = N_("The enemy has this gun.")},
    {FACT("just_shelled", just_shelled, TYPE_TRUTH, TYPE_UNIT),
     .about = N_("A gun fired at it in the last two minutes, and it has not charged since.")},
    {FACT("shelled_paces", shelled_paces, TYPE_NUMBER, TYPE_UNIT), .about = N_("The range of that shot, or none.")},
    {OF_UNIT(ridden_down, TYPE_TRUTH), .about = N_("A cavalry charge has gone home against it.")},
    {OF_UNIT(square_broken, TYPE_TRUTH), .about = N_("A melee has broken it as a square.")},
    {OF_UNIT(is_barred, TYPE_TRUTH), .about = N_("It has acted although it is out of the game.")},
    {OF_UNIT(melee_enemy, TYPE_UNIT), .about = N_("Whom it met in its last melee, or none.")},
    {FACT("minutes_since_melee", minutes_since_melee, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Since that melee, or none.")},
    {OF_UNIT(beaten, TYPE_TRUTH), .about = N_("It lost that melee.")},
    {OF_UNIT(must_retire, TYPE_TRUTH),
     .about = N_("It lost that melee, or attacked and tied, and has not retired or acted since.")},
    {FACT("minutes_late", minutes_late, TYPE_NUMBER, TYPE_UNIT), .triggers = ON(VERB_ROUT),
     .about = N_("From when it had to rout until it did; 0 if it has been reported for staying.")},
    {FACT("minutes_waited", minutes_waited, TYPE_NUMBER, TYPE_UNIT), .triggers = ON(VERB_RETURN),
     .about = N_("At the rally point; a range if its arrival is not noted.")},
    {OF_UNIT(task, TYPE_TASK), .needs = ON(VERB_ORDER), .about = N_("Its present order, or none.")},
    {OF_UNIT(target, TYPE_UNIT), .about = N_("The unit that this order names, or none.")},
    {OF_UNIT(contact, TYPE_CONTACT), .about = N_("What the order says to do on meeting the enemy, or none.")},
    {OF_UNIT(manner, TYPE_MANNER), .about = N_("How the order says to retreat, or none.")},
    {OF_UNIT(ever_ordered, TYPE_TRUTH), .about = N_("The record has had an order for it.")},
    {OF_UNIT(has_new_order, TYPE_TRUTH), .needs = ON(VERB_ORDER), .about = N_("It has had one since it last routed.")},
    {OF_UNIT(disobeyed, TYPE_TRUTH), .about = N_("Its umpire has noted disobedience under this order.")},
    {OF_UNIT(met_target, TYPE_TRUTH), .about = N_("It has been in a melee or has charged under this order.")},
    {OF_UNIT(melees_begun, TYPE_NUMBER), .about = N_("Its own melees and charges under this order.")},
    {OF_UNIT(times_fired, TYPE_NUMBER), .about = N_("Its rows of fire under this order.")},
    {0},
};

static const struct fact tally_facts[] = {
    {FACT("due", due, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("The whole losses that the hits of its present tally are worth.")},
    {FACT("recorded", recorded, TYPE_NUMBER, TYPE_UNIT), .about = N_("The losses that the sheet gives for them.")},
    {FACT("carried", carried, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("The part-losses that are left over; none if it is out of the game.")},
    {FACT("causes", causes, TYPE_TEXT, TYPE_UNIT),
     .about = N_("Those hits in words: \"13 shots at a line in the open\".")},
    {OF_TALLY("tally_is_loose", is_loose, TYPE_TRUTH),
     .about = N_("A dispute or an irregular attack leaves the sum open.")},
    {OF_TALLY("hit_is_unconfirmed", is_unconfirmed, TYPE_TRUTH),
     .about = N_("Its own sheet notes hits, but one of these is only on another.")},
    {OF_TALLY("hit_is_unsure", is_unsure, TYPE_TRUTH),
     .about = N_("The watches leave open whether one of these came before or after a change.")},
    {FACT("makes_up", makes_up, TYPE_TRUTH, TYPE_UNIT),
     .about = N_("It has as many losses too many as the tally before had too few, or the reverse.")},
    {OF_TALLY("was_one_sided", was_one_sided, TYPE_TRUTH),
     .about = N_("The tally before had hits and no loss, or losses and no hit.")},
    {OF_TALLY("has_loss_rows", has_loss_rows, TYPE_TRUTH),
     .about = N_("The tally has a \"loss\", and not only draws.")},
    {OF_TALLY("felled", felled, TYPE_NUMBER), .needs = ON(VERB_DRAW),
     .about = N_("The numbers drawn in this tally that hit a standing man.")},
    {"numbers_noted", count_numbers, TYPE_NUMBER, NUMBERS(tally.drawn),
     .about = N_("How many numbers were drawn in it.")},
    {"void_draws", count_numbers, TYPE_NUMBER, NUMBERS(tally.void_numbers),
     .about = N_("How many of them were down already, or held by nobody.")},
    {"numbers_drawn", spell_numbers, TYPE_TEXT, NUMBERS(tally.drawn), .about = N_("All of them, in words.")},
    {"void_numbers", spell_numbers, TYPE_TEXT, NUMBERS(tally.void_numbers), .about = N_("The void ones, in words.")},
    {0},
};

static const struct fact event_facts[] = {
    {"target", field_or_none, TYPE_UNIT, .about = N_("The line's target, or none.")},
    {"half", field_or_none, TYPE_UNIT, .triggers = ON(VERB_SPLIT), .about = N_("The new half.")},
    {"objective", field_or_none, TYPE_OBJECTIVE, .triggers = ON(VERB_TAKE), .about = N_("What is taken.")},
    {"number", number_or_one, TYPE_NUMBER,
     .about = N_("The shots, volleys, rounds or losses; 1 if the line does not say.")},
    {"aspect", field_or_none, TYPE_ASPECT, .about = N_("Where the target is hit; front if the line does not say.")},
    {"ground", field_or_none, TYPE_GROUND, .about = N_("The target's, if the line gives it.")},
    {"own_ground", field_or_none, TYPE_GROUND, .about = N_("The attacker's, if the line gives it.")},
    {"range", field_or_none, TYPE_RANGE, .about = N_("Of musketry; effective if the line does not say.")},
    {"muskets", field_or_none, TYPE_NUMBER, .about = N_("How many fired in a volley, or none.")},
    {"together", field_or_unknown, TYPE_TRUTH, .about = N_("They fired at the same instant.")},
    {"counted", field_or_unknown, TYPE_TRUTH, .about = N_("The umpire counted the volley or the round.")},
    {"paces", field_or_unknown, TYPE_NUMBER, .about = N_("The distance of a gun's target, a retirement or an order.")},
    {"load", field_or_none, TYPE_LOAD, .about = N_("What the line says that the gun fired, or none.")},
    {"metres", field_or_unknown, TYPE_NUMBER, .about = N_("How far off the cavalry was when the gun's shot fell.")},
    {"outcome", field_or_none, TYPE_OUTCOME, .about = N_("Of a charge as the line gives it, or none.")},
    {"drawn", field_or_unknown, TYPE_NUMBER, .about = N_("The attacker's number in a melee.")},
    {"target_drawn", field_or_unknown, TYPE_NUMBER, .about = N_("The defender's.")},
    {"lowest_drawn", extreme_drawn, TYPE_NUMBER, .about = N_("The lowest number that the line draws, or none.")},
    {"highest_drawn", extreme_drawn, TYPE_NUMBER, .detail = true, .about = N_("The highest, or none.")},
    {"total", field_or_none, TYPE_NUMBER, .about = N_("The attacker's sum as the line gives it, or none.")},
    {"target_total", field_or_none, TYPE_NUMBER, .about = N_("The defender's, or none.")},
    {"result", field_or_none, TYPE_RESULT, .about = N_("For the attacker, as the line gives it; or none.")},
    {"spoken", field_or_none, TYPE_TRUTH, .triggers = ON(VERB_ORDER),
     .about = N_("The order was given by word of mouth.")},
    {"heard", field_or_unknown, TYPE_TRUTH, .triggers = ON(VERB_ORDER), .about = N_("The umpire heard it.")},
    {GAME_MEMBER(struct skirmish, claimed, TYPE_NUMBER), .triggers = ON(TRIGGER_CLAIM),
     .about = N_("The score that the record claims.")},
    {"first_account", disputed_row, TYPE_TEXT, .triggers = ON(TRIGGER_DISPUTE),
     .about = N_("One sheet's name and line.")},
    {"second_account", disputed_row, TYPE_TEXT, .triggers = ON(TRIGGER_DISPUTE), .detail = 1,
     .about = N_("The other's.")},
    {0},
};

static const struct fact *const fact_groups[] = {journal_facts, state_facts, tally_facts, event_facts, NULL};

const struct vocabulary skirmish_vocabulary = {
    .fact_groups = fact_groups,
    .asked_names = WORDS("carry_across_firers", "objectives_count_at_end", "fire_may_count", "target_exposure",
                         "enfilade", "load_fired", "losses_per_shot", "fire_is_irregular", "breaks_square",
                         "attacker_losses", "defender_losses", "melee_is_irregular", "result_taken", "result_due",
                         "melee_losses", "bag", "numbers_are_known", "outcome_due", "must_rout", "whole_platoon",
                         "rout_scores", "french", "points_for", "rout_number", "rounds_left", "charges_left"),
    JOURNAL_VOCABULARY,
};
