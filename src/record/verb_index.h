/* Finds the verbs that a reader has met before without a search. Zero it; it holds no memory. */
#ifndef HEXLINT_RECORD_VERB_INDEX_H
#define HEXLINT_RECORD_VERB_INDEX_H

#include "record/grammar.h"

enum { VERB_INDEX_SLOTS = 64 };

struct verb_index {
    const struct grammar *grammar;
    const struct verb *slots[VERB_INDEX_SLOTS];
};

/* As grammar_find_verb, for the first bytes of a text. NULL too when the scratch arena fails. */
const struct verb *verb_index_find(struct verb_index *index, const struct grammar *grammar, const char *text,
                                   size_t length, struct arena *scratch);

#endif
