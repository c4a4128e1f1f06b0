/* Tells games from the other files of a folder. */
#ifndef HEXLINT_READ_GAME_FILE_H
#define HEXLINT_READ_GAME_FILE_H

#include "read/reader.h"

/* Whether a file is a game, if perhaps a damaged one: by its content, or by an ending that only games have. Maps,
 * modules, rule sets and other companions are none. It adds no error to the context. */
bool file_is_game(const char *path, const struct read_context *context);

#endif
