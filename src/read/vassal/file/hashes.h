/* Hashes of positions and steps, and where one list of them repeats another. None is ever stored or shown. */
#ifndef HEXLINT_READ_VASSAL_FILE_HASHES_H
#define HEXLINT_READ_VASSAL_FILE_HASHES_H

#include "base/memory/arena.h"

#include <stdint.h>

/* Both go on from `hash`, which may be anything. Every bit of the result depends on every bit of the input, so
 * results may be added up without cancelling out. Unlike text_hash, the first minds letter case. */
uint64_t hash_on(uint64_t hash, const char *text);
uint64_t hash_mix(uint64_t hash, uint64_t number);

struct hash_list {
    uint64_t *items;
    size_t count;
};

/* The arena owns the items. A failure shows in the arena. */
void hash_list_add(struct hash_list *list, struct arena *arena, uint64_t hash);

/* Adds the items of `more` from the place `first` on. */
void hash_list_append(struct hash_list *list, struct arena *arena, struct hash_list more, size_t first);

void hash_list_sort(struct hash_list list);

/* Of two sorted lists: how many items are in only one. */
size_t hash_list_distance(struct hash_list one, struct hash_list other);

/* The longest start of one list that stands in another, and the first place where it does. */
struct repetition {
    size_t length, place;
};

/* These take linear time, and leave the arena as it was. A failure shows in it, and gives the length 0. */
struct repetition hash_list_find_start(struct hash_list earlier, struct hash_list later, struct arena *arena);

/* The length of the longest end of `earlier` with which `later` starts. */
size_t hash_list_overlap(struct hash_list earlier, struct hash_list later, struct arena *arena);

#endif
