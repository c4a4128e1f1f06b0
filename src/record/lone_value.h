/* The value of one field by itself, as in an XML attribute or a form. It is spelt as in a log, but a text has no quotes
 * and a flag is "yes" or "no". */
#ifndef HEXLINT_RECORD_LONE_VALUE_H
#define HEXLINT_RECORD_LONE_VALUE_H

#include "record/scanner.h"

/* Reads all of the scanner's text into an empty argument, which may point into that text. `end` names what should have
 * come in place of anything more. False after an error. */
bool lone_value_read(struct scanner *scanner, const struct field *field, struct argument *argument,
                     const struct message *end);

/* Of an argument that is not empty. */
void lone_value_write(struct buffer *out, const struct field *field, const struct argument *argument);

#endif
