#include "replay/series/series.h"

#include "replay/coverage.h"
#include "replay/saves.h"
#include "replay/series/checkpoint.h"
#include "replay/sheets/lost_sheets.h"
#include "replay/sheets/sheets.h"

static void refuse_other_kinds(const struct series *series, bool are_logs_refused)
{
    for (size_t i = 0; i < series->count + (are_logs_refused ? series->logs.count : 0); i++)
        errors_add(series->errors,
                   (struct position){.file = i < series->count ? series->members[i].path
                                                               : series->logs.words[i - series->count]},
                   are_logs_refused ? MSG("this is of another kind of game than the sheets, and was left out")
                                    : MSG("this is of another kind of game than the VASSAL files, and was left out"));
}

static void follow_logs(struct replay *replay, const struct series *series, const char *name)
{
    struct word_list paths = series->logs;
    replay->outcome.path = name ? name : paths.words[0];
    replay->harmless_errors = errors_count(series->errors);
    if (replay->context.vassal)
        replay->context.vassal->timeline = series->timeline;
    for (size_t i = 0; i < paths.count && !replay->has_stopped; i++) {
        /* Each log carries its own start, so one that fails takes no later one with it. */
        replay->is_over = replay->is_over && (!replay->is_started || replay->is_broken);
        if (!replay->is_over)
            replay_follow_log(replay, paths.words[i]);
    }
    replay_end(replay);
}

static void replay_logs(struct replay *replay, const struct series *series, const char *name,
                        const struct replay_options *options)
{
    size_t first_error = series->errors->count;
    replay_begin(replay, series->logs.words[0], options, series->errors);
    do
        follow_logs(replay, series, name);
    while (replay_begin_again(replay, series->logs.words[0], first_error));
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

int series_first_new_turn(const struct series *series)
{
    return series->is_of_copies && series->count > 1 ? series->members[series->count - 2].stamp.turn : 0;
}

/* The members that the next copy will find in the same order: all but those of the present phase. A drawn game needs
 * its new turn whole. At least the first, which is no step. */
static size_t count_settled(const struct series *series, bool is_drawn)
{
    const struct series_member *members = series->members;
    size_t count = series->is_of_copies ? series->count : 1;
    while (count > 1 && (is_drawn ? members[count - 1].stamp.turn >= series_first_new_turn(series)
                                  : members[count - 1].place == members[series->count - 1].place))
        count--;
    return count;
}

static void replay_step(struct replay *replay, const struct series *series, size_t member)
{
    const struct series_member *save = &series->members[member];
    struct allowed_folders allowed = allowed_folders_around(replay->context.allowed.files, series->errors->arena,
                                                            save->path, series->input.game_folder);
    replay_catch_up(replay, save->path, &allowed,
                    (struct save_step){.first_side = series->first_side,
                                       .is_order_guessed = series->is_order_guessed,
                                       .is_out_of_order = save->is_out_of_order || save[-1].is_out_of_order,
                                       .is_unfinished = replay->options->is_unfinished && member + 1 == series->count});
}

/* The replay has read the first member. */
static void replay_steps(struct replay *replay, const struct series *series)
{
    size_t lasting_notes = replay->outcome.notes.count;
    bool has_sound_start = errors_count(series->errors) == replay->harmless_errors;
    size_t settled = count_settled(series, replay->options->wants_frames);
    if (settled > 1)
        replay_draw(replay, false);
    for (size_t i = checkpoint_resume(series, replay, settled); i < series->count && !replay->is_over; i++) {
        const struct series_member *member = &series->members[i];
        if (replay_stops_before(replay, &member->stamp, (struct position){.file = member->path}))
            break;
        if (i == settled)
            checkpoint_store(series, replay, settled);
        if (i == settled && settled > 1)
            replay_draw(replay, true);
        if (series->is_of_copies)
            replay->outcome.notes.count = lasting_notes;
        replay_step(replay, series, i);
        /* A save that cannot be read is a gap, and the next step knows that. */
        if (has_sound_start)
            replay->harmless_errors = errors_count(series->errors);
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
            replay_logs(replay, series, name, options);
        list_parts(series, name != NULL, &replay->outcome);
        return;
    }
    const char *first = series->count > 0 ? series->members[0].path : name ? name : "series";
    replay_begin(replay, first, options, errors);
    replay_share_ground(replay, series->input.shared);
    replay->outcome.path = name ? name : first;
    list_parts(series, name != NULL, &replay->outcome);
    outcome_add_notes(&replay->outcome, series->notes);
    if (series->count > 1 && series->members[0].stamp.is_save && !series->is_of_copies)
        outcome_add_note(&replay->outcome,
                         MSG("The series has no scenario, so the play before %s is not checked.", first));
    replay->harmless_errors = errors_count(errors);
    replay_feed(replay, series->count > 0 ? reader_open_stream(replay->context.allowed.files, first, errors) : NULL);
    replay_steps(replay, series);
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

void series_replay_paths(struct replay *replay, struct word_list paths, const char *folder,
                         const struct replay_options *options, struct errors *errors)
{
    struct series series = {options->input, errors};
    series_gather(&series, paths, !folder);
    const char *name = folder ? folder : paths.count == 1 || series.count == 0 ? paths.words[0] : NULL;
    series_replay(replay, &series, name, options);
}
