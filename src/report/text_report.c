/* "check" for people: in full, and with --format short. */
#include "report/text_report.h"

#include "report/sentences.h"
#include "report/statistics.h"
#include "report/text_scene.h"

enum { INDENT = 2 };

/* Frees the text. */
static void move_text(struct page *page, struct buffer *text)
{
    page_add(page, INK_PLAIN, buffer_text(text));
    page->text.failed = page->text.failed || text->failed;
    buffer_free(text);
}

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
    struct buffer moment = {0};
    sentences_add_moment(&moment, finding);
    move_text(page, &moment);
}

static void add_finding(struct page *page, const struct finding *finding, const struct standing *standing)
{
    add_heading(page, finding);
    if (finding->unit_count > 0) {
        buffer_add(&page->text, ", ");
        page_add(page, INK_PLAIN, finding->units[0].name ? finding->units[0].name : finding->units[0].id);
    }
    if (finding->place) {
        buffer_add(&page->text, " at ");
        page_add(page, INK_PLAIN, finding->place);
    }
    buffer_add_char(&page->text, '\n');
    page_add_paragraphs(page, INDENT, finding->message);
    struct buffer context = {0};
    if (finding->when)
        buffer_format(&context, "%s%s. ", finding->last_turn != finding->turn ? "From " : "At ", finding->when);
    buffer_format(&context, "Rule %s of \"%s\"%s%s.", finding->rule->id, finding->rule->layer->name,
                  *finding->rule->title ? ": " : "", finding->rule->title);
    page_move_paragraphs(page, INDENT, &context);
    buffer_format(&context, "Fingerprint %s. ", standing->fingerprint);
    if (standing->ruling)
        sentences_add_ruling(&context, standing->ruling);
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

/* One paragraph for each reason. */
static void add_unchecked(struct page *page, const struct judgement *judgement)
{
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        struct buffer line = {0};
        sentences_add_unchecked(&line, judgement, i);
        page_move_paragraphs(page, INDENT, &line);
    }
}

static void add_standings(struct page *page, const struct outcome *outcome)
{
    size_t decisions[DECISION_COUNT] = {0};
    size_t ruled = 0;
    size_t known = 0;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct standing *standing = &outcome->standings[i];
        known += standing->is_in_baseline;
        ruled += standing->ruling != NULL;
        if (standing->ruling)
            decisions[standing->ruling->decision]++;
    }
    if (ruled > 0)
        buffer_format(&page->text, "%*sRulings: %zu upheld, %zu settled, %zu dismissed, %zu waived\n", INDENT, "",
                      decisions[DECISION_UPHELD], decisions[DECISION_SETTLED], decisions[DECISION_DISMISSED],
                      decisions[DECISION_WAIVED]);
    if (known > 0)
        buffer_format(&page->text, "%*sIn the baseline, and not shown: %zu\n", INDENT, "", known);
}

static void add_errors(struct report *report, const struct outcome *outcome)
{
    if (!outcome->are_errors_in_baseline)
        page_add_errors(report->messages, outcome->errors);
}

static void add_summary(struct page *page, const struct outcome *outcome)
{
    static const char *const origins[] = {"", ", as the record asks", ", the default"};
    const struct judgement *judgement = &outcome->judgement;
    page_add_position(page, (struct position){.file = outcome->path});
    if (!outcome->ruleset) {
        page_add(page, INK_RED, "not judged");
        buffer_add(&page->text, outcome->are_errors_in_baseline ? ", as the baseline expects\n" : "\n");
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
    buffer_format(&page->text, "\"%s\n",
                  outcome->is_ruleset_configured ? ", as configured" : origins[outcome->ruleset_origin]);
    if (outcome_status(outcome) == GAME_WITH_ERRORS)
        page_add_paragraphs(page, INDENT,
                            outcome->are_errors_in_baseline ? "The check is incomplete, as the baseline expects."
                                                            : "The check is incomplete: see the errors.");
    if (outcome->scope)
        page_add_paragraphs(page, INDENT, outcome->scope);
    for (size_t i = 0; i < outcome->notes.count; i++)
        page_add_paragraphs(page, INDENT, outcome->notes.words[i]);
    struct tally tally;
    for (size_t cursor = 0; outcome_next_tally(outcome, &cursor, &tally);)
        add_tally(page, &tally);
    add_standings(page, outcome);
    add_unchecked(page, judgement);
}

void page_add_notices(struct page *page, const struct run_summary *run)
{
    for (size_t i = 0; i < run->notice_count; i++) {
        page_add_position(page, run->notices[i].at);
        page_add(page, INK_YELLOW, "warning: ");
        page_add(page, INK_PLAIN, run->notices[i].message);
        buffer_add_char(&page->text, '\n');
    }
}

void page_add_statistics(struct page *page, const struct statistics *statistics)
{
    static const char *const groups[] = {"rule", "player", "game"};
    for (size_t i = 0; statistics && i < STATISTICS_GROUPS; i++) {
        const struct statistics_table *table = &statistics->tables[i];
        page_ink(page, INK_BOLD);
        buffer_format(&page->text, "\nviolation  review  unknown  set aside  games  %s", groups[i]);
        page_ink(page, INK_PLAIN);
        buffer_add_char(&page->text, '\n');
        for (size_t j = 0; j < table->count; j++) {
            const struct statistics_row *row = table->rows[j];
            struct buffer line = {0};
            buffer_format(&line, "%9zu  %6zu  %7zu  %9zu  %5zu  %s", row->verdicts[VERDICT_VIOLATION],
                          row->verdicts[VERDICT_REVIEW], row->verdicts[VERDICT_UNKNOWN], row->set_aside, row->games,
                          row->name);
            if (row->ruleset && row->rule_name)
                buffer_format(&line, " %s (%s)", row->rule_name, row->ruleset);
            move_text(page, &line);
            buffer_add_char(&page->text, '\n');
        }
    }
}

static void add_ending(const struct report *report, struct page *page)
{
    report_add_total(report, &page->text);
    page_add_statistics(page, report->run->statistics);
    page_add_notices(report->messages, report->run);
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
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (!outcome->standings[i].is_in_baseline)
            add_finding(report->out, &outcome->judgement.findings[i], &outcome->standings[i]);
    }
    add_summary(report->out, outcome);
    add_errors(report, outcome);
}

static void end_in_full(struct report *report)
{
    add_ending(report, report->out);
}

/* Only findings go to standard output, so that its lines can be counted and filtered. */
static void add_in_short(struct report *report, const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct standing *standing = &outcome->standings[i];
        if (standing->is_in_baseline)
            continue;
        add_heading(report->out, &outcome->judgement.findings[i]);
        buffer_add(&report->out->text, ": ");
        page_add(report->out, INK_PLAIN, outcome->judgement.findings[i].message);
        if (standing->ruling) {
            struct buffer ruling = {0};
            buffer_add_char(&ruling, ' ');
            sentences_add_ruling(&ruling, standing->ruling);
            move_text(report->out, &ruling);
        }
        buffer_add_char(&report->out->text, '\n');
    }
    add_summary(report->messages, outcome);
    add_errors(report, outcome);
}

static void end_in_short(struct report *report)
{
    add_ending(report, report->messages);
}

const struct report_format text_report = {"text", begin_in_full, add_in_full, end_in_full};
const struct report_format short_report = {"short", begin_in_short, add_in_short, end_in_short};
