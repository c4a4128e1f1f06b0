/* Rows of cells as spreadsheets save them. */
#ifndef HEXLINT_BASE_IO_CSV_H
#define HEXLINT_BASE_IO_CSV_H

#include "base/io/text_stream.h"
#include "base/text/buffer.h"

struct csv_row {
    const char **cells; /* without quotes and surrounding blanks */
    size_t count;
    bool has_open_quote; /* in its last cell */
};

/* Splits the first line of a text. The arena owns the cells; when it fails, some are missing. */
struct csv_row csv_split(const char *line, char separator, struct arena *arena);

/* The next row, which may span lines. False at the end and after an error of the stream. */
bool csv_read_row(struct text_stream *stream, char separator, struct arena *arena, struct csv_row *row);

/* Adds one cell, quoted if need be. A text that a spreadsheet would run as a formula gets an apostrophe
 * in front, which csv_split takes off again. */
void csv_add_cell(struct buffer *out, const char *text);

#endif
