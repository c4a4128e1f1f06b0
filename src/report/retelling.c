#include "report/retelling.h"

static void retell_errors(struct outcome *outcome, const struct language *language)
{
    struct arena *arena = outcome->errors->arena;
    struct errors *errors = arena_alloc(arena, sizeof *errors);
    struct error *items = arena_array(arena, outcome->errors->count, sizeof *items);
    if (!errors || !items)
        return;
    *errors = (struct errors){arena, items, outcome->errors->count};
    for (size_t i = 0; i < errors->count; i++) {
        items[i] = outcome->errors->items[i];
        items[i].message = language_retold(language, "error", items[i].message, arena);
    }
    outcome->errors = errors;
}

void outcome_retell(struct outcome *outcome, const struct language *language)
{
    if (!language)
        return;
    struct arena *arena = outcome->errors->arena;
    for (size_t i = 0; i < outcome->notes.count; i++)
        outcome->notes.words[i] = language_retold(language, "note", outcome->notes.words[i], arena);
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        struct unchecked *gap = &outcome->judgement.unchecked[i];
        gap->reason = language_retold(language, "reason", gap->reason, arena);
    }
    retell_errors(outcome, language);
}
