/* any, each, sum, min, max, nearest and updates, over lists whose members may be in doubt. */
#include "rules/eval/number.h"
#include "rules/eval/operation.h"

#include <stdlib.h>

struct rounds {
    const struct list_member *next, *end;
    doubt missing, estimate; /* of the list as a whole */
    value_word *variable;
    value_word outer; /* an operation that is shared may run inside another that binds the same variable */
    struct scratch_mark mark;
};

/* What must outlast a round has to be made before begin_rounds. */
static ALWAYS_INLINE struct rounds begin_rounds(struct evaluator *evaluator, const struct operation *loop,
                                                value_word source)
{
    const struct value *list = box_of(evaluator, source);
    value_word *variable = &evaluator->variables[loop->form.variable];
    return (struct rounds){list->members,
                           list->count > 0 ? list->members + list->count : list->members,
                           list->missing,
                           list->estimate,
                           variable,
                           *variable,
                           evaluator_mark(evaluator)};
}

static NEVER_INLINE value_word doubt_member(struct evaluator *evaluator, const struct operation *loop,
                                            struct list_member member, value_word passes)
{
    member.estimate = loop->form.drops_estimates ? 0 : member.estimate;
    struct value truth = value_and(member_truth(member), unpack(evaluator, loop->form.operands[LOOP_FILTER], passes));
    return pack_as(evaluator, TYPE_TRUTH, COLUMN_NUMBER, &truth);
}

/* Binds the next member that is not surely left out, and says how far it is in the list and passes the filter. After the
 * last it gives the variable back, and false. */
static ALWAYS_INLINE value_word select_next(struct evaluator *evaluator, const struct operation *loop,
                                            struct rounds *rounds)
{
    while (rounds->next != rounds->end && pay(evaluator, loop->steps)) {
        evaluator_release(evaluator, &rounds->mark);
        const struct list_member *member = rounds->next++;
        *rounds->variable = (value_word)member->thing;
        value_word passes = run_operand(evaluator, loop, LOOP_FILTER);
        if (passes != false)
            return member->missing || member->estimate ? doubt_member(evaluator, loop, *member, passes) : passes;
    }
    *rounds->variable = rounds->outer;
    return false;
}

static struct value selection(const struct evaluator *evaluator, const struct operation *loop, value_word selected)
{
    return unpack(evaluator, loop->form.operands[LOOP_FILTER], selected);
}

static struct value found_beyond_members(const struct rounds *rounds)
{
    return value_resting_on(rounds->missing ? value_maybe(rounds->missing) : value_truth(false), rounds->estimate);
}

static NEVER_INLINE value_word find_in_doubt(struct evaluator *evaluator, const struct operation *loop,
                                             struct rounds rounds, value_word hit)
{
    struct value found = found_beyond_members(&rounds);
    for (; hit != false && hit != true; hit = select_next(evaluator, loop, &rounds))
        found = value_or(found, selection(evaluator, loop, hit));
    *rounds.variable = rounds.outer;
    return hit ? true : pack(evaluator, loop, found);
}

static value_word run_any(struct evaluator *evaluator, struct operation *loop)
{
    value_word source = run_operand(evaluator, loop, LOOP_SOURCE);
    if (source == WORD_NONE)
        return false;
    struct rounds rounds = begin_rounds(evaluator, loop, source);
    value_word hit = select_next(evaluator, loop, &rounds);
    if (hit != true && (hit != false || rounds.missing || rounds.estimate))
        return find_in_doubt(evaluator, loop, rounds, hit);
    *rounds.variable = rounds.outer;
    return hit;
}

/* Room for as many members as the source has, with its doubts. */
static struct value begin_list(struct evaluator *evaluator, value_word source)
{
    struct value list = *box_of(evaluator, source);
    list.members = arena_array(&evaluator->scratch, list.count, sizeof *list.members);
    list.count = 0;
    return list;
}

static void collect(struct value *list, uint32_t thing, struct value belongs)
{
    if (value_is_false(belongs))
        list->estimate = either_doubt(list->estimate, belongs.estimate);
    else
        list->members[list->count++] = member_of(thing, belongs);
}

static value_word run_each(struct evaluator *evaluator, struct operation *loop)
{
    value_word source = run_operand(evaluator, loop, LOOP_SOURCE);
    if (source == WORD_NONE || box_of(evaluator, source)->count == 0)
        return source;
    struct value list = begin_list(evaluator, source);
    struct rounds rounds = begin_rounds(evaluator, loop, source);
    for (value_word selected; list.members && (selected = select_next(evaluator, loop, &rounds));) {
        if (selected == true)
            list.members[list.count++].thing = rounds.next[-1].thing;
        else
            collect(&list, rounds.next[-1].thing, selection(evaluator, loop, selected));
    }
    return pack_list(evaluator, &list);
}

static struct value add_term(struct value total, struct value selected, struct value term)
{
    doubt may_be_left_out = either_doubt(selected.missing, term.presence == VALUE_MAYBE_NONE ? term.missing : 0);
    if (term.presence == VALUE_NONE)
        term = value_resting_on(value_number(0), term.estimate);
    term.presence = VALUE_PRESENT;
    return number_add(total, may_be_left_out ? number_hull(term, value_number(0), may_be_left_out) : term);
}

/* The plain terms are added up apart from the others. */
static value_word run_sum(struct evaluator *evaluator, struct operation *loop)
{
    value_word source = run_operand(evaluator, loop, LOOP_SOURCE);
    if (source == WORD_NONE)
        return 0;
    struct rounds rounds = begin_rounds(evaluator, loop, source);
    struct value total = value_number(0);
    if (rounds.missing)
        total = loop->form.number ? value_range(0, INT32_MAX, rounds.missing) : number_unknown(rounds.missing);
    bool is_plain = !rounds.missing && !rounds.estimate;
    value_word plain = 0;
    for (value_word selected; (selected = select_next(evaluator, loop, &rounds));) {
        bool is_left_out = selected != true && value_is_false(selection(evaluator, loop, selected));
        value_word term = is_left_out ? WORD_NONE : run_operand(evaluator, loop, LOOP_BODY);
        if (selected == true && word_is_plain(term) && abs(plain + term) < WORD_NONE) {
            plain += term;
            continue;
        }
        struct value belongs = selection(evaluator, loop, selected);
        total = add_term(value_resting_on(total, belongs.estimate), belongs, unpack(evaluator, loop, term));
        is_plain = false;
    }
    return is_plain ? plain
                    : pack(evaluator, loop, value_resting_on(number_add(total, value_number(plain)), rounds.estimate));
}

/* The body's value for the member that is bound; none if it is not selected. */
static value_word measure(struct evaluator *evaluator, const struct operation *loop, value_word selected)
{
    if (selected == true)
        return run_operand(evaluator, loop, LOOP_BODY);
    struct value belongs = selection(evaluator, loop, selected);
    struct value value = value_is_false(belongs) ? value_none() : operand_value(evaluator, loop, LOOP_BODY);
    if (belongs.missing && value.presence != VALUE_NONE) {
        value.presence = VALUE_MAYBE_NONE;
        value.missing = belongs.missing;
    }
    return pack(evaluator, loop->form.operands[LOOP_BODY], value_resting_on(value, belongs.estimate));
}

/* The least of some numbers. While they are plain, only `plain` changes. */
struct least {
    value_word plain;
    bool has_value;
    struct value value;
};

static struct least begin_least(const struct evaluator *evaluator, const struct rounds *rounds)
{
    struct value value =
        rounds->missing ? value_unknown(evaluator->ruleset->vocabulary, TYPE_NUMBER, rounds->missing) : value_none();
    return (struct least){WORD_NONE, rounds->missing || rounds->estimate, value_resting_on(value, rounds->estimate)};
}

static struct value least_value(const struct least *least)
{
    return number_min(least->value, value_of_word(COLUMN_NUMBER, least->plain));
}

static inline void take_least(const struct evaluator *evaluator, struct least *least, value_word number,
                              bool is_negated)
{
    if (word_is_plain(number)) {
        number = is_negated ? -number : number;
        least->plain = number < least->plain ? number : least->plain;
    } else if (word_is_boxed(number)) {
        struct value value = *box_of(evaluator, number);
        *least =
            (struct least){WORD_NONE, true, number_min(least_value(least), is_negated ? number_negate(value) : value)};
    }
}

static value_word run_extreme(struct evaluator *evaluator, struct operation *loop)
{
    bool is_max = loop->form.number;
    value_word source = run_operand(evaluator, loop, LOOP_SOURCE);
    if (source == WORD_NONE)
        return WORD_NONE;
    struct rounds rounds = begin_rounds(evaluator, loop, source);
    struct least least = begin_least(evaluator, &rounds);
    for (value_word selected; (selected = select_next(evaluator, loop, &rounds));)
        take_least(evaluator, &least, measure(evaluator, loop, selected), is_max);
    if (!least.has_value)
        return is_max && least.plain != WORD_NONE ? -least.plain : least.plain;
    return pack(evaluator, loop, is_max ? number_negate(least_value(&least)) : least_value(&least));
}

/* All that are equally near, so that no verdict depends on the order of a list. */
static value_word run_nearest(struct evaluator *evaluator, struct operation *loop)
{
    value_word source = run_operand(evaluator, loop, LOOP_SOURCE);
    if (source == WORD_NONE || box_of(evaluator, source)->count == 0)
        return source;
    struct value list = begin_list(evaluator, source);
    struct value *distances = arena_array(&evaluator->scratch, box_of(evaluator, source)->count, sizeof *distances);
    struct rounds rounds = begin_rounds(evaluator, loop, source);
    struct least least = begin_least(evaluator, &rounds);
    size_t count = 0;
    for (value_word selected; list.members && distances && (selected = select_next(evaluator, loop, &rounds));) {
        value_word distance = measure(evaluator, loop, selected);
        if (word_is_plain(distance) && distance > least.plain)
            continue;
        take_least(evaluator, &least, distance, false);
        list.members[count].thing = rounds.next[-1].thing;
        distances[count++] = unpack(evaluator, loop->form.operands[LOOP_BODY], distance);
    }
    struct value nearest = least_value(&least);
    list.estimate = 0;
    for (size_t i = 0; i < count; i++)
        collect(&list, list.members[i].thing, number_is_at_most(distances[i], nearest));
    return pack(evaluator, loop, value_resting_on(list, nearest.estimate));
}

static NEVER_INLINE void store_in_doubt(struct evaluator *evaluator, const struct operation *update,
                                        struct list_member subject, value_word word)
{
    const struct operation *body = update->form.operands[LOOP_BODY];
    struct value value = unpack(evaluator, body, word);
    if (subject.missing)
        value = value_either(&evaluator->query, evaluator->ruleset->vocabulary, body->form.type, value,
                             column_value(update->form.column, subject.thing), subject.missing);
    column_put(update->form.column, subject.thing, value_resting_on(value, subject.estimate));
}

/* It may be noted like any other: an update that changed nothing will change nothing, while what it read stands. */
static value_word run_update(struct evaluator *evaluator, struct operation *update)
{
    struct store *store = evaluator->query.store;
    value_word source = run_operand(evaluator, update, LOOP_SOURCE);
    if (source == WORD_NONE)
        return 0;
    value_word count = (value_word)box_of(evaluator, source)->count;
    for (struct rounds rounds = begin_rounds(evaluator, update, source); select_next(evaluator, update, &rounds);) {
        if (store->changed)
            notes_expire(&evaluator->notes);
        struct list_member subject = rounds.next[-1];
        value_word word = run_operand(evaluator, update, LOOP_BODY);
        if (word_is_boxed(word) || subject.missing || subject.estimate)
            store_in_doubt(evaluator, update, subject, word);
        else
            column_set(update->form.column, subject.thing, word);
        store->read |= update->form.column->bit | (store->changed ? COLUMNS_UNREPEATABLE : 0);
    }
    return count;
}

operation_function *function_of_loop(const struct operation *operation)
{
    static operation_function *const functions[] = {
        [OPERATION_ANY] = run_any,         [OPERATION_EACH] = run_each,       [OPERATION_SUM] = run_sum,
        [OPERATION_EXTREME] = run_extreme, [OPERATION_NEAREST] = run_nearest, [OPERATION_UPDATE] = run_update,
        [OPERATION_CALL] = NULL,
    };
    return functions[operation->form.kind];
}
