#include "check/sheet_rows.h"

#include "base/buffer.h"
#include "record/sheet_form.h"

#include <stdlib.h>

struct pairing {
    struct arena *arena;
    struct table ids;    /* by a unit's name */
    struct table events; /* each spelling of an event, to itself */
};

static void note_name(struct pairing *pairing, const struct statement *statement)
{
    const struct item *id = statement_item(statement, "id");
    const struct item *name = statement_item(statement, "name");
    char *kept = id && name ? arena_text(pairing->arena, id->text) : NULL;
    if (kept && !table_find(&pairing->ids, name->text))
        table_put(&pairing->ids, pairing->arena, name->text, kept);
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
        const char *id = table_find(&pairing->ids, argument->items->text);
        parties = parties * (verb->is_mutual ? 1 : 31) + text_hash(id ? id : argument->items->text);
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

static bool has_account_in(const struct sheet_row *row, size_t sheet)
{
    const struct sheet_row *account = row;
    while (account->sheet != sheet && account->twin != row)
        account = account->twin;
    return account->sheet == sheet;
}

static void find_twin(struct sheet_row *row, const struct sheet *other, bool must_agree)
{
    for (size_t i = 0; i < other->count; i++) {
        struct sheet_row *candidate = &other->rows[i];
        if (candidate->event == row->event && candidate->twin == candidate &&
            abs(candidate->time - row->time) <= SHEET_CLOCK_SLACK &&
            (!must_agree || agree(&row->statement, &candidate->statement))) {
            candidate->twin = row->twin;
            row->twin = candidate;
            return;
        }
    }
}

static void pair_sheet(struct sheet *sheets, size_t count, size_t sheet, bool must_agree)
{
    for (size_t i = 0; i < sheets[sheet].count; i++) {
        struct sheet_row *row = &sheets[sheet].rows[i];
        for (size_t other = 0; row->event && other < count; other++) {
            if (!has_account_in(row, other))
                find_twin(row, &sheets[other], must_agree);
        }
    }
}

void sheet_rows_pair(struct sheet *sheets, size_t count, struct arena *arena)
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
    /* Of several like events within the slack, those that agree are the likelier pair. */
    for (size_t i = 0; i < 2 * count; i++)
        pair_sheet(sheets, count, i % count, i < count);
}
