#include "base/memory/arena_block.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* For tests and fuzzers: each allocation gets a block of its own, which a sanitizer can watch and a test can refuse. */
#ifdef ARENA_SEPARATE_BLOCKS
enum { BLOCK_BYTES = 0, ALIGNMENT = 1, KEEPS_SPARE = false };
#else
enum { BLOCK_BYTES = 64 << 10, ALIGNMENT = ARENA_ALIGNMENT, KEEPS_SPARE = true };
#endif

static void *fail(struct arena *arena)
{
    arena->failed = true;
    return NULL;
}

/* Its first `size` bytes are zeroed. */
static struct arena_block *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = arena->spare;
    bool is_spare = block && block->size >= size;
    /* What calloc gets from the system it need not touch, and much of a table for a whole map is never used. */
    bool is_large = !is_spare && size > BLOCK_BYTES;
    if (is_spare) {
        arena->spare = NULL;
    } else {
        block = is_large ? calloc(1, sizeof *block + size) : malloc(sizeof *block + BLOCK_BYTES);
        if (!block)
            return fail(arena);
        block->size = is_large ? size : BLOCK_BYTES;
    }
    if (!is_large)
        memset(block->bytes, 0, size);
    block->previous = arena->block;
    arena->block = block;
    arena->held += block->size;
    return block;
}

static void set_room(struct arena *arena, size_t room)
{
    arena->next = arena->block ? arena->block->bytes + (arena->block->size - room) : NULL;
    arena->room = room;
}

void *arena_alloc_in_new_block(struct arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        return fail(arena);
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct arena_block *block = add_block(arena, size);
    if (!block)
        return NULL;
    set_room(arena, block->size - size);
    return block->bytes;
}

void *arena_array(struct arena *arena, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size)
        return fail(arena);
    return arena_alloc(arena, count * size);
}

void *arena_double(struct arena *arena, const void *items, size_t count, size_t size)
{
    void *grown = arena_array(arena, count * 2, size);
    if (grown && items)
        memcpy(grown, items, count * size);
    return grown;
}

bool arena_enlarge(struct arena *arena, void *array, size_t count, size_t *capacity, size_t size)
{
    void *items = NULL;
    memcpy((void *)&items, array, sizeof items);
    size_t larger = 2 * count + ARENA_FIRST_CAPACITY;
    void *grown = arena_array(arena, larger, size);
    if (!grown)
        return false;
    if (count > 0)
        memcpy(grown, items, count * size);
    memcpy(array, (const void *)&grown, sizeof grown);
    *capacity = larger;
    return true;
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

char *arena_numbered(struct arena *arena, const char *text, size_t length, char separator, const char *mark, int number)
{
    size_t start = length + 1 + strlen(mark);
    size_t end = start + 1;
    for (int rest = number; rest >= 10; rest /= 10)
        end++;
    char *joined = arena_alloc(arena, end + 1);
    if (!joined)
        return NULL;
    memcpy(joined, text, length);
    joined[length] = separator;
    memcpy(joined + length + 1, mark, start - length - 1);
    for (; end > start; number /= 10)
        joined[--end] = (char)('0' + number % 10);
    return joined;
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
    return (struct arena_mark){arena->block, arena->room};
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
    set_room(arena, arena->block ? mark.room : 0);
}

/* A scratch arena is cleared for every line, and hardly ever outgrows its first block. So that one stays. */
void arena_clear(struct arena *arena)
{
    if (KEEPS_SPARE && arena->held == BLOCK_BYTES)
        set_room(arena, BLOCK_BYTES);
    else
        arena_rewind(arena, (struct arena_mark){0});
}

void arena_free(struct arena *arena)
{
    arena_rewind(arena, (struct arena_mark){0});
    free(arena->spare);
    *arena = (struct arena){0};
}

void arena_free_scratch(struct arena *scratch, struct arena *owner)
{
    owner->failed = owner->failed || scratch->failed;
    arena_free(scratch);
}
