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
    page_write(page, "%s\n", MSG_IF(" (%s)", line->doubt));
}

static void add_case(struct page *page, const struct traced_case *traced)
{
    static const enum ink inks[] = {INK_CYAN, INK_YELLOW, INK_RED};
    page_add_position(page, traced->at);
    page_add(page, traced->kind == CASE_FINDING ? inks[traced->verdict] : INK_GREEN,
             language_word(page->language, "verdict", result_of(traced)));
    page_write(page, ": %s%s, %s%s\n", MSG("turn %d", traced->turn), MSG_IF(", %s", traced->when),
               MSG("on %s", MSG_WORD("trigger", traced->trigger)), MSG_IF(": %s", traced->subject));
    page_add_paragraphs(page, INDENT, traced->summary);
    for (size_t i = 0; i < traced->line_count; i++)
        add_line(page, &traced->lines[i]);
    buffer_add_char(&page->text, '\n');
}

/* The arena owns it. */
static const struct message *explain_absence(const struct judge *judge, const char *unit, struct arena *arena)
{
    const struct rule *rule = judge_trace(judge)->rule;
    if (!judge_choices(judge)->is_in_force[rule - judge_ruleset(judge)->rules])
        return message_keep(arena, rule->is_optional
                                       ? MSG("It is not in force: it is optional, and the players have not adopted it.")
                                       : MSG("It is not in force."));
    uint64_t triggers = 0;
    for (size_t i = 0; i < rule->check_count; i++)
        triggers |= rule->checks[i].triggers;
    struct message_list occasions =
        words_of_bits(arena, "trigger", judge_ruleset(judge)->vocabulary->triggers, triggers);
    if (judge_trace(judge)->moments == 0)
        return message_keep(arena, MSG("It is judged on %s, and the turns looked at gave no occasion for that.",
                                       MSG_ALL_OF(occasions)));
    return message_keep(arena, unit ? MSG("It had its occasions, but none concerned a unit \"%s\". Give the id or full "
                                          "name that \"hexlint show\" lists.",
                                          unit)
                                    : MSG("It had its occasions, but the list of its \"each\" was always empty."));
}

/* What follows a case can still soften it, or join it to others. */
static void add_findings(struct page *page, const struct judgement *judgement, const struct rule *rule,
                         struct arena *arena)
{
    size_t verdicts[VERDICT_COUNT] = {0};
    struct message_list parts = {0};
    for (size_t i = 0; i < judgement->finding_count; i++)
        verdicts[judgement->findings[i].verdict] += judgement->findings[i].rule == rule;
    message_list_add(
        &parts, arena,
        MSG_COUNTED("In the end the rule reports %zu violation, %zu for review and %zu unknown, for all units.",
                    "In the end the rule reports %zu violations, %zu for review and %zu unknown, for all units.",
                    verdicts[VERDICT_VIOLATION], verdicts[VERDICT_REVIEW], verdicts[VERDICT_UNKNOWN]));
    if (rule->is_standing)
        message_list_add(&parts, arena, MSG("A breach that lasts several turns is one finding."));
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *gap = &judgement->unchecked[i];
        if (gap->rule == rule)
            message_list_add(&parts, arena,
                             gap->is_partly_checked ? MSG("It is partly checked: %s.", gap->reason)
                                                    : MSG("It is unchecked: %s.", gap->reason));
    }
    page_add_paragraphs(page, INDENT, MSG_JOINED(parts, " "));
}

static size_t count_judged(const struct rule_trace *trace)
{
    return trace->counts[CASE_FINDING] + trace->counts[CASE_SILENT];
}

static size_t count_left_out(const struct rule_trace *trace)
{
    return count_judged(trace) + trace->counts[CASE_PASSED_OVER] - trace->case_count;
}

void why_write_text(struct page *page, const struct outcome *outcome, const struct judge *judge, const char *unit)
{
    const struct rule_trace *trace = judge_trace(judge);
    if (outcome->warning)
        page_write(page, "%s %s\n\n", MSG("Warning:"), outcome->warning);
    for (size_t i = 0; i < trace->case_count; i++)
        add_case(page, &trace->cases[i]);
    page_add_position(page, (struct position){.file = outcome->path});
    page_add(page, INK_BOLD, trace->rule->id);
    page_write(page, " %s\n",
               MSG_COUNTED("%s was judged %zu time, and fired in %zu", "%s was judged %zu times, and fired in %zu",
                           trace->rule->name, count_judged(trace), trace->counts[CASE_FINDING]));
    if (trace->case_count == 0)
        page_add_paragraphs(page, INDENT, explain_absence(judge, unit, outcome->errors->arena));
    else if (count_left_out(trace) > 0)
        page_add_paragraphs(
            page, INDENT,
            MSG("Of the cases, %zu are left out; narrow the question with --unit and --turn.", count_left_out(trace)));
    add_findings(page, &outcome->judgement, trace->rule, outcome->errors->arena);
    for (size_t i = 0; i < outcome->notes.count; i++)
        page_add_paragraphs(page, INDENT, outcome->notes.items[i].message);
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

void why_write_json(struct page *page, const struct outcome *outcome, const struct judge *judge)
{
    const struct rule_trace *trace = judge_trace(judge);
    struct json json = {&page->text, page->language};
    json_open(&json, NULL, '{', false);
    json_number(&json, "version", 1);
    if (outcome->warning)
        json_message(&json, "warning", outcome->warning);
    json_text(&json, "path", outcome->path);
    json_text(&json, "ruleset", outcome->ruleset);
    json_open(&json, "why", '{', false);
    json_text(&json, "rule", trace->rule->id);
    json_number(&json, "judged", (int64_t)count_judged(trace));
    json_number(&json, "fired", (int64_t)trace->counts[CASE_FINDING]);
    json_number(&json, "left_out", (int64_t)count_left_out(trace));
    json_open(&json, "cases", '[', false);
    for (size_t i = 0; i < trace->case_count; i++)
        write_case(&json, &trace->cases[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    json_close(&json, '}');
}
