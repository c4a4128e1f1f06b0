/* Text for people: wrapped, safe for a terminal, and coloured if that is wanted. */
#ifndef HEXLINT_REPORT_TEXT_PAGE_H
#define HEXLINT_REPORT_TEXT_PAGE_H

#include "base/text/errors.h"
#include "base/text/sentence.h"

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

/* As page_add, for a sentence in the page's language; see language_format. */
void page_format(struct page *page, enum ink ink, const struct message *message);

/* As page_add, from a buffer, which is freed. */
void page_move(struct page *page, enum ink ink, struct buffer *text);

/* Wraps the text, and keeps an empty line between its paragraphs. */
void page_add_paragraphs(struct page *page, size_t indent, const char *text);

/* As page_add_paragraphs, from a buffer, which is freed. */
void page_move_paragraphs(struct page *page, size_t indent, struct buffer *text);

/* The same for "a b; c d", which is wrapped only after a semicolon. */
void page_move_items(struct page *page, size_t indent, struct buffer *text);

/* Keeps the text's own lines, without the margin that they share. */
void page_add_block(struct page *page, size_t indent, const char *text);

/* "file:line:column: " */
void page_add_position(struct page *page, struct position at);

/* "3 findings" */
void buffer_add_count(struct buffer *out, size_t count, const char *singular, const char *plural);

void page_add_error(struct page *page, const struct error *error, bool is_warning);
void page_add_errors(struct page *page, const struct errors *errors);

#endif
