#include "archive/run/last_reported.h"

struct reported_game {
    struct table findings; /* of its last save */
    struct table remarks;  /* unchecked rules, of any */
    struct message_list notes;
};

/* Adds it, if not. */
static bool is_known(struct table *table, struct arena *arena, const char *key)
{
    if (!key || table_find(table, key))
        return key != NULL;
    char *copy = arena_text(arena, key);
    if (copy)
        table_put(table, arena, copy, copy);
    return false;
}

/* A lone save dates a standing breach anew, so that is known by what it says. */
static void mark_findings(struct last_reported *reported, struct reported_game *game, struct outcome *outcome)
{
    struct table findings = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        const char *key =
            arena_format(outcome->errors->arena, "%s %d %d %s", finding->rule->id, (int)finding->verdict,
                         finding->rule->is_standing ? 0 : finding->turn,
                         finding->inherited ? outcome->standings[i].fingerprint
                                            : sentence_of(outcome->errors->arena, NULL, finding->message));
        outcome->standings[i].was_reported = key && table_find(&game->findings, key);
        is_known(&findings, reported->arena, key);
    }
    game->findings = findings;
}

void last_reported_mark(struct last_reported *reported, struct outcome *outcome)
{
    const char *title = outcome->title ? outcome->title : "";
    struct reported_game *game = table_find(&reported->games, title);
    if (!game &&
        (!(game = arena_alloc(reported->arena, sizeof *game)) || !(title = arena_text(reported->arena, title)) ||
         !table_put(&reported->games, reported->arena, title, game)))
        return;
    if (!outcome->ruleset)
        return;
    mark_findings(reported, game, outcome);
    size_t kept = 0;
    for (size_t i = 0; i < outcome->notes.count; i++) {
        if (message_list_has(game->notes, outcome->notes.items[i].message))
            continue;
        message_list_add(&game->notes, reported->arena, outcome->notes.items[i].message);
        outcome->notes.items[kept++] = outcome->notes.items[i];
    }
    outcome->notes.count = kept;
    outcome->is_repeated = true;
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        const struct unchecked *unchecked = &outcome->judgement.unchecked[i];
        const char *key = arena_format(outcome->errors->arena, "%s %s", unchecked->rule->id,
                                       sentence_of(outcome->errors->arena, NULL, unchecked->reason));
        outcome->is_repeated = is_known(&game->remarks, reported->arena, key) && outcome->is_repeated;
    }
}
