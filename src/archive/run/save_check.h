/* Checks a save as the end of a series with the player's copies of the saves before it. */
#ifndef HEXLINT_ARCHIVE_RUN_SAVE_CHECK_H
#define HEXLINT_ARCHIVE_RUN_SAVE_CHECK_H

#include "archive/run/trust.h"

/* Makes the folder for the copies, unless it is NULL. False after an error, as when it is that of the saves. */
bool save_check_prepare(struct files *files, const char *folder, const char *folder_of_saves, struct errors *errors);

/* Copies the save if `folder` is not NULL, replays it, and tests its terms. `game` needs no `replay` and no `user`. */
void save_check_replay(const char *path, const char *folder, struct replayable game, struct check_options *check,
                       struct replay *replay, struct errors *errors);

/* The same without the test of its terms, and with a folder. */
void save_check_replay_once(const char *path, const char *folder, struct check_options *check, struct replay *replay,
                            struct errors *errors);

#endif
