#include "cli/checker.h"

#include "check/fingerprint.h"

static void keep_turns(struct outcome *outcome, struct turn_range turns)
{
    struct judgement *judgement = &outcome->judgement;
    size_t kept = 0;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].last_turn >= turns.first && judgement->findings[i].turn <= turns.last) {
            outcome->standings[kept] = outcome->standings[i];
            judgement->findings[kept++] = judgement->findings[i];
        }
    }
    judgement->finding_count = kept;
}

enum exit_status checker_report(struct checker *checker, struct replay *replay)
{
    struct outcome *outcome = &replay->outcome;
    fingerprint_findings(outcome, replay->context.errors->arena);
    keep_turns(outcome, checker->turns);
    if (checker->narrowing)
        outcome->scope = arena_format(replay->context.errors->arena, "%s%s%s", checker->narrowing,
                                      outcome->scope ? " " : "", outcome->scope ? outcome->scope : "");
    report_add(&checker->report, outcome);
    call_flush(checker->call);
    if (errors_count(outcome->errors) > 0)
        return EXIT_TROUBLE;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if ((int)outcome->judgement.findings[i].verdict >= checker->failing_verdict)
            return EXIT_FINDINGS;
    }
    return EXIT_CLEAN;
}
