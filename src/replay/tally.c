#include "replay/tally.h"

int outcome_finding_status(const struct outcome *outcome, size_t finding)
{
    return standing_is_set_aside(&outcome->standings[finding]) ? STATUS_SET_ASIDE
                                                               : (int)outcome_ruled_verdict(outcome, finding);
}

/* NULL when memory runs out. */
static struct tally *find_tally(struct tallies *tallies, struct participant who, struct arena *arena)
{
    for (size_t i = 0; i < tallies->count; i++) {
        const char *side = tallies->items[i].who.side;
        if (side && who.side ? text_same(side, who.side) : side == who.side)
            return &tallies->items[i];
    }
    return ARENA_APPEND(arena, tallies->items, tallies->count, (struct tally){who})
               ? &tallies->items[tallies->count - 1]
               : NULL;
}

struct tallies outcome_tallies(const struct outcome *outcome, bool has_all_sides)
{
    struct tallies tallies = {0};
    for (size_t i = 0; has_all_sides && i < outcome->participant_count; i++)
        find_tally(&tallies, outcome->participants[i], outcome->errors->arena);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        const char *side = finding_blamed_side(finding);
        struct tally *tally =
            find_tally(&tallies, (struct participant){side, side ? finding->player : NULL}, outcome->errors->arena);
        if (!tally)
            break;
        tally->statuses[outcome_finding_status(outcome, i)]++;
        tally->verdicts[finding->verdict]++;
    }
    for (size_t i = 0; i < tallies.count; i++)
        tally_add(&tallies.total, &tallies.items[i]);
    return tallies;
}

void tally_add(struct tally *sum, const struct tally *part)
{
    for (size_t i = 0; i < FINDING_STATUSES; i++)
        sum->statuses[i] += part->statuses[i];
    for (size_t i = 0; i < VERDICT_COUNT; i++)
        sum->verdicts[i] += part->verdicts[i];
}
