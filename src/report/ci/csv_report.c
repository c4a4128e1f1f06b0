/* "check --format csv": a row for each gap, finding and error, and one for a game that has none. */
#include "base/io/csv.h"
#include "report/describe.h"

#include <string.h>

enum csv_column {
    COLUMN_GAME,
    COLUMN_VERDICT,
    COLUMN_RULESET,
    COLUMN_RULE,
    COLUMN_NAME,
    COLUMN_TURN,
    COLUMN_LAST_TURN,
    COLUMN_WHEN,
    COLUMN_SIDE,
    COLUMN_PLAYER,
    COLUMN_UNIT,
    COLUMN_UNIT_NAME,
    COLUMN_HEX,
    COLUMN_FILE,
    COLUMN_LINE,
    COLUMN_MESSAGE,
    COLUMN_FINGERPRINT,
    COLUMN_FAILS,
    COLUMN_BASELINE,
    COLUMN_RULING,
    COLUMN_BY,
    COLUMN_WHY,
    COLUMN_NOTES,
    COLUMNS,
};

/* A spreadsheet that splits at semicolons starts a cell after each, whatever the quotes say. */
static void add_cell(struct buffer *out, const char *text)
{
    struct buffer guarded = {0};
    for (const char *rest = text; *rest; rest++) {
        const char *next = *rest == ';' ? rest + 1 + strspn(rest + 1, "\" ") : "";
        buffer_add_char(&guarded, *rest);
        buffer_add(&guarded, *next && strchr("=+-@", *next) ? "'" : "");
    }
    /* At the start of a line, "::" is a command to GitHub Actions. */
    if (text_starts_with(buffer_text(&guarded) + strspn(buffer_text(&guarded), " "), "::") &&
        !strpbrk(buffer_text(&guarded), ",;\""))
        buffer_format(out, "\"%s\"", buffer_text(&guarded));
    else
        csv_add_cell(out, buffer_text(&guarded));
    out->failed = out->failed || guarded.failed;
    buffer_free(&guarded);
}

static void add_row(struct report *report, const char *const cells[COLUMNS])
{
    for (size_t i = 0; i < COLUMNS; i++) {
        layout_add_value(&report->out->text, NULL, add_cell, cells[i] ? MSG_TEXT(cells[i]) : NULL);
        buffer_add(&report->out->text, i + 1 < COLUMNS ? "," : "\r\n");
    }
}

static const char *line_of(struct report *report, struct position at)
{
    return at.line > 0 ? arena_format(&report->arena, "%d", at.line) : NULL;
}

static const char *yes_or_no(bool truth)
{
    return truth ? "yes" : "no";
}

static void add_finding(struct report *report, const struct outcome *outcome, size_t index, const char *notes)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    const struct ruling *ruling = standing->ruling;
    struct finding_unit unit = finding->unit_count > 0 ? finding->units[0] : (struct finding_unit){0};
    add_row(report, (const char *[COLUMNS]){outcome->path,
                                            verdict_names[finding->verdict],
                                            finding->rule->layer->name,
                                            finding->rule->id,
                                            finding->rule->name,
                                            arena_format(&report->arena, "%d", finding->turn),
                                            arena_format(&report->arena, "%d", finding->last_turn),
                                            report_sentence(report, finding->when ? finding->when : finding->turn_name),
                                            finding->side,
                                            finding->player,
                                            unit.id,
                                            unit.name,
                                            finding->place,
                                            finding->at.file,
                                            line_of(report, finding->at),
                                            report_sentence(report, finding->message),
                                            standing->fingerprint,
                                            yes_or_no(standing->fails),
                                            yes_or_no(standing->is_in_baseline),
                                            ruling ? decision_names[ruling->decision] : NULL,
                                            ruling ? ruling->by : NULL,
                                            ruling ? ruling->why : NULL,
                                            notes});
}

static void add_gap(struct report *report, const struct outcome *outcome, const struct gap *gap, const char *notes)
{
    struct position at = gap_position(outcome, gap);
    const char *message = report_sentence(report, describe_gap(outcome, gap));
    add_row(report,
            (const char *[COLUMNS]){outcome->path, "incomplete",
                                    outcome->ruleset, [COLUMN_NAME] = gap_causes[gap->kind], [COLUMN_FILE] = at.file,
                                    line_of(report, at), message, [COLUMN_FAILS] = yes_or_no(gap_fails(outcome, gap)),
                                    yes_or_no(gap->is_in_baseline), [COLUMN_NOTES] = notes});
}

static void add(struct report *report, const struct outcome *outcome)
{
    const char *notes = report_sentence(report, describe_reservations(outcome, outcome->warning));
    for (size_t i = 0; i < outcome->gap_count; i++)
        add_gap(report, outcome, &outcome->gaps[i], notes);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        add_finding(report, outcome, i, notes);
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        add_row(
            report,
            (const char *[COLUMNS]){
                outcome->path, "error", [COLUMN_FILE] = error->at.file, line_of(report, error->at),
                report_sentence(report, error->message), [COLUMN_FAILS] = yes_or_no(!outcome->are_errors_in_baseline),
                yes_or_no(outcome->are_errors_in_baseline)});
    }
    if (outcome_status(outcome) == GAME_CLEAN)
        add_row(report, (const char *[COLUMNS]){outcome->path, "clean",
                                                outcome->ruleset, [COLUMN_FAILS] = "no", [COLUMN_NOTES] = notes});
    arena_clear(&report->arena);
}

/* Scripts rely on these names and their order: add at the end. */
static void begin(struct report *report)
{
    add_row(report,
            (const char *[COLUMNS]){"game",      "verdict", "ruleset",   "rule",       "name",        "turn",
                                    "last_turn", "when",    "side",      "player",     "unit",        "unit_name",
                                    "hex",       "file",    "line",      "message",    "fingerprint", "fails",
                                    "baseline",  "ruling",  "ruling_by", "ruling_why", "notes"});
}

static void end(struct report *report)
{
    for (size_t i = 0; i < report->run->notice_count; i++) {
        const struct notice *notice = &report->run->notices[i];
        add_row(report,
                (const char *[COLUMNS]){NULL, "warning", [COLUMN_FILE] = notice->at.file, line_of(report, notice->at),
                                        report_sentence(report, notice->message), [COLUMN_FAILS] = "no"});
    }
}

const struct report_format csv_report = {"csv", begin, add, end};
