/* What all work of one run shares. */
#ifndef HEXLINT_ARCHIVE_RUN_CONTEXT_H
#define HEXLINT_ARCHIVE_RUN_CONTEXT_H

#include "base/text/sentence.h"
#include "replay/ruleset_cache.h"

/* How a piece of work went. The command line exits with it. */
enum exit_status { EXIT_CLEAN, EXIT_FINDINGS, EXIT_TROUBLE, EXIT_INCOMPLETE };

/* Numbered tasks that may be done at the same time, and whose results are wanted in order. */
struct jobs {
    size_t count;
    void *user;
    /* On any thread. */
    void *(*perform)(void *user, size_t task);
    /* On the caller's thread, for each task that was begun. After it gives false, no more are begun. */
    bool (*collect)(void *user, size_t task, void *result);
};

/* The threads that a front end lends. Zeroed, or with a count of 1, the caller's own thread does all. */
struct workers {
    int count;
    bool (*run)(const struct jobs *jobs, int threads); /* false if it could begin none */
};

struct run_context {
    struct errors *errors; /* of the request itself, not of a game. Its arena owns what lasts for the run */
    struct files *files;
    struct game_source *games;
    struct workers workers;
    const struct language *language;
    struct ruleset_cache rulesets;
};

/* Whether several threads may work at once. */
bool run_has_workers(const struct run_context *run);
void run_jobs(const struct run_context *run, struct jobs jobs);

/* Adds an error at request_position. Returns false. */
bool request_fail(struct errors *errors, const struct message *message);

#endif
