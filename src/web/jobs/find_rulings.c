/* The job "find-rulings": which of the files of "file" hold rulings. */
#include "web/call.h"

static void run(struct web_call *call)
{
    struct word_list paths = web_values(call, "file");
    json_open(&call->json, "files", '[', true);
    for (size_t i = 0; i < paths.count; i++) {
        if (rulings_recognise(call->run.files, paths.words[i], &call->arena))
            json_text(&call->json, NULL, paths.words[i]);
    }
    json_close(&call->json, ']');
}

const struct web_job find_rulings_job = {"find-rulings", run};
