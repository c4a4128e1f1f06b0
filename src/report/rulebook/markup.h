/* A document of headings, paragraphs and tables, written as HTML or as Markdown. All text is escaped. */
#ifndef HEXLINT_REPORT_RULEBOOK_MARKUP_H
#define HEXLINT_REPORT_RULEBOOK_MARKUP_H

#include "report/layout.h"

struct markup {
    struct buffer *out;
    bool is_html;
    const struct language *language;
};

/* As printf, with one format for each of the two. Both take the same values, of which there is one at least. */
#define markup_write(markup, html, markdown, ...)                                                                      \
    markup_fill(markup, (markup).is_html ? MSG_LAYOUT(html, __VA_ARGS__) : MSG_LAYOUT(markdown, __VA_ARGS__))
void markup_fill(struct markup markup, const struct message *layout);

/* Within a line. */
void markup_text(struct markup markup, const char *text);
void markup_code(struct markup markup, const char *text, bool is_in_table);

/* What only one of the two needs; either may be "". */
void markup_raw(struct markup markup, const char *html, const char *markdown);

void markup_heading(struct markup markup, const struct message *text);

/* One for each line of the text. NULL adds nothing. */
void markup_paragraphs(struct markup markup, const struct message *text);

/* Keeps the lines, without the margin that they share. */
void markup_block(struct markup markup, const char *text);

/* `headings` are marked, and end with NULL. Each cell's content follows its markup_cell. */
void markup_open_table(struct markup markup, const char *const *headings);
void markup_cell(struct markup markup, bool is_first);
void markup_close_row(struct markup markup);
void markup_close_table(struct markup markup);

#endif
