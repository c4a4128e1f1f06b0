#include "read/vassal/file/hashes.h"

#include "base/hash.h"

#include <stdlib.h>

/* The finish of SplitMix64. */
static uint64_t scatter(uint64_t bits)
{
    bits += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

uint64_t hash_mix(uint64_t hash, uint64_t number)
{
    return scatter(scatter(hash) ^ number);
}

uint64_t hash_on(uint64_t hash, const char *text)
{
    return hash_mix(hash, hash_bytes(HASH_OF_NOTHING, text, strlen(text)));
}

void hash_list_add(struct hash_list *list, struct arena *arena, uint64_t hash)
{
    ARENA_APPEND(arena, list->items, list->count, hash);
}

void hash_list_append(struct hash_list *list, struct arena *arena, struct hash_list more, size_t first)
{
    for (size_t i = first; i < more.count; i++)
        hash_list_add(list, arena, more.items[i]);
}

static int compare_hashes(const void *left_item, const void *right_item)
{
    const uint64_t *left = left_item;
    const uint64_t *right = right_item;
    return (*left > *right) - (*left < *right);
}

void hash_list_sort(struct hash_list list)
{
    if (list.count > 1)
        qsort(list.items, list.count, sizeof *list.items, compare_hashes);
}

size_t hash_list_distance(struct hash_list one, struct hash_list other)
{
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < one.count && j < other.count;) {
        int order = compare_hashes(&one.items[i], &other.items[j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return one.count + other.count - 2 * shared;
}

/* How much of the start of `wanted` matches after one more item. See `search` for the borders. */
static size_t match_on(struct hash_list wanted, const size_t *borders, size_t matched, uint64_t item)
{
    while (matched > 0 && (matched == wanted.count || wanted.items[matched] != item))
        matched = borders[matched - 1];
    return matched + (wanted.items[matched] == item);
}

/* Knuth, Morris and Pratt, on the items of `earlier` from `first` on. Returns the length that matches at the end. */
static size_t search(struct hash_list earlier, size_t first, struct hash_list later, struct repetition *longest,
                     struct arena *arena)
{
    struct arena_mark mark = arena_mark(arena);
    /* For each start of `later`, the length of the longest shorter start with which it ends. */
    size_t *borders = later.count > 0 ? arena_array(arena, later.count, sizeof *borders) : NULL;
    size_t matched = 0;
    for (size_t i = 1; borders && i < later.count; i++)
        borders[i] = match_on(later, borders, borders[i - 1], later.items[i]);
    for (size_t i = first; borders && i < earlier.count; i++) {
        matched = match_on(later, borders, matched, earlier.items[i]);
        if (matched > longest->length)
            *longest = (struct repetition){matched, i + 1 - matched};
    }
    arena_rewind(arena, mark);
    return matched;
}

struct repetition hash_list_find_start(struct hash_list earlier, struct hash_list later, struct arena *arena)
{
    struct repetition longest = {0};
    search(earlier, 0, later, &longest, arena);
    return longest;
}

size_t hash_list_overlap(struct hash_list earlier, struct hash_list later, struct arena *arena)
{
    size_t first = earlier.count > later.count ? earlier.count - later.count : 0;
    return search(earlier, first, later, &(struct repetition){0}, arena);
}
