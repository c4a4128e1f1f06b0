#include "rules/eval/evaluator.h"

#include "base/text/regex.h"
#include "rules/eval/number.h"
#include "rules/eval/types.h"

#include <string.h>

/* A step stands for about the same time, whatever it is spent on. */
enum {
    STEPS_OF_FACT = 2,
    STEPS_OF_SEARCH = 8, /* for each member of a list that a fact must search for */
    STEPS_OF_TEST = 12,
    STEPS_OF_COMPARISON = 4,
    STEPS_OF_PRODUCT = 24,
    STEPS_OF_LETTER = 2,
    FIRST_MATCH_STEPS = 32,
    MATCH_STEP_FACTOR = 5,
};

void evaluator_begin(struct evaluator *evaluator, uint32_t subject)
{
    evaluator->subject = subject;
    evaluator->known_lets = 0;
}

void evaluator_give_up(struct evaluator *evaluator, const struct message *reason)
{
    evaluator->failure = evaluator->failure ? evaluator->failure : reason;
    evaluator->steps_left = -1;
}

struct value evaluate(struct evaluator *evaluator, const struct node *node)
{
    struct frame frame;
    return evaluate_in(evaluator, node, &frame);
}

struct value query_test(struct query *query, const struct definition *test, const uint32_t *things)
{
    struct frame frame;
    for (size_t i = 0; i < test->parameter_count; i++)
        frame.slots[i] = value_thing(things[i]);
    struct evaluator *evaluator = (struct evaluator *)query;
    evaluator->steps_left -= STEPS_OF_TEST;
    return evaluate_in(evaluator, test->body, &frame);
}

static struct value evaluate_at_start(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    bool was_at_start = evaluator->query.is_at_start;
    evaluator->query.is_at_start = true;
    struct value value = evaluate_in(evaluator, node, frame);
    evaluator->query.is_at_start = was_at_start;
    return value;
}

static struct value evaluate_let(struct evaluator *evaluator, const struct node *node)
{
    struct frame frame;
    if (evaluator->query.is_at_start)
        return evaluate_in(evaluator, node->let, &frame);
    if (!(evaluator->known_lets >> node->slot & 1)) {
        evaluator->lets[node->slot] = evaluate_in(evaluator, node->let, &frame);
        evaluator->known_lets |= UINT32_C(1) << node->slot;
    }
    return evaluator->lets[node->slot];
}

static struct value evaluate_definition(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct frame inner;
    for (size_t i = 0; i < node->count; i++)
        inner.slots[i] = evaluate_in(evaluator, node->operands[i], frame);
    return evaluate_in(evaluator, node->definition->body, &inner);
}

static struct value ask_fact(struct evaluator *evaluator, const struct fact *fact, const struct value *arguments)
{
    /* A fact that applies a test leads to other facts. */
    const struct fact *outer = evaluator->query.fact;
    evaluator->query.fact = fact;
    struct query *query = &evaluator->query;
    struct value value =
        fact->function
            ? fact->function(query, arguments)
            : column_value(query_column(query, store_find_column(query->store, fact->parameters[0], fact->name)),
                           fact->parameters[0] ? arguments[0].thing : 0);
    evaluator->query.fact = outer;
    evaluator->steps_left -= STEPS_OF_FACT;
    if (fact->type & TYPE_LIST)
        evaluator->steps_left -= (long)value.count * (fact->parameters[1] ? STEPS_OF_SEARCH : 1);
    evaluator_limit_lists(evaluator);
    return value;
}

/* A fact or a remembered value. Of nothing it is absent, and of something unknown it is unknown. */
static struct value evaluate_lookup(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct value arguments[LIMIT_PARAMETERS];
    doubt missing = 0;
    doubt estimate = 0;
    for (size_t i = 0; i < node->count; i++) {
        arguments[i] = evaluate_in(evaluator, node->operands[i], frame);
        if (arguments[i].presence == VALUE_NONE)
            return value_resting_on(value_absent(node->type), arguments[i].estimate);
        missing = either_doubt(missing, arguments[i].missing);
        estimate = either_doubt(estimate, arguments[i].estimate);
    }
    struct value value;
    if (missing)
        value = value_unknown(evaluator->ruleset->vocabulary, node->type, missing);
    else if (node->kind == NODE_MEMORY)
        value = memory_recall(evaluator->memory, node->definition, node->count > 0 ? arguments[0].thing : 0);
    else
        value = ask_fact(evaluator, node->fact, arguments);
    return value_resting_on(value, estimate);
}

static struct value evaluate_junction(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    bool is_or = node->kind == NODE_OR;
    struct value result = value_truth(!is_or);
    for (size_t i = 0; i < node->count; i++) {
        struct value operand = evaluate_in(evaluator, node->operands[i], frame);
        if (!operand.missing && !operand.estimate && value_is_true(operand) == is_or)
            return operand;
        if (operand.missing || operand.estimate)
            result = is_or ? value_or(result, operand) : value_and(result, operand);
    }
    return result;
}

/* Pays for comparing each member of one list with each of another, before that is done. */
static bool afford_pairs(struct evaluator *evaluator, size_t left, size_t right)
{
    if (evaluator->steps_left < 0 || (uint64_t)left * right > (uint64_t)evaluator->steps_left) {
        evaluator_give_up(evaluator, evaluator->out_of_steps);
        return false;
    }
    evaluator->steps_left -= (long)(left * right);
    return true;
}

/* Where a condition is unknown, the result is what its value and all later ones have in common. */
static struct value evaluate_if(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct value result = {0};
    doubt missing = 0;
    doubt estimate = 0;
    for (size_t i = 0; i < node->count; i += 2) {
        bool is_last = i + 1 == node->count;
        struct value condition = is_last ? value_truth(true) : evaluate_in(evaluator, node->operands[i], frame);
        estimate = either_doubt(estimate, condition.estimate);
        if (value_is_false(condition))
            continue;
        struct value value = evaluate_in(evaluator, node->operands[i + !is_last], frame);
        if (missing && (node->type & TYPE_LIST) && !afford_pairs(evaluator, result.count, value.count))
            break;
        result = missing ? value_either(&evaluator->query, evaluator->ruleset->vocabulary, node->type, result, value,
                                        missing)
                         : value;
        if (value_is_true(condition))
            break;
        missing = either_doubt(missing, condition.missing);
    }
    return value_resting_on(result, estimate);
}

static struct value evaluate_equals(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    int type = node->operands[0]->type;
    struct value left = evaluate_in(evaluator, node->operands[0], frame);
    struct value result = value_truth(false);
    uint64_t covered = 0;
    for (size_t i = 1; i < node->count && !(value_is_true(result) && !result.estimate); i++) {
        struct value right = evaluate_in(evaluator, node->operands[i], frame);
        bool has_letters = type == TYPE_TEXT && right.presence == VALUE_PRESENT && !right.missing;
        evaluator->steps_left -= STEPS_OF_COMPARISON + (has_letters ? STEPS_OF_LETTER * (long)strlen(right.text) : 0);
        struct value equal = value_equals(vocabulary, type, left, right);
        result = i == 1 ? equal : value_or(result, equal);
        covered |= right.missing || right.estimate || right.presence != VALUE_PRESENT ? 0 : right.choices;
    }
    /* "Good or disordered" is surely one of (good, disordered), though it is surely neither. */
    if (left.missing && left.presence == VALUE_PRESENT && type_is_choice(vocabulary, type) &&
        !(left.choices & ~covered))
        return value_resting_on(value_truth(true), left.estimate);
    return result;
}

static struct value evaluate_list(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct value list = {0};
    for (size_t i = 0; i < node->count; i++) {
        struct value item = evaluate_in(evaluator, node->operands[i], frame);
        struct list_member single = {item.thing, 0, item.estimate};
        if (!(node->operands[i]->type & TYPE_LIST)) {
            item.count = item.presence != VALUE_NONE && !item.missing;
            item.members = &single;
        }
        size_t earlier = list.count;
        if (!afford_pairs(evaluator, earlier + 1, item.count))
            break;
        for (size_t j = 0; j < item.count; j++) {
            size_t place = 0;
            while (place < earlier && list.members[place].thing != item.members[j].thing)
                place++;
            if (place == earlier)
                query_add(&evaluator->query, &list, item.members[j]);
            else
                list.members[place] = member_of(
                    item.members[j].thing, value_or(member_truth(list.members[place]), member_truth(item.members[j])));
        }
        list.missing = either_doubt(list.missing, item.missing);
        list.estimate = either_doubt(list.estimate, item.estimate);
    }
    return list;
}

static struct value first_of(const struct evaluator *evaluator, int type, struct value list)
{
    doubt missing = either_doubt(list.missing, list.count > 0 ? list.members[0].missing : 0);
    struct value first = value_none();
    if (missing)
        first = value_unknown(evaluator->ruleset->vocabulary, type, missing);
    else if (list.count > 0)
        first = value_resting_on(value_thing(list.members[0].thing), list.members[0].estimate);
    return value_resting_on(first, list.estimate);
}

/* PCRE2 does not tell how many steps it took, so it gets ever more, and the rule pays for each attempt. Its
 * limit holds for each place in the text at which a match may start. */
static enum regex_result match_at_cost(struct evaluator *evaluator, const struct regex *regex, const char *text)
{
    enum regex_result result = REGEX_GAVE_UP;
    long places = (long)strlen(text) + 1;
    for (long steps = FIRST_MATCH_STEPS; result == REGEX_GAVE_UP && steps <= LIMIT_MATCH_STEPS;
         steps *= MATCH_STEP_FACTOR) {
        long places_paid = steps == FIRST_MATCH_STEPS ? 1 + places / FIRST_MATCH_STEPS : places;
        if (evaluator->steps_left / steps < places_paid) {
            evaluator_give_up(evaluator, evaluator->out_of_steps);
            break;
        }
        evaluator->steps_left -= steps * places_paid;
        result = regex_test_within(regex, text, (uint32_t)steps);
    }
    return result;
}

static struct value matches(struct evaluator *evaluator, const struct regex *regex, struct value text)
{
    static const struct message too_slow = {N_("a pattern in it takes too long to match")};
    if (text.missing)
        return value_maybe(text.missing);
    enum regex_result result = text.presence == VALUE_NONE ? REGEX_DIFFERS : match_at_cost(evaluator, regex, text.text);
    if (result == REGEX_GAVE_UP)
        evaluator_give_up(evaluator, &too_slow);
    return value_resting_on(value_truth(result == REGEX_MATCHES), text.estimate);
}

struct value evaluate_arithmetic(enum node_kind kind, struct value left, struct value right)
{
    switch (kind) {
    case NODE_ADD:
        return number_add(left, right);
    case NODE_MULTIPLY:
        return number_multiply(left, right);
    case NODE_DIVIDE:
        return number_divide(left, right);
    case NODE_LEAST:
        return number_min(left, right);
    case NODE_GREATEST:
        return number_max(left, right);
    case NODE_NEGATE:
        return number_negate(left);
    case NODE_FLOOR:
        return number_floor(left);
    case NODE_CEILING:
        return number_ceiling(left);
    case NODE_ROUND:
        return number_round(left);
    default:
        return number_abs(left);
    }
}

static struct value evaluate_unary(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct value operand = evaluate_in(evaluator, node->operands[0], frame);
    switch (node->kind) {
    case NODE_NOT:
        return value_not(operand);
    case NODE_FIRST:
        return first_of(evaluator, node->type, operand);
    case NODE_SURELY:
        return value_resting_on(value_truth(value_is_true(operand)), operand.estimate);
    case NODE_MATCHES:
        return matches(evaluator, node->regex, operand);
    case NODE_ESTIMATE:
        operand.estimate = node->constant.estimate;
        return operand;
    default:
        return evaluate_arithmetic(node->kind, operand, operand);
    }
}

static struct value is_in(struct value thing, struct value list)
{
    bool is_impossible = thing.presence == VALUE_NONE || (list.count == 0 && !list.missing);
    struct value truth = thing.missing ? value_maybe(thing.missing) : list_holds(list, thing.thing);
    return value_resting_on(is_impossible ? value_resting_on(value_truth(false), list.estimate) : truth,
                            thing.estimate);
}

static struct value evaluate_binary(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    struct value left = evaluate_in(evaluator, node->operands[0], frame);
    struct value right = evaluate_in(evaluator, node->operands[1], frame);
    evaluator->steps_left -=
        node->kind == NODE_MULTIPLY || node->kind == NODE_DIVIDE ? STEPS_OF_PRODUCT : STEPS_OF_COMPARISON;
    switch (node->kind) {
    case NODE_UNDER:
        return number_is_under(left, right);
    case NODE_AT_MOST:
        return number_is_at_most(left, right);
    case NODE_IN:
        evaluator->steps_left -= (long)right.count;
        return is_in(left, right);
    default:
        return evaluate_arithmetic(node->kind, left, right);
    }
}

struct value evaluate_in(struct evaluator *evaluator, const struct node *node, struct frame *frame)
{
    if (--evaluator->steps_left < 0) {
        evaluator_give_up(evaluator, evaluator->out_of_steps);
        return value_absent(node->type);
    }
    switch (node->kind) {
    case NODE_CONSTANT:
    case NODE_NAME:
        return node->constant;
    case NODE_LOCAL:
        return frame->slots[node->slot];
    case NODE_SUBJECT:
        return value_thing(evaluator->subject);
    case NODE_LET:
        return evaluate_let(evaluator, node);
    case NODE_SETTING:
        return evaluator->settings[node->definition->index];
    case NODE_FACT:
    case NODE_MEMORY:
        return evaluate_lookup(evaluator, node, frame);
    case NODE_DEFINITION:
        return evaluate_definition(evaluator, node, frame);
    case NODE_AT_START:
        return evaluate_at_start(evaluator, node->operands[0], frame);
    case NODE_ALWAYS:
        return value_truth(true);
    case NODE_WAS_IN_SETUP:
        return value_truth(evaluator->was_in_setup);
    case NODE_WAS_VIOLATION:
        return value_truth(evaluator->was_violation);
    case NODE_AND:
    case NODE_OR:
        return evaluate_junction(evaluator, node, frame);
    case NODE_IF:
        return evaluate_if(evaluator, node, frame);
    case NODE_EQUALS:
        return evaluate_equals(evaluator, node, frame);
    case NODE_LIST:
        return evaluate_list(evaluator, node, frame);
    case NODE_NOT:
    case NODE_NEGATE:
    case NODE_FLOOR:
    case NODE_CEILING:
    case NODE_ROUND:
    case NODE_ABS:
    case NODE_FIRST:
    case NODE_SURELY:
    case NODE_MATCHES:
    case NODE_ESTIMATE:
        return evaluate_unary(evaluator, node, frame);
    case NODE_UNDER:
    case NODE_AT_MOST:
    case NODE_IN:
    case NODE_ADD:
    case NODE_MULTIPLY:
    case NODE_DIVIDE:
    case NODE_LEAST:
    case NODE_GREATEST:
        return evaluate_binary(evaluator, node, frame);
    default:
        return evaluate_loop(evaluator, node, frame);
    }
}

struct value evaluate_call(struct evaluator *evaluator, const struct definition *definition,
                           const struct value *arguments)
{
    struct node constants[LIMIT_PARAMETERS];
    struct node *operands[LIMIT_PARAMETERS];
    for (size_t i = 0; i < definition->parameter_count; i++) {
        constants[i] = (struct node){NODE_CONSTANT, definition->parameter_types[i], .constant = arguments[i]};
        operands[i] = &constants[i];
    }
    struct node call = {definition_node_kind(definition), definition->type, operands, definition->parameter_count,
                        .definition = definition};
    return evaluate(evaluator, &call);
}
