/* The page of one game. All of its text can be read without the script, which only moves the map. */
#include "report/gap_sentences.h"
#include "report/html/html.h"
#include "report/svg/svg.h"
#include "rules/ruleset.h"

static void add_parties(const struct html *html, const struct outcome *outcome)
{
    struct html_parties parties = html_parties(outcome, html->scratch);
    if (parties.count == 0 || !outcome->ruleset)
        return;
    html_add_markup(html, "<table class=\"parties\">\n<thead><tr><th scope=\"col\">{Side}</th>");
    html_add_tally_heads(html, html_has_rulings(&parties.total));
    buffer_add(html->out, "</tr></thead>\n<tbody>\n");
    for (const struct html_party *party = parties.members; party < parties.members + parties.count; party++) {
        html_add_between(html, "<tr><th scope=\"row\">", html_side_name(html, party->who.side), "");
        html_add_between(html, " <span class=\"quiet\">", party->who.player, "</span>");
        buffer_add(html->out, "</th>");
        html_add_tally_cells(html, &party->tally, html_has_rulings(&parties.total));
        buffer_add(html->out, "</tr>\n");
    }
    buffer_add(html->out, "</tbody>\n</table>\n");
}

static void add_header(const struct html *html, const struct outcome *outcome, const char *title, const char *index)
{
    static const char *const origins[] = {NULL, "as the record asks", "the default"};
    buffer_add(html->out, "<header>\n<div>\n");
    html_add_between(html, "<a class=\"back\" href=\"", index, "\">{All games}</a>\n");
    html_add_between(html, "<h1>", title, "</h1>\n");
    html_add_between(html, "<p class=\"quiet\">", outcome->path, "");
    if (outcome->ruleset) {
        buffer_add(html->out, " &#183; ");
        html_format(html->out, html->language, MSG("rule set “%s”", outcome->ruleset));
        html_add_between(html, ", ",
                         language_text(html->language, outcome->is_ruleset_configured
                                                           ? "as configured"
                                                           : origins[outcome->ruleset_origin]),
                         "");
        buffer_add(html->out, " &#183; ");
        html_add_count(html, outcome->events, "event", "events");
    }
    buffer_add(html->out, "</p>\n</div>\n");
    add_parties(html, outcome);
    buffer_add(html->out, "</header>\n");
}

static void add_errors(const struct html *html, const struct outcome *outcome)
{
    if (errors_count(outcome->errors) == 0)
        return;
    html_add_between(html, "<section class=\"errors\">\n<h2>", html_status(html->language, outcome, html->scratch),
                     "</h2>\n<ul>\n");
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        buffer_add(html->out, "<li>");
        html_add_position(html, error->at);
        buffer_add(html->out, error->at.file ? ": " : "");
        html_format(html->out, html->language, error->message);
        buffer_add(html->out, "</li>\n");
    }
    buffer_add(html->out, "</ul>\n</section>\n");
}

static void add_gaps(const struct html *html, const struct outcome *outcome)
{
    if (outcome->gap_count == 0)
        return;
    html_add_markup(html, "<section id=\"incomplete\" class=\"errors\">\n<h2>{Incomplete}</h2>\n<ul>\n");
    for (size_t i = 0; i < outcome->gap_count; i++)
        html_add_between(html, "<li>", gap_message(html->language, outcome, &outcome->gaps[i], html->scratch),
                         outcome->gaps[i].is_in_baseline ? " ({in the baseline})</li>\n" : "</li>\n");
    buffer_add(html->out, "</ul>\n</section>\n");
}

static void add_notes(const struct html *html, const struct outcome *outcome)
{
    html_add_between(html, "<p class=\"notice\">", sentence_of(html->scratch, html->language, outcome->scope),
                     "</p>\n");
    for (size_t i = 0; i < outcome->notes.count; i++)
        html_add_between(html, "<p class=\"notice\">",
                         sentence_of(html->scratch, html->language, outcome->notes.items[i].message), "</p>\n");
}

static void add_rule(const struct html *html, const struct rule *rule)
{
    html_add_between(html, "<li><b>", rule->id, "</b> ");
    html_add_between(html, "", rule_title_or_name(rule), "</li>\n");
}

static void add_unchecked(const struct html *html, const struct outcome *outcome)
{
    const struct judgement *judgement = &outcome->judgement;
    if (judgement->unchecked_count == 0)
        return;
    struct buffer checked = {0};
    sentences_add_checked(&checked, html->language, outcome);
    html_add_markup(html, "<section id=\"unchecked\">\n<h2>{What was not checked}</h2>\n");
    html_add_between(html, "<p>", judgement->checked_count > 0 ? buffer_finish(&checked, html->scratch) : NULL,
                     "</p>\n");
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *first = &judgement->unchecked[i];
        if (unchecked_group_size(judgement, i) == 0)
            continue;
        html_add_markup(html, first->is_partly_checked ? "<p><b>{Partly checked}</b>" : "<p><b>{Unchecked}</b>");
        html_add_between(html, " (", sentence_of(html->scratch, html->language, first->reason), "):</p>\n<ul>\n");
        for (size_t j = i; j < judgement->unchecked_count; j++) {
            if (unchecked_have_same_reason(&judgement->unchecked[j], first))
                add_rule(html, judgement->unchecked[j].rule);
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
    html_begin(html, title, outcome->warning ? outcome->warning : warning);
    add_header(html, outcome, title, index);
    if (animation) {
        svg_write_definitions(html->out);
        html_add_animation(html, animation);
        buffer_add(html->out, "<main class=\"with-map\">\n");
        html_add_map(html, &outcome->judgement);
    } else {
        buffer_add(html->out, "<main>\n");
    }
    buffer_add(html->out, "<div id=\"panel\">\n");
    add_errors(html, outcome);
    add_gaps(html, outcome);
    add_notes(html, outcome);
    html_add_findings(html, outcome);
    add_unchecked(html, outcome);
    html_add_paragraphs(html, &outcome->judgement);
}

void html_end_game(const struct html *html)
{
    buffer_add(html->out, "</div>\n</main>\n");
    html_end(html, "game-script");
}
