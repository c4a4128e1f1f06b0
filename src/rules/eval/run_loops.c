/* any, each, sum, min, max, nearest and updates, over lists whose members may be in doubt. */
#include "rules/eval/number.h"
#include "rules/eval/rounds.h"

#include <stdlib.h>

struct search {
    struct rounds rounds;
    value_word hit; /* true, or false while there is none for sure */
    bool has_doubt;
    struct value found; /* with a doubt: by the members so far */
};

static NEVER_INLINE void add_doubtful_hit(struct search *search, struct value hit)
{
    const struct rounds *rounds = &search->rounds;
    if (!search->has_doubt)
        search->found =
            value_resting_on(rounds->missing ? value_maybe(rounds->missing) : value_truth(false), rounds->estimate);
    search->found = value_or(search->found, hit);
    search->has_doubt = true;
}

static ALWAYS_INLINE bool take_hit(struct rounds *rounds, uint32_t member, value_word selected)
{
    (void)member;
    if (selected != true)
        add_doubtful_hit((struct search *)rounds, selection(rounds, selected));
    ((struct search *)rounds)->hit = selected == true;
    return selected != true;
}

static value_word run_any(struct evaluator *evaluator, struct operation *loop)
{
    struct search search;
    search.hit = search.has_doubt = false;
    go_through_source(&search.rounds, evaluator, loop, take_hit);
    if (search.hit || !(search.has_doubt || search.rounds.missing || search.rounds.estimate))
        return search.hit;
    add_doubtful_hit(&search, value_truth(false));
    return pack(evaluator, loop, search.found);
}

struct gathering {
    struct rounds rounds;
    struct value list;
};

/* With room for as many members as the source has, and with its doubts. False if there are none. */
static bool begin_list(struct gathering *gathering)
{
    gathering->list = query_list(&gathering->rounds.evaluator->query, gathering->rounds.count);
    gathering->list.missing = gathering->rounds.missing;
    gathering->list.estimate = gathering->rounds.estimate;
    return gathering->list.members != NULL;
}

static void collect(struct value *list, uint32_t thing, struct value belongs)
{
    if (value_is_false(belongs))
        list->estimate = either_doubt(list->estimate, belongs.estimate);
    else
        list->members[list->count++] = member_of(thing, belongs);
}

static ALWAYS_INLINE bool take_member(struct rounds *rounds, uint32_t member, value_word selected)
{
    struct value *list = &((struct gathering *)rounds)->list;
    if (selected == true)
        list->members[list->count++] = (struct list_member){member};
    else
        collect(list, member, selection(rounds, selected));
    return true;
}

static value_word run_each(struct evaluator *evaluator, struct operation *loop)
{
    struct gathering gathering;
    rounds_begin(&gathering.rounds, evaluator, loop);
    value_word source = list_source(&gathering.rounds);
    if (!begin_list(&gathering))
        return source;
    go_through_list(&gathering.rounds, source, take_member);
    return pack_list(evaluator, &gathering.list);
}

/* The plain terms are added up apart from the others. */
struct sum {
    struct rounds rounds;
    value_word plain;
    bool has_others;
    struct value others;
};

static NEVER_INLINE void add_other_term(struct sum *sum, struct value selected, struct value term)
{
    doubt missing = sum->rounds.missing;
    if (!sum->has_others)
        sum->others = !missing                        ? value_number(0)
                      : sum->rounds.loop->form.number ? value_range(0, INT32_MAX, missing)
                                                      : number_unknown(missing);
    sum->has_others = true;
    doubt may_be_left_out = either_doubt(selected.missing, term.presence == VALUE_MAYBE_NONE ? term.missing : 0);
    if (term.presence == VALUE_NONE)
        term = value_resting_on(value_number(0), term.estimate);
    term.presence = VALUE_PRESENT;
    sum->others = number_add(value_resting_on(sum->others, selected.estimate),
                             may_be_left_out ? number_hull(term, value_number(0), may_be_left_out) : term);
}

static ALWAYS_INLINE bool take_term(struct rounds *rounds, uint32_t member, value_word selected)
{
    (void)member;
    struct sum *sum = (struct sum *)rounds;
    bool is_left_out = selected != true && value_is_false(selection(rounds, selected));
    value_word term = is_left_out ? WORD_NONE : run_operand(rounds->evaluator, rounds->loop, LOOP_BODY);
    if (selected == true && word_is_plain(term) && abs(sum->plain + term) < WORD_NONE)
        sum->plain += term;
    else
        add_other_term(sum, selection(rounds, selected), unpack(rounds->evaluator, rounds->loop, term));
    return true;
}

static value_word run_sum(struct evaluator *evaluator, struct operation *loop)
{
    struct sum sum;
    sum.plain = 0;
    sum.has_others = false;
    go_through_source(&sum.rounds, evaluator, loop, take_term);
    if (!sum.has_others && !sum.rounds.missing && !sum.rounds.estimate)
        return sum.plain;
    add_other_term(&sum, value_truth(true), value_number(sum.plain));
    return pack(evaluator, loop, value_resting_on(sum.others, sum.rounds.estimate));
}

/* The body's value for the member that is bound; none if it is not selected. */
static value_word measure(const struct rounds *rounds, value_word selected)
{
    if (selected == true)
        return run_operand(rounds->evaluator, rounds->loop, LOOP_BODY);
    struct value belongs = selection(rounds, selected);
    struct value value =
        value_is_false(belongs) ? value_none() : operand_value(rounds->evaluator, rounds->loop, LOOP_BODY);
    if (belongs.missing && value.presence != VALUE_NONE) {
        value.presence = VALUE_MAYBE_NONE;
        value.missing = belongs.missing;
    }
    return pack(rounds->evaluator, rounds->loop->form.operands[LOOP_BODY], value_resting_on(value, belongs.estimate));
}

/* The least of some numbers. While they are plain, only `plain` changes. */
struct least {
    struct gathering gathering; /* for "nearest": those that may be */
    struct value *distances;    /* of those */
    value_word plain;
    bool has_others;
    struct value others;
};

static void begin_least(struct least *least)
{
    least->plain = WORD_NONE;
    least->has_others = false;
}

static struct value least_value(const struct least *least)
{
    const struct rounds *rounds = &least->gathering.rounds;
    struct value beyond_members =
        rounds->missing ? value_unknown(rounds->evaluator->ruleset->vocabulary, TYPE_NUMBER, rounds->missing)
                        : value_none();
    return number_min(least->has_others ? least->others : value_resting_on(beyond_members, rounds->estimate),
                      value_of_word(COLUMN_NUMBER, least->plain));
}

static void lower(struct least *least, value_word number, bool is_negated)
{
    if (word_is_plain(number)) {
        number = is_negated ? -number : number;
        least->plain = number < least->plain ? number : least->plain;
    } else if (word_is_boxed(number)) {
        struct value value = *box_of(least->gathering.rounds.evaluator, number);
        least->others = number_min(least_value(least), is_negated ? number_negate(value) : value);
        least->has_others = true;
        least->plain = WORD_NONE;
    }
}

static bool take_extreme(struct rounds *rounds, uint32_t member, value_word selected)
{
    (void)member;
    lower((struct least *)rounds, measure(rounds, selected), rounds->loop->form.number);
    return true;
}

static value_word run_extreme(struct evaluator *evaluator, struct operation *loop)
{
    struct least least;
    struct rounds *rounds = &least.gathering.rounds;
    begin_least(&least);
    go_through_source(rounds, evaluator, loop, take_extreme);
    bool is_max = loop->form.number;
    if (!least.has_others && !rounds->missing && !rounds->estimate)
        return is_max && least.plain != WORD_NONE ? -least.plain : least.plain;
    return pack(evaluator, loop, is_max ? number_negate(least_value(&least)) : least_value(&least));
}

static bool take_distance(struct rounds *rounds, uint32_t member, value_word selected)
{
    struct least *least = (struct least *)rounds;
    struct value *list = &least->gathering.list;
    value_word distance = measure(rounds, selected);
    if (word_is_plain(distance) && distance > least->plain)
        return true;
    lower(least, distance, false);
    least->distances[list->count] = unpack(rounds->evaluator, rounds->loop->form.operands[LOOP_BODY], distance);
    list->members[list->count++].thing = member;
    return true;
}

/* All that are equally near, so that no verdict depends on the order of a list. */
static value_word run_nearest(struct evaluator *evaluator, struct operation *loop)
{
    struct least least;
    begin_least(&least);
    rounds_begin(&least.gathering.rounds, evaluator, loop);
    value_word source = list_source(&least.gathering.rounds);
    if (!begin_list(&least.gathering) ||
        !(least.distances = arena_take(&evaluator->scratch, least.gathering.rounds.count * sizeof *least.distances)))
        return source;
    go_through_list(&least.gathering.rounds, source, take_distance);
    struct value nearest = least_value(&least);
    struct value list = {.members = least.gathering.list.members, .missing = least.gathering.list.missing};
    for (size_t i = 0; i < least.gathering.list.count; i++)
        collect(&list, list.members[i].thing, number_is_at_most(least.distances[i], nearest));
    return pack(evaluator, loop, value_resting_on(list, nearest.estimate));
}

static NEVER_INLINE void store_in_doubt(const struct rounds *rounds, uint32_t subject, struct value is_subject,
                                        value_word word)
{
    struct evaluator *evaluator = rounds->evaluator;
    struct column *column = rounds->loop->form.column;
    const struct operation *body = rounds->loop->form.operands[LOOP_BODY];
    struct value value = unpack(evaluator, body, word);
    if (is_subject.missing)
        value = value_either(&evaluator->query, evaluator->ruleset->vocabulary, body->form.type, value,
                             column_value(column, subject), is_subject.missing);
    column_put(column, subject, value_resting_on(value, is_subject.estimate));
}

static ALWAYS_INLINE bool take_subject(struct rounds *rounds, uint32_t subject, value_word selected)
{
    struct column *column = rounds->loop->form.column;
    if (column->store->changed)
        notes_expire(&rounds->evaluator->notes);
    value_word word = run_operand(rounds->evaluator, rounds->loop, LOOP_BODY);
    if (word_is_boxed(word) || selected != true)
        store_in_doubt(rounds, subject, selection(rounds, selected), word);
    else
        column_set(column, subject, word);
    column->store->read |= column->bit | (column->store->changed ? COLUMNS_UNREPEATABLE : 0);
    return true;
}

/* It may be noted like any other: an update that changed nothing will change nothing, while what it read stands. */
static value_word run_update(struct evaluator *evaluator, struct operation *update)
{
    struct rounds rounds;
    go_through_source(&rounds, evaluator, update, take_subject);
    return (value_word)rounds.count;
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
