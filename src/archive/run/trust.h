/* Replays a game again without the terms that came with it, so that the audit can tell what they hide. */
#ifndef HEXLINT_ARCHIVE_RUN_TRUST_H
#define HEXLINT_ARCHIVE_RUN_TRUST_H

#include "archive/options/check_options.h"

/* One game, which can be replayed any number of times. */
struct replayable {
    void (*replay)(const void *user, struct check_options *check, struct replay *replay, struct errors *errors);
    const void *user;
    const struct check_options *unconfigured; /* as the user's options alone made it */
    const struct config *config;
};

/* `first` has ended, on the terms of `check`. Unless those accept the game's own or it has none, its outcome gets
 * strict replays, or a gap if there can be none. */
void trust_replay_strictly(const struct replayable *game, const struct check_options *check, struct replay *first);

#endif
