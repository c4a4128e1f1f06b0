#include "archive/archive.h"

#include "base/io/files.h"
#include "base/io/ignored_files.h"
#include "base/io/key_file.h"
#include "base/text/utf8.h"
#include "base/text/wildcard.h"
#include "read/record_file.h"
#include "read/vassal/file/stamp.h"
#include "replay/sheets/lost_sheets.h"

#include <string.h>

const char config_file_name[] = "hexlint.conf";

/* The look into one path that the user gave. */
struct walk {
    struct archive *archive;
    struct arena *arena;
    struct allowed_folders tree; /* links may lead nowhere else */
    size_t start;                /* of the part of each path that lies below the one given */
};

void archive_add_entry(struct archive *archive, struct archive_entry entry)
{
    ARENA_APPEND(archive->notices->arena, archive->entries, archive->count, entry);
}

static void add_problem(struct archive *archive, const char *path, const struct message *problem)
{
    if ((problem = message_keep(archive->notices->arena, problem)))
        archive_add_entry(archive, (struct archive_entry){ENTRY_PROBLEM, path, .problem = problem});
}

static bool is_excluded(const struct archive *archive, const char *path, bool (*test)(const char *, const char *))
{
    struct arena *arena = archive->notices->arena;
    struct arena_mark mark = arena_mark(arena);
    bool fits = false;
    for (size_t i = 0; i < archive->excluded.count && !fits; i++)
        fits = test(utf8_composed(arena, archive->excluded.words[i]), utf8_composed(arena, path));
    arena_rewind(arena, mark);
    return fits;
}

bool archive_holds_game(const struct archive *archive, const char *path)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct read_context context = read_context_for(path, archive->input, &ignored);
    bool answer = file_is_game(path, &context) || unread_kind_of(path, &context) != UNREAD_NOTHING || arena.failed;
    arena_free(&arena);
    return answer;
}

static bool is_scenario(const char *path)
{
    return text_ends_with(path, ".scn");
}

/* A sheet may be spelt as a log too, but so is a whole game, and merging two of those would accuse both. */
bool archive_is_part(const char *path, struct input_options input)
{
    static const char *const whole[] = {".hexlog", ".hexlog.gz", ".xml", ".xml.gz", NULL};
    return !is_scenario(path) && !text_ends_with_any(path, whole) && series_may_join(path, input);
}

/* A mailed turn: one save, perhaps with a letter or its scenario, and with its companions outside. */
static bool is_one_save(const struct archive *archive, const struct zip_contents *contents)
{
    static const char *const telling[] = {".map", ".oob", ".zip", config_file_name, NULL};
    for (size_t i = 0; contents->saves == 1 && i < contents->files.count; i++) {
        const char *path = contents->files.words[i];
        if (!text_ends_with_any(path, save_endings) && !is_scenario(path) &&
            (text_ends_with_any(path, telling) || archive_holds_game(archive, path)))
            return false;
    }
    return contents->saves == 1 && !contents->is_too_deep;
}

/* True if the file is a ZIP archive to be taken as a folder. Otherwise it fills the entry. */
static bool examine_file(const struct walk *walk, const char *path, bool is_named, struct archive_entry *entry)
{
    *entry = (struct archive_entry){is_named ? ENTRY_GAME : ENTRY_CANDIDATE, path, path};
    if (!text_ends_with(path, ".zip"))
        return false;
    entry->kind = ENTRY_GAME;
    if (files_kind(walk->tree.files, path) != FILE_REGULAR ||
        files_enclosing_zip(walk->tree.files, walk->arena, path) || archive_holds_game(walk->archive, path))
        return false;
    struct message problem = {0};
    if (!files_can_list_zip(walk->tree.files, path, &problem)) {
        entry->kind = ENTRY_PROBLEM;
        entry->problem = message_keep(walk->arena, MSG("cannot read the ZIP archive: %s", &problem));
        return false;
    }
    struct arena arena = {0};
    struct zip_contents contents = zip_contents_of(walk->tree.files, &arena, path);
    /* A VASSAL file is itself a ZIP archive, so it is read by its own path. */
    bool has_one_file = contents.files.count == 1 && !contents.is_too_deep &&
                        !text_ends_with(contents.files.words[0], ".zip") &&
                        !vassal_is_game(walk->tree.files, contents.files.words[0], &arena);
    bool is_one_game = has_one_file || is_one_save(walk->archive, &contents);
    if (has_one_file && !is_named)
        *entry = (struct archive_entry){ENTRY_CANDIDATE, path, arena_text(walk->arena, contents.files.words[0])};
    arena_free_scratch(&arena, walk->arena);
    return !is_one_game;
}

/* The paths in a folder that are to be looked at. Those that are not are counted, if `counts` is set. */
static struct word_list list_folder(const struct walk *walk, const char *folder, bool counts)
{
    struct archive *archive = walk->archive;
    struct word_list paths = {0};
    const char **names = files_list(walk->tree.files, walk->arena, folder);
    if (!names && counts)
        add_problem(archive, folder, MSG("cannot read this folder"));
    for (; names && *names; names++) {
        const char *path = path_join(walk->arena, folder, *names);
        if (!path || text_same(*names, config_file_name) || is_excluded(archive, path, wildcard_fits) ||
            is_excluded(archive, path + walk->start, wildcard_fits))
            continue;
        enum file_kind kind = files_kind(walk->tree.files, path);
        bool is_refused = files_is_link(walk->tree.files, path) &&
                          (kind == FILE_FOLDER || !allowed_folders_holds(&walk->tree, walk->arena, path));
        if (!is_refused && kind != FILE_SPECIAL)
            word_list_add(&paths, walk->arena, path);
        else
            archive->skipped += counts;
        if (is_refused && counts)
            notices_add(
                archive->notices, (struct position){.file = path},
                MSG("this link was not followed: it leads to a folder, to nothing, or out of the folder that is "
                    "being checked"));
    }
    return paths;
}

/* Takes the members of a series out of `paths`. Scenarios or logs alone make none. */
static struct word_list take_series(const struct walk *walk, struct word_list *paths)
{
    struct word_list members = {0};
    struct word_list others = {0};
    bool has_part = false;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->words[i];
        struct archive_entry entry;
        bool is_member = series_may_join(path, walk->archive->input) && !examine_file(walk, path, false, &entry);
        has_part = has_part || (is_member && archive_is_part(path, walk->archive->input));
        word_list_add(is_member ? &members : &others, walk->arena, path);
        if (!is_member && lost_sheet_is_possible(walk->tree.files, path))
            word_list_add(&members, walk->arena, path);
    }
    if (!has_part)
        return (struct word_list){0};
    *paths = others;
    return members;
}

/* However many of its files were named, a series is checked once. */
static void add_series(const struct walk *walk, const char *folder, struct word_list members)
{
    struct archive *archive = walk->archive;
    const char *real = files_real_path(walk->tree.files, walk->arena, folder);
    const char *key = path_key(walk->arena, real ? real : folder);
    if (key && members.count > 0 && !table_find(&archive->series, key) &&
        table_put(&archive->series, walk->arena, key, archive))
        archive_add_entry(archive, (struct archive_entry){ENTRY_SERIES, folder, .members = members});
}

static void add_folder(const struct walk *walk, const char *folder, int depth)
{
    struct archive *archive = walk->archive;
    archive->has_folder = true;
    if (depth > LIMIT_FOLDER_DEPTH) {
        add_problem(archive, folder, MSG("folders are nested more than %d deep", LIMIT_FOLDER_DEPTH));
        return;
    }
    struct word_list paths = list_folder(walk, folder, true);
    if (archive->is_series(archive->user, folder))
        add_series(walk, folder, take_series(walk, &paths));
    for (size_t i = 0; i < paths.count && !walk->arena->failed; i++) {
        struct archive_entry entry;
        if (files_kind(walk->tree.files, paths.words[i]) == FILE_FOLDER ||
            examine_file(walk, paths.words[i], false, &entry))
            add_folder(walk, paths.words[i], depth + 1);
        else
            archive_add_entry(archive, entry);
    }
}

static struct walk begin_walk(struct archive *archive, const char *folder)
{
    struct arena *arena = archive->notices->arena;
    size_t start = strcmp(folder, ".") == 0 ? 0 : strlen(folder) + !text_ends_with(folder, "/");
    return (struct walk){
        archive, arena, {archive->input.files, {files_real_path(archive->input.files, arena, folder)}}, start};
}

/* True if the file belongs to its folder's series, which is then added. */
static bool add_series_around(struct archive *archive, const char *path)
{
    const char *folder = path_folder(archive->notices->arena, path);
    if (!folder || !archive->is_series(archive->user, folder) || !series_may_join(path, archive->input))
        return false;
    struct walk walk = begin_walk(archive, folder);
    struct word_list paths = list_folder(&walk, folder, false);
    struct word_list members = take_series(&walk, &paths);
    for (size_t i = 0; i < members.count; i++) {
        if (files_are_same(archive->input.files, members.words[i], path)) {
            add_series(&walk, folder, members);
            return true;
        }
    }
    return false;
}

static void add_path(struct archive *archive, const char *path, bool is_named)
{
    struct walk walk = begin_walk(archive, path);
    struct archive_entry entry;
    enum file_kind kind = files_kind(archive->input.files, path);
    if (kind == FILE_FOLDER || examine_file(&walk, path, is_named || kind != FILE_REGULAR, &entry))
        add_folder(&walk, path, 0);
    else if (!add_series_around(archive, path))
        archive_add_entry(archive, entry);
}

void archive_add(struct archive *archive, const char *path)
{
    if (!is_excluded(archive, path, wildcard_fits))
        add_path(archive, path, true);
}

bool archive_add_list(struct archive *archive, const char *list, struct errors *errors)
{
    struct text_stream *stream = text_stream_open(archive->input.files, list, errors);
    for (char *line; stream && (line = text_stream_line(stream));) {
        /* Blanks around a path are a slip, unless the file has them too. */
        if (files_kind(archive->input.files, line) == FILE_MISSING)
            line = key_file_trim(line);
        const char *path = platform_tidy_path(archive->notices->arena, files_is_standard_input(line) ? "./-" : line);
        if (path && *path && !is_ignored_file(path_name(path)) && !is_excluded(archive, path, wildcard_covers))
            add_path(archive, path, false);
    }
    bool is_read = stream && !text_stream_failed(stream);
    text_stream_close(stream);
    return is_read;
}
