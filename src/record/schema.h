/* The XML Schema of a kind of game's saved games. */
#ifndef HEXLINT_RECORD_SCHEMA_H
#define HEXLINT_RECORD_SCHEMA_H

#include "base/text/buffer.h"
#include "record/grammar.h"

void schema_write(struct buffer *out, const struct grammar *grammar);

#endif
