#include "archive/run_context.h"

bool run_has_workers(const struct run_context *run)
{
    return run->workers.run && run->workers.count > 1;
}

void run_jobs(const struct run_context *run, struct jobs jobs)
{
    if (run_has_workers(run) && jobs.count > 1 && run->workers.run(&jobs, run->workers.count))
        return;
    for (size_t task = 0; task < jobs.count; task++) {
        if (!jobs.collect(jobs.user, task, jobs.perform(jobs.user, task)))
            return;
    }
}

bool request_fail(struct errors *errors, const struct message *message)
{
    errors_add(errors, request_position(), message);
    return false;
}
