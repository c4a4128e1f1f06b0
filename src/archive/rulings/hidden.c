#include "archive/rulings/hidden.h"

static void add_hidden(struct outcome *outcome, const struct outcome *strict, size_t index)
{
    const struct rule *rule = strict->judgement.findings[index].rule;
    struct hidden_finding *all =
        arena_grow(outcome->errors->arena, outcome->hidden, outcome->hidden_count, sizeof *all);
    if (!all)
        return;
    all[outcome->hidden_count++] = (struct hidden_finding){strict->standings[index].fingerprint, rule->layer->name,
                                                           rule->id, rule->name, outcome_ruled_verdict(strict, index)};
    outcome->hidden = all;
}

void hidden_collect(struct outcome *outcome, int failing_verdict, const struct outcome *strict,
                    int strict_failing_verdict)
{
    struct arena *arena = outcome->errors->arena;
    struct table counted = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (outcome_would_fail(outcome, i, failing_verdict))
            table_put(&counted, arena, outcome->standings[i].fingerprint, outcome);
    }
    for (size_t i = 0; i < outcome->hidden_count; i++)
        table_put(&counted, arena, outcome->hidden[i].fingerprint, outcome);
    for (size_t i = 0; i < strict->judgement.finding_count; i++) {
        if (outcome_would_fail(strict, i, strict_failing_verdict) &&
            !table_find(&counted, strict->standings[i].fingerprint))
            add_hidden(outcome, strict, i);
    }
}
