/* Conditions that come out the same whatever is played. Facts, settings and named truths may be anything,
 * so what is reported holds for every game and for every set that extends this one. */
#include "rules/eval/number.h"
#include "rules/eval/types.h"
#include "rules/lint/lint.h"

/* The search gives up quietly, as a lint may. */
enum { MOST_STEPS = 20000 };

struct constant_folder {
    struct compiler *compiler;
    const struct vocabulary *vocabulary;
    int steps_left;
};

static struct value fold(struct constant_folder *folder, const struct node *node);

static struct value anything(const struct constant_folder *folder, int type)
{
    return value_unknown(folder->vocabulary, type, DOUBT_NO_NUMBER);
}

static bool is_same(struct constant_folder *folder, const struct node *left, const struct node *right)
{
    if (!left || !right)
        return left == right;
    if (--folder->steps_left < 0 || left->kind != right->kind || left->type != right->type ||
        left->count != right->count || left->slot != right->slot || left->fact != right->fact)
        return false;
    if (left->kind == NODE_CONSTANT && left->type != TYPE_TEST)
        return !(left->type & TYPE_LIST) &&
               value_is_true(value_equals(folder->vocabulary, left->type, left->constant, right->constant));
    for (size_t i = 0; i < left->count; i++) {
        if (!is_same(folder, left->operands[i], right->operands[i]))
            return false;
    }
    return true;
}

/* A condition, or its opposite. */
struct claim {
    const struct node *node;
    bool holds;
};

static struct claim claim_of(const struct node *node, bool holds)
{
    for (; node->kind == NODE_NOT; node = node->operands[0])
        holds = !holds;
    return (struct claim){node, holds};
}

static bool is_definite(struct value value)
{
    return !value.missing && value.presence == VALUE_PRESENT;
}

/* "x is a" and "x is one of (b, c)" */
static bool differ_in_value(struct constant_folder *folder, const struct node *left, const struct node *right)
{
    if (left->kind != NODE_EQUALS || right->kind != NODE_EQUALS ||
        !is_same(folder, left->operands[0], right->operands[0]))
        return false;
    for (size_t i = 1; i < left->count; i++) {
        for (size_t j = 1; j < right->count; j++) {
            struct value one = fold(folder, left->operands[i]);
            struct value other = fold(folder, right->operands[j]);
            if (!is_definite(one) || !is_definite(other) ||
                !value_is_false(value_equals(folder->vocabulary, left->operands[0]->type, one, other)))
                return false;
        }
    }
    return true;
}

static bool is_order(const struct node *node)
{
    return node->kind == NODE_UNDER || node->kind == NODE_AT_MOST;
}

/* "low is under x" and "x is under high", with no room between. */
static bool leave_no_room(struct constant_folder *folder, const struct node *lower, const struct node *upper)
{
    if (!is_order(lower) || !is_order(upper) || !is_same(folder, lower->operands[1], upper->operands[0]))
        return false;
    bool is_strict = lower->kind == NODE_UNDER || upper->kind == NODE_UNDER;
    if (is_same(folder, lower->operands[0], upper->operands[1]))
        return is_strict;
    return value_is_false((is_strict ? number_is_under : number_is_at_most)(fold(folder, lower->operands[0]),
                                                                            fold(folder, upper->operands[1])));
}

static bool contradict(struct constant_folder *folder, struct claim left, struct claim right)
{
    if (left.holds != right.holds)
        return is_same(folder, left.node, right.node);
    return left.holds && (differ_in_value(folder, left.node, right.node) ||
                          leave_no_room(folder, left.node, right.node) || leave_no_room(folder, right.node, left.node));
}

/* An "or" always holds if the opposites of two of its parts cannot hold together. */
static struct value fold_junction(struct constant_folder *folder, const struct node *node)
{
    bool is_and = node->kind == NODE_AND;
    struct value result = value_truth(is_and);
    for (size_t i = 0; i < node->count; i++)
        result = (is_and ? value_and : value_or)(result, fold(folder, node->operands[i]));
    for (size_t i = 0; i < node->count; i++) {
        for (size_t j = 0; j < i && --folder->steps_left > 0; j++) {
            if (contradict(folder, claim_of(node->operands[i], is_and), claim_of(node->operands[j], is_and)))
                return value_truth(!is_and);
        }
    }
    return result;
}

static struct value fold_equals(struct constant_folder *folder, const struct node *node)
{
    struct value left = fold(folder, node->operands[0]);
    struct value result = value_truth(false);
    for (size_t i = 1; i < node->count; i++) {
        if (is_same(folder, node->operands[0], node->operands[i]))
            return value_truth(true);
        struct value right = fold(folder, node->operands[i]);
        result = value_or(result, value_equals(folder->vocabulary, node->operands[0]->type, left, right));
    }
    return result;
}

static struct value fold_if(struct constant_folder *folder, const struct node *node)
{
    struct value last = fold(folder, node->operands[node->count - 1]);
    for (size_t i = 1; i < node->count; i += 2) {
        if (node->type != TYPE_TRUTH || last.missing ||
            !value_is_true(value_equals(folder->vocabulary, TYPE_TRUTH, last, fold(folder, node->operands[i]))))
            return anything(folder, node->type);
    }
    return last;
}

static struct value fold_binary(struct constant_folder *folder, const struct node *node)
{
    struct value left = fold(folder, node->operands[0]);
    struct value right = fold(folder, node->operands[1]);
    if (!is_order(node))
        return number_arithmetic(node->kind, left, right);
    if (is_same(folder, node->operands[0], node->operands[1]))
        return value_truth(node->kind == NODE_AT_MOST);
    return (node->kind == NODE_UNDER ? number_is_under : number_is_at_most)(left, right);
}

static struct value fold(struct constant_folder *folder, const struct node *node)
{
    if (--folder->steps_left < 0)
        return anything(folder, node->type);
    switch (node->kind) {
    case NODE_CONSTANT:
        return node->constant;
    case NODE_LET:
        /* A truth that is set in a <let> is a switch for a pattern. */
        return node->type == TYPE_TRUTH ? anything(folder, node->type) : fold(folder, node->let);
    case NODE_AND:
    case NODE_OR:
        return fold_junction(folder, node);
    case NODE_NOT:
        return value_not(fold(folder, node->operands[0]));
    case NODE_NEGATE:
        return number_negate(fold(folder, node->operands[0]));
    case NODE_EQUALS:
        return fold_equals(folder, node);
    case NODE_IF:
        return fold_if(folder, node);
    case NODE_COUNT:
        return value_range(0, INT32_MAX, DOUBT_NO_NUMBER);
    case NODE_UNDER:
    case NODE_AT_MOST:
    case NODE_ADD:
    case NODE_MULTIPLY:
    case NODE_DIVIDE:
        return fold_binary(folder, node);
    default:
        return anything(folder, node->type);
    }
}

static bool holds_condition(const struct node *node, size_t operand)
{
    if (node->kind == NODE_IF)
        return operand % 2 == 0 && operand + 1 < node->count;
    return node->kind == NODE_AND || node->kind == NODE_OR || node->kind == NODE_NOT ||
           (node->kind >= NODE_ANY && node->kind <= NODE_NEAREST);
}

static void warn(struct compiler *compiler, const struct node *node, bool is_true)
{
    const char *hint = N_("check its numbers, its names, and whether \"and\" and \"or\" are the right way round");
    if (node->kind == NODE_CONSTANT)
        hint = is_true ? N_("give a real condition; if every case is meant, write \"always\"")
                       : N_("give a real condition; to switch a rule off, use <disable> or a <setting>");
    compiler_warn(compiler, xml_text_from(*node->text, node->end > 0 ? node->start : node->offset), MSG_MARKED(hint),
                  is_true ? MSG("this condition is always true") : MSG("this condition is always false"));
}

/* Reports the innermost constant parts, as they are the cause. Gives whether there was one. */
static bool search(struct constant_folder *folder, const struct node *node, bool is_condition)
{
    bool is_found = false;
    if (!node || errors_are_full(folder->compiler->warnings))
        return false;
    /* The "not" of "is not" belongs to its comparison. */
    const struct node *inner = node->kind == NODE_NOT && node->operands[0]->end == 0 ? node->operands[0] : node;
    for (size_t i = 0; i < inner->count; i++)
        is_found = search(folder, inner->operands[i], holds_condition(inner, i)) || is_found;
    if (is_found || node->type != TYPE_TRUTH || (node->kind == NODE_CONSTANT && !is_condition))
        return is_found;
    struct value value = fold(folder, node);
    if (!value.missing)
        warn(folder->compiler, node, value_is_true(value));
    return !value.missing;
}

void lint_constant(struct compiler *compiler, const struct node *node, bool is_condition)
{
    struct constant_folder folder = {compiler, compiler->ruleset->vocabulary, MOST_STEPS};
    if (compiler->warnings && node && node->text->source == compiler->ruleset->top->root->tag.source)
        search(&folder, node, is_condition);
}
