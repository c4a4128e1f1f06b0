/* Films a game for the HTML report: a frame for each event and phase, and an exhibit for each finding.
 * It sees only the game that is judged, so the fog of war holds for the film too.
 * Every function takes NULL for the camera, and then does nothing. */
#ifndef HEXLINT_CHECK_CAMERA_H
#define HEXLINT_CHECK_CAMERA_H

#include "games/artist.h"

struct camera;

/* The arena owns the camera and its film; camera_finish must still end it. NULL if `artist` is. Of a secret game
 * it keeps no comments and no line numbers, which could tell what was withheld. */
struct camera *camera_create(const struct artist *artist, const void *game, bool is_secret, struct arena *arena);

/* For the judge. */
struct witness camera_witness(struct camera *camera);

/* The set-up has ended. */
void camera_start(struct camera *camera);

/* Around each statement that the game is given. */
void camera_before(struct camera *camera, const struct statement *statement);
void camera_after(struct camera *camera);

/* NULL if the game never started. */
const struct film *camera_finish(struct camera *camera);

/* The game as it is now, with no film. The arena owns the picture. False when memory runs out. */
bool camera_take_still(const struct artist *artist, const void *game, struct arena *arena, struct picture *picture);

#endif
