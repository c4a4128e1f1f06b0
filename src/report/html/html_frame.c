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

void html_begin(const struct html *html, const struct message *title, const struct message *warning)
{
    html_write(html, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n",
               language_code(html->language));
    buffer_add(html->out, html_generator);
    buffer_add(html->out, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                          "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                          "<link rel=\"icon\" href=\"data:,\">\n");
    html_write(html, "<title>%s &#183; hexlint</title>\n<style>\n", title);
    html_add_asset(html->out, "page-style");
    buffer_add(html->out, "</style>\n</head>\n<body>\n");
    if (warning)
        html_write(html, "<p class=\"alert\" role=\"alert\"><b>%s</b> %s</p>\n", MSG("Warning:"), warning);
}

void html_end(const struct html *html, const char *script)
{
    buffer_add(html->out, "<script type=\"module\">\n");
    html_add_asset(html->out, script);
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

static const struct {
    int place;
    const char *head;
} columns[] = {{VERDICT_VIOLATION, N_("Violations")},
               {VERDICT_REVIEW, N_("For review")},
               {VERDICT_UNKNOWN, N_("Unknown")},
               {COLUMN_UPHELD, N_("Upheld")},
               {COLUMN_SET_ASIDE, N_("Set aside")}};

static size_t count_columns(const struct tally *total)
{
    return total->columns[COLUMN_UPHELD] + total->columns[COLUMN_SET_ASIDE] > 0 ? TALLY_COLUMNS : VERDICT_COUNT;
}

void html_add_tally_heads(const struct html *html, const struct tally *total)
{
    for (size_t i = 0; i < count_columns(total); i++)
        html_write(html, "<th scope=\"col\" class=\"count\">%s</th>", MSG_MARKED(columns[i].head));
    buffer_add(html->out, "</tr></thead>\n<tbody>\n");
}

void html_add_tally_cells(const struct html *html, const struct tally *tally, const struct tally *total)
{
    for (size_t i = 0; i < count_columns(total); i++) {
        size_t count = tally ? tally->columns[columns[i].place] : 0;
        html_write(html, "<td class=\"count%s\">%s</td>", tally && count == 0 ? " none" : "",
                   tally ? MSG_LAYOUT("%zu", count) : NULL);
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
