#include "web/web_call.h"

const char *call_job_with(struct fixture *fixture, struct web_engine *engine, const char *job,
                          const char *const *arguments)
{
    struct web_engine own = {0};
    struct buffer result = {0};
    web_perform(engine ? engine : &own, job, arguments, &result);
    web_engine_free(&own);
    return finish_text(fixture, &result);
}
