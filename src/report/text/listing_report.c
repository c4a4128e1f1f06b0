#include "report/text/listing_report.h"

#include "base/text/utf8.h"
#include "report/json.h"

#include <stdlib.h>

/* Adds the datum as people read it, and returns its width. Its words are of the kind that `name` names. */
static size_t add_datum(struct page *page, const char *name, struct datum datum)
{
    size_t start = page->text.length;
    if (datum.kind == DATUM_TRUTH && datum.number)
        page_format(page, INK_PLAIN, MSG("yes"));
    else if (datum.text)
        page_format(page, INK_PLAIN, datum.wording ? datum.wording : MSG_WORD(name, datum.text));
    else if (datum.kind == DATUM_NUMBER)
        buffer_format(&page->text, "%lld", (long long)datum.number);
    return utf8_width(buffer_text(&page->text) + start, page->text.length - start);
}

/* Row 0 holds the headings. */
static size_t add_cell(struct page *page, const struct listing *listing, size_t row, size_t column)
{
    const char *name = listing->columns[column].name;
    const char *kind = listing->columns[column].name_kind;
    return row == 0 ? add_datum(page, kind ? kind : "column", datum_text(name))
                    : add_datum(page, name, listing->cells[(row - 1) * listing->column_count + column]);
}

/* 0 for a column that is left out. */
static size_t column_width(struct page *page, const struct listing *listing, size_t column)
{
    size_t start = page->text.length;
    size_t width = 0;
    for (size_t row = listing->row_count + 1; !listing->columns[column].is_for_scripts_only && row-- > 0;) {
        size_t own = row > 0 || width > 0 ? add_cell(page, listing, row, column) : 0;
        width = own > width ? own : width;
        buffer_truncate(&page->text, start);
    }
    return width;
}

static void add_row(struct page *page, const struct listing *listing, size_t row, const size_t *widths)
{
    for (size_t column = 0; column < listing->column_count; column++) {
        if (widths[column] == 0)
            continue;
        size_t width = add_cell(page, listing, row, column);
        buffer_add_blanks(&page->text, (width < widths[column] ? widths[column] - width : 0) + 2);
    }
    buffer_trim_blanks(&page->text);
}

static void add_table(struct page *page, const struct listing *listing)
{
    page_write(page, "%s: %zu\n", MSG_WORD("column", listing->row_name), listing->row_count);
    size_t *widths = calloc(listing->column_count, sizeof *widths);
    page->text.failed = page->text.failed || !widths;
    if (widths && listing->row_count > 0) {
        for (size_t column = 0; column < listing->column_count; column++)
            widths[column] = column_width(page, listing, column);
        page_write(page, "\n");
        page_ink(page, INK_BOLD);
        add_row(page, listing, 0, widths);
        page_ink(page, INK_PLAIN);
        for (size_t row = 1; row <= listing->row_count; row++) {
            page_write(page, "\n");
            add_row(page, listing, row, widths);
        }
        page_write(page, "\n");
    }
    free(widths);
}

static void write_text(struct page *page, const struct listing *listing)
{
    for (const struct listing_fact *fact = listing->heading; fact < listing->heading + LISTING_FACTS && fact->name;
         fact++) {
        size_t start = page->text.length;
        page_write(page, "%s: ", MSG_WORD("column", fact->name));
        if (add_datum(page, fact->name, fact->value) > 0)
            page_write(page, "\n");
        else
            buffer_truncate(&page->text, start);
    }
    for (const struct listing *table = listing; table; table = table->next) {
        buffer_add(&page->text, table == listing ? "" : "\n");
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

static void write_json(struct buffer *out, const struct listing *listing, bool is_one_line)
{
    struct json json = {out};
    json_open(&json, NULL, '{', is_one_line);
    for (size_t i = 0; i < LISTING_FACTS && listing->heading[i].name; i++)
        add_member(&json, listing->heading[i].name, listing->heading[i].value);
    for (const struct listing *table = listing; table; table = table->next)
        add_rows(&json, table);
    json_close(&json, '}');
}

void listing_write(struct page *page, struct listing *listing, const struct message *warning,
                   enum listing_format format)
{
    if (warning)
        listing_put_first(listing, "warning", datum_text(language_text(page->language, warning->id)));
    if (format == LISTING_TEXT)
        write_text(page, listing);
    else
        write_json(&page->text, listing, format == LISTING_JSON_LINE);
}
