#include "record/statement.h"

#include "base/text/calendar.h"

#include <string.h>

const struct field mark_fields[MARK_COUNT] = {{"estimated", FIELD_FLAG, FIELD_KEY},
                                              {"observed", FIELD_FLAG, FIELD_KEY},
                                              {"inferred", FIELD_TEXT, FIELD_KEY},
                                              {"step", FIELD_NUMBER, FIELD_KEY}};

void statement_clear(struct statement *statement)
{
    const struct verb *verb = statement->verb;
    for (size_t i = 0; verb && i < LIMIT_FIELDS && verb->fields[i].name; i++)
        statement->arguments[i] = (struct argument){0};
    for (size_t i = 0; verb && i < MARK_COUNT; i++) {
        if (statement->marks[i].items || statement->marks[i].is_estimated)
            statement->marks[i] = (struct argument){0};
    }
    statement->verb = NULL;
    statement->at = (struct position){0};
    statement->comment = statement->source_line = NULL;
}

const struct field *statement_field_at(const struct statement *statement, size_t index)
{
    size_t own = verb_field_count(statement->verb);
    return index < own ? &statement->verb->fields[index] : index - own < MARK_COUNT ? &mark_fields[index - own] : NULL;
}

const struct argument *statement_argument_at(const struct statement *statement, size_t index)
{
    size_t own = verb_field_count(statement->verb);
    return index < own ? &statement->arguments[index] : &statement->marks[index - own];
}

struct argument *statement_find_field(struct statement *statement, const char *name, const struct field **field)
{
    const struct field *fields = statement->verb->fields;
    for (size_t i = 0; i < LIMIT_FIELDS && fields[i].name; i++) {
        if (text_same((*field = &fields[i])->name, name))
            return &statement->arguments[i];
    }
    for (size_t i = 0; i < MARK_COUNT; i++) {
        if (text_same((*field = &mark_fields[i])->name, name))
            return &statement->marks[i];
    }
    *field = NULL;
    return NULL;
}

bool statement_is_derived(const struct statement *statement)
{
    return statement->marks[MARK_OBSERVED].count > 0 || statement->marks[MARK_INFERRED].count > 0;
}

/* A converted log holds hexlint's own words in English, and those that need no arguments are their own ids. */
const struct message *item_wording(const struct item *item, struct arena *arena)
{
    return message_keep(arena, item->wording ? item->wording : MSG_MARKED(item->text));
}

const struct message *statement_evidence(const struct statement *statement, struct arena *arena)
{
    const struct argument *inferred = &statement->marks[MARK_INFERRED];
    return inferred->count > 0 ? item_wording(inferred->items, arena) : NULL;
}

bool statement_make(struct statement *statement, enum common_verb verb, struct item value, struct position at,
                    struct arena *arena)
{
    *statement = (struct statement){&common_verbs[verb], at};
    struct argument *argument = &statement->arguments[COMMON_FIELD];
    return ARENA_APPEND(arena, argument->items, argument->count, value);
}

bool statement_find_events(const struct statement *statement, const char *const *events, uint64_t *bits,
                           struct errors *errors)
{
    const struct argument *verbs = &statement->arguments[COMMON_FIELD];
    for (size_t i = 0; i < verbs->count; i++) {
        int event = text_index(events, verbs->items[i].text);
        if (event < 0)
            return errors_add_not_among(errors, statement_position(statement, &verbs->items[i]), MSG("event"),
                                        verbs->items[i].text, events);
        *bits |= UINT64_C(1) << event;
    }
    return true;
}

const struct argument *statement_argument(const struct statement *statement, const char *field)
{
    static const struct argument absent = {0};
    int place = verb_find_field(statement->verb, field);
    return place < 0 ? &absent : &statement->arguments[place];
}

const struct item *statement_item(const struct statement *statement, const char *field)
{
    const struct field *fields = statement->verb->fields;
    for (size_t i = 0; i < LIMIT_FIELDS && fields[i].name; i++) {
        if (statement->arguments[i].count > 0 && *fields[i].name == *field && strcmp(fields[i].name, field) == 0)
            return statement->arguments[i].items;
    }
    return NULL;
}

bool statement_is_doubtful(const struct statement *statement)
{
    const struct field *fields = statement->verb->fields;
    for (size_t i = 0; i < LIMIT_FIELDS && fields[i].name; i++) {
        if (statement->arguments[i].is_estimated && !(fields[i].style & FIELD_KEYED))
            return true;
    }
    return statement->marks[MARK_ESTIMATED].count > 0 || statement->marks[MARK_INFERRED].count > 0;
}

bool statement_doubts(const struct statement *statement, const char *field)
{
    return statement_argument(statement, field)->is_estimated || statement_is_doubtful(statement);
}

struct position statement_position(const struct statement *statement, const struct item *item)
{
    struct position at = statement->at;
    if (item && item->column > 0)
        at.column = item->column;
    return at;
}

static bool report_lack(const struct verb *verb, const struct field *field, struct position at, struct errors *errors)
{
    struct buffer usage = {0};
    verb_write_usage(&usage, verb);
    const char *form = buffer_finish(&usage, errors->arena);
    return form &&
           errors_add_with_cause(errors, at, NULL,
                                 MSG("\"%s\" lacks its \"%s\"; the form is: %s", verb->name, field->name, form));
}

const struct field *statement_find_lack(const struct statement *statement)
{
    const struct field *fields = statement->verb->fields;
    for (size_t i = 0; i < LIMIT_FIELDS && fields[i].name; i++) {
        if (statement->arguments[i].count == 0 && !(fields[i].style & FIELD_OPTIONAL))
            return &fields[i];
    }
    return NULL;
}

bool statement_check_complete(const struct statement *statement, struct position at, struct errors *errors)
{
    const struct field *lacking = statement_find_lack(statement);
    return !lacking || report_lack(statement->verb, lacking, at, errors);
}

static void keep_text(const char **text, struct arena *arena)
{
    *text = *text ? arena_text(arena, *text) : NULL;
}

void argument_keep(struct argument *argument, struct arena *arena)
{
    struct item *items = argument->count > 0 ? arena_array(arena, argument->count, sizeof *items) : NULL;
    for (size_t i = 0; items && i < argument->count; i++) {
        items[i] = argument->items[i];
        keep_text(&items[i].text, arena);
        items[i].wording = message_keep(arena, items[i].wording);
    }
    argument->items = items;
}

bool statement_keep(struct statement *statement, struct arena *arena)
{
    for (size_t i = 0; i < LIMIT_FIELDS; i++)
        argument_keep(&statement->arguments[i], arena);
    for (size_t i = 0; i < MARK_COUNT; i++)
        argument_keep(&statement->marks[i], arena);
    keep_text(&statement->comment, arena);
    keep_text(&statement->source_line, arena);
    return !arena->failed;
}

bool statement_check_clock(const struct statement *statement, int previous, struct errors *errors)
{
    const struct item *time = statement_item(statement, "time");
    if (!time || time->number >= previous)
        return true;
    return errors_add(
        errors, statement_position(statement, time),
        MSG("the time runs backward: %s",
            MSG("%02d:%02d follows %02d:%02d", time->number / MINUTES_PER_HOUR, time->number % MINUTES_PER_HOUR,
                previous / MINUTES_PER_HOUR, previous % MINUTES_PER_HOUR)));
}

/* A flag is only there or not, and a choice is its number, however they were spelt. */
static bool arguments_are_same(const struct field *field, const struct argument *one, const struct argument *other)
{
    if (one->count != other->count || one->is_estimated != other->is_estimated)
        return false;
    for (size_t i = 0; field->type != FIELD_FLAG && i < one->count; i++) {
        const struct item *left = &one->items[i];
        const struct item *right = &other->items[i];
        if (left->number != right->number || left->most != right->most || left->x != right->x || left->y != right->y ||
            left->form != right->form || (field->type != FIELD_CHOICE && !text_equal(left->text, right->text)))
            return false;
    }
    return true;
}

bool statements_are_same(const struct statement *one, const struct statement *other)
{
    bool are_same = one->verb == other->verb;
    for (size_t i = 0; are_same && statement_field_at(one, i); i++)
        are_same = arguments_are_same(statement_field_at(one, i), statement_argument_at(one, i),
                                      statement_argument_at(other, i));
    return are_same;
}
