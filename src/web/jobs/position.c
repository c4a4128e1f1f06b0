/* Setting up a position. web/script/position/types.js describes the results. */
#include "web/check_request.h"

static size_t number_or(const struct web_call *call, const char *name, size_t otherwise)
{
    int number = 0;
    return web_value(call, name) && text_to_int(web_value(call, name), 0, INT32_MAX, &number) ? (size_t)number
                                                                                              : otherwise;
}

/* An empty map of a "game", or the game that the arguments of a check name, after so many "events". */
static void begin(struct web_call *call)
{
    struct begun_position begun = {0};
    struct check_request request;
    size_t events = number_or(call, "events", 0);
    if (!web_value(call, "path"))
        hexlint_begin_empty_position(&call->run, web_values(call, "game"), &begun.text);
    else if (web_check_request(call, &request))
        hexlint_begin_position_of_game(&call->run, &request, web_value(call, "events") ? &events : NULL, &begun);
    web_move_text(call, "text", &begun.text);
    json_truth(&call->json, "wasSetUp", begun.was_set_up);
    json_open(&call->json, "companions", '[', true);
    for (size_t i = 0; i < begun.companions.count; i++) {
        json_open(&call->json, NULL, '{', true);
        json_text(&call->json, "path", begun.companions.items[i].path);
        json_text(&call->json, "name", begun.companions.items[i].name);
        json_close(&call->json, '}');
    }
    json_close(&call->json, ']');
}

static void list_games(struct web_call *call)
{
    hexlint_list_position_games(&call->run, &call->json);
}

/* With "fresh", the files that the position names or the language have changed. False after an error. */
static bool prepare(struct web_call *call, struct position_request *request)
{
    struct web_engine *engine = call->engine;
    *request = (struct position_request){
        web_value(call, "path"),
        web_value(call, "text"),
        web_value(call, "only-map") != NULL,
        {web_value(call, "unit"), number_or(call, "line", NO_LINE), web_value(call, "finding")},
        &call->json,
        &call->errors};
    if (!request->path || !request->text)
        return request_fail(&call->errors, MSG("no position was given"));
    if (web_value(call, "fresh") || !engine->position) {
        web_engine_free(engine);
        engine->position = hexlint_open_position(disk_file_system(&engine->disk), call->run.language);
    }
    return engine->position || errors_out_of_memory(&call->errors);
}

static void judge(struct web_call *call)
{
    struct position_request request;
    const char *name = web_value(call, "edit");
    int kind = name ? text_index(edit_names, name) : 0;
    struct edit edit = {(enum edit_kind)kind,         web_value(call, "verb"),
                        web_value(call, "edit-unit"), number_or(call, "edit-line", NO_LINE),
                        web_values(call, "hex"),      web_values(call, "field"),
                        web_values(call, "value")};
    if (kind < 0)
        request_fail(&call->errors, MSG("this change cannot be made"));
    else if (prepare(call, &request))
        hexlint_judge_position(call->engine->position, &request, name ? &edit : NULL);
}

static void draw_ground(struct web_call *call)
{
    struct position_request request;
    if (prepare(call, &request))
        hexlint_draw_position_ground(call->engine->position, &request, web_values(call, "known"));
}

/* The script hands "search" back as it gets it, until that is null. */
static void find_prospects(struct web_call *call)
{
    struct position_request request;
    struct prospect_search search = {(int)number_or(call, "ring", 0), number_or(call, "place", 0),
                                     web_value(call, "way") != NULL, web_value(call, "breach") != NULL};
    if (!prepare(call, &request))
        return;
    hexlint_find_prospects(call->engine->position, &request, web_value(call, "verb"), number_or(call, "most", SIZE_MAX),
                           &search);
    if (search.is_done) {
        json_text(&call->json, "search", NULL);
        return;
    }
    json_open(&call->json, "search", '{', true);
    json_number(&call->json, "ring", search.ring);
    json_number(&call->json, "place", (int64_t)search.place);
    json_truth(&call->json, "way", search.has_way);
    json_truth(&call->json, "breach", search.has_breach);
    json_close(&call->json, '}');
}

static void explain(struct web_call *call)
{
    struct position_request request;
    const char *rule = web_text(call, "rule");
    if (prepare(call, &request))
        hexlint_explain_position(call->engine->position, &request, rule);
}

const struct web_job position_begin_job = {"position-begin", begin};
const struct web_job position_games_job = {"position-games", list_games};
const struct web_job position_job = {"position", judge};
const struct web_job position_ground_job = {"position-ground", draw_ground};
const struct web_job position_prospects_job = {"position-prospects", find_prospects};
const struct web_job position_explain_job = {"position-explain", explain};
