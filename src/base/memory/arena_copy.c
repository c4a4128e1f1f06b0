#include "base/memory/arena_copy.h"

#include "base/memory/arena_block.h"

#include <stdlib.h>

bool arena_copy_take(struct arena_copy *copy, struct arena *arena)
{
    arena_copy_free(copy);
    unsigned char *bytes = arena->failed ? NULL : malloc(arena->held + 1);
    if (!bytes) {
        arena->failed = true;
        return false;
    }
    *copy = (struct arena_copy){arena_mark(arena), bytes};
    for (const struct arena_block *block = arena->block; block; block = block->previous) {
        memcpy(bytes, block->bytes, block->size);
        bytes += block->size;
    }
    return true;
}

void arena_copy_restore(const struct arena_copy *copy, struct arena *arena)
{
    const unsigned char *bytes = copy->bytes;
    arena_rewind(arena, copy->mark);
    arena->failed = false;
    for (struct arena_block *block = arena->block; block; block = block->previous) {
        memcpy(block->bytes, bytes, block->size);
        bytes += block->size;
    }
}

void arena_copy_free(struct arena_copy *copy)
{
    free(copy->bytes);
    *copy = (struct arena_copy){0};
}
