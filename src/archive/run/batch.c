#include "archive/run/batch.h"

#include "archive/run/save_check.h"
#include "base/io/files.h"
#include "read/record_file.h"
#include "replay/coverage.h"
#include "replay/inherited.h"
#include "replay/series/series.h"

#include <stdlib.h>

/* One game, from a worker to the caller's thread. */
struct game_job {
    struct arena arena; /* owns the game */
    struct errors errors;
    struct ruleset_cache rulesets;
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

static bool list_games(struct batch *batch, const struct check_request *request, struct errors *errors)
{
    struct archive *archive = &batch->archive;
    struct word_list lists = request->lists;
    size_t uses_of_input = 0;
    for (size_t i = 0; i < lists.count + request->paths.count; i++)
        uses_of_input +=
            files_is_standard_input(i < lists.count ? lists.words[i] : request->paths.words[i - lists.count]);
    if (uses_of_input > 1)
        return request_fail(errors, MSG("\"-\" is the standard input, which can be read only once"));
    if (request->is_series) {
        if (lists.count > 0 || archive->excluded.count > 0)
            return request_fail(errors,
                                MSG("--series takes one game, so it goes with no --files-from and no --exclude; "
                                    "\"series = folder\" in a hexlint.conf makes a game of each folder"));
        archive_add_entry(archive,
                          (struct archive_entry){ENTRY_SERIES, request->paths.words[0], .members = request->paths});
        return true;
    }
    for (size_t i = 0; i < request->paths.count; i++)
        archive_add(archive, request->paths.words[i]);
    for (size_t i = 0; i < lists.count; i++) {
        if (!archive_add_list(archive, lists.words[i], errors))
            return false;
    }
    return true;
}

static bool find_configs(struct batch *batch, const struct check_request *request, struct arena *arena)
{
    batch->configs = arena_array(arena, batch->archive.count, sizeof *batch->configs);
    bool has_side = false;
    for (size_t i = 0; batch->configs && i < batch->archive.count; i++) {
        const struct archive_entry *entry = &batch->archive.entries[i];
        /* The scenario of a series may lie elsewhere than its saves, which come last. */
        const char *path = entry->kind == ENTRY_SERIES && request->is_series
                               ? entry->members.words[entry->members.count - 1]
                               : entry->path;
        bool is_folder = entry->kind == ENTRY_SERIES &&
                         (!request->is_series || files_kind(batch->audit->run->files, path) == FILE_FOLDER);
        batch->configs[i] = config_find(&batch->finder, path, is_folder);
        has_side = has_side || config_line_for(&batch->configs[i], "side");
        if (!audit_expect(batch->audit, &batch->configs[i]))
            return false;
    }
    batch->check.may_get_side = has_side;
    return !arena->failed;
}

bool batch_may_be_game(const struct batch *batch, size_t index)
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
    bool is_only = place < archive->count && batch->audit->request->lists.count == 0;
    for (size_t i = 0; is_only && i < archive->count; i++)
        is_only = i == place || !batch_may_be_game(batch, i);
    batch->only_game = place;
    batch->is_archive = !is_only;
}

bool batch_prepare(struct batch *batch, struct audit *audit)
{
    struct run_context *run = audit->run;
    const struct check_request *request = audit->request;
    const struct user_options *options = &request->options;
    *batch = (struct batch){audit};
    if (!check_options_prepare(&batch->check, run, options, true) ||
        !config_begin(audit->run->files, &batch->finder, options, &audit->notices, run->errors))
        return false;
    batch->archive = (struct archive){&audit->notices, batch->check.options.input, request->excluded, is_series_folder,
                                      &batch->finder};
    if (!list_games(batch, request, run->errors) || !find_configs(batch, request, run->errors->arena))
        return false;
    /* No hexlint.conf gave the side that some options need, so those are an error of the request. */
    if (!batch->check.may_get_side && (options->looks_ahead || options->sight != 0) &&
        !check_options_prepare(&batch->check, run, options, false))
        return false;
    find_only_game(batch);
    return !run_has_workers(run) || (ruleset_cache_share(&run->rulesets) && files_share(run->files)) ||
           errors_out_of_memory(run->errors);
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
    struct errors *errors = batch->audit->run->errors;
    struct identified_part *found = result;
    if (!found)
        return errors_out_of_memory(errors);
    lone_parts_add(&batch->lone_parts, batch->archive.entries[task].path, &found->part);
    arena_free_scratch(&found->arena, errors->arena);
    free(found);
    return !errors->arena->failed;
}

static void replay_entry(const void *user, struct check_options *check, struct replay *replay, struct errors *errors)
{
    const struct listed_game *game = user;
    const struct archive_entry *entry = game->entry;
    if (entry->kind == ENTRY_SERIES)
        series_replay_paths(replay, entry->members, game->is_named_series ? NULL : entry->path, &check->options,
                            errors);
    else
        replay_file(replay, entry->path, &check->options, errors);
    inherited_mark(replay);
}

/* The folder of the earlier saves, if the entry is checked against them; else NULL. */
static const char *copies_of(const struct batch *batch, const struct archive_entry *entry)
{
    return !batch->archive.has_folder && entry->kind == ENTRY_GAME ? batch->audit->request->copies : NULL;
}

struct kept_game *batch_replay_one(const struct batch *batch, size_t entry, struct trace_request trace_request)
{
    struct run_context *run = batch->audit->run;
    struct listed_game listed = {&batch->archive.entries[entry], batch->audit->request->is_series};
    struct kept_game *game = arena_alloc(run->errors->arena, sizeof *game);
    if (!game)
        return NULL;
    *game = (struct kept_game){&batch->configs[entry], batch->check, {run->errors->arena}};
    if (!check_options_configure(&game->check, game->config, &run->rulesets, run->errors))
        return NULL;
    game->check.options.choices.trace_request = trace_request;
    const char *copies = copies_of(batch, listed.entry);
    if (copies)
        save_check_replay_once(listed.entry->path, copies, &game->check, &game->replay, &game->errors);
    else
        replay_entry(&listed, &game->check, &game->replay, &game->errors);
    check_options_conclude(&game->check, &game->replay.outcome);
    if (game->replay.outcome.ruleset && !run->errors->arena->failed)
        return game;
    errors_copy(run->errors, &game->errors);
    return NULL;
}

/* A file that only seems damaged because it is quoted or packed is reported as what it is. */
static void explain_unread_file(struct game_job *job, const struct archive_entry *entry)
{
    struct errors *errors = &job->errors;
    struct read_context context = read_context_for(entry->content, job->check.options.input, errors);
    enum unread_kind kind = unread_kind_of(entry->content, &context);
    /* The readers do open a ZIP archive that is taken for a game, so their error is the truth. */
    if (kind != UNREAD_ZIP && coverage_note_unread_file(&job->replay.outcome, entry->content, kind))
        *errors = (struct errors){errors->arena};
}

static void judge_entry(const struct batch *batch, size_t task, struct game_job *job)
{
    const struct archive_entry *entry = &batch->archive.entries[task];
    const struct check_request *request = batch->audit->request;
    struct outcome *outcome = &job->replay.outcome;
    struct listed_game game = {entry, request->is_series};
    struct replayable replayable = {replay_entry, &game, &batch->check, &batch->configs[task]};
    if (copies_of(batch, entry)) {
        save_check_replay(entry->path, request->copies, replayable, &job->check, &job->replay, &job->errors);
        return;
    }
    replay_entry(&game, &job->check, &job->replay, &job->errors);
    if (entry->kind != ENTRY_SERIES && !job->replay.kind)
        explain_unread_file(job, entry);
    if (batch->audit->purpose != AUDIT_FOR_CHECK)
        return;
    const char *companion = lone_parts_companion(&batch->lone_parts, entry->path, &job->arena);
    if (companion)
        outcome_add_gap(outcome, (struct gap){GAP_JUDGED_ALONE, {companion}});
    trust_replay_strictly(&replayable, &job->check, &job->replay);
}

static void *perform(void *user, size_t task)
{
    const struct batch *batch = user;
    const struct archive_entry *entry = &batch->archive.entries[task];
    struct game_job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    struct errors *errors = &job->errors;
    errors->arena = &job->arena;
    job->rulesets = (struct ruleset_cache){batch->audit->run->files, batch->audit->run->games,
                                           .shared = &batch->audit->run->rulesets};
    job->check = batch->check;
    bool is_configured = check_options_configure(&job->check, &batch->configs[task], &job->rulesets, errors);
    job->replay.outcome = (struct outcome){entry->path, .errors = errors, .files = batch->audit->run->files,
                                           .games = batch->audit->run->games};
    bool is_readable = true;
    if (entry->kind == ENTRY_CANDIDATE) {
        struct read_context context =
            read_context_for(entry->content, (is_configured ? &job->check : &batch->check)->options.input, errors);
        is_readable = file_is_game(entry->content, &context);
        if (!is_readable &&
            !coverage_note_unread_file(&job->replay.outcome, entry->content,
                                       unread_kind_of(entry->content, &context)) &&
            !errors->arena->failed)
            return job;
    }
    job->is_game = true;
    if (entry->kind == ENTRY_PROBLEM)
        errors_add(errors, (struct position){.file = entry->path}, entry->problem);
    else if (is_configured && is_readable)
        judge_entry(batch, task, job);
    check_options_conclude(&job->check, &job->replay.outcome);
    return job;
}

static bool collect(void *user, size_t task, void *result)
{
    struct batch *batch = user;
    const struct batch_listener *listener = &batch->listener;
    struct errors *errors = batch->audit->run->errors;
    struct game_job *job = result;
    if (!job) {
        batch->has_stopped = true;
        return errors_out_of_memory(errors);
    }
    batch->archive.skipped += !job->is_game;
    if (job->is_game && !batch->has_stopped)
        listener->take(listener->taker, &job->check, &batch->configs[task], &job->replay.outcome);
    ruleset_cache_free(&job->rulesets);
    arena_free(&job->arena);
    free(job);
    bool goes_on = !listener->advance || listener->advance(listener->user, task + 1, batch->archive.count);
    batch->has_stopped = batch->has_stopped || !goes_on || errors_count(errors) > 0;
    return !batch->has_stopped;
}

void batch_run(struct batch *batch, struct batch_listener listener)
{
    const struct run_context *run = batch->audit->run;
    size_t count = batch->archive.count;
    batch->listener = listener;
    batch->lone_parts = (struct lone_parts){run->files, &batch->audit->notices};
    if (listener.advance)
        listener.advance(listener.user, 0, count);
    if (batch->audit->purpose == AUDIT_FOR_CHECK && count > 1)
        run_jobs(run, (struct jobs){count, batch, identify_part, collect_part});
    if (errors_count(run->errors) == 0)
        run_jobs(run, (struct jobs){count, batch, perform, collect});
}
