#include "rules/judge/phrasing.h"

#include "rules/eval/types.h"

#include <string.h>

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

static const struct message *phrase_in(struct evaluator *evaluator, struct message_template message,
                                       const struct frame *frame)
{
    struct arena *scratch = evaluator->query.scratch;
    struct message_list parts = {arena_array(scratch, 2 * message.count, sizeof *parts.items)};
    for (size_t i = 0; parts.items && i < message.count; i++) {
        const struct template_part *part = &message.parts[i];
        if (*part->text)
            parts.items[parts.count++] = message_argument_of_text(part->text);
        if (part->value)
            parts.items[parts.count++].message =
                phrase_part(evaluator, part, evaluate_in(evaluator, part->value, frame));
    }
    const struct message *whole = parts.count > 0 ? MSG_JOINED(parts, "") : NULL;
    return message_keep(scratch, message.is_translated || !whole ? whole : MSG_IN_ENGLISH(whole));
}

const struct message *phrase_message(struct evaluator *evaluator, struct message_template message)
{
    return phrase_in(evaluator, message, &(struct frame){0});
}

struct value phrase_named_members(struct evaluator *evaluator, struct value list)
{
    struct value sure = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (!list.members[i].missing)
            query_add(&evaluator->query, &sure, list.members[i]);
    }
    return sure.count > 0 ? sure : list;
}

const struct message *phrase_doubt(const struct evaluator *evaluator, doubt what)
{
    const struct ruleset *ruleset = evaluator->ruleset;
    if (what >= DOUBT_OF_RULE_SET)
        return ruleset->doubts.items[what - DOUBT_OF_RULE_SET].message;
    return ruleset->vocabulary->name_doubt(evaluator->query.untracked_world, what, evaluator->query.scratch);
}

static bool says_something(const struct vocabulary *vocabulary, int type, struct value value)
{
    if (value.presence == VALUE_NONE)
        return false;
    if (type == TYPE_NUMBER || type_is_choice(vocabulary, type))
        return !is_wide_open(vocabulary, type, value);
    return !value.missing || ((type & TYPE_LIST) && value.count > 0);
}

const struct message *phrase_shown(struct evaluator *evaluator, struct message_template message,
                                   const struct frame *frame)
{
    if (!evaluator_can_tell(evaluator, message.needs, message.duties))
        return NULL;
    bool has_content = false;
    for (size_t i = 0; i < message.count; i++) {
        const struct template_part *part = &message.parts[i];
        has_content = has_content || part->text[strspn(part->text, " ")];
        if (!part->value)
            continue;
        struct value value = evaluate_in(evaluator, part->value, frame);
        if (!says_something(evaluator->ruleset->vocabulary, part->value->type, value))
            return NULL;
        has_content = has_content || part->value->type != TYPE_TEXT || *value.text;
    }
    return has_content ? phrase_in(evaluator, message, frame) : NULL;
}

static int find_first_number(struct evaluator *evaluator, struct message_template message)
{
    for (size_t i = 0; i < message.count; i++) {
        if (message.parts[i].value && message.parts[i].value->type == TYPE_NUMBER) {
            struct value value = evaluate(evaluator, message.parts[i].value);
            return value.least.denominator != 0 ? value.least.numerator / value.least.denominator : 0;
        }
    }
    return 0;
}

/* One with no words of its own takes the language of the message, or it would spell that message's numbers otherwise. */
static const struct message *phrase_figure(struct evaluator *evaluator, const struct check *check,
                                           struct message_template figure)
{
    figure.is_translated = figure.is_translated && check->message.is_translated;
    return phrase_shown(evaluator, figure, &(struct frame){0});
}

struct measurement phrase_measurement(struct evaluator *evaluator, const struct check *check)
{
    struct effort before = evaluator->effort;
    struct measurement measurement = {0};
    measurement.measured = phrase_figure(evaluator, check, check->measured);
    measurement.limit = phrase_figure(evaluator, check, check->limit);
    measurement.number = measurement.measured ? find_first_number(evaluator, check->measured) : 0;
    bool has_failed = evaluator->effort.failure != NULL;
    evaluator->effort = before;
    return has_failed ? (struct measurement){0} : measurement;
}
