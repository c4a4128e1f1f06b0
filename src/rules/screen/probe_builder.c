/* Makes probes: one for all that are alike, and junctions in the order that is quickest to work out. */
#include "rules/screen/probe.h"

#include <string.h>

enum { MOST_HEIGHT = 2 * LIMIT_NESTING, MOST_HEIGHT_TO_OVERTAKE = 6 };

static uint64_t hash_of(const struct probe *probe)
{
    const uint64_t factor = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = (uint64_t)probe->constant.number + (uintptr_t)probe->fact + (uintptr_t)probe->memory;
    hash = hash * factor + (probe->operation << 12 | probe->form << 8 | probe->variable << 1 | probe->is_at_start);
    for (size_t i = 0; i < probe->count; i++)
        hash = (hash ^ hash >> 29) * factor + (uintptr_t)probe->operands[i];
    return hash;
}

static bool are_alike(const struct probe *left, const struct probe *right)
{
    return left->operation == right->operation && left->form == right->form &&
           left->constant.number == right->constant.number && left->fact == right->fact &&
           left->memory == right->memory && left->variable == right->variable &&
           left->is_at_start == right->is_at_start && left->count == right->count &&
           (left->count == 0 || memcmp(left->operands, right->operands, left->count * sizeof(struct probe *)) == 0);
}

static enum stability own_stability(const struct probe *probe)
{
    if (probe->operation == PROBE_FACT)
        return probe->is_at_start && probe->fact->stability > STABLE_PHASE ? STABLE_PHASE : probe->fact->stability;
    return probe->operation == PROBE_MEMORY ? STABLE_STRENGTH : STABILITY_COUNT;
}

static uint32_t own_reliance(const struct probe *probe)
{
    if (probe->operation == PROBE_MEMORY)
        return RELIES_ON_MEMORY * memory_bit(probe->memory);
    bool applies_test = probe->fact && probe->fact->test_parameters[0];
    return applies_test ? RELIES_ON_ALL & ~RELIES_ON_DOUBT : (uint32_t)RELIES_ON_MOMENT << own_stability(probe);
}

static void derive(struct probe *probe)
{
    bool may_stop_early = probe->operation == PROBE_AND || probe->operation == PROBE_OR || probe->operation == PROBE_IF;
    probe->run = probe_function_of(probe);
    probe->key = NO_VARIABLE;
    probe->stability = own_stability(probe);
    probe->reliance = own_reliance(probe);
    probe->free_variables = probe->operation == PROBE_VARIABLE ? UINT32_C(1) << probe->variable : 0;
    for (size_t i = 0; i < probe->count; i++) {
        const struct probe *operand = probe->operands[i];
        bool is_in_loop = probe->operation >= PROBE_ANY && i != LOOP_SOURCE;
        probe->free_variables |= operand->free_variables & ~((uint32_t)is_in_loop << probe->variable);
        if (operand->stability < probe->stability && (i == 0 || !may_stop_early))
            probe->stability = operand->stability;
        if (operand->height >= probe->height)
            probe->height = operand->height + 1;
    }
}

struct probe *probe_make(struct screen *screen, const struct probe *wanted)
{
    for (size_t i = 0; i < wanted->count; i++) {
        if (!wanted->operands[i] || wanted->operands[i]->height == MOST_HEIGHT)
            return NULL;
    }
    uint64_t hash = hash_of(wanted);
    struct probe *probe = table_find_number(&screen->probes, hash);
    if (probe && are_alike(probe, wanted))
        return probe;
    size_t operand_bytes = wanted->count * sizeof(struct probe *);
    probe = arena_alloc(screen->arena, sizeof *probe + operand_bytes);
    if (!probe || !table_put_number(&screen->probes, screen->arena, hash, probe))
        return NULL;
    *probe = *wanted;
    probe->operands = wanted->count > 0 ? memcpy(probe + 1, wanted->operands, operand_bytes) : NULL;
    derive(probe);
    return probe;
}

struct probe *probe_constant(struct screen *screen, enum form form, union plain constant)
{
    return probe_make(screen, &(struct probe){.operation = PROBE_CONSTANT, .form = form, .constant = constant});
}

static struct probe *make_truth(struct screen *screen, enum operation operation, struct probe **operands, size_t count)
{
    return probe_make(screen, &(struct probe){.operation = operation, .operands = operands, .count = count});
}

struct probe *probe_not(struct screen *screen, struct probe *operand)
{
    if (operand && operand->operation == PROBE_NOT)
        return operand->operands[0];
    if (operand && operand->operation == PROBE_CONSTANT)
        return probe_constant(screen, FORM_TRUTH, plain_number(!operand->constant.number));
    if (operand && (operand->operation == PROBE_SAME || operand->operation == PROBE_DIFFERENT))
        return make_truth(screen, operand->operation == PROBE_SAME ? PROBE_DIFFERENT : PROBE_SAME, operand->operands,
                          2);
    return make_truth(screen, PROBE_NOT, &operand, 1);
}

struct junction {
    struct screen *screen;
    enum operation operation;
    struct probe **operands;
    size_t count;
    bool is_decided; /* by a constant */
    bool has_failed;
};

static void append(struct junction *junction, struct probe *operand)
{
    struct screen *screen = junction->screen;
    junction->has_failed = junction->has_failed || !operand || ++screen->compiled_nodes > MOST_COMPILED_NODES ||
                           !ARENA_APPEND(&screen->scratch, junction->operands, junction->count, operand);
}

static void gather(struct junction *junction, struct probe *operand)
{
    if (operand && operand->operation == PROBE_CONSTANT) {
        junction->is_decided |= (operand->constant.number != 0) == (junction->operation == PROBE_OR);
    } else if (operand && operand->operation == junction->operation) {
        for (size_t i = 0; i < operand->count && !junction->has_failed; i++)
            gather(junction, operand->operands[i]);
    } else {
        append(junction, operand);
    }
}

static struct probe *finish(const struct junction *junction)
{
    if (junction->has_failed)
        return NULL;
    if (junction->is_decided || junction->count == 0)
        return probe_constant(junction->screen, FORM_TRUTH,
                              plain_number(junction->is_decided == (junction->operation == PROBE_OR)));
    return junction->count == 1
               ? junction->operands[0]
               : make_truth(junction->screen, junction->operation, junction->operands, junction->count);
}

/* Moves the stable operands that have just these variables into a junction of their own, which can keep notes. One
 * that may be costly stays behind whatever guards it. */
static void group_stable(struct junction *all, uint32_t variables, struct junction *sorted)
{
    struct junction group = {all->screen, all->operation};
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        struct probe *operand = all->operands[i];
        if (operand->stability > STABLE_MOMENT && operand->free_variables == variables &&
            (kept == 0 || operand->height <= MOST_HEIGHT_TO_OVERTAKE))
            append(&group, operand);
        else
            all->operands[kept++] = operand;
    }
    all->count = kept;
    if (group.count > 0 || group.has_failed)
        append(sorted, finish(&group));
}

/* Loops are left alone, since they may bind a variable of `by`. */
static struct probe *replace(struct screen *screen, struct probe *probe, const struct probe *variable, struct probe *by)
{
    if (probe == variable)
        return by;
    if (!(probe->free_variables & variable->free_variables) || probe->operation >= PROBE_ANY)
        return probe;
    struct probe wanted = {.operands = arena_array(&screen->scratch, probe->count, sizeof(struct probe *)),
                           probe->count,
                           probe->operation,
                           probe->form,
                           probe->constant,
                           probe->fact,
                           probe->memory,
                           probe->variable,
                           probe->is_at_start};
    if (!wanted.operands || ++screen->compiled_nodes > MOST_COMPILED_NODES)
        return NULL;
    for (size_t i = 0; i < probe->count; i++)
        wanted.operands[i] = replace(screen, probe->operands[i], variable, by);
    return probe_make(screen, &wanted);
}

/* In "step.to is hex and not crossable(step.from, hex)", the second part can do with one variable, and so keep notes. */
static void use_equation(struct junction *all, const struct probe *equation)
{
    struct probe *term = equation->operands[0];
    const struct probe *variable = equation->operands[1];
    for (size_t i = 0; i < all->count && variable->operation == PROBE_VARIABLE; i++) {
        struct probe *operand = all->operands[i];
        if (!term || operand == equation || operand->free_variables != equation->free_variables)
            continue;
        struct probe *simpler = replace(all->screen, operand, variable, term);
        if (simpler && simpler->free_variables == term->free_variables && simpler->stability > STABLE_MOMENT)
            all->operands[i] = simpler;
    }
}

struct probe *probe_junction(struct screen *screen, enum operation operation, struct probe **operands, size_t count)
{
    struct junction all = {screen, operation};
    for (size_t i = 0; i < count; i++)
        gather(&all, operands[i]);
    uint32_t variables = 0;
    for (size_t i = 0; i < all.count; i++) {
        variables |= all.operands[i]->free_variables;
        if (operation == PROBE_AND && all.operands[i]->operation == PROBE_SAME)
            use_equation(&all, all.operands[i]);
    }
    struct junction sorted = {screen, operation, .is_decided = all.is_decided, .has_failed = all.has_failed};
    group_stable(&all, 0, &sorted);
    /* The innermost variable first: it is the one that a filter tells apart. */
    for (uint32_t variable = UINT32_C(1) << (MOST_VARIABLES - 1); variable > 0; variable >>= 1) {
        if (variables & variable)
            group_stable(&all, variable, &sorted);
    }
    for (size_t i = 0; i < all.count; i++)
        append(&sorted, all.operands[i]);
    return finish(&sorted);
}

static bool search_alike(const struct probe *left, const struct probe *right)
{
    return left && right && left->operation == PROBE_ANY && right->operation == PROBE_ANY &&
           left->operands[LOOP_SOURCE] == right->operands[LOOP_SOURCE] && left->variable == right->variable;
}

/* Takes into the first operand the later ones that search its list, and leaves "false" in their place. */
static void merge_searches(struct screen *screen, struct probe **operands, size_t count)
{
    struct probe *first = operands[0];
    struct junction filters = {screen, PROBE_OR};
    for (size_t i = 0; i < count; i++) {
        if (!search_alike(first, operands[i]))
            continue;
        append(&filters, operands[i]->operands[LOOP_FILTER]);
        operands[i] = probe_constant(screen, FORM_TRUTH, plain_number(false));
    }
    struct probe *parts[] = {first->operands[LOOP_SOURCE],
                             filters.has_failed ? NULL
                                                : probe_junction(screen, PROBE_OR, filters.operands, filters.count)};
    operands[0] = probe_make(
        screen,
        &(struct probe){.operation = PROBE_ANY, .operands = parts, .count = LOOP_BODY, .variable = first->variable});
}

struct probe *probe_any_of(struct screen *screen, struct probe **operands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (operands[i] && operands[i]->operation == PROBE_ANY)
            merge_searches(screen, operands + i, count - i);
    }
    return probe_junction(screen, PROBE_OR, operands, count);
}
