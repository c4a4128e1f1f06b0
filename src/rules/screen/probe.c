/* What each probe does, apart from the loops. Without doubts, each gives what the evaluator would. */
#include "rules/screen/probe.h"
#include "base/text/text.h"

#include <string.h>

static union plain take_list(struct screen *screen, const struct value *list)
{
    doubt missing = 0;
    doubt estimate = 0;
    for (size_t i = 0; i < list->count; i++) {
        missing |= list->members[i].missing;
        estimate |= list->members[i].estimate;
    }
    screen->reliance |= estimate ? RELIES_ON_ESTIMATE : 0;
    return missing || !screen_spend(screen, (int64_t)list->count) ? plain_guess(screen, FORM_LIST)
                                                                  : plain_list(screen, list);
}

static ALWAYS_INLINE union plain take(struct screen *screen, enum form form, const struct value *value)
{
    if (value->missing || value->estimate || value->presence != VALUE_PRESENT) {
        screen->reliance |= value->estimate ? RELIES_ON_ESTIMATE : 0;
        if (value->missing || value->presence == VALUE_MAYBE_NONE ||
            (value->presence == VALUE_NONE && (form == FORM_TRUTH || form == FORM_LIST)))
            return plain_guess(screen, form);
        if (value->presence != VALUE_PRESENT)
            return plain_number(PLAIN_NONE);
    }
    union plain plain = {0};
    switch (form) {
    case FORM_TRUTH:
    case FORM_NUMBER:
        if (value->least.denominator != 1 || value->most.denominator != 1 ||
            value->least.numerator != value->most.numerator || value->least.numerator == PLAIN_NONE)
            return plain_guess(screen, form);
        return plain_number(value->least.numerator);
    case FORM_THING:
        return plain_number(value->thing);
    case FORM_CHOICE:
        return value->choices > INT32_MAX ? plain_guess(screen, form) : plain_number((int64_t)value->choices);
    case FORM_TEXT:
        plain.text = value->text;
        return plain;
    case FORM_TEST:
        plain.test = value->test;
        return plain;
    default:
        return take_list(screen, value);
    }
}

union plain plain_of(struct screen *screen, enum form form, const struct value *value)
{
    return take(screen, form, value);
}

static inline struct value value_of(const struct screen *screen, enum form form, union plain plain)
{
    if (form == FORM_THING)
        return value_thing((uint32_t)plain.number);
    if (form == FORM_CHOICE)
        return (struct value){.choices = (uint64_t)plain.number};
    if (form == FORM_LIST)
        return (struct value){.members = screen->lists[plain.number].members,
                              .count = screen->lists[plain.number].count};
    if (form == FORM_TEXT || form == FORM_TEST)
        return form == FORM_TEXT ? value_text(plain.text) : (struct value){.test = plain.test};
    return value_number((int32_t)plain.number);
}

static inline int64_t operand(struct screen *screen, const struct probe *probe, size_t place)
{
    return probe_answer(screen, probe->operands[place]).number;
}

static union plain run_constant(struct screen *screen, struct probe *probe)
{
    (void)screen;
    return probe->constant;
}

static union plain run_guess(struct screen *screen, struct probe *probe)
{
    return plain_guess(screen, probe->form);
}

static union plain run_variable(struct screen *screen, struct probe *probe)
{
    return plain_number(screen->things[probe->variable]);
}

static ALWAYS_INLINE union plain ask(struct screen *screen, const struct probe *probe, const struct value *arguments)
{
    struct query *query = &screen->evaluator.query;
    query->fact = probe->fact;
    query->is_at_start = probe->is_at_start;
    screen->reliance |= probe->reliance;
    struct value value = probe->fact->function(query, arguments);
    return take(screen, probe->form, &value);
}

static union plain run_fact(struct screen *screen, struct probe *probe)
{
    struct value arguments[LIMIT_PARAMETERS];
    for (size_t i = 0; i < probe->count; i++) {
        union plain argument = probe_answer(screen, probe->operands[i]);
        if (argument.number == PLAIN_NONE)
            return plain_absent(probe->form);
        arguments[i] = value_of(screen, probe->operands[i]->form, argument);
    }
    union plain answer = ask(screen, probe, arguments);
    /* A test that the fact applies may have run out of steps or memory. */
    return screen->evaluator.steps_left < 0 ? plain_guess(screen, probe->form) : answer;
}

static union plain run_fact_of_game(struct screen *screen, struct probe *probe)
{
    return ask(screen, probe, NULL);
}

static union plain run_fact_of_variable(struct screen *screen, struct probe *probe)
{
    struct value thing = value_thing(screen->things[probe->operands[0]->variable]);
    return ask(screen, probe, &thing);
}

static union plain run_memory(struct screen *screen, struct probe *probe)
{
    int64_t thing = probe->count > 0 ? operand(screen, probe, 0) : 0;
    if (thing == PLAIN_NONE)
        return plain_absent(probe->form);
    struct value value = memory_recall(screen->evaluator.memory, probe->memory, (uint32_t)thing);
    screen->reliance |= probe->reliance;
    return plain_of(screen, probe->form, &value);
}

static union plain run_estimate(struct screen *screen, struct probe *probe)
{
    screen->reliance |= RELIES_ON_ESTIMATE;
    return probe_answer(screen, probe->operands[0]);
}

static union plain run_not(struct screen *screen, struct probe *probe)
{
    return plain_number(!operand(screen, probe, 0));
}

static union plain run_and(struct screen *screen, struct probe *probe)
{
    return plain_number(probe_all_hold(screen, probe));
}

static union plain run_or(struct screen *screen, struct probe *probe)
{
    for (struct probe **next = probe->operands, **end = next + probe->count; next < end; next++) {
        if (probe_holds(screen, *next))
            return plain_number(true);
    }
    return plain_number(false);
}

static union plain run_if(struct screen *screen, struct probe *probe)
{
    size_t place = 0;
    while (place + 1 < probe->count && !operand(screen, probe, place))
        place += 2;
    return probe_answer(screen, probe->operands[place + (place + 1 < probe->count)]);
}

static union plain run_same(struct screen *screen, struct probe *probe)
{
    int64_t left = operand(screen, probe, 0);
    return plain_number(left == operand(screen, probe, 1));
}

static union plain run_different(struct screen *screen, struct probe *probe)
{
    int64_t left = operand(screen, probe, 0);
    return plain_number(left != operand(screen, probe, 1));
}

static union plain run_same_text(struct screen *screen, struct probe *probe)
{
    union plain left = probe_answer(screen, probe->operands[0]);
    union plain right = probe_answer(screen, probe->operands[1]);
    if (left.number == PLAIN_NONE || right.number == PLAIN_NONE)
        return plain_number(left.number == right.number);
    return plain_number(screen_spend(screen, (int64_t)strlen(right.text)) && text_same(left.text, right.text));
}

static union plain run_same_choice(struct screen *screen, struct probe *probe)
{
    int64_t left = operand(screen, probe, 0);
    return plain_number((left & operand(screen, probe, 1)) != 0);
}

/* Nothing is below none. The evaluator would pass on an estimate of the left side all the same. */
static union plain run_below(struct screen *screen, struct probe *probe)
{
    int64_t right = operand(screen, probe, 1);
    screen->reliance |= right == PLAIN_NONE ? RELIES_ON_ESTIMATE : 0;
    int64_t left = right == PLAIN_NONE ? PLAIN_NONE : operand(screen, probe, 0);
    return plain_number(left != PLAIN_NONE && left + probe->constant.number <= right);
}

static struct value number_operand(struct screen *screen, const struct probe *probe, size_t place)
{
    int64_t number = place < probe->count ? operand(screen, probe, place) : PLAIN_NONE;
    return number == PLAIN_NONE ? value_none() : value_number((int32_t)number);
}

static union plain run_arithmetic(struct screen *screen, struct probe *probe)
{
    struct value left = number_operand(screen, probe, 0);
    struct value result =
        evaluate_arithmetic((enum node_kind)probe->constant.number, left, number_operand(screen, probe, 1));
    return plain_of(screen, FORM_NUMBER, &result);
}

static union plain run_first(struct screen *screen, struct probe *probe)
{
    struct plain_list list = probe_list(screen, probe->operands[0]);
    return plain_number(list.count > 0 ? (int64_t)list.members[0].thing : PLAIN_NONE);
}

static union plain run_in(struct screen *screen, struct probe *probe)
{
    int64_t thing = operand(screen, probe, 0);
    struct plain_list list = probe_list(screen, probe->operands[1]);
    size_t place = 0;
    while (place < list.count && list.members[place].thing != thing)
        place++;
    return plain_number(screen_spend(screen, (int64_t)place) && place < list.count);
}

probe_function *probe_function_of(const struct probe *probe)
{
    static probe_function *const functions[PROBE_LIST] = {
        [PROBE_CONSTANT] = run_constant,
        [PROBE_GUESS] = run_guess,
        [PROBE_VARIABLE] = run_variable,
        [PROBE_FACT] = run_fact,
        [PROBE_MEMORY] = run_memory,
        [PROBE_ESTIMATE] = run_estimate,
        [PROBE_NOT] = run_not,
        [PROBE_AND] = run_and,
        [PROBE_OR] = run_or,
        [PROBE_IF] = run_if,
        [PROBE_SAME] = run_same,
        [PROBE_DIFFERENT] = run_different,
        [PROBE_SAME_TEXT] = run_same_text,
        [PROBE_SAME_CHOICE] = run_same_choice,
        [PROBE_BELOW] = run_below,
        [PROBE_ARITHMETIC] = run_arithmetic,
        [PROBE_FIRST] = run_first,
        [PROBE_IN] = run_in,
    };
    if (probe->operation == PROBE_FACT && probe->count == 0)
        return run_fact_of_game;
    if (probe->operation == PROBE_FACT && probe->count == 1 && probe->operands[0]->operation == PROBE_VARIABLE)
        return run_fact_of_variable;
    return probe->operation < PROBE_LIST ? functions[probe->operation] : probe_loop_function(probe->operation);
}
