#include "record/sheet_writer.h"

#include "base/io/csv.h"
#include "record/log_writer.h"
#include "record/sheet_form.h"

#include <ctype.h>
#include <string.h>

enum { BLANK_ROWS = 30 };

/* Without it, Excel takes the file for Windows-1252. */
static const char byte_order_mark[] = "\xEF\xBB\xBF";

/* Moves the text into the row, with what follows a cell. */
static void end_cell(struct buffer *out, struct buffer *cell, const struct sheet_form *form, size_t column)
{
    out->failed = out->failed || cell->failed;
    csv_add_cell(out, buffer_text(cell));
    buffer_add(out, sheet_column_at(form, column + 1) ? "," : "\r\n");
    buffer_free(cell);
}

static void add_word(struct buffer *cell, const struct sheet_form *form, const char *word, const char *language)
{
    struct arena arena = {0};
    word = sheet_translate(form, language, word, &arena);
    cell->failed = cell->failed || !word;
    buffer_add(cell, word ? word : "");
    arena_free(&arena);
}

static void write_head(struct buffer *out, const struct sheet_form *form, const char *game, const char *title,
                       const char *language)
{
    buffer_add(out, byte_order_mark);
    for (size_t i = 0; sheet_column_at(form, i); i++) {
        struct buffer cell = {0};
        if (i == 0 && title)
            buffer_add(&cell, title);
        if (!sheet_column_at(form, i + 1))
            buffer_format(&cell, "%s %d", sheet_mark, SHEET_VERSION);
        if (!sheet_column_at(form, i + 1) && game && !text_same(game, SHEET_GAME))
            buffer_format(&cell, " %s %s", common_verbs[COMMON_GAME].name, game);
        end_cell(out, &cell, form, i);
    }
    for (size_t i = 0; sheet_column_at(form, i); i++) {
        struct buffer cell = {0};
        add_word(&cell, form, sheet_column_at(form, i)->heading, language);
        if (cell.length > 0)
            cell.bytes[0] = (char)toupper((unsigned char)cell.bytes[0]);
        end_cell(out, &cell, form, i);
    }
}

void sheet_write_head(struct buffer *out, const struct grammar *grammar, const char *game)
{
    write_head(out, grammar->sheet, game, NULL, NULL);
}

static void add_value(struct buffer *cell, const struct field *field, const struct argument *argument)
{
    if (field->type != FIELD_WORD && field->type != FIELD_TEXT && field->type != FIELD_UNIT) {
        log_write_argument(cell, field, argument);
        return;
    }
    for (size_t i = 0; i < argument->count; i++)
        buffer_format(cell, "%s%s", i > 0 ? "+" : argument->is_estimated ? "~" : "", argument->items[i].text);
}

/* What no column holds, as a log spells it after the verb. */
static void add_details(struct buffer *cell, const struct sheet_form *form, const struct statement *statement)
{
    struct statement rest = *statement;
    rest.comment = NULL;
    for (size_t i = 0; sheet_column_at(form, i) && rest.verb->role != ROLE_COMMON; i++) {
        int place = sheet_field_of(sheet_column_at(form, i), rest.verb);
        if (place >= 0)
            rest.arguments[place].count = 0;
    }
    log_write_statement(cell, &rest);
    if (cell->failed)
        return;
    buffer_truncate(cell, cell->length - 1);
    size_t verb_length = strlen(rest.verb->name);
    buffer_drop_front(cell, verb_length + (cell->length > verb_length));
}

void sheet_write_statement(struct buffer *out, const struct grammar *grammar, const struct statement *statement)
{
    const struct sheet_form *form = grammar->sheet;
    if (statement_is(statement, COMMON_HEADER) || statement_is(statement, COMMON_GAME))
        return;
    bool has_verb = !statement_is(statement, COMMON_COMMENT) && !statement_is(statement, COMMON_BLANK);
    const struct sheet_column *column = NULL;
    for (size_t i = 0; (column = sheet_column_at(form, i)); i++) {
        struct buffer cell = {0};
        int place = statement->verb->role == ROLE_COMMON ? -1 : sheet_field_of(column, statement->verb);
        if (place >= 0)
            add_value(&cell, &statement->verb->fields[place], &statement->arguments[place]);
        else if (column->role == COLUMN_VERB && has_verb)
            buffer_add(&cell, statement->verb->name);
        else if (column->role == COLUMN_DETAILS && has_verb)
            add_details(&cell, form, statement);
        else if (column->role == COLUMN_NOTES && statement->comment)
            buffer_add(&cell, statement->comment + strspn(statement->comment, " "));
        end_cell(out, &cell, form, i);
    }
}

/* The words that may stand in the cell, or else the name of what belongs there. */
static void add_hint(struct buffer *cell, const struct sheet_form *form, const struct field *field,
                     const char *language)
{
    bool is_optional = field->style & FIELD_OPTIONAL;
    buffer_add(cell, is_optional ? "(" : "");
    for (size_t i = 0; field->choices && field->choices[i]; i++) {
        buffer_add(cell, i > 0 ? " / " : "");
        add_word(cell, form, field->choices[i], language);
    }
    if (!field->choices)
        add_word(cell, form, field->name, language);
    buffer_add(cell, is_optional ? ")" : "");
}

static bool has_column(const struct sheet_form *form, const struct verb *verb, size_t place)
{
    for (size_t i = 0; sheet_column_at(form, i); i++) {
        if (sheet_field_of(sheet_column_at(form, i), verb) == (int)place)
            return true;
    }
    return false;
}

/* The keys that an umpire may put under the details. */
static void add_key_hints(struct buffer *cell, const struct sheet_form *form, const struct verb *verb,
                          const char *language)
{
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        if (has_column(form, verb, i) || sheet_is_bookkeeping(field))
            continue;
        buffer_add(cell, cell->length > 0 ? " " : "");
        size_t start = cell->length;
        add_word(cell, form, field->name, language);
        for (size_t j = start; j < cell->length; j++) {
            if (cell->bytes[j] == ' ')
                cell->bytes[j] = '_';
        }
        buffer_add(cell, field->type == FIELD_FLAG ? "" : "=");
        if (field->choices)
            add_hint(cell, form, field, language);
    }
}

static void write_legend_row(struct buffer *out, const struct sheet_form *form, const struct verb *verb,
                             const char *language)
{
    const struct sheet_column *column = NULL;
    for (size_t i = 0; (column = sheet_column_at(form, i)); i++) {
        struct buffer cell = {0};
        int place = sheet_field_of(column, verb);
        if (i == 0)
            buffer_add_char(&cell, '#');
        else if (column->role == COLUMN_VERB)
            add_word(&cell, form, verb->name, language);
        else if (column->role == COLUMN_DETAILS)
            add_key_hints(&cell, form, verb, language);
        else if (place >= 0)
            add_hint(&cell, form, &verb->fields[place], language);
        end_cell(out, &cell, form, i);
    }
}

void sheet_write_blank(struct buffer *out, const struct grammar *grammar, const char *game, const char *title,
                       const char *language)
{
    const struct sheet_form *form = grammar->sheet;
    struct buffer usual_title = {0};
    add_word(&usual_title, form, form->title, language);
    write_head(out, form, game, title ? title : buffer_text(&usual_title), language);
    out->failed = out->failed || usual_title.failed;
    buffer_free(&usual_title);
    for (int row = 0; row < BLANK_ROWS; row++)
        sheet_write_statement(out, grammar, &(struct statement){&common_verbs[COMMON_BLANK]});
    for (const struct verb *verb = grammar->verbs; verb->name; verb++) {
        if (strcmp(verb->name, form->keeping_verb) != 0)
            write_legend_row(out, form, verb, language);
    }
}
