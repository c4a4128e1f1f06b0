#include "base/shipped.h"
#include "cli/command.h"
#include "report/rulebook.h"

#include <string.h>

static const struct option option_full = {"full", NULL, "also the conditions, their definitions and all examples"};

static enum exit_status run(struct call *call)
{
    struct suggestion word = {.typed = rulebook_without_section_sign(call->operands.words[0])};
    const struct ruleset *ruleset = call_ruleset(call);
    const struct rule *rule = ruleset ? ruleset_find_rule(ruleset, &word) : NULL;
    bool may_look_further = !call_value(call, &option_ruleset);
    for (const struct shipped_file *file = shipped_files; ruleset && !rule && may_look_further && file->name; file++) {
        if (strcmp(file->folder, "rulesets") != 0)
            continue;
        ruleset = library_load_for_user(&call->library, file->name, &call->errors);
        rule = ruleset ? ruleset_find_rule(ruleset, &word) : NULL;
    }
    if (rule)
        rulebook_explain(&call->out, ruleset, rule, call_value(call, &option_full) != NULL);
    else if (ruleset)
        errors_add_unknown(&call->errors, call_position(), "rule", word);
    return rule ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command explain_command = {
    .name = "explain",
    .operands = "ID|NAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "say how a paragraph is read and judged",
    .details = "Prints the reading of one rule, its settings and examples. Without --ruleset it looks in all shipped "
               "rule sets, the default first.",
    .options = {&option_ruleset, &option_full},
    .run = run,
};
