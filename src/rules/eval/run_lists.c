/* first, in, and lists that are written out. */
#include "rules/eval/operation.h"

bool pay_for_pairs(struct evaluator *evaluator, size_t left, size_t right)
{
    uint64_t pairs = (uint64_t)left * right;
    return pay(evaluator, pairs > LIMIT_RULE_STEPS ? LIMIT_RULE_STEPS + 1 : (long)pairs);
}

static value_word run_first(struct evaluator *evaluator, struct operation *operation)
{
    struct value list = operand_value(evaluator, operation, 0);
    doubt missing = either_doubt(list.missing, list.count > 0 ? list.members[0].missing : 0);
    struct value first = value_none();
    if (missing)
        first = value_unknown(evaluator->ruleset->vocabulary, operation->form.type, missing);
    else if (list.count > 0)
        first = value_resting_on(value_thing(list.members[0].thing), list.members[0].estimate);
    return pack(evaluator, operation, value_resting_on(first, list.estimate));
}

static value_word run_in(struct evaluator *evaluator, struct operation *operation)
{
    struct value thing = operand_value(evaluator, operation, 0);
    struct value list = operand_value(evaluator, operation, 1);
    if (!pay(evaluator, (long)list.count))
        return false;
    struct value truth = value_resting_on(value_truth(false), list.estimate);
    if (thing.presence != VALUE_NONE && (list.count > 0 || list.missing))
        truth = thing.missing ? value_maybe(thing.missing) : list_holds(list, thing.thing);
    return pack(evaluator, operation, value_resting_on(truth, thing.estimate));
}

static void add_member(struct evaluator *evaluator, struct value *list, size_t earlier, struct list_member member)
{
    size_t place = 0;
    while (place < earlier && list->members[place].thing != member.thing)
        place++;
    if (place == earlier)
        query_add(&evaluator->query, list, member);
    else
        list->members[place] =
            member_of(member.thing, value_or(member_truth(list->members[place]), member_truth(member)));
}

static value_word run_list(struct evaluator *evaluator, struct operation *operation)
{
    struct value list = {0};
    for (size_t i = 0; i < operation->form.count; i++) {
        struct value item = operand_value(evaluator, operation, i);
        struct list_member single = {item.thing, 0, item.estimate};
        if (!(operation->form.operands[i]->form.type & TYPE_LIST)) {
            item.count = item.presence != VALUE_NONE && !item.missing;
            item.members = &single;
        }
        size_t earlier = list.count;
        if (!pay_for_pairs(evaluator, earlier + 1, item.count))
            break;
        for (size_t j = 0; j < item.count; j++)
            add_member(evaluator, &list, earlier, item.members[j]);
        list.missing = either_doubt(list.missing, item.missing);
        list.estimate = either_doubt(list.estimate, item.estimate);
    }
    return pack(evaluator, operation, list);
}

operation_function *function_of_list(const struct operation *operation)
{
    static operation_function *const functions[] = {
        [OPERATION_FIRST] = run_first, [OPERATION_IN] = run_in, [OPERATION_LIST] = run_list};
    return functions[operation->form.kind];
}
