#include "rules/explain/provenance.h"

static void visit(const struct node *node, bool *is_used)
{
    if (!node)
        return;
    for (size_t i = 0; i < node->count; i++)
        visit(node->operands[i], is_used);
    if (node->kind == NODE_DEFINITION || node->kind == NODE_SETTING || node->kind == NODE_MEMORY ||
        node->type == TYPE_TEST)
        is_used[node->definition->number] = true;
}

static void visit_message(struct message_template message, bool *is_used)
{
    for (size_t i = 0; i < message.count; i++)
        visit(message.parts[i].value, is_used);
}

static void visit_check(const struct check *check, bool *is_used)
{
    visit(check->subjects, is_used);
    visit(check->culprits, is_used);
    visit(check->others, is_used);
    visit(check->places, is_used);
    visit_message(check->message, is_used);
    visit_message(check->measured, is_used);
    visit_message(check->limit, is_used);
    for (size_t i = 0; i < check->reasoned_mark_count; i++) {
        visit(check->reasoned_marks[i].places, is_used);
        visit_message(check->reasoned_marks[i].because, is_used);
    }
    for (size_t i = 0; i < check->let_count; i++)
        visit(check->lets[i], is_used);
    for (size_t i = 0; i < check->clause_count; i++) {
        visit(check->clauses[i].condition, is_used);
        visit_message(check->clauses[i].because, is_used);
    }
}

static void visit_definition(const struct definition *definition, bool *is_used)
{
    visit(definition->body, is_used);
    for (size_t i = 0; i < definition->update_count; i++) {
        visit(definition->updates[i].subjects, is_used);
        visit(definition->updates[i].value, is_used);
    }
}

const bool *usage_of_rule(const struct ruleset *ruleset, const struct rule *rule, struct arena *arena)
{
    bool *is_used = arena_array(arena, ruleset->definition_count, sizeof *is_used);
    bool *is_visited = arena_array(arena, ruleset->definition_count, sizeof *is_visited);
    if (!is_used || !is_visited)
        return NULL;
    for (size_t i = 0; i < rule->check_count; i++)
        visit_check(&rule->checks[i], is_used);
    /* In rounds, not by recursion: remembered values may chain without any limit on depth. */
    for (bool has_more = true; has_more;) {
        has_more = false;
        for (const struct definition *definition = ruleset->definitions; definition; definition = definition->next) {
            if (is_used[definition->number] && !is_visited[definition->number]) {
                is_visited[definition->number] = has_more = true;
                visit_definition(definition, is_used);
            }
        }
    }
    return is_used;
}
