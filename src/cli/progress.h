/* A bar on standard error that shows how far a run has come. */
#ifndef HEXLINT_CLI_PROGRESS_H
#define HEXLINT_CLI_PROGRESS_H

#include "cli/command.h"

/* Set `call`. */
struct progress {
    struct call *call;
    int width; /* of the terminal; 0 shows nothing */
    int drawn; /* columns */
    int64_t drawn_at;
};

/* Prints the call's pages, and the bar below them. That shows only on a terminal, and only for several files. It begins
 * when `done` is 0. */
void progress_show(struct progress *progress, size_t done, size_t total);

/* Before anything else is printed. */
void progress_hide(struct progress *progress);

/* As the `advance` of a struct reporting whose user is the progress. */
bool progress_advance(void *user, size_t done, size_t total);

#endif
