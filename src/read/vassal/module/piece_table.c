/* Positions in a table count rows and cells, as a spreadsheet does. */
#include "read/vassal/module/piece_table.h"

#include "base/io/csv.h"
#include "base/io/locate.h"
#include "base/text/typed_word.h"
#include "record/scanner.h"

#include <string.h>

const char piece_name_heading[] = "piece", piece_image_heading[] = "image";
const char piece_without_side[] = "none";

enum { COLUMN_OF_NAME = PIECE_COLUMNS, COLUMN_OF_IMAGE, ALL_COLUMNS, NO_COLUMN = -1 };

struct table_reader {
    struct piece_table *table;
    const struct hex_notation *notation;
    struct errors *errors;
    struct position at;
    const char *headings[ALL_COLUMNS]; /* NULL for a column that a table cannot have */
    int *columns;                      /* of each cell of a row */
    size_t column_count;
};

struct field piece_column(const struct hex_notation *notation, int column)
{
    bool has_strength = false;
    for (size_t arm = 0; arm < notation->arm_count; arm++) {
        int strength = notation->arms[arm].strength;
        has_strength = has_strength || strength >= 0;
        if (strength == column)
            return (struct field){0};
    }
    if (column == PIECE_STRENGTH)
        return (struct field){has_strength ? "strength" : NULL, FIELD_NUMBER};
    struct field field = notation->unit->fields[column];
    if (column == UNIT_FIELD_SIDE)
        field.choices = notation->sides;
    bool is_of_position = column == UNIT_FIELD_AT || column == notation->facing || column == notation->hidden ||
                          column == notation->expected;
    return column == UNIT_FIELD_ID || is_of_position || field.style & FIELD_LIST ? (struct field){0} : field;
}

static const char *key_of(const char *name, const char *image, struct arena *arena)
{
    return arena_format(arena, "%s\t%s", name, image);
}

const struct piece_row *piece_table_find(const struct piece_table *table, const char *name, struct word_list images,
                                         struct arena *scratch)
{
    /* A cell has no blanks at its ends. */
    name = text_trim(arena_text(scratch, name), " ");
    for (size_t i = 0; name && i <= 2 * images.count; i++) {
        const char *key = key_of(i % 2 == 0 ? name : "", i < 2 * images.count ? images.words[i / 2] : "", scratch);
        const struct piece_row *row = key ? table_find(&table->rows, key) : NULL;
        if (row)
            return row;
    }
    return NULL;
}

static bool is_row_of_headings(struct csv_row row)
{
    size_t filled = 0;
    bool has_key = false;
    for (size_t i = 0; i < row.count; i++) {
        filled += *row.cells[i] != '\0';
        has_key =
            has_key || text_same(row.cells[i], piece_name_heading) || text_same(row.cells[i], piece_image_heading);
    }
    return has_key && filled > 1;
}

/* That of the headings, or 0 if there are none. */
static char find_separator(const char *text, struct arena *scratch)
{
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
        for (const char *separator = ",;\t"; *separator; separator++) {
            arena_clear(scratch);
            if (is_row_of_headings(csv_split(line, *separator, scratch)))
                return *separator;
        }
    }
    return 0;
}

/* A column with a heading like no other is the user's own. */
static int find_column(const struct table_reader *reader, const char *heading)
{
    struct suggestion suggestion = {.typed = heading};
    for (int column = 0; *heading && column < ALL_COLUMNS; column++) {
        if (reader->headings[column] && text_same(reader->headings[column], heading))
            return column;
        if (reader->headings[column])
            suggestion_offer(&suggestion, reader->headings[column]);
    }
    if (suggestion.best)
        errors_add_unknown(reader->errors, reader->at, MSG("column"), suggestion);
    return NO_COLUMN;
}

static void take_headings(struct table_reader *reader, struct csv_row row)
{
    bool is_taken[ALL_COLUMNS] = {0};
    reader->columns = arena_array(reader->errors->arena, row.count, sizeof *reader->columns);
    reader->column_count = reader->columns ? row.count : 0;
    for (size_t i = 0; i < reader->column_count; i++) {
        reader->at.column = (int)i + 1;
        int column = reader->columns[i] = find_column(reader, row.cells[i]);
        if (column != NO_COLUMN && is_taken[column])
            errors_add(reader->errors, reader->at, MSG("the column \"%s\" is given twice", row.cells[i]));
        else if (column != NO_COLUMN)
            is_taken[column] = true;
    }
    memcpy(reader->table->has_column, is_taken, sizeof reader->table->has_column);
}

/* A spreadsheet may show a whole number with decimal places. */
static const char *read_number(const struct table_reader *reader, const struct field *field, const char *text)
{
    struct arena *arena = reader->errors->arena;
    int least = field->is_bounded ? field->least : field->type == FIELD_INTEGER ? -LIMIT_NUMBER : 0;
    int most = field->is_bounded ? field->most : LIMIT_NUMBER;
    size_t whole = strcspn(text, ".,");
    size_t zeros = text[whole] ? strspn(text + whole + 1, "0") : 0;
    bool is_padded = zeros > 0 && zeros < strlen("000") && !text[whole + 1 + zeros];
    const char *digits = is_padded ? arena_text_part(arena, text, whole) : text;
    int number = 0;
    if (digits && text_to_int(digits, least, most, &number))
        return arena_format(arena, "%d", number);
    errors_add(reader->errors, reader->at,
               MSG("\"%s\" takes a whole number from %d to %d, not \"%s\"", field->name, least, most, text));
    return NULL;
}

static const char *read_plain_value(const struct table_reader *reader, int column, const char *text)
{
    static const char *const truths[] = {"no", "yes", "false", "true", "0", "1", NULL};
    struct field field = piece_column(reader->notation, column);
    if (column == UNIT_FIELD_SIDE && text_same(text, piece_without_side))
        return piece_without_side;
    if (field.type == FIELD_NUMBER || field.type == FIELD_INTEGER || field.type == FIELD_AMOUNT)
        return read_number(reader, &field, text);
    if (field.type != FIELD_FLAG && !field.choices)
        return arena_text(reader->errors->arena, text);
    int place = typed_word_choose(reader->errors, reader->at, MSG_TEXT(field.name), field.name, text,
                                  field.type == FIELD_FLAG ? truths : field.choices);
    return place < 0 ? NULL : field.type != FIELD_FLAG ? field.choices[place] : place % 2 == 0 ? "0" : "1";
}

static const char *read_value(const struct table_reader *reader, int column, const char *text)
{
    bool is_estimate = *text == '~' && piece_column(reader->notation, column).type != FIELD_TEXT;
    text += is_estimate ? 1 + strspn(text + 1, " ") : 0;
    const char *value = *text ? read_plain_value(reader, column, text) : NULL;
    return value && is_estimate && value != piece_without_side ? arena_format(reader->errors->arena, "~%s", value)
                                                               : value;
}

static void add_row(const struct table_reader *reader, const char *key, const struct piece_row *row)
{
    struct arena *arena = reader->errors->arena;
    struct piece_row *kept = table_obtain(&reader->table->rows, arena, key, sizeof *kept);
    if (kept && kept->line == 0)
        *kept = *row;
    for (int column = 0; kept && column < PIECE_COLUMNS; column++) {
        if (!text_equal(kept->values[column], row->values[column]))
            errors_add(
                reader->errors, reader->at,
                MSG("row %d has the same piece and image, and another \"%s\"", kept->line, reader->headings[column]));
    }
}

static void take_row(struct table_reader *reader, struct csv_row cells, struct arena *scratch)
{
    struct piece_row row = {reader->at.line};
    const char *name = "";
    const char *image = "";
    bool has_values = false;
    for (size_t i = 0; i < cells.count; i++) {
        const char *text = scanner_tidy(scratch, cells.cells[i]);
        int column = i < reader->column_count ? reader->columns[i] : NO_COLUMN;
        reader->at.column = (int)i + 1;
        if (!text || !*text)
            continue;
        if (i >= reader->column_count)
            errors_add(reader->errors, reader->at, MSG("this row has more cells than there are headings"));
        else if (column >= PIECE_COLUMNS)
            *(column == COLUMN_OF_NAME ? &name : &image) = text;
        else if (column != NO_COLUMN)
            has_values |= (row.values[column] = read_value(reader, column, text)) != NULL;
    }
    reader->at.column = 0;
    const char *key = key_of(name, image, scratch);
    if (cells.has_open_quote)
        errors_add(reader->errors, reader->at, MSG("a quote in this row is not closed"));
    else if (key && (*name || *image))
        add_row(reader, key, &row);
    else if (key && has_values)
        errors_add(reader->errors, reader->at, MSG("this row has values, and names no piece and no image"));
}

static void read_rows(struct table_reader *reader, struct text_stream *stream)
{
    struct arena scratch = {0};
    char separator = find_separator(text_stream_peek(stream), &scratch);
    if (!separator) {
        text_stream_report_undecoded(stream);
        if (!text_stream_failed(stream))
            errors_add(reader->errors, (struct position){reader->at.file, reader->at.line},
                       MSG("a table of pieces is CSV with a row of headings, one of which is \"%s\" or \"%s\"",
                           piece_name_heading, piece_image_heading));
    }
    for (struct csv_row row; separator && !scratch.failed && !errors_are_full(reader->errors) &&
                             csv_read_row(stream, separator, &scratch, &row);
         arena_clear(&scratch)) {
        reader->at.line++;
        if (is_row_of_headings(row))
            take_headings(reader, row);
        else if (reader->columns)
            take_row(reader, row, &scratch);
    }
    arena_free_scratch(&scratch, reader->errors->arena);
}

static struct text_stream *open_text(struct files *files, const struct xml_element *element, const char *encoding,
                                     struct position *before, struct errors *errors)
{
    struct xml_text name = xml_attribute(element, "file");
    struct position at = xml_position(name.text ? name : element->content);
    if (!name.text) {
        *before = (struct position){at.file, at.line - 1};
        return text_stream_of(element->content.text, at, errors);
    }
    if (element->content.text[strspn(element->content.text, " \t\n")])
        xml_error(errors, element->tag, MSG("give \"file\" or the table itself, not both"));
    struct allowed_folders allowed = allowed_folders_around(files, errors->arena, at.file, NULL);
    before->file = locate_file(&allowed, (struct wanted_file){name.text, MSG("table"), NULL, at}, errors);
    struct text_stream *stream = before->file ? text_stream_open(files, before->file, errors) : NULL;
    text_stream_set_encoding(stream, encoding, ENCODING_OF_OPTION);
    return stream;
}

const struct piece_table *piece_table_load(struct files *files, const struct xml_element *element,
                                           const struct hex_notation *notation, const char *encoding,
                                           struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    struct table_reader reader = {arena_alloc(errors->arena, sizeof *reader.table), notation, errors};
    xml_allow(element, WORDS("file"), NULL, errors);
    for (int column = 0; column < PIECE_COLUMNS; column++)
        reader.headings[column] = piece_column(notation, column).name;
    reader.headings[COLUMN_OF_NAME] = piece_name_heading;
    reader.headings[COLUMN_OF_IMAGE] = piece_image_heading;
    struct text_stream *stream = reader.table ? open_text(files, element, encoding, &reader.at, errors) : NULL;
    if (!stream)
        return NULL;
    reader.table->file = reader.at.file;
    read_rows(&reader, stream);
    text_stream_close(stream);
    return errors_count(errors) == known_errors ? reader.table : NULL;
}
