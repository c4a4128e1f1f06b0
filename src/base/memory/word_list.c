#include "base/memory/word_list.h"

#include "base/text/text.h"

#include <stdlib.h>

bool word_list_add(struct word_list *list, struct arena *arena, const char *word)
{
    return ARENA_APPEND(arena, list->words, list->count, word);
}

void word_set_add(struct word_list *set, struct arena *arena, const char *word)
{
    for (size_t i = 0; i < set->count; i++) {
        if (strcmp(set->words[i], word) == 0)
            return;
    }
    const char *copy = arena_text(arena, word);
    if (copy)
        word_list_add(set, arena, copy);
}

const char *word_set_find(struct word_list set, const char *word)
{
    for (size_t i = 0; i < set.count; i++) {
        if (text_same(set.words[i], word))
            return set.words[i];
    }
    return NULL;
}

static int compare_words(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void word_list_sort(struct word_list list)
{
    if (list.count > 1)
        qsort((void *)list.words, list.count, sizeof *list.words, compare_words);
}

const char **word_list_end(struct word_list list, struct arena *arena)
{
    return word_list_add(&list, arena, NULL) && !arena->failed ? list.words : NULL;
}
