/* Plays the commands of a save or log on a game state, step by step. */
#ifndef HEXLINT_READ_VASSAL_FILE_PLAYBACK_H
#define HEXLINT_READ_VASSAL_FILE_PLAYBACK_H

#include "read/vassal/file/game_state.h"

/* Reads the starting position. False after an error; it must be closed even then. */
bool playback_open(struct files *files, struct game_state *state, const char *path, struct errors *errors);

/* Plays the next step. False at the end, and after an error that sets `failed`. */
bool playback_advance(struct game_state *state);

void playback_close(struct game_state *state);

#endif
