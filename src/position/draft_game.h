/* The replay of a draft. It goes back to a copy of itself, so the game so far is replayed only once, and anything can be
 * tried out after the play. */
#ifndef HEXLINT_POSITION_DRAFT_GAME_H
#define HEXLINT_POSITION_DRAFT_GAME_H

#include "base/memory/arena_copy.h"
#include "games/hex/state/battle.h"
#include "position/draft.h"
#include "replay/replay.h"

/* Set `draft` and the input, rule sets and choices of `options`. It stays where it is, and its owner frees it. Errors go
 * to the draft's. */
struct draft_game {
    struct draft *draft;
    struct replay_options options;

    struct arena arena;
    struct replay *replay;
    struct buffer past; /* the game so far, as `after_past` has had it */
    struct arena_copy after_past, after_play;
};

void draft_game_free(struct draft_game *game);

/* The steps for a settled draft, in their order. The first two give false after an error. */
bool draft_game_set_up(struct draft_game *game);
bool draft_game_play(struct draft_game *game);

/* The last step, as the draft has it or with its last phase ended. Only what is found after the game so far has an
 * illustration. The outcome holds until the game goes back. NULL after an error. */
const struct outcome *draft_game_end(struct draft_game *game, bool ends_phase);

/* Hands on its errors, such as a lack of memory while its outcome was worded. False if there are any. */
bool draft_game_is_sound(const struct draft_game *game);

/* To the end of the play, at any time after that. */
void draft_game_go_back(struct draft_game *game);

/* After a step, or after going back. */
static inline const struct battle *draft_battle(const struct draft_game *game)
{
    return game->replay->game;
}

/* A trial goes back, takes further statements, and is judged without pictures. Its errors stay its own. */
void trial_begin(struct draft_game *game);
void trial_take(struct draft_game *game, struct statement statement);

/* The line of all the statements of a trial. */
int trial_line(const struct draft_game *game);

/* The judgement holds until the game goes back, as it then must. False if a statement was refused. */
bool trial_end(struct draft_game *game, bool ends_phase, struct judgement *judgement);

#endif
