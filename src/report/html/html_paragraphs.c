/* The paragraphs that a page cites. */
#include "report/html/html.h"

static void add_link(const struct html *html, struct rule_list held, const struct rule *rule,
                     const struct message *text)
{
    size_t place = rule_list_find(held, rule);
    if (place < held.count)
        html_write(html, "<a class=\"cites\" href=\"#paragraph-%zu\">%s</a>", place, text);
    else
        html_write(html, "%s", text);
}

static void add_line(const struct html *html, const struct citations *citations, struct rule_list held,
                     const struct rule *own, const char *line)
{
    struct passages passages = citations_split(citations, line);
    buffer_add(html->out, "<p>");
    for (const struct passage *passage = passages.items; passages.count > 0; passage++, passages.count--) {
        const struct message *text = MSG_PART(passage->start, passage->length);
        if (passage->value)
            html_write(html, "<i>%s</i> (<b>%s</b>)", text, passage->value);
        else if (passage->rule && passage->rule != own)
            add_link(html, held, passage->rule, text);
        else
            html_write(html, "%s", text);
    }
    buffer_add(html->out, "</p>\n");
}

void html_add_explanation(const struct html *html, const struct citations *citations, struct rule_list held,
                          const struct rule *rule)
{
    char *rest = arena_text(html->scratch, rule->explanation);
    for (const char *line = NULL; rest && (line = text_cut_word(&rest, "\n"));)
        add_line(html, citations, held, rule, line);
}

static void add_see_also(const struct html *html, struct rule_list cited, struct rule_list held)
{
    size_t count = 0;
    for (size_t i = 0; i < cited.count; i++) {
        const struct rule *rule = cited.rules[i];
        if (rule_list_find(held, rule) == held.count)
            continue;
        if (count++ == 0)
            html_write(html, "<p class=\"see-also\">%s: ", MSG("See also"));
        else
            buffer_add(html->out, " &#183; ");
        add_link(html, held, rule, MSG_LAYOUT("%s %s", rule->id, rule_title_or_name(rule)));
    }
    buffer_add(html->out, count > 0 ? "</p>\n" : "");
}

/* Only the paragraphs that the page holds are linked. */
static void add_paragraph(const struct html *html, const struct citations *citations, struct rule_list held,
                          size_t place)
{
    const struct rule *rule = held.rules[place];
    html_write(html, "<article id=\"paragraph-%zu\">\n<h3><b>%s</b> %s <span class=\"quiet\">(%s)</span></h3>\n", place,
               rule->id, rule_title_or_name(rule), rule->layer->name);
    if (!citations_is_binding(citations, rule))
        html_write(html, "<p class=\"quiet\">%s</p>\n", MSG("This paragraph is not in force in this game."));
    html_add_explanation(html, citations, held, rule);
    add_see_also(html, citations_of(citations, rule), held);
    buffer_add(html->out, "</article>\n");
}

void html_add_paragraphs(const struct html *html, const struct outcome *outcome)
{
    const struct judgement *judgement = &outcome->judgement;
    struct rule_list held = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        rule_list_add(&held, judgement->findings[i].rule, html->scratch);
    if (held.count == 0)
        return;
    struct citations citations = citations_open(outcome->rules, judgement->choices, html->scratch);
    for (size_t i = 0; i < held.count; i++) {
        struct rule_list cited = citations_of(&citations, held.rules[i]);
        for (size_t j = 0; j < cited.count; j++)
            rule_list_add(&held, cited.rules[j], html->scratch);
    }
    html_write(html, "<section id=\"paragraphs\">\n<h2>%s</h2>\n", MSG("The paragraphs cited"));
    for (size_t i = 0; i < held.count; i++)
        add_paragraph(html, &citations, held, i);
    buffer_add(html->out, "</section>\n");
}
