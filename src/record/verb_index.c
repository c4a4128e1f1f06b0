#include "record/verb_index.h"

static bool is_spelled(const struct verb *verb, const char *text, size_t length)
{
    size_t same = 0;
    while (same < length && verb->name[same] == text[same])
        same++;
    return same == length && !verb->name[length];
}

const struct verb *verb_index_find(struct verb_index *index, const struct grammar *grammar, const char *text,
                                   size_t length, struct arena *scratch)
{
    if (length == 0)
        return NULL;
    if (index->grammar != grammar)
        *index = (struct verb_index){grammar};
    size_t hash = (size_t)5 * (unsigned char)text[0] + (size_t)3 * (unsigned char)text[length - 1] + length;
    const struct verb **slot = &index->slots[hash % VERB_INDEX_SLOTS];
    if (!*slot || !is_spelled(*slot, text, length)) {
        const char *name = arena_text_part(scratch, text, length);
        *slot = name ? grammar_find_verb(grammar, name) : NULL;
    }
    return *slot;
}
