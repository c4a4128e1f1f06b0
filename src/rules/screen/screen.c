#include "rules/screen/probe.h"

#include <stdlib.h>

/* A game that needs more steps in one period is left to the evaluator from then on, whose limits decide. */
enum { STEPS_OF_PERIOD = LIMIT_RULE_STEPS / 4, MOST_SCRATCH_BYTES = LIMIT_RULE_BYTES / 8, FIRST_LISTS = 256 };

struct screen *screen_open(struct evaluator *evaluator, struct arena *arena)
{
    struct screen *screen = arena_alloc(arena, sizeof *screen);
    if (!screen || !(screen->lists = calloc(FIRST_LISTS, sizeof *screen->lists))) {
        arena->failed = true;
        return NULL;
    }
    screen->list_capacity = FIRST_LISTS;
    screen->list_count = 1;
    screen->evaluator = *evaluator;
    screen->evaluator.query.scratch = &screen->scratch;
    screen->evaluator.steps_left = STEPS_OF_PERIOD;
    screen->arena = arena;
    notes_begin(screen);
    return screen;
}

void screen_close(struct screen *screen)
{
    if (!screen)
        return;
    notes_free(screen);
    free(screen->lists);
    arena_free_scratch(&screen->scratch, screen->arena);
}

static bool is_spent(const struct screen *screen)
{
    return screen->evaluator.steps_left < 0 || screen->scratch.failed;
}

static void start_afresh(struct screen *screen, enum stability upset)
{
    notes_expire(screen, upset);
    arena_clear(&screen->scratch);
    screen->list_count = 1;
}

void screen_begin(struct screen *screen, enum stability upset, int64_t period)
{
    if (is_spent(screen))
        return;
    long steps = screen->evaluator.steps_left + LIMIT_MOMENT_STEPS;
    screen->evaluator.steps_left = period == screen->period && steps < STEPS_OF_PERIOD ? steps : STEPS_OF_PERIOD;
    screen->period = period;
    start_afresh(screen, upset);
}

static void compile(struct screen *screen, struct screening *screening)
{
    if (!screening->is_compiled && !is_spent(screen))
        probe_compile(screen, screening);
    screening->is_compiled = true;
}

/* False if the probe's answer has one of these doubts, or there is no probe. */
static inline bool ask(struct screen *screen, struct probe *probe, uint32_t doubts, union plain *answer)
{
    if (!probe || is_spent(screen))
        return false;
    if (!probe->is_root)
        notes_plan(screen, probe);
    if (screen->evaluator.memory->changed)
        notes_expire_memory(screen);
    screen->reliance = 0;
    *answer = probe_answer(screen, probe);
    return screen_spend(screen, probe->steps) && !screen->scratch.failed && !(screen->reliance & doubts);
}

/* An estimate brings no finding about, but it does enter what is remembered. */
static bool is_surely_false(struct screen *screen, const struct screening *screening, struct probe *probe)
{
    union plain answer;
    if (screen->scratch.held > MOST_SCRATCH_BYTES)
        start_afresh(screen, STABLE_MOMENT);
    return ask(screen, probe, screening->update ? RELIES_ON_DOUBT : RELIES_ON_GUESS, &answer) && !answer.number;
}

struct screening screen_join(struct screen *screen, struct screening *const *checks, size_t count)
{
    struct probe **parts = arena_array(screen->arena, count, sizeof(struct probe *));
    for (size_t i = 0; parts && i < count; i++) {
        compile(screen, checks[i]);
        parts[i] = checks[i]->of_all;
    }
    return (struct screening){.is_compiled = true, .of_all = parts ? probe_any_of(screen, parts, count) : NULL};
}

bool screen_clears(struct screen *screen, struct screening *screening)
{
    compile(screen, screening);
    return is_surely_false(screen, screening, screening->of_all);
}

bool screen_clears_subject(struct screen *screen, struct screening *screening, struct list_member subject)
{
    if (screening->of_all == screening->of_subject || (screening->update && (subject.missing || subject.estimate)))
        return false;
    screen->things[0] = subject.thing;
    return is_surely_false(screen, screening, screening->of_subject);
}

/* Only for a single subject: after some of several, the evaluator could not take over. */
static bool remember(struct screen *screen, const struct screening *update)
{
    union plain subjects;
    union plain value;
    if (!ask(screen, update->subjects, RELIES_ON_DOUBT, &subjects) || screen->lists[subjects.number].count != 1)
        return false;
    uint32_t subject = screen->things[0] = screen->lists[subjects.number].members[0].thing;
    if (!ask(screen, update->value, RELIES_ON_DOUBT, &value) || value.number == PLAIN_NONE)
        return false;
    memory_store(screen->evaluator.memory, update->memory, subject, value_number((int32_t)value.number));
    return true;
}

bool screen_settles(struct screen *screen, struct screening *update)
{
    return screen_clears(screen, update) || remember(screen, update);
}
