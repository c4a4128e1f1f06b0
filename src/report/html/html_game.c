/* The page of one game. All of its text can be read without the script, which only moves the map. */
#include "report/html/html.h"
#include "report/svg/svg.h"

static void add_sides(const struct html *html, const struct outcome *outcome)
{
    struct tallies tallies = outcome_tallies(outcome, true);
    if (tallies.count == 0)
        return;
    html_write(html, "<table class=\"parties\">\n<thead><tr><th scope=\"col\">%s</th>", MSG("Side"));
    html_add_tally_heads(html, &tallies.total);
    for (const struct tally *tally = tallies.items; tally < tallies.items + tallies.count; tally++) {
        html_write(html, "<tr><th scope=\"row\"><span class=\"side\">%s</span>", html_side_name(html, tally->who.side));
        html_add_between(html, " <span class=\"quiet\">", tally->who.player, "</span>");
        buffer_add(html->out, "</th>");
        html_add_tally_cells(html, tally, &tallies.total);
    }
    buffer_add(html->out, "</tbody>\n</table>\n");
}

static void add_header(const struct html *html, const struct outcome *outcome, const char *title, const char *index)
{
    buffer_add(html->out, "<header>\n<div>\n");
    if (index)
        html_write(html, "<a class=\"back\" href=\"%s\">%s</a>\n", index, MSG("All games"));
    html_write(html, "<h1>%s</h1>\n<p class=\"quiet\">%s", title, outcome->path);
    if (outcome->ruleset)
        html_write(html, " &#183; %s%s &#183; %s", MSG("rule set “%s”", outcome->ruleset),
                   MSG_IF(", %s", describe_origin(outcome)), MSG_COUNTED("%zu event", "%zu events", outcome->events));
    html_write(html, "</p>\n<p id=\"filter-note\" data-phrase=\"%s\" data-one=\"%s\" hidden></p>\n</div>\n",
               MSG("Filtered – %s", "%s"), MSG("only the finding %s", "%s"));
    if (outcome->ruleset)
        add_sides(html, outcome);
    buffer_add(html->out, "</header>\n");
}

static void add_errors(const struct html *html, const struct outcome *outcome)
{
    if (errors_count(outcome->errors) == 0)
        return;
    html_write(html, "<section class=\"errors\">\n<h2>%s</h2>\n<ul>\n", html_status(outcome));
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        buffer_add(html->out, "<li>");
        html_add_remark(html, errors_at(outcome->errors, i)->at, errors_at(outcome->errors, i)->message);
        buffer_add(html->out, "</li>\n");
    }
    buffer_add(html->out, "</ul>\n</section>\n");
}

static void add_gaps(const struct html *html, const struct outcome *outcome)
{
    if (outcome->gap_count == 0)
        return;
    html_write(html, "<section id=\"incomplete\" class=\"errors\">\n<h2>%s</h2>\n<ul>\n", MSG("Incomplete"));
    for (size_t i = 0; i < outcome->gap_count; i++)
        html_write(html, "<li>%s%s</li>\n", describe_gap(outcome, &outcome->gaps[i]),
                   outcome->gaps[i].is_in_baseline ? MSG_LAYOUT(" (%s)", MSG("in the baseline")) : NULL);
    buffer_add(html->out, "</ul>\n</section>\n");
}

void html_add_notes(const struct html *html, const struct outcome *outcome)
{
    if (outcome->scope)
        html_write(html, "<p class=\"notice\">%s</p>\n", outcome->scope);
    for (size_t i = 0; i < outcome->notes.count; i++)
        html_write(html, "<p class=\"notice\">%s</p>\n", outcome->notes.items[i].message);
}

void html_add_unchecked(const struct html *html, const struct outcome *outcome)
{
    const struct judgement *judgement = &outcome->judgement;
    if (judgement->unchecked_count == 0)
        return;
    html_write(html, "<section id=\"unchecked\">\n<h2>%s</h2>\n", MSG("What was not checked"));
    if (judgement->checked_count > 0)
        html_write(html, "<p>%s</p>\n", describe_checked(outcome));
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *first = &judgement->unchecked[i];
        if (unchecked_group_size(judgement, i) == 0)
            continue;
        html_write(html, "<p><b>%s</b> (%s):</p>\n<ul>\n",
                   first->is_partly_checked ? MSG("Partly checked") : MSG("Unchecked"), first->reason);
        for (const struct unchecked *gap = first; gap < judgement->unchecked + judgement->unchecked_count; gap++) {
            if (unchecked_have_same_reason(gap, first))
                html_write(html, "<li><b>%s</b> %s</li>\n", gap->rule->id, rule_title_or_name(gap->rule));
        }
        buffer_add(html->out, "</ul>\n");
    }
    buffer_add(html->out, "</section>\n");
}

void html_begin_game(const struct html *html, const struct outcome *outcome, const struct message *warning,
                     const char *index)
{
    const char *title = outcome->title ? outcome->title : path_name(outcome->path);
    const struct animation *animation = outcome->judgement.animation;
    html_begin(html, MSG_TEXT(title), outcome->warning ? outcome->warning : warning);
    add_header(html, outcome, title, index);
    if (animation) {
        svg_write_definitions(html->out);
        html_add_animation(html, animation);
        buffer_add(html->out, "<main class=\"with-map\">\n");
        html_add_map(html, &outcome->judgement);
    } else {
        buffer_add(html->out, "<main>\n");
    }
    html_write(
        html,
        "<div id=\"panel\">\n<p id=\"unknown-link\" class=\"alert\" role=\"alert\" data-phrase=\"%s\" hidden></p>\n",
        MSG("This report has no finding for the link “%s”. The link may be cut short, or belong to another game, rule "
            "set or side’s view.",
            "%s"));
    add_errors(html, outcome);
    add_gaps(html, outcome);
    html_add_notes(html, outcome);
    html_add_findings(html, outcome);
    html_add_unchecked(html, outcome);
    html_add_paragraphs(html, outcome);
}

void html_end_game(const struct html *html)
{
    buffer_add(html->out, "</div>\n</main>\n");
    html_end(html, "game-page");
}
