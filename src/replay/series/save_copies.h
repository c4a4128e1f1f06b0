/* Copies of a player's saves, who writes them all under one name. */
#ifndef HEXLINT_REPLAY_SERIES_SAVE_COPIES_H
#define HEXLINT_REPLAY_SERIES_SAVE_COPIES_H

#include "replay/replay.h"

struct copied_save {
    const char *path;
    const char *folder;
    const char *copy; /* there; NULL after an error. The errors' arena owns it */
    struct stamp stamp;
    int replay_number; /* where it is replayed several times, on different terms */
};

/* Copies the save into the folder, under a name made of its own, its turn, side and phase, and a number; so no other
 * save is ever overwritten. Fills in `copy` and `stamp`. False after an error. */
bool save_copies_add(struct copied_save *save, struct input_options input, struct errors *errors);
bool save_copies_add_all(struct word_list paths, const char *folder, struct input_options input, struct errors *errors);

/* As replay_file, for the save as the end of a series with the copies before it. The options must name the game's
 * folder. Returns series_first_new_turn. */
int save_copies_replay(struct replay *replay, struct copied_save save, const struct replay_options *options,
                       struct errors *errors);

#endif
