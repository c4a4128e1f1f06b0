/* What a finding rests on, as rows of a description list. */
#include "report/html/html.h"

static void add_figure(const struct html *html, const struct message *label, const char *kind,
                       const struct message *figure)
{
    if (figure)
        html_write(html, "<dt>%s</dt><dd class=\"figure %s\">%s</dd>\n", label, kind, figure);
}

void html_add_grounds(const struct html *html, const struct illustration *illustration)
{
    if (!illustration)
        return;
    add_figure(html, MSG("Measured"), "measured", illustration->measured);
    add_figure(html, MSG("Limit"), "limit", illustration->limit);
}
