#include "archive/run/audit.h"

#include "archive/rulings/game_name.h"
#include "archive/run/statistics.h"
#include "base/io/files.h"

#include <string.h>

struct loaded_rulings {
    const char *path;
    struct rulings *rulings; /* NULL if the file has errors */
    struct errors errors;
    struct loaded_rulings *next;
};

static struct loaded_rulings *find_loaded(const struct audit *audit, const struct config *config)
{
    const struct config_line *line = config_line_for(config, "rulings");
    const char *path = line ? line->value : audit->request->options.rulings;
    struct loaded_rulings *loaded = path ? audit->rulings : NULL;
    while (loaded && strcmp(loaded->path, path) != 0)
        loaded = loaded->next;
    return loaded;
}

static bool load_rulings(struct audit *audit, const char *path, bool may_be_missing, bool is_own)
{
    struct errors *errors = audit->run->errors;
    struct loaded_rulings *loaded = arena_alloc(errors->arena, sizeof *loaded);
    if (!loaded)
        return false;
    *loaded = (struct loaded_rulings){path, .errors.arena = errors->arena, .next = audit->rulings};
    loaded->rulings = rulings_load(audit->run->files, path, may_be_missing, &loaded->errors);
    audit->rulings = loaded;
    /* A stranger's file stops only the games that it is for. */
    if (is_own)
        errors_copy(errors, &loaded->errors);
    return errors_count(errors) == 0;
}

bool audit_open(struct audit *audit, struct run_context *run, const struct check_request *request,
                enum audit_purpose purpose)
{
    *audit = (struct audit){run, request, purpose, {run->errors->arena}, request->options.is_for_umpire};
    if (request->wants_statistics && (audit->statistics = arena_alloc(run->errors->arena, sizeof *audit->statistics)))
        audit->statistics->arena = run->errors->arena;
    return (!request->options.rulings ||
            load_rulings(audit, request->options.rulings, purpose == AUDIT_FOR_DECISION, true)) &&
           (!request->baseline || (audit->baseline = baseline_load(run->files, request->baseline, run->errors)));
}

bool audit_expect(struct audit *audit, const struct config *config)
{
    const struct config_line *umpire = config_line_for(config, "umpire");
    audit->is_for_umpire = audit->is_for_umpire || (umpire && umpire->value);
    const struct config_line *line = config_line_for(config, "rulings");
    if (!line || find_loaded(audit, config))
        return true;
    if (files_kind(audit->run->files, line->value) == FILE_MISSING && audit->purpose != AUDIT_FOR_DECISION)
        notices_add(&audit->notices, line->at,
                    MSG("there is no file \"%s\" yet, so no finding has a ruling", line->value));
    return load_rulings(audit, line->value, true, line->file->is_own);
}

static struct rulings *find_own_rulings(const struct audit *audit, const struct config *config)
{
    const struct loaded_rulings *loaded = find_loaded(audit, config);
    return loaded && !config_is_submitted(config, "rulings") ? loaded->rulings : NULL;
}

struct rulings *audit_apply_own_rulings(const struct audit *audit, const struct config *config, struct outcome *outcome)
{
    struct rulings *rulings = find_own_rulings(audit, config);
    if (rulings) {
        rulings_apply(rulings, outcome);
        rulings_add_complaints(rulings, outcome);
    }
    return rulings;
}

bool audit_begin(struct audit *audit, struct buffer *new_baseline)
{
    const char *path = audit->request->new_baseline;
    if (!path)
        return true;
    audit->new_baseline = new_baseline;
    audit->new_baseline_folder = game_name_shared_base(audit->run->files, audit->run->errors->arena, path);
    if (!audit->new_baseline_folder)
        return errors_add(audit->run->errors, (struct position){.file = path}, MSG("cannot read this folder"));
    baseline_write_heading(new_baseline);
    return true;
}

/* Those that would fail in `strict`, and neither fail in the outcome nor are among its hidden ones already. */
static void collect_hidden(struct outcome *outcome, int failing_verdict, const struct outcome *strict,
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
        const struct rule *rule = strict->judgement.findings[i].rule;
        struct hidden_finding hidden = {strict->standings[i].fingerprint, rule->layer->name, rule->id, rule->name,
                                        outcome_ruled_verdict(strict, i)};
        if (outcome_would_fail(strict, i, strict_failing_verdict) && !table_find(&counted, hidden.fingerprint))
            ARENA_APPEND(arena, outcome->hidden, outcome->hidden_count, hidden);
    }
}

static void find_hidden(const struct audit *audit, const struct check_options *check, const struct config *config,
                        struct outcome *outcome)
{
    struct rulings *rulings = find_own_rulings(audit, config);
    for (const struct strict_replay *replay = outcome->strict_replays; replay; replay = replay->next) {
        struct outcome strict = *outcome;
        strict.judgement = replay->judgement;
        strict.standings = replay->standings;
        strict.notes = (struct message_list){0};
        if (rulings)
            rulings_apply(rulings, &strict);
        check_options_keep_turns(check, &strict);
        collect_hidden(outcome, check->failing_verdict, &strict, replay->failing_verdict);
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

void audit_add(struct audit *audit, const struct check_options *check, const struct config *config,
               struct outcome *outcome)
{
    struct loaded_rulings *loaded = find_loaded(audit, config);
    struct errors *errors = &audit->game_errors;
    *errors = (struct errors){outcome->errors->arena};
    if (loaded && loaded->rulings) {
        rulings_apply(loaded->rulings, outcome);
    } else if (loaded) {
        errors_copy(errors, &loaded->errors);
        errors_copy(errors, outcome->errors);
    }
    struct rulings *own = find_own_rulings(audit, config);
    if (own)
        rulings_add_complaints(own, outcome);
    check_options_keep_turns(check, outcome);
    find_hidden(audit, check, config, outcome);
    outcome->errors = errors->count > 0 ? errors : outcome->errors;
    /* The errors say more, and may be the cause. */
    if (errors_count(outcome->errors) > 0)
        outcome->gap_count = outcome->hidden_count = 0;
    if (audit->baseline)
        baseline_apply(audit->baseline, outcome);
    if (audit->new_baseline)
        baseline_write_game(audit->new_baseline, audit->new_baseline_folder, outcome);
    audit->status = worse_status(decide_failures(outcome, check->failing_verdict), audit->status);
    audit->games++;
    if (audit->statistics)
        statistics_add(audit->statistics, outcome);
    if (audit->last_reported)
        last_reported_mark(audit->last_reported, outcome);
}

void audit_end(struct audit *audit)
{
    for (const struct loaded_rulings *loaded = audit->rulings; loaded; loaded = loaded->next) {
        /* A watch reports only the latest turn. */
        if (loaded->rulings && !audit->last_reported)
            rulings_report_unused(loaded->rulings, &audit->notices);
    }
    if (audit->statistics)
        statistics_sort(audit->statistics);
}
