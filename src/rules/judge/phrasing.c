#include "rules/judge/phrasing.h"

#include "rules/eval/types.h"

void phrase_message(struct evaluator *evaluator, struct message_template message, struct buffer *out)
{
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    struct value_printer printer = {vocabulary, evaluator->query.world,
                                    message.is_translated ? evaluator->ruleset->words : NULL};
    for (size_t i = 0; i < message.count; i++) {
        const struct template_part *part = &message.parts[i];
        buffer_add(out, part->text);
        if (!part->value)
            continue;
        struct value value = evaluate(evaluator, part->value);
        value_say(out, printer, part->value->type, value);
        if (part->singular) {
            bool is_one = value_is_true(value_equals(vocabulary, TYPE_NUMBER, value, value_number(1)));
            buffer_format(out, " %s", is_one ? part->singular : part->plural);
        }
    }
}

const char *phrase_doubt(const struct evaluator *evaluator, doubt what, struct arena *arena)
{
    const struct ruleset *ruleset = evaluator->ruleset;
    struct buffer text = {0};
    if (what >= DOUBT_OF_RULE_SET)
        buffer_add(&text, ruleset->doubts[what - DOUBT_OF_RULE_SET]);
    else
        ruleset->vocabulary->print_doubt(evaluator->query.world, what, &text);
    const char *english = buffer_finish(&text, arena);
    return english ? language_retold(ruleset->words, "doubt", english, arena) : "";
}
