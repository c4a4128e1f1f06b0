/* A sheet in CSV: perhaps a title, the headings, and a statement to a row. Positions count rows and cells, as
 * a spreadsheet does. */
#include "read/format.h"
#include "read/sheet/row.h"
#include "record/scanner.h"

#include <string.h>

enum { MOST_ROWS_ABOVE = 50 };

enum stage { GIVING_HEADER, GIVING_GAME, ABOVE_HEADINGS, GIVING_KEPT, BELOW_HEADINGS };

struct sheet_state {
    enum stage stage;
    char separator;
    struct found_game game;
    struct sheet_layout layout;
    struct item name; /* of the sheet */
    struct item time; /* of the last row that had one */
    struct item flag;
    bool has_time, has_title;
    int row;
};

/* Whether the row has the key columns. One may be mistyped, so that the error can say so. */
static bool is_row_of_headings(struct csv_row row, struct arena *arena)
{
    size_t exact = 0;
    for (size_t key = 0; key < SHEET_KEY_COLUMNS; key++) {
        const char *heading = sheet_column_at(NULL, key)->heading;
        bool is_exact = false;
        bool is_near = false;
        for (size_t i = 0; i < row.count && !is_exact; i++) {
            struct suggestion suggestion = {.typed = row.cells[i]};
            is_exact = sheet_says(NULL, row.cells[i], heading);
            sheet_offer(NULL, heading, &suggestion, arena);
            is_near = is_near || suggestion.best;
        }
        if (!is_exact && !is_near)
            return false;
        exact += is_exact;
    }
    return exact + 1 >= SHEET_KEY_COLUMNS;
}

/* That of the headings, or 0 if there are none. */
static char find_separator(const char *text)
{
    enum { LONGEST_ROW = 4096 };
    struct arena arena = {0};
    char found = 0;
    for (int row = 0; *text && row <= MOST_ROWS_ABOVE && !found; row++) {
        size_t length = strcspn(text, "\n");
        for (const char *separator = ",;\t"; *separator && !found && length <= LONGEST_ROW; separator++) {
            if (memchr(text, *separator, length) && is_row_of_headings(csv_split(text, *separator, &arena), &arena))
                found = *separator;
            arena_clear(&arena);
        }
        text += length + (text[length] != '\0');
    }
    arena_free(&arena);
    return found;
}

static bool recognise(const char *text)
{
    return find_separator(text) != 0;
}

/* Of the cell "hexsheet 1" or "hexsheet 1 game NAME". False if it is no such cell. */
static bool read_mark(const char *cell, int *version, const char **game)
{
    const char *verb = common_verbs[COMMON_GAME].name;
    int64_t number = 0;
    if (!text_starts_with(cell, sheet_mark))
        return false;
    cell += strlen(sheet_mark) + strspn(cell + strlen(sheet_mark), " ");
    if (!text_scan_digits(&cell, &number) || number > LIMIT_NUMBER)
        return false;
    *version = (int)number;
    cell += strspn(cell, " ");
    bool names_game = text_starts_with(cell, verb) && cell[strlen(verb)] == ' ';
    *game = names_game ? cell + strlen(verb) + strspn(cell + strlen(verb), " ") : NULL;
    return names_game || !*cell;
}

/* The headings cannot be read without it, so this looks ahead. */
static struct game_request find_named_game(struct reader *reader, char separator, struct position at)
{
    const char *text = text_stream_peek(reader->stream);
    for (at.line = 1; *text && at.line <= MOST_ROWS_ABOVE; at.line++) {
        size_t length = strcspn(text, "\n");
        struct csv_row row = csv_split(text, separator, &reader->scratch);
        if (is_row_of_headings(row, &reader->scratch))
            break;
        for (size_t i = 0; i < row.count; i++) {
            int version = 0;
            const char *game = NULL;
            at.column = (int)i + 1;
            if (read_mark(row.cells[i], &version, &game) && game)
                return (struct game_request){game, at, &reader->context->allowed};
        }
        text += length + (text[length] != '\0');
    }
    return (struct game_request){SHEET_GAME};
}

static enum read_result begin(struct reader *reader, struct statement *statement, struct position at)
{
    struct sheet_state *state = reader->state;
    struct errors *errors = reader->context->errors;
    state->name.text = sheet_name_of(path_name(text_stream_name(reader->stream)), errors->arena);
    state->separator = find_separator(text_stream_peek(reader->stream));
    if (!state->name.text || !state->separator)
        return READ_ABORTED;
    struct game_request request = find_named_game(reader, state->separator, at);
    state->game = reader_find_game(reader, request);
    state->layout = (struct sheet_layout){state->game.grammar, .errors = errors, .arena = &reader->scratch};
    if (state->game.grammar && !state->game.grammar->sheet)
        errors_add(errors, request.named_at,
                   MSG("a game of the kind \"%s\" has no control sheet", state->game.grammar->game));
    return state->game.grammar && state->game.grammar->sheet ? reader_give_header(reader, statement, at) : READ_ABORTED;
}

/* Besides the form's columns, any field may have one of its own. */
static bool know_heading(const struct sheet_layout *layout, struct heading *heading, struct suggestion *suggestion)
{
    const struct sheet_form *form = layout->grammar->sheet;
    const struct sheet_column *column = NULL;
    if (sheet_ignores(heading->text)) {
        heading->column.role = COLUMN_IGNORED;
        return true;
    }
    for (size_t i = 0; (column = sheet_column_at(form, i)); i++) {
        if (sheet_says(form, heading->text, column->heading)) {
            heading->column = *column;
            return true;
        }
        sheet_offer(form, column->heading, suggestion, layout->arena);
    }
    for (const struct verb *verb = layout->grammar->verbs; verb->name; verb++) {
        for (size_t i = 0; i < verb_field_count(verb); i++) {
            const char *name = verb->fields[i].name;
            if (sheet_says(form, heading->text, name)) {
                heading->column = (struct sheet_column){name, {name}};
                return true;
            }
            sheet_offer(form, name, suggestion, layout->arena);
        }
    }
    return false;
}

static enum read_result read_headings(struct sheet_layout *layout, struct csv_row row, struct position at)
{
    struct arena *lasting = layout->errors->arena;
    size_t first_error = layout->errors->count;
    size_t verb_columns = 0;
    layout->headings = arena_array(lasting, row.count, sizeof *layout->headings);
    for (size_t i = 0; layout->headings && i < row.count; i++) {
        struct heading *heading = &layout->headings[layout->heading_count++];
        heading->text = scanner_tidy(lasting, row.cells[i]);
        if (!heading->text)
            return READ_ABORTED;
        struct suggestion suggestion = {.typed = heading->text};
        heading->is_known = *heading->text && know_heading(layout, heading, &suggestion);
        verb_columns += heading->column.role == COLUMN_VERB;
        if (*heading->text && !heading->is_known)
            errors_add_unknown(layout->errors, (struct position){at.file, at.line, (int)i + 1}, MSG("heading"),
                               suggestion);
    }
    if (verb_columns != 1) {
        errors_add(layout->errors, at,
                   MSG("a sheet needs exactly one column \"%s\"", sheet_column_at(NULL, SHEET_VERB)->heading));
        return READ_ABORTED;
    }
    return layout->errors->count > first_error ? READ_ERROR : READ_STATEMENT;
}

/* Empties the cell that gives the version, and Excel's note of the separator. */
static bool take_marks(struct csv_row row, struct position at, struct errors *errors)
{
    for (size_t i = 0; i < row.count; i++) {
        int version = 0;
        const char *game = NULL;
        bool has_version = read_mark(row.cells[i], &version, &game);
        at.column = (int)i + 1;
        if (has_version && version != SHEET_VERSION)
            return errors_add(
                errors, at,
                MSG("unknown format version %d; this hexlint reads sheets of version %d", version, SHEET_VERSION));
        if (has_version || (at.line == 1 && text_starts_with(row.cells[i], "sep=")))
            row.cells[i] = "";
    }
    return true;
}

static enum read_result read_above(struct reader *reader, struct csv_row row, struct position at,
                                   struct statement *statement)
{
    struct sheet_state *state = reader->state;
    if (is_row_of_headings(row, &reader->scratch)) {
        state->stage = GIVING_KEPT;
        *statement = (struct statement){&common_verbs[COMMON_BLANK], at};
        return read_headings(&state->layout, row, at);
    }
    if (!take_marks(row, at, reader->context->errors))
        return READ_ABORTED;
    sheet_read_remark(row, at, &reader->scratch, statement);
    if (!statement->comment || state->has_title)
        return READ_STATEMENT;
    state->has_title = true;
    return reader_give(reader, statement, COMMON_TITLE, (struct item){statement->comment + 1}, at);
}

static void fill_in(struct statement *statement, const char *field, struct item *item)
{
    int place = verb_find_field(statement->verb, field);
    if (place >= 0 && statement->arguments[place].count == 0)
        statement->arguments[place] = (struct argument){item, 1};
}

static bool check_complete(const struct sheet_layout *layout, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    for (size_t i = 0; i < layout->heading_count && verb->role != ROLE_COMMON; i++) {
        const struct heading *heading = &layout->headings[i];
        int place = sheet_field_of(&heading->column, verb);
        if (place >= 0 && statement->arguments[place].count == 0 && !(verb->fields[place].style & FIELD_OPTIONAL))
            return errors_add(layout->errors, (struct position){statement->at.file, statement->at.line, (int)i + 1},
                              MSG("\"%s\" needs a value under \"%s\"", verb->name, heading->text));
    }
    return statement_check_complete(statement, statement->at, layout->errors);
}

static bool read_below(struct sheet_state *state, struct csv_row row, struct position at, struct statement *statement)
{
    /* Sheets that were printed or joined repeat their headings. */
    if (is_row_of_headings(row, state->layout.arena))
        row.count = 0;
    bool is_read = sheet_read_row(&state->layout, row, at, statement);
    const struct item *time = statement->verb ? statement_item(statement, "time") : NULL;
    if (time) {
        state->time = *time;
        state->has_time = true;
    }
    if (!is_read || !statement->verb)
        return false;
    if (state->has_time)
        fill_in(statement, "time", &state->time);
    fill_in(statement, sheet_key, &state->name);
    return check_complete(&state->layout, statement);
}

static bool names_unit(const struct argument *units, const struct item *unit)
{
    for (size_t i = 0; i < units->count; i++) {
        if (text_same(units->items[i].text, unit->text))
            return true;
    }
    return false;
}

static void add_unit(struct argument *units, const struct item *unit, struct arena *arena)
{
    if (unit && !names_unit(units, unit))
        ARENA_APPEND(arena, units->items, units->count, (struct item){unit->text, .form = unit->form});
}

/* Looks ahead for whose sheet this is and whether it notes hits, for an event may concern that unit before its first
 * own row. A row with a bad cell tells that too. */
static void give_kept(struct reader *reader, struct statement *statement, struct position at)
{
    struct sheet_state *state = reader->state;
    const struct sheet_form *form = state->layout.grammar->sheet;
    struct sheet_layout layout = state->layout;
    struct argument kept = {0};
    struct argument hit = {0};
    for (const char *text = text_stream_peek(reader->stream); text; text = strchr(text, '\n')) {
        struct errors ignored = {.arena = &reader->scratch};
        text += *text == '\n';
        layout.errors = &ignored;
        const char *line = arena_text_part(&reader->scratch, text, strcspn(text, "\n"));
        if (!line)
            break;
        sheet_read_row(&layout, csv_split(line, state->separator, &reader->scratch), at, statement);
        if (statement->verb && sheet_verb_is_among(statement, form->own_verbs))
            add_unit(&kept, statement_item(statement, "unit"), &reader->scratch);
        if (statement->verb && sheet_verb_is_among(statement, form->hit_verbs))
            add_unit(&hit, statement_item(statement, "target"), &reader->scratch);
    }
    *statement = (struct statement){kept.count > 0 ? grammar_find_verb(layout.grammar, form->keeping_verb)
                                                   : &common_verbs[COMMON_BLANK],
                                    at,
                                    {kept}};
    for (size_t i = 0; i < hit.count; i++) {
        if (names_unit(&kept, &hit.items[i]))
            statement->arguments[1] = (struct argument){&state->flag, 1};
    }
    fill_in(statement, sheet_key, &state->name);
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct sheet_state *state = reader->state;
    struct errors *errors = reader->context->errors;
    struct position at = {text_stream_position(reader->stream).file, state->row};
    if (state->stage == GIVING_HEADER) {
        state->stage = GIVING_GAME;
        return begin(reader, statement, at);
    }
    if (state->stage == GIVING_GAME) {
        state->stage = ABOVE_HEADINGS;
        return reader_give_game(reader, statement, state->game, at);
    }
    if (state->stage == GIVING_KEPT) {
        state->stage = BELOW_HEADINGS;
        give_kept(reader, statement, at);
        return READ_STATEMENT;
    }
    struct csv_row row = {0};
    at.line = ++state->row;
    if (!csv_read_row(reader->stream, state->separator, &reader->scratch, &row)) {
        if (state->stage == ABOVE_HEADINGS && !text_stream_failed(reader->stream))
            errors_add(errors, (struct position){at.file}, MSG("the headings stand inside a quoted cell"));
        return state->stage == ABOVE_HEADINGS ? READ_ABORTED : READ_END;
    }
    if (state->stage == ABOVE_HEADINGS)
        return read_above(reader, row, at, statement);
    if (!row.has_open_quote)
        return read_below(state, row, at, statement) ? READ_STATEMENT : READ_ERROR;
    at.column = (int)row.count;
    errors_add(errors, at, MSG("this quote is not closed"));
    return READ_ERROR;
}

const struct format sheet_format = {.name = N_("a control sheet"),
                                    .state_size = sizeof(struct sheet_state),
                                    .recognise = recognise,
                                    .next = next,
                                    .is_typed = true};
