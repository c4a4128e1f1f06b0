#include "hexlint.h"

#include "archive/run/batch.h"
#include "report/rulebook/rulebook.h"
#include "report/text/why_report.h"

static bool rule_fails(const struct outcome *outcome, const struct rule *rule, int failing_verdict)
{
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (outcome->judgement.findings[i].rule == rule && outcome_would_fail(outcome, i, failing_verdict))
            return true;
    }
    return false;
}

enum exit_status hexlint_why(struct run_context *run, const struct check_request *request, struct why_request why,
                             struct page *out)
{
    struct audit audit;
    struct batch batch;
    if (!audit_open(&audit, run, request, AUDIT_FOR_CHECK) || !batch_prepare(&batch, &audit))
        return EXIT_TROUBLE;
    if (batch.is_archive) {
        request_fail(run->errors, MSG("--why looks at one game: give one PATH, or the files of a --series"));
        return EXIT_TROUBLE;
    }
    struct turn_range turns = batch.check.turns;
    struct kept_game *game = batch_replay_one(
        &batch, batch.only_game,
        (struct trace_request){rulebook_without_section_sign(why.rule), why.unit, turns.first, turns.last});
    if (!game)
        return EXIT_TROUBLE;
    struct outcome *outcome = &game->replay.outcome;
    const struct judge *judge = game->replay.judge;
    if (why.wants_json)
        why_write_json(out, outcome, judge);
    else
        why_write_text(out, outcome, judge, why.unit);
    errors_copy(run->errors, &game->errors);
    if (errors_count(run->errors) > 0)
        return EXIT_TROUBLE;
    check_options_keep_turns(&game->check, outcome);
    return rule_fails(outcome, judge_trace(judge)->rule, game->check.failing_verdict) ? EXIT_FINDINGS : EXIT_CLEAN;
}
