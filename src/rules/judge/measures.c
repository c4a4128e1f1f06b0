/* The numbers behind a finding. */
#include "rules/judge/phrasing.h"

/* Definitions that use each other twice over can be written out to any size. */
enum { MOST_NODES = 1000 };

/* Whether every value that it can have is written in the rule set, whatever chooses among them. */
static bool is_limit(const struct node *node, int *nodes_left)
{
    if (--*nodes_left < 0)
        return false;
    switch (node->kind) {
    case NODE_CONSTANT:
    case NODE_SETTING:
        return true;
    case NODE_LET:
        return is_limit(node->let, nodes_left);
    case NODE_DEFINITION:
        return node->definition->kind == DEFINITION_TABLE || is_limit(node->definition->body, nodes_left);
    case NODE_IF:
    case NODE_ADD:
    case NODE_MULTIPLY:
    case NODE_DIVIDE:
        for (size_t i = 0; i < node->count; i++) {
            bool is_condition = node->kind == NODE_IF && i % 2 == 0 && i + 1 < node->count;
            if (!is_condition && !is_limit(node->operands[i], nodes_left))
                return false;
        }
        return true;
    default:
        return false;
    }
}

void measures_show(struct observer observer, struct evaluator *evaluator, struct message_template message,
                   const struct involvement *involved, struct finding *finding, struct arena *arena)
{
    struct measure *measures = arena_array(arena, message.count, sizeof *measures);
    size_t count = 0;
    for (size_t i = 0; measures && i < message.count; i++) {
        struct template_part part = message.parts[i];
        if (!part.value || (part.value->type != TYPE_NUMBER && part.value->type != TYPE_TIME))
            continue;
        struct buffer text = {0};
        part.text = "";
        phrase_message(evaluator, (struct message_template){&part, 1, message.is_translated}, &text);
        measures[count++] = (struct measure){buffer_finish(&text, arena), is_limit(part.value, &(int){MOST_NODES})};
    }
    observer.see(observer.user, involved, measures, count, finding);
}
