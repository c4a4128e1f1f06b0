/* What an arena is made of. Only this folder includes it. */
#ifndef HEXLINT_BASE_MEMORY_ARENA_BLOCK_H
#define HEXLINT_BASE_MEMORY_ARENA_BLOCK_H

#include "base/memory/arena.h"

struct arena_block {
    struct arena_block *previous;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

#endif
