/* Memory that is freed all at once. A zeroed arena is ready for use.
 *
 * Every allocator here returns NULL when memory runs out and sets `failed`, which stays set. So a
 * caller only has to back out; the arena's owner reports the failure once. */
#ifndef HEXLINT_BASE_MEMORY_ARENA_H
#define HEXLINT_BASE_MEMORY_ARENA_H

#include "base/attributes.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { ARENA_ALIGNMENT = alignof(max_align_t), ARENA_FIRST_CAPACITY = 4 };

struct arena {
    struct arena_block *block;
    unsigned char *next; /* the free part of that block */
    size_t room;
    struct arena_block *spare; /* kept by arena_rewind, so that a scratch arena does not thrash */
    size_t held;               /* bytes in the blocks in use */
    bool failed;
};

struct arena_mark {
    struct arena_block *block;
    size_t room;
};

/* The rare halves of the two inline functions, for them alone. */
void *arena_alloc_in_new_block(struct arena *arena, size_t size);
void *arena_double(struct arena *arena, const void *items, size_t count, size_t size);

/* Aligned for any type, and perhaps not zeroed. */
static inline void *arena_take(struct arena *arena, size_t size)
{
    if (size >= arena->room)
        return arena_alloc_in_new_block(arena, size);
    void *memory = arena->next;
    size_t taken = (size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    arena->next += taken;
    arena->room -= taken;
    return memory;
}

/* Zeroed and aligned for any type. */
static inline void *arena_alloc(struct arena *arena, size_t size)
{
    return size >= arena->room ? arena_alloc_in_new_block(arena, size) : memset(arena_take(arena, size), 0, size);
}

void *arena_array(struct arena *arena, size_t count, size_t size);

/* Returns `items`, or a copy of them, with room for one more. For arrays that start empty and only
 * grow through this function: the capacity follows from the count. */
static inline void *arena_grow(struct arena *arena, void *items, size_t count, size_t size)
{
    if (count < ARENA_FIRST_CAPACITY)
        return items ? items : arena_alloc(arena, ARENA_FIRST_CAPACITY * size);
    return count & (count - 1) ? items : arena_double(arena, items, count, size);
}

/* The same in place: `array` is the address of a pointer of any type, which stays as it is when memory runs out. */
static inline bool arena_make_room(struct arena *arena, void *array, size_t count, size_t size)
{
    void *items = NULL;
    memcpy((void *)&items, array, sizeof items);
    if ((items = arena_grow(arena, items, count, size)))
        memcpy(array, (const void *)&items, sizeof items);
    return items != NULL;
}

/* Adds an item to such an array and counts it. False when memory runs out. `items` and `count` are evaluated more than
 * once, and the item must not use them. */
#define ARENA_APPEND(arena, items, count, ...) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */                        \
    (arena_make_room(arena, &(items), count, sizeof *(items)) ? ((items)[(count)++] = (__VA_ARGS__), true) : false)

/* For ARENA_PUSH alone. */
bool arena_enlarge(struct arena *arena, void *array, size_t count, size_t *capacity, size_t size);

/* As ARENA_APPEND, for an array that may also shrink, and then keeps its room. */
#define ARENA_PUSH(arena, items, count, capacity, ...) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */                \
    ((count) < (capacity) || arena_enlarge(arena, &(items), count, &(capacity), sizeof *(items))                       \
         ? ((items)[(count)++] = (__VA_ARGS__), true)                                                                  \
         : false)

char *arena_text(struct arena *arena, const char *text);
char *arena_text_part(struct arena *arena, const char *text, size_t length);
/* As "%.*s%c%s%d" for a number that is not negative, and much faster than arena_format. */
char *arena_numbered(struct arena *arena, const char *text, size_t length, char separator, const char *mark,
                     int number);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(struct arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Rewinding releases what was allocated since the mark; clearing releases everything for reuse. */
struct arena_mark arena_mark(const struct arena *arena);
void arena_rewind(struct arena *arena, struct arena_mark mark);
void arena_clear(struct arena *arena);
void arena_free(struct arena *arena);

/* Frees an arena that served `owner` for a while, and hands on its failure. */
void arena_free_scratch(struct arena *scratch, struct arena *owner);

#endif
