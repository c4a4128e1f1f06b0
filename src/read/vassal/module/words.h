/* The words in the name of a piece or of its image. A word is a run of letters, and a capital begins a new one:
 * "FrInf_2a.png" has Fr, Inf, a and png; "USInf" has US and Inf. */
#ifndef HEXLINT_READ_VASSAL_MODULE_WORDS_H
#define HEXLINT_READ_VASSAL_MODULE_WORDS_H

#include <stdbool.h>
#include <stddef.h>

struct word {
    const char *start;
    size_t length;
};

/* Steps past the next. Its length is 0 at the end. */
struct word words_next(const char **cursor);

size_t words_count(const char *text);

/* These ignore letter case. */
bool word_starts_with(struct word word, struct word start);
bool words_include(const char *text, struct word word);

/* The first word of `one` that `other` has too. Its length is 0 if there is none. */
struct word words_find_shared(const char *one, const char *other);

#endif
