#include "cli/command.h"
#include "report/rulebook.h"

static enum exit_status run(struct call *call)
{
    bool wants_json = false;
    struct rule_choices choices;
    struct bound_choices bound;
    const struct ruleset *ruleset =
        call_wants_json(call, &wants_json) && call_rule_choices(call, &choices) ? call_ruleset(call) : NULL;
    if (!ruleset || !choices_bind(ruleset, &choices, &bound, call_position(), &call->errors))
        return EXIT_TROUBLE;
    if (wants_json)
        rulebook_write_json(&call->out.text, ruleset, &bound);
    else
        rulebook_write_text(&call->out, ruleset, &bound);
    return EXIT_CLEAN;
}

const struct command rules_command = {
    .name = "rules",
    .operands = "",
    .summary = "list the rules and settings of a rule set",
    .details = "Lists the rules that are in force, the paragraphs that are only notes, and the settings.",
    .options = {&option_ruleset, &option_select, &option_ignore, &option_set, &option_text_or_json},
    .run = run,
};
