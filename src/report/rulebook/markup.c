#include "report/rulebook/markup.h"

#include "report/html/html_text.h"
#include "report/text/page.h"

#include <string.h>

static bool is_word_character(char character)
{
    return text_is_digit(character) || text_is_letter(character);
}

/* Signs are escaped only where they could mean something, so that the source stays readable. */
static bool needs_escape(const char *text, const char *sign)
{
    size_t digits = strspn(text, "0123456789");
    if (*sign == '_')
        return sign == text || !is_word_character(sign[-1]) || !is_word_character(sign[1]);
    if (sign == text + digits && strchr(digits > 0 ? ".)" : "-+=", *sign))
        return digits == 0 || sign[1] == ' ' || !sign[1];
    return strchr("\\`*[]#|~", *sign) != NULL;
}

static void add_markdown(struct buffer *out, const char *text)
{
    for (const char *cursor = text; *cursor; cursor++) {
        if (strchr("<>&", *cursor))
            buffer_add(out, *cursor == '<' ? "&lt;" : *cursor == '>' ? "&gt;" : "&amp;");
        else
            buffer_format(out, "%s%c", needs_escape(text, cursor) ? "\\" : "", *cursor);
    }
}

void markup_text(struct markup markup, const char *text)
{
    struct buffer printable = {0};
    buffer_add_printable(&printable, text);
    (markup.is_html ? html_add_text : add_markdown)(markup.out, buffer_text(&printable));
    markup.out->failed = markup.out->failed || printable.failed;
    buffer_free(&printable);
}

void markup_raw(struct markup markup, const char *html, const char *markdown)
{
    buffer_add(markup.out, markup.is_html ? html : markdown);
}

void markup_strong(struct markup markup, const char *text)
{
    markup_raw(markup, "<strong>", "**");
    markup_text(markup, text);
    markup_raw(markup, "</strong>", "**");
}

void markup_code(struct markup markup, const char *text, bool is_in_table)
{
    /* Nothing can be escaped between backticks. */
    bool is_plain = !markup.is_html && strpbrk(text, is_in_table ? "`|" : "`");
    markup_raw(markup, "<code>", is_plain ? "" : "`");
    if (markup.is_html || is_plain)
        markup_text(markup, text);
    else
        buffer_add_printable(markup.out, text);
    markup_raw(markup, "</code>", is_plain ? "" : "`");
}

void markup_open_heading(struct markup markup, int level, const char *anchor)
{
    if (!markup.is_html)
        buffer_format(markup.out, "%.*s ", level, "######");
    else if (anchor)
        buffer_format(markup.out, "<h%d id=\"%s\">", level, anchor);
    else
        buffer_format(markup.out, "<h%d>", level);
}

void markup_close_heading(struct markup markup, int level)
{
    if (markup.is_html)
        buffer_format(markup.out, "</h%d>", level);
    markup_raw(markup, "\n", "\n\n");
}

void markup_heading(struct markup markup, int level, const char *text)
{
    markup_open_heading(markup, level, NULL);
    markup_text(markup, text);
    markup_close_heading(markup, level);
}

void markup_paragraphs(struct markup markup, const char *text)
{
    while (*(text += strspn(text, " \n"))) {
        struct buffer line = {0};
        buffer_add_part(&line, text, strcspn(text, "\n"));
        text += strcspn(text, "\n");
        markup_raw(markup, "<p>", "");
        markup_text(markup, buffer_text(&line));
        markup_raw(markup, "</p>\n", "\n\n");
        markup.out->failed = markup.out->failed || line.failed;
        buffer_free(&line);
    }
}

/* An indented block and not a fenced one: every forum knows it, and no text can end it. */
void markup_block(struct markup markup, const char *text)
{
    enum { CODE_INDENT = 4 };
    struct page block = {0};
    page_add_block(&block, markup.is_html ? 0 : CODE_INDENT, text);
    markup_raw(markup, "<pre>", "");
    char *rest = block.text.failed ? NULL : block.text.bytes;
    for (const char *line; rest && (line = text_cut_word(&rest, "\n"));) {
        (markup.is_html ? html_add_text : buffer_add)(markup.out, line);
        buffer_add_char(markup.out, '\n');
    }
    markup_raw(markup, "</pre>\n", "\n");
    markup.out->failed = markup.out->failed || block.text.failed;
    buffer_free(&block.text);
}

void markup_open_table(struct markup markup, const char *const *headings)
{
    markup_raw(markup, "<table>\n<tr>", "|");
    for (size_t i = 0; headings[i]; i++) {
        markup_raw(markup, "<th>", " ");
        markup_text(markup, headings[i]);
        markup_raw(markup, "</th>", " |");
    }
    markup_raw(markup, "</tr>\n", "\n|");
    for (size_t i = 0; headings[i]; i++)
        markup_raw(markup, "", "---|");
    markup_raw(markup, "", "\n");
}

void markup_cell(struct markup markup, bool is_first)
{
    markup_raw(markup, is_first ? "<tr><td>" : "</td><td>", is_first ? "| " : " | ");
}

void markup_close_row(struct markup markup)
{
    markup_raw(markup, "</td></tr>\n", " |\n");
}

void markup_close_table(struct markup markup)
{
    markup_raw(markup, "</table>\n", "\n");
}
