/* What a finding rests on, as rows of a description list. */
#include "report/html/html.h"

static void add_figure(const struct html *html, const struct message *label, const char *kind,
                       const struct message *figure)
{
    if (figure)
        html_write(html, "<dt>%s</dt><dd class=\"figure %s\">%s</dd>\n", label, kind, figure);
}

static void add_reasons(const struct html *html, const struct illustration *illustration)
{
    if (illustration->reason_count == 0)
        return;
    html_write(html, "<dt class=\"reasons\">%s</dt><dd class=\"reasons\"><ol type=\"A\">\n", MSG("On the map"));
    for (size_t i = 0; i < illustration->reason_count; i++)
        html_write(html, "<li><b>%s</b> %s</li>\n", illustration->reasons[i].place, illustration->reasons[i].text);
    buffer_add(html->out, "</ol></dd>\n");
}

void html_add_grounds(const struct html *html, const struct illustration *illustration)
{
    if (!illustration)
        return;
    add_figure(html, MSG("Measured"), "measured", illustration->measured);
    add_figure(html, MSG("Limit"), "limit", illustration->limit);
    add_reasons(html, illustration);
}
