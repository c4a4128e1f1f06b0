/* The commands that add, remove, change and move pieces, stacks and decks. One for an unknown id does nothing. */
#ifndef HEXLINT_READ_VASSAL_FILE_PIECE_COMMANDS_H
#define HEXLINT_READ_VASSAL_FILE_PIECE_COMMANDS_H

#include "read/vassal/file/game_state.h"

/* Applies a command that begins with "+/", "-/", "D/" or "M/". False if it is malformed. */
bool piece_command_apply(struct game_state *state, char *command);

#endif
