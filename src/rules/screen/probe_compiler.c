/* Turns the conditions of a check or an update into probes. Definitions and lets are written out, with the probes of
 * their arguments in place of their parameters. */
#include "rules/eval/types.h"
#include "rules/screen/probe.h"

struct context {
    struct screen *screen;
    struct probe *subject; /* NULL if there is none */
    struct probe *locals[LIMIT_LOCALS];
    uint32_t next_variable; /* above all that the locals use */
    bool is_at_start;
    bool minds_estimates; /* they decide no finding, but are remembered */
};

static struct probe *compile(const struct context *context, const struct node *node);

static enum form form_of(const struct screen *screen, int type)
{
    if (type & TYPE_LIST)
        return FORM_LIST;
    if (type >= TYPE_FIRST_GAME)
        return type_is_choice(screen->evaluator.ruleset->vocabulary, type) ? FORM_CHOICE : FORM_THING;
    return type == TYPE_TRUTH  ? FORM_TRUTH
           : type == TYPE_TEXT ? FORM_TEXT
           : type == TYPE_TEST ? FORM_TEST
                               : FORM_NUMBER;
}

static struct probe *make(struct screen *screen, enum operation operation, enum form form, struct probe **operands,
                          size_t count)
{
    return probe_make(screen,
                      &(struct probe){.operation = operation, .form = form, .operands = operands, .count = count});
}

static struct probe *join(struct screen *screen, enum operation operation, struct probe *left, struct probe *right)
{
    return probe_junction(screen, operation, (struct probe *[]){left, right}, 2);
}

static struct probe *truth(struct screen *screen, bool holds)
{
    return probe_constant(screen, FORM_TRUTH, plain_number(holds));
}

/* The type keeps the notes on units apart from those on hexes. */
static struct probe *variable(struct screen *screen, uint32_t number, int type)
{
    if (number >= MOST_VARIABLES)
        return NULL;
    return probe_make(
        screen,
        &(struct probe){.operation = PROBE_VARIABLE, .form = FORM_THING, .constant = {type}, .variable = number});
}

static struct probe *constant(struct screen *screen, int type, const struct value *value)
{
    enum form form = form_of(screen, type);
    if (form == FORM_LIST && value->count > 0)
        return NULL;
    screen->reliance = 0;
    union plain plain = plain_of(screen, form, value);
    return screen->reliance ? make(screen, PROBE_GUESS, form, NULL, 0) : probe_constant(screen, form, plain);
}

/* NULL when memory runs out; each member may be NULL as well. */
static struct probe **compile_operands(const struct context *context, const struct node *node)
{
    struct probe **operands = arena_array(&context->screen->scratch, node->count, sizeof(struct probe *));
    for (size_t i = 0; operands && i < node->count; i++)
        operands[i] = compile(context, node->operands[i]);
    return operands;
}

static struct probe *compile_definition(const struct context *context, const struct node *node)
{
    struct context inner = {context->screen, .is_at_start = context->is_at_start,
                            .minds_estimates = context->minds_estimates};
    for (size_t i = 0; i < node->count; i++) {
        if (!(inner.locals[i] = compile(context, node->operands[i])))
            return NULL;
        while ((uint64_t)inner.locals[i]->free_variables >> inner.next_variable)
            inner.next_variable++;
    }
    return compile(&inner, node->definition->body);
}

static struct probe *compile_apart(struct context context, const struct node *node)
{
    if (node->kind == NODE_AT_START) {
        context.is_at_start = true;
        return compile(&context, node->operands[0]);
    }
    context.next_variable = context.subject ? 1 : 0;
    return compile(&context, node->let);
}

static struct probe *make_any(const struct context *context, struct probe loop)
{
    struct probe *source = loop.operands[LOOP_SOURCE];
    struct probe *filter = loop.operands[LOOP_FILTER];
    loop.operation = PROBE_ANY;
    loop.form = FORM_TRUTH;
    loop.count = LOOP_BODY;
    /* Whether a filtered list has a member shows without the list. */
    if (source && source->operation == PROBE_EACH && filter == truth(context->screen, true) &&
        !context->minds_estimates) {
        loop.operands = source->operands;
        loop.variable = source->variable;
    }
    return probe_make(context->screen, &loop);
}

static struct probe *compile_loop(const struct context *context, const struct node *node)
{
    struct screen *screen = context->screen;
    struct context inner = *context;
    const struct node *filter = node->operands[LOOP_FILTER];
    const struct node *body = node->operands[LOOP_BODY];
    inner.locals[node->slot] = variable(screen, inner.next_variable++, node->operands[LOOP_SOURCE]->type & ~TYPE_LIST);
    if (!inner.locals[node->slot])
        return NULL;
    struct probe *parts[LOOP_PARTS] = {compile(context, node->operands[LOOP_SOURCE])};
    parts[LOOP_FILTER] = filter ? compile(&inner, filter) : truth(screen, true);
    parts[LOOP_BODY] = body ? compile(&inner, body) : probe_constant(screen, FORM_NUMBER, plain_number(1));
    struct probe loop = {.operands = parts,
                         .count = LOOP_PARTS,
                         .form = form_of(screen, node->type),
                         .variable = context->next_variable};
    switch (node->kind) {
    case NODE_ANY:
        return make_any(context, loop);
    case NODE_ALL:
        parts[LOOP_FILTER] = join(screen, PROBE_AND, parts[LOOP_FILTER], probe_not(screen, parts[LOOP_BODY]));
        return probe_not(screen, make_any(context, loop));
    case NODE_EACH:
        loop.operation = PROBE_EACH;
        loop.count = LOOP_BODY;
        break;
    case NODE_MIN:
    case NODE_MAX:
        loop.operation = PROBE_EXTREME;
        loop.constant.number = node->kind == NODE_MIN ? 1 : -1;
        break;
    default:
        loop.operation = node->kind == NODE_NEAREST ? PROBE_NEAREST : PROBE_SUM;
        break;
    }
    return probe_make(screen, &loop);
}

/* "a is one of (b, c)" is "a is b or a is c", but the constant choices are tried at one go. */
static struct probe *make_equals(struct screen *screen, struct probe **operands, size_t count)
{
    struct probe *left = operands[0];
    if (!left)
        return NULL;
    enum operation same = left->form == FORM_CHOICE ? PROBE_SAME_CHOICE
                          : left->form == FORM_TEXT ? PROBE_SAME_TEXT
                                                    : PROBE_SAME;
    int64_t choices = 0;
    size_t tests = 0;
    for (size_t i = 1; i < count; i++) {
        if (same == PROBE_SAME_CHOICE && operands[i] && operands[i]->operation == PROBE_CONSTANT)
            choices |= operands[i]->constant.number;
        else
            operands[tests++] = make(screen, same, FORM_TRUTH, (struct probe *[]){left, operands[i]}, 2);
    }
    if (tests < count - 1)
        operands[tests++] =
            make(screen, same, FORM_TRUTH,
                 (struct probe *[]){left, probe_constant(screen, FORM_CHOICE, plain_number(choices))}, 2);
    return probe_junction(screen, PROBE_OR, operands, tests);
}

static struct probe *compile_operation(const struct context *context, const struct node *node)
{
    struct screen *screen = context->screen;
    struct probe wanted = {
        .operands = compile_operands(context, node), .count = node->count, .form = form_of(screen, node->type)};
    if (!wanted.operands)
        return NULL;
    switch (node->kind) {
    case NODE_AND:
    case NODE_OR:
        return probe_junction(screen, node->kind == NODE_AND ? PROBE_AND : PROBE_OR, wanted.operands, node->count);
    case NODE_NOT:
        return probe_not(screen, wanted.operands[0]);
    case NODE_EQUALS:
        return make_equals(screen, wanted.operands, node->count);
    case NODE_SURELY:
        return wanted.operands[0];
    case NODE_ESTIMATE:
        return make(screen, PROBE_ESTIMATE, wanted.form, wanted.operands, 1);
    case NODE_IF:
        return node->count % 2 == 1 ? make(screen, PROBE_IF, wanted.form, wanted.operands, node->count) : NULL;
    case NODE_FIRST:
        return make(screen, PROBE_FIRST, wanted.form, wanted.operands, 1);
    case NODE_IN:
    case NODE_LIST:
        return make(screen, node->kind == NODE_IN ? PROBE_IN : PROBE_LIST, wanted.form, wanted.operands, node->count);
    case NODE_FACT:
        wanted.operation = PROBE_FACT;
        wanted.fact = node->fact;
        wanted.is_at_start = context->is_at_start;
        return probe_make(screen, &wanted);
    case NODE_MEMORY:
        wanted.operation = PROBE_MEMORY;
        wanted.memory = node->definition;
        return probe_make(screen, &wanted);
    case NODE_UNDER:
    case NODE_AT_MOST:
        wanted.operation = PROBE_BELOW;
        wanted.constant.number = node->kind == NODE_UNDER;
        return probe_make(screen, &wanted);
    default:
        wanted.operation = node_is_arithmetic(node->kind) ? PROBE_ARITHMETIC : PROBE_GUESS;
        wanted.constant.number = node->kind;
        return probe_make(screen, &wanted);
    }
}

static struct probe *compile(const struct context *context, const struct node *node)
{
    struct screen *screen = context->screen;
    if (++screen->compiled_nodes > MOST_COMPILED_NODES)
        return NULL;
    switch (node->kind) {
    case NODE_CONSTANT:
        return constant(screen, node->type, &node->constant);
    case NODE_SETTING:
        return constant(screen, node->type, &screen->evaluator.settings[node->definition->index]);
    case NODE_ALWAYS:
        return truth(screen, true);
    case NODE_LOCAL:
        return context->locals[node->slot];
    case NODE_SUBJECT:
        return context->subject;
    case NODE_LET:
    case NODE_AT_START:
        return compile_apart(*context, node);
    case NODE_DEFINITION:
        return compile_definition(context, node);
    default:
        return node->kind >= NODE_ANY && node->kind <= NODE_NEAREST ? compile_loop(context, node)
                                                                    : compile_operation(context, node);
    }
}

/* Excuses only soften a finding. */
static struct probe *compile_clauses(const struct context *context, const struct check *check)
{
    struct probe *applies = truth(context->screen, true);
    struct probe *is_found = truth(context->screen, false);
    for (size_t i = 0; i < check->clause_count; i++) {
        const struct clause *clause = &check->clauses[i];
        if (clause->kind == CLAUSE_WHEN)
            applies = join(context->screen, PROBE_AND, applies, compile(context, clause->condition));
        else if (clause->kind == CLAUSE_VIOLATION || clause->kind == CLAUSE_REVIEW)
            is_found = join(context->screen, PROBE_OR, is_found, compile(context, clause->condition));
    }
    return join(context->screen, PROBE_AND, applies, is_found);
}

static struct probe *compile_change(const struct context *context, struct screening *screening)
{
    struct screen *screen = context->screen;
    struct probe *subject = context->subject;
    struct probe recall = {.operation = PROBE_MEMORY,
                           .form = form_of(screen, screening->memory->type),
                           .memory = screening->memory,
                           .operands = &subject,
                           .count = subject ? 1 : 0};
    if (recall.form == FORM_LIST)
        return NULL;
    struct probe *values[] = {compile(context, screening->update->value), probe_make(screen, &recall)};
    screening->value = recall.form == FORM_TRUTH || recall.form == FORM_NUMBER ? values[0] : NULL;
    return make(screen, PROBE_DIFFERENT, FORM_TRUTH, values, COUNT_OF(values));
}

void probe_compile(struct screen *screen, struct screening *screening)
{
    const struct node *subjects = screening->check ? screening->check->subjects : screening->update->subjects;
    struct context outside = {screen, .minds_estimates = !screening->check};
    struct context inside = outside;
    if (subjects && !(inside.subject = variable(screen, inside.next_variable++, subjects->type & ~TYPE_LIST)))
        return;
    screening->of_all = screening->of_subject =
        screening->check ? compile_clauses(&inside, screening->check) : compile_change(&inside, screening);
    if (!subjects)
        return;
    const struct node *filter = subjects->operands[LOOP_FILTER];
    struct probe *parts[LOOP_BODY] = {compile(&outside, subjects->operands[LOOP_SOURCE])};
    inside.locals[subjects->slot] = inside.subject;
    parts[LOOP_FILTER] =
        join(screen, PROBE_AND, filter ? compile(&inside, filter) : truth(screen, true), screening->of_subject);
    screening->subjects = screening->update && !filter ? parts[LOOP_SOURCE] : NULL;
    screening->of_all = make_any(&outside, (struct probe){.operands = parts});
}
