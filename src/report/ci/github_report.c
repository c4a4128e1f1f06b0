/* "check --format github": workflow commands, which GitHub Actions shows as annotations. */
#include "report/report.h"
#include "report/sentences.h"

#include <string.h>

static void add_escaped(struct buffer *out, const char *text, const char *special)
{
    struct buffer printable = {0};
    buffer_add_printable(&printable, text);
    for (const char *rest = buffer_text(&printable); *rest; rest++) {
        if (strchr(special, *rest))
            buffer_format(out, "%%%02X", (unsigned)*rest);
        else
            buffer_add_char(out, *rest);
    }
    out->failed = out->failed || printable.failed;
    buffer_free(&printable);
}

/* Frees the message. `at` has no file if it is about the whole run. */
static void add_command(struct report *report, const char *level, struct position at, const char *title,
                        struct buffer *message)
{
    struct buffer *out = &report->out->text;
    bool is_exact = true;
    struct position shown = at.file ? position_on_disk(report->run->files, &report->arena, at, &is_exact) : at;
    buffer_format(out, "::%s ", level);
    if (shown.file) {
        buffer_add(out, "file=");
        add_escaped(out, shown.file, "%:,");
        buffer_add_char(out, ',');
    }
    if (shown.line > 0)
        buffer_format(out, "line=%d,col=%d,", shown.line, shown.column > 0 ? shown.column : 1);
    buffer_add(out, "title=");
    add_escaped(out, title ? title : "hexlint", "%:,");
    buffer_add(out, "::");
    struct buffer text = {0};
    /* The log shows the message alone. */
    if (at.file)
        sentences_add_position(&text, at);
    buffer_add(&text, buffer_text(message));
    add_escaped(out, buffer_text(&text), "%");
    buffer_add_char(out, '\n');
    out->failed = out->failed || message->failed || text.failed;
    buffer_free(&text);
    buffer_free(message);
    arena_clear(&report->arena);
}

static void add_text(struct report *report, const char *level, struct position at, const char *title, const char *text)
{
    struct buffer message = {0};
    buffer_add(&message, text);
    add_command(report, level, at, title, &message);
}

static void begin(struct report *report)
{
    if (report->run->warning)
        add_text(report, "warning", (struct position){0}, NULL, report_sentence(report, report->run->warning));
}

static void add_finding(struct report *report, const struct outcome *outcome, size_t index)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    bool is_mild = standing_is_set_aside(standing) || finding->verdict == VERDICT_UNKNOWN;
    struct buffer message = {0};
    sentences_add_finding(&message, report->out->language, outcome, index);
    sentences_add_game(&message, report->out->language, outcome, index);
    buffer_format(&message, " [%s]", standing->fingerprint);
    add_command(report,
                standing->fails ? "error"
                : is_mild       ? "notice"
                                : "warning",
                finding->at, arena_format(&report->arena, "%s %s", finding->rule->id, finding->rule->name), &message);
}

/* Few annotations are shown, so none is spent on what the baseline knows. */
static void add(struct report *report, const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        if (gap->is_in_baseline)
            continue;
        struct buffer message = {0};
        sentences_add_incomplete(&message, report->out->language, outcome, gap);
        add_command(report, gap_fails(outcome, gap) ? "error" : "warning", gap_position(outcome, gap),
                    language_text(report->out->language, "incomplete"), &message);
    }
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (!outcome->standings[i].is_in_baseline)
            add_finding(report, outcome, i);
    }
    for (size_t i = 0; !outcome->are_errors_in_baseline && i < errors_count(outcome->errors); i++)
        add_text(report, "error", errors_at(outcome->errors, i)->at, language_text(report->out->language, "unreadable"),
                 report_sentence(report, errors_at(outcome->errors, i)->message));
    struct buffer reservations = {0};
    sentences_add_reservations(&reservations, report->out->language, outcome);
    if (reservations.length > 0 || reservations.failed)
        add_command(report, "notice", (struct position){.file = outcome->path},
                    language_text(report->out->language, "scope of the check"), &reservations);
    buffer_free(&reservations);
}

static void end(struct report *report)
{
    for (size_t i = 0; i < report->run->notice_count; i++)
        add_text(report, "warning", report->run->notices[i].at, NULL,
                 report_sentence(report, report->run->notices[i].message));
    report_add_total(report, &report->messages->text);
}

const struct report_format github_report = {"github", begin, add, end};
