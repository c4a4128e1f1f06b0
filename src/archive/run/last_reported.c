#include "archive/run/last_reported.h"

struct reported_game {
    struct message_list findings; /* of its last save */
    struct message_list remarks;  /* notes and unchecked rules, of any */
};

/* Adds it, if not. */
static bool is_known(struct message_list *list, struct arena *arena, const struct message *remark)
{
    bool is_listed = message_list_has(*list, remark);
    message_list_add(list, arena, is_listed ? NULL : remark);
    return is_listed;
}

/* A lone save dates a standing breach anew, so that is known by what it says. */
static void mark_findings(struct last_reported *reported, struct reported_game *game, struct outcome *outcome)
{
    struct message_list findings = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        const struct message *key = MSG_LAYOUT(
            "%s %d %d %s", finding->rule->id, (int)finding->verdict, finding->rule->is_standing ? 0 : finding->turn,
            finding->inherited ? MSG_TEXT(outcome->standings[i].fingerprint) : finding->message);
        outcome->standings[i].was_reported = message_list_has(game->findings, key);
        message_list_add(&findings, reported->arena, key);
    }
    game->findings = findings;
}

void last_reported_mark(struct last_reported *reported, struct outcome *outcome)
{
    const char *title = outcome->title ? outcome->title : "";
    struct reported_game *game = table_obtain(&reported->games, reported->arena, title, sizeof *game);
    if (!game || !outcome->ruleset)
        return;
    mark_findings(reported, game, outcome);
    size_t kept = 0;
    for (size_t i = 0; i < outcome->notes.count; i++) {
        if (!is_known(&game->remarks, reported->arena, outcome->notes.items[i].message))
            outcome->notes.items[kept++] = outcome->notes.items[i];
    }
    outcome->notes.count = kept;
    outcome->is_repeated = true;
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        const struct unchecked *unchecked = &outcome->judgement.unchecked[i];
        const struct message *key = MSG_LAYOUT("%s %s", unchecked->rule->id, unchecked->reason);
        outcome->is_repeated = is_known(&game->remarks, reported->arena, key) && outcome->is_repeated;
    }
}
