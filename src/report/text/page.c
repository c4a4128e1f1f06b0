#include "report/text/page.h"

#include "base/text/utf8.h"

#include <string.h>

enum { PAGE_WIDTH = 100 };

void page_ink(struct page *page, enum ink ink)
{
    static const char *const codes[] = {"0", "1", "2", "1;31", "1;33", "1;36", "1;32", "1;34", "1;35"};
    if (page->has_colour)
        buffer_format(&page->text, "\033[%sm", codes[ink]);
}

void page_add(struct page *page, enum ink ink, const char *text)
{
    if (ink != INK_PLAIN)
        page_ink(page, ink);
    buffer_add_printable(&page->text, text);
    if (ink != INK_PLAIN)
        page_ink(page, INK_PLAIN);
}

void page_move(struct page *page, enum ink ink, struct buffer *text)
{
    page_add(page, ink, buffer_text(text));
    page->text.failed = page->text.failed || text->failed;
    buffer_free(text);
}

void page_format(struct page *page, enum ink ink, const struct message *message)
{
    struct buffer text = {0};
    sentence_add(&text, page->language, message);
    page_move(page, ink, &text);
}

static void add_part(struct page *page, const char *text, size_t length)
{
    struct buffer part = {0};
    buffer_add_part(&part, text, length);
    page_move(page, INK_PLAIN, &part);
}

static size_t word_length(const char *text)
{
    return strcspn(text, " \n");
}

static size_t item_length(const char *text)
{
    size_t length = strcspn(text, ";\n");
    return length + (text[length] == ';');
}

static void add_wrapped(struct page *page, size_t indent, const char *text, size_t (*unbroken_length)(const char *))
{
    size_t column = 0;
    while (*(text += strspn(text, " "))) {
        size_t length = unbroken_length(text);
        size_t width = utf8_width(text, length);
        if (length == 0 || (column > 0 && column + 1 + width > PAGE_WIDTH)) {
            buffer_add(&page->text, length == 0 ? "\n\n" : "\n");
            column = 0;
        }
        if (length > 0) {
            size_t gap = column == 0 ? indent : 1;
            buffer_add_blanks(&page->text, gap);
            add_part(page, text, length);
            column += gap + width;
        }
        text += length > 0 ? length : 1;
    }
    if (column > 0)
        buffer_add_char(&page->text, '\n');
}

void page_add_paragraphs(struct page *page, size_t indent, const char *text)
{
    add_wrapped(page, indent, text, word_length);
}

static void move_wrapped(struct page *page, size_t indent, struct buffer *text, size_t (*unbroken_length)(const char *))
{
    add_wrapped(page, indent, buffer_text(text), unbroken_length);
    page->text.failed = page->text.failed || text->failed;
    buffer_free(text);
}

void page_move_paragraphs(struct page *page, size_t indent, struct buffer *text)
{
    move_wrapped(page, indent, text, word_length);
}

void page_move_items(struct page *page, size_t indent, struct buffer *text)
{
    move_wrapped(page, indent, text, item_length);
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool is_blank_line(const char *line)
{
    return strspn(line, " \t") == strcspn(line, "\n");
}

void page_add_block(struct page *page, size_t indent, const char *text)
{
    /* The first line starts after a tag, so its margin says nothing. */
    size_t margin = SIZE_MAX;
    for (const char *line = next_line(text); *line; line = next_line(line)) {
        if (!is_blank_line(line) && strspn(line, " \t") < margin)
            margin = strspn(line, " \t");
    }
    for (const char *line = text; *line; line = next_line(line)) {
        if (is_blank_line(line))
            continue;
        size_t skipped = line == text ? strspn(line, " \t") : margin;
        buffer_add_blanks(&page->text, indent);
        add_part(page, line + skipped, strcspn(line, "\n") - skipped);
        buffer_add_char(&page->text, '\n');
    }
}

void page_add_position(struct page *page, struct position at)
{
    page_ink(page, INK_BOLD);
    buffer_add_printable(&page->text, at.file);
    if (at.line > 0)
        buffer_format(&page->text, ":%d:%d", at.line, at.column > 0 ? at.column : 1);
    buffer_add_char(&page->text, ':');
    page_ink(page, INK_PLAIN);
    buffer_add_char(&page->text, ' ');
}

void buffer_add_count(struct buffer *out, size_t count, const char *singular, const char *plural)
{
    language_add_count(out, NULL, count, singular, plural);
}

static void add_after_label(struct page *page, const struct message *message)
{
    struct buffer text = {0};
    buffer_add_char(&text, ' ');
    sentence_add(&text, page->language, message);
    page_move(page, INK_PLAIN, &text);
}

void page_add_error(struct page *page, const struct error *error, bool is_warning)
{
    enum { SOURCE_INDENT = 4 };
    page_add_position(page, error->at);
    page_format(page, is_warning ? INK_YELLOW : INK_RED, is_warning ? MSG("warning:") : MSG("error:"));
    add_after_label(page, error->message);
    buffer_add_char(&page->text, '\n');
    if (error->source_line && error->at.column > 0) {
        buffer_add_blanks(&page->text, SOURCE_INDENT);
        page_add(page, INK_PLAIN, error->source_line);
        buffer_add_char(&page->text, '\n');
        buffer_add_blanks(&page->text, SOURCE_INDENT + (size_t)error->at.column - 1);
        page_add(page, INK_GREEN, "^");
        buffer_add_char(&page->text, '\n');
    }
    if (error->hint) {
        buffer_add_blanks(&page->text, SOURCE_INDENT);
        page_format(page, INK_CYAN, MSG("hint:"));
        add_after_label(page, error->hint);
        buffer_add_char(&page->text, '\n');
    }
}

void page_add_errors(struct page *page, const struct errors *errors)
{
    for (size_t i = 0; i < errors_count(errors); i++)
        page_add_error(page, errors_at(errors, i), false);
}
