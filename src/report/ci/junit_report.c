/* "check --format junit": a suite for each game. GitLab drops a case whose names repeat and reads only the text of a
 * failure; Jenkins reads only its message, and splits a class name at dots. */
#include "base/xml/xml_parser.h"
#include "report/describe.h"

#define WRITE(report, ...)                                                                                             \
    layout_fill(&(report)->out->text, (report)->out->language, xml_add_escaped, MSG_LAYOUT(__VA_ARGS__))

struct test_case {
    const char *game;
    const struct message *name;
    const char *result; /* "failure", "error" or "skipped"; NULL if it passed */
    const char *type;
    const struct message *message;
    const struct message *text; /* NULL for the message again */
};

static void add_case(struct report *report, struct test_case test)
{
    char *class_name = arena_text(&report->arena, test.game);
    for (char *letter = class_name; letter && *letter; letter++)
        *letter = (char)(*letter == '.' ? '_' : *letter);
    WRITE(report, "    <testcase classname=\"%s\" name=\"%s: %s\"", class_name, test.game, test.name);
    if (test.result)
        WRITE(report, ">\n      <%s type=\"%s\" message=\"%s\">%s</%s>\n    </testcase>\n", test.result, test.type,
              test.message, test.text ? test.text : test.message, test.result);
    else
        WRITE(report, "/>\n");
}

struct suite {
    size_t tests, failures, errors, skipped;
};

static void open_suite(struct report *report, const char *name, struct suite suite)
{
    WRITE(report, "  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n", name,
          suite.tests, suite.failures, suite.errors, suite.skipped);
}

static void close_suite(struct report *report, const struct message *output)
{
    if (output)
        WRITE(report, "    <system-out>%s</system-out>\n", output);
    WRITE(report, "  </testsuite>\n");
    arena_clear(&report->arena);
}

static void add_finding(struct report *report, const struct outcome *outcome, size_t index)
{
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    const struct message *message = describe_in_full(outcome, index, false);
    add_case(report,
             (struct test_case){outcome->path,
                                MSG_LAYOUT("%s [%s]", describe_heading(finding, &report->arena), standing->fingerprint),
                                standing->fails ? "failure" : "skipped", verdict_names[finding->verdict], message,
                                describe_at(finding->at, message, &report->arena)});
}

static void add_errors(struct report *report, const struct outcome *outcome)
{
    struct message_list all = {0};
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        message_list_add(&all, &report->arena, describe_at(error->at, error->message, &report->arena));
    }
    add_case(report, (struct test_case){outcome->path, MSG_TEXT("replay"),
                                        outcome->are_errors_in_baseline ? "skipped" : "error", "unreadable",
                                        errors_at(outcome->errors, 0)->message, MSG_JOINED(all, " | ")});
}

static void add_gaps(struct report *report, const struct outcome *outcome, bool fails)
{
    struct message_list all = {0};
    for (size_t i = 0; i < outcome->gap_count; i++)
        message_list_add(&all, &report->arena, describe_incomplete(outcome, &outcome->gaps[i]));
    add_case(report, (struct test_case){outcome->path, MSG_TEXT("replay"), fails ? "error" : "skipped", "incomplete",
                                        MSG_JOINED(all, " | ")});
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
        add_case(report, (struct test_case){outcome->path, MSG_TEXT("replay")});
    for (size_t i = 0; i < judgement->finding_count; i++)
        add_finding(report, outcome, i);
    const struct message *text = describe_reservations(outcome, outcome->warning);
    if (judgement->unchecked_count > 0)
        add_case(report, (struct test_case){outcome->path, MSG("rules that were not checked in full"), "skipped",
                                            "unchecked", text});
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
        if (is_empty)
            add_case(report,
                     (struct test_case){"hexlint", MSG_TEXT("games"), "error", "empty", MSG("no game was found")});
        for (size_t i = 0; i < run->notice_count; i++)
            add_case(report,
                     (struct test_case){"hexlint", MSG_LAYOUT("warning %zu", i + 1), "skipped", "warning",
                                        describe_at(run->notices[i].at, run->notices[i].message, &report->arena)});
        close_suite(report, NULL);
    }
    buffer_add(&report->out->text, "</testsuites>\n");
}

const struct report_format junit_report = {"junit", begin, add, end};
