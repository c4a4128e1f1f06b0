/* The page of one game. All of its text can be read without the script, which only moves the map. */
#include "report/html.h"
#include "report/svg.h"
#include "rules/ruleset.h"

#include <string.h>

const char *html_status(const struct outcome *outcome)
{
    if (!outcome->ruleset)
        return "Not judged";
    if (outcome_status(outcome) == GAME_WITH_ERRORS)
        return "The check is incomplete";
    if (outcome_status(outcome) == GAME_WITH_FINDINGS)
        return "Findings";
    return outcome->judgement.unchecked_count > 0 || outcome->scope ? "Clean as far as checked" : "Clean";
}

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
        html_say(html->out, html->language, "rule set “%s”", outcome->ruleset);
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
    html_add_between(html, "<section class=\"errors\">\n<h2>", language_text(html->language, html_status(outcome)),
                     "</h2>\n<ul>\n");
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        buffer_add(html->out, "<li>");
        html_add_position(html, error->at);
        html_add_between(html, error->at.file ? ": " : "", error->message, "</li>\n");
    }
    buffer_add(html->out, "</ul>\n</section>\n");
}

static void add_notes(const struct html *html, const struct outcome *outcome)
{
    html_add_between(html, "<p class=\"notice\">", outcome->scope, "</p>\n");
    for (size_t i = 0; i < outcome->notes.count; i++)
        html_add_between(html, "<p class=\"notice\">", outcome->notes.words[i], "</p>\n");
}

static bool is_same_gap(const struct unchecked *left, const struct unchecked *right)
{
    return left->is_partly_checked == right->is_partly_checked && strcmp(left->reason, right->reason) == 0;
}

static void add_unchecked(const struct html *html, const struct judgement *judgement)
{
    if (judgement->unchecked_count == 0)
        return;
    const struct unchecked *end = judgement->unchecked + judgement->unchecked_count;
    html_add_markup(html, "<section id=\"unchecked\">\n<h2>{What was not checked}</h2>\n");
    for (const struct unchecked *gap = judgement->unchecked; gap < end; gap++) {
        const struct unchecked *first = judgement->unchecked;
        while (!is_same_gap(first, gap))
            first++;
        if (first != gap)
            continue;
        html_add_markup(html, gap->is_partly_checked ? "<p><b>{Partly checked:}</b> " : "<p><b>{Unchecked:}</b> ");
        for (const struct unchecked *same = gap; same < end; same++) {
            if (is_same_gap(same, gap))
                html_add_between(html, same > gap ? ", " : "", same->rule->id, "");
        }
        html_add_between(html, " (", gap->reason, ")</p>\n");
    }
    buffer_add(html->out, "</section>\n");
}

void html_begin_game(const struct html *html, const struct outcome *outcome, const char *warning, const char *index)
{
    const char *title = outcome->title ? outcome->title : path_name(outcome->path);
    const struct film *film = outcome->judgement.film;
    html_begin(html, title, outcome->warning ? outcome->warning : warning);
    add_header(html, outcome, title, index);
    if (film) {
        svg_write_definitions(html->out);
        html_add_film(html, film);
        buffer_add(html->out, "<main class=\"with-map\">\n");
        html_add_map(html, &outcome->judgement);
    } else {
        buffer_add(html->out, "<main>\n");
    }
    buffer_add(html->out, "<div id=\"panel\">\n");
    add_errors(html, outcome);
    add_notes(html, outcome);
    html_add_findings(html, outcome);
    add_unchecked(html, &outcome->judgement);
    html_add_paragraphs(html, &outcome->judgement);
}

void html_end_game(const struct html *html)
{
    buffer_add(html->out, "</div>\n</main>\n");
    html_end(html, "game-script");
}
