/* Draws a game for the HTML report: a frame for each event and phase, and an illustration for each finding.
 * It sees only the game that is judged, so the fog of war holds for the animation too.
 * Every function takes NULL for the recorder, and then does nothing. */
#ifndef HEXLINT_GAMES_FRAME_RECORDER_H
#define HEXLINT_GAMES_FRAME_RECORDER_H

#include "games/game.h"

struct frame_recorder;

/* The arena owns the recorder and its animation; frame_recorder_finish must still end it. NULL if the board has no drawing.
 * Of a secret game it keeps no comments and no line numbers, which could tell what was withheld. */
struct frame_recorder *frame_recorder_create(const struct game_kind *kind, bool is_secret, struct arena *arena);

/* The game that it draws, which is created after it. */
void frame_recorder_follow(struct frame_recorder *recorder, void *game);

/* From now on, the pieces of each cause say which sides cannot see them. */
void frame_recorder_mark_unseen(struct frame_recorder *recorder, int sight);

/* While it is held it draws nothing, and gives no observer. It then needs frame_recorder_start again. */
void frame_recorder_hold(struct frame_recorder *recorder, bool is_held);

/* For the judge. */
struct observer frame_recorder_observer(struct frame_recorder *recorder);

/* The set-up has ended. */
void frame_recorder_start(struct frame_recorder *recorder);

/* Whether the statements that come next only bring a side's view up to date. Those get no frames of their own. With the
 * next one, the game has had so many `events`. */
void frame_recorder_expect(struct frame_recorder *recorder, bool are_disclosures, size_t events);

/* Around each statement that the game is given. */
void frame_recorder_before(struct frame_recorder *recorder, const struct statement *statement);
void frame_recorder_after(struct frame_recorder *recorder);

/* For a ground that is drawn apart: the animation then has only its scale and sides. */
void frame_recorder_leave_ground_bare(struct frame_recorder *recorder);

/* Between two statements: frees all that it has outside the arena. It can go on, or be dropped. */
void frame_recorder_let_go(struct frame_recorder *recorder);

/* NULL if the game never started. */
const struct animation *frame_recorder_finish(struct frame_recorder *recorder);

/* The game as it is now, with no animation. The arena owns the picture. False when memory runs out. */
bool frame_recorder_take_still(const struct game_kind *kind, void *game, struct arena *arena, struct picture *picture);

#endif
