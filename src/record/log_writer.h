/* Spells statements as lines of an event log. */
#ifndef HEXLINT_RECORD_LOG_WRITER_H
#define HEXLINT_RECORD_LOG_WRITER_H

#include "base/text/buffer.h"
#include "record/statement.h"

void log_write_statement(struct buffer *out, const struct statement *statement);

/* The value alone, with its "~" if it is an estimate. */
void log_write_argument(struct buffer *out, const struct field *field, const struct argument *argument);

void log_write_quoted(struct buffer *out, const char *text);

/* 250, 2?? or 150-249 */
void log_write_amount(struct buffer *out, int least, int most);

/* 3.9 */
void log_write_decimal(struct buffer *out, int thousandths);

#endif
