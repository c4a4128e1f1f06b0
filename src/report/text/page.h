/* Text for people: wrapped, safe for a terminal, and coloured if that is wanted. */
#ifndef HEXLINT_REPORT_TEXT_PAGE_H
#define HEXLINT_REPORT_TEXT_PAGE_H

#include "base/text/errors.h"
#include "report/layout.h"

/* Its owner frees `text`. */
struct page {
    struct buffer text;
    bool has_colour;
    const struct language *language;
};

enum ink { INK_PLAIN, INK_BOLD, INK_FAINT, INK_RED, INK_YELLOW, INK_CYAN, INK_GREEN, INK_BLUE, INK_MAGENTA };

void page_ink(struct page *page, enum ink ink);

/* The text may come from anyone: it cannot break the line or reach the terminal as a command. */
void page_add(struct page *page, enum ink ink, const char *text);

/* As page_add, for a sentence in the page's language. */
void page_format(struct page *page, enum ink ink, const struct message *message);

/* As printf. Only the format may end a line; the values are added as by page_add and page_format. */
#define page_write(page, ...) layout_fill(&(page)->text, (page)->language, buffer_add, MSG_LAYOUT(__VA_ARGS__))

/* Wraps the text, and keeps an empty line between its paragraphs. NULL adds nothing. */
void page_add_paragraphs(struct page *page, size_t indent, const struct message *text);

/* The same, with a term at the start of the first line. */
void page_add_entry(struct page *page, const struct message *term, size_t indent, const struct message *text);

/* The same for "a b; c d", which is wrapped only after a semicolon. */
void page_add_items(struct page *page, size_t indent, const struct message *text);

/* Keeps the text's own lines, without the margin that they share. */
void page_add_block(struct page *page, size_t indent, const char *text);

/* The start of the next line, or else the end of the text. */
const char *text_next_line(const char *line);

/* "file:line:column: " */
void page_add_position(struct page *page, struct position at);

void page_add_error(struct page *page, const struct error *error, bool is_warning);
void page_add_errors(struct page *page, const struct errors *errors);

#endif
