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

#endif
