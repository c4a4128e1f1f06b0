#include "rules/compiler.h"

#include <stdlib.h>

struct ruleset *ruleset_load(struct ruleset_request request, struct errors *errors)
{
    struct ruleset *ruleset = calloc(1, sizeof *ruleset);
    if (!ruleset) {
        errors_out_of_memory(errors);
        return NULL;
    }
    struct errors own_errors = {.arena = &ruleset->arena};
    struct compiler compiler = {ruleset, &ruleset->arena, &own_errors};
    compiler_add_doubt(&compiler, "a number that can be worked out (one is too large, or divided by 0)");
    if (load_layers(&compiler, request)) {
        declare_definitions(&compiler);
        for (struct definition *definition = ruleset->definitions; definition; definition = definition->next) {
            if (!definition->is_overridden)
                compile_definition(&compiler, definition);
        }
        compile_rules(&compiler);
    }
    if (errors_count(&own_errors) == 0)
        return ruleset;
    errors_copy(errors, &own_errors);
    ruleset_free(ruleset);
    return NULL;
}

void ruleset_free(struct ruleset *ruleset)
{
    if (!ruleset)
        return;
    arena_free(&ruleset->arena);
    free(ruleset);
}

const struct rule *ruleset_find_rule(const struct ruleset *ruleset, struct suggestion *word)
{
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        const struct rule *rule = &ruleset->rules[i];
        if (text_same(rule->id, word->typed) || text_same(rule->name, word->typed))
            return rule;
    }
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        suggestion_offer(word, ruleset->rules[i].id);
        suggestion_offer(word, ruleset->rules[i].name);
    }
    return NULL;
}

const struct definition *ruleset_find_setting(const struct ruleset *ruleset, struct suggestion *word)
{
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (setting->kind != DEFINITION_SETTING || setting->is_overridden)
            continue;
        if (text_same(setting->name, word->typed))
            return setting;
        suggestion_offer(word, setting->name);
    }
    return NULL;
}
