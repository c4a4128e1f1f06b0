/* The values that one game's rules have remembered. A value that was never set, or was forgotten, is
 * false, 0 or none. */
#ifndef HEXLINT_RULES_EVAL_MEMORY_H
#define HEXLINT_RULES_EVAL_MEMORY_H

#include "rules/ruleset.h"

struct memory {
    struct arena *arena;
    struct table cells;
    struct age *ages; /* for each remembered value; forgetting starts a new one */
    uint32_t changed; /* the bits of the values that were stored or forgotten since somebody reset this */
};

enum { MEMORY_BITS = 14 };

/* In a rule set with many remembered values, several have the same. */
static inline uint32_t memory_bit(const struct definition *name)
{
    return UINT32_C(1) << name->index % MEMORY_BITS;
}

bool memory_init(struct memory *memory, const struct ruleset *ruleset, struct arena *arena);

/* `thing` is 0 for a value of the game as a whole. */
struct value memory_recall(const struct memory *memory, const struct definition *name, uint32_t thing);
void memory_store(struct memory *memory, const struct definition *name, uint32_t thing, struct value value);
void memory_forget(struct memory *memory, const struct definition *name);

#endif
