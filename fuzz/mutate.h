/* Changes of whole lines, words and numbers. After these a file mostly still parses, so they reach what lies
 * behind the parser, which changes of single bytes seldom do. */
#ifndef HEXLINT_FUZZ_MUTATE_H
#define HEXLINT_FUZZ_MUTATE_H

#include "support/memory_files.h"

struct mutant {
    char *bytes;
    size_t length; /* above 0 */
    size_t capacity;
    unsigned seed;
};

/* May borrow from `donor`. False if it changed nothing, which it often does on purpose, to leave libFuzzer its turn. */
bool mutate(struct mutant *mutant, const struct memory_file *donor);

#endif
