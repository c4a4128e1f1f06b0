#include "games/trench/generator.h"

#include "base/text/text.h"

#include <string.h>

uint64_t trench_mix(uint64_t state, uint64_t word)
{
    uint64_t bits = state + word + UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

uint64_t trench_draw(struct draw draw)
{
    uint64_t state = trench_mix(trench_mix(0, draw.seed), (uint64_t)draw.purpose);
    return trench_mix(trench_mix(state, (uint64_t)draw.unit), (uint64_t)draw.period);
}

int trench_roll(struct draw draw)
{
    return 1 + (int)(trench_draw(draw) % 6);
}

int trench_pick(struct draw draw, const uint32_t *weights, size_t count)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    if (total == 0)
        return 0;
    size_t place = 0;
    for (uint64_t rest = trench_draw(draw) % total; rest >= weights[place]; place++)
        rest -= weights[place];
    return (int)place + 1;
}

bool trench_read_seed(const char *text, uint64_t *seed)
{
    int64_t number = 0;
    if (strlen(text) > SEED_DIGITS || !text_scan_digits(&text, &number) || *text)
        return false;
    *seed = (uint64_t)number;
    return true;
}
