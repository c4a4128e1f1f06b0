/* A document of headings, paragraphs and tables, written as HTML or as Markdown. All text is escaped. */
#ifndef HEXLINT_REPORT_RULEBOOK_MARKUP_H
#define HEXLINT_REPORT_RULEBOOK_MARKUP_H

#include "base/text/buffer.h"

struct markup {
    struct buffer *out;
    bool is_html;
};

/* Within a line. */
void markup_text(struct markup markup, const char *text);
void markup_strong(struct markup markup, const char *text);
void markup_code(struct markup markup, const char *text, bool is_in_table);

/* What only one of the two needs; either may be "". */
void markup_raw(struct markup markup, const char *html, const char *markdown);

/* `anchor` is of letters, digits and hyphens, or NULL. */
void markup_open_heading(struct markup markup, int level, const char *anchor);
void markup_close_heading(struct markup markup, int level);
void markup_heading(struct markup markup, int level, const char *text);

/* One for each line of the text. */
void markup_paragraphs(struct markup markup, const char *text);

/* Keeps the lines, without the margin that they share. */
void markup_block(struct markup markup, const char *text);

/* `headings` is NULL-terminated. Each cell's content follows its markup_cell. */
void markup_open_table(struct markup markup, const char *const *headings);
void markup_cell(struct markup markup, bool is_first);
void markup_close_row(struct markup markup);
void markup_close_table(struct markup markup);

#endif
