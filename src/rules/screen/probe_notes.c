/* A probe with at most one variable can note its answer for each thing. It does so where that should pay. */
#include "rules/screen/probe.h"

#include <stdlib.h>

enum {
    FEWEST_NOTES = 20,
    MOST_NOTES = 1 << 18,
    MOST_NOTES_OF_GAME = 1 << 22,
    STEPS_WORTH_SHARING = 3,
    STEPS_OF_ARITHMETIC = 8
};

/* A probe gives up its notes if they are hardly ever used. */
enum { MISSES_ON_TRIAL = 256, MISSES_OF_HIT = 2 };

/* A zeroed note is out of date. */
static void forget_all(struct screen *screen)
{
    screen->now = 1;
    for (size_t i = 0; i < EXPIRIES; i++)
        screen->changed_at[i] = screen->now;
    for (const struct probe *probe = screen->first_noting; probe; probe = probe->next_noting)
        memset(probe->notes, 0, probe->note_count * sizeof *probe->notes);
}

void notes_begin(struct screen *screen)
{
    const uint32_t all_bits = (1U << MEMORY_BITS) - 1;
    for (unsigned i = 0; i < EXPIRIES; i++) {
        unsigned column = i % EXPIRY_COLUMNS;
        uint32_t memory_bits = column == EXPIRY_COLUMNS - 1 ? all_bits : 1U << column >> 1;
        screen->reliances[i] = (uint32_t)RELIES_ON_MOMENT << i / EXPIRY_COLUMNS | memory_bits * RELIES_ON_MEMORY;
    }
    forget_all(screen);
}

/* The count starts again when a note could no longer hold it. */
static uint32_t count_change(struct screen *screen)
{
    if (++screen->now >> NOTE_TIME_BITS)
        forget_all(screen);
    return screen->now;
}

void notes_expire(struct screen *screen, enum stability upset)
{
    uint32_t now = count_change(screen);
    for (size_t row = 0; row <= upset; row++) {
        for (size_t column = 0; column < EXPIRY_COLUMNS; column++)
            screen->changed_at[row * EXPIRY_COLUMNS + column] = now;
    }
}

/* 0 for no remembered value, and the last for several. */
static inline unsigned column_of(uint32_t memory_bits)
{
    if (memory_bits & (memory_bits - 1))
        return EXPIRY_COLUMNS - 1;
    unsigned column = 0;
    while (memory_bits >> column)
        column++;
    return column;
}

void notes_expire_memory(struct screen *screen)
{
    uint32_t now = count_change(screen);
    for (uint32_t *changed = &screen->evaluator.memory->changed; *changed; *changed &= *changed - 1) {
        uint32_t *column = &screen->changed_at[column_of(*changed & -*changed)];
        for (size_t row = 0; row <= STABILITY_COUNT; row++)
            column[row * EXPIRY_COLUMNS] = screen->changed_at[(row + 1) * EXPIRY_COLUMNS - 1] = now;
    }
}

static unsigned expiry_of(uint32_t reliance)
{
    unsigned row = 0;
    while (row < STABILITY_COUNT && !(reliance >> row & 1))
        row++;
    return row * EXPIRY_COLUMNS + column_of(reliance / RELIES_ON_MEMORY);
}

static bool make_room(struct screen *screen, struct probe *probe, uint32_t key)
{
    if (key >= MOST_NOTES || screen->note_count > MOST_NOTES_OF_GAME)
        return false;
    uint32_t count = probe->key == NO_VARIABLE ? 1 : key + key / 4 + FEWEST_NOTES;
    struct note *notes = realloc(probe->notes, count * sizeof *notes);
    if (!notes) {
        screen->scratch.failed = true;
        return false;
    }
    if (!probe->notes) {
        probe->next_noting = screen->first_noting;
        screen->first_noting = probe;
    }
    memset(notes + probe->note_count, 0, (count - probe->note_count) * sizeof *notes);
    screen->note_count += count - probe->note_count;
    probe->notes = notes;
    probe->note_count = count;
    return true;
}

void notes_free(struct screen *screen)
{
    for (; screen->first_noting; screen->first_noting = screen->first_noting->next_noting)
        free(screen->first_noting->notes);
}

static union plain work_out_and_pay(struct screen *screen, struct probe *probe)
{
    return screen_spend(screen, probe->steps) ? probe->work_out(screen, probe) : plain_absent(probe->form);
}

static union plain work_out_and_note(struct screen *screen, struct probe *probe)
{
    if (++probe->misses > MISSES_ON_TRIAL + MISSES_OF_HIT * (2 * (uint64_t)probe->note_count + probe->hits)) {
        probe->run = work_out_and_pay;
        probe->note_count = 0;
        return work_out_and_pay(screen, probe);
    }
    uint32_t outer = screen->reliance;
    screen->reliance = 0;
    union plain answer = work_out_and_pay(screen, probe);
    uint32_t reliance = screen->reliance;
    screen->reliance |= outer;
    uint32_t key = screen->things[probe->key];
    bool fits = answer.number >= INT32_MIN && answer.number <= INT32_MAX;
    if (fits && (key < probe->note_count || make_room(screen, probe, key))) {
        /* A list lies in the scratch arena, however long it would hold. */
        unsigned expiry = expiry_of(probe->form == FORM_LIST ? reliance | RELIES_ON_MOMENT : reliance);
        probe->notes[key] =
            (struct note){(int32_t)answer.number, expiry & ((1U << EXPIRY_BITS) - 1), reliance / RELIES_ON_ESTIMATE & 3,
                          screen->now & ((1U << NOTE_TIME_BITS) - 1)};
    }
    return answer;
}

static void keep_notes(struct probe *probe)
{
    uint32_t variables = probe->free_variables;
    if (probe->work_out || (variables & (variables - 1)) || probe->operation < PROBE_FACT)
        return;
    for (probe->key = 0; probe->key < NO_VARIABLE && !(variables >> probe->key & 1);)
        probe->key++;
    probe->work_out = probe->run;
    probe->run = work_out_and_note;
}

/* If it is asked again with the same variables, holds longer than its user, or has several users. */
static bool is_worth_noting(const struct probe *probe, const struct probe *user, bool is_shared)
{
    bool is_in_loop = user->operation >= PROBE_ANY && probe != user->operands[LOOP_SOURCE];
    bool is_asked_alike =
        probe->free_variables != user->free_variables && !(is_in_loop && (probe->free_variables >> user->variable & 1));
    bool outlasts_user = probe->stability > user->stability || (is_in_loop && probe->stability > STABLE_MOMENT);
    return is_asked_alike || (outlasts_user && probe->form != FORM_LIST) ||
           (is_shared && (probe->steps >= STEPS_WORTH_SHARING || probe->form == FORM_LIST));
}

static void plan(struct probe *probe, uint32_t number)
{
    probe->last_plan = number;
    probe->steps = probe->operation == PROBE_ARITHMETIC ? STEPS_OF_ARITHMETIC : 1;
    for (size_t i = 0; i < probe->count; i++) {
        struct probe *operand = probe->operands[i];
        bool is_shared = operand->last_plan == number;
        if (!is_shared)
            plan(operand, number);
        /* A junction is only sure to be as stable as its first operand if that decides. */
        bool may_outlast = (probe->operation == PROBE_AND || probe->operation == PROBE_OR) &&
                           operand->stability > STABLE_MOMENT && (i == 0 || operand->operation == probe->operation);
        if (may_outlast || is_worth_noting(operand, probe, is_shared))
            keep_notes(operand);
        probe->steps += operand->work_out ? 1 : operand->steps;
        probe->steps = probe->steps > LIMIT_RULE_STEPS ? LIMIT_RULE_STEPS : probe->steps;
    }
}

void notes_plan(struct screen *screen, struct probe *root)
{
    plan(root, ++screen->plans);
    root->is_root = true;
    if (root->stability > STABLE_MOMENT)
        keep_notes(root);
}
