/* "check" for people: in full, and with --format short. */
#include "report/text/text_report.h"

#include "archive/run/statistics.h"
#include "base/text/utf8.h"
#include "report/describe.h"
#include "report/text/text_scene.h"

#include <string.h>

enum { INDENT = 2, DEEP_INDENT = 4 };

static void add_heading(struct page *page, const struct finding *finding, int status, const struct message *verdict,
                        struct arena *arena)
{
    static const enum ink inks[FINDING_STATUSES] = {INK_CYAN, INK_YELLOW, INK_RED, INK_PLAIN};
    page_add_position(page, finding->at);
    page_format(page, inks[status], verdict);
    page_write(page, ": ");
    page_add(page, INK_BOLD, finding->rule->id);
    page_write(page, " %s: %s", finding->rule->name, describe_moment(finding, arena));
}

static void add_finding(struct page *page, const struct finding *finding, const struct standing *standing, int status,
                        struct arena *arena)
{
    const struct rule *rule = finding->rule;
    const struct message *when =
        finding->last_turn != finding->turn ? MSG("From %s.", finding->when) : MSG("At %s.", finding->when);
    add_heading(page, finding, status,
                status == STATUS_SET_ASIDE ? MSG("set aside") : MSG_WORD("verdict", verdict_names[status]), arena);
    page_write(page, "%s\n", describe_culprit(finding, arena));
    page_add_paragraphs(page, INDENT, finding->message);
    page_add_paragraphs(page, INDENT,
                        MSG_LAYOUT("%s %s%s%s.", finding->when ? when : NULL,
                                   MSG("Rule %s of \"%s\"", rule->id, rule->layer->name), *rule->title ? ": " : "",
                                   rule->title));
    page_add_paragraphs(
        page, INDENT,
        MSG_LAYOUT("%s %s.%s", MSG("Fingerprint"), standing->fingerprint, describe_ruling(standing->ruling, arena)));
    buffer_add(&page->text, finding->scene.cells ? "\n" : "");
    page_add_scene(page, INDENT, &finding->scene);
    page_write(page, "\n");
}

static void add_tally(struct page *page, const struct tally *tally)
{
    const size_t *counts = tally->statuses;
    const struct message *standing =
        tally->who.side
            ? MSG_LAYOUT("%s%s: %s", MSG_WORD("side", tally->who.side), MSG_IF(" (%s)", tally->who.player),
                         MSG_COUNTED("%zu violation, %zu for review, %zu unknown",
                                     "%zu violations, %zu for review, %zu unknown", counts[VERDICT_VIOLATION],
                                     counts[VERDICT_REVIEW], counts[VERDICT_UNKNOWN]))
            : MSG_COUNTED("The record itself: %zu finding, counted against no player",
                          "The record itself: %zu findings, counted against no player",
                          counts[VERDICT_VIOLATION] + counts[VERDICT_REVIEW] + counts[VERDICT_UNKNOWN]);
    page_add_paragraphs(page, INDENT,
                        counts[STATUS_SET_ASIDE] > 0 ? MSG("%s; %zu set aside", standing, counts[STATUS_SET_ASIDE])
                                                     : standing);
}

/* One paragraph for each reason. */
static void add_unchecked(struct page *page, const struct outcome *outcome)
{
    if (outcome_status(outcome) != GAME_CLEAN)
        page_add_paragraphs(page, INDENT, describe_checked(outcome));
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        if (unchecked_group_size(&outcome->judgement, i) == 0)
            continue;
        page_add_paragraphs(page, INDENT, describe_unchecked_reason(outcome, i));
        page_add_items(page, DEEP_INDENT, describe_unchecked_titles(outcome, i));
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
        page_add_paragraphs(page, INDENT,
                            MSG("Rulings: %zu upheld, %zu settled, %zu dismissed, %zu waived",
                                decisions[DECISION_UPHELD], decisions[DECISION_SETTLED], decisions[DECISION_DISMISSED],
                                decisions[DECISION_WAIVED]));
    if (known > 0)
        page_add_paragraphs(page, INDENT, MSG("In the baseline, and not shown: %zu", known));
}

static void add_result(struct page *page, const struct outcome *outcome, bool has_inherited)
{
    const struct judgement *judgement = &outcome->judgement;
    bool is_clean = outcome_status(outcome) == GAME_CLEAN;
    if (is_clean && judgement->unchecked_count > 0) {
        const struct message *rules = describe_checked_rules(outcome);
        page_format(page, INK_PLAIN, has_inherited ? MSG("no new breach of %s", rules) : MSG("no breach of %s", rules));
    } else {
        page_format(page, is_clean ? INK_GREEN : INK_PLAIN,
                    is_clean ? MSG("clean") : MSG_COUNTED("%zu finding", "%zu findings", judgement->finding_count));
        page_write(page, " %s", MSG_COUNTED("in %zu event", "in %zu events", outcome->events));
    }
    page_write(page, ", %s%s\n", MSG("by the rule set \"%s\"", outcome->ruleset),
               MSG_IF(", %s", describe_origin(outcome)));
}

/* Each on one line, which a search of a job's log shows whole. */
static void add_gaps(struct page *page, const struct outcome *outcome)
{
    for (size_t i = 0; outcome_status(outcome) == GAME_INCOMPLETE && i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        page_add_position(page, (struct position){.file = outcome->path});
        page_format(page, INK_RED,
                    gap->is_in_baseline ? MSG("incomplete, as the baseline expects") : MSG("incomplete"));
        page_write(page, ": %s\n", describe_gap(outcome, gap));
    }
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

void page_add_result(struct page *page, const struct outcome *whole)
{
    struct outcome outcome = fold_inherited(whole);
    add_gaps(page, &outcome);
    if (outcome_status(&outcome) == GAME_INCOMPLETE || !outcome.ruleset)
        return;
    page_add_position(page, (struct position){.file = outcome.path});
    add_result(page, &outcome, whole->judgement.finding_count > outcome.judgement.finding_count);
    if (outcome_status(&outcome) == GAME_WITH_ERRORS)
        page_write(page, "%s\n", MSG("It was not read in full: see the errors."));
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
                            outcome->are_errors_in_baseline ? MSG("It was not read in full, as the baseline expects.")
                                                            : MSG("It was not read in full: see the errors."));
    for (size_t i = 0; outcome_status(outcome) == GAME_WITH_FINDINGS && i < outcome->gap_count; i++)
        page_add_paragraphs(page, INDENT, describe_gap(outcome, &outcome->gaps[i]));
    const struct message *inherited = whole ? describe_inherited(whole) : NULL;
    if (inherited)
        page_write(page, "  %s\n", inherited);
    page_add_paragraphs(page, INDENT, outcome->scope);
    for (size_t i = 0; i < outcome->notes.count; i++)
        page_add_paragraphs(page, INDENT, outcome->notes.items[i].message);
    struct tallies tallies = outcome_tallies(outcome, false);
    for (size_t i = 0; i < tallies.count; i++)
        add_tally(page, &tallies.items[i]);
    add_standings(page, outcome);
    if (!outcome->is_repeated)
        add_unchecked(page, outcome);
}

void page_add_notices(struct page *page, const struct run_summary *run)
{
    for (size_t i = 0; i < run->notice_count; i++)
        page_add_error(page, &(struct error){run->notices[i].at, run->notices[i].message}, true);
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
    size_t counts[STATISTICS_COLUMNS] = {row->statuses[VERDICT_VIOLATION],
                                         row->statuses[VERDICT_REVIEW],
                                         row->statuses[VERDICT_UNKNOWN],
                                         row->statuses[STATUS_SET_ASIDE],
                                         row->games,
                                         row->incomplete};
    for (size_t i = 0; i < columns; i++) {
        const char *heading = column_heading(page, i);
        buffer_format(&page->text, "%*zu  ", (int)utf8_width(heading, strlen(heading)), counts[i]);
    }
    page_write(page, "%s%s\n", may_be_side ? MSG_WORD("side", row->name) : MSG_TEXT(row->name),
               row->ruleset ? MSG_LAYOUT(" %s (%s)", row->rule_name, row->ruleset) : NULL);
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

/* In the short format only findings go to standard output, so that its lines can be counted and filtered. */
static struct page *page_for_remarks(const struct report *report)
{
    return report->format == &short_report ? report->messages : report->out;
}

static void begin(struct report *report)
{
    struct page *page = page_for_remarks(report);
    if (report->run->warning) {
        page_format(page, INK_YELLOW, MSG("Warning:"));
        page_write(page, " ");
        page_format(page, INK_BOLD, report->run->warning);
        page_write(page, "\n\n");
    }
}

static void add(struct report *report, const struct outcome *whole)
{
    struct arena *arena = whole->errors->arena;
    bool is_short = report->format == &short_report;
    bool folds = !is_short || report->run->is_for_player;
    const struct outcome outcome = folds ? fold_inherited(whole) : *whole;
    /* Why a game is incomplete is its first line, and stands in the summary too. */
    bool needs_gaps = !is_short && outcome_status(&outcome) == GAME_INCOMPLETE;
    for (size_t i = 0; i < outcome.judgement.finding_count; i++) {
        const struct finding *finding = &outcome.judgement.findings[i];
        const struct standing *standing = &outcome.standings[i];
        if (standing->is_in_baseline || standing->was_reported)
            continue;
        if (needs_gaps) {
            add_gaps(report->out, &outcome);
            page_write(report->out, "\n");
            needs_gaps = false;
        }
        int status = outcome_finding_status(&outcome, i);
        if (is_short) {
            /* For scripts, the verdict is the same in every language, and whatever was ruled. */
            add_heading(report->out, finding, (int)finding->verdict, MSG_TEXT(verdict_names[finding->verdict]), arena);
            page_write(report->out, ": %s%s\n", finding->message, describe_ruling(standing->ruling, arena));
        } else {
            add_finding(report->out, finding, standing, status, arena);
        }
    }
    add_summary(page_for_remarks(report), &outcome, folds ? whole : NULL);
    if (!outcome.are_errors_in_baseline)
        page_add_errors(report->messages, outcome.errors);
}

static void end(struct report *report)
{
    struct page *page = page_for_remarks(report);
    report_add_total(report, page);
    page_add_statistics(page, report->run->statistics);
    page_add_notices(report->messages, report->run);
    if (report->run->answer) {
        page_format(page, INK_BOLD, report->run->answer);
        page_write(page, "\n");
    }
}

const struct report_format text_report = {"text", begin, add, end};
const struct report_format short_report = {"short", begin, add, end};
