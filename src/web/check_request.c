#include "web/check_request.h"

#include "archive/player/answers.h"

struct user_options web_user_options(struct web_call *call)
{
    struct user_options options = {.side = web_value(call, "side"),
                                   .is_for_umpire = web_value(call, "umpire") != NULL,
                                   .game_folder = web_value(call, "game-dir"),
                                   .mapping = web_value(call, "mapping"),
                                   .encoding = web_value(call, "encoding"),
                                   .modules = web_values(call, "module"),
                                   .terrains = web_values(call, "terrain"),
                                   .kept_terrains = web_values(call, "kept-terrain"),
                                   .ruleset = web_value(call, "ruleset"),
                                   .settings = web_values(call, "set"),
                                   .rulings = web_value(call, "rulings"),
                                   .has_no_own_config = true,
                                   .looks_ahead = web_value(call, "ahead") != NULL,
                                   .is_trusting = web_value(call, "trust") != NULL};
    night_add_settings(&call->arena, web_value(call, "night"), &options.settings);
    return options;
}

bool web_check_request(struct web_call *call, struct check_request *request)
{
    *request =
        (struct check_request){web_user_options(call), web_values(call, "path"),
                               .is_series = web_value(call, "series") != NULL, .copies = web_value(call, "keep")};
    if (request->paths.count == 0)
        request_fail(&call->errors, MSG("no game was given"));
    return errors_count(&call->errors) == 0;
}

bool web_complaint(struct web_call *call, struct complaint *complaint)
{
    return complaint_read(web_value(call, "rule"), web_value(call, "unit"), web_value(call, "turn"), complaint,
                          &call->errors);
}
