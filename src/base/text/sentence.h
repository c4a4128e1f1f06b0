/* Makes a sentence of a message. Only reports and front ends give a language; what is stored in a file is English. */
#ifndef HEXLINT_BASE_TEXT_SENTENCE_H
#define HEXLINT_BASE_TEXT_SENTENCE_H

#include "base/text/language.h"
#include "base/text/message.h"

/* A NULL message adds nothing. */
void sentence_add(struct buffer *out, const struct language *language, const struct message *message);

/* Writes the texts and messages among the arguments of a format, where they need to be escaped. */
struct value_writer {
    void (*add)(const struct value_writer *writer, struct buffer *out, const struct language *language,
                const struct message *value);
};

/* Adds the format, with the arguments of the message in it. `writer` may be NULL. */
void sentence_fill(struct buffer *out, const struct language *language, const char *format,
                   const struct message *message, const struct value_writer *writer);

/* The arena owns it. NULL for a NULL message, and when memory runs out. */
const char *sentence_of(struct arena *arena, const struct language *language, const struct message *message);

#endif
