/* Comparisons, arithmetic, and what else makes one value of one or two. */
#include "base/text/regex.h"
#include "rules/eval/number.h"
#include "rules/eval/operation.h"

/* A step stands for about the same time, whatever it is spent on. */
enum {
    STEPS_OF_COMPARISON = 4,
    STEPS_OF_PRODUCT = 24,
    STEPS_OF_LETTER = 2,
    FIRST_MATCH_STEPS = 32,
    MATCH_STEP_FACTOR = 5
};

/* `word` is that of the operand `place`. Those before it surely differ from the first. */
static NEVER_INLINE value_word compare_values(struct evaluator *evaluator, const struct operation *operation,
                                              value_word first, size_t place, value_word word)
{
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    struct operation *const *operands = operation->form.operands;
    int type = operands[0]->form.type;
    struct value left = unpack(evaluator, operands[0], first);
    struct value result = value_truth(false);
    uint64_t covered = 0;
    for (size_t i = place; i < operation->form.count && !(value_is_true(result) && !result.estimate); i++) {
        struct value right = i == place ? unpack(evaluator, operands[i], word) : operand_value(evaluator, operation, i);
        bool has_letters = type == TYPE_TEXT && right.presence == VALUE_PRESENT && !right.missing;
        if (!pay(evaluator, STEPS_OF_COMPARISON + (has_letters ? STEPS_OF_LETTER * (long)strlen(right.text) : 0)))
            return false;
        struct value equal = value_equals(vocabulary, type, left, right);
        result = i == 1 ? equal : value_or(result, equal);
        covered |= right.missing || right.estimate || right.presence != VALUE_PRESENT ? 0 : right.choices;
    }
    /* "Good or disordered" is surely one of (good, disordered), though it is surely neither. */
    if (left.missing && left.presence == VALUE_PRESENT && type_is_choice(vocabulary, type) &&
        !(left.choices & ~covered))
        result = value_resting_on(value_truth(true), left.estimate);
    return pack(evaluator, operation, result);
}

static value_word run_equals(struct evaluator *evaluator, struct operation *operation)
{
    value_word left = run_operand(evaluator, operation, 0);
    for (size_t i = 1; i < operation->form.count; i++) {
        value_word right = run_operand(evaluator, operation, i);
        if (word_is_boxed(left) || word_is_boxed(right))
            return compare_values(evaluator, operation, left, i, right);
        if (left == right)
            return true;
    }
    return false;
}

static value_word run_equals_one(struct evaluator *evaluator, struct operation *operation)
{
    value_word left = run_operand(evaluator, operation, 0);
    value_word right = run_operand(evaluator, operation, 1);
    return word_is_boxed(left) || word_is_boxed(right) ? compare_values(evaluator, operation, left, 1, right)
                                                       : left == right;
}

static value_word run_among(struct evaluator *evaluator, struct operation *operation)
{
    value_word choice = run_operand(evaluator, operation, 0);
    if (word_is_plain(choice))
        return (value_word)(operation->form.number >> choice & 1);
    return choice == WORD_NONE ? false
                               : compare_values(evaluator, operation, choice, 1, run_operand(evaluator, operation, 1));
}

static NEVER_INLINE value_word order_values(struct evaluator *evaluator, const struct operation *operation,
                                            value_word left, value_word right)
{
    struct value low = unpack(evaluator, operation->form.operands[0], left);
    struct value high = unpack(evaluator, operation->form.operands[1], right);
    evaluator->effort.steps_left -= STEPS_OF_COMPARISON;
    return pack(evaluator, operation, (operation->form.number ? number_is_under : number_is_at_most)(low, high));
}

static value_word run_below(struct evaluator *evaluator, struct operation *operation)
{
    value_word right = run_operand(evaluator, operation, 1);
    if (right == WORD_NONE && operation->form.drops_estimates)
        return false;
    value_word left = run_operand(evaluator, operation, 0);
    if (word_is_boxed(left) || word_is_boxed(right))
        return order_values(evaluator, operation, left, right);
    return right != WORD_NONE && left + (value_word)operation->form.number <= right;
}

/* WORD_NONE, if it takes fractions to tell. */
static int64_t reckon(enum node_kind kind, int64_t left, int64_t right)
{
    switch (kind) {
    case NODE_ADD:
        return left + right;
    case NODE_NEGATE:
        return -left;
    case NODE_MULTIPLY:
        return left * right;
    default:
        return WORD_NONE;
    }
}

static value_word run_arithmetic(struct evaluator *evaluator, struct operation *operation)
{
    enum node_kind kind = (enum node_kind)operation->form.number;
    size_t last = operation->form.count - 1;
    value_word left = run_operand(evaluator, operation, 0);
    value_word right = last > 0 ? run_operand(evaluator, operation, last) : left;
    evaluator->effort.steps_left -= kind == NODE_MULTIPLY || kind == NODE_DIVIDE ? STEPS_OF_PRODUCT : (long)last;
    int64_t whole = word_is_plain(left) && word_is_plain(right) ? reckon(kind, left, right) : WORD_NONE;
    if (whole < WORD_NONE && whole > -WORD_NONE)
        return (value_word)whole;
    return pack(evaluator, operation,
                number_arithmetic(kind, unpack(evaluator, operation->form.operands[0], left),
                                  unpack(evaluator, operation->form.operands[last], right)));
}

static value_word run_surely(struct evaluator *evaluator, struct operation *operation)
{
    value_word word = run_operand(evaluator, operation, 0);
    if (word_is_plain(word))
        return word;
    struct value truth = unpack(evaluator, operation, word);
    return pack(evaluator, operation, value_resting_on(value_truth(value_is_true(truth)), truth.estimate));
}

static value_word run_estimate(struct evaluator *evaluator, struct operation *operation)
{
    struct value value = operand_value(evaluator, operation, 0);
    value.estimate = (doubt)operation->form.number;
    return pack(evaluator, operation, value);
}

/* PCRE2 does not tell how many steps it took, so it gets ever more, and the rule pays for each attempt. Its
 * limit holds for each place in the text at which a match may start. */
static enum regex_result match_at_cost(struct evaluator *evaluator, const struct regex *regex, const char *text)
{
    struct effort *effort = &evaluator->effort;
    enum regex_result result = REGEX_GAVE_UP;
    long places = (long)strlen(text) + 1;
    for (long steps = FIRST_MATCH_STEPS; result == REGEX_GAVE_UP && steps <= LIMIT_MATCH_STEPS;
         steps *= MATCH_STEP_FACTOR) {
        long places_paid = steps == FIRST_MATCH_STEPS ? 1 + places / FIRST_MATCH_STEPS : places;
        if (effort->steps_left / steps < places_paid) {
            evaluator_give_up(evaluator, effort->out_of_steps);
            break;
        }
        effort->steps_left -= steps * places_paid;
        result = regex_test_within(regex, text, (uint32_t)steps);
    }
    return result;
}

static value_word run_matches(struct evaluator *evaluator, struct operation *operation)
{
    static const struct message too_slow = {N_("a pattern in it takes too long to match")};
    struct value text = operand_value(evaluator, operation, 0);
    if (text.missing)
        return pack(evaluator, operation, value_maybe(text.missing));
    enum regex_result result =
        text.presence == VALUE_NONE ? REGEX_DIFFERS : match_at_cost(evaluator, operation->form.regex, text.text);
    if (result == REGEX_GAVE_UP)
        evaluator_give_up(evaluator, &too_slow);
    return pack(evaluator, operation, value_resting_on(value_truth(result == REGEX_MATCHES), text.estimate));
}

operation_function *function_of_comparison(const struct operation *operation)
{
    static operation_function *const functions[] = {
        [OPERATION_EQUALS] = run_equals,         [OPERATION_AMONG] = run_among,   [OPERATION_BELOW] = run_below,
        [OPERATION_ARITHMETIC] = run_arithmetic, [OPERATION_SURELY] = run_surely, [OPERATION_ESTIMATE] = run_estimate,
        [OPERATION_MATCHES] = run_matches,
    };
    return operation->form.kind == OPERATION_EQUALS && operation->form.count == 2 ? run_equals_one
                                                                                  : functions[operation->form.kind];
}
