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

void markup_fill(struct markup markup, const struct message *layout)
{
    layout_fill(markup.out, markup.language, markup.is_html ? html_add_text : add_markdown, layout);
}

void markup_text(struct markup markup, const char *text)
{
    markup_fill(markup, MSG_LAYOUT("%s", text));
}

void markup_raw(struct markup markup, const char *html, const char *markdown)
{
    buffer_add(markup.out, markup.is_html ? html : markdown);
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

void markup_heading(struct markup markup, const struct message *text)
{
    markup_write(markup, "<h2>%s</h2>\n", "## %s\n\n", text);
}

void markup_paragraphs(struct markup markup, const struct message *text)
{
    struct buffer lines = {0};
    sentence_add(&lines, markup.language, text);
    for (const char *rest = buffer_text(&lines); *(rest += strspn(rest, " \n")); rest += strcspn(rest, "\n"))
        markup_write(markup, "<p>%s</p>\n", "%s\n\n", MSG_PART(rest, strcspn(rest, "\n")));
    markup.out->failed = markup.out->failed || lines.failed;
    buffer_free(&lines);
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
    for (size_t i = 0; headings[i]; i++)
        markup_write(markup, "<th>%s</th>", " %s |", MSG_MARKED(headings[i]));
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
