/* A list of texts that grows in an arena, which owns it. Zeroed, it is empty. */
#ifndef HEXLINT_BASE_MEMORY_WORD_LIST_H
#define HEXLINT_BASE_MEMORY_WORD_LIST_H

#include "base/memory/arena.h"

struct word_list {
    const char **words;
    size_t count;
};

/* The word is not copied. False when memory runs out. */
bool word_list_add(struct word_list *list, struct arena *arena, const char *word);

/* Adds a copy, unless the list has that very spelling. The arena fails if memory runs out. */
void word_set_add(struct word_list *set, struct arena *arena, const char *word);

/* The list's own spelling of a word in any letter case, or NULL. */
const char *word_set_find(struct word_list set, const char *word);

void word_list_sort(struct word_list list); /* in byte order */

/* The words with a NULL after them. NULL if the arena has failed, for then some may be missing. */
const char **word_list_end(struct word_list list, struct arena *arena);

#endif
