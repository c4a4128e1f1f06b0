#include "report/text/listing_report.h"

#include "base/text/utf8.h"
#include "report/json.h"

#include <inttypes.h>
#include <stdlib.h>

/* Adds the datum as people read it, and returns its width. */
static size_t add_datum(struct buffer *out, struct datum datum)
{
    size_t start = out->length;
    if (datum.text)
        buffer_add_printable(out, datum.text);
    else if (datum.kind == DATUM_NUMBER)
        buffer_format(out, "%" PRId64, datum.number);
    else if (datum.kind == DATUM_TRUTH && datum.number)
        buffer_add(out, "yes");
    return utf8_width(buffer_text(out) + start, out->length - start);
}

static size_t measure(struct buffer *scratch, struct datum datum)
{
    size_t start = scratch->length;
    size_t width = add_datum(scratch, datum);
    buffer_truncate(scratch, start);
    return width;
}

static struct datum heading_of(const struct language *language, const char *name)
{
    return datum_text(language_word(language, "column", name));
}

/* A column's words are phrases of the kind that it is named after. */
static struct datum cell_of(const struct language *language, const struct listing *listing, size_t row, size_t column)
{
    struct datum cell = listing->cells[row * listing->column_count + column];
    if (cell.kind == DATUM_TRUTH && cell.number)
        return datum_text(language_text(language, "yes"));
    cell.text = language_word(language, listing->columns[column].name, cell.text);
    return cell;
}

/* 0 for a column that is left out. */
static size_t column_width(struct buffer *scratch, const struct language *language, const struct listing *listing,
                           size_t column)
{
    size_t width = 0;
    for (size_t row = 0; row < listing->row_count && !listing->columns[column].is_for_scripts_only; row++) {
        size_t own = measure(scratch, cell_of(language, listing, row, column));
        width = own > width ? own : width;
    }
    size_t heading = measure(scratch, heading_of(language, listing->columns[column].name));
    return width > 0 && heading > width ? heading : width;
}

/* Row 0 holds the headings. */
static void add_row(struct buffer *out, const struct language *language, const struct listing *listing, size_t row,
                    const size_t *widths)
{
    for (size_t column = 0; column < listing->column_count; column++) {
        if (widths[column] == 0)
            continue;
        size_t width = add_datum(out, row > 0 ? cell_of(language, listing, row - 1, column)
                                              : heading_of(language, listing->columns[column].name));
        buffer_add_blanks(out, (width < widths[column] ? widths[column] - width : 0) + 2);
    }
    buffer_trim_blanks(out);
}

static void add_table(struct page *page, const struct listing *listing)
{
    struct buffer *out = &page->text;
    buffer_format(out, "%s: %zu\n", heading_of(page->language, listing->row_name).text, listing->row_count);
    size_t *widths = calloc(listing->column_count, sizeof *widths);
    out->failed = out->failed || !widths;
    if (widths && listing->row_count > 0) {
        for (size_t column = 0; column < listing->column_count; column++)
            widths[column] = column_width(out, page->language, listing, column);
        buffer_add_char(out, '\n');
        page_ink(page, INK_BOLD);
        add_row(out, page->language, listing, 0, widths);
        page_ink(page, INK_PLAIN);
        buffer_add_char(out, '\n');
        for (size_t row = 0; row < listing->row_count; row++) {
            add_row(out, page->language, listing, row + 1, widths);
            buffer_add_char(out, '\n');
        }
    }
    free(widths);
}

void listing_write_text(struct page *page, const struct listing *listing)
{
    struct buffer *out = &page->text;
    for (size_t i = 0; i < LISTING_FACTS && listing->heading[i].name; i++) {
        if (measure(out, listing->heading[i].value) == 0)
            continue;
        buffer_format(out, "%s: ", heading_of(page->language, listing->heading[i].name).text);
        struct datum value = listing->heading[i].value;
        struct buffer text = {0};
        if (value.text)
            sentence_add(&text, page->language,
                         value.wording ? value.wording : MSG_WORD(listing->heading[i].name, value.text));
        else
            add_datum(&text, value);
        page_move(page, INK_PLAIN, &text);
        buffer_add_char(out, '\n');
    }
    for (const struct listing *table = listing; table; table = table->next) {
        buffer_add(out, table == listing ? "" : "\n");
        add_table(page, table);
    }
}

static void add_member(struct json *json, const char *name, struct datum datum)
{
    if (datum.kind == DATUM_NUMBER)
        json_number(json, name, datum.number);
    else if (datum.kind == DATUM_TRUTH)
        json_truth(json, name, datum.number != 0);
    else
        json_text(json, name, datum.kind == DATUM_TEXT ? datum.text : NULL);
}

static void add_rows(struct json *json, const struct listing *listing)
{
    json_open(json, listing->row_name, '[', false);
    for (size_t row = 0; row < listing->row_count; row++) {
        json_open(json, NULL, '{', true);
        for (size_t column = 0; column < listing->column_count; column++)
            add_member(json, listing->columns[column].name, listing->cells[row * listing->column_count + column]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void listing_write_json(struct buffer *out, const struct listing *listing, bool is_one_line)
{
    struct json json = {out};
    json_open(&json, NULL, '{', is_one_line);
    for (size_t i = 0; i < LISTING_FACTS && listing->heading[i].name; i++)
        add_member(&json, listing->heading[i].name, listing->heading[i].value);
    for (const struct listing *table = listing; table; table = table->next)
        add_rows(&json, table);
    json_close(&json, '}');
}
