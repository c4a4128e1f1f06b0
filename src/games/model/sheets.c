#include "games/model/sheets.h"

#include "games/model/event.h"
#include "games/model/facts.h"
#include "record/log_writer.h"
#include "record/sheet_form.h"
#include "rules/eval/types.h"

#include <stdlib.h>
#include <string.h>

struct dispute {
    struct occasion occasion;
    struct value quotes[2];
};

struct journal_sheets {
    struct table clocks;     /* by sheet: its last time */
    struct statement *twins; /* that wait for their statement, or belong to the present one */
    size_t twin_count;
    bool are_twins_used;
    struct dispute *disputes;
    size_t dispute_count, judged_count;
};

struct journal_sheets *journal_sheets_create(struct arena *arena)
{
    return arena_alloc(arena, sizeof(struct journal_sheets));
}

static const char *sheet_of(const struct statement *statement)
{
    const struct item *sheet = statement_item(statement, sheet_key);
    return sheet ? sheet->text : "";
}

static void check_clock(struct journal *journal, const struct statement *statement)
{
    const struct item *time = statement->verb->role == ROLE_EVENT ? statement_item(statement, "time") : NULL;
    if (!time)
        return;
    /* A new sheet begins at midnight, before which no time lies. */
    int *last = table_obtain(&journal->sheets->clocks, journal->arena, sheet_of(statement), sizeof *last);
    if (last) {
        statement_check_clock(statement, *last, journal->errors);
        *last = time->number;
    }
}

bool journal_sheets_hold_back(struct journal *journal, const struct statement *statement)
{
    struct journal_sheets *sheets = journal->sheets;
    size_t errors_before = journal->errors->count;
    check_clock(journal, statement);
    if (journal->errors->count > errors_before && journal->judge)
        judge_cap(journal->judge, MSG("the order of the events is in doubt"));
    if (sheets->are_twins_used)
        sheets->twin_count = 0;
    sheets->are_twins_used = false;
    if (!statement_item(statement, twin_key))
        return false;
    struct statement twin = *statement;
    if (statement_keep(&twin, journal->arena))
        ARENA_APPEND(journal->arena, sheets->twins, sheets->twin_count, twin);
    return true;
}

bool journal_sheets_include(const struct journal *journal, const char *sheet)
{
    const struct journal_sheets *sheets = journal->sheets;
    sheet = sheet ? sheet : "";
    bool is_included = text_same(sheet_of(journal->event.statement), sheet);
    for (size_t i = 0; i < sheets->twin_count; i++)
        is_included = is_included || text_same(sheet_of(&sheets->twins[i]), sheet);
    return is_included;
}

static struct value quote(const struct statement *statement, struct arena *arena)
{
    struct statement bare = *statement;
    bare.comment = NULL;
    for (size_t i = 0; i < verb_field_count(bare.verb); i++) {
        if (sheet_is_bookkeeping(&bare.verb->fields[i]))
            bare.arguments[i].count = 0;
    }
    struct buffer text = {0};
    log_write_statement(&text, &bare);
    const char *sheet = sheet_of(statement);
    const char *line = text_trim(buffer_finish(&text, arena), "\n");
    return value_of_message(arena, *sheet ? MSG("the sheet %s has \"%s\"", sheet, line)
                                          : MSG("line %d has \"%s\"", statement->at.line, line));
}

static size_t count_alike(const struct argument *list, int number)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += list->items[i].number == number;
    return count;
}

/* In any order. */
static bool is_same_list(const struct argument *left, const struct argument *right)
{
    bool is_same = left->count == right->count;
    for (size_t i = 0; is_same && i < left->count && i < LIMIT_THINGS; i++)
        is_same = count_alike(left, left->items[i].number) == count_alike(right, left->items[i].number);
    return is_same;
}

static bool merge_time(struct journal *journal, const struct event *twin, size_t place)
{
    struct event *event = &journal->event;
    int apart = event->statement->arguments[place].items->number - twin->statement->arguments[place].items->number;
    if (abs(apart) <= SHEET_CLOCK_SLACK)
        return false;
    event->disputed |= UINT64_C(1) << place;
    event->cap =
        event->cap ? event->cap : message_keep(journal->arena, MSG("two accounts differ on the time of this event"));
    return true;
}

/* Whether the twin differs on this field. What only one of them states is taken as stated. */
static bool merge_field(struct journal *journal, const struct event *twin, size_t place)
{
    const struct vocabulary *vocabulary = journal->vocabulary;
    struct event *event = &journal->event;
    const struct field *field = &event->statement->verb->fields[place];
    uint64_t bit = UINT64_C(1) << place;
    if (!(twin->stated & bit) || sheet_is_bookkeeping(field))
        return false;
    if (field->type == FIELD_TIME)
        return merge_time(journal, twin, place);
    struct value *own = &event->values[place];
    if (!(event->stated & bit)) {
        *own = twin->values[place];
        event->stated |= bit;
        event->list_twin = field->style & FIELD_LIST ? twin->statement : event->list_twin;
        return false;
    }
    int type = event_field_type(field);
    bool is_list = field->style & FIELD_LIST;
    bool is_same =
        (is_list && !field->names) || value_is_true(value_equals(vocabulary, type, *own, twin->values[place]));
    if (is_same && (!is_list || is_same_list(event_list(journal, field->name), &twin->statement->arguments[place])))
        return false;
    event->disputed |= bit;
    if (is_list || field->names)
        event_cast_doubt(journal, MSG("two accounts of this event differ"));
    else if (type != TYPE_TEXT)
        *own = value_either(NULL, vocabulary, type, *own, twin->values[place],
                            journal_doubt(journal, MSG("an agreed \"%s\"", field->name)));
    return true;
}

static void note_dispute(struct journal *journal, const struct statement *twin)
{
    /* By their sheets' names, so that the words do not depend on which of them is the twin. */
    const struct statement *own = journal->event.statement;
    bool is_twin_first = strcmp(sheet_of(twin), sheet_of(own)) <= 0;
    struct dispute dispute = {
        journal->now,
        {quote(is_twin_first ? twin : own, journal->arena), quote(is_twin_first ? own : twin, journal->arena)}};
    ARENA_APPEND(journal->arena, journal->sheets->disputes, journal->sheets->dispute_count, dispute);
}

static bool report_stray_twin(struct journal *journal, const struct statement *twin)
{
    return errors_add(journal->errors, twin->at,
                      MSG("a \"%s\" must stand just before another \"%s\"", twin_key, twin->verb->name));
}

/* So that a row which leaves its count out can differ from a twin that gives it. */
static void state_count(const struct sheet_form *form, struct event *event)
{
    int place = verb_find_field(event->statement->verb, form->count_field);
    if (place >= 0 && !(event->stated >> place & 1) && !statement_item(event->statement, form->counted_field)) {
        event->values[place] = value_number(1);
        event->stated |= UINT64_C(1) << place;
    }
}

bool journal_sheets_reconcile(struct journal *journal)
{
    struct journal_sheets *sheets = journal->sheets;
    const struct statement *statement = journal->event.statement;
    sheets->are_twins_used = true;
    if (event_states(journal, unsure_key))
        journal->event.cap = message_keep(journal->arena, MSG("the umpires' watches leave open what came first"));
    for (size_t i = 0; i < sheets->twin_count; i++) {
        struct event twin;
        if (sheets->twins[i].verb != statement->verb) {
            report_stray_twin(journal, &sheets->twins[i]);
            continue;
        }
        if (!event_read(journal, &sheets->twins[i], &twin))
            return false;
        state_count(journal->grammar->sheet, &journal->event);
        state_count(journal->grammar->sheet, &twin);
        bool differs = false;
        for (size_t j = 0; j < verb_field_count(statement->verb); j++)
            differs = merge_field(journal, &twin, j) || differs;
        if (differs)
            note_dispute(journal, &sheets->twins[i]);
    }
    if (journal->is_started)
        journal_sheets_judge_disputes(journal);
    return true;
}

void journal_sheets_judge_disputes(struct journal *journal)
{
    struct journal_sheets *sheets = journal->sheets;
    for (; sheets->judged_count < sheets->dispute_count && !journal->arena->failed; sheets->judged_count++)
        journal_fire_at(journal, text_index(journal->vocabulary->triggers, "dispute"),
                        sheets->disputes[sheets->judged_count].occasion);
}

void journal_sheets_finish(struct journal *journal)
{
    if (journal->sheets->twin_count > 0 && !journal->sheets->are_twins_used)
        report_stray_twin(journal, journal->sheets->twins);
}

struct value disputed_row(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct journal_sheets *sheets = ((const struct journal *)query_world(query))->sheets;
    bool is_open = sheets->judged_count < sheets->dispute_count;
    return is_open ? sheets->disputes[sheets->judged_count].quotes[query->fact->detail] : value_none();
}
