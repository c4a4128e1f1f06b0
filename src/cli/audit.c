#include "cli/audit.h"

#include "archive/game_name.h"
#include "archive/hidden.h"
#include "base/io/files.h"
#include "report/retelling.h"
#include "report/statistics.h"
#include "report/text/answer.h"

#include <string.h>

const struct option option_rulings = {"rulings", "FILE", "the board's decisions on findings"};
const struct option option_baseline = {"baseline", "FILE", "fail only on what this file does not list"};
const struct option option_write_baseline = {"write-baseline", "FILE",
                                             "list all findings, unreadable files and incomplete games for --baseline"};
const struct option option_statistics = {"statistics", NULL, "count the findings by rule, player and game"};

struct shelved_rulings {
    const char *path;
    struct rulings *rulings; /* NULL if the file has errors */
    struct errors errors;
    struct shelved_rulings *next;
};

static struct shelved_rulings *find_shelved(const struct audit *audit, const struct config *config)
{
    const struct config_line *line = config_line_for(config, "rulings");
    const char *path = line ? line->value : call_value(audit->call, &option_rulings);
    struct shelved_rulings *shelved = path ? audit->rulings : NULL;
    while (shelved && strcmp(shelved->path, path) != 0)
        shelved = shelved->next;
    return shelved;
}

static bool shelve_rulings(struct audit *audit, const char *path, bool may_be_missing, bool is_own)
{
    struct call *call = audit->call;
    struct shelved_rulings *shelved = arena_alloc(&call->arena, sizeof *shelved);
    if (!shelved)
        return false;
    *shelved = (struct shelved_rulings){path, .errors.arena = &call->arena, .next = audit->rulings};
    shelved->rulings = rulings_load(path, may_be_missing, &shelved->errors);
    audit->rulings = shelved;
    /* A stranger's file stops only the games that it is for. */
    if (is_own)
        errors_copy(&call->errors, &shelved->errors);
    return errors_count(&call->errors) == 0;
}

bool audit_prepare(struct audit *audit, struct call *call)
{
    *audit = (struct audit){call, {&call->arena}, {call_warning(call)}, {&call->errors}};
    const char *rulings = call_value(call, &option_rulings);
    const char *baseline = call_value(call, &option_baseline);
    const char *new_baseline = call_value(call, &option_write_baseline);
    if (baseline && new_baseline)
        return call_fail(call, "give --baseline or --write-baseline, not both");
    audit->summary.is_for_player = call->answer != NULL;
    audit->summary.has_baseline = baseline || new_baseline;
    if (call_value(call, &option_statistics))
        audit->summary.statistics = audit->statistics = statistics_create(&call->arena);
    return outputs_choose(&audit->outputs, call, &audit->staging) &&
           (!new_baseline || outputs_may_write(&audit->outputs, new_baseline)) &&
           (!rulings || shelve_rulings(audit, rulings, call->command == &decide_command, true)) &&
           (!baseline || (audit->baseline = baseline_load(baseline, &call->errors)));
}

bool audit_expect(struct audit *audit, const struct config *config)
{
    const struct config_line *umpire = config_line_for(config, "umpire");
    if (umpire && umpire->value)
        audit->summary.warning = call_umpire_warning(audit->call);
    const struct config_line *line = config_line_for(config, "rulings");
    if (!line || find_shelved(audit, config))
        return true;
    if (files_kind(line->value) == FILE_MISSING && audit->call->command != &decide_command)
        notices_add(&audit->notices, line->at, "there is no file \"%s\" yet, so no finding has a ruling", line->value);
    return shelve_rulings(audit, line->value, true, line->file->is_own);
}

struct rulings *audit_rulings_for(const struct audit *audit, const struct config *config)
{
    const struct shelved_rulings *shelved = find_shelved(audit, config);
    return shelved && !config_is_submitted(config, "rulings") ? shelved->rulings : NULL;
}

static bool begin_baseline(struct audit *audit, const char *path)
{
    audit->new_baseline = staging_create(&audit->staging, path);
    audit->new_baseline_folder = audit->new_baseline ? game_name_shared_base(&audit->call->arena, path) : NULL;
    if (!audit->new_baseline_folder)
        return false;
    struct buffer text = {0};
    baseline_write_heading(&text);
    output_file_write(audit->new_baseline, &text);
    buffer_free(&text);
    return true;
}

bool audit_begin(struct audit *audit)
{
    const char *new_baseline = call_value(audit->call, &option_write_baseline);
    if ((!new_baseline || begin_baseline(audit, new_baseline)) && outputs_begin(&audit->outputs, &audit->summary))
        return true;
    return staging_end(&audit->staging, false);
}

static void find_hidden(const struct audit *audit, const struct check_options *check, const struct config *config,
                        struct outcome *outcome)
{
    struct rulings *rulings = audit_rulings_for(audit, config);
    for (const struct strict_replay *replay = outcome->strict_replays; replay; replay = replay->next) {
        struct outcome strict = *outcome;
        strict.judgement = replay->judgement;
        strict.standings = replay->standings;
        strict.notes = (struct word_list){0};
        if (rulings)
            rulings_apply(rulings, &strict);
        check_options_keep_turns(check, &strict);
        hidden_collect(outcome, check->failing_verdict, &strict, replay->failing_verdict);
    }
    if (outcome->hidden_count > 0)
        outcome_add_gap(outcome, (struct gap){GAP_HIDDEN_FINDINGS, .count = outcome->hidden_count});
}

static enum exit_status decide_failures(struct outcome *outcome, int failing_verdict)
{
    enum exit_status status = outcome_has_new_gap(outcome) ? EXIT_INCOMPLETE : EXIT_CLEAN;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        struct standing *standing = &outcome->standings[i];
        standing->fails = !standing->is_in_baseline && outcome_would_fail(outcome, i, failing_verdict);
        status = standing->fails ? EXIT_FINDINGS : status;
    }
    return errors_count(outcome->errors) > 0 && !outcome->are_errors_in_baseline ? EXIT_TROUBLE : status;
}

static enum exit_status worse_status(enum exit_status one, enum exit_status other)
{
    static const int ranks[] = {[EXIT_CLEAN] = 0, [EXIT_INCOMPLETE] = 1, [EXIT_FINDINGS] = 2, [EXIT_TROUBLE] = 3};
    return ranks[one] > ranks[other] ? one : other;
}

static void find_answer(struct audit *audit, const struct outcome *outcome)
{
    struct call *call = audit->call;
    struct buffer answer = {0};
    if (!audit->summary.is_archive)
        answer_add(call->answer ? call->answer : &answer, call->out.language, outcome);
    const char *text = buffer_finish(&answer, &call->arena);
    audit->summary.answer = text && *text ? text : NULL;
}

void audit_add(struct audit *audit, const struct check_options *check, const struct config *config,
               struct outcome *outcome)
{
    struct shelved_rulings *shelved = find_shelved(audit, config);
    struct errors errors = {outcome->errors->arena};
    if (shelved && shelved->rulings) {
        rulings_apply(shelved->rulings, outcome);
    } else if (shelved) {
        errors_copy(&errors, &shelved->errors);
        errors_copy(&errors, outcome->errors);
    }
    check_options_keep_turns(check, outcome);
    find_hidden(audit, check, config, outcome);
    struct outcome judged = *outcome;
    judged.errors = errors.count > 0 ? &errors : outcome->errors;
    /* The errors say more, and may be the cause. */
    if (errors_count(judged.errors) > 0)
        judged.gap_count = judged.hidden_count = 0;
    if (audit->baseline)
        baseline_apply(audit->baseline, &judged);
    if (audit->new_baseline) {
        struct buffer text = {0};
        baseline_write_game(&text, audit->new_baseline_folder, &judged);
        output_file_write(audit->new_baseline, &text);
        buffer_free(&text);
    }
    enum exit_status status = decide_failures(&judged, check->failing_verdict);
    audit->games++;
    if (audit->statistics)
        statistics_add(audit->statistics, &judged);
    if (audit->told)
        told_mark(audit->told, &judged);
    find_answer(audit, &judged);
    outcome_retell(&judged, audit->call->out.language);
    bool is_lack_reported = outcome->errors->arena->failed;
    outputs_add(&audit->outputs, &judged);
    if (outcome->errors->arena->failed) {
        status = EXIT_TROUBLE;
        /* A baseline or report that lacks part of this game must not take the place of a whole one. */
        if (audit->new_baseline || !is_lack_reported)
            errors_out_of_memory(&audit->call->errors);
    }
    audit->status = worse_status(status, audit->status);
}

enum exit_status audit_end(struct audit *audit)
{
    struct call *call = audit->call;
    for (const struct shelved_rulings *shelved = audit->rulings; shelved; shelved = shelved->next) {
        /* A watch reports only the latest turn. */
        if (shelved->rulings && !audit->told)
            rulings_report_unused(shelved->rulings, &audit->notices);
    }
    if (audit->statistics)
        statistics_sort(audit->statistics);
    for (size_t i = 0; i < audit->notices.count; i++) {
        struct notice *notice = &audit->notices.items[i];
        notice->message = language_retold(call->out.language, "note", notice->message, &call->arena);
    }
    audit->summary.notices = audit->notices.items;
    audit->summary.notice_count = audit->notices.count;
    outputs_end(&audit->outputs);
    if (audit->games == 0 && errors_count(&call->errors) == 0)
        errors_add(&call->errors,
                   call->operands.count == 1 ? (struct position){.file = call->operands.words[0]} : call_position(),
                   "no game was found (files skipped: %zu)", audit->summary.skipped_files);
    call_flush(call);
    if (!staging_end(&audit->staging, errors_count(&call->errors) == 0))
        return EXIT_TROUBLE;
    outputs_remove_stale_files(&audit->outputs);
    return audit->status;
}
