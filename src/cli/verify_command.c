#include "check/verify.h"
#include "cli/command.h"

static void add_result(struct page *page, const char *name, struct verification result, bool is_sound)
{
    page_add_position(page, (struct position){.file = name});
    page_add(page, is_sound ? INK_GREEN : INK_RED, is_sound ? "ok" : "not ok");
    buffer_add(&page->text, ": ");
    buffer_add_count(&page->text, result.rules, "rule of its own", "rules of its own");
    buffer_add(&page->text, "; of ");
    buffer_add_count(&page->text, result.passed + result.failed, "example", "examples");
    buffer_format(&page->text, ", %zu hold\n", result.passed);
}

static enum exit_status verify_one(struct call *call, const char *name, struct input_options input)
{
    struct arena arena = {0};
    struct errors errors = {.arena = &arena};
    const struct ruleset *ruleset = library_load_for_user(&call->library, name, &errors);
    struct verification result =
        ruleset ? verify_ruleset(ruleset, &call->library, input, &errors) : (struct verification){0};
    enum exit_status status = !ruleset || arena.failed    ? EXIT_TROUBLE
                              : errors_count(&errors) > 0 ? EXIT_FINDINGS
                                                          : EXIT_CLEAN;
    page_add_errors(&call->messages, &errors);
    call_flush(call);
    if (ruleset)
        add_result(&call->out, name, result, status == EXIT_CLEAN);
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
        enum exit_status status = verify_one(call, call->operands.words[i], input);
        worst = status > worst ? status : worst;
    }
    return worst;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "NAME|FILE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "check a rule set and run its examples",
    .details =
        "Compiles each rule set and runs the examples of its own rules. Each rule needs an explanation, an example "
        "in which it fires and one in which it stays silent.\n"
        "The exit status is 0 if all is well, 1 if an example fails or is missing, and 2 if the rule set cannot "
        "be loaded.",
    .run = run,
};
