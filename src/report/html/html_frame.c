/* What every page of the report has. */
#include "report/html/html.h"

#include <string.h>

const char html_generator[] = "<meta name=\"generator\" content=\"hexlint\">\n";

void html_add_markup(const struct html *html, const char *markup)
{
    while (*markup) {
        size_t length = strcspn(markup, "{");
        buffer_add_part(html->out, markup, length);
        markup += length;
        if (!*markup)
            return;
        length = strcspn(++markup, "}");
        struct arena_mark mark = arena_mark(html->scratch);
        html_add_text(html->out, language_text(html->language, arena_text_part(html->scratch, markup, length)));
        arena_rewind(html->scratch, mark);
        markup += length + (markup[length] != '\0');
    }
}

void html_add_between(const struct html *html, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    html_add_markup(html, before);
    html_add_text(html->out, text);
    html_add_markup(html, after);
}

void html_begin(const struct html *html, const char *title, const struct message *warning)
{
    html_add_between(html, "<!DOCTYPE html>\n<html lang=\"", language_code(html->language), "\">\n");
    buffer_add(html->out, "<head>\n<meta charset=\"utf-8\">\n");
    buffer_add(html->out, html_generator);
    buffer_add(html->out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                          "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                          "<link rel=\"icon\" href=\"data:,\">\n");
    html_add_between(html, "<title>", title, " &#183; hexlint</title>\n<style>\n");
    html_add_asset(html->out, "page-style");
    buffer_add(html->out, "</style>\n</head>\n<body>\n");
    html_add_between(html, "<p class=\"alert\" role=\"alert\"><b>{Warning:}</b> ",
                     sentence_of(html->scratch, html->language, warning), "</p>\n");
}

void html_end(const struct html *html, const char *script)
{
    buffer_add(html->out, "<script type=\"module\">\n");
    html_add_asset(html->out, script);
    buffer_add(html->out, "</script>\n</body>\n</html>\n");
}

void html_add_count(const struct html *html, size_t count, const char *singular, const char *plural)
{
    buffer_format(html->out, "%zu ", count);
    html_add_text(html->out, language_text(html->language, count == 1 ? singular : plural));
}

const char *html_side_name(const struct html *html, const char *side)
{
    return side ? language_word(html->language, "side", side) : language_text(html->language, "The record itself");
}

void html_add_position(const struct html *html, struct position at)
{
    if (at.line > 0 && at.file)
        html_format(html->out, html->language,
                    at.step > 0 ? MSG("%s, step %d", at.file, at.step > 0 ? at.step : at.line)
                                : MSG("%s, line %d", at.file, at.step > 0 ? at.step : at.line));
    else
        html_add_text(html->out, at.file);
}

void html_add_notices(const struct html *html, const struct run_summary *run)
{
    for (size_t i = 0; i < run->notice_count; i++) {
        buffer_add(html->out, "<p class=\"notice\">");
        html_add_position(html, run->notices[i].at);
        buffer_add(html->out, run->notices[i].at.file ? ": " : "");
        html_format(html->out, html->language, run->notices[i].message);
        buffer_add(html->out, "</p>\n");
    }
}
