/* Collects the files of one series from the paths that the user gave. */
#include "base/io/files.h"
#include "read/vassal/file/stamp.h"
#include "replay/saves.h"
#include "replay/series/checkpoint.h"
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

static void add_member(struct series *series, struct series_member member)
{
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *other = &series->members[i];
        if (other->stamp.turn == member.stamp.turn && files_are_same(series->input.files, other->path, member.path))
            return;
    }
    ARENA_APPEND(series->errors->arena, series->members, series->count, member);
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
    if (!read_stamp(path, &context, &member.stamp))
        return;
    checkpoint_keep_stamp(series, path, &member.stamp);
    add_member(series, member);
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
        const struct stamp *stamp = file ? checkpoint_find_stamp(series, file) : NULL;
        if (stamp) {
            add_member(series, (struct series_member){file, *stamp, true});
            taken++;
        } else if (file && series_may_join(file, series->input)) {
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

bool series_may_join(const char *path, struct input_options input)
{
    return series_would_take(input.files, path) ||
           (files_kind(input.files, path) == FILE_REGULAR && sheets_would_take(path, input));
}

static void list_contents(struct files *files, struct arena *arena, const char *folder, int depth,
                          struct zip_contents *contents)
{
    contents->is_too_deep = contents->is_too_deep || depth > LIMIT_FOLDER_DEPTH;
    for (const char **name = files_list(files, arena, folder); name && *name && !contents->is_too_deep; name++) {
        const char *path = path_join(arena, folder, *name);
        if (path && files_kind(files, path) == FILE_FOLDER)
            list_contents(files, arena, path, depth + 1, contents);
        else if (path && word_list_add(&contents->files, arena, path))
            contents->saves += text_ends_with_any(path, save_endings);
    }
}

struct zip_contents zip_contents_of(struct files *files, struct arena *arena, const char *path)
{
    struct zip_contents contents = {0};
    if (text_ends_with(path, ".zip"))
        list_contents(files, arena, path, 0, &contents);
    return contents;
}

struct word_list series_in_zip(struct arena *arena, const char *path, struct input_options input)
{
    struct zip_contents contents = zip_contents_of(input.files, arena, path);
    struct word_list members = {0};
    for (size_t i = 0; i < contents.files.count; i++) {
        if (series_may_join(contents.files.words[i], input))
            word_list_add(&members, arena, contents.files.words[i]);
    }
    if (members.count < 2 || contents.saves == 1)
        return (struct word_list){0};
    for (size_t i = 0; i < contents.files.count; i++) {
        const char *file = contents.files.words[i];
        if (lost_sheet_is_possible(input.files, file) && !series_may_join(file, input))
            word_list_add(&members, arena, file);
    }
    return members;
}

void series_gather(struct series *series, struct word_list paths, bool are_named)
{
    for (size_t i = 0; i < paths.count; i++) {
        struct word_list zipped = series_in_zip(series->errors->arena, paths.words[i], series->input);
        for (size_t j = 0; j < zipped.count; j++)
            add_file(series, zipped.words[j], true);
        if (zipped.count == 0 && are_named)
            series_add(series, paths.words[i]);
        else if (zipped.count == 0)
            add_file(series, paths.words[i], true);
    }
    series_arrange(series);
}
