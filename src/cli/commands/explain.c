#include "base/io/shipped.h"
#include "cli/command.h"
#include "report/rulebook/rulebook.h"

#include <string.h>

static const struct option option_full = {"full", NULL, "also the conditions, their definitions and all examples"};

struct search {
    struct suggestion word;
    const struct ruleset *ruleset;
    const struct rule *rule;
    struct buffer others; /* the shipped sets that have another rule by this word */
};

static void search_shipped(struct call *call, struct search *search, bool wants_partial)
{
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        const struct ruleset *ruleset =
            strcmp(file->folder, "rulesets") == 0
                ? ruleset_cache_load_for_user(&call->run.rulesets, file->name, &call->errors)
                : NULL;
        if (!ruleset || ruleset->top->is_partial != wants_partial)
            continue;
        const struct rule *rule = ruleset_find_rule(ruleset, &search->word);
        if (rule && !search->rule) {
            search->ruleset = ruleset;
            search->rule = rule;
        } else if (rule && rule->layer == ruleset->top && !text_same(file->name, search->rule->layer->name)) {
            buffer_format(&search->others, "%s%s", search->others.length > 0 ? ", " : "", file->name);
        }
    }
}

static enum exit_status run(struct call *call)
{
    struct search search = {{.typed = rulebook_without_section_sign(call->operands.words[0])}, call_ruleset(call)};
    if (!search.ruleset)
        return EXIT_TROUBLE;
    search.rule = ruleset_find_rule(search.ruleset, &search.word);
    if (!search.rule && !call_value(call, &option_ruleset)) {
        search_shipped(call, &search, false);
        search_shipped(call, &search, true);
    }
    if (search.rule)
        rulebook_explain(&call->out, search.ruleset, search.rule, call_value(call, &option_full) != NULL);
    else
        errors_add_unknown(&call->errors, request_position(), MSG("rule"), search.word);
    if (search.others.length > 0) {
        buffer_add_char(&call->out.text, '\n');
        sentence_add(
            &call->out.text, call->out.language,
            MSG("Other rule sets have such a rule too: %s. Choose one with --ruleset.", buffer_text(&search.others)));
        buffer_add_char(&call->out.text, '\n');
    }
    buffer_free(&search.others);
    return search.rule ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command explain_command = {
    .name = "explain",
    .operands = "ID|NAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "say how a paragraph is read and judged",
    .details = "Prints the reading of one rule, its settings and examples. Without --ruleset it looks in all shipped "
               "rule sets, the default first.",
    .options = {&option_ruleset, &option_full, &option_lang},
    .run = run,
};
