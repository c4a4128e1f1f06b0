#include "base/io/files.h"
#include "cli/batch.h"
#include "cli/keeping.h"
#include "cli/watch.h"
#include "cli/why.h"

static const struct option option_watch = {"watch", "FOLDER", "check each save as the game writes it there"};

static bool names_one_file(const struct call *call)
{
    return call->operands.count == 1 && files_kind(call->operands.words[0]) == FILE_REGULAR &&
           !files_is_standard_input(call->operands.words[0]) && !call_value(call, &option_series) &&
           !call_value(call, &option_files_from);
}

static bool check_combination(struct call *call)
{
    static const struct option *const needing_an_end[] = {
        &option_output, &option_write_baseline, &option_statistics, &option_files_from, &option_exclude, &option_why,
        &option_unit};
    static const struct option *const needing_a_report[] = {&option_output,  &option_write_baseline, &option_baseline,
                                                            &option_rulings, &option_statistics,     &option_files_from,
                                                            &option_keep};
    bool is_watching = call_value(call, &option_watch) != NULL;
    if (call_value(call, &option_keep) && !is_watching && !names_one_file(call))
        return call_fail(call, "--keep goes with --watch, or with one save");
    if (is_watching && (call->operands.count > 0 || call_value(call, &option_series)))
        return call_fail(call, "--watch takes its saves from the folder, so it goes with no PATH and no --series");
    for (size_t i = 0; is_watching && i < COUNT_OF(needing_an_end); i++) {
        if (call_value(call, needing_an_end[i]))
            return call_fail(call, "--%s does not go with --watch", needing_an_end[i]->name);
    }
    for (size_t i = 0; call_value(call, &option_why) && i < COUNT_OF(needing_a_report); i++) {
        if (call_value(call, needing_a_report[i]))
            return call_fail(call, "--%s does not go with --why", needing_a_report[i]->name);
    }
    return is_watching || call->operands.count > 0 ||
           (call_value(call, &option_files_from) && !call_value(call, &option_series)) ||
           call_fail(call, "\"check\" needs PATH...; see \"hexlint check --help\"");
}

static void take(struct batch *batch, const struct check_options *check, const struct config *config,
                 struct outcome *outcome)
{
    audit_add(&batch->audit, check, config, outcome);
}

/* The question is put on the terms of the game's hexlint.conf. */
static enum exit_status answer_why(struct batch *batch, struct call *call)
{
    if (batch->audit.summary.is_archive) {
        call_fail(call, "--why looks at one game: give one PATH, or the files of a --series");
        return EXIT_TROUBLE;
    }
    const struct archive_entry *entry = &batch->archive.entries[batch->only_game];
    const struct config *config = &batch->configs[batch->only_game];
    struct check_options *check = &batch->check;
    struct call configured = {.rulesets.shared = &call->rulesets, .out.has_colour = call->out.has_colour};
    enum exit_status status = EXIT_TROUBLE;
    if (check_options_configure(check, call, config, &configured)) {
        if (!configured.command)
            config_apply(config, call, &configured);
        if (entry->kind == ENTRY_SERIES) {
            configured.operands = entry->members;
            call_give(&configured, &option_series, "");
        }
        status = why_run(&configured, (struct why_request){check->options, check->turns.first, check->turns.last,
                                                           call_value(call, &option_format), check->failing_verdict});
    }
    call_flush(&configured);
    call->has_lost_output = configured.has_lost_output;
    errors_copy(&call->errors, &configured.errors);
    ruleset_cache_free(&configured.rulesets);
    arena_free(&configured.arena);
    return status;
}

static enum exit_status run(struct call *call)
{
    if (!check_combination(call))
        return EXIT_TROUBLE;
    if (call_value(call, &option_watch)) {
        watch_folder(call, call_value(call, &option_watch));
        return EXIT_TROUBLE;
    }
    struct batch batch;
    if (!batch_prepare(&batch, call))
        return EXIT_TROUBLE;
    if (call_value(call, &option_why) || call_value(call, &option_unit))
        return answer_why(&batch, call);
    batch.keep = call_value(call, &option_keep);
    if ((batch.keep && !keeping_prepare(call, path_folder(&call->arena, call->operands.words[0]))) ||
        !audit_begin(&batch.audit))
        return EXIT_TROUBLE;
    batch.take = take;
    batch.seeks_gaps = true;
    batch_run(&batch);
    return audit_end(&batch.audit);
}

const struct command check_command = {
    .name = "check",
    .operands = "PATH...",
    .most_operands = SIZE_MAX,
    .summary = "replay games and report each breach of the rules",
    .details = "Replays each game, and reports each breach with its paragraph. A PATH is a game, a folder or ZIP "
               "archive of games, or - for standard input. "
               "The rule set is that of --ruleset, else that of a hexlint.conf in the game's folder or above it, else "
               "the record's, else the default for its kind of game.\n"
               "The exit status is 2 if an input could not be read, no game was found or the call was wrong; else 1 "
               "with a finding at the failing level; else 3 if a game is incomplete: no rule could run, part of the "
               "input was not used, or terms that came with it hide a failing finding; else 0.",
    .options = {&option_ruleset,    &option_select,  &option_ignore,   &option_set,
                &option_turns,      &option_fail_on, &option_format,   &option_output,
                &option_statistics, &option_why,     &option_unit,     &option_series,
                &option_ahead,      &option_watch,   &option_keep,     &option_exclude,
                &option_files_from, &option_jobs,    &option_config,   &option_no_config,
                &option_players,    &option_rulings, &option_baseline, &option_write_baseline,
                &option_trust,      &option_lang,    INPUT_OPTIONS},
    .run = run,
};
