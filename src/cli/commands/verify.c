#include "replay/uses/verify.h"
#include "cli/command.h"
#include "read/dialect/dialect.h"
#include "replay/uses/verify_dialect.h"
#include "report/text/why_report.h"

#include <stdlib.h>
#include <string.h>

static const struct option option_strict = {"strict", NULL, "exit with 1 for warnings too"};
static const struct option option_why_failed = {"why", NULL,
                                                "for each example that fails, show the parts of the condition"};

struct remark {
    const struct error *error;
    bool is_warning;
    size_t number;
};

static int compare_remarks(const void *left_remark, const void *right_remark)
{
    const struct remark *left = left_remark;
    const struct remark *right = right_remark;
    int by_file = strcmp(left->error->at.file, right->error->at.file);
    if (by_file != 0)
        return by_file;
    if (left->error->at.line != right->error->at.line)
        return left->error->at.line < right->error->at.line ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

/* In the order of the file, which is how an author works through them. */
static void add_remarks(struct page *page, const struct errors *errors, const struct errors *warnings)
{
    struct remark remarks[2 * (LIMIT_ERRORS + 1)];
    size_t count = 0;
    for (; count < errors->count + warnings->count; count++) {
        bool is_warning = count >= errors->count;
        remarks[count] = (struct remark){is_warning ? &warnings->items[count - errors->count] : &errors->items[count],
                                         is_warning, count};
    }
    qsort(remarks, count, sizeof *remarks, compare_remarks);
    for (size_t i = 0; i < count; i++)
        page_add_error(page, remarks[i].error, remarks[i].is_warning);
    if (errors_count(errors) > errors->count)
        page_add_error(page, errors_at(errors, errors->count), false);
}

static void add_result(struct page *page, const char *name, struct verification result, size_t warnings, bool is_sound)
{
    page_add_position(page, (struct position){.file = name});
    page_add(page, is_sound ? INK_GREEN : INK_RED, is_sound ? "ok" : "not ok");
    buffer_add(&page->text, ": ");
    buffer_add_count(&page->text, result.rules, "rule of its own", "rules of its own");
    buffer_add(&page->text, "; of ");
    buffer_add_count(&page->text, result.passed + result.failed + result.untried, "example", "examples");
    buffer_format(&page->text, ", %zu hold", result.passed);
    if (result.untried > 0)
        buffer_format(&page->text, " and %zu could not be tried", result.untried);
    if (warnings > 0) {
        buffer_add(&page->text, "; ");
        buffer_add_count(&page->text, warnings, "warning", "warnings");
    }
    buffer_add_char(&page->text, '\n');
}

static void show_failure(void *user, const struct judge *judge, const struct outcome *outcome)
{
    why_write_text(user, outcome, judge, NULL);
}

static enum exit_status verify_one(struct call *call, const char *name, struct input_options input)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    struct errors warnings = {.arena = &arena};
    struct page reasons = {.has_colour = call->out.has_colour};
    struct failure_listener listener = {call_value(call, &option_why_failed) ? show_failure : NULL, &reasons};
    struct verification result =
        verify_ruleset(name, (struct replay_options){input, &call->run.rulesets}, listener, &errors, &warnings);
    bool has_faults = errors.count > 0 || (warnings.count > 0 && call_value(call, &option_strict));
    arena.failed = arena.failed || reasons.text.failed;
    enum exit_status status = !result.is_loadable || arena.failed ? EXIT_TROUBLE
                              : has_faults                        ? EXIT_FINDINGS
                                                                  : EXIT_CLEAN;
    add_remarks(&call->messages, &errors, &warnings);
    call_flush(call);
    buffer_add(&call->out.text, buffer_text(&reasons.text));
    if (result.is_loadable)
        add_result(&call->out, name, result, warnings.count, status == EXIT_CLEAN);
    buffer_free(&reasons.text);
    arena_free(&arena);
    return status;
}

static enum exit_status verify_one_dialect(struct call *call, const char *name)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    const struct dialect *dialect =
        dialect_load_for_user(call->run.files, name, request_position(), game_grammar_at, &errors);
    struct dialect_verification result = dialect ? verify_dialect(dialect, &errors) : (struct dialect_verification){0};
    bool is_sound = errors_count(&errors) == 0;
    enum exit_status status = !dialect || arena.failed ? EXIT_TROUBLE : is_sound ? EXIT_CLEAN : EXIT_FINDINGS;
    page_add_errors(&call->messages, &errors);
    call_flush(call);
    if (dialect) {
        page_add_position(&call->out, (struct position){.file = name});
        page_add(&call->out, is_sound ? INK_GREEN : INK_RED, is_sound ? "ok" : "not ok");
        buffer_add(&call->out.text, ": a dialect with ");
        buffer_add_count(&call->out.text, result.patterns, "pattern of its own", "patterns of its own");
        buffer_add(&call->out.text, "; of ");
        buffer_add_count(&call->out.text, result.passed + result.failed, "example", "examples");
        buffer_format(&call->out.text, ", %zu hold\n", result.passed);
    }
    arena_free(&arena);
    return status;
}

static enum exit_status run(struct call *call)
{
    struct input_options input;
    if (!call_input_options(call, &input))
        return EXIT_TROUBLE;
    enum exit_status worst = EXIT_CLEAN;
    for (size_t i = 0; i < call->operands.count; i++) {
        enum exit_status status = dialect_is_named(call->run.files, call->operands.words[i])
                                      ? verify_one_dialect(call, call->operands.words[i])
                                      : verify_one(call, call->operands.words[i], input);
        worst = status > worst ? status : worst;
    }
    return worst;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "NAME|FILE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "check a rule set or dialect and run its examples",
    .details =
        "Lints each rule set and runs the examples of its own rules. Each rule needs an explanation, an example "
        "in which it fires and one in which it stays silent. What is valid but probably not meant, such as an unused "
        "setting or a constant condition, is a warning. For a dialect it runs the examples, and each pattern needs "
        "one.\n"
        "The exit status is 0 if all is well, 1 if an example fails or is missing, and 2 if the rule set cannot "
        "be loaded.",
    .options = {&option_strict, &option_why_failed},
    .run = run,
};
