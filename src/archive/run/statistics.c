#include "archive/run/statistics.h"

#include <stdlib.h>
#include <string.h>

/* Counts the present game for the row. A NULL key always gives a new one. NULL when memory runs out. */
static struct statistics_row *find_row(struct statistics *statistics, enum statistics_group group, const char *key,
                                       const char *name)
{
    struct arena *arena = statistics->arena;
    struct statistics_table *table = &statistics->tables[group];
    struct statistics_row *row =
        key ? table_obtain(&table->by_name, arena, key, sizeof *row) : arena_alloc(arena, sizeof *row);
    if (row && !row->name && (row->name = arena_text(arena, name)))
        ARENA_APPEND(arena, table->rows, table->count, row);
    if (!row || arena->failed)
        return NULL;
    row->games += row->last_game != statistics->games;
    row->incomplete += row->last_game != statistics->games && group != BY_RULE && statistics->is_game_incomplete;
    row->last_game = statistics->games;
    return row;
}

static struct statistics_row *find_rule(struct statistics *statistics, const struct rule *rule, struct arena *scratch)
{
    const char *key = arena_format(scratch, "%s\n%s", rule->layer->name, rule->id);
    statistics->arena->failed = statistics->arena->failed || !key;
    struct statistics_row *row = key ? find_row(statistics, BY_RULE, key, rule->id) : NULL;
    if (row && !row->ruleset) {
        row->ruleset = arena_text(statistics->arena, rule->layer->name);
        row->rule_name = arena_text(statistics->arena, rule->name);
    }
    return row;
}

static struct statistics_row *find_player(struct statistics *statistics, const char *side, const char *player)
{
    return find_row(statistics, BY_PLAYER, player ? player : side, player ? player : side);
}

void statistics_add(struct statistics *statistics, const struct outcome *outcome)
{
    statistics->games++;
    statistics->is_game_incomplete = outcome_is_incomplete(outcome);
    statistics->incomplete_games += statistics->is_game_incomplete;
    for (size_t i = 0; outcome->ruleset && i < outcome->participant_count; i++)
        find_player(statistics, outcome->participants[i].side, outcome->participants[i].player);
    struct statistics_row *game = outcome->judgement.finding_count > 0 || statistics->is_game_incomplete
                                      ? find_row(statistics, BY_GAME, NULL, outcome->path)
                                      : NULL;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        bool is_blamed = finding_blamed_side(finding) != NULL;
        struct statistics_row *rows[] = {game, find_rule(statistics, finding->rule, outcome->errors->arena),
                                         is_blamed ? find_player(statistics, finding->side, finding->player) : NULL};
        for (size_t j = 0; j < COUNT_OF(rows); j++) {
            if (rows[j])
                rows[j]->statuses[outcome_finding_status(outcome, i)]++;
        }
    }
}

static int compare_rows(const void *left_row, const void *right_row)
{
    const struct statistics_row *left = *(const struct statistics_row *const *)left_row;
    const struct statistics_row *right = *(const struct statistics_row *const *)right_row;
    for (int verdict = VERDICT_COUNT - 1; verdict >= 0; verdict--) {
        if (left->statuses[verdict] != right->statuses[verdict])
            return left->statuses[verdict] > right->statuses[verdict] ? -1 : 1;
    }
    int by_name = strcmp(left->name, right->name);
    return by_name != 0 || !left->ruleset || !right->ruleset ? by_name : strcmp(left->ruleset, right->ruleset);
}

void statistics_sort(struct statistics *statistics)
{
    for (size_t i = 0; i < STATISTICS_GROUPS; i++) {
        if (statistics->tables[i].count > 0)
            qsort(statistics->tables[i].rows, statistics->tables[i].count, sizeof(struct statistics_row *),
                  compare_rows);
    }
}
