#include "check/series.h"

#include "base/files.h"
#include "base/inputs.h"
#include "check/coverage.h"
#include "check/lost_sheets.h"
#include "check/saves.h"
#include "check/sheets.h"
#include "check/vassal_logs.h"
#include "read/vassal/stamp.h"
#include "record/log_writer.h"

#include <stdlib.h>
#include <string.h>

/* Numbers count by their value, so that turn2 comes before turn10. */
static int compare_names(const char *left, const char *right)
{
    for (;;) {
        int64_t numbers[2] = {0};
        if (text_is_digit(*left) && text_is_digit(*right) && text_scan_digits(&left, &numbers[0]) &&
            text_scan_digits(&right, &numbers[1])) {
            if (numbers[0] != numbers[1])
                return numbers[0] < numbers[1] ? -1 : 1;
        } else if (*left != *right || !*left) {
            return (unsigned char)*left - (unsigned char)*right;
        } else {
            left++;
            right++;
        }
    }
}

/* Those that the user names stay in that order. */
static void add_log(struct series *series, const char *path, bool is_from_folder)
{
    struct word_list *logs = &series->logs;
    for (size_t i = 0; i < logs->count; i++) {
        if (files_are_same(logs->words[i], path))
            return;
    }
    word_list_add(logs, series->errors->arena, path);
    for (size_t i = logs->count;
         is_from_folder && i > 1 && compare_names(logs->words[i - 2], path) > 0 && !series->errors->arena->failed;
         i--) {
        logs->words[i - 1] = logs->words[i - 2];
        logs->words[i - 2] = path;
    }
}

static void add_file(struct series *series, const char *path, bool is_from_folder)
{
    if (vassal_is_game(path, series->errors->arena)) {
        add_log(series, path, is_from_folder);
        return;
    }
    if (sheets_would_take(path, series->input)) {
        word_list_add(&series->sheets, series->errors->arena, path);
        return;
    }
    if (is_from_folder && lost_sheet_is_possible(path)) {
        word_list_add(&series->others, series->errors->arena, path);
        return;
    }
    struct series_member member = {path, .is_from_folder = is_from_folder};
    struct read_context context = read_context_for(path, series->input, series->errors);
    struct file_version version = {0};
    for (size_t i = 0; i < series->count; i++) {
        if (files_are_same(series->members[i].path, path))
            return;
    }
    if (!read_stamp(path, &context, &member.stamp) || !files_version(path, &version))
        return;
    member.changed = version.changed;
    struct series_member *members = arena_grow(series->errors->arena, series->members, series->count, sizeof member);
    if (members) {
        members[series->count++] = member;
        series->members = members;
    }
}

bool series_would_take(const char *path)
{
    if (files_kind(path) != FILE_REGULAR)
        return false;
    if (vassal_is_game(path, NULL))
        return true;
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    inputs_begin_probe();
    struct text_stream *stream = reader_open_stream(path, &ignored);
    inputs_end_probe();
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
    if (files_kind(path) != FILE_FOLDER) {
        add_file(series, path, false);
        return;
    }
    const char **names = files_list(series->errors->arena, path);
    size_t taken = 0;
    for (size_t i = 0; names && names[i]; i++) {
        const char *file = path_join(series->errors->arena, path, names[i]);
        if (file &&
            (series_would_take(file) || (files_kind(file) == FILE_REGULAR && sheets_would_take(file, series->input)))) {
            add_file(series, file, true);
            taken++;
        } else if (file) {
            word_list_add(&series->others, series->errors->arena, file);
        }
    }
    if (taken == 0)
        errors_add(series->errors, (struct position){.file = path},
                   names ? "this folder holds no scenario and no save, log or control sheet"
                         : "cannot read this folder");
}

static bool is_same_game(const struct series_member *left, const struct series_member *right)
{
    return text_same(left->stamp.game, right->stamp.game);
}

/* A scenario that was named outweighs the saves; among equals the first path wins, so that the order of the
 * arguments does not matter. */
static struct series_member choose_game(const struct series *series)
{
    const struct series_member *best = series->members;
    size_t most = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        size_t weight = 0;
        for (size_t j = 0; j < series->count; j++) {
            const struct series_member *other = &series->members[j];
            if (is_same_game(member, other))
                weight += other->stamp.is_save ? 2 : other->is_from_folder ? 1 : 2 * series->count;
        }
        if (weight > most || (weight == most && strcmp(member->path, best->path) < 0)) {
            most = weight;
            best = member;
        }
    }
    return *best;
}

static void keep_game(struct series *series, struct series_member chosen, bool reports_others)
{
    size_t kept = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        if (is_same_game(member, &chosen))
            series->members[kept++] = *member;
        else if (reports_others && (member->stamp.is_save || !member->is_from_folder))
            errors_add(
                series->errors, (struct position){.file = member->path},
                "this is of another game, and was left out: its title, map or order of battle is not that of \"%s\"",
                chosen.stamp.title);
    }
    series->count = kept;
}

/* See struct save_support. */
static int weigh_order(const struct series *series, const struct series_member *one, const struct series_member *other)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena}; /* the replay will meet them again */
    struct position_file files[2];
    bool are_read = true;
    for (size_t i = 0; i < 2; i++)
        are_read = position_open(&files[i], (i == 0 ? one : other)->path, series->input, NULL,
                                 (struct statement_sink){0}, &ignored) &&
                   are_read;
    int weight = are_read ? files[0].replay.kind->saves->weigh_order(files[0].replay.game, files[1].replay.game) : 0;
    position_close(&files[0]);
    position_close(&files[1]);
    arena_free_scratch(&arena, series->errors->arena);
    return weight;
}

/* The members are sorted as if side 0 moved first. Without the scenario, the turns in which both sides have a
 * save must show whether it does. */
static void find_first_side(struct series *series)
{
    const struct series_member *first_of_turn = series->members;
    bool has_pair = false;
    int weight = 0;
    if (!first_of_turn->stamp.is_save) {
        series->first_side = first_of_turn->stamp.side;
        return;
    }
    for (size_t i = 1; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        if (member->stamp.turn != first_of_turn->stamp.turn) {
            first_of_turn = member;
        } else if (member->stamp.side != member[-1].stamp.side) {
            has_pair = true;
            weight += weigh_order(series, first_of_turn, member);
        }
    }
    series->first_side = weight < 0;
    series->is_order_guessed = has_pair && weight == 0;
}

static int compare_members(const void *left_member, const void *right_member)
{
    const struct series_member *left = left_member;
    const struct series_member *right = right_member;
    if (left->place != right->place)
        return left->place < right->place ? -1 : 1;
    if (left->changed != right->changed)
        return left->changed < right->changed ? -1 : 1;
    return strcmp(left->path, right->path);
}

static void sort_by_place(struct series *series)
{
    for (size_t i = 0; i < series->count; i++) {
        const struct stamp *stamp = &series->members[i].stamp;
        int64_t turn_of_side = 2 * (int64_t)stamp->turn + (stamp->side != series->first_side);
        series->members[i].place = stamp->is_save ? turn_of_side * (LIMIT_NUMBER + 1) + stamp->phase : -1;
    }
    qsort(series->members, series->count, sizeof *series->members, compare_members);
}

static void sort_members(struct series *series)
{
    series->first_side = 0;
    sort_by_place(series);
    find_first_side(series);
    sort_by_place(series);
}

static void write_down(void *user, const struct statement *statement)
{
    log_write_statement(user, statement);
}

/* By what may be seen of them, so that the answer tells nothing of the unseen. */
static bool are_identical(const struct series *series, const struct series_member *left,
                          const struct series_member *right)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct buffer texts[2] = {{0}};
    bool are_read = true;
    for (size_t i = 0; i < 2; i++) {
        struct position_file file;
        are_read = position_open(&file, i == 0 ? left->path : right->path, series->input, NULL,
                                 (struct statement_sink){write_down, &texts[i]}, &ignored) &&
                   are_read;
        position_close(&file);
    }
    bool is_same = are_read && strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0;
    arena.failed = arena.failed || texts[0].failed || texts[1].failed;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    arena_free_scratch(&arena, series->errors->arena);
    return is_same;
}

/* Keeps the newest member of each place. */
static void merge_phases(struct series *series, bool reports_others)
{
    size_t kept = 0;
    for (size_t i = 0, newest = 0; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        for (newest = i; newest + 1 < series->count && series->members[newest + 1].place == member->place;)
            newest++;
        const struct series_member *counting = &series->members[newest];
        if (newest == i) {
            series->members[kept++] = *member;
        } else if (reports_others && !are_identical(series, member, counting)) {
            const char *note =
                arena_format(series->errors->arena,
                             "%s was left out: it differs from %s, a newer file of the same phase of turn %d.",
                             member->path, counting->path, member->stamp.turn);
            if (note)
                word_list_add(&series->notes, series->errors->arena, note);
        }
    }
    series->count = kept;
}

void series_arrange(struct series *series)
{
    vassal_logs_arrange(&series->logs, series->errors);
    if (series->count == 0)
        return;
    keep_game(series, choose_game(series), true);
    /* Saves in a mail folder have their companions where the scenario has them. */
    for (size_t i = 0; i < series->count && !series->input.game_folder; i++) {
        if (!series->members[i].stamp.is_save)
            series->input.game_folder = game_folder_of(series->errors->arena, series->members[i].path);
    }
    sort_members(series);
    merge_phases(series, true);
}

static const struct series_member *find_member(const struct series *series, const char *path)
{
    for (size_t i = 0; i < series->count; i++) {
        if (files_are_same(series->members[i].path, path))
            return &series->members[i];
    }
    return NULL;
}

static void arrange_logs_up_to(struct series *series, const char *path)
{
    struct word_list *logs = &series->logs;
    vassal_logs_arrange(logs, series->errors);
    while (logs->count > 0 && !files_are_same(logs->words[logs->count - 1], path))
        logs->count--;
}

void series_arrange_up_to(struct series *series, const char *path)
{
    arrange_logs_up_to(series, path);
    const struct series_member *found = find_member(series, path);
    if (found) {
        keep_game(series, *found, false);
        sort_members(series);
        found = find_member(series, path);
    }
    if (!found) {
        series->count = 0;
        return;
    }
    struct series_member last = *found;
    const struct series_member *first_of_phase = series->members;
    while (first_of_phase->place != last.place)
        first_of_phase++;
    series->count = (size_t)(first_of_phase - series->members) + (first_of_phase != found);
    merge_phases(series, false);
    series->members[series->count++] = last;
}

static void refuse_other_kinds(const struct series *series, bool are_logs_refused)
{
    for (size_t i = 0; i < series->count + (are_logs_refused ? series->logs.count : 0); i++)
        errors_add(series->errors,
                   (struct position){.file = i < series->count ? series->members[i].path
                                                               : series->logs.words[i - series->count]},
                   "this is of another kind of game than the %s, and was left out",
                   are_logs_refused ? "sheets" : "VASSAL files");
}

static void replay_logs(struct replay *replay, const struct series *series, const char *name,
                        const struct replay_options *options)
{
    replay_begin(replay, series->logs.words[0], options, series->errors);
    replay->outcome.path = name ? name : series->logs.words[0];
    replay->harmless_errors = errors_count(series->errors);
    for (size_t i = 0; i < series->logs.count && !replay->has_stopped; i++) {
        /* Each log carries its own start, so one that fails takes no later one with it. */
        replay->is_over = replay->is_over && (!replay->is_started || replay->is_broken);
        if (!replay->is_over)
            vassal_logs_follow(replay, series->logs.words[i]);
    }
    replay_end(replay);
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
            replay_logs(replay, series, name, options);
        list_parts(series, name != NULL, &replay->outcome);
        return;
    }
    const char *first = series->count > 0 ? series->members[0].path : name ? name : "series";
    replay_begin(replay, first, options, errors);
    replay->outcome.path = name ? name : first;
    list_parts(series, name != NULL, &replay->outcome);
    for (size_t i = 0; i < series->notes.count; i++)
        replay_note(replay, series->notes.words[i]);
    if (series->count > 1 && series->members[0].stamp.is_save)
        replay_note(replay, arena_format(errors->arena,
                                         "The series has no scenario, so the play before %s is not checked.", first));
    replay->harmless_errors = errors_count(errors);
    replay_feed(replay, series->count > 0 ? reader_open_stream(first, errors) : NULL);
    bool has_sound_start = errors_count(errors) == replay->harmless_errors;
    for (size_t i = 1; i < series->count && !replay->is_over; i++) {
        const char *path = series->members[i].path;
        if (replay_stops_before(replay, &series->members[i].stamp, (struct position){.file = path}))
            break;
        struct territory territory = territory_around(errors->arena, path, series->input.game_folder);
        replay_catch_up(replay, path, &territory,
                        (struct save_step){.first_side = series->first_side,
                                           .is_order_guessed = series->is_order_guessed,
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
        if (series->sheets.count > 0 && replay->kind && lost_sheet_is_possible(path))
            lost_sheet_note(&replay->outcome, path, series->sheets, replay->kind->grammar);
        else
            coverage_note_unread_file(&replay->outcome, path, unread_kind_of(path, &replay->context));
    }
}
