#include "position/prospects.h"

/* Where no rule limits a move, only so many rings are tried. */
enum { USUAL_REACH = 5, MOST_REACH = 24 };

struct trials {
    struct draft_game *game;
    uint32_t unit, origin;
    const struct event_form *event;
    bool is_attack;
    bool is_prepared;
    struct statement_list lead_in;
    struct table found_anyway; /* without the event, by their keys */
};

static uint64_t key_of(const struct finding *finding)
{
    enum { PRIME = 1000003 };
    uint64_t key = (uintptr_t)finding->rule * PRIME + (finding->unit_count > 0 ? text_hash(finding->units[0].id) : 0);
    return (key * PRIME + (uint64_t)finding->at.line) * PRIME + finding->verdict;
}

/* A move is judged as if the unit stayed there. What an attack leads to is not known yet. */
static bool try_out(const struct trials *trials, const struct statement *event, struct judgement *judgement)
{
    trial_begin(trials->game);
    for (size_t i = 0; i < trials->lead_in.count; i++)
        trial_take(trials->game, trials->lead_in.items[i]);
    if (event)
        trial_take(trials->game, *event);
    return trial_end(trials->game, !trials->is_attack, judgement);
}

static bool prepare(struct trials *trials, const struct statement *event)
{
    struct judgement judgement = {0};
    struct arena *arena = trials->game->draft->errors->arena;
    if (!act_find_lead_in(trials->game, trials->unit, event, &trials->lead_in))
        return false;
    try_out(trials, NULL, &judgement);
    for (size_t i = 0; i < judgement.finding_count; i++)
        table_put_number(&trials->found_anyway, arena, key_of(&judgement.findings[i]), trials);
    trials->is_prepared = true;
    return !arena->failed;
}

static bool is_caused(const struct trials *trials, const struct finding *finding)
{
    const struct battle *battle = draft_battle(trials->game);
    /* The die and the result are still to come. */
    if (finding->missing_doubt >> DOUBT_SUBJECT_BITS == ASPECT_FIELD)
        return false;
    bool goes_on = finding->rule->is_standing && finding->unit_count > 0 && finding->last_turn == battle->clock.turn &&
                   finding->turn < finding->last_turn &&
                   text_same(finding->units[0].id, battle->roster.units[trials->unit].id);
    return (goes_on && !trials->is_attack) || !table_find_number(&trials->found_anyway, key_of(finding));
}

/* False if the event could not happen there. */
static bool weigh(struct trials *trials, uint32_t cell, struct prospect *prospect)
{
    struct statement event = {trials->event->verb};
    struct judgement judgement = {0};
    if (!act_point(trials->game, trials->unit, &(struct index_list){&cell, 1}, &event) || statement_find_lack(&event) ||
        (!trials->is_prepared && !prepare(trials, &event)))
        return false;
    bool can_happen = try_out(trials, &event, &judgement);
    *prospect = (struct prospect){cell};
    for (size_t i = 0; i < judgement.finding_count; i++) {
        const struct finding *finding = &judgement.findings[i];
        if (!is_caused(trials, finding))
            continue;
        can_happen = can_happen && !(finding->rule->layer->blames_record && finding->verdict != VERDICT_UNKNOWN);
        if (!prospect->rule || finding->verdict > prospect->verdict)
            *prospect = (struct prospect){cell, finding->rule, finding->verdict};
    }
    draft_game_go_back(trials->game);
    return can_happen;
}

static bool holds_enemy(const struct hex_tables *tables, uint32_t cell, uint32_t unit)
{
    for (uint32_t other = first_unit_in(tables, cell); other != NOBODY; other = unit_after(tables, other)) {
        if (unit_side(tables, other) != unit_side(tables, unit))
            return true;
    }
    return false;
}

/* The hex at a place of the square around the ring, if it is worth a trial; else NOWHERE. */
static uint32_t find_candidate(const struct trials *trials, const struct prospect_search *search)
{
    const struct battle *battle = draft_battle(trials->game);
    struct offset middle = board_offset(battle->board, trials->origin);
    int width = 2 * search->ring + 1;
    uint32_t cell =
        board_cell_at(battle->board, (struct offset){middle.column - search->ring + (int)search->place % width,
                                                     middle.row - search->ring + (int)search->place / width});
    if (cell == NOWHERE || board_distance(battle->board, trials->origin, cell) != search->ring ||
        (battle->board->names && !battle->board->names[cell]))
        return NOWHERE;
    return holds_enemy(battle->tables, cell, trials->unit) == trials->is_attack ? cell : NOWHERE;
}

static void advance(const struct trials *trials, struct prospect_search *search)
{
    size_t width = 2 * (size_t)search->ring + 1;
    if (++search->place < width * width)
        return;
    bool is_limited = !trials->is_attack && search->ring < MOST_REACH &&
                      (search->has_breach || draft_battle(trials->game)->form->notation.moves_by_ends);
    bool goes_on = (trials->is_attack || search->has_way) && (search->ring < USUAL_REACH || is_limited);
    *search = (struct prospect_search){search->ring + 1, .is_done = !goes_on};
}

bool prospects_find(struct draft_game *game, uint32_t unit, const struct event_form *event, size_t most,
                    struct prospect_search *search, struct arena *arena, struct prospects *found)
{
    struct errors *errors = game->draft->errors;
    struct arena_mark mark = arena_mark(errors->arena);
    const struct hex_tables *tables = draft_battle(game)->tables;
    struct trials trials = {game, unit, unit_hex(tables, unit), event, act_target_of(event) == TARGET_ENEMY};
    search->ring = search->ring > 0 ? search->ring : 1;
    search->is_done = search->is_done || !unit_is_on_map(tables, unit) || search->ring > MOST_REACH;
    for (; !search->is_done && most > 0 && errors_count(errors) == 0; advance(&trials, search)) {
        uint32_t cell = find_candidate(&trials, search);
        struct prospect prospect;
        most -= cell != NOWHERE;
        if (cell == NOWHERE || !weigh(&trials, cell, &prospect))
            continue;
        bool is_breach = prospect.rule && prospect.verdict == VERDICT_VIOLATION;
        search->has_breach = search->has_breach || is_breach;
        search->has_way = search->has_way || (search->ring < USUAL_REACH ? !is_breach : !prospect.rule);
        ARENA_APPEND(arena, found->items, found->count, prospect);
    }
    if (errors_count(errors) > 0)
        return false;
    arena_rewind(errors->arena, mark);
    return true;
}
