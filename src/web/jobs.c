#include "web/call.h"

extern const struct web_job words_job;

const struct web_job *const web_jobs[] = {
    &words_job,
    NULL,
};
