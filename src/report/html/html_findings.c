/* The findings of a game's page, and the paragraphs that they cite. */
#include "report/html/html.h"
#include "rules/ruleset.h"

#include <string.h>

struct cited_rules {
    const struct rule **rules;
    size_t count;
};

/* In the order of their first findings. */
static size_t cite(struct cited_rules *cited, const struct rule *rule, struct arena *scratch)
{
    for (size_t i = 0; i < cited->count; i++) {
        if (cited->rules[i] == rule)
            return i;
    }
    const struct rule **rules = arena_grow(scratch, cited->rules, cited->count, sizeof(struct rule *));
    if (!rules)
        return 0;
    rules[cited->count] = rule;
    cited->rules = rules;
    return cited->count++;
}

static void add_decision(const struct html *html, const struct ruling *ruling)
{
    static const char *const labels[DECISION_COUNT] = {"{Upheld}", "{Settled}", "{Dismissed}", "{Waived}"};
    html_add_markup(html, labels[ruling->decision]);
}

static void add_rule_name(const struct html *html, const struct rule *rule)
{
    html_add_between(html, "<b>", rule->id, "</b> ");
    html_add_text(html->out, rule_title_or_name(rule));
}

static void add_turns(const struct html *html, const struct finding *finding)
{

    if (finding->turn_name)
        html_format(html->out, html->language, finding->turn_name);
    else if (finding->last_turn != finding->turn)
        html_format(html->out, html->language, MSG("Turns %d–%d", finding->turn, finding->last_turn));
    else if (finding->turn > 0)
        html_format(html->out, html->language, MSG("Turn %d", finding->turn));
    else
        html_add_markup(html, "{Set-up}");
}

static void add_summary(const struct html *html, const struct finding *finding, const struct ruling *ruling)
{
    static const char *const labels[VERDICT_COUNT] = {"{Unknown}", "{For review}", "{Violation}"};
    buffer_format(html->out, "<summary><span class=\"verdict %s\">", verdict_names[finding->verdict]);
    html_add_markup(html, labels[finding->verdict]);
    buffer_add(html->out, "</span> ");
    if (ruling) {
        buffer_add(html->out, "<span class=\"decision\">");
        add_decision(html, ruling);
        buffer_add(html->out, "</span> ");
    }
    buffer_add(html->out, "<span class=\"rule\">");
    add_rule_name(html, finding->rule);
    buffer_add(html->out, "</span> <span class=\"whereabouts quiet\">");
    add_turns(html, finding);
    html_add_between(html, " &#183; <span class=\"side\">", html_side_name(html, html_blamed_side(finding)), "</span>");
    if (finding->unit_count > 0)
        html_add_between(html, " &#183; ", finding->units[0].name ? finding->units[0].name : finding->units[0].id, "");
    html_add_between(html, " &#183; ", finding->place, "");
    buffer_add(html->out, "</span></summary>\n");
}

static void add_measures(const struct html *html, const struct exhibit *exhibit, bool are_limits)
{
    const char *head = are_limits ? "<dt>{Limit}</dt><dd class=\"figure limit\">"
                                  : "<dt>{Measured}</dt><dd class=\"figure measured\">";
    size_t count = 0;
    for (size_t i = 0; exhibit && i < exhibit->measure_count; i++) {
        if (exhibit->measures[i].is_limit == are_limits)
            html_add_between(html, count++ == 0 ? head : " &#183; ",
                             sentence_of(html->scratch, html->language, exhibit->measures[i].text), "");
    }
    buffer_add(html->out, count > 0 ? "</dd>\n" : "");
}

static void add_ruling(const struct html *html, const struct ruling *ruling)
{
    html_add_markup(html, "<dt>{Ruling}</dt><dd class=\"ruling\"><b>");
    add_decision(html, ruling);
    buffer_add(html->out, "</b>");
    html_add_between(html, " &#183; ", ruling->by, "");
    html_add_between(html, " &#183; ", ruling->date, "");
    html_add_between(html, "<br>", ruling->why, "");
    buffer_add(html->out, "</dd>\n");
}

static void add_facts(const struct html *html, const struct finding *finding, const struct standing *standing)
{
    buffer_add(html->out, "<dl>\n");
    add_measures(html, finding->exhibit, false);
    add_measures(html, finding->exhibit, true);
    html_add_between(html, "<dt>{Not recorded}</dt><dd>", sentence_of(html->scratch, html->language, finding->missing),
                     "</dd>\n");
    html_add_between(html, "<dt>{When}</dt><dd>", sentence_of(html->scratch, html->language, finding->when), "</dd>\n");
    html_add_between(html, "<dt>{Player}</dt><dd>", html_blamed_side(finding) ? finding->player : NULL, "</dd>\n");
    html_add_markup(html, "<dt>{Record}</dt><dd class=\"record\">");
    html_add_position(html, finding->at);
    html_add_between(html, "<code>", finding->exhibit ? finding->exhibit->statement : NULL, "</code>");
    buffer_add(html->out, "</dd>\n");
    if (standing->ruling)
        add_ruling(html, standing->ruling);
    html_add_between(html, "<dt>{Fingerprint}</dt><dd>", standing->fingerprint,
                     standing->is_in_baseline ? " &#183; {in the baseline}</dd>\n" : "</dd>\n");
    buffer_add(html->out, "</dl>\n");
}

static void add_cause(const struct html *html, const struct animation *animation, const struct exhibit *exhibit)
{
    struct svg svg = {html->out, &animation->ground, html->language, html->scratch};
    struct drawn_bounds view = svg_view_of_cause(&svg, &exhibit->cause);
    buffer_format(html->out, "<template data-frame=\"%zu\" data-view=\"", exhibit->frame);
    if (view.left <= view.right)
        svg_write_box(&svg, view);
    buffer_add(html->out, "\"><svg><g class=\"cause\">");
    svg_write_cause(&svg, &exhibit->cause, SVG_BELOW_PIECES);
    buffer_add(html->out, "</g><g class=\"cause\">");
    svg_write_cause(&svg, &exhibit->cause, SVG_ABOVE_PIECES);
    buffer_add(html->out, "</g></svg></template>\n");
}

static void add_finding(const struct html *html, const struct outcome *outcome, size_t index, size_t paragraph)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    struct standing standing = outcome->standings ? outcome->standings[index] : (struct standing){0};
    const char *name = standing.fingerprint ? standing.fingerprint : arena_format(html->scratch, "%zu", index + 1);
    html_add_between(html, "<details class=\"finding\" id=\"f-", name, "\">\n");
    add_summary(html, finding, standing.ruling);
    html_add_between(html, "<p class=\"message\">", sentence_of(html->scratch, html->language, finding->message),
                     "</p>\n");
    add_facts(html, finding, &standing);
    buffer_format(html->out, "<p class=\"actions\"><a class=\"to-paragraph\" href=\"#paragraph-%zu\">", paragraph);
    html_add_between(html, "{Read the paragraph}</a> <a class=\"own-link\" href=\"#f-", name,
                     "\">{Link to this finding}</a></p>\n");
    if (outcome->judgement.animation && finding->exhibit)
        add_cause(html, outcome->judgement.animation, finding->exhibit);
    buffer_add(html->out, "</details>\n");
}

void html_add_findings(const struct html *html, const struct outcome *outcome)
{
    const struct judgement *judgement = &outcome->judgement;
    if (judgement->finding_count == 0) {
        bool is_whole = judgement->unchecked_count == 0 && !outcome->scope;
        if (outcome_status(outcome) == GAME_CLEAN)
            html_add_between(html, is_whole ? "<p class=\"all-clear\">" : "<p class=\"partly-clear\">",
                             html_status(html->language, outcome, html->scratch), "</p>\n");
        return;
    }
    buffer_add(html->out, "<section id=\"findings\">\n<h2>");
    html_add_count(html, judgement->finding_count, "finding", "findings");
    html_add_markup(html,
                    " <output id=\"shown\" class=\"quiet\" data-phrase=\"{(%s shown)}\"></output></h2>\n"
                    "<div id=\"filters\" hidden>\n"
                    "<label>{Side} <select id=\"by-side\"><option value=\"\">{all}</option></select></label>\n"
                    "<label>{Rule} <select id=\"by-rule\"><option value=\"\">{all}</option></select></label>\n"
                    "<label>{Verdict} <select id=\"by-verdict\"><option value=\"\">{all}</option></select></label>\n"
                    "</div>\n"
                    "<button id=\"print-one\" type=\"button\" hidden>{Print this finding}</button>\n");
    struct cited_rules cited = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        add_finding(html, outcome, i, cite(&cited, judgement->findings[i].rule, html->scratch));
    html_add_markup(html, "<p id=\"few-pictures\" class=\"notice\" hidden>{Only the first findings are printed with a "
                          "map. Filter the list to print the others with theirs.}</p>\n</section>\n");
}

void html_add_paragraphs(const struct html *html, const struct judgement *judgement)
{
    struct cited_rules cited = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        cite(&cited, judgement->findings[i].rule, html->scratch);
    if (cited.count == 0)
        return;
    html_add_markup(html, "<section id=\"paragraphs\">\n<h2>{The paragraphs cited}</h2>\n");
    for (size_t i = 0; i < cited.count; i++) {
        const struct rule *rule = cited.rules[i];
        buffer_format(html->out, "<article id=\"paragraph-%zu\">\n<h3>", i);
        add_rule_name(html, rule);
        html_add_between(html, " <span class=\"quiet\">(", rule->layer->name, ")</span></h3>\n");
        char *rest = arena_text(html->scratch, rule->explanation ? rule->explanation : "");
        for (const char *line = NULL; rest && (line = text_cut_word(&rest, "\n"));)
            html_add_between(html, "<p>", line, "</p>\n");
        buffer_add(html->out, "</article>\n");
    }
    buffer_add(html->out, "</section>\n");
}
