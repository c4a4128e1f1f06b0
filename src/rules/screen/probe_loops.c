/* The probes that go through lists. */
#include "rules/screen/probe.h"

#include <stdlib.h>

static bool make_room_for_lists(struct screen *screen)
{
    struct plain_list *lists = realloc(screen->lists, 2 * screen->list_capacity * sizeof *lists);
    screen->scratch.failed = screen->scratch.failed || !lists;
    if (lists) {
        screen->lists = lists;
        screen->list_capacity *= 2;
    }
    return lists != NULL;
}

union plain plain_list(struct screen *screen, const struct value *list)
{
    if (list->count == 0)
        return plain_absent(FORM_LIST);
    if (screen->scratch.held > LIMIT_RULE_BYTES / 4 ||
        (screen->list_count == screen->list_capacity && !make_room_for_lists(screen))) {
        screen->evaluator.steps_left = -1;
        return plain_guess(screen, FORM_LIST);
    }
    screen->lists[screen->list_count] = (struct plain_list){list->members, list->count};
    return plain_number((int64_t)screen->list_count++);
}

enum { LONGEST_SHORT_LIST = 100, BYTES_OF_ROUNDS = 64 << 10 };

struct rounds {
    const struct list_member *next, *end;
    uint32_t *variable;
    uint32_t outer; /* a shared probe may run inside another loop that binds the same variable */
    struct probe *filter;
};

static ALWAYS_INLINE struct rounds begin_rounds(struct screen *screen, const struct probe *loop)
{
    struct plain_list source = probe_list(screen, loop->operands[LOOP_SOURCE]);
    uint32_t *variable = &screen->things[loop->variable];
    struct rounds rounds = {source.members, source.members, variable, *variable, loop->operands[LOOP_FILTER]};
    if (source.count > 0 && screen_spend(screen, (int64_t)source.count * loop->steps))
        rounds.end += source.count;
    return rounds;
}

/* Binds the next member that passes the filter. After the last it gives the variable back. */
static ALWAYS_INLINE bool next_round(struct screen *screen, struct rounds *rounds)
{
    while (rounds->next != rounds->end) {
        *rounds->variable = rounds->next++->thing;
        if (probe_holds(screen, rounds->filter))
            return true;
    }
    *rounds->variable = rounds->outer;
    return false;
}

/* Frees the lists of earlier rounds now and then, so that a large army is judged within the processor's cache. */
static bool search_long_list(struct screen *screen, struct rounds rounds)
{
    struct arena_mark mark = arena_mark(&screen->scratch);
    size_t list_count = screen->list_count;
    size_t most_held = screen->scratch.held + BYTES_OF_ROUNDS;
    for (; rounds.next != rounds.end; rounds.next++) {
        *rounds.variable = rounds.next->thing;
        if (probe_holds(screen, rounds.filter))
            return true;
        if (screen->scratch.held > most_held) {
            notes_expire(screen, STABLE_MOMENT);
            arena_rewind(&screen->scratch, mark);
            screen->list_count = list_count;
        }
    }
    return false;
}

static union plain run_any(struct screen *screen, struct probe *probe)
{
    struct rounds rounds = begin_rounds(screen, probe);
    bool is_long = rounds.end - rounds.next > LONGEST_SHORT_LIST;
    bool is_found = is_long ? search_long_list(screen, rounds) : next_round(screen, &rounds);
    *rounds.variable = rounds.outer;
    return plain_number(is_found);
}

static union plain run_each(struct screen *screen, struct probe *probe)
{
    struct value list = {0};
    for (struct rounds rounds = begin_rounds(screen, probe); next_round(screen, &rounds);)
        query_add(&screen->evaluator.query, &list, (struct list_member){*rounds.variable});
    return plain_list(screen, &list);
}

static union plain run_sum(struct screen *screen, struct probe *probe)
{
    int64_t total = 0;
    bool has_overflowed = false;
    for (struct rounds rounds = begin_rounds(screen, probe); next_round(screen, &rounds);) {
        int64_t term = probe_answer(screen, probe->operands[LOOP_BODY]).number;
        total += term == PLAIN_NONE ? 0 : term;
        has_overflowed = has_overflowed || llabs(total) >= INT32_MAX;
    }
    return has_overflowed ? plain_guess(screen, FORM_NUMBER) : plain_number(total);
}

static union plain run_extreme(struct screen *screen, struct probe *probe)
{
    int64_t best = PLAIN_NONE;
    for (struct rounds rounds = begin_rounds(screen, probe); next_round(screen, &rounds);) {
        int64_t term = probe_answer(screen, probe->operands[LOOP_BODY]).number;
        if (term != PLAIN_NONE && (best == PLAIN_NONE || (term - best) * probe->constant.number < 0))
            best = term;
    }
    return plain_number(best);
}

static union plain run_nearest(struct screen *screen, struct probe *probe)
{
    struct value list = {0};
    int64_t least = INT64_MAX;
    for (struct rounds rounds = begin_rounds(screen, probe); next_round(screen, &rounds);) {
        int64_t distance = probe_answer(screen, probe->operands[LOOP_BODY]).number;
        if (distance == PLAIN_NONE || distance > least)
            continue;
        list.count = distance < least ? 0 : list.count;
        least = distance;
        query_add(&screen->evaluator.query, &list, (struct list_member){*rounds.variable});
    }
    return plain_list(screen, &list);
}

static void add_unless_among(struct screen *screen, struct value *list, size_t earlier, uint32_t thing)
{
    size_t place = 0;
    while (place < earlier && list->members[place].thing != thing)
        place++;
    if (place == earlier)
        query_add(&screen->evaluator.query, list, (struct list_member){thing});
}

static union plain run_list(struct screen *screen, struct probe *probe)
{
    struct value list = {0};
    for (size_t i = 0; i < probe->count; i++) {
        union plain item = probe_answer(screen, probe->operands[i]);
        bool is_list = probe->operands[i]->form == FORM_LIST;
        size_t count = is_list ? screen->lists[item.number].count : item.number != PLAIN_NONE;
        size_t earlier = list.count;
        if (!screen_spend(screen, (int64_t)(earlier + 1) * (int64_t)count))
            break;
        for (size_t j = 0; j < count; j++)
            add_unless_among(screen, &list, earlier,
                             is_list ? screen->lists[item.number].members[j].thing : (uint32_t)item.number);
    }
    return plain_list(screen, &list);
}

probe_function *probe_loop_function(enum operation operation)
{
    static probe_function *const functions[] = {
        [PROBE_LIST] = run_list, [PROBE_ANY] = run_any,         [PROBE_EACH] = run_each,
        [PROBE_SUM] = run_sum,   [PROBE_EXTREME] = run_extreme, [PROBE_NEAREST] = run_nearest,
    };
    return functions[operation];
}
