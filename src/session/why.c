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
    if (!audit_open(&audit, run, request, false) || !batch_prepare(&batch, &audit))
        return EXIT_TROUBLE;
    if (batch.is_archive) {
        request_fail(run->errors, MSG("--why looks at one game: give one PATH, or the files of a --series"));
        return EXIT_TROUBLE;
    }
    struct check_options *check = &batch.check;
    if (!check_options_configure(check, &batch.configs[batch.only_game], &run->rulesets, run->errors))
        return EXIT_TROUBLE;
    check->options.choices.trace_request = (struct trace_request){rulebook_without_section_sign(why.rule), why.unit,
                                                                  check->turns.first, check->turns.last};
    struct replay replay;
    batch_replay_only_game(&batch, &replay);
    if (!replay.outcome.ruleset)
        return EXIT_TROUBLE;
    replay.outcome.warning = umpire_warning(check->options.input.is_for_umpire);
    if (why.wants_json)
        why_write_json(out, &replay.outcome, replay.judge);
    else
        why_write_text(out, &replay.outcome, replay.judge, why.unit);
    check_options_conclude(check, &replay.outcome);
    if (errors_count(run->errors) > 0)
        return EXIT_TROUBLE;
    check_options_keep_turns(check, &replay.outcome);
    return rule_fails(&replay.outcome, judge_trace(replay.judge)->rule, check->failing_verdict) ? EXIT_FINDINGS
                                                                                                : EXIT_CLEAN;
}
