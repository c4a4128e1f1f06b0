/* Consumption and rations. Who is in supply is the rule set's to say. */
#include "games/campaign1812/campaign.h"
#include "games/model/facts.h"
#include "rules/eval/number.h"

bool campaign_consume(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct thing *corps = event_thing(journal, "corps");
    const struct item *amount = statement_item(journal->event.statement, "amount");
    if (amount && amount->number < 0)
        return journal_fail(journal, "amount", MSG("an amount cannot be negative"));
    journal->now.actor = get_side(corps);
    campaign_judge(campaign);

    ((struct side *)get_side(corps))->allotment = journal->now;
    return true;
}

static const char supply_question[] = "taken_as_supplied";

/* Divisions that the rule set cannot tell apart share one answer about their supply. */
struct supply_round {
    bool can_share;
    const struct column *columns[MOST_FACTS_OF_PARAMETER]; /* all that it reads of one, but for its side and its spot */
    size_t column_count;
    const struct unit *last_asked[LIMIT_THINGS]; /* by the place of the spot's town */
};

static bool find_columns(const struct journal *journal, struct supply_round *round)
{
    static const char *const of_side_and_spot[] = {
        "side", "km_to_town", "km_to_unit", "open_km_to_town", "open_km_to_unit", "trains_within", NULL};
    struct parameter_use use = {"kind", 1 << KIND_INFANTRY | 1 << KIND_CAVALRY};
    if (!journal->judge ||
        !judge_find_use(journal->judge, &(struct question){supply_question, TYPE_TRUTH, {TYPE_UNIT}}, &use))
        return false;
    for (size_t i = 0; i < use.count; i++) {
        const struct fact *fact = use.facts[i];
        if (text_index(of_side_and_spot, fact->name) >= 0)
            continue;
        if ((fact->function && fact->function != attribute_of_thing) ||
            journal->form->attributes[fact->detail].condition != NOWHERE)
            return false;
        round->columns[round->column_count++] = journal->columns[fact->detail];
    }
    return true;
}

/* What is in doubt is so for each unit by itself, and the word of a text does not tell which it is. */
static bool are_alike(const struct supply_round *round, const struct unit *one, const struct unit *other)
{
    if (get_side(one) != get_side(other) || one->spot.link != other->spot.link || one->spot.km != other->spot.km)
        return false;
    for (size_t i = 0; i < round->column_count; i++) {
        const struct column *column = round->columns[i];
        value_word word = column_word(column, row_of(one));
        if (word != column_word(column, row_of(other)) || word > WORD_NONE || column->form.kind == COLUMN_TEXT)
            return false;
    }
    return true;
}

static struct value find_supply(struct journal *journal, struct supply_round *round, struct unit *unit)
{
    if (round->can_share && unit->spot.town && !get_estimate(unit)) {
        const struct unit **last = &round->last_asked[unit->spot.town->thing.place];
        for (const struct unit *other = *last; other; other = other->asked_before) {
            if (are_alike(round, unit, other))
                return get_value(other, UNIT_EVENING_SUPPLY);
        }
        unit->asked_before = *last;
        *last = unit;
    }
    return journal_ask(journal, supply_question, TYPE_TRUTH, unit);
}

static bool is_division_in_play(const struct unit *unit)
{
    return get_choice(unit, UNIT_FATE) == FATE_ACTIVE && campaign_is_division(unit);
}

/* A truth is the number 0 or 1, or both. */
static void eat_rations(struct unit *unit)
{
    struct value eaten = value_not(get_value(unit, UNIT_EVENING_SUPPLY));
    set_value(unit, UNIT_RATIONS,
              number_max(value_number(0), number_add(get_value(unit, UNIT_RATIONS), number_negate(eaten))));
}

void campaign_close_supply_day(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct supply_round round = {0};
    round.can_share = find_columns(journal, &round);
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (is_division_in_play(unit))
            set_value(unit, UNIT_EVENING_SUPPLY, find_supply(journal, &round, unit));
    }
    /* Only now, since the answers may rest on the rations. */
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (campaign_day(campaign) > 0 && is_division_in_play(unit))
            eat_rations(unit);
    }
    for (const struct side *side = things_first(journal, TYPE_SIDE); side; side = side->thing.next) {
        if (side->allotment.actor && side->allotment.turn == campaign_day(campaign))
            journal_fire_at(journal, TRIGGER_ALLOT, side->allotment);
    }
}
