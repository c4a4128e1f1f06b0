/* Runs the stages of the compiler, for ruleset_load and ruleset_lint. */
#include "rules/compile/stages.h"
#include "rules/lint/lint.h"

#include <stdlib.h>

/* An error in a condition spoils only the rules that use it. Any other leaves the whole set in doubt. */
static void compile(struct compiler *compiler)
{
    struct ruleset *ruleset = compiler->ruleset;
    declare_definitions(compiler);
    ruleset->can_judge = compiler_faults(compiler) == 0;
    for (struct definition *definition = ruleset->definitions; definition; definition = definition->next) {
        size_t faults = compiler_faults(compiler);
        if (!definition->is_overridden)
            compile_definition(compiler, definition);
        if (definition->kind == DEFINITION_MEMORY && compiler_faults(compiler) > faults)
            ruleset->can_judge = false;
    }
    compile_rules(compiler);
    for (size_t i = 0; i < ruleset->rule_count; i++)
        ruleset->can_judge &= !(ruleset->rules[i].is_faulty && ruleset->rules[i].layer->blames_record);
    ruleset->can_judge &= !compiler_has_stopped(compiler);
    if (compiler->warnings && !compiler_has_stopped(compiler))
        lint_unused(compiler);
}

struct ruleset *ruleset_lint(struct ruleset_request request, struct errors *errors, struct errors *warnings)
{
    struct ruleset *ruleset = calloc(1, sizeof *ruleset);
    if (!ruleset) {
        errors_out_of_memory(errors);
        return NULL;
    }
    struct errors own_errors = {.arena = &ruleset->arena};
    struct compiler compiler = {ruleset, &ruleset->arena, &own_errors, .warnings = warnings};
    ruleset->language = request.language ? arena_text(&ruleset->arena, request.language) : NULL;
    ruleset->words = language_find(request.language);
    compiler_add_doubt(&compiler, MSG("a number that can be worked out (one is too large, or divided by 0)"));
    bool is_read = load_layers(&compiler, request);
    if (is_read)
        compile(&compiler);
    errors_copy(errors, &own_errors);
    if (is_read && !ruleset->arena.failed && (warnings || errors_count(&own_errors) == 0))
        return ruleset;
    ruleset_free(ruleset);
    return NULL;
}

struct ruleset *ruleset_load(struct ruleset_request request, struct errors *errors)
{
    return ruleset_lint(request, errors, NULL);
}
