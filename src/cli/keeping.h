/* "check --keep": a save as the end of a series with the player's copies of the saves before it. */
#ifndef HEXLINT_CLI_KEEPING_H
#define HEXLINT_CLI_KEEPING_H

#include "cli/trust.h"

extern const struct option option_keep;

/* Makes the folder of --keep, if that is given. False after an error, as when it is that of the saves. */
bool keeping_prepare(struct call *call, const char *folder_of_saves);

/* Copies the save if `folder` is not NULL, replays it, and tests its terms. `game` needs no `replay` and no `user`. */
void keeping_check(const char *path, const char *folder, struct replayable game, struct check_options *check,
                   struct replay *replay, struct errors *errors);

#endif
