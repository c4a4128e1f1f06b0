/* The facts of a skirmish that are worked out. */
#include "games/model/facts.h"
#include "games/delaguerre/skirmish.h"
#include "games/model/index.h"
#include "games/model/sheets.h"
#include "record/sheet_form.h"
#include "rules/eval/number.h"

#include <stdlib.h>

static const struct unit *unit_in(const struct query *query, const struct value *arguments)
{
    return thing_in(query, arguments, 0);
}

static int time_now(const struct query *query)
{
    return get_number(query_world(query), GAME_TIME);
}

static struct value losses(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return value_resting_on(unit_losses(unit), get_estimate(unit));
}

static struct value standing(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    struct value men = unit_standing(unit);
    men.estimate = get_estimate(unit); /* how earlier losses count towards a rout does not change who stands */
    return men;
}

static struct value due(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return value_resting_on(tally_due(&unit->tally), get_estimate(unit));
}

static struct value recorded(struct query *query, const struct value *arguments)
{
    return tally_recorded(unit_in(query, arguments));
}

static struct value carried(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    struct value part = get_choice(unit, UNIT_STATUS) == STATUS_OUT ? value_none() : tally_carried(&unit->tally);
    return part.missing ? number_unknown(part.missing) : part;
}

static struct value causes(struct query *query, const struct value *arguments)
{
    return value_of_message(query->scratch, tally_name_causes(&unit_in(query, arguments)->tally, query->scratch));
}

enum { NUMBERS_HELD, NUMBERS_DRAWN, NUMBERS_VOID };

static const struct numbers *numbers_at(const struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    const struct numbers *const lists[] = {&unit->numbers, &unit->tally.drawn, &unit->tally.void_numbers};
    return lists[query->fact->detail];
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
    struct value commander = get_value(unit, UNIT_COMMANDER_NUMBER);
    struct value extreme = commander.missing ? value_none() : commander;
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
    if (get_optional(unit, UNIT_RALLIED_AT) >= 0)
        return value_number(time_now(query) - get_optional(unit, UNIT_RALLIED_AT));
    return value_range(0, abs(time_now(query) - get_number(unit, UNIT_ROUTED_AT)), unit->lack_of_arrival);
}

static struct value minutes_since_melee(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return get_thing(unit, UNIT_MELEE_ENEMY) ? value_number(abs(time_now(query) - get_number(unit, UNIT_MELEE_TIME)))
                                             : value_none();
}

static struct value just_shelled(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int shelled_at = get_optional(unit, UNIT_SHELLED_AT);
    return value_truth(shelled_at >= 0 && abs(time_now(query) - shelled_at) <= SHEET_CLOCK_SLACK);
}

static struct value shelled_paces(struct query *query, const struct value *arguments)
{
    return value_is_true(just_shelled(query, arguments)) ? get_value(unit_in(query, arguments), UNIT_LAST_SHELLED_PACES)
                                                         : value_none();
}

static struct value minutes_late(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int broke_at = get_optional(unit, UNIT_BROKE_AT);
    int routed_at = get_number(unit, UNIT_ROUTED_AT);
    bool is_late = unit->rout.occasion.actor && broke_at >= 0 && !get_truth(unit, UNIT_IS_OVERDUE);
    return value_number(is_late && routed_at > broke_at ? routed_at - broke_at : 0);
}

static struct value makes_up(struct query *query, const struct value *arguments)
{
    return value_truth(tally_makes_up(unit_in(query, arguments)));
}

static struct value from_sheets(struct query *query, const struct value *arguments)
{
    return value_truth(get_text(unit_in(query, arguments), UNIT_OWN_SHEET) != NULL);
}

static bool is_umpire_in_doubt(const struct thing *unit)
{
    struct value umpire = get_value(unit, UNIT_UMPIRE);
    return umpire.missing || umpire.estimate || get_estimate(unit);
}

static struct value umpire_group(struct query *query, const struct value *arguments)
{
    const struct thing *unit = owner_in(query, arguments);
    const struct thing_set *units = things_like(unit);
    const char *umpire = get_text(unit, UNIT_UMPIRE);
    struct value list = {0};
    if (column_rows(units->estimates) == 0 && !column_has_doubts(column_of(unit, UNIT_UMPIRE)) &&
        !is_umpire_in_doubt(unit)) {
        const struct thing *other = umpire ? index_first_with_text(unit->journal, UNIT_UMPIRE, umpire) : NULL;
        for (; other; other = index_next(other, UNIT_UMPIRE))
            query_add(query, &list, (struct list_member){other->place});
        return list;
    }
    bool is_in_doubt = is_umpire_in_doubt(unit);
    for (const struct thing *other = things_first(query_world(query), TYPE_UNIT); other; other = other->next) {
        const char *others = get_text(other, UNIT_UMPIRE);
        if (is_in_doubt || is_umpire_in_doubt(other) || (umpire && others && text_same(umpire, others)))
            query_add(query, &list, (struct list_member){other->place});
    }
    return list;
}

static struct value number_or_one(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return event_value(query_world(query), "number", value_number(1));
}

const struct fact skirmish_facts[] = {
    {AFTER("is_over", 0)},
    {"all_objectives", all_things, TYPE_LIST + TYPE_OBJECTIVE, .about = N_("The objectives and rally points.")},
    {AFTER("umpire", TYPE_UNIT)},
    {FACT("umpire_group", umpire_group, TYPE_LIST + TYPE_UNIT, TYPE_UNIT), .needs = NEEDS_UMPIRES,
     .about = N_("The units that have the same umpire, itself too, and any of which that is in doubt.")},
    {AFTER("commander_number", TYPE_UNIT)},
    {"numbers_held",
     count_numbers,
     TYPE_NUMBER,
     {TYPE_UNIT},
     .detail = NUMBERS_HELD,
     .about = N_("How many of its men's numbers the record gives.")},
    {FACT("lowest_held", extreme_held, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("The lowest number that one of them holds, or none.")},
    {FACT("highest_held", extreme_held, TYPE_NUMBER, TYPE_UNIT), .detail = true, .about = N_("The highest, or none.")},
    {AFTER("has_sheet", TYPE_UNIT)},
    {FACT("kept_on_sheet", from_sheets, TYPE_TRUTH, TYPE_UNIT), .about = N_("Such a row has come from a sheet.")},
    {AFTER("strength", TYPE_UNIT)},
    {FACT("losses", losses, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("All that the sheet has given it since it was at full strength.")},
    {FACT("standing", standing, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Its men who are not down, without the commander.")},
    {AFTER("captured", TYPE_UNIT)},
    {FACT("just_shelled", just_shelled, TYPE_TRUTH, TYPE_UNIT),
     .about = N_("A gun fired at it in the last two minutes, and it has not charged since.")},
    {FACT("shelled_paces", shelled_paces, TYPE_NUMBER, TYPE_UNIT), .about = N_("The range of that shot, or none.")},
    {AFTER("melee_enemy", TYPE_UNIT)},
    {FACT("minutes_since_melee", minutes_since_melee, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Since that melee, or none.")},
    {AFTER("must_retire", TYPE_UNIT)},
    {FACT("minutes_late", minutes_late, TYPE_NUMBER, TYPE_UNIT), .triggers = ON(VERB_ROUT),
     .about = N_("From when it had to rout until it did; 0 if it has been reported for staying.")},
    {FACT("minutes_waited", minutes_waited, TYPE_NUMBER, TYPE_UNIT), .triggers = ON(VERB_RETURN),
     .about = N_("At the rally point; a range if its arrival is not noted.")},
    {AFTER("times_fired", TYPE_UNIT)},
    {FACT("due", due, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("The whole losses that the hits of its present tally are worth.")},
    {FACT("recorded", recorded, TYPE_NUMBER, TYPE_UNIT), .about = N_("The losses that the sheet gives for them.")},
    {FACT("carried", carried, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("The part-losses that are left over; none if it is out of the game.")},
    {FACT("causes", causes, TYPE_TEXT, TYPE_UNIT),
     .about = N_("Those hits in words: \"13 shots at a line in the open\".")},
    {AFTER("hit_is_unsure", TYPE_UNIT)},
    {FACT("makes_up", makes_up, TYPE_TRUTH, TYPE_UNIT),
     .about = N_("It has as many losses too many as the tally before had too few, or the reverse.")},
    {AFTER("felled", TYPE_UNIT)},
    {"numbers_noted",
     count_numbers,
     TYPE_NUMBER,
     {TYPE_UNIT},
     .detail = NUMBERS_DRAWN,
     .about = N_("How many numbers were drawn in it.")},
    {"void_draws",
     count_numbers,
     TYPE_NUMBER,
     {TYPE_UNIT},
     .detail = NUMBERS_VOID,
     .about = N_("How many of them were down already, or held by nobody.")},
    {"numbers_drawn",
     spell_numbers,
     TYPE_TEXT,
     {TYPE_UNIT},
     .detail = NUMBERS_DRAWN,
     .about = N_("All of them, in words.")},
    {"void_numbers",
     spell_numbers,
     TYPE_TEXT,
     {TYPE_UNIT},
     .detail = NUMBERS_VOID,
     .about = N_("The void ones, in words.")},
    {AFTER("objective", 0)},
    {"number", number_or_one, TYPE_NUMBER,
     .about = N_("The shots, volleys, rounds or losses; 1 if the line does not say.")},
    {AFTER("target_drawn", 0)},
    {"lowest_drawn", extreme_drawn, TYPE_NUMBER, .about = N_("The lowest number that the line draws, or none.")},
    {"highest_drawn", extreme_drawn, TYPE_NUMBER, .detail = true, .about = N_("The highest, or none.")},
    {AFTER("claimed", 0)},
    {"first_account", disputed_row, TYPE_TEXT, .triggers = ON(TRIGGER_DISPUTE),
     .about = N_("One sheet's name and line.")},
    {"second_account", disputed_row, TYPE_TEXT, .triggers = ON(TRIGGER_DISPUTE), .detail = 1,
     .about = N_("The other's.")},
    {0},
};

const char *const skirmish_asked_names[] = {"carry_across_firers",
                                            "objectives_count_at_end",
                                            "fire_may_count",
                                            "target_exposure",
                                            "enfilade",
                                            "load_fired",
                                            "losses_per_shot",
                                            "fire_is_irregular",
                                            "breaks_square",
                                            "attacker_losses",
                                            "defender_losses",
                                            "melee_is_irregular",
                                            "result_taken",
                                            "result_due",
                                            "melee_losses",
                                            "bag",
                                            "numbers_are_known",
                                            "outcome_due",
                                            "must_rout",
                                            "whole_platoon",
                                            "rout_scores",
                                            "french",
                                            "points_for",
                                            "rout_number",
                                            "rounds_left",
                                            "charges_left",
                                            NULL};
