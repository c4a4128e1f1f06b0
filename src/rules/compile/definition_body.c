/* The expressions of a definition, table or remembered value. */
#include "rules/compile/stages.h"
#include "rules/eval/types.h"
#include "rules/lint/lint.h"
#include "rules/syntax/parser.h"

/* False after an error. */
static bool compile_update_subjects(struct scope *scope, const struct definition *memory,
                                    const struct xml_element *element, struct update *update)
{
    struct compiler *compiler = scope->compiler;
    if (update->role == UPDATE_DUE) {
        scope->subject = (struct binding){memory->parameter_names[0], memory->parameter_types[0]};
        return true;
    }
    struct xml_text each =
        memory->parameter_count > 0 ? xml_required(element, "each", compiler->errors) : xml_attribute(element, "each");
    if ((memory->parameter_count > 0 && !each.text) ||
        (each.text && !(update->subjects = compile_subjects(scope, each))))
        return false;
    return scope->subject.type == memory->parameter_types[0] ||
           compiler_error(compiler, each,
                          MSG("\"each\" must go through things of the type in the brackets of the name"),
                          MSG("\"%s\" is not remembered for each %s", memory->name,
                              type_name(compiler->ruleset->vocabulary, scope->subject.type)));
}

static void compile_update(struct compiler *compiler, struct definition *memory, const struct xml_element *element)
{
    struct update update = {.role = memory->own_duty ? update_role_of(element) : UPDATE_STORES};
    xml_allow_attributes(element, WORDS("on", update.role == UPDATE_DUE ? NULL : "each"), compiler->errors);
    xml_allow_children(element, (const char *const[]){NULL}, compiler->errors);
    update.triggers = compiler_triggers(compiler, xml_required(element, "on", compiler->errors));
    struct scope scope = {compiler, .triggers = update.triggers};
    if (!compile_update_subjects(&scope, memory, element, &update))
        return;
    if (memory->own_duty) {
        update.value = compile_duty_condition(&scope, memory, element);
    } else {
        update.value = compile_expression(&scope, element->content, memory->type);
        lint_constant(compiler, update.value, false);
    }
    ARENA_APPEND(compiler->arena, memory->updates, memory->update_count, update);
}

static void compile_body(struct compiler *compiler, struct definition *definition)
{
    bool is_table = definition->kind == DEFINITION_TABLE;
    struct scope scope = {compiler, .local_count = definition->parameter_count, .deepest = compiler->depth};
    for (size_t i = 0; i < definition->parameter_count; i++)
        scope.locals[i] = (struct binding){definition->parameter_names[i], definition->parameter_types[i]};
    xml_allow_attributes(definition->element, WORDS("name", "about", "builtin", "later"), compiler->errors);
    if (!is_table)
        xml_allow_children(definition->element, (const char *const[]){NULL}, compiler->errors);
    struct node *body =
        is_table ? table_parse(compiler, definition) : parse_expression(definition->element->content, compiler);
    size_t faults = compiler->faults;
    int hint = body && is_table ? table_inherited_type(scope, definition) : TYPE_INVALID;
    definition->type = body && compiler->faults == faults ? check_node(&scope, body, hint) : TYPE_INVALID;
    if (body && is_table) {
        const struct message *fact = MSG("an entry in the table \"%s\"", definition->name);
        body->operands[body->count - 1]->constant =
            value_unknown(compiler->ruleset->vocabulary, definition->type, compiler_add_doubt(compiler, fact));
    }
    /* The conditions of a table are not the author's. */
    for (size_t i = 1; body && is_table && definition->type != TYPE_INVALID && i < body->count; i += 2)
        lint_constant(compiler, body->operands[i], false);
    if (!is_table && definition->type != TYPE_INVALID)
        lint_constant(compiler, body, false);
    definition->body = body;
    definition->triggers = ~scope.unavailable;
    definition->needs = scope.needs;
    definition->duties = scope.duties;
    definition->depth = scope.deepest - compiler->depth;
}

void compile_definition(struct compiler *compiler, struct definition *definition)
{
    if (definition->state != DEFINITION_WAITING)
        return;
    definition->state = DEFINITION_COMPILING;
    const struct message *outer_owner = compiler->owner;
    struct definition *outer_user = compiler->user;
    size_t faults = compiler_faults(compiler);
    size_t errors = compiler->errors->count;
    compiler->owner = message_keep(compiler->arena, MSG("\"%s\"", definition->name));
    compiler->user = definition;
    if (definition->kind == DEFINITION_MEMORY) {
        if (!definition->element->first_child && !definition->own_duty)
            compiler_error(compiler, definition->element->tag,
                           MSG("write <update on=\"TRIGGER\" each=\"NAME in LIST\">NEW VALUE</update> inside it"),
                           MSG("<remember> needs an <update>"));
        for (const struct xml_element *update = definition->element->first_child; update; update = update->next)
            compile_update(compiler, definition, update);
    } else if (definition->kind != DEFINITION_SETTING) {
        compile_body(compiler, definition);
    }
    if (compiler_faults(compiler) > faults)
        note_words_as_used(compiler, definition->element);
    if (compiler->errors->count > errors && definition->layer->is_base && definition->layer->is_shipped &&
        definition->kind == DEFINITION_VALUE)
        xml_error(
            compiler->errors, compiler->ruleset->top->root->tag,
            MSG("the inherited \"%s\" uses a word that this game lacks; define it anew in this set", definition->name));
    compiler->owner = outer_owner;
    compiler->user = outer_user;
    definition->state = DEFINITION_COMPILED;
}
