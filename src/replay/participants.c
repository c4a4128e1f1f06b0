#include "replay/participants.h"

static struct participant *find(const struct outcome *outcome, const char *side)
{
    for (size_t i = 0; i < outcome->participant_count; i++) {
        if (text_same(outcome->participants[i].side, side))
            return &outcome->participants[i];
    }
    return NULL;
}

void participants_take(void *outcome, const struct statement *statement)
{
    struct outcome *game = outcome;
    const struct verb *verb = statement->verb;
    if (verb->role != ROLE_SETUP || !(text_same(verb->name, "side") || text_same(verb->name, "player")) ||
        statement->arguments[0].count == 0)
        return;
    struct arena *arena = game->errors->arena;
    const char *side = statement->arguments[0].items[0].text;
    const struct item *player = statement_item(statement, "player");
    if (!side || find(game, side) || game->participant_count == LIMIT_SIDES)
        return;
    struct participant added = {arena_text(arena, side), player ? arena_text(arena, player->text) : NULL};
    struct participant *all = arena_grow(arena, game->participants, game->participant_count, sizeof added);
    if (all && added.side) {
        all[game->participant_count++] = added;
        game->participants = all;
    }
}

bool participants_name_player(struct outcome *outcome, struct participant named)
{
    struct participant *participant = find(outcome, named.side);
    if (participant)
        participant->player = named.player;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        struct finding *finding = &outcome->judgement.findings[i];
        if (finding->side && text_same(finding->side, named.side))
            finding->player = named.player;
    }
    return participant != NULL;
}
