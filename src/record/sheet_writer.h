/* Spells statements as rows of a sheet in CSV. The grammar must have a sheet form. */
#ifndef HEXLINT_RECORD_SHEET_WRITER_H
#define HEXLINT_RECORD_SHEET_WRITER_H

#include "base/text/buffer.h"
#include "record/statement.h"

/* The row with the version and `game`, which is what a log would say after that word, or NULL; and the headings. */
void sheet_write_head(struct buffer *out, const struct grammar *grammar, const char *game);

/* The header and "game" give no row, for the head says as much. */
void sheet_write_statement(struct buffer *out, const struct grammar *grammar, const struct statement *statement);

/* A whole sheet to fill in, with a legend of the events under it. `game` and `title` may be NULL; `language` is a code. */
void sheet_write_blank(struct buffer *out, const struct grammar *grammar, const char *game, const char *title,
                       const char *language);

#endif
