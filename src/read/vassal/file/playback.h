/* Plays the commands of a save or log on a game state, step by step. */
#ifndef HEXLINT_READ_VASSAL_FILE_PLAYBACK_H
#define HEXLINT_READ_VASSAL_FILE_PLAYBACK_H

#include "read/vassal/file/game_state.h"

/* Reads the starting position. False after an error; it must be closed even then. */
bool playback_open(struct files *files, struct game_state *state, const char *path, struct errors *errors);

/* Plays the next step. False at the end, and after an error that sets `failed`. */
bool playback_advance(struct game_state *state);

void playback_close(struct game_state *state);

/* piece_commands.c: the commands that add, remove, change and move pieces, stacks and decks. One for an unknown id does nothing. */

/* Applies a command that begins with "+/", "-/", "D/" or "M/". False if it is malformed. */
bool piece_command_apply(struct game_state *state, char *command);

#endif
