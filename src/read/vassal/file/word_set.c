#include "read/vassal/file/word_set.h"

#include "base/text/text.h"

#include <string.h>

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
