/* "check" for people: in full, and with --format short. */
#include "report/report.h"
#include "report/text_scene.h"
#include "rules/ruleset.h"

#include <string.h>

enum { INDENT = 2 };

static void add_heading(struct page *page, const struct finding *finding)
{
    static const enum ink inks[] = {INK_CYAN, INK_YELLOW, INK_RED};
    page_add_position(page, finding->at);
    page_add(page, inks[finding->verdict], verdict_names[finding->verdict]);
    buffer_add(&page->text, ": ");
    page_add(page, INK_BOLD, finding->rule->id);
    buffer_add_char(&page->text, ' ');
    page_add(page, INK_PLAIN, finding->rule->name);
    buffer_add(&page->text, ": ");
    if (finding->last_turn != finding->turn)
        buffer_format(&page->text, "turns %d-%d", finding->turn, finding->last_turn);
    else if (finding->turn > 0 || finding->when)
        buffer_format(&page->text, "turn %d", finding->turn);
    else
        buffer_add(&page->text, "set-up");
    if (finding->side) {
        buffer_add(&page->text, ", ");
        page_add(page, INK_PLAIN, finding->side);
    }
}

static void add_finding(struct page *page, const struct finding *finding)
{
    add_heading(page, finding);
    if (finding->unit_count > 0) {
        buffer_add(&page->text, ", ");
        page_add(page, INK_PLAIN, finding->units[0].name ? finding->units[0].name : finding->units[0].id);
    }
    if (finding->place)
        buffer_format(&page->text, " at %s", finding->place);
    buffer_add_char(&page->text, '\n');
    page_add_paragraphs(page, INDENT, finding->message);
    struct buffer context = {0};
    if (finding->when)
        buffer_format(&context, "%s%s. ", finding->last_turn != finding->turn ? "From " : "At ", finding->when);
    buffer_format(&context, "Rule %s of \"%s\"%s%s.", finding->rule->id, finding->rule->layer->name,
                  *finding->rule->title ? ": " : "", finding->rule->title);
    page_move_paragraphs(page, INDENT, &context);
    buffer_add(&page->text, finding->scene.cells ? "\n" : "");
    page_add_scene(page, INDENT, &finding->scene);
    buffer_add_char(&page->text, '\n');
}

static void add_tally(struct page *page, const struct tally *tally)
{
    struct buffer line = {0};
    if (!tally->side) {
        buffer_add(&line, "The record itself: ");
        buffer_add_count(&line,
                         tally->verdicts[VERDICT_VIOLATION] + tally->verdicts[VERDICT_REVIEW] +
                             tally->verdicts[VERDICT_UNKNOWN],
                         "finding", "findings");
        buffer_add(&line, ", counted against no player");
    } else {
        buffer_add(&line, tally->side);
        if (tally->player)
            buffer_format(&line, " (%s)", tally->player);
        buffer_add(&line, ": ");
        buffer_add_count(&line, tally->verdicts[VERDICT_VIOLATION], "violation", "violations");
        buffer_format(&line, ", %zu for review, %zu unknown", tally->verdicts[VERDICT_REVIEW],
                      tally->verdicts[VERDICT_UNKNOWN]);
    }
    page_move_paragraphs(page, INDENT, &line);
}

static bool is_same_gap(const struct unchecked *left, const struct unchecked *right)
{
    return left->is_partly_checked == right->is_partly_checked && strcmp(left->reason, right->reason) == 0;
}

/* One paragraph for each reason. */
static void add_unchecked(struct page *page, const struct judgement *judgement)
{
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *gap = &judgement->unchecked[i];
        const struct unchecked *first = judgement->unchecked;
        while (!is_same_gap(first, gap))
            first++;
        if (first != gap)
            continue;
        struct buffer line = {0};
        buffer_add(&line, gap->is_partly_checked ? "Partly checked: " : "Unchecked: ");
        for (size_t j = i; j < judgement->unchecked_count; j++) {
            if (is_same_gap(&judgement->unchecked[j], gap))
                buffer_format(&line, "%s%s", j > i ? ", " : "", judgement->unchecked[j].rule->id);
        }
        buffer_format(&line, " (%s)", gap->reason);
        page_move_paragraphs(page, INDENT, &line);
    }
}

static void add_summary(struct page *page, const struct outcome *outcome)
{
    static const char *const origins[] = {"", ", as the record asks", ", the default"};
    const struct judgement *judgement = &outcome->judgement;
    page_add_position(page, (struct position){.file = outcome->path});
    if (!outcome->ruleset) {
        page_add(page, INK_RED, "not judged");
        buffer_add_char(&page->text, '\n');
        return;
    }
    if (outcome_status(outcome) == GAME_CLEAN)
        page_add(page, INK_GREEN, judgement->unchecked_count > 0 ? "clean as far as checked" : "clean");
    else
        buffer_add_count(&page->text, judgement->finding_count, "finding", "findings");
    buffer_add(&page->text, " in ");
    buffer_add_count(&page->text, outcome->events, "event", "events");
    buffer_add(&page->text, ", by the rule set \"");
    page_add(page, INK_PLAIN, outcome->ruleset);
    buffer_format(&page->text, "\"%s\n", origins[outcome->ruleset_origin]);
    if (outcome_status(outcome) == GAME_WITH_ERRORS)
        page_add_paragraphs(page, INDENT, "The check is incomplete: see the errors.");
    if (outcome->scope)
        page_add_paragraphs(page, INDENT, outcome->scope);
    for (size_t i = 0; i < outcome->notes.count; i++)
        page_add_paragraphs(page, INDENT, outcome->notes.words[i]);
    struct tally tally;
    for (size_t cursor = 0; outcome_next_tally(outcome, &cursor, &tally);)
        add_tally(page, &tally);
    add_unchecked(page, judgement);
}

static void add_total(const struct report *report, struct page *page)
{
    const size_t *games = report->games;
    size_t count = games[GAME_CLEAN] + games[GAME_WITH_FINDINGS] + games[GAME_WITH_ERRORS];
    if (count > 1)
        buffer_format(&page->text, "%zu games: %zu clean, %zu with findings, %zu with errors\n", count,
                      games[GAME_CLEAN], games[GAME_WITH_FINDINGS], games[GAME_WITH_ERRORS]);
}

static void add_warning(const struct report *report, struct page *page)
{
    if (report->run->warning) {
        page_add(page, INK_YELLOW, "Warning: ");
        page_add(page, INK_BOLD, report->run->warning);
        buffer_add(&page->text, "\n\n");
    }
}

static void begin_in_full(struct report *report)
{
    add_warning(report, report->out);
}

static void begin_in_short(struct report *report)
{
    add_warning(report, report->messages);
}

static void add_in_full(struct report *report, const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        add_finding(report->out, &outcome->judgement.findings[i]);
    add_summary(report->out, outcome);
    page_add_errors(report->messages, outcome->errors);
}

static void end_in_full(struct report *report)
{
    add_total(report, report->out);
}

/* Only findings go to standard output, so that its lines can be counted and filtered. */
static void add_in_short(struct report *report, const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        add_heading(report->out, &outcome->judgement.findings[i]);
        buffer_add(&report->out->text, ": ");
        page_add(report->out, INK_PLAIN, outcome->judgement.findings[i].message);
        buffer_add_char(&report->out->text, '\n');
    }
    add_summary(report->messages, outcome);
    page_add_errors(report->messages, outcome->errors);
}

static void end_in_short(struct report *report)
{
    add_total(report, report->messages);
}

const struct report_format text_report = {"text", begin_in_full, add_in_full, end_in_full};
const struct report_format short_report = {"short", begin_in_short, add_in_short, end_in_short};
