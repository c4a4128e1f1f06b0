#include "cli/command.h"

static const struct option option_strict = {"strict", {0}, N_("exit with 1 for warnings too")};
static const struct option option_why_failed = {
    "why", {0}, N_("for each example that fails, show the parts of the condition")};

static enum exit_status run(struct call *call)
{
    struct verify_request request = {.is_strict = call_has(call, &option_strict),
                                     .wants_reasons = call_has(call, &option_why_failed)};
    enum exit_status worst = EXIT_CLEAN;
    for (size_t i = 0; i < call->operands.count && errors_count(&call->errors) == 0; i++) {
        /* The messages are printed before the result that sums them up. */
        struct page result = {.has_colour = call->out.has_colour, call->out.language};
        request.name = call->operands.words[i];
        enum exit_status status = hexlint_verify(&call->run, request, &result, &call->messages);
        call_flush(call);
        call->out = result;
        worst = status > worst ? status : worst;
    }
    return worst;
}

const struct command verify_command = {
    .name = "verify",
    .synopsis = N_("NAME|FILE..."),
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = {{"NAME|FILE", READ_FILE, "rulesets"}},
    .summary = N_("check a game file, rule set or dialect and run its examples"),
    .details = N_(
        "Lints each rule set and runs the examples of its own rules. Each rule needs an explanation, an example "
        "in which it fires and one in which it stays silent. What is valid but probably not meant, such as an unused "
        "setting or a constant condition, is a warning. For a dialect it runs the examples, and each pattern needs "
        "one. A game file is linted, and then its rule set.\n"
        "The exit status is 0 if all is well, 1 if an example fails or is missing, and 2 if the file cannot "
        "be loaded."),
    .options = {&option_strict, &option_why_failed, &option_lang},
    .run = run,
};
