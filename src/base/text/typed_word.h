/* A word that a user types may be in any language that hexlint speaks, whichever it prints: in any letter case, and
 * with "ae" for "ä". `kind` is a context of po/, and lists of words end with NULL. When memory runs out,
 * the arena fails. */
#ifndef HEXLINT_BASE_TEXT_TYPED_WORD_H
#define HEXLINT_BASE_TEXT_TYPED_WORD_H

#include "base/text/errors.h"

/* The English of the first phrase that it translates, which may hold numbers; or else `typed` itself. */
const char *typed_word_in_english(struct arena *arena, const char *kind, const char *typed);

/* Its place among `words`; or else that of the only one that means the same, and may be a translation too; or -1. */
int typed_word_find(struct arena *arena, const char *kind, const char *typed, const char *const *words);

/* The same, with an error for -1 that names `what` and suggests the nearest word of any language. */
int typed_word_choose(struct errors *errors, struct position at, const struct message *what, const char *kind,
                      const char *typed, const char *const *words);

/* Whether typed_word_find would find it in a list of this one word. */
bool typed_word_means(struct arena *arena, const char *kind, const char *typed, const char *word);

#endif
