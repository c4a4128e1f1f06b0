/* The paragraphs that a page cites. */
#include "report/html/html.h"

size_t html_cite(struct cited_rules *cited, const struct rule *rule, struct arena *scratch)
{
    for (size_t i = 0; i < cited->count; i++) {
        if (cited->rules[i] == rule)
            return i;
    }
    return ARENA_APPEND(scratch, cited->rules, cited->count, rule) ? cited->count - 1 : 0;
}

void html_add_paragraphs(const struct html *html, const struct judgement *judgement)
{
    struct cited_rules cited = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        html_cite(&cited, judgement->findings[i].rule, html->scratch);
    if (cited.count == 0)
        return;
    html_write(html, "<section id=\"paragraphs\">\n<h2>%s</h2>\n", MSG("The paragraphs cited"));
    for (size_t i = 0; i < cited.count; i++) {
        const struct rule *rule = cited.rules[i];
        html_write(html, "<article id=\"paragraph-%zu\">\n<h3><b>%s</b> %s <span class=\"quiet\">(%s)</span></h3>\n", i,
                   rule->id, rule_title_or_name(rule), rule->layer->name);
        char *rest = arena_text(html->scratch, rule->explanation ? rule->explanation : "");
        for (const char *line = NULL; rest && (line = text_cut_word(&rest, "\n"));)
            html_add_between(html, "<p>", line, "</p>\n");
        buffer_add(html->out, "</article>\n");
    }
    buffer_add(html->out, "</section>\n");
}
