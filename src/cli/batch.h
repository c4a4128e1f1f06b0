/* Finds the games of a call, and replays them on all cores. */
#ifndef HEXLINT_CLI_BATCH_H
#define HEXLINT_CLI_BATCH_H

#include "archive/archive.h"
#include "archive/lone_parts.h"
#include "cli/audit.h"
#include "cli/progress.h"

extern const struct option option_exclude, option_files_from, option_jobs;

/* It stays where it is. */
struct batch {
    struct audit audit;
    struct check_options check;
    struct config_finder finder;
    struct archive archive;
    struct config *configs; /* one for each entry */
    size_t only_game;       /* its entry, unless the run is one over an archive */
    int jobs;
    struct progress progress;
    struct lone_parts lone_parts;
    const char *keep; /* the folder of --keep, or NULL; set it before the run */
    bool seeks_gaps;  /* that take further work to find; set it before the run */
    bool has_stopped;
    /* Is given each game in order, on the caller's thread. The outcome is gone afterwards. */
    void (*take)(struct batch *batch, const struct check_options *check, const struct config *config,
                 struct outcome *outcome);
    void *user;
};

/* Reads the options, and lists the games with their configs. False after an error. */
bool batch_prepare(struct batch *batch, struct call *call);

/* Set `take` first. It prints the call's pages after each game. */
void batch_run(struct batch *batch);

#endif
