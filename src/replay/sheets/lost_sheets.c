#include "replay/sheets/lost_sheets.h"

#include "base/io/csv.h"
#include "base/io/files.h"
#include "base/io/text_stream.h"
#include "record/sheet_form.h"
#include "replay/coverage.h"

#include <string.h>

static const char *const text_endings[] = {".csv", ".tsv", ".csv.gz", NULL};
static const char *const spreadsheet_endings[] = {".xlsx", ".xls", ".ods", ".numbers", NULL};

bool lost_sheet_is_possible(struct files *files, const char *path)
{
    /* Excel marks a workbook as open by a file whose name starts so. */
    return (text_ends_with_any(path, text_endings) || text_ends_with_any(path, spreadsheet_endings)) &&
           !text_starts_with(path_name(path), "~$") && files_kind(files, path) == FILE_REGULAR;
}

static bool has_copy(const char *path, struct word_list sheets, struct arena *arena)
{
    const char *name = sheet_name_of(path_name(path), arena);
    for (size_t i = 0; name && i < sheets.count; i++) {
        const char *other = sheet_name_of(path_name(sheets.words[i]), arena);
        if (other && text_same(other, name))
            return true;
    }
    return false;
}

/* Such as 9:05 or 10.05. */
static bool starts_with_time(const char *cell)
{
    static const char digits[] = "0123456789";
    size_t hour = strspn(cell, digits);
    return hour >= 1 && hour <= 2 && (cell[hour] == ':' || cell[hour] == '.') && strspn(cell + hour + 1, digits) == 2;
}

static bool is_row_of_play(struct csv_row row, const struct grammar *grammar)
{
    bool has_time = false;
    bool has_event = false;
    for (size_t i = 0; i < row.count; i++) {
        has_time = has_time || starts_with_time(row.cells[i]);
        for (const struct verb *verb = grammar->verbs; verb->name; verb++)
            has_event = has_event || (verb->role == ROLE_EVENT && sheet_says(grammar->sheet, row.cells[i], verb->name));
    }
    return has_time && has_event;
}

static bool has_row_of_play(const char *text, const struct grammar *grammar, struct arena *owner)
{
    struct arena arena = {0};
    bool is_found = false;
    for (const char *row = text; row && !is_found; row = strchr(row, '\n')) {
        row += *row == '\n';
        for (const char *separator = ",;\t"; *separator && !is_found; separator++) {
            is_found = is_row_of_play(csv_split(row, *separator, &arena), grammar);
            arena_clear(&arena);
        }
    }
    arena_free_scratch(&arena, owner);
    return is_found;
}

/* GAP_KINDS if it is some other table. */
static enum gap_kind examine_text(struct files *files, const char *path, const struct grammar *grammar,
                                  struct arena *arena)
{
    struct errors ignored = {.arena = arena};
    struct text_stream *stream = text_stream_open(files_unnoted(files), path, &ignored);
    const char *text = stream ? text_stream_peek(stream) : "";
    enum gap_kind kind = GAP_KINDS;
    if (!stream || text_stream_meets_binary(stream) || text_stream_failed(stream) ||
        has_row_of_play(text, grammar, arena))
        kind = GAP_UNREAD_SHEET;
    else if (!text[strspn(text, " \t\n,;\"")] || strstr(text, sheet_mark))
        kind = GAP_EMPTY_SHEET;
    text_stream_close(stream);
    return kind;
}

void lost_sheet_note(struct outcome *outcome, const char *path, struct word_list sheets, const struct grammar *grammar)
{
    struct arena *arena = outcome->errors->arena;
    enum gap_kind kind = text_ends_with_any(path, text_endings) ? examine_text(outcome->files, path, grammar, arena)
                         : has_copy(path, sheets, arena)        ? GAP_KINDS
                                                                : GAP_UNREAD_SHEET;
    if (kind != GAP_KINDS)
        coverage_note_unused_file(outcome, path, kind);
}
