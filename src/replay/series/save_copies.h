/* Copies of a player's saves, who writes them all under one name. */
#ifndef HEXLINT_REPLAY_SERIES_SAVE_COPIES_H
#define HEXLINT_REPLAY_SERIES_SAVE_COPIES_H

#include "replay/replay.h"

/* Copies a save into the folder, under a name made of its own, its turn, side and phase, and a number; so
 * no other save is ever overwritten. Returns the copy's path, which the errors' arena owns; NULL after an
 * error. */
const char *save_copies_add(const char *path, const char *folder, struct input_options input, struct errors *errors);

struct copied_save {
    const char *path;
    const char *folder;
    const char *copy; /* there; NULL after an error */
};

/* As replay_file, for the save as the end of a series with the copies before it. The options must name the game's
 * folder. Returns the turn in which its last step begins: what was found before that was reported then. */
int save_copies_replay(struct replay *replay, struct copied_save save, const struct replay_options *options,
                       struct errors *errors);

#endif
