#include "read/sheet/row.h"

#include "read/sheet/spelling.h"
#include "record/log_parser.h"

#include <string.h>

/* One cell that is being read. */
struct cell {
    const struct sheet_layout *layout;
    const char *text;
    struct position at;
};

static struct scanner scan_cell(const struct cell *cell)
{
    return (struct scanner){cell->text, cell->layout->arena, cell->layout->errors, cell->at};
}

static bool add_item(const struct cell *cell, struct argument *argument, struct item item)
{
    return ARENA_APPEND(cell->layout->arena, argument->items, argument->count, item);
}

/* A cell needs no quotes around a name with blanks in it. */
static bool read_names(const struct cell *cell, const struct field *field, struct argument *argument)
{
    char *rest = arena_text(cell->layout->arena, cell->text);
    for (char *name; rest && (name = text_cut_word(&rest, field->style & FIELD_LIST ? "+" : ""));) {
        name = text_trim(name, " ");
        struct item item = {name, .form = scanner_is_plain_word(name) ? UNIT_BY_ID : UNIT_BY_NAME};
        if (*name && !add_item(cell, argument, item))
            return false;
    }
    return argument->count > 0 || errors_add(cell->layout->errors, cell->at, MSG("expected a name"));
}

/* The place of the word that the cell says, or -1 after an error. */
static int find_choice(const struct cell *cell, const char *what, const char *const *choices)
{
    const struct sheet_form *form = cell->layout->grammar->sheet;
    struct suggestion suggestion = {.typed = cell->text};
    for (int i = 0; choices[i]; i++) {
        if (sheet_says(form, cell->text, choices[i]))
            return i;
        sheet_offer(form, choices[i], &suggestion, cell->layout->arena);
    }
    if (suggestion.best)
        errors_add_unknown(cell->layout->errors, cell->at, MSG_TEXT(what), suggestion);
    else
        errors_add_not_among(cell->layout->errors, cell->at, MSG_TEXT(what), cell->text, choices);
    return -1;
}

static bool read_scanned(struct cell cell, const struct field *field, struct argument *argument)
{
    if (field->type == FIELD_TIME && cell_is_time_as_number(cell.text))
        return errors_add(
            cell.layout->errors, cell.at,
            MSG("\"%.80s\" is a number and no time; give the column a time format, or write it as 14:30", cell.text));
    cell.text = (field->type == FIELD_TIME ? cell_as_time : cell_as_number)(cell.text, cell.layout->arena);
    struct scanner scanner = scan_cell(&cell);
    return cell.text && scanner_argument(&scanner, field, argument) &&
           (scanner_at_end(&scanner) || scanner_expected(&scanner, MSG("the end of the cell")));
}

static bool read_value(struct cell cell, const struct field *field, struct argument *argument)
{
    static const char *const answers[] = {"no", "yes", NULL};
    if (field->type == FIELD_TEXT)
        return add_item(&cell, argument, (struct item){cell.text});
    argument->is_estimated = *cell.text == '~';
    cell.text += argument->is_estimated;
    if (field->type == FIELD_WORD || field->type == FIELD_UNIT)
        return read_names(&cell, field, argument);
    if (field->type != FIELD_CHOICE && field->type != FIELD_FLAG)
        return read_scanned(cell, field, argument);
    bool is_flag = field->type == FIELD_FLAG;
    int choice = find_choice(&cell, field->name, is_flag ? answers : field->choices);
    return choice >= 0 && ((is_flag && choice == 0) || add_item(&cell, argument, (struct item){.number = choice}));
}

static bool read_field(const struct cell *cell, const struct heading *heading, struct statement *statement)
{
    int place = statement->verb->role == ROLE_COMMON ? -1 : sheet_field_of(&heading->column, statement->verb);
    if (place < 0)
        return heading->column.role == COLUMN_REMINDER ||
               errors_add(cell->layout->errors, cell->at,
                          MSG("\"%s\" takes nothing under \"%s\"", statement->verb->name, heading->text));
    const struct field *field = &statement->verb->fields[place];
    struct argument *argument = &statement->arguments[place];
    if (argument->count > 0)
        return errors_add(cell->layout->errors, cell->at, MSG("\"%s\" is given twice", field->name));
    bool is_read = read_value(*cell, field, argument);
    argument->count = is_read ? argument->count : 0;
    for (size_t i = 0; i < argument->count; i++)
        argument->items[i].column = cell->at.column;
    return is_read;
}

static bool read_details(struct cell cell, struct statement *statement)
{
    bool is_common = statement->verb->role == ROLE_COMMON;
    if (!is_common)
        cell.text = cell_as_keys(cell.text, cell.layout->grammar->sheet, statement->verb, cell.layout->arena);
    struct scanner scanner = scan_cell(&cell);
    return cell.text && (is_common ? log_parse_arguments : log_parse_keys)(&scanner, statement);
}

static bool read_cell(const struct cell *cell, const struct heading *heading, struct statement *statement)
{
    if (!heading || !*heading->text)
        return errors_add(cell->layout->errors, cell->at,
                          MSG("\"%.80s\" stands in a column without a heading", cell->text));
    if (!heading->is_known || heading->column.role == COLUMN_VERB || heading->column.role == COLUMN_IGNORED)
        return true;
    if (heading->column.role != COLUMN_NOTES && cell_is_failed_formula(cell->text))
        return errors_add(cell->layout->errors, cell->at,
                          MSG("the spreadsheet shows \"%.80s\" here, in place of a value", cell->text));
    if (heading->column.role == COLUMN_DETAILS)
        return read_details(*cell, statement);
    if (heading->column.role != COLUMN_NOTES)
        return read_field(cell, heading, statement);
    statement->comment = arena_format(cell->layout->arena, " %s", cell->text);
    return true;
}

static const struct verb *find_verb(const struct cell *cell)
{
    const struct grammar *grammar = cell->layout->grammar;
    struct suggestion suggestion = {.typed = cell->text};
    const struct verb *verb = grammar_find_verb(grammar, cell->text);
    for (const struct verb *own = grammar->verbs; own->name && !verb; own++) {
        verb = sheet_says(grammar->sheet, cell->text, own->name) ? own : NULL;
        sheet_offer(grammar->sheet, own->name, &suggestion, cell->layout->arena);
    }
    if (!verb)
        errors_add_unknown(cell->layout->errors, cell->at, MSG("event"), suggestion);
    return verb;
}

void sheet_read_remark(struct csv_row row, struct position at, struct arena *arena, struct statement *statement)
{
    struct buffer text = {0};
    for (size_t i = 0; i < row.count; i++) {
        const char *cell = row.cells[i] + (text.length == 0 ? strspn(row.cells[i], "# ") : 0);
        if (*cell)
            buffer_format(&text, " %s", cell);
    }
    const char *comment = buffer_finish(&text, arena);
    comment = comment && *comment ? scanner_tidy(arena, comment) : NULL;
    *statement = (struct statement){&common_verbs[comment ? COMMON_COMMENT : COMMON_BLANK], at, .comment = comment};
}

static bool is_filled(const char *cell)
{
    return *cell && !cell_is_struck_out(cell);
}

static bool is_remark(const struct sheet_layout *layout, struct csv_row row)
{
    bool is_first = true;
    bool says_something = false;
    for (size_t i = 0; i < row.count; i++) {
        enum column_role role = i < layout->heading_count ? layout->headings[i].column.role : COLUMN_FIELD;
        const char *cell = row.cells[i];
        if (is_first && *cell == '#' && !cell_is_failed_formula(cell))
            return true;
        is_first = is_first && (!*cell || role == COLUMN_IGNORED);
        says_something = says_something ||
                         (is_filled(cell) && role != COLUMN_NOTES && role != COLUMN_REMINDER && role != COLUMN_IGNORED);
    }
    return !says_something;
}

bool sheet_read_row(const struct sheet_layout *layout, struct csv_row row, struct position at,
                    struct statement *statement)
{
    if (is_remark(layout, row)) {
        sheet_read_remark(row, at, layout->arena, statement);
        return true;
    }
    size_t verb_column = 0;
    while (layout->headings[verb_column].column.role != COLUMN_VERB)
        verb_column++;
    at.column = (int)verb_column + 1;
    struct cell cell = {layout, verb_column < row.count ? scanner_tidy(layout->arena, row.cells[verb_column]) : "", at};
    *statement = (struct statement){cell.text && *cell.text ? find_verb(&cell) : NULL, at};
    if (cell.text && !*cell.text)
        return errors_add(layout->errors, at,
                          MSG("this row names no event; begin it with \"#\" if it is only a remark"));
    bool is_read = statement->verb != NULL;
    for (size_t i = 0; statement->verb && i < row.count; i++) {
        cell.text = scanner_tidy(layout->arena, row.cells[i]);
        cell.at.column = (int)i + 1;
        if (cell.text && is_filled(cell.text))
            is_read = read_cell(&cell, i < layout->heading_count ? &layout->headings[i] : NULL, statement) && is_read;
    }
    return is_read;
}
