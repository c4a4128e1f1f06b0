#include "base/memory/word_list.h"

bool word_list_add(struct word_list *list, struct arena *arena, const char *word)
{
    const char **words = arena_grow(arena, list->words, list->count, sizeof *words);
    if (!words)
        return false;
    words[list->count++] = word;
    list->words = words;
    return true;
}
