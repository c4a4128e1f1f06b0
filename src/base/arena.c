#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For tests and fuzzers: each allocation gets a block of its own, which a sanitizer can watch and a test can refuse. */
#ifdef ARENA_SEPARATE_BLOCKS
enum { BLOCK_BYTES = 0, ALIGNMENT = 1, KEEPS_SPARE = false };
#else
enum { BLOCK_BYTES = 64 << 10, ALIGNMENT = alignof(max_align_t), KEEPS_SPARE = true };
#endif

enum { FIRST_CAPACITY = 4 };

struct arena_block {
    struct arena_block *previous;
    size_t size;
    size_t used;
    alignas(max_align_t) unsigned char bytes[];
};

static void *fail(struct arena *arena)
{
    arena->failed = true;
    return NULL;
}

static struct arena_block *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = arena->spare;
    if (block && block->size >= size) {
        arena->spare = NULL;
    } else {
        size = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        block = malloc(sizeof *block + size);
        if (!block)
            return fail(arena);
        block->size = size;
    }
    block->used = 0;
    block->previous = arena->block;
    arena->block = block;
    arena->held += block->size;
    return block;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        return fail(arena);
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct arena_block *block = arena->block;
    if (!block || block->size - block->used < size)
        block = add_block(arena, size);
    if (!block)
        return NULL;
    void *memory = block->bytes + block->used;
    block->used += size;
    return memset(memory, 0, size);
}

void *arena_array(struct arena *arena, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size)
        return fail(arena);
    return arena_alloc(arena, count * size);
}

void *arena_grow(struct arena *arena, void *items, size_t count, size_t size)
{
    bool is_full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    if (items && !is_full)
        return items;
    void *grown = arena_array(arena, is_full ? count * 2 : FIRST_CAPACITY, size);
    if (grown && items)
        memcpy(grown, items, count * size);
    return grown;
}

char *arena_text(struct arena *arena, const char *text)
{
    return arena_text_part(arena, text, strlen(text));
}

char *arena_text_part(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1);
    if (copy && length > 0)
        memcpy(copy, text, length);
    return copy;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    va_list trial;
    va_copy(trial, arguments);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    char *text = length < 0 ? NULL : arena_alloc(arena, (size_t)length + 1);
    if (!text || vsnprintf(text, (size_t)length + 1, format, arguments) != length)
        return fail(arena);
    return text;
}

struct arena_mark arena_mark(const struct arena *arena)
{
    return (struct arena_mark){arena->block, arena->block ? arena->block->used : 0};
}

void arena_rewind(struct arena *arena, struct arena_mark mark)
{
    while (arena->block && arena->block != mark.block) {
        struct arena_block *block = arena->block;
        arena->block = block->previous;
        arena->held -= block->size;
        free(KEEPS_SPARE ? arena->spare : block);
        arena->spare = KEEPS_SPARE ? block : NULL;
    }
    if (arena->block)
        arena->block->used = mark.used;
}

void arena_clear(struct arena *arena)
{
    arena_rewind(arena, (struct arena_mark){0});
}

void arena_free(struct arena *arena)
{
    arena_clear(arena);
    free(arena->spare);
    *arena = (struct arena){0};
}

void arena_free_scratch(struct arena *scratch, struct arena *owner)
{
    owner->failed = owner->failed || scratch->failed;
    arena_free(scratch);
}
