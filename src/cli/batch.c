#include "cli/batch.h"

#include "base/files.h"
#include "base/shipped.h"
#include "check/saves.h"
#include "check/series.h"
#include "cli/pool.h"
#include "read/game_file.h"

#include <stdlib.h>

const struct option option_exclude = {"exclude", "PATTERN",
                                      "leave out files and folders, such as 'old' or '*.bak'; may be repeated"};
const struct option option_files_from = {"files-from", "FILE",
                                         "also check the paths in this file, one a line; - is standard input"};
const struct option option_jobs = {"jobs", "N", "check so many games at once; the default is one for each core", 'j'};

/* One game, from a worker to the caller's thread. */
struct trial {
    struct call call; /* its arena owns the game */
    struct checker checker;
    struct replay replay;
    struct stamp stamp; /* if it is a save that was judged alone */
    bool is_game;
};

struct lone_saves {
    const char *first;
    size_t count;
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
    if (!audit_prepare(&batch->audit, call) || !checker_prepare(&batch->checker, call) ||
        !config_begin(&batch->finder, call, &batch->audit.notices))
        return false;
    batch->archive = (struct archive){&batch->audit.notices, batch->checker.options.input,
                                      call_values(call, &option_exclude), is_series_folder, &batch->finder};
    if (!list_games(batch, call) || !find_configs(batch, call))
        return false;
    /* No hexlint.conf gave the side that some options need, so those are now an error of the call. */
    if (!call->may_get_side && (call_value(call, &option_ahead) || call_value(call, &option_sight)) &&
        !checker_prepare(&batch->checker, call))
        return false;
    find_only_game(batch);
    batch->checker.options.is_filmed = batch->audit.outputs.wants_drawing;
    batch->audit.summary.skipped_files = batch->archive.skipped;
    return library_share(&call->library) || errors_out_of_memory(&call->errors);
}

static void replay_series(struct trial *trial, const struct archive_entry *entry, bool is_named)
{
    struct series series = {trial->checker.options.input, &trial->call.errors};
    for (size_t i = 0; i < entry->members.count; i++) {
        struct word_list zipped = archive_series_in_zip(&trial->call.arena, entry->members.words[i], series.input);
        for (size_t j = 0; j < zipped.count; j++)
            series_add_found(&series, zipped.words[j]);
        if (zipped.count == 0)
            (is_named ? series_add : series_add_found)(&series, entry->members.words[i]);
    }
    series_arrange(&series);
    const char *name = !is_named || entry->members.count == 1 || series.count == 0 ? entry->path : NULL;
    series_replay(&trial->replay, &series, name, checker_options_for(&trial->checker, &trial->replay));
}

static void replay_alone(struct trial *trial, const char *path, bool has_company)
{
    replay_file(&trial->replay, path, checker_options_for(&trial->checker, &trial->replay), &trial->call.errors);
    if (!has_company || !archive_is_part(path, trial->checker.options.input))
        return;
    struct errors ignored = {.arena = &trial->call.arena};
    struct read_context context = read_context_for(path, trial->checker.options.input, &ignored);
    if (read_stamp(path, &context, &trial->stamp))
        return;
    /* Logs and sheets do not say of which game they are, but their folder may. */
    const char *folder = text_ends_with_any(path, save_endings) ? NULL : path_folder(&trial->call.arena, path);
    trial->stamp = (struct stamp){folder, .is_save = folder != NULL};
}

/* Such a file may call itself by any set's name, and hold no rule at all. */
static void note_own_ruleset(struct replay *replay)
{
    if (replay->outcome.ruleset && replay->outcome.ruleset_origin == RULESET_FROM_RECORD &&
        shipped_name_is_path(replay->named_ruleset))
        replay_note(replay,
                    arena_format(replay->context.errors->arena,
                                 "The rule set is not one of hexlint's, but the file \"%s\" that came with the game.",
                                 replay->named_ruleset));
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
    trial->call.library.shared = &call->library;
    trial->checker = batch->checker;
    bool is_configured = checker_configure(&trial->checker, call, &batch->configs[task], &trial->call);
    trial->replay.outcome = (struct outcome){entry->path, .errors = errors};
    if (entry->kind == ENTRY_CANDIDATE) {
        struct read_context context = read_context_for(
            entry->content, (is_configured ? &trial->checker : &batch->checker)->options.input, errors);
        if (!file_is_game(entry->content, &context))
            return trial;
    }
    trial->is_game = true;
    if (entry->kind == ENTRY_PROBLEM)
        errors_add(errors, (struct position){.file = entry->path}, "%s", entry->problem);
    else if (is_configured && entry->kind == ENTRY_SERIES)
        replay_series(trial, entry, call_value(call, &option_series) != NULL);
    else if (is_configured)
        replay_alone(trial, entry->path, batch->archive.count > 1);
    if (batch->audit.summary.is_archive)
        note_own_ruleset(&trial->replay);
    checker_conclude(&trial->checker, &trial->replay.outcome);
    return trial;
}

static void note_lone_save(struct batch *batch, const char *path, const struct stamp *stamp)
{
    struct arena *arena = &batch->audit.call->arena;
    struct lone_saves *saves = table_find(&batch->scenarios, stamp->game);
    if (!saves) {
        const char *key = arena_text(arena, stamp->game);
        saves = arena_alloc(arena, sizeof *saves);
        if (!key || !saves || !table_put(&batch->scenarios, arena, key, saves))
            return;
        saves->first = path;
    }
    if (++saves->count == 2 && !stamp->title)
        notices_add(&batch->audit.notices, (struct position){.file = saves->first},
                    "several logs or sheets in this file's folder were judged alone; if they are one game, give "
                    "--series, or put \"series = folder\" in a hexlint.conf");
    else if (saves->count == 2)
        notices_add(&batch->audit.notices, (struct position){.file = saves->first},
                    "several saves of \"%s\" were judged alone, so what happened between them was not checked; if they "
                    "are one game, give --series, or put \"series = folder\" in a hexlint.conf",
                    stamp->title);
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
    if (trial->stamp.is_save)
        note_lone_save(batch, batch->archive.entries[task].path, &trial->stamp);
    if (trial->is_game && !batch->has_stopped)
        batch->take(batch, &trial->checker, &batch->configs[task], &trial->replay.outcome);
    library_free(&trial->call.library);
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
    pool_run(&(struct pool_work){batch->archive.count, batch->jobs, batch, perform, collect});
    progress_hide(&batch->progress);
}
