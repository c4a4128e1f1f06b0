#include "replay/sheets/sheets.h"

#include "base/io/files.h"
#include "record/sheet_form.h"
#include "replay/sheets/sheet_rows.h"

#include <stdlib.h>
#include <string.h>

struct merger {
    struct input_options input;
    struct errors *errors;
    struct replay *replay; /* NULL where the sheets are only copied, to the sink */
    struct statement_sink sink;
    const struct grammar *grammar; /* NULL until a sheet has shown it */
    struct arena arena;
    struct sheet *sheets;
    size_t count, row_count;
};

bool sheets_would_take(const char *path, struct input_options input)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct read_context context = read_context_for(path, input, &ignored);
    struct text_stream *stream = reader_open_stream(files_unnoted(input.files), path, &ignored);
    if (stream && reader_sees_position(stream)) {
        text_stream_close(stream);
        stream = NULL;
    }
    struct reader *reader = reader_open(stream, &context);
    struct statement statement = {0};
    while (reader && !reader_grammar(reader)->sheet && reader_next(reader, &statement) == READ_STATEMENT &&
           statement.verb->role == ROLE_COMMON)
        continue;
    /* In doubt it is one, so that it is read, and not passed over. */
    bool is_sheet = (reader && (reader_is_sheet(reader) || reader_grammar(reader)->sheet)) || arena.failed;
    reader_close(reader);
    arena_free(&arena);
    return is_sheet;
}

static void set_key(struct statement *statement, const char *key, struct item item, struct arena *arena)
{
    int place = verb_find_field(statement->verb, key);
    struct item *kept = place >= 0 && statement->arguments[place].count == 0 ? arena_alloc(arena, sizeof *kept) : NULL;
    if (kept) {
        *kept = item;
        statement->arguments[place] = (struct argument){kept, 1};
    }
}

/* Comments go with the event before them. A time that runs backward is an error, and most likely one of the
 * two is mistyped; so both rows are merged as if they had the time before. */
static int time_of(struct merger *merger, struct sheet *sheet, const struct statement *statement)
{
    struct sheet_row *last = NULL;
    int before_last = 0;
    for (size_t i = sheet->count; i > 0 && before_last == 0; i--) {
        if (!statement_item(&sheet->rows[i - 1].statement, "time"))
            continue;
        before_last = last ? sheet->rows[i - 1].time : 0;
        last = last ? last : &sheet->rows[i - 1];
    }
    const struct item *time = statement_item(statement, "time");
    if (!time)
        return statement_is(statement, COMMON_COMMENT) && last ? last->time : -1;
    if (!last || statement_check_clock(statement, statement_item(&last->statement, "time")->number, merger->errors))
        return time->number;
    if (time->number < before_last)
        return last->time;
    for (; last < sheet->rows + sheet->count; last++)
        last->time = last->time > time->number ? before_last : last->time;
    return time->number;
}

static bool add_row(struct merger *merger, struct sheet *sheet, const char *name, const struct statement *statement)
{
    if (merger->row_count++ == LIMIT_SHEET_ROWS)
        return errors_add(merger->errors, statement->at,
                          MSG("the sheets have more than the limit of %d rows", LIMIT_SHEET_ROWS));
    struct sheet_row row = {*statement, time_of(merger, sheet, statement), (size_t)(sheet - merger->sheets)};
    if (!statement_keep(&row.statement, &merger->arena))
        return false;
    row.statement.at.file = arena_text(merger->errors->arena, statement->at.file);
    /* The name tells the sheets apart, even where their files do not say it or say the same. */
    int key = verb_find_field(statement->verb, sheet_key);
    if (key >= 0 && merger->count > 1)
        row.statement.arguments[key].count = 0;
    set_key(&row.statement, sheet_key, (struct item){name}, &merger->arena);
    return ARENA_APPEND(&merger->arena, sheet->rows, sheet->count, row) && row.statement.at.file;
}

static const char *name_sheet(struct merger *merger, const struct sheet *sheet)
{
    const char *name = sheet_name_of(path_name(sheet->path), &merger->arena);
    for (size_t i = 0; name && i < merger->count; i++) {
        const char *other = sheet_name_of(path_name(merger->sheets[i].path), &merger->arena);
        if (&merger->sheets[i] != sheet && other && text_same(other, name))
            return sheet->path;
    }
    return name;
}

/* False unless it has sheets, and is that of the earlier ones. */
static bool take_game(struct merger *merger, const struct reader *reader)
{
    if (!merger->grammar && reader_grammar(reader)->sheet) {
        merger->grammar = reader_grammar(reader);
        if (merger->replay)
            merger->replay->context.game = reader_game(reader);
    }
    return merger->grammar == reader_grammar(reader);
}

static void read_sheet(struct merger *merger, struct sheet *sheet)
{
    struct read_context context = read_context_for(sheet->path, merger->input, merger->errors);
    if (merger->replay)
        context.chosen_game = merger->replay->context.chosen_game;
    struct reader *reader = open_reader(sheet->path, &context);
    const char *name = name_sheet(merger, sheet);
    struct statement statement = {0};
    bool has_content = false;
    for (enum read_result result; reader && name && (result = reader_next(reader, &statement)) < READ_END;) {
        if (result != READ_STATEMENT || statement_is(&statement, COMMON_BLANK))
            continue;
        if ((statement.verb->role != ROLE_COMMON || reader_grammar(reader)->sheet) && !take_game(merger, reader)) {
            errors_add(merger->errors, (struct position){sheet->path},
                       MSG("this is of another kind of game than the sheets, and was left out"));
            sheet->count = 0;
            break;
        }
        has_content = has_content || statement.verb->role != ROLE_COMMON || statement.verb->code > COMMON_TITLE;
        if (merger->replay && !terms_filter_passes(&merger->replay->terms, &statement, reader_author(reader)))
            continue;
        if (!add_row(merger, sheet, name, &statement))
            break;
    }
    if (merger->replay && !has_content)
        outcome_add_gap(&merger->replay->outcome, (struct gap){GAP_EMPTY_SHEET, {sheet->path}});
    reader_close(reader);
}

static void hand_on(const struct merger *merger, struct sheet_row *row)
{
    row->is_given = true;
    if (merger->replay)
        replay_take(merger->replay, merger->grammar, &row->statement);
    else
        merger->sink.take(merger->sink.user, &row->statement);
}

/* The row, with the other rows of its event before it. */
static void give(struct merger *merger, struct sheet_row *row)
{
    for (struct sheet_row *twin = row->twin; twin != row; twin = twin->twin) {
        set_key(&twin->statement, twin_key, (struct item){0}, &merger->arena);
        hand_on(merger, twin);
    }
    if (row->is_unsure)
        set_key(&row->statement, unsure_key, (struct item){0}, &merger->arena);
    hand_on(merger, row);
}

/* What the record as a whole has once is taken from the first sheet that has it. */
static void give_set_up(struct merger *merger, const struct verb *verb, bool is_once)
{
    size_t giver = SIZE_MAX;
    for (size_t sheet = 0; sheet < merger->count; sheet++) {
        for (size_t i = 0; i < merger->sheets[sheet].count; i++) {
            struct sheet_row *row = &merger->sheets[sheet].rows[i];
            if (row->statement.verb != verb || row->time >= 0 || row->is_given)
                continue;
            giver = giver == SIZE_MAX ? sheet : giver;
            if (!is_once || sheet == giver)
                give(merger, row);
        }
    }
}

static struct sheet_row *head_of(struct sheet *sheet)
{
    while (sheet->next < sheet->count && (sheet->rows[sheet->next].is_given || sheet->rows[sheet->next].time < 0))
        sheet->next++;
    return sheet->next < sheet->count ? &sheet->rows[sheet->next] : NULL;
}

/* An event waits until each sheet that tells it has come to it. Within a minute the grammar's order puts
 * causes before their effects. */
static int64_t rank_of(struct merger *merger, const struct sheet_row *row)
{
    bool waits = false;
    for (const struct sheet_row *twin = row->twin; twin != row; twin = twin->twin)
        waits = waits || head_of(&merger->sheets[twin->sheet]) != twin;
    const struct verb *verb = row->statement.verb;
    int64_t place = verb->role == ROLE_COMMON ? 0 : 1 + (verb - merger->grammar->verbs);
    return ((int64_t)waits * LIMIT_NUMBER + row->time) * LIMIT_NUMBER + place;
}

static void give_events(struct merger *merger)
{
    for (struct sheet_row *first = NULL;; first = NULL) {
        for (size_t i = 0; i < merger->count; i++) {
            struct sheet_row *head = head_of(&merger->sheets[i]);
            if (head && (!first || rank_of(merger, head) < rank_of(merger, first)))
                first = head;
        }
        if (!first)
            return;
        give(merger, first);
    }
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const struct sheet *)left)->path, ((const struct sheet *)right)->path);
}

static bool list_sheets(struct merger *merger, struct word_list paths)
{
    if (paths.count > LIMIT_SHEETS)
        return errors_add(merger->errors, (struct position){paths.words[0]},
                          MSG("more than the limit of %d sheets", LIMIT_SHEETS));
    merger->sheets = arena_array(&merger->arena, paths.count, sizeof *merger->sheets);
    for (size_t i = 0; merger->sheets && i < paths.count; i++) {
        size_t earlier = 0;
        while (earlier < i && !files_are_same(merger->input.files, paths.words[earlier], paths.words[i]))
            earlier++;
        if (earlier == i)
            merger->sheets[merger->count++].path = paths.words[i];
    }
    if (merger->sheets)
        qsort(merger->sheets, merger->count, sizeof *merger->sheets, compare_paths);
    return merger->sheets != NULL;
}

/* False if no sheet could be read. */
static bool merge(struct merger merger, struct word_list paths)
{
    bool is_listed = list_sheets(&merger, paths);
    for (size_t i = 0; is_listed && i < merger.count && merger.row_count <= LIMIT_SHEET_ROWS; i++)
        read_sheet(&merger, &merger.sheets[i]);
    if (merger.grammar)
        sheet_rows_pair(merger.sheets, merger.count, merger.grammar->sheet, &merger.arena);
    if (merger.grammar && !merger.arena.failed) {
        for (const struct verb *verb = common_verbs; verb->name; verb++)
            give_set_up(&merger, verb, verb->code <= COMMON_SCENARIO && verb->code != COMMON_COMMENT);
        for (const struct verb *verb = merger.grammar->verbs; verb->name; verb++)
            give_set_up(&merger, verb, false);
        give_events(&merger);
    }
    arena_free_scratch(&merger.arena, merger.errors->arena);
    return merger.grammar != NULL;
}

void sheets_merge(struct word_list paths, struct input_options input, struct statement_sink sink, struct errors *errors)
{
    merge((struct merger){input, errors, .sink = sink}, paths);
}

void sheets_replay(struct replay *replay, struct word_list paths, const char *name,
                   const struct replay_options *options, struct errors *errors)
{
    const char *first = paths.words[0];
    for (size_t i = 1; i < paths.count; i++)
        first = strcmp(paths.words[i], first) < 0 ? paths.words[i] : first;
    replay_begin(replay, first, options, errors);
    replay->outcome.path = name ? name : first;
    if (!merge((struct merger){options->input, errors, replay}, paths))
        replay->is_over = true;
    replay_end(replay);
}
