#include "cli/batch.h"

#include "base/io/files.h"
#include "cli/keeping.h"
#include "cli/pool.h"
#include "read/game_file.h"
#include "replay/coverage.h"
#include "replay/inherited.h"

#include <stdlib.h>

const struct option option_exclude = {"exclude", "PATTERN",
                                      "leave out files and folders, such as 'old' or '*.bak'; may be repeated"};
const struct option option_files_from = {"files-from", "FILE",
                                         "also check the paths in this file, one a line; - is standard input"};
const struct option option_jobs = {"jobs", "N", "check so many games at once; the default is one for each core", 'j'};

/* One game, from a worker to the caller's thread. */
struct trial {
    struct call call; /* its arena owns the game */
    struct check_options check;
    struct replay replay;
    bool is_game;
};

/* What a worker found out about one file before any is replayed. */
struct identified_part {
    struct arena arena;
    struct lone_part part;
};

struct listed_game {
    const struct archive_entry *entry;
    bool is_named_series;
};

static bool is_series_folder(void *finder, const char *folder)
{
    return config_makes_series(finder, folder);
}

static bool list_games(struct batch *batch, struct call *call)
{
    struct archive *archive = &batch->archive;
    struct word_list lists = call_values(call, &option_files_from);
    size_t uses_of_input = 0;
    for (size_t i = 0; i < lists.count + call->operands.count; i++)
        uses_of_input +=
            files_is_standard_input(i < lists.count ? lists.words[i] : call->operands.words[i - lists.count]);
    if (uses_of_input > 1)
        return call_fail(call, "\"-\" is the standard input, which can be read only once");
    if (call_value(call, &option_series)) {
        if (lists.count > 0 || archive->excluded.count > 0)
            return call_fail(call, "--series takes one game, so it goes with no --files-from and no --exclude; "
                                   "\"series = folder\" in a hexlint.conf makes a game of each folder");
        archive_add_entry(archive,
                          (struct archive_entry){ENTRY_SERIES, call->operands.words[0], .members = call->operands});
        return true;
    }
    for (size_t i = 0; i < call->operands.count; i++)
        archive_add(archive, call->operands.words[i]);
    for (size_t i = 0; i < lists.count; i++) {
        if (!archive_add_list(archive, lists.words[i], &call->errors))
            return false;
    }
    return true;
}

static bool find_configs(struct batch *batch, struct call *call)
{
    batch->configs = arena_array(&call->arena, batch->archive.count, sizeof *batch->configs);
    bool has_side = false;
    for (size_t i = 0; batch->configs && i < batch->archive.count; i++) {
        const struct archive_entry *entry = &batch->archive.entries[i];
        /* The scenario of a series may lie elsewhere than its saves, which come last. */
        const char *path = entry->kind == ENTRY_SERIES && call_value(call, &option_series)
                               ? entry->members.words[entry->members.count - 1]
                               : entry->path;
        bool is_folder =
            entry->kind == ENTRY_SERIES && (!call_value(call, &option_series) || files_kind(path) == FILE_FOLDER);
        batch->configs[i] = config_find(&batch->finder, path, is_folder);
        has_side = has_side || config_line_for(&batch->configs[i], "side");
        if (!audit_expect(&batch->audit, &batch->configs[i]))
            return false;
    }
    call->may_get_side = has_side;
    return !call->arena.failed;
}

static bool may_be_game(const struct batch *batch, size_t index)
{
    const struct archive_entry *entry = &batch->archive.entries[index];
    return entry->kind != ENTRY_CANDIDATE || config_line_for(&batch->configs[index], "dialect") ||
           archive_holds_game(&batch->archive, entry->content);
}

/* The folder of one series is one game, whatever maps and notes lie in it. */
static void find_only_game(struct batch *batch)
{
    const struct archive *archive = &batch->archive;
    size_t place = 0;
    while (archive->has_folder && place < archive->count && archive->entries[place].kind != ENTRY_SERIES)
        place++;
    bool is_only = place < archive->count && !call_value(batch->audit.call, &option_files_from);
    for (size_t i = 0; is_only && i < archive->count; i++)
        is_only = i == place || !may_be_game(batch, i);
    batch->only_game = place;
    batch->audit.summary.is_archive = !is_only;
}

bool batch_prepare(struct batch *batch, struct call *call)
{
    const char *jobs = call_value(call, &option_jobs);
    *batch = (struct batch){.jobs = platform_cores()};
    if (jobs && !text_to_int(jobs, 1, LIMIT_JOBS, &batch->jobs))
        return call_fail(call, "--jobs takes a number from 1 to %d, not \"%s\"", LIMIT_JOBS, jobs);
    call->may_get_side = true;
    if (!audit_prepare(&batch->audit, call) || !check_options_prepare(&batch->check, call) ||
        !config_begin(&batch->finder, call, &batch->audit.notices))
        return false;
    batch->archive = (struct archive){&batch->audit.notices, batch->check.options.input,
                                      call_values(call, &option_exclude), is_series_folder, &batch->finder};
    if (!list_games(batch, call) || !find_configs(batch, call))
        return false;
    /* No hexlint.conf gave the side that some options need, so those are now an error of the call. */
    if (!call->may_get_side && (call_value(call, &option_ahead) || call_value(call, &option_sight)) &&
        !check_options_prepare(&batch->check, call))
        return false;
    find_only_game(batch);
    batch->check.options.wants_frames = batch->audit.outputs.wants_drawing;
    batch->audit.summary.skipped_files = batch->archive.skipped;
    return ruleset_cache_share(&call->rulesets) || errors_out_of_memory(&call->errors);
}

static void *identify_part(void *user, size_t task)
{
    const struct batch *batch = user;
    const struct archive_entry *entry = &batch->archive.entries[task];
    struct identified_part *found = calloc(1, sizeof *found);
    if (found && (entry->kind == ENTRY_GAME || entry->kind == ENTRY_CANDIDATE))
        found->part = lone_part_read(entry->path, batch->check.options.input, &found->arena);
    return found;
}

static bool collect_part(void *user, size_t task, void *result)
{
    struct batch *batch = user;
    struct call *call = batch->audit.call;
    struct identified_part *found = result;
    if (!found)
        return errors_out_of_memory(&call->errors);
    lone_parts_add(&batch->lone_parts, batch->archive.entries[task].path, &found->part);
    arena_free_scratch(&found->arena, &call->arena);
    free(found);
    return !call->arena.failed;
}

static void replay_entry(const void *user, struct check_options *check, struct replay *replay, struct errors *errors)
{
    const struct listed_game *game = user;
    const struct archive_entry *entry = game->entry;
    if (entry->kind == ENTRY_SERIES) {
        struct series series = {check->options.input, errors};
        archive_gather_series(&series, entry->members, game->is_named_series);
        const char *name =
            !game->is_named_series || entry->members.count == 1 || series.count == 0 ? entry->path : NULL;
        series_replay(replay, &series, name, check_options_options_for(check, replay));
    } else {
        replay_file(replay, entry->path, check_options_options_for(check, replay), errors);
    }
    inherited_mark(replay);
}

/* A file that only seems damaged because it is quoted or packed is told as what it is. */
static void explain_unread_file(struct trial *trial, const struct archive_entry *entry)
{
    struct errors *errors = &trial->call.errors;
    struct read_context context = read_context_for(entry->content, trial->check.options.input, errors);
    enum unread_kind kind = unread_kind_of(entry->content, &context);
    /* The readers do open a ZIP archive that is taken for a game, so their error is the truth. */
    if (kind != UNREAD_ZIP && coverage_note_unread_file(&trial->replay.outcome, entry->content, kind))
        *errors = (struct errors){errors->arena};
}

static void judge_entry(const struct batch *batch, size_t task, struct trial *trial)
{
    const struct archive_entry *entry = &batch->archive.entries[task];
    const struct call *call = batch->audit.call;
    struct outcome *outcome = &trial->replay.outcome;
    struct listed_game game = {entry, call_value(call, &option_series) != NULL};
    struct replayable replayable = {replay_entry, &game, call, &batch->check, &batch->configs[task]};
    if (batch->keep && !batch->archive.has_folder && entry->kind == ENTRY_GAME) {
        keeping_check(entry->path, batch->keep, replayable, &trial->check, &trial->replay, &trial->call.errors);
        return;
    }
    replay_entry(&game, &trial->check, &trial->replay, &trial->call.errors);
    if (entry->kind != ENTRY_SERIES && !trial->replay.kind)
        explain_unread_file(trial, entry);
    if (!batch->seeks_gaps)
        return;
    const char *companion = lone_parts_companion(&batch->lone_parts, entry->path, &trial->call.arena);
    if (companion)
        outcome_add_gap(outcome, (struct gap){GAP_JUDGED_ALONE, {companion}});
    trust_replay_strictly(&replayable, &trial->check, &trial->replay);
}

static void *perform(void *user, size_t task)
{
    const struct batch *batch = user;
    const struct archive_entry *entry = &batch->archive.entries[task];
    struct call *call = batch->audit.call;
    struct trial *trial = calloc(1, sizeof *trial);
    if (!trial)
        return NULL;
    struct errors *errors = &trial->call.errors;
    trial->call.rulesets.shared = &call->rulesets;
    trial->check = batch->check;
    bool is_configured = check_options_configure(&trial->check, call, &batch->configs[task], &trial->call);
    trial->replay.outcome = (struct outcome){entry->path, .errors = errors};
    bool is_readable = true;
    if (entry->kind == ENTRY_CANDIDATE) {
        struct read_context context =
            read_context_for(entry->content, (is_configured ? &trial->check : &batch->check)->options.input, errors);
        is_readable = file_is_game(entry->content, &context);
        if (!is_readable &&
            !coverage_note_unread_file(&trial->replay.outcome, entry->content,
                                       unread_kind_of(entry->content, &context)) &&
            !errors->arena->failed)
            return trial;
    }
    trial->is_game = true;
    if (entry->kind == ENTRY_PROBLEM)
        errors_add(errors, (struct position){.file = entry->path}, "%s", entry->problem);
    else if (is_configured && is_readable)
        judge_entry(batch, task, trial);
    check_options_conclude(&trial->check, &trial->replay.outcome);
    return trial;
}

static bool collect(void *user, size_t task, void *result)
{
    struct batch *batch = user;
    struct call *call = batch->audit.call;
    struct trial *trial = result;
    if (!trial) {
        batch->has_stopped = true;
        return errors_out_of_memory(&call->errors);
    }
    batch->audit.summary.skipped_files += !trial->is_game;
    if (trial->is_game && !batch->has_stopped)
        batch->take(batch, &trial->check, &batch->configs[task], &trial->replay.outcome);
    ruleset_cache_free(&trial->call.rulesets);
    arena_free(&trial->call.arena);
    free(trial);
    if (call->out.text.length + call->messages.text.length > 0)
        progress_hide(&batch->progress);
    call_flush(call);
    progress_show(&batch->progress, task + 1);
    /* Files are worth finishing when nobody reads the standard output any more, but not when one cannot be written. */
    batch->has_stopped = errors_count(&call->errors) > 0 || (call->has_lost_output && !batch->audit.staging.latest);
    return !batch->has_stopped;
}

void batch_run(struct batch *batch)
{
    call_flush(batch->audit.call);
    batch->progress = progress_begin(batch->archive.count, batch->audit.call->out.language);
    progress_show(&batch->progress, 0);
    batch->lone_parts = (struct lone_parts){&batch->audit.notices};
    if (batch->seeks_gaps && batch->archive.count > 1)
        pool_run(&(struct pool_work){batch->archive.count, batch->jobs, batch, identify_part, collect_part});
    if (errors_count(&batch->audit.call->errors) == 0)
        pool_run(&(struct pool_work){batch->archive.count, batch->jobs, batch, perform, collect});
    progress_hide(&batch->progress);
}
