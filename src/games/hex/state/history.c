#include "games/hex/state/history.h"

static uint64_t number_of(struct tally_key key)
{
    return (uint64_t)key.subject << 40 | (uint64_t)key.verb << 32 | key.thing;
}

static void bring_up_to_date(struct event_tally *tally, const struct history *history)
{
    for (int period = 0; period < PERIOD_COUNT; period++) {
        if (tally->serials[period] != history->serials[period])
            tally->times[period] = tally->sure_times[period] = 0;
        tally->serials[period] = history->serials[period];
    }
}

void history_note(struct history *history, struct arena *arena, struct tally_key key, int turn, bool is_estimated)
{
    struct event_tally *tally = table_obtain_number(&history->tallies, arena, number_of(key), sizeof *tally);
    if (!tally)
        return;
    bring_up_to_date(tally, history);
    for (int period = 0; period < PERIOD_COUNT && tally->times[PERIOD_GAME] < INT32_MAX - 1; period++) {
        tally->times[period]++;
        tally->sure_times[period] += !is_estimated;
    }
    tally->last_turn = turn;
    tally->is_last_estimated = is_estimated;
}

struct event_tally history_find(const struct history *history, struct tally_key key)
{
    const struct event_tally *found = table_find_number(&history->tallies, number_of(key));
    struct event_tally tally = found ? *found : (struct event_tally){0};
    bring_up_to_date(&tally, history);
    return tally;
}
