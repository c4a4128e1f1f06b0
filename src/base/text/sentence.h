/* Makes a sentence of a message. Only reports and front ends give a language; what is stored in a file is English. */
#ifndef HEXLINT_BASE_TEXT_SENTENCE_H
#define HEXLINT_BASE_TEXT_SENTENCE_H

#include "base/text/language.h"
#include "base/text/message.h"

/* A NULL message adds nothing. */
void sentence_add(struct buffer *out, const struct language *language, const struct message *message);

/* The arena owns it. NULL for a NULL message, and when memory runs out. */
const char *sentence_of(struct arena *arena, const struct language *language, const struct message *message);

/* TEMPORARY: every use must go. */
#define language_retold(language, kind, english, arena) ((void)(language), (void)(kind), (void)(arena), (english))
#define language_retell(out, language, kind, english) ((void)(language), (void)(kind), buffer_add(out, english))
#define language_add_count(out, language, count, one, many)                                                            \
    buffer_format(out, "%zu %s", (size_t)(count), language_text(language, (count) == 1 ? (one) : (many)))
#define TEMPORARY_ENGLISH(arena, message) sentence_of(arena, NULL, message)

#endif
