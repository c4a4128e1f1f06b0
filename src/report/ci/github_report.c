/* "check --format github": workflow commands, which GitHub Actions shows as annotations. */
#include "report/describe.h"

static void add_escaped(struct buffer *out, const char *text, const char *special)
{
    for (; *text; text++)
        buffer_format(out, strchr(special, *text) ? "%%%02X" : "%c", (unsigned char)*text);
}

static void add_property(struct buffer *out, const char *text)
{
    add_escaped(out, text, "%:,");
}

static void add_data(struct buffer *out, const char *text)
{
    add_escaped(out, text, "%");
}

/* `at` has no file if it is about the whole run. */
static void add_command(struct report *report, const char *level, struct position at, const struct message *title,
                        const struct message *message)
{
    struct buffer *out = &report->out->text;
    const struct language *language = report->out->language;
    bool is_exact = true;
    struct position shown = at.file ? position_on_disk(report->run->files, &report->arena, at, &is_exact) : at;
    buffer_format(out, "::%s ", level);
    if (shown.file)
        layout_fill(out, language, add_property, MSG_LAYOUT("file=%s,", shown.file));
    if (shown.line > 0)
        buffer_format(out, "line=%d,col=%d,", shown.line, shown.column > 0 ? shown.column : 1);
    layout_fill(out, language, add_property, MSG_LAYOUT("title=%s::", title ? title : MSG_TEXT("hexlint")));
    /* The log shows the message alone. */
    layout_fill(out, language, add_data,
                MSG_LAYOUT("%s\n", at.file ? describe_at(at, message, &report->arena) : message));
    arena_clear(&report->arena);
}

static void begin(struct report *report)
{
    if (report->run->warning)
        add_command(report, "warning", (struct position){0}, NULL, report->run->warning);
}

static void add_finding(struct report *report, const struct outcome *outcome, size_t index)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    bool is_mild = standing_is_set_aside(standing) || finding->verdict == VERDICT_UNKNOWN;
    const char *level = standing->fails ? "error" : is_mild ? "notice" : "warning";
    add_command(report, level, finding->at, MSG_LAYOUT("%s %s", finding->rule->id, finding->rule->name),
                MSG_LAYOUT("%s [%s]", describe_in_full(outcome, index, true), standing->fingerprint));
}

/* Few annotations are shown, so none is spent on what the baseline knows. */
static void add(struct report *report, const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->gap_count; i++) {
        const struct gap *gap = &outcome->gaps[i];
        if (!gap->is_in_baseline)
            add_command(report, gap_fails(outcome, gap) ? "error" : "warning", gap_position(outcome, gap),
                        MSG("incomplete"), describe_incomplete(outcome, gap));
    }
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (!outcome->standings[i].is_in_baseline)
            add_finding(report, outcome, i);
    }
    for (size_t i = 0; !outcome->are_errors_in_baseline && i < errors_count(outcome->errors); i++)
        add_command(report, "error", errors_at(outcome->errors, i)->at, MSG("unreadable"),
                    errors_at(outcome->errors, i)->message);
    const struct message *reservations = describe_reservations(outcome, NULL);
    if (reservations)
        add_command(report, "notice", (struct position){.file = outcome->path}, MSG("scope of the check"),
                    reservations);
}

static void end(struct report *report)
{
    for (size_t i = 0; i < report->run->notice_count; i++)
        add_command(report, "warning", report->run->notices[i].at, NULL, report->run->notices[i].message);
    report_add_total(report, report->messages);
}

const struct report_format github_report = {"github", begin, add, end};
