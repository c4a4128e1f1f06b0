#include "base/memory/table.h"

#include "base/text/text.h"

enum { FIRST_CAPACITY = 16 };

/* A name is short, and mostly asked for as it was put in. */
static inline bool is_same_name(const char *kept, const char *name)
{
    size_t i = 0;
    while (kept[i] == name[i] && kept[i])
        i++;
    return kept[i] == name[i] || text_same(kept, name);
}

/* The entry with this key, or the free one where it belongs. */
static inline struct table_entry *probe(const struct table *table, uint64_t number, const char *name)
{
    size_t place = (size_t)(((number ^ number >> 32) * 0x9E3779B97F4A7C15U) >> 32);
    for (;; place++) {
        struct table_entry *entry = &table->entries[place & (table->capacity - 1)];
        if (!entry->value || (entry->number == number && (!name || is_same_name(entry->name, name))))
            return entry;
    }
}

bool table_reserve(struct table *table, struct arena *arena, size_t count)
{
    if (count <= table->capacity / 2)
        return true;
    struct table grown = {.count = table->count, .capacity = FIRST_CAPACITY};
    while (grown.capacity / 2 < count && grown.capacity <= SIZE_MAX / 2)
        grown.capacity *= 2;
    grown.entries = arena_array(arena, grown.capacity, sizeof *grown.entries);
    if (!grown.entries)
        return false;
    for (size_t i = 0; i < table->capacity; i++) {
        const struct table_entry *entry = &table->entries[i];
        if (entry->value)
            *probe(&grown, entry->number, entry->name) = *entry;
    }
    *table = grown;
    return true;
}

bool table_put_entry(struct table *table, struct arena *arena, struct table_entry wanted)
{
    if (table->count * 2 >= table->capacity && !table_reserve(table, arena, table->count + 1))
        return false;
    struct table_entry *entry = probe(table, wanted.number, wanted.name);
    table->count += !entry->value;
    *entry = wanted;
    return true;
}

void *table_find(const struct table *table, const char *name)
{
    return table->count > 0 ? probe(table, text_hash(name), name)->value : NULL;
}

void *table_find_number(const struct table *table, uint64_t number)
{
    return table->count > 0 ? probe(table, number, NULL)->value : NULL;
}

bool table_put(struct table *table, struct arena *arena, const char *name, void *value)
{
    return table_put_entry(table, arena, (struct table_entry){text_hash(name), name, value});
}

bool table_put_number(struct table *table, struct arena *arena, uint64_t number, void *value)
{
    return table_put_entry(table, arena, (struct table_entry){number, NULL, value});
}

void *table_obtain(struct table *table, struct arena *arena, const char *name, size_t size)
{
    uint64_t hash = text_hash(name);
    void *value = table->count > 0 ? probe(table, hash, name)->value : NULL;
    if (value || !(name = arena_text(arena, name)) || !(value = arena_alloc(arena, size)))
        return value;
    return table_put_entry(table, arena, (struct table_entry){hash, name, value}) ? value : NULL;
}

void *table_obtain_number(struct table *table, struct arena *arena, uint64_t number, size_t size)
{
    void *value = table_find_number(table, number);
    if (value || !(value = arena_alloc(arena, size)))
        return value;
    return table_put_number(table, arena, number, value) ? value : NULL;
}

void table_put_text(struct table *table, struct arena *arena, const char *name, const char *text)
{
    char *kept = table_find(table, name);
    if (!text_equal(kept, text) && (name = arena_text(arena, name)) && (kept = arena_text(arena, text)))
        table_put(table, arena, name, kept);
}
