/* Spells statements as an XML saved game: one element each, with an attribute for each field. */
#ifndef HEXLINT_RECORD_XML_WRITER_H
#define HEXLINT_RECORD_XML_WRITER_H

#include "base/text/buffer.h"
#include "record/statement.h"

/* The header comes first, and opens the root element. */
void xml_write_statement(struct buffer *out, const struct statement *statement);
void xml_write_end(struct buffer *out);

/* The XML Schema of a kind of game's saved games. */
void schema_write(struct buffer *out, const struct grammar *grammar);

#endif
