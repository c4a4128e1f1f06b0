/* What the page's worker calls. build-aux/web.mk exports these, and web/imports.js brings web_show_progress. */
#include "web/call.h"

#include <stdlib.h>

void web_show_progress(size_t done, size_t total);

/* It lasts as long as the worker. NULL when memory runs out. */
struct web_engine *web_start(void);

/* As web_perform. The caller frees the text, which is NULL when memory runs out. */
char *web_answer(struct web_engine *engine, const char *job, const char *const *arguments);

struct web_engine *web_start(void)
{
    struct web_engine *engine = malloc(sizeof *engine);
    if (engine)
        *engine = (struct web_engine){.show_progress = web_show_progress};
    return engine;
}

char *web_answer(struct web_engine *engine, const char *job, const char *const *arguments)
{
    struct buffer result = {0};
    web_perform(engine, job, arguments, &result);
    if (!result.failed)
        return result.bytes;
    buffer_free(&result);
    return NULL;
}
