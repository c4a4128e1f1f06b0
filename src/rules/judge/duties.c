#include "rules/judge/duties.h"

struct duty_change {
    const struct definition *duty;
    enum update_role role;
    uint32_t thing;
    struct value holds;
};

static struct column *column_of(const struct duties *duties, const struct definition *duty, size_t part)
{
    return duties->evaluator->remembered[duty->index + part];
}

static void add_change(struct duties *duties, struct duty_change change)
{
    ARENA_PUSH(duties->arena, duties->changes, duties->count, duties->capacity, change);
}

static struct value those_who_owe(const struct duties *duties, const struct definition *duty)
{
    const struct column *owed = column_of(duties, duty, DUTY_OWED);
    struct value list = {0};
    for (uint32_t thing = 0; thing < column_rows(owed); thing++) {
        if (column_get(owed, thing, true))
            query_add(&duties->evaluator->query, &list, (struct list_member){thing});
    }
    return list;
}

/* Through the fog, the event that met a duty may have gone unseen. */
static struct value as_far_as_shown(struct value holds, const struct definition *duty, enum update_role role,
                                    const struct moment *moment)
{
    if (role == UPDATE_DUE && moment->needs_all_facts)
        holds = value_and(holds, value_maybe(duty->doubt_of_events));
    return value_resting_on(holds, moment->cap && !value_is_false(holds) ? duty->doubt_of_events : 0);
}

size_t duties_gather(struct duties *duties, const struct definition *duty, const struct update *clause,
                     const struct moment *moment)
{
    struct evaluator *evaluator = duties->evaluator;
    struct list_member game = {0};
    struct value things = {.members = &game, .count = 1};
    if (clause->role == UPDATE_DUE)
        things = those_who_owe(duties, duty);
    else if (clause->subjects)
        things = evaluate(evaluator, clause->subjects);
    struct scratch_mark mark = evaluator_mark(evaluator);
    for (size_t i = 0; i < things.count && !evaluator->effort.failure; i++) {
        evaluator->effort.subject = things.members[i].thing;
        struct value holds = value_and(member_truth(things.members[i]), evaluate(evaluator, clause->value));
        if (!value_is_false(holds) || holds.estimate)
            add_change(duties, (struct duty_change){duty, clause->role, things.members[i].thing,
                                                    as_far_as_shown(holds, duty, clause->role, moment)});
        evaluator_release(evaluator, &mark);
    }
    /* Whoever else the event concerns is not known, so anyone may have met the duty by it. */
    struct value owing = clause->role == UPDATE_MET && things.missing ? those_who_owe(duties, duty) : (struct value){0};
    for (size_t i = 0; i < owing.count; i++)
        add_change(duties, (struct duty_change){duty, UPDATE_MET, owing.members[i].thing, value_maybe(things.missing)});
    return things.count;
}

static void begin(struct column *column, uint32_t thing, struct value holds)
{
    column_put(column, thing, value_or(column_value(column, thing), holds));
}

static void end(struct column *column, uint32_t thing, struct value holds)
{
    column_put(column, thing, value_and(column_value(column, thing), value_not(holds)));
}

void duties_mark_overdue(const struct duties *duties)
{
    for (const struct duty_change *change = duties->changes; change < duties->changes + duties->count; change++) {
        if (change->role == UPDATE_DUE)
            begin(column_of(duties, change->duty, DUTY_OVERDUE), change->thing,
                  value_and(column_value(column_of(duties, change->duty, DUTY_OWED), change->thing), change->holds));
    }
    for (const struct duty_change *change = duties->changes; change < duties->changes + duties->count; change++) {
        if (change->role == UPDATE_MET)
            end(column_of(duties, change->duty, DUTY_OVERDUE), change->thing, change->holds);
    }
}

static uint64_t key_of(const struct duty_change *change)
{
    return (uint64_t)change->duty->index << 32 | change->thing;
}

struct position duties_find_origin(const struct duties *duties, const struct check *check, uint32_t subject)
{
    for (size_t i = 0; check->duties && i < duties->count; i++) {
        const struct duty_change *change = &duties->changes[i];
        int owner = change->duty->parameter_types[0];
        bool is_its_own =
            !owner || !check->subjects || (check->subjects->type == (owner | TYPE_LIST) && change->thing == subject);
        if (!is_its_own || !(check->duties & change->duty->own_duty) ||
            value_is_false(column_value(column_of(duties, change->duty, DUTY_OVERDUE), change->thing)))
            continue;
        const struct position *origin = table_find_number(&duties->origins, key_of(change));
        if (origin)
            return *origin;
    }
    return (struct position){0};
}

static void arise(struct duties *duties, const struct duty_change *change, const struct moment *moment)
{
    struct column *owed = column_of(duties, change->duty, DUTY_OWED);
    struct position *origin =
        value_is_true(column_value(owed, change->thing))
            ? NULL
            : table_obtain_number(&duties->origins, duties->arena, key_of(change), sizeof *origin);
    if (origin)
        *origin = moment->statement ? *moment->statement : (struct position){0};
    begin(owed, change->thing, change->holds);
}

void duties_settle(struct duties *duties, const struct moment *moment)
{
    for (const struct duty_change *change = duties->changes; change < duties->changes + duties->count; change++) {
        if (change->role != UPDATE_ARISES)
            end(column_of(duties, change->duty, DUTY_OWED), change->thing, change->holds);
        column_clear(column_of(duties, change->duty, DUTY_OVERDUE));
    }
    for (const struct duty_change *change = duties->changes; change < duties->changes + duties->count; change++) {
        if (change->role == UPDATE_ARISES)
            arise(duties, change, moment);
    }
    duties->count = 0;
}

uint64_t duties_in_gap(const struct ruleset *ruleset, const struct coverage_gap *gap)
{
    uint64_t found = 0;
    for (uint64_t before = UINT64_MAX; ruleset->duty_count > 0 && found != before;) {
        before = found;
        for (const struct definition *duty = ruleset->definitions; duty; duty = duty->next) {
            if ((duty->triggers & gap->triggers) || (duty->needs & gap->needs) || (duty->duties & found))
                found |= duty->own_duty;
        }
    }
    return found;
}
