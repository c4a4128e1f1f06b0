/* Why a rule gives no finding on the play: the cases that came nearest to one, part by part. */
#include "report/position/parts.h"

enum { MOST_CASES = 3 };

static size_t count_met(const struct traced_case *traced)
{
    size_t count = 0;
    for (size_t i = 0; i < traced->part_count; i++)
        count += traced->parts[i].state == PART_MET;
    return count;
}

static void add_case(const struct html *html, const struct traced_case *traced)
{
    html_write(html, "<h4>%s%s%s</h4>\n<ul class=\"parts\">\n", traced->subject, traced->subject ? " \u00b7 " : "",
               traced->when);
    for (size_t i = 0; i < traced->part_count; i++) {
        const struct traced_part *part = &traced->parts[i];
        html_write(html, "<li class=\"%s\"><b>%s:</b> %s</li>\n", part->state == PART_NOT_MET ? "not-met" : "",
                   describe_part_state(part->state), part->wording ? MSG_TEXT(part->wording) : part->text);
    }
    buffer_add(html->out, "</ul>\n");
}

/* Gives how many it has added. */
static size_t add_cases(const struct html *html, const struct rule_trace *trace, size_t setup_end)
{
    size_t most = 0;
    size_t count = 0;
    for (size_t i = 0; i < trace->case_count; i++)
        most = count_met(&trace->cases[i]) > most ? count_met(&trace->cases[i]) : most;
    for (size_t met = most + 1; met-- > 0;) {
        for (size_t i = 0; i < trace->case_count && count < MOST_CASES; i++) {
            const struct traced_case *traced = &trace->cases[i];
            if (traced->kind != CASE_PASSED_OVER && (size_t)traced->at.line > setup_end && count_met(traced) == met &&
                ++count > 0)
                add_case(html, traced);
        }
    }
    return count;
}

void position_add_explanation(const struct position_report *report)
{
    const struct outcome *outcome = &report->game->replay->outcome;
    const struct rule_trace *trace = judge_trace(report->game->replay->judge);
    struct citations citations = citations_open(outcome->rules, outcome->judgement.choices, report->scratch);
    struct buffer markup = {0};
    struct html html = {&markup, report->json->language, report->scratch};
    if (add_cases(&html, trace, draft_setup_end(report->game->draft)) == 0) {
        html_write(&html, "<p>%s</p>\n", MSG("The play has no occasion on which this rule is judged."));
        if (trace->rule->checks[0].subjects_wording)
            html_write(&html, "<p><b>%s:</b> %s</p>\n", MSG("Judged where"), trace->rule->checks[0].subjects_wording);
    }
    html_add_explanation(&html, &citations, (struct rule_list){0}, trace->rule);
    json_move_markup(report->json, "explanation", &markup);
}
