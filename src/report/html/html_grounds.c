/* What a finding rests on, as rows of a description list. */
#include "report/html/html.h"

static void add_measures(const struct html *html, const struct illustration *illustration, bool are_limits)
{
    size_t count = 0;
    for (size_t i = 0; illustration && i < illustration->measure_count; i++) {
        const struct measure *measure = &illustration->measures[i];
        if (measure->is_limit == are_limits && count++ == 0)
            html_write(html, "<dt>%s</dt><dd class=\"figure %s\">%s", are_limits ? MSG("Limit") : MSG("Measured"),
                       are_limits ? "limit" : "measured", measure->text);
        else if (measure->is_limit == are_limits)
            html_write(html, " &#183; %s", measure->text);
    }
    buffer_add(html->out, count > 0 ? "</dd>\n" : "");
}

void html_add_grounds(const struct html *html, const struct illustration *illustration)
{
    add_measures(html, illustration, false);
    add_measures(html, illustration, true);
}
