#include "replay/sheets/sheet_rows.h"

#include <stdlib.h>

struct pairing {
    struct arena *arena;
    struct table ids;    /* by a unit's name */
    struct table events; /* each spelling of an event, to itself */
};

/* How alike two rows must be in one pass. */
struct tolerance {
    int minutes;
    bool must_agree;
    uint64_t skipped_verbs;
};

static void note_name(struct pairing *pairing, const struct statement *statement)
{
    const struct item *id = statement_item(statement, "id");
    const struct item *name = statement_item(statement, "name");
    if (id && name && !table_find(&pairing->ids, name->text))
        table_put_text(&pairing->ids, pairing->arena, name->text, id->text);
}

static const char *id_of(const struct pairing *pairing, const char *word)
{
    const char *id = table_find(&pairing->ids, word);
    return id ? id : word;
}

/* The verb, and the things that its plain arguments name; NULL if they name none. */
static const char *spell_event(struct pairing *pairing, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    uint64_t parties = 0;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct argument *argument = &statement->arguments[i];
        if (!verb->fields[i].names || (verb->fields[i].style & FIELD_KEYED) || !argument->count ||
            !argument->items->text)
            continue;
        parties = parties * (verb->is_mutual ? 1 : 31) + text_hash(id_of(pairing, argument->items->text));
        /* What else a declaration says is for its twins to agree on. */
        if (verb->fields[i].style & FIELD_DECLARES)
            break;
    }
    char *spelling = parties ? arena_format(pairing->arena, "%s %llx", verb->name, (unsigned long long)parties) : NULL;
    char *known = spelling ? table_find(&pairing->events, spelling) : NULL;
    return known || !spelling || !table_put(&pairing->events, pairing->arena, spelling, spelling) ? known : spelling;
}

static bool agree(const struct statement *left, const struct statement *right)
{
    for (size_t i = 0; i < verb_field_count(left->verb); i++) {
        const struct argument *ones = &left->arguments[i];
        const struct argument *others = &right->arguments[i];
        if (left->verb->fields[i].type != FIELD_TIME && ones->count > 0 && others->count > 0 &&
            ones->items->number != others->items->number)
            return false;
    }
    return true;
}

static bool is_on_sheet(const struct sheet_row *row, size_t sheet)
{
    const struct sheet_row *twin = row;
    while (twin->sheet != sheet && twin->twin != row)
        twin = twin->twin;
    return twin->sheet == sheet;
}

static void find_twin(struct sheet_row *row, const struct sheet *other, struct tolerance tolerance)
{
    for (size_t i = 0; i < other->count; i++) {
        struct sheet_row *candidate = &other->rows[i];
        if (candidate->event == row->event && candidate->twin == candidate &&
            abs(candidate->time - row->time) <= tolerance.minutes &&
            (!tolerance.must_agree || agree(&row->statement, &candidate->statement))) {
            candidate->twin = row->twin;
            row->twin = candidate;
            return;
        }
    }
}

static void pair_sheet(struct sheet *sheets, size_t count, size_t sheet, struct tolerance tolerance)
{
    for (size_t i = 0; i < sheets[sheet].count; i++) {
        struct sheet_row *row = &sheets[sheet].rows[i];
        if (!row->event || sheet_verb_is_among(&row->statement, tolerance.skipped_verbs))
            continue;
        for (size_t other = 0; other < count; other++) {
            if (!is_on_sheet(row, other))
                find_twin(row, &sheets[other], tolerance);
        }
    }
}

static bool concerns(const struct pairing *pairing, const struct sheet_row *row, const char *field, const char *unit)
{
    const struct item *item = statement_item(&row->statement, field);
    return item && item->text && text_same(id_of(pairing, item->text), unit);
}

/* Where the sheet of a change also tells an event, its rows give their order. Elsewhere only the clocks do. */
static void doubt_order(const struct pairing *pairing, const struct sheet_row *change, struct sheet *other)
{
    const char *word = statement_item(&change->statement, "unit")->text;
    const char *unit = word ? id_of(pairing, word) : NULL;
    for (size_t i = 0; unit && i < other->count; i++) {
        struct sheet_row *row = &other->rows[i];
        if (row->event && abs(row->time - change->time) <= SHEET_CLOCK_SLACK && !is_on_sheet(row, change->sheet) &&
            (concerns(pairing, row, "unit", unit) || concerns(pairing, row, "target", unit)))
            row->is_unsure = true;
    }
}

static void mark_unsure(const struct pairing *pairing, struct sheet *sheets, size_t count, uint64_t changing_verbs)
{
    for (size_t sheet = 0; sheet < count; sheet++) {
        for (size_t i = 0; i < sheets[sheet].count; i++) {
            const struct sheet_row *change = &sheets[sheet].rows[i];
            for (size_t other = 0; other < count && sheet_verb_is_among(&change->statement, changing_verbs); other++) {
                if (!is_on_sheet(change, other))
                    doubt_order(pairing, change, &sheets[other]);
            }
        }
    }
}

void sheet_rows_pair(struct sheet *sheets, size_t count, const struct sheet_form *form, struct arena *arena)
{
    struct pairing pairing = {arena};
    for (size_t sheet = 0; sheet < count; sheet++) {
        for (size_t i = 0; i < sheets[sheet].count; i++)
            note_name(&pairing, &sheets[sheet].rows[i].statement);
    }
    for (size_t sheet = 0; sheet < count; sheet++) {
        for (size_t i = 0; i < sheets[sheet].count; i++) {
            struct sheet_row *row = &sheets[sheet].rows[i];
            row->twin = row;
            if (row->statement.verb->role != ROLE_COMMON && !statement_item(&row->statement, twin_key))
                row->event = spell_event(&pairing, &row->statement);
        }
    }
    /* Of several like events, those that agree and lie near are the likelier pair. */
    const struct tolerance passes[] = {
        {SHEET_CLOCK_SLACK, true}, {SHEET_CLOCK_SLACK, false}, {SHEET_CLOCK_REACH, true, form->repeatable_verbs}};
    for (size_t i = 0; i < COUNT_OF(passes) * count; i++)
        pair_sheet(sheets, count, i % count, passes[i / count]);
    mark_unsure(&pairing, sheets, count, form->changing_verbs);
}
