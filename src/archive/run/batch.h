/* Finds the games of a request, and replays them on as many threads as the run has. */
#ifndef HEXLINT_ARCHIVE_RUN_BATCH_H
#define HEXLINT_ARCHIVE_RUN_BATCH_H

#include "archive/archive.h"
#include "archive/run/audit.h"
#include "archive/run/lone_parts.h"

/* Both are called on the caller's thread. */
struct batch_listener {
    /* Is given each game in order. The outcome is gone afterwards. */
    void (*take)(void *taker, const struct check_options *check, const struct config *config, struct outcome *outcome);
    void *taker;
    /* Before the first file, and after each, when false stops the batch. May be NULL. */
    bool (*advance)(void *user, size_t done, size_t total);
    void *user;
};

/* It stays where it is. */
struct batch {
    struct audit *audit;
    struct check_options check; /* by the user's options alone */
    struct config_finder finder;
    struct archive archive; /* its skipped files are all counted only after the run */
    struct config *configs; /* one for each entry */
    bool is_archive;        /* it was given a folder, an archive, a list or several paths */
    size_t only_game;       /* its entry, if not */
    struct lone_parts lone_parts;
    struct batch_listener listener;
    bool has_stopped;
};

/* Lists the games of the audit's request, with their configs. False after an error. */
bool batch_prepare(struct batch *batch, struct audit *audit);

/* False for an entry that the run would skip. */
bool batch_may_be_game(const struct batch *batch, size_t index);

struct kept_game {
    const struct config *config;
    struct check_options check;
    struct errors errors;
    struct replay replay;
};

/* Replays the game of one entry on the caller's thread, as for a decision. The run's arena owns the result. NULL, after
 * errors of the run, if it could not be judged at all. */
struct kept_game *batch_replay_one(const struct batch *batch, size_t entry, struct trace_request trace_request);

/* For a check, it also seeks the gaps that take further work to find. */
void batch_run(struct batch *batch, struct batch_listener listener);

#endif
