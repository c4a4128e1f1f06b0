/* The facts of a battle with miniatures that are worked out. */
#include "games/model/facts.h"
#include "games/flank/battle.h"

static struct value frontage(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments, 0);
    return unit->base.width > 0 ? flank_length(unit->base.width, unit->old_shape) : value_none();
}

static struct value removed(struct query *query, const struct value *arguments)
{
    const struct unit *unit = thing_in(query, arguments, 0);
    return value_truth(get_number(unit, UNIT_REMOVED_ON_LINE) != 0);
}

static struct value noted(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query_world(query);
    if (!event_states(journal, arguments[0].text))
        return value_none();
    const struct verb *verb = journal->event.statement->verb;
    enum field_type type = verb->fields[verb_find_field(verb, arguments[0].text)].type;
    return type == FIELD_INTEGER || type == FIELD_NUMBER ? event_value(journal, arguments[0].text, value_none())
                                                         : value_none();
}

static double as_double(struct value number)
{
    return (double)number.least.numerator / number.least.denominator;
}

static struct value inches(struct query *query, const struct value *arguments)
{
    double length = as_double(arguments[0]);
    const char *number = flank_spell(length, query->scratch);
    return value_of_message(query->scratch, length == 1 ? MSG("%s inch", number) : MSG("%s inches", number));
}

static struct value with_sign(struct query *query, const struct value *arguments)
{
    double modifier = as_double(arguments[0]);
    const char *number = flank_spell(modifier, query->scratch);
    return value_text(number && modifier > 0 ? arena_format(query->scratch, "+%s", number) : number);
}

static struct value in_figures(struct query *query, const struct value *arguments)
{
    return value_text(flank_spell(as_double(arguments[0]), query->scratch));
}

const struct fact flank_facts[] = {
    {AFTER("deployed", TYPE_UNIT)},
    {FACT("frontage", frontage, TYPE_NUMBER, TYPE_UNIT), .about = N_("The width of its front in inches, or none.")},
    {AFTER("stirred", TYPE_UNIT)},
    {FACT("removed", removed, TYPE_TRUTH, TYPE_UNIT), .about = N_("It has left the table.")},
    {FIRST},
    {FACT("noted", noted, TYPE_NUMBER, TYPE_TEXT),
     .about = N_("The whole number that the line gives for this key, or none.")},
    {FIRST},
    {FACT("inches", inches, TYPE_TEXT, TYPE_NUMBER), .about = N_("A length for a message: \"3.9 inches\".")},
    {FACT("signed", with_sign, TYPE_TEXT, TYPE_NUMBER), .about = N_("A modifier for a message: \"+1\".")},
    {FACT("in_figures", in_figures, TYPE_TEXT, TYPE_NUMBER), .about = N_("A number as a text: \"7\".")},
    {0},
};

const char *const flank_asked_names[] = {"tolerance",    "cone_degrees", "opportunity_range", "response_rank",
                                         "square_rank",  "test_failed",  "order_after_test",  "taken_as_opportunity",
                                         "shown_aspect", "shown_range",  "shown_due",         NULL};
