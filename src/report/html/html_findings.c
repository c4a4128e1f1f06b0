/* The findings of a game's page. */
#include "report/html/html.h"

static const char *const decisions[DECISION_COUNT] = {N_("Upheld"), N_("Settled"), N_("Dismissed"), N_("Waived")};

void html_add_finding_heading(const struct html *html, const struct finding *finding, int status,
                              const struct ruling *ruling)
{
    const struct message *turns = finding->turn_name ? finding->turn_name
                                  : finding->last_turn != finding->turn
                                      ? MSG("Turns %d–%d", finding->turn, finding->last_turn)
                                  : finding->turn > 0 ? MSG("Turn %d", finding->turn)
                                                      : MSG("Set-up");
    html_write(html, "<span class=\"verdict %s\">%s</span> ", html_statuses[status].name,
               MSG_MARKED(html_statuses[status].label));
    if (finding->basis == BASIS_AHEAD)
        html_write(html, "<span class=\"not-played\">%s</span> ", MSG("Not played"));
    if (ruling)
        html_write(html, "<span class=\"decision\">%s</span> ", MSG_MARKED(decisions[ruling->decision]));
    html_write(html,
               "<span class=\"rule\"><b>%s</b> %s</span> <span class=\"whereabouts quiet\">%s &#183; <span "
               "class=\"side\">%s</span>",
               finding->rule->id, rule_title_or_name(finding->rule), turns,
               html_side_name(html, finding_blamed_side(finding)));
    if (finding->unit_count > 0)
        html_write(html, " &#183; %s", finding->units[0].name ? finding->units[0].name : finding->units[0].id);
    html_add_between(html, " &#183; ",
                     finding->place_wording ? sentence_of(html->scratch, html->language, finding->place_wording)
                                            : finding->place,
                     "");
    buffer_add(html->out, "</span>");
}

static void add_fact(const struct html *html, const struct message *label, const struct message *value)
{
    if (value)
        html_write(html, "<dt>%s</dt><dd>%s</dd>\n", label, value);
}

static void add_record(const struct html *html, const struct finding *finding)
{
    const struct illustration *illustration = finding->illustration;
    html_write(html, "<dt>%s</dt><dd class=\"record\">", MSG("Record"));
    if (illustration && illustration->whole_event)
        html_write(html, "<span class=\"event\">%s</span><br>", illustration->whole_event);
    html_add_position(html, finding->at);
    if (illustration && illustration->statement && *illustration->statement)
        html_write(html, "<code>%s</code>", illustration->statement);
    buffer_add(html->out, "</dd>\n");
}

static void add_facts(const struct html *html, const struct finding *finding, const struct standing *standing)
{
    const struct ruling *ruling = standing->ruling;
    buffer_add(html->out, "<dl>\n");
    html_add_grounds(html, finding->illustration);
    add_fact(html, MSG("Not recorded"), finding->missing);
    add_fact(html, MSG("When"), finding->when);
    add_fact(html, MSG("Player"), finding_blamed_side(finding) ? MSG_IF("%s", finding->player) : NULL);
    add_record(html, finding);
    if (ruling) {
        html_write(html, "<dt>%s</dt><dd class=\"ruling\"><b>%s</b> &#183; %s", MSG("Ruling"),
                   MSG_MARKED(decisions[ruling->decision]), ruling->by);
        html_add_between(html, " &#183; ", ruling->date, "");
        html_write(html, "<br>%s</dd>\n", ruling->why);
        bool is_as_before = ruling->decision == DECISION_UPHELD && finding->verdict == VERDICT_VIOLATION;
        if (!standing_is_of_complaint(standing) && !is_as_before)
            add_fact(html, MSG("Originally"), MSG_MARKED(html_statuses[finding->verdict].label));
    }
    html_write(html, "<dt>%s</dt><dd>%s", MSG("Fingerprint"), standing->fingerprint);
    if (standing->is_in_baseline)
        html_write(html, " &#183; %s", MSG("in the baseline"));
    buffer_add(html->out, "</dd>\n</dl>\n");
}

static void add_cause(const struct html *html, const struct animation *animation,
                      const struct illustration *illustration)
{
    struct svg svg = {html->out, &animation->settled_ground, html->language, html->scratch};
    const struct drawn_frame *frame = &animation->frames[illustration->frame];
    struct drawn_bounds view =
        svg_widen_view(&svg, svg_view_of_cause(&svg, &illustration->cause), frame->shapes, frame->shape_count);
    buffer_format(html->out, "<template data-frame=\"%zu\" data-view=\"", illustration->frame);
    if (view.left <= view.right)
        svg_write_box(&svg, view);
    buffer_add(html->out, "\"><svg><g class=\"cause\">");
    svg_write_cause(&svg, &illustration->cause, SVG_BELOW_PIECES);
    buffer_add(html->out, "</g><g class=\"cause\">");
    svg_write_cause(&svg, &illustration->cause, SVG_ABOVE_PIECES);
    buffer_add(html->out, "</g></svg></template>\n");
}

static void add_finding(const struct html *html, const struct outcome *outcome, size_t index, size_t paragraph)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    int status = outcome_finding_status(outcome, index);
    html_write(html, "<details class=\"finding\" id=\"f-%s\" data-status=\"%s\">\n<summary>", standing->fingerprint,
               html_statuses[status].name);
    html_add_finding_heading(html, finding, status, standing->ruling);
    html_write(html, "</summary>\n<p class=\"message\">%s</p>\n", finding->message);
    add_facts(html, finding, standing);
    html_write(html,
               "<p class=\"actions\"><a class=\"to-paragraph\" href=\"#paragraph-%zu\">%s</a> "
               "<a class=\"own-link\" href=\"#f-%s\">%s</a></p>\n",
               paragraph, MSG("Read the paragraph"), standing->fingerprint, MSG("Link to this finding"));
    if (outcome->judgement.animation && finding->illustration)
        add_cause(html, outcome->judgement.animation, finding->illustration);
    buffer_add(html->out, "</details>\n");
}

static void add_filter(const struct html *html, const char *name, const struct message *label)
{
    html_write(html,
               "<label>%s <select id=\"by-%s\" name=\"%s\" autocomplete=\"off\" data-phrase=\"%s\" data-without=\"%s\">"
               "<option value=\"\">%s</option></select></label>\n",
               label, name, name, MSG_LAYOUT("%s: %s", label, "%s"), MSG("None yet"), MSG("all"));
}

static void add_filters(const struct html *html, const struct outcome *outcome)
{
    bool has_rulings = false;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        has_rulings = has_rulings || outcome->standings[i].ruling;
    buffer_add(html->out, "<div id=\"filters\" hidden>\n");
    add_filter(html, "side", MSG("Side"));
    add_filter(html, "rule", MSG("Rule"));
    add_filter(html, "verdict", MSG("Verdict"));
    if (has_rulings)
        add_filter(html, "decision", MSG("Ruling"));
    html_write(html, "</div>\n<p id=\"no-match\" class=\"notice\" hidden>%s</p>\n",
               MSG("No finding matches the filter."));
}

/* The script moves them to the finding that is chosen. */
static void add_shared_controls(const struct html *html)
{
    html_write(
        html,
        "<button id=\"print-one\" type=\"button\" hidden>%s</button>\n"
        "<div id=\"link-note\" hidden><p role=\"status\" data-copied=\"%s\" data-refused=\"%s\" data-local=\"%s\"></p>"
        "<input readonly aria-label=\"%s\"></div>\n",
        MSG("Print this finding"), MSG("The link is copied."),
        MSG("The browser did not let the page copy the link. Copy it from here."),
        MSG("It names a file on this computer. Whoever has the report elsewhere adds the part from # to its address."),
        MSG("Link to this finding"));
}

void html_add_findings(const struct html *html, const struct outcome *outcome)
{
    const struct judgement *judgement = &outcome->judgement;
    if (judgement->finding_count == 0) {
        bool is_whole = judgement->unchecked_count == 0 && !outcome->scope;
        if (outcome_status(outcome) == GAME_CLEAN)
            html_write(html, "<p class=\"%s-clear\">%s</p>\n", is_whole ? "all" : "partly", html_status(outcome));
        return;
    }
    html_write(html, "<section id=\"findings\">\n<h2 id=\"shown\" aria-live=\"polite\" data-phrase=\"%s\">%s</h2>\n",
               MSG("Findings shown: %s", "%s"), MSG_COUNTED("%zu finding", "%zu findings", judgement->finding_count));
    add_filters(html, outcome);
    add_shared_controls(html);
    struct rule_list cited = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        add_finding(html, outcome, i, rule_list_add(&cited, judgement->findings[i].rule, html->scratch));
    html_write(html, "<p id=\"few-pictures\" class=\"notice\" hidden>%s</p>\n</section>\n",
               MSG("Only the first findings are printed with a map. Filter the list to print the others with theirs."));
}
