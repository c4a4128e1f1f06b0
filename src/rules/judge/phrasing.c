#include "rules/judge/phrasing.h"

#include "rules/eval/types.h"

enum { MOST_LISTED_OPTIONS = 3 };

const struct message *phrase_value(const struct evaluator *evaluator, int type, struct value value)
{
    return value_message(evaluator->query.scratch, evaluator->ruleset->vocabulary, evaluator->query.untracked_world,
                         type, value);
}

/* Whether the record does not narrow a number or a choice down at all. */
static bool is_wide_open(const struct vocabulary *vocabulary, int type, struct value value)
{
    if (!value.missing || value.presence == VALUE_NONE)
        return false;
    if (type == TYPE_NUMBER)
        return value.most.denominator == 0 && value.least.numerator <= 0;
    const char *const *options = type_is_choice(vocabulary, type) ? type_of_game(vocabulary, type)->choices : NULL;
    size_t count = 0;
    while (options && options[count] && (value.choices >> count & 1))
        count++;
    return options && !options[count] && count > MOST_LISTED_OPTIONS;
}

/* With the word after it, if it is a count. */
static const struct message *phrase_part(const struct evaluator *evaluator, const struct template_part *part,
                                         struct value value)
{
    if (!part->singular && is_wide_open(evaluator->ruleset->vocabulary, part->value->type, value))
        return message_keep(evaluator->query.scratch, MSG_TEXT("?"));
    const struct message *said = phrase_value(evaluator, part->value->type, value);
    if (!part->singular)
        return said;
    bool is_one = value_is_true(value_equals(evaluator->ruleset->vocabulary, TYPE_NUMBER, value, value_number(1)));
    return message_keep(evaluator->query.scratch, MSG_LAYOUT("%s %s", said, is_one ? part->singular : part->plural));
}

const struct message *phrase_message(struct evaluator *evaluator, struct message_template message)
{
    struct arena *scratch = evaluator->query.scratch;
    struct message_list parts = {arena_array(scratch, 2 * message.count, sizeof *parts.items)};
    for (size_t i = 0; parts.items && i < message.count; i++) {
        const struct template_part *part = &message.parts[i];
        if (*part->text)
            parts.items[parts.count++] = message_argument_of_text(part->text);
        if (part->value)
            parts.items[parts.count++].message = phrase_part(evaluator, part, evaluate(evaluator, part->value));
    }
    const struct message *whole = parts.count > 0 ? MSG_JOINED(parts, "") : NULL;
    return message_keep(scratch, message.is_translated || !whole ? whole : MSG_IN_ENGLISH(whole));
}

const struct message *phrase_doubt(const struct evaluator *evaluator, doubt what)
{
    const struct ruleset *ruleset = evaluator->ruleset;
    if (what >= DOUBT_OF_RULE_SET)
        return ruleset->doubts.items[what - DOUBT_OF_RULE_SET].message;
    return ruleset->vocabulary->name_doubt(evaluator->query.untracked_world, what, evaluator->query.scratch);
}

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
        struct value value = evaluate(evaluator, part.value);
        const struct message *text = phrase_part(evaluator, &part, value);
        bool has_least =
            part.value->type == TYPE_NUMBER && value.presence != VALUE_NONE && value.least.denominator != 0;
        measures[count++] = (struct measure){message_keep(arena, message.is_translated ? text : MSG_IN_ENGLISH(text)),
                                             has_least ? value.least.numerator / value.least.denominator : 0,
                                             is_limit(part.value, &(int){MOST_NODES})};
    }
    observer.see(observer.user, involved, measures, count, finding);
}
