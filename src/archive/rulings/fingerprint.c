#include "archive/rulings/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* FNV-1a, in ASCII lower case. Not text_hash, which is free to change. */
static uint64_t mix(uint64_t hash, const char *text)
{
    const unsigned char *byte = (const unsigned char *)(text ? text : "");
    do
        hash = (hash ^ (uint64_t)(*byte >= 'A' && *byte <= 'Z' ? *byte - 'A' + 'a' : *byte)) * 0x100000001B3U;
    while (*byte++);
    return hash;
}

static uint64_t mix_number(uint64_t hash, long number)
{
    char digits[sizeof "-9223372036854775808"];
    (void)snprintf(digits, sizeof digits, "%ld", number);
    return mix(hash, digits);
}

/* Left out, because later play can change them: the verdict, the last turn, the message and the other units. */
static uint64_t hash_finding(const char *title, const struct finding *finding)
{
    const char *parts[] = {title,
                           finding->rule->layer->declared_name,
                           finding->rule->id,
                           finding->side,
                           finding->player,
                           finding->unit_count > 0 ? finding->units[0].id : NULL,
                           finding->place,
                           finding->basis == BASIS_AHEAD ? "ahead" : NULL};
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = mix(hash, parts[i]);
    return mix_number(hash, finding->turn);
}

static const char *spell(struct arena *arena, uint64_t hash, long count)
{
    return arena_format(arena, "%016" PRIx64, mix_number(hash, count));
}

/* They take that of the scenario's own breach, which no later save changes. */
static void fingerprint_inherited(struct outcome *outcome, struct arena *arena)
{
    const struct judgement *judgement = &outcome->judgement;
    struct table taken = {0};
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (!judgement->findings[i].inherited)
            table_put(&taken, arena, outcome->standings[i].fingerprint, outcome);
    }
    for (size_t i = 0; i < judgement->finding_count; i++) {
        const struct finding *breach = judgement->findings[i].inherited;
        const char *fingerprint = NULL;
        for (long count = 1; breach && (count == 1 || (fingerprint && table_find(&taken, fingerprint))); count++)
            fingerprint = spell(arena, hash_finding(outcome->title, breach), count);
        if (fingerprint && table_put(&taken, arena, fingerprint, outcome))
            outcome->standings[i] = (struct standing){fingerprint, outcome->standings[i].fingerprint};
    }
}

void fingerprint_findings(struct outcome *outcome, struct arena *arena)
{
    struct judgement *judgement = &outcome->judgement;
    struct table twins = {0}; /* how many findings had each hash so far */
    outcome->standings = arena_array(arena, judgement->finding_count, sizeof *outcome->standings);
    for (size_t i = 0; !arena->failed && i < judgement->finding_count; i++) {
        uint64_t hash = hash_finding(outcome->title, &judgement->findings[i]);
        long *count = table_obtain_number(&twins, arena, hash, sizeof *count);
        if (count)
            outcome->standings[i].fingerprint = spell(arena, hash, ++*count);
    }
    if (!arena->failed)
        fingerprint_inherited(outcome, arena);
    if (arena->failed)
        judgement->finding_count = 0;
}

const char *fingerprint_complaint(const struct outcome *outcome, const struct finding *finding)
{
    /* The players may be named later. */
    struct finding nameless = *finding;
    nameless.player = NULL;
    return spell(outcome->errors->arena, hash_finding(outcome->title, &nameless), 0);
}

bool fingerprint_is_valid(const char *text)
{
    return strlen(text) == FINGERPRINT_DIGITS && strspn(text, "0123456789abcdefABCDEF") == FINGERPRINT_DIGITS;
}
