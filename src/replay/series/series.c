#include "replay/series/series.h"

#include "base/io/files.h"
#include "read/vassal/file/stamp.h"
#include "replay/coverage.h"
#include "replay/saves.h"
#include "replay/series/vassal_logs.h"
#include "replay/sheets/lost_sheets.h"
#include "replay/sheets/sheets.h"

/* Those that the user names stay in that order. */
static void add_log(struct series *series, const char *path, bool is_from_folder)
{
    struct word_list *logs = &series->logs;
    for (size_t i = 0; i < logs->count; i++) {
        if (files_are_same(series->input.files, logs->words[i], path))
            return;
    }
    word_list_add(logs, series->errors->arena, path);
    for (size_t i = logs->count; is_from_folder && i > 1 && text_compare_by_numbers(logs->words[i - 2], path) > 0 &&
                                 !series->errors->arena->failed;
         i--) {
        logs->words[i - 1] = logs->words[i - 2];
        logs->words[i - 2] = path;
    }
}

static void add_file(struct series *series, const char *path, bool is_from_folder)
{
    if (vassal_is_game(series->input.files, path, series->errors->arena)) {
        add_log(series, path, is_from_folder);
        return;
    }
    if (sheets_would_take(path, series->input)) {
        word_list_add(&series->sheets, series->errors->arena, path);
        return;
    }
    if (is_from_folder && lost_sheet_is_possible(series->input.files, path)) {
        word_list_add(&series->others, series->errors->arena, path);
        return;
    }
    struct series_member member = {path, .is_from_folder = is_from_folder};
    struct read_context context = read_context_for(path, series->input, series->errors);
    for (size_t i = 0; i < series->count; i++) {
        if (files_are_same(series->input.files, series->members[i].path, path))
            return;
    }
    if (!read_stamp(path, &context, &member.stamp))
        return;
    struct series_member *members = arena_grow(series->errors->arena, series->members, series->count, sizeof member);
    if (members) {
        members[series->count++] = member;
        series->members = members;
    }
}

bool series_would_take(struct files *files, const char *path)
{
    if (files_kind(files, path) != FILE_REGULAR)
        return false;
    if (vassal_is_game(files, path, NULL))
        return true;
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct text_stream *stream = reader_open_stream(files_unnoted(files), path, &ignored);
    bool is_position =
        text_ends_with_any(path, save_endings) || (stream && reader_sees_position(stream)) || arena.failed;
    text_stream_close(stream);
    arena_free(&arena);
    return is_position;
}

void series_add_found(struct series *series, const char *path)
{
    add_file(series, path, true);
}

void series_add(struct series *series, const char *path)
{
    if (files_kind(series->input.files, path) != FILE_FOLDER) {
        add_file(series, path, false);
        return;
    }
    const char **names = files_list(series->input.files, series->errors->arena, path);
    size_t taken = 0;
    for (size_t i = 0; names && names[i]; i++) {
        const char *file = path_join(series->errors->arena, path, names[i]);
        if (file &&
            (series_would_take(series->input.files, file) ||
             (files_kind(series->input.files, file) == FILE_REGULAR && sheets_would_take(file, series->input)))) {
            add_file(series, file, true);
            taken++;
        } else if (file) {
            word_list_add(&series->others, series->errors->arena, file);
        }
    }
    if (taken == 0)
        errors_add(series->errors, (struct position){.file = path},
                   names ? MSG("this folder holds no scenario and no save, log or control sheet")
                         : MSG("cannot read this folder"));
}

static void refuse_other_kinds(const struct series *series, bool are_logs_refused)
{
    for (size_t i = 0; i < series->count + (are_logs_refused ? series->logs.count : 0); i++)
        errors_add(series->errors,
                   (struct position){.file = i < series->count ? series->members[i].path
                                                               : series->logs.words[i - series->count]},
                   are_logs_refused ? MSG("this is of another kind of game than the sheets, and was left out")
                                    : MSG("this is of another kind of game than the VASSAL files, and was left out"));
}

static void list_parts(const struct series *series, bool is_named, struct outcome *outcome)
{
    struct arena *arena = series->errors->arena;
    if (series->sheets.count > 0 || series->logs.count > 0) {
        outcome->parts = series->sheets.count > 0 ? series->sheets : series->logs;
        return;
    }
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        if (!member->stamp.is_save)
            continue;
        if (outcome->parts.count == 0 && i > 0 && !is_named)
            outcome->own_path = member->is_from_folder ? path_folder(arena, member->path) : member->path;
        word_list_add(&outcome->parts, arena, member->path);
    }
}

static void replay_members(struct replay *replay, const struct series *series, const char *name,
                           const struct replay_options *options)
{
    struct errors *errors = series->errors;
    if (series->sheets.count > 0 || series->logs.count > 0) {
        refuse_other_kinds(series, series->sheets.count > 0);
        if (series->sheets.count > 0)
            sheets_replay(replay, series->sheets, name, options, errors);
        else
            vassal_logs_replay(replay, series->logs, series->timeline, name, options, errors);
        list_parts(series, name != NULL, &replay->outcome);
        return;
    }
    const char *first = series->count > 0 ? series->members[0].path : name ? name : "series";
    replay_begin(replay, first, options, errors);
    replay->outcome.path = name ? name : first;
    list_parts(series, name != NULL, &replay->outcome);
    outcome_add_notes(&replay->outcome, series->notes);
    if (series->count > 1 && series->members[0].stamp.is_save && !series->is_of_copies)
        outcome_add_note(&replay->outcome,
                         MSG("The series has no scenario, so the play before %s is not checked.", first));
    replay->harmless_errors = errors_count(errors);
    replay_feed(replay, series->count > 0 ? reader_open_stream(replay->context.allowed.files, first, errors) : NULL);
    size_t lasting_notes = replay->outcome.notes.count;
    bool has_sound_start = errors_count(errors) == replay->harmless_errors;
    for (size_t i = 1; i < series->count && !replay->is_over; i++) {
        const char *path = series->members[i].path;
        if (replay_stops_before(replay, &series->members[i].stamp, (struct position){.file = path}))
            break;
        if (series->is_of_copies)
            replay->outcome.notes.count = lasting_notes;
        struct allowed_folders allowed =
            allowed_folders_around(replay->context.allowed.files, errors->arena, path, series->input.game_folder);
        replay_catch_up(replay, path, &allowed,
                        (struct save_step){.first_side = series->first_side,
                                           .is_order_guessed = series->is_order_guessed,
                                           .is_out_of_order = series->members[i].is_out_of_order ||
                                                              series->members[i - 1].is_out_of_order,
                                           .is_unfinished = options->is_unfinished && i + 1 == series->count});
        /* A save that cannot be read is a gap, and the next step knows that. */
        if (has_sound_start)
            replay->harmless_errors = errors_count(errors);
    }
    replay_end(replay);
}

void series_replay(struct replay *replay, const struct series *series, const char *name,
                   const struct replay_options *options)
{
    replay_members(replay, series, name, options);
    for (size_t i = 0; i < series->others.count; i++) {
        const char *path = series->others.words[i];
        if (series->sheets.count > 0 && replay->kind && lost_sheet_is_possible(replay->context.allowed.files, path))
            lost_sheet_note(&replay->outcome, path, series->sheets, replay->kind->grammar);
        else
            coverage_note_unread_file(&replay->outcome, path, unread_kind_of(path, &replay->context));
    }
}
