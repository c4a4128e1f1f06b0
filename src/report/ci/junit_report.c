/* "check --format junit": a suite for each game. GitLab drops a case whose names repeat and reads only the text of a
 * failure; Jenkins reads only its message, and splits a class name at dots. */
#include "base/xml/xml_parser.h"
#include "report/report.h"
#include "report/sentences.h"

struct test_case {
    const char *game;
    const char *name;
    const char *result; /* "failure", "error" or "skipped"; NULL if it passed */
    const char *type;
    const char *message;
    const char *text;
};

static void add_text(struct buffer *out, const char *text)
{
    struct buffer printable = {0};
    buffer_add_printable(&printable, text ? text : "");
    xml_add_escaped(out, buffer_text(&printable));
    out->failed = out->failed || printable.failed;
    buffer_free(&printable);
}

static void add_attribute(struct buffer *out, const char *name, const char *value)
{
    buffer_format(out, " %s=\"", name);
    add_text(out, value);
    buffer_add_char(out, '"');
}

static void add_case(struct report *report, struct test_case test)
{
    struct buffer *out = &report->out->text;
    char *class_name = arena_text(&report->arena, test.game);
    for (char *letter = class_name; letter && *letter; letter++)
        *letter = (char)(*letter == '.' ? '_' : *letter);
    buffer_add(out, "    <testcase");
    add_attribute(out, "classname", class_name);
    add_attribute(out, "name", test.name ? arena_format(&report->arena, "%s: %s", test.game, test.name) : NULL);
    if (!test.result) {
        buffer_add(out, "/>\n");
        return;
    }
    buffer_format(out, ">\n      <%s", test.result);
    add_attribute(out, "type", test.type);
    add_attribute(out, "message", test.message);
    buffer_add_char(out, '>');
    add_text(out, test.text);
    buffer_format(out, "</%s>\n    </testcase>\n", test.result);
}

struct suite {
    size_t tests, failures, errors, skipped;
};

static void open_suite(struct report *report, const char *name, struct suite suite)
{
    buffer_add(&report->out->text, "  <testsuite");
    add_attribute(&report->out->text, "name", name);
    buffer_format(&report->out->text, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n", suite.tests,
                  suite.failures, suite.errors, suite.skipped);
}

static void close_suite(struct report *report, const char *output)
{
    if (output && *output) {
        buffer_add(&report->out->text, "    <system-out>");
        add_text(&report->out->text, output);
        buffer_add(&report->out->text, "</system-out>\n");
    }
    buffer_add(&report->out->text, "  </testsuite>\n");
    arena_clear(&report->arena);
}

static void add_finding(struct report *report, const struct outcome *outcome, size_t index)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    struct buffer name = {0};
    struct buffer text = {0};
    sentences_add_heading(&name, report->out->language, finding);
    buffer_format(&name, " [%s]", standing->fingerprint);
    sentences_add_position(&text, finding->at);
    size_t start = text.length;
    sentences_add_finding(&text, report->out->language, outcome, index);
    const char *whole = buffer_finish(&text, &report->arena);
    add_case(report, (struct test_case){outcome->path, buffer_finish(&name, &report->arena),
                                        standing->fails ? "failure" : "skipped", verdict_names[finding->verdict],
                                        whole ? whole + start : NULL, whole});
}

static void add_errors(struct report *report, const struct outcome *outcome)
{
    struct buffer text = {0};
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        buffer_add(&text, i > 0 ? " | " : "");
        sentences_add_position(&text, errors_at(outcome->errors, i)->at);
        sentence_add(&text, report->out->language, errors_at(outcome->errors, i)->message);
    }
    add_case(report, (struct test_case){outcome->path, "replay", outcome->are_errors_in_baseline ? "skipped" : "error",
                                        "unreadable", report_sentence(report, errors_at(outcome->errors, 0)->message),
                                        buffer_finish(&text, &report->arena)});
}

static void add_gaps(struct report *report, const struct outcome *outcome, bool fails)
{
    struct buffer text = {0};
    for (size_t i = 0; i < outcome->gap_count; i++) {
        buffer_add(&text, i > 0 ? " | " : "");
        sentences_add_incomplete(&text, report->out->language, outcome, &outcome->gaps[i]);
    }
    const char *message = buffer_finish(&text, &report->arena);
    add_case(report,
             (struct test_case){outcome->path, "replay", fails ? "error" : "skipped", "incomplete", message, message});
}

static void add(struct report *report, const struct outcome *outcome)
{
    const struct judgement *judgement = &outcome->judgement;
    bool has_errors = errors_count(outcome->errors) > 0;
    bool has_gaps = outcome->gap_count > 0;
    bool fails_by_gap = outcome_is_incomplete(outcome) && outcome_has_new_gap(outcome);
    struct suite suite = {.errors = (has_errors && !outcome->are_errors_in_baseline) || fails_by_gap};
    for (size_t i = 0; i < judgement->finding_count; i++)
        suite.failures += outcome->standings[i].fails;
    bool passes = !has_errors && !has_gaps && suite.failures == 0;
    suite.tests = judgement->finding_count + (has_errors || has_gaps || passes) + (judgement->unchecked_count > 0);
    suite.skipped = suite.tests - suite.failures - suite.errors - passes;
    open_suite(report, outcome->path, suite);
    if (has_errors)
        add_errors(report, outcome);
    else if (has_gaps)
        add_gaps(report, outcome, fails_by_gap);
    else if (passes)
        add_case(report, (struct test_case){outcome->path, "replay"});
    for (size_t i = 0; i < judgement->finding_count; i++)
        add_finding(report, outcome, i);
    struct buffer reservations = {0};
    sentence_add(&reservations, report->out->language, outcome->warning);
    sentences_add_reservations(&reservations, report->out->language, outcome);
    const char *text = buffer_finish(&reservations, &report->arena);
    if (judgement->unchecked_count > 0)
        add_case(report, (struct test_case){outcome->path,
                                            language_text(report->out->language, "rules that were not checked in full"),
                                            "skipped", "unchecked", text, text});
    close_suite(report, text);
}

static void begin(struct report *report)
{
    buffer_add(&report->out->text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"hexlint\">\n");
}

/* What concerns no single game has a suite of its own. */
static void end(struct report *report)
{
    const struct run_summary *run = report->run;
    bool is_empty = report_game_count(report) == 0;
    if (is_empty || run->notice_count > 0) {
        open_suite(report, "hexlint", (struct suite){run->notice_count + is_empty, 0, is_empty, run->notice_count});
        const char *absence = language_text(report->out->language, "no game was found");
        if (is_empty)
            add_case(report, (struct test_case){"hexlint", "games", "error", "empty", absence, absence});
        for (size_t i = 0; i < run->notice_count; i++) {
            struct buffer text = {0};
            sentences_add_position(&text, run->notices[i].at);
            sentence_add(&text, report->out->language, run->notices[i].message);
            const char *message = buffer_finish(&text, &report->arena);
            add_case(report, (struct test_case){"hexlint", arena_format(&report->arena, "warning %zu", i + 1),
                                                "skipped", "warning", message, message});
        }
        close_suite(report, NULL);
    }
    buffer_add(&report->out->text, "</testsuites>\n");
}

const struct report_format junit_report = {"junit", begin, add, end};
