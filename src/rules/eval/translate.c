/* Turns the tree of a condition into operations. Settings, lets and definitions are written in. */
#include "rules/eval/operation.h"

/* Beyond these, a definition is no longer made to fit each call: all calls share one body. */
enum { MOST_FITTED_NODES = 100000, MOST_OUTER_VARIABLES = MOST_VARIABLES - LIMIT_LOCALS - 1 };

static struct operation_form form_of(const struct translation *translation, enum operation_kind kind, int type)
{
    return (struct operation_form){kind, type, .drops_estimates = translation->drops_estimates};
}

static struct operation *variable(struct evaluator *evaluator, uint32_t number, int type)
{
    return operation_make(evaluator, &(struct operation_form){OPERATION_VARIABLE, type, .variable = number});
}

static struct operation *constant(struct evaluator *evaluator, int type, const struct value *value)
{
    value_word word = WORD_NONE;
    bool fits = type & TYPE_LIST ? value->count == 0 && !value->missing && !value->estimate
                                 : word_of_value(packing_of(evaluator->ruleset->vocabulary, type), value, &word);
    return operation_make(evaluator, fits
                                         ? &(struct operation_form){OPERATION_CONSTANT, type, .number = (uint64_t)word}
                                         : &(struct operation_form){OPERATION_BOXED_CONSTANT, type, .constant = value});
}

/* A node's operands may be NULL, and so may the array. */
static struct operation_form with_operands(const struct translation *translation, enum operation_kind kind,
                                           const struct node *node)
{
    struct operation_form form = form_of(translation, kind, node->type);
    form.count = node->kind == NODE_MATCHES || node->kind == NODE_ESTIMATE ? 1 : node->count;
    form.operands = arena_array(&translation->evaluator->scratch, form.count + 1, sizeof(struct operation *));
    for (size_t i = 0; form.operands && i < form.count; i++)
        form.operands[i] = translate(translation, node->operands[i]);
    return form;
}

/* Of a let or a definition, once for each way in which it is used. */
static struct operation *translate_once(const struct translation *translation, const struct node *body,
                                        size_t parameters)
{
    struct operation *locals[LIMIT_PARAMETERS];
    memcpy((void *)locals, (const void *)translation->locals, sizeof locals);
    struct operation *call = operation_make(translation->evaluator,
                                            &(struct operation_form){OPERATION_CALL,
                                                                     body->type,
                                                                     locals,
                                                                     parameters,
                                                                     translation->next_variable,
                                                                     {body},
                                                                     .is_at_start = translation->is_at_start,
                                                                     .drops_estimates = translation->drops_estimates});
    if (call && !call->body)
        call->body = translate(translation, body);
    return call ? call->body : NULL;
}

static struct translation apart_from(const struct translation *outer)
{
    return (struct translation){outer->evaluator, .is_at_start = outer->is_at_start,
                                .drops_estimates = outer->drops_estimates};
}

struct operation *translate_body(struct evaluator *evaluator, const struct definition *definition, bool is_at_start)
{
    struct translation inner = {evaluator, .is_at_start = is_at_start};
    for (; inner.next_variable < definition->parameter_count; inner.next_variable++)
        inner.locals[inner.next_variable] =
            variable(evaluator, inner.next_variable, definition->parameter_types[inner.next_variable]);
    return translate_once(&inner, definition->body, definition->parameter_count);
}

/* It counts as compiling, so that a huge body with many calls is not gone through for each. Then it says "several". */
static size_t count_uses(struct evaluator *evaluator, const struct node *node, size_t slot)
{
    if (evaluator->compiled_nodes >= MOST_FITTED_NODES)
        return 2;
    evaluator->compiled_nodes++;
    size_t uses = node->kind == NODE_LOCAL && node->slot == slot;
    for (size_t i = 0; i < node->count && uses < 2; i++)
        uses += node->operands[i] ? count_uses(evaluator, node->operands[i], slot) : 0;
    return uses;
}

/* Variables and constants are. So is a list that the definition only loops through, for the two loops may become one. */
static bool is_written_in(struct evaluator *evaluator, const struct operation *argument, const struct node *body,
                          size_t slot)
{
    if (!argument || argument->form.kind <= OPERATION_VARIABLE)
        return argument != NULL;
    const struct node *source =
        body->kind >= NODE_ANY && body->kind <= NODE_NEAREST ? body->operands[LOOP_SOURCE] : NULL;
    return source && source->kind == NODE_LOCAL && source->slot == slot && count_uses(evaluator, body, slot) == 1;
}

/* An argument that is not written in for its parameter is worked out once, into a variable. */
static struct operation *translate_call(const struct translation *translation, const struct node *node)
{
    struct evaluator *evaluator = translation->evaluator;
    struct operation_form bind = with_operands(translation, OPERATION_BIND, node);
    struct translation inner = apart_from(translation);
    if (!bind.operands)
        return NULL;
    bool is_written[LIMIT_PARAMETERS];
    for (size_t i = 0; i < node->count; i++) {
        is_written[i] = is_written_in(evaluator, bind.operands[i], node->definition->body, i);
        while (is_written[i] && (uint64_t)bind.operands[i]->free_variables >> inner.next_variable)
            inner.next_variable++;
    }
    bool is_fitted = inner.next_variable <= MOST_OUTER_VARIABLES && evaluator->compiled_nodes < MOST_FITTED_NODES;
    inner.next_variable = is_fitted ? inner.next_variable : 0;
    bind.count = 0;
    for (size_t i = 0; i < node->count; i++) {
        inner.locals[i] = bind.operands[i];
        if (is_fitted && is_written[i])
            continue;
        bind.number |= (uint64_t)inner.next_variable << 8 * bind.count;
        bind.operands[bind.count++] = inner.locals[i];
        inner.locals[i] = variable(evaluator, inner.next_variable++, node->definition->parameter_types[i]);
    }
    bind.operands[bind.count++] = translate_once(&inner, node->definition->body, node->count);
    return bind.count == 1 ? bind.operands[0] : operation_make(evaluator, &bind);
}

static struct operation *translate_let(const struct translation *translation, const struct node *let)
{
    struct translation inner = apart_from(translation);
    inner.first_variable = inner.next_variable = translation->first_variable;
    return translate_once(&inner, let, 0);
}

static struct operation *both(const struct translation *translation, struct operation *left, struct operation *right)
{
    struct operation_form form = form_of(translation, OPERATION_AND, TYPE_TRUTH);
    form.operands = (struct operation *[]){left, right};
    form.count = 2;
    return operation_junction(translation->evaluator, form);
}

/* Whether a loop over a filtered list can go through that list's own source, and so do without the list. Its variable
 * must not hide one that the loop uses. */
static bool can_fuse(const struct translation *translation, const struct node *node, const struct operation *source)
{
    bool has_parts = node->operands[LOOP_FILTER] || node->operands[LOOP_BODY];
    return translation->drops_estimates && source && source->form.kind == OPERATION_EACH &&
           (!has_parts || source->form.variable == translation->next_variable);
}

static struct operation *translate_loop(const struct translation *translation, const struct node *node)
{
    static const enum operation_kind kinds[] = {
        [NODE_ANY] = OPERATION_ANY,     [NODE_ALL] = OPERATION_ANY,        [NODE_COUNT] = OPERATION_SUM,
        [NODE_EACH] = OPERATION_EACH,   [NODE_SUM] = OPERATION_SUM,        [NODE_MIN] = OPERATION_EXTREME,
        [NODE_MAX] = OPERATION_EXTREME, [NODE_NEAREST] = OPERATION_NEAREST};
    struct evaluator *evaluator = translation->evaluator;
    struct operation *parts[LOOP_PARTS] = {translate(translation, node->operands[LOOP_SOURCE]),
                                           operation_truth(evaluator, true)};
    struct operation_form loop = form_of(translation, kinds[node->kind], node->type);
    loop.operands = parts;
    loop.count = loop.kind <= OPERATION_EACH ? LOOP_BODY : LOOP_PARTS;
    loop.number = node->kind == NODE_COUNT || node->kind == NODE_MAX;
    loop.variable = translation->next_variable;
    if (node->kind == NODE_EACH && !node->operands[LOOP_FILTER])
        return parts[LOOP_SOURCE];
    if (can_fuse(translation, node, parts[LOOP_SOURCE])) {
        const struct operation_form *each = &parts[LOOP_SOURCE]->form;
        loop.variable = each->variable;
        memcpy((void *)parts, (const void *)each->operands, LOOP_BODY * sizeof(struct operation *));
    }
    struct translation inner = *translation;
    inner.locals[node->slot] =
        variable(evaluator, inner.next_variable++, node->operands[LOOP_SOURCE]->type & ~TYPE_LIST);
    if (!inner.locals[node->slot])
        return NULL;
    if (node->operands[LOOP_FILTER])
        parts[LOOP_FILTER] = both(translation, parts[LOOP_FILTER], translate(&inner, node->operands[LOOP_FILTER]));
    parts[LOOP_BODY] =
        node->operands[LOOP_BODY]
            ? translate(&inner, node->operands[LOOP_BODY])
            : operation_make(evaluator, &(struct operation_form){OPERATION_CONSTANT, TYPE_NUMBER, .number = 1});
    if (node->kind != NODE_ALL)
        return operation_make(evaluator, &loop);
    /* "all" is the search for a member that does not satisfy the body. */
    parts[LOOP_FILTER] = both(translation, parts[LOOP_FILTER], operation_not(evaluator, parts[LOOP_BODY]));
    return operation_not(evaluator, operation_make(evaluator, &loop));
}

static struct operation *translate_lookup(const struct translation *translation, const struct node *node)
{
    struct evaluator *evaluator = translation->evaluator;
    struct operation_form form = with_operands(translation, OPERATION_COLUMN, node);
    if (node->kind == NODE_FACT && node->fact->constant)
        return constant(evaluator, node->type, node->fact->constant);
    if (node->kind == NODE_MEMORY) {
        form.column = evaluator->remembered[node->definition->index + node->slot];
    } else if (node->fact->function) {
        form.kind = OPERATION_FACT;
        form.fact = node->fact;
        form.is_at_start = translation->is_at_start;
    } else {
        form.column = store_find_column(evaluator->query.store, node->fact->parameters[0], node->fact->name);
        form.column = form.column && translation->is_at_start ? form.column->at_start : form.column;
    }
    return form.source ? operation_make(evaluator, &form) : NULL;
}

static struct operation *translate_equals(const struct translation *translation, const struct node *node)
{
    struct operation_form form = with_operands(translation, OPERATION_AMONG, node);
    for (size_t i = 1; form.operands && i < form.count; i++) {
        const struct operation *right = form.operands[i];
        if (right && right->form.kind == OPERATION_CONSTANT && right->packing == COLUMN_CHOICE &&
            right->form.number != WORD_NONE)
            form.number |= UINT64_C(1) << right->form.number;
        else
            form.kind = OPERATION_EQUALS;
    }
    return operation_make(translation->evaluator, &form);
}

/* One whose operands are simply those of its node. */
static struct operation *translate_plainly(const struct translation *translation, const struct node *node)
{
    static const enum operation_kind kinds[] = {[NODE_LIST] = OPERATION_LIST,
                                                [NODE_IF] = OPERATION_IF,
                                                [NODE_AND] = OPERATION_AND,
                                                [NODE_OR] = OPERATION_OR,
                                                [NODE_UNDER] = OPERATION_BELOW,
                                                [NODE_AT_MOST] = OPERATION_BELOW,
                                                [NODE_IN] = OPERATION_IN,
                                                [NODE_MATCHES] = OPERATION_MATCHES,
                                                [NODE_FIRST] = OPERATION_FIRST,
                                                [NODE_SURELY] = OPERATION_SURELY,
                                                [NODE_ESTIMATE] = OPERATION_ESTIMATE,
                                                [NODE_WAS_IN_SETUP] = OPERATION_EARLIER_BREACH,
                                                [NODE_WAS_VIOLATION] = OPERATION_EARLIER_BREACH};
    struct operation_form form =
        with_operands(translation, node_is_arithmetic(node->kind) ? OPERATION_ARITHMETIC : kinds[node->kind], node);
    if (form.kind == OPERATION_AND || form.kind == OPERATION_OR)
        return operation_junction(translation->evaluator, form);
    if (form.kind == OPERATION_ESTIMATE && form.drops_estimates)
        return form.operands ? form.operands[0] : NULL;
    form.regex = form.kind == OPERATION_MATCHES ? node->regex : NULL;
    form.number = form.kind == OPERATION_ESTIMATE ? node->constant.estimate
                  : form.kind == OPERATION_BELOW  ? node->kind == NODE_UNDER
                                                  : (uint64_t)node->kind;
    return operation_make(translation->evaluator, &form);
}

static struct operation *translate_at_start(struct translation translation, const struct node *node)
{
    translation.is_at_start = true;
    return translate(&translation, node);
}

struct operation *translate(const struct translation *translation, const struct node *node)
{
    struct evaluator *evaluator = translation->evaluator;
    evaluator->compiled_nodes += evaluator->compiled_nodes < MOST_FITTED_NODES;
    switch (node->kind) {
    case NODE_CONSTANT:
    case NODE_NAME:
        return constant(evaluator, node->type, &node->constant);
    case NODE_SETTING:
        return constant(evaluator, node->type, &evaluator->settings[node->definition->index]);
    case NODE_ALWAYS:
        return operation_truth(evaluator, true);
    case NODE_LOCAL:
        return translation->locals[node->slot]
                   ? translation->locals[node->slot]
                   : variable(evaluator, FIRST_FRAME_VARIABLE + (uint32_t)node->slot, node->type);
    case NODE_SUBJECT:
        return variable(evaluator, 0, node->type);
    case NODE_LET:
        return translate_let(translation, node->let);
    case NODE_AT_START:
        return translate_at_start(*translation, node->operands[0]);
    case NODE_DEFINITION:
        return translate_call(translation, node);
    case NODE_FACT:
    case NODE_MEMORY:
        return translate_lookup(translation, node);
    case NODE_NOT:
        return operation_not(evaluator, translate(translation, node->operands[0]));
    case NODE_EQUALS:
        return translate_equals(translation, node);
    default:
        return node->kind >= NODE_ANY && node->kind <= NODE_NEAREST ? translate_loop(translation, node)
                                                                    : translate_plainly(translation, node);
    }
}
