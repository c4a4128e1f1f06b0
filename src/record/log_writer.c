#include "record/log_writer.h"

#include "base/text/calendar.h"
#include "record/scanner.h"

#include <stdlib.h>

void log_write_quoted(struct buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}

static void write_word(struct buffer *out, const char *word)
{
    if (scanner_is_plain_word(word))
        buffer_add(out, word);
    else
        log_write_quoted(out, word);
}

void log_write_amount(struct buffer *out, int least, int most)
{
    if (least == most)
        buffer_format(out, "%d", least);
    else if (least == 1 && most == 99)
        buffer_add(out, "??");
    else if (least > 0 && least % 100 == 0 && most == least + 99)
        buffer_format(out, "%d??", least / 100);
    else
        buffer_format(out, "%d-%d", least, most);
}

void log_write_decimal(struct buffer *out, int thousandths)
{
    int fraction = abs(thousandths) % DECIMAL_SCALE;
    buffer_format(out, "%s%d%s", thousandths < 0 ? "-" : "", abs(thousandths) / DECIMAL_SCALE, fraction ? "." : "");
    for (int place = DECIMAL_SCALE / 10; fraction > 0; fraction %= place, place /= 10)
        buffer_format(out, "%d", fraction / place);
}

static void write_cell(struct buffer *out, const struct item *cell)
{
    if (!cell->text)
        buffer_format(out, "%d,%d", cell->x, cell->y);
    else if (scanner_is_plain_cell_name(cell->text))
        buffer_add(out, cell->text);
    else
        log_write_quoted(out, cell->text);
}

static void write_unit(struct buffer *out, const struct item *item)
{
    buffer_add(out, item->form == UNIT_BY_CELL ? "@" : "");
    if (item->form == UNIT_BY_CELL)
        write_cell(out, item);
    else if (item->form == UNIT_BY_NAME)
        log_write_quoted(out, item->text);
    else
        buffer_add(out, item->text);
}

static void write_item(struct buffer *out, const struct field *field, const struct item *item)
{
    switch (field->type) {
    case FIELD_WORD:
        write_word(out, item->text);
        break;
    case FIELD_TEXT:
        log_write_quoted(out, item->text);
        break;
    case FIELD_CHOICE:
        buffer_add(out, field->choices[item->number]);
        break;
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        buffer_format(out, "%d", item->number);
        break;
    case FIELD_AMOUNT:
        log_write_amount(out, item->number, item->most);
        break;
    case FIELD_CELL:
        write_cell(out, item);
        break;
    case FIELD_UNIT:
        write_unit(out, item);
        break;
    case FIELD_DATE:
        calendar_print_date(out, item->number);
        break;
    case FIELD_TIME:
        calendar_print_time(out, item->number);
        break;
    case FIELD_DECIMAL:
        log_write_decimal(out, item->number);
        break;
    case FIELD_POINT:
        log_write_decimal(out, item->x);
        buffer_add_char(out, ',');
        log_write_decimal(out, item->y);
        break;
    case FIELD_FLAG:
        buffer_add(out, field->name);
        break;
    }
}

void log_write_argument(struct buffer *out, const struct field *field, const struct argument *argument)
{
    if (argument->is_estimated && field->type != FIELD_TEXT)
        buffer_add_char(out, '~');
    for (size_t i = 0; i < argument->count; i++) {
        if (i > 0)
            buffer_add_char(out, field->type == FIELD_UNIT ? '+' : ' ');
        write_item(out, field, &argument->items[i]);
    }
}

void log_write_statement(struct buffer *out, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    bool is_only_comment = statement_is(statement, COMMON_COMMENT);
    if (!is_only_comment)
        buffer_add(out, verb->name);
    const struct field *field = NULL;
    for (size_t i = 0; (field = statement_field_at(statement, i)); i++) {
        const struct argument *argument = statement_argument_at(statement, i);
        if (argument->count == 0)
            continue;
        buffer_add_char(out, ' ');
        if ((field->style & FIELD_KEYED) && field->type != FIELD_FLAG)
            buffer_format(out, "%s=", field->name);
        log_write_argument(out, field, argument);
    }
    if (statement->comment)
        buffer_format(out, "%s#%s", is_only_comment ? "" : "  ", statement->comment);
    buffer_add_char(out, '\n');
}
