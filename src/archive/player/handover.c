#include "archive/player/handover.h"

#include "archive/run/batch.h"
#include "base/xml/xml_parser.h"
#include "read/record_file.h"
#include "read/vassal/file/stamp.h"
#include "read/vassal/module/module.h"
#include "replay/saves.h"

#include <string.h>

/* Among more than these, none is taken for another's scenario. */
enum { MOST_COMPARED = 12 };

static const char *const game_subfolders[] = {"Maps", "OOBs", "Data", "Scenarios", NULL};

struct sorting {
    struct handover *handover;
    struct run_context *run;
    struct arena *arena;
    struct batch batch;
    const struct archive_entry **games;
    size_t count;
    bool has_loose_game; /* that lies in no further folder */
};

static void sort_companion(const struct sorting *sorting, const char *path)
{
    struct handover *handover = sorting->handover;
    struct files *files = sorting->run->files;
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    struct text_stream *stream = text_stream_open(files, path, &ignored);
    const char *start = stream ? text_stream_peek(stream) : "";
    struct read_context context = read_context_for(path, sorting->batch.check.options.input, &ignored);
    struct word_list *list = module_build_entry(files, path, &scratch)  ? &handover->modules
                             : xml_has_root(start, "mapping")           ? &handover->mappings
                             : file_is_painted_board(path, &context)    ? &handover->terrains
                             : xml_has_root(start, "ruleset")           ? &handover->rulesets
                             : rulings_recognise(files, path, &scratch) ? &handover->rulings
                                                                        : NULL;
    text_stream_close(stream);
    arena_free_scratch(&scratch, sorting->arena);
    if (list)
        word_list_add(list, sorting->arena, path);
}

/* The folder in the current one below which the path lies; NULL for a loose file, and for one in a loose ZIP archive. */
static const char *top_folder_of(const struct sorting *sorting, const char *path)
{
    const char *top = arena_text_part(sorting->arena, path, strcspn(path, "/"));
    return top && strcmp(top, ".") != 0 && files_kind(sorting->run->files, top) == FILE_FOLDER ? top : NULL;
}

/* With a loose game, a game's folder comes for its maps, and its own scenarios and saves are not meant. */
static bool is_for_companions(const struct sorting *sorting, const char *folder)
{
    if (!sorting->has_loose_game || text_index(game_subfolders, folder) >= 0)
        return sorting->has_loose_game;
    for (const char *const *name = game_subfolders; *name; name++) {
        const char *found = path_follow(sorting->run->files, sorting->arena, folder, *name);
        if (found && files_kind(sorting->run->files, found) == FILE_FOLDER) {
            sorting->handover->game_folder = folder;
            return true;
        }
    }
    return false;
}

/* Where a hexlint.conf names a dialect, the batch takes any file for a game until it has tried that. */
static bool is_game(const struct sorting *sorting, size_t index)
{
    const struct batch *batch = &sorting->batch;
    const struct archive_entry *entry = &batch->archive.entries[index];
    if (entry->kind != ENTRY_CANDIDATE)
        return true;
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    struct check_options check = batch->check;
    bool is_misconfigured = config_line_for(&batch->configs[index], "dialect") &&
                            !check_options_configure(&check, &batch->configs[index], check.options.rulesets, &ignored);
    struct read_context context = read_context_for(entry->content, check.options.input, &ignored);
    bool answer = is_misconfigured || file_is_game(entry->content, &context) ||
                  unread_kind_of(entry->content, &context) != UNREAD_NOTHING;
    arena_free_scratch(&scratch, sorting->arena);
    return answer;
}

static void list_games(struct sorting *sorting, bool are_loose)
{
    const struct archive *archive = &sorting->batch.archive;
    const char *last_top = NULL;
    bool is_passed_over = false;
    for (size_t i = 0; i < archive->count && !sorting->arena->failed; i++) {
        const struct archive_entry *entry = &archive->entries[i];
        const char *top = top_folder_of(sorting, entry->path);
        if (top && !are_loose && !text_equal(top, last_top))
            is_passed_over = is_for_companions(sorting, top);
        last_top = top;
        if (are_loose != !top || (top && is_passed_over))
            continue;
        bool is_module = are_loose && entry->kind == ENTRY_GAME &&
                         module_build_entry(sorting->run->files, entry->path, sorting->arena);
        if (!is_module && is_game(sorting, i))
            ARENA_APPEND(sorting->arena, sorting->games, sorting->count, entry);
        else if (!strchr(entry->path, '/'))
            sort_companion(sorting, entry->path);
    }
}

/* Marks the games that this one reads, as a log does its scenario. */
static void mark_named(const struct sorting *sorting, size_t reader, bool *are_named)
{
    const struct batch *batch = &sorting->batch;
    struct check_options check = batch->check;
    const char *path = sorting->games[reader]->path;
    struct files *files = files_create(*files_system(sorting->run->files));
    struct arena scratch = {.failed = !files};
    struct errors ignored = {.arena = &scratch};
    bool is_configured = check_options_configure(
        &check, &batch->configs[sorting->games[reader] - batch->archive.entries], check.options.rulesets, &ignored);
    struct replay_options options = {check.options.input};
    struct replay replay;
    options.input.files = files;
    if (sorting->handover->game_folder)
        options.input.game_folder = sorting->handover->game_folder;
    if (sorting->handover->mappings.count == 1)
        options.input.vassal.mapping = sorting->handover->mappings.words[0];
    if (files && is_configured)
        replay_file(&replay, path, &options, &ignored);
    for (size_t i = 0; files && i < sorting->count; i++)
        are_named[i] = are_named[i] || (i != reader && files_is_noted(files, sorting->games[i]->path));
    arena_free_scratch(&scratch, sorting->arena);
    files_free(files);
}

static void leave_out_named(struct sorting *sorting)
{
    bool are_named[MOST_COMPARED] = {0};
    if (sorting->count < 2 || sorting->count > MOST_COMPARED || !sorting->has_loose_game)
        return;
    for (size_t i = 0; i < sorting->count; i++) {
        const struct archive_entry *game = sorting->games[i];
        if (!are_named[i] && game->kind != ENTRY_SERIES &&
            (!series_would_take(sorting->run->files, game->path) ||
             vassal_is_game(sorting->run->files, game->path, sorting->arena)))
            mark_named(sorting, i, are_named);
    }
    size_t kept = 0;
    for (size_t i = 0; i < sorting->count; i++) {
        if (!are_named[i])
            sorting->games[kept++] = sorting->games[i];
    }
    sorting->count = kept;
}

/* What all parts of one game have in common. NULL if the file does not tell. */
static const char *kind_of_part(const struct sorting *sorting, const char *path)
{
    struct input_options input = sorting->batch.check.options.input;
    if (vassal_is_game(input.files, path, sorting->arena)) {
        const char *module = save_metadata_read(input.files, path, sorting->arena).module_name;
        return module ? module : "vassal";
    }
    if (!series_would_take(input.files, path))
        return "sheet";
    struct errors ignored = {.arena = sorting->arena};
    struct read_context context = read_context_for(path, input, &ignored);
    struct stamp stamp;
    return read_stamp(path, &context, &stamp) ? stamp.game : NULL;
}

static bool may_be_series(const struct sorting *sorting)
{
    struct input_options input = sorting->batch.check.options.input;
    const char *common = NULL;
    bool has_part = false;
    for (size_t i = 0; i < sorting->count; i++) {
        const char *path = sorting->games[i]->path;
        if (sorting->games[i]->kind == ENTRY_SERIES || !series_may_join(path, input))
            return false;
        const char *kind = kind_of_part(sorting, path);
        if (kind && common && strcmp(kind, common) != 0)
            return false;
        common = kind ? kind : common;
        has_part = has_part || archive_is_part(path, input);
    }
    return has_part;
}

/* The folder or ZIP archive that holds them all, since its other files may be lost parts; else the parts. */
static struct word_list paths_of_series(const struct sorting *sorting, struct word_list parts)
{
    const char *common = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const char *zip = files_enclosing_zip(sorting->run->files, sorting->arena, parts.words[i]);
        const char *holder = zip ? zip : path_folder(sorting->arena, parts.words[i]);
        if (!holder || strcmp(holder, ".") == 0 || (common && strcmp(common, holder) != 0))
            return parts;
        common = holder;
    }
    struct word_list paths = {0};
    if (common && files_kind(sorting->run->files, common) != FILE_FOLDER &&
        series_in_zip(sorting->arena, common, sorting->batch.check.options.input).count == 0)
        return parts;
    word_list_add(&paths, sorting->arena, common);
    return paths;
}

static void choose_form(const struct sorting *sorting)
{
    struct handover *handover = sorting->handover;
    struct word_list all = {0};
    struct word_list folders = {0};
    for (size_t i = 0; i < sorting->count; i++) {
        word_list_add(&all, sorting->arena, sorting->games[i]->path);
        const char *top = top_folder_of(sorting, sorting->games[i]->path);
        if (top)
            word_set_add(&folders, sorting->arena, top);
    }
    handover->games = sorting->count > 1 && !sorting->has_loose_game ? folders : all;
    if (sorting->count == 1 && sorting->games[0]->kind == ENTRY_SERIES) {
        handover->form = HANDOVER_SERIES;
        handover->parts = sorting->games[0]->members;
    } else if (sorting->count == 1) {
        handover->form = HANDOVER_ONE_GAME;
        handover->parts = all;
    } else if (may_be_series(sorting)) {
        handover->form = folders.count == 0 ? HANDOVER_SERIES : HANDOVER_SERIES_OR_ARCHIVE;
        handover->parts = all;
    } else {
        handover->form = HANDOVER_ARCHIVE;
    }
    if (handover->form == HANDOVER_SERIES || handover->form == HANDOVER_SERIES_OR_ARCHIVE)
        handover->series = paths_of_series(sorting, handover->parts);
}

static void find_own_folder(const struct sorting *sorting)
{
    struct handover *handover = sorting->handover;
    for (size_t i = 0; i < handover->parts.count && !handover->game_folder; i++) {
        const char *path = handover->parts.words[i];
        if (top_folder_of(sorting, path) && !files_enclosing_zip(sorting->run->files, sorting->arena, path))
            handover->own_folder = game_folder_of(sorting->run->files, sorting->arena, path);
    }
}

bool handover_sort(struct handover *handover, struct run_context *run)
{
    struct sorting sorting = {handover, run, run->errors->arena};
    struct check_request request = {.options = {.is_for_umpire = true, .has_no_own_config = true}};
    struct audit audit;
    *handover = (struct handover){0};
    if (!word_list_add(&request.paths, sorting.arena, ".") || !audit_open(&audit, run, &request, AUDIT_FOR_CHECK) ||
        !batch_prepare(&sorting.batch, &audit))
        return false;
    list_games(&sorting, true);
    sorting.has_loose_game = sorting.count > 0;
    list_games(&sorting, false);
    leave_out_named(&sorting);
    if (sorting.count > 0 && !sorting.arena->failed) {
        choose_form(&sorting);
        find_own_folder(&sorting);
    }
    return errors_count(run->errors) == 0;
}
