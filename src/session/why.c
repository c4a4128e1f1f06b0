#include "hexlint.h"

#include "archive/run/batch.h"
#include "report/rulebook/rulebook.h"
#include "report/text/why_report.h"

static bool fails(const struct replay *replay, const struct check_options *check)
{
    const struct judgement *judgement = &replay->outcome.judgement;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        const struct finding *finding = &judgement->findings[i];
        if (finding->rule == judge_trace(replay->judge)->rule && !finding->inherited &&
            (int)finding->verdict >= check->failing_verdict && finding->last_turn >= check->turns.first &&
            finding->turn <= check->turns.last)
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
    return errors_count(run->errors) > 0 ? EXIT_TROUBLE : fails(&replay, check) ? EXIT_FINDINGS : EXIT_CLEAN;
}
