#include "position/draft_game.h"

#include "games/frame_recorder.h"

static void restore(struct draft_game *game, const struct arena_copy *copy)
{
    if (game->replay)
        replay_let_go(game->replay);
    arena_copy_restore(copy, &game->arena);
}

static void forget(struct draft_game *game)
{
    arena_copy_free(&game->after_past);
    arena_copy_free(&game->after_play);
    buffer_free(&game->past);
    restore(game, &game->after_past);
    game->replay = NULL;
}

void draft_game_free(struct draft_game *game)
{
    forget(game);
    arena_free(&game->arena);
}

bool draft_game_is_sound(const struct draft_game *game)
{
    errors_copy(game->draft->errors, game->replay->context.errors);
    return errors_count(game->draft->errors) == 0;
}

static bool keep_copy(struct draft_game *game, struct arena_copy *copy)
{
    replay_let_go(game->replay);
    arena_copy_take(copy, &game->arena);
    return draft_game_is_sound(game);
}

static void take_lines(struct draft_game *game, size_t start, size_t end, bool is_drawn)
{
    for (size_t line = start; line < end; line++) {
        /* There is nothing to hold until a statement has settled the kind of game. */
        if (!is_drawn)
            replay_draw(game->replay, false);
        replay_take(game->replay, game->draft->game.grammar, draft_at(game->draft, line));
    }
}

/* The replay and its errors lie in the arena, so they go back with it. */
static bool begin(struct draft_game *game)
{
    forget(game);
    struct errors *errors = arena_alloc(&game->arena, sizeof *errors);
    if (!errors || !(game->replay = arena_alloc(&game->arena, sizeof *game->replay)))
        return errors_out_of_memory(game->draft->errors);
    errors->arena = &game->arena;
    game->options.wants_frames = true;
    replay_begin(game->replay, game->draft->path, &game->options, errors);
    struct found_game found = game->draft->game;
    found.path = found.path ? arena_text(&game->arena, found.path) : NULL;
    game->replay->context.game = found;
    return true;
}

static bool has_same_past(const struct draft_game *game, size_t end)
{
    const char *rest = buffer_text(&game->past);
    for (size_t line = 0; line < end; line++) {
        size_t length = strlen(game->draft->lines[line]->text);
        if (strncmp(rest, game->draft->lines[line]->text, length) != 0)
            return false;
        rest += length;
    }
    return end > 0 && !*rest;
}

static bool replay_past(struct draft_game *game, size_t end)
{
    if (has_same_past(game, end)) {
        restore(game, &game->after_past);
        return true;
    }
    if (!begin(game) || end == 0)
        return game->replay != NULL;
    take_lines(game, 0, end, false);
    if (!keep_copy(game, &game->after_past))
        return false;
    draft_write(game->draft, end, &game->past);
    return !game->past.failed || errors_out_of_memory(game->draft->errors);
}

bool draft_game_set_up(struct draft_game *game)
{
    size_t start = draft_setup_start(game->draft);
    if (!replay_past(game, start))
        return false;
    /* In the middle of a game, even a change of the position can have a finding. */
    bool is_under_way = game->replay->is_started;
    if (is_under_way)
        replay_draw(game->replay, true);
    take_lines(game, start, draft_setup_end(game->draft), is_under_way);
    if (!is_under_way)
        replay_draw(game->replay, true);
    frame_recorder_leave_ground_bare(game->replay->recorder);
    return draft_game_is_sound(game) && ((game->replay->game && battle_has_map(draft_battle(game))) ||
                                         draft_refuse(game->draft, MSG("the position has no map")));
}

bool draft_game_play(struct draft_game *game)
{
    take_lines(game, draft_setup_end(game->draft), draft_play_end(game->draft), true);
    return keep_copy(game, &game->after_play);
}

void draft_game_go_back(struct draft_game *game)
{
    restore(game, &game->after_play);
}

const struct outcome *draft_game_end(struct draft_game *game, bool ends_phase)
{
    if (!ends_phase)
        take_lines(game, draft_play_end(game->draft), game->draft->count, true);
    replay_end(game->replay);
    return draft_game_is_sound(game) ? &game->replay->outcome : NULL;
}

void trial_begin(struct draft_game *game)
{
    draft_game_go_back(game);
    replay_draw(game->replay, false);
}

int trial_line(const struct draft_game *game)
{
    return (int)game->draft->count + 1;
}

void trial_take(struct draft_game *game, struct statement statement)
{
    statement.at = (struct position){game->draft->path, trial_line(game), 1};
    replay_take(game->replay, game->draft->game.grammar, &statement);
}

bool trial_end(struct draft_game *game, bool ends_phase, struct judgement *judgement)
{
    struct replay *replay = game->replay;
    if (replay->judge && ends_phase)
        replay->kind->board->finish(replay->game);
    if (replay->judge)
        *judgement = judge_finish(replay->judge);
    game->draft->errors->arena->failed |= game->arena.failed;
    return replay->judge && errors_count(replay->context.errors) == 0;
}
