#include "report/retelling.h"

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
}
