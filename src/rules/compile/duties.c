/* A <duty>: a remembered truth that events create and later ones must fulfil. */
#include "rules/compile/stages.h"
#include "rules/lint/lint.h"

/* In the order of enum update_role. */
static const char *const clause_names[] = {"update", "arises", "met", "due", NULL};

enum update_role update_role_of(const struct xml_element *element)
{
    int role = text_index(clause_names, element->name);
    return role < 0 ? UPDATE_STORES : (enum update_role)role;
}

/* The deadline is read now, so that a rule can be judged "on" the duty. */
bool declare_duty(struct compiler *compiler, struct definition *duty)
{
    const struct xml_element *element = duty->element;
    xml_allow_attributes(element, WORDS("name", "about", "builtin"), compiler->errors);
    xml_allow_children(element, clause_names + UPDATE_ARISES, compiler->errors);
    if (compiler->ruleset->duty_count == LIMIT_DUTIES)
        return compiler_error(compiler, element->tag, MSG("one <duty> serves all units"),
                              MSG("more than the limit of %d duties", LIMIT_DUTIES));
    duty->duties = duty->own_duty = UINT64_C(1) << compiler->ruleset->duty_count++;
    duty->doubt_of_events = compiler_add_doubt(compiler, MSG("the events that bear on the duty \"%s\"", duty->name));
    unsigned roles = 0;
    for (const struct xml_element *clause = element->first_child; clause; clause = clause->next) {
        roles |= 1U << update_role_of(clause);
        if (update_role_of(clause) == UPDATE_DUE)
            duty->due_triggers |= compiler_triggers(compiler, xml_required(clause, "on", compiler->errors));
    }
    for (int role = UPDATE_ARISES; role <= UPDATE_DUE; role++) {
        if (!(roles >> role & 1))
            compiler_error(
                compiler, element->tag,
                MSG("say when it <arises>, when it is <met> and when it is <due>, each with on=\"TRIGGERS\""),
                MSG("this <duty> lacks <%s>", clause_names[role]));
    }
    return true;
}

const struct node *compile_duty_condition(struct scope *scope, struct definition *duty,
                                          const struct xml_element *clause)
{
    const char *text = clause->content.text;
    const struct node *condition = NULL;
    if (text && text[strspn(text, " \t\r\n")]) {
        condition = compile_expression(scope, clause->content, TYPE_TRUTH);
        lint_constant(scope->compiler, condition, false);
    } else {
        struct node *always = node_create(scope->compiler->arena, NODE_ALWAYS, &clause->tag, 0);
        if (always)
            always->type = TYPE_TRUTH;
        condition = always;
    }
    duty->needs |= scope->needs;
    duty->duties |= scope->duties;
    duty->triggers |= update_role_of(clause) == UPDATE_DUE ? 0 : scope->triggers;
    return condition;
}

int check_overdue(struct scope *scope, struct node *node)
{
    const struct node *owed = node->operands[0];
    if (owed->kind != NODE_MEMORY || !owed->definition->own_duty || owed->slot == DUTY_OVERDUE)
        return compiler_error(scope->compiler, node_source(node), MSG("write it like: overdue(unit.owes_retreat)"),
                              MSG("\"%s\" needs the name of a <duty>", node->name));
    node->kind = NODE_MEMORY;
    node->definition = owed->definition;
    node->slot = DUTY_OVERDUE;
    node->count = owed->count;
    node->operands = owed->operands;
    return TYPE_TRUTH;
}
