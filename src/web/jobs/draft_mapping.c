/* The job "draft-mapping": what "hexlint new mapping" prints for "module" and "game". */
#include "web/call.h"

static void run(struct web_call *call)
{
    const char *game = web_value(call, "game");
    struct mapping_draft draft = {web_values(call, "module"), .game = text_equal(game, DEFAULT_GAME) ? NULL : game};
    if (draft.modules.count == 0)
        request_fail(&call->errors, MSG("a board needs its module"));
    else if (hexlint_draft_mapping(&call->run, &draft))
        web_move_text(call, "mapping", &draft.mapping);
    buffer_free(&draft.mapping);
    buffer_free(&draft.table);
}

const struct web_job draft_mapping_job = {"draft-mapping", run};
