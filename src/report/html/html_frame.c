/* What every page of the report has. */
#include "report/html/html.h"

const char html_generator[] = "<meta name=\"generator\" content=\"hexlint\">\n";

void html_add_between(const struct html *html, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    buffer_add(html->out, before);
    html_add_text(html->out, text);
    buffer_add(html->out, after);
}

void html_add_head(const struct html *html, struct html_head head)
{
    html_write(html, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n",
               language_code(html->language));
    buffer_format(html->out,
                  "%s<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "style-src 'unsafe-inline'; %simg-src data:\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<link rel=\"icon\" href=\"data:,\">\n",
                  head.is_report ? html_generator : "", head.is_report ? "script-src 'unsafe-inline'; " : "");
    html_write(html, "<title>%s", head.title);
    buffer_format(html->out, "%s</title>\n<style>\n", head.is_report ? " &#183; hexlint" : "");
    html_add_asset(html->out, head.style);
    buffer_add(html->out, "</style>\n</head>\n<body>\n");
}

void html_begin(const struct html *html, const struct message *title, const struct message *warning)
{
    html_add_head(html, (struct html_head){title, "page-style", .is_report = true});
    if (warning)
        html_write(html, "<p class=\"alert\" role=\"alert\"><b>%s</b> %s</p>\n", MSG("Warning:"), warning);
}

void html_end(const struct html *html, const char *script)
{
    buffer_add(html->out, "<script type=\"module\">\n");
    html_add_script(html, script);
    buffer_add(html->out, "</script>\n</body>\n</html>\n");
}

const char *html_side_name(const struct html *html, const char *side)
{
    return side ? language_word(html->language, "side", side) : language_text(html->language, "The record itself");
}

void html_add_position(const struct html *html, struct position at)
{
    if (at.line > 0 && at.file)
        html_write(html, "%s, %s", at.file, at.step > 0 ? MSG("step %d", at.step) : MSG("line %d", at.line));
    else
        html_add_text(html->out, at.file);
}

void html_add_remark(const struct html *html, struct position at, const struct message *message)
{
    html_add_position(html, at);
    html_write(html, "%s%s", at.file ? ": " : "", message);
}

void html_add_notices(const struct html *html, const struct run_summary *run)
{
    for (size_t i = 0; i < run->notice_count; i++) {
        buffer_add(html->out, "<p class=\"notice\">");
        html_add_remark(html, run->notices[i].at, run->notices[i].message);
        buffer_add(html->out, "</p>\n");
    }
}

const struct html_status_words html_statuses[FINDING_STATUSES] = {
    [VERDICT_UNKNOWN] = {"unknown", N_("Unknown"), N_("Unknown")},
    [VERDICT_REVIEW] = {"review", N_("For review"), N_("For review")},
    [VERDICT_VIOLATION] = {"violation", N_("Violation"), N_("Violations")},
    [STATUS_SET_ASIDE] = {"set-aside", N_("Set aside"), N_("Set aside")}};

static const int columns[FINDING_STATUSES] = {VERDICT_VIOLATION, VERDICT_REVIEW, VERDICT_UNKNOWN, STATUS_SET_ASIDE};

static size_t count_columns(const struct tally *total)
{
    return total->statuses[STATUS_SET_ASIDE] > 0 ? FINDING_STATUSES : VERDICT_COUNT;
}

void html_add_tally_heads(const struct html *html, const struct tally *total)
{
    for (size_t i = 0; i < count_columns(total); i++)
        html_write(html, "<th scope=\"col\" class=\"count\" data-status=\"%s\">%s</th>", html_statuses[columns[i]].name,
                   MSG_MARKED(html_statuses[columns[i]].head));
    buffer_add(html->out, "</tr></thead>\n<tbody>\n");
}

void html_add_count_cell(const struct html *html, const struct message *head, size_t count)
{
    if (count > 0)
        html_write(html, "<td class=\"count\" data-head=\"%s\">%zu</td>", head, count);
    else
        buffer_add(html->out, "<td class=\"count none\">0</td>");
}

void html_add_tally_cells(const struct html *html, const struct tally *tally, const struct tally *total)
{
    for (size_t i = 0; i < count_columns(total); i++) {
        if (tally)
            html_add_count_cell(html, MSG_MARKED(html_statuses[columns[i]].head), tally->statuses[columns[i]]);
        else
            buffer_add(html->out, "<td class=\"count none\"></td>");
    }
    buffer_add(html->out, "</tr>\n");
}

const struct message *html_status(const struct outcome *outcome)
{
    const struct message *statuses[GAME_STATUSES] = {
        [GAME_CLEAN] = outcome->judgement.unchecked_count > 0 ? MSG("No breach of %s", describe_checked_rules(outcome))
                       : outcome->scope                       ? MSG("Clean as far as checked")
                                                              : MSG("Clean"),
        [GAME_WITH_FINDINGS] = MSG("Findings"),
        [GAME_WITH_ERRORS] = outcome->ruleset ? MSG("Not read in full") : MSG("Not judged"),
        [GAME_INCOMPLETE] = MSG("Incomplete")};
    return message_keep(outcome->errors->arena, statuses[outcome_status(outcome)]);
}
