#include "report/text/why_report.h"

#include "rules/eval/types.h"

enum { INDENT = 2 };

static const char *result_of(const struct traced_case *traced)
{
    if (traced->kind == CASE_FINDING)
        return verdict_names[traced->verdict];
    return traced->kind == CASE_SILENT ? "silent" : "not judged";
}

static void add_line(struct page *page, const struct trace_line *line)
{
    buffer_add_blanks(&page->text, INDENT * (size_t)(line->depth + 1 + (line->depth > 0)));
    if (line->role) {
        page_add(page, INK_BOLD, line->role);
        buffer_add(&page->text, ": ");
    }
    page_format(page, line->value ? INK_PLAIN : INK_FAINT, line->text);
    if (line->value) {
        buffer_add(&page->text, "  =  ");
        page_format(page, line->doubt ? INK_YELLOW : INK_CYAN, line->value);
    }
    if (line->doubt) {
        buffer_add(&page->text, " (");
        page_format(page, INK_PLAIN, line->doubt);
        buffer_add_char(&page->text, ')');
    }
    buffer_add_char(&page->text, '\n');
}

static void add_case(struct page *page, const struct traced_case *traced)
{
    static const enum ink inks[] = {INK_CYAN, INK_YELLOW, INK_RED};
    page_add_position(page, traced->at);
    page_add(page, traced->kind == CASE_FINDING ? inks[traced->verdict] : INK_GREEN,
             language_word(page->language, "verdict", result_of(traced)));
    struct buffer rest = {0};
    buffer_add(&rest, ": ");
    sentence_add(&rest, page->language, MSG("turn %d", traced->turn));
    sentence_add(&rest, page->language, MSG_LAYOUT("%s%s, ", traced->when ? ", " : "", traced->when));
    sentence_add(&rest, page->language, MSG("on %s", MSG_WORD("trigger", traced->trigger)));
    sentence_add(&rest, page->language, MSG_LAYOUT("%s%s", traced->subject ? ": " : "", traced->subject));
    page_move(page, INK_PLAIN, &rest);
    buffer_add_char(&page->text, '\n');
    sentence_add(&rest, page->language, traced->summary);
    page_move_paragraphs(page, INDENT, &rest);
    for (size_t i = 0; i < traced->line_count; i++)
        add_line(page, &traced->lines[i]);
    buffer_add_char(&page->text, '\n');
}

static void explain_absence(struct buffer *out, const struct judge *judge, const char *unit)
{
    const struct rule_trace *trace = judge_trace(judge);
    const struct rule *rule = trace->rule;
    size_t place = (size_t)(rule - judge_ruleset(judge)->rules);
    const struct language *language = judge_ruleset(judge)->words;
    uint32_t triggers = 0;
    for (size_t i = 0; i < rule->check_count; i++)
        triggers |= rule->checks[i].triggers;
    if (!judge_choices(judge)->is_in_force[place]) {
        sentence_add(out, language,
                     rule->is_optional ? MSG("It is not in force: it is optional, and the players have not adopted it.")
                                       : MSG("It is not in force."));
    } else if (trace->moments == 0) {
        struct arena scratch = {0};
        struct message_list occasions =
            words_of_bits(&scratch, "trigger", judge_ruleset(judge)->vocabulary->triggers, triggers);
        sentence_add(
            out, language,
            MSG("It is judged on %s, and the turns looked at gave no occasion for that.", MSG_ALL_OF(occasions)));
        out->failed |= scratch.failed;
        arena_free(&scratch);
    } else if (unit) {
        sentence_add(
            out, language,
            MSG("It had its occasions, but none concerned a unit \"%s\". Give the id or full name that \"hexlint "
                "show\" lists.",
                unit));
    } else {
        sentence_add(out, language, MSG("It had its occasions, but the list of its \"each\" was always empty."));
    }
}

/* What follows a case can still soften it, or join it to others. */
static void add_findings(struct page *page, const struct judgement *judgement, const struct rule *rule)
{
    size_t verdicts[VERDICT_COUNT] = {0};
    struct buffer line = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        verdicts[judgement->findings[i].verdict] += judgement->findings[i].rule == rule;
    sentence_add(
        &line, page->language,
        MSG_COUNTED("In the end the rule reports %zu violation, %zu for review and %zu unknown, for all units.",
                    "In the end the rule reports %zu violations, %zu for review and %zu unknown, for all units.",
                    verdicts[VERDICT_VIOLATION], verdicts[VERDICT_REVIEW], verdicts[VERDICT_UNKNOWN]));
    if (rule->is_standing)
        buffer_format(&line, " %s", language_text(page->language, "A breach that lasts several turns is one finding."));
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *gap = &judgement->unchecked[i];
        if (gap->rule != rule)
            continue;
        buffer_add_char(&line, ' ');
        sentence_add(&line, page->language,
                     gap->is_partly_checked ? MSG("It is partly checked: %s.", gap->reason)
                                            : MSG("It is unchecked: %s.", gap->reason));
    }
    page_move_paragraphs(page, INDENT, &line);
}

void why_write_text(struct page *page, const struct outcome *outcome, const struct judge *judge, const char *unit)
{
    const struct rule_trace *trace = judge_trace(judge);
    const size_t *counts = trace->counts;
    size_t left_out = counts[CASE_FINDING] + counts[CASE_SILENT] + counts[CASE_PASSED_OVER] - trace->case_count;
    for (size_t i = 0; i < trace->case_count; i++)
        add_case(page, &trace->cases[i]);
    page_add_position(page, (struct position){.file = outcome->path});
    page_add(page, INK_BOLD, trace->rule->id);
    buffer_add_char(&page->text, ' ');
    page_add(page, INK_PLAIN, trace->rule->name);
    size_t judged = counts[CASE_FINDING] + counts[CASE_SILENT];
    buffer_add_char(&page->text, ' ');
    page_format(page, INK_PLAIN,
                MSG_COUNTED("was judged %zu time, and fired in %zu", "was judged %zu times, and fired in %zu", judged,
                            counts[CASE_FINDING]));
    buffer_add_char(&page->text, '\n');
    struct buffer remark = {0};
    if (trace->case_count == 0)
        explain_absence(&remark, judge, unit);
    else if (left_out > 0)
        sentence_add(&remark, page->language,
                     MSG("Of the cases, %zu are left out; narrow the question with --unit and --turn.", left_out));
    page_move_paragraphs(page, INDENT, &remark);
    add_findings(page, &outcome->judgement, trace->rule);
    for (size_t i = 0; i < outcome->notes.count; i++)
        page_add_paragraphs(page, INDENT,
                            sentence_of(outcome->errors->arena, page->language, outcome->notes.items[i].message));
}

static void write_case(struct json *json, const struct traced_case *traced)
{
    json_open(json, NULL, '{', false);
    json_text(json, "result", result_of(traced));
    json_number(json, "turn", traced->turn);
    json_message(json, "when", traced->when);
    json_text(json, "trigger", traced->trigger);
    json_message(json, "subject", traced->subject);
    json_text(json, "file", traced->at.file);
    if (traced->at.line > 0)
        json_number(json, "line", traced->at.line);
    else
        json_text(json, "line", NULL);
    json_message(json, "summary", traced->summary);
    json_open(json, "parts", '[', false);
    for (size_t i = 0; i < traced->line_count; i++) {
        const struct trace_line *line = &traced->lines[i];
        json_open(json, NULL, '{', true);
        json_number(json, "depth", line->depth);
        json_text(json, "role", line->role);
        json_message(json, "text", line->text);
        json_message(json, "value", line->value);
        json_message(json, "doubt", line->doubt);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

void why_write_json(struct json *json, const struct judge *judge)
{
    const struct rule_trace *trace = judge_trace(judge);
    const size_t *counts = trace->counts;
    json->language = judge_ruleset(judge)->words;
    json_open(json, "why", '{', false);
    json_text(json, "rule", trace->rule->id);
    json_number(json, "judged", (int64_t)(counts[CASE_FINDING] + counts[CASE_SILENT]));
    json_number(json, "fired", (int64_t)counts[CASE_FINDING]);
    json_number(json, "left_out",
                (int64_t)(counts[CASE_FINDING] + counts[CASE_SILENT] + counts[CASE_PASSED_OVER] - trace->case_count));
    json_open(json, "cases", '[', false);
    for (size_t i = 0; i < trace->case_count; i++)
        write_case(json, &trace->cases[i]);
    json_close(json, ']');
    json_close(json, '}');
}
