/* The values that one game's rules have remembered. A value that was never set, or was forgotten, is
 * false, 0 or none. */
#ifndef HEXLINT_RULES_MEMORY_H
#define HEXLINT_RULES_MEMORY_H

#include "rules/ruleset.h"

struct memory {
    struct arena *arena;
    struct table cells;
    uint32_t *ages; /* for each remembered value; forgetting starts a new age */
};

bool memory_init(struct memory *memory, const struct ruleset *ruleset, struct arena *arena);

/* `thing` is 0 for a value of the game as a whole. */
struct value memory_recall(const struct memory *memory, const struct definition *name, uint32_t thing);
void memory_store(struct memory *memory, const struct definition *name, uint32_t thing, struct value value);
void memory_forget(struct memory *memory, const struct definition *name);

#endif
