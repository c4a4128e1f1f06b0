/* Makes an "and" or an "or". Where it does not matter which doubt is named, it is put in the order that is quickest. */
#include "rules/eval/operation.h"

struct junction {
    struct evaluator *evaluator;
    struct operation_form form;
    bool is_decided; /* by a constant */
    bool has_failed;
};

static void gather(struct junction *junction, struct operation *operand)
{
    struct operation_form *form = &junction->form;
    if (!operand) {
        junction->has_failed = true;
    } else if (operand->form.kind == OPERATION_CONSTANT) {
        junction->is_decided |= (operand->form.number == true) == (form->kind == OPERATION_OR);
    } else if (form->drops_estimates && operand->form.kind == form->kind &&
               form->count + operand->form.count <= MOST_JOINED) {
        for (size_t i = 0; i < operand->form.count; i++)
            gather(junction, operand->form.operands[i]);
    } else {
        junction->has_failed |= !ARENA_APPEND(&junction->evaluator->scratch, form->operands, form->count, operand);
    }
}

static bool search_alike(const struct operation *left, const struct operation *right)
{
    return right && right->form.kind == OPERATION_ANY && left->form.variable == right->form.variable &&
           left->form.operands[LOOP_SOURCE] == right->form.operands[LOOP_SOURCE];
}

/* One search in place of the first operand and the later ones that search its list. Those become NULL. */
static struct operation *merge_searches(struct evaluator *evaluator, struct operation **operands, size_t count)
{
    struct operation_form search = operands[0]->form;
    struct junction filters = {evaluator, {OPERATION_OR, TYPE_TRUTH, .drops_estimates = true}};
    for (size_t i = 0; i < count; i++) {
        if (!search_alike(operands[0], operands[i]))
            continue;
        gather(&filters, operands[i]->form.operands[LOOP_FILTER]);
        operands[i] = i == 0 ? operands[i] : NULL;
    }
    struct operation *parts[] = {search.operands[LOOP_SOURCE], filters.is_decided
                                                                   ? operation_truth(evaluator, true)
                                                                   : operation_junction(evaluator, filters.form)};
    search.operands = parts;
    return filters.has_failed ? NULL : operation_make(evaluator, &search);
}

static size_t count_alike(struct operation *const *operands, size_t count)
{
    size_t alike = 0;
    for (size_t i = 0; operands[0]->form.kind == OPERATION_ANY && i < count; i++)
        alike += search_alike(operands[0], operands[i]);
    return alike;
}

/* Cheap operands go first. The costly ones keep their order, for one may guard the next. */
static void rearrange(struct junction *junction)
{
    struct operation **operands = junction->form.operands;
    size_t count = junction->form.count;
    size_t kept = 0;
    size_t cheap = 0;
    for (size_t i = 0; i < count && !junction->has_failed; i++) {
        struct operation *operand = operands[i];
        if (!operand)
            continue;
        if (junction->form.kind == OPERATION_OR && count_alike(operands + i, count - i) > 1)
            operand = merge_searches(junction->evaluator, operands + i, count - i);
        junction->has_failed = !operand;
        size_t place = !operand || operand->is_costly ? kept : cheap++;
        memmove((void *)(operands + place + 1), (const void *)(operands + place),
                (kept++ - place) * sizeof(struct operation *));
        operands[place] = operand;
    }
    junction->form.count = kept;
}

/* More operands than one junction can have are joined in groups. */
static struct operation *make_groups(struct evaluator *evaluator, struct operation_form form)
{
    while (form.count > 1) {
        size_t groups = 0;
        for (size_t first = 0; first < form.count; first += MOST_JOINED) {
            struct operation_form group = form;
            group.operands += first;
            group.count = form.count - first < MOST_JOINED ? form.count - first : MOST_JOINED;
            form.operands[groups++] = group.count == 1 ? group.operands[0] : operation_make(evaluator, &group);
        }
        form.count = groups;
    }
    return form.operands[0];
}

struct operation *operation_junction(struct evaluator *evaluator, struct operation_form form)
{
    struct junction junction = {evaluator, {form.kind, TYPE_TRUTH, .drops_estimates = form.drops_estimates}};
    for (size_t i = 0; i < form.count; i++)
        gather(&junction, form.operands ? form.operands[i] : NULL);
    if (form.drops_estimates && junction.form.count <= LIMIT_RULES)
        rearrange(&junction);
    if (junction.has_failed)
        return NULL;
    if (junction.is_decided || junction.form.count == 0)
        return operation_truth(evaluator, junction.is_decided == (form.kind == OPERATION_OR));
    return make_groups(evaluator, junction.form);
}
