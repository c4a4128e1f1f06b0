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

void page_format(struct page *page, enum ink ink, const struct message *message)
{
    if (ink != INK_PLAIN)
        page_ink(page, ink);
    layout_add_value(&page->text, page->language, buffer_add, message);
    if (ink != INK_PLAIN)
        page_ink(page, INK_PLAIN);
}

void page_add(struct page *page, enum ink ink, const char *text)
{
    page_format(page, ink, MSG_TEXT(text));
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

/* `column` is how much of the first line is taken. */
static void add_wrapped(struct page *page, size_t column, size_t indent, const struct message *message,
                        size_t (*unbroken_length)(const char *))
{
    struct buffer sentence = {0};
    sentence_add(&sentence, page->language, message);
    size_t gap = column == 0 || column + 2 < indent ? indent - column : 2;
    for (const char *text = buffer_text(&sentence); *(text += strspn(text, " "));) {
        size_t length = unbroken_length(text);
        size_t width = utf8_width(text, length);
        if (length == 0 || (column > 0 && column + gap + width > PAGE_WIDTH)) {
            buffer_add(&page->text, length == 0 ? "\n\n" : "\n");
            column = 0;
            gap = indent;
        }
        if (length > 0) {
            buffer_add_blanks(&page->text, gap);
            page_format(page, INK_PLAIN, MSG_PART(text, length));
            column += gap + width;
            gap = 1;
        }
        text += length > 0 ? length : 1;
    }
    buffer_add(&page->text, column > 0 ? "\n" : "");
    page->text.failed = page->text.failed || sentence.failed;
    buffer_free(&sentence);
}

void page_add_paragraphs(struct page *page, size_t indent, const struct message *text)
{
    add_wrapped(page, 0, indent, text, word_length);
}

void page_add_entry(struct page *page, const struct message *term, size_t indent, const struct message *text)
{
    size_t start = page->text.length;
    page_format(page, INK_PLAIN, term);
    add_wrapped(page, utf8_width(buffer_text(&page->text) + start, page->text.length - start), indent, text,
                word_length);
}

void page_add_items(struct page *page, size_t indent, const struct message *text)
{
    add_wrapped(page, 0, indent, text, item_length);
}

const char *text_next_line(const char *line)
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
    for (const char *line = text_next_line(text); *line; line = text_next_line(line)) {
        if (!is_blank_line(line) && strspn(line, " \t") < margin)
            margin = strspn(line, " \t");
    }
    for (const char *line = text; *line; line = text_next_line(line)) {
        if (is_blank_line(line))
            continue;
        size_t skipped = line == text ? strspn(line, " \t") : margin;
        buffer_add_blanks(&page->text, indent);
        page_write(page, "%s\n", MSG_PART(line + skipped, strcspn(line, "\n") - skipped));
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

void page_add_error(struct page *page, const struct error *error, bool is_warning)
{
    enum { SOURCE_INDENT = 4 };
    page_add_position(page, error->at);
    page_format(page, is_warning ? INK_YELLOW : INK_RED, is_warning ? MSG("warning:") : MSG("error:"));
    page_write(page, " %s\n", error->message);
    if (error->source_line && error->at.column > 0) {
        buffer_add_blanks(&page->text, SOURCE_INDENT);
        page_write(page, "%s\n", error->source_line);
        buffer_add_blanks(&page->text, SOURCE_INDENT + (size_t)error->at.column - 1);
        page_add(page, INK_GREEN, "^");
        buffer_add_char(&page->text, '\n');
    }
    if (error->hint) {
        buffer_add_blanks(&page->text, SOURCE_INDENT);
        page_format(page, INK_CYAN, MSG("hint:"));
        page_write(page, " %s\n", error->hint);
    }
}

void page_add_errors(struct page *page, const struct errors *errors)
{
    for (size_t i = 0; i < errors_count(errors); i++)
        page_add_error(page, errors_at(errors, i), false);
}
