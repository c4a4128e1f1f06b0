#include "base/io/csv.h"

#include "base/limits.h"
#include "base/text/utf8.h"

#include <string.h>

static bool is_formula(const char *text)
{
    int64_t number = 0;
    text += strspn(text, "' \t\r\n");
    return *text && strchr("=+-@", *text) && !text_to_integer(text, -INT64_MAX, INT64_MAX, &number);
}

static const char *skip_padding(const char *text, char separator)
{
    for (const char *next = text; *text && *text != separator && utf8_is_blank(utf8_next(&next));)
        text = next;
    return text;
}

/* Adds what stands between the quotes, and steps past the closing one. False if there is none. */
static bool take_quoted(const char **cursor, struct buffer *cell)
{
    for (const char *text = *cursor + 1; *text; text++) {
        if (*text == '"' && *++text != '"') {
            *cursor = text;
            return true;
        }
        buffer_add_char(cell, *text);
    }
    *cursor += strlen(*cursor);
    return false;
}

static const char *finish_cell(struct buffer *cell, struct arena *arena)
{
    char *text = buffer_finish(cell, arena);
    if (!text)
        return NULL;
    size_t start = 0;
    size_t end = 0;
    for (const char *next = text; *next;) {
        uint32_t character = utf8_next(&next);
        if (!utf8_is_blank(character) && character != '\n')
            end = (size_t)(next - text);
        else if (end == 0)
            start = (size_t)(next - text);
    }
    text[end > start ? end : start] = '\0';
    return text + start + (text[start] == '\'' && is_formula(text + start));
}

struct csv_row csv_split(const char *line, char separator, struct arena *arena)
{
    struct csv_row row = {0};
    const char stops[] = {separator, '\n', '\0'};
    for (bool goes_on = true; goes_on; line++) {
        struct buffer cell = {0};
        line = skip_padding(line, separator);
        row.has_open_quote = *line == '"' && !take_quoted(&line, &cell);
        size_t length = strcspn(line, stops);
        buffer_add_part(&cell, line, length);
        line += length;
        const char *text = finish_cell(&cell, arena);
        goes_on = text && ARENA_APPEND(arena, row.cells, row.count, text) && *line == separator;
    }
    return row;
}

/* How many more lines an open cell takes, or 0 if the next quote does not look like the end of a cell. A
 * stray quote must not swallow the rows after it. */
static size_t count_lines_to_close(const char *text, char separator)
{
    size_t lines = 1;
    for (const char *cursor = text; *cursor; cursor++) {
        lines += *cursor == '\n';
        if (*cursor == '"' && *++cursor != '"')
            return !*cursor || *cursor == '\n' || *cursor == separator ? lines : 0;
    }
    return 0;
}

bool csv_read_row(struct text_stream *stream, char separator, struct arena *arena, struct csv_row *row)
{
    struct buffer text = {0};
    struct arena_mark mark = arena_mark(arena);
    const char *line = NULL;
    for (size_t lines = 1; lines > 0 && (line = text_stream_line(stream));) {
        buffer_format(&text, "%s%s", text.length > 0 ? "\n" : "", line);
        if (--lines > 0)
            continue;
        arena_rewind(arena, mark);
        *row = csv_split(buffer_text(&text), separator, arena);
        if (row->has_open_quote && text.length < LIMIT_SNIFF_BYTES)
            lines = count_lines_to_close(text_stream_peek(stream), separator);
    }
    arena->failed = arena->failed || text.failed;
    buffer_free(&text);
    return line != NULL;
}

void csv_add_cell(struct buffer *out, const char *text)
{
    /* Semicolons and tabs too, for a spreadsheet may be set to split at them. */
    bool is_quoted = strpbrk(text, ",;\t\"\r\n") != NULL;
    buffer_format(out, "%s%s", is_quoted ? "\"" : "", is_formula(text) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, *text);
    }
    buffer_add(out, is_quoted ? "\"" : "");
}
