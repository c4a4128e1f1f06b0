#include "games/model/event.h"

#include "games/model/attributes.h"
#include "games/model/things.h"
#include "rules/eval/number.h"

int event_field_type(const struct field *field)
{
    if (field->names)
        return field->names;
    if (field->type == FIELD_FLAG || field->choices == truth_words)
        return TYPE_TRUTH;
    if (field->type == FIELD_CHOICE)
        return TYPE_VERB;
    return field->type == FIELD_WORD || field->type == FIELD_TEXT ? TYPE_TEXT : TYPE_NUMBER;
}

static struct value plain_value(struct journal *journal, const struct field *field, const struct item *item)
{
    struct value value = value_number(item->number);
    if (field->type == FIELD_FLAG)
        return value_truth(true);
    if (field->type == FIELD_DECIMAL)
        number_from_fraction(item->number, DECIMAL_SCALE, &value);
    if (field->type == FIELD_AMOUNT && item->most != item->number)
        return value_range(item->number, item->most, journal_doubt(journal, MSG("the exact \"%s\"", field->name)));
    int type = event_field_type(field);
    return type == TYPE_VERB ? value_choice(item->number) : type == TYPE_TEXT ? value_text(item->text) : value;
}

static bool look_up(struct journal *journal, const struct statement *statement, size_t place, struct value *value)
{
    const struct argument *argument = &statement->arguments[place];
    bool is_found = true;
    for (size_t i = 0; i < argument->count; i++) {
        const struct item *item = &argument->items[i];
        struct position at = statement_position(statement, item);
        const struct thing *thing = item->form != UNIT_BY_CELL
                                        ? things_find(journal, statement->verb->fields[place].names, item->text, at)
                                        : NULL;
        if (item->form == UNIT_BY_CELL)
            errors_add(journal->errors, at, MSG("this game has no hexes; give the unit's id"));
        if (thing && i == 0)
            *value = value_thing(thing->place);
        is_found = is_found && thing;
    }
    return is_found;
}

bool event_read(struct journal *journal, const struct statement *statement, struct event *event)
{
    bool is_read = true;
    *event = (struct event){statement};
    for (size_t i = 0; i < verb_field_count(statement->verb); i++) {
        const struct field *field = &statement->verb->fields[i];
        const struct argument *argument = &statement->arguments[i];
        bool is_stated = argument->count > 0 || (field->style & FIELD_DEFAULTED);
        event->stated |= (uint64_t)is_stated << i;
        if (!is_stated && field->type == FIELD_FLAG)
            event->values[i] = value_truth(false);
        else if (!is_stated)
            event->values[i] = journal_unknown(
                journal, event_field_type(field),
                journal_doubt(journal, MSG("\"%s\" for this \"%s\"", field->name, statement->verb->name)));
        else if (field->style & FIELD_DECLARES)
            event->values[i] = value_none();
        else if (field->names)
            is_read = look_up(journal, statement, i, &event->values[i]) && is_read;
        else
            event->values[i] = plain_value(journal, field, argument->count > 0 ? argument->items : &(struct item){0});
    }
    return is_read;
}

/* -1 unless the field is stated. */
static int find_stated(const struct journal *journal, const char *field)
{
    int place = journal->event.statement ? verb_find_field(journal->event.statement->verb, field) : -1;
    return place >= 0 && (journal->event.stated >> place & 1) ? place : -1;
}

bool event_states(const struct journal *journal, const char *field)
{
    return find_stated(journal, field) >= 0;
}

struct value event_value(const struct journal *journal, const char *field, struct value fallback)
{
    int place = find_stated(journal, field);
    return place < 0 ? fallback : journal->event.values[place];
}

struct value event_definite(struct journal *journal, const char *field)
{
    int place = find_stated(journal, field);
    if (place < 0 || !(journal->event.disputed >> place & 1))
        return event_value(journal, field, value_none());
    event_cast_doubt(journal, MSG("two accounts of this event differ"));
    struct value value = journal->event.values[place];
    const struct statement *statement = journal->event.statement;
    const struct argument *own = &statement->arguments[place];
    return value.missing
               ? plain_value(journal, &statement->verb->fields[place], own->count > 0 ? own->items : &(struct item){0})
               : value;
}

int value_sole_choice(struct value value)
{
    for (int choice = 0; choice < 64 && value.presence == VALUE_PRESENT; choice++) {
        if (value.choices == UINT64_C(1) << choice)
            return choice;
    }
    return -1;
}

bool value_as_int(struct value value, int *number)
{
    if (value.presence != VALUE_PRESENT || value.missing || value.least.denominator != 1)
        return false;
    *number = value.least.numerator;
    return true;
}

int event_choice(struct journal *journal, const char *field, int fallback)
{
    return event_states(journal, field) ? value_sole_choice(event_definite(journal, field)) : fallback;
}

int event_number(struct journal *journal, const char *field, int fallback)
{
    value_as_int(event_definite(journal, field), &fallback);
    return fallback;
}

bool event_truth(struct journal *journal, const char *field, bool fallback)
{
    return event_number(journal, field, fallback) != 0;
}

void *event_thing(const struct journal *journal, const char *field)
{
    int place = find_stated(journal, field);
    int type = place < 0 ? 0 : journal->event.statement->verb->fields[place].names;
    return type ? thing_of_value(journal, type, journal->event.values[place]) : NULL;
}

const char *event_text(const struct journal *journal, const char *field)
{
    int place = find_stated(journal, field);
    bool is_text = place >= 0 && event_field_type(&journal->event.statement->verb->fields[place]) == TYPE_TEXT;
    return is_text ? journal->event.values[place].text : NULL;
}

const struct argument *event_list(const struct journal *journal, const char *field)
{
    const struct argument *own = statement_argument(journal->event.statement, field);
    return own->count == 0 && journal->event.list_twin ? statement_argument(journal->event.list_twin, field) : own;
}

void *event_thing_at(const struct journal *journal, const char *field, size_t index)
{
    int place = find_stated(journal, field);
    if (place < 0 || index == 0)
        return event_thing(journal, field);
    const struct statement *statement = journal->event.statement;
    if (index >= statement->arguments[place].count)
        return NULL;
    return things_named(journal, statement->verb->fields[place].names, statement->arguments[place].items[index].text);
}

bool event_is_estimated(const struct journal *journal)
{
    const struct statement *statement = journal->event.statement;
    bool is_estimated = statement_is_doubtful(statement);
    for (size_t i = 0; i < LIMIT_FIELDS; i++)
        is_estimated = is_estimated || statement->arguments[i].is_estimated;
    return is_estimated;
}

void event_cast_doubt(struct journal *journal, const struct message *reason)
{
    const struct verb *verb = journal->event.statement->verb;
    journal->event.cap = journal->event.cap ? journal->event.cap : message_keep(journal->arena, reason);
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        struct thing *thing = NULL;
        for (size_t j = 0; verb->fields[i].names && (thing = event_thing_at(journal, verb->fields[i].name, j)); j++) {
            if (thing->type != TYPE_SIDE)
                set_estimate(thing, journal_doubt(journal, MSG("the state of %s after a doubtful \"%s\"", thing->id,
                                                               verb->name)));
        }
    }
}
