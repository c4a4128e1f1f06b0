#include "web/call.h"

extern const struct web_job check_job;
extern const struct web_job words_job;

const struct web_job *const web_jobs[] = {
    &check_job,
    &words_job,
    NULL,
};
