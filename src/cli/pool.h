/* Does tasks on several threads, and hands their results back in order. */
#ifndef HEXLINT_CLI_POOL_H
#define HEXLINT_CLI_POOL_H

#include <stdbool.h>
#include <stddef.h>

struct pool_work {
    size_t count;
    int threads; /* at most; with 1, or if the system has none to give, the caller's own does it all */
    void *user;
    /* On any thread. */
    void *(*perform)(void *user, size_t task);
    /* On the caller's thread, for each task that was begun. After it gives false, no more are begun. */
    bool (*collect)(void *user, size_t task, void *result);
};

/* Only a few results for each thread wait to be collected, so memory does not grow with the number of tasks. */
void pool_run(const struct pool_work *work);

#endif
