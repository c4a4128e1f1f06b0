/* Short lists in which each word stands once. */
#ifndef HEXLINT_READ_VASSAL_FILE_WORD_SET_H
#define HEXLINT_READ_VASSAL_FILE_WORD_SET_H

#include "base/memory/word_list.h"

/* Adds a copy, unless the list has that very spelling. The arena fails if memory runs out. */
void word_set_add(struct word_list *set, struct arena *arena, const char *word);

/* The list's own spelling of a word in any letter case, or NULL. */
const char *word_set_find(struct word_list set, const char *word);

#endif
