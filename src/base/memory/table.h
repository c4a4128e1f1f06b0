/* A hash table in an arena, keyed either by names (in any letter case) or by numbers.
 * A zeroed table is empty. Names are not copied, and entries are never removed. */
#ifndef HEXLINT_BASE_MEMORY_TABLE_H
#define HEXLINT_BASE_MEMORY_TABLE_H

#include "base/memory/arena.h"

#include <stdint.h>

struct table_entry {
    uint64_t number; /* the key, or the hash of its name */
    const char *name;
    void *value; /* NULL in a free place */
};

struct table {
    struct table_entry *entries;
    size_t count;
    size_t capacity;
};

/* NULL if the key is absent. */
void *table_find(const struct table *table, const char *name);
void *table_find_number(const struct table *table, uint64_t number);

/* Adds or replaces an entry. `value` is not NULL. False when memory runs out. */
bool table_put(struct table *table, struct arena *arena, const char *name, void *value);
bool table_put_number(struct table *table, struct arena *arena, uint64_t number, void *value);
bool table_put_entry(struct table *table, struct arena *arena, struct table_entry wanted); /* of another table */

/* Makes room for so many entries at once. False when memory runs out. */
bool table_reserve(struct table *table, struct arena *arena, size_t count);

/* The entry of this key, for which `size` zeroed bytes and a copy of the name are put in if it is absent. NULL when
 * memory runs out. */
void *table_obtain(struct table *table, struct arena *arena, const char *name, size_t size);
void *table_obtain_number(struct table *table, struct arena *arena, uint64_t number, size_t size);

/* For a table of texts: puts in copies of both, unless it has this very text. The arena shows a failure. */
void table_put_text(struct table *table, struct arena *arena, const char *name, const char *text);

#endif
