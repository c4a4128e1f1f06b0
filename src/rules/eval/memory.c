#include "rules/eval/memory.h"

#include "rules/eval/types.h"

struct cell {
    struct value value;
    uint32_t age;
};

struct age {
    uint32_t number;
    bool has_values;
};

static uint64_t key_of(const struct definition *name, uint32_t thing)
{
    return (uint64_t)name->index << 32 | thing;
}

bool memory_init(struct memory *memory, const struct ruleset *ruleset, struct arena *arena)
{
    *memory = (struct memory){arena, .ages = arena_array(arena, ruleset->memory_count, sizeof *memory->ages)};
    return memory->ages != NULL;
}

struct value memory_recall(const struct memory *memory, const struct definition *name, uint32_t thing)
{
    const struct cell *cell = table_find_number(&memory->cells, key_of(name, thing));
    if (cell && cell->age == memory->ages[name->index].number)
        return cell->value;
    return name->type == TYPE_NUMBER ? value_number(0) : value_absent(name->type);
}

void memory_store(struct memory *memory, const struct definition *name, uint32_t thing, struct value value)
{
    struct cell *cell = table_find_number(&memory->cells, key_of(name, thing));
    /* Most truths stay false for most things, and need no cell. */
    if (!cell && name->type == TYPE_TRUTH && value_is_false(value) && !value.estimate)
        return;
    if (!cell && !(cell = table_obtain_number(&memory->cells, memory->arena, key_of(name, thing), sizeof *cell)))
        return;
    *cell = (struct cell){value, memory->ages[name->index].number};
    memory->ages[name->index].has_values = true;
    memory->changed |= memory_bit(name);
}

void memory_forget(struct memory *memory, const struct definition *name)
{
    struct age *age = &memory->ages[name->index];
    memory->changed |= age->has_values ? memory_bit(name) : 0;
    *age = (struct age){age->number + 1};
}
