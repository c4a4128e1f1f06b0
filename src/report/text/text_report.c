/* "check" for people: in full, and with --format short. */
#include "report/text/text_report.h"

#include "archive/run/statistics.h"
#include "base/text/utf8.h"
#include "report/sentences.h"
#include "report/text/answer.h"
#include "report/text/text_scene.h"

#include <string.h>

enum { INDENT = 2, DEEP_INDENT = 4 };

static void add_heading(struct page *page, const struct finding *finding, const char *verdict)
{
    static const enum ink inks[] = {INK_CYAN, INK_YELLOW, INK_RED};
    page_add_position(page, finding->at);
    page_add(page, inks[finding->verdict], verdict);
    buffer_add(&page->text, ": ");
    page_add(page, INK_BOLD, finding->rule->id);
    buffer_add_char(&page->text, ' ');
    page_add(page, INK_PLAIN, finding->rule->name);
    buffer_add(&page->text, ": ");
    struct buffer moment = {0};
    sentences_add_moment(&moment, page->language, finding);
    page_move(page, INK_PLAIN, &moment);
}

static void add_finding(struct page *page, const struct finding *finding, const struct standing *standing)
{
    add_heading(page, finding, language_word(page->language, "verdict", verdict_names[finding->verdict]));
    struct buffer context = {0};
    sentences_add_culprit(&context, page->language, finding);
    page_move(page, INK_PLAIN, &context);
    buffer_add_char(&page->text, '\n');
    struct buffer message = {0};
    sentence_add(&message, page->language, finding->message);
    page_move_paragraphs(page, INDENT, &message);
    if (finding->when)
        sentence_add(&context, page->language,
                     finding->last_turn != finding->turn ? MSG("From %s.", finding->when)
                                                         : MSG("At %s.", finding->when));
    buffer_add_char(&context, ' ');
    sentence_add(&context, page->language, MSG("Rule %s of \"%s\"", finding->rule->id, finding->rule->layer->name));
    buffer_format(&context, "%s%s.", *finding->rule->title ? ": " : "", finding->rule->title);
    page_move_paragraphs(page, INDENT, &context);
    buffer_format(&context, "%s %s. ", language_text(page->language, "Fingerprint"), standing->fingerprint);
    if (standing->ruling)
        sentences_add_ruling(&context, page->language, standing->ruling);
    page_move_paragraphs(page, INDENT, &context);
    buffer_add(&page->text, finding->scene.cells ? "\n" : "");
    page_add_scene(page, INDENT, &finding->scene);
    buffer_add_char(&page->text, '\n');
}

static void add_tally(struct page *page, const struct tally *tally)
{
    struct buffer line = {0};
    if (!tally->side) {
        size_t count =
            tally->verdicts[VERDICT_VIOLATION] + tally->verdicts[VERDICT_REVIEW] + tally->verdicts[VERDICT_UNKNOWN];
        sentence_add(&line, page->language,
                     MSG_COUNTED("The record itself: %zu finding, counted against no player",
                                 "The record itself: %zu findings, counted against no player", count));
    } else {
        buffer_add(&line, language_word(page->language, "side", tally->side));
        if (tally->player)
            buffer_format(&line, " (%s)", tally->player);
        buffer_add(&line, ": ");
        language_add_count(&line, page->language, tally->verdicts[VERDICT_VIOLATION], "violation", "violations");
        buffer_add(&line, ", ");
        sentence_add(
            &line, page->language,
            MSG("%zu for review, %zu unknown", tally->verdicts[VERDICT_REVIEW], tally->verdicts[VERDICT_UNKNOWN]));
    }
    page_move_paragraphs(page, INDENT, &line);
}

/* One paragraph for each reason. */
static void add_unchecked(struct page *page, const struct outcome *outcome)
{
    struct buffer line = {0};
    if (outcome_status(outcome) != GAME_CLEAN)
        sentences_add_checked(&line, page->language, outcome);
    page_move_paragraphs(page, INDENT, &line);
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        if (unchecked_group_size(&outcome->judgement, i) == 0)
            continue;
        sentences_add_unchecked_reason(&line, page->language, &outcome->judgement.unchecked[i]);
        page_move_paragraphs(page, INDENT, &line);
        sentences_add_unchecked_titles(&line, page->language, &outcome->judgement, i);
        page_move_items(page, DEEP_INDENT, &line);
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
    struct buffer line = {0};
    if (ruled > 0)
        sentence_add(&line, page->language,
                     MSG("Rulings: %zu upheld, %zu settled, %zu dismissed, %zu waived", decisions[DECISION_UPHELD],
                         decisions[DECISION_SETTLED], decisions[DECISION_DISMISSED], decisions[DECISION_WAIVED]));
    page_move_paragraphs(page, INDENT, &line);
    if (known > 0)
        sentence_add(&line, page->language, MSG("In the baseline, and not shown: %zu", known));
    page_move_paragraphs(page, INDENT, &line);
}

static void add_errors(struct report *report, const struct outcome *outcome)
{
    if (!outcome->are_errors_in_baseline)
        page_add_errors(report->messages, outcome->errors);
}

static void add_result(struct page *page, const struct outcome *outcome, bool has_inherited)
{
    static const char *const origins[] = {"", "as the record asks", "the default"};
    const struct judgement *judgement = &outcome->judgement;
    bool is_clean = outcome_status(outcome) == GAME_CLEAN;
    if (is_clean && judgement->unchecked_count > 0) {
        struct buffer result = {0};
        (has_inherited ? sentences_add_no_new_breach : sentences_add_no_breach)(&result, page->language, outcome);
        page_move(page, INK_PLAIN, &result);
        buffer_add(&page->text, ", ");
        page_format(page, INK_PLAIN, MSG("by the rule set \"%s\"", outcome->ruleset));
    } else {
        if (is_clean)
            page_format(page, INK_GREEN, MSG("clean"));
        else
            language_add_count(&page->text, page->language, judgement->finding_count, "finding", "findings");
        buffer_add_char(&page->text, ' ');
        page_format(page, INK_PLAIN,
                    MSG_COUNTED("in %zu event, by the rule set \"%s\"", "in %zu events, by the rule set \"%s\"",
                                outcome->events, outcome->ruleset));
    }
    const char *origin = outcome->is_ruleset_configured ? "as configured" : origins[outcome->ruleset_origin];
    buffer_format(&page->text, "%s%s\n", *origin ? ", " : "", language_text(page->language, origin));
}

/* Each on one line, which a search of a job's log shows whole. */
static void add_gaps(struct page *page, const struct outcome *outcome)
{
    for (size_t i = 0; outcome_status(outcome) == GAME_INCOMPLETE && i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        struct buffer text = {0};
        page_add_position(page, (struct position){.file = outcome->path});
        page_format(page, INK_RED,
                    gap->is_in_baseline ? MSG("incomplete, as the baseline expects") : MSG("incomplete"));
        buffer_add(&page->text, ": ");
        sentences_add_gap(&text, page->language, outcome, gap);
        page_move(page, INK_PLAIN, &text);
        buffer_add_char(&page->text, '\n');
    }
}

/* On a line of its own, and not wrapped. It is freed. */
static void add_line(struct page *page, const char *indent, struct buffer *line)
{
    bool is_empty = line->length == 0;
    buffer_add(&page->text, is_empty ? "" : indent);
    page_move(page, INK_PLAIN, line);
    buffer_add(&page->text, is_empty ? "" : "\n");
}

/* Without the inherited findings, which then count as none. The outcome's arena owns it. */
static struct outcome fold_inherited(const struct outcome *whole)
{
    struct outcome outcome = *whole;
    size_t count = whole->judgement.finding_count;
    outcome.judgement.findings = arena_array(whole->errors->arena, count, sizeof(struct finding));
    outcome.standings = arena_array(whole->errors->arena, count, sizeof(struct standing));
    if (!outcome.judgement.findings || !outcome.standings)
        return *whole;
    outcome.judgement.finding_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (outcome_is_inherited(whole, i))
            continue;
        outcome.standings[outcome.judgement.finding_count] = whole->standings[i];
        outcome.judgement.findings[outcome.judgement.finding_count++] = whole->judgement.findings[i];
    }
    return outcome;
}

/* `whole` has the findings that were folded out of `outcome`; or is NULL. */
static void add_summary(struct page *page, const struct outcome *outcome, const struct outcome *whole)
{
    add_gaps(page, outcome);
    if (!outcome->ruleset && outcome->gap_count > 0)
        return;
    page_add_position(page, (struct position){.file = outcome->path});
    if (!outcome->ruleset) {
        page_format(page, INK_RED,
                    outcome->are_errors_in_baseline ? MSG("not judged, as the baseline expects") : MSG("not judged"));
        buffer_add_char(&page->text, '\n');
        return;
    }
    add_result(page, outcome, whole && whole->judgement.finding_count > outcome->judgement.finding_count);
    if (outcome_status(outcome) == GAME_WITH_ERRORS)
        page_add_paragraphs(page, INDENT,
                            language_text(page->language, outcome->are_errors_in_baseline
                                                              ? "It was not read in full, as the baseline expects."
                                                              : "It was not read in full: see the errors."));
    for (size_t i = 0; outcome_status(outcome) == GAME_WITH_FINDINGS && i < outcome->gap_count; i++) {
        struct buffer text = {0};
        sentences_add_gap(&text, page->language, outcome, &outcome->gaps[i]);
        page_move_paragraphs(page, INDENT, &text);
    }
    struct buffer inherited = {0};
    if (whole)
        answer_add_inherited(&inherited, page->language, whole);
    add_line(page, "  ", &inherited);
    if (outcome->scope)
        page_add_paragraphs(page, INDENT, sentence_of(outcome->errors->arena, page->language, outcome->scope));
    for (size_t i = 0; i < outcome->notes.count; i++)
        page_add_paragraphs(page, INDENT,
                            sentence_of(outcome->errors->arena, page->language, outcome->notes.items[i].message));
    struct tally tally;
    for (size_t cursor = 0; outcome_next_tally(outcome, &cursor, &tally);)
        add_tally(page, &tally);
    add_standings(page, outcome);
    if (!outcome->is_repeated)
        add_unchecked(page, outcome);
}

void page_add_notices(struct page *page, const struct run_summary *run)
{
    for (size_t i = 0; i < run->notice_count; i++) {
        page_add_position(page, run->notices[i].at);
        page_format(page, INK_YELLOW, MSG("warning:"));
        buffer_add_char(&page->text, ' ');
        page_format(page, INK_PLAIN, run->notices[i].message);
        buffer_add_char(&page->text, '\n');
    }
}

/* The last is left out where it would hold only zeros. */
enum { STATISTICS_COLUMNS = 6 };

static const char *column_heading(const struct page *page, size_t column)
{
    static const char *const headings[STATISTICS_COLUMNS] = {"violation", "review", "unknown",
                                                             "set aside", "games",  "incomplete"};
    return language_word(page->language, "column", headings[column]);
}

static void add_statistics_row(struct page *page, const struct statistics_row *row, size_t columns, bool may_be_side)
{
    size_t counts[STATISTICS_COLUMNS] = {row->verdicts[VERDICT_VIOLATION],
                                         row->verdicts[VERDICT_REVIEW],
                                         row->verdicts[VERDICT_UNKNOWN],
                                         row->set_aside,
                                         row->games,
                                         row->incomplete};
    struct buffer line = {0};
    for (size_t i = 0; i < columns; i++) {
        const char *heading = column_heading(page, i);
        buffer_format(&line, "%*zu  ", (int)utf8_width(heading, strlen(heading)), counts[i]);
    }
    buffer_add(&line, may_be_side ? language_word(page->language, "side", row->name) : row->name);
    if (row->ruleset && row->rule_name)
        buffer_format(&line, " %s (%s)", row->rule_name, row->ruleset);
    page_move(page, INK_PLAIN, &line);
    buffer_add_char(&page->text, '\n');
}

void page_add_statistics(struct page *page, const struct statistics *statistics)
{
    static const char *const groups[] = {"rule", "player", "game"};
    for (size_t i = 0; statistics && i < STATISTICS_GROUPS; i++) {
        size_t columns = STATISTICS_COLUMNS - (size_t)(i == BY_RULE || statistics->incomplete_games == 0);
        buffer_add_char(&page->text, '\n');
        page_ink(page, INK_BOLD);
        for (size_t column = 0; column < columns; column++)
            buffer_format(&page->text, "%s  ", column_heading(page, column));
        buffer_add(&page->text, language_word(page->language, "column", groups[i]));
        page_ink(page, INK_PLAIN);
        buffer_add_char(&page->text, '\n');
        for (size_t j = 0; j < statistics->tables[i].count; j++)
            add_statistics_row(page, statistics->tables[i].rows[j], columns, i == BY_PLAYER);
    }
}

static void add_ending(const struct report *report, struct page *page)
{
    report_add_total(report, &page->text);
    page_add_statistics(page, report->run->statistics);
    page_add_notices(report->messages, report->run);
    if (report->run->answer) {
        page_add(page, INK_BOLD, report->run->answer);
        buffer_add_char(&page->text, '\n');
    }
}

static void add_warning(const struct report *report, struct page *page)
{
    if (report->run->warning) {
        page_format(page, INK_YELLOW, MSG("Warning:"));
        buffer_add_char(&page->text, ' ');
        page_format(page, INK_BOLD, report->run->warning);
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

/* Why a game is incomplete is its first line, and stands in the summary too. */
static void add_in_full(struct report *report, const struct outcome *whole)
{
    const struct outcome folded = fold_inherited(whole);
    const struct outcome *outcome = &folded;
    bool needs_gaps = outcome_status(outcome) == GAME_INCOMPLETE;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (outcome->standings[i].is_in_baseline || outcome->standings[i].was_reported)
            continue;
        if (needs_gaps) {
            add_gaps(report->out, outcome);
            buffer_add_char(&report->out->text, '\n');
            needs_gaps = false;
        }
        add_finding(report->out, &outcome->judgement.findings[i], &outcome->standings[i]);
    }
    add_summary(report->out, outcome, whole);
    add_errors(report, outcome);
}

static void end_in_full(struct report *report)
{
    add_ending(report, report->out);
}

/* Only findings go to standard output, so that its lines can be counted and filtered; the verdict is its key in
 * every language. */
static void add_in_short(struct report *report, const struct outcome *whole)
{
    const struct outcome shown = report->run->is_for_player ? fold_inherited(whole) : *whole;
    const struct outcome *outcome = &shown;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct standing *standing = &outcome->standings[i];
        if (standing->is_in_baseline || standing->was_reported)
            continue;
        const struct finding *finding = &outcome->judgement.findings[i];
        add_heading(report->out, finding, verdict_names[finding->verdict]);
        buffer_add(&report->out->text, ": ");
        page_format(report->out, INK_PLAIN, finding->message);
        if (standing->ruling) {
            struct buffer ruling = {0};
            buffer_add_char(&ruling, ' ');
            sentences_add_ruling(&ruling, report->out->language, standing->ruling);
            page_move(report->out, INK_PLAIN, &ruling);
        }
        buffer_add_char(&report->out->text, '\n');
    }
    add_summary(report->messages, outcome, report->run->is_for_player ? whole : NULL);
    add_errors(report, outcome);
}

static void end_in_short(struct report *report)
{
    add_ending(report, report->messages);
}

const struct report_format text_report = {"text", begin_in_full, add_in_full, end_in_full};
const struct report_format short_report = {"short", begin_in_short, add_in_short, end_in_short};
