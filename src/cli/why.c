#include "cli/why.h"

#include "archive/archive.h"
#include "report/retelling.h"
#include "report/rulebook/rulebook.h"
#include "report/text/why_report.h"

const struct option option_why = {"why", "ID", "show each part of this rule's condition with its value"};
const struct option option_unit = {"unit", "ID|NAME", "with --why: only for this unit"};

static void replay_game(struct call *call, const struct replay_options *options, struct replay *replay)
{
    struct word_list paths = call->operands;
    if (!call_value(call, &option_series)) {
        replay_file(replay, paths.words[0], options, &call->errors);
        return;
    }
    struct series series = {options->input, &call->errors};
    archive_gather_series(&series, paths, true);
    series_replay(replay, &series, paths.count == 1 || series.count == 0 ? paths.words[0] : NULL, options);
}

static void write_json(struct call *call, const struct replay *replay)
{
    struct json json = {&call->out.text};
    json_open(&json, NULL, '{', false);
    json_number(&json, "version", 1);
    if (call_warning(call))
        json_text(&json, "warning", call_warning(call));
    json_text(&json, "path", replay->outcome.path);
    json_text(&json, "ruleset", replay->outcome.ruleset);
    why_write_json(&json, replay->judge);
    json_close(&json, '}');
}

static bool fails(const struct replay *replay, const struct why_request *request)
{
    const struct judgement *judgement = &replay->outcome.judgement;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        const struct finding *finding = &judgement->findings[i];
        if (finding->rule == judge_trace(replay->judge)->rule && (int)finding->verdict >= request->failing_verdict &&
            finding->last_turn >= request->first_turn && finding->turn <= request->last_turn)
            return true;
    }
    return false;
}

enum exit_status why_run(struct call *call, struct why_request request)
{
    const char *rule = call_value(call, &option_why);
    const char *unit = call_value(call, &option_unit);
    bool wants_json = request.format && text_same(request.format, "json");
    if (!rule)
        call_fail(call, "--unit goes with --why");
    else if (request.format && !wants_json && !text_same(request.format, "text"))
        call_fail(call, "with --why, the formats are text and json");
    else if (call->operands.count == 0 || (call->operands.count > 1 && !call_value(call, &option_series)))
        call_fail(call, "--why looks at one game: give one PATH, or the files of a --series");
    if (!rule || errors_count(&call->errors) > 0)
        return EXIT_TROUBLE;
    request.options.choices.inquiry =
        (struct inquiry){rulebook_without_section_sign(rule), unit, request.first_turn, request.last_turn};
    struct replay replay;
    replay_game(call, &request.options, &replay);
    if (!replay.outcome.ruleset)
        return EXIT_TROUBLE;
    outcome_retell(&replay.outcome, call->out.language);
    if (wants_json) {
        write_json(call, &replay);
    } else {
        if (call_warning(call))
            buffer_format(&call->out.text, "%s %s\n\n", language_text(call->out.language, "Warning:"),
                          call_warning(call));
        why_write_text(&call->out, &replay.outcome, replay.judge, unit);
    }
    return errors_count(&call->errors) > 0 ? EXIT_TROUBLE : fails(&replay, &request) ? EXIT_FINDINGS : EXIT_CLEAN;
}
