#include "cli/command.h"

static const struct option option_full = {"full", {0}, N_("also the conditions, their definitions and all examples")};

static enum exit_status run(struct call *call)
{
    hexlint_explain(&call->run, call_value(call, &option_ruleset), call->operands.words[0],
                    call_has(call, &option_full), &call->out);
    return EXIT_CLEAN;
}

const struct command explain_command = {
    .name = "explain",
    .synopsis = N_("ID|NAME"),
    .least_operands = 1,
    .most_operands = 1,
    .operands = {{"ID|NAME"}},
    .summary = N_("say how a paragraph is read and judged"),
    .details =
        N_("Prints the reading of one rule, its settings and examples. Without --ruleset it looks in all shipped "
           "rule sets, the default first."),
    .options = {&option_ruleset, &option_full, &option_lang},
    .run = run,
};
