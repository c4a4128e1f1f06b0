/* Does tasks on several threads, and hands their results back in order. */
#ifndef HEXLINT_CLI_POOL_H
#define HEXLINT_CLI_POOL_H

#include "archive/run_context.h"

/* For struct workers. Only a few results for each thread wait to be collected, so memory does not grow with the number
 * of tasks. */
bool pool_run(const struct jobs *work, int most_threads);

#endif
