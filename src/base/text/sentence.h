/* Makes a sentence of a message. Only reports and front ends give a language; what is stored in a file is English. */
#ifndef HEXLINT_BASE_TEXT_SENTENCE_H
#define HEXLINT_BASE_TEXT_SENTENCE_H

#include "base/text/language.h"
#include "base/text/message.h"

/* A NULL message adds nothing. */
void sentence_add(struct buffer *out, const struct language *language, const struct message *message);

/* The arena owns it. NULL for a NULL message, and when memory runs out. */
const char *sentence_of(struct arena *arena, const struct language *language, const struct message *message);

#endif
