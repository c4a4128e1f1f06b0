/* All that an arena holds at one time, so that it can go back to that again and again. Every pointer into it holds
 * again afterwards. What is in it must own no other memory, either when it is copied or when it goes back. */
#ifndef HEXLINT_BASE_MEMORY_ARENA_COPY_H
#define HEXLINT_BASE_MEMORY_ARENA_COPY_H

#include "base/memory/arena.h"

/* Zeroed, it is of an empty arena. The caller frees it. */
struct arena_copy {
    struct arena_mark mark;
    unsigned char *bytes;
};

/* Replaces the copy. False, and the arena fails, when memory runs out. */
bool arena_copy_take(struct arena_copy *copy, struct arena *arena);

/* The arena has not gone back to any earlier time since. A failure is forgotten with the rest. */
void arena_copy_restore(const struct arena_copy *copy, struct arena *arena);

void arena_copy_free(struct arena_copy *copy);

#endif
